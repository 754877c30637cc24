set(here "${CMAKE_CURRENT_SOURCE_DIR}")
add_folder_library(text STATIC "${here}/text")
add_folder_library(board STATIC "${here}/board")
target_link_libraries(board PUBLIC text)

# A teacher's lessons may share code in folders of tests/support, beside those of earlier releases.
file(GLOB folders LIST_DIRECTORIES true CONFIGURE_DEPENDS "${here}/patterns/*"
    "${PROJECT_SOURCE_DIR}/tests/support/*")
list(FILTER folders EXCLUDE REGEX
    "\\.[^/]*$|/support/(board|cases|choices|frames|game_tree|harness|limits|line_search|steps)$")
list(APPEND folders "${here}/harness" "${here}/host")
add_folder_library(harness STATIC ${folders})
target_link_libraries(harness PUBLIC text board evaluation PkgConfig::CHECK)
set_target_properties(text board harness evaluation PROPERTIES C_VISIBILITY_PRESET hidden
    ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/kit")
set(SUITE_FOLDERS ${folders} "${here}/text" "${here}/board"
    "${PROJECT_SOURCE_DIR}/firmware/evaluation" PARENT_SCOPE)
# The sanitizer follows these pointers to the line that has called malloc or free.
set_source_files_properties(harness/ledger.c PROPERTIES COMPILE_OPTIONS -fno-omit-frame-pointer)
