// The functions under test, in the suite's order.
#include <stdlib.h>
#include <string.h>

#include "inside.h"

static const Subject *subjects[MAX_SUBJECTS];
static char names[MAX_SUBJECTS][48];
static TCase *cases[MAX_SUBJECTS];
static int subjectCount;
static const Subject *current;

void chooseSubject(const Subject *subject) {
    current = subject;
}

const Subject *getSubject(void) {
    return current;
}

const Subject *findSubject(int index) {
    return index >= 0 && index < subjectCount ? subjects[index] : NULL;
}

int getSubjectIndex(const Subject *subject) {
    int index = 0;
    while (index < subjectCount - 1 && subjects[index] != subject) {
        index++;
    }
    return index;
}

const char *getSubjectName(const Subject *subject) {
    return names[getSubjectIndex(subject)];
}

// A Check fixture takes no argument, so each place in the suite has one of its own.
#define DEFINE_CHOOSER(index)                                                                      \
    static void chooseSubject##index(void) {                                                       \
        current = subjects[index];                                                                 \
    }
DEFINE_CHOOSER(0)
DEFINE_CHOOSER(1)
DEFINE_CHOOSER(2)
DEFINE_CHOOSER(3)
DEFINE_CHOOSER(4)
DEFINE_CHOOSER(5)

int countDiagnoses(const Subject *subject) {
    int count = 0;
    while (subject->diagnoses != NULL && subject->diagnoses[count].name != NULL) {
        count++;
    }
    return count;
}

TCase *addSubject(Suite *suite, const Subject *subject) {
    static const SFun CHOOSERS[MAX_SUBJECTS] = {chooseSubject0, chooseSubject1, chooseSubject2,
                                                chooseSubject3, chooseSubject4, chooseSubject5};
    if (subjectCount == MAX_SUBJECTS || countDiagnoses(subject) > MAX_DIAGNOSES) {
        fprintf(stderr, "A suite tests at most %d functions, with %d diagnoses each.\n",
                MAX_SUBJECTS, MAX_DIAGNOSES);
        exit(2);
    }
    char *name = names[subjectCount];
    snprintf(name, sizeof names[0], "%.*s", (int)strcspn(subject->call, "("), subject->call);
    TCase *tests = createGuardedCase(name);
    tcase_add_unchecked_fixture(tests, CHOOSERS[subjectCount], NULL);
    suite_add_tcase(suite, tests);
    cases[subjectCount] = tests;
    subjects[subjectCount++] = subject;
    return tests;
}

TCase *findTests(const char *function) {
    for (int i = 0; i < subjectCount; i++) {
        if (strcmp(names[i], function) == 0) {
            return cases[i];
        }
    }
    fprintf(stderr, "This lesson has no function %s.\n", function);
    exit(2);
}

/** A teacher's file takes the place of this. */
__attribute__((weak)) void addPrivateTests(void) {
}

Suite *buildSuite(void) {
    subjectCount = 0;
    Suite *suite = createSuite();
    addPrivateTests();
    return suite;
}
