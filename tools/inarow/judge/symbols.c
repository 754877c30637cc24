// What the names and addresses in a compiled file tell.
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "workshop.h"

void listSymbols(Workshop *shop, const Lesson *lesson) {
    Command command = {.idleSeconds = 60};
    addArguments(&command, (const char *[]){NM, "-P", NULL});
    addArgument(&command, lesson->kind == PROGRAM ? "whole.o" : "%s.o", lesson->name);
    runInWorkshop(shop, &command);
}

static bool isWithoutMemory(const Course *course, const char *name) {
    static const char *const STARTS[] = {"__asan_",  "__ubsan_", "__sanitizer_", "__stack_chk_",
                                         "_GLOBAL_", "memset",   "memcpy",       "memcmp"};
    bool isKnown = strcmp(name, "abs") == 0;
    for (int i = 0; i < COUNT_OF(STARTS); i++) {
        isKnown |= startsWith(name, STARTS[i]);
    }
    const Lesson *owner = findOwner(course, name);
    return isKnown || (owner != NULL && owner->hasSolution && owner->limits.steps > 0);
}

/** Reads a line of `objdump -t`: an address, flags, a section, a tab, a size and a name. */
static bool isHarmless(const Course *course, const char *line) {
    static const char *const FIXED[] = {" .text", " .rodata", " .data.rel.ro", " d  ", " *ABS*"};
    Text text = makeText(" %.*s", measureLine(line), line);
    const char *name = strrchr(text.text, ' ') + 1;
    if (contains(text.text, " *UND*")) {
        return isWithoutMemory(course, name);
    }
    bool isFixed = startsWith(name, ".L") || contains(name, "_asan_");
    for (int i = 0; i < COUNT_OF(FIXED); i++) {
        isFixed |= contains(text.text, FIXED[i]);
    }
    return isFixed;
}

bool isStateless(Workshop *shop, const Lesson *lesson) {
    // nm would be easier to read, but spends longer on its plug-ins than all of this saves.
    Command command = {.idleSeconds = 60};
    addArguments(&command, (const char *[]){OBJDUMP, "-t", NULL});
    addArgument(&command, "%s.o", lesson->name);
    const char *line = runInWorkshop(shop, &command) == 0 && contains(shop->log, "format elf")
                           ? strstr(shop->log, "SYMBOL TABLE:")
                           : NULL;
    if (line == NULL) {
        return false;
    }
    do {
        line = skipLine(line);
    } while (measureLine(line) > 0 && isHarmless(shop->course, line));
    return measureLine(line) == 0;
}

void nameLines(Workshop *shop, Report *report) {
    static const char MARK[] = "/program+0x";
    Command command = {.cpuSeconds = 20, .idleSeconds = 60};
    addArguments(&command, (const char *[]){ADDR2LINE, "-e", EXECUTABLE, NULL});
    int most = command.count + 40;
    for (const char *frame = report->log;
         (frame = strstr(frame + 1, MARK)) != NULL && command.count < most;) {
        addArgument(&command, "%lx", strtoul(frame + strlen(MARK), NULL, 16));
    }
    if (most - command.count < 40 && runInWorkshop(shop, &command) == 0) {
        Text words = makeText("%s", report->log);
        SET_TEXT(report->log, "%s\n%s", words.text, shop->log);
    }
}
