/**
 * @file
 * CSV files as a spreadsheet saves them, and the names that people type into them.
 */
#ifndef TABLE_H
#define TABLE_H

#include "base.h"

enum { MOST_COLUMNS = 8 };

typedef struct {
    char **cells;
    int count;
} Row;

typedef struct {
    Row *rows;
    int rowCount;
    int header;                /**< its row */
    int columns[MOST_COLUMNS]; /**< where each of the wanted ones is; -1 for one that is absent */
    char separator;
    bool hasReturns; /**< its lines end as on Windows */
} Table;

/** A column's name in English and in German. */
typedef const char *Heading[2];

typedef enum { TABLE_READ, TABLE_UNREADABLE, TABLE_OF_OTHER_KIND } TableReading;

/** Looks for a row with at least the first two `headings`. Complains if the file is unreadable. */
TableReading readTable(const char *path, const Heading *headings, int count, Table *table);

/** Gives a cell without the blanks around it; an empty text if there is no such column. */
Text getCell(const Table *table, const Row *row, int column);
void setCell(const Table *table, Row *row, int column, const char *text);
void printTable(FILE *out, const Table *table);

/** Prints a cell, in quotes if it needs them. */
void printCell(FILE *out, const char *text, char separator);

/** Takes no notice of capitals, accents, spaces and what a file system takes out (people.c). */
bool isSameName(const char *name, const char *other);

/** The order may differ, and one of them may have more, such as a middle name or a login. */
bool doNamesAgree(const char *name, const char *other);

#endif
