/* Starts a debugger beside the program, and holds the program back until the debugger has attached.
 *
 * The debugger finds the program as the leader of its process group, and the terminal at TERMINAL_FD.
 * It writes a byte to READY_FD to let the program start. Only the debugger may use ptrace: the program
 * goes on to confine itself as in any run, in a Landlock domain inside the debugger's.
 */
enum { TERMINAL_FD = 3, READY_FD = 4, FIRST_SPARE_FD = 10, MOST_DEBUGGER_WORDS = 63 };

static void become_debugger(char **command, int ready)
{
    int spare = fcntl(ready, F_DUPFD_CLOEXEC, FIRST_SPARE_FD), nothing = open("/dev/null", O_RDWR | O_CLOEXEC);

    if (option("confine"))
        restrict_system_calls(1);
    int terminal = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, FIRST_SPARE_FD);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(nothing, fd);
    dup2(terminal, TERMINAL_FD);
    dup2(spare, READY_FD);
    execv(command[0], command);
    _exit(125);
}

static void await_debugger(void)
{
    char *command[MOST_DEBUGGER_WORDS + 1] = {0}, byte;
    int words = 0, ready[2];

    for (char **pair = options; strcmp(*pair, "--") != 0; pair += 2)
        if (strcmp(pair[0], "debugger") == 0 && words < MOST_DEBUGGER_WORDS)
            command[words++] = pair[1];
    if (!words)
        return;
    if (option("confine"))
        restrict_files(1);
    prctl(PR_SET_PTRACER, getppid()); /* Yama: the launcher's descendants may attach */
    if (pipe2(ready, O_CLOEXEC) < 0)
        fault("starting the debugger");
    /* Forked twice, so that the launcher adopts it, and the program has no child that it did not start. */
    pid_t between = fork();
    if (between == 0) {
        if (fork() == 0)
            become_debugger(command, ready[1]);
        _exit(0);
    }
    close(ready[1]);
    waitpid(between, NULL, 0);
    if (read(ready[0], &byte, 1) != 1) {
        errno = ESRCH;
        fault("waiting for the debugger");
    }
}
