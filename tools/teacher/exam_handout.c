#include "exam_handout.h"

#include <stdlib.h>
#include <string.h>

#include "copies.h"
#include "judge.h"
#include "view.h"

/** One task's tests, and which of them the teacher wants. */
typedef struct {
    Report report;
    const char *bodies[MAX_TESTS]; /**< empty for one that cannot be written out */
    bool isChosen[MAX_TESTS];
} Examples;

static Text replaceCharacter(const char *text, char from, char to) {
    Text copy = makeText("%s", text);
    for (char *next = copy.text; (next = strchr(next, from)) != NULL;) {
        *next = to;
    }
    return copy;
}

static void chooseFirst(Examples *examples, long count) {
    const TestReport *tests = examples->report.tests;
    long taken = 0;
    for (int i = 0; i < examples->report.testCount; i++) {
        taken = i > 0 && strcmp(tests[i].function, tests[i - 1].function) == 0 ? taken : 0;
        examples->isChosen[i] = *examples->bodies[i] != '\0' && taken++ < count;
    }
}

static bool chooseByName(Examples *examples, const Lesson *lesson, const char *list) {
    const Report *report = &examples->report;
    Text names = replaceCharacter(list, '_', ' ');
    for (char *name = strtok(names.text, ","); name != NULL; name = strtok(NULL, ",")) {
        Text choices = {""};
        bool isFound = false;
        for (int i = 0; i < report->testCount; i++) {
            if (*examples->bodies[i] != '\0') {
                examples->isChosen[i] |= isSameButForSpacing(name, report->tests[i].name);
                isFound |= isSameButForSpacing(name, report->tests[i].name);
                choices = makeText("%s\n  %s", choices.text, report->tests[i].name);
            }
        }
        if (!isFound) {
            complain("Lesson %s has no test \"%s\" that an exam can have. These are:%s",
                     lesson->number, name + strspn(name, " "),
                     *choices.text != '\0' ? choices.text : " none");
            return false;
        }
    }
    return true;
}

static void printExamples(FILE *out, const Lesson *lesson, const Examples *examples) {
    const Report *report = &examples->report;
    fprintf(out,
            "// Examples only. The tests that mark your work try much more.\n"
            "#include \"%s.h\"\n\n#include \"exam.h\"\n\n"
            "START_TEST(your_file_has_all_its_functions) {\n",
            lesson->name);
    for (int i = 0; i < lesson->contract.count; i++) {
        fprintf(out, "    EXPECT_FUNCTION(%s);\n", lesson->contract.functions[i].name);
    }
    fputs("}\nEND_TEST\n", out);
    Text additions = {""};
    for (int i = 0; i < report->testCount; i++) {
        Text name = replaceCharacter(report->tests[i].name, ' ', '_');
        Text addition = makeText("    tcase_add_test(tests, %s);\n", name.text);
        // A test that runs in a loop has one name for all its rounds.
        if (examples->isChosen[i] && !contains(additions.text, addition.text)) {
            fprintf(out, "\nSTART_TEST(%s) {\n%s}\nEND_TEST\n", name.text, examples->bodies[i]);
            additions = makeText("%s%s", additions.text, addition.text);
            printf("  %s: %s\n", report->tests[i].function, report->tests[i].name);
        }
    }
    fprintf(out,
            "\nvoid addExamples(TCase *tests) {\n    tcase_add_test(tests, "
            "your_file_has_all_its_functions);\n%s}\n",
            additions.text);
    fputs(*additions.text == '\0' ? "  no examples; the file is only built\n" : "", stdout);
}

static bool writeExamples(const Rubric *rubric, const Lesson *lesson, const char *path) {
    static Examples examples;
    const char *choice = rubric->examples[lesson - rubric->course->lessons];
    if (endsWith(choice, ".c")) {
        Path own = *choice == '/' ? makePath("%s", choice)
                                  : makePath("%s/%s", rubric->folder.text, choice);
        printf("  the examples in %s\n", own.text);
        if (!isFile(own.text)) {
            complain("There is no file %s.", own.text);
        }
        return copyFile(own.text, path);
    }
    examples = (Examples){0};
    char *text = writeOutSuite(rubric->course, lesson, &examples.report);
    char *rest = text;
    for (int i = 0; i < examples.report.testCount; i++) {
        examples.bodies[i] = rest != NULL ? strsep(&rest, "\f") : "";
    }
    long count = 0;
    bool isCount = readWholeNumber(choice, 0, MAX_TESTS, &count);
    chooseFirst(&examples, count);
    FILE *out = NULL;
    bool isWritten = text != NULL && (isCount || chooseByName(&examples, lesson, choice)) &&
                     writeText(path, "") && (out = fopen(path, "w")) != NULL;
    if (isWritten) {
        printExamples(out, lesson, &examples);
        isWritten = fclose(out) == 0;
    }
    free(text);
    return isWritten;
}

