#include <string.h>

#include "screen.h"

enum { PANEL_WIDTH = 26, LABEL_WIDTH = 3, TEXT_LINES = 3, LEAST_COLUMNS = 48 };

/** A stone has a column on each side, for the marks. A character is two pixels high. */
static int findDiameter(int cellHeight) {
    return cellHeight > 2 ? 2 * cellHeight - 1 : 4 * (cellHeight - 1);
}

static int findCellWidth(int cellHeight) {
    return cellHeight > 1 ? findDiameter(cellHeight) + 2 : 3;
}

Layout findLayout(const Match *match) {
    int rows = match->shape.rows + match->shape.gravity; // The next stone waits above the field.
    int cols = match->shape.cols;
    Layout layout = {.leastLines = rows + TEXT_LINES > 12 ? rows + TEXT_LINES : 12,
                     .leastColumns = LEAST_COLUMNS};
    if (LINES < layout.leastLines || COLS < layout.leastColumns) {
        return layout;
    }
    int panel = COLS >= LEAST_COLUMNS + PANEL_WIDTH + 2 ? PANEL_WIDTH + 2 : 0;
    int height = MAX_DIAMETER / 2;
    while (height > 1 && (rows * height + TEXT_LINES > LINES ||
                          LABEL_WIDTH + cols * findCellWidth(height) + panel > COLS)) {
        height--;
    }
    int width = cols * findCellWidth(height);
    int left = LABEL_WIDTH + (COLS - LABEL_WIDTH - width - panel) / 2;
    int top = (LINES - TEXT_LINES - rows * height) / 2 + match->shape.gravity * height;
    layout.grid = (Grid){left, top, findCellWidth(height), height};
    layout.diameter = findDiameter(height);
    layout.panel = panel > 0 ? left + width + 3 : 0;
    return layout;
}

Position findClick(const Match *match, const Layout *layout, int x, int y) {
    const Field *field = &match->game.field;
    const Grid *grid = &layout->grid;
    bool isAbove = field->gravity && y < grid->top && y >= grid->top - grid->cellHeight;
    bool isOnLabel = field->gravity && y == grid->top + field->rows * grid->cellHeight;
    Position cell = findCellAt(field, *grid, x, isAbove || isOnLabel ? grid->top : y);
    return isOnField(field, cell) ? cell : NOWHERE;
}

typedef struct {
    const Match *match;
    const Layout *layout;
    Bitmap sprites[3]; /**< by player; the first is a hole in the frame */
    Position moving;   /**< the cell of the stone that is drawn out of its place, or `NOWHERE` */
    int lift;          /**< by this many pixels */
    Cell movingStone;
} Scene;

static bool isInLine(const Line *line, Position cell) {
    for (int i = 0; i < line->length && i < MAX_COLS; i++) {
        if (isSamePlace(line->cells[i], cell)) {
            return true;
        }
    }
    return false;
}

static bool isWinning(const Scene *scene, Position cell) {
    return isSamePlace(scene->moving, NOWHERE) && isInLine(&scene->match->line, cell);
}

static Cell getStone(const Scene *scene, Position cell) {
    Cell stone = peekCell(&scene->match->game.field, cell);
    return isSamePlace(cell, scene->moving) || stone > PLAYER_2 ? EMPTY : stone;
}

/** `x` and `y` count pixels from the cell's top left. */
static bool covers(const Scene *scene, Cell sprite, int x, int y) {
    int diameter = scene->layout->diameter;
    y -= 2 * scene->layout->grid.cellHeight - diameter;
    return x >= 1 && x <= diameter && y >= 0 && y < diameter &&
           scene->sprites[sprite].pixels[y][x - 1] != NO_PAINT;
}

static Ink findBackground(const Scene *scene, Position cell) {
    const Shape *shape = &scene->match->shape;
    if (cell.row == shape->rows) {
        return PAPER;
    }
    if (isWinning(scene, cell) && scene->layout->diameter > 0) {
        return BRIGHT;
    }
    if (shape->gravity) {
        return FRAME;
    }
    if (isSamePlace(cell, scene->match->cursor) && !scene->match->game.isOver) {
        return FRAME;
    }
    return (cell.row + cell.col) % 2 == 0 ? SHADE : HOLE;
}

static Ink findInk(const Scene *scene, Position cell, int x, int y) {
    Ink background = findBackground(scene, cell);
    bool isFramed = scene->match->shape.gravity && background != PAPER;
    if (isFramed && canPaint() && !covers(scene, EMPTY, x, y)) {
        return background;
    }
    int below = (scene->moving.row - cell.row) * 2 * scene->layout->grid.cellHeight;
    if (cell.col == scene->moving.col &&
        covers(scene, scene->movingStone, x, y + below + scene->lift)) {
        return getInkOf(scene->movingStone);
    }
    Cell stone = getStone(scene, cell);
    if (stone != EMPTY && covers(scene, stone, x, y)) {
        return getInkOf(stone);
    }
    return isFramed ? HOLE : background;
}

