/* Agreement with another program's answers, and with the known statistics of random play. */
#include "fixture.h"

#include <stdlib.h>
#include <string.h>

static long next_number(char **rest) {
    return strtol(*rest + strspn(*rest, " |"), rest, 10);
}

static const char *next_board(char **rest, int32_t side) {
    const char *board = *rest + strspn(*rest, " |");
    *rest += strspn(*rest, " |") + (size_t)(side * side);
    return board;
}

static void require_board(const char *drawing, const char *expected) {
    for (const char *letter = drawing; *letter; letter++)
        if (*letter != '/')
            require((*letter == '+' ? '.' : *letter) == *expected++, "the board is %s", drawing);
}

static void check_vector(char *rest) {
    gg_match3_rules rules;
    gg_match3_cell cells[MAX_CELLS] = {{0}};
    gg_match3 *game;
    require_ok(gg_match3_rules_init(&rules, sizeof rules, GG_MATCH3_PRESET_TIMED));
    int32_t side = rules.width = rules.height = (int32_t)next_number(&rest);
    rules.colors = (int32_t)next_number(&rest);
    const char *board = next_board(&rest, side);
    for (int32_t i = 0; i < side * side; i++)
        cells[i].color = (uint8_t)(board[i] - 'A' + 1);
    require_ok(gg_match3_create(&rules, 1, NULL, &game, NULL));
    require_ok(gg_match3_set_board(game, cells, (size_t)(side * side)));
    size_t legal = swap_count(game);
    int32_t swap[4];
    for (int i = 0; i < 4; i++)
        swap[i] = (int32_t)next_number(&rest);
    bool accepted = next_number(&rest);
    require_equal(gg_match3_swap(game, swap[0], swap[1], swap[2], swap[3]),
                  accepted ? GG_OK : GG_REJECTED);
    if (accepted)
        require_ok(gg_match3_step(game));
    require_equal(gg_match3_score(game), next_number(&rest));
    require_board(survivors(game), next_board(&rest, side));
    require_equal(legal, next_number(&rest));
    gg_match3_destroy(game);
}

START_TEST(first_steps_match_the_vectors) {
    FILE *file = open_vectors("match3-steps.txt");
    int count = 0;
    for (char *line; (line = next_vector(file)); count++)
        check_vector(line);
    require(count >= 300, "only %d vectors", count);
}
END_TEST

START_TEST(random_play_finds_the_known_number_of_swaps) {
    enum { TURNS = 200000 };
    gg_host headless = {.size = sizeof headless, .flags = GG_HOST_HEADLESS};
    gg_match3 *game = hosted_level(_i ? "width: 9/height: 9" : "preset: classic", headless);
    dice source = {.seed = 1};
    double swaps = 0;
    for (int turn = 0; turn < TURNS; turn++) {
        swaps += (double)swap_count(game);
        swap_at_random(game, &source);
        require_ok(gg_match3_settle(game));
    }
    ck_assert_double_eq_tol(swaps / TURNS, _i ? 11.7 : 8.8, 0.15);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, first_steps_match_the_vectors);
    tcase_add_loop_test(tests, random_play_finds_the_known_number_of_swaps, 0, 2);
}
