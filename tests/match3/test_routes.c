/* Gravity, portals, sources, exits and belts, on exact boards. */
#include "fixture.h"

static const struct {
    const char *text;
    const char *fallen;
} falls[] = {
    /* Gravity, past holes and round walls. */
    {"board:/AAA/B_D/ECF/gravity:/^^^/^^^/^^^", "BCD/E_F/+++"},
    {"board:/ABE/ACF/ADB/gravity:/<<</<<</<<<", "BE+/CF+/DB+"},
    {"board:/BEA/C_A/DBA/gravity:/>>>/>>>/>>>", "+BE/+_C/+DB"},
    {"board:/AAA/F#E/DCB/gravity:/^^^/^^^/^^^", "FBE/D#+/+C+"},
    /* A flow that turns carries its tiles round the corner. */
    {"board:/B##/C##/AAA/gravity:/v../v../>>>", "+##/+##/+BC"},
    /* Portals. */
    {"portal: 0,2 > 2,0/board:/B_A/C_A/D_A", "+_B/+_C/+_D"},
    {"portal: 0,0 > 2,1/board:/B_C/#_./##./sources:/.../.../.../walled_off: yes", "._./#_C/##B"},
    /* A cell takes from upstream before its source, and a source may lie anywhere. */
    {"board:/BCD/EFB/AAA/sources:/.../+../...", ".../BCD/EFB"},
    {"board:/#B#/#C#/AAA/sources:/.../.../+..", "#.#/#.#/+CB"},
    /* A loop is cut before its source. */
    {"portal: 0,2 > 0,0/board:/B##/C##/.##/sources:/+../.../.../walled_off: yes", "+##/B##/C##"},
    /* A delivered piece stops on an exit, and passes where there is none. */
    {"board:/@##/B##/.##/exits:/+../.../.../walled_off: yes", "@##/.##/B##"},
    {"board:/@##/.##/.##/exits:/.../+../.../walled_off: yes", "+##/@##/.##"},
};

START_TEST(tiles_follow_the_flow) {
    gg_match3 *game = level(falls[_i].text);
    require_ok(gg_match3_step(game));
    require_picture(survivors(game), falls[_i].fallen);
}
END_TEST

START_TEST(no_tile_slides_to_a_cell_from_which_it_could_slide_back) {
    require_equal(gg_match3_state(level("A#CDC/#.DCD/BBABE")), GG_STATE_RESOLVING);
    require_playable(level("board:/A#CDC/#.DCD/BBABE/gravity:/v..../.^.../...../"
                           "sources:/...../...../....."));
}
END_TEST

START_TEST(a_portal_is_a_jump_and_the_rest_of_the_way_is_moves) {
    gg_match3 *game = level("portal: 0,0 > 2,0/board:/B_./#_./##./sources:/.../.../...");
    uint32_t tile = cell_of(game, 0, 0).tile;
    require_ok(gg_match3_step(game));
    gg_event jump = event_of(game, GG_EVENT_JUMP, 0);
    gg_event last = event_of(game, GG_EVENT_MOVE, count_of(game, GG_EVENT_MOVE) - 1);
    require(jump.tile == tile && jump.from_x == 0 && jump.x == 2 && jump.y == 0, "no jump");
    require(last.tile == tile && last.y == 2 && last.beat > jump.beat, "no fall follows the jump");
}
END_TEST

START_TEST(new_tiles_enter_from_behind_their_source) {
    gg_match3 *game = level("board:/AAA_/BCD_/CDB_/gravity:/<<<</<<<</<<<<");
    require_ok(gg_match3_step(game));
    for (size_t i = 0; i < 3; i++)
        require_equal(event_of(game, GG_EVENT_SPAWN, i).from_x, 3 + i);
    game = level("_B_/_C_/AAA");
    require_ok(gg_match3_step(game));
    require_equal(event_of(game, GG_EVENT_SPAWN, 0).from_y, 1);
}
END_TEST

