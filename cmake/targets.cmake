# How every target of the project is built.

# Gives a target the project's language level, warnings and floating-point rules. Results are the
# same bit for bit everywhere only if a multiply and an add are never fused.
function(panbar_defaults target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF)
    if(MSVC)
        # The two warnings are about the pragmas and attributes that tune GCC and Clang.
        target_compile_options(${target} PRIVATE /W4 /fp:precise /utf-8 /permissive- /wd4068 /wd5030
                               $<$<BOOL:${PANBAR_WERROR}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                               -fno-fast-math -ffp-contract=off -fno-math-errno
                               $<$<BOOL:${PANBAR_WERROR}>:-Werror>)
    endif()
endfunction()

# Adds every source under a folder to a target. In a unity build they form one unit.
function(panbar_sources target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    get_filename_component(group ${folder} NAME)
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# panbar_library(name folder...) makes panbar::name from folders of src/.
function(panbar_library name)
    set(target panbar_${name})
    if(name STREQUAL "panbar")
        set(target panbar)
    endif()
    add_library(${target} STATIC)
    add_library(panbar::${name} ALIAS ${target})
    foreach(folder ${ARGN})
        panbar_sources(${target} ${panbar_SOURCE_DIR}/src/${folder})
    endforeach()
    panbar_defaults(${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
    # As one unit, a part builds several times faster and its hot paths are inlined across files.
    if(NOT DEFINED CMAKE_UNITY_BUILD)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
    endif()
    target_include_directories(${target}
        PUBLIC $<BUILD_INTERFACE:${panbar_SOURCE_DIR}/include>
               $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
        PRIVATE ${panbar_SOURCE_DIR}/src)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -Wconversion -Wno-sign-conversion
                               -fno-semantic-interposition)
    endif()
endfunction()
