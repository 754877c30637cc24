// Which of the course's files go into a copy.
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "copies.h"

#define KEPT_BACK "/wrong/right/equivalent.txt/bench/pictures/fit_master/probes/rig/"

/** That of the edition that is being copied. */
static Rewriter rewrite;

Edition planWholeCourse(void) {
    Edition edition = {0};
    memset(edition.solutions.has, true, sizeof edition.solutions.has);
    return edition;
}

Edition planHandout(const Rubric *rubric) {
    const Course *course = rubric->course;
    Edition edition = {.isHandout = true, .withheld = rubric->withheld};
    edition.language = isInEnglish(rubric) ? (Language){""} : rubric->language;
    Selection counted;
    selectCounted(rubric, NULL, &counted);
    bool isBeforeCounted = false;
    for (int i = course->count - 1; i >= 0; i--) {
        const Lesson *lesson = &course->lessons[i];
        edition.withheld.has[i] |= lesson->isWithheld;
        bool isNeeded = edition.withheld.has[i] ? isUsedElsewhere(course, lesson)
                                                : isBeforeCounted && !isExtra(lesson);
        edition.given.has[i] = isNeeded && !counted.has[i] && lesson->kind == FUNCTIONS;
        isBeforeCounted |= counted.has[i];
    }
    // An extra is needed only by those that include it.
    Selection included = counted;
    addIncluded(course, &included);
    for (int i = 0; i < course->count; i++) {
        edition.given.has[i] |= included.has[i] && !counted.has[i];
    }
    return edition;
}

bool isHandout(const char *folder) {
    char line[100];
    readLine(makePath("%s/" COPY_MARK, folder).text, line, sizeof line);
    // The first release marked every copy alike, but gave only a handout the finished games.
    return contains(line, "handout") || isFolder(makePath("%s/firmware/finished", folder).text);
}

static bool copyPart(const Course *course, const char *part, const char *folder,
                     const char *skipped) {
    return copyAndKeep(makePath("%s/%s", course->root.text, part).text,
                       makePath("%s/%s", folder, part).text, skipped,
                       makePath("%s/backups/course/%s", folder, part).text, rewrite);
}

static bool writePart(const char *folder, const Lesson *lesson, Part part, const char *bytes,
                      size_t size) {
    Path path = makePath("%s/%s", folder, namePart(lesson, part).text);
    bool isWritten = bytes != NULL && writeFile(path.text, bytes, size);
    if (!isWritten) {
        complain("%s could not be written: %s.", path.text, strerror(errno));
    }
    return isWritten;
}

static bool copyAnswers(const Course *course, const Lesson *lesson, const char *folder) {
    char *text = readTextFile(findPart(course, lesson, SOLUTION_TEXT).text);
    bool isCopied = true;
    if (text != NULL && contains(text, "\n" ANSWERS_HEADING)) {
        keepSections(text, ANSWERS_HEADING);
        // Only now, since the heading is found by its English words.
        if (rewrite != NULL && learnTexts(course->root.text)) {
            char *english = text;
            text =
                translateDocument(course->root.text, namePart(lesson, SOLUTION_TEXT).text, english);
            free(english);
        }
        isCopied = writePart(folder, lesson, ANSWERS_TEXT, text, strlen(text));
    }
    free(text);
    return isCopied;
}

bool copySolutions(const Course *course, const char *folder, const Edition *edition) {
    rewrite = chooseRewriter(course, edition);
    bool isCopied = true;
    for (int i = 0; i < course->count && isCopied; i++) {
        const Lesson *lesson = &course->lessons[i];
        if (edition->solutions.has[i] && !edition->withheld.has[i]) {
            isCopied = copyPart(course, namePart(lesson, SOLUTION_FILE).text, folder, "") &&
                       copyPart(course, namePart(lesson, SOLUTION_TEXT).text, folder, "") &&
                       copyPart(course, namePart(lesson, ANSWERS_TEXT).text, folder, "");
        } else if (edition->answers.has[i] && !edition->withheld.has[i]) {
            isCopied = copyAnswers(course, lesson, folder);
        }
    }
    return isCopied;
}

static bool giveReference(const Course *course, const Lesson *lesson, const char *folder) {
    if (!lesson->hasSolution) {
        return copyPart(course, namePart(lesson, GIVEN_FILE).text, folder, "");
    }
    char *source = readTextFile(findPart(course, lesson, SOLUTION_FILE).text);
    size_t size = source != NULL ? strlen(source) : 0;
    scramble(source, size);
    bool isGiven = writePart(folder, lesson, GIVEN_FILE, source, size);
    free(source);
    return isGiven;
}

