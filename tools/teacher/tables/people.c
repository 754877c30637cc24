// Tells whether two spellings are one person's name.
#include <ctype.h>
#include <string.h>

#include "table.h"

/** What Moodle or a file system takes out of a name. */
#define LOST_CHARACTERS "&<>\"`|':\\/*?"

/** The letters from U+00C0 to U+017F without their accents; a dot for one that stays. */
static const char BARE_LETTERS[] =
    "aaaaaaaceeeeiiii.nooooo.ouuuuy.saaaaaaaceeeeiiii.nooooo.ouuuuy.y"
    "aaaaaaccccccccddddeeeeeeeeeegggggggghh..iiiiiiiiii..jjkk.llllll."
    ".llnnnnnn...oooooo..rrrrrrsssssssstttt..uuuuuuuuuuuuwwyyyzzzzzz.";

/** Gives a name in small letters without accents, with a space for each of the `gaps`. */
static Text foldName(const char *name, const char *gaps) {
    Text folded = {""};
    char *end = folded.text;
    for (const unsigned char *next = (const unsigned char *)name; *next != '\0'; next++) {
        unsigned code = measureCharacter((const char *)next) == 2
                            ? (*next & 0x1FU) << 6U | (next[1] & 0x3FU)
                            : 0;
        if (startsWith((const char *)next, "amp;")) {
            next += strlen("amp;") - 1; // All that is left of an ampersand in a group's name.
        } else if (code >= 0xC0 && code < 0x180 && BARE_LETTERS[code - 0xC0] != '.') {
            *end++ = BARE_LETTERS[code - 0xC0];
            next++;
        } else if (code >= 0x300 && code < 0x370) {
            next++; // macOS writes an accent as a character of its own.
        } else if (strchr(gaps, *next) != NULL) {
            *end++ = ' ';
        } else if (strchr(LOST_CHARACTERS " _", *next) == NULL) {
            *end++ = (char)(*next < 0x80 ? tolower(*next) : *next);
        }
    }
    return folded;
}

/** Counts the words of a name, or gives 0 unless the other has them all. */
static int countSharedWords(const char *name, const char *other) {
    static const char GAPS[] = " _,.-()";
    Text words = foldName(name, GAPS);
    Text others = makeText(" %s ", foldName(other, GAPS).text);
    int count = 0;
    for (char *word = strtok(words.text, " "); word != NULL; word = strtok(NULL, " ")) {
        if (!contains(others.text, makeText(" %s ", word).text)) {
            return 0;
        }
        count++;
    }
    return count;
}

bool isSameName(const char *name, const char *other) {
    return strcmp(foldName(name, "").text, foldName(other, "").text) == 0;
}

bool doNamesAgree(const char *name, const char *other) {
    return isSameName(name, other) || countSharedWords(name, other) >= 2 ||
           countSharedWords(other, name) >= 2;
}
