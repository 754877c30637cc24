#include <string.h>

#include "base.h"
#include "screen.h"

enum { PANEL_TEXT = 24, FIRST_SETTING_LINE = 2 };

bool hasRoom(const Layout *layout) {
    if (layout->grid.cellHeight == 0) {
        erase();
        drawText(0, 0, A_BOLD, "Window too small");
        drawText(1, 0, A_NORMAL, "Needs %d x %d", layout->leastColumns, layout->leastLines);
        drawText(2, 0, A_NORMAL, "q quits");
    }
    return layout->grid.cellHeight > 0;
}

static void drawScore(const Match *match, int y, int x) {
    for (Cell player = PLAYER_1; player <= PLAYER_2; player++, y++) {
        bool isNext = !match->game.isOver && match->game.turn == player;
        drawText(y, x, mixInks(getInkOf(player), PAPER) | A_BOLD, "%c %c %s", isNext ? '>' : ' ',
                 findSymbol(player), namePlayer(match, player));
        drawText(y, x + PANEL_TEXT - 4, A_BOLD, "%4d", countResults(match, player));
    }
    // Translators: In the side panel. At most 16 characters.
    drawText(y, x + 4, A_DIM, "Ties");
    drawText(y, x + PANEL_TEXT - 4, A_DIM, "%4d", countResults(match, EMPTY));
}

static void drawShare(const Launch *launch, int y, int x) {
    int filled = launch->ownCount * (PANEL_TEXT - 2) / launch->lessonCount;
    // Translators: In the side panel. At most 24 characters.
    drawText(y, x, A_NORMAL, "Yours: %d of %d parts", launch->ownCount, launch->lessonCount);
    drawText(y + 1, x, A_NORMAL, "[%.*s%.*s]", filled, "######################",
             PANEL_TEXT - 2 - filled, "----------------------");
    // There is room for the latest few. The help has them all.
    const char *own = launch->ownLessons;
    while (strlen(own) > PANEL_TEXT - 3) {
        own = strchr(own + 1, ' ');
    }
    drawText(y + 2, x, A_NORMAL, "%s%s", own > launch->ownLessons ? "..." : "", own);
    if (launch->failingLesson[0] != '\0') {
        // Translators: A lesson's number. In the side panel. At most 24 characters.
        drawText(y + 3, x, A_BOLD, "with your failing %s", launch->failingLesson);
    }
}

static void drawPanel(const Match *match, const Launch *launch, int x) {
    int y = LINES > 20 ? (LINES - 20) / 2 : 0;
    const char *game = nameOption(WHICH_GAME, match->settings.choices[WHICH_GAME]);
    // Translators: In the side panel. At most 16 characters.
    int end = drawText(y, x, A_BOLD, "%d in a row", match->shape.needed);
    int place = x + PANEL_TEXT - (int)strlen(game);
    drawText(y, place > end ? place : end + 1, A_DIM, "%s", game);
    drawScore(match, y + 2, x);
    drawShare(launch, y + 6, x);
    char moves[MOVES_SIZE];
    writeMoves(match, match->moveCount, moves);
    int lines = LINES - 3 - (y + 11);
    if (lines > 0 && moves[0] != '\0') {
        // Translators: In the side panel. At most 24 characters.
        drawText(y + 10, x, A_DIM, "Moves");
        int hidden = ((int)strlen(moves) - 1) / PANEL_TEXT + 1 - lines;
        for (int line = 0, at = hidden > 0 ? hidden * PANEL_TEXT : 0; at < (int)strlen(moves);
             line++, at += PANEL_TEXT) {
            drawText(y + 11 + line, x, A_NORMAL, "%.*s", PANEL_TEXT, moves + at);
        }
    }
}

static void drawStatus(const Match *match, int y) {
    const Game *game = &match->game;
    Cell player = game->isOver ? game->winner : game->turn;
    // Translators: A player's name, and X or O.
    const char *news = isComputersTurn(match) ? N_("%s (%c) is thinking") : N_("%s (%c) to move");
    // Translators: A player's name, and X or O. At most 60 characters beside the name.
    news = game->isOver ? N_("%s (%c) wins! Press n for the next round.") : news;
    if (match->message[0] != '\0') {
        drawText(y, 1, A_REVERSE, " %s ", match->message);
    } else if (player == EMPTY) {
        // Translators: At most 47 characters.
        drawText(y, 1, A_BOLD, "A tie. Press n for the next round.");
    } else {
        drawText(y, 1, mixInks(getInkOf(player), PAPER) | A_BOLD, news, namePlayer(match, player),
                 findSymbol(player == PLAYER_1 ? PLAYER_1 : PLAYER_2));
    }
}

