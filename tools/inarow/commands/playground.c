// make run.
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "workshop.h"

/** Tells that a playground holds nothing but the greeting or an example, as it was put there. */
static bool isReplaceable(const Course *course, const char *path) {
    char *own = readTextFile(path);
    Text name = findExampleName(own != NULL ? own : "");
    char *original = name.text[0] != '\0'
                         ? readExample(course, name.text)
                         : readTextFile(findText(course, TEMPLATES "/" PLAYGROUND ".c").text);
    bool isSame = own != NULL && original != NULL && strcmp(own, original) == 0;
    free(own);
    free(original);
    return isSame || !isFile(path);
}

static bool loadExample(const Course *course, const char *name, const char *code,
                        const char *path) {
    if (code == NULL) {
        complain("There is no example \"%s\". An example's first line has its name, such as 01a.",
                 name);
        return false;
    }
    if (isForGadget(code)) {
        complain("That example is for the Nano: make project NAME=trial EXAMPLE=%s", name);
        return false;
    }
    bool isSafe = isReplaceable(course, path);
    Path kept =
        isSafe
            ? (Path){""}
            : keepCopy(path, makePath("%s/backups/" PLAYGROUND ".", course->root.text).text, ".c");
    if ((!isSafe && kept.text[0] == '\0') || !writeText(path, code)) {
        complain("%s could not be replaced, and is as it was.", PLAYGROUND ".c");
        return false;
    }
    // Translators: At most 79 characters to a line.
    printIn(stdout, FAINT, "%s now holds example %s. Change it, and type make run.\n",
            PLAYGROUND ".c", name);
    if (!isSafe) {
        printIn(stdout, FAINT, "What you had there is in backups/%s.\n", findBaseName(kept.text));
    }
    return true;
}

static bool fillPlayground(const Context *context, const char *path) {
    const Course *course = context->course;
    const char *name = context->options[EXAMPLE];
    if (name != NULL) {
        char *code = readExample(course, name);
        bool isLoaded = loadExample(course, name, code, path);
        free(code);
        return isLoaded;
    }
    if (!isFile(path) && copyFile(findText(course, TEMPLATES "/" PLAYGROUND ".c").text, path)) {
        printIn(stdout, FAINT,
                // Translators: At most 79 characters to a line.
                "This is %s, new in the course's folder. Change it, and run it again.\n",
                PLAYGROUND ".c");
    }
    return true;
}

static ExitCode execute(const Context *context, Workshop *shop, const Cast *cast) {
    Command command = {.usesTerminal = true};
    addArguments(&command, (const char *[]){EXECUTABLE, context->course->root.text, NULL});
    Text words = makeText("%s", context->options[ARGS] != NULL ? context->options[ARGS] : "");
    for (const char *word = strtok(words.text, " "); word != NULL; word = strtok(NULL, " ")) {
        addArgument(&command, "%s", word);
    }
    remove(inWorkshop(shop, "log").text);
    int status = runInWorkshop(shop, &command);
    if (status == KILLED_BY_SIGNAL + SIGINT) {
        printf("\n");
        printWrapped(stdout, 0, "You have stopped the program.");
        return SUCCESS;
    }
    if (status == KILLED_BY_SIGNAL + SIGABRT) {
        printf("\n");
        printWrapped(stdout, 0, "Your program gave up: it called abort, or an assert failed.");
    } else if (status != 0 &&
               (contains(shop->log, "Sanitizer") || contains(shop->log, "runtime error") ||
                status == KILLED_BY_SIGNAL + SIGSEGV)) {
        printf("\n");
        printWrapped(stdout, 0, "%s", explainProgramCrash(cast, shop->log).text);
    } else if (status != 0) {
        printf("\n");
        printWrapped(stdout, 0, "Your program has ended with %d. Only 0 means that all went well.",
                     status);
    }
    return status == 0 ? SUCCESS : NOT_PASSING;
}

ExitCode runPlayground(Context *context) {
    const Course *course = context->course;
    const Lesson *file = &course->lessons[course->count];
    Path path = findPart(course, file, STUDENT_FILE);
    Workshop own;
    if (context->options[ARGS] != NULL &&
        strlen(context->options[ARGS]) >= sizeof((Example *)0)->text) {
        complain("ARGS may have up to %zu characters.", sizeof((Example *)0)->text - 1);
        return WRONG_CALL;
    }
    if (!fillPlayground(context, path.text) || !openWorkshop(&own, course, CHECKED)) {
        return WRONG_CALL;
    }
    ExitCode code = NOT_PASSING;
    if (compileOwnFile(&own, file, path.text, stdout)) {
        Path object = inWorkshop(&own, PLAYGROUND ".o");
        Recipe recipe = {.name = PLAYGROUND, .objects = (const char *[]){object.text, NULL}};
        findCalledLessons(&own, &recipe);
        Cast cast;
        Workshop shop;
        code = buildProgram(context, &recipe, &cast, &shop);
        if (code == SUCCESS) {
            printStandIns(context, &cast);
            code = execute(context, &shop, &cast);
            closeWorkshop(&shop);
        }
    }
    closeWorkshop(&own);
    return code;
}
