// Tells whose work each row of the worksheet is graded on. In a download, a group's number looks
// just like a participant's, so a number counts only together with the name.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "reports.h"

/** What Moodle or a file system takes out of a name. */
#define LOST_CHARACTERS "&<>\"`|':\\/*?"

/** The letters from U+00C0 to U+017F without their accents; a dot for one that stays. */
static const char BARE_LETTERS[] =
    "aaaaaaaceeeeiiii.nooooo.ouuuuy.saaaaaaaceeeeiiii.nooooo.ouuuuy.y"
    "aaaaaaccccccccddddeeeeeeeeeegggggggghh..iiiiiiiiii..jjkk.llllll."
    ".llnnnnnn...oooooo..rrrrrrsssssssstttt..uuuuuuuuuuuuwwyyyzzzzzz.";

/** Gives a name in small letters without accents, with a space for each of the `gaps`. */
static Text foldName(const char *name, const char *gaps) {
    Text folded = {""};
    char *end = folded.text;
    for (const unsigned char *next = (const unsigned char *)name; *next != '\0'; next++) {
        unsigned code = measureCharacter((const char *)next) == 2
                            ? (*next & 0x1FU) << 6U | (next[1] & 0x3FU)
                            : 0;
        if (startsWith((const char *)next, "amp;")) {
            next += strlen("amp;") - 1; // All that is left of an ampersand in a group's name.
        } else if (code >= 0xC0 && code < 0x180 && BARE_LETTERS[code - 0xC0] != '.') {
            *end++ = BARE_LETTERS[code - 0xC0];
            next++;
        } else if (code >= 0x300 && code < 0x370) {
            next++; // macOS writes an accent as a character of its own.
        } else if (strchr(gaps, *next) != NULL) {
            *end++ = ' ';
        } else if (strchr(LOST_CHARACTERS " _", *next) == NULL) {
            *end++ = (char)(*next < 0x80 ? tolower(*next) : *next);
        }
    }
    return folded;
}

/** Counts the words of a name, or gives 0 unless the other has them all. */
static int countSharedWords(const char *name, const char *other) {
    static const char GAPS[] = " _,.-()";
    Text words = foldName(name, GAPS);
    Text others = makeText(" %s ", foldName(other, GAPS).text);
    int count = 0;
    for (char *word = strtok(words.text, " "); word != NULL; word = strtok(NULL, " ")) {
        if (!contains(others.text, makeText(" %s ", word).text)) {
            return 0;
        }
        count++;
    }
    return count;
}

static bool isSameName(const char *name, const char *other) {
    return strcmp(foldName(name, "").text, foldName(other, "").text) == 0;
}

/** The order may differ, and one of them may have more, such as a middle name or a login. */
static bool doNamesAgree(const char *name, const char *other) {
    return isSameName(name, other) || countSharedWords(name, other) >= 2 ||
           countSharedWords(other, name) >= 2;
}

/** Anonymous marking calls everyone what the column Identifier calls them. */
static bool isAnonymous(const char *name, const char *identifier) {
    Text word = makeText("%.*s", (int)strcspn(name, "0123456789"), name);
    Text title = makeText("%.*s", (int)strcspn(identifier, "0123456789"), identifier);
    return isSameName(word.text, title.text) || isSameName(word.text, "Participant") ||
           isSameName(word.text, "Teilnehmer/in");
}

static bool isInGroup(const Worksheet *sheet, const Row *row, const Student *group) {
    Text cell = getCell(sheet, row, GROUP_COLUMN);
    // Only the default group has no number, and its name depends on the language.
    bool isDefault = group->id[0] == '\0' && (isSameName(cell.text, "Default group") ||
                                              isSameName(cell.text, "Standard-Gruppe"));
    return group->isFromMoodle && cell.text[0] != '\0' && readId(sheet, row).text[0] != '\0' &&
           (isDefault || isSameName(cell.text, group->name));
}

Text nameRow(const Worksheet *sheet, const Row *row) {
    Text name = getCell(sheet, row, NAME_COLUMN);
    return name.text[0] != '\0' ? makeText("%s (%s)", name.text, readId(sheet, row).text)
                                : getCell(sheet, row, ID_COLUMN);
}

