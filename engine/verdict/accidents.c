// Says in plain words why a call did not return.
#include <stdlib.h>
#include <string.h>

#include "verdict.h"

typedef struct {
    const char *sign; /**< in the sanitizer's report */
    const char *kind;
    const char *message; /**< its argument is the call */
    const char *advice;
} Accident;

#define UNSET_POINTER                                                                              \
    "bad-pointer", N_("%s crashed: it reached for memory that is not there."),                     \
        N_("Does every pointer, and every index, get a value before it is used?")
#define TOO_MUCH_MEMORY                                                                            \
    "out-of-memory", N_("%s was stopped: it took too much memory."),                               \
        N_("Is there a malloc in a loop that never ends, or a giant array?")

static const Accident CRASHES[] = {
    {"stack-overflow", "endless-recursion", N_("%s crashed: it ran out of stack space."),
     N_("That is what endless recursion does: a function calls itself, and nothing stops it. A "
        "giant array inside a function does it too.")},
    {"allocation size", TOO_MUCH_MEMORY},
    {"out of memory", TOO_MUCH_MEMORY},
    {"memory-leak", "memory-leak", N_("%s left a leak: a block from this line was never freed."),
     N_("Each malloc needs its free. Where does the last pointer to that block get lost?")},
    {"attempting double-free", "double-free",
     N_("%s crashed: it freed a block for the second time."),
     N_("Which pointer still leads to it after the first time?")},
    {"attempting free", "bad-free", N_("%s crashed: it freed something that is not from malloc."),
     N_("free takes just the address that malloc gave, and none of a variable or a member.")},
    {"heap-use-after-free", "use-after-free",
     N_("%s crashed: it used a block that has been freed."),
     N_("Does a pointer still lead there? Or do you need something from it, such as its link, "
        "before the free?")},
    {"use-after", "dangling-pointer", N_("%s crashed: it used memory that is no longer its own."),
     N_("A variable ends at the closing brace of its block, and a pointer to it is useless after "
        "that.")},
    {"WRITE of size", "outside-array", N_("%s crashed: it wrote outside an array."), ""},
    {"READ of size", "outside-array", N_("%s crashed: it read outside an array."), ""},
    {"insufficient space", "outside-array", N_("%s crashed: it reached outside an array."), ""},
    {"null pointer", "bad-pointer", N_("%s crashed: it followed a null pointer."),
     N_("A null pointer points nowhere. Where should this one have got its address?")},
    {"misaligned address", UNSET_POINTER},
    {"division by zero", "division-by-zero", N_("%s crashed: it divided by zero."), ""},
    {"not a valid value for type", "no-start-value",
     N_("%s crashed: it read a variable that has no value."),
     N_("Give every variable a start value where you declare it, and every member of a struct one "
        "before it is used.")},
    {"negation of", "overflow", N_("%s crashed: it negated the lowest number of its type."),
     N_("That number has no positive twin. Would a less extreme one do?")},
    {"cannot be represented", "overflow", N_("%s crashed: a number became too large for its type."),
     N_("Does a loop count without end? Or do you calculate with a number before you have checked "
        "it?")},
    {"shift exponent", "overflow", N_("%s crashed: it shifted a number by more bits than it has."),
     ""},
    {"SEGV", UNSET_POINTER},
    {"", "crash", N_("%s crashed."),
     N_("The usual causes are an index outside an array, a bad pointer and endless recursion.")},
};

static const Accident ENDINGS[ENDING_COUNT] = {
    [ABORTED] = {"", "aborted", N_("%s gave up: it called abort, or an assert failed."), ""},
    [EXITED] =
        {"", "exited", N_("%s ended the whole program instead of returning."),
         N_("exit stops everything, the tests too. A function hands back its answer with return.")},
    [TIMED_OUT] = {"", "endless-loop",
                   N_("%s was stopped: it kept computing instead of returning."),
                   N_("That is nearly always an endless loop.")},
    [STALLED] = {"", "stalled", N_("%s was stopped: it kept waiting instead of returning."),
                 N_("Take out any sleep or pause. The tests make thousands of calls.")},
    [FLOODED] = {"", "output-flood", N_("%s was stopped: it printed a flood of output."),
                 N_("Is there a printf in a loop that never ends?")},
    [OUT_OF_MEMORY] = {"", TOO_MUCH_MEMORY},
    [READ_INPUT] = {"", "reads-input", N_("%s was stopped: it waits for keyboard input."),
                    N_("Nobody types during the tests, so take out scanf or getchar. All that your "
                       "function needs is in its parameters.")},
};

/** Reads `index -1 out of bounds for type 'Cell [15]'`. */
static bool explainIndex(const char *log, const char *call, Remark *problem) {
    const char *index = strstr(log, "runtime error: index ");
    const char *size = index != NULL ? strchr(index, '[') : NULL;
    if (size == NULL || !contains(index, "out of bounds")) {
        return false;
    }
    long wrong = strtol(index + strlen("runtime error: index "), NULL, 10);
    long length = strtol(size + 1, NULL, 10);
    SET_TEXT(problem->kind, "outside-array");
    if (length > 0) {
        problem->message =
            makeMessage("%s crashed: it used index %ld, outside an array that goes from 0 to %ld.",
                        call, wrong, length - 1);
    } else {
        problem->message =
            makeMessage("%s crashed: it used index %ld, outside an array.", call, wrong);
    }
    // The compilers fill a variable that has no start value with one of these two patterns.
    if (labs(wrong - (int32_t)0xFEFEFEFE) < 100 || labs(wrong - (int32_t)0xAAAAAAAA) < 100) {
        problem->advice =
            makeMessage("An index like that comes from a variable without a start value.");
    }
    return true;
}

void explainAccident(const Lesson *lesson, const char *source, const char *call, Ending ending,
                     const char *log, Remark *problem) {
    const Accident *accident = &ENDINGS[ending];
    if (ending == CRASHED) {
        for (accident = CRASHES; !contains(log, accident->sign);) {
            accident++;
        }
    }
    if (accident->kind == NULL) {
        return;
    }
    // Translators: The subject of "%s crashed" and the like, in place of a call.
    Message culprit = *call != '\0' ? makeMessage("%s", call) : makeMessage("Your code");
    quoteLine(problem, source, findLineNumber(log, lesson));
    if (!explainIndex(log, culprit.packed, problem)) {
        SET_TEXT(problem->kind, "%s", accident->kind);
        problem->message = makeMessage(accident->message, culprit.packed);
        problem->advice = makePlainMessage(accident->advice);
    }
    const char *freed = strstr(log, "freed by");
    if (ending == CRASHED && freed != NULL && findLineNumber(freed, lesson) > 0) {
        problem->advice = makeMessage("It was freed in line %d. %s", findLineNumber(freed, lesson),
                                      makePlainMessage(accident->advice).packed);
    }
}
