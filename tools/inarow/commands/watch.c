// Checks on every save. It polls, since file events do not arrive from Windows drives under WSL.
#include <poll.h>

#include "commands.h"

/** An editor may empty or remove a file for a moment while it saves. It gets this many polls. */
enum { PATIENCE = 20 };

typedef struct {
    Progress *progress;
    const Lesson *shown;
    uint64_t hashes[MAX_LESSONS];
    int waited;
    bool hasKeys;
    bool hasMovedOn; /**< by itself, so the next lesson is the one that is shown already */
} Watch;

/** Goes by name and content, so it does not matter how an editor gets the new text there. */
static const Lesson *findSavedLesson(Watch *watch) {
    const Course *course = watch->progress->course;
    const Lesson *saved = NULL;
    for (int i = 0; i < course->count; i++) {
        Path path = findPart(course, &course->lessons[i], STUDENT_FILE);
        uint64_t hash = hashFile(0, path.text);
        bool isBlank = hash == hashFile(0, "") || hash == hashBytes(0, "", 0);
        if (hash == watch->hashes[i] || (isBlank && watch->waited++ < PATIENCE)) {
            continue;
        }
        watch->hashes[i] = hash;
        watch->waited = 0;
        saved = saved != NULL && saved == watch->shown ? saved : &course->lessons[i];
    }
    return saved;
}

static void printKeys(void) {
    // Translators: The keys stay the same. At most 79 characters.
    printIn(stdout, FAINT, "Watching for saves.   h hint   l list   n next   c check   q quit");
    printf("\n");
    fflush(stdout);
}

static bool showVerdict(Watch *watch, bool mayMoveOn) {
    Progress *progress = watch->progress;
    if (!measureProgress(progress) ||
        (!progress->selection.has[watch->shown - progress->course->lessons] &&
         !judgeLesson(progress, watch->shown))) {
        return false;
    }
    const Lesson *passed = NULL;
    const Lesson *next = findUnfinished(progress, watch->shown);
    if (mayMoveOn && next != NULL && getVerdict(progress, watch->shown)->status == LESSON_PASSED) {
        passed = watch->shown;
        watch->shown = next;
    }
    watch->hasMovedOn = passed != NULL;
    lookForStrayWork(progress, watch->shown);
    clearScreen();
    printCheck(stdout, progress, passed, watch->shown, countScreenLines() - 2);
    printKeys();
    return true;
}

static bool obeyKey(Watch *watch, int key) {
    if (key == 'h' || key == 'l') {
        clearScreen();
        if (key == 'h') {
            printNextHint(watch->progress->course, watch->shown);
        } else {
            printList(stdout, watch->progress);
        }
        printKeys();
    } else if (key == 'n' && !watch->hasMovedOn) {
        const Lesson *next = findUnfinished(watch->progress, watch->shown);
        watch->shown = next != NULL ? next : watch->shown;
    } else if (key == END_OF_KEYS) {
        watch->hasKeys = false;
    }
    return (key != 'n' && key != 'c' && key != '\n') || showVerdict(watch, false);
}

ExitCode runWatch(Context *context) {
    Watch watch = {.progress = context->progress, .hasKeys = true};
    findSavedLesson(&watch);
    readKeysSingly();
    watch.shown = chooseLesson(context);
    bool isWorking = watch.shown != NULL && showVerdict(&watch, false);
    while (isWorking && !wasInterrupted()) {
        int key = NO_KEY;
        if (watch.hasKeys) {
            key = readKey(POLL_MILLISECONDS);
        } else {
            poll(NULL, 0, POLL_MILLISECONDS);
        }
        if (key == 'q' || key == 'Q') {
            return SUCCESS;
        }
        const Lesson *saved = findSavedLesson(&watch);
        if (saved != NULL) {
            watch.shown = saved;
            isWorking = showVerdict(&watch, true);
        }
        isWorking = isWorking && obeyKey(&watch, key);
    }
    return WRONG_CALL;
}
