/* The text of pieces, routes, goals and endings: what it means, and how it is written. */
#include "../support/saves.h"
#include "texts.h"

#define PLAIN "board:\nA B C\nB C A\nA B C\n"

static const char everything[] =
    "width: 5\nheight: 4\ncolors: 5\nspecials: yes\nmove_limit: 30\n"
    "tile_points: 100, 100, 100, 100, 100\ngoal_ingredients: 3\n"
    "stars: 10000, 5000000000\nlayer_points: jelly 1000, lock 5\ndeal_colors: A B D\n"
    "squares: yes\nplay_on: yes\nfinale: yes\n"
    "goal_pieces: Swirl 10, cake all, honey fill, crate 1\ngoal_layers: ice 4\n"
    "goal_fired: seeker 2, stripe+bomb 1\n"
    "piece Swirl: tile stops_blast hurt=beside+blast points=20 swapped\n"
    "piece cake: block size=2x2 count=8 hurt=beside only=C broken=hit:all+hit:3x5+hit:ice\n"
    "piece honey: floor spreads\n"
    "piece ice: cover count=2 hurt=match every=3 unhurt=put:ice[1]/B*4+put:plain\n"
    "piece fuse: tile colored count=9 broken=moves:2+time:70000 turn=count+recolor zero=lose\n"
    "piece anvil: tile delivered heavy broken=leave:stripe/row_stripe/column_stripe/fuse[3] "
    "swapped=seek:2+seek:1:wrapped/bomb/seeker\n"
    "source s: Swirl chance=20 max=6, ingredient every=4 min=1 max=2\n"
    "source k: fuse[5]/E chance=0, anvil min=1, bomb every=0 min=2, plain max=3\n"
    "portal: 0,3 > 4,1\nportal: 1,3 > 2,0\nbelt: 0,0 2,0 1,1\nbelt: 4,2 4,3\n"
    "board:\n"
    "A  B> C  D  _\n"
    "B  .  .  .  E\n"
    ".  A  .  .  @\n"
    "C  D  .  .  A\n"
    "crate:\n. . . . .\n. . 2 . .\n. . . . .\n. . . . .\n"
    "jelly:\n. . 1 . .\n. . . . .\n. . . . .\n. . . . .\n"
    "lock:\n. . . . .\n. 1 . . .\n. . . . .\n. . . . .\n"
    "pieces:\n"
    "fuse        .           .           honey       .\n"
    "fuse[4]+ice Swirl       lock[2]     anvil       .\n"
    "honey+Swirl ice[7]      cake[5]     cake[5]     .\n"
    ".           .           cake[5]     cake[5]     .\n"
    "gravity:\n. . . < .\n. . . ^ .\n> . . . .\n. . . . .\n"
    "sources:\n+ s . k .\n. . . . .\n. . . . .\n. . . . .\n"
    "exits:\n. . . . .\n. . . . .\n. . . . .\n. . . . +\n";

enum { SWIRL = GG_MATCH3_PIECE_LOCK + 1, CAKE, HONEY, ICE, FUSE, ANVIL };

START_TEST(every_word_reads_and_writes) {
    ck_assert_str_eq(written_level(read_level(everything)), everything);
}
END_TEST

START_TEST(the_rules_and_goals_are_those_of_the_text) {
    gg_match3 *game = read_level(everything);
    gg_match3_rules rules = rules_of(game);
    require_same_bytes(rules.stars, ((int64_t[]){10000, 5000000000, 0}), sizeof rules.stars);
    require_same_bytes(rules.layer_points, ((int32_t[]){1000, 0, 0, 5}), sizeof rules.layer_points);
    require_equal(rules.deal_colors, 1 | 2 | 8);
    static const int64_t expected[][5] = {
        {GG_MATCH3_GOAL_PIECES, 10, SWIRL},
        {GG_MATCH3_GOAL_ALL, 1, CAKE},
        {GG_MATCH3_GOAL_FILL, 17, HONEY},
        {GG_MATCH3_GOAL_PIECES, 1, GG_MATCH3_PIECE_CRATE},
        {GG_MATCH3_GOAL_LAYERS, 4, ICE},
        {GG_MATCH3_GOAL_FIRED, 2, 0, GG_MATCH3_SEEKER},
        {GG_MATCH3_GOAL_FIRED, 1, 0, GG_MATCH3_ROW_STRIPE, GG_MATCH3_COLOR_BOMB}};
    gg_match3_progress progress = progress_of(game);
    require_equal(progress.goal_count, 1 + COUNT(expected));
    for (int i = 0; i < COUNT(expected); i++) {
        gg_match3_goal goal = progress.goals[1 + i];
        const int64_t found[] = {goal.kind, goal.target, goal.piece, goal.special, goal.partner};
        require(memcmp(found, expected[i], sizeof found) == 0, "goal %d differs", 1 + i);
    }
}
END_TEST

