#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base.h"

enum { LARGEST_OUTPUT = 8 * 1024 * 1024, MOST_PROCESSES = 256, INTERRUPT_COUNT = 4 };
static const int INTERRUPTS[INTERRUPT_COUNT] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP};

static volatile sig_atomic_t interrupt;
static volatile sig_atomic_t target; // As kill() takes it: a process, or minus a process group.

void addArgument(Command *command, const char *form, ...) {
    char *argument = command->storage + command->used;
    size_t room = sizeof command->storage - command->used;
    va_list values;
    va_start(values, form);
    size_t length = (size_t)vsnprintf(argument, room, form, values);
    va_end(values);
    if (length >= room || command->count + 1 >= (int)(sizeof command->arguments / sizeof(char *))) {
        complain("A command line has become too long. Move the course to a shorter path.");
        exit(2);
    }
    command->used += length + 1;
    command->arguments[command->count++] = argument;
}

void addArguments(Command *command, const char *const *arguments) {
    for (; *arguments != NULL; arguments++) {
        addArgument(command, "%s", *arguments);
    }
}

static void handleInterrupt(int number) {
    if (target > 0 && (number == SIGINT || number == SIGQUIT)) {
        return; // The key was meant for the program that has the terminal.
    }
    interrupt = number;
    if (target != 0) {
        // Check's runner answers SIGINT by killing its test, which has a process group of its own.
        kill(target, target > 0 ? number : SIGINT);
        alarm(1);
    }
}

static void handleAlarm(int number) {
    (void)number;
    if (target != 0) {
        kill(target, SIGKILL);
    }
}

static void setHandler(int number, void (*handler)(int)) {
    // Without SA_RESTART, so that a signal also ends the wait for a key.
    sigaction(number, &(struct sigaction){.sa_handler = handler}, NULL);
}

void catchInterrupts(void) {
    for (int i = 0; i < INTERRUPT_COUNT; i++) {
        setHandler(INTERRUPTS[i], handleInterrupt);
    }
}

bool wasInterrupted(void) {
    return interrupt != 0;
}

void obeyInterrupt(void) {
    if (interrupt != 0) {
        fflush(stdout);
        setHandler(interrupt, SIG_DFL);
        raise(interrupt);
    }
}

static void setLimit(int resource, rlim_t limit) {
    if (limit != 0) {
        setrlimit(resource, &(struct rlimit){limit, limit});
    }
}

static bool redirect(int stream, const char *path, int flags) {
    int file = open(path, flags | O_CLOEXEC | O_NOFOLLOW, 0666);
    return file >= 0 && dup2(file, stream) >= 0;
}

static bool prepareChild(const Command *command) {
    if (command->folder != NULL && chdir(command->folder) != 0) {
        return false;
    }
    for (const char *const *pair = command->environment; pair != NULL && *pair != NULL; pair += 2) {
        (void)(pair[1] != NULL ? setenv(pair[0], pair[1], 1) : unsetenv(pair[0]));
    }
    // The soft limit comes first, so that it ends with SIGXCPU, and not as if killed from outside.
    rlim_t seconds = (rlim_t)command->cpuSeconds;
    if (seconds != 0) {
        setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds + 1});
    }
    setLimit(RLIMIT_AS, (rlim_t)command->memoryMb * 1024 * 1024);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if (command->usesTerminal) {
        return true;
    }
    setpgid(0, 0);
    if (command->output != NULL) {
        setLimit(RLIMIT_FSIZE, command->hasLargeFiles ? 0 : LARGEST_OUTPUT);
        if (!redirect(STDOUT_FILENO, command->output, O_WRONLY | O_CREAT | O_TRUNC) ||
            dup2(STDOUT_FILENO, STDERR_FILENO) < 0) {
            return false;
        }
    }
    return redirect(STDIN_FILENO, command->input != NULL ? command->input : "/dev/null", O_RDONLY);
}

static bool confineChild(int user) {
    if (user != 0) {
        setLimit(RLIMIT_NPROC, MOST_PROCESSES);
        if (setgroups(0, NULL) != 0 || setgid((gid_t)user) != 0 || setuid((uid_t)user) != 0) {
            return false;
        }
    }
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    return true;
}

