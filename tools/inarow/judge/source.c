// A student's file as text.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "workshop.h"

char *readSource(const char *path, Remark *problem) {
    char *text = readTextFile(path);
    if (text == NULL && errno == EILSEQ) {
        *problem = makeRemark("not-text", N_("The file is not plain text."),
                              N_("A word processor adds formatting that C cannot read. Save "
                                 "it as plain text, or use an editor such as nano."));
    } else if (text == NULL) {
        *problem = makeRemark("unreadable-file", "",
                              N_("If you moved or renamed it, put it back. make reset gives "
                                 "you a fresh one, and keeps whatever is there."));
        problem->message = makeMessage("The file cannot be read: %s.", strerror(errno));
    }
    return text;
}

bool isStub(const Course *course, const Lesson *lesson, const char *source) {
    Remark ignored;
    char *stub = readSource(findPart(course, lesson, STUB_FILE).text, &ignored);
    bool isSame = stub != NULL && isSameStub(source, stub);
    free(stub);
    return isSame;
}

bool isUntouched(const Course *course, const Lesson *lesson, const char *path) {
    Remark ignored;
    char *source = readSource(path, &ignored);
    bool isSame = source != NULL && isStub(course, lesson, source);
    free(source);
    return isSame;
}
