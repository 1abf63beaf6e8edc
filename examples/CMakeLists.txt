# panbar_example(name library...) makes example-<name> if all of its libraries are there.
function(panbar_example name)
    foreach(library ${ARGN})
        if(NOT TARGET ${library})
            return()
        endif()
    endforeach()
    add_executable(example-${name} ${name}.cpp)
    panbar_defaults(example-${name})
    target_link_libraries(example-${name} PRIVATE ${ARGN})
endfunction()

find_package(OpenGL QUIET)

panbar_example(sdl3 panbar::sdl3)
panbar_example(sdl2 panbar::sdl2)
panbar_example(platformer panbar::sdl2 panbar::files)
panbar_example(model_viewer panbar::glfw OpenGL::GL)
panbar_example(own_backend panbar::panbar)

if(TARGET example-platformer)
    add_custom_command(TARGET example-platformer POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy
                       ${CMAKE_CURRENT_SOURCE_DIR}/platformer.toml $<TARGET_FILE_DIR:example-platformer>)
    set_property(TARGET example-platformer PROPERTY LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/platformer.toml)
endif()
