/* How well the 2048 solver's budget tracks time: the longest hint that one budget allows, on boards
 * of every size and on each of the solver's paths. */
#include "harness/harness.h"

#include <gridgames/2048_solver.h>
#include <math.h>
#include <stdbool.h>

enum { FRAME_BUDGET = 50000, POSITIONS = 8, MOST_CELLS = 16 * 16 };

typedef struct board {
    int32_t width, height;
    uint32_t walls;
    bool seeks_target; /* one that is near enough for a search to reach, and ends the game */
    bool has_network;
} board;

/* The first is the classic board. */
static const board boards[] = {{.width = 4, .height = 4},
                               {.width = 4, .height = 4, .walls = 1},
                               {.width = 4, .height = 4, .seeks_target = true},
                               {.width = 4, .height = 4, .has_network = true},
                               {.width = 2, .height = 2},
                               {.width = 3, .height = 3},
                               {.width = 5, .height = 5},
                               {.width = 5, .height = 5, .seeks_target = true},
                               {.width = 8, .height = 8},
                               {.width = 8, .height = 8, .walls = 48},
                               {.width = 2, .height = 16},
                               {.width = 16, .height = 16},
                               {.width = 16, .height = 16, .walls = 128},
                               {.width = 16, .height = 16, .walls = 230}};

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
static double longest_hint(board shape, const gg_2048_network *network) {
    gg_2048_rules rules;
    question self;
    bench_check(gg_2048_rules_init(&rules, sizeof rules, GG_2048_PRESET_CLASSIC));
    rules.width = shape.width;
    rules.height = shape.height;
    rules.stop_at_target = shape.seeks_target;
    rules.target = (int64_t)4 << shape.width;
    bench_check(gg_2048_create(&rules, 1, NULL, &self.game, NULL));
    bench_check(gg_2048_solver_create(&rules, NULL, &self.solver, NULL));
    bench_check(gg_2048_solver_set_budget(self.solver, FRAME_BUDGET));
    bench_check(gg_2048_solver_set_network(self.solver, shape.has_network ? network : NULL));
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
    gg_2048_network *network;
    bench_check(gg_2048_network_create(NULL, 1, NULL, &network, NULL));
    bench_check(gg_2048_network_train(network, 1000000, NULL, 0));
    double classic = longest_hint(boards[0], network);
    double least = classic;
    double most = classic;
    for (size_t i = 1; i < sizeof boards / sizeof *boards; i++) {
        double seconds = longest_hint(boards[i], network);
        least = fmin(least, seconds);
        most = fmax(most, seconds);
    }
    gg_2048_network_destroy(network);
    bench_report(
        (bench_row){.work = "2048 solver, budget 50,000: longest hint on the classic board",
                    .figure = 1e3 * classic,
                    .unit = " ms"});
    bench_report((bench_row){.work = "2048 solver, budget 50,000: longest hint on any of 14 boards",
                             .figure = 1e3 * most,
                             .unit = " ms"});
    bench_report((bench_row){.work = "2048 solver: time a unit of budget, slowest board to fastest",
                             .figure = most / least,
                             .unit = "×"});
}
