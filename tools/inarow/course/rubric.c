#include "rubric.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/** No country's grades go above the second, and a pass takes more percent than that. */
enum { HIGHEST_USUAL_GRADE = 20, HIGHEST_GRADE = 30 };

const char *const SCHEMES[SCHEME_COUNT] = {"", "mistakes", "tests"};
const char *const MISTAKE_KINDS[KIND_COUNT] = {"slip", "case", "idea", "compile"};

/** A handler's answer must outlive the handler. */
static char advice[800];
#define ADVISE(form, ...) (SET_TEXT(advice, translate(form), __VA_ARGS__), advice)

/** Gives a key without its section, or NULL if it stands in another. */
static const char *findInSection(const char *key, const char *section) {
    size_t length = strlen(section);
    return strncasecmp(key, section, length) == 0 && key[length] == '.' ? key + length + 1 : NULL;
}

static bool isTopSetting(const char *name) {
    return strcasecmp(name, "lessons") == 0 || strcasecmp(name, "lesson") == 0 ||
           strcasecmp(name, "nano") == 0 || strcasecmp(name, "private") == 0 ||
           strcasecmp(name, "marks") == 0 || strcasecmp(name, "withheld") == 0 ||
           strcasecmp(name, "language") == 0;
}

static const char *applyPoints(Rubric *rubric, const char *list, const char *value) {
    Selection selection;
    double points = 0;
    if (!readAmount(value, 1000, &points)) {
        return N_("give from 0 to 1000 points");
    }
    if (strcasecmp(list, "answers") == 0) {
        rubric->answerPoints = points;
        return NULL;
    }
    if (!selectLessons(rubric->course, list, &selection)) {
        // Translators: all and answers are keys in course.ini, and stay.
        return N_("name a lesson, a list such as 06-13, all, or answers");
    }
    for (int i = 0; i < rubric->course->count; i++) {
        rubric->points[i] = selection.has[i] ? points : rubric->points[i];
    }
    return NULL;
}

static const char *applyPrice(Rubric *rubric, const char *name, const char *value) {
    double cost = 0;
    if (!readAmount(value, 100, &cost) || (cost > 0 && !contains(value, "%"))) {
        return N_("give what it costs as a percentage, with its sign, as in slip = 20 %");
    }
    for (MistakeKind kind = SLIP; kind < KIND_COUNT; kind++) {
        if (strcasecmp(name, MISTAKE_KINDS[kind]) == 0) {
            rubric->costs[kind] = cost;
            return NULL;
        }
    }
    if (rubric->priceCount == MAX_PRICES || findPrice(rubric, name) != NULL) {
        return N_("price each diagnosis once, and at most 100 of them");
    }
    Price *price = &rubric->prices[rubric->priceCount++];
    SET_TEXT(price->name, "%s", name);
    price->cost = cost;
    return NULL;
}

static const char *applyGrade(Rubric *rubric, const char *name, const char *value) {
    if (rubric->gradeCount == MAX_GRADES || strlen(name) >= sizeof rubric->scale[0].name) {
        return N_("a scale has at most 40 grades, with names of at most 31 letters");
    }
    // 09, 1,3 and 1-2 are grades too, but all, x1 and 00-05 are not.
    bool mayBeGrade = name[strspn(name, "0123456789,- ")] == '\0' &&
                      (name[0] != '0' || strlen(name) < strlen("00-05"));
    if (strcasecmp(name, "points") == 0 ||
        (!mayBeGrade && isLessonList(rubric->course, name, &(Selection){0}))) {
        return N_("this would be a grade. Lessons get their points under [points]");
    }
    double percent = 0;
    if (!readAmount(value, 100, &percent)) {
        return readAmount(name, 100, &percent) && *value != '\0' && strlen(value) <= strlen("A+")
                   ? ADVISE("the grade comes first. You may mean %s = %s", value, name)
                   : N_("give the grade's least percentage");
    }
    if (*name == '\0' || endsWith(name, ">") || endsWith(name, "<")) {
        return N_("write the grade, = and its least percentage, as in A = 90");
    }
    for (const Grade *other = rubric->scale; other < rubric->scale + rubric->gradeCount; other++) {
        if ((strcmp(other->name, name) == 0) != (other->percent == percent)) {
            return ADVISE("the scale already has %s = %g. Give each grade once, with a percentage "
                          "of its own",
                          other->name, other->percent);
        }
    }
    Grade *grade = &rubric->scale[rubric->gradeCount++];
    SET_TEXT(grade->name, "%s", name);
    grade->percent = percent;
    return NULL;
}

static const char *applyLessons(Rubric *rubric, const char *list) {
    if (!selectLessons(rubric->course, list, &(Selection){0}) ||
        strlen(list) >= sizeof rubric->lessons) {
        return N_("write a list such as 06-13,x1, with commas, in at most 255 characters");
    }
    if (rubric->lessons[0] != '\0' && strcmp(rubric->lessons, list) != 0) {
        return ADVISE("an earlier line sets the lessons too. For both, write lessons = %s,%s",
                      rubric->lessons, list);
    }
    SET_TEXT(rubric->lessons, "%s", list);
    return NULL;
}

