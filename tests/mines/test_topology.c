#include "boards.h"

#include <stdlib.h>

static int32_t gap(int32_t from, int32_t to, int32_t length, int32_t topology) {
    int32_t straight = abs(to - from);
    return topology == GG_MINES_TORUS && length - straight < straight ? length - straight
                                                                      : straight;
}

/* By geometry. Hexagons are measured in half cells. */
static bool are_neighbors(const gg_mines_rules *rules, int32_t first, int32_t second) {
    int32_t x[] = {first % rules->width, second % rules->width};
    int32_t y[] = {first / rules->width, second / rules->width};
    if (first == second || gap(y[0], y[1], rules->height, rules->topology) > 1)
        return false;
    if (rules->topology == GG_MINES_HEX)
        return abs(2 * x[0] + y[0] % 2 - 2 * x[1] - y[1] % 2) <= 2;
    return gap(x[0], x[1], rules->width, rules->topology) <= 1;
}

/* Returns the most neighbours that a cell has. */
static int32_t require_geometry(const gg_mines_rules *rules) {
    gg_mines *game = game_under(*rules, 1, NULL);
    int32_t cells = rules->width * rules->height;
    size_t most = 0;
    for (int32_t cell = 0; cell < cells; cell++) {
        uint32_t listed[8];
        size_t count = neighbors_of(game, (uint32_t)cell, listed);
        size_t found = 0;
        for (int32_t other = 0; other < cells; other++)
            if (are_neighbors(rules, cell, other))
                require(found < count && listed[found++] == (uint32_t)other,
                        "%d by %d: cell %d lacks %d", rules->width, rules->height, cell, other);
        require_equal(count, found);
        most = count > most ? count : most;
    }
    gg_mines_destroy(game);
    return (int32_t)most;
}

static void require_room_for(gg_mines_rules rules, int32_t room) {
    gg_mines *game;
    gg_error error;
    rules.mines = room + 1;
    require_equal(gg_mines_create(&rules, 1, NULL, &game, &error), GG_ERR_ARGUMENT);
    require(!game && error.message[0], "the refusal has no cause");
    rules.mines = room;
    gg_mines_destroy(game_under(rules, 1, NULL));
}

START_TEST(neighbors_and_the_room_for_mines_follow_the_geometry) {
    for (int32_t size = 0; size < 6 * 6; size++) {
        gg_mines_rules rules = rules_of(1 + size % 6, 1 + size / 6, 0, _i, GG_MINES_FIRST_ANY);
        int32_t most = require_geometry(&rules);
        for (; rules.first_click <= GG_MINES_FIRST_NO_GUESS; rules.first_click++) {
            int32_t clear = rules.first_click >= GG_MINES_FIRST_OPENING ? 1 + most : 1;
            require_room_for(rules, rules.width * rules.height - clear);
        }
    }
}
END_TEST

/* Laying a mine takes the short cut for inner cells, which gg_mines_neighbors does not. */
START_TEST(numbers_count_the_same_neighbors) {
    gg_mines_rules rules = rules_of(5, 6, 0, _i, GG_MINES_FIRST_ANY);
    gg_mines *game = game_under(rules, 1, NULL);
    for (int32_t pair = 0; pair < 30 * 30; pair++) {
        int32_t mine = pair / 30;
        int32_t opened = pair % 30;
        uint8_t is_mine[30] = {0};
        gg_mines_cell cell;
        is_mine[mine] = 1;
        require_ok(gg_mines_set_layout(game, is_mine, 30));
        require_ok(gg_mines_reveal(game, opened % 5, opened / 5));
        require_ok(gg_mines_get_cell(game, opened % 5, opened / 5, &cell));
        require_equal(cell.adjacent, are_neighbors(&rules, mine, opened));
    }
    gg_mines_destroy(game);
}
END_TEST

START_TEST(neighbors_fill_a_buffer) {
    gg_mines *game = game_from("..|..", NULL);
    uint32_t cells[2];
    size_t count = 0;
    require_ok(gg_mines_neighbors(game, 0, 0, NULL, 0, &count));
    require_equal(count, 3);
    count = 0;
    require_equal(gg_mines_neighbors(game, 0, 0, cells, 2, &count), GG_ERR_BUFFER);
    require_equal(count, 3);
    require_equal(gg_mines_neighbors(game, 0, 0, NULL, 8, &count), GG_ERR_ARGUMENT);
    require_equal(gg_mines_neighbors(game, 0, 0, cells, 2, NULL), GG_ERR_ARGUMENT);
    require_equal(gg_mines_neighbors(NULL, 0, 0, cells, 2, &count), GG_ERR_ARGUMENT);
    gg_mines_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, neighbors_and_the_room_for_mines_follow_the_geometry, 0, 3);
    tcase_add_loop_test(tests, numbers_count_the_same_neighbors, 0, 3);
    tcase_add_test(tests, neighbors_fill_a_buffer);
}
