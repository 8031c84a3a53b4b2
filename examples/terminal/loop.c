#include "loop.h"

#include "../common/replay_file.h"
#include "controls.h"
#include "tty.h"
#include "view.h"

/* Between one move's animation and the next move of autoplay, in seconds. */
static const float autoplay_pauses[] = {[GG_GAME_MINES] = 0.1f, [GG_GAME_MATCH3] = 0.25f};
/* A game of 2048 is long, so autoplay animates it this many times faster. */
static const float autoplay_haste = 6;

typedef struct loop {
    player *seated;
    bool autoplay, is_shown;
    pager help;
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
    if (event.key == 'q' || event.key == KEY_CLOSED)
        return LOOP_QUIT;
    if (event.key == 'm')
        return LOOP_MENU;
    if (self->autoplay)
        self->autoplay = event.key == KEY_NONE || event.key == MOUSE_RELEASE;
    else if (pager_press(&self->help, event.key) || !self->is_shown)
        return LOOP_GO_ON;
    else if (event.key >= MOUSE_LEFT)
        controls_point(self->seated, event);
    else
        press(self, event.key);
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
        const char *keys = self.autoplay ? "Autoplay is on: any key stops it." : NULL;
        self.is_shown = view_show(self.seated, &self.help, keys);
        input event = input_read(self.is_shown && is_lively(&self) ? FRAME_MS : IDLE_FRAME_MS);
        float seconds = tty_seconds_since(&before);
        if (self.is_shown)
            pass_time(&self, seconds);
        verdict = handle(&self, event);
    }
    *seated = self.seated;
    return verdict;
}
