/* Match-3: picking and swapping, cascades a step at a time, the clock and the goals. */
#include "../common/frame_budget.h"
#include "game.h"
#include "input.h"

#include <inttypes.h>
#include <stdlib.h>

enum { HINT_EFFORT = 2 };

typedef struct session_match3 {
    session base;
    gg_match3 *game;
    gg_match3_solver *solver;
} session_match3;

static const preset presets[] = {
    {"specials", "preset: specials"},
    {"classic", "preset: classic"},
    {"timed", "preset: timed"},
};

static const char *const help[] = {
    "Swap neighbours to line up three or more of a kind.",
    "",
    "arrows              move the cursor",
    "space, then arrow   swap that way; after a hint, space plays it",
    "mouse               drag a tile, or click it and then a neighbour",
    "",
    NULL,
};

static const extent pitches[] = {{5, 2}, {5, 1}, {0, 0}};

static session_match3 *own(const session *play) {
    return (session_match3 *)play;
}

static gg_status open_game(session *play, const char *text, size_t length, gg_error *error) {
    session_match3 *self = own(play);
    play->plan.pitches = pitches;
    gg_status status =
        gg_match3_from_text(text, length, play->choice.seed, &play->host, &self->game, error);
    if (status != GG_OK)
        return status;
    gg_match3_rules rules;
    gg_match3_get_rules(self->game, &rules, sizeof rules);
    return gg_match3_solver_create(&rules, NULL, &self->solver, error);
}

static void close_game(session *play) {
    gg_match3_solver_destroy(own(play)->solver);
    gg_match3_destroy(own(play)->game);
}

static const gg_event *events(const session *play, size_t *count) {
    return gg_match3_events(own(play)->game, count);
}

static gg_status undo(session *play) {
    return gg_match3_undo(own(play)->game);
}

static gg_status redo(session *play) {
    return gg_match3_redo(own(play)->game);
}

/* A player who acts during a cascade need not wait for it. */
static void skip_cascade(session *play) {
    session_follow(play, gg_match3_settle(own(play)->game));
    scene_finish(&play->stage);
}

static bool swap_with(session *play, point other) {
    point first = play->cursor;
    skip_cascade(play);
    gg_status status = gg_match3_swap(own(play)->game, first.x, first.y, other.x, other.y);
    if (session_acted(play, status))
        play->cursor = other;
    else if (status == GG_REJECTED && !session_has_ended(play))
        session_say(play,
                    scene_is_busy(&play->stage) ? "That makes no match." : "Those cannot move.");
    return status == GG_OK;
}

static bool is_hinted(const session *play, point cell) {
    return scene_contains(&play->stage, cell) &&
           play->marks[scene_index(&play->stage, cell)] == MARK_HINT;
}

static void pick_up_or_follow_hint(session *play) {
    for (int direction = GG_UP; direction <= GG_LEFT; direction++) {
        point other = neighbor(play->cursor, direction);
        if (is_hinted(play, play->cursor) && is_hinted(play, other)) {
            swap_with(play, other);
            return;
        }
    }
    play->holding = !play->holding;
}

static void press(session *play, int key) {
    int direction = input_direction(key);
    if (key == ' ')
        pick_up_or_follow_hint(play);
    else if (direction >= 0 && !play->holding)
        session_move_cursor(play, direction);
    else if (direction >= 0 && scene_contains(&play->stage, neighbor(play->cursor, direction)))
        swap_with(play, neighbor(play->cursor, direction));
}

static void click(session *play, int button, point cell) {
    int distance = abs(cell.x - play->cursor.x) + abs(cell.y - play->cursor.y);
    if (play->holding && distance == 1 && (button == MOUSE_LEFT || button == MOUSE_RELEASE)) {
        swap_with(play, cell);
    } else if (button != MOUSE_RELEASE) {
        play->cursor = cell;
        play->holding = button == MOUSE_LEFT;
    }
}

