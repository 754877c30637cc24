// The tests of plotStone, plotCursor and plotStrike.
#include "parts.h"

/** Shows the areas in which the shape belongs, and counts what has changed outside them. */
static Value describeShape(Example *example, const Screen *screen, const Area *areas, int count) {
    const Screen after = *screen;
    Screen *shown = fillScreen(example->fill);
    Pixel centre = findCentre(example->position);
    Pixel mirrored = {centre.x, SCREEN_HEIGHT - centre.y};
    example->changed = countDifferences(&after, shown);
    example->atCentre = isDark(&after, centre) != isDark(shown, centre);
    example->inMirroredRow = isDark(&after, mirrored) != isDark(shown, mirrored);
    for (int i = 0; i < count; i++) {
        writeArea(&after, areas[i], shown);
    }
    example->elsewhere = countDifferences(&after, shown);
    writeAnswer("pixels changed elsewhere: %d\n", example->elsewhere);
    return asNothing();
}

static Value describeCell(Example *example, const Screen *screen, int margin) {
    Pixel centre = findCentre(example->position);
    Area area = frameArea(centre, centre, margin);
    return describeShape(example, screen, &area, 1);
}

static int countChanged(const Outcome *outcome) {
    return outcome->after.changed;
}

static bool drewNothing(const Trial *trial) {
    return trial->example.fill == 0 && countChanged(&trial->got) == 0;
}

static bool drewElsewhere(const Trial *trial) {
    return trial->got.after.elsewhere > 0;
}

static bool drewInMirroredRow(const Trial *trial) {
    return trial->got.after.inMirroredRow && !trial->got.after.atCentre;
}

static bool isOverOlderPicture(const Trial *trial) {
    return trial->example.fill != 0;
}

static bool hasRightSize(const Trial *trial) {
    return countChanged(&trial->got) == countChanged(&trial->right);
}

static bool isRing(const Trial *trial) {
    return trial->example.player == PLAYER_2;
}

static bool isWrongAtCentre(const Trial *trial) {
    return trial->got.after.atCentre != trial->right.after.atCentre;
}

static bool lacksOnePixel(const Trial *trial) {
    return countChanged(&trial->got) == countChanged(&trial->right) - 1;
}

// clang-format off
#define SHAPE_DIAGNOSES(onWrongInk)                                                                 \
    {"draws-nothing", THIS_CALL, NULL, drewNothing,                                                \
     "No pixel has changed. Do your loops run, and are your x and y on the screen?"},              \
    {"wrong-ink", EVERY_FAILURE, NULL, isOverOlderPicture, onWrongInk}

#define CELL_DIAGNOSES                                                                             \
    {"upside-down", THIS_CALL, drewElsewhere, drewInMirroredRow,                                   \
     "You drew in the opposite row. Is row 0 at the top of the screen, or at the bottom?"},        \
    {"wrong-place", THIS_CALL, NULL, hasRightSize,                                                 \
     "The number of pixels is right, but not their place. At which x and y is this cell's centre?"}
// clang-format on

static Value runPlotStone(Example *example) {
    Screen *screen = fillScreen(example->fill);
    plotStone(screen, example->position, example->player);
    return describeCell(example, screen, 6);
}

static Value plotRightStone(Example *example) {
    Screen *screen = fillScreen(example->fill);
    modelStone(screen, example->position, example->player);
    return describeCell(example, screen, 6);
}

static const Diagnosis STONE_DIAGNOSES[] = {
    SHAPE_DIAGNOSES("This is right on a light screen, and wrong over an older picture. Which "
                    "pixels may a stone change, and with which ink?"),
    CELL_DIAGNOSES,
    {"disc-or-ring", THIS_CALL, NULL, isWrongAtCentre,
     "The cell's centre has the wrong shade. Whose stones have a hole there?"},
    {"wrong-hole", EVERY_FAILURE, NULL, isRing,
     "Your discs are right, and your rings are not. Which squared distances belong to the hole?"},
    {"wrong-outline", THIS_CALL, NULL, hasFailed,
     "Take a pixel that differs. What is its squared distance, and do your loops reach it?"},
    END_OF_DIAGNOSES,
};

static const char GIVEN[] = "Before the call, every byte of the screen is $fill.";

static const Subject PLOT_STONE = {.call = "plotStone(&screen, $position, $player)",
                                   .given = GIVEN,
                                   .run = runPlotStone,
                                   .oracle = plotRightStone,
                                   .answerName = "picture",
                                   .diagnoses = STONE_DIAGNOSES};

/** Light, dark, and stripes. */
static const int FILLS[] = {0, 255, 85};

static void expectInEveryCell(Cell lastPlayer) {
    static const Position CELLS[] = {{1, 1}, {2, 0}, {0, 0}, {0, 1}, {0, 2},
                                     {1, 0}, {1, 2}, {2, 1}, {2, 2}};
    for (int fill = 0; fill < COUNT_OF(FILLS); fill++) {
        for (int i = 0; i < (fill == 0 ? COUNT_OF(CELLS) : 2); i++) {
            for (Cell player = PLAYER_1; player <= lastPlayer; player++) {
                expectRight(
                    &(Example){.fill = FILLS[fill], .position = CELLS[i], .player = player});
            }
        }
    }
}

START_TEST(discs_and_rings_lie_in_the_middle_of_their_cells) {
    expectInEveryCell(PLAYER_2);
}
END_TEST

