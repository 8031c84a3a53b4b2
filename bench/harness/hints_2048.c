#include "hints_2048.h"

#include <string.h>

enum { FIRST_SEED = 1000000, HINTS_A_RUN = 50, SAMPLE_INTERVAL = 97 };

void bench_hinter_open(bench_hinter *self, const char *level, int32_t depth) {
    const gg_host host = {.size = sizeof host, .flags = GG_HOST_HEADLESS};
    *self = (bench_hinter){.depth = depth};
    bench_check(gg_2048_from_text(level, strlen(level), 0, &host, &self->game, NULL));
    bench_check(gg_2048_solver_create_for(self->game, NULL, &self->solver, NULL));
}

void bench_hinter_close(bench_hinter *self) {
    for (size_t i = 0; i < self->sample_count; i++)
        gg_2048_destroy(self->samples[i]);
    gg_2048_solver_destroy(self->solver);
    gg_2048_destroy(self->game);
}

static int64_t largest_tile(const gg_2048 *game) {
    gg_2048_progress progress;
    bench_check(gg_2048_get_progress(game, &progress, sizeof progress));
    return progress.largest_tile;
}

int64_t bench_hinter_play(bench_hinter *self, int64_t enough) {
    gg_2048 *game = self->game;
    bench_check(gg_2048_restart(game, FIRST_SEED + self->games++));
    while (gg_2048_legal_mask(game) &&
           (self->sample_count < BENCH_SAMPLES || largest_tile(game) < enough)) {
        if (self->moves++ % SAMPLE_INTERVAL == 0 && self->sample_count < BENCH_SAMPLES)
            bench_check(gg_2048_clone(game, NULL, &self->samples[self->sample_count++]));
        int32_t direction;
        bench_check(gg_2048_solver_hint(self->solver, game, self->depth, &direction));
        bench_check(gg_2048_move(game, direction));
    }
    return largest_tile(game);
}

static double hint_samples(void *state) {
    bench_hinter *self = state;
    for (int i = 0; i < HINTS_A_RUN; i++) {
        int32_t direction;
        const gg_2048 *game = self->samples[self->next_sample++ % self->sample_count];
        bench_check(gg_2048_solver_hint(self->solver, game, self->depth, &direction));
    }
    return HINTS_A_RUN;
}

bench_task bench_hinter_task(bench_hinter *self) {
    return (bench_task){hint_samples, self};
}

void bench_hinter_report_cost(bench_hinter *self, const char *work) {
    bench_speed speed = bench_compare(bench_hinter_task(self), bench_yardstick_2048, 2);
    bench_report((bench_row){.work = work,
                             .figure = 1e6 / speed.rate,
                             .unit = " µs",
                             .ratio = 1 / speed.ratio,
                             .ratio_unit = " moves"});
}
