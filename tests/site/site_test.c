// The site of make docs, as a browser would find it. web/tests clicks through it.
#include <glob.h>

#include "rig.h"

#define HTML "build/docs/html/"

static void enterCourse(void) {
    ck_assert(enterCopy(true));
    expectStatus(0, "cp \"$BUILD/site\" build");
}

static int countParts(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text++) {
        count++;
    }
    return count;
}

/** Turns the `%C3%BC` of an address into its letter, as a browser does. */
static Text decodeAnchor(const char *next) {
    Text anchor = {""};
    for (char *end = anchor.text; *next != '\0'; end++) {
        *end = (char)(*next == '%' ? strtol(makeText("%.2s", next + 1).text, NULL, 16) : *next);
        next += *next == '%' ? strlen("%C3") : 1;
    }
    return anchor;
}

static void expectTarget(const char *page, const char *link) {
    size_t length = strcspn(link, "#");
    Path file = length > 0 ? makePath(HTML "%.*s", (int)length, link) : makePath("%s", page);
    ck_assert_msg(isFile(file.text), "%s links to %s, which is missing.", page, link);
    if (link[length] == '#' && link[length + 1] != '\0') {
        char *target = readFile(file.text, NULL);
        Text anchor = decodeAnchor(link + length + 1);
        ck_assert_msg(contains(target, makeText(" id=\"%s\"", anchor.text).text) ||
                          contains(target, makeText(" name=\"%s\"", anchor.text).text),
                      "%s links to %s, which has no such anchor.", page, link);
        free(target);
    }
}

/** Only a link that a reader clicks on may lead to another site. */
static void expectSoundLinks(const char *page) {
    const char *html = readText(page);
    ck_assert_msg(isUtf8(html), "%s is not UTF-8.", page);
    for (const char *tag = html; (tag = strchr(tag, '<')) != NULL; tag++) {
        char *attributes = strndup(tag, strcspn(tag, ">"));
        const char *link = strstr(attributes, contains(attributes, " src=") ? " src=" : " href=");
        if (link != NULL && !(startsWith(tag, "<a ") && startsWith(link, " href=\"http"))) {
            link = strchr(link, '"') + 1;
            expectTarget(page, makeText("%.*s", (int)strcspn(link, "\""), link).text);
        }
        ck_assert_msg(!startsWith(tag, "<img") || link != NULL, "%s has an empty image.", page);
        free(attributes);
    }
}

static void expectSoundSite(void) {
    glob_t pages;
    ck_assert_int_eq(glob(HTML "*.html", 0, NULL, &pages), 0);
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        expectSoundLinks(pages.gl_pathv[i]);
    }
    globfree(&pages);
    char address[200] = "";
    for (const char *line = readText(HTML "search-index.js"); *line != '\0';
         line = skipLine(line)) {
        if (sscanf(line, "{\"address\": \"%199[^\"]", address) == 1) {
            expectTarget("The search", address);
        }
    }
    ck_assert_str_ne(address, "");
    expectStatus(1, "grep -rE '(url\\(|@import ).?(https?:)?//' " HTML " --include='*.css' "
                    "--include='*.svg'");
}

static int countBoards(const char *text) {
    int count = 0;
    bool isInFence = false;
    bool isPlain = false;
    for (const char *line = text; *line != '\0'; line = skipLine(line)) {
        if (startsWith(line, "```")) {
            isInFence = !isInFence;
            isPlain = isInFence && line[3] == '\n';
        }
        count += isPlain && startsWith(line, "row 0 ");
    }
    return count;
}

static void expectLessonPage(const Lesson *lesson) {
    const char *page = readText(makePath(HTML "lessons-%s.html", lesson->folder).text);
    const char *text = readText(namePart(lesson, LESSON_TEXT).text);
    const char *hints = readText(namePart(lesson, HINTS_TEXT).text);
    ck_assert_msg(countParts(page, "<svg class=\"board\"") ==
                      countBoards(text) + countBoards(hints),
                  "A board of %s has not become a picture.", lesson->folder);
    ck_assert_int_eq(countParts(page, "<details class=\"hint\"><summary>Hint "), 3);
    ck_assert_int_eq(countParts(page, "<details"), countParts(page, "</details>"));
    ASSERT_HAS(page, makeText("_8h.html\">Contract: %s.h<", lesson->name).text);
    if (lesson > getCourse()->lessons) {
        ASSERT_HAS(page, makeText("\"prev\" href=\"lessons-%s.html", lesson[-1].folder).text);
    }
    if (lesson + 1 < getCourse()->lessons + getCourse()->count) {
        ASSERT_HAS(page, makeText("\"next\" href=\"lessons-%s.html", lesson[1].folder).text);
    }
}

