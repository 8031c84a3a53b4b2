/* One game of 2048 under random legal play, restarts included. */
#include "harness/player_2048.h"

#include <gridgames/2048.h>

enum { MOVES_A_RUN = 20000 };

typedef struct player {
    gg_2048 *game;
    uint64_t generator;
    bench_picks picks;
} player;

static double play(void *state) {
    player *self = state;
    for (int moves = 0; moves < MOVES_A_RUN; moves++) {
        uint32_t legal;
        while (!(legal = gg_2048_legal_mask(self->game)))
            bench_check(gg_2048_restart(self->game, self->generator++));
        uint32_t pick = bench_below(&self->generator, BENCH_PICKS);
        bench_check(gg_2048_move(self->game, self->picks.direction[legal][pick]));
    }
    return MOVES_A_RUN;
}

static player start(int32_t side, uint32_t flags) {
    gg_2048_rules rules;
    bench_check(gg_2048_rules_init(&rules, sizeof rules, GG_2048_PRESET_CLASSIC));
    rules.width = rules.height = side;
    gg_host host = {.size = sizeof host, .flags = flags};
    player self = {.generator = 1, .picks = bench_make_picks()};
    bench_check(gg_2048_create(&rules, 1, &host, &self.game, NULL));
    return self;
}

static void report_speed(const char *work, int32_t side, uint32_t flags) {
    player self = start(side, flags);
    bench_report_speed(work, " moves/s", (bench_task){play, &self}, bench_yardstick_2048);
    gg_2048_destroy(self.game);
}

/* 4x4 has a path of its own, so the smaller board is 5x5. */
static void report_growth(const char *work, uint32_t flags) {
    player small = start(5, flags);
    player large = start(16, flags);
    bench_speed speed = bench_compare((bench_task){play, &large}, (bench_task){play, &small}, 0.5);
    bench_report((bench_row){.work = work, .figure = 25 / (256 * speed.ratio), .unit = "×"});
    gg_2048_destroy(small.game);
    gg_2048_destroy(large.game);
}

int main(void) {
    report_speed("2048, one classic game, headless", 4, GG_HOST_HEADLESS);
    report_speed("2048, one classic game, with events", 4, 0);
    report_speed("2048, one 5×5 game, headless", 5, GG_HOST_HEADLESS);
    report_growth("2048, a move's cost for each cell, 16×16 against 5×5, headless",
                  GG_HOST_HEADLESS);
    report_growth("2048, a move's cost for each cell, 16×16 against 5×5, with events", 0);
}
