# The kit's own tests and benchmarks. A student's build leaves them out.
pkg_check_modules(JANSSON QUIET IMPORTED_TARGET jansson)
if(NOT JANSSON_FOUND OR NOT HAS_NANO)
    add_test(NAME packages COMMAND sh "${PROJECT_SOURCE_DIR}/tools/setup.sh" require all)
    return()
endif()

add_folder_library(copy STATIC "${PROJECT_SOURCE_DIR}/tools/upkeep/rig/copy"
    "${PROJECT_SOURCE_DIR}/tools/upkeep/rig/nano" "${PROJECT_SOURCE_DIR}/tools/upkeep/rig/timing")
target_link_libraries(copy PUBLIC review chip master)
add_folder_library(rig STATIC "${PROJECT_SOURCE_DIR}/tests/rig")
target_link_libraries(rig PUBLIC copy PkgConfig::CHECK PkgConfig::JANSSON)
set_target_properties(copy rig PROPERTIES EXCLUDE_FROM_ALL ON)

# Makes a program of each file that a pattern matches, and a target `group` that builds them all.
function(add_programs group pattern library)
    add_custom_target(${group})
    add_dependencies(${group} kit)
    file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${pattern}")
    foreach(source IN LISTS sources)
        get_filename_component(name "${source}" NAME_WE)
        add_executable(${name} EXCLUDE_FROM_ALL "${source}")
        target_link_libraries(${name} PRIVATE ${library})
        set_target_properties(${name} PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${group}")
        add_dependencies(${group} ${name})
        list(APPEND names ${name})
    endforeach()
    set(${group} ${names} PARENT_SCOPE)
endfunction()

add_programs(checks "tests/*/*_test.c" rig)

if(TARGET solutions)
    target_link_libraries(known_answers_test PRIVATE solutions)
endif()

add_programs(benchmarks "tools/upkeep/bench/*.c" copy)
add_dependencies(benchmarks author)
target_include_directories(speed PRIVATE tools/inarow/commands tools/inarow/nano)

# Writes the master's tables; see docs/master.md.
file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tools/upkeep/fit_master/*.c")
add_executable(fit_master EXCLUDE_FROM_ALL ${sources})
target_link_libraries(fit_master PRIVATE master board m)

add_executable(pictures EXCLUDE_FROM_ALL tools/upkeep/pictures/main.c)
target_link_libraries(pictures PRIVATE copy)

# So that a plain ctest works straight after cmake -B build.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
add_test(NAME build COMMAND "${CMAKE_COMMAND}" --build "${PROJECT_BINARY_DIR}" --parallel ${cores}
    --target checks)
set_tests_properties(build PROPERTIES FIXTURES_SETUP built)
foreach(name IN LISTS checks)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED built
        ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endforeach()

# The browser's tests work on what make web builds.
add_test(NAME web COMMAND sh "${PROJECT_SOURCE_DIR}/tools/make/site.sh" web)
set_tests_properties(web PROPERTIES FIXTURES_REQUIRED built FIXTURES_SETUP web COST 200)
add_executable(bridge EXCLUDE_FROM_ALL tests/nano/bridge/main.c tools/programs/simulator/bench.c)
target_include_directories(bridge PRIVATE tools/programs/simulator)
target_link_libraries(bridge PRIVATE chip)
add_dependencies(checks author bridge phrases)
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/web" web/tests/*_test.ts)
foreach(script IN LISTS scripts)
    get_filename_component(name "${script}" NAME_WE)
    add_test(NAME web_${name} COMMAND sh "${PROJECT_SOURCE_DIR}/web/run.sh" "${script}")
    set_tests_properties(web_${name} PROPERTIES FIXTURES_REQUIRED "built;web" TIMEOUT 3600)
    if(name STREQUAL catalogue_test)
        set_tests_properties(web_${name} PROPERTIES COST 200)
    endif()
endforeach()

# Debian 13 has no package of SIM. CTest then lists this test as not run.
find_program(SIM_PROGRAM sim_c)
if(NOT SIM_PROGRAM)
    set_tests_properties(twins_test PROPERTIES DISABLED TRUE)
endif()

# The longest start first.
set_tests_properties(attempts_test handout_test package_test make_test folder_test promises_test
    term_test twins_test
    PROPERTIES COST 100)

include(cmake/Lint.cmake)
