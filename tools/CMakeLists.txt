set(SUITE_LINK_FLAGS ${CHECK_LDFLAGS})
if(CMAKE_DL_LIBS)
    list(APPEND SUITE_LINK_FLAGS -l${CMAKE_DL_LIBS})
endif()
if(APPLE)
    # Elsewhere a weak function that nobody defines is simply NULL. Here each must be named.
    file(GLOB_RECURSE sources "${CMAKE_CURRENT_SOURCE_DIR}/*.c")
    foreach(source IN LISTS sources)
        file(STRINGS "${source}" lines REGEX "^#pragma weak ")
        list(TRANSFORM lines REPLACE "#pragma weak " "-Wl,-U,_")
        list(APPEND ALLOW_WEAK ${lines})
    endforeach()
endif()
if(NOT Iconv_IS_BUILT_IN)
    set(ICONV_FLAGS ${Iconv_LIBRARIES})
endif()
# The suites get the mathematics library through Check, so a file that passes may need it.
set(PROGRAM_LINK_FLAGS ${NCURSES_LDFLAGS} ${ICONV_FLAGS} ${ALLOW_WEAK} -lm)
list(TRANSFORM SUITE_FOLDERS PREPEND -I OUTPUT_VARIABLE SUITE_FLAGS)
foreach(list LESSON_FLAGS SANITIZER_FLAGS TRACE_FLAGS CHECK_CFLAGS SUITE_LINK_FLAGS
        PROGRAM_LINK_FLAGS NANO_FLAGS LINKER_FLAGS SUITE_FLAGS)
    list(TRANSFORM ${list} REPLACE "^.+$" "\"\\0\"," OUTPUT_VARIABLE quoted)
    list(JOIN quoted " " ${list}_C)
endforeach()
if(CMAKE_ADDR2LINE AND NOT APPLE)
    set(ADDR2LINE "${CMAKE_ADDR2LINE}")
endif()
configure_file(config.h.in config.h)

set(here "${CMAKE_CURRENT_SOURCE_DIR}")
add_folder_library(base STATIC "${here}/base")
target_link_libraries(base PUBLIC text Iconv::Iconv)
set(engine "${PROJECT_SOURCE_DIR}/engine")
add_folder_library(tool STATIC "${here}/inarow/course" "${here}/inarow/judge"
    "${here}/inarow/language" "${engine}/course" "${engine}/advice" "${engine}/verdict" "${engine}/view")
target_include_directories(tool PUBLIC "${CMAKE_CURRENT_BINARY_DIR}" "${engine}/harness"
    "${engine}/host" programs/play)
target_link_libraries(tool PUBLIC base board)

add_folder_library(opponents STATIC "${here}/programs/opponents")
target_link_libraries(opponents PUBLIC base board master)

add_folder_library(commands OBJECT "${here}/inarow/commands" "${here}/inarow/arena"
    "${here}/inarow/nano" "${here}/inarow/copies")
target_link_libraries(commands PUBLIC tool opponents ${ALLOW_WEAK})
# These two mostly wait for other programs, and a student waits for them to be compiled.
set_target_properties(tool commands PROPERTIES IS_UNOPTIMISED ON)
add_executable(inarow inarow/relay/relay.c)
target_link_libraries(inarow PRIVATE commands)

pkg_check_modules(TEACHER QUIET IMPORTED_TARGET libarchive jansson)
if(TEACHER_FOUND AND EXTRAS MATCHES "teacher")
    set(teacher "${here}/teacher")
    add_folder_library(teacher OBJECT "${teacher}" "${teacher}/intake" "${teacher}/marks"
        "${teacher}/tables" "${teacher}/grading" "${teacher}/reports")
    find_library(CSV_LIBRARY csv)
    find_path(CSV_FOLDER csv.h)
    target_include_directories(teacher SYSTEM PUBLIC "${CSV_FOLDER}")
    target_link_libraries(teacher PUBLIC commands PkgConfig::TEACHER "${CSV_LIBRARY}")
    add_executable(inarow-teacher)
    target_link_libraries(inarow-teacher PRIVATE teacher commands)
endif()

# These are linked with lesson files later, by the tool.
add_folder_library(play_program OBJECT "${here}/programs/play"
    "${here}/programs/play/logic" "${here}/programs/play/screen" "${here}/programs/display")
target_link_libraries(play_program PRIVATE opponents PkgConfig::NCURSES)
add_folder_library(player_program OBJECT "${here}/programs/player")
target_link_libraries(player_program PRIVATE opponents)
add_folder_library(playground_program OBJECT "${here}/programs/playground")
set_target_properties(base opponents play_program player_program PROPERTIES
    C_VISIBILITY_PRESET hidden)
