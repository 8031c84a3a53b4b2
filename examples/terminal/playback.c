#include "playback.h"

#include "../common/replay_file.h"

/* The pause before a move where the replay has no clock, and the longest where it has one. */
static const float USUAL_PAUSE = 0.3f;
static const float LONGEST_PAUSE = 2;

enum { MOST_STEPS_A_FRAME = 1000 };

static gg_action first_action(const playback *self, size_t step) {
    static gg_action actions[GG_GAME_MAX_ACTIONS];
    size_t count = 0;
    gg_replay_get_actions(self->replay, step, actions, GG_GAME_MAX_ACTIONS, &count);
    return actions[0];
}

static bool is_move(gg_action action) {
    return action.type != GG_ACTION_TICK && action.type != GG_ACTION_STEP &&
           action.type != GG_ACTION_SETTLE && action.type != GG_ACTION_MOVE_MINES &&
           action.type != GG_ACTION_DRAW && action.type != GG_ACTION_RESEED;
}

/* Counts a step that is passed forwards, with a `sign` of 1, or backwards, with -1. */
static void count_step(playback *self, gg_action action, int sign) {
    if (action.type == GG_ACTION_TICK)
        self->clock_ms += sign * action.value;
    if (is_move(action)) {
        self->move = sign > 0 ? self->move + 1 : self->move - 1;
        self->last_move_ms = self->clock_ms;
    }
}

bool playback_open(playback *self, const char *path) {
    *self = (playback){.replay = replay_file_open(path), .speed = 1};
    if (!self->replay)
        return false;
    for (size_t step = 0; step < gg_replay_length(self->replay); step++)
        self->move_count += is_move(first_action(self, step));
    self->viewer = player_watch(gg_replay_game(self->replay), path);
    return true;
}

void playback_close(playback *self) {
    player_close(self->viewer);
    gg_replay_destroy(self->replay);
}

bool playback_is_over(const playback *self) {
    return gg_replay_position(self->replay) == gg_replay_length(self->replay) ||
           self->viewer->play.has_failed;
}

static void show_failure(playback *self, gg_status status) {
    struct session *play = &self->viewer->play;
    session_check(play, status);
    if (status == GG_ERR_FORMAT)
        play->message = (phrase){"The replay cannot go on: its next step breaks the rules."};
}

/* The cursor follows the moves, so that a large board scrolls to them. */
static void play_step(playback *self, gg_action action) {
    struct session *play = &self->viewer->play;
    gg_status status = gg_replay_step(self->replay);
    if (status != GG_OK) {
        show_failure(self, status);
        return;
    }
    count_step(self, action, 1);
    play->seconds = (double)self->clock_ms / 1000;
    if (is_move(action)) {
        self->waited = 0;
        play->animator.scene.gain = 0;
    }
    if (is_move(action) && action.type != GG_ACTION_UNDO && action.type != GG_ACTION_REDO)
        self->viewer->cursor = (point){action.x, action.y};
    session_show(play, status);
}

static bool is_due(const playback *self, gg_action action) {
    float pause = fminf((float)(self->clock_ms - self->last_move_ms) / 1000, LONGEST_PAUSE);
    return !is_move(action) ||
           (!self->is_paused && self->waited >= (pause > 0 ? pause : USUAL_PAUSE));
}

void playback_update(playback *self, float seconds) {
    struct animator *animator = &self->viewer->play.animator;
    seconds *= (float)self->speed;
    self->waited += seconds;
    animator_update(animator, seconds);
    for (int i = 0; i < MOST_STEPS_A_FRAME && animator_at_rest(animator) && !playback_is_over(self);
         i++) {
        gg_action action = first_action(self, gg_replay_position(self->replay));
        if (!is_due(self, action))
            break;
        play_step(self, action);
    }
}

/* Shows the whole position at once. */
static bool jump(playback *self, size_t step) {
    struct session *play = &self->viewer->play;
    gg_status status = gg_replay_seek(self->replay, step);
    session_tidy(play);
    if (status == GG_ERR_LIMIT)
        session_say(play, "That is too far for one jump. Go there in shorter ones.");
    else if (status != GG_OK)
        session_say(play, "The replay cannot be played that far.");
    session_show(play, GG_OK);
    animator_finish(&play->animator);
    play->animator.scene.gain = 0;
    return status == GG_OK;
}

void playback_seek(playback *self, int64_t move) {
    size_t target = move > 0 ? (size_t)move : 0;
    size_t step = gg_replay_position(self->replay);
    playback there = *self;
    while (there.move > target)
        count_step(&there, first_action(self, --step), -1);
    for (; step < gg_replay_length(self->replay); step++) {
        gg_action action = first_action(self, step);
        if (is_move(action) && there.move == target)
            break;
        count_step(&there, action, 1);
    }
    if (jump(self, step))
        *self = there;
    self->viewer->play.seconds = (double)self->clock_ms / 1000;
    self->waited = 0;
}

void playback_step(playback *self) {
    playback_seek(self, (int64_t)self->move);
    if (!playback_is_over(self))
        play_step(self, first_action(self, gg_replay_position(self->replay)));
}

void playback_finish(playback *self) {
    gg_status status = GG_OK;
    for (size_t step = gg_replay_position(self->replay);
         (status = gg_replay_step(self->replay)) == GG_OK; step++)
        count_step(self, first_action(self, step), 1);
    jump(self, gg_replay_position(self->replay));
    self->viewer->play.seconds = (double)self->clock_ms / 1000;
    show_failure(self, status);
}

phrase playback_describe(const playback *self) {
    phrase words = {""};
    phrase_add(&words, "move %zu of %zu", self->move, self->move_count);
    if (self->is_paused)
        phrase_add(&words, ", paused");
    if (self->speed > 1)
        phrase_add(&words, ", speed %d", self->speed);
    return words;
}
