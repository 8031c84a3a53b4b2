/* The fast path of a slide, for pairs on a 4x4 board, which fits in registers whole. */

static GGI_ALWAYS_INLINE void swap_where(lanes mask, lanes *first, lanes *second) {
    lanes difference = (*first ^ *second) & mask;
    *first ^= difference;
    *second ^= difference;
}

static GGI_ALWAYS_INLINE void transpose_4x4(lanes mask, lanes *cells) {
    GGI_UNROLLED
    for (int cell = 0; cell < 16; cell++)
        if (cell % 4 > cell / 4)
            swap_where(mask, &cells[cell], &cells[cell % 4 * 4 + cell / 4]);
}

static GGI_ALWAYS_INLINE void mirror_row(lanes mask, lanes *row) {
    swap_where(mask, &row[0], &row[3]);
    swap_where(mask, &row[1], &row[2]);
}

/* Merges cell `x` with the next, closes the gap, and returns the rank that they make, or 0. */
static GGI_ALWAYS_INLINE lanes merge_pair(lanes *row, int x, lanes cap) {
    lanes merges = equal(row[x], row[x + 1]) & can_merge(row[x], cap);
    row[x] = plus_one_where(merges, row[x]);
    drop_where(merges, row, x + 1, 4);
    return row[x] & merges;
}

/* Turns each board so that its direction is left, slides it, and turns it back. */
static GGI_ALWAYS_INLINE void slide_4x4(const ggi_2048_batch_rules *rules, uint8_t *board,
                                        heading way, uint32_t *points) {
    lanes cap = every(rules->shape.cap_rank) & way.moves;
    lanes cells[16];
    lanes made[8];
    GGI_UNROLLED
    for (int cell = 0; cell < 16; cell++)
        cells[cell] = rank_at(board, cell);
    transpose_4x4(way.vertical, cells);
    GGI_UNROLLED
    for (int y = 0; y < 4; y++) {
        lanes *row = &cells[4 * y];
        mirror_row(way.backwards, row);
        pack_line(way.moves, row, 4);
        made[2 * y] = merge_pair(row, 0, cap);
        made[2 * y + 1] = merge_pair(row, 1, cap);
        made[2 * y + 1] |= merge_pair(row, 2, cap);
        mirror_row(way.backwards, row);
    }
    transpose_4x4(way.vertical, cells);
    GGI_UNROLLED
    for (int cell = 0; cell < 16; cell++)
        save(cell_of_board(board, cell), cells[cell]);
    if (points)
        add_points(rules, made, 8, points);
}
