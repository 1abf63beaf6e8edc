panbar_add_panels(${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS)
if(TARGET panbar_panels)
    panbar_defaults(panbar_panels)
endif()
