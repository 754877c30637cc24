// Tells whose work each row of the worksheet is graded on. In a download, a group's number looks
// just like a participant's, so a number counts only together with the name.
#include <stdlib.h>
#include <string.h>

#include "reports.h"

/** Anonymous marking calls everyone what the column Identifier calls them. */
static bool isAnonymous(const char *name, const char *identifier) {
    Text word = makeText("%.*s", (int)strcspn(name, "0123456789"), name);
    Text title = makeText("%.*s", (int)strcspn(identifier, "0123456789"), identifier);
    return isSameName(word.text, title.text) || isSameName(word.text, "Participant") ||
           isSameName(word.text, "Teilnehmer/in");
}

static bool isInGroup(const Worksheet *sheet, const Row *row, const Student *group) {
    Text cell = getCell(&sheet->table, row, GROUP_COLUMN);
    // Only the default group has no number, and its name depends on the language.
    bool isDefault = group->id[0] == '\0' && (isSameName(cell.text, "Default group") ||
                                              isSameName(cell.text, "Standard-Gruppe"));
    return group->isFromMoodle && cell.text[0] != '\0' && readId(sheet, row).text[0] != '\0' &&
           (isDefault || isSameName(cell.text, group->name));
}

Text nameRow(const Worksheet *sheet, const Row *row) {
    Text name = getCell(&sheet->table, row, NAME_COLUMN);
    return name.text[0] != '\0' ? makeText("%s (%s)", name.text, readId(sheet, row).text)
                                : getCell(&sheet->table, row, ID_COLUMN);
}

/** Gives a row to a student, unless another claims it too. `claims` counts them for each row. */
static void claimRow(Worksheet *sheet, int row, const Student *student, int *claims) {
    sheet->owners[row] = ++claims[row] == 1 ? student : NULL;
}

/** Tells whether a submission is that of a group on the worksheet. */
static bool matchGroup(Worksheet *sheet, Run *run, int index, int *claims) {
    const Student *group = &run->class.students[index];
    Text spelling = {""};
    Text members = {""};
    bool isUnclear = false;
    for (int i = sheet->table.header + 1; i < sheet->table.rowCount; i++) {
        const Row *row = &sheet->table.rows[i];
        if (isInGroup(sheet, row, group)) {
            Text cell = getCell(&sheet->table, row, GROUP_COLUMN);
            isUnclear |= spelling.text[0] != '\0' && strcmp(spelling.text, cell.text) != 0;
            spelling = cell;
            members = makeText("%s%s%s", members.text, members.text[0] != '\0' ? ", " : "",
                               nameRow(sheet, row).text);
        }
    }
    for (int i = sheet->table.header + 1; i < sheet->table.rowCount; i++) {
        if (isInGroup(sheet, &sheet->table.rows[i], group)) {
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
    for (int i = sheet->table.header + 1; i < sheet->table.rowCount; i++) {
        const Row *row = &sheet->table.rows[i];
        if (!student->isFromMoodle || student->id[0] == '\0' ||
            strcmp(readId(sheet, row).text, student->id) != 0) {
            continue;
        }
        isListed = true;
        Text name = getCell(&sheet->table, row, NAME_COLUMN);
        Text identifier = getCell(&sheet->table, row, ID_COLUMN);
        bool hasName = name.text[0] != '\0' && !isAnonymous(name.text, identifier.text);
        if (isAnonymous(student->name, identifier.text) ||
            (hasName && doNamesAgree(name.text, student->name))) {
            claimRow(sheet, i, student, claims);
        } else if (!hasName && sheet->table.columns[GROUP_COLUMN] < 0) {
            claimRow(sheet, i, student, claims);
            addNote(&class->notes,
                    // Translators: the word CHECK stays, since teachers search for it.
                    "CHECK: %s was matched with %s by the number alone, since the "
                    "worksheet has no name.",
                    student->label, identifier.text);
        } else {
            addNote(&class->notes,
                    // Translators: the word CHECK stays, since teachers search for it.
                    "CHECK: %s has handed in under the number %s, but on the worksheet that is %s. "
                    "The grade was not entered. A group's is entered only for those who have its "
                    "name in the column Group.",
                    student->name, student->id, nameRow(sheet, row).text);
        }
    }
    if (!isListed) {
        bool hasId = student->isFromMoodle && student->id[0] != '\0';
        addNote(&class->notes, "%s (%s) has handed in, but is not on the worksheet.", student->name,
                hasId ? student->id : makeMessage("no Moodle id").packed);
    }
}

void matchRows(Worksheet *sheet, Run *run) {
    Class *class = &run->class;
    size_t size = (size_t)sheet->table.rowCount * sizeof(int);
    int *claims = memset(resize(NULL, size, 1), 0, size);
    sheet->owners = calloc((size_t)sheet->table.rowCount, sizeof(const Student *));
    for (int index = 0; index < class->count; index++) {
        if (!matchGroup(sheet, run, index, claims)) {
            matchParticipant(sheet, class, &class->students[index], claims);
        }
    }
    for (int i = sheet->table.header + 1; i < sheet->table.rowCount; i++) {
        const Row *row = &sheet->table.rows[i];
        if (sheet->owners[i] == NULL && readId(sheet, row).text[0] != '\0') {
            addNote(&class->notes,
                    claims[i] == 0
                        ? N_("%s is on the worksheet, but has handed in nothing.")
                        // Translators: the word CHECK stays, since teachers search for it.
                        : N_("CHECK: the names leave it open which submission is that of "
                             "%s, so no grade was entered."),
                    nameRow(sheet, row).text);
        }
    }
    free(claims);
}
