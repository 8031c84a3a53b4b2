/* Every engine of the batch that this CPU runs, move for move against single games. */
#include "../../src/2048/play.h"
#include "../../src/2048_batch/batch.h"
#include "../harness/harness.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_GAMES = 131, ENGINES = 5 };

/* Where the CPU lacks an engine, this gives NULL, which stands for the fastest that it has. */
static const ggi_2048_engine *nth_engine(int n) {
    const ggi_2048_engine *engines[ENGINES] = {&ggi_2048_serial_engine, ggi_2048_portable_engine(),
                                               ggi_2048_vector_engine(), ggi_2048_avx2_engine(),
                                               ggi_2048_avx512_engine()};
    return engines[n];
}

/* A batch beside its single games. The arrays are exactly as long as the batch needs, so that the
 * sanitizers see any access past them. */
typedef struct field {
    gg_2048_batch *batch;
    gg_2048 *games[MOST_GAMES];
    size_t count;
    size_t cells;
    uint8_t *directions, *ranks, *legal;
    uint32_t *gained;
} field;

static void require_same_games(const field *both) {
    require_ok(gg_2048_batch_observe(both->batch, both->ranks, both->legal));
    for (size_t i = 0; i < both->count; i++) {
        const uint8_t *ranks = ggi_2048_ranks(&both->games[i]->position);
        require(memcmp(both->ranks + i * both->cells, ranks, both->cells) == 0,
                "game %zu of %zu has another board", i, both->count);
        require_equal(both->legal[i], gg_2048_legal_mask(both->games[i]));
    }
}

static field open_field(const ggi_2048_engine *engine, const gg_2048_rules *rules, size_t count,
                        uint64_t first_seed) {
    size_t cells = (size_t)rules->width * (size_t)rules->height;
    field both = {.count = count,
                  .cells = cells,
                  .directions = malloc(count),
                  .ranks = malloc(count * cells),
                  .legal = malloc(count),
                  .gained = malloc(count * sizeof(uint32_t))};
    uint64_t seeds[MOST_GAMES];
    gg_host headless = {.size = sizeof headless, .flags = GG_HOST_HEADLESS};
    for (size_t i = 0; i < count; i++) {
        seeds[i] = ggi_mix(first_seed + i);
        require_ok(gg_2048_create(rules, seeds[i], &headless, &both.games[i], NULL));
    }
    require_ok(ggi_2048_batch_create(engine, rules, seeds, count, NULL, &both.batch, NULL));
    require_same_games(&both);
    return both;
}

static void close_field(field *both) {
    gg_2048_batch_destroy(both->batch);
    for (size_t i = 0; i < both->count; i++)
        gg_2048_destroy(both->games[i]);
    free(both->directions);
    free(both->ranks);
    free(both->legal);
    free(both->gained);
}

/* Directions are chosen blindly, so many are blocked. Returns the most that a game gained. */
static uint32_t step_field(field *both, dice *source) {
    uint32_t *gained = one_in(source, 8) ? NULL : both->gained;
    uint32_t most = 0;
    for (size_t i = 0; i < both->count; i++)
        both->directions[i] = (uint8_t)roll(source, GG_UP, GG_LEFT);
    require_ok(gg_2048_batch_step(both->batch, both->directions, gained));
    for (size_t i = 0; i < both->count; i++) {
        int64_t before = gg_2048_score(both->games[i]);
        gg_2048_move(both->games[i], both->directions[i]);
        int64_t points = gg_2048_score(both->games[i]) - before;
        if (gained) {
            require_equal(gained[i], points > UINT32_MAX ? UINT32_MAX : points);
            most = gained[i] > most ? gained[i] : most;
        }
    }
    require_same_games(both);
    return most;
}

/* Finished games stay for a while, and now and then a live one is restarted. */
static void restart_some(field *both, dice *source) {
    uint32_t indices[MOST_GAMES];
    uint64_t seeds[MOST_GAMES];
    size_t count = 0;
    for (size_t i = both->count; i-- > 0;) {
        if (!one_in(source, both->legal[i] ? 500 : 5))
            continue;
        indices[count] = (uint32_t)i;
        seeds[count] = ggi_mix(source->seed);
        require_ok(gg_2048_restart(both->games[i], seeds[count++]));
    }
    require_ok(gg_2048_batch_restart(both->batch, indices, seeds, count));
    require_same_games(both);
}

static void play_field(const ggi_2048_engine *engine, const gg_2048_rules *rules, size_t count,
                       int steps, dice *source) {
    field both = open_field(engine, rules, count, source->seed);
    for (int step = 0; step < steps; step++) {
        step_field(&both, source);
        restart_some(&both, source);
    }
    close_field(&both);
}

static gg_2048_rules classic_rules(void) {
    gg_2048_rules rules;
    require_ok(gg_2048_rules_init(&rules, sizeof rules, GG_2048_PRESET_CLASSIC));
    return rules;
}

static gg_2048_rules roll_rules(dice *source, int32_t width, int32_t height) {
    static const int32_t percents[] = {0, 1, 10, 25, 50, 99, 100};
    gg_2048_rules rules = {.size = sizeof rules, .width = width, .height = height};
    rules.base = roll(source, 1, 255);
    rules.double_percent = percents[roll(source, 0, COUNT(percents) - 1)];
    rules.start_tiles = roll(source, 0, one_in(source, 2) ? 3 : width * height);
    rules.stop_at_target = roll(source, 0, 1);
    rules.target = one_in(source, 4) ? 0 : roll(source, 1, 64 * rules.base);
    rules.merge_cap = one_in(source, 2) ? 0 : roll(source, 1, 32 * rules.base);
    return rules;
}

