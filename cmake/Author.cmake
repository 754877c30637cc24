# The program behind `make test LESSON=`. It needs no more packages than a student has.
set(folder "${PROJECT_SOURCE_DIR}/tools/upkeep/author")
add_folder_library(review STATIC "${folder}/review")
target_link_libraries(review PUBLIC tool)
add_executable(author "${folder}/main.c")
target_link_libraries(author PRIVATE review)
add_part(author part-checker author)

# The solutions as a library, for the code in the lessons' texts.
if(TARGET references)
    add_library(solutions STATIC $<TARGET_OBJECTS:references> $<TARGET_OBJECTS:evaluation>)
    target_link_options(solutions INTERFACE ${SANITIZER_FLAGS})
    add_dependencies(part-author solutions)
endif()

# The program behind `make translation`.
add_executable(phrases EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/tools/upkeep/phrases/main.c")
target_link_libraries(phrases PRIVATE tool)
