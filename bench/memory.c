/* What a game takes from its allocator, and what the library adds to a program. */
#include "harness/harness.h"
#include "harness/ledger.h"

#include <gridgames/gridgames.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Buffers may grow during the first actions. The same number of actions after those is steady. */
enum { ACTIONS = 100000, UNDO_LIMIT = 8 };

/* Each plays at random, with restarts, and counts only the allocations of steady play. */
typedef void player(const gg_host *host, ledger *memory);

static void play_2048(const gg_host *host, ledger *memory) {
    gg_2048 *game;
    uint64_t generator = 1;
    bench_check(gg_2048_create(NULL, 1, host, &game, NULL));
    for (int action = 0; action < 2 * ACTIONS; action++) {
        if (action == ACTIONS)
            memory->allocations = 0;
        if (gg_2048_state(game) != GG_STATE_PLAYING)
            bench_check(gg_2048_restart(game, generator));
        gg_2048_move(game, (int32_t)bench_below(&generator, 4));
    }
    gg_2048_destroy(game);
}

static void play_match3(const gg_host *host, ledger *memory) {
    gg_match3_rules rules;
    gg_match3 *game;
    uint64_t generator = 1;
    bench_check(gg_match3_rules_init(&rules, sizeof rules, GG_MATCH3_PRESET_SPECIALS));
    bench_check(gg_match3_create(&rules, 1, host, &game, NULL));
    for (int action = 0; action < 2 * ACTIONS; action++) {
        if (action == ACTIONS)
            memory->allocations = 0;
        gg_match3_pair swaps[2 * 9 * 9];
        size_t count;
        bench_check(gg_match3_legal_swaps(game, swaps, sizeof swaps / sizeof *swaps, &count));
        gg_match3_pair pick = swaps[bench_below(&generator, (uint32_t)count)];
        bench_check(gg_match3_swap(game, pick.x1, pick.y1, pick.x2, pick.y2));
        bench_check(gg_match3_settle(game));
    }
    gg_match3_destroy(game);
}

static void report_bytes(const char *work, double bytes) {
    bench_report((bench_row){.work = work, .figure = bytes, .unit = " bytes"});
}

/* Returns the allocations of steady play. */
static size_t report_game(const char *work, player *play, gg_host options) {
    ledger memory = {0};
    gg_host host = ledger_host(&memory);
    host.flags = options.flags;
    host.undo_limit = options.undo_limit;
    play(&host, &memory);
    report_bytes(work, (double)memory.peak_bytes);
    return memory.allocations;
}

/* The programs of bench/size are built into a folder beside this one. */
static double size_of(const char *this_program, const char *name) {
    const char *slash = strrchr(this_program, '/');
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%.*ssize/%s", slash ? (int)(slash + 1 - this_program) : 0,
             this_program, name);
    FILE *file = fopen(path, "rb");
    if (!file || fseek(file, 0, SEEK_END) != 0)
        bench_fail("the programs of bench/size have not been built");
    long size = ftell(file);
    fclose(file);
    return (double)size;
}

int main(int argc, char **argv) {
    (void)argc;
    gg_host headless = {.flags = GG_HOST_HEADLESS};
    gg_host full = {.undo_limit = UNDO_LIMIT};
    size_t steady = report_game("Memory, classic 2048, headless", play_2048, headless);
    steady += report_game("Memory, classic 2048, with events and 8 undos", play_2048, full);
    steady += report_game("Memory, match-3 9×9, headless", play_match3, headless);
    steady += report_game("Peak memory, match-3 9×9 with events, 8 undos and whole cascades",
                          play_match3, full);
    bench_report((bench_row){.work = "Allocations in steady play, 100,000 actions of each of those",
                             .figure = (double)steady});
    report_bytes("Growth of a stripped static program that only plays 2048",
                 size_of(argv[0], "size_with_game") - size_of(argv[0], "size_without_game"));
}
