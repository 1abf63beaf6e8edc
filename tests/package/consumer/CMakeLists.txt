cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

# A Dear ImGui target of the game's own. Its definition shows in the commands that use it.
if(OWN_IMGUI)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(own REQUIRED IMPORTED_TARGET imgui)
    add_library(imgui INTERFACE)
    target_link_libraries(imgui INTERFACE PkgConfig::own)
    target_compile_definitions(imgui INTERFACE OWN_IMGUI)
endif()

if(REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(panbar GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
    FetchContent_MakeAvailable(panbar)
else()
    find_package(panbar 0.1 REQUIRED COMPONENTS ${COMPONENTS})
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE panbar::panbar ${ALSO_LINK})

if(TOOLS)
    add_executable(without_tools loader.cpp)
    target_link_libraries(without_tools PRIVATE panbar::files)
    add_executable(with_tools tools.cpp)
    target_link_libraries(with_tools PRIVATE panbar::panels)
endif()
