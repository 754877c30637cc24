// Runs a lesson's cases on a simulated Nano, and keeps what they send in a file. It exits with 0 if
// they came to their end, and with 1 if not.
#include <stdio.h>

#include "chip.h"

enum { MOST_MILLISECONDS = 5000 };

int main(int argc, char **argv) {
    static Chip chip;
    if (argc != 3 || !openChip(&chip, argv[1])) {
        return 2;
    }
    runChip(&chip, (uint64_t)MOST_MILLISECONDS * CYCLES_PER_MILLISECOND);
    // In place, since the sandbox lets no other file take this one's name.
    FILE *file = fopen(argv[2], "wb");
    if (file == NULL) {
        return 2;
    }
    size_t count = fwrite(chip.fromChip.bytes, 1, chip.fromChip.count, file);
    if (fclose(file) != 0 || count != chip.fromChip.count) {
        return 2;
    }
    return hasEndedWell(&chip) ? 0 : 1;
}
