// The browser edition, which web/tests/*_bench.ts measure. They call `browser bare` for their
// baseline.
#include <stdlib.h>
#include <unistd.h>

#include "config.h"
#include "timing.h"

int main(int count, char **arguments) {
    (void)arguments;
    if (count > 1) {
        setenv("ASAN_OPTIONS", "detect_leaks=0", 1);
        printf("%f\n", timeBareRun());
        return 0;
    }
    execlp("sh", "sh", "-ec",
           "cd \"$0\"; sh tools/make/site.sh web >/dev/null; status=0; "
           "for part in real_time verdicts; do sh web/run.sh tests/${part}_bench.ts || status=1; "
           "done; exit $status",
           SOURCE_FOLDER, NULL);
    return 2;
}
