// The set-up script, on a made-up machine whose programs are all stand-ins.
#include "rig.h"

#define SETUP "PATH=\"$PWD/bin\" /bin/sh tools/setup.sh "

static void addProgram(const char *name, const char *script) {
    ck_assert(writeText(makePath("bin/%s", name).text, makeText("#!/bin/sh\n%s\n", script).text));
    expectStatus(0, "chmod +x bin/%s", name);
}

/** The machine has all that a student needs except Check, and its user is not root. */
static void makeMachine(const char *manager) {
    expectStatus(0, "mkdir bin; for tool in sh cat grep sed dirname; do "
                    "ln -s \"$(command -v $tool)\" bin; done; : >calls");
    addProgram("id", "echo 1000");
    addProgram("gcc", "");
    addProgram("make", "");
    addProgram("cmake", "");
    addProgram("pkg-config", "test $2 != check || test -f installed");
    addProgram("sudo", "echo sudo >>calls; \"$@\"");
    addProgram(manager, "echo \"$*\" >>calls; test $1 = update || : >installed");
}

static const char *const MANAGERS[][2] = {
    {"apt-get", "sudo\nupdate\ninstall -y check\n"},
    {"dnf", "sudo\ninstall -y check-devel\n"},
    {"pacman", "sudo\n-S --needed --noconfirm check\n"},
    {"brew", "install check\n"},
};

START_TEST(only_what_is_missing_is_installed_and_only_once) {
    makeMachine(MANAGERS[_i][0]);
    expectStatus(0, SETUP "&& " SETUP);
    ck_assert_str_eq(readText("calls"), MANAGERS[_i][1]);
}
END_TEST

START_TEST(on_a_terminal_it_shows_the_command_and_asks) {
    makeMachine("apt-get");
    openTerminal(SETUP);
    const char *screen = awaitScreen("[Y/n]");
    ASSERT_HAS(screen, "apt-get install -y check");
    typeLine("n");
    awaitScreen("Nothing was installed");
    ck_assert_str_eq(readText("calls"), "");
    typeLine("clear; " SETUP "; echo over$?");
    typeLine("");
    awaitScreen("over0");
    ck_assert(isFile("installed"));
}
END_TEST

START_TEST(doctor_and_build_install_nothing) {
    makeMachine("apt-get");
    const char *text = expectStatus(2, SETUP "doctor");
    ASSERT_HAS(text, "MISSING  Check");
    ASSERT_HAS(text, "ok       CMake");
    text = expectStatus(2, SETUP "build");
    ASSERT_HAS(text, "make start");
    ck_assert_str_eq(readText("calls"), "");
    expectStatus(0, ": >installed; " SETUP "doctor");
}
END_TEST

START_TEST(pacman_is_not_asked_for_what_only_the_aur_has) {
    makeMachine("pacman");
    addProgram("pkg-config", "exit 1");
    const char *text = expectStatus(2, SETUP "require teacher");
    ASSERT_HAS(text, "--noconfirm libarchive jansson\n");
    ASSERT_HAS(text, "from the AUR, with makepkg or a helper: libcsv\n");
}
END_TEST

START_TEST(a_system_without_a_package_of_sim_gets_the_rest) {
    makeMachine(_i == 0 ? "apt-get" : "dnf");
    expectStatus(0, "echo VERSION_CODENAME=trixie >os-release; "
                    "sed -i 's|/etc/os-release|os-release|' tools/setup.sh");
    ASSERT_HAS(expectStatus(0, SETUP "install student copies"), "only exact copies");
    ck_assert_str_eq(readText("calls"), MANAGERS[_i][1]);
    expectStatus(0, "echo VERSION_CODENAME=bookworm >os-release");
    expectStatus(_i == 0 ? 2 : 0, SETUP "require copies");
}
END_TEST

START_TEST(homebrews_own_folders_are_searched) {
    makeMachine("brew");
    addProgram("pkg-config", "case $PKG_CONFIG_PATH in *\"$PWD\"/opt/libarchive/lib/pkgconfig*) ;; "
                             "*) exit 1 ;; esac");
    addProgram("cc", "test \"$CPATH\" = \"$PWD/include\"");
    expectStatus(0, "unset CC CPATH HOMEBREW_PREFIX; " SETUP "require teacher");
}
END_TEST

static const char *const OBSTACLES[][2] = {
    {"rm bin/sudo", "no sudo here"},
    {"rm bin/apt-get", "Install them your way"},
    {"echo 'exit 100' >>bin/apt-get", "That command failed"},
    {"echo '#!/bin/sh' >bin/apt-get", "Still missing: Check"},
};

START_TEST(an_obstacle_is_explained) {
    makeMachine("apt-get");
    const char *text = expectStatus(2, "%s; " SETUP, OBSTACLES[_i][0]);
    ASSERT_HAS(text, OBSTACLES[_i][1]);
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    ADD_FOR_EACH(tests, only_what_is_missing_is_installed_and_only_once, MANAGERS);
    tcase_add_test(tests, on_a_terminal_it_shows_the_command_and_asks);
    tcase_add_test(tests, doctor_and_build_install_nothing);
    tcase_add_test(tests, pacman_is_not_asked_for_what_only_the_aur_has);
    tcase_add_loop_test(tests, a_system_without_a_package_of_sim_gets_the_rest, 0, 2);
    tcase_add_test(tests, homebrews_own_folders_are_searched);
    ADD_FOR_EACH(tests, an_obstacle_is_explained, OBSTACLES);
}
