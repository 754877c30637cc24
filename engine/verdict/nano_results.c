#include <stdlib.h>
#include <string.h>

#include "verdict.h"

void explainNanoRefusal(const Lesson *lesson, const char *source, const char *log,
                        Remark *problem) {
    const char *error = strstr(log, "error: ");
    error = error != NULL ? error + strlen("error: ") : log;
    SET_TEXT(problem->kind, "not-for-nano");
    problem->message = makeMessage("The Nano's compiler refuses the file: %s.",
                                   makeText("%.*s", measureLine(error), error).text);
    problem->advice = makeMessage("Does it use a header or an array that only a PC has? Or a name "
                                  "such as PD5, which the Nano's headers have taken?");
    quoteLine(problem, source, findLineNumber(log, lesson));
}

void compareNanoResults(const char *expected, const CaseResult *results, size_t count,
                        Remark *problem) {
    if (*expected == '\0') {
        *problem = makeRemark("cases-failed",
                              N_("The cases for the Nano did not get through on this PC."), "");
    }
    for (size_t i = 0; *expected != '\0'; i++, expected = skipLine(expected)) {
        char *text = NULL;
        long right = strtol(expected, &text, 10);
        text += *text == ' ';
        Text what = makeText("%.*s", measureLine(text), text);
        if (results == NULL || i >= count) {
            SET_TEXT(problem->kind, "stuck-on-nano");
            problem->message = makeMessage("On the Nano, %s never came back.", what.text);
            problem->advice =
                makeMessage("An int ends at 32767 there, and there are 2048 bytes for "
                            "all variables. Does a loop or an array need more?");
            return;
        }
        if (results[i].value != right) {
            SET_TEXT(problem->kind, "differs-on-nano");
            problem->message = makeMessage("On the Nano, %s is %ld. On this PC it is %ld.",
                                           what.text, (long)results[i].value, right);
            problem->advice =
                makeMessage("An int has only 16 bits there, and ends at 32767. Does one "
                            "of your numbers, or a product on the way to it, need more?");
            return;
        }
        if (results[i].hasOverflowed) {
            SET_TEXT(problem->kind, "overflows-on-nano");
            problem->message = makeMessage(
                "On the Nano, %s is right only by luck: an int has overflowed in the call.",
                what.text);
            problem->advice = makeMessage("An int ends at 32767 there. Does a number get its wider "
                                          "type before you calculate with it, or only afterwards?");
            return;
        }
    }
}
