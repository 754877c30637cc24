/**
 * @file
 * The parts of the matrix game that the kit puts around the loop of lesson 25.
 */
#ifndef MATRIX_H
#define MATRIX_H

#include "nano_matrix.h"

/** For what is only background. It is still alight at the lowest brightness. */
#define FAINT_WHITE ((Colour){51, 51, 51})

/** @name Settings (choices.c) @{ */

/** The menu's rows from the top. Their order, and that of their values, is the EEPROM's format. */
typedef enum { GAME, LEVEL, HUMANS, STARTER, PALETTE, BRIGHTNESS, SETTING_COUNT } Setting;
typedef enum { LADDER, LADDER_DEFENCE, SHALLOW_MASTER, FULL_MASTER, NOVICE, LEVEL_COUNT } Level;

typedef struct {
    uint8_t values[SETTING_COUNT];
} Choices;

uint8_t countValues(Setting setting);

/** Gives what was saved, or else the defaults. */
Choices loadChoices(void);
void saveChoices(const Choices *choices);

Colour dimAsChosen(const Choices *choices, Colour colour);

/** Sets a console's colours. For two humans, the cursor's leans to that of the player to move. */
void applyColours(const Choices *choices, Console *console);

/** Sets a console's rules and players, and starts it. */
void startAsChosen(const Choices *choices, Console *console);

/** @} @name What moves on the panel (effects.c) @{ */

/** Takes a new picture of the game, and shows it. */
void startEffects(const Console *console, const Frame *frame, Colour border);

/** Shows the next step of the pulse, the flashing line or the tie sign, if one is due. */
void updateEffects(const Console *console);

/** @} */

/** Lets the player change the settings, until Enter is pressed. */
void runMenu(Choices *choices);

_Noreturn void runWiringTest(void);

#endif
