// An example runs as it stands, and prints what its text says.
#include <stdlib.h>
#include <string.h>

#include "review.h"

#define OUTPUT_FENCE "```output\n"

/** Gives what the playground prints with the references, in the workshop's log. */
static bool runExample(Review *review, Workshop *own) {
    Path object = inWorkshop(own, PLAYGROUND ".o");
    Recipe recipe = {.name = PLAYGROUND, .objects = (const char *[]){object.text, NULL}};
    static Progress progress;
    progress = (Progress){.course = review->course, .source = SOLUTION_FILE};
    Cast cast;
    Workshop shop;
    if (chooseCast(&progress, &recipe, NULL, &cast) != LESSON_PASSED ||
        !linkProgram(&shop, &cast, &recipe)) {
        return false;
    }
    Command command = {.output = "screen", .cpuSeconds = 20};
    addArguments(&command, (const char *[]){EXECUTABLE, ".", NULL});
    bool hasRun = runInWorkshop(&shop, &command) == 0;
    free(own->log);
    own->log = strdup(shop.log);
    closeWorkshop(&shop);
    return hasRun;
}

void reviewExample(Review *review, const char *file, const char *code, const char *after) {
    const Course *course = review->course;
    Text name = findExampleName(code);
    char *found = readExample(course, name.text);
    demand(
        review,
        startsWith(name.text, review->lesson->number) && found != NULL && strcmp(found, code) == 0,
        file, "Example %s needs a name of its own: the lesson's number and a letter.", name.text);
    free(found);
    Workshop shop;
    if (!openWorkshop(&shop, course, CHECKED)) {
        exit(2);
    }
    char *advice = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&advice, &length);
    Path source = inWorkshop(&shop, "example");
    writeText(source.text, code);
    compileOwnFile(&shop, &course->lessons[course->count], source.text, out);
    fclose(out);
    if (demand(review, length == 0, file, "Example %s must compile without a warning:\n%s",
               name.text, advice) &&
        !isForGadget(code) &&
        demand(review, runExample(review, &shop), file, "Example %s does not run to its end.",
               name.text)) {
        // Only the next fence can have its output.
        const char *fence = strstr(after, "```");
        Text shown = makeText(OUTPUT_FENCE "%s```\n", shop.log);
        demand(review,
               fence == NULL || !startsWith(fence, OUTPUT_FENCE) ||
                   isSameButForSpacing(
                       makeText("%.*s", (int)(strstr(fence, "\n```\n") + strlen("\n```\n") - fence),
                                fence)
                           .text,
                       shown.text),
               file, "Example %s prints something else than the text shows:\n%s", name.text,
               shop.log);
    }
    free(advice);
    closeWorkshop(&shop);
}
