#include "fast_lines.h"

#include "../2048/slide.h"
#include "plain.h"

#include <string.h>

enum { MOST_LINES = GGI_2048_LONGEST_CACHED, ROWS = 0, COLUMNS = 1 };

/* A tally is cached as value * 256 + room, so one addition sums both. */
enum { CACHED_ROOM_BITS = 8 };

/* A question's number is one of these topics, plus TOPICS times the line's length. A column's tally
 * has a topic for each kind of line, and a row's has one for each kind in each zone. */
enum {
    TOPIC_SLIDE = 0,
    TOPIC_COLUMN = 2,
    TOPIC_ROW = TOPIC_COLUMN + GGI_2048_LINE_KINDS,
    TOPICS = TOPIC_ROW + GGI_2048_ZONES * GGI_2048_LINE_KINDS
};
_Static_assert((MOST_LINES + 1) * TOPICS <= GGI_2048_LINE_QUESTIONS, "the cache is too short");

static ggi_2048_axis describe_axis(bool is_rows, int count, int length) {
    ggi_2048_axis axis = {is_rows, count, length, TOPICS * length + TOPIC_SLIDE, {0}};
    for (int n = 0; n < count; n++) {
        int topic =
            is_rows ? TOPIC_ROW + GGI_2048_LINE_KINDS * ggi_2048_zone(n, count) : TOPIC_COLUMN;
        axis.tally_questions[n] = TOPICS * length + topic + ggi_2048_line_kind(n, count);
    }
    return axis;
}

void ggi_2048_prepare_lines(ggi_2048_lines *lines, const ggi_2048_shape *shape) {
    enum { NO_RANK = GGI_2048_MAX_RANK + 1 };
    if (lines->merge != shape->merge || lines->cap_rank != shape->cap_rank)
        memset(lines->cache, NO_RANK, sizeof lines->cache);
    lines->merge = shape->merge;
    lines->cap_rank = shape->cap_rank;
    lines->axes[ROWS] = describe_axis(true, shape->height, shape->width);
    lines->axes[COLUMNS] = describe_axis(false, shape->width, shape->height);
}

static inline uint64_t gather_line(const uint8_t *ranks, int length) {
    uint64_t cells = 0;
    for (int i = 0; i < length; i++)
        cells |= (uint64_t)ranks[i] << 8 * i;
    return cells;
}

static inline void scatter_line(uint64_t cells, uint8_t *ranks, int length) {
    for (int i = 0; i < length; i++)
        ranks[i] = (uint8_t)(cells >> 8 * i);
}

static GGI_NEVER_INLINE uint64_t work_out_slide(const ggi_2048_search *search,
                                                const ggi_2048_axis *axis, int side,
                                                uint64_t cells) {
    ggi_2048_shape one_row = search->shape;
    one_row.width = (uint8_t)axis->length;
    one_row.height = 1;
    uint8_t ranks[MOST_LINES];
    ggi_2048_trace trace;
    scatter_line(cells, ranks, MOST_LINES);
    ggi_2048_slide(&one_row, ranks, side ? GG_RIGHT : GG_LEFT, &trace);
    return gather_line(ranks, MOST_LINES);
}

static GGI_NEVER_INLINE uint64_t work_out_tally(const ggi_2048_search *search,
                                                const ggi_2048_axis *axis, int n, uint64_t cells) {
    uint8_t ranks[MOST_LINES];
    scatter_line(cells, ranks, MOST_LINES);
    ggi_2048_tally tally = ggi_2048_appraise_line(
        search->prices, &search->shape, ggi_2048_line_kind(n, axis->count), ranks, 1, axis->length);
    if (axis->is_rows)
        tally.value -= ggi_2048_straying(search->prices, &search->shape, n, ranks);
    return (uint64_t)(tally.value * (1 << CACHED_ROOM_BITS) + tally.room);
}

static inline struct ggi_2048_answer *place_of_answer(const ggi_2048_search *search, uint64_t cells,
                                                      int question) {
    return &search->lines->cache[(cells * GGI_GOLDEN_GAMMA >> (64 - GGI_2048_LINE_HASH_BITS)) +
                                 (size_t)question];
}

