/* No-guess boards against Simon Tatham's Mines, each from a first click at random. Ours include
 * the restart and the flood; his include starting the program, which a run makes negligible. */
#include "harness/harness.h"

#include <gridgames/mines.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct dealer {
    gg_mines_rules rules;
    int boards_a_run; /* of his; ours are a multiple */
    gg_mines *game;
    uint64_t generator;
} dealer;

static dealer start(int32_t width, int32_t height, int32_t mines, int32_t first_click) {
    dealer self = {.rules = {sizeof self.rules, width, height, mines, .first_click = first_click}};
    gg_host host = {.size = sizeof host, .flags = GG_HOST_HEADLESS};
    bench_check(gg_mines_create(&self.rules, 1, &host, &self.game, NULL));
    return self;
}

static void deal(dealer *self) {
    int32_t x = (int32_t)bench_below(&self->generator, (uint32_t)self->rules.width);
    int32_t y = (int32_t)bench_below(&self->generator, (uint32_t)self->rules.height);
    bench_check(gg_mines_restart(self->game, self->generator));
    bench_check(gg_mines_reveal(self->game, x, y));
}

static double deal_ours(void *state) {
    dealer *self = state;
    int boards = 10 * self->boards_a_run;
    for (int i = 0; i < boards; i++)
        deal(self);
    return boards;
}

static double deal_his(void *state) {
    dealer *self = state;
    char command[128];
    snprintf(command, sizeof command,
             "env -u DISPLAY sgt-mines --generate %d '%dx%dn%d#%u' >/dev/null", self->boards_a_run,
             self->rules.width, self->rules.height, self->rules.mines,
             bench_below(&self->generator, 1000000));
    if (system(command) != 0)
        bench_fail("cannot run sgt-mines, of the package sgt-puzzles");
    return self->boards_a_run;
}

static void report_speed(int32_t width, int32_t height, int32_t mines, int boards_a_run) {
    dealer self = start(width, height, mines, GG_MINES_FIRST_NO_GUESS);
    self.boards_a_run = boards_a_run;
    char work[96];
    snprintf(work, sizeof work, "Minesweeper, no-guess %d×%d with %d mines, against Tatham", width,
             height, mines);
    bench_report_speed(work, " boards/s", (bench_task){deal_ours, &self},
                       (bench_task){deal_his, &self});
    gg_mines_destroy(self.game);
}

static double mean_bbbv(int32_t first_click) {
    enum { BOARDS = 2000 };
    dealer self = start(30, 16, 170, first_click);
    double total = 0;
    for (int i = 0; i < BOARDS; i++) {
        gg_mines_stats stats;
        deal(&self);
        bench_check(gg_mines_get_stats(self.game, &stats, sizeof stats));
        total += stats.bbbv;
    }
    gg_mines_destroy(self.game);
    return total / (double)BOARDS;
}

int main(void) {
    report_speed(9, 9, 10, 1500);
    report_speed(30, 16, 99, 100);
    report_speed(30, 16, 170, 10);
    report_speed(100, 100, 2000, 4);
    bench_report((bench_row){.work = "Minesweeper, mean 3BV of no-guess 30×16 with 170 mines",
                             .figure = mean_bbbv(GG_MINES_FIRST_NO_GUESS),
                             .unit = ""});
    bench_report((bench_row){.work = "Minesweeper, mean 3BV of uniform boards of that size",
                             .figure = mean_bbbv(GG_MINES_FIRST_OPENING),
                             .unit = ""});
}
