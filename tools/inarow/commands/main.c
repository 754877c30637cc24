#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "commands.h"
#include "config.h"

#define CHOICE (TAKES(LESSON) | TAKES(LESSONS))
#define REPLAY (CHOICE | TAKES(MOVES) | TAKES(GAME))
#define PLAYERS (TAKES(LESSON) | TAKES(FROM) | TAKES(GAME) | TAKES(OPPONENT) | TAKES(SEED))
#define TEACHER (TAKES(OUT) | TAKES(COURSE))
#define PANEL (TAKES(LAYOUT) | TAKES(ROTATION) | TAKES(ORDER) | TAKES(MILLIAMPS))
#define NANO_OPTIONS (TAKES(LESSON) | TAKES(FROM) | TAKES(BOARD) | TAKES(PROJECT) | PANEL)

typedef struct {
    const char *name;
    ExitCode (*run)(Context *context);
    Options options;
    const char *purpose;
} Subcommand;

static const Subcommand SUBCOMMANDS[] = {
    {"start", runStart, TAKES(LESSONS), N_("shows where to begin, or where you are")},
    {"check", runCheck, CHOICE | TAKES(FROM) | TAKES(JSON),
     N_("checks the lessons in order, up to the first unfinished one")},
    {"watch", runWatch, CHOICE, N_("checks each time that you save")},
    {"list", runList, TAKES(LESSONS) | TAKES(FROM) | TAKES(JSON),
     N_("shows the state of every lesson")},
    {"hint", runHint, CHOICE, N_("gives one more hint")},
    {"trace", runTrace, REPLAY, N_("shows which cells your code reads")},
    {"debug", runDebug, REPLAY, N_("opens the failing case in a debugger")},
    {"solution", runSolution, CHOICE, N_("shows the reference solution and its discussion")},
    {"reset", runReset, CHOICE, N_("restores the stub, and keeps your file under backups/")},
    {"run", runPlayground, TAKES(EXAMPLE) | TAKES(ARGS) | TAKES(LESSON) | TAKES(FROM),
     N_("compiles and runs playground.c")},
    {"project", runProject, TAKES(NAME) | TAKES(EXAMPLE),
     N_("starts a program of your own for the Nano")},
    {"play", runPlay, TAKES(LESSON) | TAKES(FROM) | TAKES(MOVES) | TAKES(GAME) | TAKES(OPPONENT),
     N_("plays the game, on your code for each lesson that passes")},
    {"arena", runArena, PLAYERS | TAKES(ROUNDS), N_("plays your opponents against the kit's")},
    {"move", runMove, PLAYERS | TAKES(LIMIT), N_("reads a game from each line, and prints a move")},
    {"firmware", runFirmware, NANO_OPTIONS, N_("builds the hex files for the Arduino Nano")},
    {"sim", runSim, NANO_OPTIONS | TAKES(HEX), N_("runs the hex file on a simulated Nano")},
    {"flash", runFlash, NANO_OPTIONS | TAKES(HEX) | TAKES(PORT),
     N_("sends the hex file to a board")},
    {"submit", runSubmit, TAKES(LESSONS), N_("packs your work as submission.zip")},
    {"grade", runGrade,
     TEACHER | TAKES(IN) | CHOICE | TAKES(PRIVATE) | TAKES(SHEET) | TAKES(SEED) | TAKES(CSV) |
         TAKES(SANDBOX) | TAKES(GRADESCOPE) | TAKES(FIRMWARE) | TAKES(ADD) | PANEL,
     N_("grades a class")},
    {"tournament", runTournament,
     TEACHER | TAKES(IN) | TAKES(GAME) | TAKES(ROUNDS) | TAKES(SEED) | TAKES(SANDBOX),
     N_("lets a class's champions play each other")},
    {"handout", runHandout, TEACHER | TAKES(SOLUTIONS) | TAKES(ANSWERS),
     N_("writes the students' copy of the course")},
    {"gradescope", runGradescope, TEACHER | TAKES(LESSONS) | TAKES(PRIVATE),
     N_("writes an autograder for Gradescope")},
    {"init", runInit, TAKES(FOLDER), N_("makes a new course folder")},
};

static void printUsage(const Subcommand *only) {
    printWrapped(stdout, 0,
                 only != NULL ? N_("Usage: inarow %s [OPTION]...")
                              : N_("Usage: inarow COMMAND [OPTION]..."),
                 only != NULL ? only->name : "");
    printf("\n");
    for (int i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
        if (only == NULL || only == &SUBCOMMANDS[i]) {
            int indent = printf("  %-12s", SUBCOMMANDS[i].name);
            printHanging(stdout, indent, translate(SUBCOMMANDS[i].purpose));
        }
    }
    printf("\n");
    printOptions(only != NULL ? only->options : ~(Options)0);
    printf("\n");
    printWrapped(stdout, 0,
                 "Exit status: 0 for success, 1 for not passing yet, 2 for a wrong call or a "
                 "broken set-up. %s has the details.",
                 nameText("docs/commands.md").text);
}

