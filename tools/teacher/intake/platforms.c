// The names that the platforms give to a student's folder or files.
#include <ctype.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "intake.h"

typedef enum {
    MOODLE_NUMBERED,
    MOODLE_DEFAULT_GROUP,
    ILIAS_MEMBER,
    CANVAS_ANONYMOUS,
    CANVAS_NAMED,
    FORM_COUNT
} Form;

/** Turns `von_Berg_Tim`, perhaps with the start of a login after it, into `Tim von Berg`. */
static void turnIliasName(Owner *owner) {
    Text last = makeText("%s", owner->name);
    char *first = strchr(last.text, '_');
    for (char *gap = last.text; (gap = strchr(gap, '_')) != NULL; *gap = ' ') {
        first = islower((unsigned char)gap[1]) ? first : gap;
    }
    if (first != NULL) {
        *first++ = '\0';
        SET_TEXT(owner->name, "%.*s %s", (int)strcspn(first, " "), first, last.text);
    }
}

#define PART(index) (int)(parts[index].rm_eo - parts[index].rm_so), name.text + parts[index].rm_so

/** Tries a platform's pattern on the name that starts at `path + start`. */
static bool matchName(Form form, const char *path, size_t start, Owner *owner) {
    static const struct {
        Layout layout;
        int name, id; /**< which brackets of the pattern; 0 for none */
        const char *pattern;
    } FORMS[] = {
        [MOODLE_NUMBERED] = {MOODLE, 1, 2,
                             "^(.+)_([0-9]{1,18})_assignsubmission_(file|onlinetext)_?"},
        [MOODLE_DEFAULT_GROUP] = {MOODLE, 1, 0, "^([^_]+)_+assignsubmission_(file|onlinetext)_?"},
        [ILIAS_MEMBER] = {ILIAS, 1, 3, "^(.+_.+)(_[^_]+)_([0-9]{1,18})( \\([0-9]+\\))?$"},
        [CANVAS_ANONYMOUS] =
            {CANVAS, 2, 4,
             "^(LATE_|late_)?(anon)(_LATE|_late)?_([A-Za-z0-9]{1,18})_([0-9]+_|[a-z]+\\.html$)"},
        [CANVAS_NAMED] = {
            CANVAS, 1, 3,
            "^([^_]+|[^0-9]+[^0-9E])(_LATE|_late)?_([0-9]{1,18})_([0-9]+_|[a-z]+\\.html$)"}};
    static regex_t compiled[FORM_COUNT];
    if (compiled[form].re_nsub == 0 &&
        regcomp(&compiled[form], FORMS[form].pattern, REG_EXTENDED) != 0) {
        return false;
    }
    Path name = makePath("%.*s", (int)strcspn(path + start, "/"), path + start);
    regmatch_t parts[5];
    if (regexec(&compiled[form], name.text, 5, parts, 0) != 0) {
        return false;
    }
    *owner = (Owner){.layout = FORMS[form].layout, .ownPart = start + (size_t)parts[0].rm_eo};
    SET_TEXT(owner->name, "%.*s", PART(FORMS[form].name));
    Text prefix = makeText("_%.*s", PART(0));
    owner->isLate = owner->layout == CANVAS &&
                    (contains(prefix.text, "_LATE_") || contains(prefix.text, "_late_"));
    if (form == ILIAS_MEMBER) {
        turnIliasName(owner);
    }
    if (FORMS[form].id > 0) {
        SET_TEXT(owner->id, "%.*s", PART(FORMS[form].id));
    }
    return true;
}

static bool matchMoodle(const char *path, size_t start, Owner *owner) {
    return matchName(MOODLE_NUMBERED, path, start, owner) ||
           matchName(MOODLE_DEFAULT_GROUP, path, start, owner);
}

bool matchPlatform(const char *title, const Find *find, Owner *owner) {
    const char *path = find->path;
    bool isInIlias = strcasestr(title, "Abgaben") != NULL;
    for (size_t start = 0; path[start] != '\0'; start += path[start] == '/') {
        size_t end = start + strcspn(path + start, "/");
        bool isFolder = path[end] == '/' || find->kind == CONTAINER;
        if (matchMoodle(path, start, owner) ||
            (isInIlias && isFolder && matchName(ILIAS_MEMBER, path, start, owner))) {
            return true;
        }
        isInIlias |=
            startsWith(path + start, "Abgaben/") || startsWith(path + start, "Submissions/");
        start = end;
    }
    return false;
}

