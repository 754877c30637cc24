#include "message.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/** A packed message is `OPEN id NEXT argument NEXT argument CLOSE`. `GAPS` may precede the id. */
enum { OPEN = '\x1C', NEXT = '\x1D', CLOSE = '\x1E', GAPS = '\x1F' };
enum { MOST_ARGUMENTS = 16, MOST_DEPTH = 4 };

/** A string that is being filled. What does not fit is dropped. */
typedef struct {
    char *end, *limit;
} Writer;

static void append(Writer *writer, const char *text, size_t length) {
    size_t room = (size_t)(writer->limit - writer->end);
    length = length < room ? length : room;
    memcpy(writer->end, text, length);
    writer->end += length;
    *writer->end = '\0';
}

/** Gives the length of the `%d`, `%-6s` or `%%` at `form`. */
static size_t measureConversion(const char *form) {
    size_t length = 1 + strspn(form + 1, "0123456789$-+ #.*hljzt");
    return length + (form[length] != '\0');
}

/** Gives the length of the `$name` at `form`, or 0. */
static size_t measureGap(const char *form) {
    size_t length = 1;
    while (*form == '$' && isalnum((unsigned char)form[length])) {
        length++;
    }
    return length > 1 ? length : 0;
}

void packMessage(char *packed, size_t size, const char *id, va_list values) {
    // printf is given a form that yields the id as it stands, and then each argument.
    char form[2 * MESSAGE_SIZE] = "";
    char arguments[MESSAGE_SIZE] = "";
    Writer formWriter = {form, form + sizeof form - 1};
    Writer argumentWriter = {arguments, arguments + sizeof arguments - 1};
    for (const char *next = id; (next = strchr(next, '%')) != NULL;
         next += measureConversion(next)) {
        if (next[1] != '%') {
            append(&argumentWriter, (const char[]){NEXT}, 1);
            append(&argumentWriter, next, measureConversion(next));
        }
    }
    append(&formWriter, (const char[]){OPEN}, 1);
    for (const char *next = id; *next != '\0'; next++) {
        append(&formWriter, next, 1);
        append(&formWriter, next, *next == '%' && arguments[0] != '\0');
    }
    append(&formWriter, arguments, strlen(arguments));
    append(&formWriter, (const char[]){CLOSE}, 1);
    vsnprintf(packed, size, formWriter.end < formWriter.limit ? form : id, values);
}

Message makeMessage(const char *id, ...) {
    Message message;
    va_list values;
    va_start(values, id);
    packMessage(message.packed, sizeof message.packed, id, values);
    va_end(values);
    return message;
}

Message makePlainMessage(const char *id) {
    Message message = {""};
    if (id != NULL && *id != '\0') {
        snprintf(message.packed, sizeof message.packed, "%c%s%c", OPEN, id, CLOSE);
    }
    return message;
}

Message fillGaps(const char *id, GapFiller fill, const void *source) {
    if (id == NULL || strchr(id, '$') == NULL) {
        return makePlainMessage(id);
    }
    Message message;
    Writer writer = {message.packed, message.packed + sizeof message.packed - 1};
    append(&writer, (const char[]){OPEN, GAPS}, 2);
    append(&writer, id, strlen(id));
    for (int count = 0; *id != '\0' && count < MOST_ARGUMENTS; id++) {
        if (measureGap(id) > 0) {
            char name[16];
            char filling[MESSAGE_SIZE];
            snprintf(name, sizeof name, "%.*s", (int)measureGap(id) - 1, id + 1);
            fill(filling, sizeof filling, name, source);
            append(&writer, (const char[]){NEXT}, 1);
            append(&writer, filling, strlen(filling));
            count++;
        }
    }
    append(&writer, (const char[]){CLOSE}, 1);
    return message;
}

