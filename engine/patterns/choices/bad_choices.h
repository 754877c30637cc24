/**
 * @file
 * The usual mistakes of a function that chooses a move.
 */
#ifndef BAD_CHOICES_H
#define BAD_CHOICES_H

#include "choices.h"

/** @name The call @{ */
bool isOnEmptyField(const Trial *trial);
bool isOnFullField(const Trial *trial);
bool isRepeatedCall(const Trial *trial);
/** It is a single call, on a field that has both stones and room. */
bool isInMidGame(const Trial *trial);

bool hasOneMove(const Trial *trial);
bool hasMoreMovesThanColumns(const Trial *trial);

/** @} @name What it did @{ */
/** It crashed, but not by an index outside the field's cells. */
bool crashedOffTheField(const Trial *trial);
bool failsOnlyWithoutGravity(const Trial *trial);
bool changedOnlyLast(const Trial *trial);
bool leftChosenStone(const Trial *trial);
bool gaveNoMove(const Trial *trial);
bool gaveOutsideCell(const Trial *trial);
bool gaveTakenCell(const Trial *trial);
bool gaveCellInMidAir(const Trial *trial);
bool gaveRubbish(const Trial *trial);
bool passedOverWin(const Trial *trial);
bool blockedInsteadOfWinning(const Trial *trial);
bool passedOverBlock(const Trial *trial);
/** Its move is right by another rating. */
bool choseBy(const Trial *trial, Rating rate);

/** @} @name The tally of a repeated call @{ */
bool variedWithOneSeed(const Trial *trial);
bool alwaysChoseOne(const Trial *trial);
bool neverChoseOne(const Trial *trial);
bool choseUnevenly(const Trial *trial);
/** @} */

// clang-format off
/** Accidents, and a field that has changed. */
#define HARM_DIAGNOSES                                                                             \
    {"crashes-when-full", THIS_ACCIDENT, isOnFullField, leftTheArray,                              \
     "This field has no legal move. Does your code use one all the same?"},                        \
    {"hangs-when-full", THIS_ACCIDENT, isOnFullField, neverReturned,                               \
     "This field has no legal move. Is your loop waiting for one?"},                               \
    {"fails-when-full", THIS_ACCIDENT, NULL, isOnFullField,                                        \
     "This field has no legal move. Can a die have no sides? What should you answer instead?"},    \
    {"list-too-short", THIS_ACCIDENT, hasMoreMovesThanColumns, crashedOffTheField,                 \
     "Without gravity there can be more moves than columns. Has the array that you hand to "       \
     "listMoves room for all of them?"},                                                           \
    {"last-not-restored", THIS_CALL, NULL, changedOnlyLast,                                        \
     "The stones are as they were, but last is not. If you try a move, which two things does "     \
     "that change, and do you put both back on every way out?"},                                   \
    {"stone-left-behind", THIS_CALL, NULL, leftChosenStone,                                        \
     "There is now a stone on the cell that you answer with. Making the move is the caller's "     \
     "job. If you only tried it, do you take it back before you return?"},                         \
    {"changes-the-field", THIS_CALL, NULL, changedTheField,                                        \
     "The field is not as you found it. Is each stone that you try taken back, from the same "     \
     "cell? placeStone cannot do that, since it refuses a cell that is taken."}

/** Answers that are no legal move. */
#define ILLEGAL_MOVE_DIAGNOSES                                                                     \
    {"move-on-full-field", THIS_CALL, NULL, isOnFullField,                                         \
     "This field is full. What does the contract ask you to answer then?"},                        \
    {"move-never-set", THIS_CALL, NULL, gaveRubbish,                                               \
     "Numbers like these come from a place where nothing was stored. Does your answer always "     \
     "get a value? If it comes from a list, which indexes are in use?"},                           \
    {"move-outside", THIS_CALL, NULL, gaveOutsideCell,                                             \
     "That cell is not on this field. Which comes first in a Position, and where does your code "  \
     "get the field's size from?"},                                                                \
    {"move-taken", THIS_CALL, NULL, gaveTakenCell,                                                 \
     "That cell is taken. Is your answer always one of the legal moves, with its row first?"},     \
    {"move-in-mid-air", THIS_CALL, NULL, gaveCellInMidAir,                                         \
     "This field has gravity, and a stone would not stay there. Which function knows the cells "   \
     "on which a stone can land?"}

/** For a computer player. These come before the lesson's own. */
#define PLAYER_DIAGNOSES                                                                           \
    HARM_DIAGNOSES,                                                                                \
    {"die-without-sides", THIS_ACCIDENT, hasOneMove, crashedOffTheField,                           \
     "This field has just one legal move. If you roll a die here, how many sides has it?"},        \
    {"other-source-of-chance", THIS_CALL, NULL, variedWithOneSeed,                                 \
     "Something besides the seed sways your choice. Do you use rand, the time, or a variable "     \
     "that lasts from call to call?"},                                                             \
    {"always-the-same-move", THIS_CALL, NULL, alwaysChoseOne,                                      \
     "Every call gave the same move. Do you roll the die, and with the caller's own search, so "   \
     "that the next roll is a new one?"},                                                          \
    {"move-never-chosen", THIS_CALL, NULL, neverChoseOne,                                          \
     "That move is legal, and it never came up. Which numbers can your die give, and which move "  \
     "belongs to each?"},                                                                          \
    {"uneven-chances", THIS_CALL, NULL, choseUnevenly,                                             \
     "Every move comes up, but luck does not explain so large a difference. Do more rolls lead "   \
     "to one move than to another?"},                                                              \
    {"sometimes-illegal", THIS_CALL, NULL, isRepeatedCall,                                         \
     "One of the calls gave that answer, which is no legal move. What happens at the lowest "      \
     "roll, and at the highest?"},                                                                 \
    ILLEGAL_MOVE_DIAGNOSES

/** For a player that must win if it can, and else block. */
#define URGENCY_DIAGNOSES                                                                          \
    {"blocks-before-winning", THIS_CALL, NULL, blockedInsteadOfWinning,                            \
     "Your move stops a line of the opponent's, but you could have won on the spot. Would the "    \
     "opponent get another turn? Which of the two must count for more?"},                          \
    {"misses-a-win", THIS_CALL, NULL, passedOverWin,                                               \
     "You could have won on the spot. Do you look for this player's win, and does nothing "        \
     "replace it once it is found? Row 0 and column 0 are cells too."},                            \
    {"misses-a-block", THIS_CALL, NULL, passedOverBlock,                                           \
     "The opponent is one stone from a line, and your move does not stop it. Do you look at the "  \
     "field for the opponent too, whichever player that is?"}
// clang-format on

#endif
