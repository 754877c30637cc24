// Finds files that may be copies. SIM says how alike two are, whatever their names, comments and
// layout. Short honest solutions are alike too, so that alone is never enough. No grade changes.
#include <stdlib.h>
#include <string.h>

#include "grading.h"

enum {
    LONG_ANSWER = 7,   /**< answers with fewer semicolons than this are equal by chance */
    SHORTEST_RUN = 12, /**< of tokens that SIM takes for a match */
    ALIKE_PERCENT = 85,
    OWN_TOKENS = 55,   /**< that are neither the reference's nor the stub's make a file unusual */
    MANY_TOKENS = 200, /**< beyond the stub's do so too, even if they are the reference's */
    SMALL_GROUP = 4,   /**< a larger one is usual if it is a third of the class */
    MOST_TOKENS = 20000,
    MOST_TWINS_NAMED = 3
};

/** One lesson's files: the students', then the reference, then the stub. */
typedef struct {
    int count, reference, stub;
    char **bare; /**< without comments and spacing */
    int *tokens;
    unsigned char *percents; /**< how much of each is found in each other one */
} Comparison;

static int getPercent(const Comparison *all, int file, int other) {
    return all->percents[file * all->count + other];
}

static bool areAlike(const Comparison *all, int file, int other) {
    return getPercent(all, file, other) >= ALIKE_PERCENT &&
           getPercent(all, other, file) >= ALIKE_PERCENT;
}

static void addFile(Comparison *all, int index, const char *source, const char *folder,
                    FILE *list) {
    all->bare[index] = strdup(source);
    stripSource(all->bare[index]);
    int count = 0;
    for (const char *next = skipBlanks(source); *next != '\0'; count++) {
        next = skipBlanks(*next == '#' ? skipLine(next) : next + measureToken(next));
    }
    all->tokens[index] = count;
    if (count > 0 && count <= MOST_TOKENS &&
        writeText(makePath("%s/%d", folder, index).text, source)) {
        fprintf(list, "%d\n", index);
    }
}

static bool runSim(Comparison *all, const char *folder) {
    static Command sim;
    Path list = makePath("%s/list", folder);
    Path output = makePath("%s/output", folder);
    sim = (Command){.folder = folder,
                    .input = list.text,
                    .output = output.text,
                    .cpuSeconds = 120,
                    .memoryMb = 2048,
                    .hasLargeFiles = true};
    addArguments(&sim, (const char *[]){"sim_c", "-i", "-p", "-a", "-e", "-s", "-T", "-u", NULL});
    addArgument(&sim, "-r%d", SHORTEST_RUN);
    char *text = runCommand(&sim) == 0 ? readFile(output.text, NULL) : NULL;
    // 3 consists for 97 % of 12 material
    for (const char *line = text; line != NULL && *line != '\0'; line = skipLine(line)) {
        char words[3][8];
        long numbers[3];
        if (sscanf(makeText("%.*s", measureLine(line), line).text, "%7s consists for %7s %% of %7s",
                   words[0], words[1], words[2]) == 3 &&
            readWholeNumber(words[0], 0, all->count - 1, &numbers[0]) &&
            readWholeNumber(words[1], 0, 100, &numbers[1]) &&
            readWholeNumber(words[2], 0, all->count - 1, &numbers[2])) {
            all->percents[numbers[0] * all->count + numbers[2]] = (unsigned char)numbers[1];
        }
    }
    free(text);
    return text != NULL;
}

/** Returns false if SIM could not do its part. */
static bool compareFiles(const Run *run, int index, Comparison *all) {
    int count = run->class.count + 2;
    size_t size = (size_t)count * (size_t)count;
    *all = (Comparison){count,
                        count - 2,
                        count - 1,
                        resize(NULL, (size_t)count, sizeof(char *)),
                        resize(NULL, (size_t)count, sizeof(int)),
                        memset(resize(NULL, size, 1), 0, size)};
    Path folder = makePath("%s/twins", run->judge.ownSuites.text);
    char *names = NULL;
    size_t length = 0;
    FILE *list = open_memstream(&names, &length);
    for (int i = 0; i < count; i++) {
        Part part = i == all->reference ? SOLUTION_FILE : STUB_FILE;
        char *source =
            i < run->class.count
                ? strdup(getText(run->results[i].marks[index].page, "code"))
                : readTextFile(findPart(run->course, &run->course->lessons[index], part).text);
        addFile(all, i, source != NULL ? source : "", folder.text, list);
        free(source);
    }
    fclose(list);
    bool isDone =
        writeText(makePath("%s/list", folder.text).text, names) && runSim(all, folder.text);
    free(names);
    return isDone;
}

