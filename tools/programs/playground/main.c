// Starts the student's playground, with the sanitizers' reports kept for the tool to explain.
//
//     program FOLDER [WORD]...
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "blink.h"

/** Lesson 21's functions can be tried on these. */
volatile uint8_t DDRB, PORTB, DDRD, PORTD, PIND;

int runLessonProgram(int argc, char **argv);

int main(int argc, char **argv) {
    stderr = fdopen(dup(STDERR_FILENO), "w");
    dup2(open("log", O_WRONLY | O_CREAT | O_TRUNC, 0666), STDERR_FILENO);
    // What was printed before a crash must not be lost with it.
    setvbuf(stdout, NULL, _IONBF, 0);
    setvbuf(stderr, NULL, _IONBF, 0);
    if (argc < 2 || chdir(argv[1]) != 0) {
        return 2;
    }
    argv[1] = "program";
    return runLessonProgram(argc - 1, argv + 1);
}
