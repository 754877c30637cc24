#include "matrix_board.h"

#include <avr_eeprom.h>
#include <stdlib.h>
#include <string.h>

const MenuValues DEFAULT_VALUES = {.level = 1, .brightness = 2};
const Shape PANEL_GAMES[3] = {{8, 8, 4, false}, {6, 7, 4, true}, {8, 8, 5, false}};
const char DROP_TIE[] = "425655445222664664425652777733333111111377";
const char FILLS_THE_PANEL[] = "b8a8c8d8f8e8g8h8a7b7d7c7e7f7h7g7b6a6c6d6f6e6g6h6a5b5d5c5e5f5h5g5"
                               "b4a4c4d4f4e4g4h4a3b3d3c3e3f3h3g3b2a2c2d2f2e2g2h2a1b1d1c1e1f1h1g1";

Eeprom makeEmptyEeprom(void) {
    Eeprom eeprom;
    memset(eeprom.bytes, 0xFF, EEPROM_SIZE);
    return eeprom;
}

Eeprom makeEeprom(uint8_t version, MenuValues values) {
    Eeprom eeprom = makeEmptyEeprom();
    eeprom.bytes[0] = version;
    memcpy(&eeprom.bytes[1], &values, sizeof values);
    unsigned checksum = 0;
    for (int i = 0; i < RECORD_SIZE - 2; i++) {
        checksum ^= eeprom.bytes[i] * 256U;
        for (int bit = 0; bit < 8; bit++) {
            checksum = checksum >= 0x8000U ? (checksum * 2) ^ 0x11021U : checksum * 2;
        }
    }
    eeprom.bytes[RECORD_SIZE - 2] = (uint8_t)(checksum % 256);
    eeprom.bytes[RECORD_SIZE - 1] = (uint8_t)(checksum / 256);
    return eeprom;
}

Eeprom readEeprom(const MatrixBoard *board) {
    Eeprom eeprom = {{0}};
    avr_ioctl(board->chip.avr, AVR_IOCTL_EEPROM_GET,
              &(avr_eeprom_desc_t){.ee = eeprom.bytes, .size = EEPROM_SIZE});
    return eeprom;
}

static void noteCurrent(LedChain *chain) {
    MatrixBoard *board = (MatrixBoard *)chain;
    int milliamps = measureMilliamps(chain);
    board->mostMilliamps = milliamps > board->mostMilliamps ? milliamps : board->mostMilliamps;
}

static void noteLed(avr_irq_t *irq, uint32_t level, void *context) {
    (void)irq;
    MatrixBoard *board = context;
    bool isOn = (level & 1U) != 0 && isOutput(&board->chip, LED_PIN);
    if (isOn != board->isLedOn) {
        board->isLedOn = isOn;
        board->ledChangedAt = board->chip.avr->cycle;
    }
}

void powerOn(MatrixBoard *board, const char *hexPath, Eeprom eeprom) {
    *board = (MatrixBoard){0};
    if (!openChip(&board->chip, hexPath)) {
        exit(2);
    }
    avr_ioctl(board->chip.avr, AVR_IOCTL_EEPROM_SET,
              &(avr_eeprom_desc_t){.ee = eeprom.bytes, .size = EEPROM_SIZE});
    attachChain(&board->chain, &board->chip);
    board->chain.onFrame = noteCurrent;
    watchPin(&board->chip, LED_PIN, noteLed, board);
}

bool startMatrixGame(MatrixBoard *board, MenuValues values) {
    powerOn(board, buildHex("nano-matrix").text, makeEeprom(1, values));
    bool hasOpened = awaitStones(board, values.humans == 0 && values.starter == 0 ? 1 : 0);
    waitMs(board, 30);
    return hasOpened;
}

static avr_cycle_count_t doNothing(avr_t *avr, avr_cycle_count_t when, void *context) {
    (void)avr;
    (void)when;
    (void)context;
    return 0;
}

