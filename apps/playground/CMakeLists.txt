find_path(PANBAR_STB_INCLUDE stb_truetype.h PATH_SUFFIXES stb)
find_package(CLI11 QUIET)
if(NOT PANBAR_STB_INCLUDE OR NOT CLI11_FOUND OR NOT TARGET panbar::panels
   OR NOT (TARGET panbar::sdl3 OR TARGET panbar::sdl2))
    message(STATUS "panbar: no playground, which needs SDL, stb, CLI11, toml++ and Dear ImGui "
                   "(libsdl2-dev, libstb-dev, libcli11-dev, libtomlplusplus-dev, libimgui-dev)")
    return()
endif()

# The scenes, and all that runs them but the window. Tests link this too.
add_library(playground STATIC pixels/raster.cpp pixels/stb.cpp)
panbar_sources(playground ${CMAKE_CURRENT_SOURCE_DIR}/frame)
panbar_sources(playground ${CMAKE_CURRENT_SOURCE_DIR}/scenes)
panbar_defaults(playground)
target_include_directories(playground PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(playground SYSTEM PRIVATE ${PANBAR_STB_INCLUDE})
target_link_libraries(playground PUBLIC panbar::panbar panbar::files)
# The cockpit reads its maps where they are written, so that an edit shows at once.
target_compile_definitions(playground PRIVATE
                           COCKPIT_MAPS="${CMAKE_CURRENT_SOURCE_DIR}/scenes/cockpit/maps")
if(NOT MSVC)
    # These visit every pixel, and would be slow in a debug build.
    set_source_files_properties(pixels/raster.cpp pixels/stb.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()

# The controls menu has its French compiled in.
set(french "")
foreach(catalogue ${PROJECT_SOURCE_DIR}/po/fr.po
                  ${CMAKE_CURRENT_SOURCE_DIR}/scenes/controls_menu/fr.po)
    file(READ ${catalogue} text)
    string(APPEND french "R\"po(${text})po\"\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogue})
endforeach()
file(CONFIGURE OUTPUT french.inc CONTENT "@french@" @ONLY)
target_include_directories(playground PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# Apart from the scenes, so that a test may link those beside a Dear ImGui of its own.
add_library(playground_tools STATIC)
panbar_sources(playground_tools ${CMAKE_CURRENT_SOURCE_DIR}/tools)
panbar_defaults(playground_tools)
target_link_libraries(playground_tools PUBLIC playground panbar::panels)

add_executable(panbar-playground main.cpp)
panbar_sources(panbar-playground ${CMAKE_CURRENT_SOURCE_DIR}/window)
panbar_defaults(panbar-playground)
target_link_libraries(panbar-playground PRIVATE CLI11::CLI11)
if(TARGET panbar::sdl3)
    target_link_libraries(panbar-playground PRIVATE panbar::sdl3)
    target_compile_definitions(panbar-playground PRIVATE PLAYGROUND_SDL3)
else()
    target_link_libraries(panbar-playground PRIVATE panbar::sdl2)
endif()
# After SDL, since a shared Dear ImGui may bring another SDL along for its own back end.
target_link_libraries(panbar-playground PRIVATE playground_tools)