/* `side` is 0 for a slide to the line's start, and 1 for one to its end. */
static inline uint64_t cached_slide(const ggi_2048_search *search, const ggi_2048_axis *axis,
                                    int side, uint64_t cells) {
    struct ggi_2048_answer *place = place_of_answer(search, cells, axis->slide_question + side);
    if (place->line != cells)
        *place = (struct ggi_2048_answer){cells, work_out_slide(search, axis, side, cells)};
    return place->answer;
}

/* The tally of those cells as line `n` of the axis. */
static inline int64_t cached_tally(const ggi_2048_search *search, const ggi_2048_axis *axis, int n,
                                   uint64_t cells) {
    struct ggi_2048_answer *place = place_of_answer(search, cells, axis->tally_questions[n]);
    if (place->line != cells)
        *place = (struct ggi_2048_answer){cells, work_out_tally(search, axis, n, cells)};
    return (int64_t)place->answer;
}

static inline int64_t worth_of_cached(const ggi_2048_search *search, int64_t tally) {
    int room = (int)(tally & ((1 << CACHED_ROOM_BITS) - 1));
    return ggi_2048_worth(search->prices, (ggi_2048_tally){tally >> CACHED_ROOM_BITS, room});
}

/* A board twice over: as its rows, and as its columns. */
typedef struct lined_board {
    uint64_t lines[2][MOST_LINES];
} lined_board;

/* Fills in the lines of the other axis from those of axis `along`. */
static inline void cross_lines(const ggi_2048_search *search, lined_board *board, int along) {
    const ggi_2048_axis *axis = &search->lines->axes[along];
    for (int i = 0; i < axis->length; i++) {
        uint64_t cells = 0;
        for (int n = 0; n < axis->count; n++)
            cells |= (board->lines[along][n] >> 8 * i & 0xFF) << 8 * n;
        board->lines[!along][i] = cells;
    }
}

static void line_up(const ggi_2048_search *search, const ggi_2048_board *from, lined_board *board) {
    int width = search->shape.width;
    *board = (lined_board){{{0}}};
    for (int y = 0; y < search->shape.height; y++)
        board->lines[ROWS][y] = gather_line(&from->ranks[y * width], width);
    cross_lines(search, board, ROWS);
}

/* A board slid in one direction, with the tally of each line. */
typedef struct slid_lines {
    lined_board board;
    int64_t tallies[2][MOST_LINES];
    int64_t tally;  /* their sum */
    unsigned moved; /* a bit for each line that the slide changed */
} slid_lines;

static inline int axis_of_direction(int32_t direction) {
    return direction == GG_UP || direction == GG_DOWN ? COLUMNS : ROWS;
}

static inline int side_of_direction(int32_t direction) {
    return direction == GG_RIGHT || direction == GG_DOWN;
}

static void slide_lines(const ggi_2048_search *search, const lined_board *board, int32_t direction,
                        slid_lines *slid) {
    const ggi_2048_axis *axes = search->lines->axes;
    int along = axis_of_direction(direction);
    slid->board = *board;
    slid->moved = 0;
    for (int n = 0; n < axes[along].count; n++) {
        uint64_t cells = board->lines[along][n];
        slid->board.lines[along][n] =
            cached_slide(search, &axes[along], side_of_direction(direction), cells);
        slid->moved |= (unsigned)(slid->board.lines[along][n] != cells) << n;
    }
    if (slid->moved)
        cross_lines(search, &slid->board, along);
    slid->tally = 0;
    for (int axis = ROWS; axis <= COLUMNS; axis++) {
        for (int n = 0; n < axes[axis].count; n++) {
            slid->tallies[axis][n] =
                cached_tally(search, &axes[axis], n, slid->board.lines[axis][n]);
            slid->tally += slid->tallies[axis][n];
        }
    }
}

