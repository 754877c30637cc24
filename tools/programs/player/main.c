// One opponent as a program: reads a written game from each line, and answers with a row and a
// column. The tool has checked the games, and checks the answers.
//
//     program GAME OPPONENT SEED LIMIT
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#include "base.h"
#include "board.h"
#include "opponents.h"

/** Both timers end the process. The second is for code that sleeps. */
static void setTimers(int seconds) {
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {.tv_sec = seconds}}, NULL);
    alarm(5U * (unsigned)seconds);
}

__attribute__((visibility("default"))) int main(int argc, char **argv) {
    // A lesson's prints and reads must not get into the conversation.
    FILE *games = fdopen(dup(STDIN_FILENO), "r");
    FILE *answers = fdopen(dup(STDOUT_FILENO), "w");
    int nothing = open("/dev/null", O_RDWR);
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);
    stderr = stdout;

    Shape shape;
    const Opponent *opponent = argc == 5 ? findOpponent(argv[2]) : NULL;
    if (opponent == NULL || opponent->choose == NULL || !findGame(argv[1], &shape)) {
        return 2;
    }
    uint32_t random = (uint32_t)strtoul(argv[3], NULL, 10);
    long limit = strtol(argv[4], NULL, 10);
    char line[MOVES_SIZE];
    while (fgets(line, sizeof line, games) != NULL) {
        line[measureLine(line)] = '\0';
        Field field = makeField(shape);
        playMoves(&field, line, NULL, 0);
        // Whoever sets a limit of their own may have meant it to take long.
        setTimers(limit == 0 ? SECONDS_PER_MOVE : 0);
        Position move = askOpponent(opponent, &field, findMover(&field), &random, limit);
        setTimers(0);
        fprintf(answers, "%d %d\n", move.row, move.col);
        fflush(answers);
    }
    return 0;
}