void packVerbatim(char *packed, size_t size, const char *text) {
    size_t length = 0;
    for (; text[length] != '\0' && length + 1 < size; length++) {
        packed[length] = (char)(text[length] >= OPEN && text[length] <= CLOSE ? '?' : text[length]);
    }
    packed[length] = '\0';
}

/** Gives the end of the id or the argument at `part`, which may hold messages of its own. */
static const char *skipPart(const char *part) {
    for (int depth = 0; *part != '\0' && (depth > 0 || (*part != NEXT && *part != CLOSE)); part++) {
        depth += (*part == OPEN) - (*part == CLOSE);
    }
    return part;
}

static void unpack(Writer *writer, const char *next, const char *end, Translator translate,
                   int depth);

/** Tells which of the id's gaps, counted from 0, has the name of the one at `gap`; or gives -1. */
static long findGap(const char *id, const char *gap) {
    for (long index = 0; *id != '\0'; index += measureGap(id++) > 0) {
        if (measureGap(id) == measureGap(gap) && strncmp(id, gap, measureGap(gap)) == 0) {
            return index;
        }
    }
    return -1;
}

/** Does for the words from `start` on what a `%-8s` asks. printf could only pad their id. */
static void fillColumn(Writer *writer, const char *start, const char *conversion) {
    const char *minus = memchr(conversion, '-', measureConversion(conversion));
    long room = minus != NULL ? strtol(minus + 1, NULL, 10) : 0;
    while (room > 0 && writer->end > start && writer->end[-1] == ' ') {
        *--writer->end = '\0';
    }
    for (; room > 0 && start < writer->end; start++) {
        room -= ((unsigned char)*start & 0xC0U) != 0x80U;
    }
    for (; room > 0 && writer->end < writer->limit; room--) {
        append(writer, " ", 1);
    }
}

/** Returns the end of the message whose id is at `start`. */
static const char *unpackOne(Writer *writer, const char *start, Translator translate, int depth) {
    char id[MESSAGE_SIZE];
    bool hasGaps = *start == GAPS;
    start += hasGaps;
    const char *end = skipPart(start);
    snprintf(id, sizeof id, "%.*s", (int)(end - start), start);
    const char *arguments[MOST_ARGUMENTS];
    long count = 0;
    for (; *end == NEXT && count < MOST_ARGUMENTS; end = skipPart(end + 1)) {
        arguments[count++] = end + 1;
    }
    long used = 0;
    for (const char *form = translate != NULL ? translate(id) : id; *form != '\0';) {
        bool isConversion = *form == '%' && count > 0 && !hasGaps;
        size_t gap = hasGaps ? measureGap(form) : 0;
        long index = gap > 0 ? findGap(id, form) : -1;
        if (isConversion && form[1] != '%') {
            char *afterNumber = NULL;
            index = strtol(form + 1, &afterNumber, 10) - 1;
            index = *afterNumber == '$' ? index : used++;
        } else if (gap == 0) {
            append(writer, form, 1);
        }
        if (index >= 0 && index < count) {
            const char *words = writer->end;
            unpack(writer, arguments[index], skipPart(arguments[index]), translate, depth + 1);
            if (isConversion && *arguments[index] == OPEN) {
                fillColumn(writer, words, form);
            }
        }
        form += isConversion ? measureConversion(form) : gap + (gap == 0);
    }
    return end + (*end != '\0');
}

/** A lesson's code can scribble on a report, so this must cope with any bytes. */
static void unpack(Writer *writer, const char *next, const char *end, Translator translate,
                   int depth) {
    while (next < end && writer->end < writer->limit && depth <= MOST_DEPTH) {
        if (*next == OPEN) {
            next = unpackOne(writer, next + 1, translate, depth);
        } else {
            append(writer, next++, 1);
        }
    }
}

void unpackMessage(char *words, size_t size, const char *packed, Translator translate) {
    words[0] = '\0';
    unpack(&(Writer){words, words + size - 1}, packed, packed + strlen(packed), translate, 0);
}
