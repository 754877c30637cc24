#include "programs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "view.h"
#include "workshop.h"

static bool admitForced(Progress *progress, const Lesson *forced, Cast *cast) {
    int index = (int)(forced - cast->course->lessons);
    if (progress->source == SOLUTION_FILE) {
        return true;
    }
    Status status = getVerdict(progress, forced)->status;
    if (status != LESSON_PASSED && status != LESSON_FAILED) {
        complain("Your file of lesson %s does not build yet. See make check LESSON=%s.",
                 forced->number, forced->number);
        return false;
    }
    cast->parts[index] = STUDENT_FILE;
    cast->used.has[index] = true;
    return true;
}

static bool addLessons(const Course *course, const char *list, Selection *selection) {
    Selection more = {0};
    bool isGood = *list == '\0' || selectLessons(course, list, &more);
    for (int i = 0; i < course->count; i++) {
        selection->has[i] |= more.has[i];
    }
    return isGood;
}

/** Tells whether a file names a function of an earlier lesson that has no working file. */
static bool callsAbsent(const Course *course, const Lesson *lesson, Part part,
                        const Selection *absent) {
    char *code = readTextFile(findPart(course, lesson, part).text);
    bool isCalling = false;
    for (const Lesson *other = course->lessons; other < lesson && code != NULL; other++) {
        for (int i = 0; i < other->contract.count && absent->has[other - course->lessons]; i++) {
            isCalling |= contains(code, makeText("%s(", other->contract.functions[i].name).text);
        }
    }
    free(code);
    return isCalling;
}

bool findCast(Progress *progress, const Recipe *recipe, const Lesson *forced, Cast *cast) {
    const Course *course = progress->course;
    Selection needs = {0};
    *cast = (Cast){.course = course};
    if (!addLessons(course, recipe->needs, &needs)) {
        return false;
    }
    cast->used = needs;
    if (!addLessons(course, recipe->mayUse, &cast->used)) {
        return false;
    }
    // A lesson's file may call any earlier one.
    Selection wanted = cast->used;
    for (int i = course->count - 2, isCalled = 0; i >= 0; i--) {
        isCalled |= cast->used.has[i + 1];
        wanted.has[i] |= isCalled && course->lessons[i].kind == FUNCTIONS;
    }
    if (forced != NULL && !cast->used.has[forced - course->lessons]) {
        complain("This program does not use lesson %s.", translate(forced->title));
        return false;
    }
    progress->selection = progress->source == STUDENT_FILE ? wanted : (Selection){0};
    if (!measureProgress(progress)) {
        return false;
    }
    Selection absent = {0};
    for (int i = 0; i < course->count; i++) {
        const Lesson *lesson = &course->lessons[i];
        bool isOwn = progress->selection.has[i] && progress->verdicts[i].status == LESSON_PASSED;
        bool isThere = isOwn || lesson->hasReference;
        cast->parts[i] = isOwn || !isThere ? STUDENT_FILE : SOLUTION_FILE;
        // One that the program can do without must not drag a failing file in.
        absent.has[i] = !isThere || (cast->used.has[i] && !needs.has[i] &&
                                     callsAbsent(course, lesson, cast->parts[i], &absent));
        cast->used.has[i] = cast->used.has[i] && !absent.has[i];
        cast->missing.has[i] = needs.has[i] && !isThere && lesson != forced;
    }
    return true;
}

Status chooseCast(Progress *progress, const Recipe *recipe, const Lesson *forced, Cast *cast) {
    if (!findCast(progress, recipe, forced, cast)) {
        return KIT_BROKEN;
    }
    Text missing = {""};
    for (int i = 0; i < cast->course->count; i++) {
        if (cast->missing.has[i]) {
            missing = makeText("%s\n  %s", missing.text, translate(cast->course->lessons[i].title));
        }
    }
    if (missing.text[0] != '\0') {
        complain("This copy of the course has no solutions for these lessons, so yours must pass "
                 "first:%s",
                 missing.text);
        return LESSON_FAILED;
    }
    return forced == NULL || admitForced(progress, forced, cast) ? LESSON_PASSED : LESSON_FAILED;
}

