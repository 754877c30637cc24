// Tells from the paths alone whose each file is.
#include <stdlib.h>
#include <string.h>

#include "intake.h"

static Path nameChild(const Find *find, size_t level) {
    return makePath("%.*s", (int)strcspn(find->path + level, "/"), find->path + level);
}

static bool isBelow(const Find *find, const Path *level) {
    return startsWith(find->path, level->text) && find->path[strlen(level->text)] != '\0';
}

static bool isInContainer(const Find *find, size_t level) {
    // What could not be opened may be a student's folder.
    return find->kind == CONTAINER || (find->kind == FAULT && find->lesson == NULL) ||
           contains(find->path + level, "/");
}

/** Goes down through folders that only wrap another. Returns true if it ends in one student's. */
static bool findClassLevel(const Course *course, const char *title, const Class *class,
                           Path *level) {
    for (;;) {
        size_t length = strlen(level->text);
        Path only = {""};
        bool hasSeveral = false;
        bool hasOwnFiles = false;
        bool hasLooseCode = false;
        bool hasDeeperCode = false;
        bool hasOnlyStages = true;
        bool isCourseFolder = false;
        for (const Find *find = class->finds; find < class->finds + class->findCount; find++) {
            Owner owner;
            if (!isBelow(find, level) || startsWith(find->path + length, "../") ||
                find->path[length] == '/') {
                continue;
            }
            Path child = nameChild(find, length);
            if ((matchPlatform(title, find, &owner) &&
                 owner.ownPart <= length + strlen(child.text)) ||
                matchAtLevel(find, length, &owner)) {
                return false;
            }
            bool isInLessonFolder =
                isLessonWork(find) &&
                strlen(findParent(find->path).text) == length + strlen(child.text) &&
                findLessonOfFolder(course, child.text, strlen(child.text)) != NULL;
            isCourseFolder |=
                isInLessonFolder || (isLessonWork(find) && strcmp(child.text, "lessons") == 0);
            if (isLessonWork(find) && !isInContainer(find, length)) {
                hasOwnFiles |= find->placedBy == 0;
                hasLooseCode = true;
            } else if (isLessonWork(find)) {
                hasDeeperCode = true;
                hasOnlyStages &= !hasPersonInPath(course, find->path + length);
            }
            if (isInContainer(find, length)) {
                hasOnlyStages &= isStageName(child.text);
                hasSeveral |= only.text[0] != '\0' && strcmp(only.text, child.text) != 0;
                only = child;
            }
        }
        // Under any other name, a file beside a folder of work may well be the teacher's.
        hasOwnFiles |= hasLooseCode && !hasDeeperCode;
        isCourseFolder |= hasSeveral && hasOnlyStages && hasDeeperCode;
        if (isCourseFolder || hasSeveral || hasOwnFiles || only.text[0] == '\0') {
            return isCourseFolder || !hasSeveral;
        }
        *level = makePath("%s%s/", level->text, only.text);
    }
}

static void nameAfterFile(Owner *owner, const char *name) {
    SET_TEXT(owner->name, "%s", name);
    char *tar = strcasestr(owner->name, ".tar");
    char *ending = tar != NULL ? tar : strrchr(owner->name, '.');
    if (isArchiveName(name) && ending != NULL && ending > owner->name) {
        *ending = '\0';
    }
}

/** A lone student is named after the deepest folder whose name is not the course's own. */
static Owner nameLoneStudent(const char *title, const char *level) {
    Owner owner = {.layout = ALONE, .ownPart = strlen(level)};
    nameAfterFile(&owner, title);
    for (; *level != '\0'; level += strcspn(level, "/") + 1) {
        if (!startsWith(level, "inarow") && !startsWith(level, "submission") &&
            !startsWith(level, "handout")) {
            nameAfterFile(&owner, makePath("%.*s", (int)strcspn(level, "/"), level).text);
        }
    }
    return owner;
}

static int findStudent(const Class *class, const char *key) {
    int index = class->count - 1;
    while (index >= 0 && strcmp(class->students[index].key, key) != 0) {
        index--;
    }
    return index;
}

static void addStudent(Class *class, const Find *find, const Owner *owner, const char *key) {
    class->students = resize(class->students, (size_t) class->count + 1, sizeof(Student));
    Student *student = &class->students[class->count++];
    *student = (Student){.isFromMoodle = owner->layout == MOODLE, .key = strdup(key)};
    SET_TEXT(student->name, "%s", owner->name);
    SET_TEXT(student->id, "%s", owner->id);
    makePrintable(student->name);
    Path above = makePath("/%.*s", (int)owner->ownPart, find->path);
    const char *team = strstr(above.text, "/Team ");
    if (owner->layout == ILIAS && team != NULL) {
        int length = (int)strcspn(team + 1, "/");
        // Translators: of a student, who is in a team or a class.
        addNote(&student->notes, "Is in %s.", makeText("%.*s", length, team + 1).text);
        student->team = strndup(find->path, (size_t)(team - above.text + length));
    }
    if (owner->layout == OWN_FOLDER && contains(key, "/")) {
        addNote(&student->notes, "Is in %s.", findParent(key).text);
    }
}

