// The diagnoses of updateButton. Most are about the first line at which the time lines differ.
#include "buttons.h"
#include "history.h"

/** The first look that went wrong, and the true state of things just before it. */
typedef struct {
    bool repeats, isClosed, wasDown, followsOpen;
    bool gaveEvent, isEventWrong, isDownWrong;
    int64_t sinceClosed, sincePress, sinceEvent;
} Slip;

static Slip findSlip(const Trial *trial) {
    History history = unpackHistory(&trial->example);
    workOutHistory(&history);
    for (int i = 0; i < history.count; i++) {
        const Look *look = &history.looks[i];
        bool gaveEvent = (trial->got.after.eventBits >> i) & 1;
        bool isDown = (trial->got.after.downBits >> i) & 1;
        if (gaveEvent != look->isEvent || isDown != look->isDown) {
            return (Slip){.repeats = history.repeats,
                          .isClosed = look->isClosed,
                          .wasDown = wasDownBefore(&history, i),
                          .followsOpen = i > 0 && !history.looks[i - 1].isClosed,
                          .gaveEvent = gaveEvent,
                          .isEventWrong = gaveEvent != look->isEvent,
                          .isDownWrong = isDown != look->isDown,
                          .sinceClosed = measureSinceClosed(&history, i),
                          .sincePress = measureSincePress(&history, i),
                          .sinceEvent = measureSinceEvent(&history, i)};
        }
    }
    return (Slip){0};
}

static bool hasNeighbour(const Trial *trial) {
    return unpackHistory(&trial->example).hasNeighbour;
}

static bool showsStamps(const Trial *trial) {
    return unpackHistory(&trial->example).showsStamps;
}

static bool hasRightLooks(const Trial *trial) {
    const Example *got = &trial->got.after;
    const Example *right = &trial->right.after;
    return got->eventBits == right->eventBits && got->downBits == right->downBits;
}

static bool changedRepeats(const Trial *trial) {
    return trial->got.after.hasChangedRepeats != 0;
}

static bool passesAwayFromZero(const Trial *trial) {
    History history = unpackHistory(&trial->example);
    return trial->passed || history.looks[0].time < FIRST_REPEAT_MS ||
           history.looks[history.count - 1].time + FIRST_REPEAT_MS >= CLOCK_TURN;
}

static bool passesWithSmallTimes(const Trial *trial) {
    History history = unpackHistory(&trial->example);
    return trial->passed || history.looks[history.count - 1].time + FIRST_REPEAT_MS > INT16_MAX;
}

static bool missedPress(const Trial *trial) {
    Slip slip = findSlip(trial);
    return slip.isClosed && !slip.wasDown && slip.isEventWrong;
}

static bool isUpWhileClosed(const Trial *trial) {
    Slip slip = findSlip(trial);
    return slip.isClosed && slip.isDownWrong;
}

static bool firedWhileOpen(const Trial *trial) {
    Slip slip = findSlip(trial);
    return !slip.isClosed && slip.gaveEvent;
}

static bool wentDownWhileOpen(const Trial *trial) {
    Slip slip = findSlip(trial);
    return !slip.isClosed && !slip.wasDown && slip.isDownWrong;
}

static bool releasedEarly(const Trial *trial) {
    Slip slip = findSlip(trial);
    return !slip.isClosed && slip.isDownWrong && slip.sinceClosed < RELEASE_MS;
}

static bool isPressOld(const Trial *trial) {
    return findSlip(trial).sincePress >= RELEASE_MS;
}

static bool releasedLate(const Trial *trial) {
    Slip slip = findSlip(trial);
    return !slip.isClosed && slip.isDownWrong && slip.sinceClosed >= RELEASE_MS;
}

static bool isReleaseJustDue(const Trial *trial) {
    return findSlip(trial).sinceClosed == RELEASE_MS;
}

static bool gaveExtraEvent(const Trial *trial) {
    Slip slip = findSlip(trial);
    return slip.isEventWrong && slip.gaveEvent;
}

static bool isAfterChatter(const Trial *trial) {
    Slip slip = findSlip(trial);
    return slip.followsOpen && slip.sinceClosed < RELEASE_MS && !slip.repeats;
}

static bool isAfterPause(const Trial *trial) {
    Slip slip = findSlip(trial);
    return !slip.repeats && slip.sinceClosed >= RELEASE_MS && slip.sincePress < NEXT_REPEAT_MS;
}

static bool isJustPressed(const Trial *trial) {
    return findSlip(trial).sincePress < RELEASE_MS;
}

static bool doesNotRepeat(const Trial *trial) {
    return !findSlip(trial).repeats;
}

static bool isBeforeFirstRepeat(const Trial *trial) {
    return findSlip(trial).sincePress < FIRST_REPEAT_MS;
}

static bool missedRepeat(const Trial *trial) {
    Slip slip = findSlip(trial);
    return slip.isEventWrong && !slip.gaveEvent;
}

