// Walks through folders and archives.
#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "intake.h"

enum { LARGEST_FILE = 1024 * 1024, BLOCK_SIZE = 65536, LONGEST_PATH = 1000 };

static const int64_t MOST_BYTES = (int64_t)MOST_UNPACKED_MB * 1024 * 1024;

/** What an archive, with all those inside it, has used up. */
typedef struct {
    long entries, keptFiles;
    int64_t bytes;
} Budget;

/** A folder or an archive that is being read. */
typedef struct {
    const Course *course;
    Class *class;
    const char *skipped;
    const char *prefix; /**< its own path, with a final slash; empty for the download */
    const char *folder; /**< where it lies, if it is a folder */
    int archives;
    Budget *budget; /**< NULL for the download itself, which is the teacher's */
} Source;

static Find *addFind(const Source *source, FindKind kind, const char *path) {
    Class *class = source->class;
    if (class->findCount % 1024 == 0) {
        class->finds = resize(class->finds, (size_t) class->findCount + 1024, sizeof(Find));
    }
    Find *find = &class->finds[class->findCount++];
    *find = (Find){.kind = kind, .path = strdup(path), .archives = source->archives, .owner = -1};
    return find;
}

static void addTrouble(const Source *source, const char *path, const char *trouble) {
    Text text = makeText("%s", trouble);
    makePrintable(text.text);
    addFind(source, TROUBLE, path)->stored = strdup(text.text);
}

/** For what this machine fails to read or write. `lesson` is NULL if it may be any lesson's. */
static void addFault(const Source *source, const char *path, const Lesson *lesson,
                     const char *cause) {
    Text words = makeText("%s", cause);
    makePrintable(words.text);
    Message message = makeMessage("The checker could not take in %.150s: %.300s.",
                                  findBaseName(path), makePlainMessage(words.text).packed);
    Find *find = addFind(source, FAULT, path);
    find->stored = strdup(message.packed);
    find->lesson = lesson;
}

/** Beyond this limit, only what may hold a lesson's code is still taken. */
static bool isCrowded(const Source *source) {
    return source->budget != NULL && source->budget->keptFiles > MOST_KEPT_FILES;
}

/** Equal files get one path, and so one verdict. A hash alone could be forged. */
static char *store(const Course *course, const char *label, const char *data, size_t size) {
    for (int twin = 0;; twin++) {
        Path path = makePath("%s/grading/%s-%016llx-%d", course->build.text, label,
                             (unsigned long long)hashBytes(0, data, size), twin);
        size_t length = 0;
        char *there = readFile(path.text, &length);
        bool isNew = there == NULL;
        bool isSame = !isNew && length == size && memcmp(there, data, size) == 0;
        free(there);
        if (isSame || isNew) {
            return isSame || writeFile(path.text, data, size) ? strdup(path.text) : NULL;
        }
    }
}

static const char *describeError(struct archive *reader) {
    return archive_error_string(reader) != NULL ? archive_error_string(reader)
                                                : N_("it is damaged");
}

static void keepFind(const Source *source, Find found, const char *data, size_t size) {
    found.stored = store(source->course,
                         found.kind == LESSON_FILE ? found.lesson->number : "answers", data, size);
    if (found.stored == NULL && found.kind == LESSON_FILE) {
        addFault(source, found.path, found.lesson, strerror(errno));
    } else if (found.stored == NULL) {
        addTrouble(source, found.path, N_("the grading machine could not keep a copy"));
    } else {
        Find *find = addFind(source, found.kind, found.path);
        found.path = find->path;
        *find = found;
    }
}

