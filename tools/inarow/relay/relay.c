// The teacher's commands need libraries that a student lacks, and that would slow each start of the
// tool. So they are in a second program, which is the same but for this file.
#include <unistd.h>

#include "commands.h"

static ExitCode relay(Context *context) {
    Path program = makePath("%s/inarow-teacher", context->course->build.text);
    Command packages = {0};
    addArgument(&packages, "sh");
    addArgument(&packages, "%s/tools/setup.sh", context->course->root.text);
    addArguments(&packages, (const char *[]){"require", "teacher", NULL});
    if ((!isFile(program.text) && runCommand(&packages) != 0) ||
        !requirePart(context->course, "teacher")) {
        return WRONG_CALL;
    }
    context->arguments[0] = program.text;
    execv(program.text, context->arguments);
    complain("Cannot run %s. Delete the folder build, and run make start.", program.text);
    return WRONG_CALL;
}

ExitCode runGrade(Context *context) {
    return relay(context);
}

ExitCode runTournament(Context *context) {
    return relay(context);
}

ExitCode runHandout(Context *context) {
    return relay(context);
}

ExitCode runGradescope(Context *context) {
    return relay(context);
}
