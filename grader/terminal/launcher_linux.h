/* The launcher's Linux parts: adopting orphans, dropping capabilities, Landlock and seccomp. */
#include <stddef.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>

static void become_supervisor(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static void die_with_supervisor(void) { prctl(PR_SET_PDEATHSIG, SIGKILL); }

/* Whatever left the program's process group becomes our child when its parent dies. */
static void end_orphans(void)
{
    char path[64];
    pid_t reaped;

    snprintf(path, sizeof path, "/proc/self/task/%d/children", getpid());
    while ((reaped = waitpid(-1, NULL, WNOHANG)) >= 0) {
        if (reaped > 0)
            continue;
        FILE *children = fopen(path, "r");
        if (!children)
            return;
        for (int child; fscanf(children, "%d", &child) == 1;) {
            kill(-child, SIGKILL);
            kill(child, SIGKILL);
        }
        fclose(children);
        waitpid(-1, NULL, 0);
    }
}

static long tasks_on_this_machine(void)
{
    long tasks = 0;
    FILE *load = fopen("/proc/loadavg", "r");

    if (load) {
        if (fscanf(load, "%*s %*s %*s %*d/%ld", &tasks) != 1)
            tasks = 0;
        fclose(load);
    }
    return tasks;
}

/* With no_new_privs set, exec cannot give root its capabilities back. */
static void give_up_root_powers(void)
{
    struct { uint32_t version; int pid; } header = {0x20080522, 0};
    uint32_t no_capabilities[6] = {0};

    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    syscall(SYS_capset, &header, no_capabilities);
    prctl(PR_SET_DUMPABLE, 1); /* a change of user hides the process from the grader until an exec */
}

#if __has_include(<linux/seccomp.h>) && defined SYS_landlock_create_ruleset \
    && (defined __x86_64__ || defined __aarch64__)
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>

/* Landlock's rights are spelt out, because installed headers are often older than the kernel. */
enum {
    EXECUTE = 1 << 0, WRITE_FILE = 1 << 1, READ_FILE = 1 << 2, READ_DIR = 1 << 3,
    MAKE_CHAR = 1 << 6, MAKE_BLOCK = 1 << 11, REFER = 1 << 13, TRUNCATE = 1 << 14, IOCTL_DEV = 1 << 15,
    FILE_RIGHTS = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE | IOCTL_DEV,
    TCP_BIND_AND_CONNECT = 3, SCOPE_SOCKETS_AND_SIGNALS = 3, RULE_PATH_BENEATH = 1, ASK_VERSION = 1,
};

static void allow(int ruleset, const char *path, uint64_t rights)
{
    struct __attribute__((packed)) { uint64_t rights; int32_t fd; } rule = {rights, open(path, O_PATH)};
    struct stat about;

    if (rule.fd < 0)
        return;
    if (fstat(rule.fd, &about) == 0 && !S_ISDIR(about.st_mode))
        rule.rights &= FILE_RIGHTS;
    if (rule.rights && syscall(SYS_landlock_add_rule, ruleset, RULE_PATH_BENEATH, &rule, 0) < 0)
        fault(path);
    close(rule.fd);
}

static void restrict_files(int is_for_debugger)
{
    long version = syscall(SYS_landlock_create_ruleset, NULL, 0, ASK_VERSION);
    if (version < 1)
        fault("Landlock");
    uint64_t all = (REFER - 1) | (version >= 2 ? REFER : 0) | (version >= 3 ? TRUNCATE : 0)
                   | (version >= 5 ? IOCTL_DEV : 0);
    uint64_t handled[] = {all, version >= 4 ? TCP_BIND_AND_CONNECT : 0,
                          version >= 6 ? SCOPE_SOCKETS_AND_SIGNALS : 0};
    int ruleset = syscall(SYS_landlock_create_ruleset, handled, sizeof handled, 0);
    if (ruleset < 0)
        fault("Landlock");

    for (char **pair = options; strcmp(*pair, "--") != 0; pair += 2) {
        if (strcmp(pair[0], "read") == 0)
            allow(ruleset, pair[1], EXECUTE | READ_FILE | READ_DIR);
        else if (strcmp(pair[0], "list") == 0)
            allow(ruleset, pair[1], READ_DIR);
        else if (strcmp(pair[0], "write") == 0)
            allow(ruleset, pair[1], all & ~(MAKE_CHAR | MAKE_BLOCK));
    }
    if (is_for_debugger) /* the program's own folder, for its memory: the debugger is not yet forked */
        allow(ruleset, "/proc/self", WRITE_FILE);
    if (syscall(SYS_landlock_restrict_self, ruleset, 0) < 0)
        fault("Landlock");
    close(ruleset);
}

#ifdef __x86_64__
#define THIS_ARCH AUDIT_ARCH_X86_64
#else
#define THIS_ARCH AUDIT_ARCH_AARCH64
#endif
#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define IF(test, value, skip_if_so, skip_if_not) BPF_JUMP(BPF_JMP | test | BPF_K, value, skip_if_so, skip_if_not)
#define ALLOW BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
#define FAIL(error) BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | (error))
#define DENY(call) IF(BPF_JEQ, SYS_##call, 0, 1), FAIL(EPERM)
#define PRETEND(call) IF(BPF_JEQ, SYS_##call, 0, 1), FAIL(0)
#define ONLY_WITH(call, n, a, b) \
    IF(BPF_JEQ, SYS_##call, 0, 5), LOAD(args[n]), IF(BPF_JEQ, a, 2, 0), IF(BPF_JEQ, b, 1, 0), FAIL(EPERM), ALLOW
#define NEVER_WITH(call, n, a, b) \
    IF(BPF_JEQ, SYS_##call, 0, 5), LOAD(args[n]), IF(BPF_JEQ, a, 1, 0), IF(BPF_JEQ, b, 0, 1), FAIL(EPERM), ALLOW
#define ALLOW_IF(is_so, call) IF(BPF_JEQ, SYS_##call, !(is_so), 1), ALLOW

static void restrict_system_calls(int is_for_debugger)
{
    uint32_t self = getpid();
    struct sock_filter filter[] = {
        LOAD(arch), IF(BPF_JEQ, THIS_ARCH, 1, 0), FAIL(ENOSYS),
        /* Calls newer than this list look absent, and C libraries fall back on the older ones. */
        LOAD(nr), IF(BPF_JGT, SYS_landlock_restrict_self, 0, 1), FAIL(ENOSYS),

        /* gdb stops and ends children of its own as it starts. Landlock keeps its ptrace inside the sandbox. */
        ALLOW_IF(is_for_debugger, ptrace), ALLOW_IF(is_for_debugger, kill), ALLOW_IF(is_for_debugger, tkill),

        DENY(socket), DENY(io_uring_setup),
        ONLY_WITH(socketpair, 1, SOCK_STREAM, SOCK_STREAM | SOCK_CLOEXEC),

        /* Other processes are out of reach. */
        ONLY_WITH(kill, 0, self, 0), ONLY_WITH(tgkill, 0, self, self), ONLY_WITH(tkill, 0, self, self),
        ONLY_WITH(prlimit64, 0, self, 0), ONLY_WITH(sched_setaffinity, 0, self, 0),
        NEVER_WITH(fcntl, 1, F_SETOWN, F_SETOWN_EX), NEVER_WITH(ioctl, 1, FIOSETOWN, SIOCSPGRP),
        DENY(rt_sigqueueinfo), DENY(rt_tgsigqueueinfo), DENY(pidfd_send_signal), DENY(pidfd_getfd),
        DENY(ptrace), DENY(process_vm_readv), DENY(process_vm_writev), DENY(setpriority), DENY(ioprio_set),
        DENY(sched_setscheduler), DENY(sched_setparam), DENY(sched_setattr),

        /* All that the program starts stays in its process group, so one signal ends it all. */
        DENY(setsid), DENY(setpgid), DENY(unshare), DENY(setns),

        /* These would outlive the play. */
        DENY(shmget), DENY(shmat), DENY(shmctl), DENY(semget), DENY(semop), DENY(semtimedop), DENY(semctl),
        DENY(msgget), DENY(msgsnd), DENY(msgrcv), DENY(msgctl), DENY(mq_open), DENY(mq_unlink),
        DENY(add_key), DENY(request_key), DENY(keyctl), DENY(bpf), DENY(perf_event_open),

        /* Landlock does not guard a file's attributes, nor truncation before its third version. */
        DENY(truncate), DENY(setxattr), DENY(lsetxattr), DENY(fsetxattr),
        DENY(removexattr), DENY(lremovexattr), DENY(fremovexattr),
        PRETEND(fchmod), PRETEND(fchmodat), PRETEND(fchown), PRETEND(fchownat), PRETEND(utimensat),
#ifdef SYS_chmod
        PRETEND(chmod), PRETEND(chown), PRETEND(lchown), PRETEND(utime), PRETEND(utimes), PRETEND(futimesat),
#endif
        ALLOW,
    };
    struct sock_fprog program = {sizeof filter / sizeof *filter, filter};

    if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) < 0)
        fault("seccomp");
}
#else
static void restrict_files(int is_for_debugger)
{
    (void) is_for_debugger;
    errno = ENOSYS;
    fault("Landlock");
}

static void restrict_system_calls(int is_for_debugger) { (void) is_for_debugger; }
#endif

static void confine(void)
{
    restrict_files(0);
    restrict_system_calls(0);
}