/** Gives a row to a student, unless another claims it too. `claims` counts them for each row. */
static void claimRow(Worksheet *sheet, int row, const Student *student, int *claims) {
    sheet->rows[row].owner = ++claims[row] == 1 ? student : NULL;
}

/** Tells whether a submission is that of a group on the worksheet. */
static bool matchGroup(Worksheet *sheet, Run *run, int index, int *claims) {
    const Student *group = &run->class.students[index];
    Text spelling = {""};
    Text members = {""};
    bool isUnclear = false;
    for (int i = sheet->header + 1; i < sheet->rowCount; i++) {
        const Row *row = &sheet->rows[i];
        if (isInGroup(sheet, row, group)) {
            Text cell = getCell(sheet, row, GROUP_COLUMN);
            isUnclear |= spelling.text[0] != '\0' && strcmp(spelling.text, cell.text) != 0;
            spelling = cell;
            members = makeText("%s%s%s", members.text, members.text[0] != '\0' ? ", " : "",
                               nameRow(sheet, row).text);
        }
    }
    for (int i = sheet->header + 1; i < sheet->rowCount; i++) {
        if (isInGroup(sheet, &sheet->rows[i], group)) {
            claims[i] += isUnclear;
            claimRow(sheet, i, group, claims);
        }
    }
    if (members.text[0] != '\0' && !isUnclear) {
        addNote(&run->results[index].remarks, "Is the group of %s.", members.text);
    }
    return members.text[0] != '\0';
}

static void matchParticipant(Worksheet *sheet, Class *class, const Student *student, int *claims) {
    bool isListed = false;
    for (int i = sheet->header + 1; i < sheet->rowCount; i++) {
        const Row *row = &sheet->rows[i];
        if (!student->isFromMoodle || student->id[0] == '\0' ||
            strcmp(readId(sheet, row).text, student->id) != 0) {
            continue;
        }
        isListed = true;
        Text name = getCell(sheet, row, NAME_COLUMN);
        Text identifier = getCell(sheet, row, ID_COLUMN);
        bool hasName = name.text[0] != '\0' && !isAnonymous(name.text, identifier.text);
        if (isAnonymous(student->name, identifier.text) ||
            (hasName && doNamesAgree(name.text, student->name))) {
            claimRow(sheet, i, student, claims);
        } else if (!hasName && sheet->columns[GROUP_COLUMN] < 0) {
            claimRow(sheet, i, student, claims);
            addNote(&class->notes,
                    "CHECK: %s was matched with %s by the number alone, since the "
                    "worksheet has no name.",
                    student->label, identifier.text);
        } else {
            addNote(&class->notes,
                    "CHECK: %s has handed in under the number %s, but on the worksheet that is %s. "
                    "The grade was not entered. A group's is entered only for those who have its "
                    "name in the column Group.",
                    student->name, student->id, nameRow(sheet, row).text);
        }
    }
    if (!isListed) {
        const char *id =
            student->isFromMoodle && student->id[0] != '\0' ? student->id : "no Moodle id";
        addNote(&class->notes, "%s (%s) has handed in, but is not on the worksheet.", student->name,
                id);
    }
}

void matchRows(Worksheet *sheet, Run *run) {
    Class *class = &run->class;
    size_t size = (size_t)sheet->rowCount * sizeof(int);
    int *claims = memset(resize(NULL, size, 1), 0, size);
    for (int index = 0; index < class->count; index++) {
        if (!matchGroup(sheet, run, index, claims)) {
            matchParticipant(sheet, class, &class->students[index], claims);
        }
    }
    for (int i = sheet->header + 1; i < sheet->rowCount; i++) {
        const Row *row = &sheet->rows[i];
        if (row->owner == NULL && readId(sheet, row).text[0] != '\0') {
            addNote(&class->notes,
                    claims[i] == 0 ? "%s is on the worksheet, but has handed in nothing."
                                   : "CHECK: the names leave it open which submission is that of "
                                     "%s, so no grade was entered.",
                    nameRow(sheet, row).text);
        }
    }
    free(claims);
}
