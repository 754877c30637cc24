// The browser edition, which web/tests/bench.ts measures. That calls `browser bare` for its
// baseline.
#include <stdlib.h>
#include <unistd.h>

#include "config.h"
#include "timing.h"

int main(int count, char **arguments) {
    (void)arguments;
    if (count > 1) {
        printf("%f\n", timeBareRun());
        return 0;
    }
    execlp("sh", "sh", "-ec",
           "cd \"$0\"; sh tools/make/site.sh web >/dev/null; sh web/run.sh tests/bench.ts",
           SOURCE_FOLDER, NULL);
    return 2;
}
