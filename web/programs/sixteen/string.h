#ifndef STRING_H
#define STRING_H

#include <stddef.h>

#define memset __builtin_memset
#define memcpy __builtin_memcpy
#define memmove __builtin_memmove

#endif
