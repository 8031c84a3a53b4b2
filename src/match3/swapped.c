#include "swapped.h"

#include "queue.h"
#include "score.h"
#include "strike.h"

/* A tap names its cell twice. */
static int count_swapped(const gg_match3 *game) {
    return game->position.swapped[0] == game->position.swapped[1] ? 1 : 2;
}

ggi_match3_due_swap ggi_match3_prepare_swap(ggi_match3_sweep *sweep) {
    const gg_match3 *game = sweep->game;
    ggi_match3_due_swap swap = {.is_combo = ggi_match3_swap_is_combo(game, &sweep->board)};
    if (swap.is_combo)
        swap.combo = ggi_match3_reserve_combo(sweep);
    for (int i = 0; i < count_swapped(game); i++) {
        int spot = game->position.swapped[i];
        if (!ggi_match3_swap_fires_at(game, &sweep->board, spot))
            continue;
        if (!ggi_match3_is_special(sweep->board.kind[spot]))
            ggi_match3_queue_trigger(sweep, ggi_match3_actor_at(sweep, spot, GG_MATCH3_SLOT_TILE),
                                     GG_MATCH3_TRIGGER_SWAPPED);
        else if (!swap.is_combo)
            ggi_match3_queue_special(sweep, spot, 0);
    }
    return swap;
}

/* Breaks the swapped pieces that no match has broken. That belongs to no group. */
static void break_swapped_pieces(ggi_match3_sweep *sweep) {
    const gg_match3 *game = sweep->game;
    uint32_t groups = sweep->cue.group;
    sweep->cue.group = 0;
    ggi_match3_take_aim(sweep, ggi_match3_blast_hit(), 0);
    for (int i = 0; i < count_swapped(game); i++) {
        int spot = game->position.swapped[i];
        if (!ggi_match3_swap_fires_at(game, &sweep->board, spot) ||
            ggi_match3_is_special(sweep->board.kind[spot]))
            continue;
        ggi_match3_break_tile(sweep, spot);
        ggi_match3_hit_floor(sweep, spot);
        ggi_match3_score_group(sweep, spot);
    }
    sweep->cue.group = groups;
}

void ggi_match3_fire_swap(ggi_match3_sweep *sweep, const ggi_match3_due_swap *swap) {
    break_swapped_pieces(sweep);
    if (swap->is_combo)
        ggi_match3_fire_combo(sweep, &swap->combo);
}
