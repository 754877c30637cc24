// What the first difference between two logs of updateConsole says about the mistake.
#include "console_test.h"

/** Gives the time of the first pass in which the logs differ. */
static int findPass(const Trial *trial) {
    int got = findSlip(trial).number;
    int right = findDifferingEvent(&trial->right, &trial->got).number;
    return got < right ? got : right;
}

static bool did(const Trial *trial, Deed deed) {
    return findAnswerEvent(&trial->got, (int)deed, findPass(trial)) != NULL;
}

static bool should(const Trial *trial, Deed deed) {
    return findAnswerEvent(&trial->right, (int)deed, findPass(trial)) != NULL;
}

static bool showed(const Trial *trial, Showing showing) {
    const AnswerEvent *event = findAnswerEvent(&trial->got, SHOWS, findPass(trial));
    return event != NULL && event->detail == (int)showing;
}

/** Tells whether the first line that differs is about this, on either side. */
static bool isAbout(const Trial *trial, Deed deed) {
    AnswerEvent got = findSlip(trial);
    AnswerEvent right = findDifferingEvent(&trial->right, &trial->got);
    return (got.kind == (int)deed && got.number <= right.number) ||
           (right.kind == (int)deed && right.number <= got.number);
}

static bool didExtra(const Trial *trial, Deed deed) {
    return did(trial, deed) && !should(trial, deed);
}

static bool leftOut(const Trial *trial, Deed deed) {
    return should(trial, deed) && !did(trial, deed);
}

static bool isComputersPass(const Trial *trial) {
    return should(trial, ASKS);
}

static bool answeredInTheSamePass(const Trial *trial) {
    return didExtra(trial, ASKS) && should(trial, CLOSES_ONLY_ENTER) && should(trial, SHOWS);
}

static bool askedOutOfTurn(const Trial *trial) {
    return didExtra(trial, ASKS);
}

static bool didNotAsk(const Trial *trial) {
    return leftOut(trial, ASKS);
}

static bool askedWrongly(const Trial *trial) {
    return isAbout(trial, ASKS);
}

static bool shouldRestAfterComputer(const Trial *trial) {
    int slip = findSlip(trial).place;
    bool hasAsked = false;
    for (int i = 0; i < trial->right.eventCount && trial->right.events[i].place < slip; i++) {
        hasAsked |= trial->right.events[i].kind == ASKS;
    }
    return hasAsked && !should(trial, SHOWS);
}

static bool shouldRest(const Trial *trial) {
    return !should(trial, SHOWS);
}

static bool acted(const Trial *trial) {
    return did(trial, PLAYS) || did(trial, MOVES_CURSOR) || did(trial, BEGINS);
}

static bool showedSomething(const Trial *trial) {
    return did(trial, SHOWS);
}

static bool wentOnIntoNextRound(const Trial *trial) {
    return should(trial, PLAYS) && didExtra(trial, BEGINS);
}

static bool beganNoRound(const Trial *trial) {
    return leftOut(trial, BEGINS);
}

static bool choseWrongStarter(const Trial *trial) {
    return isAbout(trial, BEGINS) && should(trial, BEGINS);
}

static bool playedInNewRound(const Trial *trial) {
    return should(trial, BEGINS) && did(trial, PLAYS);
}

static bool playedNothing(const Trial *trial) {
    return leftOut(trial, PLAYS);
}

/** With only Enter closed, the cursor has no reason to move but a stone that landed somewhere. */
static bool playedElsewhere(const Trial *trial) {
    return playedNothing(trial) && should(trial, CLOSES_ONLY_ENTER) && did(trial, MOVES_CURSOR);
}

static bool playedOtherwise(const Trial *trial) {
    return isAbout(trial, PLAYS);
}

static bool brokeTheRules(const Trial *trial) {
    return isAbout(trial, PASSES_TURN_OR_ENDS);
}

static bool misplacedCursor(const Trial *trial) {
    return isAbout(trial, MOVES_CURSOR);
}

static bool shouldBegin(const Trial *trial) {
    return should(trial, BEGINS);
}

static bool shouldPlay(const Trial *trial) {
    return should(trial, PLAYS);
}

static bool showedSeveral(const Trial *trial) {
    return showed(trial, SEVERAL_FRAMES);
}

static bool showedAnotherPicture(const Trial *trial) {
    return showed(trial, ANOTHER_PICTURE);
}

