/* The Minesweeper solver: the cost of exact odds, and the strength and cost of following hints, on
 * seeds that they were not tuned on. */
#include "harness/harness.h"

#include <gridgames/mines_solver.h>
#include <stdio.h>
#include <string.h>

enum {
    CELLS = 30 * 16,
    FIRST_SEED = 1000000,
    CALLS_A_RUN = 50,
    GAMES_A_RUN = 100,
    MOST_LINES = 64
};

typedef struct position {
    gg_mines_solver *solver;
    gg_mines_cell view[CELLS];
} position;

/* The solver keeps its last view, so a blank one goes between to make it start from nothing. The
 * time includes that call. */
static double find_odds(void *state) {
    static const gg_mines_cell blank[CELLS];
    position *self = state;
    double odds[CELLS];
    for (int i = 0; i < CALLS_A_RUN; i++) {
        bench_check(gg_mines_solver_probabilities(self->solver, blank, CELLS, odds));
        bench_check(gg_mines_solver_probabilities(self->solver, self->view, CELLS, odds));
    }
    return CALLS_A_RUN;
}

static gg_mines_rules expert_rules(int32_t topology) {
    gg_mines_rules rules;
    bench_check(gg_mines_rules_init(&rules, sizeof rules, GG_MINES_PRESET_EXPERT));
    rules.first_click = GG_MINES_FIRST_SAFE;
    rules.topology = topology;
    return rules;
}

static bench_speed time_line(gg_mines_solver *solver, const char *line) {
    static const char expert[] = "30 16 99 | ";
    if (strncmp(line, expert, strlen(expert)) != 0)
        bench_fail("a position is not an expert one");
    position self = {.solver = solver};
    const char *view = line + strlen(expert);
    for (int cell = 0; cell < CELLS; cell++)
        if (view[cell] != '?')
            self.view[cell] =
                (gg_mines_cell){.kind = GG_MINES_OPEN, .adjacent = (uint8_t)(view[cell] - '0')};
    return bench_compare((bench_task){find_odds, &self}, bench_yardstick_2048, 0.02);
}

static void report_odds(const char *work, int first_line, int last_line) {
    static char line[1 << 16];
    FILE *file = fopen(SOURCE_DIR "/tests/data/mines-probabilities.txt", "r");
    if (!file)
        bench_fail("cannot open tests/data/mines-probabilities.txt");
    gg_mines_rules rules = expert_rules(GG_MINES_SQUARE);
    gg_mines_solver *solver;
    bench_check(gg_mines_solver_create(&rules, NULL, &solver, NULL));
    double microseconds[MOST_LINES];
    double moves[MOST_LINES];
    size_t count = 0;
    for (int number = 1; number <= last_line && fgets(line, sizeof line, file); number++) {
        if (number < first_line)
            continue;
        bench_speed speed = time_line(solver, line);
        microseconds[count] = 1e6 / speed.rate;
        moves[count++] = 1 / speed.ratio;
    }
    fclose(file);
    gg_mines_solver_destroy(solver);
    bench_report((bench_row){.work = work,
                             .figure = bench_median(microseconds, count),
                             .unit = " µs",
                             .ratio = bench_median(moves, count),
                             .ratio_unit = " moves"});
}

typedef struct player {
    gg_mines *game;
    gg_mines_solver *solver;
    int games;
    int wins;
} player;

/* One hint for each click, as a program that shows them would ask. */
static double play_games(void *state) {
    player *self = state;
    for (int i = 0; i < GAMES_A_RUN; i++) {
        bench_check(gg_mines_restart(self->game, FIRST_SEED + (uint64_t)self->games++));
        bench_check(gg_mines_reveal(self->game, 0, 0));
        while (gg_mines_state(self->game) == GG_STATE_PLAYING) {
            gg_mines_cell view[CELLS];
            gg_mines_hint hint;
            bench_check(gg_mines_get_board(self->game, view, CELLS));
            bench_check(gg_mines_solver_hint(self->solver, view, CELLS, &hint, sizeof hint));
            bench_check(gg_mines_reveal(self->game, hint.x, hint.y));
        }
        self->wins += gg_mines_state(self->game) == GG_STATE_WON;
    }
    return GAMES_A_RUN;
}

/* One piece of advice for each click, flags included. */
static double play_games_by_advice(void *state) {
    player *self = state;
    for (int i = 0; i < GAMES_A_RUN; i++) {
        gg_mines_advice advice = {0};
        bench_check(gg_mines_restart(self->game, FIRST_SEED + (uint64_t)self->games++));
        bench_check(gg_mines_reveal(self->game, 0, 0));
        while (gg_mines_state(self->game) == GG_STATE_PLAYING) {
            gg_mines_cell view[CELLS];
            bench_check(gg_mines_get_board(self->game, view, CELLS));
            bench_check(gg_mines_solver_advise(self->solver, view, CELLS, advice.x, advice.y,
                                               &advice, sizeof advice));
            if (advice.action == GG_MINES_ADVICE_OPEN)
                bench_check(gg_mines_reveal(self->game, advice.x, advice.y));
            else
                bench_check(gg_mines_flag(self->game, advice.x, advice.y));
        }
    }
    return GAMES_A_RUN;
}

static void report_cost(player *self) {
    bench_speed speed = bench_compare((bench_task){play_games, self}, bench_yardstick_2048, 2);
    bench_report((bench_row){.work = "Minesweeper hints: a whole expert game",
                             .figure = speed.rate,
                             .unit = " games/s",
                             .ratio = 1 / speed.ratio,
                             .ratio_unit = " moves"});
    player pupil = *self;
    speed = bench_compare((bench_task){play_games_by_advice, &pupil},
                          (bench_task){play_games, self}, 2);
    bench_report(
        (bench_row){.work = "Minesweeper advice: the cost of an expert game, against hints",
                    .figure = 1 / speed.ratio,
                    .unit = "×"});
}

static void report_hints(int32_t topology, const char *name, int games) {
    const gg_host host = {.size = sizeof host, .flags = GG_HOST_HEADLESS};
    gg_mines_rules rules = expert_rules(topology);
    player self = {0};
    bench_check(gg_mines_create(&rules, 0, &host, &self.game, NULL));
    bench_check(gg_mines_solver_create(&rules, NULL, &self.solver, NULL));
    while (self.games < games)
        play_games(&self);
    char work[100];
    snprintf(work, sizeof work, "Minesweeper hints: wins of %d %s expert games", games, name);
    bench_report((bench_row){.work = work, .figure = 100.0 * self.wins / games, .unit = "%"});
    if (topology == GG_MINES_SQUARE)
        report_cost(&self);
    gg_mines_solver_destroy(self.solver);
    gg_mines_destroy(self.game);
}

int main(void) {
    report_odds("Minesweeper odds: median, expert mid-game", 58, 95);
    report_odds("Minesweeper odds: median, expert long frontiers", 102, 115);
    report_hints(GG_MINES_SQUARE, "square", 20000);
    report_hints(GG_MINES_TORUS, "torus", 2000);
    report_hints(GG_MINES_HEX, "hex", 2000);
}