START_TEST(routes_tell_the_defaults_as_well_as_what_the_level_lists) {
    gg_match3_route routes[9];
    gg_match3 *game = level("portal: 2,2 > 1,0/belt: 0,0 2,0/board:/?B?/_#A/?C?");
    require_equal(gg_match3_get_routes(game, routes, 8), GG_ERR_BUFFER);
    require_ok(gg_match3_get_routes(game, routes, 9));
    require(routes[0].next_x == 0 && routes[0].next_y == 2, "the flow does not pass the hole");
    require(routes[0].belt_x == 2 && routes[2].belt_x == 0 && routes[1].belt_x == -1, "belts");
    require(routes[8].next_x == 1 && routes[8].portal_y == 0 && routes[1].next_x == -1, "portal");
    for (int cell = 0; cell < 9; cell++) {
        require_equal(routes[cell].source, cell == 0 || cell == 2 ? '+' : 0);
        require_equal(routes[cell].is_exit, cell == 6 || cell == 7);
    }
}
END_TEST

START_TEST(only_the_dealt_colours_are_dealt_and_refilled) {
    dice source = {0};
    gg_match3 *game = level("deal_colors: A B D/move_limit: 30");
    while (gg_match3_state(game) == GG_STATE_PLAYING) {
        require(strspn(letters(game), "ABD/") == 8 * 9 - 1, "%s", letters(game));
        swap_at_random(game, &source);
        require_ok(gg_match3_settle(game));
    }
}
END_TEST

/* The source s feeds one cell, in which nothing can match. */
static gg_match3 *level_with_source(const char *keys) {
    char text[400];
    sprintf(text,
            "%s/piece gem: tile hurt=blast/piece opal: tile hurt=blast/"
            "board:/AABA_C/~~~~_#/~~~~_#/sources:/++++.s/....../......",
            keys);
    return level(text);
}

/* The initial of the piece that replaces the source's tile, or a dot for a plain tile. */
static char next_offer(gg_match3 *game) {
    hit(game, 5, 0);
    require_ok(gg_match3_settle(game));
    return names(game, GG_MATCH3_SLOT_TILE)[5];
}

static const struct {
    const char *offers;
    const char *given; /* one tile before the first move, and one after each */
} offers[] = {
    {"gem", "gggggg"},
    {"gem, opal", "gggggg"},
    {"gem max=0, opal", "oooooo"},
    {"gem every=2", "..g.g."},
    {"gem every=3, opal", "ooogoo"},
    {"gem every=2, opal every=2", "..gogo"},
    {"gem min=1 every=9", "gggggg"},
    {"gem chance=100", "gggggg"},
};

START_TEST(a_new_tile_is_the_first_offer_that_is_due) {
    char keys[100];
    sprintf(keys, "source s: %s", offers[_i].offers);
    gg_match3 *game = level_with_source(keys);
    char given[7] = {0};
    for (int move = 0; move < 6; move++) {
        given[move] = next_offer(game);
        pass_move(game);
    }
    require_picture(given, offers[_i].given);
}
END_TEST

START_TEST(a_chance_falls_that_often) {
    gg_match3 *game = level_with_source("source s: gem chance=20");
    int gems = 0;
    for (int i = 0; i < 5000; i++)
        gems += next_offer(game) == 'g';
    require(gems > 860 && gems < 1140, "%d of 5000 were gems", gems);
}
END_TEST

static const struct {
    const char *keys;
    int given;
} refills[] = {
    {"source s: gem max=2", 2},
    {"source s: gem min=3", 3},
    {"source s: gem min=3 max=1", 1},
    {"source s: gem\\opal max=2", 2},
    {"goal_pieces: acorn 2/source s: acorn", 2},
    {"source s: acorn", 5},
};

START_TEST(an_offer_minds_what_the_board_holds_and_what_the_goal_needs) {
    char text[400];
    sprintf(text,
            "%s/piece gem: tile/piece opal: tile/piece acorn: tile delivered/"
            "board:/...../~~~~~/AABA~/sources:/sssss/...../.....",
            refills[_i].keys);
    gg_match3 *game = level(text);
    require_ok(gg_match3_step(game));
    int given = 0;
    for (int x = 0; x < 5; x++)
        given += cell_of(game, x, 0).piece != 0;
    require_equal(given, refills[_i].given);
}
END_TEST

