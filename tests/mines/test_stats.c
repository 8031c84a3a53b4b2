#include "boards.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_CELLS = 1024 * 8 };

/* Two of the boards are all mines, which the rules refuse. */
START_TEST(the_vectors_match) {
    FILE *file = open_vectors("mines-3bv.txt");
    int boards = 0;
    for (char *line; (line = next_vector(file)); boards++) {
        static uint8_t is_mine[1 << 16];
        int32_t numbers[4];
        for (int i = 0; i < COUNT(numbers); i++)
            numbers[i] = (int32_t)strtol(line, &line, 10);
        line += strspn(line, " |");
        size_t cells = strspn(line, ".*");
        for (size_t cell = 0; cell < cells; cell++)
            is_mine[cell] = line[cell] == '*';
        gg_mines *game = game_under(rules_of(numbers[0], numbers[1], 0, 0, 0), 1, NULL);
        bool has_safe_cell = memchr(line, '.', cells);
        require_equal(gg_mines_set_layout(game, is_mine, cells),
                      has_safe_cell ? GG_OK : GG_ERR_ARGUMENT);
        require_equal(has_safe_cell ? stats_of(game).bbbv : 0, numbers[2]);
        require_equal(has_safe_cell ? stats_of(game).openings : 0, numbers[3]);
        gg_mines_destroy(game);
    }
    require(boards >= 200, "only %d boards were read", boards);
}
END_TEST

typedef struct board {
    gg_mines *game;
    int32_t width;
    uint32_t cells;
    uint8_t is_mine[MAX_CELLS];
    uint8_t is_marked[MAX_CELLS];
} board;

static uint8_t kind_at(const board *table, uint32_t cell) {
    gg_mines_cell seen;
    require_ok(gg_mines_get_cell(table->game, (int32_t)cell % table->width,
                                 (int32_t)cell / table->width, &seen));
    return seen.kind;
}

static bool is_zero(const board *table, uint32_t cell) {
    uint32_t around[8];
    bool has_mine = table->is_mine[cell];
    for (size_t i = neighbors_of(table->game, cell, around); i--;)
        has_mine |= table->is_mine[around[i]];
    return !has_mine;
}

static void unmark_region(board *table, uint32_t cell) {
    uint32_t around[8];
    table->is_marked[cell] = false;
    for (size_t i = neighbors_of(table->game, cell, around); i--;)
        if (table->is_marked[around[i]])
            unmark_region(table, around[i]);
}

static int32_t count_marked_regions(board *table) {
    int32_t regions = 0;
    for (uint32_t cell = 0; cell < table->cells; cell++) {
        regions += table->is_marked[cell];
        if (table->is_marked[cell])
            unmark_region(table, cell);
    }
    return regions;
}

/* Each click that opens something must solve exactly one more of the 3BV. */
static int32_t click_all(board *table, bool zeros_only, int32_t clicks) {
    for (uint32_t cell = 0; cell < table->cells; cell++) {
        if (table->is_mine[cell] || kind_at(table, cell) == GG_MINES_OPEN ||
            (zeros_only && !is_zero(table, cell)))
            continue;
        require_ok(gg_mines_reveal(table->game, (int32_t)cell % table->width,
                                   (int32_t)cell / table->width));
        if (++clicks % (1 + (int32_t)table->cells / 50) == 0)
            require_equal(stats_of(table->game).bbbv_solved, clicks);
    }
    return clicks;
}