static const char *applyTask(Rubric *rubric, const char *list, const char *examples) {
    Selection tasks;
    if (!selectLessons(rubric->course, list, &tasks)) {
        return N_(N_("name a lesson, and then its examples, as in 09 = 3"));
    }
    if (!rubric->isExam && rubric->lessons[0] != '\0') {
        return N_("an exam has its tasks in place of lessons. Take the line with lessons out");
    }
    for (int i = 0; i < rubric->course->count; i++) {
        if (tasks.has[i]) {
            SET_TEXT(rubric->examples[i], "%s", examples);
        }
    }
    SET_TEXT(rubric->lessons, "%s",
             makeText("%s%s%s", rubric->lessons, rubric->isExam ? "," : "", list).text);
    rubric->isExam = true;
    return strlen(examples) < sizeof rubric->examples[0] ? NULL : N_("that is over 399 characters");
}

static const char *applyLanguage(Rubric *rubric, const char *value) {
    char *code = rubric->language.code;
    SET_TEXT(rubric->language.code, "%s", value);
    for (size_t i = 0; i < strcspn(code, "_"); i++) {
        code[i] = (char)tolower((unsigned char)code[i]);
    }
    return hasLanguage(rubric->course->root.text, code)
               ? NULL
               : N_("write en, or the name of a folder in po, such as de");
}

static const char *applySetting(void *target, const char *key, const char *value) {
    Rubric *rubric = target;
    key = findInSection(key, "course") != NULL ? findInSection(key, "course") : key;
    if (strcasecmp(key, "lessons") == 0) {
        return applyLessons(rubric, value);
    }
    if (strcasecmp(key, "nano") == 0) {
        rubric->countsNano = strcasecmp(value, "yes") == 0;
        // Translators: yes and no are values in course.ini, and stay.
        return rubric->countsNano || strcasecmp(value, "no") == 0 ? NULL : N_("write yes or no");
    }
    if (strcasecmp(key, "language") == 0) {
        return applyLanguage(rubric, value);
    }
    if (strcasecmp(key, "private") == 0) {
        rubric->privateTests = makePath("%s", value);
        return NULL;
    }
    if (strcasecmp(key, "withheld") == 0) {
        Selection more;
        bool isList = selectLessons(rubric->course, value, &more);
        for (int i = 0; i < rubric->course->count && isList; i++) {
            rubric->withheld.has[i] |= more.has[i];
        }
        return isList ? NULL : N_("write a list such as 13,x1");
    }
    if (strcasecmp(key, "marks") == 0) {
        rubric->scheme = strcasecmp(value, SCHEMES[BY_TESTS]) == 0 ? BY_TESTS : BY_MISTAKES;
        // Translators: mistakes and tests are values in course.ini, and stay.
        return strcasecmp(value, SCHEMES[rubric->scheme]) == 0 ? NULL
                                                               : N_("write mistakes or tests");
    }
    const char *dot = strchr(key, '.');
    int length = dot != NULL ? (int)(dot - key) : 0;
    if (dot != NULL && isTopSetting(dot + 1)) {
        return ADVISE("this is no part of [%.*s]. Move it to the top, above the first section",
                      length, key);
    }
    if (findInSection(key, "points") != NULL) {
        return applyPoints(rubric, findInSection(key, "points"), value);
    }
    if (findInSection(key, "scale") != NULL) {
        return applyGrade(rubric, findInSection(key, "scale"), value);
    }
    if (findInSection(key, "exam") != NULL) {
        return applyTask(rubric, findInSection(key, "exam"), value);
    }
    if (findInSection(key, "mistakes") != NULL) {
        return applyPrice(rubric, findInSection(key, "mistakes"), value);
    }
    return dot != NULL ? ADVISE("it stands under [%.*s], but the sections are [points], [scale], "
                                "[mistakes] and [exam]",
                                length, key)
                       : N_("the settings are lessons, withheld, nano, private, marks and "
                            "language, and those "
                            "in a section");
}

/** Whether a line is a fraction or the wrong way round shows only beside the rest of the scale. */
static const char *checkGrade(const Rubric *rubric, const char *name, const char *value) {
    double highest = 0;
    double number = 0;
    bool hasHighGrades = false;
    for (const Grade *grade = rubric->scale; grade < rubric->scale + rubric->gradeCount; grade++) {
        highest = grade->percent > highest ? grade->percent : highest;
        hasHighGrades |= readAmount(grade->name, 100, &number) && number > HIGHEST_USUAL_GRADE &&
                         grade->percent > HIGHEST_GRADE;
    }
    double percent = 0;
    readAmount(value, 100, &percent);
    if (contains(value, "%")) {
        return NULL;
    }
    if (!hasHighGrades && readAmount(name, 100, &number) && number > HIGHEST_USUAL_GRADE) {
        return ADVISE("the grade comes first, then its least percentage. You may mean %s = %s",
                      value, name);
    }
    // A lowest step of 0.1 is how a scale says "anything at all".
    if (percent > 0 && (highest <= 1 || (percent > 0.1 && percent < 1))) {
        return ADVISE(
            "that is %s %%, not a fraction. You may mean %s = %g; if not, add the %% sign", value,
            name, 100 * percent);
    }
    return NULL;
}

