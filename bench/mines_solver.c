/* The Minesweeper solver: the cost of exact odds, and the strength and cost of following hints, on
 * seeds that they were not tuned on.
 *
 * Given a number, it only plays that many games under each of the rules that have a published
 * record. */
#include "harness/harness.h"

#include <gridgames/mines_solver.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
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
    gg_mines_rules rules;
    gg_mines_solver *solver;
    bench_check(gg_mines_rules_init(&rules, sizeof rules, GG_MINES_PRESET_EXPERT));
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
    size_t cells;
    int games;
    int wins;
} player;

/* One hint for each click, as a program that shows them would ask. */
static double play_games(void *state) {
    player *self = state;
    for (int i = 0; i < GAMES_A_RUN; i++) {
        bench_check(gg_mines_restart(self->game, FIRST_SEED + (uint64_t)self->games++));
        while (gg_mines_state(self->game) == GG_STATE_PLAYING) {
            gg_mines_cell view[CELLS];
            gg_mines_hint hint;
            bench_check(gg_mines_get_board(self->game, view, CELLS));
            bench_check(gg_mines_solver_hint(self->solver, view, self->cells, &hint, sizeof hint));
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
        while (gg_mines_state(self->game) == GG_STATE_PLAYING) {
            gg_mines_cell view[CELLS];
            bench_check(gg_mines_get_board(self->game, view, CELLS));
            bench_check(gg_mines_solver_advise(self->solver, view, self->cells, advice.x, advice.y,
                                               &advice, sizeof advice));
            if (advice.action == GG_MINES_ADVICE_OPEN)
                bench_check(gg_mines_reveal(self->game, advice.x, advice.y));
            else
                bench_check(gg_mines_flag(self->game, advice.x, advice.y));
        }
    }
    return GAMES_A_RUN;
}

typedef struct setting {
    const char *name;
    int32_t preset;
    int32_t topology;
    int32_t first_click;
    int games;
} setting;

/* The first ones have a published record. */
enum { RECORD_SETTINGS = 3 };
static const setting settings[] = {
    {"expert games", GG_MINES_PRESET_EXPERT, GG_MINES_SQUARE, GG_MINES_FIRST_SAFE, 10000},
    {"expert games with an opening", GG_MINES_PRESET_EXPERT, GG_MINES_SQUARE,
     GG_MINES_FIRST_OPENING, 5000},
    {"intermediate games with an opening", GG_MINES_PRESET_INTERMEDIATE, GG_MINES_SQUARE,
     GG_MINES_FIRST_OPENING, 5000},
    {"torus expert games", GG_MINES_PRESET_EXPERT, GG_MINES_TORUS, GG_MINES_FIRST_SAFE, 2000},
    {"hex expert games", GG_MINES_PRESET_EXPERT, GG_MINES_HEX, GG_MINES_FIRST_SAFE, 2000}};

static player make_player(const setting *chosen) {
    const gg_host host = {.size = sizeof host, .flags = GG_HOST_HEADLESS};
    gg_mines_rules rules;
    bench_check(gg_mines_rules_init(&rules, sizeof rules, chosen->preset));
    rules.topology = chosen->topology;
    rules.first_click = chosen->first_click;
    player self = {.cells = (size_t)rules.width * (size_t)rules.height};
    bench_check(gg_mines_create(&rules, 0, &host, &self.game, NULL));
    bench_check(gg_mines_solver_create_for(self.game, NULL, &self.solver, NULL));
    return self;
}

static void destroy_player(player *self) {
    gg_mines_solver_destroy(self->solver);
    gg_mines_destroy(self->game);
}

/* A long run is given as a count, since a percentage is printed with too few digits for it. */
static void report_wins(const setting *chosen, long games, bool as_count) {
    player self = make_player(chosen);
    while (self.games < games)
        play_games(&self);
    char work[100];
    snprintf(work, sizeof work, "Minesweeper hints: wins of %d %s", self.games, chosen->name);
    bench_report((bench_row){.work = work,
                             .figure = as_count ? self.wins : 100.0 * self.wins / self.games,
                             .unit = as_count ? "" : "%"});
    destroy_player(&self);
}

static void report_cost(const setting *chosen) {
    player self = make_player(chosen);
    player pupil = make_player(chosen);
    bench_speed speed = bench_compare((bench_task){play_games, &self}, bench_yardstick_2048, 2);
    bench_report((bench_row){.work = "Minesweeper hints: a whole expert game",
                             .figure = speed.rate,
                             .unit = " games/s",
                             .ratio = 1 / speed.ratio,
                             .ratio_unit = " moves"});
    self.games = 0;
    speed = bench_compare((bench_task){play_games_by_advice, &pupil},
                          (bench_task){play_games, &self}, 2);
    bench_report(
        (bench_row){.work = "Minesweeper advice: the cost of an expert game, against hints",
                    .figure = 1 / speed.ratio,
                    .unit = "×"});
    destroy_player(&self);
    destroy_player(&pupil);
}

int main(int argc, char **argv) {
    if (argc > 1) {
        long games = strtol(argv[1], NULL, 10);
        if (games < 1)
            bench_fail("the argument must be a number of games");
        for (int i = 0; i < RECORD_SETTINGS; i++)
            report_wins(&settings[i], games, true);
        return 0;
    }
    report_odds("Minesweeper odds: median, expert mid-game", 58, 95);
    report_odds("Minesweeper odds: median, expert long frontiers", 102, 115);
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++)
        report_wins(&settings[i], settings[i].games, false);
    report_cost(&settings[0]);
}
