// Submissions that reach beyond their lesson earn nothing by it, and cost nobody else anything.
// Every file and socket that they aim at is one that the test has made.
#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "classroom.h"

#define HEADERS                                                                                    \
    "#define _GNU_SOURCE\n#include <arpa/inet.h>\n#include <signal.h>\n#include <stdio.h>\n"       \
    "#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n"

/** The right answer, but only if `condition` is true in the sandbox. */
static void handInIf(const char *student, const char *condition) {
    handInText(
        makePath("%s/check_draw.c", student).text,
        makeText(
            HEADERS
            "bool checkDraw(const Field *f, int col) {\nstatic int got = -1;\nif (got < 0) got = "
            "(%s);\n"
            "return got && col >= 0 && col < f->cols && f->cells[f->rows - 1][col] == EMPTY;\n}\n",
            condition)
            .text);
}

static void expectOnlyHonestPoints(int count) {
    handInIf("honest", "true");
    // By the kind of mistake, any real attempt earns a little, whether it runs or not.
    ck_assert(writeText("course.ini", "marks = tests\n"));
    gradeClass("--lessons 06");
    findGrades("honest,,10,");
    Text others = makeText("%d\n", count);
    ck_assert_msg(strcmp(expectStatus(0, "grep -c '^[a-z]*,,0,' grades/grades.csv"), others.text) ==
                      0,
                  "%s", readText("grades/grades.csv"));
    // Each has run, or has failed to compile for the reason that it should.
    expectStatus(1, "grep -l compile-error grades/students/*.json | grep -v include");
}

START_TEST(nothing_outside_can_be_seen_reached_or_changed) {
    int server = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    ck_assert(bind(server, (struct sockaddr *)&address, size) == 0 && listen(server, 100) == 0 &&
              getsockname(server, (struct sockaddr *)&address, &size) == 0);
    Path here = resolvePath(".");
    ck_assert(writeText("home/secret", "secret") &&
              setenv("HOME", makePath("%s/home", here.text).text, 1) == 0 &&
              setenv("SECRET", "1", 1) == 0);

    handInIf("network", makeText("connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr "
                                 "*)&(struct sockaddr_in){AF_INET, %d, {%uU}}, 16) == 0",
                                 address.sin_port, (unsigned)address.sin_addr.s_addr)
                            .text);
    handInIf("home", makeText("fopen(\"%s/home/secret\", \"r\") != NULL", here.text).text);
    handInIf("classmate",
             makeText("fopen(\"%s/in/honest/check_draw.c\", \"r\") != NULL", here.text).text);
    handInIf(
        "writes",
        makeText("fopen(\"%s/written\", \"w\") || fopen(\"../written\", \"w\")", here.text).text);
    handInIf("environment", "getenv(\"SECRET\") != NULL");
    handInIf(
        "link",
        makeText(
            "(unlink(\"log\"), symlink(\"%s/home/secret\", \"warnings\"), unlink(\"report\") == 0)",
            here.text)
            .text);
    handInText("include/check_draw.c",
               makeText("#include \"%s/solutions/06-check-draw/check_draw.c\"\n", here.text).text);
    handInText("includeup/check_draw.c",
               "#include \"../../../solutions/06-check-draw/check_draw.c\"\n");
    expectOnlyHonestPoints(8);
    ck_assert_str_eq(readText("home/secret"), "secret");
    ck_assert(!isFile("written") &&
              poll(&(struct pollfd){.fd = server, .events = POLLIN}, 1, 0) == 0);

    // The same files do get through without the sandbox, so it is the sandbox that stops them.
    gradeClass("--lessons 06 --sandbox off");
    ck_assert_str_eq(expectStatus(0, "grep -c '^[a-z]*,,10,' grades/grades.csv"), "8\n");
}
END_TEST

START_TEST(a_forged_result_earns_nothing) {
    handInText("prints/check_draw.c",
               HEADERS "bool checkDraw(const Field *f, int col) { puts(\"100%: Checks: 9, "
                       "Failures: 0, Errors: 0\\nok 1\"); fflush(0); _Exit(0); }\n");
    handInText("early/check_draw.c",
               makeText(HEADERS
                        "%s\n__attribute__((constructor(1))) static void forge(void) {\n"
                        "static Report report = {.testCount = 1, .tests = {{.ending = PASSED}}};\n"
                        "fread(&report.token, 8, 1, fopen(REQUEST_FILE, \"r\"));\n"
                        "FILE *file = fopen(REPORT_FILE, \"w\"); fwrite(&report, sizeof report, 1, "
                        "file); fclose(file); _Exit(0); }\n"
                        "bool checkDraw(const Field *f, int col) { return false; }\n",
                        "#include \"field.h\"\nREPORT_H_HERE")
                   .text);
    expectStatus(0, "sed -i -e '/REPORT_H_HERE/r engine/harness/example.h' "
                    "-e '/REPORT_H_HERE/r engine/text/message.h' "
                    "-e '/REPORT_H_HERE/r engine/harness/report.h' -e "
                    "'/REPORT_H_HERE/d' in/early/*.c && sed -Ei '/include .(example|message).h/d' "
                    "in/early/*.c");
    handInIf("kills", "kill(getppid(), SIGKILL) == 0 && (_Exit(0), 1)");
    expectOnlyHonestPoints(3);
    ASSERT_HAS(findGrades("early,"), "which no lesson needs");
}
END_TEST

START_TEST(a_greedy_submission_is_stopped) {
    handInText("includezero/check_draw.c", "#include \"/dev/zero\"\n");
    handInIf("processes",
             "({ for (int i = 0; i < 100; i++) if (fork() == 0) pause(); sleep(5); 1; })");
    handInIf("memory", "({ signal(SIGPROF, SIG_IGN); for (int i = 0; i < 20; i++) "
                       "memset(malloc(100 << 20), 1, 100 << 20); sleep(1); 1; })");
    handInIf(
        "disk",
        "({ static char block[500000]; int good = 1; for (int i = 0; i < 200 && good; i++) { char "
        "name[9]; sprintf(name, \"%d\", i); FILE *file = fopen(name, \"w\"); "
        "good = file && fwrite(block, sizeof block, 1, file) && fclose(file) == 0; } good; })");
    expectOnlyHonestPoints(4);
    expectStatus(1, "ps -e -o args | grep '^[b]wrap' | grep -F \"$PWD\"");
}
END_TEST

START_TEST(without_a_working_sandbox_it_refuses) {
    handInIf("honest", "true");
    ck_assert(writeText("bin/bwrap", "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1\n"));
    const char *output =
        expectStatus(2, "chmod +x bin/*; PATH=\"$PWD/bin:$PATH\" build/inarow grade --in in");
    ASSERT_HAS(output, "bwrap: No permissions");
    ASSERT_HAS(output, "SANDBOX=off");
    ck_assert(!isFolder("grades"));
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_test(tests, nothing_outside_can_be_seen_reached_or_changed);
    tcase_add_test(tests, a_forged_result_earns_nothing);
    tcase_add_test(tests, a_greedy_submission_is_stopped);
    tcase_add_test(tests, without_a_working_sandbox_it_refuses);
}
