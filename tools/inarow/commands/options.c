#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "board.h"
#include "commands.h"

static const struct {
    const char *flag, *variable;
    const char *example; /**< NULL for a switch */
    const char *purpose; /**< its `%s` is the page on grading */
} OPTIONS[OPTION_COUNT] = {
    [LESSON] = {"--lesson", "LESSON", "09", N_("a number or a name; else the first unfinished")},
    [LESSONS] = {"--lessons", "LESSONS", "06-13,x1", N_("the lessons that count, or all")},
    [FROM] = {"--from", "FROM", "solutions", N_("uses the reference files in place of yours")},
    [JSON] = {"--json", "JSON", NULL, N_("prints JSON")},
    [MOVES] = {"--moves", "MOVES", "4453", N_("a game: columns from 1, or cells such as e4d5")},
    [GAME] = {"--game", "GAME", "drop", N_("drop, matrix, tictactoe or five")},
    [OPPONENT] = {"--opponent", "OPPONENT", "blocker", N_("a computer player")},
    [ROUNDS] = {"--rounds", "ROUNDS", "20", N_("how many games each pair plays")},
    [SEED] = {"--seed", "SEED", "7", N_("the first state of the random numbers")},
    [LIMIT] = {"--limit", "LIMIT", "5",
               N_("a depth in moves, or the master's effort in positions")},
    [BOARD] = {"--board", "BOARD", "lcd", N_("matrix or lcd")},
    [PORT] = {"--port", "PORT", "/dev/ttyUSB0", N_("where the board is plugged in")},
    [HEX] = {"--hex", "HEX", "game.hex", N_("a finished hex file, in place of building one")},
    [LAYOUT] = {"--layout", "LAYOUT", "serpentine",
                N_("how the panel's LEDs run: rows or serpentine")},
    [ROTATION] = {"--rotation", "ROTATION", "90", N_("turns the picture clockwise on the panel")},
    [ORDER] = {"--order", "ORDER", "rgb", N_("the order of an LED's bytes: grb or rgb")},
    [MILLIAMPS] = {"--milliamps", "MILLIAMPS", "2500", N_("the most that the panel may draw")},
    [IN] = {"--in", "IN", "download.zip", N_("the submissions: a folder or an archive")},
    [OUT] = {"--out", "OUT", "week3", N_("where the results go")},
    [SHEET] = {"--sheet", "SHEET", "worksheet.csv",
               N_("Moodle's grading worksheet, to be filled in")},
    [COURSE] = {"--course", "COURSE", "10b.ini", N_("a file to take the place of course.ini")},
    [PRIVATE] = {"--private", "PRIVATE", "../tests", N_("a folder with your private tests")},
    [CSV] = {"--csv", "CSV", "semicolon", N_("semicolons and decimal commas in grades.csv")},
    [SANDBOX] = {"--sandbox", "SANDBOX", "off", N_("on, off or user; see %s first")},
    [GRADESCOPE] = {"--gradescope", "GRADESCOPE", NULL,
                    N_("takes one submission, and adds results.json")},
    [FIRMWARE] = {"--firmware", "FIRMWARE", NULL,
                  N_("builds each student's matrix game as a hex file")},
    [ADD] = {"--add", "ADD", NULL, N_("grades latecomers into the results that are there")},
    [SOLUTIONS] = {"--solutions", "SOLUTIONS", "00-08",
                   N_("the lessons whose solutions are released")},
    [ANSWERS] = {"--answers", "ANSWERS", "00-13", N_("releases only their answers to Think first")},
    [EXAMPLE] = {"--example", "EXAMPLE", "03a", N_("an example of a lesson's text, to start from")},
    [ARGS] = {"--args", "ARGS", "\"one two\"", N_("the words of your program's command line")},
    [NAME] = {"--name", "NAME", "snake", N_("what the new project is called")},
    [PROJECT] = {"--project", "PROJECT", "snake", N_("one of your projects, in place of the game")},
    [FOLDER] = {"", "", "DIR", N_("the new course folder")},
};

