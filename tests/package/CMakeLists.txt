# A program outside the checkout, built against panbar in each way that users get it. A sanitized
# library would need the same flags in that program, so these belong to the optimised build.
if(NOT PANBAR_INSTALL OR NOT CMAKE_BUILD_TYPE STREQUAL "Release")
    return()
endif()

foreach(way installed archive fetched)
    add_test(NAME package_${way}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/consume ${way} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
    # Installing and packing both write the build's list of installed files.
    set_tests_properties(package_${way} PROPERTIES ENVIRONMENT CXX=${CMAKE_CXX_COMPILER}
                         RESOURCE_LOCK package)
endforeach()

# Compiled here as well, so that the warnings and the linter cover it.
add_library(consumer OBJECT consumer/main.cpp)
panbar_defaults(consumer)
target_link_libraries(consumer PRIVATE panbar::panbar)
if(TARGET panbar::panels)
    target_sources(consumer PRIVATE consumer/loader.cpp consumer/tools.cpp)
    target_link_libraries(consumer PRIVATE panbar::panels)
    set_target_properties(consumer PROPERTIES UNITY_BUILD OFF)
endif()
