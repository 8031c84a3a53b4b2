#include "learned.h"

#include "../2048/judge.h"

#include <string.h>

/* A network has seen few boards with a tile of this rank or more, which is 8192 in the classic
 * game. Closing a gap below SMALLEST_GAP does more harm than good: tiles of that size are soon
 * made, and would seem to merge with the shrunken one. */
enum { RARE_RANK = 13, SMALLEST_GAP = 8 };

/* A network's appraisal counts the moves that are left, so a board with none is worth nothing. A
 * loss is put lower still, to set it clearly below a board that only looks hopeless. */
static ggi_2048_stakes learned_stakes(const ggi_2048_search *search) {
    (void)search;
    return (ggi_2048_stakes){
        .loss = -100 * GGI_2048_ONE_MOVE, .least_alive = 0, .margin = 400 * GGI_2048_ONE_MOVE};
}

static void try_moves_by_network(ggi_2048_search *search, const ggi_2048_board *board,
                                 ggi_2048_board slid[4], int64_t values[4]) {
    uint64_t packed[4];
    ggi_2048_network_try_moves(search->network, board->packed, packed, values);
    for (int32_t direction = GG_UP; direction <= GG_LEFT; direction++)
        slid[direction].packed = packed[direction];
}

static uint64_t learned_position_cost(const ggi_2048_search *search) {
    (void)search;
    return 4;
}

static const ggi_2048_path learned_path = {.is_packed = true,
                                           .try_moves = try_moves_by_network,
                                           .stakes = learned_stakes,
                                           .position_cost = learned_position_cost};

/* Lowers by one every tile above the highest rank that the board lacks. A board with 16384 and 4096
 * is best played like one with 8192 and 4096, of which the network has seen far more. Returns false
 * if there is no gap to close. */
static bool close_highest_gap(uint8_t *ranks, uint8_t highest) {
    uint8_t gap = highest;
    while (gap >= SMALLEST_GAP && memchr(ranks, gap, GGI_2048_PACKED_CELLS))
        gap--;
    if (gap < SMALLEST_GAP)
        return false;
    for (int cell = 0; cell < GGI_2048_PACKED_CELLS; cell++)
        ranks[cell] = (uint8_t)(ranks[cell] - (ranks[cell] > gap));
    return true;
}

/* Closes gaps until no tile is rare, if it can, and returns the highest rank. Tiles near a cap keep
 * their ranks, because a smaller tile in the place of one that cannot merge would merge. */
static uint8_t shrink_large_tiles(const ggi_2048_shape *shape, uint8_t *ranks) {
    uint8_t highest = ggi_2048_highest_rank(ranks, GGI_2048_PACKED_CELLS);
    if (highest >= shape->cap_rank || shape->cap_rank < GGI_2048_PACKED_MAX_RANK)
        return highest;
    while (highest >= RARE_RANK && close_highest_gap(ranks, highest))
        highest--;
    return highest;
}

bool ggi_2048_take_learned_path(ggi_2048_search *search) {
    if (!search->network || !ggi_2048_network_serves(search->network, &search->shape) ||
        memchr(search->ranks, GGI_2048_WALL_RANK, GGI_2048_PACKED_CELLS))
        return false;
    uint8_t ranks[GGI_2048_PACKED_CELLS];
    memcpy(ranks, search->ranks, sizeof ranks);
    uint8_t real_highest = ggi_2048_highest_rank(ranks, sizeof ranks);
    uint8_t highest = shrink_large_tiles(&search->shape, ranks);
    if (highest >= GGI_2048_PACKED_MAX_RANK)
        return false;
    memcpy(search->ranks, ranks, sizeof ranks);
    search->shape.target_rank = (uint8_t)(search->shape.target_rank - (real_highest - highest));
    search->path = &learned_path;
    return true;
}