/** `pipes` has the child's input and output, or is NULL. */
static pid_t startChild(const Command *command, const int *pipes) {
    // Signals wait until `target` is known, so that none can miss the child.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    fflush(NULL);
    pid_t child = wasInterrupted() ? -1 : fork();
    if (child == 0) {
        for (int i = 0; i < INTERRUPT_COUNT; i++) {
            setHandler(INTERRUPTS[i], SIG_DFL);
        }
        setHandler(SIGPIPE, SIG_DFL);
        if (prepareChild(command) && confineChild(command->user) &&
            (pipes == NULL ||
             (dup2(pipes[0], STDIN_FILENO) >= 0 && dup2(pipes[1], STDOUT_FILENO) >= 0))) {
            sigprocmask(SIG_UNBLOCK, &all, NULL);
            execvp(command->arguments[0], command->arguments);
        }
        complain("Cannot run %s: %s", command->arguments[0], strerror(errno));
        _exit(CANNOT_START);
    }
    if (child > 0 && !command->usesTerminal) {
        setpgid(child, child);
    }
    if (child > 0 && pipes == NULL) {
        target = command->usesTerminal ? child : -child;
        setHandler(SIGALRM, handleAlarm);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return child;
}

int forkWorker(void) {
    // Until the worker has its own handlers, it must not run those that it inherits.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    fflush(NULL);
    pid_t worker = fork();
    if (worker == 0) {
        catchInterrupts();
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return worker;
}

int awaitChild(int child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : KILLED_BY_SIGNAL + WTERMSIG(status);
}

static void wakeUp(int number) {
    (void)number;
}

/** Returns once the child has ended, or true once it is killed. Leaves its status to be collected.
 */
static bool watchChild(pid_t child, const Command *command) {
    enum { LOOKS_PER_SECOND = 50, MOST_SLOWDOWN = 100 };
    sigset_t ending;
    sigset_t before;
    sigemptyset(&ending);
    sigaddset(&ending, SIGCHLD);
    sigprocmask(SIG_BLOCK, &ending, &before);
    setHandler(SIGCHLD, wakeUp);
    const struct timespec pause = {0, 1000000000 / LOOKS_PER_SECOND};
    long most = (long)command->idleSeconds * LOOKS_PER_SECOND;
    siginfo_t news = {0};
    bool isKilled = false;
    for (long looks = 0, idle = 0;
         !isKilled && waitid(P_PID, (id_t)child, &news, WEXITED | WNOHANG | WNOWAIT) == 0 &&
         news.si_pid == 0;) {
        if (pselect(0, NULL, NULL, NULL, &pause, &before) != 0) {
            continue;
        }
        idle += ++looks > LOOKS_PER_SECOND && !measureProcesses(child).isBusy;
        isKilled = (most > 0 && (idle > most || looks > MOST_SLOWDOWN * most)) ||
                   (command->mustStop != NULL && command->mustStop(child));
    }
    if (isKilled) {
        kill(-child, SIGKILL);
    }
    setHandler(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return isKilled;
}

int runCommand(const Command *command) {
    pid_t child = startChild(command, NULL);
    if (child < 0) {
        return CANNOT_START;
    }
    bool hasHitLimit =
        (command->mustStop != NULL || command->idleSeconds > 0) && watchChild(child, command);
    int status = awaitChild(child);
    alarm(0);
    if (target < 0) {
        kill(target, SIGKILL);
    }
    target = 0;
    return hasHitLimit && status != 0 ? KILLED_BY_SIGNAL + SIGALRM : status;
}

static bool openPipe(int *ends) {
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

bool startPartner(const Command *command, Partner *partner) {
    int in[2];
    int out[2];
    if (!openPipe(in) || !openPipe(out)) {
        return false;
    }
    setHandler(SIGPIPE, SIG_IGN);
    pid_t child = startChild(command, (const int[]){in[0], out[1]});
    close(in[0]);
    close(out[1]);
    if (child < 0) {
        close(in[1]);
        close(out[0]);
        return false;
    }
    *partner = (Partner){child, fdopen(in[1], "w"), fdopen(out[0], "r"), command->idleSeconds,
                         command->mustStop};
    return true;
}

bool askPartner(Partner *partner, const char *question, char *answer, size_t size) {
    fprintf(partner->input, "%s\n", question);
    struct pollfd output = {.fd = fileno(partner->output), .events = POLLIN};
    bool isAlive = fflush(partner->input) == 0;
    enum { LOOKS_PER_SECOND = 50 };
    int looks = 0;
    for (size_t length = 0; isAlive && !wasInterrupted() && length + 1 < size;) {
        if (poll(&output, 1, 1000 / LOOKS_PER_SECOND) <= 0) {
            isAlive =
                (partner->idleSeconds == 0 || ++looks < LOOKS_PER_SECOND * partner->idleSeconds) &&
                (partner->mustStop == NULL || !partner->mustStop(partner->id));
        } else if ((isAlive = read(output.fd, answer + length, 1) == 1) &&
                   answer[length++] == '\n') {
            answer[length] = '\0';
            return true;
        }
    }
    return false;
}

int endPartner(Partner *partner) {
    // One that has closed its output is already dying, and keeps its own status.
    kill(-partner->id, SIGKILL);
    fclose(partner->input);
    fclose(partner->output);
    int status = awaitChild(partner->id);
    partner->id = 0;
    return status;
}

Path findProgram(const char *program) {
    for (const char *folder = getenv("PATH"); folder != NULL && *folder != '\0';) {
        int length = (int)strcspn(folder, ":");
        Path path = makePath("%.*s/%s", length, folder, program);
        if (access(path.text, X_OK) == 0) {
            return path;
        }
        folder += length + (folder[length] == ':');
    }
    return (Path){""};
}

bool isInstalled(const char *program) {
    return findProgram(program).text[0] != '\0';
}
