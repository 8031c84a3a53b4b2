/* What gg_match3_check finds in a level, and that it never calls a winnable one unwinnable. */
#include "../support/random_level.h"
#include "texts.h"

enum { MOST_FINDINGS = 64, WARNING = 0, UNWINNABLE = 1, NONE = -1 };

static gg_match3_finding findings[MOST_FINDINGS];

static size_t check(const gg_match3 *game) {
    size_t count = 0;
    gg_status status = gg_match3_check(game, findings, MOST_FINDINGS, &count);
    require_equal(status, count > MOST_FINDINGS ? GG_ERR_BUFFER : GG_OK);
    return count < MOST_FINDINGS ? count : MOST_FINDINGS;
}

#define OPEN_BOARD "board:/~~~~/~~~~/~~~~/"
#define IN_THE_CORNER(piece) "pieces:/. . . ./. . . ./" piece " . . ./"
#define CUT_OFF_CELL "board:/~~~_~/~~~__/~~~__/"
#define OVER_WALLS "board:/~@~~/~~~~/~~~~/####/~~~~/"

/* Each level has one finding. */
static const struct {
    const char *text;
    int32_t kind, unwinnable, x, y;
    const char *cause;
} faults[] = {
    {"board:/#####/#~~~#/#~~~#/#~~~#/#####", GG_MATCH3_FINDING_NO_SOURCE, WARNING, NONE, NONE,
     "draw a border with holes"},
    {OPEN_BOARD "sources:/..../..../....", GG_MATCH3_FINDING_NO_SOURCE, WARNING, NONE, NONE,
     "marks no open cell"},
    {"goal_ingredients: 1/" OVER_WALLS, GG_MATCH3_FINDING_NO_EXIT, UNWINNABLE, 1, 0,
     "ingredient has no way to an exit"},
    {OVER_WALLS, GG_MATCH3_FINDING_NO_EXIT, WARNING, 1, 0, "ingredient has no way to an exit"},
    {"goal_ingredients: 1/source i: ingredient/" OPEN_BOARD
     "sources:/i+++/..../..../exits:/..../..../....",
     GG_MATCH3_FINDING_NO_EXIT, UNWINNABLE, 0, 0, "that enters here has no way"},
    {"goal_jelly: yes/" CUT_OFF_CELL "jelly:/....1/...../.....", GG_MATCH3_FINDING_UNREACHED,
     UNWINNABLE, 4, 0, "no match or blast can clear a tile on this jelly"},
    {"goal_jelly: yes/board:/~~~_#/~~~_./~~~__/jelly:/...../....1/.....",
     GG_MATCH3_FINDING_UNREACHED, UNWINNABLE, 4, 1, "no tile can reach this jelly"},
    {"goal_jelly: yes/piece rock: block/" IN_THE_CORNER("jelly+rock"), GG_MATCH3_FINDING_UNREACHED,
     UNWINNABLE, 0, 2, "lies under rock that nothing can break"},
    {"goal_jelly: yes/board:/~~~~/~~~~/####/~~~~/jelly:/..../..../..../2...",
     GG_MATCH3_FINDING_UNREACHED, WARNING, 0, 3, "2 layers, but no new tile falls to it"},
    {"goal_pieces: jam fill/piece jam: floor spreads/" CUT_OFF_CELL
     "pieces:/jam . . . ./. . . . ./. . . . .",
     GG_MATCH3_FINDING_UNREACHED, UNWINNABLE, 4, 0, "jam can never be laid"},
    {"goal_pieces: rock all/piece rock: block/" IN_THE_CORNER("rock"),
     GG_MATCH3_FINDING_UNBREAKABLE, UNWINNABLE, 0, 2, "it has no hurt="},
    {"goal_pieces: stone 1/piece stone: block hurt=blast/" IN_THE_CORNER("stone"),
     GG_MATCH3_FINDING_UNBREAKABLE, UNWINNABLE, 0, 2, "it needs a blast"},
    {"goal_pieces: box all/deal_colors: A B C/piece box: block hurt=beside only=D/" IN_THE_CORNER(
         "box"),
     GG_MATCH3_FINDING_UNBREAKABLE, UNWINNABLE, 0, 2, "needs colour D"},
    {"goal_pieces: crate 2/" IN_THE_CORNER("crate[5]"), GG_MATCH3_FINDING_SHORT_SUPPLY, UNWINNABLE,
     NONE, NONE, "2 crate, but the level can give at most 1"},
    {"goal_layers: crate 6/" IN_THE_CORNER("crate[5]"), GG_MATCH3_FINDING_SHORT_SUPPLY, UNWINNABLE,
     NONE, NONE, "6 layers of crate, but the level can give at most 5"},
    {"goal_colors: D 1/deal_colors: A B C", GG_MATCH3_FINDING_SHORT_SUPPLY, UNWINNABLE, NONE, NONE,
     "deal_colors leaves out"},
    {"goal_fired: stripe 1", GG_MATCH3_FINDING_SHORT_SUPPLY, UNWINNABLE, NONE, NONE,
     "specials are off"},
    {"specials: yes/goal_fired: stripe+seeker 1", GG_MATCH3_FINDING_SHORT_SUPPLY, UNWINNABLE, NONE,
     NONE, "squares are off"},
    {"specials: yes/goal_fired: bomb 1/" OPEN_BOARD, GG_MATCH3_FINDING_SHORT_SUPPLY, UNWINNABLE,
     NONE, NONE, "its shape has no room"},
    {"goal_pieces: jam fill/piece jam: floor spreads", GG_MATCH3_FINDING_SHORT_SUPPLY, UNWINNABLE,
     NONE, NONE, "none to spread from"},
    {"goal_score: 10/tile_points: 0 0 0 0 0", GG_MATCH3_FINDING_NO_POINTS, UNWINNABLE, NONE, NONE,
     "tile_points are all 0"},
    {"portal: 0,2 > 3,0/" CUT_OFF_CELL, GG_MATCH3_FINDING_CLOSED_ROUTE, WARNING, 3, 0,
     "a portal leads to a hole"},
    {"belt: 0,0 1,0 3,2/board:/~~~~/~~~~/~~~#", GG_MATCH3_FINDING_CLOSED_ROUTE, WARNING, 3, 2,
     "a belt runs over a wall"},
    {CUT_OFF_CELL "sources:/+++++/...../.....", GG_MATCH3_FINDING_CLOSED_ROUTE, WARNING, 3, 0,
     "a source lies on a hole"},
    {CUT_OFF_CELL "exits:/...../...../..++.", GG_MATCH3_FINDING_CLOSED_ROUTE, WARNING, 3, 2,
     "an exit lies on a hole"},
    {"source s: bomb", GG_MATCH3_FINDING_UNUSED_SOURCE, WARNING, NONE, NONE, "source s"},
    {"piece idle: block every=2", GG_MATCH3_FINDING_IDLE_EVERY, WARNING, NONE, NONE, "idle has"},
    {"piece dud: tile zero=lose", GG_MATCH3_FINDING_IDLE_ZERO, WARNING, NONE, NONE, "dud has"},
};