static void require_stats_of_perfect_play(gg_mines_rules rules, uint64_t seed) {
    static board table;
    table.game = game_under(rules, seed, NULL);
    table.width = rules.width;
    table.cells = (uint32_t)(rules.width * rules.height);
    require_ok(gg_mines_get_layout(table.game, table.is_mine, MAX_CELLS));
    gg_mines_stats stats = stats_of(table.game);
    require_equal(stats.bbbv_solved + stats.openings_solved, 0);
    require_equal(click_all(&table, true, 0), stats.openings);
    require_equal(stats_of(table.game).openings_solved, stats.openings);
    for (uint32_t cell = 0; cell < table.cells; cell++)
        table.is_marked[cell] = !table.is_mine[cell] && kind_at(&table, cell) != GG_MINES_OPEN;
    require_equal(count_marked_regions(&table), stats.islands);
    require_equal(click_all(&table, false, stats.openings), stats.bbbv);
    require_equal(gg_mines_state(table.game), GG_STATE_WON);
    gg_mines_destroy(table.game);
}

/* The large boards go round the ring of rows that the sweep remembers. */
START_TEST(the_figures_are_those_of_perfect_play) {
    dice source = {.seed = 1};
    for (uint64_t seed = 0; seed < 300; seed++) {
        int32_t width = roll(&source, 1, 14);
        int32_t height = roll(&source, 1, 14);
        int32_t mines = roll(&source, 0, width * height / 3);
        require_stats_of_perfect_play(rules_of(width, height, mines, _i, 0), seed);
    }
    for (int32_t mines = 400; mines < 2000; mines += 700) {
        require_stats_of_perfect_play(rules_of(1024, 8, mines, _i, 0), 1);
        require_stats_of_perfect_play(rules_of(8, 1024, mines, _i, 0), 1);
        require_stats_of_perfect_play(rules_of(91, 90, mines, _i, 0), 1);
    }
}
END_TEST

START_TEST(an_opening_is_solved_with_its_border_and_clicks_are_undone) {
    gg_mines *game = game_from("...*.", NULL);
    require_ok(gg_mines_flag(game, 2, 0));
    require_ok(gg_mines_reveal(game, 0, 0));
    require_equal(stats_of(game).bbbv_solved, 0);
    require_equal(gg_mines_chord(game, 1, 0), GG_REJECTED);
    require_ok(gg_mines_flag(game, 2, 0));
    require_ok(gg_mines_chord(game, 1, 0));
    gg_mines_stats stats = stats_of(game);
    require_equal(stats.bbbv, 2);
    require_equal(stats.bbbv_solved, 1);
    require_equal(stats.openings_solved, 1);
    require_equal(stats.reveal_clicks, 1);
    require_equal(stats.flag_clicks, 2);
    require_equal(stats.chord_clicks, 1);
    require_ok(gg_mines_undo(game));
    require_equal(stats_of(game).chord_clicks, 0);
    require_ok(gg_mines_restart(game, 1));
    require_equal(stats_of(game).flag_clicks, 0);
    gg_mines_destroy(game);
}
END_TEST

START_TEST(stats_wait_for_the_mines_and_allocate_nothing) {
    heap memory = {0};
    gg_host host = heap_host(&memory);
    gg_mines *game = game_under(rules_of(1024, 1024, 200000, 0, GG_MINES_FIRST_SAFE), 1, &host);
    gg_mines_stats stats;
    require_equal(gg_mines_get_stats(game, &stats, sizeof stats), GG_REJECTED);
    require_ok(gg_mines_reveal(game, 0, 0));
    size_t requests = memory.requests;
    require_ok(gg_mines_get_stats(game, &stats, sizeof stats));
    require_equal(memory.requests, requests);
    require_equal(gg_mines_get_stats(game, &stats, 3), GG_ERR_ARGUMENT);
    require_equal(gg_mines_get_stats(game, NULL, sizeof stats), GG_ERR_ARGUMENT);
    require_equal(gg_mines_get_stats(NULL, &stats, sizeof stats), GG_ERR_ARGUMENT);
    gg_mines_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_vectors_match);
    tcase_add_loop_test(tests, the_figures_are_those_of_perfect_play, 0, 3);
    tcase_add_test(tests, an_opening_is_solved_with_its_border_and_clicks_are_undone);
    tcase_add_test(tests, stats_wait_for_the_mines_and_allocate_nothing);
}
