# One program for each back end, since the two SDLs cannot share one. All run the tests in common/.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

add_library(test_any_backend OBJECT)
panbar_sources(test_any_backend ${CMAKE_CURRENT_SOURCE_DIR}/common)
panbar_defaults(test_any_backend)
target_compile_options(test_any_backend PRIVATE -O0)
target_link_libraries(test_any_backend PUBLIC test_support test_display)
if(TARGET playground)
    target_link_libraries(test_any_backend PUBLIC playground)
    target_compile_definitions(test_any_backend PRIVATE TEST_PLAYGROUND)
endif()

# panbar_backend_test(name folder imgui-library-name)
function(panbar_backend_test name folder imgui)
    if(NOT TARGET panbar::${name})
        return()
    endif()
    panbar_test(${name} ${CMAKE_CURRENT_SOURCE_DIR}/${folder} panbar::${name} test_any_backend)
    string(TOUPPER ${name} upper)
    target_compile_definitions(test_${name} PRIVATE TEST_${upper})

    panbar_find_imgui(imgui_for_${name} ${imgui})
    if(NOT TARGET imgui_for_${name})
        message(STATUS "panbar: ${name} is not tested beside Dear ImGui (libimgui-dev)")
        return()
    endif()
    # Not as system folders, which would come after that of SDL3, where another ImGui may lie.
    get_target_property(headers imgui_for_${name} INTERFACE_INCLUDE_DIRECTORIES)
    target_include_directories(test_${name} BEFORE PRIVATE ${headers} ${headers}/backends)
    target_compile_definitions(test_${name} PRIVATE TEST_IMGUI)
    # Debian's ImGui leaves its back ends' libraries to the program.
    target_link_libraries(test_${name} PRIVATE $<TARGET_PROPERTY:imgui_for_${name},INTERFACE_LINK_LIBRARIES> panbar::${name})
endfunction()

# A shared ImGui brings SDL2 along for its back end, so SDL3 needs the static one.
panbar_backend_test(sdl3 sdl libimgui.a)
panbar_backend_test(sdl2 sdl imgui)
panbar_backend_test(glfw glfw imgui)
