// The advice names the same cause whichever compiler has spoken. COMPILERS= lists others to try.
#include "rig.h"
#include "view.h"

enum { LESSON_NUMBER, BEFORE, AFTER, KIND, WORDS_WANTED, PART_COUNT };

static void splitRow(const char *line, Text *parts) {
    for (int i = 0; i < PART_COUNT; i++) {
        const char *end = i + 1 < PART_COUNT ? strstr(line, " :: ") : line + measureLine(line);
        ck_assert_ptr_nonnull(end);
        parts[i] = makeText("%.*s", (int)(end - line), line);
        for (char *next = parts[i].text; (next = strstr(next, "\\n")) != NULL;) {
            *next = '\n';
            memmove(next + 1, next + 2, strlen(next + 1));
        }
        line = end + strlen(" :: ");
    }
}

/** Gives what a student would read first, and reviews the verdict in the other languages. */
static Remark compileWith(const char *compiler, Review *review) {
    static Verdict verdict;
    const Lesson *lesson = review->lesson;
    const char *source = readText(namePart(lesson, STUDENT_FILE).text);
    int status = 0;
    const char *log = runShell(
        &status,
        makeText("cd lessons/%s && LC_ALL=C %s -std=c11 -Wall -Wextra -Wshadow -Werror=return-type "
                 "-Werror=implicit-function-declaration -Werror=int-conversion "
                 "-Werror=incompatible-pointer-types "
                 "-fdiagnostics-parseable-fixits -I\"$BUILD/kit/include\" -include %s.h -S -o "
                 "/dev/null %s.c",
                 lesson->folder, compiler, lesson->name, lesson->name)
            .text);
    verdict = (Verdict){.status = LESSON_NOT_BUILT};
    explainCompilation(getCourse(), lesson, source, log, status == 0, &verdict);
    bool isBuilt = status == 0 && !findRefusal(source, &verdict.problem);
    verdict.status = isBuilt ? LESSON_PASSED : LESSON_NOT_BUILT;
    reviewLanguages(review, namePart(lesson, STUDENT_FILE).text, &verdict);
    return isBuilt ? verdict.warnings[0] : verdict.problem;
}

START_TEST(each_compiler_leads_to_the_cause) {
    Text compilers =
        makeText("%s", getenv("COMPILERS") != NULL ? getenv("COMPILERS") : "gcc clang");
    int count = 0;
    int faultCount = 0;
    for (char *rest = compilers.text, *compiler = NULL; (compiler = strsep(&rest, " ")) != NULL;) {
        for (const char *line = readText("tests/judge/mistakes.txt"); *line != '\0';
             line = skipLine(line)) {
            Text parts[PART_COUNT];
            if (*line == '#') {
                continue;
            }
            splitRow(line, parts);
            writeVariant(parts[LESSON_NUMBER].text, parts[BEFORE].text, parts[AFTER].text);
            Review review = {getCourse(), getLesson(parts[LESSON_NUMBER].text), stdout, 0};
            Remark remark = compileWith(compiler, &review);
            faultCount += review.faultCount;
            if (strcmp(remark.kind, parts[KIND].text) != 0 ||
                !contains(WORDS(remark.advice), parts[WORDS_WANTED].text)) {
                printf("%s, %s\n  %s: %s. %s\n", compiler, parts[AFTER].text, remark.kind,
                       WORDS(remark.message), WORDS(remark.advice));
                faultCount++;
            }
            count++;
        }
    }
    fflush(stdout);
    ck_assert_int_gt(count, 70);
    ck_assert_int_eq(faultCount, 0);
}
END_TEST

