// Each language is whole, up to date and sound.
#include <glob.h>

#include "config.h"
#include "language.h"
#include "rig.h"

static const char *const CATALOGUES[] = {"messages", "texts", "solutions"};

/** Gives the code of one of the folders in po, or NULL after the last. */
static const char *findLanguage(size_t index) {
    static glob_t found;
    static Path folder;
    if (found.gl_pathc == 0) {
        ck_assert_int_eq(glob(SOURCE_FOLDER "/po/*/messages.po", 0, NULL, &found), 0);
    }
    if (index >= found.gl_pathc) {
        return NULL;
    }
    folder = findParent(found.gl_pathv[index]);
    return findBaseName(folder.text);
}

/** Makes the current copy a course in that language, file for file. */
static const Course *enterEdition(const char *language) {
    static Course course;
    ck_assert(enterCopy(true));
    speak(SOURCE_FOLDER, language);
    ck_assert(translateCopy(SOURCE_FOLDER, "."));
    ck_assert(loadCourse(&course, resolvePath(".").text, BUILD_FOLDER));
    setenv("LANGUAGE", language, 1);
    return &course;
}

static const char *compare(int status, const char *language, const char *name) {
    return expectStatus(status,
                        "export LC_ALL=C.UTF-8 LANGUAGE=en; po=po/%s/%s.po pot=build/po/%s.pot; "
                        "msgcmp $po $pot && msgcmp --use-untranslated $pot $po && "
                        "sh tools/make/proofread.sh $po",
                        language, name, name);
}

static void enterWholeCopy(void) {
    ck_assert(enterCopy(true));
    expectStatus(0, "ln -s \"$SOURCE/web\" web && sh tools/make/templates.sh build/po");
}

START_TEST(no_translation_is_missing_stale_or_has_other_gaps) {
    enterWholeCopy();
    for (size_t i = 0; findLanguage(i) != NULL; i++) {
        for (int name = 0; name < COUNT_OF(CATALOGUES); name++) {
            compare(0, findLanguage(i), CATALOGUES[name]);
        }
    }
}
END_TEST

START_TEST(such_a_fault_is_found_out) {
    enterWholeCopy();
    expectStatus(0, "sed -i 's/^Each player starts with 21/Each player starts with 20/' "
                    "lessons/00*/README.md && sh tools/make/templates.sh build/po");
    ASSERT_HAS(compare(1, "de", "texts"), "not defined");
    static const char *const WRONG[] = {"#, c-format\nmsgid \"%d of %s\"\nmsgstr \"%s von %d\"\n",
                                        "msgid \"Put & before $1.\"\nmsgstr \"Setz & vor $2.\"\n",
                                        "msgid \"See [it](a.md).\"\nmsgstr \"Sieh [es](b.md).\"\n",
                                        "msgid \"/** Why. */\"\nmsgstr \"/** Warum.\"\n"};
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        ck_assert(writeText("wrong.po", WRONG[i]));
        expectStatus(1, "sh tools/make/proofread.sh wrong.po");
    }
}
END_TEST

START_TEST(the_code_and_the_boards_of_a_translated_lesson_are_true) {
    for (size_t i = 0; findLanguage(i) != NULL; i++) {
        const Course *course = enterEdition(findLanguage(i));
        const Lesson *lesson = &course->lessons[_i];
        char *output = NULL;
        size_t length = 0;
        Review review = {course, lesson, open_memstream(&output, &length), 0};
        reviewTexts(&review);
        fclose(review.out);
        ck_assert_msg(review.faultCount == 0, "%.3000s", output);

        // Texts and verdicts name a stub's lines by their numbers.
        const char *stub = readText(findPart(getCourse(), lesson, STUB_FILE).text);
        const char *translated = readText(namePart(lesson, STUDENT_FILE).text);
        ck_assert(isSameStub(translated, stub) && countLines(translated) == countLines(stub));
        expectStatus(
            0,
            "for file in %s %s; do for root in . \"$SOURCE\"; do "
            "gcc -fpreprocessed -dD -E -P -w \"$root/$file\" | tr -d ' \\n' | cksum; done | "
            "uniq | wc -l | grep -qx ' *1' || exit; done",
            namePart(lesson, HEADER_FILE).text, namePart(lesson, SOLUTION_FILE).text);
    }
}
END_TEST

START_TEST(the_first_lesson_shows_real_verdicts) {
    for (size_t i = 0; findLanguage(i) != NULL; i++) {
        enterEdition(findLanguage(i));
        for (int hasEnd = startsWith(COMPILER_VERSION, "GNU") ? 0 : 1; hasEnd < 2; hasEnd++) {
            expectStatus(0,
                         "sed '4,6d; s/return 0;/return rows + cols%s/' tests/lessons/00*/stub.c "
                         ">lessons/00-first-steps/first_steps.c",
                         hasEnd ? ";" : "");
            const char *verdict = skipLine(skipLine(expectStatus(1, "build/inarow check")));
            ck_assert_msg(contains(readText("lessons/00-first-steps/README.md"), verdict),
                          "The lesson should show:\n%s", verdict);
        }
    }
}
END_TEST

START_TEST(the_german_is_spelt_rightly) {
    ck_assert(enterCopy(false));
    ck_assert_str_eq(expectStatus(0, "sh tools/upkeep/spelling.sh de de_DE"), "");
    expectStatus(0, "printf '\\nmsgid \"x y\"\\nmsgstr \"Das Spielfelt\"\\n' >>po/de/texts.po");
    ck_assert_str_eq(expectStatus(0, "sh tools/upkeep/spelling.sh de de_DE"), "Spielfelt\n");
}
END_TEST

START_TEST(a_teacher_adds_a_language_without_code) {
    ck_assert(enterCopy(false));
    ASSERT_HAS(expectStatus(2, "ln -s \"$SOURCE/web\" web && make translation NAME=../x"),
               "NAME=es");
    ASSERT_HAS(expectStatus(0, "unset BUILD; make translation NAME=es"), "0 translated");
    expectStatus(
        0, "sed -i '/^msgid \"Run a program\"$/ { n; s/\"\"/\"Ejecutá un programa\"/; }; "
           "/^msgid \"00 First steps\"$/ { n; s/\"\"/\"00 Primeros pasos\"/; }; "
           "/^msgid \"For the lessons\"$/ { n; s/\"\"/\"Para las lecciones\"/; }' po/es/*.po");
    const char *verdict = expectStatus(2, "LANGUAGE=es make check");
    ASSERT_HAS(verdict, "00 Primeros pasos");
    ASSERT_HAS(verdict, "build/es/lessons/00-first-steps/README.md");
    ASSERT_HAS(readText("build/es/lessons/00-first-steps/README.md"), "## Ejecutá un programa\n");
    ASSERT_HAS(expectStatus(0, "LANGUAGE= LC_ALL= LANG=es_MX.UTF-8 make doctor"),
               "Para las lecciones");
    ASSERT_HAS(expectStatus(0, "printf 'language=es\\r\\n' >course.ini; make doctor"), "Para las");
    ASSERT_HAS(expectStatus(0, "unset BUILD; make translation NAME=es"), "2 translated");
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, no_translation_is_missing_stale_or_has_other_gaps);
    tcase_add_test(tests, such_a_fault_is_found_out);
    ADD_FOR_EACH_LESSON(tests, the_code_and_the_boards_of_a_translated_lesson_are_true);
    tcase_add_test(tests, the_first_lesson_shows_real_verdicts);
    tcase_add_test(tests, the_german_is_spelt_rightly);
    tcase_add_test(tests, a_teacher_adds_a_language_without_code);
}
