/* The batch engine for 4x4 boards. Four files compile it, each for its own kind of `lanes`.
 *
 * Games lie in blocks, with the same byte or word of each game side by side. Boards are worked on
 * as `lanes`; the rest is plain loops over a block, which compilers turn into vector code. */
#ifndef GGI_2048_BATCH_FAST_4X4_H
#define GGI_2048_BATCH_FAST_4X4_H

#include "engine.h"
#include "lanes_random.h"
#include "lanes_rules.h"

enum { PLACES = sizeof(uint32_t), BLOCK_GAMES = sizeof(lanes) > 32 ? sizeof(lanes) : 32 };

/* Past the batch's last game, the boards are empty and have no legal move.
 *
 * Read as `words`, a byte for each game has four games in a word. The generators are sorted by
 * their game's place in that word, so that a shift lines the two up. */
typedef struct block {
    uint8_t ranks[CELLS][BLOCK_GAMES];
    uint32_t random[PLACES][4][BLOCK_GAMES / PLACES];
    uint8_t legal[BLOCK_GAMES];
} block;

/* What each stage of a block's move leaves for the next. */
typedef struct move_notes {
    uint8_t direction[BLOCK_GAMES];
    uint8_t empty[BLOCK_GAMES]; /* 0 in a game that does not move */
    uint8_t to_skip[BLOCK_GAMES];
    uint8_t spawned[BLOCK_GAMES];
    uint8_t made[MOST_MERGES][BLOCK_GAMES];
} move_notes;

static uint64_t measure(size_t count, size_t cells) {
    (void)cells;
    return (uint64_t)((count + BLOCK_GAMES - 1) / BLOCK_GAMES) * sizeof(block);
}

static GGI_ALWAYS_INLINE block *block_of(const gg_2048_batch *batch, size_t index) {
    return (block *)batch->games + index / BLOCK_GAMES;
}

/* Which byte of its word a game has, counted from the least significant in either byte order. */
static GGI_ALWAYS_INLINE size_t place_of(size_t game) {
    const uint32_t places = 0x03020100;
    return ((const uint8_t *)&places)[game % PLACES];
}

static void store(gg_2048_batch *batch, size_t index) {
    const gg_2048 *scratch = batch->scratch;
    block *games = block_of(batch, index);
    size_t game = index % BLOCK_GAMES;
    for (int cell = 0; cell < CELLS; cell++)
        games->ranks[cell][game] = ggi_2048_ranks(&scratch->position)[cell];
    for (int word = 0; word < 4; word++)
        games->random[place_of(game)][word][game / PLACES] = scratch->core.random.word[word];
    games->legal[game] = scratch->position.legal;
}

static uint8_t fetch(const gg_2048_batch *batch, size_t index, uint8_t *ranks) {
    for (int cell = 0; cell < CELLS; cell++)
        ranks[cell] = block_of(batch, index)->ranks[cell][index % BLOCK_GAMES];
    return block_of(batch, index)->legal[index % BLOCK_GAMES];
}

static GGI_ALWAYS_INLINE void load_board(const block *games, size_t first, lanes *board) {
    UNROLLED
    for (int cell = 0; cell < CELLS; cell++)
        board[cell] = load(&games->ranks[cell][first]);
}

static GGI_ALWAYS_INLINE void save_board(block *games, size_t first, const lanes *board) {
    UNROLLED
    for (int cell = 0; cell < CELLS; cell++)
        save(&games->ranks[cell][first], board[cell]);
}

static GGI_ALWAYS_INLINE void restore_where(lanes mask, const block *games, size_t first,
                                            lanes *board) {
    UNROLLED
    for (int cell = 0; cell < CELLS; cell++)
        board[cell] = choose(mask, load(&games->ranks[cell][first]), board[cell]);
}

/* A blocked slide changes nothing by itself, but a game that stopped at its target could slide. */
static void slide_block(block *restrict games, move_notes *restrict notes, const gg_2048 *model) {
    for (size_t first = 0; first < BLOCK_GAMES; first += sizeof(lanes)) {
        lanes direction = load(&notes->direction[first]);
        lanes moves = is_legal(direction, load(&games->legal[first]));
        lanes board[CELLS];
        lanes made[MOST_MERGES];
        load_board(games, first, board);
        slide(board, direction, every(model->shape.cap_rank) & moves, made);
        if (model->rules.stop_at_target)
            restore_where(~moves, games, first, board);
        save_board(games, first, board);
        save(&notes->empty[first], count_empty(board) & moves);
        UNROLLED
        for (int merge = 0; merge < MOST_MERGES; merge++)
            save(&notes->made[merge][first], made[merge]);
    }
}