static gg_match3_piece piece_named(const gg_match3 *game, const char *name) {
    gg_match3_piece piece;
    require_ok(gg_match3_get_piece(game, gg_match3_find_piece(game, name), &piece, sizeof piece));
    return piece;
}

static const struct {
    const char *definition;
    int32_t slot;
    uint32_t properties, triggers;
} definitions[] = {
    {"floor spreads", GG_MATCH3_SLOT_FLOOR, GG_MATCH3_SPREADS, 0},
    {"cover hurt=match", GG_MATCH3_SLOT_COVER, GG_MATCH3_HURT_BY_MATCH, 0},
    {"block hurt=beside broken=lose", GG_MATCH3_SLOT_BLOCK, GG_MATCH3_HURT_BESIDE,
     1 << GG_MATCH3_TRIGGER_BROKEN},
    {"tile hurt=blast swapped", GG_MATCH3_SLOT_TILE, GG_MATCH3_HURT_BY_BLAST,
     1 << GG_MATCH3_TRIGGER_SWAPPED},
    {"tile colored turn=lose", GG_MATCH3_SLOT_TILE, GG_MATCH3_COLORED, 1 << GG_MATCH3_TRIGGER_TURN},
    {"tile delivered unhurt=lose", GG_MATCH3_SLOT_TILE, GG_MATCH3_DELIVERED,
     1 << GG_MATCH3_TRIGGER_UNHURT},
    {"tile stops_blast zero=lose", GG_MATCH3_SLOT_TILE, GG_MATCH3_STOPS_BLAST,
     1 << GG_MATCH3_TRIGGER_ZERO},
    {"tile heavy", GG_MATCH3_SLOT_TILE, GG_MATCH3_HEAVY, 0}};

START_TEST(each_word_of_a_piece_sets_its_own_bit) {
    char text[100];
    snprintf(text, sizeof text, "piece it: %s", definitions[_i].definition);
    gg_match3_piece piece = piece_named(read_level(text), "it");
    require_equal(piece.slot, definitions[_i].slot);
    require_equal(piece.properties, definitions[_i].properties);
    require_equal(piece.triggers, definitions[_i].triggers);
}
END_TEST

static void require_cell(const gg_match3 *game, int32_t x, int32_t y, gg_match3_cell expected) {
    require(holds_the_same(cell_of(game, x, y), expected), "cell %d,%d differs", x, y);
}

START_TEST(the_cells_hold_what_the_grids_name) {
    gg_match3 *game = read_level(everything);
    require_cell(game, 1, 0, (gg_match3_cell){.color = 2, .kind = GG_MATCH3_SEEKER});
    require_cell(
        game, 0, 1,
        (gg_match3_cell){
            .color = 2, .kind = GG_MATCH3_PLAIN, .lock = 2, .reserved = {0, FUSE, ICE, 4}});
    require_cell(
        game, 1, 1,
        (gg_match3_cell){.kind = GG_MATCH3_INGREDIENT, .lock = 1, .reserved = {0, SWIRL, 0, 1}});
    require_cell(game, 2, 1, (gg_match3_cell){.crate = 2, .lock = 2});
    require_cell(game, 0, 2,
                 (gg_match3_cell){
                     .kind = GG_MATCH3_INGREDIENT, .jelly = 1, .reserved = {HONEY, SWIRL, 0, 1}});
    require_cell(game, 3, 3, (gg_match3_cell){.crate = 5, .reserved = {0, CAKE}});
    gg_match3_piece cake = piece_named(game, "cake");
    require(cake.width == 2 && cake.height == 2 && cake.count == 8 && cake.only_color == 3,
            "the cake differs");
}
END_TEST

START_TEST(the_routes_are_those_of_the_text) {
    gg_match3_route routes[4][5];
    require_ok(gg_match3_get_routes(read_level(everything), routes[0], 20));
    require(routes[3][0].portal_x == 4 && routes[3][0].portal_y == 1, "the portal leads elsewhere");
    require(routes[0][2].belt_x == 1 && routes[0][2].belt_y == 1, "the belt leads elsewhere");
    require(routes[1][1].belt_x == 0 && routes[1][1].belt_y == 0, "the belt is no ring");
    require(routes[0][3].gravity == GG_LEFT && routes[1][3].gravity == GG_UP &&
                routes[2][0].gravity == GG_RIGHT,
            "gravity differs");
    require(routes[0][0].source == '+' && routes[0][1].source == 's' && !routes[0][2].source,
            "the sources differ");
    require(routes[3][4].is_exit && !routes[3][3].is_exit, "the exits differ");
}
END_TEST

