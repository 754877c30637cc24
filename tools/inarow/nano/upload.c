#include <glob.h>
#include <grp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board.h"
#include "nano.h"
#include "workshop.h"

static void explainNoBoard(void) {
    if (getenv("WSL_DISTRO_NAME") != NULL) {
        complain("No board was found. WSL does not see USB devices unless they are attached with\n"
                 "usbipd. It may be easier to flash the hex file from Windows: %s\n"
                 "shows both ways.",
                 nameText("docs/school-it.md").text);
    } else {
        complain("No board was found. Is the Nano plugged in? Its light also shines on a cable\n"
                 "that only charges, so try another cable. If you know the port, add PORT=.\n"
                 "Without a board, make sim runs the same program.");
    }
}

static bool findPort(Path *port) {
    static const char *const NAMES[] = {"ttyUSB*", "ttyACM*", "cu.*usbserial*", "cu.usbmodem*"};
    const char *devices = getenv("INAROW_DEVICES") != NULL ? getenv("INAROW_DEVICES") : "/dev";
    glob_t found;
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        glob(makePath("%s/%s", devices, NAMES[i]).text, i > 0 ? GLOB_APPEND : 0, NULL, &found);
    }
    size_t count = found.gl_pathc;
    if (count == 0) {
        explainNoBoard();
    } else if (count == 1) {
        *port = makePath("%s", found.gl_pathv[0]);
    } else {
        complain("There are several boards. Unplug the others, or choose one:");
        for (size_t i = 0; i < count; i++) {
            complain("  make flash PORT=%s", found.gl_pathv[i]);
        }
    }
    globfree(&found);
    return count == 1;
}

bool choosePort(const char *given, Path *port) {
    if (given == NULL && !findPort(port)) {
        return false;
    }
    *port = resolvePath(given != NULL ? given : port->text);
    struct stat status;
    if (stat(port->text, &status) != 0) {
        complain("There is no port %s. Leave PORT= out to have it found.", given);
        return false;
    }
    if (access(port->text, R_OK | W_OK) != 0) {
        const struct group *owner = getgrgid(status.st_gid);
        complain("You have no permission to use %s. This command gives it to you:\n\n"
                 "    sudo usermod -aG %s $USER\n\nAfter that, log out and in again.",
                 port->text, owner != NULL && status.st_gid != 0 ? owner->gr_name : "dialout");
        return false;
    }
    return true;
}

static Path avrdudeLog;

/** avrdude 6 takes no notice of `attempts`, but it does count aloud. */
static bool hasKnockedTwice(int process) {
    (void)process;
    char *log = readFile(avrdudeLog.text, NULL);
    bool hasKnocked = log != NULL && contains(log, "attempt 2 of 10");
    free(log);
    return hasKnocked;
}

/** `flag` is one more for avrdude, or NULL. */
static bool runAvrdude(Workshop *shop, const char *port, const char *chip, const char *baud,
                       const char *flag) {
    // Left alone, it would knock ten times at the wrong speed, for five seconds each.
    Command command = {.idleSeconds = 120, .mustStop = hasKnockedTwice};
    avrdudeLog = inWorkshop(shop, "log");
    addArguments(&command,
                 (const char *[]){"avrdude", "-p", chip, "-c", "arduino", "-x", "attempts=2", "-P",
                                  port, "-b", baud, "-D", "-U", NULL});
    addArgument(&command, "flash:w:%s:i", HEX_FILE);
    addArguments(&command, (const char *[]){flag, NULL});
    return runInWorkshop(shop, &command) == 0;
}

static bool hasWrongChip(const char *log) {
    return strcasestr(log, "expected signature") != NULL;
}

static bool isSilent(const char *log) {
    return contains(log, "not in sync") || contains(log, "not responding");
}

static void explainFailure(const char *log, const char *port) {
    const char *signature = strcasestr(log, "device signature");
    if (hasWrongChip(log) && signature != NULL) {
        // Translators: It ends with avrdude's own words, such as "device signature = 0x1e9406".
        complain("The board at %s has another chip than the Nano's ATmega328P, so nothing\n"
                 "was written. Its %.*s",
                 port, measureLine(signature), signature);
    } else if (isSilent(log)) {
        complain("Nothing answers at %s, at either speed. Close any serial monitor, take\n"
                 "wires off D0 and D1, and check that this port is the Nano.",
                 port);
    } else {
        complain("The upload has failed. Plug the board in again, and try once more. avrdude "
                 "said:\n%.1500s",
                 log);
    }
}

static bool tryBothSpeeds(Workshop *shop, const char *port) {
    static const char *const SPEEDS[][2] = {
        {"115200", N_("Trying %s at %s baud, for the new bootloader.\n")},
        {"57600", N_("Trying %s at %s baud, for the old bootloader.\n")}};
    for (int i = 0; i < COUNT_OF(SPEEDS) && (i == 0 || isSilent(shop->log)); i++) {
        printf(translate(SPEEDS[i][1]), port, SPEEDS[i][0]);
        if (runAvrdude(shop, port, "m328p", SPEEDS[i][0], NULL)) {
            return true;
        }
        if (hasWrongChip(shop->log) &&
            (contains(shop->log, "1e9516") || contains(shop->log, "1E 95 16"))) {
            puts(translate("This board has an ATmega328PB, which runs the same program."));
            // avrdude 6 does not know that chip, but can be told to overlook the signature.
            return runAvrdude(shop, port, "m328pb", SPEEDS[i][0], NULL) ||
                   (contains(shop->log, "not found") &&
                    runAvrdude(shop, port, "m328p", SPEEDS[i][0], "-F"));
        }
    }
    return false;
}

bool uploadHex(const Course *course, const char *hexPath, const char *port) {
    Workshop shop;
    if (!openWorkshop(&shop, course, CHECKED)) {
        return false;
    }
    // A copy, since avrdude trips over a colon in a path.
    bool isDone = copyFile(hexPath, inWorkshop(&shop, HEX_FILE).text) && tryBothSpeeds(&shop, port);
    if (!isDone && !wasInterrupted()) {
        explainFailure(shop.log, port);
    }
    closeWorkshop(&shop);
    return isDone;
}
