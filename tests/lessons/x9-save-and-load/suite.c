#include <string.h>
#include <sys/stat.h>

#include "saved.h"

Game makeGame(const Example *example) {
    const Field *field = &example->field;
    Cell latest = peekCell(field, field->last);
    Game game = {*field, example->numbers[HAS_O_STARTED] ? PLAYER_2 : PLAYER_1, EMPTY, false,
                 isWon(field) ? latest : EMPTY};
    game.turn = latest == EMPTY ? game.starter : getOpponentOf(latest);
    game.isOver = game.winner != EMPTY || countCellsWith(field, EMPTY) == 0;
    return game;
}

void writeSaved(const Game *game, char text[FILE_SIZE]) {
    const Field *field = &game->field;
    // A bool is taken by its byte, since a lesson may have left anything in it.
    const int numbers[] = {field->rows,
                           field->cols,
                           field->needed,
                           *(const char *)&field->gravity,
                           field->last.row,
                           field->last.col,
                           (int)game->starter,
                           (int)game->turn,
                           *(const char *)&game->isOver,
                           (int)game->winner};
    int length = 0;
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        length += snprintf(text + length, 16, "%d%c", numbers[i], "   \n \n   \n"[i]);
    }
    bool fits = (unsigned)field->rows <= MAX_ROWS && (unsigned)field->cols <= MAX_COLS;
    for (int place = 0; fits && place < field->rows * (field->cols + 1); place++) {
        Position cell = {field->rows - 1 - place / (field->cols + 1), place % (field->cols + 1)};
        text[length++] =
            (char)(isOnField(field, cell) ? getPictureSymbol(peekCell(field, cell)) : '\n');
    }
    text[length] = '\0';
}

void putFile(const char *text) {
    FILE *file = fopen(PATH, "w");
    if (file == NULL || fputs(text, file) < 0 || fclose(file) != 0) {
        ck_abort_msg("The tests cannot write " PATH ".");
    }
}

/** A file that is opened gets a number from the lowest free one up to the next mark. */
int markFiles(void) {
    FILE *probe = fopen("/dev/null", "r");
    int number = fileno(probe);
    fclose(probe);
    return number;
}

bool isLeftOpen(int mark) {
    bool isOpen = false;
    for (int number = markFiles() - 1; number >= mark; number--) {
        isOpen |= fstat(number, &(struct stat){0}) == 0;
    }
    return isOpen;
}

bool leftItOpen(const Trial *trial) {
    return trial->got.after.numbers[IS_LEFT_OPEN];
}

bool hasNoFile(const Trial *trial) {
    return trial->example.numbers[HAS_NO_FILE];
}

void visitRandomGames(void (*expect)(Example example)) {
    Random random = seedRandom();
    for (int i = 0; i < SHAPE_COUNT; i++) {
        Example example = {.field = makeField(SHAPES[i]), .numbers[HAS_O_STARTED] = i % 2};
        Game game = makeGame(&example);
        for (; !game.isOver; game = makeGame(&example)) {
            if (pickBelow(&random, SHAPES[i].rows * SHAPES[i].cols / 3 + 1) == 0) {
                expect(example);
            }
            playRandomMove(&example.field, game.turn, &random);
        }
        expect(example);
    }
}

Suite *createSuite(void) {
    Suite *suite = suite_create("Save and load");
    addSaving(suite);
    addLoading(suite);
    return suite;
}