START_TEST(a_colored_piece_on_a_dot_is_dealt_a_colour) {
    gg_match3 *game = read_level(
        "piece key: tile colored\nboard:\n.??\n???\n???\npieces:\nkey key .\n. . .\n. . .");
    require(cell_of(game, 0, 0).color && cell_of(game, 1, 0).color, "a key has no colour");
}
END_TEST

START_TEST(specials_that_are_tapped_have_no_colour) {
    gg_match3 *game = read_level("specials: tap\nboard:\nA- ?| C+\n?> * A\nA B C");
    require_cell(game, 0, 0, (gg_match3_cell){.kind = GG_MATCH3_ROW_STRIPE});
    require_cell(game, 0, 1, (gg_match3_cell){.kind = GG_MATCH3_SEEKER});
    ck_assert_ptr_nonnull(strstr(written_level(game), "\nspecials: tap\n"));
    ck_assert_ptr_nonnull(strstr(written_level(game), "\n?- ?| ?+\n?> *  A\n"));
}
END_TEST

static const struct {
    const char *text, *plain;
} twins[] = {
    /* Order, case and separators. */
    {"pieces:\n. ICE+Key .\n. . .\n. . .\nGOAL_PIECES: KEY ALL\npiece key: tile broken=hit:ice "
     "colored\npiece ice: cover",
     "piece key: tile colored broken=hit:ice\npiece ice: cover\ngoal_pieces: key all\npieces:\n. "
     "key+ice .\n. . .\n. . ."},
    {"source A: stripe,max=2,chance=5 bomb;every=3\nsources:\naA+\n_#0\n...",
     "source a: stripe chance=5 max=2, bomb every=3\nsources:\na a +\n. . .\n. . ."},
    {"portal: 0 2>1, 0\nbelt: 2,2,1,1,0,0", "portal: 0,2 > 1,0\nbelt: 0,0 2,2 1,1"},
    {"goal_fired: bomb+stripe 1 seeker 2", "goal_fired: stripe+bomb 1, seeker 2"},
    {"layer_points: LOCK 5 jelly 7\ndeal_colors: d,a\nstars: 100,200,300",
     "layer_points: jelly 7, lock 5\ndeal_colors: A D\nstars: 100 200 300"},
    {"specials: on\nsquares: 1", "specials: yes\nsquares: yes"},
    /* Spreadsheets. */
    {"\"piece ice: cover "
     "hurt=match+blast\",,\r\nportal:,\"0,2\",>,\"1,0\"\r\npieces:,,\r\n\"ice[2]\",.,.\r\n.,.,."
     "\r\n.,.,ice\r\n",
     "piece ice: cover hurt=match+blast\nportal: 0,2 > 1,0\npieces:\nice[2] . .\n. . .\n. . ice"},
    {"Piece,ice,cover\npiece;moss;block;unhurt=put:moss\npiece,key:,tile\nSource\ta\tkey\nGoal "
     "pieces,ice,3",
     "piece ice: cover\npiece moss: block unhurt=put:moss\npiece key: tile\nsource a: "
     "key\ngoal_pieces: ice 3"},
    {"Portal,0,2,>,1,0\nStars,2024\nFinale,yes\nDeal colors,A,B",
     "portal: 0,2 > 1,0\nstars: 2024\nfinale: yes\ndeal_colors: A B"},
    /* A colon that was forgotten, where a title could stand. */
    {"portal 0,2 > 1,0\ncolors: 5", "portal: 0,2 > 1,0\ncolors: 5"},
    {"Belt 0,0 1,1\ncolors: 5", "belt: 0,0 1,1\ncolors: 5"},
    {"Stars 100 200\nSquares on\nGoal fired bomb 2\ncolors: 5",
     "stars: 100 200\nsquares: yes\ngoal_fired: bomb 2\ncolors: 5"},
    {"piece ice cover hurt=match\npiece rock = block",
     "piece ice: cover hurt=match\npiece rock: block"},
    /* What says nothing new leaves a level as it was in release 1.0. */
    {"board:\n???\n???\n???\npieces:\njelly[2]+crate[3] lock ingredient\n. . .\n. . .",
     "board:\n.?@\n???\n???\njelly:\n2..\n...\n...\ncrate:\n3..\n...\n...\nlock:\n.1.\n...\n..."},
    {"gravity:\nvV.\n...\n...\ngoal_layers: crate 0\nstars: 0", "width: 3\nheight: 3"},
    /* A lock on a crate. */
    {"crate:\n2..\n...\n...\npieces:\nlock . .\n. . .\n. . .",
     "pieces:\nlock+crate[2] . .\n. . .\n. . ."},
};

