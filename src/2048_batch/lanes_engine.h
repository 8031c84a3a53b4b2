/* The batch engine, which four files compile, each for its own kind of `lanes`.
 *
 * The including file defines GGI_LANES_NAME(name), and may define GGI_LANE_COUNT. It gets the
 * engine GGI_LANES_NAME(lanes_engine). The lanes_ headers have no include guards, and leave no
 * macro behind, so that all four engines can be compiled as one file. */
#include "../core/compiler.h"
#include "engine.h"

#include <string.h>

#include "lanes_names.h"

/* Each of these builds on those before it. */
// clang-format off
#include "lanes.h"
#include "lanes_random.h"
#include "lanes_points.h"
#include "lanes_slide.h"
#include "lanes_spawn.h"
#include "lanes_4x4.h"
// clang-format on

static GGI_ALWAYS_INLINE bool is_classic(const ggi_2048_shape *shape) {
    return shape->width == 4 && shape->height == 4 && shape->merge == GG_2048_MERGE_PAIRS;
}

static void slide_block(const ggi_2048_batch_rules *rules, ggi_2048_bytes *ranks, size_t games,
                        const uint8_t *legal, const uint8_t *directions, uint32_t *points) {
    if (points)
        memset(points, 0, GGI_2048_BLOCK_GAMES * sizeof *points);
    for (size_t first = 0; first < games; first += sizeof(lanes)) {
        heading way = heading_of(load(directions + first), load(legal + first));
        uint8_t *board = (uint8_t *)ranks + first;
        if (is_classic(&rules->shape))
            slide_4x4(rules, board, way, points ? points + first : NULL);
        else
            slide_board(rules, board, way, points ? points + first : NULL);
    }
}

/* The new tile of each game in the lanes. */
typedef struct new_tiles {
    uint8_t empty[sizeof(lanes)]; /* how many cells it may take; 0 in a game that did not move */
    uint8_t to_skip[sizeof(lanes)];
    uint8_t rank[sizeof(lanes)];
} new_tiles;

/* Draws for the games that one `words` covers, from lane `lane` of those that start at `first`. */
static GGI_ALWAYS_INLINE void draw_tiles(ggi_2048_block *restrict block, size_t first, size_t lane,
                                         int32_t double_percent, new_tiles *restrict tiles) {
    size_t column = (first + lane) / GGI_2048_WORD_GAMES;
    words to_skip = {0};
    words ranks = {0};
    GGI_UNROLLED
    for (int place = 0; place < GGI_2048_WORD_GAMES; place++) {
        words empty = load_words(&tiles->empty[lane]) >> 8 * place & 255;
        words moves = words_above(empty, 0);
        words state[4];
        GGI_UNROLLED
        for (int word = 0; word < 4; word++)
            state[word] = load_words(&block->random[place][word][column]);
        to_skip |= draw_below(state, empty) << 8 * place;
        words rank = moves & 1;
        if (double_percent)
            rank = (2 + words_above(next_bits(state), last_bits_under(double_percent))) & moves;
        ranks |= rank << 8 * place;
        GGI_UNROLLED
        for (int word = 0; word < 4; word++) {
            uint32_t *kept = &block->random[place][word][column];
            save_words(kept, (state[word] & moves) | (load_words(kept) & ~moves));
        }
    }
    save_words(&tiles->to_skip[lane], to_skip);
    save_words(&tiles->rank[lane], ranks);
}

static GGI_ALWAYS_INLINE void finish_lanes(const ggi_2048_batch_rules *rules, ggi_2048_shape shape,
                                           ggi_2048_block *block, size_t first, lanes moves) {
    uint8_t *board = (uint8_t *)block->ranks + first;
    int cells = shape.width * shape.height;
    new_tiles tiles;
    save(tiles.empty, count_empty(board, cells, moves));
    for (size_t lane = 0; lane < sizeof(lanes); lane += sizeof(words))
        draw_tiles(block, first, lane, rules->double_percent, &tiles);
    put_tile(board, cells, load(tiles.to_skip), load(tiles.rank));
    lanes legal = movable_along(shape, board, true) | movable_along(shape, board, false);
    if (rules->stops_at_target)
        legal &= is_below(board, cells, every(shape.target_rank));
    save(&block->legal[first], choose(moves, legal, load(&block->legal[first])));
}

/* The classic game gets a copy of the code in which its size and its rule are constants. */
static void finish_block(const ggi_2048_batch_rules *rules, ggi_2048_block *block, size_t games,
                         const uint8_t *directions) {
    ggi_2048_shape classic = rules->shape;
    classic.width = classic.height = 4;
    classic.merge = GG_2048_MERGE_PAIRS;
    for (size_t first = 0; first < games; first += sizeof(lanes)) {
        lanes moves = heading_of(load(directions + first), load(&block->legal[first])).moves;
        if (is_classic(&rules->shape))
            finish_lanes(rules, classic, block, first, moves);
        else
            finish_lanes(rules, rules->shape, block, first, moves);
    }
}

/* Sorts 16 cells by game. It takes two rounds, because compilers interleave four arrays well, but
 * not 16. */
static void sort_by_game(const ggi_2048_bytes *restrict ranks, uint8_t *restrict sorted) {
    uint32_t quarters[4][GGI_2048_BLOCK_GAMES];
    for (int quarter = 0; quarter < 4; quarter++) {
        for (int game = 0; game < GGI_2048_BLOCK_GAMES; game++) {
            GGI_UNROLLED
            for (int i = 0; i < 4; i++)
                ((uint8_t *)quarters[quarter])[game * 4 + i] = ranks[quarter * 4 + i][game];
        }
    }
    for (int game = 0; game < GGI_2048_BLOCK_GAMES; game++) {
        GGI_UNROLLED
        for (int quarter = 0; quarter < 4; quarter++)
            memcpy(&sorted[(game * 4 + quarter) * 4], &quarters[quarter][game], 4);
    }
}

/* The last 16 cells of a board may overlap those before them. */
static void list_block(const ggi_2048_bytes *ranks, size_t cells, size_t games, uint8_t *boards,
                       size_t stride) {
    enum { RUN = GGI_2048_LISTED_CELLS };
    if (cells == RUN && stride == RUN && games == GGI_2048_BLOCK_GAMES) {
        sort_by_game(ranks, boards);
        return;
    }
    uint8_t sorted[GGI_2048_BLOCK_GAMES * RUN];
    for (size_t done = 0; done < cells; done += RUN) {
        size_t cell = done > 0 && cells - done < RUN ? cells - RUN : done;
        sort_by_game(ranks + cell, sorted);
        for (size_t game = 0; game < games; game++) {
            if (cells < RUN)
                memcpy(boards + game * stride, sorted + game * RUN, cells);
            else
                memcpy(boards + game * stride + cell, sorted + game * RUN, RUN);
        }
    }
}

static const ggi_2048_engine GGI_LANES_NAME(lanes_engine) = {
    .slide = slide_block, .finish = finish_block, .list = list_block};

#include "lanes_names.h" // NOLINT(readability-duplicate-include)

#undef GGI_LANES_NAME
#undef GGI_LANE_COUNT
