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
            complain(
                *choices.text != '\0'
                    ? N_("Lesson %s has no test \"%s\" that an exam can have. These are:%s")
                    : N_("Lesson %s has no test \"%s\" that an exam can have. These are: none%s"),
                lesson->number, name + strspn(name, " "), choices.text);
            return false;
        }
    }
    return true;
}

/** For what goes into the exam, and not onto the screen. */
static const char *translateForExam(const Rubric *rubric, const char *id) {
    return isInEnglish(rubric) ? id : translate(id);
}

static void printExamples(FILE *out, const Rubric *rubric, const Lesson *lesson,
                          const Examples *examples) {
    const Report *report = &examples->report;
    fprintf(
        out,
        "// %s\n#include \"%s.h\"\n\n#include \"exam.h\"\n\n"
        "START_TEST(your_file_has_all_its_functions) {\n",
        // Translators: to the student (du)
        translateForExam(rubric, N_("Examples only. The tests that mark your work try much more.")),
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
            const char *words = translateForExam(rubric, report->tests[i].name);
            if (strcmp(words, report->tests[i].name) != 0) {
                fprintf(out, "\n// %s", words);
            }
            fprintf(out, "\nSTART_TEST(%s) {\n%s}\nEND_TEST\n", name.text, examples->bodies[i]);
            additions = makeText("%s%s", additions.text, addition.text);
            printf("  %s: %s\n", report->tests[i].function, translate(report->tests[i].name));
        }
    }
    fprintf(out,
            "\nvoid addExamples(TCase *tests) {\n    tcase_add_test(tests, "
            "your_file_has_all_its_functions);\n%s}\n",
            additions.text);
    fputs(*additions.text == '\0' ? translate("  no examples; the file is only built\n") : "",
          stdout);
}

static bool writeExamples(const Rubric *rubric, const Lesson *lesson, const char *path) {
    static Examples examples;
    const char *choice = rubric->examples[lesson - rubric->course->lessons];
    if (endsWith(choice, ".c")) {
        Path own = *choice == '/' ? makePath("%s", choice)
                                  : makePath("%s/%s", rubric->folder.text, choice);
        printf(translate("  the examples in %s\n"), own.text);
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
        printExamples(out, rubric, lesson, &examples);
        isWritten = fclose(out) == 0;
    }
    free(text);
    return isWritten;
}

static bool writeTask(const Rubric *rubric, const Lesson *lesson, const char *folder) {
    const Course *course = rubric->course;
    printf("%s\n", translate(lesson->title));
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
                 "%s says how.",
                 lesson->number, words != NULL ? words : "", lesson->number,
                 nameText("docs/handouts.md").text);
    }
    free(words);
    removeTree(scratch.text);
    return hasPassed;
}

static bool translateFile(const Rubric *rubric, const char *folder, const char *name) {
    Path path = makePath("%s/%s", folder, name);
    char *text = readTextFile(path.text);
    char *words = text != NULL ? translateDocument(rubric->course->root.text, name, text) : NULL;
    bool isWritten = text == NULL || writeText(path.text, words);
    free(words);
    free(text);
    return isWritten;
}

/** A header's strings are no phrases, and this one has to be valid C as it stands. */
static bool translateExpectation(const char *folder) {
    // Translators: in an exam, a colon and C code follow. Use neither % nor straight quotes.
    const char *id = N_("This should be true");
    Path path = makePath("%s/include/exam.h", folder);
    char *text = readTextFile(path.text);
    const char *start = text != NULL ? strstr(text, id) : NULL;
    bool isWritten =
        start != NULL && writeText(path.text, makeText("%.*s%s%s", (int)(start - text), text,
                                                       translate(id), start + strlen(id))
                                                  .text);
    free(text);
    return isWritten;
}

/** An exam has no tool, and so needs no catalogue, which would give the diagnoses away. */
static bool translateExam(const Rubric *rubric, const char *folder) {
    const Course *course = rubric->course;
    bool isWritten = translateCopy(course->root.text, folder) && translateExpectation(folder) &&
                     translateFile(rubric, folder, "include/exam.h") &&
                     translateFile(rubric, folder, "examples/run/main.c");
    for (int i = 0; i < course->count && isWritten; i++) {
        isWritten =
            translateFile(rubric, folder, makePath("include/%s.h", course->lessons[i].name).text);
    }
    return isWritten;
}

bool writeExam(const Rubric *rubric, const char *zip) {
    const Course *course = rubric->course;
    Path folder = makePath("%s/exam/exam", course->build.text);
    Selection tasks;
    removeTree(folder.text);
    bool isDone = selectCounted(rubric, NULL, &tasks) &&
                  copyTree(makePath("%s/tools/teacher/templates/exam", course->root.text).text,
                           folder.text, "");
    pauseTranslations(isInEnglish(rubric));
    isDone = isDone && translateFile(rubric, folder.text, "GNUmakefile");
    pauseTranslations(false);
    for (int i = 0; i < course->count && isDone; i++) {
        const Lesson *lesson = &course->lessons[i];
        if (tasks.has[i] && lesson->kind != FUNCTIONS) {
            complain("An exam takes only lessons that ask for functions, which %s does not.",
                     translate(lesson->title));
            return false;
        }
        isDone = !tasks.has[i] ||
                 (writeTask(rubric, lesson, folder.text) && tryTask(course, lesson, folder.text));
    }
    isDone = isDone && (isInEnglish(rubric) || translateExam(rubric, folder.text)) &&
             packZip(findParent(folder.text).text, zip);
    if (isDone) {
        printf(translate("The exam is in %s. It has no hints, solutions or other tests.\n"), zip);
    }
    return isDone;
}
