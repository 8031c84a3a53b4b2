/* How well the 2048 solver's budget tracks time: the longest hint that one budget allows, on boards
 * of every size and on both of the solver's paths. */
#include "harness/harness.h"

#include <gridgames/2048_solver.h>
#include <math.h>
#include <stdbool.h>

enum { FRAME_BUDGET = 50000, POSITIONS = 8, MOST_CELLS = 16 * 16 };

typedef struct board {
    int32_t width, height;
    uint32_t walls;
} board;

/* The first is the classic board. */
static const board boards[] = {{4, 4, 0},  {4, 4, 1}, {2, 2, 0},   {3, 3, 0},     {5, 5, 0},
                               {2, 16, 0}, {8, 8, 0}, {16, 16, 0}, {16, 16, 128}, {16, 16, 230}};

typedef struct question {
    gg_2048_solver *solver;
    gg_2048 *game;
} question;

static double hint(void *state) {
    const question *self = state;
    int32_t direction;
    bench_check(gg_2048_solver_hint(self->solver, self->game, INT32_MAX, &direction));
    return 1;
}

/* About half of the open cells get a tile. Returns false if the player has no choice of moves. */
static bool scatter_tiles(gg_2048 *game, board shape, uint64_t *random) {
    gg_2048_cell cells[MOST_CELLS] = {{0}};
    uint32_t count = (uint32_t)(shape.width * shape.height);
    for (uint32_t cell = 0, walls = shape.walls; cell < count; cell++) {
        if (bench_below(random, count - cell) < walls) {
            cells[cell].value = GG_2048_WALL;
            walls--;
        } else if (bench_below(random, 2)) {
            cells[cell].value = 2 << bench_below(random, (uint32_t)shape.width);
        }
    }
    bench_check(gg_2048_set_board(game, cells, count));
    uint32_t legal = gg_2048_legal_mask(game);
    return (legal & (legal - 1)) != 0;
}

/* In seconds. The longest counts, because some searches end before their budget does. */
static double longest_hint(board shape) {
    gg_2048_rules rules;
    question self;
    bench_check(gg_2048_rules_init(&rules, sizeof rules, GG_2048_PRESET_CLASSIC));
    rules.width = shape.width;
    rules.height = shape.height;
    bench_check(gg_2048_create(&rules, 1, NULL, &self.game, NULL));
    bench_check(gg_2048_solver_create(&rules, NULL, &self.solver, NULL));
    bench_check(gg_2048_solver_set_budget(self.solver, FRAME_BUDGET));
    uint64_t random = 1;
    double longest = 0;
    for (int timed = 0; timed < POSITIONS;) {
        if (scatter_tiles(self.game, shape, &random)) {
            longest = fmax(longest, 1 / bench_rate((bench_task){hint, &self}, 0.05));
            timed++;
        }
    }
    gg_2048_solver_destroy(self.solver);
    gg_2048_destroy(self.game);
    return longest;
}

int main(void) {
    double classic = longest_hint(boards[0]);
    double least = classic;
    double most = classic;
    for (size_t i = 1; i < sizeof boards / sizeof *boards; i++) {
        double seconds = longest_hint(boards[i]);
        least = fmin(least, seconds);
        most = fmax(most, seconds);
    }
    bench_report(
        (bench_row){.work = "2048 solver, budget 50,000: longest hint on the classic board",
                    .figure = 1e3 * classic,
                    .unit = " ms"});
    bench_report(
        (bench_row){.work = "2048 solver, budget 50,000: longest hint on any of ten boards",
                    .figure = 1e3 * most,
                    .unit = " ms"});
    bench_report((bench_row){.work = "2048 solver: time a unit of budget, slowest board to fastest",
                             .figure = most / least,
                             .unit = "×"});
}
