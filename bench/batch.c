/* Batches of any game under random legal play, as an agent in training uses them: every step reads
 * the boards, the counters and the legal masks. The driver and the restarts are included. */
#include "harness/harness.h"

#include <gridgames/batch.h>
#include <string.h>

enum { GAMES = 256, MOST_BYTES = 1024, MOST_COUNTERS = 16, STEPS_A_RUN = 20 };

typedef struct player {
    gg_batch *batch;
    gg_batch_shape shape;
    uint64_t generator;
    uint64_t seeds[GAMES];
    uint32_t finished[GAMES];
    uint32_t actions[GAMES];
    gg_batch_outcome outcomes[GAMES];
    int32_t counters[GAMES * MOST_COUNTERS];
    uint8_t cells[GAMES * MOST_BYTES];
    uint8_t legal[GAMES * MOST_BYTES];
} player;

/* The first legal action from a random place on, and round to the start. */
static uint32_t pick_action(player *self, size_t game) {
    size_t count = (size_t)self->shape.actions;
    const uint8_t *legal = self->legal + game * count;
    size_t from = bench_below(&self->generator, (uint32_t)count);
    const uint8_t *found = memchr(legal + from, 1, count - from);
    found = found ? found : memchr(legal, 1, from);
    if (!found)
        bench_fail("a game that is playing has no legal action");
    return (uint32_t)(found - legal);
}

static void restart_finished(player *self) {
    size_t count = 0;
    for (uint32_t game = 0; game < GAMES; game++) {
        if (self->outcomes[game].state != GG_STATE_PLAYING) {
            self->finished[count] = game;
            self->seeds[count++] = self->generator++;
        }
    }
    bench_check(gg_batch_restart(self->batch, self->finished, self->seeds, count));
}

static double play(void *state) {
    player *self = state;
    for (int step = 0; step < STEPS_A_RUN; step++) {
        bench_check(gg_batch_observe(self->batch, self->cells, self->counters, self->legal));
        for (size_t game = 0; game < GAMES; game++)
            self->actions[game] = pick_action(self, game);
        bench_check(gg_batch_step(self->batch, self->actions, self->outcomes));
        restart_finished(self);
    }
    return STEPS_A_RUN * GAMES;
}

static void report(const char *work, gg_game *level, bench_task yardstick) {
    static player self;
    for (size_t game = 0; game < GAMES; game++)
        self.seeds[game] = self.generator++;
    bench_check(gg_batch_create(level, self.seeds, GAMES, NULL, &self.batch, NULL));
    bench_check(gg_batch_get_shape(self.batch, &self.shape, sizeof self.shape));
    bench_report_speed(work, " steps/s", (bench_task){play, &self}, yardstick);
    gg_batch_destroy(self.batch);
    gg_game_destroy(level);
}

int main(void) {
    static const char mines_text[] = "preset: beginner";
    static const char match3_text[] = "preset: specials\nmove_limit: 30\ngoal_colors: A 60, B 60";
    gg_mines *mines;
    gg_match3 *match3;
    bench_check(gg_mines_from_text(mines_text, sizeof mines_text, 1, NULL, &mines, NULL));
    bench_check(gg_match3_from_text(match3_text, sizeof match3_text, 1, NULL, &match3, NULL));
    report("Minesweeper, a batch of 256 beginner games, observed", gg_mines_game(mines),
           (bench_task){0});
    report("Match-3, a batch of 256 9×9 games with specials and goals, observed",
           gg_match3_game(match3), bench_yardstick_match3);
}
