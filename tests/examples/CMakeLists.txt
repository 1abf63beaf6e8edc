if(NOT TARGET example-own_backend OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

panbar_test(examples ${CMAKE_CURRENT_SOURCE_DIR} test_display)
foreach(name sdl3 sdl2 platformer model_viewer own_backend)
    if(TARGET example-${name})
        string(TOUPPER ${name} upper)
        add_dependencies(test_examples example-${name})
        target_compile_definitions(test_examples PRIVATE
                                   EXAMPLE_${upper}="$<TARGET_FILE:example-${name}>")
    endif()
endforeach()
