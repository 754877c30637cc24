/**
 * @file
 * What the kit's own tests are written with. They work on copies of the course, so they neither
 * touch a student's files nor depend on them.
 */
#ifndef RIG_H
#define RIG_H

#include <check.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "copy.h"
#include "review.h"

/** @name Tests (rig.c) @{ */

/** Each `*_test.c` defines this. */
void addTests(TCase *tests);

/** Makes each test start in a fresh copy of the course, in which every lesson is a stub. */
void useCopies(TCase *tests);

#define ADD_FOR_EACH(tests, test, array) tcase_add_loop_test(tests, test, 0, COUNT_OF(array))
#define ADD_FOR_EACH_LESSON(tests, test) tcase_add_loop_test(tests, test, 0, getCourse()->count)

#define ASSERT_HAS(text, part)                                                                     \
    ck_assert_msg(contains(text, part), "\"%s\" is missing from:\n%.2500s", part, text)
#define ASSERT_LACKS(text, part)                                                                   \
    ck_assert_msg(!contains(text, part), "\"%s\" should not be in:\n%.2500s", part, text)

/** Runs a shell command that must end with this status. Gives its output, as runShell does. */
const char *expectStatus(int status, const char *form, ...) LIKE_PRINTF(2, 3);

/** Gives a file's text, which lasts as long as the test. The file must exist. */
const char *readText(const char *path);

/** Writes the student's file of a lesson in the copy: an #include of its header, then `code`. */
void writeLesson(const char *lesson, const char *code);

/** Makes the references of some lessons, such as `06-13,x1`, the student's files. */
void solveLessons(const char *list);

/** Writes a lesson's reference as the student's file, with the first `before` made `after`. */
void writeVariant(const char *lesson, const char *before, const char *after);

/** Runs `inarow check` on one lesson in the copy. The verdict must fit an 80 x 24 terminal. */
const char *checkLesson(const char *lesson, int status);

/** Asserts that one of the reviews finds nothing in a lesson. */
void expectNoFault(void (*examine)(Review *review), const Lesson *lesson);

json_t *parseJson(const char *text);

/** Follows a path such as `lessons/0/status`, and gives what is there as text. */
const char *pickJson(const json_t *json, const char *path);

/** @} @name A real terminal (terminal.c) @{ */

/** Starts a shell in tmux, 80 x 24, in the current folder, and types a command into it. */
void openTerminal(const char *command);

/** Runs a tmux command, such as `send-keys C-c`, on that terminal. */
const char *tellTerminal(const char *form, ...) LIKE_PRINTF(1, 2);

/** Types a line and Enter. */
void typeLine(const char *line);

/** Waits until the screen shows a text, and gives the screen. Fails if it never does. */
const char *awaitScreen(const char *text);

/** Waits until a shell command succeeds. Fails if it never does. */
void awaitSuccess(const char *command);

/** Asserts that the shell has the terminal back, with echo and line editing on. */
void expectSaneTerminal(void);
void closeTerminals(void);

/** @} */

#endif
