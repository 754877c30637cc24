// The catalogues: each attempt in wrong/ is caught and rightly named, and each in right/ passes.
#include "rig.h"
#include "view.h"

static Attempts attempts;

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
    judgeFile(getCourse(), lesson, path, HOME_SEED, verdict);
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

void addTests(TCase *tests) {
    const char *only = getenv("ONLY") != NULL ? getenv("ONLY") : "";
    for (int i = 0; i < getCourse()->count; i++) {
        const Lesson *lesson = &getCourse()->lessons[i];
        if (startsWith(lesson->folder, only) &&
            !(addAttempts(getCourse(), lesson, false, &attempts) &&
              addAttempts(getCourse(), lesson, true, &attempts))) {
            closeScratch();
            exit(2);
        }
    }
    tcase_add_loop_test(tests, an_attempt_gets_the_verdict_that_it_should, 0, attempts.count);
}
