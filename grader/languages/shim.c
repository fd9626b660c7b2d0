/* Linked into C and C++ submissions, to take the place of the C library's chance, clocks and sleeps.
 * chance.py describes the two files through which the grader steers it.
 *
 * Every public symbol is weak, so a student's own function of the same name wins.
 */
#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define WEAK __attribute__((weak, visibility("hidden"))) /* or the loader could prefer the system's own */
#else
#define WEAK __attribute__((weak)) /* visible, so that libstdc++'s clocks and sleeps come here too */
#endif
#define REAL(function) ((__typeof__(&function)) dlsym(RTLD_NEXT, #function))
#define WHOLE (1ULL << 32)
#define BILLION 1000000000LL
enum { HELD_DRAWS = 64, LOGGED_EVENTS = 200, CLOCK_READS_BEFORE_CREEP = 100, FIRST_FALSE_PID = 5000000 };
enum { LISTED = 2, LIST_START = 128, LIST_ENTRY = 36 };

static struct { long long entropy, seconds, nanoseconds, is_steered, fraction, residue, period, inputs; } chance;
static int chance_fd = -1, log_fd = -1, draws, events, clock_reads;
static long long skipped_nanoseconds;
static uint64_t stream;

static int open_shared(const char *name, int flags)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", getenv("GRADER_CHANCE"), name);
    return openat(AT_FDCWD, path, flags | O_CLOEXEC);
}

static void refresh(void)
{
    char line[128] = "";
    long long inputs = chance.inputs;

    if (chance_fd < 0) {
        chance_fd = open_shared(".chance", O_RDONLY);
        log_fd = open_shared(".draws", O_WRONLY | O_APPEND);
    }
    if (pread(chance_fd, line, sizeof line - 1, 0) > 0)
        sscanf(line, "%lld %lld %lld %lld %lld %lld %lld %lld", &chance.entropy, &chance.seconds,
               &chance.nanoseconds, &chance.is_steered, &chance.fraction, &chance.residue, &chance.period,
               &chance.inputs);
    if (chance.inputs != inputs)
        draws = events = clock_reads = 0;
}

static void note_seed(unsigned long long seed)
{
    refresh();
    if (events++ < LOGGED_EVENTS)
        dprintf(log_fd, "seed %llu\n", seed);
}

/* SplitMix64: it stands in for the system's entropy. */
static uint64_t next_entropy(void)
{
    if (chance_fd < 0)
        refresh();
    uint64_t z = (stream += 0x9e3779b97f4a7c15) + chance.entropy;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
}

static int is_next_draw_steered(void)
{
    static long long listed;
    char entry[LIST_ENTRY + 1] = "";

    refresh();
    if (chance.is_steered != LISTED)
        return chance.is_steered && draws++ < HELD_DRAWS;
    return pread(chance_fd, entry, LIST_ENTRY, LIST_START + LIST_ENTRY * listed++) > 0
           && sscanf(entry, "%lld %lld %lld", &chance.fraction, &chance.residue, &chance.period) == 3 && chance.period;
}

/* The steered one of `size` values, or else `natural`. The C++ engines call this too. */
uint64_t grader_draw(uint64_t natural, uint64_t size)
{
    uint64_t value = natural;

    if (is_next_draw_steered()) {
        uint64_t base = (uint64_t) ((long double) size * chance.fraction / WHOLE);
        value = chance.fraction == WHOLE ? size - 1 : base - base % chance.period + chance.residue;
        if (value >= size)
            value = size > (uint64_t) chance.period ? value - chance.period : value % size;
    }
    if (events++ < LOGGED_EVENTS)
        dprintf(log_fd, "draw %llu %llu\n", (unsigned long long) value, (unsigned long long) size);
    return value;
}

uint64_t grader_entropy(uint64_t size) { return grader_draw(next_entropy() % size, size); }

