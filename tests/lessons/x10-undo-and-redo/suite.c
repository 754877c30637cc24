#include <string.h>

#include "script.h"

static int getFinding(const Trial *trial, int place) {
    return trial->got.after.numbers[place];
}

static bool wentWrongAt(const Trial *trial, Verb verb) {
    return getFinding(trial, WRONG_VERB) == (int)verb;
}

static bool gaveRightResult(const Trial *trial) {
    return getFinding(trial, GOT_RESULT) == getFinding(trial, RIGHT_RESULT);
}

static bool isShortOfMemory(const Trial *trial) {
    return strstr(trial->example.text, SHORT_OF_MEMORY) != NULL;
}

static bool crashedWhenShort(const Trial *trial) {
    return isShortOfMemory(trial) && !trial->timedOut && !trial->misusedHeap;
}

static bool crashedOnNull(const Trial *trial) {
    return strstr(trial->example.text, "destroy, destroy") != NULL && !trial->timedOut &&
           !trial->misusedHeap;
}

static bool failedWhenShort(const Trial *trial) {
    return getFinding(trial, IS_SHORT) || (isShortOfMemory(trial) && wentWrongAt(trial, REDO));
}

static bool keptTheAddress(const Trial *trial) {
    return getFinding(trial, GOT_GAME) == CALLERS_GAME;
}

static bool hasStrangeGame(const Trial *trial) {
    return getFinding(trial, GOT_GAME) == STRANGE_GAME;
}

static bool madeNoHistory(const Trial *trial) {
    return wentWrongAt(trial, CREATE) && !gaveRightResult(trial);
}

static bool sharesOneHistory(const Trial *trial) {
    return wentWrongAt(trial, CREATE_SECOND);
}

static bool ranOutOfRoom(const Trial *trial) {
    return wentWrongAt(trial, RECORD_MANY) && !gaveRightResult(trial);
}

static bool stayedOnRecord(const Trial *trial) {
    return wentWrongAt(trial, RECORD) && gaveRightResult(trial);
}

static bool foundNoWayBack(const Trial *trial) {
    return (wentWrongAt(trial, UNDO) || wentWrongAt(trial, UNDO_ALL)) &&
           getFinding(trial, RIGHT_RESULT) > 0;
}

static bool foundNoWayOn(const Trial *trial) {
    return wentWrongAt(trial, REDO) && getFinding(trial, RIGHT_RESULT) > 0;
}

static bool gaveWrongResult(const Trial *trial) {
    return getFinding(trial, GOT_GAME) == getFinding(trial, RIGHT_GAME);
}

static const Diagnosis DIAGNOSES[] = {
    {"trusts-malloc", THIS_ACCIDENT, NULL, crashedWhenShort,
     "Here malloc finds no memory, and answers NULL. Do you look at each of its answers before you "
     "use it?"},
    {"destroys-null", THIS_ACCIDENT, NULL, crashedOnNull,
     "The second destroyHistory is given NULL. What does the contract ask for then?"},
    {"block-too-small", THIS_ACCIDENT, NULL, leftTheArray,
     "That is outside a block from malloc. Do you ask for the size of the struct, or only for that "
     "of a pointer?"},
    {"list-without-end", THIS_ACCIDENT, NULL, neverReturned,
     "Does your walk along the list move on in each round, and does the last link point to NULL?"},
    {"failure-changes-history", THIS_CALL, NULL, failedWhenShort,
     "When there is no memory, nothing may change, and the answer says so. Do you get the new "
     "block before you drop anything?"},
    {"no-history", THIS_CALL, NULL, madeNoHistory,
     "There is memory enough here. Do you return the history that you have made?"},
    {"keeps-the-address", THIS_CALL, NULL, keptTheAddress,
     "That is the caller's own variable, which has changed since. Does your struct hold a Game, or "
     "only a pointer to one?"},
    {"game-not-copied", THIS_CALL, NULL, hasStrangeGame,
     "The current game is none of those that you were given. Do you copy all of it, into the block "
     "that you hand out later?"},
    {"one-history-for-all", THIS_CALL, NULL, sharesOneHistory,
     "Making a second history has changed the first. Is any part of one kept outside its own "
     "blocks?"},
    {"history-has-a-limit", THIS_CALL, NULL, ranOutOfRoom,
     "Your history is full, although there is memory. Does each game get a block of its own?"},
    {"new-game-not-current", THIS_CALL, NULL, stayedOnRecord,
     "After recording, the new game should be the current one. Which pointer has to move?"},
    {"step-misreported", THIS_CALL, NULL, gaveWrongResult,
     "The right game is current, but the answer is wrong. When does the contract ask for false?"},
    {"no-way-back", THIS_CALL, NULL, foundNoWayBack,
     "There is an earlier game, and undoing does not reach it. Does each new link point back, and "
     "do you follow that pointer?"},
    {"no-way-on", THIS_CALL, NULL, foundNoWayOn,
     "There is a later game, and redoing does not reach it. Does each link point to the next, and "
     "does undoing leave that alone?"},
    END_OF_DIAGNOSES,
};

