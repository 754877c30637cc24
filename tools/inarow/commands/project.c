// make project.
#include <stdlib.h>

#include "commands.h"
#include "copies.h"

ExitCode runProject(Context *context) {
    const Course *course = context->course;
    const char *name = context->options[NAME];
    const char *example = context->options[EXAMPLE];
    if (name == NULL || !isProjectName(name)) {
        complain(
            "Name the project with one word of up to %d letters, digits and dashes, which is no\n"
            "folder or program of the course's: make project NAME=snake",
            LONGEST_NAME);
        return WRONG_CALL;
    }
    Path shown = makePath(PROJECTS "/%s", name);
    Path folder = makePath("%s/%s", course->root.text, shown.text);
    if (isFolder(folder.text)) {
        complain("%s is there already, and stays as it is. make sim PROJECT=%s runs it.",
                 shown.text, name);
        return WRONG_CALL;
    }
    char *code = example != NULL ? readExample(course, example) : NULL;
    bool isMade = false;
    if (example == NULL) {
        isMade = copyTree(findParent(findText(course, TEMPLATES "/project/main.c").text).text,
                          folder.text, "");
    } else if (code == NULL || !isForGadget(code)) {
        complain("There is no example \"%s\" for the Nano.", example);
    } else if (!(isMade = writeText(makePath("%s/main.c", folder.text).text, code))) {
        complain("%s could not be written.", folder.text);
    }
    free(code);
    if (isMade) {
        printWrapped(stdout, 0,
                     "Your project is in %s. It begins in main.c, and works already:", shown.text);
        printf("\n    make sim PROJECT=%s\n\n", name);
        printWrapped(stdout, 0, "%s shows the way on from there.",
                     nameText("docs/your-own-project.md").text);
    }
    return isMade ? SUCCESS : WRONG_CALL;
}
