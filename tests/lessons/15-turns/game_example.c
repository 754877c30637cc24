#include "game_example.h"

#include "choices.h"
#include "message.h"

Game readGame(const Example *example) {
    const Field *field = &example->field;
    Cell latest = peekCell(field, field->last);
    Game game = {.field = *field, .starter = example->hasOStarted ? PLAYER_2 : PLAYER_1};
    game.winner = isWon(field) ? latest : EMPTY;
    game.isOver = game.winner != EMPTY || countCellsWith(field, EMPTY) == 0;
    game.turn = latest == EMPTY ? game.starter : getOpponentOf(latest);
    if (game.isOver && !example->hasTurnPassedAtEnd) {
        game.turn = latest;
    }
    return game;
}

Game *openGame(const Example *example) {
    static Game game;
    game = readGame(example);
    traceField(&game.field);
    return &game;
}

static Message nameCell(Cell cell) {
    static const char *const NAMES[] = {"EMPTY", "PLAYER_1", "PLAYER_2"};
    if ((unsigned)cell > PLAYER_2) {
        return makeMessage("(not a Cell)");
    }
    Message name;
    packVerbatim(name.packed, sizeof name.packed, NAMES[cell]);
    return name;
}

static void describeGame(Example *example) {
    Game game = readGame(example);
    // Translators: These are names in the code, and stay.
    writeExampleText(example, "starter %s, turn %s, isOver %s, winner %s",
                     nameCell(game.starter).packed, nameCell(game.turn).packed,
                     game.isOver ? "true" : "false", nameCell(game.winner).packed);
}

Example replayGame(Shape shape, const char *moves) {
    Example example = {.field = makeField(shape)};
    char problem[100];
    ck_assert_msg(playMoves(&example.field, moves, problem, sizeof problem), "%s", problem);
    describeGame(&example);
    return example;
}

void continueGame(Example *example) {
    if (example->text[0] != '\0') {
        return; // Only the tests' own calls come with a description.
    }
    describeGame(example);
    example->player = findMover(&example->field);
    Position moves[MAX_MOVES];
    if (listPlayable(&example->field, moves) > 0) {
        example->position = moves[0];
    }
}

static void visitGame(Shape shape, Random *random, void (*visit)(Example *, Random *)) {
    Example example = {.field = makeField(shape)};
    example.hasOStarted = pickBelow(random, 2);
    example.hasTurnPassedAtEnd = pickBelow(random, 2);
    layBait(&example.field, (Cell)pickBelow(random, 3));
    Game game;
    do {
        describeGame(&example);
        game = readGame(&example);
        playRandomMove(&game.field, game.turn, random);
        example.position = game.field.last;
        visit(&example, random);
        example.field = game.field;
    } while (!game.isOver);
}

void visitGames(int gamesPerShape, void (*visit)(Example *example, Random *random)) {
    Random random = seedRandom();
    for (int i = 0; i < SHAPE_COUNT * gamesPerShape; i++) {
        visitGame(SHAPES[i % SHAPE_COUNT], &random, visit);
    }
}

void noteGame(Example *example, const Game *game) {
    example->field = game->field;
    example->starterAfter = (int)game->starter;
    example->turnAfter = (int)game->turn;
    example->isOverAfter = game->isOver;
    example->winnerAfter = (int)game->winner;
    writeAnswer(
        // Translators: These are names in the code, and stay.
        "isOver   %s\nwinner   %s\nstarter  %s\nturn     %s\n", game->isOver ? "true" : "false",
        nameCell(game->winner).packed, nameCell(game->starter).packed,
        game->isOver ? makePlainMessage("(does not matter)").packed : nameCell(game->turn).packed);
}
