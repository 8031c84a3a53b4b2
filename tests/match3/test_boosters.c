/* Boosters, edits, and a mechanic built from outside the library. */
#include "fixture.h"

#define ONE_SWAP "board:/AABA/~~~~/~~~~"

START_TEST(a_hit_strikes_at_once_and_falling_waits) {
    gg_match3 *game = level("move_limit: 5/" ONE_SWAP "/jelly:/..../..../.1..");
    require_ok(gg_match3_hit(game, 1, 2));
    ck_assert_str_eq(letters(game), "AABA/EFCD/C.EF");
    require_equal(cell_of(game, 1, 2).jelly, 0);
    require_equal(event_of(game, GG_EVENT_BLAST, 0).kind, GG_MATCH3_EMPTY);
    require_equal(gg_match3_state(game), GG_STATE_RESOLVING);
    require_equal(progress_of(game).moves_left, 5);
    require_ok(gg_match3_step(game));
    ck_assert_str_eq(survivors(game), "A+BA/EACD/CFEF");
    require_ok(gg_match3_undo(game));
    ck_assert_str_eq(letters(game), "AABA/EFCD/CDEF");
}
END_TEST

START_TEST(a_wrapped_tile_that_is_hit_falls_before_it_fires_again) {
    gg_match3 *game = level("~~~~/~B+~~/~~~~/AABA");
    require_ok(gg_match3_hit(game, 1, 1));
    ck_assert_str_eq(removals(game), "xxx./x.x./xxx./....");
    require_ok(gg_match3_step(game));
    require_equal(count_of(game, GG_EVENT_BLAST), 0);
    require_equal(cell_of(game, 1, 2).kind, GG_MATCH3_WRAPPED_ARMED);
    require_ok(gg_match3_step(game));
    require_equal(count_of(game, GG_EVENT_BLAST), 1);
}
END_TEST

START_TEST(several_hits_can_come_before_the_fall) {
    gg_match3 *game = level("preset: specials/time_limit_ms: 9/" ONE_SWAP);
    for (int32_t x = 0; x < 3; x++)
        require_ok(gg_match3_hit(game, x, 2));
    ck_assert_str_eq(letters(game), "AABA/EFCD/...F");
    require_equal(gg_match3_score(game), 3 * 20);
    require_equal(gg_match3_undo_count(game), 3);
    require_ok(gg_match3_tick(game, 9));
    require_equal(gg_match3_hit(game, 3, 2), GG_REJECTED);
}
END_TEST

START_TEST(a_gap_in_the_cascade_of_a_swap_allows_no_hit) {
    static const uint32_t refills[] = {0, 0, 0};
    script lines = {.answers = refills, .answer_count = COUNT(refills)};
    gg_match3 *game = hosted_level(ONE_SWAP, scripted_host(&lines));
    require_ok(gg_match3_swap(game, 2, 0, 3, 0));
    if (_i)
        require_ok(gg_match3_step(game));
    require_ok(gg_match3_set_cell(game, 0, 2, &(gg_match3_cell){0}));
    require_equal(gg_match3_hit(game, 1, 2), GG_REJECTED);
}
END_TEST

START_TEST(a_hit_needs_something_to_strike) {
    gg_match3 *game = level("AABA/###_/.#~~");
    require_equal(gg_match3_hit(game, 0, 1), GG_REJECTED);
    require_equal(gg_match3_hit(game, 3, 1), GG_REJECTED);
    require_equal(gg_match3_hit(game, 0, 2), GG_REJECTED);
    require_equal(gg_match3_hit(game, 0, 3), GG_ERR_ARGUMENT);
}
END_TEST

START_TEST(extend_revives_a_game_that_ran_out) {
    gg_match3 *game = level("move_limit: 1/time_limit_ms: 100/" ONE_SWAP);
    require_ok(gg_match3_swap(game, 2, 0, 3, 0));
    require_ok(gg_match3_settle(game));
    require_ok(gg_match3_extend(game, 2, 0));
    gg_match3_settle(game);
    require_playable(game);
    require_equal(progress_of(game).moves_left, 2);
    require_ok(gg_match3_tick(game, 9000));
    require_equal(event_of(game, GG_EVENT_STATE, 0).value, GG_STATE_OVER);
    require_ok(gg_match3_extend(game, 0, 500));
    require_equal(event_of(game, GG_EVENT_STATE, 0).value, GG_STATE_PLAYING);
    require_equal(progress_of(game).time_left_ms, 500);
    require_ok(gg_match3_tick(game, 200));
    require_ok(gg_match3_undo(game));
    require_equal(progress_of(game).time_left_ms, 0);
    require_ok(gg_match3_extend(game, UINT32_MAX, 50));
    require_equal(progress_of(game).time_left_ms, 50);
    require_equal(progress_of(game).moves_left, 2 + (int64_t)UINT32_MAX);
}
END_TEST

