// The arrows move a blue cursor, and Enter leaves a green stone. Try to wall a free cell in: the
// cursor must still reach it. A full field is cleared.
#include <string.h>

#include "arrows.h"
#include "blink.h"
#include "buttons.h"
#include "check_game_over.h"
#include "clock.h"
#include "drop_stone.h"
#include "ws2812.h"

// Faint enough for the lowest current limit, even on a full field.
enum { STONE_LIGHT = 6, CURSOR_LIGHT = 20 };

/** Painting is lesson 24, so this demo has a way of its own: it asks what each LED shows. */
static Position findCell(int led) {
    const int edge = PANEL_SIDE - 1;
    int down = led / PANEL_SIDE;
    int across = PANEL.isSerpentine && down % 2 == 1 ? edge - led % PANEL_SIDE : led % PANEL_SIDE;
    const Position turned[4] = {
        {edge - down, across}, {across, down}, {down, edge - across}, {edge - across, edge - down}};
    return turned[PANEL.quarterTurns];
}

static void show(const Field *field, Position cursor) {
    Frame frame;
    memset(&frame, 0, sizeof frame);
    for (int led = 0; led < LED_COUNT; led++) {
        Position cell = findCell(led);
        if (field->cells[cell.row][cell.col] != EMPTY) {
            frame.bytes[3 * led + (PANEL.isRgb ? 1 : 0)] = STONE_LIGHT;
        }
        if (isSamePosition(cell, cursor)) {
            frame.bytes[3 * led + 2] = CURSOR_LIGHT;
        }
    }
    sendFrame(&frame);
}

int main(void) {
    setUpPins();
    setUpArrows();
    setUpPanel();
    startClock();
    Field field = {.rows = PANEL_SIDE, .cols = PANEL_SIDE, .needed = 4};
    clearField(&field);
    Position cursor = {PANEL_SIDE / 2, PANEL_SIDE / 2};
    Button enter = {.repeats = false};
    Button arrows[ARROW_COUNT] = {
        {.repeats = true}, {.repeats = true}, {.repeats = true}, {.repeats = true}};
    show(&field, cursor);
    while (true) {
        doze();
        uint32_t now = readMilliseconds();
        for (Arrow arrow = 0; arrow < ARROW_COUNT; arrow++) {
            if (updateButton(&arrows[arrow], isArrowClosed(arrow), now)) {
                cursor = moveCursor(&field, cursor, arrow);
                show(&field, cursor);
            }
        }
        if (updateButton(&enter, isEnterPressed(), now)) {
            placeStone(&field, cursor, PLAYER_1);
            if (checkGameOver(&field)) {
                clearField(&field);
            }
            cursor = settleCursor(&field, cursor);
            show(&field, cursor);
        }
    }
}
