// Makes one call again: with its accesses recorded, or in a debugger.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "workshop.h"

static bool buildReplay(Workshop *shop, const Course *course, const Lesson *lesson,
                        Flavour flavour) {
    if (!openWorkshop(shop, course, flavour)) {
        return false;
    }
    Remark ignored;
    char *source = readSource(findPart(course, lesson, STUDENT_FILE).text, &ignored);
    bool isBuilt = source != NULL && prepareSuite(shop, lesson) &&
                   compileLesson(shop, lesson, source) == 0 && linkSuite(shop, lesson) == 0;
    free(source);
    if (!isBuilt) {
        if (!wasInterrupted()) {
            complain("Your file could not be built for this:\n%.600s", shop->log);
        }
        closeWorkshop(shop);
    }
    return isBuilt;
}

int traceCalls(const Course *course, const Lesson *lesson, int subject, const Example *example,
               Replay *replays) {
    Workshop shop;
    if (!buildReplay(&shop, course, lesson, TRACED)) {
        return -1;
    }
    int count = 0;
    int end = subject == EVERY_SUBJECT ? lesson->contract.count : subject + 1;
    for (int i = subject == EVERY_SUBJECT ? 0 : subject; i < end && count >= 0; i++) {
        Request request = {.job = TRACE_CALL,
                           .seed = HOME_SEED,
                           .limits = lesson->limits,
                           .subject = i,
                           .example = *example};
        Report report;
        Trace *trace = &replays[count].trace;
        if (!runRequest(&shop, &request, &report) ||
            !readStruct(inWorkshop(&shop, TRACE_FILE).text, trace, sizeof *trace) ||
            (unsigned)trace->count > MAX_ACCESSES) {
            complain("The call ended without leaving a trace. Try make debug.");
            count = -1;
        } else if (report.testCount == 1) {
            replays[count].ending = report.tests[0].ending;
            replays[count++].call = report.call;
        }
    }
    closeWorkshop(&shop);
    return count;
}

static const char GDB_SETTINGS[] = "set confirm off\n"
                                   "set pagination off\n"
                                   "set breakpoint pending on\n"
                                   "set print thread-events off\n"
                                   "set print inferior-events off\n"
                                   "set startup-with-shell off\n"
                                   "set args --request\n"
                                   "define board\n"
                                   "  if $argc == 0\n"
                                   "    call ((void (*)(void *))showBoard)(0)\n"
                                   "  else\n"
                                   "    call ((void (*)(void *))showBoard)($arg0)\n"
                                   "  end\n"
                                   "end\n";

/** Makes gdb stop at a sanitizer's function, and go back to the student's line. */
static void stopAtCrash(FILE *script, const char *symbol, const char *what, const char *wayBack) {
    fprintf(script, "break %s\ncommands\nsilent\necho \\n%s\\n\n%s\nend\n", symbol, what, wayBack);
}

static void prepareGdb(const Workshop *shop, const Contract *stops, Command *command) {
    FILE *script = fopen(inWorkshop(shop, "quiet.gdb").text, "w");
    if (script != NULL) {
        fprintf(script, "%sdocument board\n%s\nend\n", GDB_SETTINGS,
                translate("Draws the field. To draw another one, give its address: board &copy"));
        for (int i = 0; i < stops->count; i++) {
            fprintf(script, "break %s\n", stops->functions[i].name);
        }
        for (int i = 0; i < shop->course->count; i++) {
            fprintf(script, "directory \"%s/lessons/%s\"\n", shop->course->root.text,
                    shop->course->lessons[i].folder);
        }
        fputs("directory .\n", script);
        Text wayBack = makeText("frame function %s", stops->functions[0].name);
        stopAtCrash(script, "__ubsan_handle_out_of_bounds_abort",
                    translate("This line uses an index outside its array:"), "up");
        stopAtCrash(script, "__ubsan_on_report", translate("Your code crashes here:"),
                    wayBack.text);
        stopAtCrash(script, "__asan_on_error", translate("Your code crashes here:"), wayBack.text);
        fclose(script);
    }
    // Past the function's end there is only the suite, so the program just runs on from there.
    writeText(inWorkshop(shop, "after.gdb").text,
              "up-silently\ntbreak *$pc\ncommands\nsilent\ncontinue\nend\ndown-silently\n");
    // Piping a script's output away spares the student a page of notes about breakpoints.
    addArguments(command,
                 (const char *[]){"gdb", "-q", "-iex", "set auto-load off", "-ex",
                                  "pipe source quiet.gdb | cat >/dev/null", "-ex", "run", "-ex",
                                  "pipe source after.gdb | cat >/dev/null", EXECUTABLE, NULL});
}

static void prepareLldb(const Contract *stops, Command *command) {
    addArguments(
        command,
        (const char *[]){"lldb", "-o", "command alias board expression (void)showBoard(0)", NULL});
    for (int i = 0; i < stops->count; i++) {
        addArgument(command, "-o");
        addArgument(command, "breakpoint set --name %s", stops->functions[i].name);
    }
    addArguments(command, (const char *[]){"-o", "run", "--", EXECUTABLE, "--request", NULL});
}

bool debugCall(const Course *course, const Lesson *lesson, int subject, const Example *example) {
    Workshop shop;
    if (!buildReplay(&shop, course, lesson, CHECKED)) {
        return false;
    }
    Contract stops = lesson->contract;
    if (lesson->kind == PROGRAM) {
        SET_TEXT(stops.functions[0].name, "%s.c:main", lesson->name);
    } else if (subject != EVERY_SUBJECT && subject < stops.count) {
        stops.functions[0] = stops.functions[subject];
        stops.count = 1;
    }
    Command command = {.usesTerminal = true};
    if (isInstalled("gdb")) {
        prepareGdb(&shop, &stops, &command);
    } else {
        prepareLldb(&stops, &command);
    }
    Request request = {.job = REPLAY_CALL,
                       .seed = HOME_SEED,
                       .limits = lesson->limits,
                       .subject = subject,
                       .example = *example};
    bool hasRun = writeRequest(&shop, &request) && runInWorkshop(&shop, &command) != CANNOT_START;
    closeWorkshop(&shop);
    return hasRun;
}
