// What the names and addresses in a compiled file tell.
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "workshop.h"

void listSymbols(Workshop *shop, const Lesson *lesson) {
    Command command;
    startTool(&command, NM);
    addArgument(&command, "-P");
    addArgument(&command, lesson->kind == PROGRAM ? "whole.o" : "%s.o", lesson->name);
    runInWorkshop(shop, &command);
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
    Command command;
    startTool(&command, OBJDUMP);
    addArgument(&command, "-t");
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
    Command command;
    startTool(&command, ADDR2LINE);
    addArguments(&command, (const char *[]){"-s", "-e", EXECUTABLE, NULL});
    int most = command.count + 40;
    for (const char *frame = report->log;
         (frame = strstr(frame + 1, MARK)) != NULL && command.count < most;) {
        addArgument(&command, "%lx", strtoul(frame + strlen(MARK), NULL, 16));
    }
    if (most - command.count == 40 || runInWorkshop(shop, &command) != 0) {
        return;
    }
    // Each goes behind its address, since a report may have several stacks.
    static char named[sizeof report->log];
    const char *rest = report->log;
    named[0] = '\0';
    for (const char *line = shop->log; *line != '\0' && contains(rest, MARK);
         line = skipLine(line)) {
        const char *end = strstr(rest, MARK);
        end += measureLine(end);
        formatText(named + strlen(named), sizeof named - strlen(named), "%.*s %.*s",
                   (int)(end - rest), rest, measureLine(line), line);
        rest = end;
    }
    formatText(named + strlen(named), sizeof named - strlen(named), "%s", rest);
    memcpy(report->log, named, sizeof named);
}
