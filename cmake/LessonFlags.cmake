# How the judge compiles a student's file: LESSON_FLAGS always, with SANITIZER_FLAGS or TRACE_FLAGS.
include(CheckCCompilerFlag)
include(CheckCSourceCompiles)

# Each of these four warnings is a bug that the tests could miss.
set(LESSON_FLAGS -std=c11 -Wall -Wextra -Wshadow -fPIC -fno-common -fdiagnostics-color=never
    -fdiagnostics-parseable-fixits
    -Werror=return-type -Werror=implicit-function-declaration -Werror=int-conversion
    -Werror=incompatible-pointer-types)
# Newer compilers refuse a leftover `main()`, which older ones only warn of.
list(APPEND LESSON_FLAGS -Wno-error=implicit-int)
set(BOUNDS bounds-strict)
if(CMAKE_C_COMPILER_ID MATCHES "Clang")
    set(BOUNDS bounds)
    # A file should fare the same with gcc, which refuses a pasted no-break space and lets a lost
    # const through.
    list(APPEND LESSON_FLAGS -Wconditional-uninitialized -Werror=unicode-whitespace -gdwarf-4
        -Wno-error=incompatible-pointer-types-discards-qualifiers)
endif()

# gcc would count a tab as up to eight columns.
check_c_compiler_flag(-fdiagnostics-column-unit=byte HAS_COLUMN_UNIT)
if(HAS_COLUMN_UNIT)
    list(APPEND LESSON_FLAGS -fdiagnostics-column-unit=byte)
endif()

# Fills a variable that has no start value with rubbish, where luck might have put a 0.
check_c_compiler_flag(-ftrivial-auto-var-init=pattern HAS_PATTERN_INIT)
if(HAS_PATTERN_INIT)
    set(PATTERN_INIT -ftrivial-auto-var-init=pattern)
endif()

# Older sanitizer libraries crash at start-up on newer kernels, but only now and then.
function(probe_sanitizers names result)
    set(probe "${PROJECT_BINARY_DIR}/CMakeFiles/sanitizer-probe")
    file(WRITE "${probe}.c" "int main(void) { return 0; }\n")
    execute_process(COMMAND "${CMAKE_C_COMPILER}" -fsanitize=${names} "${probe}.c" -o "${probe}"
        RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    set(ENV{ASAN_OPTIONS} detect_leaks=0:verify_asan_link_order=0)
    foreach(attempt RANGE 30)
        if(status EQUAL 0)
            execute_process(COMMAND "${probe}" TIMEOUT 5
                RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
        endif()
    endforeach()
    set(${result} "${status}" PARENT_SCOPE)
endfunction()

if(NOT DEFINED INAROW_SANITIZERS)
    set(working none)
    foreach(names "address,undefined" "undefined")
        probe_sanitizers(${names} status)
        if(status EQUAL 0)
            set(working ${names})
            break()
        endif()
    endforeach()
    set(INAROW_SANITIZERS ${working} CACHE STRING "address,undefined or undefined or none")
endif()

set(SANITIZER_FLAGS ${PATTERN_INIT})
if(NOT INAROW_SANITIZERS STREQUAL "none")
    list(APPEND SANITIZER_FLAGS -fsanitize=${INAROW_SANITIZERS},${BOUNDS} -fno-sanitize-recover=all)
endif()
if(NOT INAROW_SANITIZERS MATCHES "address")
    set(LACKS_ADDRESS_SANITIZER ON)
endif()

# Linking is the longest step of a verdict, and gold takes less than half as long as the usual linker.
set(CMAKE_REQUIRED_LINK_OPTIONS -fuse-ld=gold -Wl,--fatal-warnings ${SANITIZER_FLAGS})
check_c_source_compiles("int main(void) { return 0; }" HAS_GOLD)
unset(CMAKE_REQUIRED_LINK_OPTIONS)
if(HAS_GOLD)
    set(LINKER_FLAGS -fuse-ld=gold)
endif()

# engine/harness/trace.c stands in for these sanitizers' libraries.
set(TRACE_FLAGS ${PATTERN_INIT} -fsanitize=thread,${BOUNDS})
