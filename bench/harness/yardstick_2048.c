/* The yardstick for 4x4 2048: the usual 64-bit board with 65,536-entry row tables.
 * A move finds the legal moves, picks one uniformly, slides and spawns. No events, no checks. */
#include "harness.h"

static uint16_t to_low[65536], to_high[65536];
static uint64_t generator = 1;

static uint32_t below(uint32_t bound) {
    return bench_below(&generator, bound);
}

static uint16_t mirror(unsigned row) {
    return (uint16_t)(row >> 12 | (row >> 4 & 0xF0) | (row << 4 & 0xF00) | row << 12);
}

static void build_tables(void) {
    for (unsigned row = 0; row < 65536; row++) {
        unsigned out = 0, placed = 0, waiting = 0;
        for (int i = 0; i < 4; i++) {
            unsigned tile = row >> 4 * i & 15;
            if (!tile)
                continue;
            if (tile == waiting && tile < 15) {
                out += 1u << 4 * (placed - 1);
                waiting = 0;
            } else {
                out |= tile << 4 * placed++;
                waiting = tile;
            }
        }
        to_low[row] = (uint16_t)out;
        to_high[mirror(row)] = mirror(out);
    }
}

static uint64_t transpose(uint64_t board) {
    uint64_t swapped = (board ^ board >> 12) & 0x0000F0F00000F0F0u;
    board ^= swapped ^ swapped << 12;
    swapped = (board ^ board >> 24) & 0x00000000FF00FF00u;
    return board ^ swapped ^ swapped << 24;
}

static uint64_t slide(uint64_t board, const uint16_t *table) {
    uint64_t out = 0;
    for (int shift = 0; shift < 64; shift += 16)
        out |= (uint64_t)table[board >> shift & 0xFFFF] << shift;
    return out;
}

static uint64_t spawn(uint64_t board) {
    uint64_t used = board | board >> 1;
    uint64_t empty = ~(used | used >> 2) & 0x1111111111111111u;
    for (uint32_t skip = below((uint32_t)__builtin_popcountll(empty)); skip; skip--)
        empty &= empty - 1;
    return board | (empty & -empty) << (below(10) == 0);
}

static double play_games(void *state) {
    (void)state;
    if (!to_low[1])
        build_tables();
    double moves = 0;
    for (int game = 0; game < 1000; game++) {
        for (uint64_t board = spawn(spawn(0));; moves++) {
            uint64_t columns = transpose(board), legal[4];
            uint64_t next[4] = {slide(board, to_low), slide(board, to_high),
                                transpose(slide(columns, to_low)),
                                transpose(slide(columns, to_high))};
            uint32_t count = 0;
            for (int direction = 0; direction < 4; direction++) {
                legal[count] = next[direction];
                count += next[direction] != board;
            }
            if (!count)
                break;
            board = spawn(legal[below(count)]);
        }
    }
    return moves;
}

const bench_task bench_yardstick_2048 = {play_games, NULL};