START_TEST(a_fault_is_found_with_its_cell_and_cause) {
    size_t count = check(level(faults[_i].text));
    require(count == 1, "%zu findings: %s; %s", count, findings[0].message, findings[1].message);
    require(strstr(findings[0].message, faults[_i].cause), "%s", findings[0].message);
    require_equal(findings[0].kind, faults[_i].kind);
    require_equal(findings[0].unwinnable, faults[_i].unwinnable);
    require_equal(findings[0].x, faults[_i].x);
    require_equal(findings[0].y, faults[_i].y);
}
END_TEST

/* Most of these are one of the faults above, with one way round it. */
static const char *const sound_levels[] = {
    "preset: specials",
    "goal_ingredients: 1/portal: 0,2 > 0,4/" OVER_WALLS,
    "goal_ingredients: 1/belt: 3,2 3,4/" OVER_WALLS,
    "goal_ingredients: 1/" OVER_WALLS "exits:/..../..../...+/..../....",
    "goal_jelly: yes/specials: yes/" CUT_OFF_CELL "jelly:/....1/...../.....",
    "goal_pieces: stone 1/specials: yes/piece stone: block hurt=blast/" IN_THE_CORNER("stone"),
    "goal_pieces: rock all/piece rock: block turn=count/" IN_THE_CORNER("rock"),
    "goal_pieces: chest all/piece chest: cover/piece key: tile colored broken=hit:chest/"
    "source k: key/sources:/k+++/..../..../" IN_THE_CORNER("chest"),
    "goal_layers: chest 1/piece chest: cover/piece gold: block/source k: key/"
    "piece key: tile colored broken=hit:gold/sources:/k+++/..../..../" IN_THE_CORNER("gold+chest"),
    "goal_pieces: mail 9/piece mail: block hurt=beside broken=leave:mail/" IN_THE_CORNER("mail"),
    "goal_colors: D 9/deal_colors: A B C/source d: D/" OPEN_BOARD "sources:/d+++/..../....",
    "goal_fired: bomb 3/source b: bomb/" OPEN_BOARD "sources:/b+++/..../....",
    "goal_score: 10/tile_points: 0 0 0 0 0/layer_points: crate 10/" IN_THE_CORNER("crate"),
};

START_TEST(a_sound_level_has_no_finding) {
    require(check(level(sound_levels[_i])) == 0, "%s", findings[0].message);
}
END_TEST

