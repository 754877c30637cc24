// Files of `key = value` lines. They are read here, so that a student needs no library for them.
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base.h"

static char *trim(char *text) {
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1])) {
        text[--length] = '\0';
    }
    return text;
}

/** Takes the quotes off a value, and the comment after it. */
static char *unwrap(char *value, const char **comment) {
    char *quote = *value == '"' ? strchr(value + 1, '"') : NULL;
    for (; quote != NULL; quote = strchr(quote + 1, '"')) {
        *comment = quote + 1 + strspn(quote + 1, " \t");
        if (**comment == '\0' || **comment == '#' || **comment == ';') {
            *quote = '\0';
            return value + 1;
        }
    }
    *comment = "";
    for (char *next = value; *next != '\0'; next++) {
        if (isspace((unsigned char)*next) && (next[1] == '#' || next[1] == ';')) {
            *next = '\0';
            *comment = next + 1;
            break;
        }
    }
    return trim(value);
}

bool checkSettings(const char *path, SettingCheck check, void *target) {
    char *text = readTextFile(path);
    if (text == NULL && errno != ENOENT) {
        complain("%s cannot be read: %s.", path, describeTextError());
    }
    bool isGood = text != NULL || errno == ENOENT;
    int number = 1;
    char section[64] = "";
    for (const char *line = text; isGood && line != NULL && *line != '\0';
         line = skipLine(line), number++) {
        Text copy = makeText("%.*s", measureLine(line), line);
        for (char *space = copy.text; (space = strstr(space, "\u00A0")) != NULL;) {
            *space = ' ';
            memmove(space + 1, space + 2, strlen(space + 1));
        }
        char *key = trim(copy.text);
        char *equals = strchr(key, '=');
        if (*key == '\0' || *key == '#' || *key == ';') {
            continue;
        }
        const char *problem = N_("write a setting as name = value");
        char *bracket = *key == '[' ? strchr(key, ']') : NULL;
        if (bracket != NULL) {
            bool hasSetting = bracket[strcspn(bracket, "=#;")] == '=';
            problem =
                hasSetting ? N_("put the setting on a line of its own, below the section") : NULL;
            *bracket = '\0';
            SET_TEXT(section, "%s.", trim(key + 1));
        } else if (equals != NULL) {
            *equals = '\0';
            const char *comment = NULL;
            const char *value = unwrap(trim(equals + 1), &comment);
            problem = check(target, makeText("%s%s", section, trim(key)).text, value, comment);
        }
        if (problem != NULL) {
            complain("%s, line %d, \"%.*s\": %s.", path, number, measureLine(line), line,
                     translate(problem));
            isGood = false;
        }
    }
    free(text);
    return isGood;
}

typedef struct {
    SettingHandler apply;
    void *target;
} Reader;

static const char *passSetting(void *target, const char *key, const char *value,
                               const char *comment) {
    (void)comment;
    const Reader *reader = target;
    return reader->apply(reader->target, key, value);
}

bool readSettings(const char *path, SettingHandler apply, void *target) {
    return checkSettings(path, passSetting, &(Reader){apply, target});
}
