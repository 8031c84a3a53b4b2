/* Minesweeper with events and undo: how the cost of an action grows with ten times the area. */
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

int main(void) {
    report_growth("Minesweeper, a click and its undo, 1024×1024 against 324×324", flag_and_open);
    report_growth("Minesweeper, a loss and its undo, 1024×1024 against 324×324", lose);
    report_growth("Minesweeper, a flood and its undo for each cell, 1024×1024 against 324×324",
                  flood);
}