static GGI_ALWAYS_INLINE void draw_spawns(block *restrict games, move_notes *restrict notes,
                                          size_t first, int32_t double_percent) {
    words to_skip = {0};
    words spawned = {0};
    UNROLLED
    for (int place = 0; place < PLACES; place++) {
        words empty = load_words(&notes->empty[first]) >> 8 * place & 255;
        words moves = words_above(empty, 0);
        words state[4];
        UNROLLED
        for (int word = 0; word < 4; word++)
            state[word] = load_words(&games->random[place][word][first / PLACES]);
        to_skip |= draw_below(state, empty) << 8 * place;
        words rank = moves & 1;
        if (double_percent)
            rank = (2 + words_above(next_bits(state), last_bits_under(double_percent))) & moves;
        spawned |= rank << 8 * place;
        UNROLLED
        for (int word = 0; word < 4; word++) {
            uint32_t *kept = &games->random[place][word][first / PLACES];
            save_words(kept, (state[word] & moves) | (load_words(kept) & ~moves));
        }
    }
    save_words(&notes->to_skip[first], to_skip);
    save_words(&notes->spawned[first], spawned);
}

static void finish_block(block *restrict games, const move_notes *restrict notes,
                         const gg_2048 *model) {
    for (size_t first = 0; first < BLOCK_GAMES; first += sizeof(lanes)) {
        lanes board[CELLS];
        load_board(games, first, board);
        spawn(board, load(&notes->to_skip[first]), load(&notes->spawned[first]));
        save_board(games, first, board);
        lanes legal = movable(board, every(model->shape.cap_rank));
        if (model->rules.stop_at_target)
            legal &= is_below(board, every(model->shape.target_rank));
        save(&games->legal[first], legal);
    }
}

/* Sixteen cells cannot build a tile above rank 17, so a move's points fit with room to spare. */
static void count_points(const move_notes *restrict notes, uint32_t base,
                         uint32_t *restrict points) {
    for (int game = 0; game < BLOCK_GAMES; game++) {
        uint32_t bases = 0;
        UNROLLED
        for (int merge = 0; merge < MOST_MERGES; merge++)
            bases += UINT32_C(1) << notes->made[merge][game] >> 1;
        points[game] = bases * base;
    }
}

static void move_block(block *games, move_notes *notes, const gg_2048 *model) {
    slide_block(games, notes, model);
    for (size_t first = 0; first < BLOCK_GAMES; first += sizeof(words))
        draw_spawns(games, notes, first, model->rules.double_percent);
    finish_block(games, notes, model);
}

/* Copies `size` bytes for each game of the block that starts at `first`. A copy of constant length
 * is a few instructions, and all blocks but the last are full. */
static GGI_ALWAYS_INLINE void copy_games(const gg_2048_batch *batch, size_t first, void *target,
                                         const void *source, size_t size) {
    if (batch->count - first >= BLOCK_GAMES)
        memcpy(target, source, BLOCK_GAMES * size);
    else
        memcpy(target, source, (batch->count - first) * size);
}

static void step(gg_2048_batch *batch, const uint8_t *directions, uint32_t *gained) {
    move_notes notes = {0};
    for (size_t first = 0; first < batch->count; first += BLOCK_GAMES) {
        copy_games(batch, first, notes.direction, directions + first, 1);
        move_block(block_of(batch, first), &notes, batch->scratch);
        if (gained) {
            uint32_t points[BLOCK_GAMES];
            count_points(&notes, batch->scratch->shape.base, points);
            copy_games(batch, first, gained + first, points, sizeof *points);
        }
    }
}

/* Cells into rows, then rows into boards: compilers interleave four arrays well, but not 16. */
static void list_boards(const block *restrict games, uint8_t *restrict boards) {
    uint32_t rows[SIDE][BLOCK_GAMES];
    for (int y = 0; y < SIDE; y++) {
        for (int game = 0; game < BLOCK_GAMES; game++) {
            UNROLLED
            for (int x = 0; x < SIDE; x++)
                ((uint8_t *)rows[y])[game * SIDE + x] = games->ranks[y * SIDE + x][game];
        }
    }
    for (int game = 0; game < BLOCK_GAMES; game++) {
        UNROLLED
        for (int y = 0; y < SIDE; y++)
            memcpy(&boards[game * CELLS + y * SIDE], &rows[y][game], SIDE);
    }
}

static void observe_ranks(const gg_2048_batch *batch, uint8_t *ranks) {
    size_t first = 0;
    for (; batch->count - first >= BLOCK_GAMES; first += BLOCK_GAMES)
        list_boards(block_of(batch, first), ranks + first * CELLS);
    if (first < batch->count) {
        uint8_t boards[BLOCK_GAMES * CELLS];
        list_boards(block_of(batch, first), boards);
        copy_games(batch, first, ranks + first * CELLS, boards, CELLS);
    }
}

static void observe_legal(const gg_2048_batch *batch, uint8_t *legal) {
    for (size_t first = 0; first < batch->count; first += BLOCK_GAMES)
        copy_games(batch, first, legal + first, block_of(batch, first)->legal, 1);
}

static const ggi_2048_engine engine = {.measure = measure,
                                       .store = store,
                                       .fetch = fetch,
                                       .step = step,
                                       .observe_ranks = observe_ranks,
                                       .observe_legal = observe_legal};

#endif
