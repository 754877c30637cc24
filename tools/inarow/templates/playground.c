// This file is yours, to try things in. Nothing here is tested or marked.
#include <stdio.h>

int main(void) {
    printf("Hello! I am your first C program.\n");
    printf("The field has %d cells.\n", 6 * 7);
    return 0;
}
