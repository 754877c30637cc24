/**
 * @file
 * Verdicts, lists and traces as text and as JSON. Nothing here judges anything.
 */
#ifndef VIEW_H
#define VIEW_H

#include "catalogue.h"
#include "progress.h"

enum { SCREEN_COLUMNS = 80, SCREEN_LINES = 24 };

/** @name Plain text (style.c) @{ */

typedef enum { GOOD, BAD, NOTABLE, STRONG, FAINT, INVERSE } Colour;

/** Gives a packed message as printable sentences. All that a verdict says comes through here. */
Text putIntoWords(const char *packed);
#define WORDS(message) putIntoWords((message).packed).text

/** Until this is called, there are none. */
void allowColours(bool areAllowed);

/** Prints in a colour, if they are allowed. It translates `form`. */
void printIn(FILE *out, Colour colour, const char *form, ...) LIKE_PRINTF(3, 4);

/** Without wrapping, a paragraph is one line that starts at the margin. No other line does. */
void allowWrapping(bool isAllowed);

/** Prints a paragraph, indented and broken between words to fit the screen. It translates `form`.
 */
void printWrapped(FILE *out, int indent, const char *form, ...) LIKE_PRINTF(3, 4);

/** Likewise for words that go on in a line which has `indent` characters already. */
void printHanging(FILE *out, int indent, const char *words);

/** Gives at most `width` characters of a line, with `...` if it is longer. */
Text clipLine(const char *line, int width);

/** Gives the width of a column that has `least` characters, or else as many as `words` need. */
int widenColumn(int least, const char *words);

/** Prints a line as clipLine gives it. Returns how many characters that has. */
int printClipped(FILE *out, const char *line, int width);

/** Prints Markdown without its fences, with code indented and headings in bold. */
void printMarkdown(FILE *out, const char *text, size_t length);

/** @} @name Calls (call_text.c) @{ */

/** Gives the cell that a call's board has in brackets, or `NOWHERE`. */
Position findMarkedCell(const Call *call);

/** Draws a call's board: whole for 0, or else without its empty rows and with at most `mostRows`.
 */
void printCallBoard(FILE *out, const Call *call, int mostRows);

/** Says what a call that returned did, and what is right. Long outputs are cut to `maxLines`. */
void printCallOutcome(FILE *out, const Call *call, int maxLines);

/** @} @name Verdicts @{ */

void printProgressBar(FILE *out, const Progress *progress);

/**
 * Prints the progress and one lesson's verdict, in at most `lines` lines if that can be done.
 *
 * @param justPassed a lesson whose success is to be shown above it, or NULL
 */
void printCheck(FILE *out, const Progress *progress, const Lesson *justPassed, const Lesson *shown,
                int lines);

/** If another file than the lesson's seems to hold its work, says so and returns true. */
bool printStrayWork(FILE *out, const Progress *progress, const Lesson *lesson);

/** Puts into words what there is to know about this machine and this folder, if anything. */
Text writeNotice(const Progress *progress);

/** Prints the failure without its board and its diagnosis, and the warnings, for a report. */
void printWhatFailed(FILE *out, const Verdict *verdict);
void printProblem(FILE *out, const Remark *problem);

/** Prints why a file that is no lesson's does not compile, or else its warnings. */
void printOwnFile(FILE *out, const Lesson *file, const Verdict *verdict);

/** Prints the warning that leads a failure, if there is one. */
void printCause(FILE *out, const Verdict *verdict);

/** Says what the call of the first failing test did. There must be such a test. */
void printFailingCall(FILE *out, const Verdict *verdict);

/** Only the first failure is shown, but a loop that never ends is worth a word wherever it is. */
void printLaterLoop(FILE *out, const Report *report);
void printList(FILE *out, const Progress *progress);

/** Prints the verdicts of the selected lessons from `first` to `last`. docs/commands.md has the
 * format. */
void printJson(FILE *out, const Progress *progress, const Lesson *first, const Lesson *last);

void printLessonJson(FILE *out, const Lesson *lesson, const char *file, const Verdict *verdict);

/** Prints `opening` and a string member. An empty text becomes null. */
void printJsonText(FILE *out, const char *opening, const char *key, const char *text);
void printBoardJson(FILE *out, const Field *field);

/** Gives `passed`, `failed`, `not-started`, `compile-error` or `unreadable`. */
const char *nameStatus(const Verdict *verdict);

/** Gives the diagnosis's short name, or else the problem's, or `none`. */
const char *nameMistake(const Verdict *verdict);

/** Gives the words that go with that name. */
Message explainMistake(const Verdict *verdict);
const char *nameEnding(Ending ending);

/** @} @name Traces (trace_text.c) @{ */

/** Draws the board after the first `step` accesses. */
void printTraceStep(FILE *out, const Replay *replay, int step);
void printWholeTrace(FILE *out, const Replay *replay);
void printTraceEnding(FILE *out, const Replay *replay);

/** @} */

#endif
