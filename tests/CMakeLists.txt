set(support "${CMAKE_CURRENT_SOURCE_DIR}/support")
add_folder_library(board STATIC "${support}/board")

# Every other folder under support/ serves the lessons' suites.
file(GLOB folders LIST_DIRECTORIES true CONFIGURE_DEPENDS "${support}/*")
list(FILTER folders EXCLUDE REGEX "/(board|[^/]*\\.[^/]*)$")
add_folder_library(harness STATIC ${folders})
target_link_libraries(harness PUBLIC board evaluation PkgConfig::CHECK)
set_target_properties(board harness evaluation PROPERTIES C_VISIBILITY_PRESET hidden
    ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/kit")
set(SUITE_FOLDERS ${folders} "${support}/board" "${PROJECT_SOURCE_DIR}/firmware/evaluation" PARENT_SCOPE)