/* A statically linked program has no library to ask, and gets a generator of ours. */
static uint64_t own_state;
static long own_generator(void) { return (own_state = own_state * 6364136223846793005 + 1442695040888963407) >> 33; }
#define NATURAL(function) (REAL(function) ? REAL(function)() : own_generator())
#define SEEDER(function, type) \
    WEAK void function(type seed) { note_seed(own_state = seed); if (REAL(function)) REAL(function)(seed); }

SEEDER(srand, unsigned)
SEEDER(srandom, unsigned)
SEEDER(srand48, long)
WEAK int rand(void) { return grader_draw(NATURAL(rand), RAND_MAX + 1ULL); }
WEAK long random(void) { return grader_draw(NATURAL(random), WHOLE / 2); }
WEAK long lrand48(void) { return grader_draw(NATURAL(lrand48), WHOLE / 2); }
WEAK double drand48(void) { return (grader_draw(NATURAL(lrand48), WHOLE / 2) + 0.5) / (WHOLE / 2); }
WEAK int rand_r(unsigned *state) { return grader_draw(REAL(rand_r) ? REAL(rand_r)(state) : own_generator(), WHOLE / 2); }
WEAK uint32_t arc4random(void) { return grader_entropy(WHOLE); }
WEAK uint32_t arc4random_uniform(uint32_t size) { return size ? grader_entropy(size) : 0; }

static void fill(void *buffer, size_t length)
{
    uint32_t value = grader_entropy(length < 4 ? 1ULL << 8 * length : WHOLE);
    memset(buffer, 0, length);
    memcpy(buffer, &value, length < 4 ? length : 4);
    for (size_t at = 8; at < length; at++)
        ((unsigned char *) buffer)[at] = next_entropy();
}

WEAK void arc4random_buf(void *buffer, size_t length) { fill(buffer, length); }
WEAK int getentropy(void *buffer, size_t length) { return fill(buffer, length), 0; }
WEAK ssize_t getrandom(void *buffer, size_t length, unsigned flags) { return (void) flags, fill(buffer, length), length; }

/* A file of our entropy, for a program that opens /dev/urandom; -1 for any other path. */
static int open_entropy(const char *path)
{
    unsigned char bytes[4096];
    char name[1024];

    if (strcmp(path, "/dev/urandom") != 0 && strcmp(path, "/dev/random") != 0)
        return -1;
    snprintf(name, sizeof name, "%s/.entropy-XXXXXX", getenv("GRADER_CHANCE"));
    int fd = mkstemp(name);
    unlink(name);
    fill(bytes, sizeof bytes);
    return pwrite(fd, bytes, sizeof bytes, 0) < 0 ? -1 : fd;
}

WEAK int open(const char *path, int flags, ...)
{
    va_list rest;
    int fd = open_entropy(path);

    va_start(rest, flags);
    int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
    va_end(rest);
    return fd >= 0 ? fd : openat(AT_FDCWD, path, flags, mode);
}

WEAK FILE *fopen(const char *path, const char *mode)
{
    int flags = *mode == 'r' ? 0 : O_CREAT | (*mode == 'a' ? O_APPEND : O_TRUNC);
    int access = strchr(mode, '+') ? O_RDWR : *mode == 'r' ? O_RDONLY : O_WRONLY;
    int fd = path ? open_entropy(path) : -1;

    if (fd < 0)
        fd = openat(AT_FDCWD, path, flags | access | (strchr(mode, 'x') ? O_EXCL : 0), 0666);
    return fd < 0 ? NULL : fdopen(fd, mode);
}

/* The clock creeps once it is read again and again, so that a busy wait ends. */
static struct timespec now(void)
{
    refresh();
    if (++clock_reads > CLOCK_READS_BEFORE_CREEP)
        skipped_nanoseconds += BILLION / 100;
    long long nanoseconds = chance.nanoseconds + skipped_nanoseconds;
    return (struct timespec) {chance.seconds + nanoseconds / BILLION, nanoseconds % BILLION};
}

