#include "judge.h"

#include "fall.h"
#include "level.h"

void ggi_match3_survey(gg_match3 *game) {
    ggi_match3_position *position = &game->position;
    ggi_match3_grid board = ggi_match3_board(game);
    position->jelly_left = ggi_match3_count_layers(&board, board.jelly);
    position->crates_left = ggi_match3_count_layers(&board, board.crate);
    position->obstructed = 0;
    for (int spot = 0; spot < board.spots; spot++)
        if (board.terrain[spot] || board.crate[spot] || board.lock[spot])
            position->obstructed |= ggi_match3_column_bit(game, spot);
    position->falling = ggi_match3_can_fall(game);
    position->may_have_due_tiles = true;
    ggi_match3_note_any_change(game);
}

/* Whether an armed tile is about to fire, or an ingredient to be collected. */
static bool has_due_tile(gg_match3 *game, const ggi_match3_grid *board) {
    bool any = false;
    for (int spot = 0; spot < board->spots; spot++) {
        uint8_t kind = board->kind[spot];
        if (kind != GG_MATCH3_WRAPPED_ARMED && kind != GG_MATCH3_INGREDIENT)
            continue;
        if (ggi_match3_is_armed(board, spot) || ggi_match3_is_delivered(board, spot))
            return true;
        any = true;
    }
    game->position.may_have_due_tiles = any;
    return false;
}

static uint8_t phase_at_rest(gg_match3 *game, const ggi_match3_grid *board) {
    if (ggi_match3_goals_are_met(game))
        return GGI_MATCH3_WON;
    int changed_end = game->position.changed_end;
    game->position.changed_end = 0;
    bool can_swap = ggi_match3_scan_swaps(board, changed_end, ggi_match3_masks_of(game));
    return can_swap ? GGI_MATCH3_READY : GGI_MATCH3_DEAD;
}

void ggi_match3_judge(gg_match3 *game) {
    ggi_match3_position *position = &game->position;
    ggi_match3_grid board = ggi_match3_board(game);
    position->line_axes =
        (uint8_t)ggi_match3_scan_lines(&board, position->changed_end, ggi_match3_masks_of(game));
    if (position->line_axes || position->falling || position->second_blast_kind ||
        ggi_match3_combo_is_due(game) ||
        (position->may_have_due_tiles && has_due_tile(game, &board))) {
        position->phase = GGI_MATCH3_CASCADING;
        return;
    }
    position->steps = 0;
    ggi_match3_forget_swap(position);
    position->phase = phase_at_rest(game, &board);
}
