#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "commands.h"

static struct termios original;
static bool isChanged;

bool isOnTerminal(void) {
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

bool wantsColours(void) {
    const char *terminal = getenv("TERM");
    return !isColourRefused() && terminal != NULL && strcmp(terminal, "dumb") != 0 &&
           isatty(STDOUT_FILENO);
}

int countScreenLines(void) {
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 ? size.ws_row
                                                                           : SCREEN_LINES;
}

void clearScreen(void) {
    fputs(isatty(STDOUT_FILENO) ? "\033[H\033[J" : "\n", stdout);
}

void restoreTerminal(void) {
    if (isChanged) {
        tcsetattr(STDIN_FILENO, TCSANOW, &original);
        isChanged = false;
    }
}

void leaveFullScreen(void) {
    // Mouse reports, keypad mode, colours and the alternate screen off; the cursor on.
    fputs("\033[?1006;1000l\033[?1l\033>\033[0m\033[?1049l\033[?25h\r", stdout);
    tcflush(STDIN_FILENO, TCIFLUSH);
}

/** Done before every key, since a shell undoes it when it stops and resumes a job. */
void readKeysSingly(void) {
    isChanged = isChanged || tcgetattr(STDIN_FILENO, &original) == 0;
    if (isChanged) {
        struct termios single = original;
        single.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
        single.c_cc[VMIN] = 1;
        single.c_cc[VTIME] = 0;
        tcsetattr(STDIN_FILENO, TCSANOW, &single);
    }
}

static int readByte(int milliseconds) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    unsigned char byte = 0;
    if (poll(&input, 1, milliseconds) <= 0) {
        return NO_KEY;
    }
    return read(STDIN_FILENO, &byte, 1) == 1 ? byte : END_OF_KEYS;
}

int readKey(int milliseconds) {
    enum { ESCAPE = 27, CONTROL_D = 4, SEQUENCE_MILLISECONDS = 30 };
    readKeysSingly();
    fflush(stdout);
    int key = readByte(milliseconds);
    if (key != ESCAPE) {
        return key == CONTROL_D ? 'q' : key;
    }
    // An arrow key sends Escape, a bracket or an O, perhaps some digits, and a letter.
    do {
        key = readByte(SEQUENCE_MILLISECONDS);
    } while (key > 0 && strchr("[O;0123456789", key) != NULL);
    switch (key) {
    case 'B':
    case 'C':
        return NEXT_KEY;
    case 'A':
    case 'D':
        return PREVIOUS_KEY;
    case 'H':
        return FIRST_KEY;
    case 'F':
        return LAST_KEY;
    default:
        return NO_KEY;
    }
}
