/* The preview of a swap, and the causes of refused edits. */
#include "fixture.h"

static const struct {
    const char *text, *struck;
} previews[] = {
    {"board:/AABA/~~~~/~~~~", "xxx./..../...."},
    {"board:/A|ABA/~~~~/~~~~", "xxx./x.../x..."},
    {"board:/AABA/~?~?/~~~~/crate:/..../.2.2/....", "xxx./.x../...."},
    {"board:/C~*C/~~~~/~~~~", "x.xx/..x./x..."},
    {"piece keg: tile colored broken=hit:3x3/board:/AABA/~~~~/~~~~/"
     "pieces:/keg . . ./. . . ./. . . .",
     "xxx./xx../...."},
};

START_TEST(a_preview_names_the_cells_that_the_first_step_strikes) {
    uint8_t struck[12];
    char shown[] = "..../..../....";
    gg_match3 *game = level(previews[_i].text);
    uint64_t hash = gg_match3_hash(game);
    require_ok(gg_match3_preview_swap(game, 2, 0, 3, 0, struck, 12));
    for (int cell = 0; cell < 12; cell++)
        shown[cell + cell / 4] = ".x"[struck[cell]];
    require_picture(shown, previews[_i].struck);
    require(gg_match3_hash(game) == hash && count_of(game, GG_EVENT_RESET), "the game has changed");
}
END_TEST

START_TEST(a_preview_is_refused_as_the_swap_is_and_draws_nothing_from_the_caller) {
    uint8_t struck[12];
    script lines = {0};
    gg_match3 *game = hosted_level("A>ABA/~~~~/~~~~", scripted_host(&lines));
    require_ok(gg_match3_preview_swap(game, 2, 0, 3, 0, struck, 12));
    require_equal(lines.draws, 0);
    require_equal(gg_match3_preview_swap(game, 0, 2, 1, 2, struck, 12), GG_REJECTED);
    require_equal(gg_match3_preview_swap(game, 3, 0, 4, 0, struck, 12), GG_ERR_ARGUMENT);
    require_equal(gg_match3_preview_swap(game, 2, 0, 3, 0, struck, 11), GG_ERR_BUFFER);
}
END_TEST

/* The pieces are numbered 5 to 8. */
static gg_match3 *level_to_edit(void) {
    return level_with("piece grass: floor/piece gem: tile count=4/piece key: tile colored/"
                      "piece cake: block size=2x1/board:/AABA/~~~~/~~??",
                      "..../..../..cc");
}

static const struct {
    gg_match3_cell cell;
    const char *cause;
} bad_cells[] = {
    {{.color = 7}, "a colour that the game lacks"},
    {{.kind = GG_MATCH3_WRAPPED}, "needs a colour"},
    {{.color = 1, .terrain = GG_MATCH3_WALL}, "a wall or a hole"},
    {{.color = 1, .crate = 1}, "fills its cell"},
    {{.color = 1, .jelly = 1, .floor = 9}, "piece"},
    {{.color = 1, .jelly = 1, .floor = 6}, "piece"},
    {{.color = 1, .piece = 6}, "piece"},
    {{.crate = 1, .piece = 8}, "several cells"},
};

START_TEST(a_refused_edit_has_a_cause) {
    gg_match3 *game = level_to_edit();
    gg_match3_cell cells[12];
    gg_error error;
    require_equal(gg_match3_set_cell(game, 0, 1, &bad_cells[_i].cell), GG_ERR_ARGUMENT);
    require_equal(gg_match3_validate_cell(game, 0, 1, &bad_cells[_i].cell, &error),
                  GG_ERR_ARGUMENT);
    require(strstr(error.message, bad_cells[_i].cause), "the cause is: %s", error.message);
    require_ok(gg_match3_get_board(game, cells, 12));
    cells[4] = bad_cells[_i].cell;
    require_equal(gg_match3_set_board(game, cells, 12), GG_ERR_ARGUMENT);
    require_equal(gg_match3_validate_board(game, cells, 12, &error), GG_ERR_ARGUMENT);
    require(strstr(error.message, bad_cells[_i].cause) && strstr(error.message, ", 1)"),
            "the cause is: %s", error.message);
}
END_TEST

START_TEST(an_edit_places_pieces_but_leaves_a_large_block_alone) {
    gg_match3 *game = level_to_edit();
    gg_match3_cell gem = {.kind = GG_MATCH3_INGREDIENT, .piece = 6, .jelly = 2, .floor = 5};
    require_ok(gg_match3_set_cell(game, 0, 1, &gem));
    require_picture(counts(game), "..../4.../..11");
    require_picture(names(game, GG_MATCH3_SLOT_FLOOR), "..../g.../....");
    require_equal(gg_match3_set_cell(game, 3, 2, &gem), GG_ERR_ARGUMENT);
}
END_TEST

START_TEST(the_spare_bytes_are_read_only_for_occupied_slots_of_a_level_with_pieces) {
    gg_match3_cell cell = {.color = 2, .jelly = 1, .reserved = {9, 9, 9, 9, 9}};
    require_ok(gg_match3_set_cell(level("AABA/~~~~/~~~~"), 0, 2, &cell));
    cell = (gg_match3_cell){.color = 2, .reserved = {9, 0, 9, 9, 9}};
    gg_match3 *game = level_to_edit();
    require_ok(gg_match3_set_cell(game, 0, 2, &cell));
    require_same_bytes(cell_of(game, 0, 2).reserved, "\0\0\0\0", 5);
}
END_TEST

START_TEST(a_new_board_keeps_the_pieces_and_the_routes) {
    gg_match3_cell cells[9] = {[4] = {.crate = 3, .piece = 5}};
    gg_match3 *game = level("piece clock: block turn=count/belt: 1,1 1,2/width: 3/height: 3");
    require_ok(gg_match3_set_board(game, cells, 9));
    pass_move(game);
    require_picture(counts(game), ".../.../.2.");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_preview_names_the_cells_that_the_first_step_strikes, 0,
                        COUNT(previews));
    tcase_add_test(tests, a_preview_is_refused_as_the_swap_is_and_draws_nothing_from_the_caller);
    tcase_add_loop_test(tests, a_refused_edit_has_a_cause, 0, COUNT(bad_cells));
    tcase_add_test(tests, an_edit_places_pieces_but_leaves_a_large_block_alone);
    tcase_add_test(tests, the_spare_bytes_are_read_only_for_occupied_slots_of_a_level_with_pieces);
    tcase_add_test(tests, a_new_board_keeps_the_pieces_and_the_routes);
}