/** Gives the month that a date names in English or German, or 0. */
static long findMonth(const char *date) {
    static const char *const MONTHS[][2] = {{"jan", "jän"}, {"feb", "feb"}, {"mar", "mär"},
                                            {"apr", "apr"}, {"may", "mai"}, {"jun", "jun"},
                                            {"jul", "jul"}, {"aug", "aug"}, {"sep", "sep"},
                                            {"oct", "okt"}, {"nov", "nov"}, {"dec", "dez"}};
    for (int i = 0; i < COUNT_OF(MONTHS); i++) {
        if (strcasestr(date, MONTHS[i][0]) != NULL || strcasestr(date, MONTHS[i][1]) != NULL) {
            return i + 1;
        }
    }
    return 0;
}

/**
 * Reads `Oct 5, 2026 905 PM`, `5 October 2026 21_05`, `2026-10-05 2105` and the like.
 *
 * @param moment receives 20261005210500, or 0 if day and month cannot be told apart
 */
static bool readMoment(const char *date, int64_t *moment) {
    long numbers[6] = {findMonth(date)};
    int digits[6] = {0};
    bool isMonthFirst = numbers[0] > 0;
    const char *next = date;
    for (int i = isMonthFirst; i < 6 && (next = strpbrk(next, "0123456789")) != NULL; i++) {
        digits[i] = (int)strspn(next, "0123456789");
        numbers[i] = digits[i] <= 6 ? strtol(next, NULL, 10) : 0;
        next += digits[i];
    }
    long year = numbers[2];
    long month = numbers[1];
    long day = numbers[0];
    bool isClear =
        day > 12 || day == month || contains(date, makeText("%ld.%ld", month, year).text);
    if (digits[0] == 4) {
        year = numbers[0];
        day = numbers[2];
        isClear = true;
    } else if (isMonthFirst || month > 12) {
        month = numbers[0];
        day = numbers[digits[1] == 4 ? 2 : 1];
        year = numbers[digits[1] == 4 ? 1 : 2];
        isClear = true;
    }
    long clock = numbers[3];
    if (digits[3] <= 4) {
        clock = digits[3] > 2 ? 100 * clock + numbers[4]
                              : 10000 * clock + 100 * numbers[4] + numbers[5];
    }
    bool isAfternoon = strcasestr(date, "pm") != NULL || strcasestr(date, "p.m") != NULL;
    if (isAfternoon || strcasestr(date, "am") != NULL || strcasestr(date, "a.m") != NULL) {
        clock = clock % 120000 + (isAfternoon ? 120000 : 0);
    }
    *moment = isClear ? (((int64_t)year * 100 + month) * 100 + day) * 1000000 + clock : 0;
    return year >= 2000 && year < 2200 && month >= 1 && month <= 12 && day >= 1 && day <= 31;
}

/** `<id> - <name> - <date>`, as a folder or before a file's name. A name may have dashes too. */
static bool matchBrightspace(const char *path, size_t start, Owner *owner) {
    static const char GAP[] = " - ";
    size_t idLength = strspn(path + start, "0123456789-");
    if (!isdigit((unsigned char)path[start]) || !startsWith(path + start + idLength, GAP)) {
        return false;
    }
    Path whole = makePath("%.*s", (int)strcspn(path + start, "/"), path + start);
    const char *name = whole.text + idLength + strlen(GAP);
    for (const char *gap = strstr(name, GAP); gap != NULL;) {
        const char *date = gap + strlen(GAP);
        const char *next = strstr(date, GAP);
        size_t length = next != NULL ? (size_t)(next - date) : strlen(date);
        *owner = (Owner){.layout = BRIGHTSPACE};
        if (readMoment(makeText("%.*s", (int)length, date).text, &owner->handedIn)) {
            SET_TEXT(owner->id, "%.*s", (int)idLength, whole.text);
            SET_TEXT(owner->name, "%.*s", (int)(gap - name), name);
            owner->ownPart =
                start + (size_t)(date - whole.text) + length + (next != NULL ? strlen(GAP) : 0);
            return true;
        }
        gap = next;
    }
    return false;
}

bool matchAtLevel(const Find *find, size_t level, Owner *owner) {
    const char *path = find->path;
    Path name = makePath("%.*s", (int)strcspn(path + level, "/"), path + level);
    bool isFile =
        isArchiveName(name.text) || (find->kind != CONTAINER && !contains(path + level, "/"));
    return matchBrightspace(path, level, owner) ||
           (isFile &&
            (matchMoodle(path, level, owner) || matchName(CANVAS_ANONYMOUS, path, level, owner) ||
             matchName(CANVAS_NAMED, path, level, owner)));
}
