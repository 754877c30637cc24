// A failure's script ends with the line after which the screen first went wrong. So each pattern
// asks what kind of line that was, and what the program made of it.
#include <string.h>

#include "session.h"

/** What the contract wants for a failure's script, and what the program showed at its end. */
typedef struct {
    const char *line;
    const Screen *before, *right;
    bool followsRefusal;
    Field shown;
} Step;

static bool isRefused(const Session *session, int count) {
    return count > 0 && session->screens[count].fate == WAITS &&
           isSameStones(&session->screens[count].field, &session->screens[count - 1].field);
}

static Step findStep(const Trial *trial) {
    static Session session;
    predictSession(trial->example.text, &session);
    int count = session.script.count;
    int previous = count > 0 ? count - 1 : 0;
    Step step = {count > 0 ? session.script.lines[previous] : "", &session.screens[previous],
                 &session.screens[count], isRefused(&session, previous), makeField(DROP)};
    for (int i = 0; i < trial->got.eventCount; i++) {
        AnswerEvent cell = trial->got.events[i];
        step.shown.cells[cell.detail / DROP.cols][cell.detail % DROP.cols] = (Cell)cell.number;
    }
    return step;
}

// The kinds of line.

static bool isAtStart(const Trial *trial) {
    return *findStep(trial).line == '\0';
}

static bool isEndOfInput(const Trial *trial) {
    return strcmp(findStep(trial).line, END_OF_INPUT) == 0;
}

static bool isMove(const Trial *trial) {
    Step step = findStep(trial);
    return !isSameStones(&step.before->field, &step.right->field);
}

static bool isLastMove(const Trial *trial) {
    return findStep(trial).right->resultCount > 0;
}

static bool isMoveAfterRefusal(const Trial *trial) {
    return isMove(trial) && findStep(trial).followsRefusal;
}

static bool isRefusal(const Trial *trial) {
    return !isAtStart(trial) && !isEndOfInput(trial) && !isMove(trial);
}

static bool isNoNumber(const Trial *trial) {
    long number = 0;
    return isRefusal(trial) && !readNumber(findStep(trial).line, &number);
}

static bool isLongNumber(const Trial *trial) {
    return isRefusal(trial) && !isNoNumber(trial) && strlen(findStep(trial).line) > 1;
}

/** A call that did not return has its whole script, so these two look at all of it. */
static bool hasLetters(const Trial *trial) {
    Script script;
    readScript(trial->example.text, &script);
    long number = 0;
    int count = 0;
    while (count < script.count && readNumber(script.lines[count], &number)) {
        count++;
    }
    return count < script.count;
}

static bool hasBadNumber(const Trial *trial) {
    return strpbrk(trial->example.text, "089") != NULL;
}

// What the program made of it.

static bool floods(const Trial *trial) {
    return trial->got.after.fate == FLOODS;
}

static bool metRubbish(const Trial *trial) {
    return trial->leftArray || trial->readUnset;
}

static bool ends(const Trial *trial) {
    return trial->got.after.fate == ENDS;
}

static bool waits(const Trial *trial) {
    return trial->got.after.fate == WAITS;
}

static bool showsMisfit(const Trial *trial) {
    return trial->got.after.hasMisfit;
}

static bool showsNoField(const Trial *trial) {
    return !trial->got.after.hasField;
}

static bool showsOldField(const Trial *trial) {
    Step step = findStep(trial);
    return isSameStones(&step.shown, &step.before->field);
}

static bool showsWrongField(const Trial *trial) {
    Step step = findStep(trial);
    return !isSameStones(&step.shown, &step.right->field);
}

/** Tells whether the new stone is there, but so many columns along, and perhaps recoloured. */
static bool showsStoneMoved(const Trial *trial, int cols, bool isOpponents) {
    Step step = findStep(trial);
    Position right = step.right->field.last;
    Cell player = peekCell(&step.right->field, right);
    Field field = step.before->field;
    Position landing = findLanding(&field, right.col + cols);
    if (!isOnField(&field, landing)) {
        return false;
    }
    putStone(&field, landing, isOpponents ? getOpponentOf(player) : player);
    return isSameStones(&step.shown, &field);
}