/** Keeps a file for the lesson that its name says, and for each whose functions it defines. */
static void keepSource(const Source *source, Find found, const char *text) {
    const Course *course = source->course;
    const Lesson *named = found.kind == LESSON_FILE ? found.lesson : NULL;
    int counts[MAX_LESSONS];
    countDefinitions(course, text, counts);
    int before = source->class->findCount;
    for (int i = 0; i < course->count; i++) {
        found.kind = LESSON_FILE;
        found.lesson = &course->lessons[i];
        found.placedBy = found.lesson == named ? 0 : counts[i];
        found.isAttempt = counts[i] > 0 && hasOwnCode(course, found.lesson, text);
        if (found.lesson == named || counts[i] > 0) {
            keepFind(source, found, text, strlen(text));
        }
    }
    if (source->class->findCount == before && !isCrowded(source)) {
        addFind(source, OTHER_FILE, found.path);
    }
}

static void keepFile(const Source *source, struct archive *reader, Find found) {
    static char bytes[LARGEST_FILE + 2];
    size_t size = 0;
    ssize_t count = 0;
    while (size <= LARGEST_FILE &&
           (count = archive_read_data(reader, bytes + size, LARGEST_FILE + 1 - size)) > 0) {
        size += (size_t)count;
    }
    if (count < 0 && source->folder != NULL && found.kind != ANSWERS_FILE) {
        addFault(source, found.path, found.lesson, describeError(reader));
        return;
    }
    if (count < 0 || size > LARGEST_FILE) {
        addTrouble(source, found.path,
                   count < 0 ? describeError(reader) : N_("it is larger than 1 MB"));
        return;
    }
    bytes[size] = '\0';
    char *text = decodeText(bytes, size);
    if (text != NULL && mayBeProjectFile(found.path)) {
        Find own = found;
        own.kind = PROJECT_FILE;
        own.lesson = NULL;
        keepFind(source, own, text, strlen(text));
    }
    if (text != NULL && found.kind != ANSWERS_FILE && isSourceName(found.path)) {
        found.isRepaired = repairPasted(text);
        keepSource(source, found, text);
    } else if (text != NULL && found.kind != OTHER_FILE) {
        keepFind(source, found, text, strlen(text));
    } else if (found.kind == LESSON_FILE) {
        keepFind(source, found, bytes, size);
    } else if (found.kind == ANSWERS_FILE) {
        addTrouble(source, found.path, N_("it is not plain text"));
    } else if (!isCrowded(source)) {
        addFind(source, OTHER_FILE, found.path);
    }
    free(text);
}

static Text readArchive(const Source *source, const char *file);

static void openInner(const Source *source, struct archive *reader, const char *path) {
    addFind(source, CONTAINER, path);
    if (source->archives >= MOST_NESTED_ARCHIVES) {
        addTrouble(source, path, N_("it lies in too many other archives"));
        return;
    }
    Budget own = {0};
    Path prefix = makePath("%s/", path);
    Source inner = {source->course,
                    source->class,
                    NULL,
                    prefix.text,
                    NULL,
                    source->archives + 1,
                    source->budget != NULL ? source->budget : &own};
    // Reading a zip properly takes a file in which one can go back.
    Path spool = makePath("%s/grading/archive-%ld-%d", source->course->build.text, (long)getpid(),
                          inner.archives);
    FILE *file = fopen(spool.text, "wb");
    static char block[BLOCK_SIZE];
    ssize_t count = 0;
    Budget *budget = inner.budget;
    while (file != NULL && budget->bytes < MOST_BYTES &&
           (count = archive_read_data(reader, block, sizeof block)) > 0 &&
           fwrite(block, (size_t)count, 1, file) == 1) {
        budget->bytes += count;
    }
    bool isSpooled = file != NULL && ferror(file) == 0;
    isSpooled = file != NULL && fclose(file) == 0 && isSpooled;
    Text trouble = {""};
    if (!isSpooled || (count < 0 && source->folder != NULL)) {
        addFault(source, path, NULL, isSpooled ? describeError(reader) : strerror(errno));
    } else if (count != 0) {
        trouble = makeText("%s", count < 0 ? describeError(reader) : N_("it is too large"));
    } else {
        trouble = readArchive(&inner, spool.text);
    }
    remove(spool.text);
    if (trouble.text[0] != '\0') {
        addTrouble(source, path, trouble.text);
    }
}