#define SCRIPTED(text)                                                                             \
    {                                                                                              \
        .call = (text), .given = "With letters for games, the steps are: $text.",                  \
        .run = runScript, .oracle = followScript, .diagnoses = DIAGNOSES, .answerName = "results"  \
    }

static const Subject CREATE_HISTORY = SCRIPTED("createHistory(&game)");
static const Subject GET_CURRENT_GAME = SCRIPTED("getCurrentGame(history)");
static const Subject RECORD_GAME = SCRIPTED("recordGame(history, &game)");
static const Subject UNDO_GAME = SCRIPTED("undoGame(history)");
static const Subject REDO_GAME = SCRIPTED("redoGame(history)");
static const Subject DESTROY_HISTORY = SCRIPTED("destroyHistory(history)");

/** Where memory is short, each of the first few requests is tried as the one that fails. */
static void expectScript(const char *text) {
    Example example = {0};
    snprintf(example.text, sizeof example.text, "%s", text);
    do {
        expectRight(&example);
    } while (strstr(text, SHORT_OF_MEMORY) != NULL && ++example.numbers[BLOCKS_GRANTED] < 3);
}

/** For a script with more words than the steps' names, which are short for the functions'. */
static void expectWordyScript(const char *text) {
    expectScript(makePlainMessage(text).packed);
}

static void expectRandomScripts(const char *ending) {
    Random random = seedRandom();
    for (int round = 0; round < 30; round++) {
        char text[200] = "create A";
        for (char letter = 'B'; letter < (char)('C' + round / 3); letter++) {
            static const char *const STEPS[] = {", record %c", ", undo", ", undo", ", redo",
                                                ", record %c"};
            snprintf(strchr(text, '\0'), 20, STEPS[pickBelow(&random, COUNT_OF(STEPS))], letter);
        }
        snprintf(strchr(text, '\0'), 20, "%s", ending);
        expectScript(text);
    }
}

START_TEST(a_history_is_made) {
    expectScript("create A");
}
END_TEST

START_TEST(without_memory_there_is_none_and_nothing_stays_taken) {
    // Translators: create, record, undo and redo stay.
    expectWordyScript(N_("create A with too little memory"));
}
END_TEST

START_TEST(at_first_a_copy_of_the_start_is_current) {
    expectScript("create A, get");
    expectScript("create B, get, get");
}
END_TEST

START_TEST(two_histories_keep_apart) {
    // Translators: create, record, undo and redo stay.
    expectWordyScript(N_("create A, create a second history of B"));
}
END_TEST

START_TEST(a_recorded_game_becomes_the_current_one) {
    expectScript("create A, record B, record C");
}
END_TEST

START_TEST(a_history_can_grow_long) {
    // Translators: create, record, undo and redo stay.
    expectWordyScript(N_("create A, record 1500 times B"));
}
END_TEST

