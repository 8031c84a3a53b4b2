/* Spawning on a board without walls, and finding its legal moves, for a game in each lane. */

/* It is 0 in the lanes that did not move. The others have a tile, so their count fits a byte. */
static GGI_ALWAYS_INLINE lanes count_empty(uint8_t *board, int cells, lanes moves) {
    lanes count = every(0);
    for (int cell = 0; cell < cells; cell++)
        count = plus_one_where(is_zero(rank_at(board, cell)) & moves, count);
    return count;
}

/* Puts `rank` in the empty cell that has `to_skip` others before it. */
static GGI_ALWAYS_INLINE void put_tile(uint8_t *board, int cells, lanes to_skip, lanes rank) {
    lanes skipped = every(0);
    for (int cell = 0; cell < cells; cell++) {
        lanes here = rank_at(board, cell);
        lanes empty = is_zero(here);
        save(cell_of_board(board, cell), here | (empty & equal(skipped, to_skip) & rank));
        skipped = plus_one_where(empty, skipped);
    }
}

/* The two legal bits of the rows, if `across`, or else those of the columns. */
static GGI_ALWAYS_INLINE lanes movable_along(ggi_2048_shape shape, uint8_t *board, bool across) {
    int length = across ? shape.width : shape.height;
    int stride = across ? 1 : shape.width;
    lanes merges = every(0);
    lanes gap_first = every(0);
    lanes gap_last = every(0);
    for (int n = 0; n < (across ? shape.height : shape.width); n++) {
        uint8_t *cells = cell_of_board(board, across ? n * shape.width : n);
        lanes earlier = every(0);
        lanes previous = load(cells);
        for (int i = 1; i < length; i++) {
            lanes here = rank_at(cells, i * stride);
            merges |= tiles_merge(shape.merge, every(shape.cap_rank), earlier, previous, here);
            gap_first |= is_zero(previous) & here;
            gap_last |= is_zero(here) & previous;
            earlier = previous;
            previous = here;
        }
    }
    return (~is_zero(merges | gap_first) & every(across ? 1 << GG_LEFT : 1 << GG_UP)) |
           (~is_zero(merges | gap_last) & every(across ? 1 << GG_RIGHT : 1 << GG_DOWN));
}

static GGI_ALWAYS_INLINE lanes is_below(uint8_t *board, int cells, lanes rank) {
    lanes below = ~every(0);
    for (int cell = 0; cell < cells; cell++)
        below &= less(rank_at(board, cell), rank);
    return below;
}
