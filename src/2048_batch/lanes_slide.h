/* Sliding a board without walls, for a game in each lane. A board is the address of its first
 * cell's lanes in a block. A line is an array of `lanes`. */

static GGI_ALWAYS_INLINE uint8_t *cell_of_board(uint8_t *board, int cell) {
    return board + cell * (int)sizeof(ggi_2048_bytes);
}

static GGI_ALWAYS_INLINE lanes rank_at(uint8_t *board, int cell) {
    return load(cell_of_board(board, cell));
}

static GGI_ALWAYS_INLINE lanes can_merge(lanes rank, lanes cap) {
    return less(every(0), rank) & less(rank, cap);
}

/* As ggi_2048_merging: whether `last` merges with the one or two tiles before it. */
static GGI_ALWAYS_INLINE lanes tiles_merge(uint8_t merge, lanes cap, lanes earlier, lanes previous,
                                           lanes last) {
    if (merge == GG_2048_MERGE_PAIRS)
        return can_merge(last, cap) & equal(previous, last);
    if (merge == GG_2048_MERGE_TRIPLES)
        return can_merge(last, cap) & equal(previous, last) & equal(earlier, last);
    lanes neighbors = equal(previous + every(1), last) | equal(last + every(1), previous) |
                      equal(previous | last, every(1));
    return can_merge(last, cap) & can_merge(previous, cap) & neighbors;
}

/* Merges along a line that has no gaps. Each new tile takes the place of the last of its parts, and
 * the others leave gaps. Neighbouring places never both merge, so they share an entry of `made`. */
static GGI_ALWAYS_INLINE void merge_line(uint8_t merge, lanes cap, lanes *line, int length,
                                         lanes *made) {
    lanes earlier = every(0);
    lanes previous = line[0];
    GGI_UNROLLED
    for (int i = 1; i < length; i++) {
        lanes stays = ~tiles_merge(merge, cap, earlier, previous, line[i]);
        lanes higher = line[i];
        if (merge == GG_2048_MERGE_FIBONACCI)
            higher = choose(less(higher, previous), previous, higher);
        lanes rank = (higher + every(1)) & ~stays;
        if (merge == GG_2048_MERGE_TRIPLES && i > 1)
            line[i - 2] &= stays;
        line[i - 1] &= stays;
        earlier = previous;
        previous = line[i] & stays;
        line[i] = previous | rank;
        made[(i - 1) / 2] = i % 2 ? rank : made[(i - 1) / 2] | rank;
    }
}

/* The cells after `first` move one place towards the start of the line, over it. */
static GGI_ALWAYS_INLINE void drop_where(lanes mask, lanes *line, int first, int length) {
    GGI_UNROLLED
    for (int i = first; i < length - 1; i++)
        line[i] = choose(mask, line[i + 1], line[i]);
    line[length - 1] &= ~mask;
}

/* Closes the gaps of a line, in the lanes that move. */
static GGI_ALWAYS_INLINE void pack_line(lanes moves, lanes *line, int length) {
    GGI_UNROLLED
    for (int i = length - 2; i >= 0; i--) {
        lanes gap = is_zero(line[i]) & moves;
        line[i] |= line[i + 1] & gap;
        drop_where(gap, line, i + 1, length);
    }
}

/* Where the game in each lane is going, as masks. */
typedef struct heading {
    lanes moves;
    lanes vertical;
    lanes backwards; /* right or down */
} heading;

static GGI_ALWAYS_INLINE heading heading_of(lanes direction, lanes legal) {
    lanes up = equal(direction, every(GG_UP));
    lanes right = equal(direction, every(GG_RIGHT));
    lanes down = equal(direction, every(GG_DOWN));
    lanes left = equal(direction, every(GG_LEFT));
    lanes bit = (up & every(1 << GG_UP)) | (right & every(1 << GG_RIGHT)) |
                (down & every(1 << GG_DOWN)) | (left & every(1 << GG_LEFT));
    return (heading){~is_zero(bit & legal), up | down, right | down};
}