void printOptions(Options allowed) {
    for (Option option = LESSON; option < OPTION_COUNT; option++) {
        const char *example = OPTIONS[option].example;
        if ((allowed & TAKES(option)) != 0) {
            Text usage = makeText("%s%s%s", OPTIONS[option].flag, option != FOLDER ? " " : "",
                                  example != NULL ? example : "");
            Text purpose =
                makeText(translate(OPTIONS[option].purpose), nameText("docs/grading.md").text);
            int indent = printf("  %-22s", usage.text);
            printHanging(stdout, indent, purpose.text);
        }
    }
}

/** The GNUmakefile lists the variables that were typed, so that a slip is not passed over. */
static void warnOfOthers(Options allowed) {
    Text typed = makeText("%s", getenv("INAROW_TYPED") != NULL ? getenv("INAROW_TYPED") : "");
    unsetenv("INAROW_TYPED"); // Or the teacher's program would say it all again.
    for (const char *name = strtok(typed.text, " "); name != NULL; name = strtok(NULL, " ")) {
        bool isTaken = strcmp(name, "CC") == 0 || strcmp(name, "LANGUAGE") == 0 ||
                       strcmp(name, "NO_COLOR") == 0;
        for (Option option = LESSON; option < OPTION_COUNT; option++) {
            isTaken |=
                (allowed & TAKES(option)) != 0 && strcmp(name, OPTIONS[option].variable) == 0;
        }
        if (!isTaken) {
            complain("Note: %s= means nothing to this command. make help lists what does.", name);
        }
    }
}

/** Some shells leave the ~ in `IN=~/download.zip` as it is. */
static const char *expandHome(const char *value) {
    const char *home = getenv("HOME");
    return startsWith(value, "~/") && home != NULL ? strdup(makePath("%s%s", home, value + 1).text)
                                                   : value;
}

/** Takes the 09 of `check 09` for a lesson, and `06-13` or `09 10` for several. */
static bool takeWords(const char *words, Options allowed, Context *context) {
    words += strncasecmp(words, "lesson ", strlen("lesson ")) == 0 ? strlen("lesson ") : 0;
    const char *dash = strchr(words, '-');
    bool isList = strpbrk(words, ", ") != NULL || strcmp(words, "all") == 0 ||
                  (dash != NULL && strlen(dash + 1) <= 2U + (dash[1] == 'x'));
    Option option = isList || (allowed & TAKES(LESSON)) == 0 ? LESSONS : LESSON;
    bool isExample = isdigit((unsigned char)words[words[0] == 'x']) && strlen(words) <= 4 &&
                     islower((unsigned char)words[strlen(words) - 1]);
    option = isExample && (allowed & TAKES(EXAMPLE)) != 0 ? EXAMPLE : option;
    option = !isExample && (allowed & TAKES(NAME)) != 0 ? NAME : option;
    if ((allowed & TAKES(IN)) != 0) {
        complain("Name what \"%s\" is for, as in IN=%s or --in %s.", words, words, words);
    } else if ((allowed & TAKES(option)) == 0 || context->options[option] != NULL) {
        complain("This command does not take \"%s\". make help shows what it does.", words);
    } else {
        context->options[option] = words;
        return true;
    }
    return false;
}

/** make puts `LESSON=09` into the environment. Reading it there needs no quoting for a shell. */
static bool readMakeVariables(Options allowed, Context *context) {
    warnOfOthers(allowed);
    for (Option option = LESSON; option < OPTION_COUNT; option++) {
        const char *value = getenv(OPTIONS[option].variable);
        // A stray variable in the environment must not switch the sandbox off. WSL has one called
        // NAME.
        bool isMeant =
            (option != SANDBOX && option < EXAMPLE) ||
            (getenv("MAKEFLAGS") != NULL &&
             contains(getenv("MAKEFLAGS"), makeText("%s=", OPTIONS[option].variable).text));
        if ((allowed & TAKES(option)) != 0 && isMeant && value != NULL && *value != '\0' &&
            (OPTIONS[option].example != NULL || strcmp(value, "0") != 0)) {
            context->options[option] = expandHome(value);
        }
    }
    const char *words = getenv("INAROW_WORDS");
    if (words != NULL && *words != '\0') {
        return takeWords(words, allowed, context);
    }
    // In a lesson's folder, the commands for one lesson mean that one.
    const char *folder = getenv("INAROW_FOLDER");
    if (folder != NULL && *folder != '\0' && (allowed & TAKES(LESSON)) != 0 &&
        (allowed & (TAKES(OPPONENT) | TAKES(BOARD) | TAKES(IN) | TAKES(EXAMPLE))) == 0 &&
        context->options[LESSON] == NULL && context->options[LESSONS] == NULL) {
        context->options[LESSON] = folder;
    }
    return true;
}

