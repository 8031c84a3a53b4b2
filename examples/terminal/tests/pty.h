/* Runs the player, which the environment names in PLAYER, on a pseudo-terminal. Each function fails
 * the test if the player does not do as expected. */
#ifndef TERMINAL_TESTS_PTY_H
#define TERMINAL_TESTS_PTY_H

#include <stdbool.h>
#include <sys/types.h>
#include <termios.h>

typedef struct pty {
    int master, slave;
    pid_t child;
    struct termios original;
    char output[1 << 20];
    size_t length, seen; /* Text before `seen` has satisfied a wait already. */
} pty;

/* `arguments` are separated by spaces. The window is 80 by 24. There is one pty at a time. */
pty *pty_start(const char *arguments);

void pty_type(pty *terminal, const char *keys);

/* Presses and releases a button, at a column and row counted from 1. */
void pty_click(pty *terminal, int button, int column, int row);

void pty_resize(pty *terminal, unsigned short columns, unsigned short rows);
void pty_await(pty *terminal, const char *text);

/* All that has been read so far, without its escape codes. It holds until the next call. */
const char *pty_plain_output(const pty *terminal);

/* Waits until the player ends or stops, and returns the status from waitpid. */
int pty_wait(pty *terminal);

bool pty_is_raw(const pty *terminal);

/* The line settings are as they were, and every mode that was switched has been switched back. */
void pty_require_restored(const pty *terminal);

#endif
