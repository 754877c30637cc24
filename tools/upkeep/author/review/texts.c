// The texts cannot drift from the code. Each one becomes a program, which is linked with the
// reference solutions and run. docs/lesson-reference.md has the rules that a text follows.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "config.h"
#include "review.h"

typedef struct {
    Review *review;
    Part part;
    Path file;
    FILE *definitions, *statements;
} Program;

static bool isInPart(const Course *course, const Lesson *lesson, Part part, const char *code) {
    char *text = readTextFile(findPart(course, lesson, part).text);
    bool isFound = text != NULL && contains(text, code);
    free(text);
    return isFound;
}

static bool isQuotation(const Program *program, const char *code) {
    const Course *course = program->review->course;
    const Lesson *own = program->review->lesson;
    bool isFound = isInPart(course, own, STUB_FILE, code);
    for (const Lesson *lesson = course->lessons; lesson <= own; lesson++) {
        bool isReleased = lesson < own || program->part == SOLUTION_TEXT;
        isFound = isFound || isInPart(course, lesson, HEADER_FILE, code) ||
                  (isReleased && isInPart(course, lesson, SOLUTION_FILE, code));
    }
    return isFound;
}

static bool isDefinition(const char *code) {
    for (const char *line = code; *line != '\0'; line = skipLine(line)) {
        char type[32];
        char name[64];
        char next = '\0';
        if (*line == '#' || startsWith(line, "typedef") || startsWith(line, "static") ||
            startsWith(line, "START_TEST") ||
            (isalpha((unsigned char)*line) &&
             sscanf(line, "%31[A-Za-z0-9_]%*[ *]%63[A-Za-z0-9_]%c", type, name, &next) == 3 &&
             next == '(' && strcmp(type, "return") != 0)) {
            return true;
        }
    }
    return false;
}

static void addCode(const Program *program, const char *code) {
    if (isQuotation(program, code)) {
        return;
    }
    static int count;
    if (isDefinition(code)) {
        fputs(code, program->definitions);
    } else {
        fprintf(program->definitions, "void runExample%d(void) {\n%s}\n", count++, code);
    }
}

static void addBoard(const Program *program, const char *picture) {
    Shape shape = {(int)strtol(picture + strlen("row"), NULL, 10) + 1, 0, 4, false};
    const char *labels = strstr(picture, "\ncol ");
    if (labels == NULL) {
        demand(program->review, false, program->file.text,
               "A board has no line of column numbers:\n%s", picture);
        return;
    }
    Text board = makeText("%.*s", (int)(skipLine(labels + 1) - picture), picture);
    for (const char *label = labels + 1; *label != '\n'; label++) {
        shape.cols += label[0] == ' ' && isdigit((unsigned char)label[1]);
    }
    const char *needed = strstr(board.text, "needed ");
    shape.needed = needed != NULL ? (int)strtol(needed + strlen("needed "), NULL, 10) : 4;
    Field field = makeField(shape);
    bool isRead = shape.rows <= MAX_ROWS && shape.cols <= MAX_COLS &&
                  countLines(board.text) == shape.rows + 1 && readPicture(&field, board.text);
    if (!demand(program->review, isRead, program->file.text, "This board is malformed:\n%s",
                board.text)) {
        return;
    }
    fprintf(program->statements, "SET_BOARD(%d, %d, %d, %d, {", field.rows, field.cols,
            field.needed, !hasFloatingStone(&field));
    for (int cell = 0; cell < field.rows * field.cols; cell++) {
        int col = cell % field.cols;
        fprintf(program->statements, "%s%d%s", col == 0 ? "{" : "",
                (int)field.cells[cell / field.cols][col], col == field.cols - 1 ? "}, " : ", ");
    }
    fprintf(program->statements, "}, {%d, %d});\n", field.last.row, field.last.col);
}

/** The texts write a position as {2, 3}. */
static void addExpression(FILE *out, const char *text, const char *end) {
    for (; text < end; text++) {
        fprintf(out, "%s%c", *text == '{' ? "(Position)" : "", *text);
    }
}

static void addClaim(const Program *program, const char *line) {
    Text word = makeText(") %s ", translate("returns"));
    const char *verb = strstr(line, word.text);
    const char *end = line + measureLine(line);
    // A verdict may have the same verb, and goes on after a semicolon.
    if (verb == NULL || verb + strcspn(verb, ";") < end || verb > end) {
        return;
    }
    const char *answer = verb + strlen(word.text);
    FILE *out = program->statements;
    fputs(*answer == '{' ? "CLAIM(isSamePosition(" : "CLAIM((", out);
    addExpression(out, line, verb + 1);
    fputs(*answer == '{' ? ", " : " == ", out);
    addExpression(out, answer, end);
    fputs("));\n", out);
}

