/* What the actions of a player share. */
#ifndef GGI_MATCH3_MOVE_H
#define GGI_MATCH3_MOVE_H

#include "change.h"
#include "fall.h"
#include "offers.h"
#include "view_progress.h"

/* Counts a move, and sets the stages that will end it. */
static inline void ggi_match3_count_move(gg_match3 *game) {
    ggi_match3_position *position = &game->position;
    const ggi_match3_summary *summary = &game->level.summary;
    position->moves_made = ggi_add_saturating(position->moves_made, 1);
    position->moves_left -= position->moves_left > 0;
    position->stage = summary->has_belts ? GGI_MATCH3_BELTS
                      : summary->acting  ? GGI_MATCH3_TURN_TRIGGERS
                                         : GGI_MATCH3_NO_STAGE;
    if (game->level.source_count)
        ggi_match3_age_offers(game);
}

/* Exchanges two tiles, with their events. */
static inline void ggi_match3_swap_tiles(gg_match3 *game, int first, int second) {
    ggi_match3_grid board = ggi_match3_board(game);
    if (game->core.animated)
        ggi_match3_show_swap(game, GG_MOTION_SWAP, 0, first, second);
    ggi_match3_exchange_tiles(game, &board, first, second);
    ggi_match3_note_change(&game->position, first > second ? first : second);
    /* A delivered piece that waits on an exit does not fall, but the tile in its place may. */
    if (game->position.gapped_lanes && ggi_match3_has_deliveries(game))
        ggi_match3_recheck_falling(game);
}

/* Ends an action as an undo step, after showing what has changed since the earlier position. */
static inline gg_status ggi_match3_finish(gg_match3 *game, const ggi_match3_position *before) {
    if (game->core.animated)
        ggi_match3_show_progress(game, before);
    return ggi_commit(&game->core);
}

#endif
