# Dear ImGui's binary interface changes with its version and its imconfig.h. So the panels are
# installed as sources, and compiled in the user's build against the user's own copy. This file
# serves both panbar's own build and an installed panbar.

set(PANBAR_IMGUI_TARGET "" CACHE STRING "Your Dear ImGui target, if it has an unusual name")

# Makes an imported target of an installed Dear ImGui whose library has this name, if there is one.
# Its own CMake package is not used: Debian has none, and others ask for every back end's library.
function(panbar_find_imgui target name)
    string(TOUPPER ${target} key)
    find_library(${key}_LIBRARY ${name})
    if(NOT ${key}_LIBRARY OR TARGET ${target})
        return()
    endif()
    # The headers must be those of this very library.
    get_filename_component(folder ${${key}_LIBRARY} DIRECTORY)
    find_path(${key}_HEADERS imgui.h NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
              PATHS ${folder}/../include ${folder}/../../include PATH_SUFFIXES imgui)
    if(NOT ${key}_HEADERS)
        return()
    endif()
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE ${${key}_HEADERS})
    target_link_libraries(${target} INTERFACE ${${key}_LIBRARY})
    # Debian's build leaves stb to the program.
    find_library(${key}_STB stb NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH PATHS ${folder})
    if(${key}_STB)
        target_link_libraries(${target} INTERFACE ${${key}_STB})
    endif()
endfunction()

# Makes panbar::panels from the sources in a folder, if there is a Dear ImGui. It is compiled only
# for a program that links it.
function(panbar_add_panels folder)
    if(TARGET panbar_panels OR NOT TARGET panbar::files)
        return()
    endif()
    set(imgui ${PANBAR_IMGUI_TARGET})
    foreach(name imgui::imgui imgui ImGui)
        if(NOT imgui AND TARGET ${name})
            set(imgui ${name})
        endif()
    endforeach()
    if(NOT imgui)
        set(imgui panbar_imgui)
        panbar_find_imgui(${imgui} imgui)
        if(NOT TARGET ${imgui})
            return()
        endif()
    endif()
    file(GLOB sources ${ARGN} ${folder}/*.cpp)
    add_library(panbar_panels STATIC EXCLUDE_FROM_ALL ${sources})
    add_library(panbar::panels ALIAS panbar_panels)
    target_link_libraries(panbar_panels PUBLIC panbar::files ${imgui})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP panels)
    set_target_properties(panbar_panels PROPERTIES UNITY_BUILD_MODE GROUP POSITION_INDEPENDENT_CODE ON)
    if(NOT DEFINED CMAKE_UNITY_BUILD)
        set_target_properties(panbar_panels PROPERTIES UNITY_BUILD ON)
    endif()
endfunction()