START_TEST(an_undone_move_cannot_be_redone_once_the_time_is_up) {
    gg_match3 *game = level("goal_score: 1/time_limit_ms: 100/" ONE_SWAP);
    require_ok(gg_match3_swap(game, 2, 0, 3, 0));
    if (_i)
        require_ok(gg_match3_settle(game));
    require_ok(gg_match3_undo(game));
    require_ok(gg_match3_tick(game, 99));
    require_equal(gg_match3_redo_count(game), 1);
    require_ok(gg_match3_tick(game, 1));
    require_equal(gg_match3_redo(game), GG_REJECTED);
    require_equal(gg_match3_settle(game), GG_REJECTED);
    require_equal(gg_match3_state(game), GG_STATE_LOST);
}
END_TEST

START_TEST(extend_sets_no_limit_that_the_game_lacks) {
    gg_match3 *game = level(ONE_SWAP);
    require_ok(gg_match3_extend(game, 5, 5));
    require_ok(gg_match3_tick(game, 1000));
    require_equal(progress_of(game).moves_left, -1);
    require_equal(progress_of(game).time_left_ms, -1);
}
END_TEST

START_TEST(set_board_deals_only_the_empty_open_cells) {
    gg_match3 *game = level("width: 4/height: 4");
    gg_match3_cell cells[16] = {{.color = 2, .tag = 200, .tile = 77},
                                {.terrain = GG_MATCH3_HOLE, .tag = 1},
                                {.crate = 2, .jelly = 1},
                                {.lock = 3},
                                {.kind = GG_MATCH3_WRAPPED, .color = 6}};
    require_equal(gg_match3_set_board(game, cells, 15), GG_ERR_ARGUMENT);
    require_ok(gg_match3_set_board(game, cells, 16));
    for (uint64_t seed = 0; seed < 20; seed++) {
        require_playable(game);
        require_same_bytes(letters(game), "B_=", 3);
        require_equal(cell_of(game, 0, 0).tag, 200);
        require(cell_of(game, 3, 0).color && cell_of(game, 3, 0).lock == 3, "no locked tile");
        require_equal(cell_of(game, 0, 1).kind, GG_MATCH3_WRAPPED);
        require_ok(gg_match3_restart(game, seed));
    }
}
END_TEST

static const gg_match3_cell impossible[] = {
    {.color = 7},
    {.kind = GG_MATCH3_INGREDIENT + 1},
    {.terrain = GG_MATCH3_WALL + 1},
    {.kind = GG_MATCH3_ROW_STRIPE},
    {.color = 1, .crate = 1},
    {.color = 1, .terrain = GG_MATCH3_WALL},
    {.jelly = 1, .terrain = GG_MATCH3_HOLE},
    {.lock = 1, .crate = 1},
};

START_TEST(an_impossible_cell_changes_nothing) {
    gg_match3 *game = level(ONE_SWAP);
    uint64_t hash = gg_match3_hash(game);
    gg_match3_cell cells[12] = {[11] = impossible[_i]};
    require_equal(gg_match3_set_board(game, cells, 12), GG_ERR_ARGUMENT);
    require_equal(gg_match3_set_cell(game, 0, 0, &impossible[_i]), GG_ERR_ARGUMENT);
    require(gg_match3_hash(game) == hash, "the game changed");
}
END_TEST

START_TEST(an_edit_that_leaves_a_match_a_gap_or_a_dead_board_resolves) {
    static const gg_match3_cell edits[] = {{.color = 1}, {0}, {.terrain = GG_MATCH3_WALL}};
    gg_match3 *game = level(ONE_SWAP);
    require_ok(gg_match3_set_cell(game, 2, 0, &edits[_i]));
    require_equal(gg_match3_state(game), GG_STATE_RESOLVING);
    require_ok(gg_match3_settle(game));
    require_playable(game);
}
END_TEST

