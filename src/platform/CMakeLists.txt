# Each back end is made when its library is a target of the user's build, or is installed.
#
#   panbar::sdl3  links SDL3::SDL3 (find_package SDL3; pkg-config sdl3)
#   panbar::sdl2  links SDL2::SDL2 (find_package SDL2; pkg-config sdl2)
#   panbar::glfw  links glfw       (find_package glfw3; pkg-config glfw3)

# panbar_backend(name package oldest-version target folder...)
function(panbar_backend name package version dependency)
    if(NOT TARGET ${dependency})
        find_package(${package} ${version} CONFIG QUIET)
        if(NOT TARGET ${dependency})
            return()
        endif()
    endif()
    list(TRANSFORM ARGN PREPEND platform/ OUTPUT_VARIABLE folders)
    panbar_library(${name} platform/${name} ${folders})
    # The code that the two SDLs share includes "sdl_api.hpp", of which each has its own.
    target_include_directories(panbar_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    target_link_libraries(panbar_${name} PUBLIC panbar::panbar ${dependency})
endfunction()

panbar_backend(sdl3 SDL3 3.2 SDL3::SDL3 sdl x11)
panbar_backend(sdl2 SDL2 2.0.18 SDL2::SDL2 sdl)
panbar_backend(glfw glfw3 3.3 glfw)
