/* A game's two names, and the generic twins of the functions that every game has. */
#include "../core/action.h"
#include "../core/game.h"
#include "kind.h"

gg_game *gg_2048_game(const gg_2048 *game) {
    return (gg_game *)game;
}

gg_game *gg_mines_game(const gg_mines *game) {
    return (gg_game *)game;
}

gg_game *gg_match3_game(const gg_match3 *game) {
    return (gg_game *)game;
}

int32_t gg_game_kind(const gg_game *game) {
    return game ? ggi_kind_of((const ggi_game *)game) : 0;
}

gg_2048 *gg_game_as_2048(const gg_game *game) {
    return gg_game_kind(game) == GG_GAME_2048 ? (gg_2048 *)game : NULL;
}

gg_mines *gg_game_as_mines(const gg_game *game) {
    return gg_game_kind(game) == GG_GAME_MINES ? (gg_mines *)game : NULL;
}

gg_match3 *gg_game_as_match3(const gg_game *game) {
    return gg_game_kind(game) == GG_GAME_MATCH3 ? (gg_match3 *)game : NULL;
}

int32_t gg_game_width(const gg_game *game) {
    return game ? ((const ggi_game *)game)->width : 0;
}

int32_t gg_game_height(const gg_game *game) {
    return game ? ((const ggi_game *)game)->height : 0;
}

gg_status gg_game_clone(const gg_game *source, const gg_host *host, gg_game **game) {
    return ggi_game_clone((const ggi_game *)source, host, game);
}

gg_status gg_game_copy(gg_game *target, const gg_game *source) {
    return ggi_game_copy((ggi_game *)target, (const ggi_game *)source);
}

void gg_game_destroy(gg_game *game) {
    ggi_game_destroy((ggi_game *)game);
}

gg_status gg_game_restart(gg_game *game, uint64_t seed) {
    return ggi_game_restart((ggi_game *)game, seed);
}

gg_status gg_game_reseed(gg_game *game, uint64_t seed) {
    return ggi_game_reseed((ggi_game *)game, seed);
}

gg_status gg_game_undo(gg_game *game) {
    return ggi_game_undo((ggi_game *)game);
}

gg_status gg_game_redo(gg_game *game) {
    return ggi_game_redo((ggi_game *)game);
}

uint32_t gg_game_undo_count(const gg_game *game) {
    return ggi_game_undo_count((const ggi_game *)game);
}

uint32_t gg_game_redo_count(const gg_game *game) {
    return ggi_game_redo_count((const ggi_game *)game);
}

const gg_event *gg_game_events(const gg_game *game, size_t *count) {
    return ggi_game_events((const ggi_game *)game, count);
}

int32_t gg_game_state(const gg_game *game) {
    if (gg_game_as_2048(game))
        return gg_2048_state((const gg_2048 *)game);
    if (gg_game_as_mines(game))
        return gg_mines_state((const gg_mines *)game);
    return gg_match3_state((const gg_match3 *)game);
}

int64_t gg_game_score(const gg_game *game) {
    if (gg_game_as_2048(game))
        return gg_2048_score((const gg_2048 *)game);
    return gg_match3_score(gg_game_as_match3(game));
}

uint64_t gg_game_hash(const gg_game *game) {
    if (gg_game_as_2048(game))
        return gg_2048_hash((const gg_2048 *)game);
    if (gg_game_as_mines(game))
        return gg_mines_hash((const gg_mines *)game);
    return gg_match3_hash((const gg_match3 *)game);
}

gg_status gg_game_save(const gg_game *game, void *buffer, size_t capacity, size_t *length) {
    if (gg_game_as_2048(game))
        return gg_2048_save((const gg_2048 *)game, buffer, capacity, length);
    if (gg_game_as_mines(game))
        return gg_mines_save((const gg_mines *)game, buffer, capacity, length);
    return gg_match3_save((const gg_match3 *)game, buffer, capacity, length);
}

gg_status gg_game_to_text(const gg_game *game, char *buffer, size_t capacity, size_t *length) {
    if (gg_game_as_2048(game))
        return gg_2048_to_text((const gg_2048 *)game, buffer, capacity, length);
    if (gg_game_as_mines(game))
        return gg_mines_to_text((const gg_mines *)game, buffer, capacity, length);
    return gg_match3_to_text((const gg_match3 *)game, buffer, capacity, length);
}
