if(NOT TARGET playground OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

panbar_test(playground ${CMAKE_CURRENT_SOURCE_DIR} playground_tools test_display)
add_dependencies(test_playground panbar-playground)
target_compile_definitions(test_playground PRIVATE PLAYGROUND="$<TARGET_FILE:panbar-playground>")