void waitCycles(MatrixBoard *board, uint64_t cycles) {
    // A sleeping chip skips to the next timer, so there must be one at the end.
    avr_cycle_timer_register(board->chip.avr, cycles, doNothing, NULL);
    board->hasStopped = board->hasStopped || !runChip(&board->chip, cycles);
}

void waitMs(MatrixBoard *board, int milliseconds) {
    waitCycles(board, (uint64_t)milliseconds * CYCLES_PER_MILLISECOND);
}

double toMilliseconds(uint64_t cycles) {
    return (double)cycles / CYCLES_PER_MILLISECOND;
}

void moveButton(MatrixBoard *board, MatrixPin pin, bool isClosed) {
    static const int microseconds[] = {40, 300, 100, 900, 250, 500, 610, 300};
    for (int i = 0; i < COUNT_OF(microseconds); i++) {
        holdPinLow(&board->chip, (int)pin, isClosed == (i % 2 == 0));
        waitCycles(board, (uint64_t)microseconds[i] * CYCLES_PER_MILLISECOND / 1000);
    }
    holdPinLow(&board->chip, (int)pin, isClosed);
}

void tapButton(MatrixBoard *board, MatrixPin pin) {
    moveButton(board, pin, true);
    waitMs(board, 27);
    moveButton(board, pin, false);
    waitMs(board, 27);
}

void openMenu(MatrixBoard *board) {
    moveButton(board, LEFT_PIN, true);
    waitMs(board, 20);
    tapButton(board, RIGHT_PIN);
    moveButton(board, LEFT_PIN, false);
    waitMs(board, 27);
}

bool steerTo(MatrixBoard *board, Position cell) {
    // Up and down may jump past the row, so after a few tries only left and right are used.
    for (int taps = 0; taps < 80; taps++) {
        Position cursor = seeCursor(board);
        if (isSamePlace(cursor, cell)) {
            return true;
        }
        bool isDrop =
            seeCell(&board->chain, 7, 7).blue > 0 && !isSamePlace(cursor, (Position){7, 7});
        if (isDrop || cursor.row == cell.row) {
            tapButton(board, cursor.col < cell.col ? RIGHT_PIN : LEFT_PIN);
        } else if (taps < 7) {
            tapButton(board, cursor.row < cell.row ? UP_PIN : DOWN_PIN);
        } else {
            tapButton(board, cursor.row > cell.row ? RIGHT_PIN : LEFT_PIN);
        }
    }
    return false;
}

Field seeField(const MatrixBoard *board, Shape shape) {
    Field field = makeField(shape);
    for (int row = 0; row < shape.rows; row++) {
        for (int col = 0; col < shape.cols; col++) {
            Light light = seeCell(&board->chain, row, col);
            if (light.blue == 0 && (light.red > 0) != (light.green > 0)) {
                field.cells[row][col] = light.red > 0 ? PLAYER_1 : PLAYER_2;
            }
        }
    }
    return field;
}

int countStonesSeen(const MatrixBoard *board) {
    Field field = seeField(board, MATRIX);
    return CHAIN_LENGTH - countCellsWith(&field, EMPTY);
}

Position seeCursor(const MatrixBoard *board) {
    Position cursor = NOWHERE;
    int count = 0;
    for (int cell = 0; cell < CHAIN_LENGTH; cell++) {
        Light light = seeCell(&board->chain, cell / 8, cell % 8);
        if (light.blue > 0 && (light.red == 0 || light.green == 0)) {
            cursor = (Position){cell / 8, cell % 8};
            count++;
        }
    }
    return count == 1 ? cursor : NOWHERE;
}

bool awaitStones(MatrixBoard *board, int count) {
    for (int waited = 0; waited < 5000 && countStonesSeen(board) != count; waited++) {
        waitMs(board, 1);
    }
    return countStonesSeen(board) == count;
}
