#include "copies.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static int isNotDots(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

typedef struct {
    struct dirent **entries;
    int count;
} Listing;

static Listing listFolder(const char *folder) {
    Listing listing = {NULL, 0};
    listing.count = scandir(folder, &listing.entries, isNotDots, alphasort);
    return listing;
}

static void freeListing(Listing listing) {
    for (int i = 0; i < listing.count; i++) {
        free(listing.entries[i]);
    }
    free(listing.entries);
}

bool hasText(const char *path, const char *text) {
    size_t size = 0;
    char *there = readFile(path, &size);
    bool isSame = there != NULL && size == strlen(text) && strcmp(there, text) == 0;
    free(there);
    return isSame;
}

bool copyAndKeep(const char *from, const char *to, const char *skipped, const char *backup,
                 Rewriter rewrite) {
    struct stat status;
    if (stat(from, &status) != 0) {
        return true;
    }
    if (!S_ISDIR(status.st_mode)) {
        // A script is told by its first line, since a USB stick or a zip may have lost its mode.
        char start[3];
        readLine(from, start, sizeof start);
        char *text = rewrite != NULL ? rewrite(from) : NULL;
        bool isEqual =
            isFile(to) && (text != NULL ? hasText(to, text) : hashFile(0, from) == hashFile(0, to));
        bool isSafe = isEqual || !isFile(to) || backup == NULL ||
                      keepCopy(to, makePath("%s.", backup).text, "").text[0] != '\0';
        bool isCopied = isSafe &&
                        (isEqual || (text != NULL ? writeText(to, text) : copyFile(from, to))) &&
                        chmod(to, startsWith(start, "#!") ? 0755 : 0644) == 0;
        if (!isCopied) {
            complain("%s could not be written: %s.", to, strerror(errno));
        }
        free(text);
        return isCopied;
    }
    Listing listing = listFolder(from);
    bool isCopied = true;
    for (int i = 0; isCopied && i < listing.count; i++) {
        const char *name = listing.entries[i]->d_name;
        isCopied =
            contains(skipped, makePath("/%s/", name).text) ||
            copyAndKeep(makePath("%s/%s", from, name).text, makePath("%s/%s", to, name).text,
                        skipped, backup != NULL ? makePath("%s/%s", backup, name).text : NULL,
                        rewrite);
    }
    freeListing(listing);
    return isCopied;
}

bool copyTree(const char *from, const char *to, const char *skipped) {
    return copyAndKeep(from, to, skipped, NULL, NULL);
}

static bool isDraft(const char *name) {
    const char *end = name + strlen(name) - (endsWith(name, ".tmp") ? strlen(".tmp") : 0);
    return end > name && *end != '\0' && isdigit((unsigned char)end[-1]);
}

void clearLeftovers(const Course *course, const char *folder, const char *part) {
    Listing listing = listFolder(makePath("%s/%s", folder, part).text);
    bool isTools =
        startsWith(part, "tools/") || startsWith(part, "engine/") || startsWith(part, "cmake/");
    for (int i = 0; i < listing.count; i++) {
        Path name = makePath("%s%s", part, listing.entries[i]->d_name);
        Path path = makePath("%s/%s", folder, name.text);
        struct stat status;
        if (lstat(path.text, &status) == 0 && S_ISDIR(status.st_mode)) {
            if (!contains("/build/backups/.git/", makePath("/%s/", name.text).text)) {
                clearLeftovers(course, folder, makePath("%s/", name.text).text);
            }
        } else if (isDraft(name.text) ||
                   (isTools && !isFile(makePath("%s/%s", course->root.text, name.text).text) &&
                    keepCopy(path.text, makePath("%s/backups/course/%s.", folder, name.text).text,
                             "")
                            .text[0] != '\0')) {
            remove(path.text);
        }
    }
    freeListing(listing);
}

bool mayHoldCopy(const Course *course, const char *folder) {
    Listing listing = listFolder(folder);
    bool isEmpty = true;
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.entries[i]->d_name;
        isEmpty =
            isEmpty && (strcmp(name, ".git") == 0 || strcmp(name, "lessons") == 0 || isDraft(name));
    }
    freeListing(listing);
    bool isCopy = isFile(makePath("%s/" COPY_MARK, folder).text) &&
                  strcmp(resolvePath(folder).text, resolvePath(course->root.text).text) != 0;
    if (isFile(folder) || !(isEmpty || isCopy)) {
        complain("%s is in use for something else. Choose a new folder, or an empty one.", folder);
        return false;
    }
    return true;
}

bool packZip(const char *folder, const char *zipPath) {
    static Command pack;
    Path zip = makePath("%s.zip", folder);
    // In the plain C locale, CMake cannot pack a file with an umlaut in its name.
    static const char *const LOCALE[] = {"LC_ALL", "C.UTF-8", NULL};
    pack = (Command){.folder = folder, .environment = LOCALE};
    addArguments(
        &pack, (const char *[]){"cmake", "-E", "tar", "cf", zip.text, "--format=zip", "--", NULL});
    Listing listing = listFolder(folder);
    for (int i = 0; i < listing.count; i++) {
        addArgument(&pack, "%s", listing.entries[i]->d_name);
    }
    freeListing(listing);
    bool isPacked = runCommand(&pack) == 0 && copyFile(zip.text, zipPath);
    if (!isPacked && !wasInterrupted()) {
        complain("%s could not be written: %s.", zipPath, strerror(errno));
    }
    remove(zip.text);
    return isPacked;
}
