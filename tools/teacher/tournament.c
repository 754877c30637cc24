// make tournament: each student's champion against each other's.
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands.h"
#include "duel.h"
#include "players.h"
#include "reports.h"
#include "view.h"

enum { MOST_ENTRANTS = 100, MOST_TIME_OUTS = 3, POINTS_FOR_A_WIN = 2 };

#define PAGE "tournament.html"

typedef struct {
    const Student *student;
    Cast cast;
    Workshop *shop;
    Player player;
    int wins, ties, losses, forfeits, timeOuts;
    const char *excuse; /**< for its latest forfeit; it takes the winner's name, and its own */
    json_t *games;
} Entrant;

static Entrant entrants[MOST_ENTRANTS];
static int entrantCount;
static bool isPageInEnglish;

static int countPoints(const Entrant *entrant) {
    return POINTS_FOR_A_WIN * entrant->wins + entrant->ties;
}

/** Gives the reason why a student does not take part, which takes their name; or NULL. */
static const char *admit(const Run *run, const Student *student, const Opponent *champion) {
    const Course *course = run->course;
    const Lesson *lesson = findLessonOf(course, champion);
    int index = (int)(lesson - course->lessons);
    const Find *file = student->files[index];
    if (file == NULL || isUntouched(course, lesson, file->stored)) {
        return N_("%s has not written a champion.");
    }
    static Verdict verdict;
    judgeFile(course, lesson, file->stored, &run->judge, &verdict);
    if (verdict.status != LESSON_PASSED && verdict.status != LESSON_FAILED) {
        return verdict.status == KIT_BROKEN
                   ? N_("%s could not be built, through a fault of this machine.")
                   : N_("%s has a champion that does not compile.");
    }
    Entrant *entrant = &entrants[entrantCount];
    *entrant =
        (Entrant){student, {.course = course, .options = &run->judge}, .games = json_array()};
    for (int i = 0; i < course->count; i++) {
        entrant->cast.parts[i] = i == index ? STUDENT_FILE : SOLUTION_FILE;
    }
    entrant->cast.used.has[index] = true;
    entrant->cast.files[index] = file->stored;
    Recipe recipe = findPlayerRecipe(course, champion, false);
    entrant->shop = createWorkshop();
    if (!linkProgram(entrant->shop, &entrant->cast, &recipe)) {
        destroyWorkshop(entrant->shop);
        return N_("%s has a champion that does not link.");
    }
    entrantCount++;
    return NULL;
}

static Position askEntrant(void *who, const Field *field, const char *moves) {
    static const char *const EXCUSES[] = {
        [ILLEGAL_MOVE] = N_("%s wins: the champion of %s made an illegal move."),
        [NO_ANSWER_IN_TIME] = N_("%s wins: the champion of %s ran out of time."),
        [PLAYER_ENDED] = N_("%s wins: the champion of %s crashed.")};
    Entrant *entrant = who;
    if (entrant->timeOuts >= MOST_TIME_OUTS) {
        entrant->excuse =
            N_("%s wins: the champion of %s has run out of time too often to be asked.");
        return NOWHERE;
    }
    Answer answer = askPlayer(&entrant->player, field, moves);
    entrant->timeOuts += answer.outcome == NO_ANSWER_IN_TIME;
    entrant->excuse = EXCUSES[answer.outcome];
    return answer.outcome == LEGAL_MOVE ? answer.move : NOWHERE;
}

static void noteGame(Entrant *first, Entrant *second, const Duel *duel) {
    Entrant *winner = duel->winner == PLAYER_1 ? first : second;
    Entrant *loser = duel->winner == PLAYER_1 ? second : first;
    bool isTie = duel->winner == EMPTY;
    winner->wins += !isTie;
    loser->losses += !isTie;
    loser->forfeits += duel->isForfeited;
    bool wasPaused = pauseTranslations(isPageInEnglish);
    Text result =
        duel->isForfeited
            ? makeText(translate(loser->excuse), winner->student->label, loser->student->label)
            : makeText(isTie ? translate("A tie.") : translate("%s wins."), winner->student->label);
    pauseTranslations(wasPaused);
    for (Entrant *own = first; own != NULL; own = own == first ? second : NULL) {
        own->ties += isTie;
        const char *outcome = isTie ? "tie" : (own == winner ? "win" : "loss");
        json_array_append_new(own->games,
                              json_pack("{ss ss ss ss ss ss sb}", "first", first->student->label,
                                        "second", second->student->label, "rival",
                                        (own == first ? second : first)->student->label, "moves",
                                        duel->moves, "result", result.text, "outcome", outcome,
                                        outcome, true));
    }
}

static void playPair(Entrant *pair[2], Shape shape, long rounds, long seed) {
    for (long round = 0; round < rounds && !wasInterrupted(); round++) {
        Duel duel = playDuel(askEntrant, pair[0], pair[1], shape, seed, round);
        int first = findChallengersStone(round) != PLAYER_1;
        noteGame(pair[first], pair[!first], &duel);
    }
    dismissPlayer(&pair[0]->player);
    dismissPlayer(&pair[1]->player);
}

static int compareEntrants(const void *one, const void *other) {
    const Entrant *first = one;
    const Entrant *second = other;
    int lead = countPoints(second) - countPoints(first);
    return lead != 0 ? lead : (int)(first->student - second->student);
}

