/* All three games from one fixed block of memory, with no malloc, as on a console or a
 * microcontroller. */
#include <gridgames/gridgames.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { ARENA_SIZE = 64 * 1024, ROUNDS = 20, MATCH3_MOVES = 30, MAX_SWAPS = 2 * 8 * 8 };

typedef struct arena {
    _Alignas(max_align_t) unsigned char bytes[ARENA_SIZE];
    size_t used;
} arena;

/* Blocks must be aligned as malloc's are. NULL makes the call that asked fail cleanly. */
static void *allocate(void *user, size_t size) {
    arena *pool = user;
    size_t alignment = _Alignof(max_align_t);
    size_t start = (pool->used + alignment - 1) / alignment * alignment;
    if (size > ARENA_SIZE - start)
        return NULL;
    pool->used = start + size;
    return pool->bytes + start;
}

/* An arena frees nothing until it is thrown away whole. That is affordable because a game allocates
 * only when it is made and while its event list is still growing. */
static void release(void *user, void *block, size_t size) {
    (void)user;
    (void)block;
    (void)size;
}

static gg_status play_2048(gg_2048 *game, uint64_t seed) {
    gg_status status = gg_2048_restart(game, seed);
    for (int turn = 0; status >= GG_OK && gg_2048_state(game) == GG_STATE_PLAYING; turn++)
        status = gg_2048_move(game, turn % 4);
    return status;
}

static gg_status play_mines(gg_mines *game, uint64_t seed) {
    gg_status status = gg_mines_restart(game, seed);
    for (int cell = 0; status >= GG_OK && gg_mines_state(game) == GG_STATE_PLAYING; cell++)
        status = gg_mines_reveal(game, cell % 9, cell / 9);
    return status;
}

/* Stepping keeps the event list short, where settling would hold a whole cascade in it. */
static gg_status play_match3(gg_match3 *game, uint64_t seed) {
    gg_status status = gg_match3_restart(game, seed);
    for (int move = 0; status >= GG_OK && move < MATCH3_MOVES; move++) {
        gg_match3_pair swaps[MAX_SWAPS] = {{0}};
        size_t count;
        gg_match3_legal_swaps(game, swaps, MAX_SWAPS, &count);
        status = gg_match3_swap(game, swaps[0].x1, swaps[0].y1, swaps[0].x2, swaps[0].y2);
        while (status == GG_OK)
            status = gg_match3_step(game);
    }
    return status;
}

int main(void) {
    static arena pool;
    gg_host host = {
        .size = sizeof host, .allocate = allocate, .release = release, .allocator_user = &pool};
    gg_2048 *slider;
    gg_mines *field;
    gg_match3 *jewels;
    if (gg_2048_create(NULL, 0, &host, &slider, NULL) != GG_OK ||
        gg_mines_create(NULL, 0, &host, &field, NULL) != GG_OK ||
        gg_match3_create(NULL, 0, &host, &jewels, NULL) != GG_OK)
        return EXIT_FAILURE;
    printf("Three new games take %zu bytes.\n", pool.used);

    /* The second pass needs nothing that the first has not allocated already. */
    for (int pass = 1; pass <= 2; pass++) {
        size_t before = pool.used;
        for (uint64_t seed = 0; seed < ROUNDS; seed++)
            if (play_2048(slider, seed) < GG_OK || play_mines(field, seed) < GG_OK ||
                play_match3(jewels, seed) < GG_OK)
                return EXIT_FAILURE;
        printf("Pass %d, of %d games each, takes %zu more.\n", pass, ROUNDS, pool.used - before);
    }
    printf("The last scores are %" PRId64 " in 2048 and %" PRId64 " in match-3.\n",
           gg_2048_score(slider), gg_match3_score(jewels));

    /* A game holds nothing but memory, so dropping the arena would do as well as this. */
    gg_2048_destroy(slider);
    gg_mines_destroy(field);
    gg_match3_destroy(jewels);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
