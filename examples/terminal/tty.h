/* The terminal device: raw mode, and putting it back however the program ends. */
#ifndef TERMINAL_TTY_H
#define TERMINAL_TTY_H

#include "../common/basics.h"

enum { TTY_NOTHING = -1, TTY_CLOSED = -2 };

/* Whether both input and output are a terminal. */
bool tty_attached(void);

/* Takes the terminal over until tty_close, a suspension or a fatal signal. */
void tty_open(void);
void tty_close(void);

extent tty_size(void);

/* The next byte; TTY_NOTHING if none came in time, or TTY_CLOSED at the end of input. */
int tty_read(int timeout_ms);

void tty_write(const char *bytes, size_t count);

/* True once after a resize or a suspension, when what is on display can no longer be trusted. */
bool tty_take_disturbance(void);

/* Milliseconds since some fixed moment, without the time spent suspended. */
int64_t tty_clock_ms(void);

/* The seconds since that reading of the clock, but at most one. It takes a new reading. */
float tty_seconds_since(int64_t *reading);

#endif