static void assign(Class *class, Find *find, const Owner *owner, const char *key) {
    find->ownPart = owner->ownPart + (find->path[owner->ownPart] == '/');
    find->handedIn = owner->handedIn;
    if (findStudent(class, key) < 0) {
        addStudent(class, find, owner, key);
    }
    find->owner = findStudent(class, key);
    Notes *notes = &class->students[find->owner].notes;
    Message lateness = makeMessage("Canvas reports it as late.");
    if (owner->isLate && !hasNote(notes, lateness)) {
        addNote(notes, "%s", lateness.packed);
    }
}

/** Tells whether a folder at the class's level only holds a platform's folders. */
static bool holdsPlatform(const Class *class, const char *folder) {
    for (const Find *find = class->finds; find < class->finds + class->findCount; find++) {
        if (find->owner >= 0 &&
            (class->students[find->owner].id[0] != '\0' ||
             class->students[find->owner].isFromMoodle) &&
            startsWith(find->path, folder)) {
            return true;
        }
    }
    return false;
}

static void describeLayout(Class *class, const int *counts) {
    static const char *const NAMES[LAYOUT_COUNT] = {
        // Translators: this and its like follow "Read download.zip as".
        N_("a Moodle download"),
        N_("an ILIAS download"),
        N_("a Canvas download"),
        N_("a Brightspace download"),
        N_("a folder or an archive for each student"),
        N_("one student's work")};
    Message *words = &class->layout;
    for (Layout layout = MOODLE; layout < LAYOUT_COUNT; layout++) {
        Message name = makePlainMessage(NAMES[layout]);
        if (counts[layout] > 0) {
            *words = *words->packed != '\0' ? makeMessage("%s and %s", words->packed, name.packed)
                                            : name;
        }
    }
}

/** In this order, so that a name deep in one student's folder cannot make that folder another's. */
typedef enum { OWN_LESSON_FILES, PLATFORMS, THE_REST, PASS_COUNT } Pass;

/** Gives false if the find is nobody's, at least in this pass. Keys begin at `path + top`. */
static bool findOwnerOf(const char *title, const Class *class, const Find *find, const Path *level,
                        size_t top, Pass pass, Owner *owner, Path *key) {
    size_t length = strlen(level->text);
    Path child = nameChild(find, length);
    *key = makePath("%s%s", level->text + top, child.text);
    bool isKnownFolder = findStudent(class, key->text) >= 0;
    if (!isKnownFolder &&
        (matchAtLevel(find, length, owner) || matchPlatform(title, find, owner))) {
        // A Moodle group may have a participant's number.
        bool needsName = owner->layout == MOODLE || owner->layout == BRIGHTSPACE;
        *key = makePath("/%d/%s/%s", (int)owner->layout, owner->id, needsName ? owner->name : "");
        return pass == PLATFORMS;
    }
    *owner = (Owner){.layout = OWN_FOLDER, .ownPart = length + strlen(child.text)};
    nameAfterFile(owner, child.text);
    bool isFolder = child.text[0] != '\0' && strcmp(child.text, "..") != 0 &&
                    (isInContainer(find, length) || isArchiveName(child.text));
    if (pass == THE_REST) {
        return isFolder && (isKnownFolder ||
                            !holdsPlatform(class, makePath("%s%s/", level->text, child.text).text));
    }
    return isFolder && isLessonWork(find);
}

/** Gives the innermost of the classes' `folders` that a find is or lies in, or else `top`. */
static Path findOwnLevel(const Find *find, const char *folders, const Path *top) {
    Path level = *top;
    for (; folders != NULL && *folders != '\0'; folders = skipLine(folders)) {
        int length = measureLine(folders) - 1;
        if (strncmp(find->path, folders, (size_t)length) == 0 &&
            (find->path[length] == '/' || find->path[length] == '\0')) {
            level = makePath("%.*s/", length, folders);
        }
    }
    return level;
}

void findStudents(const Course *course, const char *title, bool isOneStudent, Class *class) {
    Path level = {""};
    bool isAlone = isOneStudent || findClassLevel(course, title, class, &level);
    const Owner lone = nameLoneStudent(title, level.text);
    char *classes = NULL;
    if (!isAlone) {
        findClasses(course, title, class, level.text, &classes);
    }
    int counts[LAYOUT_COUNT] = {0};
    for (Pass pass = OWN_LESSON_FILES; pass < PASS_COUNT; pass++) {
        for (Find *find = class->finds; find < class->finds + class->findCount; find++) {
            Owner owner = lone;
            Path key = {""};
            Path own = findOwnLevel(find, classes, &level);
            if (find->owner < 0 && isBelow(find, &own) &&
                (isAlone ||
                 findOwnerOf(title, class, find, &own, strlen(level.text), pass, &owner, &key))) {
                assign(class, find, &owner, key.text);
                counts[owner.layout]++;
            }
        }
    }
    describeLayout(class, counts);
    if (classes != NULL) {
        class->layout = makeMessage("%s, under a folder for each class", class->layout.packed);
    }
    free(classes);
    sortStudents(class);
}