START_TEST(an_edited_tile_keeps_its_id) {
    gg_match3 *game = level(ONE_SWAP);
    gg_match3_cell cell = cell_of(game, 0, 2);
    cell.kind = GG_MATCH3_COLOR_BOMB;
    require_ok(gg_match3_set_cell(game, 0, 2, &cell));
    require_equal(event_of(game, GG_EVENT_CHANGE, 0).tile, cell.tile);
    require_equal(cell_of(game, 0, 2).color, 0);
    require_ok(gg_match3_swap(game, 0, 2, 1, 2));
}
END_TEST

START_TEST(a_combo_survives_a_gap_made_before_its_step) {
    gg_match3 *game = level("A-B-~~/~~~~/~~~~");
    require_ok(gg_match3_swap(game, 0, 0, 1, 0));
    require_ok(gg_match3_set_cell(game, 0, 2, &(gg_match3_cell){0}));
    require_ok(gg_match3_step(game));
    ck_assert_str_eq(removals(game), "xxxx/.x../.x..");
}
END_TEST

enum { CHOCOLATE = 7, SIDE = 7 };

static bool is_chocolate(const gg_match3 *game, int32_t x, int32_t y) {
    gg_match3_cell cell;
    return gg_match3_get_cell(game, x, y, &cell) == GG_OK && cell.crate && cell.tag == CHOCOLATE;
}

static int count_chocolate(const gg_match3 *game) {
    int count = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        count += is_chocolate(game, i % SIDE, i / SIDE);
    return count;
}

/* Chocolate is a tagged crate. It eats a plain tile beside it after a move that broke none. */
static bool spread_chocolate(gg_match3 *game) {
    for (int32_t i = SIDE * SIDE - 1; i >= 0; i--) {
        int32_t x = i % SIDE;
        int32_t y = i / SIDE;
        if (cell_of(game, x, y).kind != GG_MATCH3_PLAIN ||
            !(is_chocolate(game, x - 1, y) || is_chocolate(game, x + 1, y) ||
              is_chocolate(game, x, y + 1)))
            continue;
        require_ok(gg_match3_set_cell(game, x, y, &(gg_match3_cell){.crate = 1, .tag = CHOCOLATE}));
        require_equal(count_of(game, GG_EVENT_REMOVE), 1);
        gg_match3_settle(game);
        return true;
    }
    return false;
}

START_TEST(chocolate_spreads_from_outside_the_library) {
    gg_match3 *game = level("colors: 5/crate:/......./......./......./......./......./1....../"
                            "11...../tag:/......./......./......./......./......./7....../77.....");
    dice source = {.seed = 3};
    int spreads = 0;
    for (int move = 0; move < 30 && gg_match3_state(game) == GG_STATE_PLAYING; move++) {
        uint64_t hash = gg_match3_hash(game);
        int before = count_chocolate(game);
        swap_at_random(game, &source);
        require_ok(gg_match3_settle(game));
        if (count_chocolate(game) < before || !spread_chocolate(game))
            continue;
        spreads++;
        require_equal(count_chocolate(game), before + 1);
        require_ok(gg_match3_undo(game));
        require(gg_match3_hash(game) == hash, "one undo left the move or the chocolate");
        require_ok(gg_match3_redo(game));
        require_equal(count_chocolate(game), before + 1);
    }
    require(spreads >= 3, "it spread only %d times", spreads);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_hit_strikes_at_once_and_falling_waits);
    tcase_add_test(tests, a_wrapped_tile_that_is_hit_falls_before_it_fires_again);
    tcase_add_test(tests, several_hits_can_come_before_the_fall);
    tcase_add_loop_test(tests, a_gap_in_the_cascade_of_a_swap_allows_no_hit, 0, 2);
    tcase_add_test(tests, a_hit_needs_something_to_strike);
    tcase_add_test(tests, extend_revives_a_game_that_ran_out);
    tcase_add_loop_test(tests, an_undone_move_cannot_be_redone_once_the_time_is_up, 0, 2);
    tcase_add_test(tests, extend_sets_no_limit_that_the_game_lacks);
    tcase_add_test(tests, set_board_deals_only_the_empty_open_cells);
    tcase_add_loop_test(tests, an_impossible_cell_changes_nothing, 0, COUNT(impossible));
    tcase_add_loop_test(tests, an_edit_that_leaves_a_match_a_gap_or_a_dead_board_resolves, 0, 3);
    tcase_add_test(tests, an_edited_tile_keeps_its_id);
    tcase_add_test(tests, a_combo_survives_a_gap_made_before_its_step);
    tcase_add_test(tests, chocolate_spreads_from_outside_the_library);
}
