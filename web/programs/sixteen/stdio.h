// On the Nano, what a lesson prints goes nowhere.
#ifndef STDIO_H
#define STDIO_H

#include <stddef.h>

#define stdout NULL
#define stderr NULL
#define printf(...) printNowhere(0, __VA_ARGS__)
#define fprintf printf
#define puts printf
#define putchar printf

static __attribute__((unused)) int printNowhere(int count, ...) {
    return count;
}

#endif
