#include "search.h"

#include "../2048/judge.h"

#include <string.h>

/* Chances are fractions of CERTAIN. A line of play less likely than UNLIKELY is not followed, and
 * the rarer kind of spawn is left out where its chance is below NEGLIGIBLE. */
enum { CERTAIN = 1 << 24, UNLIKELY = CERTAIN >> 11, NEGLIGIBLE = CERTAIN >> 7 };

/* Far above any appraisal, yet a sum over every spawn of the largest board does not overflow. */
#define WINNING_VALUE ((int64_t)1 << 46)
#define WINNING_A_MOVE_SOONER ((int64_t)1 << 32)

static size_t cell_count(const ggi_2048_search *search) {
    return (size_t)search->shape.width * search->shape.height;
}

/* The first empty cell from `cell` on, or the number of cells. */
static size_t next_empty(const ggi_2048_search *search, const ggi_2048_board *cells, size_t cell) {
    size_t count = cell_count(search);
    if (search->path->is_packed) {
        uint64_t empties = cell < count ? ggi_2048_packed_empties(cells->packed) >> 4 * cell : 0;
        return empties ? cell + (size_t)ggi_lowest_bit(empties) / 4 : count;
    }
    while (cell < count && cells->ranks[cell])
        cell++;
    return cell;
}

static int count_empty(const ggi_2048_search *search, const ggi_2048_board *cells) {
    if (search->path->is_packed)
        return ggi_count_bits(ggi_2048_packed_empties(cells->packed));
    return ggi_2048_count_empty(cells->ranks, cell_count(search));
}

/* Puts a tile in an empty cell, or takes the same tile out again. */
static void toggle_tile(const ggi_2048_search *search, ggi_2048_board *cells, size_t cell,
                        uint8_t rank) {
    if (search->path->is_packed)
        cells->packed ^= (uint64_t)rank << 4 * cell;
    else
        cells->ranks[cell] ^= rank;
}

/* A board that could be packed has the same key in both forms, so both search alike. */
static uint64_t key_of(const ggi_2048_search *search, const ggi_2048_board *cells) {
    if (search->path->is_packed)
        return ggi_mix(cells->packed);
    uint64_t key = 0;
    for (size_t first = 0; first < cell_count(search); first += 16) {
        uint64_t low = 0;
        uint64_t high = 0;
        for (size_t i = 0; i < 16 && first + i < cell_count(search); i++) {
            low |= (uint64_t)(cells->ranks[first + i] & 15) << 4 * i;
            high |= (uint64_t)(cells->ranks[first + i] >> 4) << 4 * i;
        }
        key = ggi_mix(ggi_mix(key ^ high) ^ low);
    }
    return key;
}

static bool has_won(const ggi_2048_search *search, const ggi_2048_board *cells) {
    if (!search->target_wins)
        return false;
    uint8_t highest = search->path->is_packed
                          ? ggi_2048_packed_highest(cells->packed)
                          : ggi_2048_highest_rank(cells->ranks, cell_count(search));
    return highest >= search->shape.target_rank;
}

static bool spend_positions(ggi_2048_search *search, uint64_t positions) {
    if (search->positions_left < positions)
        search->over_budget = true;
    else
        search->positions_left -= positions;
    return !search->over_budget;
}

static int64_t value_afterstate(ggi_2048_search *search, ggi_2048_board *slid, int depth,
                                int32_t chance);

/* A search seldom finds a move much better than it looks, unless a win may be hidden below it. */
static bool is_futile(const ggi_2048_search *search, int64_t appraisal, int64_t best) {
    return !search->target_wins &&
           ggi_2048_outlook(&search->stakes, appraisal) + search->stakes.margin < best;
}

/* Searches the moves from the best looking down, until the rest are futile. Returns the best. */
static int64_t value_each_move(ggi_2048_search *search, const ggi_2048_board *cells, int depth,
                               int32_t chance, int64_t values[4]) {
    ggi_2048_board slid[4];
    int64_t unsearched[4];
    search->path->try_moves(search, cells, slid, values);
    for (int32_t direction = GG_UP; direction <= GG_LEFT; direction++) {
        if (values[direction] != GGI_2048_NO_MOVE && has_won(search, &slid[direction]))
            values[direction] = WINNING_VALUE + depth * WINNING_A_MOVE_SOONER;
        unsearched[direction] = values[direction];
    }
    int32_t next = ggi_2048_best_direction(unsearched);
    if (depth == 0 || chance < UNLIKELY || values[next] >= WINNING_VALUE)
        return values[next];
    int64_t best = GGI_2048_NO_MOVE;
    while (unsearched[next] != GGI_2048_NO_MOVE && !is_futile(search, unsearched[next], best)) {
        values[next] = value_afterstate(search, &slid[next], depth, chance);
        best = values[next] > best ? values[next] : best;
        unsearched[next] = GGI_2048_NO_MOVE;
        next = ggi_2048_best_direction(unsearched);
    }
    return best;
}

