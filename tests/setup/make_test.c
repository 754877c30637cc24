// A real build through make, at a path with a space and an umlaut.
#include "rig.h"

START_TEST(a_student_gets_from_make_start_to_a_pass) {
    ck_assert(enterCopy(false));
    writeLesson("05", "a student's file that does not compile is not part of the build");
    // As on a student's machine, at first without the packages for the Nano and for teachers.
    Text path = makeText("%s", getenv("PATH"));
    ck_assert(writeText(
        "bin/pkg-config",
        makeText(
            "#!/bin/sh\ncase $* in *simavr* | *libarchive*) exit 1 ;; esac\nexec '%s' \"$@\"\n",
            findProgram("pkg-config").text)
            .text));
    setenv("PATH", makePath("%s/bin:%s", resolvePath(".").text, path.text).text, 1);
    const char *text = expectStatus(0, "chmod +x bin/pkg-config && make start");
    ASSERT_HAS(text, "Read lessons/00-first-steps/README.md");
    expectStatus(0, "test -f compile_commands.json");

    writeVariant("00", "", "");
    text = expectStatus(0, "make check LESSON=00");
    ASSERT_LACKS(text, "Building");
    text = expectStatus(2, "make check");
    ASSERT_HAS(text, "01 One row");
    ASSERT_HAS(text, "Error 1");
    json_t *json = parseJson(expectStatus(0, "make check LESSONS=00-01 FROM=solutions JSON=1"));
    ck_assert_str_eq(pickJson(json, "done"), "2");
    expectStatus(0, "make help doctor list hint && make -C build check LESSON=00");

    solveLessons("21");
    ASSERT_HAS(expectStatus(0, "make check LESSON=21"), "not run on a simulated Nano");
    ASSERT_HAS(expectStatus(2, "make firmware"), "Missing: simavr. This command installs it");
    ASSERT_HAS(expectStatus(2, "make grade IN=lessons"), "Missing: libarchive");
    expectStatus(0, "make submit");
    ck_assert(writeText("bin/pkg-config",
                        makeText("#!/bin/sh\nPATH='%s' exec pkg-config \"$@\"\n", path.text).text));
    ASSERT_HAS(expectStatus(0, "chmod +x bin/pkg-config && make check LESSON=21"),
               "does the same on a simulated Nano");
    expectStatus(0, "make firmware && make grade IN=submission.zip LESSON=00");

    // A teacher's new test counts at once, although the student's file has not changed.
    text = expectStatus(2, "sed 's/asInt(42)/asInt(43)/' tests/lessons/00*/suite.c >suite && "
                           "mv suite tests/lessons/00*/suite.c && make check LESSON=00");
    ASSERT_HAS(text, "Building");
    ASSERT_HAS(text, "another answer than the contract");
}
END_TEST

START_TEST(building_in_the_source_folder_is_refused) {
    ck_assert(enterCopy(false));
    const char *text = expectStatus(1, "cmake .");
    ASSERT_HAS(text, "cmake -B build");
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, a_student_gets_from_make_start_to_a_pass);
    tcase_add_test(tests, building_in_the_source_folder_is_refused);
}