/** An empty stub keeps the lesson's place, so that course.ini and the programs can still name it.
 */
static bool withholdLesson(const Course *course, const Lesson *lesson, const char *folder) {
    if (isFile(makePath("%s/%s", folder, namePart(lesson, LESSON_TEXT).text).text)) {
        return true; // This copy has had it all along.
    }
    return writePart(folder, lesson, STUB_FILE, "", 0) &&
           copyPart(course, makePath("%s/lesson.ini", namePart(lesson, TESTS_FOLDER).text).text,
                    folder, "") &&
           (isUsedElsewhere(course, lesson)
                ? copyPart(course, namePart(lesson, HEADER_FILE).text, folder, "")
                : writePart(folder, lesson, HEADER_FILE, "", 0));
}

static bool copyLesson(const Course *course, const Lesson *lesson, const char *folder) {
    // By name, since anything else in a lesson's folder is somebody's own work.
    Path own = makePath("%s/%s", folder, namePart(lesson, STUDENT_FILE).text);
    Path stub = makePath("%s/%s", folder, namePart(lesson, STUB_FILE).text);
    // One that is still the stub, to the byte, follows that into another language.
    struct stat status;
    bool isWork = lstat(own.text, &status) == 0 &&
                  (!S_ISREG(status.st_mode) || hashFile(0, own.text) != hashFile(0, stub.text));
    return copyPart(course, namePart(lesson, TESTS_FOLDER).text, folder, KEPT_BACK "given.bin/") &&
           copyPart(course, namePart(lesson, HEADER_FILE).text, folder, "") &&
           copyPart(course, namePart(lesson, LESSON_TEXT).text, folder, "") &&
           copyPart(course, namePart(lesson, HINTS_TEXT).text, folder, "") &&
           copyPart(course, makePath("lessons/%s/GNUmakefile", lesson->folder).text, folder, "") &&
           (isWork || copyTree(stub.text, own.text, ""));
}

bool runScript(const char *folder, const char *script, const char *action) {
    static Command command;
    command = (Command){.folder = folder};
    addArgument(&command, "sh");
    addArgument(&command, "tools/make/%s", script);
    addArgument(&command, "%s", action);
    return runCommand(&command) == 0;
}

bool copyCourse(const Course *course, const char *folder, const Edition *edition) {
    static const char *const PARTS[] = {"CMakeLists.txt",
                                        "Doxyfile",
                                        "README.md",
                                        "LICENSE",
                                        ".gitignore",
                                        ".gitattributes",
                                        ".clang-format",
                                        "cmake",
                                        "docs",
                                        "firmware",
                                        "lessons/README.md",
                                        "lessons/GNUmakefile",
                                        "engine",
                                        "tests/support",
                                        "tools"};
    // The mark comes first, so that a copy that is cut short can be finished. The GNUmakefile comes
    // last, so that nobody starts on half a course.
    bool isCopied =
        writeText(makePath("%s/" COPY_MARK, folder).text,
                  edition->isHandout ? "This folder is a handout of the course inarow.\n"
                                     : "This folder is a copy of the course inarow.\n");
    if (!isCopied) {
        complain("%s could not be written: %s.", folder, strerror(errno));
    }
    clearLeftovers(course, folder, "");
    rewrite = chooseRewriter(course, edition);
    for (int i = 0; i < COUNT_OF(PARTS) && isCopied; i++) {
        isCopied = copyPart(course, PARTS[i], folder, KEPT_BACK);
    }
    if (!edition->isHandout) {
        isCopied = isCopied && copyPart(course, "web", folder, "/node_modules/tests/") &&
                   copyPart(course, "po", folder, "");
    } else if (rewrite != NULL) {
        // The other catalogues have all the lessons and solutions in them.
        isCopied =
            isCopied && copyPart(course, makePath("po/%s/messages.po", edition->language.code).text,
                                 folder, "");
    }
    for (int i = 0; i < course->count && isCopied; i++) {
        const Lesson *lesson = &course->lessons[i];
        remove(makePath("%s/%s", folder, namePart(lesson, GIVEN_FILE).text).text);
        isCopied =
            (edition->withheld.has[i] ? withholdLesson : copyLesson)(course, lesson, folder) &&
            (!edition->given.has[i] || giveReference(course, lesson, folder));
    }
    return isCopied && copySolutions(course, folder, edition) &&
           copyPart(course, "GNUmakefile", folder, "") && runScript(folder, "originals.sh", "pack");
}
