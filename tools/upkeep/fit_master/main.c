#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fit.h"

int main(int count, char **arguments) {
    if (count == 3 && strcmp(arguments[1], "examples") == 0) {
        char *end = NULL;
        long wanted = strtol(arguments[2], &end, 10);
        if (*end == '\0' && wanted > 0) {
            printExamples(wanted);
            return 0;
        }
    }
    if (count == 2 && strcmp(arguments[1], "tables") == 0) {
        static Weights weights;
        if (!learnWeights(&weights)) {
            return 2;
        }
        printTables(&weights);
        return 0;
    }
    fprintf(stderr, "Usage: fit_master examples COUNT > examples.txt\n"
                    "       fit_master tables < examples.txt > drop_tables.c\n");
    return 2;
}
