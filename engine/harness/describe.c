// Makes a trial into a Call for the report: the call, and the first thing that it got wrong.
#include <ctype.h>
#include <string.h>

#include "inside.h"

static void writeCell(char *text, size_t size, Cell cell) {
    static const char *const NAMES[] = {"EMPTY", "PLAYER_1", "PLAYER_2"};
    if (cell <= PLAYER_2) {
        snprintf(text, size, "%s", NAMES[cell]);
    } else {
        snprintf(text, size, "%d", (int)cell);
    }
}

void writeValue(char *text, size_t size, Value value) {
    if (value.kind == IS_POSITION) {
        snprintf(text, size, "{%d, %d}", value.position.row, value.position.col);
    } else if (value.kind == IS_BOOL) {
        snprintf(text, size, "%s", value.number ? "true" : "false");
    } else if (value.kind == IS_CHAR && isprint(value.number)) {
        snprintf(text, size, "'%c'", value.number);
    } else if (value.kind == IS_NOTHING) {
        // Translators: What a void function has returned.
        snprintf(text, size, "%s", makePlainMessage("nothing").packed);
    } else {
        snprintf(text, size, "%d", value.number);
    }
}

static void writeRow(char *text, size_t size, const Field *field) {
    size_t length = 0;
    for (int col = 0; col < field->cols; col++) {
        length += (size_t)snprintf(text + length, size - length, "%s%d", col == 0 ? "{" : ", ",
                                   (int)field->cells[0][col]);
    }
    snprintf(text + length, size - length, "}");
}

#define NAME_OF(member)                                                                            \
    { #member, offsetof(Example, member) / sizeof(int) }

/** Gives the place in `Example.numbers` that a placeholder such as `$depth` or `$0` stands for. */
static size_t findNumber(const char *name) {
    static const struct {
        const char *name;
        size_t index;
    } NAMES[] = {
        NAME_OF(rowCount),    NAME_OF(colCount),  NAME_OF(depth),      NAME_OF(alpha),
        NAME_OF(beta),        NAME_OF(red),       NAME_OF(green),      NAME_OF(blue),
        NAME_OF(brightness),  NAME_OF(firstLit),  NAME_OF(lastLit),    NAME_OF(otherBytes),
        NAME_OF(milliamps),   NAME_OF(computer),  NAME_OF(clock),      NAME_OF(left),
        NAME_OF(top),         NAME_OF(cellWidth), NAME_OF(cellHeight), NAME_OF(clickX),
        NAME_OF(clickY),      NAME_OF(right),     NAME_OF(bottom),     NAME_OF(diameter),
        NAME_OF(stickX),      NAME_OF(stickY),    NAME_OF(x),          NAME_OF(y),
        NAME_OF(oldByte),     NAME_OF(fill),      {"ties", EMPTY},     {"winsOfX", PLAYER_1},
        {"winsOfO", PLAYER_2}};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (strcmp(name, NAMES[i].name) == 0) {
            return NAMES[i].index;
        }
    }
    return (unsigned)(name[0] - '0') % MAX_NUMBERS;
}

static void writePlaceholder(char *text, size_t size, const char *name, const void *source) {
    const Example *example = source;
    if (strcmp(name, "player") == 0) {
        writeCell(text, size, example->player);
    } else if (strcmp(name, "number") == 0) {
        writeValue(text, size, asInt((int)example->player));
    } else if (strcmp(name, "steps") == 0) {
        snprintf(text, size, "%d, %d", example->other.row, example->other.col);
    } else if (strcmp(name, "position") == 0) {
        writeValue(text, size, asPosition(example->position));
    } else if (strcmp(name, "other") == 0) {
        writeValue(text, size, asPosition(example->other));
    } else if (strcmp(name, "col") == 0) {
        writeValue(text, size, asInt(example->position.col));
    } else if (strcmp(name, "rows") == 0) {
        writeValue(text, size, asInt(example->field.rows));
    } else if (strcmp(name, "cols") == 0) {
        writeValue(text, size, asInt(example->field.cols));
    } else if (strcmp(name, "text") == 0) {
        snprintf(text, size, "%s", example->text);
    } else if (strcmp(name, "row") == 0) {
        writeRow(text, size, &example->field);
    } else {
        writeValue(text, size, asInt(example->numbers[findNumber(name)]));
    }
}

