# Builds build/kit, the ready-made parts that the judge links a student's file with:
#   include/*.h            the lessons' headers
#   lib*.a                 what suites are made of
#   suites/                where the judge keeps each suite that it has needed
#   reference/<lesson>.o   a solution
#   programs/<name>.o      the game, the player and the playground, which lack only the lessons
#   checksums              of all these and of the tool; cached verdicts depend on it
#   suite-checksums        of the first two; the suites depend on it
#   <part>.ready           tells tools/make/build.sh that a part is built
set(KIT "${PROJECT_BINARY_DIR}/kit")
file(MAKE_DIRECTORY "${KIT}/include" "${KIT}/reference" "${KIT}/programs")

# A part is built when a command first needs it. It is made of the targets that follow its name.
function(add_part name)
    add_custom_target(part-${name} COMMAND "${CMAKE_COMMAND}" -E touch "${KIT}/${name}.ready" VERBATIM)
    add_dependencies(part-${name} ${ARGN})
    if(NOT name STREQUAL everything)
        add_dependencies(part-everything part-${name})
    endif()
endfunction()

foreach(lesson IN LISTS LESSONS)
    get_lesson_name(${lesson} name)
    configure_file("lessons/${lesson}/${name}.h" "${KIT}/include/${name}.h" COPYONLY)
    list(APPEND suite_parts "${KIT}/include/${name}.h")
    file(GLOB solution CONFIGURE_DEPENDS "solutions/${lesson}/${name}.c")
    if(solution)
        list(APPEND solutions "${solution}")
        set_source_files_properties("${solution}" PROPERTIES
            COMPILE_DEFINITIONS main=runLessonProgram)
        list(APPEND kit_files "${KIT}/reference/${lesson}.o")
    endif()
endforeach()

configure_file(firmware/gadget/gadget.h "${KIT}/include/gadget.h" COPYONLY)

if(solutions)
    # Without -g, so that a debugger steps over them and gives no solution away.
    add_library(references OBJECT ${solutions})
    target_link_libraries(references PRIVATE lesson_headers PkgConfig::CHECK)
    target_compile_options(references PRIVATE -O0 -g0 -Wno-missing-prototypes ${SANITIZER_FLAGS})
    add_custom_command(OUTPUT ${kit_files}
        COMMAND sh "${PROJECT_SOURCE_DIR}/tools/make/references.sh" "${KIT}/reference"
            "$<TARGET_OBJECTS:references>"
        DEPENDS references "$<TARGET_OBJECTS:references>" COMMAND_EXPAND_LISTS VERBATIM)
endif()

# Partly linked, with every hidden name made local, so that a lesson's file cannot reach it. On macOS
# the linker does that by itself.
foreach(program play player playground)
    set(object "${KIT}/programs/${program}.o")
    set(inputs "$<TARGET_OBJECTS:${program}_program>" "$<TARGET_FILE:opponents>"
        "$<TARGET_FILE:master>" "$<TARGET_OBJECTS:evaluation>" "$<TARGET_FILE:base>"
        "$<TARGET_FILE:board>" "$<TARGET_FILE:text>")
    if(NOT APPLE)
        set(seal COMMAND "${CMAKE_OBJCOPY}" --localize-hidden "${object}")
    endif()
    add_custom_command(OUTPUT "${object}"
        COMMAND "${CMAKE_C_COMPILER}" -r -nostdlib ${inputs} -o "${object}" ${seal}
        DEPENDS ${inputs} ${program}_program evaluation COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND programs "${object}")
endforeach()
add_custom_target(games DEPENDS ${programs})

add_custom_command(OUTPUT "${KIT}/suite-checksums"
    COMMAND "${CMAKE_COMMAND}" -E remove_directory "${KIT}/suites"
    COMMAND "${CMAKE_COMMAND}" -E sha1sum "$<TARGET_FILE:harness>" "$<TARGET_FILE:board>"
        "$<TARGET_FILE:text>" "$<TARGET_FILE:evaluation>" ${suite_parts} > "${KIT}/suite-checksums"
    DEPENDS harness text board evaluation ${suite_parts} VERBATIM)
list(APPEND kit_files "${KIT}/suite-checksums")
add_custom_command(OUTPUT "${KIT}/checksums"
    COMMAND "${CMAKE_COMMAND}" -E sha1sum "$<TARGET_FILE:inarow>" ${kit_files} > "${KIT}/checksums"
    DEPENDS inarow ${kit_files} VERBATIM)
add_custom_target(checksums DEPENDS "${KIT}/checksums")

add_part(everything checksums)
add_part(checker checksums)
add_part(games part-checker games)
if(TARGET inarow-teacher)
    add_part(teacher part-checker inarow-teacher)
endif()
add_custom_target(kit ALL)
add_dependencies(kit part-everything)

foreach(command start check watch list hint trace debug solution reset run play arena firmware sim flash
        project submit grade tournament handout gradescope)
    add_custom_target(${command} COMMAND inarow ${command} --make-variables USES_TERMINAL VERBATIM)
    add_dependencies(${command} kit)
endforeach()
