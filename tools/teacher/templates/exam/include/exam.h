/**
 * @file
 * What the examples are written with. Include it after the task's header.
 */
#ifndef EXAM_H
#define EXAM_H

#include <check.h>
#include <stdbool.h>

/** Each file of examples defines this. */
void addExamples(TCase *tests);

/** A failure shows the variable `picture`, and the claim that does not hold. */
#define EXPECT(claim) ck_assert_msg(claim, "\n%s\nThis should be true: %s\n", picture, #claim)

#define EXPECT_FUNCTION(name)                                                                      \
    do {                                                                                           \
        void (*volatile function)(void) = (void (*)(void))(name);                                  \
        ck_assert(function);                                                                       \
    } while (0)

#ifdef POSITION_H
static inline bool isAt(Position position, int row, int col) {
    return position.row == row && position.col == col;
}
#endif

#ifdef FIELD_H
/** The picture has three characters for each cell. Brackets mark the last stone. */
static inline Field readField(int rows, int cols, int needed, bool gravity, const char *picture) {
    Field field = {
        .rows = rows, .cols = cols, .needed = needed, .gravity = gravity, .last = {-1, -1}};
    for (int row = rows - 1; row >= 0; row--, picture++) {
        for (int col = 0; col < cols; col++, picture += 3) {
            field.cells[row][col] =
                picture[1] == '.' ? EMPTY : (picture[1] == 'X' ? PLAYER_1 : PLAYER_2);
            field.last = picture[0] == '[' ? (Position){row, col} : field.last;
        }
    }
    return field;
}
#endif

#endif
