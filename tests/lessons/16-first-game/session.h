/**
 * @file
 * A session with the student's program: what is typed, and what the screen shows in reply.
 *
 * A script is the typed lines, with a comma and a space between them: `4, x, (empty), Ctrl-D`.
 */
#ifndef SESSION_H
#define SESSION_H

#include "harness.h"

#define NO_LINES "nothing yet"
#define EMPTY_LINE N_("(empty)")
#define END_OF_INPUT N_("Ctrl-D")
#define RESULT_MARK "Winner:"

enum { MAX_LINES = 64, LINE_SIZE = 64 };

typedef struct {
    int count;
    char lines[MAX_LINES][LINE_SIZE];
} Script;

/** What a program does once it has dealt with a line. */
typedef enum { WAITS, ENDS, FLOODS } Fate;

/** All that the contract speaks of, at one moment. */
typedef struct {
    bool hasField;
    bool hasMisfit; /**< it printed rows of cells that are not 6 by 7 */
    Field field;    /**< the latest that was printed */
    int resultCount;
    char result[32]; /**< what follows the latest `RESULT_MARK` */
    Fate fate;
    int status; /**< what `main` returned */
} Screen;

/** `screens[n]` is the screen after n lines. */
typedef struct {
    Script script;
    Screen screens[MAX_LINES + 1];
} Session;

// script.c
void readScript(const char *text, Script *script);
/** Tells whether a line is a whole number, and which. */
bool readNumber(const char *line, long *number);
/** Works out what the contract asks for. */
void predictSession(const char *script, Session *session);

// keyboard.c
/** Stands in a transcript wherever the program asked for a line. */
#define ASKED '\001'
/** Runs the program on a script. Gives all that it printed, and says how it ended. */
const char *typeScript(const Script *script, Fate *fate, int *status);

// screen.c
/** Runs the program, and reads its screens. */
void recordSession(const char *script, Session *session);
bool isSameStones(const Field *first, const Field *second);
bool isSameScreen(const Screen *first, const Screen *second);
/** The event for each cell that a screen shows. Its number is the Cell, its detail the place. */
enum { SHOWN_CELL };
/** Hands a screen to writeAnswer. */
void writeScreen(const Screen *screen);

// diagnoses.c
extern const Diagnosis DIAGNOSES[];

#endif
