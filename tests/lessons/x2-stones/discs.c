// The tests of drawStone. Its answer is the square of pixels, written as a picture.
#include <stdlib.h>
#include <string.h>

#include "stones_suite.h"

/** The event for each pixel, row by row. Its number is the symbol. */
enum { PIXEL };
_Static_assert(ANSWER_SIZE >= MAX_DIAMETER * MAX_DIAMETER, "Each pixel needs an event.");

static const char SYMBOLS[] = ".RY";

static int getDiameter(const Trial *trial) {
    return trial->example.diameter;
}

/** Spaces make a disc look round, but a verdict has room for them only in a small one. */
static int getPixelWidth(int diameter) {
    return diameter <= 18 ? 2 : 1;
}

static void writePicture(const Bitmap *bitmap, int diameter) {
    int width = getPixelWidth(diameter);
    for (int y = 0; y < diameter; y++) {
        char line[2 * MAX_DIAMETER];
        memset(line, ' ', sizeof line);
        for (int x = 0; x < diameter; x++) {
            Paint paint = bitmap->pixels[y][x];
            line[width * x] = (char)(paint <= YELLOW_PAINT ? SYMBOLS[paint] : '?');
            noteAnswerEvent(PIXEL, line[width * x], 0);
        }
        writeAnswer("%.*s\n", width * (diameter - 1) + 1, line);
    }
}

static char readPixel(const Trial *trial, const Outcome *outcome, int x, int y) {
    return (char)outcome->events[y * getDiameter(trial) + x].number;
}

static Value runDrawStone(Example *example) {
    // On the heap, where AddressSanitizer fences it in.
    Bitmap *bitmap = malloc(sizeof *bitmap);
    for (int i = 0; i < MAX_DIAMETER * MAX_DIAMETER; i++) {
        bitmap->pixels[i / MAX_DIAMETER][i % MAX_DIAMETER] = (Paint)example->oldPaint;
    }
    drawStone(bitmap, example->diameter, example->player);
    writePicture(bitmap, example->diameter);
    free(bitmap);
    return asNothing();
}

static Paint getColour(Cell player) {
    return player == PLAYER_1 ? RED_PAINT : YELLOW_PAINT;
}

/** Uses the chord through each pixel, and fractions, which are exact for such small halves. */
static Value drawByChords(Example *example) {
    int diameter = example->diameter;
    Bitmap bitmap = {0};
    for (int y = 0; y < diameter; y++) {
        double halfChordSquared = (y + 0.5) * (diameter - (y + 0.5));
        for (int x = 0; x < diameter; x++) {
            double offset = x + 0.5 - diameter / 2.0;
            if (offset * offset < halfChordSquared) {
                bitmap.pixels[y][x] = getColour(example->player);
            }
        }
    }
    writePicture(&bitmap, diameter);
    return asNothing();
}

/** How a picture differs from the right one, in pixels. */
typedef struct {
    int painted, missing, extra, miscoloured, lopsided, invalid;
} Difference;

static Difference comparePictures(const Trial *trial) {
    Difference found = {0};
    int last = getDiameter(trial) - 1;
    for (int y = 0; y <= last; y++) {
        for (int x = 0; x <= last; x++) {
            char got = readPixel(trial, &trial->got, x, y);
            char right = readPixel(trial, &trial->right, x, y);
            found.painted += got != '.';
            found.missing += got == '.' && right != '.';
            found.extra += got != '.' && right == '.';
            found.miscoloured += got != '.' && right != '.' && got != right;
            found.lopsided += got != readPixel(trial, &trial->got, last - x, y) ||
                              got != readPixel(trial, &trial->got, x, last - y);
            found.invalid += got == '?';
        }
    }
    return found;
}

static bool hasInvalidPaint(const Trial *trial) {
    return comparePictures(trial).invalid > 0;
}

static bool keepsOldPaint(const Trial *trial) {
    int old = trial->example.oldPaint;
    return old != NO_PAINT && findAnswerEvent(&trial->got, PIXEL, SYMBOLS[old]) != NULL;
}

static bool hasOtherColour(const Trial *trial) {
    return comparePictures(trial).miscoloured > 0;
}

static bool isBlank(const Trial *trial) {
    return comparePictures(trial).painted == 0;
}

static bool isInsideOut(const Trial *trial) {
    Difference found = comparePictures(trial);
    return found.missing + found.extra == getDiameter(trial) * getDiameter(trial);
}

static bool fillsTheSquare(const Trial *trial) {
    return findAnswerEvent(&trial->got, PIXEL, '.') == NULL;
}

static bool isLopsided(const Trial *trial) {
    return comparePictures(trial).lopsided > 0;
}

static bool hasOddDiameter(const Trial *trial) {
    return getDiameter(trial) % 2 == 1;
}

static bool hasEvenDiameter(const Trial *trial) {
    return !hasOddDiameter(trial);
}