START_TEST(a_text_reads_as_its_plain_twin) {
    char expected[1024];
    gg_match3 *game = read_level(twins[_i].plain);
    uint64_t hash = gg_match3_hash(game);
    snprintf(expected, sizeof expected, "%s", written_level(game));
    game = read_level(twins[_i].text);
    ck_assert_str_eq(written_level(game), expected);
    require(gg_match3_hash(game) == hash, "it hashes otherwise");
}
END_TEST

static const char *const titles[] = {"Portal panic",
                                     "Portal",
                                     "Portal 2",
                                     "Portal 2: The return",
                                     "Belt and braces",
                                     "Belt 3",
                                     "Piece of cake",
                                     "Piece of cover",
                                     "Piece by piece",
                                     "Piece 2: The cake",
                                     "Piece",
                                     "Piece 3",
                                     "Source of the Nile",
                                     "\"Source of the Nile\",,",
                                     "Source, the",
                                     "Source 1: The Nile",
                                     "Stars 2024",
                                     "Stars, 2024",
                                     "Stars and stripes",
                                     "Stars 1 of 3",
                                     "Stars",
                                     "Finale",
                                     "Finale 1",
                                     "Finale 2",
                                     "Finale II",
                                     "Squares 4x4",
                                     "Play on",
                                     "Play on words",
                                     "Play in 3",
                                     "Goal fired",
                                     "Walled off",
                                     "Layer points",
                                     "Deal colors fast",
                                     "Pieces",
                                     "Pieces\nby John",
                                     "Pieces of eight",
                                     "Sources\nby J. Doe",
                                     "Gravity",
                                     "Gravity falls",
                                     "Exits",
                                     "Gravity\n#####",
                                     "Walled off, part 2",
                                     "Finale 2 1/2"};

START_TEST(a_title_that_starts_like_a_key_stays_a_title) {
    char expected[256];
    char text[256];
    snprintf(expected, sizeof expected, "%s", written_level(read_level("move_limit: 9\n" PLAIN)));
    snprintf(text, sizeof text, "%s\nmove_limit: 9\n" PLAIN, titles[_i]);
    ck_assert_str_eq(written_level(read_level(text)), expected);
}
END_TEST

static const char *const key_like_names[] = {
    "title",       "x_ray", "piece", "source", "portal", "stars",  "move_limit",
    "goal_pieces", "board", "tile",  "count",  "lose",   "broken", "AB"};

START_TEST(a_piece_may_have_the_name_of_a_key_or_another_word) {
    const char *name = key_like_names[_i];
    char text[256];
    snprintf(text, sizeof text,
             "piece %s: cover broken=hit:%s\npieces:\n%s,.,.\n%s . %s\n.,.,.\npiece last: "
             "tile\nMove limit,7",
             name, name, name, name, name);
    gg_match3 *game = read_level(text);
    require_equal(gg_match3_find_piece(game, "last"), 6);
    require(cell_of(game, 0, 0).cover == 5 && cell_of(game, 0, 1).cover == 5, "it is not laid");
    require_equal(rules_of(game).move_limit, 7);
    require_text_reads_back(game);
}
END_TEST

START_TEST(large_blocks_that_touch_are_grouped_in_reading_order) {
    gg_match3 *game = read_level(
        "piece slab: block size=2x1 hurt=blast\ngoal_pieces: slab all\n"
        "board:\n????\nABAC\nCADB\npieces:\nslab slab slab[2] slab[2]\n. . . .\n. . . .");
    require_equal(progress_of(game).goals[0].target, 2);
    require_ok(gg_match3_hit(game, 1, 0));
    require(!cell_of(game, 0, 0).crate && cell_of(game, 2, 0).crate == 2, "another slab was hit");
    require_text_reads_back(game);
}
END_TEST

