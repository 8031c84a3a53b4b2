#include "input.h"

#include "tty.h"

#include <ctype.h>

/* The bytes of one sequence arrive together, so a pause after an escape means the Escape key. */
enum { SEQUENCE_GAP_MS = 50, CONTROL_D = 4, MAX_NUMBER = 99999 };

static int next_byte(void) {
    return tty_read(SEQUENCE_GAP_MS);
}

static input mouse_report(int code, int column, int row, bool released) {
    static const int buttons[] = {MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT, MOUSE_RELEASE};
    static const int wheel[] = {MOUSE_WHEEL_UP, MOUSE_WHEEL_DOWN, KEY_NONE, KEY_NONE};
    enum { MOTION = 32, WHEEL = 64, EXTRA_BUTTON = 128 };
    int key = code & WHEEL ? wheel[code & 3] : buttons[code & 3];
    if (code & (MOTION | EXTRA_BUTTON))
        key = KEY_NONE;
    return (input){released ? MOUSE_RELEASE : key, {column - 1, row - 1}};
}

/* A terminal without the SGR format sends three bytes, each 32 more than its number. */
static input read_old_mouse_report(void) {
    int code = next_byte() - 32;
    int column = next_byte() - 32;
    int row = next_byte() - 32;
    return mouse_report(code, column, row, false);
}

/* Reads up to the sequence's final byte, so that an unknown key leaves nothing behind. */
static input read_sequence(void) {
    static const int arrows[] = {KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT};
    int numbers[3] = {0};
    int index = 0;
    int byte = next_byte();
    if (byte == 'M')
        return read_old_mouse_report();
    bool is_mouse = byte == '<';
    for (; byte >= ' ' && byte < '@'; byte = next_byte()) {
        if (byte == ';')
            index = smaller(index + 1, COUNT(numbers) - 1);
        else if (isdigit(byte))
            numbers[index] = smaller(numbers[index] * 10 + byte - '0', MAX_NUMBER);
    }
    if (is_mouse && (byte == 'M' || byte == 'm'))
        return mouse_report(numbers[0], numbers[1], numbers[2], byte == 'm');
    return (input){.key = byte >= 'A' && byte <= 'D' ? arrows[byte - 'A'] : KEY_NONE};
}

static int plain_key(int byte) {
    if (byte == TTY_CLOSED || byte == CONTROL_D)
        return KEY_CLOSED;
    if (byte == '\r' || byte == '\n')
        return ' ';
    return byte == TTY_NOTHING ? KEY_NONE : tolower(byte);
}

input input_read(int timeout_ms) {
    int byte = tty_read(timeout_ms);
    if (byte != KEY_ESCAPE)
        return (input){.key = plain_key(byte)};
    while (byte == KEY_ESCAPE)
        byte = next_byte();
    if (byte == '[' || byte == 'O')
        return read_sequence();
    return (input){.key = byte == TTY_NOTHING ? KEY_ESCAPE : plain_key(byte)};
}

int input_direction(int key) {
    return key >= KEY_UP && key <= KEY_LEFT ? key - KEY_UP : -1;
}