/** Puts a word into each private file, by which it can be found wherever it ends up. */
static void plantSecrets(void) {
    expectStatus(0, "for folder in solutions/*; do number=$(basename $folder | cut -c 1-2);"
                    "echo \"// secretCode$number\" >>$(ls $folder/*.c);"
                    "echo \" secretText$number\" >>$folder/README.md; done;"
                    "cp -r lessons/09-row-search lessons/09-spare;"
                    "for file in lessons/*/*.c lessons/09-spare/* lessons/09-row-search/answers.md "
                    "lessons/09-row-search/mine.h tests/lessons/*/*.c; do "
                    "echo '/** secretWork */ int secretWork;' >>$file; done");
}

static const char *listSecrets(void) {
    return expectStatus(0,
                        "grep -rhoE 'secret(Code|Text|Work)[0-9x]*' build/docs | sort -u | xargs");
}

static const char NEW_PAGE[] = "# Odd <signs> & `more`\n\n"
                               "Use `\\n`, @param, #include and 100% of --this. */\n\n"
                               "## Twice\n\n## Twice\n\n[Again](#twice-1), "
                               "[a solution](../solutions/09-row-search/README.md)\n\n"
                               "```\nbefore\nrow 1   . [O]    a < b\nrow 0   X  X\n"
                               "col     0  1    needed 2\n\nafter\n```\n\n"
                               "Now <!-- terminal -->save<!-- browser: wait --> it.\n";

static void expectNewPage(void) {
    const char *page = readText(HTML "docs-new.html");
    ASSERT_HAS(readText(HTML "index.html"), "docs-new.html\">Odd &#60;signs&#62; &#38; more<");
    ASSERT_HAS(page, "Use <code>\\n</code>, @param, #include and 100% of --this. */");
    ASSERT_HAS(page, "</a>, a solution</p>");
    ASSERT_HAS(page, ">before</pre>\n<svg");
    ASSERT_HAS(page, ">a &#60; b</text>");
    ASSERT_HAS(page, ">needed 2</text>\n</svg>\n<pre tabindex=\"0\">after</pre>");
    ASSERT_HAS(page, "(66 26)\"><circle class=\"o\" r=\"15\"/><circle class=\"ring\" r=\"7\"/>"
                     "<path class=\"mark\"");
    ASSERT_HAS(page, "<p>Now save it.</p>");
    ck_assert_int_eq(countParts(page, "class=\"x\""), 2);
    ck_assert_int_eq(countParts(page, "class=\"mark\""), 1);
}

START_TEST(each_edition_is_whole_and_shows_only_the_solutions_asked_for) {
    enterCourse();
    plantSecrets();
    ck_assert(writeText("docs/new.md", NEW_PAGE));
    expectStatus(0, "build/site 07-08,x1");
    ck_assert_str_eq(listSecrets(), "secretCode07 secretCode08 secretCodex1 "
                                    "secretText07 secretText08 secretTextx1\n");
    ASSERT_HAS(readText(HTML "lessons-08-drop-stone.html"), "08-drop-stone.html\">Solution<");
    expectSoundSite();

    ASSERT_LACKS(expectStatus(0, "build/site"), "warning");
    ck_assert_str_eq(listSecrets(), "\n");
    expectSoundSite();
    expectNewPage();
    for (int i = 0; i < getCourse()->count; i++) {
        expectLessonPage(&getCourse()->lessons[i]);
    }
    const char *index = readText(HTML "search-index.js");
    ASSERT_HAS(index, "\"lessons-03-pointers.html#addresses\", \"title\": \"03 Pointers\", "
                      "\"heading\": \"Addresses\", \"text\": \"Memory ");
    ASSERT_HAS(index, "bool checkRow(const Field *field, Cell player);");
    ASSERT_LACKS(index, "Hint 3: pseudocode");
}
END_TEST

static const char MESSAGES[] = "msgid \"In English\"\nmsgstr \"Auf Probe\"\n\n"
                               "msgid \"Think first\"\nmsgstr \"Übe zuerst\"\n\n"
                               "msgid \"Returns\"\nmsgstr \"Liefert\"\n\n"
                               "msgid \"Help\"\nmsgstr \"Hilfe\"\n";
static const char TEXTS[] = "msgid \"Next: [10 Column search](../10-column-search/README.md)\"\n"
                            "msgstr \"Danach: [Spalten](../10-column-search/README.md)\"\n";

