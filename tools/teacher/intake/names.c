// What a file is, going by its name.
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "intake.h"

static bool cutEnd(char *text, const char *end) {
    bool hasIt = endsWith(text, end);
    if (hasIt) {
        text[strlen(text) - strlen(end)] = '\0';
    }
    return hasIt;
}

/** `names` has a slash before and after each. */
static bool isAmong(const char *name, size_t length, const char *names) {
    return contains(names, makePath("/%.*s/", (int)length, name).text);
}

static bool hasPartAmong(const char *path, const char *names) {
    for (; *path != '\0'; path += strspn(path, "/")) {
        size_t length = strcspn(path, "/");
        if (isAmong(path, length, names)) {
            return true;
        }
        path += length;
    }
    return false;
}

bool isArchiveName(const char *name) {
    static const char *const ENDS[] = {".zip",    ".tar",     ".tgz", ".tar.gz",
                                       ".tar.xz", ".tar.bz2", ".7z",  ".rar"};
    bool isArchive = false;
    for (int i = 0; i < COUNT_OF(ENDS); i++) {
        isArchive = isArchive || endsWith(name, ENDS[i]);
    }
    return isArchive;
}

bool isLitter(const char *path) {
    return startsWith(findBaseName(path), "._") ||
           hasPartAmong(path, "/.git/.github/.ci/.svn/.vscode/.idea/.cache/__MACOSX/.DS_Store/"
                              "Thumbs.db/desktop.ini/.Trashes/System Volume Information/"
                              "lost+found/");
}

bool isInKitFolder(const char *path) {
    return hasPartAmong(path, "/build/engine/tests/tools/firmware/docs/cmake/solutions/backups/");
}

const Lesson *findLessonOfFolder(const Course *course, const char *name, size_t length) {
    for (const Lesson *lesson = course->lessons; lesson < course->lessons + course->count;
         lesson++) {
        if (strlen(lesson->folder) == length && strncasecmp(lesson->folder, name, length) == 0) {
            return lesson;
        }
    }
    return NULL;
}

bool isCourseFile(const Course *course, const char *path) {
    const char *name = findBaseName(path);
    bool isHeader = false;
    for (int i = 0; i < course->count; i++) {
        isHeader = isHeader || strcmp(name, makePath("%s.h", course->lessons[i].name).text) == 0;
    }
    return isHeader || isInKitFolder(path) ||
           isAmong(name, strlen(name),
                   "/README.md/hints.md/LICENSE/GNUmakefile/CMakeLists.txt/Doxyfile/course.ini/"
                   "play.ini/"
                   "compile_commands.json/.gitignore/.clang-format/.clang-tidy/.course/.originals/"
                   ".gitattributes/");
}

/** Cuts ` (2)` or `-1` off the end of a name, and gives that number, or else 0. */
static int cutCopyMark(char *stem) {
    size_t length = strlen(stem);
    bool isBracketed = length > 0 && stem[length - 1] == ')';
    size_t start = length - isBracketed;
    while (start > 0 && isdigit((unsigned char)stem[start - 1])) {
        start--;
    }
    long number = 0;
    Text digits = makeText("%.*s", (int)(length - isBracketed - start), stem + start);
    if (start == 0 || strchr(isBracketed ? "(" : "- .", stem[start - 1]) == NULL ||
        !readWholeNumber(digits.text, 1, 999, &number)) {
        return cutEnd(stem, " - Copy") || cutEnd(stem, " - Kopie") || cutEnd(stem, " copy") ||
               cutEnd(stem, " Kopie");
    }
    stem[start - 1] = '\0';
    cutEnd(stem, " ");
    return (int)number;
}

/** Turns `Row-Search (1).C.txt` into `row_search`. Gives an empty text if it has no such ending. */
static Path findStem(const char *name, const char *ending, int *copyMarks) {
    Path stem = makePath("%s", name);
    bool hasEnding = false;
    for (size_t before = 0; before != strlen(stem.text);) {
        before = strlen(stem.text);
        hasEnding |= cutEnd(stem.text, ".txt") || cutEnd(stem.text, ending);
        *copyMarks += cutCopyMark(stem.text);
    }
    for (char *next = stem.text; *next != '\0'; next++) {
        *next = (char)(*next == '-' || *next == ' ' ? '_' : tolower((unsigned char)*next));
    }
    return hasEnding ? stem : (Path){""};
}

int countCopyMarks(const char *path) {
    int marks = 0;
    for (; *path != '\0'; path += strspn(path, "/")) {
        Path name = makePath("%.*s", (int)strcspn(path, "/"), path);
        findStem(name.text, isArchiveName(name.text) ? ".zip" : ".c", &marks);
        path += strlen(name.text);
    }
    return marks;
}

bool isSourceName(const char *path) {
    return endsWith(path, ".cpp") || findStem(findBaseName(path), ".c", &(int){0}).text[0] != '\0';
}

bool hasOddName(const char *path, const Lesson *lesson) {
    Path stem = findStem(findBaseName(path), ".c", &(int){0});
    return strcmp(stem.text, lesson->name) != 0 &&
           strcmp(stem.text, makePath("%s_%s", lesson->number, lesson->name).text) != 0;
}

FindKind classifyFile(const Course *course, const char *path, const Lesson **lesson) {
    // A platform may have put something before the name. print_field.c is not field.c.
    Path stem = makePath("_%s", findStem(findBaseName(path), ".c", &(int){0}).text);
    *lesson = NULL;
    for (const Lesson *next = course->lessons; next < course->lessons + course->count; next++) {
        if (endsWith(stem.text, makePath("_%s", next->name).text) &&
            (*lesson == NULL || strlen(next->name) > strlen((*lesson)->name))) {
            *lesson = next;
        }
    }
    if (*lesson != NULL) {
        return LESSON_FILE;
    }
    Path parent = findParent(path);
    const char *folder = findBaseName(parent.text);
    *lesson = findLessonOfFolder(course, folder, strlen(folder));
    stem = findStem(findBaseName(path), ".md", &(int){0});
    bool isOwnText = *lesson != NULL && isOwnNote(findBaseName(path));
    return contains(stem.text, "answers") || isOwnText ? ANSWERS_FILE : OTHER_FILE;
}