static bool writeTask(const Rubric *rubric, const Lesson *lesson, const char *folder) {
    const Course *course = rubric->course;
    printf("%s\n", lesson->title);
    Selection given = {0};
    given.has[lesson - course->lessons] = true;
    addIncluded(course, &given);
    bool isWritten = true;
    for (int i = 0; i < course->count; i++) {
        const Lesson *other = &course->lessons[i];
        isWritten &=
            !given.has[i] || copyTree(findPart(course, other, HEADER_FILE).text,
                                      makePath("%s/include/%s.h", folder, other->name).text, "");
    }
    given.has[lesson - course->lessons] = false;
    char *task = readTextFile(findPart(course, lesson, LESSON_TEXT).text);
    if (task != NULL) {
        keepSections(task, TASK_HEADING);
    }
    isWritten =
        isWritten && task != NULL &&
        writeText(makePath("%s/%s", folder, namePart(lesson, LESSON_TEXT).text).text, task) &&
        copyTree(findPart(course, lesson, STUB_FILE).text,
                 makePath("%s/%s", folder, namePart(lesson, STUDENT_FILE).text).text, "") &&
        packReferences(course, &given, makePath("%s/given/%s.a", folder, lesson->folder).text) &&
        writeExamples(rubric, lesson, makePath("%s/examples/%s.c", folder, lesson->folder).text);
    free(task);
    return isWritten;
}

/** Lets the reference sit the task, in a copy of the exam. */
static bool tryTask(const Course *course, const Lesson *lesson, const char *folder) {
    Path scratch = makeScratchFolder(course);
    Path log = makePath("%s/log", scratch.text);
    static const char *const ENVIRONMENT[] = {"MAKEFLAGS", NULL, NULL};
    static Command check;
    check = (Command){.folder = scratch.text,
                      .output = log.text,
                      .environment = ENVIRONMENT,
                      .hasLargeFiles = true};
    addArguments(&check, (const char *[]){"make", "check", NULL});
    addArgument(&check, "LESSON=%s", lesson->number);
    bool hasPassed =
        scratch.text[0] != '\0' && copyTree(folder, scratch.text, "") &&
        copyFile(findPart(course, lesson, SOLUTION_FILE).text,
                 makePath("%s/%s", scratch.text, namePart(lesson, STUDENT_FILE).text).text) &&
        runCommand(&check) == 0;
    char *words = readFile(log.text, NULL);
    if (!hasPassed) {
        complain("Even the reference of lesson %s fails in the exam:\n%.800s\nIts calls may need "
                 "more than an "
                 "exam has. Try it with no examples, as in %s = 0, or write\nyour own; "
                 "docs/handouts.md says how.",
                 lesson->number, words != NULL ? words : "", lesson->number);
    }
    free(words);
    removeTree(scratch.text);
    return hasPassed;
}

bool writeExam(const Rubric *rubric, const char *zip) {
    const Course *course = rubric->course;
    Path folder = makePath("%s/exam/exam", course->build.text);
    Selection tasks;
    removeTree(folder.text);
    bool isDone = selectCounted(rubric, NULL, &tasks) &&
                  copyTree(makePath("%s/tools/teacher/templates/exam", course->root.text).text,
                           folder.text, "");
    for (int i = 0; i < course->count && isDone; i++) {
        const Lesson *lesson = &course->lessons[i];
        if (tasks.has[i] && lesson->kind != FUNCTIONS) {
            complain("An exam takes only lessons that ask for functions, which %s does not.",
                     lesson->title);
            return false;
        }
        isDone = !tasks.has[i] ||
                 (writeTask(rubric, lesson, folder.text) && tryTask(course, lesson, folder.text));
    }
    isDone = isDone && packZip(findParent(folder.text).text, zip);
    if (isDone) {
        printf("The exam is in %s. It has no hints, solutions or other tests.\n", zip);
    }
    return isDone;
}