/** Gives an entry's name as a printable path below its source. Zips from Windows use CP437. */
static Path readName(const Source *source, struct archive_entry *entry) {
    const char *raw = archive_entry_pathname(entry);
    Path name = makePath(
        "%.*s", LONGEST_PATH,
        raw == NULL ? "?" : raw + (source->folder != NULL ? strlen(source->folder) + 1 : 0));
    char *text = isUtf8(name.text) ? NULL : convertToUtf8(name.text, strlen(name.text), "CP437");
    name = text != NULL ? makePath("%s", text) : name;
    free(text);
    makePrintable(name.text);
    for (char *next = name.text; *next != '\0'; next++) {
        *next = (char)(*next == '\\' ? '/' : (*next == '\n' ? '?' : *next));
    }
    const char *start = name.text;
    while (startsWith(start, "./")) {
        start += 2;
    }
    size_t length = strlen(start);
    return makePath("%.*s", (int)(length - (length > 0 && start[length - 1] == '/')), start);
}

static bool leavesItsFolder(const char *name) {
    return name[0] == '/' || (name[0] != '\0' && name[1] == ':' && name[2] == '/') ||
           contains(makePath("/%s/", name).text, "/../");
}

static void visitEntry(const Source *source, struct archive *reader, struct archive_entry *entry) {
    Path name = readName(source, entry);
    Path path = makePath("%s%s", source->prefix, name.text);
    if (name.text[0] == '\0' || strcmp(name.text, ".") == 0 || isLitter(name.text)) {
        return;
    }
    Find found = {.path = path.text,
                  .archives = source->archives,
                  .date = archive_entry_mtime(entry),
                  .owner = -1};
    found.kind = classifyFile(source->course, path.text, &found.lesson);
    bool mayBeCode = found.kind != ANSWERS_FILE && isSourceName(name.text);
    if (isCrowded(source) && !mayBeCode && !isArchiveName(name.text)) {
        return;
    }
    // The first name may be a student's or the class's, whatever it is.
    bool isKits = isInKitFolder(path.text + strcspn(path.text, "/"));
    if (leavesItsFolder(name.text)) {
        addTrouble(source, path.text, N_("its name leads out of the archive"));
    } else if (archive_entry_filetype(entry) == AE_IFDIR && source->folder != NULL &&
               access(archive_entry_pathname(entry), R_OK | X_OK) != 0) {
        addFault(source, path.text, NULL, strerror(errno));
    } else if (archive_entry_filetype(entry) == AE_IFDIR) {
        if (!isKits) {
            addFind(source, CONTAINER, path.text);
        }
        if (source->folder != NULL &&
            strcmp(resolvePath(archive_entry_pathname(entry)).text, source->skipped) != 0) {
            archive_read_disk_descend(reader);
        } else if (source->folder != NULL && !isKits) {
            source->class->findCount--;
        }
    } else if (isKits && found.kind != LESSON_FILE &&
               (found.kind != ANSWERS_FILE || found.lesson != NULL) &&
               (!isArchiveName(name.text) || contains(path.text, "/build/"))) {
        return;
    } else if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != NULL) {
        if (!isCourseFile(source->course, name.text)) {
            addTrouble(source, path.text, N_("it is a link or a device"));
        }
    } else if (isArchiveName(name.text)) {
        openInner(source, reader, path.text);
    } else if (found.kind == OTHER_FILE && !mayBeCode && !mayBeProjectFile(path.text)) {
        addFind(source, OTHER_FILE, path.text);
    } else {
        keepFile(source, reader, found);
    }
}

