#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base.h"

enum { LARGEST_FILE = 16 * 1024 * 1024 };

Path resolvePath(const char *path) {
    char *whole = realpath(path, NULL);
    Path resolved = makePath("%s", whole != NULL ? whole : "");
    free(whole);
    return resolved;
}

bool isFile(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool isFolder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

char *readFile(const char *path, size_t *size) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return NULL;
    }
    if (!S_ISREG(status.st_mode) || status.st_size > LARGEST_FILE) {
        errno = S_ISREG(status.st_mode) ? EFBIG : EISDIR;
        return NULL;
    }
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return NULL;
    }
    char *data = malloc((size_t)status.st_size + 1);
    if (data != NULL) {
        size_t length = fread(data, 1, (size_t)status.st_size, file);
        data[length] = '\0';
        if (size != NULL) {
            *size = length;
        }
    }
    if (ferror(file) != 0) {
        free(data);
        data = NULL;
    }
    fclose(file);
    return data;
}

void readLine(const char *path, char *line, size_t size) {
    FILE *file = fopen(path, "r");
    if (file == NULL || fgets(line, (int)size, file) == NULL) {
        line[0] = '\0';
    }
    if (file != NULL) {
        fclose(file);
    }
}

bool readStruct(const char *path, void *data, size_t size) {
    size_t length = 0;
    char *content = readFile(path, &length);
    bool fits = content != NULL && length == size;
    if (fits) {
        memcpy(data, content, size);
    }
    free(content);
    return fits;
}

static bool makeParentFolders(const char *path) {
    Path parent = findParent(path);
    return parent.text[0] == '\0' || makeFolders(parent.text);
}

bool makeFolders(const char *path) {
    return isFolder(path) ||
           (makeParentFolders(path) && (mkdir(path, 0777) == 0 || isFolder(path)));
}

bool writeFile(const char *path, const void *data, size_t size) {
    Path draft = makePath("%s.%ld.tmp", path, (long)getpid());
    FILE *file = makeParentFolders(path) ? fopen(draft.text, "wb") : NULL;
    if (file == NULL) {
        return false;
    }
    bool isWritten = fwrite(data, 1, size, file) == size;
    if (fclose(file) == 0 && isWritten && rename(draft.text, path) == 0) {
        return true;
    }
    int cause = errno;
    unlink(draft.text);
    errno = cause;
    return false;
}

bool writeText(const char *path, const char *text) {
    return writeFile(path, text, strlen(text));
}

bool copyFile(const char *from, const char *to) {
    size_t size = 0;
    char *data = readFile(from, &size);
    bool isCopied = data != NULL && writeFile(to, data, size);
    free(data);
    return isCopied;
}

Path findFreePath(const char *start, const char *end) {
    Path path;
    int number = 0;
    do {
        path = makePath("%s%d%s", start, ++number, end);
    } while (lstat(path.text, &(struct stat){0}) == 0);
    return path;
}

Path keepCopy(const char *path, const char *start, const char *end) {
    Path kept = findFreePath(start, end);
    return copyFile(path, kept.text) ? kept : (Path){""};
}

static int removeEntry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status;
    (void)type;
    (void)place;
    remove(path);
    return 0;
}

void removeTree(const char *path) {
    nftw(path, removeEntry, 16, FTW_DEPTH | FTW_PHYS);
}

uint64_t hashFile(uint64_t hash, const char *path) {
    size_t size = 0;
    char *data = readFile(path, &size);
    hash = data != NULL ? hashBytes(hash, data, size) : ~hash;
    free(data);
    return hash;
}
