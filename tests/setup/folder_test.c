// What happens to a student's folder, through make. A build is slow, so one folder meets it all.
#include <unistd.h>

#include "rig.h"

#define HEADER "lessons/09-row-search/row_search.h"
#define CHECK_09 "make check LESSON=09"

static void expectWordsAndPlacesToBeUnderstood(void) {
    ASSERT_HAS(expectStatus(0, "make check 09"), "09 Row search");
    ASSERT_HAS(expectStatus(0, "make list 08-09"), "1 of 2 lessons");
    ASSERT_HAS(expectStatus(0, "cd lessons/09* && make check"), "09 Row search");
    ASSERT_HAS(expectStatus(2, "cd lessons/09* && make check 10"), "10 Column search");
    ASSERT_HAS(expectStatus(2, "cd lessons && make check"), "00 First steps");
    ASSERT_HAS(expectStatus(2, "make reset nine"), "no lesson \"nine\"");
    ASSERT_HAS(expectStatus(2, "make chekc"), "no command \"chekc\"");
}

static void expectChangesToBeRefused(void) {
    expectStatus(0, "sed -i 's/$/\\r/' " HEADER " && " CHECK_09);
    const char *output =
        expectStatus(2, "echo 'static int help(void) { return 1; }' >>" HEADER " && " CHECK_09);
    ASSERT_HAS(output, "\n    " HEADER "\n");
    ASSERT_HAS(output, "make restore");
    output = expectStatus(0, "echo broken >>lessons/04-field/field.h && "
                             "rm tests/lessons/10*/stub.c && make submit");
    ASSERT_HAS(output, "Passing: 09");
    ASSERT_HAS(output, "lessons/04-field/field.h (and 2 more)");
    output = expectStatus(0, "make restore && " CHECK_09);
    ASSERT_HAS(output, "tests/lessons/10-column-search/stub.c is the original again");
    ASSERT_LACKS(output, "Note:");
    ASSERT_HAS(readText("backups/course/" HEADER ".1"), "help(void)");
}

static void expectDatesAndModesNotToMatter(void) {
    ASSERT_LACKS(expectStatus(0, "chmod -x build/inarow && touch -t 209901010000 tools/*/* "
                                 "lessons/*/* && " CHECK_09),
                 "Building");
    // Without its originals, a handout is its owner's to change.
    expectStatus(0, "rm .originals && echo '#define TWO 2' >>" HEADER " && "
                    "touch -t 200001010000 " HEADER);
    writeVariant("09", "count++", "count += TWO - 1");
    expectStatus(0, CHECK_09);
    ASSERT_LACKS(expectStatus(0, CHECK_09), "Building");
    ck_assert_str_eq(expectStatus(0, "touch now && find tools lessons -newer now"), "");
}

START_TEST(a_handout_heals_or_says_what_is_wrong) {
    ck_assert(enterCopy(true));
    // As a handout is left if it is killed: marked, half filled, and with a draft.
    ck_assert(writeText("handout/.course.12.tmp", "") && writeText("half/.course", "") &&
              writeText("half/cmake/Kit.cmake.12.tmp", "cut sh"));
    expectStatus(0,
                 "build/inarow handout && build/inarow handout --out half && diff -r half handout");
    ck_assert(chdir("handout") == 0);
    solveLessons("09");
    // A first build is killed, and leaves half an object. Then two start at once.
    expectStatus(0,
                 "setsid make start >/dev/null 2>&1 & "
                 "until ls build/tools/*/base.dir/*/*.o; do sleep 0.1; done 2>/dev/null; "
                 "kill -KILL -$!; for object in build/tools/*/base.dir/*/*.o; do : >$object; done");
    expectStatus(0, CHECK_09 " & " CHECK_09 " && wait $!");
    expectWordsAndPlacesToBeUnderstood();
    expectChangesToBeRefused();
    expectDatesAndModesNotToMatter();

    // The Nano's part is a build of its own inside the build, and must move too.
    solveLessons("21");
    expectStatus(0, "make firmware LESSON=21 && cp -R . ../copy");
    ck_assert(chdir("../copy") == 0);
    ASSERT_HAS(expectStatus(0, "rm -r ../handout && make firmware LESSON=21"), "Yours: 1 of 1");
}
END_TEST

START_TEST(in_a_clone_a_header_may_be_changed_and_a_broken_one_blocks_no_way_out) {
    ck_assert(enterCopy(false));
    expectStatus(0,
                 "git init -q && git add . && git -c user.name=a -c user.email=a@b.example commit "
                 "-qm first && git clone -q -c core.autocrlf=true . clone");
    ck_assert(chdir("clone") == 0);
    solveLessons("09");
    ASSERT_HAS(expectStatus(2, "echo broken >>lessons/04-field/field.h && " CHECK_09),
               "\n    lessons/04-field/field.h\n");
    ASSERT_HAS(expectStatus(0, "make submit"), "Passing: 09");
    ck_assert(isFile("submission.zip"));
    ASSERT_HAS(expectStatus(0, "make reset 09"), "is the stub again");

    expectStatus(0, "make restore && echo '#define TWO 2' >>" HEADER);
    writeVariant("09", "count++", "count += TWO - 1");
    ASSERT_HAS(expectStatus(0, CHECK_09), "Note: " HEADER " belongs to the course");
    ASSERT_LACKS(
        expectStatus(0,
                     "git -c user.name=a -c user.email=a@b.example commit -qam two && " CHECK_09),
        "Note:");
    ASSERT_LACKS(expectStatus(2, "echo '#error mine' >>tools/base/files.c && " CHECK_09), ".h");
}
END_TEST

static const char *const ODD_NAMES[] = {"C#", "[2027]", "100%", "a;b", "10:30"};

START_TEST(a_folder_that_cmake_cannot_take_is_to_be_renamed) {
    ck_assert(enterCopy(false));
    Path here = resolvePath(".");
    ck_assert(rename(here.text, makePath("%s %s", here.text, ODD_NAMES[_i]).text) == 0);
    ASSERT_HAS(expectStatus(2, "make start"), "Rename this folder");
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, a_handout_heals_or_says_what_is_wrong);
    tcase_add_test(tests, in_a_clone_a_header_may_be_changed_and_a_broken_one_blocks_no_way_out);
    ADD_FOR_EACH(tests, a_folder_that_cmake_cannot_take_is_to_be_renamed, ODD_NAMES);
}