static void try_moves_by_lines(ggi_2048_search *search, const ggi_2048_board *from,
                               ggi_2048_board slid[4], int64_t values[4]) {
    int width = search->shape.width;
    lined_board board;
    line_up(search, from, &board);
    for (int32_t direction = GG_UP; direction <= GG_LEFT; direction++) {
        slid_lines after;
        slide_lines(search, &board, direction, &after);
        for (int y = 0; y < search->shape.height; y++)
            scatter_line(after.board.lines[ROWS][y], &slid[direction].ranks[y * width], MOST_LINES);
        values[direction] = after.moved ? worth_of_cached(search, after.tally) : GGI_2048_NO_MOVE;
    }
}

/* The value of a slide that was worked out `before` a spawn, which has made line `n` into `cells`.
 * Only that line of the result is different, and those that cross it where it changed. */
static GGI_ALWAYS_INLINE int64_t value_with_line(const ggi_2048_search *search,
                                                 const slid_lines *before, int along, int side,
                                                 int n, uint64_t cells) {
    const ggi_2048_axis *axes = search->lines->axes;
    uint64_t slid = cached_slide(search, &axes[along], side, cells);
    if (slid == cells && !(before->moved & ~(1u << n)))
        return GGI_2048_NO_MOVE;
    int64_t tally =
        before->tally - before->tallies[along][n] + cached_tally(search, &axes[along], n, slid);
    for (uint64_t changes = slid ^ before->board.lines[along][n]; changes;) {
        int i = ggi_lowest_bit(changes) / 8;
        uint64_t change = changes >> 8 * i & 0xFF;
        uint64_t crossing = before->board.lines[!along][i] ^ change << 8 * n;
        tally += cached_tally(search, &axes[!along], i, crossing) - before->tallies[!along][i];
        changes ^= change << 8 * i;
    }
    return worth_of_cached(search, tally);
}

static inline int64_t greater_value(int64_t one, int64_t other) {
    return one > other ? one : other;
}

static inline int64_t best_after_spawn(const ggi_2048_search *search, const lined_board *board,
                                       const slid_lines before[4], int x, int y, uint64_t rank) {
    uint64_t row = board->lines[ROWS][y] | rank << 8 * x;
    uint64_t column = board->lines[COLUMNS][x] | rank << 8 * y;
    int64_t best = value_with_line(search, &before[GG_LEFT], ROWS, 0, y, row);
    best = greater_value(best, value_with_line(search, &before[GG_RIGHT], ROWS, 1, y, row));
    best = greater_value(best, value_with_line(search, &before[GG_UP], COLUMNS, 0, x, column));
    return greater_value(best, value_with_line(search, &before[GG_DOWN], COLUMNS, 1, x, column));
}

static int64_t last_layer_by_lines(ggi_2048_search *search, const ggi_2048_board *slid,
                                   ggi_2048_spawns spawns) {
    lined_board board;
    slid_lines before[4];
    line_up(search, slid, &board);
    for (int32_t direction = GG_UP; direction <= GG_LEFT; direction++)
        slide_lines(search, &board, direction, &before[direction]);
    int64_t sum = 0;
    for (int y = 0; y < search->shape.height; y++) {
        for (int x = 0; x < search->shape.width; x++) {
            if (board.lines[ROWS][y] >> 8 * x & 0xFF)
                continue;
            for (unsigned rank = 1; rank <= 2; rank++)
                if (spawns.percent[rank - 1])
                    sum += spawns.percent[rank - 1] *
                           ggi_2048_outlook(&search->stakes,
                                            best_after_spawn(search, &board, before, x, y, rank));
        }
    }
    return sum;
}

/* The last layer slides a whole board once for all its empty cells, which costs each more where
 * they are few. A search for the target cannot take that shortcut, and looks up every line each
 * time. */
static uint64_t lines_position_cost(const ggi_2048_search *search) {
    if (search->target_wins)
        return (uint64_t)search->shape.width + search->shape.height;
    size_t cells = (size_t)search->shape.width * search->shape.height;
    return 3 + cells / (3 * (size_t)ggi_2048_count_empty(search->ranks, cells) + 6);
}

const ggi_2048_path ggi_2048_lines_path = {.try_moves = try_moves_by_lines,
                                           .last_layer = last_layer_by_lines,
                                           .stakes = ggi_2048_plain_stakes,
                                           .position_cost = lines_position_cost};
