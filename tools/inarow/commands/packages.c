// Optional packages: a command that lacks one prints the line that installs it.
#include "commands.h"

bool requirePackages(const Context *context, const char *groups, bool areUsable) {
    if (areUsable) {
        return true;
    }
    Command advice = {0};
    addArguments(&advice, (const char *[]){"sh", "-c", "sh \"$0\" require $1", NULL});
    addArgument(&advice, "%s/tools/setup.sh", context->course->root.text);
    addArgument(&advice, "%s", groups);
    if (runCommand(&advice) == 0) {
        complain("The packages for this came after the kit was built. make start builds it again.");
    }
    return false;
}
