/* Handles share nothing: threads that play at once get what one thread gets alone. */
#include "../support/digest.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

enum { THREADS = 4 };

/* Only read, which any number of threads may do at once. */
static gg_game *shared_games[SUBJECT_COUNT];
static gg_2048_network *shared_network;

static uint64_t read_shared_game(const subject *api, const gg_game *game) {
    gg_game *clone;
    size_t length;
    if (gg_game_clone(game, NULL, &clone) != GG_OK ||
        gg_game_to_text(game, NULL, 0, &length) != GG_OK)
        return 0;
    api->act(clone, &(dice){0});
    uint64_t digest = gg_game_hash(game) + gg_game_hash(clone) + length;
    gg_game_destroy(clone);
    return digest;
}

static uint64_t play_by_shared_network(void) {
    gg_2048 *game = NULL;
    gg_2048_solver *solver = NULL;
    int32_t direction;
    gg_2048_create(NULL, 1, NULL, &game, NULL);
    gg_2048_solver_create(NULL, NULL, &solver, NULL);
    if (gg_2048_solver_set_network(solver, shared_network) != GG_OK)
        abort();
    for (int move = 0; move < 50 && gg_2048_solver_hint(solver, game, 1, &direction) == GG_OK;
         move++)
        gg_2048_move(game, direction);
    uint64_t digest = gg_2048_hash(game);
    gg_2048_solver_destroy(solver);
    gg_2048_destroy(game);
    return digest;
}

static void *play(void *result) {
    uint64_t digest = digest_batch(1) + digest_solvers(1) + play_by_shared_network();
    for (size_t i = 0; i < SUBJECT_COUNT; i++) {
        digest += read_shared_game(subjects[i], shared_games[i]);
        for (uint64_t seed = 0; seed < 20; seed++)
            digest += digest_game(subjects[i], seed);
    }
    *(uint64_t *)result = digest;
    return NULL;
}

int main(void) {
    pthread_t threads[THREADS];
    uint64_t digests[THREADS];
    for (size_t i = 0; i < SUBJECT_COUNT; i++)
        if (subjects[i]->create(&(dice){0}, NULL, &shared_games[i]) != GG_OK)
            return 1;
    if (gg_2048_network_create(NULL, 1, NULL, &shared_network, NULL) != GG_OK ||
        gg_2048_network_train(shared_network, 1000, NULL, 0) != GG_OK)
        return 1;
    /* The threads go first, so that nothing can have been set up lazily before they race. */
    for (int i = 0; i < THREADS; i++)
        if (pthread_create(&threads[i], NULL, play, &digests[i]) != 0)
            return 1;
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    uint64_t alone;
    play(&alone);
    int failed = 0;
    for (int i = 0; i < THREADS; i++)
        failed += digests[i] != alone;
    for (size_t i = 0; i < SUBJECT_COUNT; i++)
        gg_game_destroy(shared_games[i]);
    gg_2048_network_destroy(shared_network);
    printf("threads: %d passed, %d failed\n", THREADS - failed, failed);
    return failed > 0;
}
