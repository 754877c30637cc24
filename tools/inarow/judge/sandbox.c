// Keeps a stranger's code, and the compiler that reads it, away from the rest of the machine.
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "workshop.h"

#define ROOM "/tmp"

enum { MOST_THREADS = 32, MOST_MEMORY_MB = 1024, ROOM_BYTES = 64 * 1024 * 1024, NOBODY = 65534 };

/** Whether bubblewrap is recent enough for that. */
static bool canSizeFolders;

/** No rlimit can do this: the one on memory stops AddressSanitizer, and none on processes binds
 * root. */
static bool takesTooMuch(int process) {
    Usage usage = measureProcesses(process);
    return usage.threads > MOST_THREADS ||
           usage.pages * sysconf(_SC_PAGESIZE) / 1024 / 1024 > MOST_MEMORY_MB;
}

static void addMount(Command *sandbox, const char *how, const char *from, const char *to) {
    addArguments(sandbox, (const char *[]){how, from, to, NULL});
}

static void addEmptyFolder(Command *sandbox, const char *path, int bytes) {
    if (canSizeFolders) {
        addArgument(sandbox, "--size");
        addArgument(sandbox, "%d", bytes);
    }
    addArguments(sandbox, (const char *[]){"--tmpfs", path, NULL});
}

static void addSystem(const Course *course, Command *sandbox) {
    static const char *const SYSTEM[] = {
        "/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"};
    for (int i = 0; i < COUNT_OF(SYSTEM); i++) {
        addMount(sandbox, "--ro-bind-try", SYSTEM[i], SYSTEM[i]);
    }
    // An installed course has its solutions in the first two, and some systems have homes in /usr.
    const char *secrets[] = {"/usr/share", "/usr/local/share", course->root.text, getenv("HOME")};
    for (int i = 0; i < COUNT_OF(secrets); i++) {
        if (secrets[i] != NULL && startsWith(secrets[i], "/usr/") && isFolder(secrets[i])) {
            addEmptyFolder(sandbox, secrets[i], 1);
        }
    }
    addArguments(sandbox, (const char *[]){"--proc", "/proc", "--dev", "/dev", "--remount-ro",
                                           "/dev", NULL});
}

/**
 * A program gets a folder of its own, which ends with it. What it hands back are single files,
 * which it can fill but cannot replace with a link or a pipe.
 */
static void addProgramsRoom(const Workshop *shop, Command *sandbox) {
    static const char *const INPUTS[] = {EXECUTABLE, HEX_FILE};
    static const char *const OUTPUTS[] = {REQUEST_FILE, REPORT_FILE, CASES_FILE, RESULTS_FILE};
    addEmptyFolder(sandbox, ROOM, ROOM_BYTES);
    for (int i = 0; i < COUNT_OF(INPUTS); i++) {
        addMount(sandbox, "--ro-bind-try", inWorkshop(shop, INPUTS[i]).text,
                 makePath(ROOM "/%s", INPUTS[i]).text);
    }
    for (int i = 0; i < COUNT_OF(OUTPUTS); i++) {
        Path file = inWorkshop(shop, OUTPUTS[i]);
        if (isFile(file.text) || writeText(file.text, "")) {
            addMount(sandbox, "--bind", file.text, makePath(ROOM "/%s", OUTPUTS[i]).text);
        }
    }
}

static void wrapInBubble(const Workshop *shop, const Command *command, Command *sandbox) {
    const Course *course = shop->course;
    addArguments(sandbox,
                 (const char *[]){"bwrap", "--unshare-all", "--die-with-parent", "--new-session",
                                  "--cap-drop", "ALL", "--clearenv", "--setenv", "PATH",
                                  "/usr/local/bin:/usr/bin:/bin", NULL});
    for (const char *const *pair = command->environment; *pair != NULL; pair += 2) {
        if (pair[1] != NULL) {
            addMount(sandbox, "--setenv", pair[0], pair[1]);
        }
    }
    addSystem(course, sandbox);
    // Of all that is in the build folder, a command sees only what its arguments name.
    Command named = {0};
    for (int i = 0; i < command->count; i++) {
        const char *path = strstr(command->arguments[i], course->build.text);
        if (path == NULL) {
            addArgument(&named, "%s", command->arguments[i]);
            continue;
        }
        Path inside = makePath("/kit%s", path + strlen(course->build.text));
        addMount(sandbox, "--ro-bind", path, inside.text);
        addArgument(&named, "%.*s%s", (int)(path - command->arguments[i]), command->arguments[i],
                    inside.text);
    }
    if (contains(command->arguments[0], EXECUTABLE) ||
        startsWith(command->arguments[0], course->build.text)) {
        addProgramsRoom(shop, sandbox);
    } else {
        addMount(sandbox, "--bind", shop->folder.text, ROOM);
    }
    addArguments(sandbox, (const char *[]){"--remount-ro", "/", "--chdir", ROOM, "--", NULL});
    addArguments(sandbox, (const char *const *)named.arguments);
}

const Command *confine(const Workshop *shop, const Command *command) {
    static Command guarded;
    guarded = *command;
    guarded.mustStop = takesTooMuch;
    if (shop->options->isolation == BUBBLEWRAP) {
        guarded.count = 0;
        guarded.used = 0;
        wrapInBubble(shop, command, &guarded);
    } else if (shop->options->isolation == OTHER_USER && !command->needsKit) {
        // Sticky, so that the other user cannot swap our files for links.
        chmod(shop->folder.text, 01777);
        chmod(inWorkshop(shop, REQUEST_FILE).text, 0666);
        guarded.user = NOBODY;
    }
    return &guarded;
}

bool tryIsolation(const Course *course, const JudgeOptions *options, Text *log) {
    Command command = {.idleSeconds = 60, .output = "/dev/null"};
    addArguments(&command, (const char *[]){"sh", "-c", "bwrap --help | grep -q -e --size", NULL});
    canSizeFolders = options->isolation == BUBBLEWRAP && runCommand(&command) == 0;
    Workshop shop;
    *log = (Text){""};
    if (!openWorkshop(&shop, course, CHECKED)) {
        return false;
    }
    shop.options = options;
    command = (Command){.idleSeconds = 60};
    addArgument(&command, "true");
    bool hasRun = runInWorkshop(&shop, &command) == 0;
    *log = makeText("%s", shop.log);
    closeWorkshop(&shop);
    return hasRun;
}
