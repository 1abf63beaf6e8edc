cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

if(REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(panbar GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
    FetchContent_MakeAvailable(panbar)
else()
    find_package(panbar 0.1 REQUIRED COMPONENTS ${COMPONENTS})
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE panbar::panbar ${ALSO_LINK})
