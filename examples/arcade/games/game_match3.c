#include "../../common/frame_budget.h"
#include "../art/art.h"
#include "table.h"

#include <gridgames/match3_solver.h>

enum { HINT_EFFORT = 1 };

static gg_status open_game(struct table *table, const char *text, uint64_t seed,
                           const gg_host *host, gg_error *error) {
    gg_match3 *game = NULL;
    gg_match3_solver *solver = NULL;
    gg_match3_rules rules;
    gg_status status = gg_match3_from_text(text, SDL_strlen(text), seed, host, &game, error);
    if (status != GG_OK)
        return status;
    gg_match3_get_rules(game, &rules, sizeof rules);
    status = gg_match3_solver_create(&rules, NULL, &solver, error);
    table->handle = game;
    table->solver = solver;
    return status;
}

static void close_game(struct table *table) {
    gg_match3_solver_destroy(table->solver);
    gg_match3_destroy(table->handle);
}

static const gg_event *events(const struct table *table, size_t *count) {
    return gg_match3_events(table->handle, count);
}

static uint32_t tile_shown_at(const struct table *table, spot cell) {
    const struct tile *tile = scene_tile_at(&table->animator.scene, cell);
    return tile ? tile->id : 0;
}

/* A swap that is made while tiles move waits for them, and notes which two tiles were meant. */
static gg_status swap(struct table *table, struct action action) {
    spot from = action.cell;
    spot to = spot_beside(from, action.direction);
    table->selected = false;
    if (!scene_contains(&table->animator.scene, to))
        return GG_REJECTED;
    if (table_at_rest(table))
        return table_show(table, gg_match3_swap(table->handle, from.x, from.y, to.x, to.y));
    table->has_queued = true;
    table->queued = action;
    table->queued_tiles[0] = tile_shown_at(table, from);
    table->queued_tiles[1] = tile_shown_at(table, to);
    return GG_REJECTED;
}

static void play_queued_swap(struct table *table) {
    struct action action = table->queued;
    table->has_queued = false;
    if (tile_shown_at(table, action.cell) == table->queued_tiles[0] &&
        tile_shown_at(table, spot_beside(action.cell, action.direction)) == table->queued_tiles[1])
        table_act(table, action);
}

static struct action swipe_between(spot from, spot to) {
    int direction = GG_UP;
    while (direction < GG_LEFT && !same_spot(spot_beside(from, direction), to))
        direction++;
    return (struct action){SWIPE, from, .direction = direction};
}

/* The first tap picks a tile up. The second swaps it with a neighbour, or picks another. */
static gg_status tap(struct table *table, spot cell) {
    int gap = abs(cell.x - table->selection.x) + abs(cell.y - table->selection.y);
    if (table->selected && gap == 1)
        return swap(table, swipe_between(table->selection, cell));
    table->selected = tile_shown_at(table, cell) && !(table->selected && gap == 0);
    table->selection = cell;
    return GG_REJECTED;
}

static gg_status act(struct table *table, struct action action) {
    switch (action.verb) {
    case TAP:
        return tap(table, action.cell);
    case SWIPE:
        return swap(table, action);
    case UNDO:
        return table_show(table, gg_match3_undo(table->handle));
    case REDO:
        return table_show(table, gg_match3_redo(table->handle));
    case RESTART:
        return table_show(table, gg_match3_restart(table->handle, action.seed));
    default:
        return GG_REJECTED;
    }
}

/* The cascade takes its next step whenever the animator has shown the last. */
static void update(struct table *table, float seconds) {
    if (table->clock_runs) {
        int32_t state = gg_match3_state(table->handle);
        long elapsed_ms =
            lroundf((table->seconds + seconds) * 1000) - lroundf(table->seconds * 1000);
        gg_status status = gg_match3_tick(table->handle, (uint32_t)elapsed_ms);
        /* The panel reads the clock itself, and events at every frame would never let it sleep. */
        if (gg_match3_state(table->handle) != state)
            table_show(table, status);
    }
    if (!animator_at_rest(&table->animator))
        return;
    if (gg_match3_state(table->handle) == GG_STATE_RESOLVING)
        table_show(table, gg_match3_step(table->handle));
    else if (table->has_queued)
        play_queued_swap(table);
}

