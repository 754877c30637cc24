#include "players.h"

#include <signal.h>
#include <stdlib.h>

#include "workshop.h"

const Lesson *findLessonOf(const Course *course, const Opponent *opponent) {
    return opponent->function != NULL ? findOwner(course, opponent->function) : NULL;
}

Recipe findPlayerRecipe(const Course *course, const Opponent *needed, bool wantsAll) {
    Recipe recipe = {.name = "player"};
    Text others = {""};
    for (int i = 0; i < OPPONENT_COUNT; i++) {
        const Lesson *lesson = findLessonOf(course, &OPPONENTS[i]);
        if (lesson != NULL && needed == &OPPONENTS[i]) {
            SET_TEXT(recipe.needs, "%s", lesson->number);
        } else if (lesson != NULL && wantsAll) {
            others = makeText("%s %s", others.text, lesson->number);
        }
    }
    SET_TEXT(recipe.mayUse, "%s", others.text);
    return recipe;
}

static Path nameLog(const Player *player) {
    return makePath("log-%p", (const void *)player);
}

static bool startPlayer(Player *player) {
    Path log = nameLog(player);
    // The program has timers of its own. This is for code that has switched them off.
    Command command = {.output = log.text,
                       .idleSeconds = player->limit == 0 ? 6 * SECONDS_PER_MOVE : 0};
    addArguments(&command,
                 (const char *[]){EXECUTABLE, player->game, player->opponent->name, NULL});
    addArgument(&command, "%u", player->seed++);
    addArgument(&command, "%ld", player->limit);
    return startInWorkshop(player->shop, &command, &player->partner);
}

static Answer explainSilence(Player *player) {
    Answer answer = {.outcome = PLAYER_ENDED};
    int signal = endPartner(&player->partner) - KILLED_BY_SIGNAL;
    if (signal == SIGPROF || signal == SIGALRM || signal == SIGKILL) {
        answer.outcome = NO_ANSWER_IN_TIME;
        SET_TEXT(answer.problem,
                 // Translators: "It" is a computer player.
                 translate("It had no move after %d seconds. Is there an endless loop?"),
                 SECONDS_PER_MOVE);
    } else {
        readLog(player->shop, nameLog(player).text);
        SET_TEXT(answer.problem, "%s", explainProgramCrash(player->cast, player->shop->log).text);
    }
    return answer;
}

Answer askPlayer(Player *player, const Field *field, const char *moves) {
    Partner *partner = &player->partner;
    if (partner->id == 0 && !startPlayer(player)) {
        Answer none = {.outcome = PLAYER_ENDED};
        // Translators: "It" is a computer player.
        SET_TEXT(none.problem, "%s", translate("It could not be started."));
        return none;
    }
    char line[64];
    if (!askPartner(partner, moves, line, sizeof line)) {
        return explainSilence(player);
    }
    Answer answer = {.outcome = LEGAL_MOVE};
    char *rest = NULL;
    answer.move.row = (int)strtol(line, &rest, 10);
    answer.move.col = (int)strtol(rest, NULL, 10);
    if (!isPlayable(field, answer.move)) {
        answer.outcome = ILLEGAL_MOVE;
        // Translators: "It" is a computer player.
        SET_TEXT(answer.problem, translate("It chose {%d, %d}, where no stone can go."),
                 answer.move.row, answer.move.col);
    }
    return answer;
}

void dismissPlayer(Player *player) {
    if (player->partner.id != 0) {
        endPartner(&player->partner);
    }
}
