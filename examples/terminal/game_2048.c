/* 2048: keys to moves, and the words around the board. */
#include "../common/frame_budget.h"
#include "game.h"
#include "input.h"

#include <inttypes.h>
#include <stdlib.h>

enum { HINT_DEPTH = 2 };

typedef struct session_2048 {
    session base;
    gg_2048 *game;
    gg_2048_solver *solver;
    gg_2048_rules rules;
} session_2048;

static const preset presets[] = {
    {"classic", "preset: classic"},
    {"threes", "width: 3\nheight: 3\nbase: 3\ndouble_percent: 0\ntarget: 384"},
    {"fives", "width: 5\nheight: 5\nbase: 5\ndouble_percent: 0\ntarget: 5120"},
};

static const char *const help[] = {
    "The arrow keys slide every tile, and so does a drag with the mouse.",
    "Two equal tiles that meet merge into their sum, which you score.",
    "Make the target tile before the board fills up.",
    "",
    "####  a wall        131k  a large tile, in thousands",
    NULL,
};

static const extent pitches[] = {{9, 4}, {7, 2}, {6, 1}, {5, 1}, {0, 0}};

static session_2048 *own(const session *play) {
    return (session_2048 *)play;
}

static gg_status open_game(session *play, const char *text, size_t length, gg_error *error) {
    session_2048 *self = own(play);
    play->plan.pitches = pitches;
    gg_status status =
        gg_2048_from_text(text, length, play->choice.seed, &play->host, &self->game, error);
    if (status != GG_OK)
        return status;
    gg_2048_get_rules(self->game, &self->rules, sizeof self->rules);
    return gg_2048_solver_create(&self->rules, NULL, &self->solver, error);
}

static void close_game(session *play) {
    gg_2048_solver_destroy(own(play)->solver);
    gg_2048_destroy(own(play)->game);
}

static const gg_event *events(const session *play, size_t *count) {
    return gg_2048_events(own(play)->game, count);
}

static gg_status undo(session *play) {
    return gg_2048_undo(own(play)->game);
}

static gg_status redo(session *play) {
    return gg_2048_redo(own(play)->game);
}

static bool move(session *play, int32_t direction) {
    return session_acted(play, gg_2048_move(own(play)->game, direction));
}

static void press(session *play, int key) {
    if (input_direction(key) >= 0)
        move(play, input_direction(key));
}

static void click(session *play, int button, point cell) {
    int across = cell.x - play->cursor.x;
    int down = cell.y - play->cursor.y;
    if (button == MOUSE_RELEASE && play->holding && abs(across) > abs(down))
        move(play, across > 0 ? GG_RIGHT : GG_LEFT);
    else if (button == MOUSE_RELEASE && play->holding && down != 0)
        move(play, down > 0 ? GG_DOWN : GG_UP);
    play->cursor = cell;
    play->holding = button == MOUSE_LEFT;
}

static bool find_hint(session *play, int32_t *direction) {
    session_2048 *self = own(play);
    gg_2048_solver_set_budget(self->solver, FRAME_BUDGET_2048);
    return session_check(play,
                         gg_2048_solver_hint(self->solver, self->game, HINT_DEPTH, direction));
}

static void show_hint(session *play) {
    static const char *const advice[] = {"Hint: move up.", "Hint: move right.", "Hint: move down.",
                                         "Hint: move left."};
    int32_t direction;
    if (find_hint(play, &direction))
        session_say(play, advice[direction]);
}

static bool play_hint(session *play) {
    int32_t direction;
    return find_hint(play, &direction) && move(play, direction);
}

static void describe_status(const session *play, phrase *words) {
    const session_2048 *self = own(play);
    gg_2048_progress progress;
    gg_2048_get_progress(self->game, &progress, sizeof progress);
    phrase_add(words, "Score %" PRId64 "   Moves %" PRId64, play->stage.score, progress.moves_made);
    if (self->rules.target)
        phrase_add(words, "   Target %" PRId64 "%s", self->rules.target,
                   progress.target_reached ? " reached!" : "");
}

static void describe_end(const session *play, phrase *words) {
    phrase_add(words,
               play->stage.state == GG_STATE_WON ? "You won!" : "Game over: no move is left.");
}

const game_kind game_2048 = {
    .name = "2048",
    .title = "2048",
    .keys = "arrows slide  h hint  a autoplay  u undo  r redo  n new",
    .help = help,
    .presets = presets,
    .preset_count = COUNT(presets),
    .autoplay_haste = 5,
    .demo_work = 200 * 4 * 4,
    .look = &look_2048,
    .session_size = sizeof(session_2048),
    .open = open_game,
    .close = close_game,
    .events = events,
    .undo = undo,
    .redo = redo,
    .press = press,
    .click = click,
    .show_hint = show_hint,
    .play_hint = play_hint,
    .describe_status = describe_status,
    .describe_end = describe_end,
};