static void addPlainBlock(const Program *program, const char *block) {
    bool isInBoard = false;
    for (const char *line = block; *line != '\0'; line = skipLine(line)) {
        bool isRow = startsWith(line, "row ") && isdigit((unsigned char)line[4]);
        if (isRow && !isInBoard) {
            addBoard(program, line);
        }
        isInBoard = isRow;
        addClaim(program, line);
    }
}

static void addBlocks(const Program *program, const char *text) {
    for (const char *fence = text; (fence = strstr(fence, "\n```")) != NULL;) {
        const char *start = skipLine(fence + 1);
        const char *end = strstr(start - 1, "\n```\n");
        if (end == NULL) {
            demand(program->review, false, program->file.text, "A fence is never closed:%.200s",
                   fence);
            return;
        }
        char *block = strndup(start, (size_t)(end + 1 - start));
        if (startsWith(fence, "\n```c\n") && findExampleName(block).text[0] != '\0') {
            reviewExample(program->review, program->file.text, block, end + strlen("\n```\n"));
        } else if (startsWith(fence, "\n```c\n")) {
            addCode(program, block);
        } else if (startsWith(fence, "\n```\n")) {
            addPlainBlock(program, block);
        }
        free(block);
        fence = end + 4;
    }
}

static const char PRELUDE[] =
    "#define CLAIM(truth) if (!(truth)) { puts(\"Untrue: \" #truth); isUntrue = 1; }\n"
    "static int isUntrue;\n"
    "#ifdef FIELD_H\n"
    "#define SET_BOARD(...) field = (Field){__VA_ARGS__}\n"
    "#define BOARD Field field\n"
    "#else\n"
    "#define SET_BOARD(...) board = (struct Board){__VA_ARGS__}\n"
    "#define BOARD struct Board { int a, b, c, d, cells[15][15], e[2]; } board; "
    "int *row = board.cells[0]\n"
    "#endif\n";

static void includeHeader(FILE *out, const Course *course, const Lesson *lesson) {
    fprintf(out, "#include \"%s.h\"\n", lesson->name);
    // What a student's suite calls is defined by our suite, which a text's program lacks.
    char *header = readTextFile(findPart(course, lesson, HEADER_FILE).text);
    for (const char *line = header; line != NULL && *line != '\0'; line = skipLine(line)) {
        if (lesson->kind == SUITE && startsWith(line, "extern ")) {
            fprintf(out, "__attribute__((weak)) %.*s;\n", (int)strcspn(line, ";"), line);
        }
    }
    free(header);
}

static Text joinFlags(const char *const *flags) {
    Text joined = {""};
    for (; *flags != NULL; flags++) {
        joined = makeText("%s %s", joined.text, *flags);
    }
    return joined;
}

void reviewText(Review *review, Part part, const char *text) {
    const Lesson *lesson = review->lesson;
    Workshop shop;
    if (!openWorkshop(&shop, review->course, CHECKED)) {
        exit(2);
    }
    char *statements = NULL;
    size_t length = 0;
    Program program = {review, part, namePart(lesson, part),
                       fopen(inWorkshop(&shop, "text.c").text, "w"),
                       open_memstream(&statements, &length)};
    fputs("#include <stdbool.h>\n#include <stdio.h>\n", program.definitions);
    for (const Lesson *known = review->course->lessons; known <= lesson; known++) {
        if (known->kind == FUNCTIONS || known == lesson) {
            includeHeader(program.definitions, review->course, known);
        }
    }
    fprintf(program.definitions, "%s#define main runTextsMain\n", PRELUDE);
    addBlocks(&program, text);
    fclose(program.statements);
    fprintf(program.definitions,
            "#undef main\nint main(void) {\nsetbuf(stdout, 0);\nBOARD;\n%sreturn isUntrue;\n}\n",
            statements);
    fclose(program.definitions);
    free(statements);

    Text flags = joinFlags((const char *[]){LESSON_FLAGS SANITIZER_FLAGS CHECK_COMPILE_FLAGS NULL});
    Text libraries = joinFlags((const char *[]){CHECK_LINK_FLAGS NULL});
    Text command =
        makeText(COMPILER " %s -Werror -Wno-unused text.c "
                          "-I\"$BUILD/kit/include\" \"$BUILD/libsolutions.a\" %s && ./a.out",
                 flags.text, libraries.text);
    bool hasPassed = runScript(review, &shop, command.text);
    demand(review, hasPassed, program.file.text, "%s\n%.1500s",
           isFile(inWorkshop(&shop, "a.out").text)
               ? "What it says of a call is not what the reference does:"
               : "Its code is no quotation, and does not compile without a warning:",
           shop.log);
    closeWorkshop(&shop);
}

void reviewTexts(Review *review) {
    static const Part TEXTS[] = {LESSON_TEXT, HINTS_TEXT, SOLUTION_TEXT};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        char *text = readTextFile(findPart(review->course, review->lesson, TEXTS[i]).text);
        if (text != NULL) {
            reviewText(review, TEXTS[i], text);
        }
        free(text);
    }
}
