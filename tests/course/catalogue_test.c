// Reading PO files, and putting their words into texts.
#include "language.h"
#include "rig.h"

static const char PO[] =
    "msgid \"\"\r\nmsgstr \"\"\r\n\"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && \"\r\n"
    "\"n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n\"\r\n\r\n"
    "#, c-format\nmsgid \"%s beats \"\n\"%s.\"\nmsgstr \"%2$s loses to \\\"%1$s\\\".\\n\"\n\n"
    "#, fuzzy, c-format\n#| msgid \"old\"\nmsgid \"stale\"\nmsgstr \"no\"\n\n"
    "msgid \"empty\"\nmsgstr \"\"\n\n"
    "msgid \"stone\"\nmsgid_plural \"stones\"\nmsgstr[0] \"one\"\nmsgstr[1] \"few\"\n"
    "msgstr[2] \"many\"\n\n"
    "#~ msgid \"gone\"\n#~ msgstr \"no\"\n\n"
    "msgid \"My heading\"\nmsgstr \"Übung für „dich“\"\n\n"
    "msgid \"- See [it](#my-heading).\\n- And so on.\"\nmsgstr \"- Sieh [es](#my-heading).\"\n\n"
    "msgid \"// Why.\"\nmsgstr \"// Warum.\"\n\n"
    "msgid \"\\\"Red\\\"\"\nmsgstr \"\\\"Rot\\\"\"\n\n"
    "msgid \"returns\"\nmsgstr \"liefert\"";

START_TEST(only_finished_entries_count) {
    addTranslations(PO);
    char words[64];
    unpackMessage(words, sizeof words, makeMessage("%s beats %s.", "X", "O").packed, translate);
    ck_assert_str_eq(words, "O loses to \"X\".\n");
    ck_assert_ptr_null(takeUntranslated());
    static const char *const UNCHANGED[] = {"", "stale", "empty", "gone"};
    for (int i = 0; i < COUNT_OF(UNCHANGED); i++) {
        ck_assert_str_eq(translate(UNCHANGED[i]), UNCHANGED[i]);
    }
    ck_assert_str_eq(takeUntranslated(), "gone");
    pauseTranslations(true);
    ck_assert_str_eq(translate("returns"), "returns");
}
END_TEST

START_TEST(plurals_follow_the_rule_of_the_file) {
    ck_assert_str_eq(translatePlural("stone", "stones", 0), "stones");
    addTranslations(PO);
    for (long count = 0; count < 130; count++) {
        bool isFew = count % 10 >= 2 && count % 10 <= 4 && count % 100 / 10 != 1;
        ck_assert_str_eq(translatePlural("stone", "stones", count),
                         count == 1 ? "one" : (isFew ? "few" : "many"));
    }
}
END_TEST

START_TEST(a_text_keeps_its_code_and_what_has_no_translation) {
    addTranslations(PO);
    const char *text =
        "## My heading\n\n- See\n  [it](#my-heading).\n- And so on.\n\nLeft\nalone.\n\n"
        "```c\nputs(\"Red\"); // Why.\n```\n\n```\nf(1) returns 2\n```\n";
    const char *root = getenv("SCRATCH");
    ck_assert(writeText(makePath("%s/a.md", root).text, text));
    ck_assert_str_eq(translateDocument(root, "a.md", text),
                     "## Übung für „dich“\n\n- Sieh [es](#übung-für-dich).\n\nLeft\nalone.\n\n"
                     "```c\nputs(\"Red\"); // Warum.\n```\n\n```\nf(1) liefert 2\n```\n");
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, only_finished_entries_count);
    tcase_add_test(tests, plurals_follow_the_rule_of_the_file);
    tcase_add_test(tests, a_text_keeps_its_code_and_what_has_no_translation);
}
