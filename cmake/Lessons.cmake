# Finds the lessons by their folders, and defines what the kit's code is compiled with.
file(GLOB suites CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/tests/lessons"
    "${PROJECT_SOURCE_DIR}/tests/lessons/[0-9x][0-9]-*/stub.c"
    "${PROJECT_SOURCE_DIR}/tests/lessons/x[0-9][0-9]-*/stub.c")
list(TRANSFORM suites REPLACE "/stub.c$" "" OUTPUT_VARIABLE LESSONS)

# 09-row-search gives row_search.
function(get_lesson_name lesson result)
    string(REGEX REPLACE "^[0-9x][0-9]+-" "" name "${lesson}")
    string(REPLACE "-" "_" name "${name}")
    set(${result} "${name}" PARENT_SCOPE)
endfunction()

add_library(lesson_headers INTERFACE)
foreach(lesson IN LISTS LESSONS)
    target_include_directories(lesson_headers INTERFACE "${PROJECT_SOURCE_DIR}/lessons/${lesson}")
    get_lesson_name(${lesson} name)
    file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/headers/${name}.h"
        CONTENT "#include \"${PROJECT_SOURCE_DIR}/lessons/${lesson}/${name}.h\"\n")
    file(GLOB file "${PROJECT_SOURCE_DIR}/lessons/${lesson}/${name}.c")
    list(APPEND student_files ${file})
endforeach()

# Never built, since the judge compiles these files. It puts them into compile_commands.json, from
# which editors learn where the headers are.
add_library(student_files OBJECT EXCLUDE_FROM_ALL ${student_files})
target_link_libraries(student_files PRIVATE lesson_headers PkgConfig::CHECK)
set_target_properties(student_files PROPERTIES COMPILE_OPTIONS "-Wall;-Wextra")

add_library(kit_settings INTERFACE)
# One folder that points to all headers, since a new flag for each new lesson would rebuild the kit.
target_include_directories(kit_settings INTERFACE "${PROJECT_BINARY_DIR}/headers")
target_compile_definitions(kit_settings INTERFACE _GNU_SOURCE _DARWIN_C_SOURCE)
target_compile_options(kit_settings INTERFACE $<IF:$<BOOL:$<TARGET_PROPERTY:IS_UNOPTIMISED>>,-O0,-O2>)

# Adds a library with the C files of some folders, whose headers go on the include path.
function(add_folder_library name type)
    add_library(${name} ${type})
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.c")
        target_sources(${name} PRIVATE ${sources})
        target_include_directories(${name} PUBLIC "${folder}")
    endforeach()
    target_link_libraries(${name} PUBLIC kit_settings)
endfunction()
