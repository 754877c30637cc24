// The course at a glance.
#include <string.h>

#include "view.h"

void printProgressBar(FILE *out, const Progress *progress) {
    enum { WIDTH = 26 };
    int done = countSelected(progress, true);
    int total = countSelected(progress, false);
    int filled = total > 0 ? done * WIDTH / total : 0;
    fputc('[', out);
    printIn(out, GOOD, "%.*s", filled, "##########################");
    fprintf(out, "%.*s] ", WIDTH - filled, "--------------------------");
    fprintf(out, translatePlural("%d of %d lesson done", "%d of %d lessons done", total), done,
            total);
    fputc('\n', out);
}

static Text describeState(const Verdict *verdict) {
    enum { MOST_WIDTH = 25 };
    // Translators: A lesson's state in the list. At most 25 characters.
    const char *state = N_("cannot be read");
    if (verdict->untouched) {
        state = N_("not started");
    } else if (verdict->status == LESSON_PASSED && verdict->warningCount > 0) {
        // Translators: A lesson's state in the list. At most 25 characters.
        state = N_("done, with warnings");
    } else if (verdict->status == LESSON_PASSED) {
        // Translators: A lesson's state in the list.
        state = N_("done");
    } else if (verdict->status == LESSON_FAILED) {
        // Translators: A lesson's state in the list. At most 25 characters.
        state = N_("%d of %d tests pass");
    } else if (verdict->status == LESSON_NOT_BUILT) {
        // Translators: A lesson's state in the list. At most 25 characters.
        state = N_("does not compile");
    }
    const Report *report = &verdict->report;
    return clipLine(
        makeText(translate(state), countTests(report, NULL, true), report->testCount).text,
        MOST_WIDTH);
}

static Colour findColour(const Verdict *verdict) {
    if (verdict->untouched) {
        return FAINT;
    }
    if (verdict->status == LESSON_PASSED) {
        return GOOD;
    }
    return verdict->status == LESSON_FAILED ? NOTABLE : BAD;
}

typedef struct {
    int title, state;
} Widths;

/** The columns grow with their words, and that of the titles as far as the screen allows. */
static Widths measureColumns(const Progress *progress) {
    enum { TITLE_WIDTH = 24, STATE_WIDTH = 21 };
    Widths widths = {TITLE_WIDTH, STATE_WIDTH};
    int folder = 0;
    for (int i = 0; i < progress->course->count; i++) {
        const Lesson *lesson = &progress->course->lessons[i];
        if (progress->selection.has[i]) {
            widths.title = widenColumn(widths.title, translate(lesson->title));
            widths.state = widenColumn(widths.state, describeState(&progress->verdicts[i]).text);
            folder = widenColumn(folder, lesson->folder);
        }
    }
    int room = SCREEN_COLUMNS - 1 - (int)strlen(">   lessons/") - widths.state - folder;
    if (widths.title > room) {
        widths.title = room > TITLE_WIDTH ? room : TITLE_WIDTH;
    }
    return widths;
}

void printList(FILE *out, const Progress *progress) {
    printProgressBar(out, progress);
    fputc('\n', out);
    const Lesson *current = findUnfinished(progress, NULL);
    Widths widths = measureColumns(progress);
    for (int i = 0; i < progress->course->count; i++) {
        const Lesson *lesson = &progress->course->lessons[i];
        const Verdict *verdict = &progress->verdicts[i];
        if (progress->selection.has[i]) {
            Text title = clipLine(translate(lesson->title), widths.title);
            fprintf(out, "%s %s ", lesson == current ? ">" : " ",
                    padText(title.text, -widths.title).text);
            printIn(out, findColour(verdict), "%s",
                    padText(describeState(verdict).text, -widths.state).text);
            fprintf(out, " lessons/%s\n", lesson->folder);
        }
    }
}
