// The folder students/, in which a teacher may keep files of their own beside our pages.
#include <dirent.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "reports.h"

/** Has a line for each page as it was written, so that the next run knows what is ours. */
#define RECORD_FILE ".pages"

static int isNoDots(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static Text describePage(const char *folder, const char *name) {
    uint64_t hash = hashFile(0, makePath("%s/students/%s", folder, name).text);
    return makeText("%016llx %s\n", (unsigned long long)hash, name);
}

/** For results without a record: tells whether a file is one of a student's three. */
static bool looksLikePage(const char *folder, const char *name) {
    const char *ending = strrchr(name, '.');
    if (ending == NULL || !contains(".html/.json/.xml/", makePath("%s/", ending).text)) {
        return false;
    }
    Path stem = makePath("%s/students/%.*s", folder, (int)(ending - name), name);
    json_t *json = json_load_file(makePath("%s.json", stem.text).text, 0, NULL);
    bool isOurs =
        json_object_get(json, "format") != NULL && json_object_get(json, "lessons") != NULL &&
        isFile(makePath("%s.html", stem.text).text) && isFile(makePath("%s.xml", stem.text).text);
    json_decref(json);
    return isOurs;
}

typedef enum { LEAVE, DROP_PAGE, SET_ASIDE } Fate;

static Fate decideFate(const char *folder, const char *draft, const char *record,
                       const char *name) {
    Text page = describePage(folder, name);
    bool isUnchanged = record != NULL && contains(record, page.text);
    if (isFile(makePath("%s/students/%s", draft, name).text)) {
        bool isSame = strcmp(page.text, describePage(draft, name).text) == 0;
        return isUnchanged || isSame ? LEAVE : SET_ASIDE;
    }
    return isUnchanged || (record == NULL && looksLikePage(folder, name)) ? DROP_PAGE : LEAVE;
}

/** Takes away the pages of students who are gone, and saves what a new page would overwrite. */
static bool makeRoom(const char *folder, const char *draft) {
    char *record = readFile(makePath("%s/" RECORD_FILE, folder).text, NULL);
    struct dirent **files = NULL;
    int count = scandir(makePath("%s/students", folder).text, &files, isNoDots, NULL);
    // A page is known by its neighbours, so all is decided before anything moves.
    Fate *fates = resize(NULL, count > 0 ? (size_t)count : 0, sizeof *fates);
    for (int i = 0; i < count; i++) {
        fates[i] = decideFate(folder, draft, record, files[i]->d_name);
    }
    bool isDone = count >= 0;
    int dropped = 0;
    for (int i = 0; i < count; i++) {
        Path file = makePath("%s/students/%s", folder, files[i]->d_name);
        if (fates[i] != LEAVE && isDone) {
            Path earlier = makePath("%s/earlier/", folder);
            Path kept = findFreePath(earlier.text, makePath("-%s", files[i]->d_name).text);
            isDone = makeFolders(earlier.text) && rename(file.text, kept.text) == 0;
            dropped += fates[i] == DROP_PAGE && endsWith(file.text, ".html");
            if (isDone && record != NULL && fates[i] == SET_ASIDE) {
                printf(translate("%s was not as grading left it, and is now %s.\n"), file.text,
                       kept.text);
            }
        }
        free(files[i]);
    }
    if (dropped > 0) {
        printf(
            translate(
                "Students who are not in this download: %d. Their pages are now in %s/earlier/.\n"
                "To grade latecomers into results that are there, add ADD=1.\n"),
            dropped, folder);
    }
    free(fates);
    free(files);
    free(record);
    return isDone;
}

bool replacePages(const char *folder, const char *draft) {
    struct dirent **files = NULL;
    int count = scandir(makePath("%s/students", draft).text, &files, isNoDots, alphasort);
    bool isDone =
        count >= 0 && makeFolders(makePath("%s/students", folder).text) && makeRoom(folder, draft);
    char *record = NULL;
    size_t length = 0;
    FILE *lines = open_memstream(&record, &length);
    for (int i = 0; i < count; i++) {
        const char *name = files[i]->d_name;
        fputs(describePage(draft, name).text, lines);
        isDone = isDone && rename(makePath("%s/students/%s", draft, name).text,
                                  makePath("%s/students/%s", folder, name).text) == 0;
        free(files[i]);
    }
    fclose(lines);
    isDone = isDone && writeText(makePath("%s/" RECORD_FILE, folder).text, record);
    free(record);
    free(files);
    return isDone;
}
