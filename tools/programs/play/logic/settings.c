#include "settings.h"

#include <string.h>
#include <strings.h>

#include "base.h"
#include "board.h"
#include "opponents.h"

static const char *const KEYS[CHOICE_COUNT] = {"game", "opponent", "starter", "colour_1",
                                               "colour_2"};
static const char *const NAME_KEYS[] = {"name_1", "name_2"};

const char *nameOption(Choice choice, int index) {
    // Translators: The answers to "Who starts".
    static const char *const STARTERS[] = {N_("in turn"), N_("player 1"), N_("player 2"), NULL};
    static const char *const COLOURS[] = {
        // Translators: A colour, which is also a player's name. At most 12 characters.
        N_("Red"), N_("Yellow"), N_("Green"), N_("Cyan"), N_("Magenta"), N_("White"), NULL};
    switch (choice) {
    case WHICH_GAME:
        return index < GAME_COUNT ? GAMES[index].name : NULL;
    case OPPONENT:
        if (index > OPPONENT_COUNT) {
            return NULL;
        }
        // Translators: The opponent is a person.
        return index == 0 ? N_("human") : OPPONENTS[index - 1].name;
    case STARTER:
        return STARTERS[index];
    default:
        return COLOURS[index];
    }
}

const char *showOption(Choice choice, int index) {
    const char *name = nameOption(choice, index);
    return choice == WHICH_GAME || (choice == OPPONENT && index > 0) ? name : translate(name);
}

bool pickOption(Settings *settings, Choice choice, const char *name) {
    for (int i = 0; nameOption(choice, i) != NULL; i++) {
        if (strcasecmp(nameOption(choice, i), name) == 0) {
            settings->choices[choice] = i;
            return true;
        }
    }
    return false;
}

static bool canBeHad(const Settings *settings, Choice choice) {
    const int *choices = settings->choices;
    if (choice == OPPONENT) {
        return choices[OPPONENT] == 0 || OPPONENTS[choices[OPPONENT] - 1].choose != NULL;
    }
    return choice < COLOUR_1 || choices[COLOUR_1] != choices[COLOUR_2];
}

void cycleOption(Settings *settings, Choice choice, bool forwards) {
    int count = 1;
    while (nameOption(choice, count) != NULL) {
        count++;
    }
    do {
        settings->choices[choice] =
            (settings->choices[choice] + (forwards ? 1 : count - 1)) % count;
    } while (!canBeHad(settings, choice));
}

static bool continuesCharacter(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80;
}

void extendName(char *name, char byte) {
    size_t length = strlen(name);
    const char *last = name + length;
    while (last > name && continuesCharacter(*--last)) {
    }
    bool fits = continuesCharacter(byte) ? measureCharacter(last) == 0
                                         : countCharacters(name, (int)length) < NAME_LENGTH;
    if (fits && length < (size_t)4 * NAME_LENGTH) {
        name[length] = byte;
        name[length + 1] = '\0';
    }
}

void shortenName(char *name) {
    char *end = name + strlen(name);
    while (end > name && continuesCharacter(*--end)) {
    }
    *end = '\0';
}

static const char *applySetting(void *target, const char *key, const char *value) {
    Settings *settings = target;
    for (int i = 0; i < COUNT_OF(NAME_KEYS); i++) {
        if (strcasecmp(key, NAME_KEYS[i]) == 0) {
            SET_TEXT(settings->names[i], "%s", value);
            makePrintable(settings->names[i]);
            bool fits = countCharacters(value, (int)strlen(value)) <= NAME_LENGTH;
            return fits ? NULL : N_("a name has at most 12 letters");
        }
    }
    for (Choice choice = WHICH_GAME; choice < CHOICE_COUNT; choice++) {
        if (strcasecmp(key, KEYS[choice]) == 0) {
            static Text advice;
            Text names = makeText("%s", nameOption(choice, 0));
            for (int i = 1; nameOption(choice, i) != NULL; i++) {
                names = makeText("%s, %s", names.text, nameOption(choice, i));
            }
            advice = makeText(translate("choose one of %s"), names.text);
            return pickOption(settings, choice, value) ? NULL : advice.text;
        }
    }
    return N_("there is no such setting");
}

bool loadSettings(const char *path, Settings *settings) {
    *settings = (Settings){.choices = {[COLOUR_1] = RED, [COLOUR_2] = YELLOW}};
    return readSettings(path, applySetting, settings);
}

bool saveSettings(const char *path, const Settings *settings) {
    Text text = makeText("# %s\n%s = \"%s\"\n%s = \"%s\"\n",
                         // Translators: A comment in play.ini, which must be one line.
                         translate("Settings of make play. The game rewrites this file."),
                         NAME_KEYS[0], settings->names[0], NAME_KEYS[1], settings->names[1]);
    for (Choice choice = WHICH_GAME; choice < CHOICE_COUNT; choice++) {
        text = makeText("%s%s = %s\n", text.text, KEYS[choice],
                        nameOption(choice, settings->choices[choice]));
    }
    return writeText(path, text.text);
}