static bool isRepeatJustDue(const Trial *trial) {
    Slip slip = findSlip(trial);
    return slip.sincePress == FIRST_REPEAT_MS || slip.sinceEvent == NEXT_REPEAT_MS;
}

static bool hasNotRepeatedYet(const Trial *trial) {
    Slip slip = findSlip(trial);
    return slip.sincePress == slip.sinceEvent;
}

const Diagnosis UPDATE_DIAGNOSES[] = {
    // Each history with a neighbour has passed without one, in an earlier test.
    {"buttons-share-state", THIS_CALL, NULL, hasNeighbour,
     "This history goes right when the button is alone. Do you remember anything outside the "
     "Button that you were given?"},
    {"changes-repeats", THIS_CALL, NULL, changedRepeats,
     "The button's member repeats has changed. Do you assign to it, or to the whole Button?"},
    {"wrong-time-kept", THIS_CALL, showsStamps, hasRightLooks,
     "The events are right, but other code reads the button's times too. What does the header say "
     "that the marked member holds?"},
    {"roll-over", EVERY_CALL, NULL, passesAwayFromZero,
     "You go wrong only when the clock is near 0 or rolls over. Is every time compared by "
     "hasElapsed, and is 0 a time like any other?"},
    {"narrow-type", EVERY_CALL, NULL, passesWithSmallTimes,
     "You are right for the clock's first half minute, but not always later. Can each variable "
     "that holds a time hold all that a uint32_t can?"},
    {"press-missed", THIS_CALL, NULL, missedPress,
     "The contact closes on a button that is up, and you give no event. Does a press have to wait "
     "for anything?"},
    {"press-not-remembered", THIS_CALL, NULL, isUpWhileClosed,
     "The contact is closed, yet isDown is false afterwards. How will the next call know that the "
     "press has been counted?"},
    {"event-while-open", THIS_CALL, NULL, firedWhileOpen,
     "You give an event while the contact is open. What does the contract say about that case?"},
    {"down-while-open", THIS_CALL, NULL, wentDownWhileOpen,
     "The button goes down although its contact is open. What is the only thing that presses it?"},
    {"release-timed-wrongly", THIS_CALL, isPressOld, releasedEarly,
     "You release the button, but its contact was closed less than RELEASE_MS ago. From which "
     "moment do you measure, and which calls note it?"},
    {"bounce", THIS_CALL, NULL, releasedEarly,
     "You release the button less than RELEASE_MS after its contact was seen closed. That may be "
     "chatter: how do you know how long it has been open?"},
    {"one-late", THIS_CALL, isReleaseJustDue, releasedLate,
     "Exactly RELEASE_MS have gone by since the contact was seen closed, and the button is still "
     "down. From when do you measure, and is that much enough?"},
    {"not-released", THIS_CALL, NULL, releasedLate,
     "The contact was last seen closed more than RELEASE_MS ago, yet the button is still down. "
     "Which calls may change the time that you measure from?"},
    {"bounce", THIS_CALL, isAfterChatter, gaveExtraEvent,
     "The contact only chattered and the button stayed down, yet you give a second event. What "
     "makes a closed contact a new press?"},
    {"pause-taken-for-release", THIS_CALL, isAfterPause, gaveExtraEvent,
     "You give a second event, but no call in between has released the button. Does a pause "
     "between calls show that the contact was open?"},
    {"held-press-repeats", THIS_CALL, isJustPressed, gaveExtraEvent,
     "The button is down already, and you give another event straight away. How does a call tell "
     "a new press from one that goes on?"},
    {"ignores-repeats", THIS_CALL, doesNotRepeat, gaveExtraEvent,
     "This button does not repeat, yet holding it gives another event. Which member tells you "
     "whether it may?"},
    {"first-repeat-early", THIS_CALL, isBeforeFirstRepeat, gaveExtraEvent,
     "This press began less than FIRST_REPEAT_MS ago, and it repeats already. When do you note a "
     "press's time, and must both waits be over, or one?"},
    {"repeats-too-fast", THIS_CALL, NULL, gaveExtraEvent,
     "The latest event was less than NEXT_REPEAT_MS ago, and you give another. Does every event "
     "note the time at which it was really given?"},
    {"repeat-one-late", THIS_CALL, isRepeatJustDue, missedRepeat,
     "A repeat falls due at this very millisecond, and you give none. From when do you measure, "
     "and is exactly that much enough?"},
    {"first-repeat-missed", THIS_CALL, hasNotRepeatedYet, missedRepeat,
     "The press began more than FIRST_REPEAT_MS ago, and you give no repeat. Which calls may "
     "change the times that you measure from?"},
    {"next-repeat-missed", THIS_CALL, NULL, missedRepeat,
     "The latest event was more than NEXT_REPEAT_MS ago, and you give no repeat. Which wait "
     "begins again with each event, and which does not?"},
    END_OF_DIAGNOSES,
};
