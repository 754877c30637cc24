// firmware, sim and flash.
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "config.h"
#include "nano.h"
#include "workshop.h"

#define LCD_PROGRAM "nano-lcd"

/** Reads an option that is one of two words. */
static bool readEither(const Context *context, Option option, const char *usual, const char *other,
                       bool *isOther) {
    int choice = 0;
    bool isGood = readChoice(context, option, (const char *[]){usual, other}, 2, &choice);
    *isOther = choice == 1;
    return isGood;
}

bool readPanelOptions(const Context *context, PanelOptions *panel) {
    *panel = (PanelOptions){0};
    if (!readEither(context, LAYOUT, "rows", "serpentine", &panel->isSerpentine) ||
        !readEither(context, ORDER, "grb", "rgb", &panel->isRgb) ||
        !readNumber(context, MILLIAMPS, 100, 4000, &panel->milliamps) ||
        !readNumber(context, ROTATION, 0, 270, &panel->rotation)) {
        return false;
    }
    if (panel->rotation % 90 != 0) {
        complain("ROTATION is 0, 90, 180 or 270.");
    }
    return panel->rotation % 90 == 0;
}

static bool isOnlyInLcdGame(const Course *course, const Lesson *lesson) {
    Recipe game;
    return readRecipe(course, FIRMWARE_PROGRAMS, LCD_PROGRAM, &game) &&
           needsLesson(course, &game, lesson) &&
           readRecipe(course, FIRMWARE_PROGRAMS, MATRIX_PROGRAM, &game) &&
           !needsLesson(course, &game, lesson);
}

/** Picks the named lesson's demo, or else the game of the board that is meant. */
static bool chooseProgram(const Context *context, Recipe *program, bool *isLcd) {
    const Course *course = context->course;
    const Lesson *named = context->named;
    if (!readEither(context, BOARD, "matrix", "lcd", isLcd)) {
        return false;
    }
    if (named != NULL && !*isLcd && readRecipe(course, FIRMWARE_PROGRAMS, named->folder, program)) {
        return true;
    }
    *isLcd |= named != NULL && context->options[BOARD] == NULL && isOnlyInLcdGame(course, named);
    return readRecipe(course, FIRMWARE_PROGRAMS, *isLcd ? LCD_PROGRAM : MATRIX_PROGRAM, program);
}

static void printFirmware(const Context *context, const Firmware *firmware) {
    printIn(stdout, STRONG, "%s\n", firmware->shownHex);
    Text own;
    int ownCount = countCast(&firmware->cast, true, &own);
    int count = countCast(&firmware->cast, false, NULL);
    if (count > 0) {
        Text share =
            makeText(ownCount > 0
                         // Translators: The %s is the lessons' numbers, each after a space.
                         ? translate("Yours: %d of %d lessons:%s.")
                         : translate("Yours: %d of %d lessons."),
                     ownCount, count, own.text);
        // Translators: The %s is a sentence such as "Yours: 0 of 9 lessons."
        printWrapped(stdout, 2, ownCount < count ? N_("%s The rest is the reference.") : "%s",
                     share.text);
    }
    if (isNamedFailing(context)) {
        printWrapped(stdout, 2, "Your lesson %s is in it, although it does not pass yet.",
                     context->named->number);
    }
    printWrapped(stdout, 2, "Flash: %ld of %d bytes. RAM, without the stack: %ld of %d bytes.",
                 firmware->flashBytes, FLASH_BYTES, firmware->variableBytes, RAM_BYTES);
    fflush(stdout);
}

static ExitCode build(Context *context, const Recipe *program, Path *hex) {
    PanelOptions panel;
    if (!readPanelOptions(context, &panel) || !requirePackages(context, "nano", HAS_NANO)) {
        return WRONG_CALL;
    }
    Firmware firmware;
    Status status = buildFirmware(context->progress, program, context->named, &panel, &firmware);
    if (status != LESSON_PASSED) {
        return status == LESSON_FAILED ? NOT_PASSING : WRONG_CALL;
    }
    printFirmware(context, &firmware);
    *hex = firmware.hex;
    return SUCCESS;
}

/** @param coversScreen whether the next step will, so that a warning must be read first */
static ExitCode buildProject(Context *context, Path *hex, bool coversScreen) {
    static Project project;
    static Parts parts;
    const Course *course = context->course;
    if (context->options[BOARD] != NULL || context->options[HEX] != NULL) {
        complain("A project is built for the panel. Leave out BOARD= and HEX=.");
        return WRONG_CALL;
    }
    if (!readProject(course, context->options[PROJECT], &project) ||
        !requirePackages(context, "nano", HAS_NANO)) {
        return WRONG_CALL;
    }
    remove(makePath("%s/firmware/%s.hex", course->build.text, project.name).text);
    char *advice = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&advice, &length);
    Workshop *shop = createWorkshop();
    bool isCompiled = compileProject(shop, course, &AT_HOME, &project, &parts, out);
    fclose(out);
    fputs(advice, stdout);
    free(advice);
    ExitCode code = isCompiled ? build(context, &parts.recipe, hex) : NOT_PASSING;
    if (code == SUCCESS && length > 0 && coversScreen) {
        printWrapped(stdout, 0, "Press Enter to run it all the same.");
        getchar();
    }
    destroyWorkshop(shop);
    return code;
}