static gg_status hint(struct table *table) {
    gg_match3_pair pair;
    gg_match3_solver_set_budget(table->solver, FRAME_BUDGET_MATCH3);
    gg_status status = gg_match3_solver_hint(table->solver, table->handle, HINT_EFFORT, &pair);
    table_say(table, status == GG_OK ? "Swap these two." : gg_status_text(status));
    if (status != GG_OK)
        return status;
    spot from = {pair.x1, pair.y1};
    spot to = {pair.x2, pair.y2};
    table->hint.action = swipe_between(from, to);
    table->hint.roles[scene_index(&table->animator.scene, from)] = ROLE_TARGET;
    table->hint.roles[scene_index(&table->animator.scene, to)] = ROLE_TARGET;
    return GG_OK;
}

static struct goal picture_goal(const gg_match3_goal *goal) {
    switch (goal->kind) {
    case GG_MATCH3_GOAL_SCORE:
        return (struct goal){"Points to go", paint_icon, .variant = ICON_TROPHY};
    case GG_MATCH3_GOAL_JELLY:
        return (struct goal){"Clear jelly", paint_jelly, .variant = 2};
    case GG_MATCH3_GOAL_CRATES:
        return (struct goal){"Break crates", paint_crate, .variant = 1};
    case GG_MATCH3_GOAL_INGREDIENTS:
        return (struct goal){"Drop acorns", paint_gem,
                             .variant = gem_variant(GG_MATCH3_INGREDIENT, 0)};
    default:
        return (struct goal){"Collect", paint_gem,
                             .variant = gem_variant(GG_MATCH3_PLAIN, goal->color)};
    }
}

static struct figure limit_of(const gg_match3_progress *progress) {
    int64_t seconds = (progress->time_left_ms + 999) / 1000;
    if (progress->time_left_ms >= 0)
        return (struct figure){"SECONDS", seconds, seconds <= 10};
    if (progress->moves_left >= 0)
        return (struct figure){"MOVES LEFT", progress->moves_left, progress->moves_left <= 3};
    return (struct figure){"MOVES", progress->moves_made, false};
}

/* The score and goals come from the scene, so that they keep time with the picture. */
static void describe(const struct table *table, struct status *status) {
    const struct scene *scene = &table->animator.scene;
    gg_match3_progress progress = {0};
    gg_match3_get_progress(table->handle, &progress, sizeof progress);
    status->figures[0] = (struct figure){"SCORE", .value = scene->score};
    status->figures[1] = limit_of(&progress);
    if (progress.time_left_ms >= 0 && progress.moves_left >= 0)
        status->figures[2] = (struct figure){"MOVES LEFT", .value = progress.moves_left};
    status->goal_count = (int)progress.goal_count;
    for (int i = 0; i < status->goal_count; i++) {
        status->goals[i] = picture_goal(&progress.goals[i]);
        status->goals[i].left = scene->goals_left[i];
        status->goals[i].target = progress.goals[i].target;
        status->goals[i].counted = true;
    }
    status->can_undo = gg_match3_undo_count(table->handle) > 0;
    status->can_redo = gg_match3_redo_count(table->handle) > 0;
    status->loss = progress.time_left_ms == 0 ? "Time's up!"
                   : progress.moves_left == 0 ? "Out of moves"
                                              : "No swaps left";
}

const struct game GAME_MATCH3 = {
    .name = "match3",
    .title = "Match-3",
    .help = "Drag a tile onto a neighbour to make three in a line, or use Space and the arrows.",
    .accent = ROSE,
    .skin = &SKIN_MATCH3,
    .has_cursor = true,
    .has_swipes = true,
    .open = open_game,
    .close = close_game,
    .events = events,
    .act = act,
    .hint = hint,
    .describe = describe,
    .update = update,
};
