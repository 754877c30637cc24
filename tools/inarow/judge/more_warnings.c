// Only its optimiser lets a compiler see that a variable has no value. That takes a second
// compilation, which runs on another core while the tests do.
#include <unistd.h>

#include "workshop.h"

#define WARNINGS_FILE "warnings"

/** A function that returns a Position is called for that result, so dropping it is a slip. */
static void writeStrictHeader(const Workshop *shop, const Lesson *lesson) {
    FILE *strict = fopen(inWorkshop(shop, "strict.h").text, "w");
    if (strict == NULL) {
        return;
    }
    for (const Lesson *earlier = shop->course->lessons; earlier < lesson; earlier++) {
        Contract contract = earlier->contract;
        for (int i = 0; i < contract.count; i++) {
            if (startsWith(contract.functions[i].prototype, "Position ")) {
                fprintf(strict, "#include \"%s.h\"\n__attribute__((warn_unused_result)) %s;\n",
                        earlier->name, contract.functions[i].prototype);
            }
        }
    }
    fclose(strict);
}

pid_t startWarningSearch(Workshop *shop, const Lesson *lesson) {
    pid_t search = forkWorker();
    if (search == 0) {
        writeStrictHeader(shop, lesson);
        Command command;
        startCompiler(&command, shop, lesson);
        addArguments(&command, (const char *[]){"-include", "strict.h", "-O1", "-S", "-o",
                                                "optimised.s", NULL});
        command.output = WARNINGS_FILE;
        runInWorkshop(shop, &command);
        _exit(0);
    }
    return search;
}

void finishWarningSearch(Workshop *shop, pid_t search) {
    if (search > 0) {
        awaitChild(search);
    }
    readLog(shop, WARNINGS_FILE);
}
