#include "loop.h"

#include "game.h"
#include "input.h"
#include "screen.h"
#include "tty.h"
#include "view.h"

enum { FRAME_MS = 16, IDLE_FRAME_MS = 100, LONGEST_FRAME_MS = 1000 };

typedef struct loop {
    session *play;
    bool autoplay, shows_help, fits;
    int rested_ms; /* Since the last animation ended. */
} loop;

static void start_over(loop *self, setup choice) {
    gg_error error = {0};
    session *next = session_open(&choice, &error);
    if (!next) {
        session_say(self->play, error.message);
        return;
    }
    session_close(self->play);
    self->play = next;
}

static void point_at(session *play, input mouse) {
    point cell;
    if (mouse.key == MOUSE_WHEEL_UP || mouse.key == MOUSE_WHEEL_DOWN) {
        play->holding = false;
        session_move_cursor(play, mouse.key == MOUSE_WHEEL_UP ? GG_UP : GG_DOWN);
    } else if (layout_find(&play->plan, mouse.at, &cell)) {
        play->kind->click(play, mouse.key, cell);
    }
}

static void choose_or_press(loop *self, int key) {
    setup choice = self->play->choice;
    if (!setup_adjust(&choice, key))
        self->play->kind->press(self->play, key);
    else if (choice.path)
        session_say(self->play, "The level sets the rules. Press m for the menu.");
    else
        start_over(self, choice);
}

static void press(loop *self, int key) {
    session *play = self->play;
    setup choice = play->choice;
    switch (key) {
    case '?':
        self->shows_help = true;
        break;
    case 'a':
        self->autoplay = true;
        break;
    case 'h':
        session_drop_hint(play);
        play->kind->show_hint(play);
        break;
    case KEY_ESCAPE:
        session_drop_hint(play);
        break;
    case 'u':
        if (!session_acted(play, play->kind->undo(play)) && !play->has_failed)
            session_say(play, "There is nothing to undo.");
        break;
    case 'r':
        if (!session_acted(play, play->kind->redo(play)) && !play->has_failed)
            session_say(play, "There is nothing to redo.");
        break;
    case 'n':
    case 's':
        choice.seed += key == 'n';
        start_over(self, choice);
        break;
    default:
        choose_or_press(self, key);
    }
}

static loop_verdict handle(loop *self, input event) {
    if (event.key == 'q' || event.key == KEY_CLOSED)
        return LOOP_QUIT;
    if (event.key == 'm')
        return LOOP_MENU;
    if (event.key == KEY_NONE)
        return LOOP_GO_ON;
    if (self->autoplay || self->shows_help) {
        if (event.key != MOUSE_RELEASE)
            self->autoplay = self->shows_help = false;
    } else if (self->fits && event.key >= MOUSE_LEFT) {
        point_at(self->play, event);
    } else if (self->fits) {
        press(self, event.key);
    }
    return LOOP_GO_ON;
}

static bool is_animating(const session *play) {
    return scene_is_busy(&play->stage) || play->stage.state == GG_STATE_RESOLVING;
}

static void pass_time(loop *self, int elapsed_ms) {
    session *play = self->play;
    if (self->autoplay)
        scene_advance(&play->stage, elapsed_ms * play->kind->autoplay_haste);
    session_update(play, (uint32_t)elapsed_ms);
    self->rested_ms = self->autoplay && !is_animating(play) ? self->rested_ms + elapsed_ms : 0;
    if (self->rested_ms > play->kind->autoplay_pause_ms) {
        self->autoplay = play->kind->play_hint(play);
        self->rested_ms = 0;
    }
}

static void draw(loop *self) {
    if (self->shows_help)
        view_draw_help(self->play, tty_size());
    else
        self->fits = view_draw(self->play, tty_size(), self->autoplay);
    screen_show();
}

/* Time passes before a key is acted on, so that the wait for it is no part of its animation. */
loop_verdict loop_run(session **play) {
    loop self = {.play = *play};
    loop_verdict verdict = LOOP_GO_ON;
    int64_t before = tty_clock_ms();
    while (verdict == LOOP_GO_ON) {
        draw(&self);
        bool is_paused = self.shows_help || !self.fits;
        bool is_lively = !is_paused && (self.autoplay || is_animating(self.play));
        input event = input_read(is_lively ? FRAME_MS : IDLE_FRAME_MS);
        int64_t now = tty_clock_ms();
        if (!is_paused)
            pass_time(&self,
                      now - before < LONGEST_FRAME_MS ? (int)(now - before) : LONGEST_FRAME_MS);
        before = now;
        verdict = handle(&self, event);
        if (event.key != KEY_NONE)
            session_update(self.play, 0);
    }
    *play = self.play;
    return verdict;
}
