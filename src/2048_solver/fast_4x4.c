#include "fast_4x4.h"

#include "../2048/slide.h"
#include "../core/compiler.h"

enum { SIDE = GGI_2048_PACKED_SIDE, ROOM_BITS = 6, TO_LEFT = 0, TO_RIGHT = 1 };

static uint16_t pack_row(const uint8_t *ranks) {
    return (uint16_t)(ranks[0] | ranks[1] << 4 | ranks[2] << 8 | ranks[3] << 12);
}

static uint16_t mirror(unsigned row) {
    return (uint16_t)(row >> 12 | (row >> 4 & 0xF0) | (row << 4 & 0xF00) | row << 12);
}

/* Fills in a row, and what follows from it for the row's mirror image. */
static void set_row(ggi_2048_rows *rows, const ggi_2048_shape *shape, unsigned row) {
    static const ggi_2048_shape square = {.width = SIDE, .height = SIDE};
    ggi_2048_row *entry = &rows->table[row];
    ggi_2048_row *image = &rows->table[mirror(row)];
    uint8_t ranks[SIDE] = {row & 15, row >> 4 & 15, row >> 8 & 15, row >> 12 & 15};
    for (int kind = 0; kind < GGI_2048_LINE_KINDS && entry <= image; kind++) {
        ggi_2048_tally tally =
            ggi_2048_appraise_run(rows->prices, kind, rows->cap_rank, ranks, 1, SIDE);
        entry->as_column[kind] = (int32_t)(tally.value * (1 << ROOM_BITS) + tally.room);
        image->as_column[kind] = entry->as_column[kind];
    }
    for (int y = 0; y < SIDE; y++) {
        int64_t cost = ggi_2048_straying(rows->prices, &square, y, ranks) * (1 << ROOM_BITS);
        entry->as_row[y] = (int32_t)(entry->as_column[ggi_2048_line_kind(y, SIDE)] - cost);
    }
    ggi_2048_trace trace;
    ggi_2048_slide(shape, ranks, GG_LEFT, &trace);
    entry->slid[TO_LEFT] = pack_row(ranks);
    image->slid[TO_RIGHT] = mirror(entry->slid[TO_LEFT]);
}

void ggi_2048_set_rows(ggi_2048_rows *rows, const ggi_2048_prices *prices, uint8_t cap_rank) {
    rows->prices = prices;
    rows->cap_rank = cap_rank;
    ggi_2048_shape one_row = {.width = SIDE, .height = 1, .base = 1, .cap_rank = cap_rank};
    if (cap_rank > GGI_2048_PACKED_MAX_RANK)
        one_row.cap_rank = GGI_2048_PACKED_MAX_RANK;
    for (unsigned row = 0; row < GGI_COUNT(rows->table); row++)
        set_row(rows, &one_row, row);
}

uint64_t ggi_2048_pack(const uint8_t *ranks) {
    uint64_t board = 0;
    for (int y = 0; y < SIDE; y++)
        board |= (uint64_t)pack_row(&ranks[y * SIDE]) << 16 * y;
    return board;
}

static inline uint64_t transpose(uint64_t board) {
    uint64_t change = (board ^ board >> 12) & 0x0000F0F00000F0F0u;
    board ^= change ^ change << 12;
    change = (board ^ board >> 24) & 0x00000000FF00FF00u;
    return board ^ change ^ change << 24;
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

uint64_t ggi_2048_packed_slide(const ggi_2048_rows *rows, uint64_t board, int32_t direction) {
    int side = direction == GG_RIGHT || direction == GG_DOWN ? TO_RIGHT : TO_LEFT;
    if (direction == GG_LEFT || direction == GG_RIGHT)
        return slide_rows(rows, board, side);
    return transpose(slide_rows(rows, transpose(board), side));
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

int64_t ggi_2048_packed_appraise(const ggi_2048_rows *rows, uint64_t board) {
    return value_of(rows,
                    tally_rows(rows, board, false) + tally_rows(rows, transpose(board), true));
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
    return (forecast){slid, slid ^ board, transpose(slid), tally_rows(rows, slid, turned)};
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

int64_t ggi_2048_packed_last_layer(const ggi_2048_rows *rows, const ggi_2048_stakes *stakes,
                                   uint64_t board, unsigned rank) {
    uint64_t turned = transpose(board);
    forecast of_rows[2] = {forecast_slide(rows, board, false, TO_LEFT),
                           forecast_slide(rows, board, false, TO_RIGHT)};
    forecast of_columns[2] = {forecast_slide(rows, turned, true, TO_LEFT),
                              forecast_slide(rows, turned, true, TO_RIGHT)};
    int64_t sum = 0;
    for (uint64_t empty = ggi_2048_packed_empties(board); empty; empty &= empty - 1) {
        int cell = ggi_lowest_bit(empty) >> 2;
        int x = cell & 3;
        int y = cell >> 2;
        int64_t horizontal = better_side(rows, of_rows, board, false, x, y, rank);
        int64_t vertical = better_side(rows, of_columns, turned, true, y, x, rank);
        sum += ggi_2048_outlook(stakes, horizontal > vertical ? horizontal : vertical);
    }
    return sum;
}
