// An opponent as a filter: games in, moves out.
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "players.h"
#include "workshop.h"

/** Plays a line's game on `field`, and takes the blanks out of it. Complains on failure. */
static bool takeLine(char *line, size_t length, long number, Field *field) {
    char problem[200];
    SET_TEXT(problem, "%s", translate("It is not plain text."));
    bool isText = strlen(line) == length;
    char *end = line;
    for (const char *next = line + (startsWith(line, "\xEF\xBB\xBF") ? 3 : 0); *next != '\0';
         next++) {
        *end = *next;
        end += strchr(" \t\r\n", *next) == NULL;
    }
    *end = '\0';
    if (isText && playMoves(field, line, problem, sizeof problem)) {
        if (!isWon(field) && countCellsWith(field, EMPTY) > 0) {
            return true;
        }
        SET_TEXT(problem, "%s", translate("That game is over."));
    }
    complain("Line %ld: %s", number, problem);
    return false;
}

static ExitCode answerLines(Player *player, const Field *empty) {
    ExitCode code = SUCCESS;
    char *line = NULL;
    size_t room = 0;
    ssize_t length = 0;
    for (long number = 1; code == SUCCESS && (length = getline(&line, &room, stdin)) >= 0;
         number++) {
        Field field = *empty;
        if (!takeLine(line, (size_t)length, number, &field)) {
            code = WRONG_CALL;
            break;
        }
        Answer answer = askPlayer(player, &field, line);
        if (answer.outcome == LEGAL_MOVE) {
            char move[MOVE_SIZE];
            writeMove(field.gravity, answer.move, move);
            code = puts(move) >= 0 && fflush(stdout) == 0 ? SUCCESS : WRONG_CALL;
        } else if (!wasInterrupted()) {
            complain("Line %ld: %s has failed. %s", number, player->opponent->name, answer.problem);
            code = NOT_PASSING;
        }
    }
    free(line);
    return code;
}

ExitCode runMove(Context *context) {
    const char *name = context->options[OPPONENT];
    const Opponent *opponent = findOpponent(name != NULL ? name : "master");
    Field empty;
    long seed = HOME_SEED;
    long limit = 0;
    if (opponent == NULL || !readGame(context, &empty) ||
        !readNumber(context, SEED, 0, INT_MAX, &seed) ||
        !readNumber(context, LIMIT, 1, INT_MAX, &limit)) {
        return WRONG_CALL;
    }
    Recipe recipe = findPlayerRecipe(context->course, opponent, false);
    Cast cast;
    Workshop shop;
    ExitCode code = buildProgram(context, &recipe, &cast, &shop);
    if (code == SUCCESS) {
        Player player = {&shop, &cast, opponent, nameGame(context), (unsigned)seed, limit, {0}};
        code = answerLines(&player, &empty);
        dismissPlayer(&player);
        closeWorkshop(&shop);
    }
    return code;
}
