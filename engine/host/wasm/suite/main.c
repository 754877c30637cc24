// The program that a suite and a lesson file are linked into, in a browser.
#include "inside.h"
#include "wasm.h"

EXPORT(serve) int serve(void);

int serve(void) {
    static Request asked;
    FILE *file = fopen(REQUEST_FILE, "rb");
    if (file == NULL || fread(&asked, sizeof asked, 1, file) != 1 || fclose(file) != 0) {
        return 2;
    }
    if (asked.job == RUN_PROGRAM) {
        runAtConsole(&asked);
        return 0;
    }
    return serveRequest(&asked);
}

// web/engine/recorder.ts asks these at each line of a traced call.
EXPORT(countAccesses) int countAccesses(void);
EXPORT(findCells) const void *findCells(void);
EXPORT(cutShort) void cutShort(void);

int countAccesses(void) {
    return shared->trace.count;
}

const void *findCells(void) {
    return getTracedField() != NULL ? getTracedField()->cells : NULL;
}

void cutShort(void) {
    shared->trace.cutShort = true;
    stopTest(TIMED_OUT);
}
