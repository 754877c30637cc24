/**
 * @file
 * What the parts of the judge share: a scratch folder in which lesson files become programs.
 */
#ifndef WORKSHOP_H
#define WORKSHOP_H

#include <sys/types.h>

#include "programs.h"
#include "signals.h"

#define EXECUTABLE "./program"
#define HEX_FILE "program.hex"
#define RESULTS_FILE "results"

struct Workshop {
    const Course *course;
    const JudgeOptions *options; /**< `AT_HOME` when it is opened */
    const char *const *files;    /**< as a Cast has them, or NULL */
    Flavour flavour;
    Path folder;
    char *log;                    /**< what the latest command printed; never NULL */
    const char *const *moreFlags; /**< for the compiler: a list that ends with NULL, or NULL */
    bool wantsAddresses;          /**< a crash is logged without the numbers of its lines */
    int fault; /**< of the machine: an `errno`, `KILLED_FROM_OUTSIDE`, or 0 for none */
};

// source.c
/** Reads a C file however it was saved, as UTF-8 with Unix line ends. The caller frees it. */
char *readSource(const char *path, Remark *problem);
bool isStub(const Course *course, const Lesson *lesson, const char *source);

// workshop.c
/** Complains on failure. */
bool openWorkshop(Workshop *shop, const Course *course, Flavour flavour);
void closeWorkshop(Workshop *shop);
Path inWorkshop(const Workshop *shop, const char *name);
void readLog(Workshop *shop, const char *name);
/** Runs a command in the folder, with the judge's environment, and keeps its output in `log`. */
int runInWorkshop(Workshop *shop, Command *command);
bool startInWorkshop(const Workshop *shop, Command *command, Partner *partner);
bool writeRequest(const Workshop *shop, const Request *request);
/** Runs the suite's program on a request, and reads its report. */
bool runRequest(Workshop *shop, const Request *request, Report *report);

// toolchain.c
/** Begins the command line of a program that reads a student's file, within limits. */
void startTool(Command *command, const char *program);
void startCompiler(Command *command, const Workshop *shop, const Lesson *lesson);
/** Makes `<name>.o`, in which only the header's functions are visible. Returns the exit status. */
int compileLesson(Workshop *shop, const Lesson *lesson, const char *source);
/** Gives the object of a lesson's file, compiled once for each content. Fails if that does. */
bool prepareObject(Workshop *shop, const Lesson *lesson, Part part, Path *object);
void startLinker(const Workshop *shop, Command *command);
/**
 * Adds an archive of the first `count` lessons, each from the file that `parts` names. The linker
 * takes only what is called, so an unfinished lesson is in nobody's way but its callers'.
 */
void addArchive(Workshop *shop, const Part *parts, int count, Command *linker);
/** Never replaces a file, since another process's sandbox may be mounting it at this moment. */
bool addToCache(const Workshop *shop, const char *name, const char *path);
/** Links `<name>.o` with the lesson's suite and the earlier lessons. Returns the exit status. */
int linkSuite(Workshop *shop, const Lesson *lesson);
/** Adds a program of kit/nano, unless `name` is NULL, and the drivers that it may call. */
void addNanoProgram(const Workshop *shop, const char *name, Command *linker);
/** Makes `HEX_FILE` from `EXECUTABLE`. */
bool makeHex(Workshop *shop);

// symbols.c
/** Puts the names in the lesson's object file into `log`, in the form of `nm -P`. */
void listSymbols(Workshop *shop, const Lesson *lesson);
/** Tells that the file has no lasting variable, and calls nothing that may have one. */
bool isStateless(Workshop *shop, const Lesson *lesson);
/** Adds a `file:line` to the report's log behind each address of the program's in there. */
void nameLines(Workshop *shop, Report *report);

// suites.c
bool hasOwnSuite(const Lesson *lesson, const JudgeOptions *options);
uint64_t hashSuite(const Course *course, const Lesson *lesson);
/** Gives the object of a lesson's suite: from `ownSuites`, if it is there. */
Path findSuite(const Course *course, const Lesson *lesson, const JudgeOptions *options);
/** Builds that object if it is not there yet. On failure, `log` says why. */
bool prepareSuite(Workshop *shop, const Lesson *lesson);

// faults.c
enum { KILLED_FROM_OUTSIDE = -1 };
/** Sets `fault` if a command's status and `log` show one. */
void noteFault(Workshop *shop, int status);
void noteLackOfRoom(Workshop *shop);
void blameMachine(Verdict *verdict, int fault);

// sandbox.c
/** Puts a command that is ready to run in the workshop into the isolation of its options. */
const Command *confine(const Workshop *shop, const Command *command);

// more_warnings.c
/** Compiles the file again, in the background. Gives the process, or -1. */
pid_t startWarningSearch(Workshop *shop, const Lesson *lesson);
/** Waits for that process, and puts its warnings into `log`. */
void finishWarningSearch(Workshop *shop, pid_t search);

// nano_part.c
bool hasNanoCases(const Course *course, const Lesson *lesson);
typedef struct {
    Workshop shop;
    pid_t worker; /**< 0 if it was not started */
} NanoRun;
/** Builds the cases and runs them on the chip, in the background. */
NanoRun startNanoRun(const Workshop *pc, const Lesson *lesson, const char *source);
/**
 * Waits for that, and fills in `problem` if this part fails.
 *
 * @param pc the workshop in which the tests have passed, or NULL to call the run off
 */
NanoPart finishNanoRun(NanoRun *run, Workshop *pc, Remark *problem);

// cache.c
/** Stands for the tool, the compiler, and all that CMake built. */
uint64_t hashKit(const Course *course);
uint64_t hashInputs(const Course *course, const Lesson *lesson, const char *source,
                    const JudgeOptions *options);
bool recallVerdict(const Course *course, const char *path, uint64_t key, Verdict *verdict);
void keepVerdict(const Course *course, const char *path, uint64_t key, const Verdict *verdict);

#endif
