// The terminal game's program: turns keys and clicks into changes of the match, and draws it.
#include <ctype.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

#include "base.h"
#include "opponents.h"
#include "screen.h"

enum { FRAME_MILLISECONDS = 16, PAUSE_MILLISECONDS = 250, ESCAPE = 27, DELETE = 127 };

static Launch launch;
static Match match;

/** Shows the screen and waits. A key that is typed meanwhile ends the wait, and is kept. */
static bool waitUndisturbed(int milliseconds) {
    timeout(milliseconds);
    int key = getch();
    timeout(-1);
    if (key != ERR) {
        ungetch(key);
    }
    return key == ERR;
}

static void showFall(void) {
    Layout layout = findLayout(&match);
    const Field *field = &match.game.field;
    int fall = (match.shape.rows - field->last.row) * 2 * layout.grid.cellHeight;
    bool isFalling = match.shape.gravity && isOnField(field, field->last);
    for (int frame = 0; isFalling && fall > 0; frame++) {
        drawMatch(&match, &launch, fall);
        isFalling = waitUndisturbed(FRAME_MILLISECONDS);
        fall -= 1 + frame * layout.grid.cellHeight / 12;
    }
}

static bool isEnter(int key) {
    return key == '\n' || key == '\r' || key == KEY_ENTER;
}

/** Returns false when the page is to be left. */
static bool changeSetting(int key, int *selected) {
    MEVENT click;
    if (key == KEY_MOUSE && getmouse(&click) == OK && findSettingAt(click.y) >= 0) {
        *selected = findSettingAt(click.y);
        key = KEY_RIGHT;
    }
    bool isName = *selected >= NAME_1;
    if (key == KEY_UP || key == KEY_DOWN || key == '\t') {
        *selected = (*selected + (key == KEY_UP ? SETTING_COUNT - 1 : 1)) % SETTING_COUNT;
    } else if (!isName && (key == KEY_LEFT || key == KEY_RIGHT || key == ' ')) {
        cycleOption(&match.settings, (Choice)*selected, key != KEY_LEFT);
    } else if (isName && (key == KEY_BACKSPACE || key == DELETE || key == '\b')) {
        shortenName(match.settings.names[*selected - NAME_1]);
    } else if (isName && key >= ' ' && key <= 0xFF) {
        extendName(match.settings.names[*selected - NAME_1], (char)key);
    } else {
        return !isEnter(key) && key != ESCAPE && key != 'q' && key != ERR;
    }
    return true;
}

static void editSettings(void) {
    Settings before = match.settings;
    int selected = 0;
    do {
        chooseColours(&match.settings);
        drawSettings(&match.settings, selected);
    } while (changeSetting(getch(), &selected));
    const int *choices = match.settings.choices;
    if (choices[WHICH_GAME] != before.choices[WHICH_GAME] ||
        choices[OPPONENT] != before.choices[OPPONENT]) {
        startMatch(&match);
    } else if (match.moveCount == 0 && choices[STARTER] != before.choices[STARTER]) {
        startRound(&match);
    }
    if (!saveSettings(launch.settingsPath, &match.settings)) {
        SET_TEXT(match.message, "%s", translate("The settings could not be saved in play.ini."));
    }
}

static void playAt(Position position) {
    match.cursor = position;
    if (tryMove(&match, position)) {
        showFall();
    }
}

static void obeyClick(const Layout *layout) {
    MEVENT click;
    if (getmouse(&click) == OK && (click.bstate & BUTTON1_PRESSED) != 0) {
        Position cell = findClick(&match, layout, click.x, click.y);
        if (!isSamePlace(cell, NOWHERE)) {
            playAt(cell);
        }
    }
}

static void obeyKey(int key, const Layout *layout) {
    if (key != KEY_RESIZE && key != KEY_MOUSE) {
        match.message[0] = '\0';
    }
    moveCursor(&match, (key == KEY_UP) - (key == KEY_DOWN), (key == KEY_RIGHT) - (key == KEY_LEFT));
    if (isEnter(key) || key == ' ') {
        playAt(match.cursor);
    } else if (match.shape.gravity && key >= '1' && key < '1' + match.shape.cols) {
        playAt((Position){0, key - '1'});
    } else if (match.shape.gravity && key >= '0' && key <= '9') {
        SET_TEXT(match.message, translate("There is no column %c."), key);
    } else if (key == KEY_MOUSE) {
        obeyClick(layout);
    } else if (key == 'n') {
        startRound(&match);
    } else if (key == 'u') {
        undoMove(&match);
    } else if (key == 's') {
        editSettings();
    } else if (key == '?' || key == 'h') {
        do {
            drawHelp(&launch);
        } while (getch() == KEY_RESIZE);
    }
}

static void play(void) {
    for (;;) {
        drawMatch(&match, &launch, 0);
        if (isComputersTurn(&match)) {
            waitUndisturbed(PAUSE_MILLISECONDS);
            if (playComputersMove(&match)) {
                showFall();
            }
            continue;
        }
        int key = getch();
        key = key >= 'A' && key <= 'Z' ? tolower(key) : key;
        if (key == 'q' || key == ERR) {
            return;
        }
        Layout layout = findLayout(&match);
        if (layout.grid.cellHeight > 0) {
            obeyKey(key, &layout);
        }
    }
}

static bool chooseOpponent(Settings *settings) {
    const char *name = launch.opponent;
    if (*name != '\0' && strcasecmp(name, nameOption(OPPONENT, 0)) != 0) {
        const Opponent *named = findOpponent(name);
        if (named != NULL && named->choose == NULL) {
            complain("The opponent %s needs lesson %s to pass first.", name,
                     launch.opponentsLesson);
        }
        if (named == NULL || named->choose == NULL) {
            return false;
        }
    }
    pickOption(settings, OPPONENT, name);
    // The lesson of the one in the settings may have stopped passing.
    int choice = settings->choices[OPPONENT];
    if (choice > 0 && OPPONENTS[choice - 1].choose == NULL) {
        settings->choices[OPPONENT] = 0;
    }
    return true;
}

__attribute__((visibility("default"))) int main(void) {
    readCatalogue(getenv(CATALOGUE_VARIABLE));
    if (!readStruct(LAUNCH_FILE, &launch, sizeof launch) ||
        !loadSettings(launch.settingsPath, &match.settings) || !chooseOpponent(&match.settings)) {
        return 2;
    }
    pickOption(&match.settings, WHICH_GAME, launch.game);
    if (!openScreen()) {
        complain("This terminal cannot place its cursor. Is the variable TERM set rightly?");
        return 2;
    }
    chooseColours(&match.settings);
    match.random = (uint32_t)time(NULL) ^ (uint32_t)getpid();
    startMatch(&match);
    replayMoves(&match, launch.moves);
    play();
    endwin();
    return writeText(QUIT_FILE, "") ? 0 : 2;
}
