# The kit's code for the Nano. cmake/Nano.cmake builds this into build/kit/nano, and the tool links
# one of the programs with libnano.a and a file for each lesson.
cmake_minimum_required(VERSION 3.16)
project(firmware LANGUAGES C)

get_filename_component(root "${PROJECT_SOURCE_DIR}" DIRECTORY)
file(GLOB headers CONFIGURE_DEPENDS "${root}/lessons/*/*.h" */*.h "${root}/engine/harness/*.h")
foreach(header IN LISTS headers)
    get_filename_component(folder "${header}" DIRECTORY)
    include_directories("${folder}")
endforeach()
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes)

file(GLOB sources CONFIGURE_DEPENDS */*.c)
add_library(nano STATIC ${sources})

# A program is a folder with a main. A probe is one that only tests and benchmarks run.
file(GLOB programs CONFIGURE_DEPENDS programs/* "${root}/tools/upkeep/probes/*")
foreach(folder IN LISTS programs)
    get_filename_component(name "${folder}" NAME)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.c")
    add_library(${name} STATIC ${sources})
endforeach()

file(GLOB cases CONFIGURE_DEPENDS "${root}/tests/lessons/*/nano_cases.c")
foreach(source IN LISTS cases)
    get_filename_component(folder "${source}" DIRECTORY)
    get_filename_component(lesson "${folder}" NAME)
    add_library(cases-${lesson} STATIC "${source}" "${root}/engine/host/nano/main.c")
endforeach()