/** Writes what the `$name` at `form` stands for, and gives the rest of the form. */
static const char *takePlaceholder(char *text, size_t size, const char *form,
                                   const Example *example) {
    char name[16] = "";
    sscanf(form + 1, "%15[a-zA-Z0-9]", name);
    writePlaceholder(text, size, name, example);
    return form + 1 + strlen(name);
}

/** A call is code, which is the same in every language. */
static void writeCall(char *text, size_t size, const char *form, const Example *example) {
    char packed[MESSAGE_SIZE] = "";
    for (size_t length = 0; *form != '\0' && length + 1 < sizeof packed; length = strlen(packed)) {
        if (*form == '$') {
            form = takePlaceholder(packed + length, sizeof packed - length, form, example);
        } else {
            packed[length] = *form++;
        }
    }
    unpackMessage(text, size, packed, NULL);
}

static Message makeGivenMessage(const char *form, const Example *example) {
    bool hasNoWords = form != NULL && strcmp(form, "$text") == 0;
    return hasNoWords ? makeMessage("%s", example->text)
                      : fillGaps(form, writePlaceholder, example);
}

/** Notes two values in `call` if they differ. */
static bool differ(Call *call, const char *aspect, Value got, Value right) {
    if (isSameValue(got, right)) {
        return false;
    }
    packVerbatim(call->aspect.packed, sizeof call->aspect, aspect);
    writeValue(call->got.packed, sizeof call->got, got);
    writeValue(call->right.packed, sizeof call->right, right);
    return true;
}

static bool differInCells(Call *call, const Field *got, const Field *right) {
    for (int row = 0; row < MAX_ROWS; row++) {
        for (int col = 0; col < MAX_COLS; col++) {
            if (got->cells[row][col] != right->cells[row][col]) {
                snprintf(call->aspect.packed, sizeof call->aspect, "field.cells[%d][%d]", row, col);
                writeCell(call->got.packed, sizeof call->got, got->cells[row][col]);
                writeCell(call->right.packed, sizeof call->right, right->cells[row][col]);
                return true;
            }
        }
    }
    return false;
}

static bool differInArguments(Call *call, const Example *gotAll, const Example *rightAll) {
    const Field *got = &gotAll->field;
    const Field *right = &rightAll->field;
    return differ(call, "position", asPosition(gotAll->position), asPosition(rightAll->position)) ||
           differ(call, "step", asPosition(gotAll->other), asPosition(rightAll->other)) ||
           differ(call, "field.rows", asInt(got->rows), asInt(right->rows)) ||
           differ(call, "field.cols", asInt(got->cols), asInt(right->cols)) ||
           differ(call, "field.needed", asInt(got->needed), asInt(right->needed)) ||
           differ(call, "field.gravity", asBool(got->gravity), asBool(right->gravity)) ||
           differInCells(call, got, right) ||
           differ(call, "field.last", asPosition(got->last), asPosition(right->last));
}

static void copyWords(LongMessage *words, const Outcome *outcome, bool isPrinted) {
    if (isPrinted || outcome->packed[0] == '\0') {
        packVerbatim(words->packed, sizeof words->packed, outcome->output);
    } else {
        memcpy(words->packed, outcome->packed, sizeof words->packed);
    }
}

void describeTrial(const Trial *trial, bool hasReturned, Call *call) {
    const Subject *subject = trial->subject;
    *call = (Call){.subject = getSubjectIndex(subject),
                   .example = trial->example,
                   .scene = subject->scene,
                   .hasChoices = subject->isAlsoRight != NULL,
                   .comparesResult = true,
                   .given = makeGivenMessage(subject->given, &trial->example),
                   .aspect = makeMessage("result")};
    writeCall(call->text, sizeof call->text, subject->call, &trial->example);
    writeValue(call->right.packed, sizeof call->right, trial->right.value);
    if (!hasReturned) {
        return;
    }
    writeValue(call->got.packed, sizeof call->got, trial->got.value);
    if (!isSameValue(trial->got.value, trial->right.value)) {
        return;
    }
    bool hasText = trial->got.output[0] != '\0' || trial->right.output[0] != '\0';
    if (differInArguments(call, &trial->got.after, &trial->right.after)) {
        call->comparesResult = false;
    } else if (subject->prints || (subject->answerName != NULL && hasText)) {
        call->comparesResult = false;
        // Translators: What a call printed, in "%s gave the wrong %s".
        call->aspect = makePlainMessage(subject->prints ? N_("output") : subject->answerName);
        copyWords(&call->got, &trial->got, subject->prints);
        copyWords(&call->right, &trial->right, subject->prints);
    }
}
