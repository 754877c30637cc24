// Where a test's input and output go.
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "posix.h"

static int printsFile, logFile, answerFile, inputFile, unheardFile;
static FILE *prints, *answers;

int createTemporary(char *path, size_t size) {
    const char *folder = getenv("TMPDIR");
    snprintf(path, size, "%s/inarow-XXXXXX", folder != NULL ? folder : "/tmp");
    int file = mkstemp(path);
    if (file < 0) {
        fprintf(stderr, "Cannot create %s: %s\n", path, strerror(errno));
        exit(2);
    }
    return file;
}

int createNameless(void) {
    char path[4096];
    int file = createTemporary(path, sizeof path);
    unlink(path);
    return file;
}

static void emptyFile(int file) {
    if (ftruncate(file, 0) != 0 || lseek(file, 0, SEEK_SET) != 0) {
        abort();
    }
}

void openStreams(void) {
    printsFile = createNameless();
    logFile = createNameless();
    answerFile = createNameless();
    unheardFile = createNameless();
    // Any read moves this file's offset, and so gives itself away without having to wait.
    inputFile = createNameless();
    if (pwrite(inputFile, "\n", 1, 0) != 1) {
        abort();
    }
}

void redirectStreams(const Guard *guard) {
    lseek(inputFile, 0, SEEK_SET);
    dup2(inputFile, STDIN_FILENO);
    dup2(guard->isLoud ? printsFile : unheardFile, STDOUT_FILENO);
    emptyFile(STDOUT_FILENO);
    emptyFile(answerFile);
    if (!guard->isByHand) {
        // Descriptor 2 is left to the sanitizers. The student's `stderr` joins the other prints.
        dup2(guard->isLoud ? logFile : unheardFile, STDERR_FILENO);
        emptyFile(STDERR_FILENO);
    }
    prints = fdopen(STDOUT_FILENO, "w");
    answers = fdopen(answerFile, "w");
    stderr = prints;
    stdout = guard->printsAnswer ? answers : prints;
}

/** Asking the system costs more than most calls do, and is needless while a stream is unused. */
static bool mayBeUsed(const FILE *stream) {
#ifdef __GLIBC__
    return stream != NULL && stream->_IO_buf_base != NULL;
#else
    return stream != NULL;
#endif
}

void flushPrints(void) {
    if (mayBeUsed(prints)) {
        fflush(prints);
    }
}

bool forgetPrints(void) {
    static off_t chatter;
    off_t length = mayBeUsed(prints) ? lseek(STDOUT_FILENO, 0, SEEK_CUR) : 0;
    if (length <= 0) {
        return false;
    }
    emptyFile(STDOUT_FILENO);
    chatter += length;
    if (chatter > CHATTER_LIMIT) {
        // printf gives up at once on a stream that is open for reading.
        stderr = fopen("/dev/null", "r");
        stdout = stdout == prints ? stderr : stdout;
    }
    return chatter > CHATTER_LIMIT;
}

size_t readStart(int file, char *text, size_t size) {
    ssize_t count = pread(file, text, size - 1, 0);
    size_t length = count > 0 ? (size_t)count : 0;
    for (size_t i = 0; i < length; i++) {
        text[i] = (char)(text[i] == '\0' ? '?' : text[i]);
    }
    text[length] = '\0';
    return length;
}

void takeAnswer(char *answer) {
    fflush(answers);
    readStart(answerFile, answer, ANSWER_SIZE);
    emptyFile(answerFile);
}

bool mayHaveReadInput(void) {
    return mayBeUsed(stdin);
}

bool wasInputRead(void) {
    return lseek(STDIN_FILENO, 0, SEEK_CUR) > 0;
}

void readEvidence(Report *report) {
    readStart(printsFile, report->printed, sizeof report->printed);
    readStart(logFile, report->log, sizeof report->log);
}
