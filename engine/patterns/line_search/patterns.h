/**
 * @file
 * What the calls that a win search gets wrong may have in common. A "lane" is a whole row, column
 * or diagonal, from edge to edge.
 */
#ifndef LINE_PATTERNS_H
#define LINE_PATTERNS_H

#include "line_search.h"

// The stones through the last one (missed_lines.c).
bool hasEnoughInAllDirections(const Trial *trial);

// Winning lines (missed_lines.c). Where there are several, each of them must fit.
bool isRowWin(const Trial *trial);
bool isColumnWin(const Trial *trial);
bool isRisingWin(const Trial *trial);
bool isFallingWin(const Trial *trial);
bool isLongerThanNeeded(const Trial *trial);
bool hasLastInside(const Trial *trial);
bool needsStonesBeforeLast(const Trial *trial);
bool needsStonesAfterLast(const Trial *trial);
bool needsRightEdge(const Trial *trial);
bool needsLeftEdge(const Trial *trial);
bool needsTopEdge(const Trial *trial);
bool needsBottomEdge(const Trial *trial);
bool needsAnEdge(const Trial *trial);
bool needsCellsBeyondSquare(const Trial *trial);
bool needsCellsBeyondSix(const Trial *trial);
bool stopsShortOfLaneEnd(const Trial *trial);
bool startsAfterLaneStart(const Trial *trial);
bool reachesLaneStart(const Trial *trial);
bool reachesLaneEnd(const Trial *trial);
bool hasLastNearLaneStart(const Trial *trial);
bool followsEmptyCell(const Trial *trial);
bool followsOpposingStone(const Trial *trial);
bool isOnShiftedDiagonal(const Trial *trial);
bool hasSeveralLines(const Trial *trial);

// Stones that are no line (false_lines.c).
bool hasShortLine(const Trial *trial);
bool hasLineButForGaps(const Trial *trial);
bool hasLineButForOpposingStones(const Trial *trial);
bool hasEnoughInOneLane(const Trial *trial);
bool hasLineOfMixedStones(const Trial *trial);
bool hasLineRoundTheEdge(const Trial *trial);
bool hasEmptyLineInLastLane(const Trial *trial);
bool hasLastLaneLongEnough(const Trial *trial);
bool hasRoomForLineInLastLane(const Trial *trial);
bool hasLineWithIndicesSwapped(const Trial *trial);

#endif
