cmake_minimum_required(VERSION 3.21)
project(panbar VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Input devices, actions and cameras for games, simulators and 3D tools")

option(PANBAR_TESTS "Build the tests" OFF)
option(PANBAR_APPS "Build the command, the playground and the examples" OFF)
option(PANBAR_BENCH "Build the benchmarks" OFF)
option(PANBAR_CORE_ONLY "Build only what needs no other library" OFF)
option(PANBAR_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
    endif()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

include(GNUInstallDirs)
include(cmake/targets.cmake)

panbar_library(panbar base input hid camera director controls replay editor)

# Each optional part makes its targets when it finds what it needs.
if(NOT PANBAR_CORE_ONLY)
    panbar_add_directories(src/files src/platform src/panels)
endif()
if(PANBAR_APPS)
    panbar_add_directories(apps/cli apps/playground examples)
endif()
if(PANBAR_BENCH)
    panbar_add_directories(bench)
endif()
if(PANBAR_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
