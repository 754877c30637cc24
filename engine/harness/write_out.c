// Writes a suite's tests as plain calls with their right answers, for an exam, which has no oracle.
// tools/teacher/templates/exam/exam.h has what they are written with.
#include <stdarg.h>
#include <string.h>

#include "inside.h"

enum { MOST_CALLS = 8, MOST_CELLS = 8, TEST_SIZE = 12000 };

typedef struct {
    int callCount;
    bool isUnfit;
    char text[TEST_SIZE];
} WrittenTest;

static WrittenTest *tests;

__attribute__((format(printf, 1, 2))) static void add(const char *form, ...) {
    WrittenTest *test = &tests[shared->started - 1];
    size_t length = strlen(test->text);
    va_list values;
    va_start(values, form);
    test->isUnfit |= (size_t)vsnprintf(test->text + length, TEST_SIZE - length, form, values) >=
                     TEST_SIZE - length;
    va_end(values);
}

static void addArguments(const char *call, const Example *example) {
    const Field *field = &example->field;
    bool hasField = strstr(call, "&field") != NULL;
    bool hasRow = strstr(call, "(row,") != NULL;
    add("        const char *picture =");
    for (int row = hasField ? field->rows - 1 : hasRow - 1; row >= 0; row--) {
        add("\n            \"");
        for (int col = 0; col < field->cols; col++) {
            bool isLast = hasField && isSamePlace(field->last, (Position){row, col});
            add(isLast ? "[%c]" : " %c ", getPictureSymbol(field->cells[row][col]));
        }
        add("\\n\"");
    }
    add(hasField || hasRow ? ";\n" : " \"\";\n");
    if (hasField) {
        add("        Field field = readField(%d, %d, %d, %s, picture);\n", field->rows, field->cols,
            field->needed, field->gravity ? "true" : "false");
    }
    for (int col = 0; col < field->cols && hasRow; col++) {
        add(col == 0 ? "        int row[] = {%d" : ", %d", (int)field->cells[0][col]);
        add("%s", col == field->cols - 1 ? "};\n" : "");
    }
    if (strstr(call, "&position") != NULL) {
        add("        Position position = {%d, %d};\n", example->position.row,
            example->position.col);
    }
    if (strstr(call, "&step") != NULL) {
        add("        Position step = {%d, %d};\n", example->other.row, example->other.col);
    }
}

static void addCall(const char *call, Value right) {
    add(right.kind == IS_NOTHING
            ? "        "
            : (right.kind == IS_POSITION ? "        EXPECT(isAt(" : "        EXPECT("));
    for (; *call != '\0'; call++) {
        add(*call == '{' ? "(Position)%c" : "%c", *call);
    }
    char value[32];
    writeValue(value, sizeof value, right);
    if (right.kind == IS_POSITION) {
        add(", %d, %d));\n", right.position.row, right.position.col);
    } else {
        add(right.kind == IS_NOTHING ? ";\n" : " == %s);\n", value);
    }
}

static void addEffects(const Example *before, const Example *after) {
    static const char *const NAMES[] = {"EMPTY", "PLAYER_1", "PLAYER_2"};
    int count = 0;
    for (int row = 0; row < after->field.rows; row++) {
        for (int col = 0; col < after->field.cols; col++) {
            Cell cell = after->field.cells[row][col];
            if (cell != before->field.cells[row][col] && count++ < MOST_CELLS) {
                add("        EXPECT(field.cells[%d][%d] == %s);\n", row, col, NAMES[cell]);
            }
        }
    }
    if (!isSamePlace(before->field.last, after->field.last)) {
        add("        EXPECT(isAt(field.last, %d, %d));\n", after->field.last.row,
            after->field.last.col);
    }
    if (!isSamePlace(before->position, after->position)) {
        add("        EXPECT(isAt(position, %d, %d));\n", after->position.row, after->position.col);
    }
}

void writeTrial(const Trial *trial) {
    WrittenTest *test = &tests[shared->started - 1];
    test->isUnfit |= ++test->callCount > MOST_CALLS || trial->subject->isAlsoRight != NULL ||
                     trial->subject->prints || trial->right.output[0] != '\0';
    if (!test->isUnfit) {
        static Call call;
        describeTrial(trial, false, &call);
        add("    {\n");
        addArguments(call.text, &trial->example);
        addCall(call.text, trial->right.value);
        addEffects(&trial->example, &trial->right.after);
        add("    }\n");
    }
}

/** Each test's body ends with a form feed. One that cannot be written out has nothing else. */
bool writeOutTests(Report *report) {
    static char all[MAX_TESTS * TEST_SIZE / 4];
    tests = shareMemory(MAX_TESTS * sizeof *tests);
    runTests(NULL, WRITING, report);
    for (int i = 0; i < report->testCount; i++) {
        size_t length = strlen(all);
        snprintf(all + length, sizeof all - length, "%s\f", tests[i].isUnfit ? "" : tests[i].text);
    }
    return handBack(EXAMPLES_FILE, all, strlen(all));
}
