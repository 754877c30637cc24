// What a teacher hands out, used as its receivers would use it.
#include <unistd.h>

#include "rig.h"

/** Shorter bodies, such as `return rows * cols;`, turn up by chance. */
enum { TELLING_LENGTH = 70 };

static char *removeSpacing(char *text) {
    char *end = text;
    for (const char *next = text; *next != '\0'; next++) {
        *end = *next;
        end += strchr(" \n\r\t", *next) == NULL;
    }
    *end = '\0';
    return text;
}

/** Fails if a function's body of the file is in `everything`, unless the stub has it too. */
static void expectKeptBack(const char *path, const char *everything, const char *stubs) {
    for (const char *start = readText(path); (start = strstr(start, ") {\n")) != NULL;) {
        const char *end = strstr(start, "\n}\n");
        ck_assert_msg(end != NULL, "%s", path);
        char *body = removeSpacing(strndup(start + 3, (size_t)(end - start - 3)));
        if (strlen(body) >= TELLING_LENGTH && contains(everything, body) &&
            !contains(stubs, body)) {
            ck_abort_msg("The handout has this from %s:\n%.400s", path, body);
        }
        free(body);
        start = end;
    }
}

START_TEST(a_handout_gives_nothing_away) {
    solveLessons("all");
    ck_assert(writeText("lessons/09-row-search/answers.md", "The teacher's own.\n"));
    expectStatus(0, "cp -R \"$SOURCE/tests/lessons\" tests && mkdir .git && build/inarow handout");
    ck_assert_str_eq(expectStatus(0, "find handout -name .git -o -name solutions -o -name wrong -o "
                                     "-name right -o -name answers.md -o -name equivalent.txt"),
                     "");
    ck_assert(isFile("handout/firmware/finished/nano-matrix.hex") &&
              isFile("handout/firmware/finished/nano-lcd.hex") &&
              isFile("handout/.github/workflows/check.yml"));
    expectStatus(0, "cmake -E tar xf handout.zip && diff -r inarow handout");
    const char *everything =
        removeSpacing(strdup(expectStatus(0, "find handout -type f -exec cat {} +")));
    const char *stubs = removeSpacing(strdup(expectStatus(0, "cat tests/lessons/*/stub.c")));
    Attempts attempts = {0};
    for (int i = 0; i < getCourse()->count; i++) {
        const Lesson *lesson = &getCourse()->lessons[i];
        expectKeptBack(namePart(lesson, SOLUTION_FILE).text, everything, stubs);
        ck_assert(addAttempts(getCourse(), lesson, false, &attempts) &&
                  addAttempts(getCourse(), lesson, true, &attempts));
    }
    ck_assert_int_gt(attempts.count, 400);
    for (int i = 0; i < attempts.count; i++) {
        expectKeptBack(attempts.items[i].file.text, everything, stubs);
    }
    // A second handout loses no work that was done in the first, and goes into no other folder.
    expectStatus(
        0,
        "echo work >>handout/lessons/00-first-steps/first_steps.c && build/inarow handout && grep "
        "-q work handout/lessons/00*/*.c");
    ASSERT_HAS(expectStatus(2, "build/inarow handout --out ."), "in use for something else");
}
END_TEST

START_TEST(a_student_finishes_a_handout_with_one_released_answer) {
    expectStatus(0, "build/inarow handout --solutions 11 && rm -r handout/solutions");
    ck_assert(chdir("handout") == 0);
    solveLessons("00-10,12-25,x1-x7");
    ASSERT_HAS(expectStatus(2, "make check LESSON=12"), "uses your lesson 11");
    expectStatus(0, "cp -R lessons before && cmake -E tar xf ../handout-solutions.zip && diff -r "
                    "before lessons && "
                    "find solutions -exec touch -t 200001010000 {} +");
    ASSERT_HAS(expectStatus(0, "make check LESSONS=00-10,12-25,x1-x7"), "Every lesson passes");
    const char *output = expectStatus(0, "make firmware");
    ASSERT_HAS(output, "Yours: 19 of 20 lessons");
    ASSERT_HAS(output, "nano-lcd.hex\n");
    expectStatus(0, "rm -r solutions");
    solveLessons("11");
    ASSERT_HAS(expectStatus(0, "build/inarow check --lessons 11-13"), "Every lesson passes");
    ASSERT_HAS(expectStatus(2, "make test"), "for learning");
}
END_TEST

static const char *runAutograder(const char *preparation) {
    expectStatus(0, "cd autograder && rm -rf results && %s ./run_autograder", preparation);
    return readText("autograder/results/results.json");
}

START_TEST(the_autograder_works_in_a_replica_of_gradescope) {
    expectStatus(0, "build/inarow gradescope --lessons 06-08 && mkdir -p autograder/source "
                    "autograder/submission && "
                    "cd autograder/source && cmake -E tar xf ../../autograder.zip && cp "
                    "run_autograder .. && ./setup.sh");
    expectStatus(0, "cp solutions/06*/*.c autograder/submission && "
                    "echo \"#include "
                    "\\\"$PWD/autograder/source/course/solutions/07-check-game-over/"
                    "check_game_over.c\\\"\" >autograder/submission/check_game_over.c");
    ck_assert(writeText("bin/bwrap", "#!/bin/sh\nexit 1\n"));
    // Only root can fall back on another user, who must be able to get as far as the replica.
    expectStatus(0, "chmod +x bin/bwrap && chmod go+x . \"$SCRATCH\"");
    for (int round = 0; round < (geteuid() == 0 ? 2 : 1); round++) {
        const json_t *results =
            parseJson(runAutograder(round == 0 ? "" : "PATH=\"$PWD/../bin:$PATH\""));
        ck_assert_str_eq(pickJson(results, "score"), "10.0");
        ck_assert_str_eq(pickJson(results, "tests/0/status"), "passed");
        ck_assert_str_eq(pickJson(results, "tests/1/number"), "07");
        ASSERT_HAS(pickJson(results, "tests/1/output"),
                   round == 0 ? "Include it by this bare" : "Permission denied");
        ck_assert_str_eq(pickJson(results, "tests/2/output"), "missing");
    }
    ck_assert_str_eq(pickJson(parseJson(runAutograder("rm submission/*;")), "score"), "0");
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_test(tests, a_handout_gives_nothing_away);
    tcase_add_test(tests, a_student_finishes_a_handout_with_one_released_answer);
    tcase_add_test(tests, the_autograder_works_in_a_replica_of_gradescope);
}
