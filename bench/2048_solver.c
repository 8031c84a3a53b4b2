/* The 2048 solver's strength and cost, in classic games on seeds that it was not tuned on. */
#include "harness/harness.h"

#include <gridgames/2048_solver.h>
#include <stdbool.h>
#include <stdio.h>

enum { FIRST_SEED = 1000000, MOVES_A_RUN = 50, SAMPLES = 1000, SAMPLE_INTERVAL = 97 };

/* Positions are sampled as the games are played, so that the timing meets every stage of a game. */
typedef struct player {
    gg_2048_solver *solver;
    int32_t depth;
    uint64_t moves;
    gg_2048 *samples[SAMPLES];
    size_t sample_count;
    size_t next_sample;
} player;

static int64_t largest_tile(const gg_2048 *game) {
    gg_2048_progress progress;
    bench_check(gg_2048_get_progress(game, &progress, sizeof progress));
    return progress.largest_tile;
}

/* Once there are samples enough, a game stops at the tile. */
static bool reaches(player *self, uint64_t seed, int tile) {
    const gg_host host = {.size = sizeof host, .flags = GG_HOST_HEADLESS};
    gg_2048 *game;
    bench_check(gg_2048_create(NULL, seed, &host, &game, NULL));
    while (gg_2048_legal_mask(game) &&
           (self->sample_count < SAMPLES || largest_tile(game) < tile)) {
        if (self->moves++ % SAMPLE_INTERVAL == 0 && self->sample_count < SAMPLES)
            bench_check(gg_2048_clone(game, NULL, &self->samples[self->sample_count++]));
        int32_t direction;
        bench_check(gg_2048_solver_hint(self->solver, game, self->depth, &direction));
        bench_check(gg_2048_move(game, direction));
    }
    bool reached = largest_tile(game) >= tile;
    gg_2048_destroy(game);
    return reached;
}

static double hint_samples(void *state) {
    player *self = state;
    for (int i = 0; i < MOVES_A_RUN; i++) {
        int32_t direction;
        const gg_2048 *game = self->samples[self->next_sample++ % self->sample_count];
        bench_check(gg_2048_solver_hint(self->solver, game, self->depth, &direction));
    }
    return MOVES_A_RUN;
}

static void report_strength(player *self, int games, int tile) {
    int reached = 0;
    for (int i = 0; i < games; i++)
        reached += reaches(self, FIRST_SEED + (uint64_t)i, tile);
    char work[100];
    snprintf(work, sizeof work, "2048 solver, depth %d: reaches %d, of %d games", (int)self->depth,
             tile, games);
    bench_report((bench_row){.work = work, .figure = 100.0 * reached / games, .unit = "%"});
}

static void report_cost(player *self) {
    bench_speed speed = bench_compare((bench_task){hint_samples, self}, bench_yardstick_2048, 2);
    char work[100];
    snprintf(work, sizeof work, "2048 solver, depth %d: one hint", (int)self->depth);
    bench_report((bench_row){.work = work,
                             .figure = 1e6 / speed.rate,
                             .unit = " µs",
                             .ratio = 1 / speed.ratio,
                             .ratio_unit = " moves"});
}

static void report(int32_t depth, int games, int tile) {
    player self = {.depth = depth};
    bench_check(gg_2048_solver_create(NULL, NULL, &self.solver, NULL));
    report_strength(&self, games, tile);
    report_cost(&self);
    for (size_t i = 0; i < self.sample_count; i++)
        gg_2048_destroy(self.samples[i]);
    gg_2048_solver_destroy(self.solver);
}

int main(void) {
    report(2, 500, 4096);
    report(3, 200, 8192);
}
