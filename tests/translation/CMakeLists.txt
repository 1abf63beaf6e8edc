# These run gettext's tools, and ask the GNU C library for translations.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
    panbar_test(translation ${CMAKE_CURRENT_SOURCE_DIR} test_display)
    target_compile_definitions(test_translation PRIVATE PO_FOLDER="${PROJECT_SOURCE_DIR}/po"
                               CMAKE_PROGRAM="${CMAKE_COMMAND}")
endif()