/** The marks are letters, so that they need no colour. */
static const char *findMarks(const Scene *scene, Position cell) {
    const Match *match = scene->match;
    if (isWinning(scene, cell)) {
        return "**";
    }
    if (!match->shape.gravity && !match->game.isOver && isSamePlace(cell, match->cursor)) {
        return "[]";
    }
    return isSamePlace(cell, match->game.field.last) && getStone(scene, cell) != EMPTY ? "()"
                                                                                       : NULL;
}

static void drawCell(const Scene *scene, Position cell) {
    const Grid *grid = &scene->layout->grid;
    int left = grid->left + cell.col * grid->cellWidth;
    int top = grid->top + (scene->match->shape.rows - 1 - cell.row) * grid->cellHeight;
    for (int y = 0; y < grid->cellHeight; y++) {
        for (int x = 0; x < grid->cellWidth; x++) {
            Ink background = findBackground(scene, cell);
            bool isSmall = scene->layout->diameter == 0;
            drawPixels(top + y, left + x, isSmall ? background : findInk(scene, cell, x, 2 * y),
                       isSmall ? background : findInk(scene, cell, x, 2 * y + 1));
        }
    }
    int middle = top + grid->cellHeight / 2;
    int centre = left + grid->cellWidth / 2;
    Ink background = findBackground(scene, cell);
    int height = scene->moving.row + scene->lift / (2 * grid->cellHeight);
    bool isPassing = cell.col == scene->moving.col && cell.row == height;
    Cell stone = isPassing ? scene->movingStone : getStone(scene, cell);
    if (stone != EMPTY && scene->layout->diameter == 0) {
        drawText(middle, centre, mixInks(getInkOf(stone), background) | A_BOLD, "%c",
                 findSymbol(stone));
    } else if (stone == EMPTY && background != PAPER &&
               (!canPaint() || scene->layout->diameter == 0)) {
        drawText(middle, centre, mixInks(canPaint() ? BRIGHT : PAPER, background) | A_DIM, "%c",
                 findSymbol(EMPTY));
    }
    const char *marks = findMarks(scene, cell);
    for (int side = 0; side < 2 && marks != NULL; side++) {
        Ink ink = background == BRIGHT ? HOLE : BRIGHT;
        drawText(middle, left + side * (grid->cellWidth - 1),
                 mixInks(canPaint() ? ink : PAPER, background) | A_BOLD, "%c", marks[side]);
    }
}

static void drawLabels(const Match *match, const Grid *grid) {
    const Shape *shape = &match->shape;
    for (int col = 0; col < shape->cols; col++) {
        drawText(grid->top + shape->rows * grid->cellHeight,
                 grid->left + col * grid->cellWidth + grid->cellWidth / 2,
                 col == match->cursor.col ? A_BOLD : A_DIM, "%c",
                 (shape->gravity ? '1' : 'a') + col);
    }
    for (int row = 0; row < shape->rows && !shape->gravity; row++) {
        drawText(grid->top + (shape->rows - 1 - row) * grid->cellHeight + grid->cellHeight / 2,
                 grid->left - LABEL_WIDTH, row == match->cursor.row ? A_BOLD : A_DIM, "%2d",
                 row + 1);
    }
}

void drawBoard(const Match *match, const Layout *layout, int fall) {
    static Scene scene;
    scene = (Scene){.match = match, .layout = layout, .moving = NOWHERE, .lift = fall};
    const Shape *shape = &match->shape;
    for (Cell player = EMPTY; player <= PLAYER_2 && layout->diameter > 0; player++) {
        drawSprite(&scene.sprites[player], layout->diameter, player == EMPTY ? PLAYER_1 : player,
                   shape->rows == TICTACTOE.rows);
    }
    const Game *game = &match->game;
    if (fall > 0) {
        scene.moving = game->field.last;
        scene.movingStone =
            peekCell(&game->field, game->field.last) == PLAYER_1 ? PLAYER_1 : PLAYER_2;
    } else if (shape->gravity && !game->isOver && !isComputersTurn(match)) {
        scene.moving = (Position){shape->rows, match->cursor.col};
        scene.movingStone = game->turn == PLAYER_1 ? PLAYER_1 : PLAYER_2;
    }
    for (int row = 0; row < shape->rows + shape->gravity; row++) {
        for (int col = 0; col < shape->cols; col++) {
            drawCell(&scene, (Position){row, col});
        }
    }
    drawLabels(match, &layout->grid);
}
