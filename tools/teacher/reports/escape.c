#include <stdarg.h>
#include <string.h>

#include "reports.h"

void printMarkup(FILE *out, const char *form, ...) {
    va_list values;
    va_start(values, form);
    for (; *form != '\0'; form++) {
        if (*form != '%' || *++form == '%') {
            fputc(*form, out);
        } else if (*form == 'd') {
            fprintf(out, "%d", va_arg(values, int));
        } else {
            printEscaped(out, va_arg(values, const char *));
        }
    }
    va_end(values);
}

Number writeNumber(double number, char decimalMark) {
    Number written;
    long hundredths = (long)(100 * number + 0.5);
    SET_TEXT(written.text, "%ld%c%02ld", hundredths / 100, decimalMark, hundredths % 100);
    int needless = (hundredths % 10 == 0) + 2 * (hundredths % 100 == 0);
    written.text[strlen(written.text) - (size_t)needless] = '\0';
    return written;
}

Number writeEarned(double number, bool isUnjudged, char decimalMark) {
    return isUnjudged ? (Number){""} : writeNumber(number, decimalMark);
}
