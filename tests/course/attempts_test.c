// The catalogues: each attempt in wrong/ is caught and rightly named, and each in right/ passes.
#include "rig.h"
#include "view.h"

static Attempts attempts;
static const Lesson *lessons[MAX_LESSONS];

static const char *printVerdict(const Progress *progress, const Lesson *lesson) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    printCheck(out, progress, NULL, lesson, SCREEN_LINES - 2);
    fclose(out);
    return text;
}

START_TEST(an_attempt_gets_the_verdict_that_it_should) {
    const Attempt *attempt = &attempts.items[_i];
    const char *path = attempt->file.text;
    const Lesson *lesson = attempt->lesson;
    static Progress progress;
    progress.course = getCourse();
    progress.selection.has[lesson - getCourse()->lessons] = true;
    Verdict *verdict = &progress.verdicts[lesson - getCourse()->lessons];
    judgeFile(getCourse(), lesson, path, &AT_HOME, verdict);
    const char *text = printVerdict(&progress, lesson);
    if (getenv("SHOW") != NULL) {
        printf("=== %s: %s\n%s", path, nameMistake(verdict), text);
        fflush(stdout);
    }
    if (attempt->isRight) {
        ck_assert_msg(verdict->status == LESSON_PASSED, "%s does not pass:\n%s", path, text);
        return;
    }
    const char *wanted = attempt->diagnosis;
    ck_assert_msg(*wanted != '\0', "%s does not start with its diagnosis", path);
    ck_assert_msg(verdict->status == LESSON_FAILED, "%s fails no test:\n%s", path, text);
    ck_assert_msg(strcmp(nameMistake(verdict), wanted) == 0, "%s gets %s, not %s:\n%s", path,
                  nameMistake(verdict), wanted, text);
    ck_assert_msg(countLines(text) <= SCREEN_LINES - 2, "%s overflows the screen:\n%s", path, text);
}
END_TEST

/**
 * Gives the names of a suite's diagnoses, one to a line. Those that go to failTest are in no list,
 * so any text that looks like one counts, if it has been linked into the suite.
 */
static const char *listDiagnoses(const Lesson *lesson) {
    buildSuiteProgram(lesson);
    return expectStatus(
        0,
        "cd \"$SOURCE/tests\" && suite=\"$BUILD/suites/%s\" && "
        "names=$(ASAN_OPTIONS=detect_leaks=0 \"$suite\" --diagnoses) && "
        "{ echo \"$names\"; grep -ohE '\"[a-z]+(-[a-z0-9]+)+\"|failTest[(]\"[a-z]+\"' "
        "lessons/%s/*.c $(grep -l 'failTest(\"' ../engine/patterns/*/*.c) | cut -d'\"' -f2 | "
        "grep -aoFf - \"$suite\"; } | sort -u | sed '/^$/d'",
        lesson->folder, lesson->folder);
}

static bool isReached(const Lesson *lesson, const char *name) {
    for (int i = 0; i < attempts.count; i++) {
        if (attempts.items[i].lesson == lesson && strcmp(attempts.items[i].diagnosis, name) == 0) {
            return true;
        }
    }
    return false;
}

static Path findInWrong(const Lesson *lesson, const char *file) {
    return makePath("%s/wrong/%s", findPart(getCourse(), lesson, TESTS_FOLDER).text, file);
}

START_TEST(every_diagnosis_is_reached_by_an_attempt) {
    const Lesson *lesson = lessons[_i];
    Path file = findInWrong(lesson, "unreachable.txt");
    Path excused = makePath("\n%s", isFile(file.text) ? readText(file.text) : "");
    Path problems = {""};
    for (const char *line = listDiagnoses(lesson); *line != '\0'; line = skipLine(line)) {
        Path name = makePath("%.*s", measureLine(line), line);
        bool isExcused = contains(excused.text, makePath("\n%s\n", name.text).text);
        if (isReached(lesson, name.text) == isExcused) {
            problems = makePath("%s\n  %s %s", problems.text, name.text,
                                isExcused ? "is reached, but is in unreachable.txt"
                                          : "is reached by no attempt");
        }
    }
    ck_assert_msg(problems.text[0] == '\0', "In %s:%s", lesson->folder, problems.text);
}
END_TEST

void addTests(TCase *tests) {
    const char *only = getenv("ONLY") != NULL ? getenv("ONLY") : "";
    int count = 0;
    for (int i = 0; i < getCourse()->count; i++) {
        const Lesson *lesson = &getCourse()->lessons[i];
        if (!startsWith(lesson->folder, only)) {
            continue;
        }
        if (!addAttempts(getCourse(), lesson, false, &attempts) ||
            !addAttempts(getCourse(), lesson, true, &attempts)) {
            closeScratch();
            exit(2);
        }
        // A teacher's lesson with a few whole files need not reach all the diagnoses it borrows.
        if (isFile(findInWrong(lesson, "edits.txt").text)) {
            lessons[count++] = lesson;
        }
    }
    tcase_add_loop_test(tests, an_attempt_gets_the_verdict_that_it_should, 0, attempts.count);
    tcase_add_loop_test(tests, every_diagnosis_is_reached_by_an_attempt, 0, count);
}
