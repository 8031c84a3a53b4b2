#include "loop.h"

#include "../common/replay_file.h"
#include "controls.h"
#include "screen.h"
#include "tty.h"
#include "view.h"

enum { FRAME_MS = 16, IDLE_FRAME_MS = 100, LONGEST_FRAME_MS = 1000 };

/* Between one move's animation and the next move of autoplay, in seconds. */
static const float autoplay_pauses[] = {[GG_GAME_MINES] = 0.1f, [GG_GAME_MATCH3] = 0.25f};
/* A game of 2048 is long, so autoplay animates it this many times faster. */
static const float autoplay_haste = 6;

typedef struct loop {
    player *seated;
    bool autoplay, fits;
    int help_page; /* From 1, or 0 while the game is shown. */
    bool help_goes_on;
    float rested; /* The seconds since the last animation ended. */
} loop;

static void start_over(loop *self, setup choice) {
    gg_error error = {0};
    player *next = player_open(&choice, &error);
    if (!next) {
        session_say(&self->seated->play, error.message);
        return;
    }
    player_close(self->seated);
    self->seated = next;
}

static void press(loop *self, int key) {
    setup choice = self->seated->choice;
    choice.deal.seed += key == 'n';
    if (key == 'a')
        self->autoplay = true;
    else if (key == 'w')
        replay_file_write(&self->seated->play, NULL);
    else if (key != 'n' && key != 's' && !setup_adjust(&choice, key))
        controls_press(self->seated, key);
    else if (key == 'n' || key == 's' || key == 'j' || !choice.path)
        start_over(self, choice);
    else
        session_say(&self->seated->play, "The level sets the rules. Press m for the menu.");
}

static loop_verdict handle(loop *self, input event) {
    bool is_busy = self->autoplay || self->help_page;
    if (event.key == 'q' || event.key == KEY_CLOSED)
        return LOOP_QUIT;
    if (event.key == 'm')
        return LOOP_MENU;
    if (event.key == KEY_NONE || (is_busy && event.key == MOUSE_RELEASE))
        return LOOP_GO_ON;
    if (is_busy) {
        self->help_page = self->help_page && self->help_goes_on ? self->help_page + 1 : 0;
        self->autoplay = false;
    } else if (self->fits && event.key == '?') {
        self->help_page = 1;
    } else if (self->fits && event.key >= MOUSE_LEFT) {
        controls_point(self->seated, event);
    } else if (self->fits) {
        press(self, event.key);
    }
    return LOOP_GO_ON;
}

static void pass_time(loop *self, float seconds) {
    struct session *play = &self->seated->play;
    if (self->autoplay && play->deal.kind == GG_GAME_2048)
        animator_update(&play->animator, (autoplay_haste - 1) * seconds);
    session_update(play, seconds);
    self->rested = self->autoplay && session_at_rest(play) ? self->rested + seconds : 0;
    if (self->rested > autoplay_pauses[play->deal.kind]) {
        self->autoplay = player_play_hint(self->seated);
        self->rested = 0;
    }
}

static void draw(loop *self) {
    const char *keys = self->autoplay ? "Autoplay is on: any key stops it." : NULL;
    if (self->help_page)
        self->help_goes_on = view_draw_help(self->seated, tty_size(), self->help_page - 1);
    else
        self->fits = view_draw(self->seated, tty_size(), keys);
    screen_show();
}

static bool is_lively(const loop *self) {
    const struct session *play = &self->seated->play;
    return self->autoplay || !session_at_rest(play) || !animator_is_still(&play->animator);
}

/* Time passes before a key is acted on, so that the wait for it is no part of its animation. */
loop_verdict loop_run(player **seated) {
    loop self = {.seated = *seated};
    loop_verdict verdict = LOOP_GO_ON;
    int64_t before = tty_clock_ms();
    while (verdict == LOOP_GO_ON) {
        draw(&self);
        bool is_paused = self.help_page || !self.fits;
        input event = input_read(!is_paused && is_lively(&self) ? FRAME_MS : IDLE_FRAME_MS);
        int64_t now = tty_clock_ms();
        if (!is_paused)
            pass_time(&self, fminf((float)(now - before), LONGEST_FRAME_MS) / 1000);
        before = now;
        verdict = handle(&self, event);
    }
    *seated = self.seated;
    return verdict;
}
