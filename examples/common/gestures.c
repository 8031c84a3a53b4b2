#include "gestures.h"

#include "fair.h"
#include "figures.h"

#include <stdlib.h>

/* Plays an action of the player's. If it is accepted, what was said of the last position goes. */
static bool play_action(struct session *play, gg_action action) {
    play->animator.scene.gain = 0;
    gg_status status = session_apply(play, action);
    if (status == GG_OK)
        session_tidy(play);
    if (status == GG_OK && play->deal.kind == GG_GAME_MINES)
        play->skill =
            gg_game_state(play->game) == GG_STATE_PLAYING ? (phrase){""} : describe_skill(play);
    if (status == GG_ERR_LIMIT && action.type == GG_ACTION_REVEAL)
        session_say(play, "No board without a guess was found from this cell. Try another.");
    play->clock_runs = play->clock_runs || (status == GG_OK && action.type != GG_ACTION_FLAG);
    return status == GG_OK;
}

static gg_action action_at(uint32_t type, point cell) {
    return (gg_action){.type = type, .x = (int16_t)cell.x, .y = (int16_t)cell.y};
}

/* It goes by the picture, so a double click cannot chord a number that was never seen. */
static bool click_mines(struct session *play, struct gesture gesture) {
    const struct scene *scene = &play->animator.scene;
    bool is_open = scene_cell(scene, gesture.cell)->kind == GG_MINES_OPEN;
    uint32_t type = is_open ? GG_ACTION_CHORD : GG_ACTION_REVEAL;
    if (gesture.verb == MARK)
        type = is_open ? GG_ACTION_FLAG_CHORD : GG_ACTION_FLAG;
    if (gg_game_state(play->game) != GG_STATE_PLAYING)
        return false;
    int32_t lives = gg_mines_lives_left(gg_game_as_mines(play->game));
    const char *verdict =
        play->deal.is_fair && gesture.verb != MARK ? make_fair(play, gesture.cell) : "";
    if (!play_action(play, action_at(type, gesture.cell))) {
        play->wasted_clicks++;
        return false;
    }
    session_say(play, verdict);
    if (gg_mines_lives_left(gg_game_as_mines(play->game)) < lives)
        phrase_add(&play->message, "%s It cost you a life.", verdict[0] ? "" : "That was a mine.");
    return true;
}

static uint32_t tile_shown_at(const struct session *play, point cell) {
    const struct tile *tile = scene_tile_at(&play->animator.scene, cell);
    return tile ? tile->id : 0;
}

/* A swap that is made while tiles move waits for them, and notes which two tiles were meant. */
static bool swap(struct session *play, point from, point to) {
    const struct scene *scene = &play->animator.scene;
    play->selected = false;
    if (!scene_contains(scene, to) || scene_has_ended(scene))
        return false;
    if (!session_at_rest(play)) {
        play->has_queued = true;
        for (int i = 0; i < 2; i++) {
            play->queued[i] = i ? to : from;
            play->queued_tiles[i] = tile_shown_at(play, play->queued[i]);
        }
        return false;
    }
    gg_action action = action_at(GG_ACTION_SWAP, from);
    action.x2 = (int16_t)to.x;
    action.y2 = (int16_t)to.y;
    if (play_action(play, action))
        return true;
    if (!play->has_failed)
        session_say(play, session_at_rest(play) ? "Those cannot move." : "That makes no match.");
    return false;
}

static void play_queued_swap(struct session *play) {
    play->has_queued = false;
    if (tile_shown_at(play, play->queued[0]) == play->queued_tiles[0] &&
        tile_shown_at(play, play->queued[1]) == play->queued_tiles[1])
        swap(play, play->queued[0], play->queued[1]);
}

bool can_be_tapped(const struct scene *scene, point cell) {
    const struct tile *tile = scene_tile_at(scene, cell);
    return scene->setting.match3.specials == GG_MATCH3_SPECIALS_TAP && tile &&
           tile->kind != GG_MATCH3_PLAIN && tile->kind != GG_MATCH3_INGREDIENT;
}