START_TEST(a_goal_for_all_of_a_piece_is_left_out_once_none_is_left) {
    gg_match3 *game = read_level("piece ice: cover hurt=blast\ngoal_pieces: ice all, ice 5\n" PLAIN
                                 "pieces:\nice . .\n. . .\n. . .");
    require_ok(gg_match3_hit(game, 0, 0));
    ck_assert_ptr_nonnull(strstr(written_level(game), "\ngoal_pieces: ice 5\n"));
    require_text_reads_back(game);
}
END_TEST

START_TEST(a_loop_that_an_edit_has_closed_reads_back) {
    gg_match3 *game = read_level("portal: 0,2 > 0,0\nboard:\nABA\n#AB\nCBC");
    ck_assert_ptr_null(strstr(written_level(game), "walled_off"));
    require_ok(gg_match3_set_cell(game, 0, 1, &(gg_match3_cell){.color = 4}));
    ck_assert_ptr_nonnull(strstr(written_level(game), "\nwalled_off: yes\n"));
    require_text_reads_back(game);
}
END_TEST

static void edit_at_random(gg_match3 *game, dice *source) {
    int32_t x = roll(source, 0, 4);
    gg_match3_cell cell = cell_of(game, x, roll(source, 0, 3));
    if (one_in(source, 4))
        cell = (gg_match3_cell){.terrain = (uint8_t)roll(source, 0, 2)};
    x = roll(source, 0, 4);
    gg_match3_set_cell(game, x, roll(source, 0, 3), &cell);
}

static void act_at_random(gg_match3 *game, dice *source) {
    int32_t choice = roll(source, 0, 7);
    if (choice == 0)
        edit_at_random(game, source);
    else if (choice == 1)
        gg_match3_undo(game);
    else if (gg_match3_state(game) == GG_STATE_PLAYING)
        swap_at_random(game, source);
    else
        gg_match3_step(game);
}

START_TEST(the_text_reads_back_at_every_point_of_a_game) {
    gg_match3 *game = read_level(everything);
    dice source = {.seed = 7};
    int64_t moves = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        require_ok(gg_match3_restart(game, seed));
        for (int action = 0; action < 80; action++) {
            act_at_random(game, &source);
            require_text_reads_back(game);
        }
        moves += progress_of(game).moves_made;
    }
    require(moves > 20, "only %d moves were made", (int)moves);
}
END_TEST

/* The two levels differ only in which piece they offer, so the first difference is its number. */
START_TEST(a_save_cannot_offer_what_its_text_could_not) {
    static snapshot save;
    static snapshot other;
    take_snapshot(read_level("piece nut: tile\npiece pip: tile\nsource a: nut[2]"), &save);
    take_snapshot(read_level("piece nut: tile\npiece pip: tile\nsource a: pip[2]"), &other);
    size_t offered = 0;
    while (save.bytes[offered] == other.bytes[offered])
        offered++;
    save.bytes[offered] = GG_MATCH3_PIECE_INGREDIENT;
    seal_save(save.bytes, save.length);
    gg_match3 *game;
    gg_error error;
    require_equal(gg_match3_load(save.bytes, save.length, NULL, &game, &error), GG_ERR_FORMAT);
    require(strstr(error.message, "has no layers"), "the cause is: %s", error.message);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_word_reads_and_writes);
    tcase_add_test(tests, the_rules_and_goals_are_those_of_the_text);
    tcase_add_loop_test(tests, each_word_of_a_piece_sets_its_own_bit, 0, COUNT(definitions));
    tcase_add_test(tests, the_cells_hold_what_the_grids_name);
    tcase_add_test(tests, the_routes_are_those_of_the_text);
    tcase_add_test(tests, a_colored_piece_on_a_dot_is_dealt_a_colour);
    tcase_add_test(tests, specials_that_are_tapped_have_no_colour);
    tcase_add_loop_test(tests, a_text_reads_as_its_plain_twin, 0, COUNT(twins));
    tcase_add_loop_test(tests, a_title_that_starts_like_a_key_stays_a_title, 0, COUNT(titles));
    tcase_add_loop_test(tests, a_piece_may_have_the_name_of_a_key_or_another_word, 0,
                        COUNT(key_like_names));
    tcase_add_test(tests, large_blocks_that_touch_are_grouped_in_reading_order);
    tcase_add_test(tests, a_goal_for_all_of_a_piece_is_left_out_once_none_is_left);
    tcase_add_test(tests, a_loop_that_an_edit_has_closed_reads_back);
    tcase_add_test(tests, the_text_reads_back_at_every_point_of_a_game);
    tcase_add_test(tests, a_save_cannot_offer_what_its_text_could_not);
}