static int64_t value_position(ggi_2048_search *search, const ggi_2048_board *cells, int depth,
                              int32_t chance) {
    if (has_won(search, cells))
        return WINNING_VALUE + (depth + 1) * WINNING_A_MOVE_SOONER;
    int64_t values[4];
    return ggi_2048_outlook(&search->stakes, value_each_move(search, cells, depth, chance, values));
}

/* Sums the values of spawning `rank` in each empty cell, each of which has that `chance`. */
static int64_t sum_spawns(ggi_2048_search *search, ggi_2048_board *slid, uint8_t rank, int depth,
                          int32_t chance) {
    int64_t sum = 0;
    for (size_t cell = next_empty(search, slid, 0); cell < cell_count(search);
         cell = next_empty(search, slid, cell + 1)) {
        toggle_tile(search, slid, cell, rank);
        sum += value_position(search, slid, depth - 1, chance);
        toggle_tile(search, slid, cell, rank);
    }
    return sum;
}

/* The percentage of doubles, but the rarer spawn is left out where it would hardly count. */
static int32_t doubles_that_count(const ggi_2048_search *search, int32_t chance_of_cell) {
    int32_t percent = search->double_percent;
    int32_t rarer = percent < 50 ? percent : 100 - percent;
    if (chance_of_cell * rarer / 100 >= NEGLIGIBLE)
        return percent;
    return percent <= 50 ? 0 : 100;
}

/* Whether the path's shortcut gives the value of a spawn that has that chance. */
static bool is_last_layer(const ggi_2048_search *search, int depth, int32_t chance) {
    return search->path->last_layer && !search->target_wins && (depth == 1 || chance < UNLIKELY);
}

static int64_t average_spawns(ggi_2048_search *search, ggi_2048_board *slid, int depth,
                              int32_t chance) {
    int empty = count_empty(search, slid);
    if (empty == 0)
        return 0;
    int32_t doubles = doubles_that_count(search, chance / empty);
    ggi_2048_spawns last = {{0}};
    int64_t sum = 0;
    for (uint8_t rank = 1; rank <= 2; rank++) {
        int32_t percent = rank == 2 ? doubles : 100 - doubles;
        int32_t chance_of_spawn = chance / empty * percent / 100;
        if (!percent || !spend_positions(search, (uint64_t)empty))
            continue;
        if (is_last_layer(search, depth, chance_of_spawn))
            last.percent[rank - 1] = percent;
        else
            sum += percent * sum_spawns(search, slid, rank, depth, chance_of_spawn);
    }
    if (last.percent[0] || last.percent[1])
        sum += search->path->last_layer(search, slid, last);
    return sum / (100 * empty);
}

/* The average over the spawns, from the memo if this search has met the board before. */
static int64_t value_afterstate(ggi_2048_search *search, ggi_2048_board *slid, int depth,
                                int32_t chance) {
    uint64_t key = key_of(search, slid);
    uint64_t era_and_depth = search->memo->era + (uint64_t)depth;
    struct ggi_2048_memo_entry *entry = &search->memo->entries[key >> (64 - GGI_2048_MEMO_BITS)];
    if (entry->key == key && entry->era_and_depth == era_and_depth)
        return entry->value;
    int64_t value = average_spawns(search, slid, depth, chance);
    *entry = (struct ggi_2048_memo_entry){key, era_and_depth, value};
    return value;
}

bool ggi_2048_value_moves(ggi_2048_search *search, int depth, int64_t values[4]) {
    const uint8_t *ranks = search->ranks;
    ggi_2048_board root;
    if (search->path->is_packed)
        root.packed = ggi_2048_pack(ranks, GGI_2048_PACKED_CELLS);
    else
        memcpy(root.ranks, ranks, cell_count(search));
    if (depth > 0)
        search->stakes = search->path->stakes(search);
    search->memo->era += GGI_2048_MAX_DEPTH;
    search->over_budget = false;
    value_each_move(search, &root, depth, CERTAIN, values);
    return !search->over_budget;
}