START_TEST(no_source_is_favoured_for_its_place) {
    long columns[5] = {0};
    gg_match3 *start = level("piece gem: tile/source s: gem max=1/"
                             "board:/AABA~/~~~~~/A-~~~~/sources:/sssss/...../.....");
    for (uint64_t seed = 0; seed < 3000; seed++) {
        require_ok(gg_match3_restart(start, seed));
        hit(start, 0, 2);
        require_ok(gg_match3_step(start));
        columns[strcspn(names(start, GG_MATCH3_SLOT_TILE), "g")]++;
    }
    require_uniform(columns, 5);
}
END_TEST

START_TEST(nor_is_one_under_a_block_in_the_same_column) {
    long rows[2] = {0};
    gg_match3 *game = level("piece gem: tile/source s: gem max=1/board:/.AABA/?~~~~/.~~~~/"
                            "crate:/...../1..../...../sources:/s..../...../s....");
    for (uint64_t seed = 0; seed < 1000; seed++) {
        require_ok(gg_match3_restart(game, seed));
        require_ok(gg_match3_step(game));
        rows[cell_of(game, 0, 2).piece != 0]++;
    }
    require_uniform(rows, 2);
}
END_TEST

START_TEST(a_goal_may_need_more_ingredients_than_the_board_has_if_a_source_offers_them) {
    gg_match3 *game = level("goal_ingredients: 3/source s: ingredient max=1/"
                            "board:/AABA_./~~~~_#/~~~~_#/sources:/++++.s/....../....../"
                            "exits:/.....+/....../......");
    require_ok(gg_match3_settle(game));
    require_equal(gg_match3_state(game), GG_STATE_WON);
    require_equal(count_of(game, GG_EVENT_COLLECT), 3);
    require_equal(cell_of(game, 5, 0).kind, GG_MATCH3_PLAIN);
}
END_TEST

START_TEST(a_belt_carries_all_but_the_floor_and_its_cells_need_not_touch) {
    gg_match3 *game = level("belt: 0,2 1,2 4,2/board:/AABA~/~~~~~/B+?~~A/"
                            "pieces:/. . . . ./. . . . ./jelly crate[2] . . lock[3]");
    pass_move(game);
    require_picture(letters(game), "AABAC/EFCDE/ABEF=");
    require_picture(marks(game), "...../...../.+...");
    require_picture(layers(game, GG_LAYER_LOCK), "...../...../3....");
    require_picture(layers(game, GG_LAYER_JELLY), "...../...../1....");
    require_equal(event_of(game, GG_EVENT_MOVE, 0).kind, GG_MOTION_BELT);
    require_equal(event_of(game, GG_EVENT_JUMP, 0).from_x, 4);
}
END_TEST

START_TEST(what_a_belt_lines_up_is_cleared_in_the_same_move) {
    gg_match3 *game =
        level("move_limit: 1/goal_colors: B 3/belt: 2,2 4,2/board:/AABA~/~~~~~/BB~~B");
    pass_move(game);
    require_equal(gg_match3_state(game), GG_STATE_WON);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, tiles_follow_the_flow, 0, COUNT(falls));
    tcase_add_test(tests, no_tile_slides_to_a_cell_from_which_it_could_slide_back);
    tcase_add_test(tests, a_portal_is_a_jump_and_the_rest_of_the_way_is_moves);
    tcase_add_test(tests, new_tiles_enter_from_behind_their_source);
    tcase_add_test(tests, routes_tell_the_defaults_as_well_as_what_the_level_lists);
    tcase_add_test(tests, only_the_dealt_colours_are_dealt_and_refilled);
    tcase_add_loop_test(tests, a_new_tile_is_the_first_offer_that_is_due, 0, COUNT(offers));
    tcase_add_test(tests, a_chance_falls_that_often);
    tcase_add_loop_test(tests, an_offer_minds_what_the_board_holds_and_what_the_goal_needs, 0,
                        COUNT(refills));
    tcase_add_test(tests, no_source_is_favoured_for_its_place);
    tcase_add_test(tests, nor_is_one_under_a_block_in_the_same_column);
    tcase_add_test(tests,
                   a_goal_may_need_more_ingredients_than_the_board_has_if_a_source_offers_them);
    tcase_add_test(tests, a_belt_carries_all_but_the_floor_and_its_cells_need_not_touch);
    tcase_add_test(tests, what_a_belt_lines_up_is_cleared_in_the_same_move);
}
