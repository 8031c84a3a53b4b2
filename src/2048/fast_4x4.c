#include "fast_4x4.h"

#ifdef GGI_2048_FAST_PATH

#include "fast_4x4_rules.h"
#include "spawn.h"
#include "view.h"

/* Returns the mask of the new tile's cell. */
static GGI_ALWAYS_INLINE square spawn(gg_2048 *game, square *board, uint32_t empty) {
    square place = nth_empty(*board, ggi_draw(&game->core, empty));
    square tile = ggi_2048_draw_rank(game) == 1 ? every(1) : every(2);
    *board = _mm_or_si128(*board, _mm_and_si128(place, tile));
    return place;
}

static GGI_ALWAYS_INLINE void save_and_judge(gg_2048 *game, square board) {
    ggi_2048_position *position = &game->position;
    save(ggi_2048_ranks(position), board);
    position->legal = movable(board, load(game->cap_ranks));
    if (bits_of(_mm_cmplt_epi8(board, load(game->target_ranks))) != ALL_CELLS)
        position->target_reached = true;
    if (position->target_reached && game->rules.stop_at_target)
        position->legal = 0;
}

void ggi_2048_fast_start(gg_2048 *game) {
    square board = load(ggi_2048_ranks(&game->position));
    if (bits_of(is_zero(board)) == ALL_CELLS)
        for (int32_t dealt = 0; dealt < game->rules.start_tiles; dealt++)
            spawn(game, &board, 16 - (uint32_t)dealt);
    save_and_judge(game, board);
}

/* Packs each cell's number along with its tile. A tile then lands one further left for each tile
 * up to itself that is absorbed. */
static void find_trace(const gg_2048 *game, int32_t direction, ggi_2048_trace *trace) {
    square board = turned(load(ggi_2048_ranks(&game->position)), direction);
    square cells =
        turned(_mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), direction);
    square packed = packed_left(board, board);
    square absorbed = one_right(find_merges(packed, load(game->cap_ranks)));
    square after_absorbed = from_first(absorbed);
    square second_absorbed = _mm_and_si128(absorbed, one_right(after_absorbed));
    square sources = packed_left(board, _mm_andnot_si128(is_zero(board), cells));
    square targets = choose(second_absorbed, one_right(one_right(cells)),
                            choose(after_absorbed, one_right(cells), cells));
    uint8_t from[16], to[16], made[16];
    save(from, sources);
    save(to, targets);
    save(made, _mm_and_si128(_mm_add_epi8(packed, every(1)), absorbed));
    uint32_t still = bits_of(_mm_or_si128(is_zero(packed), _mm_cmpeq_epi8(sources, targets)));
    trace->count = 0;
    for (uint32_t slots = still ^ ALL_CELLS; slots; slots &= slots - 1) {
        int slot = ggi_lowest_bit(slots);
        trace->motions[trace->count++] = (ggi_2048_motion){from[slot], to[slot], made[slot]};
    }
}

/* Returns the mask of the spawned cell. */
static GGI_ALWAYS_INLINE square move(gg_2048 *game, int32_t direction, bool spawns) {
    square board = turned(load(ggi_2048_ranks(&game->position)), direction);
    square packed = packed_left(board, board);
    square merges = find_merges(packed, load(game->cap_ranks));
    board = turned_back(merged(packed, merges), direction);
    square spawned = spawns ? spawn(game, &board, count(_mm_or_si128(is_zero(packed), merges)))
                            : _mm_setzero_si128();
    save_and_judge(game, board);
    ggi_2048_count_move(&game->position, direction, bases_made(packed, merges) * game->shape.base);
    return spawned;
}

static GGI_NEVER_INLINE void move_and_show(gg_2048 *game, int32_t direction, bool spawns) {
    ggi_2048_position before = game->position;
    ggi_2048_trace trace;
    if (game->core.animated)
        find_trace(game, direction, &trace);
    uint32_t spawned = bits_of(move(game, direction, spawns));
    if (game->core.animated)
        ggi_2048_show_move(game, &before, &trace,
                           spawns ? (size_t)ggi_lowest_bit(spawned) : GGI_2048_NO_SPAWN);
}

/* A headless move with the built-in generator calls no function, so it gets a copy of `move` that
 * can keep everything in registers. */
void ggi_2048_fast_advance(gg_2048 *game, int32_t direction, bool spawns) {
    if (game->core.animated || game->core.host.random_below)
        move_and_show(game, direction, spawns);
    else
        move(game, direction, spawns);
}

#endif
