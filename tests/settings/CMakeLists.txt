if(TARGET panbar::files AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    panbar_test(settings ${CMAKE_CURRENT_SOURCE_DIR} panbar::files test_display)
endif()
