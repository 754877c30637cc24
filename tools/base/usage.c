#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "base.h"

/** Or the count could never catch up with processes that multiply. */
enum { MOST_COUNTED = 64 };

static void addUsage(long process, Usage *usage) {
    char line[4096] = "";
    readLine(makePath("/proc/%ld/statm", process).text, line, sizeof line);
    usage->pages += strtol(line + strcspn(line, " "), NULL, 10);
    DIR *threads = opendir(makePath("/proc/%ld/task", process).text);
    for (const struct dirent *thread = NULL; threads != NULL && usage->threads <= MOST_COUNTED &&
                                             (thread = readdir(threads)) != NULL;) {
        if (thread->d_name[0] == '.') {
            continue;
        }
        usage->threads++;
        readLine(makePath("/proc/%ld/task/%s/stat", process, thread->d_name).text, line,
                 sizeof line);
        usage->isBusy |= contains(line, ") R ") || contains(line, ") D ");
        readLine(makePath("/proc/%ld/task/%s/children", process, thread->d_name).text, line,
                 sizeof line);
        char *next = line;
        for (long child = 0; (child = strtol(next, &next, 10)) > 0;) {
            addUsage(child, usage);
        }
    }
    if (threads != NULL) {
        closedir(threads);
    }
}

Usage measureProcesses(int process) {
    Usage usage = {0};
    addUsage(process, &usage);
    return usage;
}
