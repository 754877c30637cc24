/**
 * @file
 * Files and child processes. Nothing here knows about the course.
 */
#ifndef BASE_H
#define BASE_H

#include "catalogue.h"

/** @name The program (program.c) @{ */

/** Like realloc for an array, but ends the program if there is no memory. */
void *resize(void *array, size_t count, size_t size) __attribute__((returns_nonnull));

/** Tells whether the user has asked for no colours, through `NO_COLOR`. */
bool isColourRefused(void);

/** Adds the translations of a PO file, if there is such a file. Takes NULL too. */
bool readCatalogue(const char *path);

/** Prints a sentence and a newline to standard error. It translates `form`, even in a pause. */
void complain(const char *form, ...) LIKE_PRINTF(1, 2);

/** @} @name Files (files.c) @{ */

/** Gives the path without links and dots, or an empty one if it does not exist. */
Path resolvePath(const char *path);
bool isFile(const char *path);
bool isFolder(const char *path);

/**
 * Reads a regular file of up to 16 MB and adds a final zero byte. The caller frees the result.
 *
 * @param size receives the length, unless it is NULL
 * @return NULL, with `errno` set, on failure
 */
char *readFile(const char *path, size_t *size);

/** Reads the first line of a file whose size is not known, such as one under /proc. */
void readLine(const char *path, char *line, size_t size);

/** Fills `data` from a file of exactly that size. */
bool readStruct(const char *path, void *data, size_t size);

/** Replaces a file in one step, so that nobody sees half of it. Creates the folders above it. */
bool writeFile(const char *path, const void *data, size_t size);
bool writeText(const char *path, const char *text);
bool copyFile(const char *from, const char *to);

/** Gives `<start><number><end>`, with the first number from 1 that nothing has yet. */
Path findFreePath(const char *start, const char *end);

/** Copies a file to such a path. Gives that path, or an empty one. */
Path keepCopy(const char *path, const char *start, const char *end);
bool makeFolders(const char *path);
void removeTree(const char *path);

/** Adds a file's content, or the fact that it is missing, to a hash. */
uint64_t hashFile(uint64_t hash, const char *path);

/** @} @name Text files (encoding.c, settings.c) @{ */

/**
 * Turns up to 1 MB of UTF-8, UTF-16 or Windows-1252 into UTF-8 with Unix line ends.
 *
 * @param bytes must have a zero byte after its end
 * @return text that the caller frees, or NULL with `errno` set: `EILSEQ` if it is not plain text
 */
char *decodeText(char *bytes, size_t size);

bool isUtf8(const char *text);

/** Returns text that the caller frees, or NULL if it would have a zero byte in it. */
char *convertToUtf8(char *bytes, size_t size, const char *encoding);
char *readTextFile(const char *path);
const char *describeTextError(void);

/** Takes one setting. Returns NULL, or else says in a few words what is wrong with it. */
typedef const char *(*SettingHandler)(void *target, const char *key, const char *value);

/**
 * Reads a file of `key = value` lines, if it exists. Complains about the first bad one. A key after
 * a line `[section]` is handed on as `section.key`.
 */
bool readSettings(const char *path, SettingHandler apply, void *target);

/** Like a SettingHandler, and also given the line's comment, from its `#` or `;` on. */
typedef const char *(*SettingCheck)(void *target, const char *key, const char *value,
                                    const char *comment);

/** Goes through a file as readSettings does, for faults that show only once all of it is known. */
bool checkSettings(const char *path, SettingCheck check, void *target);

/** @} @name HTML (markup.c) @{ */

/** Prints a text so that it means nothing to HTML or XML, in an element or in an attribute. */
void printEscaped(FILE *out, const char *text);

/** @} @name Processes (process.c) @{ */

typedef struct {
    const char *folder;             /**< to run in; NULL for ours */
    const char *input;              /**< a file; NULL for no input */
    const char *output;             /**< a file for both output streams; NULL for ours */
    const char *const *environment; /**< names and values (NULL unsets) in turn, then NULL */
    int cpuSeconds, memoryMb;       /**< 0 for no limit */
    int idleSeconds;    /**< likewise, by the clock, but without any wait for a turn on the CPU */
    bool usesTerminal;  /**< keeps our input, and takes Ctrl-C for itself */
    bool hasLargeFiles; /**< lifts the limit on the size of `output`, and of any other file */
    bool needsKit; /**< for the sandbox: it reads parts of the kit that a lesson must not see */
    int user;      /**< to run as, if we are root; 0 for ourselves */
    bool (*mustStop)(int process); /**< if set, this is asked 50 times a second */
    int count;
    size_t used;
    char *arguments[256];
    char storage[65536];
} Command;

void addArgument(Command *command, const char *form, ...) LIKE_PRINTF(2, 3);

/** Adds a list that ends with NULL. */
void addArguments(Command *command, const char *const *arguments);

enum { CANNOT_START = 127, KILLED_BY_SIGNAL = 128 };

/**
 * Runs a command and ends whatever it leaves behind. Returns its status as a shell would. One that
 * is stopped by the clock or by `mustStop` counts as ended by SIGALRM.
 */
int runCommand(const Command *command);

typedef struct {
    int threads;
    long pages;
    bool isBusy; /**< one of them computes, or waits for its turn or for a disk */
} Usage;

/** Adds up a process and all that it has started (usage.c). Gives zeros, except on Linux. */
Usage measureProcesses(int process);

/** Like fork, for a process that runs commands of its own, and ends them if it is interrupted. */
int forkWorker(void);

/** Waits for a process of ours, and returns its status likewise. */
int awaitChild(int child);

/** A running command whose input and output are ours. Its `Command.output` gets only its errors. */
typedef struct {
    int id; /**< 0 once it has been ended */
    FILE *input, *output;
    int idleSeconds; /**< these two are its Command's; the first counts for each answer */
    bool (*mustStop)(int process);
} Partner;

bool startPartner(const Command *command, Partner *partner);

/** Sends a line, and waits for one. Returns false if none comes. */
bool askPartner(Partner *partner, const char *question, char *answer, size_t size);

/** Returns its status, as runCommand does. */
int endPartner(Partner *partner);

/**
 * Calls `work` for each number below `count`, each in a process of its own, on all cores (cores.c).
 *
 * @param showProgress may be NULL
 * @return whether all calls were made, and succeeded
 */
bool runOnAllCores(int count, bool (*work)(int index), void (*showProgress)(int done, int count));

/** Looks for a program along PATH. Gives an empty path if there is none. */
Path findProgram(const char *program);
bool isInstalled(const char *program);

/** From now on Ctrl-C and its kin end the running command, and are then only noted. */
void catchInterrupts(void);
bool wasInterrupted(void);

/** Ends this process by the signal that was noted, if there is one. */
void obeyInterrupt(void);

/** @} */

#endif
