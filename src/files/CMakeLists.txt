# toml++ is compiled in from its headers, so that users of panbar::files link nothing more.
if(NOT TARGET tomlplusplus::tomlplusplus)
    find_package(tomlplusplus 3.3 QUIET)
endif()
if(NOT TARGET tomlplusplus::tomlplusplus)
    return()
endif()

panbar_library(files files)
# A unit of its own, so that a game that only loads its project links none of the editor.
panbar_sources(panbar_files ${CMAKE_CURRENT_SOURCE_DIR}/editing)
target_link_libraries(panbar_files PUBLIC panbar::panbar)
target_include_directories(panbar_files SYSTEM PRIVATE
    $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