/** Lists the lessons that a handout waits for. Returns false if the kit is broken. */
static bool listMissing(Context *context, const Recipe *program, Text *missing) {
    Cast cast;
    *missing = (Text){""};
    if (!findCast(context->progress, program, NULL, &cast)) {
        return false;
    }
    for (int i = 0; i < cast.course->count; i++) {
        if (cast.missing.has[i]) {
            *missing = makeText("%s %s", missing->text, cast.course->lessons[i].number);
        }
    }
    return true;
}

ExitCode runFirmware(Context *context) {
    Recipe program;
    bool isLcd = false;
    Path hex;
    if (context->options[PROJECT] != NULL) {
        return buildProject(context, &hex, false);
    }
    ExitCode code =
        chooseProgram(context, &program, &isLcd) ? build(context, &program, &hex) : WRONG_CALL;
    bool wantsBoth = context->named == NULL && context->options[BOARD] == NULL;
    Text missing;
    if (code != SUCCESS || !wantsBoth ||
        !readRecipe(context->course, FIRMWARE_PROGRAMS, LCD_PROGRAM, &program) ||
        !listMissing(context, &program, &missing)) {
        return code;
    }
    if (missing.text[0] == '\0') {
        return build(context, &program, &hex);
    }
    // In a handout the LCD game may lack its extras, which is no reason to fail.
    printWrapped(stdout, 0, "%s.hex is not built, since these must pass first:%s.", program.name,
                 missing.text);
    return code;
}

/** Gives a handout's finished game, and says so, while the student's own cannot be built. */
static bool findFinished(Context *context, const Recipe *program, Path *hex) {
    Text missing;
    *hex = makePath("%s/firmware/finished/%s.hex", context->course->root.text, program->name);
    if (context->named != NULL || !isFile(hex->text) || !listMissing(context, program, &missing) ||
        missing.text[0] == '\0') {
        return false;
    }
    printWrapped(stdout, 0,
                 "This is firmware/finished/%s.hex, which has none of your code. Yours takes "
                 "over when these lessons pass:%s.",
                 program->name, missing.text);
    fflush(stdout);
    return true;
}

/**
 * Gives the file that HEX= names, or else builds one.
 *
 * @param simulated the panel of make sim, which becomes a plain one for a finished game; or NULL
 */
static ExitCode provideHex(Context *context, Path *hex, bool *isLcd, PanelOptions *simulated) {
    Recipe program;
    const char *given = context->options[HEX];
    if (context->options[PROJECT] != NULL) {
        return buildProject(context, hex, simulated != NULL);
    }
    if (!chooseProgram(context, &program, isLcd)) {
        return WRONG_CALL;
    }
    if (given == NULL && simulated != NULL && findFinished(context, &program, hex)) {
        *simulated = (PanelOptions){0};
        return SUCCESS;
    }
    if (given == NULL) {
        return build(context, &program, hex);
    }
    *hex = makePath("%s", given);
    if (!isFile(given)) {
        complain("There is no file %s.", given);
    }
    return isFile(given) ? SUCCESS : WRONG_CALL;
}

ExitCode runSim(Context *context) {
    PanelOptions panel;
    if (!readPanelOptions(context, &panel) || !requirePackages(context, "nano", HAS_NANO)) {
        return WRONG_CALL;
    }
    if (!isOnTerminal()) {
        complain("The simulator needs a terminal. Run it in one, without a pipe or a redirection.");
        return WRONG_CALL;
    }
    Path hex;
    bool isLcd = false;
    ExitCode code = provideHex(context, &hex, &isLcd, &panel);
    if (code != SUCCESS || !requirePart(context->course, "nano")) {
        return code != SUCCESS ? code : WRONG_CALL;
    }
    Command command = {.usesTerminal = true};
    addArgument(&command, "%s/kit/nano/simulator", context->course->build.text);
    addArguments(&command, (const char *[]){hex.text, isLcd ? "lcd" : "matrix", NULL});
    addArgument(&command, "%d%ld%d", panel.isSerpentine, panel.rotation / 90, panel.isRgb);
    readKeysSingly();
    int status = runCommand(&command);
    if (status > KILLED_BY_SIGNAL) {
        leaveFullScreen();
    }
    return status == 0 || status == KILLED_BY_SIGNAL + SIGINT ? SUCCESS : WRONG_CALL;
}

ExitCode runFlash(Context *context) {
    bool needsCompiler = context->options[HEX] == NULL && !HAS_NANO;
    if (!requirePackages(context, needsCompiler ? "nano flash" : "flash",
                         !needsCompiler && isInstalled("avrdude"))) {
        return WRONG_CALL;
    }
    Path hex;
    Path port;
    bool isLcd = false;
    ExitCode code = provideHex(context, &hex, &isLcd, NULL);
    if (code != SUCCESS) {
        return code;
    }
    if (!choosePort(context->options[PORT], &port) ||
        !uploadHex(context->course, hex.text, port.text)) {
        return WRONG_CALL;
    }
    printWrapped(stdout, 0, "Done. The board is running the program now.");
    return SUCCESS;
}