/** Gives what went wrong, or an empty text. What was read before that is kept. */
static Text readEntries(const Source *source, struct archive *reader) {
    struct archive_entry *entry = NULL;
    Budget *budget = source->budget;
    bool wasCrowded = isCrowded(source);
    for (int status = 0;
         !wasInterrupted() && (status = archive_read_next_header(reader, &entry)) != ARCHIVE_EOF;) {
        if (status == ARCHIVE_FAILED && source->folder != NULL) {
            addFault(source, readName(source, entry).text, NULL, describeError(reader));
            continue;
        }
        if (status < ARCHIVE_WARN || status == ARCHIVE_RETRY) {
            return makeText("%s", describeError(reader));
        }
        int before = source->class->findCount;
        if (budget != NULL) {
            budget->bytes +=
                archive_entry_size(entry) < MOST_BYTES ? archive_entry_size(entry) : MOST_BYTES;
            if (++budget->entries > MOST_ENTRIES || budget->keptFiles > 2L * MOST_KEPT_FILES ||
                budget->bytes >= MOST_BYTES) {
                return makeText(N_("it has too many files, or too large ones"));
            }
        }
        if (source->folder == NULL || strcmp(archive_entry_pathname(entry), source->folder) != 0) {
            visitEntry(source, reader, entry);
        } else {
            archive_read_disk_descend(reader);
        }
        if (budget != NULL) {
            budget->keptFiles += source->class->findCount > before;
        }
    }
    return isCrowded(source) && !wasCrowded
               ? makeText(N_("it has too many files, so of the later ones only code was taken"))
               : (Text){""};
}

static Text readArchive(const Source *source, const char *file) {
    // Not all that libarchive knows: for some formats it would start other programs.
    static int (*const SUPPORTED[])(struct archive *) = {
        archive_read_support_format_zip,  archive_read_support_format_tar,
        archive_read_support_format_7zip, archive_read_support_format_rar,
        archive_read_support_format_rar5, archive_read_support_filter_gzip,
        archive_read_support_filter_xz,   archive_read_support_filter_bzip2};
    struct archive *reader = archive_read_new();
    for (int i = 0; i < COUNT_OF(SUPPORTED); i++) {
        SUPPORTED[i](reader);
    }
    Text trouble = archive_read_open_filename(reader, file, BLOCK_SIZE) == ARCHIVE_OK
                       ? readEntries(source, reader)
                       : makeText("%s", describeError(reader));
    archive_read_free(reader);
    return trouble;
}

bool readDownload(const Course *course, const char *path, const char *skipped, Class *class) {
    // libarchive gives names in the encoding of the locale.
    if (setlocale(LC_CTYPE, "C.UTF-8") == NULL) {
        setlocale(LC_CTYPE, "en_US.UTF-8");
    }
    Path whole = resolvePath(path);
    Source source = {course, class, skipped, "", isFolder(path) ? whole.text : NULL, 0, NULL};
    Text trouble;
    if (whole.text[0] == '\0' || !makeFolders(makePath("%s/grading", course->build.text).text)) {
        complain("%s cannot be read: %s.", path,
                 whole.text[0] == '\0' ? translate("there is no such file or folder")
                                       : strerror(errno));
        return false;
    }
    if (source.folder != NULL) {
        struct archive *reader = archive_read_disk_new();
        archive_read_disk_set_behavior(reader, ARCHIVE_READDISK_NO_XATTR | ARCHIVE_READDISK_NO_ACL |
                                                   ARCHIVE_READDISK_NO_FFLAGS);
        archive_read_disk_open(reader, whole.text);
        trouble = readEntries(&source, reader);
        archive_read_free(reader);
    } else {
        trouble = readArchive(&source, whole.text);
    }
    settleProjects(class);
    if (trouble.text[0] != '\0') {
        complain(
            "%s cannot be read as a folder or an archive. If it is one, download it again.\n(%s)",
            path, translate(trouble.text));
    }
    return trouble.text[0] == '\0' && !wasInterrupted();
}
