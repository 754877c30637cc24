#include "timing.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "config.h"
#include "workshop.h"

double readWallClock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double timeCommand(const char *const *arguments, int wanted) {
    Command command = {.output = "output", .hasLargeFiles = true};
    addArguments(&command, arguments);
    double start = readWallClock();
    if (runCommand(&command) != wanted && wanted != ANY_STATUS) {
        complain("%s did not end as it should:\n%s", arguments[0], readFile("output", NULL));
        exit(2);
    }
    return readWallClock() - start;
}

static const char BARE_TEST[] = "#include <check.h>\n"
                                "START_TEST(one) { ck_assert_int_eq(1 + 1, 2); } END_TEST\n"
                                "int main(void) {\n"
                                "    Suite *suite = suite_create(\"bare\");\n"
                                "    TCase *tests = tcase_create(\"bare\");\n"
                                "    tcase_add_test(tests, one);\n"
                                "    suite_add_tcase(suite, tests);\n"
                                "    SRunner *runner = srunner_create(suite);\n"
                                "    srunner_run_all(runner, CK_SILENT);\n"
                                "    return srunner_ntests_failed(runner);\n"
                                "}\n";

double timeBareRun(void) {
    writeText("bare.c", BARE_TEST);
    return timeCommand((const char *[]){COMPILER,
                                        LESSON_FLAGS SANITIZER_FLAGS CHECK_COMPILE_FLAGS "-g", "-c",
                                        "bare.c", NULL},
                       0) +
           timeCommand((const char *[]){COMPILER, LINKER_FLAGS SANITIZER_FLAGS "bare.o", "-o",
                                        "bare", CHECK_LINK_FLAGS NULL},
                       0) +
           timeCommand((const char *[]){"./bare", NULL}, 0);
}

double timeByHand(const Lesson *lesson, const char *file) {
    int status = 0;
    if (!isFile("references.a")) {
        runShell(&status, AR " rcs references.a build/kit/reference/*.o");
    }
    Path suite = findSuite(getCourse(), lesson, &AT_HOME);
    return timeCommand((const char *[]){COMPILER,
                                        LESSON_FLAGS SANITIZER_FLAGS "-Ibuild/kit/include", "-g",
                                        "-c", file, "-o", "bare.o", NULL},
                       0) +
           timeCommand((const char *[]){COMPILER, LINKER_FLAGS SANITIZER_FLAGS suite.text, "bare.o",
                                        "references.a", "-o", "bare", CHECK_LINK_FLAGS NULL},
                       0) +
           timeCommand((const char *[]){"./bare", NULL}, ANY_STATUS);
}

void saveAfresh(const char *file, const char *path) {
    static int saves;
    static char text[32768];
    char *code = readFile(file, NULL);
    SET_TEXT(text, "%s// %d\n", code != NULL ? code : "", saves++);
    writeText(path, text);
    free(code);
}

bool isEndless(const Course *course, const Lesson *lesson, const char *file) {
    static Verdict verdict;
    judgeFile(course, lesson, file, &AT_HOME, &verdict);
    bool isStopped = false;
    for (int i = 0; i < verdict.report.testCount; i++) {
        Ending ending = verdict.report.tests[i].ending;
        isStopped |= ending == TIMED_OUT || ending == FLOODED;
    }
    return isStopped;
}

Attempt writeLoop(const Lesson *lesson, const char *name, const char *body) {
    Attempt attempt = {.lesson = lesson,
                       .file = makePath("loop-%s-%zu.c", lesson->name, strlen(body))};
    SET_TEXT(attempt.name, "%s", name);
    Text code = makeText("#include <stdio.h>\n#include \"%s.h\"\n", lesson->name);
    for (int i = 0; i < lesson->contract.count; i++) {
        code = makeText("%s%s {\n    for (;;) { %s }\n}\n", code.text,
                        lesson->contract.functions[i].prototype, body);
    }
    writeText(attempt.file.text, code.text);
    return attempt;
}