/* Puts the cursor on one cell of the best swap, and gives the other. */
static bool move_to_hint(session *play, point *other) {
    session_match3 *self = own(play);
    gg_match3_pair swap;
    skip_cascade(play);
    gg_match3_solver_set_budget(self->solver, FRAME_BUDGET_MATCH3);
    if (!session_check(play, gg_match3_solver_hint(self->solver, self->game, HINT_EFFORT, &swap)))
        return false;
    play->cursor = (point){swap.x1, swap.y1};
    *other = (point){swap.x2, swap.y2};
    return true;
}

static void show_hint(session *play) {
    point other;
    if (!move_to_hint(play, &other))
        return;
    session_mark(play, play->cursor, MARK_HINT);
    session_mark(play, other, MARK_HINT);
    session_say(play, "Hint: swap the two marked tiles. Space does it.");
}

static bool play_hint(session *play) {
    point other;
    return move_to_hint(play, &other) && swap_with(play, other);
}

/* The next step of a cascade is taken once the last one has been shown. */
static void update(session *play, uint32_t elapsed_ms) {
    gg_match3 *game = own(play)->game;
    session_follow(play, gg_match3_tick(game, elapsed_ms));
    if (!scene_is_busy(&play->stage))
        session_follow(play, gg_match3_step(game));
    if (session_has_ended(play) && play->marks[scene_index(&play->stage, play->cursor)])
        session_drop_hint(play);
}

static gg_match3_progress progress_of(const session *play) {
    gg_match3_progress progress = {0};
    gg_match3_get_progress(own(play)->game, &progress, sizeof progress);
    return progress;
}

static const char *goal_name(const gg_match3_goal *goal) {
    switch (goal->kind) {
    case GG_MATCH3_GOAL_SCORE:
        return "points";
    case GG_MATCH3_GOAL_JELLY:
        return "jelly";
    case GG_MATCH3_GOAL_CRATES:
        return "crates";
    case GG_MATCH3_GOAL_INGREDIENTS:
        return "ingredients";
    default:
        return look_match3_symbol(goal->color);
    }
}

static void describe_status(const session *play, phrase *words) {
    gg_match3_progress progress = progress_of(play);
    phrase_add(words, "Score %" PRId64, play->stage.score);
    if (play->stage.gain > 0)
        phrase_add(words, " (+%" PRId64 ")", play->stage.gain);
    if (progress.moves_left >= 0)
        phrase_add(words, "   Moves left %" PRId64, progress.moves_left);
    else
        phrase_add(words, "   Moves %" PRId64, progress.moves_made);
    if (progress.time_left_ms >= 0)
        phrase_add(words, "   Time left %.1f s", (double)progress.time_left_ms / 1000);
    for (uint32_t i = 0; i < progress.goal_count; i++)
        phrase_add(words, "%s %" PRId64 " %s", i ? "," : "   To go:", play->stage.goals_left[i],
                   goal_name(&progress.goals[i]));
}

static void describe_end(const session *play, phrase *words) {
    gg_match3_progress progress = progress_of(play);
    if (play->stage.state == GG_STATE_WON)
        phrase_add(words, "You won!");
    else if (progress.time_left_ms == 0)
        phrase_add(words, "Game over: time is up.");
    else if (progress.moves_left == 0)
        phrase_add(words, "Game over: out of moves.");
    else
        phrase_add(words, "Game over: no swap is possible.");
}

const game_kind game_match3 = {
    .name = "match3",
    .title = "Match-3",
    .keys = "space+arrow swap  h hint  u undo  r redo  n new  p preset",
    .help = help,
    .presets = presets,
    .preset_count = COUNT(presets),
    .has_cursor = true,
    .autoplay_pause_ms = 250,
    .demo_work = 50 * 9 * 9,
    .look = &look_match3,
    .session_size = sizeof(session_match3),
    .open = open_game,
    .close = close_game,
    .events = events,
    .undo = undo,
    .redo = redo,
    .press = press,
    .click = click,
    .show_hint = show_hint,
    .play_hint = play_hint,
    .update = update,
    .describe_status = describe_status,
    .describe_end = describe_end,
};
