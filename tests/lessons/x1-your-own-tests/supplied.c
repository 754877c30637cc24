// The functions that the lesson's header marks `extern`. Each holds its caller to the contract.
#include <string.h>

#include "searches.h"
#include "your_own_tests.h"

static Message nameCaller(void) {
    const char *test = getRunningTest();
    return test != NULL ? makeMessage("Your test %s", test) : makeMessage("Your code");
}

static int countSymbols(const char *text, size_t length) {
    int count = 0;
    for (size_t i = 0; i < length; i++) {
        count += strchr(".XO", text[i]) != NULL;
    }
    return count;
}

VISIBLE Field readBoard(int needed, const char *picture) {
    Shape shape = {0, 0, needed, false};
    // readPicture would take what follows a wide space for a remark.
    char plain[4096] = "";
    size_t length = 0;
    for (const char *next = picture; next != NULL && *next != '\0'; next++) {
        if (*next != ' ' && length + 1 < sizeof plain) {
            plain[length++] = *next;
        }
    }
    const char *top = plain + strspn(plain, "\n");
    shape.cols = countSymbols(top, strcspn(top, "\n"));
    shape.rows = shape.cols > 0 ? countSymbols(plain, length) / shape.cols : 0;
    if (shape.rows > MAX_ROWS || shape.cols > MAX_COLS) {
        object("picture-too-large",
               "%s has a picture with more than 15 rows or columns. Does each row but the last end "
               "with \\n?",
               nameCaller().packed);
    }
    Field field = makeField(shape);
    if (shape.rows == 0 || strspn(plain, ".XO[]\n") < length || !readPicture(&field, plain)) {
        object("malformed-picture",
               "%s has a picture that readBoard cannot read. Are all rows equally long, with \\n "
               "between them? Is each cell a dot, a capital X or a capital O, and only one in "
               "brackets?",
               nameCaller().packed);
    }
    return field;
}

static bool isWellFormed(const Field *field) {
    return field != NULL && field->rows >= 1 && field->rows <= MAX_ROWS && field->cols >= 1 &&
           field->cols <= MAX_COLS && field->needed >= 2 &&
           countCellsWith(field, EMPTY) + countCellsWith(field, PLAYER_1) +
                   countCellsWith(field, PLAYER_2) ==
               field->rows * field->cols;
}

VISIBLE bool searchForWin(const Field *field, Cell player) {
    if (!isWellFormed(field)) {
        object("impossible-field",
               "%s hands searchForWin a field that field.h does not allow. Are rows and cols from "
               "1 to 15, is needed at least 2, and has every cell a value?",
               nameCaller().packed);
    }
    if (peekCell(field, field->last) == EMPTY) {
        object("no-last-stone",
               "%s asks about a field without a last stone, and the contract promises nothing for "
               "that. Which stone should stand in square brackets?",
               nameCaller().packed);
    }
    if (peekCell(field, field->last) != player) {
        object("wrong-player",
               "%s asks about a player who did not place the last stone, and the contract promises "
               "nothing for that. Whose stone is in the brackets?",
               nameCaller().packed);
    }
    Field before = *field;
    before.cells[field->last.row][field->last.col] = EMPTY;
    if (field->gravity && (hasFloatingStone(field) || hasFloatingStone(&before))) {
        object("floating-stone",
               "%s has a field with gravity, on which a stone hangs in mid-air or lies on top of "
               "the last one. Could that happen?",
               nameCaller().packed);
    }
    if (!isFreshPosition(field)) {
        object("already-won",
               "%s asks about a game that was over before its last stone, and the contract "
               "promises nothing for that. Cover the stone in brackets: which line is left?",
               nameCaller().packed);
    }
    return askSearch(field);
}
