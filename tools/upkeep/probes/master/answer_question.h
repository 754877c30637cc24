/**
 * @file
 * The whole of a probe that lets an opponent choose one move.
 */
#ifndef ANSWER_QUESTION_H
#define ANSWER_QUESTION_H

#include "mailbox.h"
#include "question.h"
#include "random_move.h"

static inline void answerQuestion(Position (*choose)(Field *, Cell, Search *)) {
    Question question;
    receiveBytes(&question, sizeof question);
    Field field;
    field.rows = question.rows;
    field.cols = question.cols;
    field.needed = question.needed;
    field.gravity = question.gravity;
    field.last = (Position){question.lastRow, question.lastCol};
    receiveBytes(field.cells, sizeof field.cells);

    Search search = {.random = 1, .limit = question.limit};
    Position move = choose(&field, (Cell)question.player, &search);
    sendBytes(&(Reply){search.visited, move.row, move.col}, sizeof(Reply));
    endProgram();
}

#endif
