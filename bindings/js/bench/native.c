/* native WORK COUNT LEVEL: does the work of swaps.js in C. It prints the CPU seconds that it took,
 * and a number by which to tell that both played the same games. */
#include <gridgames/match3_solver.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_SWAPS = 2 * 32 * 32 };

static void check(gg_status status) {
    if (status == GG_OK)
        return;
    fprintf(stderr, "native: %s\n", gg_status_text(status));
    exit(1);
}

static int64_t play(gg_match3 *game, uint32_t moves) {
    for (uint32_t made = 0; made < moves; made++) {
        gg_match3_pair swaps[MAX_SWAPS];
        size_t count;
        check(gg_match3_legal_swaps(game, swaps, MAX_SWAPS, &count));
        gg_match3_pair pick = swaps[made % count];
        check(gg_match3_swap(game, pick.x1, pick.y1, pick.x2, pick.y2));
        check(gg_match3_settle(game));
    }
    return gg_match3_score(game);
}

static int64_t playtest(const gg_match3 *level, int32_t effort, uint32_t games) {
    gg_match3_solver *solver;
    gg_match3_report report;
    check(gg_match3_solver_create_for(level, NULL, &solver, NULL));
    check(gg_match3_solver_playtest(solver, level, effort, games, 0, &report, sizeof report));
    gg_match3_solver_destroy(solver);
    return report.score.median;
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fputs("usage: native headless|events|EFFORT COUNT LEVEL\n", stderr);
        return 2;
    }
    const char *work = argv[1];
    uint32_t count = (uint32_t)strtoul(argv[2], NULL, 10);
    gg_host host = {.size = sizeof host, .flags = strcmp(work, "events") ? GG_HOST_HEADLESS : 0};
    gg_match3 *game;
    check(gg_match3_from_text(argv[3], strlen(argv[3]), 1, &host, &game, NULL));

    char *end;
    int32_t effort = (int32_t)strtol(work, &end, 10);
    clock_t start = clock();
    int64_t score = *end ? play(game, count) : playtest(game, effort, count);
    printf("%f %" PRId64 "\n", (double)(clock() - start) / CLOCKS_PER_SEC, score);
    gg_match3_destroy(game);
}
