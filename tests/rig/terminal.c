// Drives programs in tmux. Each test has a server of its own, on a socket in the scratch folder.
#include <poll.h>
#include <stdarg.h>
#include <unistd.h>

#include "rig.h"

enum { TRIES = 1000, PAUSE_MILLISECONDS = 25 };

const char *tellTerminal(const char *form, ...) {
    char command[4096];
    va_list values;
    va_start(values, form);
    vsnprintf(command, sizeof command, form, values);
    va_end(values);
    return expectStatus(0, "tmux -u -f /dev/null -S \"$SCRATCH/%ld.tmux\" %s", (long)getpid(),
                        command);
}

void openTerminal(const char *command) {
    tellTerminal("new-session -d -x 80 -y 24 'env LC_ALL=C.UTF-8 PS1=ready: ENV= sh -i'");
    awaitScreen("ready:");
    typeLine(command);
}

void typeLine(const char *line) {
    setenv("LINE", line, 1);
    tellTerminal("send-keys -l \"$LINE\" \\; send-keys Enter");
}

const char *awaitScreen(const char *text) {
    const char *screen = tellTerminal("capture-pane -p");
    for (int i = 0; i < TRIES && !contains(screen, text); i++) {
        poll(NULL, 0, PAUSE_MILLISECONDS);
        screen = tellTerminal("capture-pane -p");
    }
    ASSERT_HAS(screen, text);
    return screen;
}

void awaitSuccess(const char *command) {
    int status = 1;
    for (int i = 0; i < TRIES && status != 0; i++) {
        poll(NULL, 0, i > 0 ? PAUSE_MILLISECONDS : 0);
        runShell(&status, command);
    }
    ck_assert_msg(status == 0, "This never succeeded: %s", command);
}

void expectSaneTerminal(void) {
    awaitSuccess(makeText("tmux -S \"$SCRATCH/%ld.tmux\" capture-pane -p | grep . | tail -n 1 | "
                          "grep -q 'ready:$'",
                          (long)getpid())
                     .text);
    ck_assert_str_eq(tellTerminal("display -p '#{alternate_on}#{cursor_flag}#{mouse_any_flag}'"),
                     "010\n");
    typeLine("clear; stty -a | tr ' ' '\\n' | grep -xE -- '-?(icanon|echo)' | tr '\\n' +");
    const char *screen = awaitScreen("echo+");
    ASSERT_HAS(screen, "icanon+echo+");
    ASSERT_LACKS(screen, "-icanon");
}

void closeTerminals(void) {
    int ignored = 0;
    runShell(&ignored, "for socket in \"$SCRATCH\"/*.tmux; do "
                       "[ -S \"$socket\" ] && tmux -S \"$socket\" kill-server; done");
}
