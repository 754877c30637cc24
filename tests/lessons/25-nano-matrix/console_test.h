/**
 * @file
 * The parts of lesson 25's suite.
 */
#ifndef CONSOLE_TEST_H
#define CONSOLE_TEST_H

#include "frames.h"
#include "world.h"

extern const Subject SHOW_CONSOLE, IGNORE_PRESSES, START_CONSOLE, UPDATE_CONSOLE;

/** The events of the answers, each with its number and its detail. A line has one. */
typedef enum {
    SHOWN_FRAMES = SEEN_LED + 1, /**< how many, if not one */
    HALVINGS,
    BUTTON, /**< its ButtonState, and which button */
    ACTS,
    ROUND, /**< whether it is over, and how many stones it has */
    STARTER,
    CURSOR,
    // From here on, the log of `updateConsole`. Each number is the time of the pass.
    CLOSES_ONLY_ENTER,
    CLOSES_OTHERS,
    ASKS,
    BEGINS,
    PLAYS,
    PASSES_TURN_OR_ENDS,
    MOVES_CURSOR,
    SHOWS, /**< its detail is a Showing */
    TEST_ENDS
} Deed;

typedef enum { IS_FREE, IS_BUSY, WILL_REPEAT } ButtonState;
typedef enum { THE_CONSOLE, ANOTHER_PICTURE, SEVERAL_FRAMES } Showing;

/** @name Consoles, and how they are put into words (consoles.c) @{ */

extern const char *const BUTTON_NAMES[BUTTON_COUNT];
Button *getButton(Console *console, int button);

/**
 * Resets the world, and gives a console as the example describes it, with no button down. The
 * example's `position` is the cursor, and its `player` has the turn.
 */
Console *setUpConsole(const Example *example);

/** Makes a console of any game that fits the panel. */
void adaptToConsole(Example *example);

/** Adds the frame that was shown last to the answer. */
void writeShownFrame(const Example *example);

/** Adds what each button would do from now on to the answer. */
void writeButtons(Console *console, bool (*update)(Button *, bool, uint32_t));

/** Gives the event of the student's first line that is not as in the right answer. */
AnswerEvent findSlip(const Trial *trial);

/** @} @name A console that uses no lesson (model.c) @{ */

bool lookAtContact(Button *button, bool isContactClosed, uint32_t now);
Position settleOnField(const Field *field, Position cursor);
Frame makeConsoleFrame(const Console *console);
void showModel(const Console *console);
void ignoreInModel(Console *console);
void startModel(Console *console, Cell starter);
void updateModel(Console *console);

/** @} */

extern const Diagnosis UPDATE_DIAGNOSES[];

#endif