START_TEST(right_code_is_not_suspected) {
    for (int i = 0; i < getCourse()->count; i++) {
        const Lesson *lesson = &getCourse()->lessons[i];
        Attempts attempts = getAttempts(lesson, true);
        for (int next = 0; next <= attempts.count; next++) {
            static Verdict verdict;
            verdict = (Verdict){0};
            Path file = next < attempts.count ? attempts.items[next].file
                                              : findPart(getCourse(), lesson, SOLUTION_FILE);
            const char *source = readText(file.text);
            explainCompilation(getCourse(), lesson, source, "", true, &verdict);
            ck_assert_msg(verdict.warningCount == 0 && !findRefusal(source, &verdict.problem),
                          "%s: %s", file.text, verdict.warnings[0].code);
        }
    }
}
END_TEST

START_TEST(the_cause_comes_first_and_no_diagnosis_follows) {
    writeVariant("08", "!= EMPTY) {\n        landing", "!= EMPTY); {\n        landing");
    const char *verdict = checkLesson("08", 1);
    ck_assert(strstr(verdict, "It ends the while there") != NULL &&
              strstr(verdict, "It ends the while there") < strstr(verdict, "col  "));
    json_t *json = parseJson(expectStatus(1, "build/inarow check --lesson 08 --json"));
    ck_assert_str_eq(pickJson(json, "lessons/0/cause/kind"), "empty-body");
    ck_assert_str_eq(pickJson(json, "lessons/0/failure/diagnosis_text"), "null");
    // One in a function that passes says nothing of another's failure.
    writeVariant("08", "field->last = position;", "field->last = position; position.row + 1;");
    expectStatus(0, "sed -i 's/placeStone(field, landing, player)/false/' lessons/08*/*.c");
    ck_assert_str_eq(pickJson(parseJson(expectStatus(1, "build/inarow check --lesson 08 --json")),
                              "lessons/0/cause"),
                     "null");
}
END_TEST

START_TEST(what_no_test_saw_does_not_pass) {
    writeLesson(
        "07",
        "bool checkGameOver(const Field *field) {\n    bool other = true, hasRoom;\n"
        "    for (int i = 0; i < field->rows * field->cols; i++)\n"
        "        if (field->cells[i / field->cols][i % field->cols] == EMPTY) hasRoom = other;\n"
        "    return !hasRoom;\n}");
    ASSERT_HAS(checkLesson("07", 1), "value");
    ASSERT_HAS(expectStatus(1, "build/inarow check --lesson 07 --json"), "no-start-value");
    writeVariant("16", "printf(\"1 2 3 4 5 6 7   Your move, \");",
                 "printf(\"Your move, \" + game.turn);");
    ASSERT_HAS(checkLesson("16", 1), "+ does not join");
}
END_TEST

static const char *const CLAIMS[][4] = {
    {"08", "[position.col] = player", "[position.col] = 0", "single"},
    {"20", "twos >= 2", "twos == 2", "window"},
    // These go wrong only without gravity, which the usual field has.
    {"10", "count = 0;\n        }",
     "count = 0; if (row > 4 && !field->cells[row][col]) break;\n        }", "usual field"},
    {"09", "int count = 0;",
     "int count = 0; if (row > 0 && !field->cells[row - 1][field->last.col]) return false;",
     "usual field"},
};

START_TEST(a_diagnosis_claims_no_cause_that_the_results_do_not_show) {
    writeVariant(CLAIMS[_i][0], CLAIMS[_i][1], CLAIMS[_i][2]);
    json_t *json =
        parseJson(expectStatus(1, "build/inarow check --lesson %s --json", CLAIMS[_i][0]));
    ASSERT_LACKS(pickJson(json, "lessons/0/failure/diagnosis_text"), CLAIMS[_i][3]);
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_test(tests, each_compiler_leads_to_the_cause);
    tcase_add_test(tests, right_code_is_not_suspected);
    tcase_add_test(tests, the_cause_comes_first_and_no_diagnosis_follows);
    tcase_add_test(tests, what_no_test_saw_does_not_pass);
    ADD_FOR_EACH(tests, a_diagnosis_claims_no_cause_that_the_results_do_not_show, CLAIMS);
}
