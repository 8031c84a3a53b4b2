/* Match-3: a swap starts a cascade, which you step through at your own pace, against a clock that
 * you own. */
#include <gridgames/match3.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* A board has fewer than two legal swaps for each cell. */
enum { SIDE = 7, CELLS = SIDE * SIDE, MAX_SWAPS = 2 * CELLS, THINKING_MS = 1500 };

static void print_board(const gg_match3 *game) {
    gg_match3_cell cells[CELLS];
    gg_match3_get_board(game, cells, CELLS);
    for (int i = 0; i < CELLS; i++)
        printf(" %c%s", ".ABCDEFGH"[cells[i].color], i % SIDE == SIDE - 1 ? "\n" : "");
}

static gg_match3_pair make_first_legal_swap(gg_match3 *game) {
    gg_match3_pair swaps[MAX_SWAPS] = {{0}};
    size_t count;
    gg_match3_legal_swaps(game, swaps, MAX_SWAPS, &count); /* While playing, there is always one. */
    gg_match3_swap(game, swaps[0].x1, swaps[0].y1, swaps[0].x2, swaps[0].y2);
    return swaps[0];
}

static int count_events(const gg_match3 *game, int type) {
    size_t count;
    const gg_event *events = gg_match3_events(game, &count);
    int found = 0;
    for (size_t i = 0; i < count; i++)
        found += events[i].type == type;
    return found;
}

/* An accepted swap only exchanges two tiles, and leaves the game GG_STATE_RESOLVING. Each step then
 * clears the matches, lets tiles fall and refills. A real game takes the next step when it has
 * finished animating the last. At rest, a step is rejected. */
static void play_one_move_slowly(gg_match3 *game) {
    print_board(game);
    gg_match3_pair swap = make_first_legal_swap(game);
    printf("Swap (%d, %d) with (%d, %d):\n", swap.x1, swap.y1, swap.x2, swap.y2);
    print_board(game);
    for (int step = 1; gg_match3_step(game) == GG_OK; step++) {
        printf("Step %d clears %d tiles, and the score is %" PRId64 ":\n", step,
               count_events(game, GG_EVENT_REMOVE), gg_match3_score(game));
        print_board(game);
    }
}

/* The library reads no clock. Report the time that has passed, every frame if you like; to pause,
 * stop reporting. If time runs out in a cascade, the cascade still finishes and counts. */
static void play_against_the_clock(gg_match3 *game) {
    while (gg_match3_state(game) == GG_STATE_PLAYING) {
        make_first_legal_swap(game);
        gg_match3_settle(game); /* All the steps at once, when nobody is watching. */
        gg_match3_tick(game, THINKING_MS);
    }
}

static void print_progress(const gg_match3 *game) {
    gg_match3_progress progress;
    gg_match3_get_progress(game, &progress, sizeof progress);
    printf("Moves %" PRId64 ", score %" PRId64 ", %" PRId64 " ms left\n", progress.moves_made,
           gg_match3_score(game), progress.time_left_ms);
}

int main(void) {
    gg_match3_rules rules;
    gg_match3_rules_init(&rules, sizeof rules, GG_MATCH3_PRESET_TIMED); /* 7 by 7, 45 seconds. */

    gg_match3 *game;
    gg_error error;
    if (gg_match3_create(&rules, 1, NULL, &game, &error) != GG_OK) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }

    play_one_move_slowly(game);
    print_progress(game);
    play_against_the_clock(game);
    print_progress(game);

    gg_match3_destroy(game);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
