#include "table.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static void addCell(Row *row, char *text) {
    row->cells = resize(row->cells, (size_t)row->count + 1, sizeof *row->cells);
    row->cells[row->count++] = text;
}

static void takeCell(void *text, size_t length, void *target) {
    Table *table = target;
    addCell(&table->rows[table->rowCount], strndup(text != NULL ? text : "", length));
}

static void takeRow(int ending, void *target) {
    (void)ending;
    Table *table = target;
    table->rows = resize(table->rows, (size_t)++table->rowCount + 1, sizeof *table->rows);
    table->rows[table->rowCount] = (Row){0};
}

static int isNeverSpace(unsigned char character) {
    (void)character;
    return 0;
}

static void splitRows(const char *text, char separator, Table *table) {
    *table = (Table){.rowCount = -1, .separator = separator};
    takeRow(0, table);
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, isNeverSpace);
    csv_parse(&parser, text, strlen(text), takeCell, takeRow, table);
    csv_fini(&parser, takeCell, takeRow, table);
    csv_free(&parser);
}

/** Gives a cell without the blanks and quotes around it. */
static Text trimCell(const Row *row, int column) {
    Text text = makeText("%s", column >= 0 && column < row->count ? row->cells[column] : "");
    for (char *space = text.text; (space = strstr(space, "\u00A0")) != NULL;) {
        space[0] = space[1] = ' ';
    }
    size_t length = strlen(text.text);
    while (length > 0 && strchr(" \t\"", text.text[length - 1]) != NULL) {
        text.text[--length] = '\0';
    }
    return makeText("%s", text.text + strspn(text.text, " \t\""));
}

Text getCell(const Table *table, const Row *row, int column) {
    return trimCell(row, table->columns[column]);
}

static bool findHeader(Table *table, const Heading *headings, int count) {
    for (table->header = 0; table->header < table->rowCount; table->header++) {
        const Row *row = &table->rows[table->header];
        for (int column = 0; column < count; column++) {
            table->columns[column] = -1;
            for (int i = row->count - 1; i >= 0; i--) {
                Text heading = trimCell(row, i);
                if (strcasecmp(heading.text, headings[column][0]) == 0 ||
                    strcasecmp(heading.text, headings[column][1]) == 0) {
                    table->columns[column] = i;
                }
            }
        }
        if (table->columns[0] >= 0 && table->columns[1] >= 0) {
            return true;
        }
    }
    return false;
}

TableReading readTable(const char *path, const Heading *headings, int count, Table *table) {
    size_t size = 0;
    char *bytes = readFile(path, &size);
    bool hasReturns = bytes != NULL && memchr(bytes, '\r', size) != NULL;
    char *text = bytes != NULL ? decodeText(bytes, size) : NULL;
    TableReading reading = text != NULL ? TABLE_OF_OTHER_KIND : TABLE_UNREADABLE;
    if (text == NULL) {
        complain("%s cannot be read: %s. It must be a CSV file.", path, describeTextError());
    }
    for (const char *separator = ",;\t|"; *separator != '\0' && reading == TABLE_OF_OTHER_KIND;
         separator++) {
        splitRows(text, *separator, table);
        reading = findHeader(table, headings, count) ? TABLE_READ : reading;
    }
    table->hasReturns = hasReturns;
    free(bytes);
    free(text);
    return reading;
}

void setCell(const Table *table, Row *row, int column, const char *text) {
    while (row->count <= table->columns[column]) {
        addCell(row, strdup(""));
    }
    row->cells[table->columns[column]] = strdup(text);
}

void printCell(FILE *out, const char *text, char separator) {
    // A spreadsheet may split at another mark than ours. Only a number's comma needs no quotes.
    bool isNumber = separator != ',' && text[strspn(text, "0123456789,")] == '\0';
    if (!isNumber && strpbrk(text, "\"\n\t;,") != NULL) {
        csv_fwrite(out, text, strlen(text));
    } else {
        fputs(text, out);
    }
}

void printTable(FILE *out, const Table *table) {
    fputs("\xEF\xBB\xBF", out);
    for (const Row *row = table->rows; row < table->rows + table->rowCount; row++) {
        for (int i = 0; i < row->count; i++) {
            fprintf(out, "%.*s", i > 0, &table->separator);
            printCell(out, row->cells[i], table->separator);
        }
        fputs(table->hasReturns ? "\r\n" : "\n", out);
    }
}
