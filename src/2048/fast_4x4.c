#include "fast_4x4.h"

#ifdef GGI_2048_FAST_PATH

#include "fast_4x4_rules.h"
#include "spawn.h"
#include "view.h"

/* What decides a spawn, with the same number in every cell. */
typedef struct square_draws {
    square to_skip;
    square rank;
} square_draws;

static GGI_ALWAYS_INLINE square_draws draw_from_host(gg_2048 *game, square count) {
    uint32_t to_skip = ggi_draw(&game->core, (uint32_t)_mm_cvtsi128_si32(count));
    return (square_draws){in_every_cell((int)to_skip), in_every_cell(ggi_2048_draw_rank(game))};
}

/* The generator is volatile here, or GCC would spend longer on gathering its four words in a vector
 * than on the draws. */
static GGI_ALWAYS_INLINE square_draws draw_built_in(gg_2048 *game, square count) {
    volatile uint32_t *kept = game->core.random.word;
    ggi_random random = {{kept[0], kept[1], kept[2], kept[3]}};
    uint32_t percent = (uint32_t)game->rules.double_percent;
    square to_skip = scaled_to(count, ggi_random_next(&random));
    /* The difference wraps round for a double. Compilers would make a comparison into a branch. */
    uint32_t doubled = percent ? (ggi_random_below(&random, 100) - percent) >> 31 : 0;
    kept[0] = random.word[0];
    kept[1] = random.word[1];
    kept[2] = random.word[2];
    kept[3] = random.word[3];
    return (square_draws){to_skip, _mm_set1_epi32((int)((1 + doubled) * 0x01010101))};
}

/* `count` is that of the board's empty cells. Returns the mask of the new tile's cell. */
static GGI_ALWAYS_INLINE square spawn_on_square(gg_2048 *game, square *board, square count) {
    square_draws drawn =
        game->core.host.random_below ? draw_from_host(game, count) : draw_built_in(game, count);
    square empty = empty_cells_of(*board);
    square place = from_nth_empty(empty, drawn.to_skip);
    *board = _mm_or_si128(*board, _mm_and_si128(place, _mm_and_si128(empty, drawn.rank)));
    return _mm_and_si128(place, empty);
}

static GGI_ALWAYS_INLINE void save_and_judge(gg_2048 *game, square board) {
    ggi_2048_position *position = &game->position;
    save_square(ggi_2048_ranks(position), board);
    position->legal = square_movable(board, load_square(game->cap_ranks));
    if (cells_in(_mm_cmplt_epi8(board, load_square(game->target_ranks))) != WHOLE_SQUARE)
        position->target_reached = true;
    if (position->target_reached && game->rules.stop_at_target)
        position->legal = 0;
}

void ggi_2048_fast_start(gg_2048 *game) {
    square board = load_square(ggi_2048_ranks(&game->position));
    if (cells_in(empty_cells_of(board)) == WHOLE_SQUARE)
        for (int32_t dealt = 0; dealt < game->rules.start_tiles; dealt++)
            spawn_on_square(game, &board, _mm_cvtsi32_si128(16 - dealt));
    save_and_judge(game, board);
}

/* Packs each cell's number along with its tile. A tile then lands one further left for each tile
 * up to itself that is absorbed. */
static void find_trace(const gg_2048 *game, int32_t direction, ggi_2048_trace *trace) {
    square board = turned_left(load_square(ggi_2048_ranks(&game->position)), (uint32_t)direction);
    square cells = turned_left(_mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15),
                               (uint32_t)direction);
    square packed = packed_left(board, board);
    square absorbed = one_right(merging_tiles(packed, load_square(game->cap_ranks)));
    square after_absorbed = from_first(absorbed);
    square second_absorbed = _mm_and_si128(absorbed, one_right(after_absorbed));
    square sources = packed_left(board, _mm_andnot_si128(empty_cells_of(board), cells));
    square targets = blended(second_absorbed, one_right(one_right(cells)),
                             blended(after_absorbed, one_right(cells), cells));
    uint8_t from[16], to[16], made[16];
    save_square(from, sources);
    save_square(to, targets);
    save_square(made, _mm_and_si128(_mm_add_epi8(packed, in_every_cell(1)), absorbed));
    uint32_t still =
        cells_in(_mm_or_si128(empty_cells_of(packed), _mm_cmpeq_epi8(sources, targets)));
    trace->count = 0;
    for (uint32_t slots = still ^ WHOLE_SQUARE; slots; slots &= slots - 1) {
        int slot = ggi_lowest_bit(slots);
        trace->motions[trace->count++] = (ggi_2048_motion){from[slot], to[slot], made[slot]};
    }
}

/* Returns the mask of the spawned cell. */
static GGI_ALWAYS_INLINE square move_square(gg_2048 *game, int32_t direction, bool spawns) {
    square board = turned_left(load_square(ggi_2048_ranks(&game->position)), (uint32_t)direction);
    square packed = packed_left(board, board);
    square merges = merging_tiles(packed, load_square(game->cap_ranks));
    board = turned_back(after_merging(packed, merges), (uint32_t)direction);
    square spawned =
        spawns ? spawn_on_square(game, &board,
                                 cells_counted(_mm_or_si128(empty_cells_of(packed), merges)))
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
    uint32_t spawned = cells_in(move_square(game, direction, spawns));
    if (game->core.animated)
        ggi_2048_show_move(game, &before, &trace,
                           spawns ? (size_t)ggi_lowest_bit(spawned) : GGI_2048_NO_SPAWN);
}

/* A headless move with the built-in generator calls no function, so it gets a copy of move_square
 * that can keep everything in registers. */
void ggi_2048_fast_advance(gg_2048 *game, int32_t direction, bool spawns) {
    if (game->core.animated || game->core.host.random_below)
        move_and_show(game, direction, spawns);
    else
        move_square(game, direction, spawns);
}

#endif
