// Picks the file that is graded for each lesson, and says what was passed over.
#include <stdlib.h>
#include <string.h>

#include "intake.h"
#include "judge.h"

enum { MOST_FILES_NAMED = 40, SECONDS_THAT_TELL = 600 };

static const char *nameOwnPart(const Find *find) {
    return find->path[find->ownPart] != '\0' ? find->path + find->ownPart
                                             : findBaseName(find->path);
}

/** A course folder has files with the lessons' names under solutions/NN-name/ and backups/ too. */
static bool isSetAside(const Find *find) {
    return isInKitFolder(findParent(findParent(nameOwnPart(find)).text).text);
}

typedef struct {
    bool isBetter;
    const char *reason; /**< why the better one is; it takes its name, and the other's */
} Choice;

/** A file under the lesson's name comes first, unless there is no attempt in it. */
static int rankPlacing(const Find *find) {
    return find->placedBy > 0 ? find->placedBy : find->isAttempt * (MAX_FUNCTIONS + 1);
}

/** Tells whether a file is more likely to be the one that was meant. */
static Choice compareFiles(const Course *course, const Find *find, const Find *other) {
    const Lesson *lesson = find->lesson;
    // Copying and packing give files new dates, seconds apart, that mean nothing.
    long newer = (long)(find->date - other->date);
    bool areDated = find->handedIn > 0 && other->handedIn > 0;
    bool areNamed = find->placedBy == 0 && other->placedBy == 0;
    const struct {
        long merit;
        const char *reason;
    } rules[] = {
        {isUntouched(course, lesson, other->stored) - isUntouched(course, lesson, find->stored),
         N_("%s was graded, and %s was not, since the other is the stub.")},
        {areDated ? (find->handedIn > other->handedIn) - (find->handedIn < other->handedIn) : 0,
         N_("%s was graded, and %s was not, since it was handed in later.")},
        {areNamed ? 0 : rankPlacing(find) - rankPlacing(other),
         N_("%s was graded, and %s was not, since it has more of the lesson's code.")},
        {hasOddName(nameOwnPart(other), lesson) - hasOddName(nameOwnPart(find), lesson),
         N_("%s was graded, and %s was not, since it has the lesson's own name.")},
        {newer / SECONDS_THAT_TELL, N_("%s was graded, and %s was not, since it is newer.")},
        {other->archives - find->archives,
         N_("%s was graded, and %s was not, since it lies in fewer archives.")},
        {countCopyMarks(nameOwnPart(find)) - countCopyMarks(nameOwnPart(other)),
         N_("%s was graded, and %s was not, since it has the higher copy number.")},
        {(long)strlen(find->path) - (long)strlen(other->path),
         N_("%s was graded, and %s was not, since its name comes last.")},
        {strcmp(find->path, other->path),
         N_("%s was graded, and %s was not, since its name comes last.")},
        {1, N_("%s was graded, and %s was not, since it came last.")},
    };
    size_t rule = 0;
    while (rules[rule].merit == 0) {
        rule++;
    }
    return (Choice){rules[rule].merit > 0, rules[rule].reason};
}

static void noteRival(const Course *course, const Find *chosen, const Find *other, Student *student,
                      Class *class) {
    const char *names[] = {nameOwnPart(chosen), nameOwnPart(other)};
    if (strcmp(names[0], names[1]) == 0 || chosen->handedIn != other->handedIn) {
        names[0] = chosen->path;
        names[1] = other->path;
    }
    addNote(&student->notes, "%s: two files could be meant. %s", chosen->lesson->number,
            makeMessage(compareFiles(course, chosen, other).reason, names[0], names[1]).packed);
    bool areApart = strncmp(names[0], names[1], strcspn(names[0], "/_") + 1) != 0 &&
                    strpbrk(names[0], "/_") != NULL;
    for (int i = 0; i < COUNT_OF(names) && student->key[0] != '\0'; i++) {
        areApart &= !isStageName(makePath("%.*s", (int)strcspn(names[i], "/"), names[i]).text);
    }
    // Loose files may each be named after their author.
    areApart |= chosen->placedBy > 0 && other->placedBy > 0 && student->key[0] == '\0';
    // Translators: the word CHECK stays, since teachers search for it.
    Message warning = makeMessage("CHECK: is \"%s\" really one student?", student->label);
    if (areApart && student->id[0] == '\0' && !student->isFromMoodle &&
        !hasNote(&class->notes, warning)) {
        addNote(&class->notes,
                "%s It has both %s and %s. If not, grade a folder that holds one folder or archive "
                "for each student.",
                warning.packed, names[0], names[1]);
    }
}

static void noteLessonFile(const Course *course, const Find *find, Student *student, Class *class) {
    const Lesson *lesson = find->lesson;
    const Find *chosen = student->files[lesson - course->lessons];
    const char *name = nameOwnPart(find);
    if (chosen == NULL) {
        addNote(&student->notes,
                "%s: %s lies in one of the course's own folders, and was not graded.",
                lesson->number, name);
    } else if (find->placedBy > 0 && chosen->placedBy == 0 && find->handedIn == chosen->handedIn) {
        addNote(&student->notes,
                "%s: %s is no lesson's file, or another's. It has this one's code too, but %s was "
                "graded.",
                lesson->number, name, nameOwnPart(chosen));
    } else if (!isSetAside(find) && strcmp(find->stored, chosen->stored) != 0 &&
               !isUntouched(course, lesson, find->stored)) {
        noteRival(course, chosen, find, student, class);
    }
    if (find == chosen && find->placedBy > 0) {
        addNote(&student->notes, "%s: %s was taken for %s.c, by the functions that it defines.",
                lesson->number, name, lesson->name);
    } else if (find == chosen && hasOddName(name, lesson)) {
        addNote(&student->notes, "%s: %s was taken for %s.c.", lesson->number, name, lesson->name);
    }
    if (find == chosen && find->isRepaired) {
        addNote(&student->notes, "%s: curly quotes or no-break spaces in %s were made plain.",
                lesson->number, name);
    }
}

