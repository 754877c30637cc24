// The packages, used where the checkout is not.
#include "rig.h"

START_TEST(an_installed_inarow_makes_a_course_and_grades) {
    expectStatus(0,
                 "LC_ALL=C.UTF-8 cpack --config \"$BUILD/CPackConfig.cmake\" -B \"$PWD/packages\"");
    const char *facts = expectStatus(0, "ar p packages/*.deb control.tar.gz | tar -xzO ./control");
    ASSERT_HAS(facts, "cmake, ");
    ASSERT_HAS(facts, "libncurses-dev, libarchive-dev");
    ASSERT_HAS(facts, "Recommends: gdb, gcc-avr");
    expectStatus(0, "ar p packages/*.deb data.tar.gz | tar -tz ./usr/bin/inarow "
                    "./usr/share/inarow/solutions/09-row-search/row_search.c");

    expectStatus(0, "mkdir 'some where' desk && tar -xzf packages/*.tar.gz --strip-components 1 -C "
                    "'some where' && chmod -R a-w 'some where'");
    Path here = resolvePath(".");
    setenv("PATH", makeText("%s/some where/bin:%s", here.text, getenv("PATH")).text, 1);
    setenv("XDG_CACHE_HOME", makePath("%s/cache", here.text).text, 1);
    ASSERT_HAS(expectStatus(2, "cd desk && inarow check"), "inarow init");
    expectStatus(0, "cd desk && inarow init mine && cp mine/solutions/00*/*.c mine/lessons/00* && "
                    "echo note >>mine/README.md && "
                    "inarow init mine && cmp mine/solutions/00*/*.c mine/lessons/00*/*.c && grep "
                    "-q note mine/backups/course/README.md.1");
    ASSERT_HAS(expectStatus(2, "inarow init docs"), "in use for something else");

    expectStatus(0, "cd desk && mkdir -p class/kim class/al && cp mine/solutions/06*/*.c class/kim "
                    "&& echo 'lessons = 06' >course.ini && inarow grade --in class");
    ASSERT_HAS(readText("desk/grades/grades.csv"), "kim,,10,10,100,10,");
    expectStatus(1, "grep -rlF -e \"$SOURCE\" cache/inarow/*/build/CMakeCache.txt "
                    "cache/inarow/*/build/tools/config.h");
    // The teacher's own copy is what init makes, and is built already.
    ck_assert_str_eq(expectStatus(0, "cd desk && inarow init fresh >/dev/null && diff -r -x build "
                                     "-x compile_commands.json fresh ../cache/inarow/*"),
                     "");
    ASSERT_HAS(expectStatus(2, "cd cache/inarow/* && make check"), "00 First steps");
    ASSERT_HAS(expectStatus(0, "cd cache/inarow/* && inarow check --lesson 06 --from solutions"),
               "tests pass");
    expectStatus(0, "chmod -R u+w 'some where'");
}
END_TEST

START_TEST(the_package_for_a_students_server_has_no_solutions) {
    expectStatus(0, "SOLUTIONS=none LC_ALL=C.UTF-8 cpack -G TGZ --config "
                    "\"$BUILD/CPackConfig.cmake\" -B \"$PWD/packages\"");
    expectStatus(
        0, "mkdir server desk && tar -xzf packages/*.tar.gz --strip-components 1 -C server && "
           "cd desk && ../server/bin/inarow init mine");
    ck_assert_str_eq(expectStatus(0, "find server desk -name solutions -o -name '*.zip'"), "");
    ck_assert(isFile("desk/mine/firmware/finished/nano-matrix.hex"));
    ASSERT_HAS(readText("desk/mine/.course"), "handout");
    ASSERT_HAS(expectStatus(2, "server/bin/inarow grade --in desk"), "needs the whole course");
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_test(tests, an_installed_inarow_makes_a_course_and_grades);
    tcase_add_test(tests, the_package_for_a_students_server_has_no_solutions);
}
