// The program behind `make test LESSON=`. With --attempts it only lists them, for web/tests.
#include <string.h>

#include "review.h"

static Course course;
static Attempts attempts;

/** Only fills the cache, so that the faults can be told in order afterwards. */
static bool judgeAttempt(int index) {
    static Verdict verdict;
    const Attempt *attempt = &attempts.items[index];
    judgeFile(&course, attempt->lesson, attempt->file.text, &AT_HOME, &verdict);
    return true;
}

/** Returns false if something was in the way of running the tests. */
static bool reviewCode(Review *review) {
    const Lesson *lesson = review->lesson;
    if (!isFile(makePath("%s/kit/author.ready", course.build.text).text) ||
        !isFile(findPart(&course, lesson, STUB_FILE).text) || !lesson->hasSolution) {
        return false;
    }
    reviewTexts(review);
    int before = review->faultCount;
    if (!reviewReference(review)) {
        return false;
    }
    // It would only repeat what is wrong with the reference.
    if (review->faultCount == before) {
        reviewSuite(review);
    }
    reviewStub(review);
    attempts.count = 0;
    bool isWhole = reviewCatalogue(review, &attempts);
    runOnAllCores(attempts.count, judgeAttempt, NULL);
    for (int i = 0; i < attempts.count; i++) {
        reviewAttempt(review, &attempts.items[i]);
    }
    if (isWhole) {
        reviewDiagnoses(review, &attempts);
    }
    return true;
}

static bool reviewLesson(const Lesson *lesson) {
    Review review = {&course, lesson, stdout, 0};
    reviewParts(&review);
    Path own = findPart(&course, lesson, STUDENT_FILE);
    demand(&review, isFile(own.text), own.text, "This copy of the stub is missing.");
    bool hasRun = reviewCode(&review);
    if (hasRun && review.faultCount == 0) {
        printf("%s is in order: its texts, stub, reference and %d attempts.\n", lesson->folder,
               attempts.count);
        return true;
    }
    if (review.faultCount > 0) {
        printf("\n%s has %d %s. See docs/adding-a-lesson.md.\n", lesson->folder, review.faultCount,
               review.faultCount == 1 ? "fault" : "faults");
    }
    if (!hasRun) {
        printf("Its tests can be tried only once it is complete and compiles.\n");
    }
    return false;
}

static bool listAttempts(const Lesson *lesson) {
    attempts.count = 0;
    bool isRead = addAttempts(&course, lesson, true, &attempts) &&
                  addAttempts(&course, lesson, false, &attempts);
    for (const Attempt *item = attempts.items; item < attempts.items + attempts.count; item++) {
        printf("%s\t%s\n", item->isRight ? "" : item->diagnosis, item->file.text);
    }
    return isRead;
}

int main(int argc, char **argv) {
    Selection selection;
    bool isListing = argc == 3 && strcmp(argv[2], "--attempts") == 0;
    if (argc != 2 && !isListing) {
        complain("This program is started by make test LESSON=.");
        return 2;
    }
    if (!openCourse(&course, argv[0]) || !selectLessons(&course, argv[1], &selection)) {
        return 2;
    }
    bool isGood = true;
    for (int i = 0; i < course.count; i++) {
        isGood =
            (!selection.has[i] || (isListing ? listAttempts : reviewLesson)(&course.lessons[i])) &&
            isGood;
    }
    return isGood ? 0 : 1;
}
