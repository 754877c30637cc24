// The check of the directions in make lint, on a made-up course.
#include "rig.h"

static const struct {
    const char *file, *code;
    const char *complaint; /**< NULL if the code is allowed */
} CASES[] = {
    {"tools/upkeep/a.c", "#include \"rig.h\"", "a.c:1: must not include tests/rig.h"},
    {"firmware/a.c", "#include \"../tests/rig.h\"", "tests/rig.h"},
    {"engine/host/a.c", "#include <base.h>", "tools/base/base.h"},
    {"engine/a.c", "#include <unistd.h>", "may include unistd.h"},
    {"engine/a.c", "/* a\n */ puts(\"//\"); fopen(name, mode);",
     "a.c:2: only engine/host may call"},
    {"tools/base/a.c", "#include \"field.h\"", "lessons/04/field.h"},
    {"tools/inarow/a.c", "#include \"grading.h\"", "tools/teacher/grading.h"},
    {"tools/programs/a.c", "#include \"site.h\"", "tools/upkeep/site.h"},
    {"tools/teacher/a.c", "#include \"site.h\"", "tools/upkeep/site.h"},
    {"tools/teacher/a.c", "#include \"programs.h\"", "workshop.h"},
    {"engine/host/a.c", "#include <unistd.h>\nfork();", NULL},
    {"engine/a.c", "#include <check.h>\n#include \"field.h\"\n/*\ntime(0) */ a->time(\"time(\");",
     NULL},
};

START_TEST(only_a_wrong_direction_is_refused) {
    const char *output = expectStatus(
        CASES[_i].complaint != NULL,
        "mkdir \"$SCRATCH/%d\" && cd \"$SCRATCH/%d\" && mkdir -p engine/host firmware lessons/04 "
        "solutions tests tools/base tools/inarow tools/programs tools/teacher tools/upkeep && "
        "touch tests/rig.h lessons/04/field.h tools/base/base.h tools/inarow/workshop.h "
        "tools/teacher/grading.h tools/upkeep/site.h && "
        "echo '#include \"workshop.h\"' >tools/inarow/programs.h && printf '%%s\\n' '%s' >%s && "
        "sh \"$SOURCE/tools/upkeep/directions.sh\"",
        _i, _i, CASES[_i].code, CASES[_i].file);
    ASSERT_HAS(output, CASES[_i].complaint != NULL ? CASES[_i].complaint : "");
}
END_TEST

void addTests(TCase *tests) {
    ADD_FOR_EACH(tests, only_a_wrong_direction_is_refused, CASES);
}