/** Many people part the items of a list with semicolons, and here one starts a comment. */
static const char *checkComment(const Rubric *rubric, const char *key, const char *comment) {
    comment += strspn(comment, "; \t");
    int length = (int)strcspn(comment, "=;#");
    bool isSetting = comment[length] == '=';
    const char *value = comment + length + isSetting;
    while (length > 0 && comment[length - 1] == ' ') {
        length--;
    }
    Text start = makeText("%.*s", length, comment);
    Selection more;
    bool isList = isLessonList(rubric->course, start.text, &more);
    if (isSetting) {
        bool isAmount =
            readAmount(makeText("%.*s", (int)strcspn(value, ";#"), value).text, 1000, &(double){0});
        bool isGrade = findInSection(key, "scale") != NULL && length <= (int)strlen("A+");
        return isTopSetting(start.text) || (isAmount && (isList || isGrade))
                   ? N_("what follows ; is a comment. Give each setting a line of its own, or "
                        "begin "
                        "the comment with #")
                   : NULL;
    }
    if (isList && endsWith(key, "withheld")) {
        return N_("what follows ; is a comment. Part the lessons with commas, or begin the comment "
                  "with #");
    }
    Selection listed;
    isList = isList && endsWith(key, "lessons") && selectCounted(rubric, NULL, &listed);
    for (int i = 0; i < rubric->course->count && isList; i++) {
        if (more.has[i] && !listed.has[i]) {
            return ADVISE("what follows ; is a comment. You may mean lessons = %s,%s; if not, "
                          "begin the comment with #",
                          rubric->lessons, start.text);
        }
    }
    return NULL;
}

static const char *checkSetting(void *target, const char *key, const char *value,
                                const char *comment) {
    const Rubric *rubric = target;
    const char *grade = findInSection(key, "scale");
    const char *problem = grade != NULL ? checkGrade(rubric, grade, value) : NULL;
    return problem == NULL && *comment == ';' ? checkComment(rubric, key, comment) : problem;
}

bool readRubric(const Course *course, const char *path, Rubric *rubric) {
    *rubric =
        (Rubric){.course = course,
                 .costs = {[SLIP] = 25, [MISSED_CASE] = 40, [MISSED_IDEA] = 60, [MENDED] = 10}};
    for (int i = 0; i < course->count; i++) {
        rubric->points[i] = USUAL_POINTS;
    }
    if (!readSettings(path, applySetting, rubric) || !checkSettings(path, checkSetting, rubric)) {
        return false;
    }
    rubric->folder = contains(path, "/") ? findParent(path) : makePath(".");
    Path *tests = &rubric->privateTests;
    if (tests->text[0] != '\0' && tests->text[0] != '/' && contains(path, "/")) {
        *tests = makePath("%s/%s", findParent(path).text, tests->text);
    }
    return true;
}

bool selectCounted(const Rubric *rubric, const char *list, Selection *selection) {
    bool takesOwn = list == NULL && rubric->lessons[0] != '\0';
    bool isGood = selectLessons(rubric->course, takesOwn ? rubric->lessons : list, selection);
    for (int i = 0; i < rubric->course->count; i++) {
        selection->has[i] &= !rubric->course->lessons[i].isWithheld &&
                             !(list == NULL && !rubric->isExam && rubric->withheld.has[i]);
    }
    return isGood;
}

const char *getCourseLanguage(const Rubric *rubric) {
    return rubric->language.code[0] != '\0' ? rubric->language.code : ENGLISH;
}

bool isInEnglish(const Rubric *rubric) {
    return strcmp(getCourseLanguage(rubric), ENGLISH) == 0;
}

double getPoints(const Rubric *rubric, const Lesson *lesson) {
    return rubric->points[lesson - rubric->course->lessons];
}

const Price *findPrice(const Rubric *rubric, const char *name) {
    for (int i = 0; i < rubric->priceCount; i++) {
        if (strcmp(rubric->prices[i].name, name) == 0) {
            return &rubric->prices[i];
        }
    }
    return NULL;
}

const char *findGrade(const Rubric *rubric, double percent) {
    const Grade *best = NULL;
    for (const Grade *grade = rubric->scale; grade < rubric->scale + rubric->gradeCount; grade++) {
        if (grade->percent <= percent && (best == NULL || grade->percent > best->percent)) {
            best = grade;
        }
    }
    return best != NULL ? best->name : "";
}
