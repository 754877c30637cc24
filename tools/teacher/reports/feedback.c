// The zip that Moodle takes under "Upload multiple feedback files in a zip". Moodle goes by the
// number after the first underscore alone, and takes it for a participant's, never a group's.
#include <archive.h>
#include <archive_entry.h>
#include <stdlib.h>
#include <string.h>

#include "reports.h"

static bool addFiles(struct archive *zip, const char *draft, const Student *student,
                     const char *id) {
    static const char *const FILES[][2] = {{"html", "feedback.html"}, {"hex", "game.hex"}};
    bool isAdded = true;
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        size_t size = 0;
        char *bytes = readFile(
            makePath("%s/students/%s.%s", draft, student->fileName, FILES[i][0]).text, &size);
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(
            entry, makePath("Participant_%s_assignsubmission_file_%s", id, FILES[i][1]).text);
        archive_entry_set_mode(entry, AE_IFREG | 0644);
        archive_entry_set_size(entry, (la_int64_t)size);
        isAdded &= bytes == NULL || (archive_write_header(zip, entry) == ARCHIVE_OK &&
                                     archive_write_data(zip, bytes, size) == (la_ssize_t)size);
        archive_entry_free(entry);
        free(bytes);
    }
    return isAdded;
}

bool packFeedback(const Run *run, const Worksheet *sheet, const char *draft) {
    const Class *class = &run->class;
    bool isFromMoodle = false;
    bool hasGroups = false;
    for (const Student *student = class->students; student < class->students + class->count;
         student++) {
        isFromMoodle |= student->isFromMoodle;
        hasGroups |= student->isFromMoodle && student->id[0] == '\0';
    }
    if (!isFromMoodle || (hasGroups && sheet == NULL)) {
        return true;
    }
    struct archive *zip = archive_write_new();
    archive_write_set_format_zip(zip);
    bool isPacked =
        archive_write_open_filename(zip, makePath("%s/" FEEDBACK_FILE, draft).text) == ARCHIVE_OK;
    for (int i = 0; i < (sheet != NULL ? sheet->table.rowCount : class->count) && isPacked; i++) {
        const Student *student = sheet != NULL ? sheet->owners[i] : &class->students[i];
        if (student != NULL && student->isFromMoodle) {
            Text id =
                sheet != NULL ? readId(sheet, &sheet->table.rows[i]) : makeText("%s", student->id);
            isPacked = addFiles(zip, draft, student, id.text);
        }
    }
    isPacked &= archive_write_close(zip) == ARCHIVE_OK;
    archive_write_free(zip);
    return isPacked;
}
