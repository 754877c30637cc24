#include <stdlib.h>
#include <string.h>

#include "nano.h"
#include "workshop.h"

static bool measure(Workshop *shop, Firmware *firmware) {
    Command command = {0};
    addArguments(&command, (const char *[]){"avr-size", "-B", EXECUTABLE, NULL});
    if (runInWorkshop(shop, &command) != 0) {
        return false;
    }
    // Variables with a start value take room in both.
    char *numbers = NULL;
    long code = strtol(skipLine(shop->log), &numbers, 10);
    long withValues = strtol(numbers, &numbers, 10);
    firmware->flashBytes = code + withValues;
    firmware->variableBytes = withValues + strtol(numbers, NULL, 10);
    return true;
}

static bool fitsChip(const Recipe *program, const Firmware *firmware) {
    long room = RAM_BYTES - program->stackBytes;
    bool lacksRam = firmware->variableBytes > room;
    if (lacksRam) {
        complain("%s is too large for the Nano. Its variables take %ld bytes, and there is\n"
                 "room for %ld beside the stack.",
                 program->name, firmware->variableBytes, room);
    } else if (firmware->flashBytes > FLASH_BYTES) {
        complain("%s is too large for the Nano. Its code takes %ld bytes, and there is room\n"
                 "for %d.",
                 program->name, firmware->flashBytes, FLASH_BYTES);
    } else {
        return true;
    }
    if (countCast(&firmware->cast, true, NULL) == 0 && program->objects == NULL) {
        complain("None of your code is in it, so the course does not get on with this avr-gcc.");
    } else {
        complain(lacksRam ? N_("Look in your code for large arrays that are static or stand "
                               "outside a\nfunction, and for long texts.")
                          : N_("Look in your code for large tables, printf and float."));
    }
    return false;
}

static void addPanelOptions(const Course *course, const PanelOptions *panel, Command *flags) {
    addArgument(flags, "-I%s/kit/include", course->build.text);
    addArgument(flags, "-DPANEL_SERPENTINE=%d", panel->isSerpentine);
    addArgument(flags, "-DPANEL_ROTATION=%ld", panel->rotation);
    addArgument(flags, "-DPANEL_RGB=%d", panel->isRgb);
    if (panel->milliamps != 0) {
        addArgument(flags, "-DPANEL_MILLIAMPS=%ld", panel->milliamps);
    }
    addArgument(flags, "-I%s/kit/nano/panel", course->build.text);
    addArgument(flags, "%s/kit/nano/panel/panel_options.c", course->build.text);
    // The linker is to finish whatever the size, so that the message can name it.
    addArgument(flags, "-Wl,--noinhibit-exec");
}

Status linkFirmware(const Recipe *program, const PanelOptions *panel, Firmware *firmware) {
    static Command flags;
    flags = (Command){0};
    addPanelOptions(firmware->cast.course, panel, &flags);
    Recipe recipe = *program;
    recipe.flavour = NANO;
    recipe.linkFlags = (const char *const *)flags.arguments;
    Workshop shop;
    if (!linkProgram(&shop, &firmware->cast, &recipe)) {
        return LESSON_FAILED;
    }
    Status status = KIT_BROKEN;
    bool isMeasured = measure(&shop, firmware);
    if (isMeasured && !fitsChip(program, firmware)) {
        status = LESSON_FAILED;
    } else if (isMeasured && makeHex(&shop) &&
               copyFile(inWorkshop(&shop, HEX_FILE).text, firmware->hex.text)) {
        status = LESSON_PASSED;
    } else {
        complain("%s could not be written. %.300s", firmware->hex.text, shop.log);
    }
    closeWorkshop(&shop);
    return status;
}

Status buildFirmware(Progress *progress, const Recipe *program, const Lesson *forced,
                     const PanelOptions *panel, Firmware *firmware) {
    const Course *course = progress->course;
    Path hex = makePath("%s/firmware/%s.hex", course->build.text, program->name);
    size_t rootLength = strlen(course->root.text);
    bool isBelowRoot = startsWith(hex.text, course->root.text) && hex.text[rootLength] == '/';
    firmware->hex = hex;
    firmware->shownHex = firmware->hex.text + (isBelowRoot ? rootLength + 1 : 0);
    remove(hex.text);
    Status status = chooseCast(progress, program, forced, &firmware->cast);
    return status == LESSON_PASSED ? linkFirmware(program, panel, firmware) : status;
}
