/* How closely the Minesweeper solver's budget tracks time, over boards of every size and topology.
 *
 * The odds are timed at the least budget that finds them, where their steps are known, and that
 * gives the spread. Then every kind of call is timed at a frame's budget, and the slowest is
 * reported. The time at a budget of 1, which goes to reading the view, is taken off both. */
#include "harness/harness.h"

#include <gridgames/mines_solver.h>
#include <stdbool.h>
#include <stdlib.h>

enum { FRAME_BUDGET = 8000000, FEWEST_STEPS = 100000, MOST_STEPS = 1 << 27, MOST_COSTS = 256 };

typedef struct position {
    gg_mines_rules rules;
    size_t count;
    gg_mines_cell *view;
    uint8_t *layout;
    double *odds;
    gg_mines_solver *solver;
    uint64_t budget;
} position;

/* Costs are in moves of the yardstick, so that they hold while the machine's speed drifts. */
typedef struct costs {
    size_t count;
    double steps[MOST_COSTS]; /* the cost of a step, for each position that has odds */
    double slowest_frame;
    double moves_a_second;
} costs;

static void *allocate(size_t count, size_t size) {
    void *array = calloc(count, size);
    if (!array)
        bench_fail("out of memory");
    return array;
}

static void open_cell(position *self, const gg_mines *game, const uint8_t *layout, int32_t cell) {
    uint32_t around[8];
    size_t count;
    bench_check(gg_mines_neighbors(game, cell % self->rules.width, cell / self->rules.width, around,
                                   8, &count));
    self->view[cell].kind = GG_MINES_OPEN;
    for (size_t i = 0; i < count; i++)
        self->view[cell].adjacent += layout[around[i]];
}

/* Opens that share of the safe cells at random. A share of 0 stands for a lattice of numbers over
 * 1, which has next to no safe cell and is the hardest to count. A third of the mines have flags.
 */
static position make_position(int32_t side, int32_t topology, uint32_t percent) {
    position self = {.rules = {.size = sizeof self.rules,
                               .width = side,
                               .height = side,
                               .mines = side * side / (percent ? 5 : 3),
                               .topology = topology},
                     .count = (size_t)side * (size_t)side};
    uint64_t seed = (uint64_t)side + percent;
    uint8_t *layout = self.layout = allocate(self.count, 1);
    self.view = allocate(self.count, sizeof *self.view);
    self.odds = allocate(self.count, sizeof *self.odds);
    gg_mines *game;
    bench_check(gg_mines_create(&self.rules, seed, NULL, &game, NULL));
    bench_check(gg_mines_get_layout(game, layout, self.count));
    for (int32_t cell = 0; cell < side * side; cell++) {
        bool on_lattice = cell % side % 2 && cell / side % 2;
        if (!layout[cell] && (percent ? bench_below(&seed, 100) < percent : on_lattice))
            open_cell(&self, game, layout, cell);
        if (!percent && self.view[cell].adjacent < 2)
            self.view[cell] = (gg_mines_cell){0};
        if (layout[cell] && cell % 3 == 0)
            self.view[cell].kind = GG_MINES_FLAG;
    }
    gg_mines_destroy(game);
    bench_check(gg_mines_solver_create(&self.rules, NULL, &self.solver, NULL));
    return self;
}

/* Everything is open but a corner cell behind three mines, so only the mine total proves it safe.
 */
static void wall_off_corner(position *self) {
    int32_t side = self->rules.width;
    uint8_t *layout = allocate(self->count, 1);
    for (int32_t cell = side * 4; cell < side * side; cell++)
        layout[cell] = cell % side % 2 == 0 && cell / side % 2 == 0;
    layout[1] = layout[side] = layout[side + 1] = 1;
    gg_mines *game;
    bench_check(gg_mines_create(&self->rules, 0, NULL, &game, NULL));
    bench_check(gg_mines_set_layout(game, layout, self->count));
    bench_check(gg_mines_get_rules(game, &self->rules, sizeof self->rules));
    for (int32_t cell = 0; cell < side * side; cell++) {
        self->view[cell] = (gg_mines_cell){0};
        if (cell && !layout[cell])
            open_cell(self, game, layout, cell);
    }
    gg_mines_destroy(game);
    free(layout);
    gg_mines_solver_destroy(self->solver);
    bench_check(gg_mines_solver_create(&self->rules, NULL, &self->solver, NULL));
}

static void free_position(position *self) {
    gg_mines_solver_destroy(self->solver);
    free(self->view);
    free(self->layout);
    free(self->odds);
}

