#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "commands.h"
#include "launch.h"
#include "players.h"
#include "workshop.h"

static bool prepareLaunch(const Context *context, Launch *launch) {
    const char *const *options = context->options;
    Field field;
    if (!readGame(context, &field)) {
        return false;
    }
    const char *game = options[MOVES] != NULL ? "drop" : "";
    SET_TEXT(launch->game, "%s", options[GAME] != NULL ? options[GAME] : game);
    SET_TEXT(launch->opponent, "%s", options[OPPONENT] != NULL ? options[OPPONENT] : "");
    for (int i = 0; i < OPPONENT_COUNT; i++) {
        const Lesson *lesson = findLessonOf(context->course, &OPPONENTS[i]);
        if (lesson != NULL && strcasecmp(OPPONENTS[i].name, launch->opponent) == 0) {
            SET_TEXT(launch->opponentsLesson, "%s", lesson->number);
        }
    }
    SET_TEXT(launch->moves, "%s", options[MOVES] != NULL ? options[MOVES] : "");
    SET_TEXT(launch->settingsPath, "%s/play.ini", context->course->root.text);
    if (!isOnTerminal()) {
        complain("The game needs a terminal. Run it in one, without a pipe or a redirection.");
    }
    return isOnTerminal();
}

static void printMoves(const Workshop *shop) {
    char *moves = readFile(inWorkshop(shop, MOVES_FILE).text, NULL);
    if (moves != NULL && moves[strlen(moves) - 1] != '=') {
        printWrapped(stdout, 0, "make play and make trace take this game back:");
        printf("%s\n", moves);
    }
    free(moves);
}

static ExitCode runGame(Workshop *shop, const Cast *cast) {
    Command command = {.usesTerminal = true};
    addArgument(&command, EXECUTABLE);
    // The game makes its own log once it has the screen. Till then it complains in the open.
    remove(inWorkshop(shop, "log").text);
    readKeysSingly();
    int status = runInWorkshop(shop, &command);
    restoreTerminal();
    bool hasDrawn = isFile(inWorkshop(shop, "log").text);
    bool hasQuit = isFile(inWorkshop(shop, QUIT_FILE).text);
    bool wasStopped = status == KILLED_BY_SIGNAL + SIGINT || wasInterrupted();
    if (hasDrawn && !hasQuit) {
        leaveFullScreen();
    }
    if (hasDrawn && !hasQuit && !wasStopped) {
        printWrapped(stdout, 0, "%s", explainProgramCrash(cast, shop->log).text);
    }
    printMoves(shop);
    if (!hasDrawn) {
        return WRONG_CALL;
    }
    return hasQuit || wasStopped ? SUCCESS : NOT_PASSING;
}

ExitCode runPlay(Context *context) {
    static Launch launch;
    if (!prepareLaunch(context, &launch)) {
        return WRONG_CALL;
    }
    Recipe recipe;
    if (!readRecipe(context->course, "tools/programs", "play", &recipe)) {
        complain("The game needs tools/programs/play/program.ini. make restore brings it back.");
        return WRONG_CALL;
    }
    Cast cast;
    Workshop shop;
    ExitCode code = buildProgram(context, &recipe, &cast, &shop);
    if (code != SUCCESS) {
        return code;
    }
    Text own;
    launch.ownCount = countCast(&cast, true, &own);
    Cast whole = cast;
    selectLessons(context->course, makeText("%s %s", recipe.needs, recipe.mayUse).text,
                  &whole.used);
    launch.lessonCount = countCast(&whole, false, NULL);
    SET_TEXT(launch.ownLessons, "%s", own.text);
    if (isNamedFailing(context)) {
        SET_TEXT(launch.failingLesson, "%s", context->named->number);
    }
    bool isReady = writeFile(inWorkshop(&shop, LAUNCH_FILE).text, &launch, sizeof launch);
    code = isReady ? runGame(&shop, &cast) : WRONG_CALL;
    closeWorkshop(&shop);
    return code;
}
