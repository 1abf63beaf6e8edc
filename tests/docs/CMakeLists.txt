if(TARGET panbar::files)
    panbar_test(docs ${CMAKE_CURRENT_SOURCE_DIR} panbar::files)
    target_compile_definitions(test_docs PRIVATE PANBAR_ROOT="${PROJECT_SOURCE_DIR}")
endif()
