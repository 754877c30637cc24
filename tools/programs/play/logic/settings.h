/**
 * @file
 * What the players have chosen. It is kept in play.ini, in the course's folder.
 */
#ifndef SETTINGS_H
#define SETTINGS_H

#include <stdbool.h>

enum { NAME_LENGTH = 12 };

/** The settings that are picked from a list. */
typedef enum { WHICH_GAME, OPPONENT, STARTER, COLOUR_1, COLOUR_2, CHOICE_COUNT } Choice;

typedef enum { TAKE_TURNS, FIRST_STARTS, SECOND_STARTS } Starter;
typedef enum { RED, YELLOW, GREEN, CYAN, MAGENTA, WHITE } StoneColour;

typedef struct {
    int choices[CHOICE_COUNT];
    char names[2][4 * NAME_LENGTH + 1]; /**< UTF-8; empty for the name of the player's colour */
} Settings;

/** Gives the defaults if there is no file. Complains about a bad one. */
bool loadSettings(const char *path, Settings *settings);
bool saveSettings(const char *path, const Settings *settings);

/** Gives an option's name as play.ini has it, or NULL past the last. */
const char *nameOption(Choice choice, int index);

/** Gives that name translated, unless it is a game's or a computer player's. */
const char *showOption(Choice choice, int index);

/** Picks an option by its name. Returns false if there is none such. */
bool pickOption(Settings *settings, Choice choice, const char *name);

/** Moves on to the next option that can be had, or back to the previous one. */
void cycleOption(Settings *settings, Choice choice, bool forwards);

/** Adds one byte of UTF-8 to a name, if there is room. */
void extendName(char *name, char byte);
void shortenName(char *name);

#endif