static bool isTooSmall(const Trial *trial) {
    return comparePictures(trial).extra == 0;
}

static bool isTooLarge(const Trial *trial) {
    return comparePictures(trial).missing == 0;
}

static const Diagnosis DIAGNOSES[] = {
    {"writes-outside", THIS_ACCIDENT, NULL, leftTheArray,
     "Which is the first pixel of the square, and which the last? Where do your loops start and "
     "stop?"},
    {"loop-never-ends", THIS_ACCIDENT, NULL, neverReturned,
     "Does each of your loops test its own variable, and raise that same one?"},
    {"no-such-paint", THIS_CALL, NULL, hasInvalidPaint,
     "A ? is a pixel that holds none of the three kinds of Paint. What do you store there?"},
    {"keeps-old-picture", THIS_CALL, NULL, keepsOldPaint,
     "The old picture shows through. What does the contract say about the rest of the square?"},
    {"wrong-colour", THIS_CALL, NULL, hasOtherColour,
     "The stone has the other player's colour. Where do you choose the paint, and by what?"},
    {"inside-out", THIS_CALL, NULL, isInsideOut,
     "You paint just the pixels that should stay free. Is a pixel inside the circle nearer than "
     "the radius, or further?"},
    {"fills-the-square", EVERY_CALL, NULL, fillsTheSquare,
     "You always paint the whole square. How far from the middle may a pixel be: the diameter, or "
     "less? Are both sides of your comparison in the same unit?"},
    {"only-odd-fails", EVERY_FAILURE, NULL, hasOddDiameter,
     "Even diameters come out right, and odd ones do not. What does C make of 5/2?"},
    {"only-even-fails", EVERY_FAILURE, NULL, hasEvenDiameter,
     "Odd diameters come out right, and even ones do not. Where is the middle of four pixels?"},
    {"paints-nothing", THIS_CALL, NULL, isBlank,
     "Nothing in the square is painted. Take a pixel at its middle: what does your code work out "
     "for it?"},
    {"off-centre", THIS_CALL, NULL, isLopsided,
     "Your stone is lopsided. Where is the middle of the square, and where is the centre of pixel "
     "0? Do the first and the last pixel of a row come out equally far away?"},
    {"too-small", THIS_CALL, NULL, isTooSmall,
     "Your stone is well centred, but it lacks some pixels. Take one of them: how far is its "
     "centre from the middle, in a straight line? What do you compare that with?"},
    {"too-large", THIS_CALL, NULL, isTooLarge,
     "Your stone is well centred, but it has pixels too many. Take one of them: how far is its "
     "centre from the middle, in a straight line? What do you compare that with?"},
    END_OF_DIAGNOSES,
};

static const Subject DRAW_STONE = {.call = "drawStone(&bitmap, $diameter, $player)",
                                   .given = "$text",
                                   .scene = NO_BOARD,
                                   .run = runDrawStone,
                                   .oracle = drawByChords,
                                   .answerName = "picture",
                                   .diagnoses = DIAGNOSES};

static void expectDisc(int diameter, Cell player, Paint old) {
    Example example = {.diameter = diameter, .oldPaint = (int)old, .player = player};
    if (old != NO_PAINT) {
        writeExampleText(&example, "Before the call, every pixel was %c.", SYMBOLS[old]);
    }
    expectRight(&example);
}

START_TEST(a_stone_of_an_even_diameter_is_round) {
    expectDisc(4, PLAYER_1, NO_PAINT);
    expectDisc(6, PLAYER_1, NO_PAINT);
}
END_TEST

START_TEST(a_stone_of_an_odd_diameter_is_round) {
    expectDisc(5, PLAYER_1, NO_PAINT);
    expectDisc(7, PLAYER_1, NO_PAINT);
}
END_TEST

START_TEST(the_second_player_has_yellow_stones) {
    expectDisc(4, PLAYER_2, NO_PAINT);
}
END_TEST

START_TEST(a_new_stone_replaces_an_older_picture) {
    expectDisc(5, PLAYER_1, YELLOW_PAINT);
    expectDisc(6, PLAYER_2, RED_PAINT);
}
END_TEST

START_TEST(every_diameter_gives_a_disc) {
    for (int diameter = 1; diameter <= MAX_DIAMETER; diameter++) {
        expectDisc(diameter, PLAYER_1, NO_PAINT);
        expectDisc(diameter, PLAYER_2, RED_PAINT);
    }
}
END_TEST

void addDiscTests(Suite *suite) {
    TCase *tests = addSubject(suite, &DRAW_STONE);
    tcase_add_test(tests, a_stone_of_an_even_diameter_is_round);
    tcase_add_test(tests, a_stone_of_an_odd_diameter_is_round);
    tcase_add_test(tests, the_second_player_has_yellow_stones);
    tcase_add_test(tests, a_new_stone_replaces_an_older_picture);
    tcase_add_test(tests, every_diameter_gives_a_disc);
}