static bool isLongAnswer(const Comparison *all, int file) {
    int count = 0;
    for (const char *next = all->bare[file]; *next != '\0'; next++) {
        count += *next == ';';
    }
    return count >= LONG_ANSWER && strcmp(all->bare[file], all->bare[all->stub]) != 0;
}

static int countTokensBeyond(const Comparison *all, int file, int other) {
    return all->tokens[file] * (100 - getPercent(all, file, other)) / 100;
}

static bool isUnusual(const Comparison *all, int file) {
    int group = 1;
    for (int other = 0; other < all->reference; other++) {
        group += other != file && areAlike(all, file, other);
    }
    int beyondStub = countTokensBeyond(all, file, all->stub);
    return (group <= SMALL_GROUP || 3 * group < all->reference) &&
           (beyondStub >= MANY_TOKENS ||
            (beyondStub >= OWN_TOKENS &&
             countTokensBeyond(all, file, all->reference) >= OWN_TOKENS));
}

static bool areSame(const Comparison *all, int file, int other) {
    // Where the task is to mend given code, everyone ends up with the same.
    return strcmp(all->bare[file], all->bare[other]) == 0 && isLongAnswer(all, file) &&
           isLongAnswer(all, all->reference) &&
           5 * strlen(all->bare[all->stub]) < 4 * strlen(all->bare[all->reference]);
}

static void remarkOnTwins(Run *run, const Comparison *all, int lesson, int file, bool isExact) {
    const Student *students = run->class.students;
    bool isSuspect = isExact ? !areSame(all, file, all->reference) : isUnusual(all, file);
    Text twins = {""};
    int count = 0;
    for (int other = 0; other < run->class.count && isSuspect; other++) {
        bool isSame = areSame(all, file, other);
        bool isTwin =
            isExact ? isSame : !isSame && areAlike(all, file, other) && isUnusual(all, other);
        if (other == file || !isTwin || areTeammates(&students[file], &students[other])) {
            continue;
        }
        if (++count <= MOST_TWINS_NAMED) {
            twins = makeText("%s%s%s", twins.text, count > 1 ? ", " : "", students[other].label);
        }
        // Beside the first of a group is enough.
        const Pair *last = run->pairCount > 0 ? &run->pairs[run->pairCount - 1] : NULL;
        if (other < file && (last == NULL || last->lesson != lesson || last->second != file)) {
            run->pairs = resize(run->pairs, (size_t)run->pairCount + 1, sizeof(Pair));
            run->pairs[run->pairCount++] = (Pair){lesson, other, file};
        }
    }
    if (count > MOST_TWINS_NAMED) {
        twins = makeText(
            "%s", makeMessage("%s and %d more", twins.text, count - MOST_TWINS_NAMED).packed);
    }
    if (count > 0) {
        addNote(&run->results[file].remarks,
                isExact ? N_("%s: same code as %s.") : N_("%s: nearly the same code as %s."),
                run->course->lessons[lesson].number, twins.text);
    }
}

void findTwins(Run *run) {
    bool isWhole = true;
    for (int i = 0; i < run->course->count; i++) {
        if (!run->lessons.has[i]) {
            continue;
        }
        Comparison all;
        isWhole &= compareFiles(run, i, &all);
        for (int file = 0; file < run->class.count; file++) {
            bool isReference = areSame(&all, file, all.reference);
            if (isReference || (areAlike(&all, file, all.reference) && isUnusual(&all, file))) {
                addNote(&run->results[file].remarks,
                        isReference ? N_("%s: same code as the reference.")
                                    : N_("%s: nearly the same code as the reference."),
                        run->course->lessons[i].number);
            }
            remarkOnTwins(run, &all, i, file, true);
            remarkOnTwins(run, &all, i, file, false);
        }
        for (int file = 0; file < all.count; file++) {
            free(all.bare[file]);
        }
        free(all.bare);
        free(all.tokens);
        free(all.percents);
    }
    if (!isWhole && run->class.count > 1) {
        addNote(&run->class.notes,
                isInstalled("sim_c") ? N_("Only exact copies were looked for, since sim_c failed.")
                                     : N_("Only exact copies were looked for. For the others: sh "
                                          "tools/setup.sh install copies"));
    }
}
