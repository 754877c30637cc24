# The target `lint`. A file is looked at again only when it, or any header, has changed. Students'
# files are theirs, so the stubs are linted in their place.
set(root "${PROJECT_SOURCE_DIR}")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${root}"
    engine/*.c firmware/*.c solutions/*.c tests/*.c tools/*.c web/judge/*.c web/programs/*.c)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS engine/*.h firmware/*.h lessons/*.h tests/*.h tools/*.h
    web/judge/*.h web/programs/*.h)
list(FILTER sources EXCLUDE REGEX "^tests/fixtures/")
list(FILTER headers EXCLUDE REGEX "/tests/fixtures/")

foreach(header IN LISTS headers)
    get_filename_component(folder "${header}" DIRECTORY)
    list(APPEND includes "-I${folder}")
endforeach()
list(REMOVE_DUPLICATES includes)
list(FILTER includes EXCLUDE REGEX "/web/programs/(sixteen|nano/)")
# The browser's host has a check.h of its own, and the library that make web unpacks.
set(wasm_flags --target=wasm32-wasi -nostdlibinc -std=c11 ${WARNINGS} -Werror -D_GNU_SOURCE
    -D_WASI_EMULATED_SIGNAL -mexception-handling
    -isystem "${PROJECT_BINARY_DIR}/web-parts/clang/include/wasm32-wasip1"
    "-I${root}/engine/host/wasm" "-I${root}/tools/base" ${includes})
list(FILTER wasm_flags EXCLUDE REGEX "/(tools/inarow|tools/teacher|tools/upkeep|tests)/[^ ]*$")
list(FILTER includes EXCLUDE REGEX "/(host/wasm|web/(judge|programs|programs/nano))$")
# The PC's compilers must not take the firmware's headers for the tool's, or the other way round.
set(nano_includes ${includes})
list(FILTER nano_includes EXCLUDE REGEX "/tools/(base|inarow|programs|teacher|upkeep/(author|rig|site))[^ ]*$")
list(FILTER includes EXCLUDE REGEX "/firmware/(lcd|panel|programs|clock|storage)[^/]*(/[^/]*)?$")
set(pc_flags -std=c11 ${WARNINGS} -Werror -D_GNU_SOURCE "-I${PROJECT_BINARY_DIR}/tools"
    ${CHECK_CFLAGS} ${JANSSON_CFLAGS} ${TEACHER_CFLAGS} ${includes})
foreach(folder IN LISTS SIMAVR_INCLUDE_DIRS)
    list(APPEND pc_flags -isystem "${folder}")
endforeach()
set(nano_flags ${NANO_FLAGS} -Wall -Wextra -Wshadow -Wstrict-prototypes -Werror ${nano_includes})
execute_process(COMMAND avr-gcc -print-file-name=libc.a OUTPUT_VARIABLE avr_libc)
get_filename_component(avr_headers "${avr_libc}/../../include" REALPATH)

# Every student's first build reads this file, and long lists in each rule would slow that down.
set(lint "${PROJECT_BINARY_DIR}/lint")
function(write_flags machine flags)
    list(JOIN flags "\"\n\"" lines)
    file(GENERATE OUTPUT "${lint}/${machine}/flags" CONTENT "\"${lines}\"\n")
    string(JOIN "\n" lines ${flags} ${ARGN} -w -fno-caret-diagnostics)
    file(GENERATE OUTPUT "${lint}/${machine}/compile_flags.txt" CONTENT "${lines}\n") # clang-tidy's
endfunction()
write_flags(pc "${pc_flags}")
write_flags(wasm "${wasm_flags}")
write_flags(nano "${nano_flags}" --target=avr -isystem "${avr_headers}")
add_custom_command(OUTPUT "${lint}/headers" COMMAND "${CMAKE_COMMAND}" -E touch "${lint}/headers"
    DEPENDS "${root}/.clang-tidy" "${lint}/pc/flags" "${lint}/nano/flags" ${headers} VERBATIM)

set(stamps "")
foreach(source IN LISTS sources)
    if(source MATCHES "/wrong/")
        continue()
    endif()
    string(MAKE_C_IDENTIFIER "${source}" name)
    set(stamp "${lint}/${name}")
    if(source MATCHES "^(firmware|tools/upkeep/probes|engine/host/nano)/" AND
        NOT source MATCHES "^firmware/(master|evaluation)/")
        set(flags "${lint}/nano")
        set(compile COMMAND avr-gcc "@${flags}/flags" -S "${source}" -o "${stamp}.s")
    elseif(source MATCHES "^(engine/host/wasm|web)/")
        set(flags "${lint}/wasm")
        set(compile COMMAND clang "@${flags}/flags" -fsyntax-only "${source}")
    else()
        # Some of gcc's warnings need its optimiser.
        set(flags "${lint}/pc")
        set(compile COMMAND gcc "@${flags}/flags" -O2 -S "${source}" -o "${stamp}.s"
            COMMAND clang "@${flags}/flags" -Wno-gnu-zero-variadic-macro-arguments -fsyntax-only
                "${source}")
    endif()
    add_custom_command(OUTPUT "${stamp}" ${compile}
        COMMAND clang-tidy --quiet -p "${flags}" "${source}"
        COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
        DEPENDS "${root}/${source}" "${lint}/headers"
        WORKING_DIRECTORY "${root}" COMMENT "" VERBATIM)
    list(APPEND stamps "${stamp}")
endforeach()
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/lint")

file(GLOB scripts RELATIVE "${root}" tools/make/*.sh tools/upkeep/*.sh tests/systems/*.sh web/*.sh)
list(LENGTH sources count)
add_custom_target(lint
    COMMAND sh tools/upkeep/directions.sh
    COMMAND npm --prefix web run --silent lint
    COMMAND clang-format --dry-run --Werror ${sources} ${headers}
    COMMAND shellcheck -x tools/setup.sh ${scripts} .ci/run tools/teacher/templates/gradescope/setup.sh
        tools/teacher/templates/gradescope/run_autograder
    COMMAND "${CMAKE_COMMAND}" -E echo "Lint found nothing in ${count} C files, their headers, or web/."
    DEPENDS ${stamps} WORKING_DIRECTORY "${root}" VERBATIM)
