/* A fast path for the end of a game, which changes only the cells that hold a mine or a flag.
 *
 * The plain rule gives every cell its ggi_mines_final_kind. To spare a large board that search, an
 * index notes which spans of cells have ever held a mine or a flag, and which groups of spans. An
 * entry too many only costs time, so undo leaves the index as it is. */
#ifndef GGI_MINES_FAST_ENDING_H
#define GGI_MINES_FAST_ENDING_H

#include "state.h"

enum { GGI_MINES_CELLS_PER_SPAN = 64, GGI_MINES_SPANS_PER_GROUP = 128 };

/* The index is a byte for each group, and then a byte for each span. */
static inline uint8_t *ggi_mines_ending_index(const gg_mines *game) {
    return ggi_mines_start_kinds(game) + ggi_cell_count(&game->core);
}

static inline size_t ggi_mines_group_count(size_t cells) {
    return (cells - 1) / GGI_MINES_CELLS_PER_SPAN / GGI_MINES_SPANS_PER_GROUP + 1;
}

static inline size_t ggi_mines_ending_index_size(size_t cells) {
    return ggi_mines_group_count(cells) * (1 + GGI_MINES_SPANS_PER_GROUP);
}

/* Call this for every cell that is given a mine or a flag. */
static inline void ggi_mines_note_for_ending(gg_mines *game, uint32_t cell) {
    uint8_t *index = ggi_mines_ending_index(game);
    size_t groups = ggi_mines_group_count(ggi_cell_count(&game->core));
    uint32_t span = cell / GGI_MINES_CELLS_PER_SPAN;
    index[span / GGI_MINES_SPANS_PER_GROUP] = 1;
    index[groups + span] = 1;
}

/* Inside the action that won or lost the game: gives every cell its final kind. */
void ggi_mines_show_final_kinds(gg_mines *game, uint32_t beat);

#endif