static bool showsStoneToTheRight(const Trial *trial) {
    return showsStoneMoved(trial, 1, false);
}

static bool showsOtherColour(const Trial *trial) {
    return showsStoneMoved(trial, 0, true);
}

static bool missesStackedStone(const Trial *trial) {
    return showsOldField(trial) && findStep(trial).right->field.last.row == 1;
}

static bool missesEdgeColumn(const Trial *trial) {
    Step step = findStep(trial);
    return showsOldField(trial) && step.right->field.last.col % (DROP.cols - 1) == 0;
}

static bool hasNoResult(const Trial *trial) {
    return trial->got.after.resultCount == 0;
}

static bool hasExtraResult(const Trial *trial) {
    return trial->got.after.resultCount > findStep(trial).right->resultCount;
}

static bool playsOn(const Trial *trial) {
    return waits(trial) && hasNoResult(trial);
}

static bool hasOtherResult(const Trial *trial) {
    return !trial->got.after.hasRightResult;
}

static bool isTie(const Trial *trial) {
    return isLastMove(trial) && !isWon(&findStep(trial).right->field);
}

static bool isWonOnFullField(const Trial *trial) {
    return !isTie(trial) && countCellsWith(&findStep(trial).right->field, EMPTY) == 0;
}

static bool shouldWait(const Trial *trial) {
    return findStep(trial).right->fate == WAITS;
}

#define SPINS_ON_LETTERS                                                                           \
    "When scanf looks for a number and meets a letter, it leaves the letter unread. If you use "   \
    "it: what takes that line out of the way?"
#define SPINS_AT_END                                                                               \
    "After Ctrl-D no more input will come, so every read fails at once. How does each of your "    \
    "reads tell you so, and does every loop around it stop then?"

