// The solutions see each position with the eyes of whoever is to move. The oracle keeps the first
// player's view throughout, so that one wrong sign cannot hide in both.
#include "game_tree.h"
#include "weigh_lines.h"

int findMoves(const Field *field, Position moves[MAX_MOVES]) {
    int count = 0;
    for (Position cell = {0, 0}; cell.row < field->rows; cell.row++) {
        for (cell.col = 0; cell.col < field->cols; cell.col++) {
            if (field->cells[cell.row][cell.col] == EMPTY && isPlayable(field, cell)) {
                moves[count++] = cell;
            }
        }
    }
    return count;
}

static int minimax(Field *field, Cell player, int depth, Tree *tree) {
    tree->positions++;
    if (isWon(field)) {
        Cell winner = peekCell(field, field->last);
        tree->games[winner]++;
        return winner == PLAYER_1 ? WIN_SCORE + depth : -WIN_SCORE - depth;
    }
    Position moves[MAX_MOVES];
    int count = findMoves(field, moves);
    if (count == 0) {
        tree->games[EMPTY]++;
        return 0;
    }
    if (depth == 0) {
        return weighLines(field, PLAYER_1);
    }
    int best = 0;
    for (int i = 0; i < count; i++) {
        putStone(field, moves[i], player);
        int score = minimax(field, getOpponentOf(player), depth - 1, tree);
        field->cells[moves[i].row][moves[i].col] = EMPTY;
        if (i == 0 || (player == PLAYER_1 ? score > best : score < best)) {
            best = score;
        }
    }
    return best;
}

Tree walkTree(const Field *field, Cell player, int depth) {
    Field copy = *field;
    Tree tree = {0};
    int score = minimax(&copy, player, depth, &tree);
    tree.score = player == PLAYER_1 ? score : -score;
    return tree;
}

Tree walkBranch(const Field *field, Position move, Cell player, int depth) {
    Field after = *field;
    putStone(&after, move, player);
    Tree tree = walkTree(&after, getOpponentOf(player), depth - 1);
    tree.score = -tree.score;
    return tree;
}
