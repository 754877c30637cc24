#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "course.h"

#define NO_SUCH_LESSON N_("There is no lesson \"%s\". Give a number or a name from make list.")

static bool isCalled(const Lesson *lesson, const char *name) {
    Path path = namePart(lesson, STUDENT_FILE);
    Path folder = makePath("lessons/%s", lesson->folder);
    const char *names[] = {lesson->number, lesson->number + (lesson->number[0] == '0'),
                           lesson->folder, strchr(lesson->folder, '-') + 1,
                           lesson->name,   folder.text,
                           path.text,      strrchr(path.text, '/') + 1};
    size_t length = strlen(name);
    length -= length > 0 && name[length - 1] == '/';
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (strlen(names[i]) == length && strncasecmp(names[i], name, length) == 0) {
            return true;
        }
    }
    return false;
}

static const Lesson *lookUp(const Course *course, const char *name) {
    for (int i = 0; i < course->count; i++) {
        if (isCalled(&course->lessons[i], name)) {
            return &course->lessons[i];
        }
    }
    return NULL;
}

const Lesson *findLesson(const Course *course, const char *name) {
    const Lesson *lesson = lookUp(course, name);
    if (lesson == NULL) {
        complain(NO_SUCH_LESSON, name);
    }
    return lesson;
}

/** Gives what is wrong with the item, or an empty text. */
static Text selectItem(const Course *course, char *item, Selection *selection) {
    const Lesson *first = course->lessons;
    const Lesson *last = course->lessons + course->count - 1;
    char *dash = strchr(item, '-');
    if (lookUp(course, item) == NULL && dash != NULL && dash > item &&
        isdigit((unsigned char)dash[-1])) {
        *dash = '\0';
        first = lookUp(course, item);
        last = lookUp(course, dash + 1);
        item = first != NULL ? dash + 1 : item;
    } else if (strcasecmp(item, "all") != 0) {
        first = last = lookUp(course, item);
    }
    if (first == NULL || last == NULL) {
        return makeText(translate(NO_SUCH_LESSON), item);
    }
    if (first > last) {
        return makeText(translate("A range of lessons goes upwards: write %s-%s."), last->number,
                        first->number);
    }
    for (; first <= last; first++) {
        selection->has[first - course->lessons] = true;
    }
    return (Text){""};
}

/** Turns `00 – 13`, as a word processor writes it, into `00-13`. */
static void tidyDashes(char *list) {
    static const char *const LIKENESSES[][2] = {{"\u2010", "-"}, {"\u2011", "-"}, {"\u2012", "-"},
                                                {"\u2013", "-"}, {"\u2014", "-"}, {"\u2212", "-"},
                                                {"\u00A0", " "}, {"\u202F", " "}, {"\t", " "},
                                                {" -", "-"},     {"- ", "-"}};
    for (int i = 0; i < COUNT_OF(LIKENESSES); i++) {
        for (char *found = NULL; (found = strstr(list, LIKENESSES[i][0])) != NULL;) {
            const char *rest = found + strlen(LIKENESSES[i][0]);
            *found = LIKENESSES[i][1][0];
            memmove(found + 1, rest, strlen(rest) + 1);
        }
    }
}

/** Gives what is wrong with the list, or an empty text. */
static Text readList(const Course *course, const char *list, Selection *selection) {
    *selection = (Selection){0};
    Text items = makeText("%s", list);
    tidyDashes(items.text);
    Text problem =
        makeText("%s", translate("The list of lessons is empty. Write it like 06-13,x1 or all."));
    for (char *item = strtok(items.text, ", "); item != NULL; item = strtok(NULL, ", ")) {
        problem = selectItem(course, item, selection);
        if (problem.text[0] != '\0') {
            break;
        }
    }
    return problem;
}

bool isLessonList(const Course *course, const char *text, Selection *selection) {
    return readList(course, text, selection).text[0] == '\0';
}

bool selectLessons(const Course *course, const char *list, Selection *selection) {
    for (int i = 0; i < course->count; i++) {
        selection->has[i] = !isExtra(&course->lessons[i]);
    }
    Text problem = list != NULL ? readList(course, list, selection) : (Text){""};
    if (problem.text[0] != '\0') {
        complain("%s", problem.text);
    }
    return problem.text[0] == '\0';
}
