# The program behind `make docs`. A student's build leaves it out until it is asked for.
file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tools/upkeep/site/*.c")
add_executable(site EXCLUDE_FROM_ALL ${sources})
target_link_libraries(site PRIVATE tool)
if(TARGET site_test)
    add_dependencies(site_test site)
endif()
