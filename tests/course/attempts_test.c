// The catalogues: each attempt in wrong/ is caught and rightly named, and each in right/ passes.
#include "rig.h"

static Attempts attempts;
static const Lesson *lessons[MAX_LESSONS];

START_TEST(an_attempt_gets_the_verdict_that_it_should) {
    const Attempt *attempt = &attempts.items[_i];
    Review review = {getCourse(), attempt->lesson, stdout, 0};
    reviewAttempt(&review, attempt);
    ck_assert_msg(review.faultCount == 0, "%s", attempt->file.text);
}
END_TEST

START_TEST(there_are_enough_attempts_and_they_reach_every_diagnosis) {
    Review review = {getCourse(), lessons[_i], stdout, 0};
    Attempts own = {0};
    reviewCatalogue(&review, &own);
    reviewDiagnoses(&review, &own);
    ck_assert_msg(review.faultCount == 0, "%s", lessons[_i]->folder);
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
        lessons[count++] = lesson;
    }
    tcase_add_loop_test(tests, an_attempt_gets_the_verdict_that_it_should, 0, attempts.count);
    tcase_add_loop_test(tests, there_are_enough_attempts_and_they_reach_every_diagnosis, 0, count);
}