/** Prints the table too. */
static json_t *rankEntrants(void) {
    qsort(entrants, (size_t)entrantCount, sizeof entrants[0], compareEntrants);
    json_t *table = json_array();
    // Translators: the columns are 5, 6, 5, 5 and 6 characters wide, and flush right.
    printf("\n%s\n", translate("Place Points  Wins  Ties Losses"));
    for (int i = 0, place = 1; i < entrantCount; i++) {
        const Entrant *next = &entrants[i];
        place = i > 0 && countPoints(next) < countPoints(next - 1) ? i + 1 : place;
        printf("%5d %6d %5d %5d %6d  %s\n", place, countPoints(next), next->wins, next->ties,
               next->losses, next->student->label);
        json_array_append_new(table,
                              json_pack("{si ss si si si si si so}", "place", place, "name",
                                        next->student->label, "points", countPoints(next), "wins",
                                        next->wins, "ties", next->ties, "losses", next->losses,
                                        "forfeits", next->forfeits, "games", next->games));
    }
    return table;
}

static bool writePage(const Context *context, json_t *data) {
    Path path = context->options[OUT] != NULL ? makePath("%s/" PAGE, context->options[OUT])
                                              : makePath(PAGE);
    char *page = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&page, &length);
    pauseTranslations(isPageInEnglish);
    json_object_set_new(data, "title", json_string(translate("Tournament")));
    bool isWritten = printTemplate(out, context->rubric, PAGE, data);
    pauseTranslations(false);
    fclose(out);
    isWritten = isWritten && writeText(path.text, page);
    free(page);
    fprintf(isWritten ? stdout : stderr,
            isWritten ? translate("\nOpen %s. It has the table, and replays every game.\n")
                      : translate("%s could not be written.\n"),
            path.text);
    return isWritten;
}

static bool readClass(const Context *context, Run *run, const Lesson *lesson) {
    const char *download = context->options[IN];
    if (download == NULL) {
        complain("Say whose champions are to play, as in: make tournament IN=download.zip");
        return false;
    }
    if (!hasAllSolutions(run->course) || !readIsolation(context, &run->judge.isolation) ||
        !readDownload(run->course, download, "", &run->class)) {
        return false;
    }
    Path title = resolvePath(download);
    makePrintable(title.text);
    run->lessons.has[lesson - run->course->lessons] = true;
    findStudents(run->course, findBaseName(title.text), false, &run->class);
    chooseFiles(run->course, &run->lessons, &run->class);
    if (run->judge.isolation == OTHER_USER || run->class.count > MOST_ENTRANTS) {
        complain("A tournament has at most %d students, and SANDBOX=on or off.", MOST_ENTRANTS);
        return false;
    }
    return proveJudge(run);
}

ExitCode runTournament(Context *context) {
    static Run run = {.judge = {.seed = HOME_SEED, .skipsNano = true}};
    run.course = context->course;
    isPageInEnglish = isInEnglish(context->rubric);
    const Opponent *champion = findOpponent("champion");
    const char *game = nameGame(context);
    Field field;
    long rounds = 2;
    long seed = HOME_SEED;
    if (!readGame(context, &field) || !readNumber(context, SEED, 0, INT_MAX, &seed) ||
        !readNumber(context, ROUNDS, 2, 20, &rounds)) {
        return WRONG_CALL;
    }
    if (rounds % 2 != 0) {
        complain("ROUNDS must be even, so that both players start equally often.");
        return WRONG_CALL;
    }
    if (!readClass(context, &run, findLessonOf(run.course, champion))) {
        return WRONG_CALL;
    }
    for (const Student *student = run.class.students;
         student < run.class.students + run.class.count; student++) {
        const char *reason = admit(&run, student, champion);
        if (reason != NULL) {
            printWrapped(stdout, 2, reason, student->label);
        }
    }
    Shape shape = {field.rows, field.cols, field.needed, field.gravity};
    printf(translate("%d champions play %s, %ld games for each pair.\n"), entrantCount, game,
           rounds);
    for (int i = 0, pairs = 0; i < entrantCount; i++) {
        Entrant *own = &entrants[i];
        own->player = (Player){
            own->shop, &own->cast, champion, game, findPlayersSeed(seed + i, false), 0, {0}};
        for (int other = 0; other < i; other++) {
            if (isatty(STDOUT_FILENO)) {
                putchar('\r');
                printf(translate("Pair %d of %d"), pairs + 1,
                       entrantCount * (entrantCount - 1) / 2);
                fflush(stdout);
            }
            playPair((Entrant *[]){&entrants[other], own}, shape, rounds, seed + pairs++);
        }
    }
    for (int i = 0; i < entrantCount; i++) {
        destroyWorkshop(entrants[i].shop);
    }
    if (entrantCount < 2 || wasInterrupted()) {
        complain("There is no result. It takes two champions, which students write in extra x11.");
        return WRONG_CALL;
    }
    json_t *data = json_pack("{ss si si so}", "game", game, "rows", shape.rows, "cols", shape.cols,
                             "table", rankEntrants());
    return writePage(context, data) ? SUCCESS : WRONG_CALL;
}
