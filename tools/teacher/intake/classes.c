// Tells a folder that holds a class from one in which a single student keeps several folders.
#include <ctype.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "intake.h"

enum { NAME_SIZE = 256 };

#define STAGE_WORDS                                                                                  \
    " week woche kw day tag lesson lektion chapter kapitel unit part teil task aufgabe exercise "    \
    "uebung übung Übung sheet blatt homework hw hausaufgabe assignment lab old older alt new neu " \
    "v version try attempt versuch draft entwurf first second final fertig backup bak sicherung "
#define WRAPPER_WORDS                                                                              \
    " inarow handout submission abgabe lessons src source code c project projekt work my main "    \
    "projects "                                                                                    \
    "master copy kopie of von folder ordner neuer untitled test zip tar gz tgz xz bz z rar "

/** Counts the words in a name, or gives -1 unless the list has them all. */
static int countKnownWords(const char *name, const char *list) {
    Text words = makeText("%s", name);
    for (char *next = words.text; *next != '\0'; next++) {
        unsigned char letter = (unsigned char)*next;
        *next = (char)(letter >= 0x80 ? letter : (isalpha(letter) ? tolower(letter) : ' '));
    }
    int count = 0;
    for (char *word = strtok(words.text, " "); word != NULL; word = strtok(NULL, " ")) {
        if (!contains(list, makeText(" %s ", word).text)) {
            return -1;
        }
        count++;
    }
    return count;
}

bool isStageName(const char *name) {
    return countKnownWords(name, STAGE_WORDS) > 0;
}

static bool isClassName(const char *name) {
    static regex_t pattern;
    return (pattern.re_nsub > 0 ||
            regcomp(&pattern,
                    "^([0-9]{1,2}[ ._a-z-]?[a-z][0-9]?|[eq][1-4])([ ._-].*)?$|(^|[^a-z])(class|"
                    "klasse|kurs|period|section|jahrgang)([^a-z]|$)",
                    REG_EXTENDED | REG_ICASE) == 0) &&
           regexec(&pattern, name, 0, NULL, 0) == 0;
}

/** A short number, or a date, is a person only in what is known to be a class. */
static bool mayBePerson(const Course *course, const char *name, bool isInClass) {
    int words = countKnownWords(name, STAGE_WORDS WRAPPER_WORDS);
    if (words == 0) {
        return isInClass || strspn(name, "0123456789") > strlen("2026");
    }
    return words < 0 && strcmp(name, "..") != 0 && !isInKitFolder(name) &&
           !isLessonList(course, name, &(Selection){0});
}

bool isLessonWork(const Find *find) {
    return (find->kind == LESSON_FILE || find->kind == FAULT) && find->lesson != NULL;
}

bool hasPersonInPath(const Course *course, const char *path) {
    for (const char *slash = NULL; (slash = strchr(path, '/')) != NULL; path = slash + 1) {
        if (mayBePerson(course, makePath("%.*s", (int)(slash - path), path).text, false)) {
            return true;
        }
    }
    return false;
}

/** `game.zip` and `game (2)` are no other person than `game`. */
static bool isCopyOf(const char *name, const char *other) {
    return strcmp(name, other) == 0 ||
           (startsWith(name, other) && (isArchiveName(name) || countCopyMarks(name) > 0));
}

/** Remembers a name in `last`, and tells whether it follows another person's. */
static bool takeAuthor(char *last, const char *name) {
    bool isAnother = *last != '\0' && !isCopyOf(name, last) && !isCopyOf(last, name);
    formatText(last, NAME_SIZE, "%s", name);
    return isAnother;
}

/** What lies in a folder or an archive. */
typedef struct {
    const char *path; /**< begins with the folder's own */
    int length;       /**< of that, with its final slash */
    bool hasClassName;
    bool hasPeople; /**< it has a folder, an archive or a platform's file that may be a student's */
    bool hasOwnWork; /**< it has a lesson's file outside those */
    bool hasSeveral; /**< two of those have lessons' files */
    bool hasRivals;  /**< two of those have a file for the same lesson */
} Survey;

