cmake_minimum_required(VERSION 3.16)

if(CMAKE_SOURCE_DIR STREQUAL CMAKE_BINARY_DIR)
    message(FATAL_ERROR
        "Building here would mix generated files with the lessons. "
        "Tidy up, and use a build folder:\n"
        "  rm -r CMakeCache.txt CMakeFiles\n"
        "  make start        (or: cmake -B build)\n")
endif()

project(inarow VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# A line for each file costs a process, which adds up to a tenth of the first build.
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
set(WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes)
add_compile_options(${WARNINGS})

# Homebrew links neither libarchive nor ncurses into its usual folders.
find_program(BREW brew)
if(BREW)
    execute_process(COMMAND "${BREW}" --prefix OUTPUT_VARIABLE brew OUTPUT_STRIP_TRAILING_WHITESPACE)
    list(APPEND CMAKE_PREFIX_PATH "${brew}" "${brew}/opt/libarchive" "${brew}/opt/ncurses")
endif()

find_package(Iconv REQUIRED)
find_package(PkgConfig)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(CHECK IMPORTED_TARGET check>=0.13)
    pkg_search_module(NCURSES IMPORTED_TARGET ncursesw ncurses)
endif()
if(NOT CHECK_FOUND OR NOT NCURSES_FOUND)
    message(FATAL_ERROR "Check, ncurses or pkg-config is missing. This installs them:\n  make start\n")
endif()

pkg_check_modules(SIMAVR QUIET IMPORTED_TARGET simavr)
execute_process(COMMAND sh "${PROJECT_SOURCE_DIR}/tools/setup.sh" extras OUTPUT_VARIABLE EXTRAS)
if(EXTRAS MATCHES "nano" AND SIMAVR_FOUND)
    set(HAS_NANO ON)
endif()

include(cmake/NanoFlags.cmake)
include(cmake/LessonFlags.cmake)
include(cmake/Lessons.cmake)
foreach(part evaluation master)
    add_folder_library(${part} STATIC "${PROJECT_SOURCE_DIR}/firmware/${part}")
    set_target_properties(${part} PROPERTIES C_VISIBILITY_PRESET hidden)
endforeach()
add_subdirectory(engine)
add_subdirectory(tools)
enable_testing()
include(cmake/Kit.cmake)
include(cmake/Author.cmake)
if(HAS_NANO)
    include(cmake/Nano.cmake)
endif()
if(EXISTS "${PROJECT_SOURCE_DIR}/tests/rig")
    include(cmake/Package.cmake)
    include(cmake/Maintenance.cmake)
endif()
include(cmake/Site.cmake)
