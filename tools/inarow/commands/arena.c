// The student's opponents against the kit's.
#include <limits.h>
#include <unistd.h>

#include "commands.h"
#include "duel.h"
#include "players.h"
#include "workshop.h"

/** A faulty opponent would otherwise fill the screen, or keep the student waiting for an hour. */
enum { MOST_FORFEITS_SHOWN = 3, MOST_TIME_OUTS = 2, USUAL_ROUNDS = 20, NAME_WIDTH = 32 };

typedef struct {
    Cast cast;
    Workshop shop;
} Side;

typedef struct {
    Side own, kit;
    const char *game;
    Shape shape;
    long rounds, seed;
    int forfeits, timeOuts; /**< in the games of the latest challenger */
} Arena;

/** Gives the place of the opponent's lesson in the course, or -1 if the cast has no such one. */
static int findIndex(const Cast *cast, const Opponent *opponent) {
    const Lesson *lesson = findLessonOf(cast->course, opponent);
    int index = lesson != NULL ? (int)(lesson - cast->course->lessons) : -1;
    return index >= 0 && cast->used.has[index] ? index : -1;
}

static bool isAvailable(const Cast *cast, const Opponent *opponent) {
    return opponent->function == NULL || findIndex(cast, opponent) >= 0;
}

static bool isOwn(const Cast *cast, const Opponent *opponent) {
    int index = findIndex(cast, opponent);
    return index >= 0 && cast->parts[index] == STUDENT_FILE;
}

static Text namePlayer(const Player *player) {
    return makeText(isOwn(player->cast, player->opponent)
                        // Translators: The student's computer player, such as "your blocker".
                        ? translate("your %s")
                        // Translators: The course's computer player, such as "the kit's blocker".
                        : translate("the kit's %s"),
                    player->opponent->name);
}

/** Ends a line of the table with the numbers of a series, or for NULL with their headings. */
static void printResults(const int *results) {
    static const struct {
        const char *heading;
        int index, width;
    } COLUMNS[] = {
        // Translators: The heading of a column with the number of games won.
        {N_("wins"), 1, 5},
        // Translators: The heading of a column with the number of games that nobody has won.
        {N_("ties"), 0, 5},
        // Translators: The heading of a column with the number of games lost.
        {N_("losses"), 2, 7}};
    for (int i = 0; i < COUNT_OF(COLUMNS); i++) {
        const char *heading = translate(COLUMNS[i].heading);
        Text cell =
            results != NULL ? makeText("%d", results[COLUMNS[i].index]) : makeText("%s", heading);
        printf(" %s", padText(cell.text, widenColumn(COLUMNS[i].width, heading)).text);
    }
    printf("\n");
}

static void showProgress(const char *text) {
    if (isatty(STDOUT_FILENO)) {
        printf("\r\033[K%s", text);
        fflush(stdout);
    }
}

static Answer lastAnswer;

static Position askForMove(void *player, const Field *field, const char *moves) {
    lastAnswer = askPlayer(player, field, moves);
    return lastAnswer.outcome == LEGAL_MOVE ? lastAnswer.move : NOWHERE;
}

static void noteForfeit(Arena *arena, const Player *loser, const Duel *duel) {
    arena->timeOuts += lastAnswer.outcome == NO_ANSWER_IN_TIME;
    if (arena->forfeits++ < MOST_FORFEITS_SHOWN && !wasInterrupted()) {
        showProgress("");
        // Translators: The first %s is "your blocker" or the like.
        Text news = makeText(translate("Forfeited by %s after GAME=%s MOVES=%s"),
                             namePlayer(loser).text, arena->game, duel->moves);
        printf("    %s\n", news.text);
        printWrapped(stdout, 4, "%s", lastAnswer.problem);
    }
}

static void playSeries(Arena *arena, Player *challenger, Player *rival) {
    int results[3] = {0}; // Ties, the challenger's wins, the rival's.
    Text name = padText(namePlayer(rival).text, -NAME_WIDTH);
    for (long round = 0; round < arena->rounds && arena->timeOuts < MOST_TIME_OUTS; round++) {
        Text game = makeText(translate("game %ld of %ld"), round + 1, arena->rounds);
        showProgress(makeText("  %s %s", name.text, game.text).text);
        Duel duel = playDuel(askForMove, challenger, rival, arena->shape, arena->seed, round);
        if (wasInterrupted()) {
            break;
        }
        bool hasWon = duel.winner == findChallengersStone(round);
        results[duel.winner == EMPTY ? 0 : 2 - hasWon]++;
        if (duel.isForfeited) {
            noteForfeit(arena, hasWon ? rival : challenger, &duel);
        }
    }
    showProgress("");
    printf("  %s", name.text);
    printResults(results);
    fflush(stdout);
    dismissPlayer(challenger);
    dismissPlayer(rival);
}

