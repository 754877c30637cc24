// From the facts about a file to its share of the points, with the reason.
#include <stdlib.h>
#include <string.h>

#include "marks.h"
#include "view.h"

/** In percent of a function's points. */
enum {
    LEAST_FOR_AN_ATTEMPT = 20,
    MOST_FOR_NOTHING_RIGHT = 30, /**< for an attempt that behaves like junk, or cannot be run */
    MOST_FOR_A_LOST_IDEA = 40,
    MOST_WITHOUT_DIAGNOSIS = 70
};

/** In percent of the lesson's points, for each mistake after the first. */
enum { FURTHER_MISTAKE = 10 };

/** A Finding's `substance` below the first is junk, and from the second on a real attempt. */
enum { JUNK_SUBSTANCE = 30, FULL_SUBSTANCE = 60 };

/** A good guess, and code without the idea, can get an Extent of this much right. */
enum { GOOD_GUESS = 45, LOST_IDEA = 75 };

/** With this much of its failures explained, a function has one mistake. */
enum { ONE_MISTAKE = 65 };

typedef struct {
    char name[56];
    MistakeKind kind;
    bool isLoose; /**< junk can fit it too */
} Known;

static Known *known;
static int knownCount;

static const char *addKnown(void *target, const char *name, const char *value) {
    (void)target;
    for (MistakeKind kind = SLIP; kind <= MISSED_IDEA; kind++) {
        if (startsWith(value, MISTAKE_KINDS[kind])) {
            known = resize(known, (size_t)++knownCount, sizeof *known);
            known[knownCount - 1] = (Known){.kind = kind, .isLoose = endsWith(value, " loose")};
            SET_TEXT(known[knownCount - 1].name, "%s", name);
            return NULL;
        }
    }
    return N_("the kinds are slip, case and idea");
}

static const Known *findKnown(const char *name) {
    for (int i = 0; i < knownCount; i++) {
        if (strcmp(known[i].name, name) == 0) {
            return &known[i];
        }
    }
    return NULL;
}

static bool isInOwnSuite(const Course *course, const char *name) {
    bool isFound = false;
    for (int i = 0; i < course->count && !isFound; i++) {
        Path folder = findPart(course, &course->lessons[i], TESTS_FOLDER);
        char *suite = readTextFile(makePath("%s/suite.c", folder.text).text);
        isFound = suite != NULL && contains(suite, makeText("\"%s\"", name).text);
        free(suite);
    }
    return isFound;
}

bool readKinds(const Rubric *rubric) {
    const Course *course = rubric->course;
    if (!readSettings(makePath("%s/tools/teacher/marks/kinds.ini", course->root.text).text,
                      addKnown, NULL)) {
        return false;
    }
    for (const Price *price = rubric->prices; price < rubric->prices + rubric->priceCount;
         price++) {
        if (findKnown(price->name) == NULL && !isInOwnSuite(course, price->name)) {
            complain(
                // Translators: slip, case, idea and compile are keys in course.ini, and stay.
                "course.ini prices \"%s\", which is no diagnosis. The kinds are slip, case, idea "
                "and compile,\nand the class's page names each diagnosis.",
                price->name);
            return false;
        }
    }
    return true;
}

static double findLess(double first, double second) {
    return first < second ? first : second;
}

/** Goes from `low` to `high` as `amount` goes from `from` to `to`. */
static double blend(double low, double high, int amount, int from, int to) {
    double part = amount <= from ? 0 : findLess(1, (double)(amount - from) / (to - from));
    return low + (high - low) * part;
}

static Worth priceBehaviour(const Finding *finding) {
    int right = finding->extent.right;
    double percent = blend(LEAST_FOR_AN_ATTEMPT, MOST_FOR_NOTHING_RIGHT, right, 0, GOOD_GUESS);
    percent = blend(percent, MOST_FOR_A_LOST_IDEA, right, GOOD_GUESS, LOST_IDEA);
    percent = blend(percent, MOST_WITHOUT_DIAGNOSIS, right, LOST_IDEA, 95);
    return (Worth){percent / 100,
                   right == 0
                       ? makeMessage("%s is an attempt, but does no better than a fixed answer",
                                     finding->function)
                       : makeMessage("%s is about %d %% of the way from a fixed answer to "
                                     "the right one",
                                     finding->function, right < 10 ? right : right / 5 * 5)};
}

static Worth priceMistake(const Rubric *rubric, const Lesson *lesson, const Finding *finding) {
    const char *name = finding->function;
    const Known *own = findKnown(makeText("%s:%s", lesson->number, finding->mistake).text);
    const Known *type = own != NULL ? own : findKnown(finding->mistake);
    const Price *price = findPrice(rubric, finding->mistake);
    Worth behaviour = priceBehaviour(finding);
    if ((type == NULL || finding->isConstant) && price == NULL) {
        return behaviour;
    }
    double share = 1 - (price != NULL ? price->cost : rubric->costs[type->kind]) / 100;
    if (finding->extent.explained < ONE_MISTAKE) {
        // The other mistake may be a missed idea, unless the right answers show that it is not.
        double idea = 1 - rubric->costs[MISSED_IDEA] / 100;
        double both = findLess(share * (1 - rubric->costs[SLIP] / 100),
                               behaviour.share > idea ? behaviour.share : idea);
        bool isTelling = type != NULL && !type->isLoose;
        double least = findLess(both, behaviour.share);
        return (Worth){isTelling ? blend(least, both, finding->extent.explained, 0, 50) : least,
                       makeMessage("%s goes wrong in more ways than one diagnosis covers", name)};
    }
    if (price != NULL) {
        return (Worth){share, makeMessage("%s has a mistake that costs %d %% of it in this class",
                                          name, (int)price->cost)};
    }
    double shown = blend(MOST_FOR_NOTHING_RIGHT, 100, finding->extent.right, 0, 50) / 100;
    if (type->isLoose && shown < share) {
        return (Worth){shown, behaviour.reason};
    }
    const Message reasons[] = {[SLIP] = makeMessage("%s has a slip", name),
                               [MISSED_CASE] = makeMessage("%s misses a case", name),
                               [MISSED_IDEA] = makeMessage("%s misses the idea", name)};
    return (Worth){share, reasons[type->kind]};
}

