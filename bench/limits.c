/* The most heap and stack that the heaviest calls take, at the default budgets. */
#define _XOPEN_SOURCE 700

#include "harness/harness.h"
#include "harness/ledger.h"

#include <gridgames/gridgames.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STACK_BYTES = 1 << 20, PAGE_BYTES = 1 << 14, PAINT = 0xA5, DEEP = 100 };

static gg_match3 *largest_match3(const gg_host *host, uint64_t seed) {
    gg_match3_rules rules;
    gg_match3 *game;
    bench_check(gg_match3_rules_init(&rules, sizeof rules, GG_MATCH3_PRESET_SPECIALS));
    rules.width = rules.height = 32;
    rules.colors = 3; /* The fewest colours give the longest cascades. */
    bench_check(gg_match3_create(&rules, seed, host, &game, NULL));
    return game;
}

/* A swap on the bottom row disturbs the most tiles. */
static void swap_last_pair(gg_match3 *game) {
    static gg_match3_pair swaps[2 * 32 * 32];
    size_t count;
    bench_check(gg_match3_legal_swaps(game, swaps, sizeof swaps / sizeof *swaps, &count));
    gg_match3_pair last = swaps[count - 1];
    bench_check(gg_match3_swap(game, last.x1, last.y1, last.x2, last.y2));
}

static void settle_match3(const gg_host *host, uint64_t seed) {
    gg_match3 *game = largest_match3(host, seed);
    swap_last_pair(game);
    bench_check(gg_match3_settle(game));
    gg_match3_destroy(game);
}

static void step_match3(const gg_host *host, uint64_t seed) {
    gg_match3 *game = largest_match3(host, seed);
    swap_last_pair(game);
    while (gg_match3_state(game) == GG_STATE_RESOLVING)
        bench_check(gg_match3_step(game));
    gg_match3_destroy(game);
}

static void hint_match3(const gg_host *host, uint64_t seed) {
    gg_match3 *game = largest_match3(host, seed);
    gg_match3_rules rules;
    gg_match3_solver *solver;
    gg_match3_pair swap;
    bench_check(gg_match3_get_rules(game, &rules, sizeof rules));
    bench_check(gg_match3_solver_create(&rules, host, &solver, NULL));
    bench_check(gg_match3_solver_hint(solver, game, DEEP, &swap));
    gg_match3_solver_destroy(solver);
    gg_match3_destroy(game);
}

static void open_largest_mines(const gg_host *host, uint64_t seed) {
    gg_mines_rules rules;
    gg_mines *game;
    bench_check(gg_mines_rules_init(&rules, sizeof rules, GG_MINES_PRESET_BEGINNER));
    rules.width = rules.height = 1024;
    bench_check(gg_mines_create(&rules, seed, host, &game, NULL));
    bench_check(gg_mines_reveal(game, 0, 0));
    gg_mines_destroy(game);
}

static void hint_expert_mines(const gg_host *host, uint64_t seed) {
    static gg_mines_cell view[30 * 16];
    const size_t count = sizeof view / sizeof *view;
    gg_mines_rules rules;
    gg_mines *game;
    gg_mines_solver *solver;
    bench_check(gg_mines_rules_init(&rules, sizeof rules, GG_MINES_PRESET_EXPERT));
    bench_check(gg_mines_create(&rules, seed, host, &game, NULL));
    bench_check(gg_mines_solver_create(&rules, host, &solver, NULL));
    while (gg_mines_state(game) == GG_STATE_PLAYING) {
        gg_mines_hint hint;
        bench_check(gg_mines_get_board(game, view, count));
        bench_check(gg_mines_solver_hint(solver, view, count, &hint, sizeof hint));
        bench_check(gg_mines_reveal(game, hint.x, hint.y));
    }
    gg_mines_solver_destroy(solver);
    gg_mines_destroy(game);
}

/* The small board lets the search go deepest. */
static void hint_2048(const gg_host *host, uint64_t seed) {
    gg_2048_rules rules;
    gg_2048 *game;
    gg_2048_solver *solver;
    int32_t direction;
    bench_check(gg_2048_rules_init(&rules, sizeof rules, GG_2048_PRESET_CLASSIC));
    rules.width = rules.height = 2 + (int32_t)(seed % 3);
    bench_check(gg_2048_create(&rules, seed, host, &game, NULL));
    bench_check(gg_2048_solver_create(&rules, host, &solver, NULL));
    bench_check(gg_2048_solver_hint(solver, game, DEEP, &direction));
    gg_2048_solver_destroy(solver);
    gg_2048_destroy(game);
}

typedef struct trial {
    void (*work)(const gg_host *host, uint64_t seed);
    uint64_t seeds;
    ledger memory;
} trial;

static void *run_trial(void *argument) {
    trial *self = argument;
    gg_host host = ledger_host(&self->memory);
    for (uint64_t seed = 0; seed < self->seeds; seed++)
        self->work(&host, seed);
    return NULL;
}

/* Runs the trial on a painted stack, which grows downwards, and counts the bytes overwritten. */
static size_t stack_used_by(trial *self) {
    static _Alignas(PAGE_BYTES) unsigned char stack[STACK_BYTES];
    pthread_attr_t attributes;
    pthread_t thread;
    memset(stack, PAINT, sizeof stack);
    if (pthread_attr_init(&attributes) || pthread_attr_setstack(&attributes, stack, sizeof stack) ||
        pthread_create(&thread, &attributes, run_trial, self) || pthread_join(thread, NULL))
        abort();
    pthread_attr_destroy(&attributes);
    size_t untouched = 0;
    while (stack[untouched] == PAINT)
        untouched++;
    return sizeof stack - untouched;
}

static void report_peaks(const char *work, trial self) {
    size_t stack = stack_used_by(&self) - stack_used_by(&(trial){.seeds = 0});
    char name[128];
    snprintf(name, sizeof name, "Peak memory, %s", work);
    bench_report(
        (bench_row){.work = name, .figure = (double)self.memory.peak_bytes, .unit = " bytes"});
    snprintf(name, sizeof name, "Peak stack, %s", work);
    bench_report((bench_row){.work = name, .figure = (double)stack, .unit = " bytes"});
}

int main(void) {
    report_peaks("match-3 32×32, one settle", (trial){.work = settle_match3, .seeds = 10});
    report_peaks("match-3 32×32, step by step", (trial){.work = step_match3, .seeds = 10});
    report_peaks("match-3 32×32, a deep hint", (trial){.work = hint_match3, .seeds = 1});
    report_peaks("Minesweeper 1024×1024, one click that opens it all",
                 (trial){.work = open_largest_mines, .seeds = 1});
    report_peaks("Minesweeper, expert games played by hints",
                 (trial){.work = hint_expert_mines, .seeds = 200});
    report_peaks("2048 up to 4×4, a deep hint", (trial){.work = hint_2048, .seeds = 3});
    return 0;
}