void drawMatch(const Match *match, const Launch *launch, int fall) {
    Layout layout = findLayout(match);
    if (!hasRoom(&layout)) {
        return;
    }
    erase();
    drawBoard(match, &layout, fall);
    if (fall == 0) {
        drawStatus(match, LINES - 2);
    }
    if (layout.panel > 0) {
        drawPanel(match, launch, layout.panel);
        drawText(
            LINES - 1, 1, A_DIM,
            match->shape.gravity
                // Translators: The keys stay the same. At most 75 characters.
                ? N_("1-7, or arrows and Enter   n new   u undo   s settings   ? help   q quit")
                // Translators: The keys stay the same. At most 75 characters.
                : N_("arrows and Enter   n new   u undo   s settings   ? help   q quit"));
    } else {
        // Translators: The keys stay the same. At most 47 characters.
        drawText(LINES - 1, 1, A_DIM, "Score %d:%d   Yours: %d of %d   ? help   q quit",
                 countResults(match, PLAYER_1), countResults(match, PLAYER_2), launch->ownCount,
                 launch->lessonCount);
    }
}

void drawHelp(const Launch *launch) {
    // Translators: The keys stay the same. At most 7 lines with words, of 47 characters each.
    const char *help = translate("Get enough stones into one line: across, up\n"
                                 "or diagonal. Click a cell, or use the keys:\n\n"
                                 "  arrows   move the cursor\n"
                                 "  Enter    places a stone; Space does too\n"
                                 "  1-7      drop a stone, if there is gravity\n"
                                 "  u  undo     n  new round    s  settings\n\n"
                                 "( ) is the last move, and * * a winning line.");
    erase();
    drawText(0, 1, A_BOLD, "Help");
    int y = 1;
    bool hasGaps = LINES >= 18;
    for (const char *line = help; *line != '\0'; line = skipLine(line)) {
        drawText(y, 1, A_NORMAL, "%.*s", measureLine(line), line);
        y += hasGaps || *line != '\n';
    }
    y += hasGaps;
    // Translators: At most 47 characters.
    drawText(y++, 1, A_NORMAL, "These lessons run on your own code:");
    if (launch->ownCount == 0) {
        // Translators: No lesson runs on the student's own code yet.
        drawText(y, 3, A_BOLD, "none yet");
    }
    const char *lessons = launch->ownLessons;
    for (size_t at = 0; at < strlen(lessons); at += 45) {
        drawText(y++, 2, A_BOLD, "%.45s", lessons + at);
    }
    // Translators: At most 47 characters.
    drawText(LINES - 1, 1, A_DIM, "Any key goes back to the game.");
}

int findSettingAt(int y) {
    int setting = y - FIRST_SETTING_LINE;
    return setting >= 0 && setting < SETTING_COUNT ? setting : -1;
}

void drawSettings(const Settings *settings, int selected) {
    static const char *const LABELS[SETTING_COUNT] = {
        N_("Game"),     N_("Opponent"), N_("Who starts"), N_("Colour 1"),
        N_("Colour 2"), N_("Name 1"),   N_("Name 2")};
    erase();
    drawText(0, 1, A_BOLD, "Settings");
    int x = 16;
    for (int i = 0; i < SETTING_COUNT; i++) {
        int end = drawText(FIRST_SETTING_LINE + i, 1, i == selected ? A_BOLD : A_NORMAL, "%c %s",
                           i == selected ? '>' : ' ', translate(LABELS[i]));
        x = end < x ? x : end + 1;
    }
    for (int i = 0; i < SETTING_COUNT; i++) {
        int y = FIRST_SETTING_LINE + i;
        attr_t style =
            i < COLOUR_1 ? A_NORMAL : mixInks((i - COLOUR_1) % 2 == 0 ? STONE_1 : STONE_2, PAPER);
        if (i < CHOICE_COUNT) {
            drawText(y, x, style, "< %s >", showOption((Choice)i, settings->choices[i]));
        } else {
            drawText(y, x + 2, style, "%s%s", settings->names[i - NAME_1],
                     i == selected ? "_" : "");
        }
    }
    // Translators: At most 47 characters.
    drawText(LINES - 2, 1, A_DIM, "Another game or opponent starts at 0 : 0.");
    // Translators: At most 47 characters.
    drawText(LINES - 1, 1, A_DIM, "Arrows choose. Type a name. Enter goes back.");
}
