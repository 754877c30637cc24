// The compiler's and the linker's command lines.
#include <errno.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "code.h"
#include "config.h"
#include "workshop.h"

void startTool(Command *command, const char *program) {
    // A file can keep a compiler busy for ever, for instance by including /dev/zero.
    *command = (Command){.cpuSeconds = 20, .idleSeconds = 60, .memoryMb = 2048};
    addArgument(command, "%s", program);
}

void startCompiler(Command *command, const Workshop *shop, const Lesson *lesson) {
    startTool(command, shop->flavour == NANO ? "avr-gcc" : COMPILER);
    addArguments(command, shop->flavour == NANO
                              ? (const char *[]){NANO_FLAGS NULL}
                              : (const char *[]){LESSON_FLAGS CHECK_COMPILE_FLAGS NULL});
    if (shop->options->isLenient) {
        addArguments(command,
                     (const char *[]){"-Wno-error=return-type", "-Wno-error=int-conversion",
                                      "-Wno-error=implicit-function-declaration",
                                      "-Wno-error=incompatible-pointer-types", NULL});
    }
    addArgument(command, "-I%s/kit/include", shop->course->build.text);
    // In C, unlike C++, a helper that is only `inline` has no body that the linker could find.
    addArgument(command, "-Dinline=__attribute__((unused))");
    // The signatures are compared with the header's even if the file has lost its #include.
    if (!isOwnFile(lesson)) {
        addArgument(command, "-include");
        addArgument(command, "%s.h", lesson->name);
    }
    addArgument(command, "%s.c", lesson->name);
}

#ifdef __APPLE__
/** macOS has no objcopy, but its linker can do the same. */
static void hideByLinking(const Lesson *lesson, const Contract *contract, Command *command) {
    startTool(command, COMPILER);
    addArguments(command, (const char *[]){"-r", "-nostdlib", "whole.o", "-o", NULL});
    addArgument(command, "%s.o", lesson->name);
    for (int i = 0; i < contract->count && lesson->kind != PROGRAM; i++) {
        addArgument(command, "-Wl,-exported_symbol,_%s*", contract->functions[i].name);
    }
    if (lesson->kind == PROGRAM) {
        addArgument(command, "-Wl,-alias,_main,_" LESSON_MAIN ",-exported_symbol,_" LESSON_MAIN);
    }
}
#endif

/** Keeps a leftover `main`, and helpers with common names, from meeting anything at link time. */
static int hideOtherNames(Workshop *shop, const Lesson *lesson) {
    Contract contract = lesson->contract;
    Command command;
    startTool(&command, shop->flavour == NANO ? "avr-objcopy" : OBJCOPY);
    for (int i = 0; i < contract.count; i++) {
        addArgument(&command, "--keep-global-symbol=%s", contract.functions[i].name);
    }
    if (lesson->kind == PROGRAM) {
        addArguments(&command, (const char *[]){"--redefine-sym=main=" LESSON_MAIN,
                                                "--keep-global-symbol=" LESSON_MAIN, NULL});
    }
    addArgument(&command, "whole.o");
    addArgument(&command, "%s.o", lesson->name);
#ifdef __APPLE__
    if (shop->flavour != NANO) {
        hideByLinking(lesson, &contract, &command);
    }
#endif
    // The compiler's warnings stay in the log, unless this step has something worse to say.
    char *warnings = shop->log;
    shop->log = NULL;
    if (runInWorkshop(shop, &command) != 0) {
        free(warnings);
        return CANNOT_START;
    }
    free(shop->log);
    shop->log = warnings;
    return 0;
}

/**
 * Turns `Frame frame = {0};` into `= { };`. A newer avr-gcc keeps the former's zeros as a constant,
 * which takes up RAM. Tells whether there was one.
 */
static bool emptyZeroInitialisers(char *source) {
    regex_t pattern;
    regmatch_t parts[4];
    bool hasChanged = false;
    regcomp(&pattern,
            "[A-Z][A-Za-z]* +[A-Za-z0-9_]+(\\[[A-Za-z0-9_]+])* *= *(\\([A-Za-z]+\\) *)?"
            "\\{([{ ]*\\.?[a-z]* *=?[{ ]*0[uU]?[,} ]*)} *;",
            REG_EXTENDED);
    for (; regexec(&pattern, source, COUNT_OF(parts), parts, 0) == 0; source += parts[0].rm_eo) {
        memset(source + parts[3].rm_so, ' ', (size_t)(parts[3].rm_eo - parts[3].rm_so));
        hasChanged = true;
    }
    regfree(&pattern);
    return hasChanged;
}