static void surveyFolder(const Course *course, const char *title, const Class *class,
                         Survey *survey) {
    char authors[MAX_LESSONS][NAME_SIZE] = {0};
    char anyAuthor[NAME_SIZE] = "";
    for (const Find *find = class->finds; find < class->finds + class->findCount; find++) {
        Owner owner;
        if ((!isLessonWork(find) && find->kind != CONTAINER) ||
            strncmp(find->path, survey->path, (size_t)survey->length) != 0 ||
            matchPlatform(title, find, &owner)) {
            continue;
        }
        const char *rest = find->path + survey->length;
        Path name = makePath("%.*s", (int)strcspn(rest, "/"), rest);
        bool isPerson = (find->kind == CONTAINER || contains(rest, "/")) &&
                        mayBePerson(course, name.text, survey->hasClassName);
        if (matchAtLevel(find, (size_t)survey->length, &owner)) {
            name = makePath("%s/", owner.id);
            isPerson = true;
        }
        survey->hasPeople |= isPerson;
        survey->hasOwnWork |= !isPerson && isLessonWork(find);
        if (isPerson && isLessonWork(find)) {
            survey->hasSeveral |= takeAuthor(anyAuthor, name.text);
            survey->hasRivals |= takeAuthor(authors[find->lesson - course->lessons], name.text);
        }
    }
}

/** Surveys each folder and archive at a level that has anything in it. The caller frees the list.
 */
static Survey *surveyLevel(const Course *course, const char *title, const Class *class,
                           const char *level, int *count) {
    Survey *surveys = NULL;
    size_t start = strlen(level);
    for (const Find *find = class->finds; find < class->finds + class->findCount; find++) {
        const char *slash = startsWith(find->path, level) ? strchr(find->path + start, '/') : NULL;
        Survey survey = {.path = find->path,
                         .length = slash != NULL ? (int)(slash + 1 - find->path) : 0};
        bool isNew = slash != NULL;
        for (int i = *count - 1; i >= 0 && isNew; i--) {
            isNew = strncmp(surveys[i].path, find->path, (size_t)survey.length) != 0;
        }
        Owner owner;
        if (isNew && !matchAtLevel(find, start, &owner)) {
            const char *name = find->path + start;
            survey.hasClassName = isClassName(makePath("%.*s", (int)(slash - name), name).text);
            surveyFolder(course, title, class, &survey);
            surveys = resize(surveys, (size_t)*count + 1, sizeof *surveys);
            surveys[(*count)++] = survey;
        }
    }
    return surveys;
}

void findClasses(const Course *course, const char *title, Class *class, const char *level,
                 char **folders) {
    int count = 0;
    Survey *surveys = surveyLevel(course, title, class, level, &count);
    bool doNamesTell = true;
    int lead = 0;
    bool hasStudents = false;
    // Inside a class, folders are students, unless one only wraps them all.
    bool mayBeClasses = *folders == NULL || count == 1;
    for (int i = 0; i < count; i++) {
        // If a student is called 10b, then 10a may be one too.
        doNamesTell &= !surveys[i].hasClassName || surveys[i].hasPeople || !surveys[i].hasOwnWork;
        lead += surveys[i].hasRivals ? 1 : -surveys[i].hasPeople;
        hasStudents |= surveys[i].hasOwnWork;
    }
    for (int i = 0; i < count; i++) {
        const Survey *survey = &surveys[i];
        bool isCertain =
            survey->hasClassName && doNamesTell && (survey->hasRivals || !survey->hasOwnWork);
        // Other names leave only the shape: all hold people, and at least half a lesson twice.
        bool isLikely = lead >= 0 && !hasStudents && mayBeClasses;
        Path folder = makePath("%.*s", survey->length, survey->path);
        if (!survey->hasPeople || (!isCertain && !isLikely)) {
            if (survey->hasSeveral) {
                addNote(&class->notes,
                        // Translators: the word CHECK stays, since teachers search for it. So does
                        // "class ".
                        "CHECK: is \"%s\" really one student? It has work under several names. If "
                        "it is a class, give it a name that begins with \"class \".",
                        findBaseName(findParent(folder.text).text));
            }
            continue;
        }
        addLine(folders, folder.text);
        if (!isCertain) {
            addNote(&class->notes,
                    // Translators: the word CHECK stays, since teachers search for it.
                    "CHECK: %s was read as a class, with a student for each name in it. If it is "
                    "one student's, put their files directly into it.",
                    folder.text);
        }
        findClasses(course, title, class, folder.text, folders);
    }
    free(surveys);
}