int countCast(const Cast *cast, bool onlyOwn, Text *numbers) {
    int count = 0;
    Text list = {""};
    for (int i = 0; i < cast->course->count; i++) {
        if (cast->used.has[i] && (!onlyOwn || cast->parts[i] == STUDENT_FILE)) {
            list = makeText("%s %s", list.text, cast->course->lessons[i].number);
            count++;
        }
    }
    if (numbers != NULL) {
        *numbers = list;
    }
    return count;
}

bool linkProgram(Workshop *shop, const Cast *cast, const Recipe *recipe) {
    const Course *course = cast->course;
    if ((recipe->flavour != NANO && !requirePart(course, "games")) ||
        !openWorkshop(shop, course, recipe->flavour)) {
        return false;
    }
    shop->options = cast->options != NULL ? cast->options : shop->options;
    shop->files = cast->files;
    Command command;
    startLinker(shop, &command);
    if (recipe->flavour != NANO) {
        addArgument(&command, "%s/kit/programs/%s.o", course->build.text, recipe->name);
    }
    if (recipe->objects != NULL) {
        addArguments(&command, recipe->objects);
    }
    if (recipe->linkFlags != NULL) {
        addArguments(&command, recipe->linkFlags);
    }
    // These go in directly, since a weak reference takes nothing out of an archive.
    for (int i = 0; i < course->count; i++) {
        Path object;
        if (!cast->used.has[i]) {
            continue;
        }
        // A file that has passed on the PC can still be refused by the Nano's compiler.
        if (!prepareObject(shop, &course->lessons[i], cast->parts[i], &object)) {
            complain("%s does not compile for this program:\n%.600s",
                     namePart(&course->lessons[i], cast->parts[i]).text, shop->log);
            closeWorkshop(shop);
            return false;
        }
        addArgument(&command, "%s", object.text);
    }
    addArchive(shop, cast->parts, course->count, &command);
    if (recipe->flavour == NANO) {
        addNanoProgram(shop, recipe->objects == NULL ? recipe->name : NULL, &command);
    } else {
        addArguments(&command, (const char *[]){PROGRAM_LINK_FLAGS NULL});
    }
    if (runInWorkshop(shop, &command) == 0 && !contains(shop->log, "undefined reference")) {
        return true;
    }
    Remark problem = {0};
    if (recipe->objects != NULL && explainOwnLink(shop->log, &problem)) {
        printProblem(stderr, &problem);
    } else if (!wasInterrupted()) {
        complain("The lessons could not be joined into a program:\n%.600s", shop->log);
    }
    closeWorkshop(shop);
    return false;
}

Text explainProgramCrash(const Cast *cast, const char *log) {
    // A sanitizer names the innermost call first.
    for (const char *line = log; *line != '\0'; line = skipLine(line)) {
        Text one = makeText("%.*s", measureLine(line), line);
        for (int i = 0; i <= cast->course->count; i++) {
            const Lesson *lesson = &cast->course->lessons[i];
            if ((!isOwnFile(lesson) && cast->parts[i] != STUDENT_FILE) ||
                findLineNumber(one.text, lesson) == 0) {
                continue;
            }
            Remark problem = {0};
            char *source = readTextFile(findPart(cast->course, lesson, STUDENT_FILE).text);
            explainAccident(lesson, source != NULL ? source : "", "", CRASHED, log, &problem);
            free(source);
            // Translators: A file, the number of a line, and the code in it.
            Text place = makeText(translate("%s, line %d:  %s"),
                                  namePart(lesson, STUDENT_FILE).text, problem.line, problem.code);
            return makeText("%s\n%s\n%s", WORDS(problem.message), place.text,
                            WORDS(problem.advice));
        }
    }
    return makeText("%s",
                    translate("The program ended early: a lesson's code crashed, or called exit."));
}