static const Subcommand *findSubcommand(const char *name) {
    for (int i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
        if (strcmp(name, SUBCOMMANDS[i].name) == 0) {
            return &SUBCOMMANDS[i];
        }
    }
    return NULL;
}

static bool applyRubric(const Course *course, const char *path, const Subcommand *subcommand,
                        Rubric *rubric) {
    Path own = makePath("%s/course.ini", course->root.text);
    if (readRubric(course, path != NULL ? path : own.text, rubric)) {
        return true;
    }
    // Only the teacher can mend that, and the student's work is due all the same.
    if (subcommand->run == runSubmit) {
        complain("Tell your teacher about that. Your work is packed anyway.");
    }
    return subcommand->run == runSubmit && readRubric(course, "", rubric);
}

/** tools/make/build.sh lists them. */
static void noteChangedFiles(Progress *progress) {
    char *names = readFile(makePath("%s/changed", progress->course->build.text).text, NULL);
    if (names != NULL) {
        SET_TEXT(progress->changedFile, "%.*s", measureLine(names), names);
        progress->changedCount = countLines(names);
    }
    free(names);
}

static void chooseLanguage(const Course *course, Language language) {
    speak(course->root.text, language.code);
    if (!course->isInstalled) {
        mirrorTexts(course->root.text, course->build.text);
    }
}

static bool prepare(Context *context, const Subcommand *subcommand, Course *course) {
    static Progress progress = {.lacksSanitizer = LACKS_ADDRESS_SANITIZER};
    static Rubric rubric;
    progress.course = context->course = course;
    context->rubric = &rubric;
    context->progress = &progress;
    const char *from = context->options[FROM] != NULL ? context->options[FROM] : "lessons";
    progress.source = strcmp(from, "solutions") == 0 ? SOLUTION_FILE : STUDENT_FILE;
    if (progress.source == STUDENT_FILE && strcmp(from, "lessons") != 0) {
        complain("FROM is lessons or solutions, not \"%s\".", from);
        return false;
    }
    const char *rubricPath = context->options[COURSE];
    if (rubricPath != NULL && !isFile(rubricPath)) {
        complain("There is no file %s.", rubricPath);
        return false;
    }
    if (!applyRubric(course, rubricPath, subcommand, &rubric) ||
        !selectCounted(&rubric, context->options[LESSONS], &progress.selection)) {
        return false;
    }
    if (rubric.language.code[0] != '\0' && strcmp(rubric.language.code, getLanguage()) != 0) {
        chooseLanguage(course, rubric.language);
    }
    // Scripts read the JSON.
    pauseTranslations(context->options[JSON] != NULL);
    noteChangedFiles(&progress);
    const char *name = context->options[LESSON];
    context->named = name != NULL ? findLesson(course, name) : NULL;
    if (context->named != NULL && context->named->isWithheld) {
        complain("Your teacher has kept lesson %s out of this copy.", context->named->number);
        return false;
    }
    return name == NULL || context->named != NULL;
}

int main(int argc, char **argv) {
    static Course course;
    if (!openCourse(&course, argv[0])) {
        return WRONG_CALL;
    }
    chooseLanguage(&course, findUsersLanguage(course.root.text));
    const Subcommand *subcommand = argc > 1 ? findSubcommand(argv[1]) : NULL;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            printUsage(subcommand);
            return SUCCESS;
        }
        if (strcmp(argv[i], "--version") == 0) {
            printf("inarow %s\n", VERSION);
            return SUCCESS;
        }
    }
    if (subcommand == NULL) {
        complain(argc > 1 ? N_("There is no command \"%s\". inarow --help lists the commands.")
                          : N_("A command is missing. inarow --help lists the commands."),
                 argv[1]);
        return WRONG_CALL;
    }
    Context context = {.arguments = argv};
    if (!readOptions(argv + 2, subcommand->options, &context) ||
        !prepare(&context, subcommand, &course)) {
        return WRONG_CALL;
    }
    catchInterrupts();
    allowColours(wantsColours());
    bool isForwarded = context.course->isInstalled && subcommand->run != runInit;
    ExitCode code = isForwarded ? forwardCommand(&context, (subcommand->options & TEACHER) != 0)
                                : subcommand->run(&context);
    restoreTerminal();
    obeyInterrupt();
    return (int)code;
}
