// Runs a whole program of the student's in a process of its own, with some text as its input.
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "inside.h"

int runChild(int (*work)(void), const char *input, char *output, size_t size) {
    int inputFile = createNameless();
    int outputFile = createNameless();
    if (pwrite(inputFile, input, strlen(input), 0) < 0) {
        abort();
    }
    fflush(NULL);
    if (request.job == REPLAY_CALL) {
        dup2(inputFile, STDIN_FILENO); // A debugger stays with this process.
        exit(work());
    }
    pid_t child = fork();
    if (child == 0) {
        guardChild();
        dup2(inputFile, STDIN_FILENO);
        stdout = fdopen(outputFile, "w");
        exit(work());
    }
    shared->wasDisturbed |= child < 0;
    ck_assert_msg(child > 0, "The checker could not start a process.");
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    followChild(status);
    readStart(outputFile, output, size);
    close(inputFile);
    close(outputFile);
    return WEXITSTATUS(status);
}
