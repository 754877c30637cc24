// Messages as ids with arguments, and how a view puts them into words.
#include "rig.h"

static const char *lookUp(const char *id) {
    static const char *const FORMS[][2] = {{"%s has %d stones.", "%2$d Steine hat %1$s."},
                                           {"the row", "die Reihe"},
                                           {"$1 % $two is $1.", "$two: $1 % $t"},
                                           {"%-8s|", "%-11s|"},
                                           {"up", "höher"}};
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        if (strcmp(id, FORMS[i][0]) == 0) {
            return FORMS[i][1];
        }
    }
    return id;
}

static const char *unpack(const char *packed, Translator translator) {
    static char words[200];
    unpackMessage(words, sizeof words, packed, translator);
    return words;
}

START_TEST(english_is_what_printf_would_write) {
    Message message = makeMessage("%3d %% of %-4s|%.*s|%c", 7, "all", 2, "abc", 'x');
    ck_assert_str_eq(unpack(message.packed, NULL), "  7 % of all |ab|x");
    ck_assert_str_eq(unpack(makeMessage("100 %%").packed, NULL), "100 %");
    ck_assert_str_eq(unpack(makePlainMessage("Is it %d or %s?").packed, NULL), "Is it %d or %s?");
}
END_TEST

START_TEST(a_translation_may_turn_the_arguments_round) {
    Message inner = makePlainMessage("the row");
    Message message = makeMessage("%s has %d stones.", inner.packed, 4);
    ck_assert_str_eq(unpack(message.packed, NULL), "the row has 4 stones.");
    ck_assert_str_eq(unpack(message.packed, lookUp), "4 Steine hat die Reihe.");
}
END_TEST

static void writeName(char *text, size_t size, const char *name, const void *source) {
    snprintf(text, size, "%s%s", (const char *)source, name);
}

START_TEST(a_translation_may_turn_named_gaps_round) {
    Message message = fillGaps("$1 % $two is $1.", writeName, "%");
    ck_assert_str_eq(unpack(message.packed, NULL), "%1 % %two is %1.");
    ck_assert_str_eq(unpack(message.packed, lookUp), "%two: %1 % ");
}
END_TEST

START_TEST(a_column_is_as_wide_as_the_translation_says) {
    Message message = makeMessage("%-8s|", makePlainMessage("up").packed);
    ck_assert_str_eq(unpack(message.packed, NULL), "up      |");
    ck_assert_str_eq(unpack(message.packed, lookUp), "höher      |");
}
END_TEST

START_TEST(a_program_s_words_are_never_an_id) {
    char packed[80];
    packVerbatim(packed, sizeof packed, makePlainMessage("the row").packed);
    ck_assert_str_eq(unpack(packed, lookUp), "?the row?");
    ck_assert_str_eq(unpack(makeMessage("%s has %d stones.", "the row", 1).packed, lookUp),
                     "1 Steine hat the row.");
}
END_TEST

START_TEST(any_bytes_give_words_that_fit) {
    static const char BYTES[] = "\x1C\x1D\x1E\x1F%s%9$d$ a-";
    Random random = {1};
    for (int round = 0; round < 2000; round++) {
        char packed[600] = "";
        for (int i = pickBelow(&random, (int)sizeof packed) - 1; i >= 0; i--) {
            packed[i] = BYTES[pickBelow(&random, (int)sizeof BYTES - 1)];
        }
        char words[41] = {[40] = 'x'};
        unpackMessage(words, sizeof words - 1, packed, lookUp);
        ck_assert(words[40] == 'x' && strlen(words) < 40);
    }
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, english_is_what_printf_would_write);
    tcase_add_test(tests, a_translation_may_turn_the_arguments_round);
    tcase_add_test(tests, a_translation_may_turn_named_gaps_round);
    tcase_add_test(tests, a_column_is_as_wide_as_the_translation_says);
    tcase_add_test(tests, a_program_s_words_are_never_an_id);
    tcase_add_test(tests, any_bytes_give_words_that_fit);
}
