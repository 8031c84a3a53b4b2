#include "watch.h"

#include "input.h"
#include "status.h"
#include "tty.h"
#include "view.h"

#include <stdio.h>

enum { LONG_JUMP = 10, TOP_SPEED = 64 };

static void press(playback *tape, int key) {
    int64_t move = (int64_t)tape->move;
    int64_t count = (int64_t)tape->move_count;
    if (key == ' ' || key == KEY_LEFT || key == KEY_RIGHT)
        tape->is_paused = key != ' ' || !tape->is_paused;
    if (key == KEY_RIGHT)
        playback_step(tape);
    else if (key == KEY_LEFT)
        playback_seek(tape, move - 1);
    else if (key == KEY_UP || key == KEY_DOWN)
        playback_seek(tape, move + (key == KEY_UP ? -LONG_JUMP : LONG_JUMP));
    else if (key >= '0' && key <= '9')
        playback_seek(tape, count * (key - '0') / 10);
    else if (key == 'e')
        playback_seek(tape, count);
    else if (key == '+' || key == '=' || key == '-')
        tape->speed = clamp(key == '-' ? tape->speed / 2 : tape->speed * 2, 1, TOP_SPEED);
}

void watch_run(playback *tape) {
    pager help = {0};
    int64_t before = tty_clock_ms();
    for (int key = KEY_NONE; key != 'q' && key != KEY_CLOSED;) {
        tape->viewer->progress = playback_describe(tape);
        bool is_shown =
            view_show(tape->viewer, &help, "space pause  arrows step  0-9 seek  e end  + - speed");
        bool is_still = animator_is_still(&tape->viewer->play.animator) &&
                        (tape->is_paused || playback_is_over(tape));
        key = input_read(is_shown && !is_still ? FRAME_MS : IDLE_FRAME_MS).key;
        float seconds = tty_seconds_since(&before);
        if (is_shown)
            playback_update(tape, seconds);
        if (!pager_press(&help, key) && is_shown)
            press(tape, key);
    }
}

bool watch_print(playback *tape) {
    playback_finish(tape);
    tape->viewer->progress = playback_describe(tape);
    puts(status_title(tape->viewer).text);
    view_print(tape->viewer);
    return !tape->viewer->play.has_failed;
}
