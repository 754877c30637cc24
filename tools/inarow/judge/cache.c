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

uint64_t hashInputs(const Course *course, const Lesson *lesson, const char *source, unsigned seed) {
    uint64_t hash = hashBytes(hashKit(course), lesson->folder, strlen(lesson->folder));
    hash = hashBytes(hash, &lesson->cpuSeconds, sizeof lesson->cpuSeconds);
    hash = hashBytes(hash, &seed, sizeof seed) ^ hashSuite(course, lesson);
    if (course->grading.isOn) {
        int terms[] = {(int)course->grading.isolation, course->rubric.countsNano};
        hash = hashBytes(hash, terms, sizeof terms);
    }
    if (course->grading.privateSuites.text[0] != '\0') {
        hash = hashFile(hash, findSuite(course, lesson).text);
    }
    hash = hashBytes(hash, source, strlen(source));
    for (const Lesson *earlier = course->lessons; earlier < lesson; earlier++) {
        if (!hasSolution(course, earlier)) {
            hash = hashFile(hash, findPart(course, earlier, STUDENT_FILE).text);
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
