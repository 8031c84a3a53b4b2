/* Turns the terminal's bytes into keys and clicks. */
#ifndef TERMINAL_INPUT_H
#define TERMINAL_INPUT_H

#include "../common/basics.h"

/* Any other key is its character, in lower case. Enter reads as a space. */
enum {
    KEY_NONE = 0,
    KEY_ESCAPE = 27,
    KEY_UP = 256, /* The arrows are in the order of GG_UP to GG_LEFT. */
    KEY_RIGHT,
    KEY_DOWN,
    KEY_LEFT,
    KEY_CLOSED,
    MOUSE_LEFT,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_RELEASE,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN
};

typedef struct input {
    int key;
    point at; /* Where the mouse is on the screen, from 0. */
} input;

input input_read(int timeout_ms);

/* GG_UP to GG_LEFT for an arrow key, or -1. */
int input_direction(int key);

#endif