START_TEST(without_memory_nothing_is_recorded) {
    // Translators: create, record, undo and redo stay.
    expectWordyScript(N_("create A, record B with too little memory, record C"));
}
END_TEST

START_TEST(undoing_goes_back_one_game_at_a_time) {
    expectScript("create A, record B, record C, undo, undo");
    // Translators: create, record, undo and redo stay.
    expectWordyScript(N_("create A, record 1500 times B, undo until it fails"));
}
END_TEST

START_TEST(nothing_comes_before_the_start) {
    expectScript("create A, undo, record B, undo, undo");
}
END_TEST

START_TEST(a_new_game_follows_the_one_that_was_current) {
    expectScript("create A, record B, record C, undo, undo, record D, undo");
}
END_TEST

START_TEST(redoing_brings_back_what_was_undone) {
    expectScript("create A, record B, record C, undo, undo, redo, redo");
}
END_TEST

START_TEST(nothing_comes_after_the_latest_game) {
    expectScript("create A, redo, record B, redo");
    expectScript("create A, record B, record C, undo, undo, record D, redo, undo, redo");
}
END_TEST

START_TEST(a_game_that_was_not_recorded_drops_nothing) {
    // Translators: create, record, undo and redo stay.
    expectWordyScript(N_("create A, record B, undo, record C with too little memory, redo"));
}
END_TEST

START_TEST(random_steps_lead_to_the_right_games) {
    expectRandomScripts("");
}
END_TEST

START_TEST(every_block_is_freed_once) {
    expectScript("create A, destroy");
    expectScript("create A, record B, record C, destroy");
    expectScript("create A, record B, record C, undo, destroy");
}
END_TEST

START_TEST(games_that_recording_has_dropped_are_freed_too) {
    expectScript("create A, record B, record C, undo, undo, record D, destroy");
}
END_TEST

START_TEST(destroying_null_does_nothing) {
    expectScript("create A, destroy, destroy");
}
END_TEST

START_TEST(nothing_is_left_after_random_steps) {
    expectRandomScripts(", destroy");
}
END_TEST

Suite *createSuite(void) {
    Suite *suite = suite_create("Undo and redo");
    TCase *tests = addSubject(suite, &CREATE_HISTORY);
    tcase_add_test(tests, a_history_is_made);
    tcase_add_test(tests, without_memory_there_is_none_and_nothing_stays_taken);

    tests = addSubject(suite, &GET_CURRENT_GAME);
    tcase_add_test(tests, at_first_a_copy_of_the_start_is_current);
    tcase_add_test(tests, two_histories_keep_apart);

    tests = addSubject(suite, &RECORD_GAME);
    tcase_add_test(tests, a_recorded_game_becomes_the_current_one);
    tcase_add_test(tests, a_history_can_grow_long);
    tcase_add_test(tests, without_memory_nothing_is_recorded);

    tests = addSubject(suite, &UNDO_GAME);
    tcase_add_test(tests, undoing_goes_back_one_game_at_a_time);
    tcase_add_test(tests, nothing_comes_before_the_start);
    tcase_add_test(tests, a_new_game_follows_the_one_that_was_current);

    tests = addSubject(suite, &REDO_GAME);
    tcase_add_test(tests, redoing_brings_back_what_was_undone);
    tcase_add_test(tests, nothing_comes_after_the_latest_game);
    tcase_add_test(tests, a_game_that_was_not_recorded_drops_nothing);
    tcase_add_test(tests, random_steps_lead_to_the_right_games);

    tests = addSubject(suite, &DESTROY_HISTORY);
    tcase_add_test(tests, every_block_is_freed_once);
    tcase_add_test(tests, games_that_recording_has_dropped_are_freed_too);
    tcase_add_test(tests, destroying_null_does_nothing);
    tcase_add_test(tests, nothing_is_left_after_random_steps);
    return suite;
}
