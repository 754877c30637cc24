/**
 * @file
 * Fields for tests: making them, drawing them and knowing the truth about them.
 *
 * Nothing here calls a lesson's function. Only the types come from the lessons.
 */
#ifndef BOARD_H
#define BOARD_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "field.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/** @name Fields (shape.c) @{ */

/** A field without its stones. */
typedef struct {
    int rows, cols, needed;
    bool gravity;
} Shape;

extern const Shape DROP;      /**< 7 columns, 6 rows, four in a row, with gravity */
extern const Shape MATRIX;    /**< 8 x 8, four in a row */
extern const Shape TICTACTOE; /**< 3 x 3, three in a row */
extern const Shape FIVE;      /**< 15 x 15, five in a row */

/** What `last` holds before the first stone. */
extern const Position NOWHERE;

/** Wide, tall, square, thin and tiny fields, the usual one first and the largest last. */
enum { SHAPE_COUNT = 14 };
extern const Shape SHAPES[SHAPE_COUNT];

Field makeField(Shape shape);
bool hasShape(const Field *field, Shape shape);
bool isSamePlace(Position first, Position second);
Cell getOpponentOf(Cell player);

// These two are inline, since the oracles spend most of their time in them.
static inline bool isOnField(const Field *field, Position position) {
    return (unsigned)position.row < (unsigned)field->rows &&
           (unsigned)position.col < (unsigned)field->cols;
}

/** Gives a cell's content, and `EMPTY` for a position outside the field. */
static inline Cell peekCell(const Field *field, Position position) {
    return isOnField(field, position) ? field->cells[position.row][position.col] : EMPTY;
}

int countCellsWith(const Field *field, Cell content);
bool hasFloatingStone(const Field *field);

/** Sets a cell and makes it `last`. */
void putStone(Field *field, Position position, Cell player);

/** Fills the part of the array that lies outside the field. */
void layBait(Field *field, Cell bait);
void copyUnusedCells(Field *to, const Field *from);

/** @} @name Lines (oracle.c) @{ */

typedef enum { ALONG_ROW, ALONG_COLUMN, RISING, FALLING, DIRECTION_COUNT } Direction;

/** Goes rightwards along a direction (upwards in a column), or back if `steps` is negative. */
Position moveAlong(Position start, Direction direction, int steps);

/** Gives the field's first cell on the straight line through `position`. */
Position findLaneStart(const Field *field, Position position, Direction direction);

/** Tells whether `length` equal stones lie in a line that includes `position`. */
bool hasLineThrough(const Field *field, Position position, Direction direction, int length);

/** Tells whether the last stone is part of a winning line. */
bool isWon(const Field *field);

/** Tells whether `last` is a stone that could just have been placed in an undecided game. */
bool isFreshPosition(const Field *field);

/** @} @name Games (games.c) @{ */

/** The state of a seeded stream of numbers. Any value will do as a seed. */
typedef struct {
    uint64_t state;
} Random;

/** Gives a number from 0 to `limit - 1`. */
int pickBelow(Random *random, int limit);

/** Tells whether a stone may be put there: the cell is free and, with gravity, not in mid-air. */
bool isPlayable(const Field *field, Position position);

/** Gives the cell on which a stone dropped into `col` comes to rest; in a full column, above it. */
Position findLanding(const Field *field, int col);

/** Makes a random legal move. Returns false if the field is full. */
bool playRandomMove(Field *field, Cell player, Random *random);

/** These play random moves in turn, and take no notice of wins. */
Field makeFullField(Shape shape, Random *random);
Field makeHalfFullField(Shape shape, Random *random);

typedef struct {
    const char *name;
    const Shape *shape;
} NamedGame;

enum { GAME_COUNT = 4, MOVE_SIZE = 4, MOVES_SIZE = MOVE_SIZE * MAX_ROWS * MAX_COLS };
extern const NamedGame GAMES[GAME_COUNT];

/** Tells whose turn it is in a game that `PLAYER_1` has begun. */
Cell findMover(const Field *field);

/** Reads the next move of a written game, and steps past it. Returns false at the end. */
bool takeMove(const Field *field, const char **moves, Position *move);

/** Writes a move as `4` or `e4`. `text` has room for `MOVE_SIZE`. */
void writeMove(bool gravity, Position move, char *text);

/** Finds the shape of `drop`, `matrix`, `tictactoe` or `five`. */
bool findGame(const char *name, Shape *shape);

/**
 * Plays a written game (`4453` with gravity, `e4d5` without) on an empty field, `PLAYER_1` first.
 *
 * @return false, with a sentence that names the move in `problem`, if it is malformed or illegal
 */
bool playMoves(Field *field, const char *moves, char *problem, size_t size);

/** @} @name Pictures (picture.c) @{ */

/**
 * Puts the stones of a picture on an empty field. The stone in brackets becomes `last`.
 *
 *     row 1   .  .  .  O  O  O  .
 *     row 0   .  .  .  X  X  X [X]
 *     col     0  1  2  3  4  5  6
 *
 * The labels may be left out, and so may empty rows at the top.
 *
 * @return false if the picture is malformed or does not fit the field
 */
bool readPicture(Field *field, const char *picture);

/** What to add to a picture, and what to leave out. */
typedef struct {
    Position marked;        /**< the cell in brackets, or `NOWHERE` */
    int mostRows;           /**< 0 for the whole field, or else as cropRows takes it */
    const char *remarks[3]; /**< stand beside the lowest rows, the first one lowest; may be NULL */
} PictureStyle;

typedef struct {
    int bottom, count;
} RowRange;

/** Leaves out the empty rows above and below the stones, then those furthest from `marked`. */
RowRange cropRows(const Field *field, Position marked, int mostRows);

void printPicture(FILE *out, const Field *field, PictureStyle style);
char getPictureSymbol(Cell cell);

/** @} */

#endif