START_TEST(each_language_is_beside_the_primary_one) {
    enterCourse();
    expectStatus(0, "rm -rf po/*/; mkdir -p po/xx");
    ck_assert(writeText("po/xx/messages.po", MESSAGES) && writeText("po/xx/texts.po", TEXTS));
    ASSERT_HAS(expectStatus(0, "LANGUAGE=xx ANSWERS=09 build/site"), "index.html");
    expectSoundSite();
    ASSERT_HAS(readText(HTML "lessons-09-row-search.html"),
               "\"lessons-09-row-search.xx.html\" lang=\"xx\">Auf Probe<");
    const char *page = readText(HTML "lessons-09-row-search.xx.html");
    ASSERT_HAS(page, "<html lang=\"xx\"");
    ASSERT_HAS(page, "<h2 id=\"übe-zuerst\">Übe zuerst<");
    ASSERT_HAS(page, "<summary>Hilfe<");
    ASSERT_LACKS(page, "Danach");
    ASSERT_HAS(readText(HTML "row__search_8h.xx.html"), "<strong>Liefert</strong>");
    expectStatus(0, "test $(grep -c '<h2' " HTML "solutions-09-row-search.xx.html) = 1");

    ck_assert(writeText("course.ini", "language = xx\n"));
    expectStatus(0, "build/site");
    ASSERT_HAS(readText(HTML "index.html"), "\"index.en.html\" lang=\"en\">In English<");
    expectStatus(0, "rm po/xx/texts.po; build/site");
    ASSERT_HAS(readText(HTML "index.html"), "<summary>Hilfe<");
    ASSERT_LACKS(readText(HTML "index.html"), "id=\"languages\"");
}
END_TEST

START_TEST(a_handout_builds) {
    enterCourse();
    expectStatus(0, "rm -r solutions tests/rig docs/figures.md");
    ASSERT_HAS(expectStatus(2, "build/site all"), "has no solution for lesson 00");
    expectStatus(0, "build/site");
    expectSoundSite();
}
END_TEST

START_TEST(a_broken_link_or_a_warning_fails_the_build) {
    enterCourse();
    ASSERT_HAS(expectStatus(2, "build/site 77"), "There is no lesson");
    ck_assert(writeText("docs/new.md", "# New\n\n![A picture](images/none.svg)\n"));
    ASSERT_HAS(expectStatus(2, "build/site"), "docs/new.md: the link to images/none.svg leads");
    ck_assert(writeText("docs/new.md", "# New\n\nNow <!-- terminal -->save it.\n"));
    ASSERT_HAS(expectStatus(2, "build/site"), "docs/new.md: a variant must end with");
    expectStatus(0, "rm docs/new.md; echo '/** @nonsense */ int a;' >>lessons/04-field/field.h");
    ASSERT_HAS(expectStatus(2, "build/site"), "nonsense");
}
END_TEST

START_TEST(troubleshooting_quotes_real_messages) {
    // The messages as they are printed: without the breaks between string literals, on one line.
    const char *messages =
        expectStatus(0, "cd \"$SOURCE\"; cat $(find tools engine -name \\*.c -o -name \\*.sh) | "
                        "tr '\\n' ' ' | sed 's/\"  *\"//g; s/\\\\n/ /g'");
    char *page = readFile(makePath("%s/docs/troubleshooting.md", getenv("SOURCE")).text, NULL);
    ASSERT_HAS(page, "\n> ");
    for (const char *line = page; (line = strstr(line, "\n> ")) != NULL; line++) {
        Text quote = makeText("%.*s ...", measureLine(line + 3), line + 3);
        for (char *part = quote.text, *end; (end = strstr(part, " ...")) != NULL; part = end + 4) {
            *end = '\0';
            part += *part == ' ';
            ck_assert_msg(contains(messages, part), "No message says: %s", part);
        }
    }
    free(page);
}
END_TEST

START_TEST(the_examples_of_the_c_reference_compile) {
    // Whatever does not start as a definition does is made the body of a function.
    const char *program = expectStatus(
        0, "awk '/^```c$/ { getline; inside = 1; wrap = !/^(#|typedef|static|extern|[a-z]+ "
           "[a-zA-Z]+\\()/; if (wrap) print \"void run\" NR \"(void) {\" } "
           "/^```$/ { if (wrap) print \"}\"; inside = wrap = 0 } inside' "
           "\"$SOURCE/docs/c-reference.md\" | tee \"$SCRATCH/examples.c\"");
    ASSERT_HAS(program, "int main(void)");
    expectStatus(
        0,
        "cc -std=c11 -Wall -Wpedantic -Werror -Wno-unused -fsyntax-only "
        "-include stdbool.h -include stdint.h -include stdio.h -include stdlib.h -include string.h "
        "-I\"$BUILD/kit/include\" \"$SCRATCH/examples.c\"");
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, each_edition_is_whole_and_shows_only_the_solutions_asked_for);
    tcase_add_test(tests, each_language_is_beside_the_primary_one);
    tcase_add_test(tests, a_handout_builds);
    tcase_add_test(tests, a_broken_link_or_a_warning_fails_the_build);
    tcase_add_test(tests, troubleshooting_quotes_real_messages);
    tcase_add_test(tests, the_examples_of_the_c_reference_compile);
}