static bool showedNothing(const Trial *trial) {
    return leftOut(trial, SHOWS);
}

const Diagnosis UPDATE_DIAGNOSES[] = {
    {"waits", THIS_ACCIDENT, NULL, neverReturned,
     "Time stands still during a pass. Does a loop wait for a button? The kit calls "
     "updateConsole again and again, so one look is enough."},
    {"two-moves-in-a-pass", THIS_CALL, NULL, answeredInTheSamePass,
     "The computer moves in the same pass as Enter, so the player must wait to see their press. "
     "What if a pass did only one of the two?"},
    {"computer-out-of-turn", THIS_CALL, NULL, askedOutOfTurn,
     "You ask the opponent when it should not move. Which two things must be true first?"},
    {"computer-never-asked", THIS_CALL, NULL, didNotAsk,
     "It is the computer's turn, but you do not ask the opponent. Which member says whose stones "
     "it plays?"},
    {"computer-asked-wrongly", THIS_CALL, NULL, askedWrongly,
     "The opponent should be asked once, for the player whose turn it is. Do you keep its answer?"},
    {"stale-press-counts", THIS_CALL, shouldRestAfterComputer, acted,
     "You act on a contact that has not been released since the computer's move. What "
     "should follow that move, and with which time?"},
    {"acts-without-an-event", THIS_CALL, shouldRest, acted,
     "You act although no button has an event. Does each contact go to its own Button in the "
     "console, with the whole time from the clock, and do you act only on the answer?"},
    {"shows-without-news", THIS_CALL, shouldRest, showedSomething,
     "You show a frame although nothing has happened, and each one restarts the cursor's pulse. "
     "How can a pass remember whether it had an event?"},
    {"round-ends-unseen", THIS_CALL, NULL, wentOnIntoNextRound,
     "One press both ends the round and begins the next, so nobody sees the result. Can one event "
     "do two things?"},
    {"no-next-round", THIS_CALL, NULL, beganNoRound,
     "The round is over, and Enter does not begin another. What else can its event mean?"},
    {"wrong-starter", THIS_CALL, NULL, choseWrongStarter,
     "The same player starts again. Which function of lesson 15 knows who is next?"},
    {"enter-does-both", THIS_CALL, NULL, playedInNewRound,
     "One press both begins a round and plays a stone. Can one event do two things?"},
    {"reply-not-played", THIS_CALL, isComputersPass, playedOtherwise,
     "The opponent only names a cell. Is that the one that you play, and no other?"},
    {"plays-in-a-copy", THIS_CALL, NULL, playedElsewhere,
     "The cursor steps aside, but the console gets no stone. Do you play in its own game, or in "
     "a copy?"},
    {"enter-missed", THIS_CALL, NULL, playedNothing,
     "Enter's press plays no stone. Is its button updated in every pass, whether its contact is "
     "open or closed, and whatever the arrows do?"},
    {"wrong-cell-played", THIS_CALL, NULL, playedOtherwise,
     "This is not the stone that Enter should play. Do the arrows come first, and do you then "
     "play the cursor's cell?"},
    {"turn-mishandled", THIS_CALL, NULL, brokeTheRules,
     "The turn or the result is wrong. Do you leave both to lesson 15's functions?"},
    {"cursor-not-centred", THIS_CALL, shouldBegin, misplacedCursor,
     "The new round's cursor is in the wrong cell. Where does each round begin it?"},
    {"cursor-not-settled", THIS_CALL, shouldPlay, misplacedCursor,
     "The stone is right, but the cursor is not. Do you settle it after each move, the computer's "
     "too, from where it was, and keep the answer?"},
    {"arrow-mishandled", THIS_CALL, NULL, misplacedCursor,
     "The cursor does not follow the arrows. Is each of the four updated in every pass, open or "
     "closed and in order, and do you keep the cell that its event leads to?"},
    {"shows-several", THIS_CALL, NULL, showedSeveral,
     "One pass shows several frames. Where is the one place to show the console?"},
    {"shown-too-early", THIS_CALL, NULL, showedAnotherPicture,
     "The frame is not the console as the pass leaves it. Is showing your last step?"},
    {"news-not-shown", THIS_CALL, NULL, showedNothing,
     "There was a move or an event, but the panel is not told. Does each such pass end by showing "
     "the console?"},
    END_OF_DIAGNOSES,
};
