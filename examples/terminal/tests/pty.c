/* macOS and the BSDs show all that they have by default, and this macro would hide SIGWINCH. */
#if defined(__linux__) || defined(__CYGWIN__)
#define _XOPEN_SOURCE 700
#endif

#include "pty.h"

#include "harness/harness.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLL_MS = 10, PATIENCE = 2000, MAX_ARGUMENTS = 16, CLASSIC_SIGNALS = 32 };

/* A process group of its own lets the player stop, as it would under a shell. */
static void become_player(const pty *terminal, const char *arguments) {
    char words[256];
    char *list[MAX_ARGUMENTS + 1] = {getenv("PLAYER")};
    require(list[0], "PLAYER must name the program to test");
    snprintf(words, sizeof words, "%s", arguments);
    for (int i = 1; i < MAX_ARGUMENTS && list[i - 1]; i++)
        list[i] = strtok(i == 1 ? words : NULL, " ");
    for (int number = 1; number < CLASSIC_SIGNALS; number++)
        signal(number, SIG_DFL);
    setpgid(0, 0);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(terminal->slave, stream);
    close(terminal->master);
    execv(list[0], list);
    _exit(127);
}

static void set_size(const pty *terminal, unsigned short columns, unsigned short rows) {
    struct winsize size = {.ws_row = rows, .ws_col = columns};
    require_equal(ioctl(terminal->slave, TIOCSWINSZ, &size), 0);
}

pty *pty_start(const char *arguments) {
    static pty terminal;
    terminal.length = terminal.seen = 0;
    terminal.output[0] = '\0';
    terminal.master = posix_openpt(O_RDWR | O_NOCTTY);
    require(terminal.master >= 0 && grantpt(terminal.master) == 0 && unlockpt(terminal.master) == 0,
            "no pseudo-terminal is available");
    terminal.slave = open(ptsname(terminal.master), O_RDWR | O_NOCTTY);
    require_equal(tcgetattr(terminal.slave, &terminal.original), 0);
    set_size(&terminal, 80, 24);
    terminal.child = fork();
    require(terminal.child >= 0, "cannot fork");
    if (terminal.child == 0)
        become_player(&terminal, arguments);
    return &terminal;
}

void pty_type(pty *terminal, const char *keys) {
    require_equal(write(terminal->master, keys, strlen(keys)), strlen(keys));
}

void pty_click(pty *terminal, int button, int column, int row) {
    char report[128];
    snprintf(report, sizeof report, "\033[<%d;%d;%dM\033[<%d;%d;%dm", button, column, row, button,
             column, row);
    pty_type(terminal, report);
}

void pty_resize(pty *terminal, unsigned short columns, unsigned short rows) {
    set_size(terminal, columns, rows);
    kill(terminal->child, SIGWINCH);
}

static bool collect(pty *terminal) {
    if (poll(&(struct pollfd){.fd = terminal->master, .events = POLLIN}, 1, POLL_MS) <= 0)
        return false;
    size_t room = sizeof terminal->output - terminal->length - 1;
    ssize_t count = read(terminal->master, terminal->output + terminal->length, room);
    terminal->length += count > 0 ? (size_t)count : 0;
    terminal->output[terminal->length] = '\0';
    return count > 0;
}

void pty_await(pty *terminal, const char *text) {
    for (int polls = 0; polls < PATIENCE; polls++) {
        const char *found = strstr(terminal->output + terminal->seen, text);
        if (found) {
            terminal->seen = (size_t)(found - terminal->output) + strlen(text);
            return;
        }
        collect(terminal);
    }
    ck_abort_msg("the player never showed '%s'", text);
}

const char *pty_plain_output(const pty *terminal) {
    static char plain[sizeof terminal->output];
    char *out = plain;
    for (const char *in = terminal->output; *in;) {
        if (*in != '\033')
            *out++ = *in;
        else
            in += 1 + strspn(in + 1, "[?;0123456789");
        in += *in != '\0';
    }
    *out = '\0';
    return plain;
}

int pty_wait(pty *terminal) {
    int status = 0;
    for (int polls = 0; waitpid(terminal->child, &status, WNOHANG | WUNTRACED) == 0; polls++) {
        require(polls < PATIENCE, "the player is still running");
        collect(terminal);
    }
    while (collect(terminal))
        continue;
    return status;
}

bool pty_is_raw(const pty *terminal) {
    struct termios now;
    require_equal(tcgetattr(terminal->slave, &now), 0);
    return !(now.c_lflag & (ICANON | ECHO));
}

/* 'h' or 'l' for the last time that a private mode was set or reset; 0 if it never was. */
static int last_switch(const pty *terminal, const char *mode) {
    int last = 0;
    for (const char *at = terminal->output; (at = strstr(at, mode)); at++)
        last = (unsigned char)at[strlen(mode)];
    return last;
}

void pty_require_restored(const pty *terminal) {
    struct termios now;
    require_equal(tcgetattr(terminal->slave, &now), 0);
    require_equal(now.c_lflag, terminal->original.c_lflag);
    require_equal(now.c_iflag, terminal->original.c_iflag);
    require_equal(now.c_oflag, terminal->original.c_oflag);
    require_equal(memcmp(now.c_cc, terminal->original.c_cc, sizeof now.c_cc), 0);
    require_equal(last_switch(terminal, "\033[?1049"), 'l');
    require_equal(last_switch(terminal, "\033[?1000"), 'l');
    require_equal(last_switch(terminal, "\033[?1006"), 'l');
    require_equal(last_switch(terminal, "\033[?25"), 'h');
    require_equal(last_switch(terminal, "\033[?7"), 'h');
}
