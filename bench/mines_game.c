/* Minesweeper: the cost of a new game, and how the cost of an action with events and undo grows
 * with ten times the area. */
#include "harness/harness.h"

#include <gridgames/mines.h>
#include <stdlib.h>

enum { SMALL_SIDE = 324, LARGE_SIDE = 1024, ROUNDS_A_RUN = 5000 };

/* The only mine is in the corner, so each action changes one cell, but a flood changes them all. */
static gg_mines *start(int32_t side) {
    gg_mines_rules rules = {.size = sizeof rules, .width = side, .height = side};
    gg_host host = {.size = sizeof host, .undo_limit = 8};
    size_t cells = (size_t)side * (size_t)side;
    uint8_t *is_mine = calloc(cells, 1);
    if (!is_mine)
        bench_fail("out of memory");
    is_mine[0] = 1;
    gg_mines *game;
    bench_check(gg_mines_create(&rules, 1, &host, &game, NULL));
    bench_check(gg_mines_set_layout(game, is_mine, cells));
    free(is_mine);
    return game;
}

static double flag_and_open(void *game) {
    for (int i = 0; i < ROUNDS_A_RUN; i++) {
        bench_check(gg_mines_flag(game, 0, 0));
        bench_check(gg_mines_undo(game));
        bench_check(gg_mines_reveal(game, 1, 1));
        bench_check(gg_mines_undo(game));
    }
    return 2 * ROUNDS_A_RUN;
}

static double lose(void *game) {
    for (int i = 0; i < ROUNDS_A_RUN; i++) {
        bench_check(gg_mines_reveal(game, 0, 0));
        bench_check(gg_mines_undo(game));
    }
    return ROUNDS_A_RUN;
}

static double flood(void *game) {
    size_t cells;
    bench_check(gg_mines_reveal(game, 100, 100));
    gg_mines_events(game, &cells);
    bench_check(gg_mines_undo(game));
    return (double)cells;
}

static void report_growth(const char *work, double (*run)(void *game)) {
    gg_mines *small = start(SMALL_SIDE);
    gg_mines *large = start(LARGE_SIDE);
    bench_speed speed = bench_compare((bench_task){run, large}, (bench_task){run, small}, 0.5);
    bench_report((bench_row){.work = work, .figure = 1 / speed.ratio, .unit = "×"});
    gg_mines_destroy(small);
    gg_mines_destroy(large);
}

typedef struct dealer {
    gg_mines *game;
    uint64_t seed;
} dealer;

static double restart_and_reveal(void *state) {
    dealer *self = state;
    for (int i = 0; i < ROUNDS_A_RUN; i++) {
        bench_check(gg_mines_restart(self->game, self->seed++));
        bench_check(gg_mines_reveal(self->game, 15, 8));
    }
    return ROUNDS_A_RUN;
}

static void report_new_games(void) {
    const gg_host host = {.size = sizeof host, .flags = GG_HOST_HEADLESS};
    gg_mines_rules rules;
    dealer self = {0};
    bench_check(gg_mines_rules_init(&rules, sizeof rules, GG_MINES_PRESET_EXPERT));
    bench_check(gg_mines_create(&rules, 0, &host, &self.game, NULL));
    bench_speed speed =
        bench_compare((bench_task){restart_and_reveal, &self}, bench_yardstick_2048, 1);
    bench_report((bench_row){.work = "Minesweeper, an expert restart and first reveal, headless",
                             .figure = 1e6 / speed.rate,
                             .unit = " µs",
                             .ratio = 1 / speed.ratio,
                             .ratio_unit = " moves"});
    gg_mines_destroy(self.game);
}

int main(void) {
    report_new_games();
    report_growth("Minesweeper, a click and its undo, 1024×1024 against 324×324", flag_and_open);
    report_growth("Minesweeper, a loss and its undo, 1024×1024 against 324×324", lose);
    report_growth("Minesweeper, a flood and its undo for each cell, 1024×1024 against 324×324",
                  flood);
}
