// How wrong/edits.txt becomes whole attempts, and what its author is told about a bad one.
#include <unistd.h>

#include "rig.h"

static const struct {
    const char *edits, *code;
} GOOD[] = {
    {"== a: x\n# Why.\n-one\n+1\n", "1\nsame\ntwo\nsame\nthree\n"},
    {"== a: x\n two\n-same\n\n three\n+four", "one\nsame\ntwo\nthree\nfour\n"},
    {"== a: x\n-one\n-...\n-same\n", "two\nsame\nthree\n"},
    {"== b: y\n-one\n\n== a: x\n-two\n", "one\nsame\nsame\nthree\n"},
    {"== b: y\n-one\n\n== a: x from b\n-two\n", "same\nsame\nthree\n"},
    {"== a: x from right/other\n-five\n+5\n", "5\n"},
};

static const struct {
    const char *edits, *complaint;
} BAD[] = {
    {"== a: x\n-one\n\n-on\n", "edits.txt:4: a: this edit fits nowhere"},
    {"== a: x\n-two\n-...\n-one\n", "edits.txt:2: a: this edit fits nowhere"},
    {"== a: x\n-same\n", "edits.txt:2: a: this edit fits in more than one place"},
    {"== a: x\n+new\n", "edits.txt:2: a: this edit fits in more than one place"},
    {"== a: x\none\n", "edits.txt:2: a: a line must start with"},
    {"== a:\n-one\n", "edits.txt:1: a: expected a heading"},
    {"== whole: x\n-one\n", "edits.txt:1: whole: another attempt has this name"},
    {"== a: x from b\n-one\n", "edits.txt:1: a: there is no such code"},
};

/** Lists the wrong attempts of a made-up lesson, which has one whole file besides the edits. */
static bool listWith(const char *edits, Attempts *list) {
    static const Course COURSE = {.root = {"."}, .build = {"build"}};
    static const Lesson LESSON = {.number = "26", .folder = "26-new", .name = "new"};
    Path root = makePath("%s/%ld", getenv("SCRATCH"), (long)getpid());
    ck_assert(makeFolders(root.text) && chdir(root.text) == 0);
    ck_assert(writeText("solutions/26-new/new.c", "one\nsame\ntwo\nsame\nthree\n") &&
              writeText("tests/lessons/26-new/right/other.c", "five\n") &&
              writeText("tests/lessons/26-new/wrong/whole.c", "// Diagnosis: z\n") &&
              writeText("tests/lessons/26-new/wrong/edits.txt", edits) &&
              freopen("complaints", "w", stderr) != NULL);
    bool isFine = addAttempts(&COURSE, &LESSON, false, list);
    fflush(stderr);
    return isFine;
}

START_TEST(an_edit_becomes_a_whole_file) {
    Attempts list = {0};
    ck_assert(listWith(GOOD[_i].edits, &list));
    ck_assert_str_eq(list.items[0].diagnosis, "z");
    ck_assert_str_eq(list.items[list.count - 1].diagnosis, "x");
    ck_assert_str_eq(readText(list.items[list.count - 1].file.text), GOOD[_i].code);
}
END_TEST

START_TEST(a_bad_edit_is_named_with_its_file_and_line) {
    Attempts list = {0};
    ck_assert(!listWith(BAD[_i].edits, &list));
    ASSERT_HAS(readText("complaints"), BAD[_i].complaint);
}
END_TEST

void addTests(TCase *tests) {
    ADD_FOR_EACH(tests, an_edit_becomes_a_whole_file, GOOD);
    ADD_FOR_EACH(tests, a_bad_edit_is_named_with_its_file_and_line, BAD);
}
