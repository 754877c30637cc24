// A fault of the machine is never a verdict on the student.
#include "rig.h"

#define CHECK_09 "build/inarow check --lesson 09"

/** The student's code names its process in the file `pid`, and waits while that file is there. */
static void writeWaitingAttempt(void) {
    Path file = makePath("%s/pid", resolvePath(".").text);
    writeVariant("09", "bool checkRow(const Field *field, Cell player) {",
                 makeText("#include <stdio.h>\n#include <unistd.h>\n"
                          "bool checkRow(const Field *field, Cell player) {\n"
                          "FILE *file = fopen(\"%s\", \"r+\");\n"
                          "if (file) { fprintf(file, \"%%d %%d\\n\", getpid(), getppid()); "
                          "fclose(file); pause(); }",
                          file.text)
                     .text);
    ck_assert(writeText("pid", ""));
}

static const char *const KILLS[] = {"kill -KILL $test", "kill -TERM $test", "kill -KILL $runner"};

START_TEST(a_test_that_is_killed_once_is_run_again) {
    writeWaitingAttempt();
    expectStatus(0,
                 CHECK_09 " & until read -r test runner <pid; do sleep 0.01; done; rm pid; %s; "
                          "wait $!",
                 KILLS[_i]);
}
END_TEST

START_TEST(a_test_that_is_killed_every_time_gets_no_verdict) {
    writeWaitingAttempt();
    const char *output = expectStatus(
        2, "(while :; do read -r test runner <pid && : >pid && kill -KILL $test; sleep 0.01; done) "
           "2>/dev/null & " CHECK_09 "; status=$?; kill $!; exit $status");
    ASSERT_HAS(output, "killed from outside");
    expectStatus(0, "rm pid && " CHECK_09);
}
END_TEST

START_TEST(a_file_that_kills_itself_has_crashed) {
    writeVariant("09", "int count = 0;", "int raise(int); int count = raise(9);");
    ASSERT_HAS(checkLesson("09", 1), "crashed");
}
END_TEST

START_TEST(a_nearly_full_disk_gives_a_pass_or_no_verdict) {
    solveLessons("09");
    expectStatus(0, CHECK_09 " && rm build/cache/*.verdict");
    int status = 2;
    int kilobytes = 4;
    for (; status == 2 && kilobytes <= 65536; kilobytes *= 2) {
        const char *output = runShell(
            &status,
            makeText("bwrap --dev-bind / / --size %d --tmpfs \"$PWD/build/scratch\" " CHECK_09,
                     1024 * kilobytes)
                .text);
        ASSERT_HAS(output, status == 2 ? "the disk is full" : "tests pass. To compare");
    }
    ck_assert_int_eq(status, 0);
    ck_assert_int_gt(kilobytes, 64);
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    ADD_FOR_EACH(tests, a_test_that_is_killed_once_is_run_again, KILLS);
    tcase_add_test(tests, a_test_that_is_killed_every_time_gets_no_verdict);
    tcase_add_test(tests, a_file_that_kills_itself_has_crashed);
    tcase_add_test(tests, a_nearly_full_disk_gives_a_pass_or_no_verdict);
}
