/* Minesweeper's table of operations, and its typed wrappers of what core does for every game. */
#include "game.h"

#include "../core/game.h"
#include "fast_ending.h"
#include "position.h"
#include "view.h"

static ggi_extent measure_mines(int32_t width, int32_t height) {
    size_t cells = (size_t)width * (size_t)height;
    size_t end = ggi_aligned(sizeof(gg_mines) + 3 * cells + ggi_mines_ending_index_size(cells));
    return (ggi_extent){.state_end = end, .block_end = end + cells * sizeof(uint32_t)};
}

const ggi_ops ggi_mines_ops = {.schema = &ggi_mines_schema,
                               .measure = measure_mines,
                               .deal = ggi_mines_deal,
                               .describe = ggi_mines_describe,
                               .retrace = ggi_mines_retrace};

gg_status gg_mines_create(const gg_mines_rules *rules, uint64_t seed, const gg_host *host,
                          gg_mines **game, gg_error *error) {
    return ggi_game_create(&ggi_mines_ops, rules, seed, host, game, error);
}

gg_status gg_mines_clone(const gg_mines *source, const gg_host *host, gg_mines **game) {
    return ggi_game_clone((const ggi_game *)source, host, game);
}

gg_status gg_mines_copy(gg_mines *target, const gg_mines *source) {
    return ggi_game_copy((ggi_game *)target, (const ggi_game *)source);
}

void gg_mines_destroy(gg_mines *game) {
    ggi_game_destroy((ggi_game *)game);
}

gg_status gg_mines_restart(gg_mines *game, uint64_t seed) {
    return ggi_game_restart((ggi_game *)game, seed);
}

gg_status gg_mines_reseed(gg_mines *game, uint64_t seed) {
    return ggi_game_reseed((ggi_game *)game, seed);
}

const gg_event *gg_mines_events(const gg_mines *game, size_t *count) {
    return ggi_game_events((const ggi_game *)game, count);
}

gg_status gg_mines_get_rules(const gg_mines *game, gg_mines_rules *rules, size_t size) {
    return ggi_game_get_rules((const ggi_game *)game, rules, size);
}

gg_status gg_mines_undo(gg_mines *game) {
    return ggi_game_undo((ggi_game *)game);
}

gg_status gg_mines_redo(gg_mines *game) {
    return ggi_game_redo((ggi_game *)game);
}

uint32_t gg_mines_undo_count(const gg_mines *game) {
    return ggi_game_undo_count((const ggi_game *)game);
}

uint32_t gg_mines_redo_count(const gg_mines *game) {
    return ggi_game_redo_count((const ggi_game *)game);
}
