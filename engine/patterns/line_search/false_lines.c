// A search may scan the whole field, so most of these look at every lane and not just the last
// stone's. A lane is written as text: X for the player, O for the opponent, a dot for an empty
// cell.
#include <string.h>

#include "patterns.h"

typedef struct {
    char cells[MAX_COLS + 1];
} Lane;

static Lane readLane(const Trial *trial, Position cell, Direction direction) {
    const Field *field = &trial->example.field;
    Lane lane = {""};
    for (int i = 0; isOnField(field, cell); i++, cell = moveAlong(cell, direction, 1)) {
        Cell content = peekCell(field, cell);
        lane.cells[i] = (char)(content == EMPTY ? '.' : "OX"[content == trial->example.player]);
    }
    return lane;
}

/** Gives the highest count on a lane where `counted` adds one and `ignored` changes nothing. */
static int countLongest(const Lane *lane, const char *counted, const char *ignored) {
    int longest = 0;
    int count = 0;
    for (const char *cell = lane->cells; *cell != '\0'; cell++) {
        if (strchr(counted, *cell) != NULL) {
            count++;
        } else if (strchr(ignored, *cell) == NULL) {
            count = 0;
        }
        longest = count > longest ? count : longest;
    }
    return longest;
}

static bool reachesOnLastLanes(const Trial *trial, const char *counted, const char *ignored,
                               int length) {
    const Field *field = &trial->example.field;
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
        if (looksAlong(trial->subject, direction)) {
            Lane lane = readLane(trial, findLaneStart(field, field->last, direction), direction);
            if (countLongest(&lane, counted, ignored) >= length) {
                return true;
            }
        }
    }
    return false;
}

static int readAllLanes(const Trial *trial, Direction direction, Lane *lanes) {
    const Field *field = &trial->example.field;
    int count = 0;
    for (int i = 0; i < field->rows * field->cols && looksAlong(trial->subject, direction); i++) {
        Position cell = {i / field->cols, i % field->cols};
        if (!isOnField(field, moveAlong(cell, direction, -1))) {
            lanes[count++] = readLane(trial, cell, direction);
        }
    }
    return count;
}

static bool reaches(const Trial *trial, const char *counted, const char *ignored, int length) {
    // Only a failure has to be explained, which spares nearly all calls the long way.
    if (trial->passed) {
        return reachesOnLastLanes(trial, counted, ignored, length);
    }
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
        Lane lanes[MAX_ROWS + MAX_COLS];
        int count = readAllLanes(trial, direction, lanes);
        for (int i = 0; i < count; i++) {
            if (countLongest(&lanes[i], counted, ignored) >= length) {
                return true;
            }
        }
    }
    return false;
}

bool hasShortLine(const Trial *trial) {
    return reaches(trial, "X", "", trial->example.field.needed - 1);
}

bool hasLineButForGaps(const Trial *trial) {
    return reaches(trial, "X", ".", trial->example.field.needed);
}

bool hasLineButForOpposingStones(const Trial *trial) {
    return reaches(trial, "X", "O", trial->example.field.needed);
}

bool hasEnoughInOneLane(const Trial *trial) {
    return reaches(trial, "X", ".O", trial->example.field.needed);
}

bool hasLineOfMixedStones(const Trial *trial) {
    return reaches(trial, "XO", "", trial->example.field.needed);
}

bool hasEmptyLineInLastLane(const Trial *trial) {
    return shouldBeFalse(trial) && reachesOnLastLanes(trial, ".", "", trial->example.field.needed);
}

bool hasLastLaneLongEnough(const Trial *trial) {
    return shouldBeFalse(trial) &&
           reachesOnLastLanes(trial, "XO.", "", trial->example.field.needed);
}

bool hasRoomForLineInLastLane(const Trial *trial) {
    return shouldBeFalse(trial) && reachesOnLastLanes(trial, "X.", "", trial->example.field.needed);
}

bool hasLineWithIndicesSwapped(const Trial *trial) {
    static Trial swapped; // Its outcomes are large, and not needed here.
    swapped.subject = trial->subject;
    swapped.example = trial->example;
    for (int row = 0; row < MAX_ROWS; row++) {
        for (int col = 0; col < MAX_COLS; col++) {
            swapped.example.field.cells[row][col] = trial->example.field.cells[col][row];
        }
    }
    return reachesOnLastLanes(&swapped, "X", "", trial->example.field.needed);
}

/** Adds up the longest start, the longest end and the lanes that are all the player's. */
static int countRoundTheEdge(const Lane *lanes, int count) {
    int atStart = 0;
    int atEnd = 0;
    int whole = 0;
    for (int i = 0; i < count; i++) {
        int length = (int)strlen(lanes[i].cells);
        int leading = (int)strspn(lanes[i].cells, "X");
        int trailing = 0;
        while (trailing < length && lanes[i].cells[length - 1 - trailing] == 'X') {
            trailing++;
        }
        if (leading == length) {
            whole += length;
        } else {
            atStart = leading > atStart ? leading : atStart;
            atEnd = trailing > atEnd ? trailing : atEnd;
        }
    }
    return atEnd + whole + atStart;
}

bool hasLineRoundTheEdge(const Trial *trial) {
    // Which lane follows which is the student's choice, so a call that passed proves nothing.
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT && !trial->passed;
         direction++) {
        Lane lanes[MAX_ROWS + MAX_COLS];
        int count = readAllLanes(trial, direction, lanes);
        if (countRoundTheEdge(lanes, count) >= trial->example.field.needed) {
            return true;
        }
    }
    return false;
}
