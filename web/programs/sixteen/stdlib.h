#ifndef STDLIB_H
#define STDLIB_H

#include <stddef.h>

#define abs __builtin_abs
#define labs __builtin_labs

#endif
