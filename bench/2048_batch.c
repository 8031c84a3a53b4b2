/* A batch of 2048 games under random legal play, with the driver and the restarts included. */
#include "harness/player_2048.h"

#include <gridgames/2048_batch.h>
#include <stdbool.h>
#include <string.h>

enum { GAMES = 4096, MOST_CELLS = 64, STEPS_A_RUN = 20 };

typedef struct player {
    gg_2048_batch *batch;
    bool learns; /* it reads the boards and the points too, as an agent in training does */
    uint64_t generator;
    bench_picks picks;
    uint64_t seeds[GAMES];
    uint32_t finished[GAMES];
    uint32_t gained[GAMES];
    uint8_t legal[GAMES];
    uint8_t directions[GAMES];
    uint8_t ranks[GAMES * MOST_CELLS];
} player;

static void restart_finished(player *self) {
    bench_check(gg_2048_batch_observe(self->batch, NULL, self->legal));
    const uint8_t *end = self->legal + GAMES;
    size_t count = 0;
    for (const uint8_t *at = self->legal; (at = memchr(at, 0, (size_t)(end - at))); at++) {
        self->finished[count] = (uint32_t)(at - self->legal);
        self->seeds[count++] = self->generator++;
    }
    bench_check(gg_2048_batch_restart(self->batch, self->finished, self->seeds, count));
}

static void pick_directions(player *self) {
    bench_check(gg_2048_batch_observe(self->batch, self->learns ? self->ranks : NULL, self->legal));
    for (size_t game = 0; game < GAMES; game++) {
        uint32_t pick = bench_below(&self->generator, BENCH_PICKS);
        self->directions[game] = self->picks.direction[self->legal[game]][pick];
    }
}

/* A new game of two tiles always has a legal move, so every game moves in every step. */
static double play(void *state) {
    player *self = state;
    for (int step = 0; step < STEPS_A_RUN; step++) {
        restart_finished(self);
        pick_directions(self);
        bench_check(
            gg_2048_batch_step(self->batch, self->directions, self->learns ? self->gained : NULL));
    }
    return STEPS_A_RUN * GAMES;
}

static void report(const char *work, int32_t side, bool learns) {
    static player self;
    self.learns = learns;
    self.picks = bench_make_picks();
    for (size_t game = 0; game < GAMES; game++)
        self.seeds[game] = self.generator++;
    gg_2048_rules rules;
    bench_check(gg_2048_rules_init(&rules, sizeof rules, GG_2048_PRESET_CLASSIC));
    rules.width = rules.height = side;
    bench_check(gg_2048_batch_create(&rules, self.seeds, GAMES, NULL, &self.batch, NULL));
    bench_report_speed(work, " moves/s", (bench_task){play, &self}, bench_yardstick_2048);
    gg_2048_batch_destroy(self.batch);
}

int main(void) {
    report("2048, a batch of 4,096 classic games", 4, false);
    report("2048, the same, reading every board and its points", 4, true);
    report("2048, a batch of 4,096 5×5 games", 5, false);
    report("2048, a batch of 4,096 8×8 games", 8, false);
}