static bool has_odds(position *self, uint64_t budget) {
    bench_check(gg_mines_solver_set_budget(self->solver, budget));
    gg_status status =
        gg_mines_solver_probabilities(self->solver, self->view, self->count, self->odds);
    if (status != GG_ERR_LIMIT)
        bench_check(status);
    return status == GG_OK;
}

static void hint_within(position *self, uint64_t budget) {
    gg_mines_hint hint;
    bench_check(gg_mines_solver_set_budget(self->solver, budget));
    bench_check(gg_mines_solver_hint(self->solver, self->view, self->count, &hint, sizeof hint));
}

static double run_odds(void *state) {
    position *self = state;
    has_odds(self, self->budget);
    return 1;
}

static double run_hint(void *state) {
    position *self = state;
    hint_within(self, self->budget);
    return 1;
}

static double run_advice(void *state) {
    position *self = state;
    gg_mines_advice advice;
    bench_check(gg_mines_solver_set_budget(self->solver, self->budget));
    bench_check(gg_mines_solver_advise(self->solver, self->view, self->count, 0, 0, &advice,
                                       sizeof advice));
    return 1;
}

static double run_sample(void *state) {
    position *self = state;
    bench_check(gg_mines_solver_set_budget(self->solver, self->budget));
    gg_status status = gg_mines_solver_sample(self->solver, self->view, self->count, 0, 0,
                                              GG_MINES_WISH_ANY, 1, self->layout);
    if (status != GG_ERR_LIMIT)
        bench_check(status);
    return 1;
}

static double run_proof(void *state) {
    position *self = state;
    size_t length;
    hint_within(self, 0);
    bench_check(gg_mines_solver_set_budget(self->solver, self->budget));
    bench_check(gg_mines_solver_proof(self->solver, NULL, 0, &length));
    return 1;
}

static double cost_of(costs *all, position *self, double (*run)(void *), uint64_t budget) {
    self->budget = 1;
    bench_speed idle = bench_compare((bench_task){run, self}, bench_yardstick_2048, 0.01);
    self->budget = budget;
    bench_speed busy = bench_compare((bench_task){run, self}, bench_yardstick_2048, 0.01);
    all->moves_a_second = busy.rate / busy.ratio;
    return 1 / busy.ratio - 1 / idle.ratio;
}

static void time_frame(costs *all, position *self, double (*run)(void *)) {
    double cost = cost_of(all, self, run, FRAME_BUDGET);
    all->slowest_frame = cost > all->slowest_frame ? cost : all->slowest_frame;
}

/* Positions that need too few steps to time, or too many to wait for, are left out. */
static void time_step(costs *all, position *self) {
    uint64_t too_few = FEWEST_STEPS;
    uint64_t enough = MOST_STEPS;
    if (has_odds(self, too_few) || !has_odds(self, enough))
        return;
    while (enough - too_few > enough / 16) {
        uint64_t middle = (too_few + enough) / 2;
        if (has_odds(self, middle))
            enough = middle;
        else
            too_few = middle;
    }
    double cost = cost_of(all, self, run_odds, enough);
    all->steps[all->count++] = cost / (double)enough;
}

static void measure_board(costs *all, int32_t side, int32_t topology) {
    static const uint32_t percents[] = {3, 15, 33, 0};
    for (size_t i = 0; i < sizeof percents / sizeof *percents; i++) {
        position self = make_position(side, topology, percents[i]);
        time_step(all, &self);
        time_frame(all, &self, run_odds);
        time_frame(all, &self, run_hint);
        time_frame(all, &self, run_advice);
        time_frame(all, &self, run_sample);
        if (percents[i] == 0 && topology == GG_MINES_SQUARE) {
            wall_off_corner(&self);
            time_frame(all, &self, run_proof);
        }
        free_position(&self);
    }
}

static void report_time(const costs *all, const char *work, double moves) {
    bench_report((bench_row){.work = work,
                             .figure = 1000 * moves / all->moves_a_second,
                             .unit = " ms",
                             .ratio = moves,
                             .ratio_unit = " moves"});
}

int main(void) {
    static const int32_t sides[] = {9, 30, 100, 300, 1024};
    static costs all;
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++)
        for (int32_t topology = GG_MINES_SQUARE; topology <= GG_MINES_HEX; topology++)
            measure_board(&all, sides[i], topology);
    double median = bench_median(all.steps, all.count);
    report_time(&all, "Minesweeper budget: 8,000,000 steps, median", median * (double)FRAME_BUDGET);
    report_time(&all, "Minesweeper budget: 8,000,000 steps, slowest call", all.slowest_frame);
    bench_report((bench_row){.work = "Minesweeper budget: time a step, slowest board over fastest",
                             .figure = all.steps[all.count - 1] / all.steps[0],
                             .unit = "×"});
}
