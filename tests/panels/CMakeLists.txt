# The playground's link between an Input and Dear ImGui serves these too.
if(TARGET playground_tools AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    panbar_test(panels ${CMAKE_CURRENT_SOURCE_DIR} playground_tools test_display)
    add_dependencies(test_panels panbar-playground)
    target_compile_definitions(test_panels PRIVATE PLAYGROUND="$<TARGET_FILE:panbar-playground>")
endif()
