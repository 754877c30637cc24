/**
 * @file
 * The subcommands of `inarow`, and what they share.
 */
#ifndef COMMANDS_H
#define COMMANDS_H

#include "board.h"
#include "nano.h"
#include "programs.h"
#include "rubric.h"
#include "view.h"

typedef enum { SUCCESS, NOT_PASSING, WRONG_CALL } ExitCode;

/** How often `watch` looks at the files. */
enum { POLL_MILLISECONDS = 50 };

typedef enum {
    LESSON,
    LESSONS,
    FROM,
    JSON,
    MOVES,
    GAME,
    OPPONENT,
    ROUNDS,
    SEED,
    LIMIT,
    BOARD,
    PORT,
    HEX,
    LAYOUT,
    ROTATION,
    ORDER,
    MILLIAMPS,
    IN,
    OUT,
    SHEET,
    COURSE,
    PRIVATE,
    CSV,
    SANDBOX,
    GRADESCOPE,
    FIRMWARE,
    ADD,
    SOLUTIONS,
    ANSWERS,
    EXAMPLE,
    ARGS,
    NAME,
    PROJECT,
    FOLDER,
    OPTION_COUNT
} Option;

/** A bit for each Option. */
typedef uint64_t Options;
#define TAKES(option) ((Options)1 << (unsigned)(option))

/** What a command is given. */
typedef struct {
    const char *options[OPTION_COUNT]; /**< NULL where one is not set */
    char **arguments;                  /**< as `main` got them */
    const Course *course;
    const Rubric *rubric;
    const Lesson *named; /**< by LESSON, or NULL */
    Progress *progress;  /**< has its selection and source, but no verdicts yet */
} Context;

bool readPanelOptions(const Context *context, PanelOptions *panel);

ExitCode runStart(Context *context);
ExitCode runCheck(Context *context);
ExitCode runList(Context *context);
ExitCode runWatch(Context *context);
ExitCode runHint(Context *context);
ExitCode runSolution(Context *context);
ExitCode runReset(Context *context);
ExitCode runDebug(Context *context);
ExitCode runTrace(Context *context);
ExitCode runPlayground(Context *context);
ExitCode runProject(Context *context);
ExitCode runPlay(Context *context);
ExitCode runMove(Context *context);
ExitCode runArena(Context *context);
ExitCode runFirmware(Context *context);
ExitCode runSim(Context *context);
ExitCode runFlash(Context *context);
ExitCode runSubmit(Context *context);
ExitCode runGrade(Context *context);
ExitCode runTournament(Context *context);
ExitCode runHandout(Context *context);
ExitCode runGradescope(Context *context);
ExitCode runInit(Context *context);

/** Has a course folder's own tool carry out an installed one's command (install.c). */
ExitCode forwardCommand(const Context *context, bool isTeachers);

/** Reads the arguments after the command's name (options.c). Complains on failure. */
bool readOptions(char **arguments, Options allowed, Context *context);
void printOptions(Options allowed);

/** Returns `areUsable`. If not, prints how to install these groups of setup.sh (packages.c). */
bool requirePackages(const Context *context, const char *groups, bool areUsable);

/** Leaves `number` as it is if the option is not set (options.c). Complains on failure. */
bool readNumber(const Context *context, Option option, long least, long most, long *number);

/** Likewise for an option that is one of some words, whose place it gives. */
bool readChoice(const Context *context, Option option, const char *const *words, int count,
                int *choice);

const char *nameGame(const Context *context);

/** Gives the field after `MOVES` in `GAME` (options.c). Complains on failure. */
bool readGame(const Context *context, Field *field);

/** Gives the named lesson, or else the current one; NULL if the kit is broken (check.c). */
const Lesson *chooseLesson(Context *context);

/** Chooses the lessons' files, and links them in a workshop, which is open on success (check.c). */
ExitCode buildProgram(Context *context, const Recipe *recipe, Cast *cast, Workshop *shop);

/** Says which of a program's lessons are not the student's own, or are and fail (check.c). */
void printStandIns(const Context *context, const Cast *cast);

/** Takes SANDBOX= (tools/teacher/grade.c). Complains on failure. */
bool readIsolation(const Context *context, Isolation *isolation);

/** Tells whether a program just built has the named lesson's file although that fails (check.c). */
bool isNamedFailing(const Context *context);

/** Prints one more of a lesson's hints (hint.c). */
bool printNextHint(const Course *course, const Lesson *lesson);

/** @name The terminal (terminal.c) @{ */

enum { NO_KEY = -1, END_OF_KEYS = -2, NEXT_KEY = 256, PREVIOUS_KEY, FIRST_KEY, LAST_KEY };

bool isOnTerminal(void);
bool wantsColours(void);
int countScreenLines(void);
void clearScreen(void);

/** Makes keys arrive at once and unseen, until restoreTerminal. */
void readKeysSingly(void);

/** Waits for one key; for ever if `milliseconds` is negative. */
int readKey(int milliseconds);
void restoreTerminal(void);

/** Undoes what an ncurses program that was cut short has left switched on. */
void leaveFullScreen(void);

/** @} */

#endif