/* The rows or the columns of a board, and how the games in the lanes move along them. */
typedef struct line_set {
    lanes moves;
    lanes backwards; /* towards the last cell of each line */
    lanes cap;
    uint8_t *board;
    int count, apart;   /* the lines, and the cells from the start of one to that of the next */
    int length, stride; /* a line's cells, and the step from each to the next */
} line_set;

/* The rank at place `i` of a line, counted from the side that the tiles move towards. */
static GGI_ALWAYS_INLINE lanes lifted(line_set set, uint8_t *cells, int i) {
    return choose(set.backwards, rank_at(cells, (set.length - 1 - i) * set.stride),
                  rank_at(cells, i * set.stride));
}

static GGI_ALWAYS_INLINE void put_down(line_set set, uint8_t *cells, const lanes *line, int room) {
    GGI_UNROLLED
    for (int i = 0; i < room; i++)
        if (i < set.length)
            save(cell_of_board(cells, i * set.stride), line[i]);
    for (int i = 0; i < set.length / 2; i++)
        exchange_where(set.backwards, cell_of_board(cells, i * set.stride),
                       cell_of_board(cells, (set.length - 1 - i) * set.stride));
}

/* Each line is padded with empty cells to the constant length `room`, so that it stays in
 * registers. */
static GGI_ALWAYS_INLINE void slide_padded(line_set set, uint8_t merge, int room, lanes *made) {
    for (int n = 0; n < set.count; n++, made += set.length / 2) {
        uint8_t *cells = cell_of_board(set.board, n * set.apart);
        lanes line[GGI_2048_MAX_SIDE];
        GGI_UNROLLED
        for (int i = 0; i < room; i++)
            line[i] = i < set.length ? lifted(set, cells, i) : every(0);
        pack_line(set.moves, line, room);
        merge_line(merge, set.cap & set.moves, line, room, made);
        pack_line(set.moves, line, room);
        put_down(set, cells, line, room);
    }
}

/* `made` gets the ranks that merges make, half as many to a line as it has cells. */
static GGI_ALWAYS_INLINE void slide_lines(line_set set, uint8_t merge, lanes *made) {
    if (set.length <= 5)
        slide_padded(set, merge, 5, made);
    else if (set.length <= 8)
        slide_padded(set, merge, 8, made);
    else
        slide_padded(set, merge, GGI_2048_MAX_SIDE, made);
}

static GGI_ALWAYS_INLINE void transpose_where(lanes mask, uint8_t *board, int side) {
    for (int y = 1; y < side; y++)
        for (int x = 0; x < y; x++)
            exchange_where(mask, cell_of_board(board, y * side + x),
                           cell_of_board(board, x * side + y));
}

/* A square board is transposed in the lanes that move up or down, so that one pass over its rows
 * serves every direction. Any other board needs a second pass, over its columns. */
static GGI_ALWAYS_INLINE void slide_board(const ggi_2048_batch_rules *rules, uint8_t *board,
                                          heading way, uint32_t *points) {
    ggi_2048_shape shape = rules->shape;
    int width = shape.width;
    int height = shape.height;
    lanes cap = every(shape.cap_rank);
    lanes made[GGI_2048_MAX_CELLS / 2];
    bool is_square = width == height;
    line_set set = {is_square ? way.moves : way.moves & ~way.vertical,
                    way.backwards,
                    cap,
                    board,
                    height,
                    width,
                    width,
                    1};
    if (is_square)
        transpose_where(way.vertical, board, width);
    for (int pass = 0; pass < (is_square ? 1 : 2); pass++) {
        slide_lines(set, shape.merge, made);
        if (points)
            add_points(rules, made, set.count * (set.length / 2), points);
        set = (line_set){
            way.moves & way.vertical, way.backwards, cap, board, width, 1, height, width};
    }
    if (is_square)
        transpose_where(way.vertical, board, width);
}
