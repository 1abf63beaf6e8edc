if(TARGET playground AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    panbar_test(controls_menu ${CMAKE_CURRENT_SOURCE_DIR} playground test_display)
    add_dependencies(test_controls_menu panbar-playground)
    target_compile_definitions(test_controls_menu PRIVATE
                               PLAYGROUND="$<TARGET_FILE:panbar-playground>")
endif()