/**
 * gcc fills a variable that has no start value with rubbish, but a `bool` with false. This gives
 * the source with rubbish for those too, which the sanitizer notices; or NULL if it has none.
 */
static char *spoilBools(const char *source) {
    static Outline outline;
    outlineSource(source, &outline);
    char *spoilt = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&spoilt, &length);
    const char *done = source;
    for (const Definition *own = outline.definitions; own < outline.definitions + outline.count;
         own++) {
        for (const char *before = own->body, *next = before; next < own->end;
             before = next, next = skipToken(next)) {
            const char *end = next + strcspn(next, ";(");
            if (!isWord(next, "bool") || strchr("{};", *before) == NULL || *end != ';') {
                continue;
            }
            fprintf(out, "%.*s", (int)(end + 1 - done), done);
            done = end + 1;
            for (const char *sign = next, *name = skipToken(next); name < end;
                 sign = name, name = skipToken(name)) {
                if ((sign == next || *sign == ',') && strchr(",;", *skipToken(name)) != NULL &&
                    measureWord(name) > 0) {
                    fprintf(out, " __builtin_memset(&%.*s, 0xFE, 1);", (int)measureWord(name),
                            name);
                }
            }
        }
    }
    fputs(done, out);
    fclose(out);
    if (length == strlen(source)) {
        free(spoilt);
        return NULL;
    }
    return spoilt;
}

static int runCompiler(Workshop *shop, const Lesson *lesson, const char *source, const char *flag) {
    if (!writeText(makePath("%s/%s.c", shop->folder.text, lesson->name).text, source)) {
        shop->fault = errno;
        return CANNOT_START;
    }
    Command command;
    startCompiler(&command, shop, lesson);
    const char *const *const flags[] = {[CHECKED] = (const char *[]){SANITIZER_FLAGS "-g", NULL},
                                        [TRACED] = (const char *[]){TRACE_FLAGS "-g", NULL},
                                        [NANO] = (const char *[]){NULL}};
    addArguments(&command, flags[shop->flavour]);
    if (shop->moreFlags != NULL) {
        addArguments(&command, shop->moreFlags);
    }
    addArguments(&command, (const char *[]){"-c", "-o", "whole.o", flag, NULL});
    return runInWorkshop(shop, &command);
}

int compileLesson(Workshop *shop, const Lesson *lesson, const char *source) {
    char *lean = strdup(source);
    bool isLean = shop->flavour == NANO && emptyZeroInitialisers(lean) &&
                  runCompiler(shop, lesson, lean, NULL) == 0;
    free(lean);
    char *spoilt = shop->flavour == CHECKED ? spoilBools(source) : NULL;
    // The search for more warnings reads the file again.
    bool isSpoilt = spoilt != NULL && runCompiler(shop, lesson, spoilt, NULL) == 0 &&
                    writeText(makePath("%s/%s.c", shop->folder.text, lesson->name).text, source);
    free(spoilt);
    int status = isLean || isSpoilt ? 0 : runCompiler(shop, lesson, source, NULL);
    // gcc only warns of `void main`. So does clang, but not in standard C.
    if (status != 0 && contains(shop->log, "'main' must return 'int'")) {
        status = runCompiler(shop, lesson, source, "-std=gnu11");
    }
    return status == 0 ? hideOtherNames(shop, lesson) : status;
}

bool addToCache(const Workshop *shop, const char *name, const char *path) {
    Path made = inWorkshop(shop, name);
    bool isKept = makeFolders(findParent(path).text) &&
                  (link(made.text, path) == 0 || isFile(path) || copyFile(made.text, path));
    remove(made.text);
    return isKept;
}

static char *readPart(const Workshop *shop, const Lesson *lesson, Part part) {
    const Course *course = shop->course;
    const char *given = shop->files != NULL ? shop->files[lesson - course->lessons] : NULL;
    if (given == NULL && part == SOLUTION_FILE && !lesson->hasSolution) {
        size_t size = 0;
        char *source = readFile(findPart(course, lesson, GIVEN_FILE).text, &size);
        scramble(source, source != NULL ? size : 0);
        return source;
    }
    Remark ignored;
    return readSource(given != NULL ? given : findPart(course, lesson, part).text, &ignored);
}

