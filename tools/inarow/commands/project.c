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
    Path folder = makePath("%s/" PROJECTS "/%s", course->root.text, name);
    if (isFolder(folder.text)) {
        complain(PROJECTS "/%s is there already, and stays as it is. make sim PROJECT=%s runs it.",
                 name, name);
        return WRONG_CALL;
    }
    char *code = example != NULL ? readExample(course, example) : NULL;
    bool isMade = false;
    if (example == NULL) {
        isMade =
            copyTree(makePath("%s/" TEMPLATES "/project", course->root.text).text, folder.text, "");
    } else if (code == NULL || !isForGadget(code)) {
        complain("There is no example \"%s\" for the Nano.", example);
    } else if (!(isMade = writeText(makePath("%s/main.c", folder.text).text, code))) {
        complain("%s could not be written.", folder.text);
    }
    free(code);
    if (isMade) {
        printf("Your project is in " PROJECTS "/%s. It begins in main.c, and works already:\n\n"
               "    make sim PROJECT=%s\n\ndocs/your-own-project.md shows the way on from there.\n",
               name, name);
    }
    return isMade ? SUCCESS : WRONG_CALL;
}