const Diagnosis DIAGNOSES[] = {
    {"spins-at-end-of-input", THIS_ACCIDENT, isEndOfInput, neverReturned, SPINS_AT_END},
    {"spins-on-letters", THIS_ACCIDENT, hasLetters, neverReturned, SPINS_ON_LETTERS},
    {"loop-never-ends", THIS_ACCIDENT, NULL, neverReturned,
     "Does every round of your loop read a new line?"},
    {"not-cleared", THIS_ACCIDENT, isAtStart, metRubbish,
     "This happens before the first move. Has every member of the Game got its value by then? What "
     "makes it ready for a round?"},
    {"trusts-the-number", THIS_ACCIDENT, hasBadNumber, leftTheArray,
     "Some of these numbers are no column. Do you use one as an index before it is checked?"},
    {"spins-at-end-of-input", THIS_CALL, isEndOfInput, floods, SPINS_AT_END},
    {"spins-on-letters", THIS_CALL, isNoNumber, floods, SPINS_ON_LETTERS},
    {"loop-never-ends", THIS_CALL, NULL, floods,
     "Your program goes round and round, and asks for nothing. Does every round of your loop "
     "read a new line?"},
    {"wrong-size", THIS_CALL, NULL, showsMisfit,
     "You print cells, but not 6 rows of 7. What are your field's rows and cols?"},
    {"no-field", THIS_CALL, NULL, showsNoField,
     "The players cannot see a field yet. Has it got its size, and do you call printField before "
     "you ask for the first move?"},
    {"not-cleared", THIS_CALL, isAtStart, showsWrongField,
     "There are stones before the first move. What makes a Game ready for a round?"},
    {"never-asks", THIS_CALL, isAtStart, ends,
     "The field is right. But the program ends without reading a line. Is there a loop for the "
     "moves yet, and is its condition true at the start?"},
    {"gives-up", THIS_CALL, isRefusal, ends,
     "One slip of the finger ends the whole game. What should happen after a line that is no "
     "move? Can your code tell that from the end of the input?"},
    {"reads-part-of-number", THIS_CALL, isLongNumber, showsWrongField,
     "This number is no column, yet a stone was dropped. Do you read all of it, with its sign?"},
    {"plays-a-non-number", THIS_CALL, isNoNumber, showsWrongField,
     "This line holds no number, yet a stone was dropped. What is in your variable when the read "
     "finds no number, and how can you tell?"},
    {"plays-a-refused-move", THIS_CALL, isRefusal, showsWrongField,
     "This move is not allowed, yet the field has changed. Which function could tell you that?"},
    {"plays-after-end-of-input", THIS_CALL, isEndOfInput, showsWrongField,
     "Nothing more was typed, yet the field has changed. Do you look at what the read returns, "
     "before you use the line?"},
    {"counts-from-0", THIS_CALL, isMove, showsStoneToTheRight,
     "The stone is one column too far right. What does a player call the leftmost column, and what "
     "does playMove call it?"},
    {"refusal-loses-turn", THIS_CALL, isMoveAfterRefusal, showsOtherColour,
     "The line before this one was refused. Whose turn should it be after that?"},
    {"wrong-player", THIS_CALL, isMove, showsOtherColour,
     "The stone has the wrong colour. Who starts, and who passes the turn on: you, playMove, or "
     "both?"},
    {"last-move-not-shown", THIS_CALL, isLastMove, showsOldField,
     "The stone that ends the round is not shown. Do you print the field before each move, or "
     "after it?"},
    {"loses-line-after-refusal", THIS_CALL, isMoveAfterRefusal, showsOldField,
     "This move is not shown, and the line before it was refused. Do you read a line there that "
     "you then throw away?"},
    {"does-not-stack", THIS_CALL, isMove, missesStackedStone,
     "A stone that should land on another is not shown. Has your field got gravity?"},
    {"refuses-edge-column", THIS_CALL, isMove, missesEdgeColumn,
     "A stone in an outer column is not shown. Which numbers does your guard let through?"},
    {"move-not-shown", THIS_CALL, isMove, showsOldField,
     "The new stone is not shown. Is the game started, the move made and the field printed? (A "
     "space or \\n at the end of scanf's string makes it wait for one more line.)"},
    {"wrong-field", THIS_CALL, NULL, showsWrongField,
     "This line should add one stone, in the column that it names. Which position do you hand to "
     "playMove, and how often?"},
    {"result-without-end", THIS_CALL, isEndOfInput, hasExtraResult,
     "The round was broken off, so it has no result. Do both ways out of your loop lead to the "
     "same lines?"},
    {"extra-result", THIS_CALL, NULL, hasExtraResult,
     "You print Winner: too soon, or too often. Is that inside your loop? And how many stones does "
     "your field need for a win?"},
    {"ends-too-soon", THIS_CALL, shouldWait, ends,
     "The round is not over, but the program is. What keeps your loop going?"},
    {"misses-the-tie", THIS_CALL, isTie, playsOn,
     "The field is full, and you ask for another move. Can a round be over without a winner?"},
    {"plays-on", THIS_CALL, isLastMove, playsOn,
     "There are four in a line, and you ask for another move. How many does your field need? Do "
     "you test for the end before you read, or after?"},
    {"no-result", THIS_CALL, isLastMove, hasNoResult,
     "The round ends without a line that has Winner: in it. Is it spelt as in the contract, with "
     "the capital and the colon?"},
    {"tie-before-win", THIS_CALL, isWonOnFullField, hasOtherResult,
     "The last free cell completes a line. Which do you ask first: whether the field is full, or "
     "whether somebody has won?"},
    {"wrong-result-for-tie", THIS_CALL, isTie, hasOtherResult,
     "This round is a tie. What does the Game's winner hold then, and which line does the contract "
     "want?"},
    {"wrong-result", THIS_CALL, isLastMove, hasOtherResult,
     "Compare the two Winner: lines, letter by letter. Which member of the Game says who has won?"},
    {"reads-after-the-end", THIS_CALL, isLastMove, waits,
     "The result is right, but then the program waits for more. What does it still read?"},
    {"wrong-status", THIS_CALL, NULL, ends,
     "All is right but the number that main returns. Which one says that nothing went wrong?"},
    END_OF_DIAGNOSES,
};