static Option findOption(const char *argument, Options allowed) {
    size_t length = strcspn(argument, "=");
    Option option = LESSON;
    while (option < OPTION_COUNT &&
           ((allowed & TAKES(option)) == 0 || strlen(OPTIONS[option].flag) != length ||
            !startsWith(argument, OPTIONS[option].flag))) {
        option++;
    }
    return option;
}

bool readOptions(char **arguments, Options allowed, Context *context) {
    for (; *arguments != NULL; arguments++) {
        if (strcmp(*arguments, "--make-variables") == 0) {
            if (!readMakeVariables(allowed, context)) {
                return false;
            }
            continue;
        }
        if (**arguments != '-' && (allowed & TAKES(FOLDER)) != 0 &&
            context->options[FOLDER] == NULL) {
            context->options[FOLDER] = *arguments;
            continue;
        }
        if (**arguments != '-') {
            if (!takeWords(*arguments, allowed, context)) {
                return false;
            }
            continue;
        }
        Option option = findOption(*arguments, allowed);
        const char *equals = strchr(*arguments, '=');
        if (option == OPTION_COUNT || (OPTIONS[option].example == NULL && equals != NULL)) {
            complain("This command does not take \"%s\". Add --help to see its options.",
                     *arguments);
            return false;
        }
        if (OPTIONS[option].example == NULL) {
            context->options[option] = "1";
        } else if (equals != NULL || arguments[1] != NULL) {
            context->options[option] = equals != NULL ? equals + 1 : *++arguments;
        } else {
            complain("%s needs a value, as in %s %s.", *arguments, *arguments,
                     OPTIONS[option].example);
            return false;
        }
    }
    return true;
}

bool readNumber(const Context *context, Option option, long least, long most, long *number) {
    const char *text = context->options[option];
    if (text == NULL || readWholeNumber(text, least, most, number)) {
        return true;
    }
    complain("%s takes a number from %ld to %ld, not \"%s\".", OPTIONS[option].variable, least,
             most, text);
    return false;
}

bool readChoice(const Context *context, Option option, const char *const *words, int count,
                int *choice) {
    const char *given = context->options[option];
    Text list = {""};
    for (int i = 0; i < count && given != NULL; i++) {
        if (strcmp(given, words[i]) == 0) {
            *choice = i;
            return true;
        }
        const char *form = i == count - 1 ? translate("%s or %s") : "%s, %s";
        list = makeText(i == 0 ? "%s%s" : form, list.text, words[i]);
    }
    if (given != NULL) {
        // Translators: An option, its possible values, and what was typed.
        complain("%s is %s, not \"%s\".", OPTIONS[option].variable, list.text, given);
    }
    return given == NULL;
}

const char *nameGame(const Context *context) {
    return context->options[GAME] != NULL ? context->options[GAME] : "drop";
}

bool readGame(const Context *context, Field *field) {
    const char *game = nameGame(context);
    Shape shape;
    if (!findGame(game, &shape)) {
        complain("There is no game \"%s\". Choose drop, matrix, tictactoe or five.", game);
        return false;
    }
    *field = makeField(shape);
    char problem[200];
    const char *moves = context->options[MOVES];
    if (moves != NULL && !playMoves(field, moves, problem, sizeof problem)) {
        bool mayBeOtherGame = context->options[GAME] == NULL && moves[0] >= 'a';
        // Translators: The %s is a sentence about a wrong move.
        complain(mayBeOtherGame ? N_("%s For another game than drop, add GAME=.") : "%s", problem);
        return false;
    }
    return true;
}
