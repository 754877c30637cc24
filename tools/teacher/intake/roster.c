// The list of students: its order, and names that tell them apart.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "intake.h"

static int compareStudents(const void *first, const void *second) {
    const Student *one = first;
    const Student *other = second;
    int order = strcasecmp(one->name, other->name);
    return order != 0 ? order : strcmp(one->key, other->key);
}

static void giveFileName(Class *class, Student *student) {
    Path stem = makePath("%.50s %s", student->name, student->id);
    makePrintable(stem.text);
    size_t length = 0;
    for (const char *next = stem.text; *next != '\0'; next++) {
        bool isAscii = (unsigned char)*next < 0x80;
        if (!isAscii || isalnum((unsigned char)*next)) {
            stem.text[length++] = (char)(isAscii ? tolower(*next) : *next);
        } else if (length > 0 && stem.text[length - 1] != '-') {
            stem.text[length++] = '-';
        }
    }
    stem = length > 0 ? makePath("%.*s", (int)length - (stem.text[length - 1] == '-'), stem.text)
                      : makePath("student");
    SET_TEXT(student->fileName, "%s", stem.text);
    int twins = 1;
    for (const Student *other = class->students; other < student; other++) {
        if (strcmp(other->fileName, student->fileName) == 0) {
            SET_TEXT(student->fileName, "%s_%d", stem.text, ++twins);
        }
    }
}

static void giveLabel(Class *class, Student *student) {
    bool hasNamesake = false;
    for (const Student *other = class->students; other < class->students + class->count; other++) {
        hasNamesake |= other != student && strcasecmp(other->name, student->name) == 0;
    }
    SET_TEXT(student->label, hasNamesake ? "%s (%s)" : "%s", student->name,
             student->id[0] != '\0' ? student->id : student->key);
    makePrintable(student->label);
    Message note = makeMessage("%s counts as a student of their own, though another has that name.",
                               student->label);
    if (hasNamesake && student->id[0] == '\0' && !hasNote(&class->notes, note)) {
        addNote(&class->notes, "%s", note.packed);
    }
}

void sortStudents(Class *class) {
    for (int i = 0; i < class->count; i++) {
        class->students[i].arrival = i;
    }
    if (class->count > 0) {
        qsort(class->students, (size_t)(class->count), sizeof(Student), compareStudents);
    }
    int *places = resize(NULL, (size_t)(class->count), sizeof *places);
    for (int i = 0; i < class->count; i++) {
        places[class->students[i].arrival] = i;
        giveFileName(class, &class->students[i]);
        giveLabel(class, &class->students[i]);
    }
    for (Find *find = class->finds; find < class->finds + class->findCount; find++) {
        find->owner = find->owner >= 0 ? places[find->owner] : -1;
    }
    free(places);
}

bool areTeammates(const Student *student, const Student *other) {
    return student->team != NULL && other->team != NULL && strcmp(student->team, other->team) == 0;
}

bool isWorkOf(const Class *class, const Find *find, const Student *student) {
    return find->owner >= 0 && (&class->students[find->owner] == student ||
                                areTeammates(&class->students[find->owner], student));
}
