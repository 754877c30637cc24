// The program that a suite and a lesson file are linked into. Run by hand, it prints Check's own
// output. With --request it does what the judge asks (see report.h). With --diagnoses it
// lists the names in its subjects' diagnoses.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "catalogue.h"
#include "posix.h"

volatile Scrutiny *scrutiny;

static Request request;
static bool isAsked, hasRequest;

void *shareMemory(size_t size) {
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) {
        perror("mmap");
        exit(2);
    }
    return memory;
}

/** A lesson file can have code that runs before `main`. This runs before that. */
static void takeRequest(int argc, char **argv) {
    isAsked = argc == 2 && strcmp(argv[1], "--request") == 0;
    int file = isAsked ? open(REQUEST_FILE, O_RDWR) : -1;
    if (file >= 0) {
        hasRequest = read(file, &request, sizeof request) == (ssize_t)sizeof request &&
                     (request.job == REPLAY_CALL || ftruncate(file, 0) == 0);
        close(file);
    }
}

#ifdef __GLIBC__
__attribute__((section(".preinit_array"), used)) static void (*earliest)(int,
                                                                         char **) = takeRequest;
#endif

/** Only under a debugger does a suite speak to the student itself. */
static void learnLanguage(void) {
    const char *path = getenv(CATALOGUE_VARIABLE);
    FILE *file = path != NULL ? fopen(path, "r") : NULL;
    if (file != NULL) {
        char *po = NULL;
        if (getdelim(&po, &(size_t){0}, '\0', file) > 0) {
            addTranslations(po);
        }
        free(po);
        fclose(file);
    }
}

VISIBLE int main(int argc, char **argv) {
    if (!isAsked) {
        takeRequest(argc, argv);
    }
    if (isAsked && !hasRequest) {
        perror(argv[0]);
        return 2;
    }
    if (argc == 2 && strcmp(argv[1], "--diagnoses") == 0) {
        printDiagnosisNames();
        return 0;
    }
    if (isAsked && request.job == REPLAY_CALL) {
        learnLanguage();
    }
    scrutiny = shareMemory(sizeof *scrutiny);
    openStreams();
    int status = serveRequest(isAsked ? &request : NULL);
    stopWatcher();
    return status;
}
