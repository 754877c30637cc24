// Builds the site: `site` for the students' edition, or `site 00-08` for one with those solutions.
// With a second argument, `web`, it builds the pages of make web.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "rubric.h"
#include "site.h"

static void chooseLessons(Site *site, const Rubric *rubric) {
    const Course *course = &site->course;
    site->isExam = rubric->isExam;
    for (int i = 0; i < course->count; i++) {
        const Lesson *lesson = &course->lessons[i];
        site->offered.has[i] =
            site->isExam ? site->counted.has[i] : !rubric->withheld.has[i] && !lesson->isWithheld;
        site->linked.has[i] =
            site->offered.has[i] || (!site->isExam && isUsedElsewhere(course, lesson));
    }
    addIncluded(course, &site->linked);
}

/** The handout of an exam has the examples that its site needs. */
static bool writeExamples(const char *settings) {
    static Command handout;
    addArguments(&handout, (const char *[]){"build/inarow", "handout", "--course", settings,
                                            "--out", "build/exam", NULL});
    return runCommand(&handout) == 0;
}

static bool readCounted(Site *site) {
    static Rubric rubric;
    const char *given = getenv("COURSE");
    bool isGiven = given != NULL && *given != '\0';
    if (isGiven && !isFile(given)) {
        complain("There is no file %s.", given);
        return false;
    }
    const char *settings = isGiven ? given : "course.ini";
    if (!readRubric(&site->course, settings, &rubric) ||
        !selectCounted(&rubric, NULL, &site->counted)) {
        return false;
    }
    chooseLessons(site, &rubric);
    Language own = findUsersLanguage(".");
    listTranslations(site, rubric.language);
    site->current = site->translations;
    speak(".", own.code);
    return !(site->isExam && site->hasWorkbench) || writeExamples(settings);
}

static bool writePages(Site *site) {
    static const char *const FILES[] = {"site.css", "site.js", "logo.svg"};
    site->searchIndex =
        createFile(makePath("%s/search-index%s.js", site->folder, site->current->suffix).text);
    fputs("var SEARCH_INDEX = [\n", site->searchIndex);
    for (int i = 0; i < site->count; i++) {
        writePage(site, &site->pages[i]);
    }
    fputs("];\n", site->searchIndex);
    bool isWritten = fclose(site->searchIndex) == 0;
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        isWritten &= copyFile(makePath("docs/site/%s", FILES[i]).text,
                              makePath("%s/%s", site->folder, FILES[i]).text);
    }
    return isWritten && !site->hasFault;
}

static bool writeTranslation(Site *site, const Translation *translation, const Selection *solutions,
                             const Selection *answers) {
    enterTranslation(site, translation);
    if (!listPages(site, solutions, answers) || !writeReference(site) || !writePages(site)) {
        return false;
    }
    if (site->hasWorkbench && translation == site->translations) {
        writeCourseJson(site, "build/web-parts/course.json");
        writeProgramsJson(site, "build/web-parts/programs.json");
        writeLanguagesJson(site, "build/web-parts/languages.json");
    }
    Path texts = makePath("build/web-parts/texts/%s", translation->language.code);
    return !site->hasWorkbench || writeWorkbenchTexts(site, texts.text);
}

int main(int count, char **arguments) {
    static Site site;
    Selection solutions = {0};
    Selection answers = {0};
    const char *released = getenv("ANSWERS");
    bool hasList = count > 1 && arguments[1][0] != '\0';
    site.hasWorkbench = count > 2 && strcmp(arguments[2], "web") == 0;
    site.folder = site.hasWorkbench ? "build/web-parts/pages" : "build/docs/html";
    if (!openCourse(&site.course, arguments[0]) || chdir(site.course.root.text) != 0) {
        return 2;
    }
    Language own = findUsersLanguage(".");
    speak(".", own.code);
    if ((hasList && !selectLessons(&site.course, arguments[1], &solutions)) ||
        (site.hasWorkbench && !hasAllSolutions(&site.course)) || !readCounted(&site) ||
        (released != NULL && *released != '\0' &&
         !selectLessons(&site.course, released, &answers)) ||
        !listPages(&site, &solutions, &answers)) {
        return 2;
    }
    // The last edition may have had solutions.
    removeTree(site.folder);
    bool isWritten = true;
    for (int i = 0; i < site.translationCount && isWritten; i++) {
        isWritten = writeTranslation(&site, &site.translations[i], &solutions, &answers);
    }
    speak(".", own.code);
    if (!isWritten) {
        complain("The site could not be built.");
        return 2;
    }
    if (!site.hasWorkbench && hasList) {
        printf(translate("Open %s/index.html in a browser. It shows these solutions: %s.\n"),
               site.folder, arguments[1]);
    } else if (!site.hasWorkbench) {
        printf(translate("Open %s/index.html in a browser. It shows no solutions.\n"), site.folder);
    }
    return 0;
}
