#include "../../common/frame_budget.h"
#include "../art/art.h"
#include "table.h"

#include <gridgames/2048_solver.h>

enum { HINT_DEPTH = 2 };

static gg_2048_rules rules_of(const struct table *table) {
    gg_2048_rules rules = {0};
    gg_2048_get_rules(table->handle, &rules, sizeof rules);
    return rules;
}

static gg_status open_game(struct table *table, const char *text, uint64_t seed,
                           const gg_host *host, gg_error *error) {
    gg_2048 *game = NULL;
    gg_2048_solver *solver = NULL;
    gg_status status = gg_2048_from_text(text, SDL_strlen(text), seed, host, &game, error);
    table->handle = game;
    gg_2048_rules rules = rules_of(table);
    if (status == GG_OK)
        status = gg_2048_solver_create(&rules, NULL, &solver, error);
    table->solver = solver;
    return status;
}

static void close_game(struct table *table) {
    gg_2048_solver_destroy(table->solver);
    gg_2048_destroy(table->handle);
}

static const gg_event *events(const struct table *table, size_t *count) {
    return gg_2048_events(table->handle, count);
}

/* A blocked move has no events, so the board just leans that way. */
static gg_status move(struct table *table, int direction) {
    gg_status status = table_show(table, gg_2048_move(table->handle, direction));
    if (status == GG_REJECTED)
        effects_jolt(&table->animator.effects,
                     times(spot_center(spot_beside((spot){0, 0}, direction)), 0.06f));
    return status;
}

static gg_status act(struct table *table, struct action action) {
    switch (action.verb) {
    case SWIPE:
        return move(table, action.direction);
    case UNDO:
        return table_show(table, gg_2048_undo(table->handle));
    case REDO:
        return table_show(table, gg_2048_redo(table->handle));
    case RESTART:
        return table_show(table, gg_2048_restart(table->handle, action.seed));
    default:
        return GG_REJECTED;
    }
}

static gg_status hint(struct table *table) {
    static const char *const ADVICE[] = {"Slide up.", "Slide right.", "Slide down.", "Slide left."};
    int32_t direction = GG_UP;
    gg_2048_solver_set_budget(table->solver, FRAME_BUDGET_2048);
    gg_status status = gg_2048_solver_hint(table->solver, table->handle, HINT_DEPTH, &direction);
    table->hint.action = (struct action){SWIPE, .direction = direction};
    table_say(table, status == GG_OK ? ADVICE[direction] : gg_status_text(status));
    return status;
}

static void describe(const struct table *table, struct status *status) {
    const struct scene *scene = &table->animator.scene;
    int64_t target = rules_of(table).target;
    gg_2048_progress progress = {0};
    gg_2048_get_progress(table->handle, &progress, sizeof progress);
    status->figures[0] = (struct figure){"SCORE", .value = scene->score};
    status->figures[1] = (struct figure){"MOVES", .value = progress.moves_made};
    status->can_undo = gg_2048_undo_count(table->handle) > 0;
    status->can_redo = gg_2048_redo_count(table->handle) > 0;
    status->loss = "No moves left";
    if (target == 0)
        return;
    struct goal *goal = &status->goals[status->goal_count++];
    *goal = (struct goal){.art = paint_icon, .variant = ICON_TROPHY, .target = target};
    goal->left = scene->goals_left[0] ? SDL_max(target - progress.largest_tile, 1) : 0;
    SDL_snprintf(goal->label, sizeof goal->label, "Make %" SDL_PRIs64, target);
}

const struct game GAME_2048 = {
    .name = "2048",
    .title = "2048",
    .help = "Slide with the arrow keys, or drag. Equal tiles merge.",
    .accent = GOLD,
    .skin = &SKIN_2048,
    .has_swipes = true,
    .open = open_game,
    .close = close_game,
    .events = events,
    .act = act,
    .hint = hint,
    .describe = describe,
};