WEAK int clock_gettime(clockid_t id, struct timespec *out) { return (void) id, *out = now(), 0; }
WEAK int timespec_get(struct timespec *out, int base) { return *out = now(), base; }
WEAK time_t time(time_t *out) { return out ? *out = now().tv_sec : now().tv_sec; }
WEAK clock_t clock(void) { return now(), (chance.nanoseconds + skipped_nanoseconds) / 1000; }
WEAK int gettimeofday(struct timeval *out, void *zone)
{
    struct timespec at = now();
    (void) zone;
    *out = (struct timeval) {at.tv_sec, at.tv_nsec / 1000};
    return 0;
}

static int skip(long long nanoseconds) { return skipped_nanoseconds += nanoseconds, 0; }
WEAK unsigned sleep(unsigned seconds) { return skip(seconds * BILLION); }
WEAK int usleep(useconds_t microseconds) { return skip(microseconds * 1000LL); }
WEAK int nanosleep(const struct timespec *span, struct timespec *left)
{
    (void) left;
    return skip(span->tv_sec * BILLION + span->tv_nsec);
}

/* The id is higher than any real one, so that it can never name another process. */
static pid_t false_pid(void) { return refresh(), FIRST_FALSE_PID + chance.entropy % 1000000; }
WEAK pid_t getpid(void) { return false_pid(); }
WEAK int kill(pid_t pid, int number) { return pid == false_pid() || !REAL(kill) ? raise(number) : REAL(kill)(pid, number); }

/* Commands that only dress the screen or wait do nothing. */
WEAK int system(const char *command)
{
    static const char *const idle[] = {"clear", "cls", "pause", "sleep", "timeout", "color", "title", "chcp", "mode"};

    for (size_t i = 0; command && i < sizeof idle / sizeof *idle; i++)
        if (strncasecmp(command, idle[i], strlen(idle[i])) == 0)
            return 0;
    return REAL(system) ? REAL(system)(command) : -1;
}

/* Where the grader cannot see that the program waits for input, the program says so. */
static const char *marker;

static ssize_t read_marked(int fd, void *buffer, size_t length)
{
    struct pollfd input = {fd, POLLIN, 0};

    if (marker && fd == STDIN_FILENO && poll(&input, 1, 0) <= 0)
        dprintf(STDIN_FILENO, "%s", marker);
    return readv(fd, &(struct iovec) {buffer, length}, 1);
}

WEAK ssize_t read(int fd, void *buffer, size_t length) { return read_marked(fd, buffer, length); }

#if defined __GLIBC__
static ssize_t read_stdin(void *cookie, char *buffer, size_t length)
{
    (void) cookie;
    fflush(stdout); /* as the library does for a terminal */
    return read_marked(STDIN_FILENO, buffer, length);
}

/* This runs before libstdc++ binds cin to stdin, and before getenv works. */
static void mark_reads(int argc, char **argv, char **environment)
{
    static const char name[] = "GRADER_MARKER=";

    (void) argc, (void) argv;
    for (; *environment; environment++)
        if (strncmp(*environment, name, sizeof name - 1) == 0)
            marker = *environment + sizeof name - 1;
    if (marker) {
        stdin = fopencookie(NULL, "r", (cookie_io_functions_t) {.read = read_stdin});
        stdin->_fileno = STDIN_FILENO;
    }
}
__attribute__((section(".preinit_array"), used)) static __typeof__(&mark_reads) at_start = mark_reads;
#elif defined __APPLE__
static int read_stdin(void *cookie, char *buffer, int length)
{
    (void) cookie;
    return (int) read_marked(STDIN_FILENO, buffer, length);
}

__attribute__((constructor)) static void mark_reads(void)
{
    if ((marker = getenv("GRADER_MARKER")))
        stdin->_read = read_stdin;
}
#endif
