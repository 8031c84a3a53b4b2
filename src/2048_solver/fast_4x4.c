#include "fast_4x4.h"

#include "plain.h"

enum { SIDE = GGI_2048_PACKED_SIDE, ROOM_BITS = 6, TO_LEFT = 0, TO_RIGHT = 1 };

/* Fills in a row, and what follows from it for the row's mirror image. */
static void set_row(ggi_2048_rows *rows, const ggi_2048_shape *shape, unsigned row) {
    ggi_2048_row *entry = &rows->table[row];
    ggi_2048_row *image = &rows->table[ggi_2048_mirror(row)];
    uint8_t ranks[SIDE];
    ggi_2048_unpack(row, ranks, SIDE);
    for (int kind = 0; kind < GGI_2048_LINE_KINDS && entry <= image; kind++) {
        ggi_2048_tally tally = ggi_2048_appraise_line(rows->prices, shape, kind, ranks, 1, SIDE);
        entry->as_column[kind] = (int32_t)(tally.value * (1 << ROOM_BITS) + tally.room);
        image->as_column[kind] = entry->as_column[kind];
    }
    for (int y = 0; y < SIDE; y++) {
        int64_t cost = ggi_2048_straying(rows->prices, shape, y, ranks) * (1 << ROOM_BITS);
        entry->as_row[y] = (int32_t)(entry->as_column[ggi_2048_line_kind(y, SIDE)] - cost);
    }
    entry->slid[TO_LEFT] = ggi_2048_slide_packed_row(shape, row);
    image->slid[TO_RIGHT] = (uint16_t)ggi_2048_mirror(entry->slid[TO_LEFT]);
}

void ggi_2048_set_rows(ggi_2048_rows *rows, const ggi_2048_prices *prices,
                       const ggi_2048_shape *shape) {
    rows->prices = prices;
    for (unsigned row = 0; row < GGI_COUNT(rows->table); row++)
        set_row(rows, shape, row);
}

static inline const ggi_2048_row *row_of(const ggi_2048_rows *rows, uint64_t board, int y) {
    return &rows->table[board >> 16 * y & 0xFFFF];
}

static inline uint64_t slide_rows(const ggi_2048_rows *rows, uint64_t board, int side) {
    uint64_t slid = 0;
    for (int y = 0; y < SIDE; y++)
        slid |= (uint64_t)row_of(rows, board, y)->slid[side] << 16 * y;
    return slid;
}

/* Columns are handled as the rows of a board that is `turned`, that is, transposed. */
static inline int64_t tally_of(const ggi_2048_row *row, int y, bool turned) {
    return turned ? row->as_column[ggi_2048_line_kind(y, SIDE)] : row->as_row[y];
}

static inline int64_t tally_rows(const ggi_2048_rows *rows, uint64_t board, bool turned) {
    int64_t tally = 0;
    for (int y = 0; y < SIDE; y++)
        tally += tally_of(row_of(rows, board, y), y, turned);
    return tally;
}

static inline int64_t value_of(const ggi_2048_rows *rows, int64_t tally) {
    int64_t room = tally & ((1 << ROOM_BITS) - 1);
    return (tally >> ROOM_BITS) - rows->prices->crowding[room];
}

static void try_moves_by_tables(ggi_2048_search *search, const ggi_2048_board *board,
                                ggi_2048_board slid[4], int64_t values[4]) {
    const ggi_2048_rows *rows = search->rows;
    uint64_t columns = ggi_2048_transpose(board->packed);
    slid[GG_UP].packed = ggi_2048_transpose(slide_rows(rows, columns, TO_LEFT));
    slid[GG_RIGHT].packed = slide_rows(rows, board->packed, TO_RIGHT);
    slid[GG_DOWN].packed = ggi_2048_transpose(slide_rows(rows, columns, TO_RIGHT));
    slid[GG_LEFT].packed = slide_rows(rows, board->packed, TO_LEFT);
    for (int32_t direction = GG_UP; direction <= GG_LEFT; direction++) {
        uint64_t after = slid[direction].packed;
        int64_t tally =
            tally_rows(rows, after, false) + tally_rows(rows, ggi_2048_transpose(after), true);
        values[direction] = after == board->packed ? GGI_2048_NO_MOVE : value_of(rows, tally);
    }
}

