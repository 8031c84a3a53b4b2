/* An engine plays a block of games at once, with one kind of vector instructions. */
#ifndef GGI_2048_BATCH_ENGINE_H
#define GGI_2048_BATCH_ENGINE_H

#include "../2048/rules.h"

#if defined(__GNUC__) && (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__))
#define GGI_2048_HAS_VECTORS
#endif

enum {
    GGI_2048_BLOCK_GAMES = 64,
    GGI_2048_WORD_GAMES = sizeof(uint32_t), /* how many games' bytes a word holds */
    GGI_2048_LISTED_CELLS = 16 /* cells are listed so many at a time, so a block has no fewer */
};

/* A byte for each game of a block. */
typedef uint8_t ggi_2048_bytes[GGI_2048_BLOCK_GAMES];

/* The same byte or word of each game lies side by side. Past the batch's last game, the boards are
 * empty and have no legal move.
 *
 * The generators are sorted by which byte of a word their game has when ggi_2048_bytes are read as
 * words, so that a shift lines the two up. */
typedef struct ggi_2048_block {
    uint32_t random[GGI_2048_WORD_GAMES][4][GGI_2048_BLOCK_GAMES / GGI_2048_WORD_GAMES];
    ggi_2048_bytes legal;
    ggi_2048_bytes ranks[]; /* by cell */
} ggi_2048_block;

/* What an engine needs to know of the rules. */
typedef struct ggi_2048_batch_rules {
    ggi_2048_shape shape;
    bool stops_at_target;
    int32_t double_percent;
    uint32_t values[GGI_2048_MAX_RANK + 1]; /* by rank, up to UINT32_MAX */
} ggi_2048_batch_rules;

/* Each function works on the first `games` games of a block, and perhaps on some that follow. A
 * game moves if its `legal` mask has its direction. */
typedef struct ggi_2048_engine {
    /* Slides the boards in place. `points` may be NULL, or else has room for a whole block. */
    void (*slide)(const ggi_2048_batch_rules *rules, ggi_2048_bytes *ranks, size_t games,
                  const uint8_t *legal, const uint8_t *directions, uint32_t *points);
    /* After the slide, gives each game that moved its new tile and its new legal mask. */
    void (*finish)(const ggi_2048_batch_rules *rules, ggi_2048_block *block, size_t games,
                   const uint8_t *directions);
    /* Copies out exactly `games` boards, `stride` bytes apart. */
    void (*list)(const ggi_2048_bytes *ranks, size_t cells, size_t games, uint8_t *boards,
                 size_t stride);
} ggi_2048_engine;

/* These work on 8, 16, 32 or 64 games at a time. NULL where the compiler or the CPU cannot. */
const ggi_2048_engine *ggi_2048_portable_engine(void);
const ggi_2048_engine *ggi_2048_vector_engine(void);
const ggi_2048_engine *ggi_2048_avx2_engine(void);
const ggi_2048_engine *ggi_2048_avx512_engine(void);

#endif
