# Link test_display to run other programs, and to get real key and mouse events from an X server of
# the test's own. It needs Xvfb, xdotool and setxkbmap when it runs.
add_library(test_display STATIC EXCLUDE_FROM_ALL)
panbar_sources(test_display ${CMAKE_CURRENT_SOURCE_DIR}/display)
panbar_defaults(test_display)
target_include_directories(test_display PUBLIC ${PROJECT_SOURCE_DIR}/tests)
