/* macOS and the BSDs show all that they have by default, and this macro would hide SIGWINCH. */
#if defined(__linux__) || defined(__CYGWIN__)
#define _XOPEN_SOURCE 700
#endif

#include "tty.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

/* The alternate screen, no cursor, no wrapping, and mouse reports in the SGR format. */
static const char enter_codes[] = "\033[?1049h\033[?25l\033[?7l\033[?1000h\033[?1006h";
static const char leave_codes[] = "\033[0m\033[?1006l\033[?1000l\033[?7h\033[?25h\033[?1049l";

static const int fatal_signals[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGILL,  SIGTRAP, SIGABRT,
                                    SIGBUS,  SIGFPE,  SIGUSR1, SIGSEGV, SIGUSR2, SIGPIPE,
                                    SIGALRM, SIGTERM, SIGXCPU, SIGXFSZ, SIGSYS,  SIGVTALRM};

/* How long to wait for a terminal that has stopped reading, before leaving without it. */
enum { PATIENCE_MS = 1000 };

static struct termios original;
static volatile sig_atomic_t taken, wants_suspension, continued, disturbed;
static int64_t suspended_ms;

bool tty_attached(void) {
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

static bool is_ready(int stream, short event, int timeout_ms) {
    return poll(&(struct pollfd){.fd = stream, .events = event}, 1, timeout_ms) > 0;
}

void tty_write(const char *bytes, size_t count) {
    while (count > 0) {
        ssize_t written = write(STDOUT_FILENO, bytes, count);
        if (written >= 0) {
            bytes += written;
            count -= (size_t)written;
        } else if (errno == EAGAIN) {
            is_ready(STDOUT_FILENO, POLLOUT, PATIENCE_MS);
        } else if (errno != EINTR) {
            return;
        }
    }
}

static void take_over(void) {
    /* In the background this stops the program until the shell gives it the terminal. */
    while (tcdrain(STDIN_FILENO) != 0 && errno == EINTR)
        continue;
    if (!taken && tcgetattr(STDIN_FILENO, &original) != 0)
        return;
    struct termios raw = original;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    raw.c_iflag &= ~(tcflag_t)IXON;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    taken = disturbed = true;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    tty_write(enter_codes, sizeof enter_codes - 1);
}

/* Safe in a signal handler. Signals wait meanwhile: none may find the work half done, and SIGTTOU
 * must not stop it if a shell has taken the terminal back already. */
void tty_close(void) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    if (taken) {
        if (is_ready(STDOUT_FILENO, POLLOUT, PATIENCE_MS))
            tty_write(leave_codes, sizeof leave_codes - 1);
        tcsetattr(STDIN_FILENO, TCSANOW, &original);
        tcflush(STDIN_FILENO, TCIFLUSH); /* Or the shell would get the last mouse reports. */
        taken = false;
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
}

static void set_handler(int number, void (*handler)(int)) {
    struct sigaction action = {.sa_flags = SA_ONSTACK};
    action.sa_handler = handler;
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

/* Dying of the same signal tells the parent what happened. */
static void on_fatal_signal(int number) {
    tty_close();
    set_handler(number, SIG_DFL);
    raise(number);
}

static void on_notice(int number) {
    if (number == SIGTSTP)
        wants_suspension = true;
    else if (number == SIGCONT)
        continued = true;
    else
        disturbed = true;
}

static void handle_unless_ignored(int number, void (*handler)(int)) {
    struct sigaction inherited;
    if (sigaction(number, NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
        set_handler(number, handler);
}

void tty_open(void) {
    /* A stack of their own lets the handlers run even after the usual one has overflowed. */
    static char handler_stack[1 << 17];
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    for (int i = 0; i < COUNT(fatal_signals); i++)
        handle_unless_ignored(fatal_signals[i], on_fatal_signal);
    handle_unless_ignored(SIGTSTP, on_notice);
    set_handler(SIGCONT, on_notice);
    set_handler(SIGWINCH, on_notice);
    take_over();
}

int64_t tty_clock_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000 - suspended_ms;
}

float tty_seconds_since(int64_t *reading) {
    int64_t before = *reading;
    *reading = tty_clock_ms();
    return *reading - before < 1000 ? (float)(*reading - before) / 1000 : 1;
}

static void suspend(void) {
    int64_t start = tty_clock_ms();
    tty_close();
    set_handler(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    set_handler(SIGTSTP, on_notice);
    take_over();
    suspended_ms += tty_clock_ms() - start;
}

/* SIGSTOP cannot be caught, so a bare SIGCONT may find the terminal as a shell left it. */
static void act_on_notices(void) {
    if (wants_suspension)
        suspend();
    else if (continued)
        take_over();
    else
        return;
    wants_suspension = continued = false;
}

int tty_read(int timeout_ms) {
    act_on_notices();
    if (!is_ready(STDIN_FILENO, POLLIN, timeout_ms)) {
        act_on_notices();
        return TTY_NOTHING;
    }
    unsigned char byte;
    ssize_t count = read(STDIN_FILENO, &byte, 1);
    if (count < 0 && (errno == EINTR || errno == EAGAIN))
        return TTY_NOTHING;
    return count == 1 ? byte : TTY_CLOSED;
}

extent tty_size(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return (extent){80, 24};
    return (extent){size.ws_col, size.ws_row};
}

bool tty_take_disturbance(void) {
    if (!disturbed)
        return false;
    disturbed = false;
    return true;
}
