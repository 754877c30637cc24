#include "frames.h"

#include <string.h>

enum { LAST = PANEL_SIDE - 1 };

void setPanel(Example *example, int kind) {
    example->panelKind = kind;
    Panel panel = getPanel(example);
    writeExampleText(example, "The panel has isSerpentine %s, quarterTurns %d and isRgb %s.",
                     panel.isSerpentine ? "true" : "false", panel.quarterTurns,
                     panel.isRgb ? "true" : "false");
}

Panel getPanel(const Example *example) {
    int kind = example->panelKind;
    int limit = example->milliamps;
    return (Panel){.isSerpentine = kind % TURNED == SERPENTINE,
                   .quarterTurns = kind % RGB / TURNED,
                   .isRgb = kind >= RGB,
                   .milliamps = limit > 0 ? limit : NO_LIMIT};
}

bool fitsOnPanel(const Example *example) {
    return example->field.rows <= PANEL_SIDE && example->field.cols <= PANEL_SIDE;
}

int locateLed(const Panel *panel, Position position) {
    // A cell's distances from the four edges, clockwise from the top. A turn passes each one on.
    const int gaps[4] = {LAST - position.row, LAST - position.col, position.row, position.col};
    int above = gaps[(4 - panel->quarterTurns) % 4];
    bool runsBackwards = panel->isSerpentine && above % 2 != 0;
    return above * PANEL_SIDE + gaps[((runsBackwards ? 5 : 7) - panel->quarterTurns) % 4];
}

static void encodeColour(uint8_t bytes[3], const Panel *panel, Colour colour, int halvings) {
    bytes[!panel->isRgb] = colour.red >> halvings;
    bytes[panel->isRgb] = colour.green >> halvings;
    bytes[2] = colour.blue >> halvings;
}

void putColour(Frame *frame, const Panel *panel, Position position, Colour colour) {
    encodeColour(&frame->bytes[3 * locateLed(panel, position)], panel, colour, 0);
}

Frame makeFrame(const Panel *panel, const Field *field, const Colour colours[3]) {
    Frame frame = {{0}};
    for (int i = 0; i < LED_COUNT; i++) {
        Position position = {i / PANEL_SIDE, i % PANEL_SIDE};
        if (isOnField(field, position)) {
            putColour(&frame, panel, position, colours[peekCell(field, position) % 3]);
        }
    }
    return frame;
}

int sumBytes(const Frame *frame) {
    int sum = 0;
    for (int i = 0; i < FRAME_SIZE; i++) {
        sum += frame->bytes[i];
    }
    return sum;
}

int measureCurrent(const Frame *frame) {
    return (sumBytes(frame) * CHANNEL_MILLIAMPS + LED_COUNT * IDLE_MILLIAMPS * 255) / 255;
}

void halveFrame(Frame *frame) {
    for (int i = 0; i < FRAME_SIZE; i++) {
        frame->bytes[i] >>= 1;
    }
}

int halveToFit(Frame *frame, int milliamps) {
    int halvings = 0;
    for (; measureCurrent(frame) > milliamps; halvings++) {
        halveFrame(frame);
    }
    return halvings;
}

static char findSymbol(const uint8_t *led, const Panel *panel, const Ink *inks, int halvings) {
    for (const Ink *ink = inks; ink->symbol != '\0'; ink++) {
        uint8_t bytes[3];
        encodeColour(bytes, panel, ink->colour, halvings);
        if (led[0] == bytes[0] && led[1] == bytes[1] && led[2] == bytes[2]) {
            return ink->symbol;
        }
    }
    return '?';
}

Sight seeFrame(const Frame *frame, const Panel *panel, const Ink *inks, int halvings) {
    Sight sight;
    for (int row = 0; row < PANEL_SIDE; row++) {
        for (int col = 0; col < PANEL_SIDE; col++) {
            const uint8_t *led = &frame->bytes[3 * locateLed(panel, (Position){row, col})];
            sight.symbols[row][col] = findSymbol(led, panel, inks, halvings);
        }
    }
    return sight;
}

int countSymbol(const Sight *sight, char symbol) {
    int count = 0;
    for (int i = 0; i < LED_COUNT; i++) {
        count += sight->symbols[i / PANEL_SIDE][i % PANEL_SIDE] == symbol;
    }
    return count;
}

#define ROW_LABEL "row 7 "
enum { LABEL_WIDTH = sizeof ROW_LABEL - 1, LINE_SIZE = LABEL_WIDTH + 2 * PANEL_SIDE + 1 };

void writeSight(const Sight *sight) {
    for (int row = LAST; row >= 0; row--) {
        char line[2 * PANEL_SIDE + 1] = "";
        for (int col = 0; col < PANEL_SIDE; col++) {
            noteAnswerEvent(SEEN_LED, sight->symbols[row][col], row * PANEL_SIDE + col);
            line[2 * col] = ' ';
            line[2 * col + 1] = sight->symbols[row][col];
        }
        // Translators: Beside a board, row stays as it is.
        writeAnswer("row %d %s\n", row, line);
    }
}

Sight readSight(const char *answer) {
    Sight sight = {{{0}}};
    const char *top = strstr(answer, ROW_LABEL);
    for (int i = 0; top != NULL && i < LED_COUNT; i++) {
        int row = i / PANEL_SIDE;
        int col = i % PANEL_SIDE;
        sight.symbols[row][col] = top[(LAST - row) * LINE_SIZE + LABEL_WIDTH + 2 * col + 1];
    }
    return sight;
}
