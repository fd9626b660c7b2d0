/* Starts one program with limits and confinement, and outlives it to clean up.
 *
 *   launcher [OPTION VALUE]... -- PROGRAM [ARGUMENT]...
 *
 *   report FD      where to write "exit N KB", "signal N KB" or "fault TEXT" (KB is the peak memory)
 *   cpu SECONDS    memory BYTES    file BYTES    tasks COUNT
 *   user ID        run as this user and group
 *   confine 1      use Landlock and seccomp, allowing only these paths:
 *   read PATH      list PATH    write PATH
 *   debugger WORD  one for each word of a command that attaches to the program; see launcher_debugger.h
 *
 * SIGTERM, or the death of the parent, ends the program and all that it started.
 */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static char **options;
static int report_fd = STDERR_FILENO;

static void fault(const char *what)
{
    dprintf(report_fd, "fault %s: %s\n", what, strerror(errno));
    _exit(125);
}

static long long option(const char *name)
{
    for (char **pair = options; strcmp(*pair, "--") != 0; pair += 2)
        if (strcmp(pair[0], name) == 0)
            return atoll(pair[1]);
    return 0;
}

#ifdef __linux__
#include "launcher_linux.h"
#include "launcher_debugger.h"
#define PEAK_KB(usage) (usage).ru_maxrss
#else
#define PEAK_KB(usage) ((usage).ru_maxrss / 1024)
static void become_supervisor(void) {}
static void die_with_supervisor(void) {}
static void end_orphans(void) {}
static void give_up_root_powers(void) {}
static long tasks_on_this_machine(void) { return 0; }
static void await_debugger(void) {}
static void confine(void)
{
    errno = ENOSYS;
    fault("Landlock");
}
#endif

/* A limit that the system refuses is left to the grader's own watch on the program. */
static void limit(int resource, rlim_t soft, rlim_t hard)
{
    struct rlimit now, wanted = {soft, hard};
    if (getrlimit(resource, &now) == 0 && hard <= now.rlim_max)
        setrlimit(resource, &wanted);
}

static void set_limits(void)
{
    long tasks = tasks_on_this_machine();

    limit(RLIMIT_CORE, 0, 0);
    limit(RLIMIT_NOFILE, 256, 256);
    limit(RLIMIT_STACK, 8 << 20, 8 << 20);
    limit(RLIMIT_CPU, option("cpu"), option("cpu") + 1);
    limit(RLIMIT_FSIZE, option("file"), option("file"));
    if (option("memory"))
        limit(RLIMIT_DATA, option("memory"), option("memory"));
    /* The kernel counts all of a user's tasks against this limit, not only the program's. */
    if (tasks)
        limit(RLIMIT_NPROC, tasks + option("tasks"), tasks + option("tasks"));
}

static void become_program(void)
{
    sigset_t none;
    uid_t user = option("user");

    signal(SIGCHLD, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    if (setsid() < 0 || ioctl(STDIN_FILENO, TIOCSCTTY, 0) < 0)
        fault("taking the terminal");
    if (user && (setgroups(0, NULL) < 0 || setgid(user) < 0 || setuid(user) < 0))
        fault("changing user");
    die_with_supervisor();
    give_up_root_powers();
    set_limits();
    await_debugger();
    if (option("confine"))
        confine();
}

static void do_nothing(int signal_number) { (void) signal_number; }

/* Returns only in the confined child. */
static void launch(char **pairs)
{
    sigset_t awaited;
    struct rusage usage;
    int status, signal_number = 0;

    options = pairs;
    report_fd = option("report");
    fcntl(report_fd, F_SETFD, FD_CLOEXEC);

    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    sigaddset(&awaited, SIGTERM);
    sigprocmask(SIG_BLOCK, &awaited, NULL);
    /* Without a handler, macOS drops SIGCHLD, and the first process of a namespace never sees SIGTERM. */
    signal(SIGCHLD, do_nothing);
    signal(SIGTERM, do_nothing);
    become_supervisor();

    pid_t program = fork(), ended;
    if (program < 0)
        fault("fork");
    if (program == 0) {
        become_program();
        return;
    }

    while ((ended = wait4(program, &status, WNOHANG, &usage)) == 0 && signal_number != SIGTERM)
        sigwait(&awaited, &signal_number);
    if (!ended)
        kill(program, SIGKILL);
    kill(-program, SIGKILL);
    if (!ended)
        wait4(program, &status, 0, &usage);
    end_orphans();

    if (WIFSIGNALED(status))
        dprintf(report_fd, "signal %d %ld\n", WTERMSIG(status), PEAK_KB(usage));
    else
        dprintf(report_fd, "exit %d %ld\n", WEXITSTATUS(status), PEAK_KB(usage));
    _exit(0);
}

/* A fork server calls this, as a library. As fork does, it returns twice: the supervisor's id in the
 * caller, and 0 in the confined child. The supervisor runs none of the caller's code, so it copies few pages.
 * Python's after-fork hooks do not run, so the caller must have one thread.
 * `words` holds the options in `size` bytes, with a zero byte after each. */
pid_t fork_confined(char *words, int size, int terminal, int report, const char *folder)
{
    pid_t supervisor = fork();
    if (supervisor != 0)
        return supervisor;

    char **pairs = malloc(size * sizeof *pairs), **next = pairs; /* no more words than bytes */
    if (!pairs)
        _exit(125);
    for (char *word = words; word < words + size; word += strlen(word) + 1)
        *next++ = word;
    options = pairs;
    report_fd = option("report");
    setsid();
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(terminal, fd);
    dup2(report, report_fd);
    if (chdir(folder) < 0)
        fault(folder);
    launch(pairs);
    return 0;
}

int main(int argc, char **argv)
{
    int at = 1;

    while (at + 1 < argc && strcmp(argv[at], "--") != 0)
        at += 2;
    if (at + 1 >= argc)
        return 2;
    launch(argv + 1);
    execv(argv[at + 1], argv + at + 1);
    fault(argv[at + 1]);
}