/* The API cannot set a game of a batch, and play would take hours to reach some positions. */
static void plant_game(field *both, size_t index) {
    require_ok(gg_2048_copy(both->batch->scratch, both->games[index]));
    both->batch->engine->store(both->batch, index);
}

static void plant_tiles(field *both, int32_t low_rank, dice *source) {
    int64_t base = both->batch->scratch->rules.base;
    for (size_t i = 0; i < both->count; i++) {
        gg_2048_cell cells[GGI_2048_MAX_CELLS];
        for (size_t cell = 0; cell < both->cells; cell++)
            cells[cell].value = base << (low_rank - roll(source, 0, 1));
        require_ok(gg_2048_set_board(both->games[i], cells, both->cells));
        plant_game(both, i);
    }
}

START_TEST(classic_games_play_as_single_ones_at_any_count) {
    static const size_t counts[] = {1, 7, 31, 32, 33, 63, 64, 65, 128, MOST_GAMES};
    dice source = {.seed = 1};
    gg_2048_rules rules = classic_rules();
    for (int i = 0; i < COUNT(counts); i++)
        play_field(nth_engine(_i), &rules, counts[i], 300, &source);
}
END_TEST

START_TEST(so_do_games_under_any_rules) {
    dice source = {.seed = 2};
    for (int trial = 0; trial < 100; trial++) {
        gg_2048_rules rules = roll_rules(&source, 4, 4);
        play_field(nth_engine(_i), &rules, (size_t)roll(&source, 1, 70), 100, &source);
    }
}
END_TEST

START_TEST(so_do_games_with_the_highest_tiles_of_sixteen_cells) {
    dice source = {.seed = 3};
    gg_2048_rules rules = classic_rules();
    rules.base = 255;
    field both = open_field(nth_engine(_i), &rules, MOST_GAMES, 0);
    plant_tiles(&both, 16, &source);
    uint32_t most = 0;
    for (int step = 0; step < 30; step++)
        most |= step_field(&both, &source);
    require(most >= 255u << 17, "no high tile was made");
    close_field(&both);
}
END_TEST

/* Each game's second draw is the last that doubles, or the first that does not. */
START_TEST(the_odds_of_a_double_are_exact_at_their_edge) {
    dice source = {.seed = 4};
    gg_2048_rules rules = classic_rules();
    for (rules.double_percent = 1; rules.double_percent <= 100; rules.double_percent++) {
        field both = open_field(nth_engine(_i), &rules, 9, 0);
        uint32_t edge = (uint32_t)(((uint64_t)rules.double_percent << 32) / 100);
        for (uint32_t i = 0; i < both.count; i++) {
            /* One step on, this state is {0, 0, 0, word rotated}, and yields it rotated again. */
            uint32_t word = ggi_rotate_left(edge + i % 3 - 1, 32 - 7 - 11);
            both.games[i]->core.random = (ggi_random){{word, 0, word, word}};
            ggi_random ahead = both.games[i]->core.random;
            ggi_random_next(&ahead);
            require_equal(ggi_random_next(&ahead), edge + i % 3 - 1);
            plant_game(&both, i);
        }
        step_field(&both, &source);
        close_field(&both);
    }
}
END_TEST

START_TEST(boards_of_other_sizes_play_as_single_ones) {
    dice source = {.seed = 5};
    for (int32_t width = 2; width <= 16; width += width < 8 ? 1 : 8) {
        for (int32_t height = 2; height <= 16; height += height < 8 ? 1 : 8) {
            gg_2048_rules rules = roll_rules(&source, width, height);
            play_field(NULL, &rules, 5, 100, &source);
        }
    }
}
END_TEST

START_TEST(points_saturate) {
    dice source = {.seed = 6};
    gg_2048_rules rules = classic_rules();
    rules.width = rules.height = 6;
    field both = open_field(NULL, &rules, 20, 0);
    plant_tiles(&both, 27, &source);
    int saturated = 0;
    for (int step = 0; step < 30; step++)
        saturated += step_field(&both, &source) == UINT32_MAX;
    require(saturated > 0, "no move gained 2^32 points");
    close_field(&both);
}
END_TEST

START_TEST(the_cpu_gets_the_widest_engine_that_it_runs) {
    int widest = ENGINES - 1;
    while (!nth_engine(widest))
        widest--;
    gg_2048_rules rules = classic_rules();
    field both = open_field(NULL, &rules, 1, 0);
    ck_assert(both.batch->engine == nth_engine(widest));
#if defined(__x86_64__) && defined(__linux__)
    ck_assert_int_eq(ggi_2048_avx2_engine() != NULL, __builtin_cpu_supports("avx2") != 0);
#endif
    close_field(&both);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, classic_games_play_as_single_ones_at_any_count, 0, ENGINES);
    tcase_add_loop_test(tests, so_do_games_under_any_rules, 0, ENGINES);
    tcase_add_loop_test(tests, so_do_games_with_the_highest_tiles_of_sixteen_cells, 0, ENGINES);
    tcase_add_loop_test(tests, the_odds_of_a_double_are_exact_at_their_edge, 0, ENGINES);
    tcase_add_test(tests, boards_of_other_sizes_play_as_single_ones);
    tcase_add_test(tests, points_saturate);
    tcase_add_test(tests, the_cpu_gets_the_widest_engine_that_it_runs);
}
