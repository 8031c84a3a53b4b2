#include "validate.h"

#include "../../src/match3/scan.h"
#include "../../src/match3/survey.h"
#include "fixture.h"

static void validate_masks(const gg_match3 *game) {
    ggi_match3_grid board = ggi_match3_board(game);
    ggi_match3_masks plain[20] = {0};
    const ggi_match3_masks *kept = ggi_match3_masks_of(game);
    require_equal(game->position.match_shapes, ggi_match3_scan_matches_plainly(&board, plain));
    ggi_match3_scan_swaps_plainly(game, plain);
    size_t compared = swap_count(game) ? sizeof *plain : offsetof(ggi_match3_masks, swaps);
    for (int32_t word = 0; word < game->shape.words; word++)
        require(memcmp(&kept[word], &plain[word], compared) == 0, "%s scans otherwise",
                letters(game));
}

static void validate_census(const ggi_match3_position *kept, const ggi_match3_position *fresh) {
    require_equal(kept->falling, fresh->falling);
    require_equal(kept->jelly_left, fresh->jelly_left);
    require_equal(kept->crates_left, fresh->crates_left);
    require_equal(kept->open_cells, fresh->open_cells);
    require_equal(kept->present, fresh->present);
    require(memcmp(kept->on_board, fresh->on_board, sizeof kept->on_board) == 0,
            "a piece is miscounted");
}

/* These may claim too much, which only costs time, but never too little. */
static void validate_hints(const gg_match3 *game, const ggi_match3_position *fresh) {
    const ggi_match3_position *kept = &game->position;
    ggi_match3_grid board = ggi_match3_board(game);
    require(game->level.is_described || !(fresh->obstructed & ~kept->obstructed),
            "an obstacle is overlooked");
    require(!(fresh->gapped_lanes & ~kept->gapped_lanes), "a gap is overlooked");
    require(!(fresh->stirred_lanes & ~kept->stirred_lanes), "a tile that can fall is overlooked");
    require(kept->may_be_armed || !memchr(board.kind, GG_MATCH3_WRAPPED_ARMED, (size_t)board.spots),
            "an armed tile is overlooked");
}

void validate(gg_match3 *game) {
    const gg_host headless = {.size = sizeof headless, .flags = GG_HOST_HEADLESS};
    gg_match3 *fresh;
    require_equal(gg_match3_clone(game, &headless, &fresh), GG_OK);
    ggi_match3_survey(fresh);
    validate_masks(game);
    validate_census(&game->position, &fresh->position);
    validate_hints(game, &fresh->position);
    require(memcmp(ggi_match3_board(game).color, ggi_match3_board(fresh).color,
                   (size_t)game->shape.spots) == 0,
            "a covered tile matches when it should not, or the reverse");
    gg_match3_destroy(fresh);
}
