// The results that are in the folder already.
#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "grading.h"

static int isJson(const struct dirent *entry) {
    return endsWith(entry->d_name, ".json");
}

/** Results that have no `RECORDS_FILE` still have each student's JSON, beside their page. */
static json_t *readStudents(const char *folder) {
    json_t *records = json_array();
    struct dirent **files = NULL;
    int count = scandir(makePath("%s/students", folder).text, &files, isJson, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = files[i]->d_name;
        Path stem = makePath("%.*s", (int)(strlen(name) - strlen(".json")), name);
        json_t *record = json_load_file(makePath("%s/students/%s", folder, name).text, 0, NULL);
        if (json_is_array(json_object_get(record, "lessons")) &&
            isFile(makePath("%s/students/%s.html", folder, stem.text).text)) {
            json_object_set_new(record, "fileName", json_string(stem.text));
            json_object_set_new(record, "isFromMoodle",
                                json_boolean(isFile(makePath("%s/worksheet.csv", folder).text)));
            json_array_append(records, record);
        }
        json_decref(record);
        free(files[i]);
    }
    free(files);
    return records;
}

json_t *findEarlierLesson(const json_t *record, const Lesson *lesson) {
    const json_t *lessons = json_object_get(record, "lessons");
    for (size_t i = 0; i < json_array_size(lessons); i++) {
        if (strcmp(getText(json_array_get(lessons, i), "lesson"), lesson->folder) == 0) {
            return json_array_get(lessons, i);
        }
    }
    return NULL;
}

static bool takeLessons(Run *run, const char *folder, bool areLessonsGiven) {
    const json_t *first = json_array_get(run->earlier, 0);
    if (first == NULL) {
        complain("%s has no results to add to. Name their folder with OUT=, or leave out ADD=1.",
                 folder);
        return false;
    }
    double most = run->rubric->answerPoints;
    bool isSame = true;
    for (int i = 0; i < run->course->count; i++) {
        const json_t *lesson = findEarlierLesson(first, &run->course->lessons[i]);
        isSame &= !areLessonsGiven || run->lessons.has[i] == (lesson != NULL);
        run->lessons.has[i] = lesson != NULL;
        isSame &= lesson == NULL || getNumber(lesson, "max_points") == run->rubric->points[i];
        most += getNumber(lesson, "max_points");
    }
    most -= getNumber(first, "max_points");
    if (!isSame || most > 0.001 || most < -0.001) {
        complain(
            "The results in %s are for other lessons or points. To add to them, leave out\n"
            "LESSONS= and use the same course.ini. Or grade the whole class again, without ADD=1.",
            folder);
        return false;
    }
    return true;
}

static json_t *takeMember(const json_t *object, const char *key) {
    json_t *member = json_object_get(object, key);
    return json_is_object(member) ? member : json_object();
}

bool readEarlier(Run *run, const char *folder, bool areLessonsGiven) {
    const json_t *all = json_load_file(makePath("%s/" RECORDS_FILE, folder).text, 0, NULL);
    json_t *students = json_object_get(all, "students");
    run->earlier = json_is_array(students) ? students : readStudents(folder);
    run->known = takeMember(all, "known");
    run->entered = takeMember(all, "entered");
    // The pages of those who are kept cannot be put into other words.
    const char *language = *getText(all, "language") != '\0' ? getText(all, "language") : ENGLISH;
    if (run->isAdding && json_array_size(run->earlier) > 0 &&
        strcmp(language, getCourseLanguage(run->rubric)) != 0) {
        complain("ADD=1 cannot mix two languages. To add to the results in %s, put\n"
                 "language = %s in course.ini. Or grade the whole class again, without ADD=1.",
                 folder, language);
        return false;
    }
    return !run->isAdding || takeLessons(run, folder, areLessonsGiven);
}

static int countNamesakes(const Run *run, const char *name) {
    int fresh = 0;
    int earlier = 0;
    for (int i = 0; i < run->class.count; i++) {
        fresh += !run->class.students[i].isKept && isSameName(run->class.students[i].name, name);
    }
    for (size_t i = 0; i < json_array_size(run->earlier); i++) {
        earlier += isSameName(getText(json_array_get(run->earlier, i), "student"), name);
    }
    return fresh > earlier ? fresh : earlier;
}

static bool isRecordOf(const Run *run, const json_t *record, const Student *student) {
    const char *id = getText(record, "id");
    if (*id != '\0' && student->id[0] != '\0') {
        return strcmp(id, student->id) == 0 &&
               doNamesAgree(getText(record, "student"), student->name);
    }
    return isSameName(getText(record, "student"), student->name) &&
           (strcmp(getText(record, "key"), student->key) == 0 ||
            countNamesakes(run, student->name) == 1);
}

static void keepNotes(char **notes, const json_t *lines) {
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const char *line = json_string_value(json_array_get(lines, i));
        Text note = makeText("%s", line != NULL ? line : "");
        makePrintable(note.text);
        addLine(notes, note.text);
    }
}

static void keepStudent(Class *class, const json_t *record) {
    class->students = resize(class->students, (size_t) class->count + 1, sizeof(Student));
    Student *student = &class->students[class->count++];
    const char *team = getText(record, "team");
    *student = (Student){
        .earlier = record,
        .isKept = true,
        .key = strdup(getText(record, *getText(record, "key") != '\0' ? "key" : "fileName")),
        .team = *team != '\0' ? strdup(team) : NULL,
        .hasLoss = json_is_true(json_object_get(record, "hasLoss")),
        .isFromMoodle =
            json_is_true(json_object_get(record, "isFromMoodle")) ||
            (json_object_get(record, "key") == NULL && class->students[0].isFromMoodle)};
    SET_TEXT(student->name, "%s", getText(record, "student"));
    SET_TEXT(student->id, "%s", getText(record, "id"));
    const json_t *notes = json_object_get(record, "notes");
    const json_t *translated = json_object_get(record, "translatedNotes");
    keepNotes(&student->notes.english, notes);
    keepNotes(&student->notes.translated, translated != NULL ? translated : notes);
}

static void rememberStudent(const Run *run, const char *name, const char *id) {
    json_object_set_new(run->known, name, json_true());
    json_object_set_new(run->known, *id != '\0' ? id : name, json_true());
}

void meetEarlier(Run *run) {
    Class *class = &run->class;
    int freshCount = class->count;
    for (size_t i = 0; i < json_array_size(run->earlier); i++) {
        const json_t *record = json_array_get(run->earlier, i);
        rememberStudent(run, getText(record, "student"), getText(record, "id"));
        int index = 0;
        while (index < freshCount && (class->students[index].earlier != NULL ||
                                      !isRecordOf(run, record, &class->students[index]))) {
            index++;
        }
        if (index < freshCount) {
            Student *student = &class->students[index];
            student->earlier = record;
            // A late file may come by mail, and so without the platform's number.
            if (run->isAdding && student->id[0] == '\0') {
                SET_TEXT(student->id, "%s", getText(record, "id"));
                student->isFromMoodle = json_is_true(json_object_get(record, "isFromMoodle"));
            }
        } else if (run->isAdding) {
            keepStudent(class, record);
        }
    }
    sortStudents(class);
    for (int i = 0; i < class->count; i++) {
        rememberStudent(run, class->students[i].name, class->students[i].id);
    }
}