static Worth priceOwnWork(const Rubric *rubric, const Lesson *lesson, const Finding *finding) {
    const char *name = finding->function;
    if (finding->standing == IS_RIGHT) {
        // Translators: this and its like are clauses in the reason for a mark. %s is a function.
        return (Worth){1, makeMessage("%s is right", name)};
    }
    if (finding->standing == IS_UNWRITTEN) {
        return (Worth){0, makeMessage("%s is not written", name)};
    }
    Worth worth = finding->standing == IS_WRONG
                      ? priceMistake(rubric, lesson, finding)
                      : (Worth){MOST_FOR_NOTHING_RIGHT / 100.0,
                                makeMessage("%s does not compile, and so cannot be tried", name)};
    // Little code is no junk if it gets much right.
    double most = blend(0, worth.share, finding->substance, JUNK_SUBSTANCE, FULL_SUBSTANCE);
    most = blend(most, worth.share, finding->extent.right, 50, 80);
    return most < worth.share && most <= MOST_FOR_NOTHING_RIGHT / 100.0
               ? (Worth){most, makeMessage("%s does little or nothing of its task", name)}
               : (Worth){most, worth.reason};
}

Worth priceFinding(const Rubric *rubric, const Lesson *lesson, const Finding *finding) {
    Worth worth = priceOwnWork(rubric, lesson, finding);
    if (finding->culprit[0] != '\0' && worth.share > 0) {
        worth.share *= 1 - rubric->costs[SLIP] / 100;
        worth.reason =
            finding->standing == IS_RIGHT
                ? makeMessage("%s fails only through %s", finding->function, finding->culprit)
                // Translators: the first %s is a clause such as "checkRow has a slip".
                : makeMessage("%s, and fails through %s too", worth.reason.packed,
                              finding->culprit);
    }
    // Rounded, so that the sentence adds up to the mark.
    worth.share = (double)(int)(100 * worth.share + 0.5) / 100;
    return worth;
}

/** The same slip in several places counts once. */
static int countKindsOfMend(const Assessment *assessment) {
    int count = 0;
    for (int i = 0; i < assessment->mendCount; i++) {
        bool isNew = assessment->mends[i].kind[0] != '\0';
        for (int earlier = 0; earlier < i; earlier++) {
            isNew &= strcmp(assessment->mends[earlier].kind, assessment->mends[i].kind) != 0;
        }
        count += isNew;
    }
    return count;
}

static int countMistakes(const Assessment *assessment) {
    int count = 0;
    for (int i = 0; i < assessment->count; i++) {
        bool isNew = assessment->findings[i].standing == IS_WRONG;
        for (int earlier = 0; earlier < i; earlier++) {
            isNew &=
                strcmp(assessment->findings[earlier].mistake, assessment->findings[i].mistake) != 0;
        }
        count += isNew;
    }
    return count;
}

static Text addClause(const Text *clauses, Message clause) {
    return makeText("%s; %s", clauses->text, WORDS(clause));
}

double priceAssessment(const Rubric *rubric, const Lesson *lesson, const Assessment *assessment,
                       Text *reason) {
    double share = 0;
    bool hasRun = false;
    Text clauses = {""};
    for (int i = 0; i < assessment->count; i++) {
        Worth worth = priceFinding(rubric, lesson, &assessment->findings[i]);
        share += worth.share / assessment->count;
        hasRun |= assessment->findings[i].standing == IS_RIGHT ||
                  assessment->findings[i].standing == IS_WRONG;
        clauses = makeText("%s; %s (%d %%)", clauses.text, WORDS(worth.reason),
                           (int)(100 * worth.share + 0.5));
    }
    int mistakeCount = countMistakes(assessment);
    if (mistakeCount > 1 && share > 0) {
        share *= 1 - (mistakeCount - 1) * FURTHER_MISTAKE / 100.0;
        clauses =
            addClause(&clauses, makeMessage("these are %d different mistakes (%d %% off)",
                                            mistakeCount, (mistakeCount - 1) * FURTHER_MISTAKE));
    }
    if (assessment->failsOnNano) {
        share *= 1 - rubric->costs[SLIP] / 100;
        clauses = addClause(&clauses, makeMessage("on the Nano the file goes wrong (%d %% off)",
                                                  (int)rubric->costs[SLIP]));
    }
    int mendCount = countKindsOfMend(assessment);
    if (mendCount > 0 && hasRun) {
        double cost = findLess(100, mendCount * rubric->costs[MENDED]);
        share *= 1 - cost / 100;
        clauses = addClause(
            &clauses,
            makeMessage("as it was handed in, the file did not compile (%d %% off)", (int)cost));
    }
    *reason = assessment->count > 0 ? makeText("%s.", clauses.text + strlen("; "))
                                    : makeText("%s", translate("The file cannot be read as C."));
    return share;
}
