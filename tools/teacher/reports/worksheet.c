// Reads Moodle's offline grading worksheet.
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "reports.h"

static const Heading HEADINGS[COLUMN_COUNT] = {
    [ID_COLUMN] = {"Identifier", "ID"},
    [GRADE_COLUMN] = {"Grade", "Bewertung"},
    [MAXIMUM_COLUMN] = {"Maximum Grade", "Bestwertung"},
    [NAME_COLUMN] = {"Full name", "Vollständiger Name"},
    [GROUP_COLUMN] = {"Group", "Gruppe"},
    [FEEDBACK_COLUMN] = {"Feedback comments", "Feedback als Kommentar"},
    [STATUS_COLUMN] = {"Status", "Status"},
    [OPEN_COLUMN] = {"Grade can be changed", "Bewertung kann geändert werden"},
};

Text readId(const Worksheet *sheet, const Row *row) {
    Text cell = getCell(&sheet->table, row, ID_COLUMN);
    size_t start = strlen(cell.text);
    while (start > 0 && isdigit((unsigned char)cell.text[start - 1])) {
        start--;
    }
    return makeText("%s", cell.text + start);
}

/** A spreadsheet drops needless decimals. Then the mark is that of the sheet's language. */
static char findDecimalMark(const Worksheet *sheet) {
    for (const Row *row = sheet->table.rows + sheet->table.header + 1;
         row < sheet->table.rows + sheet->table.rowCount; row++) {
        Text numbers = makeText("%s%s", getCell(&sheet->table, row, MAXIMUM_COLUMN).text,
                                getCell(&sheet->table, row, GRADE_COLUMN).text);
        const char *mark = strpbrk(numbers.text, ".,");
        if (mark != NULL && readId(sheet, row).text[0] != '\0') {
            return *mark;
        }
    }
    return strcasecmp(
               getCell(&sheet->table, &sheet->table.rows[sheet->table.header], GRADE_COLUMN).text,
               HEADINGS[GRADE_COLUMN][1]) == 0
               ? ','
               : '.';
}

static bool checkMaxima(const char *path, const Worksheet *sheet) {
    for (int i = sheet->table.header + 1; i < sheet->table.rowCount; i++) {
        Text maximum = getCell(&sheet->table, &sheet->table.rows[i], MAXIMUM_COLUMN);
        double number = 0;
        const char *mark = strpbrk(maximum.text, ".,");
        bool mayBeThousands = mark != NULL && strlen(mark) == 4;
        if (readId(sheet, &sheet->table.rows[i]).text[0] != '\0' &&
            (!readAmount(maximum.text, 1e6, &number) || number == 0 || mayBeThousands)) {
            complain(
                "%s, row %d: \"%s\" is no maximum grade such as 100.00. The assignment must be\n"
                "graded in points, not on a scale.",
                path, i + 1, maximum.text);
            return false;
        }
    }
    return true;
}

bool readWorksheet(const char *path, Worksheet *sheet) {
    TableReading reading = readTable(path, HEADINGS, COLUMN_COUNT, &sheet->table);
    if (reading == TABLE_OF_OTHER_KIND) {
        complain("%s is not Moodle's grading worksheet, in English or German. It needs the\n"
                 "columns Identifier and Grade, or ID and Bewertung.",
                 path);
    } else if (reading == TABLE_READ) {
        sheet->decimalMark = findDecimalMark(sheet);
    }
    return reading == TABLE_READ && checkMaxima(path, sheet);
}