START_TEST(a_wall_border_makes_a_long_goal_unwinnable) {
    gg_match3 *game = level("goal_score: 1/goal_colors: A 10/board:/#####/#~~~#/#~~~#/#~~~#/#####");
    require_equal(check(game), 2);
    require_equal(findings[0].kind, GG_MATCH3_FINDING_NO_SOURCE);
    require(findings[1].unwinnable && findings[1].goal == 1, "%s", findings[1].message);
}
END_TEST

START_TEST(it_judges_the_start_position_and_changes_nothing) {
    gg_match3 *game = level("goal_ingredients: 1/" OVER_WALLS);
    require_ok(gg_match3_set_cell(game, 1, 3, &(gg_match3_cell){.terrain = GG_MATCH3_HOLE}));
    uint64_t hash = gg_match3_hash(game);
    require_equal(check(game), 1);
    require_equal(findings[0].piece, GG_MATCH3_PIECE_INGREDIENT);
    require_equal(gg_match3_hash(game), hash);
}
END_TEST

START_TEST(a_short_buffer_gets_the_findings_that_fit) {
    gg_match3 *game = level("source s: bomb/source t: bomb");
    size_t count = 0;
    findings[1].kind = NONE;
    require_equal(gg_match3_check(game, findings, 1, &count), GG_ERR_BUFFER);
    require(count == 2 && strstr(findings[0].message, "source s"), "%s", findings[0].message);
    require_equal(findings[1].kind, NONE);
    require_equal(gg_match3_check(NULL, findings, 1, &count), GG_ERR_ARGUMENT);
    require_equal(gg_match3_check(game, NULL, 1, &count), GG_ERR_ARGUMENT);
    require_equal(gg_match3_check(game, findings, 1, NULL), GG_ERR_ARGUMENT);
}
END_TEST

START_TEST(it_survives_a_lack_of_memory) {
    heap memory = {0};
    gg_host host = heap_host(&memory);
    gg_match3 *game;
    require_ok(gg_match3_create(NULL, 1, &host, &game, NULL));
    size_t live_bytes = memory.live_bytes;
    size_t count;
    gg_status status = GG_ERR_MEMORY;
    for (size_t request = 1; status != GG_OK; request++) {
        memory.fail_at = memory.requests + request;
        memory.failures = 0;
        status = gg_match3_check(game, findings, MOST_FINDINGS, &count);
        require_equal(status, memory.failures ? GG_ERR_MEMORY : GG_OK);
        require_equal(memory.live_bytes, live_bytes);
    }
    gg_match3_destroy(game);
}
END_TEST

/* Plays at random, and requires that no goal with a fatal finding is ever met. */
static void require_fatal_goals_stay_unmet(gg_match3 *game, size_t count, dice *source) {
    gg_match3_settle(game);
    for (int move = 0; move < 60 && gg_match3_state(game) == GG_STATE_PLAYING; move++) {
        swap_at_random(game, source);
        gg_match3_settle(game);
        gg_match3_progress progress = progress_of(game);
        for (size_t i = 0; i < count; i++) {
            if (!findings[i].unwinnable || progress.goals[findings[i].goal].left)
                continue;
            require_ok(gg_match3_restart(game, 0));
            require(false, "%s, yet the goal is met in\n%s", findings[i].message,
                    written_level(game));
        }
    }
}

START_TEST(a_goal_that_is_called_impossible_is_never_met) {
    const gg_host headless = {.size = sizeof headless, .flags = GG_HOST_HEADLESS};
    dice source = {.seed = (uint64_t)_i};
    int doomed_levels = 0;
    for (int round = 0; round < 1000; round++) {
        gg_match3 *game;
        require_ok(create_random_level(&source, &headless, &game));
        size_t count = check(game);
        bool is_doomed = false;
        for (size_t i = 0; i < count; i++)
            is_doomed |= findings[i].unwinnable;
        for (uint64_t seed = 0; is_doomed && seed < 4; seed++) {
            require_ok(gg_match3_restart(game, seed));
            require_fatal_goals_stay_unmet(game, count, &source);
        }
        doomed_levels += is_doomed;
        gg_match3_destroy(game);
    }
    require(doomed_levels > 50, "only %d levels put it to the test", doomed_levels);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_fault_is_found_with_its_cell_and_cause, 0, COUNT(faults));
    tcase_add_loop_test(tests, a_sound_level_has_no_finding, 0, COUNT(sound_levels));
    tcase_add_test(tests, a_wall_border_makes_a_long_goal_unwinnable);
    tcase_add_test(tests, it_judges_the_start_position_and_changes_nothing);
    tcase_add_test(tests, a_short_buffer_gets_the_findings_that_fit);
    tcase_add_test(tests, it_survives_a_lack_of_memory);
    tcase_add_loop_test(tests, a_goal_that_is_called_impossible_is_never_met, 0, 2);
}
