/* What makes a cell possible, and a board fit for its level. */
#ifndef GGI_MATCH3_CELLS_H
#define GGI_MATCH3_CELLS_H

#include "pieces.h"

/* What is wrong with a cell by itself, or NULL. A tile that lacks its colour passes: it is one to
 * deal. The built-in pieces must be named as 0, and a tile piece must have its count. */
const char *ggi_match3_cell_fault(const gg_match3 *game, gg_match3_cell cell);

static inline bool ggi_match3_is_undealt(const gg_match3 *game, gg_match3_cell cell) {
    return ggi_match3_has_color(&game->rules, cell.kind) && !cell.color;
}

static inline bool ggi_match3_holds_large_block(const gg_match3 *game, gg_match3_cell cell) {
    return cell.crate && cell.piece && ggi_match3_is_large(ggi_match3_piece_of(game, cell.piece));
}

/* What a board holds, as far as it decides whether a level can work. Start it at zero, and add
 * possible cells in reading order. */
typedef struct ggi_match3_census {
    uint32_t open[GGI_MATCH3_MAX_SIDE];        /* a bit for each open cell of a row */
    int32_t pieces[GGI_MATCH3_MAX_PIECES + 1]; /* by piece; a large block counts once */
    /* By column, the large block that reaches down into the next rows. */
    struct {
        uint8_t piece, count, until_row;
    } claims[GGI_MATCH3_MAX_SIDE];
    /* What is wrong with the first large block that is not whole or lies on a belt; or NULL. */
    const char *block_fault;
    int block_fault_x, block_fault_y;
} ggi_match3_census;

void ggi_match3_census_add(ggi_match3_census *census, const gg_match3 *game, int x, int y,
                           gg_match3_cell cell);
ggi_match3_census ggi_match3_census_of(const gg_match3 *game, const ggi_match3_grid *grid);

bool ggi_match3_has_room_for_a_line(const ggi_match3_census *census);

/* Whether a goal needs something that the board lacks, and that the level may not leave out. */
bool ggi_match3_goal_lacks_pieces(const gg_match3 *game, const ggi_match3_census *census,
                                  ggi_match3_aim goal);

/* For a level that cannot work: sets the error, and returns the name of the key to blame, or
 * "board". Otherwise returns NULL. */
const char *ggi_match3_level_fault(const gg_match3 *game, const ggi_match3_census *census,
                                   gg_error *error);

/* The game's rules, without the goals that need more than the board holds. */
gg_match3_rules ggi_match3_trimmed_rules(const gg_match3 *game, const ggi_match3_census *census);

/* Whether any source of the level has an offer of that thing. */
bool ggi_match3_is_offered(const gg_match3 *game, int thing);

/* The sum of one of the grid's planes. */
int32_t ggi_match3_count_layers(const ggi_match3_grid *grid, const uint8_t *layers);

#endif
