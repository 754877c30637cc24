// Remembers the latest verdict on each file, with a hash of everything that it depends on.
#include <string.h>

#include "config.h"
#include "workshop.h"

typedef struct {
    uint64_t key;
    Verdict verdict;
} Entry;

uint64_t hashKit(const Course *course) {
    // CMake rewrites this list of checksums whenever one of those changes.
    uint64_t hash = hashFile(0, makePath("%s/kit/checksums", course->build.text).text);
    return hashBytes(hash, COMPILER_VERSION, sizeof COMPILER_VERSION);
}

uint64_t hashInputs(const Course *course, const Lesson *lesson, const char *source,
                    const JudgeOptions *options) {
    uint64_t hash = hashBytes(hashKit(course), lesson->folder, strlen(lesson->folder));
    const long terms[] = {lesson->limits.cpuSeconds, lesson->limits.waitSeconds,
                          lesson->limits.steps,      options->seed,
                          options->isolation,        options->skipsNano,
                          options->hasOneCore,       options->wantsExtent,
                          options->isLenient};
    hash = hashBytes(hash, terms, sizeof terms) ^ hashSuite(course, lesson);
    Path own = makePath("%s/%s.o", options->ownSuites.text, lesson->folder);
    hash = hashFile(hash, options->ownSuites.text[0] != '\0' ? own.text : "");
    hash = hashFile(hash, options->backup != NULL ? options->backup : "");
    hash = hashBytes(hash, source, strlen(source));
    for (const Lesson *earlier = course->lessons; earlier < lesson; earlier++) {
        if (!earlier->hasSolution) {
            hash = hashFile(
                hash,
                findPart(course, earlier, earlier->hasReference ? GIVEN_FILE : STUDENT_FILE).text);
        }
    }
    return hash;
}

static Path findEntry(const Course *course, const char *path) {
    return makePath("%s/cache/%016llx.verdict", course->build.text,
                    (unsigned long long)hashBytes(0, path, strlen(path)));
}

bool recallVerdict(const Course *course, const char *path, uint64_t key, Verdict *verdict) {
    Entry entry;
    if (!readStruct(findEntry(course, path).text, &entry, sizeof entry) ||
        entry.key != hashBytes(key, &entry.verdict, sizeof entry.verdict)) {
        return false;
    }
    *verdict = entry.verdict;
    return true;
}

void keepVerdict(const Course *course, const char *path, uint64_t key, const Verdict *verdict) {
    // The key covers the verdict too, so a damaged entry is simply not recalled.
    Entry entry = {0, *verdict};
    entry.key = hashBytes(key, &entry.verdict, sizeof entry.verdict);
    writeFile(findEntry(course, path).text, &entry, sizeof entry);
}
