# The optional targets and what each needs. This file serves both panbar's own build and an
# installed panbar.

set_property(GLOBAL PROPERTY PANBAR_NEEDS_files "toml++ 3.3 or later (Debian: libtomlplusplus-dev)")
set_property(GLOBAL PROPERTY PANBAR_NEEDS_sdl3 "SDL 3.2 or later (Debian 13: libsdl3-dev)")
set_property(GLOBAL PROPERTY PANBAR_NEEDS_sdl2 "SDL 2.0.18 or later (Debian: libsdl2-dev)")
set_property(GLOBAL PROPERTY PANBAR_NEEDS_glfw "GLFW 3.3 or later (Debian: libglfw3-dev)")
set_property(GLOBAL PROPERTY PANBAR_NEEDS_panels
             "Dear ImGui 1.86 or later and toml++ (Debian: libimgui-dev and libtomlplusplus-dev)")

function(panbar_explain_missing name result)
    get_property(needs GLOBAL PROPERTY PANBAR_NEEDS_${name})
    if(needs)
        string(CONCAT text "panbar::${name} needs ${needs}. Install that, or make its target before "
                           "adding panbar. An installed panbar must also have been built with it.")
    else()
        set(text "panbar has no ${name}. It has panbar, files, sdl3, sdl2, glfw and panels.")
    endif()
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

# CMake itself would only say that it knows no such target.
function(panbar_check_links folder)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    get_directory_property(imported DIRECTORY ${folder} IMPORTED_TARGETS)
    get_directory_property(folders DIRECTORY ${folder} SUBDIRECTORIES)
    list(APPEND imported ${ARGN})
    foreach(target ${targets})
        get_target_property(links ${target} LINK_LIBRARIES)
        foreach(link ${links})
            if(link MATCHES "^panbar::(.+)" AND NOT TARGET ${link} AND NOT link IN_LIST imported)
                panbar_explain_missing(${CMAKE_MATCH_1} text)
                message(FATAL_ERROR "${target}: ${text}")
            endif()
        endforeach()
    endforeach()
    foreach(below ${folders})
        panbar_check_links(${below} ${imported})
    endforeach()
endfunction()

cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL panbar_check_links ${CMAKE_SOURCE_DIR})
