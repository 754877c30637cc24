// Changes each reference solution in one small way at a time, and sees whether its suite notices.
// A mutant that passes must be listed, with the reason, in its lesson's equivalent.txt.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "copy.h"

/** Operators are matched with the spaces that clang-format puts around them. */
static const char *const SWAPS[][2] = {
    {" < ", " <= "},
    {" < ", " > "},
    {" < ", " < -1 + "},
    {" <= ", " < "},
    {" <= ", " >= "},
    {" <= ", " <= 1 + "},
    {" > ", " >= "},
    {" > ", " < "},
    {" > ", " > 1 + "},
    {" >= ", " > "},
    {" >= ", " <= "},
    {" >= ", " == "},
    {" >= ", " >= -1 + "},
    {" == ", " != "},
    {" == ", " >= "},
    {" == ", " <= "},
    {" != ", " == "},
    {" != ", " > "},
    {" + ", " - "},
    {" - ", " + "},
    {" * ", " + "},
    {" / ", " * "},
    {" % ", " / "},
    {" += ", " -= "},
    {" += ", " = "},
    {" -= ", " += "},
    {"++", "--"},
    {"--", "++"},
    {" && ", " || "},
    {" || ", " && "},
    {"(!", "("},
    {"& !", "& "},
    {"| !", "| "},
    {"return !", "return "},
    {"]", " + 1]"},
    {"]", " - 1]"},
    {"true", "false"},
    {"false", "true"},
    {"EMPTY", "PLAYER_1"},
    {"PLAYER_1", "PLAYER_2"},
    {"PLAYER_2", "PLAYER_1"},
    {"->rows", "->cols"},
    {"->cols", "->rows"},
    {".row", ".col"},
    {".col", ".row"},
    {"field->needed", "4"},
    {"field->rows", "6"},
    {"field->cols", "7"},
};

typedef struct {
    const Lesson *lesson;
    const char *source;
    char *equivalents; /**< each entry that a survivor uses is struck out */
    int caught, same, unexplained;
} Tally;

static const Lesson *chosen[MAX_LESSONS];

static void explainSurvivor(Tally *tally, const char *mutant, size_t place) {
    const char *line = mutant + place;
    while (line > mutant && line[-1] != '\n') {
        line--;
    }
    int number = countLines(mutant) - countLines(line) + 1;
    line += strspn(line, " ");
    Text entry = makeText("\n%d: %.*s\n    ", number, measureLine(line), line);
    char *found = strstr(tally->equivalents, entry.text);
    if (found != NULL) {
        found[1] = '#';
        tally->same++;
    } else {
        printf("%s has a survivor:%s\n", tally->lesson->folder, entry.text);
        tally->unexplained++;
    }
}

static void tryMutant(Tally *tally, const char *place, size_t length, const char *replacement) {
    static char mutant[32768];
    static Verdict verdict;
    size_t offset = (size_t)(place - tally->source);
    SET_TEXT(mutant, "%.*s%s%s", (int)offset, tally->source, replacement, place + length);
    Path path = makePath("%s/%s.c", getenv("SCRATCH"), tally->lesson->name);
    writeText(path.text, mutant);
    judgeFile(getCourse(), tally->lesson, path.text, &AT_HOME, &verdict);
    if (verdict.status == LESSON_PASSED) {
        explainSurvivor(tally, mutant, offset);
    }
    tally->caught += verdict.status == LESSON_FAILED;
    tally->unexplained += verdict.status == KIT_BROKEN;
}

static void mutateAt(Tally *tally, const char *place) {
    for (int i = 0; i < COUNT_OF(SWAPS); i++) {
        if (startsWith(place, SWAPS[i][0])) {
            tryMutant(tally, place, strlen(SWAPS[i][0]), SWAPS[i][1]);
        }
    }
    if (isdigit((unsigned char)*place) && !isalnum((unsigned char)place[-1]) && place[-1] != '_') {
        char *end = NULL;
        long number = strtol(place, &end, 0);
        tryMutant(tally, place, (size_t)(end - place), makeText("(%ld)", number + 1).text);
        tryMutant(tally, place, (size_t)(end - place), makeText("(%ld)", number - 1).text);
    }
}

static void mutateLine(Tally *tally, const char *line) {
    const char *code = line + strspn(line, " ");
    const char *end = line + measureLine(line);
    if (*code == '#' || *code == '*' || startsWith(code, "/*")) {
        return;
    }
    bool isQuoted = false;
    const char *place = code;
    for (; place < end && (isQuoted || !startsWith(place, "//")); place++) {
        isQuoted ^= *place == '"' && place[-1] != '\\';
        if (!isQuoted) {
            mutateAt(tally, place);
        }
    }
    if (code > line && place[-1] == ';') {
        tryMutant(tally, code, (size_t)(place - code), "; // dropped");
    }
}

static bool mutateLesson(int index) {
    const Course *course = getCourse();
    const Lesson *lesson = chosen[index];
    char *source = readFile(findPart(course, lesson, SOLUTION_FILE).text, NULL);
    char *list = readFile(
        makePath("%s/equivalent.txt", findPart(course, lesson, TESTS_FOLDER).text).text, NULL);
    static char equivalents[32768];
    SET_TEXT(equivalents, "\n%s", list != NULL ? list : "");
    Tally tally = {lesson, source != NULL ? source : "", equivalents, 0, 0, 0};
    for (const char *line = tally.source; *line != '\0'; line = skipLine(line)) {
        mutateLine(&tally, line);
    }
    for (const char *line = equivalents; *line != '\0'; line = skipLine(line)) {
        if (isdigit((unsigned char)*line)) {
            printf("%s lists a mutant that does not survive:\n%.*s\n", lesson->folder,
                   measureLine(line), line);
            tally.unexplained++;
        }
    }
    printf("%-24s %4d caught %3d equivalent %3d unexplained\n", lesson->folder, tally.caught,
           tally.same, tally.unexplained);
    free(source);
    free(list);
    return tally.caught > 0 && tally.unexplained == 0;
}

int main(int argc, char **argv) {
    Selection selection;
    if (!selectLessons(getCourse(), argc > 1 ? argv[1] : "all", &selection)) {
        return 2;
    }
    int count = 0;
    for (int i = 0; i < getCourse()->count; i++) {
        if (selection.has[i]) {
            chosen[count++] = &getCourse()->lessons[i];
        }
    }
    printf("Mutants of the reference solutions (those that do not compile are not counted)\n");
    openScratch();
    bool isSharp = runOnAllCores(count, mutateLesson, NULL);
    closeScratch();
    return isSharp ? 0 : 1;
}