static Value runPlotCursor(Example *example) {
    Screen *screen = fillScreen(example->fill);
    plotCursor(screen, example->position);
    return describeCell(example, screen, 3);
}

static Value plotRightCursor(Example *example) {
    Screen *screen = fillScreen(example->fill);
    modelCursor(screen, example->position);
    return describeCell(example, screen, 3);
}

static const Diagnosis CURSOR_DIAGNOSES[] = {
    SHAPE_DIAGNOSES("This is right on a light screen, and wrong over an older picture. Which ink "
                    "can be seen on a dark disc too?"),
    CELL_DIAGNOSES,
    {"centre-missing", THIS_CALL, lacksOnePixel, isWrongAtCentre,
     "The centre is as it was before. How many times do you flip it?"},
    {"wrong-arms", THIS_CALL, NULL, hasFailed,
     "The cursor has nine pixels. Where does each of your four arms begin and end?"},
    END_OF_DIAGNOSES,
};

static const Subject PLOT_CURSOR = {.call = "plotCursor(&screen, $position)",
                                    .given = GIVEN,
                                    .run = runPlotCursor,
                                    .oracle = plotRightCursor,
                                    .answerName = "picture",
                                    .diagnoses = CURSOR_DIAGNOSES};

START_TEST(the_cursor_shows_on_light_and_on_dark) {
    expectInEveryCell(PLAYER_1);
}
END_TEST

/** A whole strike is too large for a verdict, so it is shown in four pieces. */
static Value describeStrike(Example *example, const Screen *screen) {
    Pixel start = findCentre(example->position);
    Pixel end = findCentre(example->other);
    Pixel step = {(end.x - start.x) / 4, (end.y - start.y) / 4};
    Area areas[4];
    for (int i = 0; i < COUNT_OF(areas); i++) {
        Pixel next = {start.x + step.x, start.y + step.y};
        areas[i] = frameArea(start, next, 1);
        start = next;
    }
    return describeShape(example, screen, areas, COUNT_OF(areas));
}

static Value runPlotStrike(Example *example) {
    Screen *screen = fillScreen(example->fill);
    plotStrike(screen, example->position, example->other);
    return describeStrike(example, screen);
}

static Value plotRightStrike(Example *example) {
    Screen *screen = fillScreen(example->fill);
    modelStrike(screen, example->position, example->other);
    return describeStrike(example, screen);
}

static bool isUpright(const Trial *trial) {
    return trial->example.position.col == trial->example.other.col;
}

static bool isDiagonal(const Trial *trial) {
    return !isUpright(trial) && trial->example.position.row != trial->example.other.row;
}

static bool isBackwards(const Trial *trial) {
    Position from = trial->example.position;
    Position to = trial->example.other;
    return isUpright(trial) ? from.row < to.row : from.col > to.col;
}

static const Diagnosis STRIKE_DIAGNOSES[] = {
    {"upright-line", THIS_ACCIDENT, NULL, isUpright,
     "This line is upright. How far apart are the x of its two ends?"},
    {"one-way-only", EVERY_FAILURE, NULL, isBackwards,
     "You go wrong only on lines that run leftwards or upwards. May the ends come in either "
     "order?"},
    SHAPE_DIAGNOSES("This is right on a light screen, and wrong over an older picture. Which ink "
                    "can be seen on a dark disc too?"),
    {"end-missing", THIS_CALL, NULL, lacksOnePixel,
     "Your line is one pixel short. Do both centres belong to it?"},
    {"wrong-slope", THIS_CALL, isDiagonal, drewElsewhere,
     "Your line strays far from the right one. Does y grow or shrink along this diagonal, and by "
     "how much for each x?"},
    {"wrong-rounding", THIS_CALL, isDiagonal, hasRightSize,
     "Your line is close, but some pixels are not the nearest. What does / do with a remainder, "
     "also below 0?"},
    {"wrong-line", THIS_CALL, NULL, hasFailed,
     "At which x and y does this line begin and end? Do you flip each pixel of it exactly once?"},
    END_OF_DIAGNOSES,
};

static const Subject PLOT_STRIKE = {.call = "plotStrike(&screen, $position, $other)",
                                    .given = GIVEN,
                                    .run = runPlotStrike,
                                    .oracle = plotRightStrike,
                                    .answerName = "picture",
                                    .diagnoses = STRIKE_DIAGNOSES};

static void expectStrike(int line, int firstEnd, int fill) {
    expectRight(&(Example){.fill = fill,
                           .position = LINE_ENDS[line][firstEnd],
                           .other = LINE_ENDS[line][1 - firstEnd]});
}

START_TEST(every_line_can_be_struck_through_from_either_end) {
    for (int i = 0; i < 4 * LINE_COUNT; i++) {
        expectStrike(i % LINE_COUNT, i / LINE_COUNT % 2, i < 2 * LINE_COUNT ? 0 : 255);
    }
}
END_TEST

void addShapeTests(Suite *suite) {
    tcase_add_test(addSubject(suite, &PLOT_STONE),
                   discs_and_rings_lie_in_the_middle_of_their_cells);
    tcase_add_test(addSubject(suite, &PLOT_CURSOR), the_cursor_shows_on_light_and_on_dark);
    tcase_add_test(addSubject(suite, &PLOT_STRIKE),
                   every_line_can_be_struck_through_from_either_end);
}