static Player makePlayer(const Arena *arena, Side *side, const Opponent *opponent) {
    unsigned seed = findPlayersSeed(arena->seed, side == &arena->kit);
    return (Player){&side->shop, &side->cast, opponent, arena->game, seed, 0, {0}};
}

/** Returns false if a game was forfeited. */
static bool challengeAll(Arena *arena, const Opponent *opponent) {
    Player challenger = makePlayer(arena, &arena->own, opponent);
    printf("\n");
    // Translators: Above the list of rivals, such as "your blocker against". At most 34 characters.
    Text heading = makeText(translate("%s against"), namePlayer(&challenger).text);
    printIn(stdout, STRONG, "%s", padText(heading.text, -NAME_WIDTH - 2).text);
    printResults(NULL);
    arena->forfeits = arena->timeOuts = 0;
    for (int i = 0; i < OPPONENT_COUNT && arena->timeOuts < MOST_TIME_OUTS; i++) {
        Player rival = makePlayer(arena, &arena->kit, &OPPONENTS[i]);
        if (isAvailable(rival.cast, rival.opponent) && !wasInterrupted()) {
            playSeries(arena, &challenger, &rival);
        }
    }
    if (arena->timeOuts >= MOST_TIME_OUTS) {
        printWrapped(stdout, 2, "After %d games without an answer, the rest were not played.",
                     MOST_TIME_OUTS);
    } else if (arena->forfeits > MOST_FORFEITS_SHOWN) {
        printWrapped(stdout, 2, "%d games were forfeited in all.", arena->forfeits);
    }
    return arena->forfeits == 0;
}

static bool isChallenger(const Context *context, const Cast *cast, const Opponent *named,
                         const Opponent *opponent) {
    if (named != NULL) {
        return opponent == named;
    }
    if (context->named != NULL) {
        return findLessonOf(cast->course, opponent) == context->named;
    }
    return context->progress->source == SOLUTION_FILE ? isAvailable(cast, opponent)
                                                      : isOwn(cast, opponent);
}

static ExitCode playAll(const Context *context, Arena *arena, const Opponent *named) {
    int count = 0;
    bool isClean = true;
    for (int i = 0; i < OPPONENT_COUNT && !wasInterrupted(); i++) {
        if (!isChallenger(context, &arena->own.cast, named, &OPPONENTS[i])) {
            continue;
        }
        if (count++ == 0) {
            printWrapped(stdout, 0, "%ld games of %s for each pair, who start in turn. Seed %ld.",
                         arena->rounds, arena->game, arena->seed);
        }
        isClean = challengeAll(arena, &OPPONENTS[i]) && isClean;
    }
    if (count == 0 && context->named != NULL) {
        complain("Lesson %s has no opponent. Add OPPONENT= to name one.", context->named->number);
        return WRONG_CALL;
    }
    if (count == 0) {
        const Lesson *first = findLessonOf(context->course, &OPPONENTS[0]);
        printWrapped(stdout, 0,
                     "None of your opponents passes yet. Lesson %s has the first.\n"
                     "To watch one of the kit's meanwhile: make arena OPPONENT=master",
                     first != NULL ? first->number : "?");
    }
    return count > 0 && isClean ? SUCCESS : NOT_PASSING;
}

ExitCode runArena(Context *context) {
    static Arena arena = {.rounds = USUAL_ROUNDS, .seed = HOME_SEED};
    const char *name = context->options[OPPONENT];
    const Opponent *named = name != NULL ? findOpponent(name) : NULL;
    Field empty;
    if ((name != NULL && named == NULL) || !readGame(context, &empty) ||
        !readNumber(context, SEED, 0, INT_MAX, &arena.seed) ||
        !readNumber(context, ROUNDS, 2, 10000, &arena.rounds)) {
        return WRONG_CALL;
    }
    if (arena.rounds % 2 != 0) {
        complain("ROUNDS must be even, so that both players start equally often.");
        return WRONG_CALL;
    }
    arena.game = nameGame(context);
    findGame(arena.game, &arena.shape);
    Recipe recipe = findPlayerRecipe(context->course, named, true);
    ExitCode code = buildProgram(context, &recipe, &arena.own.cast, &arena.own.shop);
    if (code != SUCCESS) {
        return code;
    }
    // Where a handout lacks a reference, the student's own opponents meet each other.
    arena.kit.cast = arena.own.cast;
    for (int i = 0; i < context->course->count; i++) {
        if (context->course->lessons[i].hasReference) {
            arena.kit.cast.parts[i] = SOLUTION_FILE;
        }
    }
    code = WRONG_CALL;
    if (linkProgram(&arena.kit.shop, &arena.kit.cast, &recipe)) {
        code = playAll(context, &arena, named);
        closeWorkshop(&arena.kit.shop);
    }
    closeWorkshop(&arena.own.shop);
    return code;
}