/** The notes come in this order, and each kind has its own limit, so none crowds out another. */
typedef enum { ON_ARCHIVES, ON_LOSSES, ON_LESSONS, ON_STRAYS, TOPIC_COUNT } Topic;

/** Gives `TOPIC_COUNT` for a find that needs no note. */
static Topic findTopic(const Course *course, const Selection *lessons, const Find *find) {
    if (find->kind == TROUBLE || (find->kind == FAULT && find->owner < 0)) {
        return isArchiveName(find->path) ? ON_ARCHIVES : ON_LOSSES;
    }
    if (find->kind == LESSON_FILE && find->owner >= 0) {
        return lessons->has[find->lesson - course->lessons] ? ON_LESSONS : TOPIC_COUNT;
    }
    bool isPlaced = find->kind == CONTAINER || (find->owner >= 0 && find->kind != OTHER_FILE);
    return isPlaced || isCourseFile(course, nameOwnPart(find)) ? TOPIC_COUNT : ON_STRAYS;
}

static void noteTopic(const Course *course, const Selection *lessons, Class *class, Topic topic) {
    size_t size = (size_t)(class->count + 1) * sizeof(int);
    int *counts = memset(resize(NULL, size, 1), 0, size);
    int most = topic == ON_LESSONS ? 4 * MOST_FILES_NAMED : MOST_FILES_NAMED;
    for (const Find *find = class->finds; find < class->finds + class->findCount; find++) {
        int *count = &counts[find->owner + 1];
        if (*count > most || findTopic(course, lessons, find) != topic) {
            continue;
        }
        Student *student = find->owner >= 0 ? &class->students[find->owner] : NULL;
        Notes *notes = student != NULL ? &student->notes : &class->notes;
        if (++*count > most) {
            addNote(notes, "Further files of this kind are not listed.");
        } else if (topic == ON_STRAYS) {
            addNote(notes,
                    student != NULL ? N_("%s is no lesson's file, and was not graded.")
                                    : N_("%s belongs to no student."),
                    nameOwnPart(find));
        } else if (find->kind == TROUBLE) {
            addNote(notes, "%s could not be read whole: %s.", nameOwnPart(find),
                    makePlainMessage(find->stored).packed);
        } else if (student != NULL) {
            noteLessonFile(course, find, student, class);
        } else {
            addNote(notes, "%s", find->stored);
        }
    }
    free(counts);
}

/** Takes a find into account for a student, whose own it is or a teammate's. */
static void weighFind(const Course *course, const Find *find, Student *student) {
    student->hasLoss |= find->kind == TROUBLE;
    if (find->kind == LESSON_FILE && !isSetAside(find)) {
        const Find **chosen = &student->files[find->lesson - course->lessons];
        *chosen = *chosen == NULL || compareFiles(course, find, *chosen).isBetter ? find : *chosen;
    }
    for (int i = 0; i < course->count && find->kind == FAULT; i++) {
        if (find->lesson == NULL || (find->lesson == &course->lessons[i] && !isSetAside(find))) {
            student->faults[i] = find->stored;
        }
    }
}

/** ILIAS puts a team's file only under the member who uploaded it. */
static void addTeamWork(const Course *course, const Selection *lessons, const Class *class,
                        Student *student) {
    Student team = {0};
    for (const Find *find = class->finds; find < class->finds + class->findCount; find++) {
        if (isWorkOf(class, find, student)) {
            weighFind(course, find, &team);
        }
    }
    student->hasLoss = team.hasLoss;
    for (int i = 0; i < course->count; i++) {
        const Find *own = student->files[i];
        const Find *best = team.files[i];
        student->faults[i] = team.faults[i];
        if (!lessons->has[i] || best == NULL ||
            (own != NULL && strcmp(own->stored, best->stored) == 0)) {
            continue;
        }
        bool isShared = own == NULL || !own->isAttempt;
        student->files[i] = isShared ? best : own;
        addNote(
            &student->notes,
            isShared
                ? N_("%s: was graded on the team's file, which a teammate handed in.")
                // Translators: the teacher and the student both read this, so address neither.
                : N_(N_("%s: was graded on their own file, though a teammate handed in another.")),
            course->lessons[i].number);
    }
}

void chooseFiles(const Course *course, const Selection *lessons, Class *class) {
    for (const Find *find = class->finds; find < class->finds + class->findCount; find++) {
        if (find->owner >= 0) {
            weighFind(course, find, &class->students[find->owner]);
        }
    }
    for (Topic topic = ON_ARCHIVES; topic < TOPIC_COUNT; topic++) {
        noteTopic(course, lessons, class, topic);
    }
    for (Student *student = class->students; student < class->students + class->count; student++) {
        if (student->team != NULL) {
            addTeamWork(course, lessons, class, student);
        }
        bool hasAny = false;
        for (int i = 0; i < course->count; i++) {
            hasAny |= student->files[i] != NULL || student->faults[i] != NULL;
        }
        if (!hasAny) {
            // Translators: the teacher and the student both read this, so address neither.
            addNote(&student->notes, "No lesson's file was handed in.");
        }
    }
}