bool prepareObject(Workshop *shop, const Lesson *lesson, Part part, Path *object) {
    const Course *course = shop->course;
    *object = makePath("%s/kit/reference/%s.o", course->build.text, lesson->folder);
    if (part == SOLUTION_FILE && lesson->hasSolution && shop->flavour == CHECKED &&
        isFile(object->text)) {
        return true;
    }
    char *source = readPart(shop, lesson, part);
    if (source == NULL) {
        return false;
    }
    uint64_t key = hashBytes(hashKit(course) + shop->flavour, source, strlen(source));
    *object = makePath("%s/cache/%s-%016llx.o", course->build.text, lesson->name,
                       (unsigned long long)key);
    bool isReady = isFile(object->text) ||
                   (compileLesson(shop, lesson, source) == 0 &&
                    addToCache(shop, makePath("%s.o", lesson->name).text, object->text));
    free(source);
    return isReady;
}

void addArchive(Workshop *shop, const Part *parts, int count, Command *linker) {
    const Course *course = shop->course;
    Command archive;
    startTool(&archive, shop->flavour == NANO ? "avr-ar" : AR);
    addArguments(&archive, (const char *[]){"rcs", "lessons.a", NULL});
    archive.needsKit = true;
    int emptyCount = archive.count;
    for (int i = 0; i < count; i++) {
        Path object;
        if (course->lessons[i].kind == FUNCTIONS &&
            prepareObject(shop, &course->lessons[i], parts[i], &object)) {
            addArgument(&archive, "%s", object.text);
        }
    }
    // The objects' names stand for their content.
    Path kept =
        makePath("%s/cache/%016llx.a", course->build.text,
                 (unsigned long long)hashBytes(hashKit(course), archive.storage, archive.used));
    if (isFile(kept.text) || (archive.count > emptyCount && runInWorkshop(shop, &archive) == 0 &&
                              addToCache(shop, "lessons.a", kept.text))) {
        addArgument(linker, "%s", kept.text);
    }
}

void startLinker(const Workshop *shop, Command *command) {
    startTool(command, shop->flavour == NANO ? "avr-gcc" : COMPILER);
    command->needsKit = true;
    if (shop->flavour == CHECKED) {
        addArguments(command, (const char *[]){LINKER_FLAGS SANITIZER_FLAGS NULL});
    } else if (shop->flavour == NANO) {
        // The drivers call the lessons, and the lessons call the drivers.
        addArguments(command, (const char *[]){NANO_FLAGS "-mrelax", "-Wl,--gc-sections",
                                               "-Wl,--start-group", NULL});
    }
    addArguments(command, (const char *[]){"-o", EXECUTABLE, NULL});
}

void addNanoProgram(const Workshop *shop, const char *name, Command *linker) {
    if (name != NULL) {
        addArgument(linker, "%s/kit/nano/lib%s.a", shop->course->build.text, name);
    }
    addArgument(linker, "%s/kit/nano/libnano.a", shop->course->build.text);
    addArgument(linker, "-Wl,--end-group");
}

bool makeHex(Workshop *shop) {
    Command command;
    startTool(&command, "avr-objcopy");
    addArguments(&command, (const char *[]){"-O", "ihex", "-j", ".text", "-j", ".data", EXECUTABLE,
                                            HEX_FILE, NULL});
    return runInWorkshop(shop, &command) == 0;
}

/** Compiles it in a workshop of its own, since its file has the same name as the student's. */
static void addBackup(Workshop *shop, const Lesson *lesson, Command *linker) {
    const char *files[MAX_LESSONS] = {NULL};
    files[lesson - shop->course->lessons] = shop->options->backup;
    Workshop own;
    Path object;
    if (openWorkshop(&own, shop->course, shop->flavour)) {
        own.files = files;
        if (prepareObject(&own, lesson, STUDENT_FILE, &object)) {
            addArgument(linker, "%s", object.text);
        }
        closeWorkshop(&own);
    }
    shop->fault = own.fault != 0 ? own.fault : shop->fault;
}

int linkSuite(Workshop *shop, const Lesson *lesson) {
    const Course *course = shop->course;
    Command command;
    startLinker(shop, &command);
    if (shop->flavour != NANO) {
        addArgument(&command, "%s", findSuite(course, lesson, shop->options).text);
    }
    addArgument(&command, "%s.o", lesson->name);
    if (shop->options->backup != NULL) {
        addBackup(shop, lesson, &command);
    }
    Part parts[MAX_LESSONS];
    int earlier = (int)(lesson - course->lessons);
    for (int i = 0; i < earlier; i++) {
        parts[i] = course->lessons[i].hasReference ? SOLUTION_FILE : STUDENT_FILE;
    }
    addArchive(shop, parts, earlier, &command);
    if (shop->flavour == NANO) {
        addNanoProgram(shop, makePath("cases-%s", lesson->folder).text, &command);
    } else {
        addArguments(&command, (const char *[]){CHECK_LINK_FLAGS NULL});
    }
    return runInWorkshop(shop, &command);
}