/* A board slid to one side before the spawn. A spawn changes just one row of the result. */
typedef struct forecast {
    uint64_t slid;
    uint64_t moved;   /* the bits that the slide changed */
    uint64_t columns; /* `slid`, transposed */
    int64_t tally;    /* of the rows of `slid` */
} forecast;

static inline forecast forecast_slide(const ggi_2048_rows *rows, uint64_t board, bool turned,
                                      int side) {
    uint64_t slid = slide_rows(rows, board, side);
    return (forecast){slid, slid ^ board, ggi_2048_transpose(slid), tally_rows(rows, slid, turned)};
}

static inline uint64_t as_column(uint64_t row) {
    row = (row | row << 24) & 0x000000FF000000FFu;
    return (row | row << 12) & 0x000F000F000F000Fu;
}

/* The value of the forecast slide once a spawn has made row `y` into `row`. */
static GGI_ALWAYS_INLINE int64_t value_after_spawn(const ggi_2048_rows *rows,
                                                   const forecast *before, bool turned, int side,
                                                   int y, unsigned row) {
    unsigned was = before->slid >> 16 * y & 0xFFFF;
    unsigned slid = rows->table[row].slid[side];
    int64_t tally = before->tally - tally_of(&rows->table[was], y, turned) +
                    tally_of(&rows->table[slid], y, turned);
    tally += tally_rows(rows, before->columns ^ as_column(was ^ slid) << 4 * y, !turned);
    int64_t value = value_of(rows, tally);
    uint64_t moved = (before->moved & ~((uint64_t)0xFFFF << 16 * y)) | (slid ^ row);
    return moved ? value : GGI_2048_NO_MOVE;
}

static GGI_ALWAYS_INLINE int64_t better_side(const ggi_2048_rows *rows, const forecast *sides,
                                             uint64_t board, bool turned, int x, int y,
                                             unsigned rank) {
    unsigned row = (unsigned)(board >> 16 * y & 0xFFFF) | rank << 4 * x;
    int64_t left = value_after_spawn(rows, &sides[TO_LEFT], turned, TO_LEFT, y, row);
    int64_t right = value_after_spawn(rows, &sides[TO_RIGHT], turned, TO_RIGHT, y, row);
    return left > right ? left : right;
}

static int64_t last_layer_by_tables(ggi_2048_search *search, const ggi_2048_board *slid,
                                    ggi_2048_spawns spawns) {
    const ggi_2048_rows *rows = search->rows;
    uint64_t board = slid->packed;
    uint64_t turned = ggi_2048_transpose(board);
    forecast of_rows[2] = {forecast_slide(rows, board, false, TO_LEFT),
                           forecast_slide(rows, board, false, TO_RIGHT)};
    forecast of_columns[2] = {forecast_slide(rows, turned, true, TO_LEFT),
                              forecast_slide(rows, turned, true, TO_RIGHT)};
    int64_t sum = 0;
    for (uint64_t empty = ggi_2048_packed_empties(board); empty; empty &= empty - 1) {
        int cell = ggi_lowest_bit(empty) >> 2;
        int x = cell & 3;
        int y = cell >> 2;
        for (unsigned rank = 1; rank <= 2; rank++) {
            if (!spawns.percent[rank - 1])
                continue;
            int64_t horizontal = better_side(rows, of_rows, board, false, x, y, rank);
            int64_t vertical = better_side(rows, of_columns, turned, true, y, x, rank);
            sum += spawns.percent[rank - 1] *
                   ggi_2048_outlook(&search->stakes, horizontal > vertical ? horizontal : vertical);
        }
    }
    return sum;
}

/* A search for the target cannot take the shortcut through its last layer. */
static uint64_t table_position_cost(const ggi_2048_search *search) {
    return search->target_wins ? 3 : 1;
}

const ggi_2048_path ggi_2048_table_path = {.is_packed = true,
                                           .try_moves = try_moves_by_tables,
                                           .last_layer = last_layer_by_tables,
                                           .stakes = ggi_2048_plain_stakes,
                                           .position_cost = table_position_cost};
