#include "action.h"

static uint64_t work_on(size_t bytes) {
    return 1 + bytes / 16;
}

bool ggi_record(ggi_game *game, const void *range, size_t size) {
    const uint8_t *base = (const uint8_t *)game;
    size_t offset = (size_t)((const uint8_t *)range - base);
    game->work += work_on(size);
    if (!game->out_of_memory)
        game->out_of_memory = !ggi_history_record(&game->history, &game->host, base, offset, size);
    return !game->out_of_memory;
}

/* Actions that are held together share the beginning that was recorded before the first. */
bool ggi_record_beginning(ggi_game *game, const void *range, size_t size) {
    if (game->hold != GGI_NOT_HELD ||
        (ggi_record(game, &game->random, sizeof game->random) && ggi_record(game, range, size)))
        return true;
    ggi_roll_back(game, GG_ERR_MEMORY);
    return false;
}

void ggi_keep_as_step(ggi_game *game) {
    if (game->hold != GGI_NOT_HELD)
        game->hold = GGI_HELD_AS_STEP;
    else
        ggi_history_push(&game->history, game->host.undo_limit);
}

/* The last step has a beginning of its own, with the same two ranges. */
void ggi_keep_joined(ggi_game *game) {
    if (game->hold == GGI_NOT_HELD)
        ggi_history_join(&game->history, 2);
}

static void note_restored(ggi_game *game) {
    if (game->ops->restored)
        game->ops->restored(game);
}

gg_status ggi_roll_back(ggi_game *game, gg_status status) {
    ggi_history_roll_back(&game->history, (uint8_t *)game);
    note_restored(game);
    return ggi_refuse(game, status);
}

const void *ggi_step_replaced(ggi_step step) {
    ggi_change generator;
    ggi_change first_range = {0};
    ggi_step_next(&step, &generator);
    ggi_step_next(&step, &first_range);
    return first_range.replaced;
}

/* A step from before a reseed holds a generator that the caller has since replaced. */
static ggi_step take_step(ggi_game *game, bool undoing) {
    bool predates_reseed = ggi_history_next_is_outdated(&game->history, undoing);
    ggi_step step = undoing ? ggi_history_undo(&game->history, (uint8_t *)game)
                            : ggi_history_redo(&game->history, (uint8_t *)game);
    game->work += work_on((size_t)(step.end - step.start));
    if (predates_reseed)
        game->random = game->reseeded;
    note_restored(game);
    return step;
}

static gg_status travel(ggi_game *game, bool undoing) {
    if (!game)
        return GG_ERR_ARGUMENT;
    if (game->recorder)
        return ggi_recorded(game, undoing ? GG_ACTION_UNDO : GG_ACTION_REDO, 0, 0);
    ggi_clear_events(game);
    if ((undoing ? game->history.undo_count : game->history.redo_count) == 0)
        return GG_REJECTED;
    ggi_step step = take_step(game, undoing);
    if (game->animated)
        game->ops->retrace(game, step, undoing);
    /* Each tile that has moved was looked for all over the board. */
    if (game->extent.tiles)
        game->work += ggi_event_count(game) * work_on(ggi_cell_count(game));
    if (!game->out_of_memory)
        return GG_OK;
    take_step(game, !undoing);
    return ggi_refuse(game, GG_ERR_MEMORY);
}

gg_status ggi_game_undo(ggi_game *game) {
    return travel(game, true);
}

gg_status ggi_game_redo(ggi_game *game) {
    return travel(game, false);
}

uint32_t ggi_game_undo_count(const ggi_game *game) {
    return game ? game->history.undo_count : 0;
}

uint32_t ggi_game_redo_count(const ggi_game *game) {
    return game ? game->history.redo_count : 0;
}
