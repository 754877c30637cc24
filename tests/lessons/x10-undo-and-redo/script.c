#include "script.h"

#include <string.h>

enum { MOST_STEPS = 40, MANY = 1500 };

static const char *const VERBS[VERB_COUNT] = {"create",
                                              "record",
                                              "undo",
                                              "redo",
                                              "destroy",
                                              "get",
                                              "create a second history of",
                                              "record 1500 times",
                                              "undo until it fails"};

typedef struct {
    Verb verb;
    char letter;
    bool isShort;
    int result;
    char current;
} Step;

typedef struct {
    int count;
    Step steps[MOST_STEPS];
} Script;

static Script readScript(const char *packed) {
    char plain[MESSAGE_SIZE];
    unpackMessage(plain, sizeof plain, packed, NULL);
    const char *text = plain;
    Script script = {0};
    for (; *text != '\0' && script.count < MOST_STEPS; text += strspn(text, ", ")) {
        Step *step = &script.steps[script.count++];
        for (Verb verb = CREATE; verb < VERB_COUNT; verb++) {
            step->verb = strncmp(text, VERBS[verb], strlen(VERBS[verb])) == 0 ? verb : step->verb;
        }
        text += strlen(VERBS[step->verb]);
        step->letter = (char)(*text == ' ' ? text[1] : NO_GAME);
        step->isShort = strcspn(text, ",") > strlen(SHORT_OF_MEMORY);
        text += strcspn(text, ",");
    }
    return script;
}

/** Works the results out on a string of letters. */
static void foresee(Script *script) {
    static char row[MANY + MOST_STEPS];
    int place = 0;
    int end = 0;
    for (Step *step = script->steps; step < script->steps + script->count; step++) {
        Verb verb = step->verb;
        int before = place;
        int added =
            verb == RECORD_MANY ? MANY : (verb == RECORD || verb == CREATE) && !step->isShort;
        memset(row + place + 1, step->letter, (size_t)added);
        end = added > 0 ? place + added : end;
        place += added + (verb == REDO && place < end) - (verb == UNDO && place > 1);
        place = verb == UNDO_ALL ? 1 : (verb == DESTROY ? 0 : place);
        step->result = verb >= DESTROY && verb <= CREATE_SECOND
                           ? 1
                           : (place > before ? place - before : before - place);
        step->current = (char)(place > 0 ? row[place] : NO_GAME);
    }
}

static void fillGame(Game *game, char letter) {
    Random random = {(uint64_t)letter};
    *game = (Game){makeHalfFullField(DROP, &random), PLAYER_2, (Cell)(1 + letter % 2),
                   letter % 3 == 0, (Cell)(letter % 3)};
    game->field.needed = (unsigned char)letter;
}

static char recognise(const Game *game, const Game *callers) {
    if (game == NULL || game == callers) {
        return game == NULL ? NO_GAME : CALLERS_GAME;
    }
    char letter = (char)game->field.needed;
    Game right;
    fillGame(&right, letter);
    bool isSame = letter >= 'A' && letter <= 'Z' && game->starter == right.starter &&
                  game->turn == right.turn && game->winner == right.winner &&
                  memcmp(&game->isOver, &right.isOver, sizeof right.isOver) == 0 &&
                  isSamePlace(game->field.last, right.field.last) &&
                  memcmp(game->field.cells, right.field.cells, sizeof right.field.cells) == 0;
    return (char)(isSame ? letter : STRANGE_GAME);
}

static int makeCalls(const Step *step, History **history, const Game *game) {
    int count = 0;
    switch (step->verb) {
    case CREATE:
        *history = createHistory(game);
        return *history != NULL;
    case CREATE_SECOND:
        return createHistory(game) != NULL;
    case RECORD:
        return recordGame(*history, game);
    case UNDO:
        return undoGame(*history);
    case REDO:
        return redoGame(*history);
    case DESTROY:
        destroyHistory(*history);
        *history = NULL;
        return 1;
    case RECORD_MANY:
    case UNDO_ALL:
        while (count < MANY + (step->verb == UNDO_ALL) &&
               (step->verb == UNDO_ALL ? undoGame(*history) : recordGame(*history, game))) {
            count++;
        }
        return count;
    default:
        return 1;
    }
}

static void writeStep(const Step *step, bool looks) {
    char verb[8];
    snprintf(verb, sizeof verb, "%.*s", (int)strcspn(VERBS[step->verb], " "), VERBS[step->verb]);
    if (step->verb == CREATE || step->verb == CREATE_SECOND) {
        // Translators: %s is a step such as create or undo, which stays English.
        writeAnswer(step->result ? "%s gave a history" : "%s gave NULL", verb);
    } else if (step->verb >= RECORD_MANY) {
        writeAnswer("%s worked %d times", verb, step->result);
    } else if (step->verb < DESTROY) {
        writeAnswer("%s gave %s", verb, step->result ? "true" : "false");
    } else {
        writeAnswer("%s", verb);
    }
    if (!looks || step->current == NO_GAME) {
        writeAnswer("\n");
    } else if (step->current == STRANGE_GAME || step->current == CALLERS_GAME) {
        writeAnswer(", now another game\n");
    } else {
        writeAnswer(", now %c\n", step->current);
    }
}

/** Until getCurrentGame has its turn, it is not called. */
static bool looksAtGames(const Script *script) {
    return script->count > 1;
}

Value followScript(Example *example) {
    Script script = readScript(example->text);
    foresee(&script);
    for (int i = 0; i < script.count; i++) {
        writeStep(&script.steps[i], looksAtGames(&script));
    }
    return asNothing();
}

/** Returns false if the step has taken less memory than it was granted, and so shows nothing. */
static bool takeStepOf(Step *step, History **history, int granted, bool looks) {
    static Game game;
    fillGame(&game, step->letter);
    limitBlocks(step->isShort ? granted : -1);
    step->result = makeCalls(step, history, &game);
    bool isTelling = !step->isShort || wasBlockRefused();
    limitBlocks(-1);
    fillGame(&game, 'z');
    if (looks) {
        step->current =
            (char)(*history != NULL ? recognise(getCurrentGame(*history), &game) : NO_GAME);
    }
    return isTelling;
}

Value runScript(Example *example) {
    Script right = readScript(example->text);
    foresee(&right);
    Script got = right;
    History *history = NULL;
    bool looks = looksAtGames(&right);
    forgetBlocks();
    for (int i = 0; i < got.count; i++) {
        Step *step = &got.steps[i];
        if (!takeStepOf(step, &history, example->numbers[BLOCKS_GRANTED], looks)) {
            return followScript(example);
        }
        // After a wrong step, the next might crash and hide it.
        if (step->result != right.steps[i].result || step->current != right.steps[i].current) {
            const int findings[] = {(int)step->verb, step->result,           right.steps[i].result,
                                    step->current,   right.steps[i].current, step->isShort};
            memcpy(&example->numbers[WRONG_VERB], findings, sizeof findings);
            got.count = i + 1;
        } else if (history == NULL) {
            expectNoLeak();
        }
    }
    for (int i = 0; i < got.count; i++) {
        writeStep(&got.steps[i], looks);
    }
    return asNothing();
}