static bool touch_match3(struct session *play, struct gesture gesture) {
    point cell = gesture.cell;
    int gap =
        play->selected ? abs(cell.x - play->selection.x) + abs(cell.y - play->selection.y) : -1;
    if (gesture.verb == SWIPE)
        return swap(play, cell, neighbor(cell, gesture.direction));
    if (gap == 1)
        return swap(play, play->selection, cell);
    if (can_be_tapped(&play->animator.scene, cell) && (gesture.verb == TAP || gap == 0))
        return swap(play, cell, cell);
    play->selected = tile_shown_at(play, cell) && gap != 0;
    play->selection = cell;
    return false;
}

static bool retrace(struct session *play, uint32_t type, const char *refusal) {
    if (play_action(play, (gg_action){.type = type}))
        return true;
    if (!play->has_failed)
        session_say(play, refusal);
    return false;
}

static bool restart(struct session *play, uint64_t seed) {
    if (session_show(play, gg_game_restart(play->game, seed)) != GG_OK)
        return false;
    session_tidy(play);
    play->deal.seed = seed;
    play->seconds = 0;
    play->wasted_clicks = 0;
    play->skill = (phrase){""};
    play->clock_runs = false;
    return true;
}

static bool touch(struct session *play, struct gesture gesture) {
    if (play->deal.kind == GG_GAME_MINES)
        return gesture.verb != SWIPE && click_mines(play, gesture);
    if (play->deal.kind == GG_GAME_MATCH3)
        return gesture.verb != MARK && touch_match3(play, gesture);
    return gesture.verb == SWIPE &&
           play_action(play, (gg_action){.type = GG_ACTION_MOVE, .value = gesture.direction});
}

/* A question mark takes two clicks to become a flag. */
static bool obey_hint(struct session *play) {
    struct gesture gesture = play->hint.gesture;
    if (!play->hint.shown)
        return false;
    play->selected = false;
    if (gesture.verb == MARK &&
        scene_cell(&play->animator.scene, gesture.cell)->kind == GG_MINES_QUESTION)
        touch(play, gesture);
    return touch(play, gesture);
}

bool session_act(struct session *play, struct gesture gesture) {
    switch (gesture.verb) {
    case OBEY_HINT:
        return obey_hint(play);
    case UNDO:
        return retrace(play, GG_ACTION_UNDO, "There is nothing to undo.");
    case REDO:
        return retrace(play, GG_ACTION_REDO, "There is nothing to redo.");
    case RESTART:
        return restart(play, gesture.seed);
    default:
        return touch(play, gesture);
    }
}

/* Every game is told the time, so that its replay keeps the pace. */
static void run_clock(struct session *play, float seconds) {
    int32_t state = gg_game_state(play->game);
    if (!play->clock_runs || (state != GG_STATE_PLAYING && state != GG_STATE_RESOLVING))
        return;
    int64_t elapsed_ms = llround((play->seconds + seconds) * 1000) - llround(play->seconds * 1000);
    play->seconds += seconds;
    if (elapsed_ms > 0)
        session_apply(play, (gg_action){.type = GG_ACTION_TICK, .value = elapsed_ms});
    if (gg_game_state(play->game) != state)
        session_tidy(play);
}

/* A cascade takes its next step whenever the animator has shown the last. */
void session_update(struct session *play, float seconds) {
    animator_update(&play->animator, seconds);
    if (!play->game)
        return;
    run_clock(play, seconds);
    if (!animator_at_rest(&play->animator))
        return;
    if (gg_game_state(play->game) == GG_STATE_RESOLVING)
        session_apply(play, (gg_action){.type = GG_ACTION_STEP});
    else if (play->has_queued)
        play_queued_swap(play);
}
