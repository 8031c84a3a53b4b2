#include "validate.h"

#include "../../src/match3/fall.h"
#include "../../src/match3/level.h"
#include "fixture.h"

static void validate_masks(const gg_match3 *game, const ggi_match3_grid *board) {
    ggi_match3_masks plain[20];
    const ggi_match3_masks *kept = ggi_match3_masks_of(game);
    require_equal(game->position.line_axes, ggi_match3_scan_lines_plainly(board, plain));
    ggi_match3_scan_swaps_plainly(board, plain);
    size_t compared = swap_count(game) ? sizeof *plain : sizeof plain->lines;
    for (int32_t word = 0; word < game->shape.words; word++)
        require(memcmp(&kept[word], &plain[word], compared) == 0, "%s scans otherwise",
                letters(game));
}

/* These two may claim too much, which only costs time, but never too little. */
static void validate_hints(const gg_match3 *game, const ggi_match3_grid *board, int spot) {
    if (board->terrain[spot] || board->crate[spot] || board->lock[spot])
        require(game->position.obstructed & ggi_match3_column_bit(game, spot),
                "an obstacle is overlooked");
    if (board->kind[spot] == GG_MATCH3_WRAPPED_ARMED || board->kind[spot] == GG_MATCH3_INGREDIENT)
        require(game->position.may_have_due_tiles, "a tile that acts by itself is overlooked");
}

void validate(gg_match3 *game) {
    ggi_match3_grid board = ggi_match3_board(game);
    validate_masks(game, &board);
    require_equal(game->position.falling, ggi_match3_can_fall(game));
    require_equal(game->position.jelly_left, ggi_match3_count_layers(&board, board.jelly));
    require_equal(game->position.crates_left, ggi_match3_count_layers(&board, board.crate));
    for (int spot = 0; spot < board.spots; spot++)
        validate_hints(game, &board, spot);
}
