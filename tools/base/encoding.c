// Reads text, whichever way an editor saved it.
#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "base.h"

enum { LARGEST_TEXT = 1024 * 1024 };

bool isUtf8(const char *text) {
    while (*text != '\0' && measureCharacter(text) != 0) {
        text += measureCharacter(text);
    }
    return *text == '\0';
}

static const char *guessEncoding(const char *bytes, size_t size) {
    // Such files are mostly ASCII, so in UTF-16 every other byte is zero even without a byte-order
    // mark.
    if (startsWith(bytes, "\xFF\xFE") || (size >= 2 && bytes[0] != '\0' && bytes[1] == '\0')) {
        return "UTF-16LE";
    }
    if (startsWith(bytes, "\xFE\xFF") || (size >= 2 && bytes[0] == '\0' && bytes[1] != '\0')) {
        return "UTF-16BE";
    }
    return isUtf8(bytes) || startsWith(bytes, "\xEF\xBB\xBF") ? "UTF-8" : "WINDOWS-1252";
}

char *convertToUtf8(char *bytes, size_t size, const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return strlen(bytes) == size ? strdup(bytes) : NULL;
    }
    size_t room = 3 * size;
    char *text = calloc(room + 1, 1);
    char *end = text;
    while (text != NULL && size > 0 && iconv(converter, &bytes, &size, &end, &room) == (size_t)-1) {
        size_t skipped = startsWith(encoding, "UTF-16") && size >= 2 ? 2 : 1;
        bytes += skipped;
        size -= skipped;
        *end++ = '?';
        room--;
    }
    iconv_close(converter);
    if (text != NULL && strlen(text) != (size_t)(end - text)) {
        free(text);
        return NULL;
    }
    return text;
}

static void tidyText(char *text) {
    const char *next = text;
    while (startsWith(next, "\xEF\xBB\xBF")) {
        next += 3;
    }
    for (const char *afterReturns = next; *next != '\0'; next++) {
        size_t returns = next >= afterReturns ? strspn(next, "\r") : 0;
        afterReturns = returns > 0 ? next + returns : afterReturns;
        if (returns > 0 && next[returns] == '\n') {
            next += returns;
        }
        // DOS ended a file with Ctrl-Z, and old Macs ended a line with a carriage return.
        if (*next != '\x1A') {
            *text++ = (char)(*next == '\r' ? '\n' : *next);
        }
    }
    *text = '\0';
}

char *decodeText(char *bytes, size_t size) {
    char *text =
        size <= LARGEST_TEXT ? convertToUtf8(bytes, size, guessEncoding(bytes, size)) : NULL;
    if (text == NULL || startsWith(text, "{\\rtf")) {
        free(text);
        errno = size <= LARGEST_TEXT ? EILSEQ : EFBIG;
        return NULL;
    }
    tidyText(text);
    return text;
}

char *readTextFile(const char *path) {
    size_t size = 0;
    char *bytes = readFile(path, &size);
    char *text = bytes != NULL ? decodeText(bytes, size) : NULL;
    int cause = errno;
    free(bytes);
    errno = cause;
    return text;
}

const char *describeTextError(void) {
    return errno == EILSEQ ? translate("It is not plain text") : strerror(errno);
}
