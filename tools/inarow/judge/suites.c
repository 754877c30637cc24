// Builds a lesson's suite when it is first needed.
#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "workshop.h"

#define SUITE_OBJECT "suite.o"

static int isPartOfSuite(const struct dirent *entry) {
    const char *name = entry->d_name;
    return (endsWith(name, ".c") || endsWith(name, ".h")) && name[0] != '.' &&
           strcmp(name, "stub.c") != 0;
}

/** Hashes a suite's files, and adds its C files to `compiler` unless that is NULL. */
static uint64_t visitSuite(const Course *course, const Lesson *lesson, Command *compiler) {
    Path folder = findPart(course, lesson, TESTS_FOLDER);
    struct dirent **entries = NULL;
    int count = scandir(folder.text, &entries, isPartOfSuite, alphasort);
    uint64_t hash = 0;
    for (int i = 0; i < count; i++) {
        Path file = makePath("%s/%s", folder.text, entries[i]->d_name);
        hash = hashFile(hash, file.text);
        if (compiler != NULL && endsWith(file.text, ".c")) {
            addArgument(compiler, "%s", file.text);
        }
        free(entries[i]);
    }
    free(entries);
    return hash;
}

/** A suite is the teacher's own code, and needs no sandbox. */
static bool runTrusted(Workshop *shop, Command *command) {
    Path log = inWorkshop(shop, "log");
    static const char *const IN_ENGLISH[] = {"LC_ALL", "C", "LANGUAGE", NULL, NULL};
    command->output = log.text;
    command->environment = IN_ENGLISH;
    int status = runCommand(command);
    readLog(shop, "log");
    noteFault(shop, status);
    return status == 0;
}

static bool buildSuite(Workshop *shop, const Lesson *lesson, const char *moreTests,
                       const char *path) {
    const Course *course = shop->course;
    Path object = inWorkshop(shop, SUITE_OBJECT);
    Command compiler = {0};
    addArguments(&compiler,
                 (const char *[]){COMPILER, CHECK_COMPILE_FLAGS SUITE_FLAGS "-std=c11", "-O2",
                                  "-D_GNU_SOURCE", "-D_DARWIN_C_SOURCE", "-fPIC",
                                  "-fvisibility=hidden", "-Werror=implicit-function-declaration",
                                  "-r", "-nostdlib", "-o", object.text, moreTests, NULL});
    addArgument(&compiler, "-I%s/kit/include", course->build.text);
    visitSuite(course, lesson, &compiler);
    addArgument(&compiler, "-L%s/kit", course->build.text);
    addArguments(&compiler,
                 (const char *[]){"-lharness", "-lboard", "-ltext", "-levaluation", NULL});
    bool isBuilt = runTrusted(shop, &compiler);
#ifndef __APPLE__
    // Makes every hidden name local, so that a lesson cannot reach it. macOS's linker has done so.
    Command seal = {0};
    addArguments(&seal, (const char *[]){OBJCOPY, "--localize-hidden", object.text, NULL});
    isBuilt = isBuilt && runTrusted(shop, &seal);
#endif
    return isBuilt && addToCache(shop, SUITE_OBJECT, path);
}

uint64_t hashSuite(const Course *course, const Lesson *lesson) {
    return visitSuite(course, lesson, NULL);
}

static Path nameOwnSuite(const Lesson *lesson, const JudgeOptions *options) {
    return makePath("%s/%s.o", options->ownSuites.text, lesson->folder);
}

bool hasOwnSuite(const Lesson *lesson, const JudgeOptions *options) {
    return options->ownSuites.text[0] != '\0' && isFile(nameOwnSuite(lesson, options).text);
}

Path findSuite(const Course *course, const Lesson *lesson, const JudgeOptions *options) {
    if (hasOwnSuite(lesson, options)) {
        return nameOwnSuite(lesson, options);
    }
    uint64_t key = hashFile(hashSuite(course, lesson),
                            makePath("%s/kit/suite-checksums", course->build.text).text);
    return makePath("%s/kit/suites/%s-%016llx.o", course->build.text, lesson->folder,
                    (unsigned long long)key);
}

bool prepareSuite(Workshop *shop, const Lesson *lesson) {
    Path suite = findSuite(shop->course, lesson, shop->options);
    return isFile(suite.text) || buildSuite(shop, lesson, NULL, suite.text);
}

bool extendSuite(const Course *course, const Lesson *lesson, const JudgeOptions *options,
                 const char *moreTests, Text *log) {
    Workshop shop;
    *log = (Text){""};
    if (!openWorkshop(&shop, course, CHECKED)) {
        return false;
    }
    Path suite = nameOwnSuite(lesson, options);
    bool isBuilt = buildSuite(&shop, lesson, moreTests, suite.text);
    *log = makeText("%s", shop.log);
    closeWorkshop(&shop);
    return isBuilt;
}
