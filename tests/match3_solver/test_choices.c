/* Which swap the bots choose on exact boards. A tie would go to the lower swap, so most of these
 * levels give the upper one a reason. Their pieces have names that mean nothing. */
#include "bots.h"

enum { TOP = 0, BOTTOM = 3 };

/* In these, one cell beside each of the two swaps' lines is left for a piece. */
#define ROOM_BESIDE_EACH "board:/AA~A~/.~~~~/.~~~~/BB~B~/"
#define ROOM_BESIDE_TOP "board:/AA~A~/.~~~~/~~~~~/BB~B~/"
#define ROOM_BESIDE_BOTTOM "board:/AA~A~/~~~~~/.~~~~/BB~B~/"

#define TICKING "piece tt: tile colored turn=count zero=lose"
#define GROWING "piece gg: block hurt=beside unhurt=put:gg/"

typedef struct choice {
    const char *text;
    const char *pieces; /* as for level_with, or NULL */
    int16_t row;
} choice;

static const choice goals[] = {
    {"goal_colors: A 3/" TWO_SWAPS, NULL, TOP},
    {"goal_colors: B 3/" TWO_SWAPS, NULL, BOTTOM},
    {"goal_jelly: yes/" TWO_SWAPS "jelly:/111../...../...../.....", NULL, TOP},
    {"goal_jelly: yes/" TWO_SWAPS "jelly:/...../...../...../111..", NULL, BOTTOM},
    {"goal_crates: yes/" ROOM_BESIDE_TOP "crate:/...../1..../...../.....", NULL, TOP},
    {"goal_ingredients: 1/board:/AA~A~/~~~~~/@~~~~/BB~B~", NULL, BOTTOM},
    {"goal_ingredients: 1/board:/AA~A~/@~~~~/~~~~~/BB~B~/gravity:/^^^^^/^^^^^/^^^^^/^^^^^", NULL,
     TOP},
    /* A fuse that is about to go off, against a goal; and the win that makes it harmless. */
    {"goal_colors: B 30/" TICKING "/" TWO_SWAPS, "t..../...../...../.....", TOP},
    {"goal_colors: A 3/" TICKING "/" TWO_SWAPS, "...../...../...../t....", TOP},
    {"goal_colors: B 3/play_on: yes/move_limit: 9/" TICKING "/" TWO_SWAPS,
     "t..../...../...../.....", TOP},
    {"goal_colors: B 30/piece tt: block hurt=beside turn=count zero=lose/" ROOM_BESIDE_TOP,
     "...../t..../...../.....", TOP},
    {"goal_colors: B 30/piece tt: tile colored broken=lose/" TWO_SWAPS, "...../...../...../t....",
     TOP},
    {"goal_pieces: cc all/piece cc: cover/piece kk: tile colored broken=hit:cc/" TWO_SWAPS,
     "k..../...../....c/.....", TOP},
    /* The last of a piece must be left to grow, if the goal needs more. */
    {"goal_pieces: gg 9/" GROWING ROOM_BESIDE_BOTTOM, "...../...../g..../.....", TOP},
};

/* None of these wins or loses at once, so luck in the moves that follow could outweigh them. */
static const choice gains[] = {
    {"goal_score: 9999/piece pp: block hurt=beside points=900/piece rr: block "
     "hurt=beside/" ROOM_BESIDE_EACH,
     "...../p..../r..../.....", TOP},
    {"goal_layers: pp 5/piece pp: block hurt=beside count=9/piece rr: block hurt=beside "
     "count=9/" ROOM_BESIDE_EACH,
     "...../p..../r..../.....", TOP},
    {"goal_pieces: pp 1/piece pp: block hurt=beside count=3/piece rr: block hurt=beside "
     "count=3/" ROOM_BESIDE_EACH,
     "...../p..../r..../.....", TOP},
    {"goal_pieces: ff fill/piece ff: floor spreads/" TWO_SWAPS, "f..../...../...../fff..", TOP},
    {GROWING "piece rr: block hurt=beside/" ROOM_BESIDE_EACH, "...../g..../r..../.....", TOP},
    {"piece pp: block hurt=beside count=3 broken=hit:all/piece rr: block hurt=beside "
     "count=3/" ROOM_BESIDE_EACH,
     "...../p..../r..../.....", TOP},
    {TICKING " count=3/piece uu: tile colored turn=count zero=lose count=9/" TWO_SWAPS,
     "t..../...../...../u....", TOP},
    {"goal_pieces: cc all/piece cc: cover count=3/piece kk: tile colored broken=hit:cc/" TWO_SWAPS,
     "k..../...../....c/.....", TOP},
    {"move_limit: 9/piece mm: tile colored broken=moves:1/" TWO_SWAPS, "m..../...../...../.....",
     TOP},
    {"time_limit_ms: 9000/piece mm: tile colored broken=time:5000/" TWO_SWAPS,
     "m..../...../...../.....", TOP},
    /* One half of a combo is kept for the other. */
    {"goal_fired: stripe+bomb 1/board:/AA~A~/~~~~~/~~~~~/B-B~B~", NULL, TOP},
    {"goal_fired: stripe 2/board:/A-A~A~/~~~~~/~~~~~/BB~B~", NULL, TOP},
    /* The upper line makes room at the far end of the ingredient's portal. */
    {"goal_ingredients: 1/portal: 4,1 > 0,0/board:/AA~A~/~~~~@/~~~~~/~BB~B/"
     "exits:/...../+..../...../.....",
     NULL, TOP},
};

static void require_choice(choice expected, int32_t effort) {
    gg_match3 *game =
        expected.pieces ? level_with(expected.text, expected.pieces) : level(expected.text);
    gg_match3_solver *solver = solver_for(game);
    require_equal(swap_count(game), 2);
    gg_match3_pair swap;
    require_ok(gg_match3_solver_hint(solver, game, effort, &swap));
    require(swap.y1 == expected.row, "effort %d swaps in row %d", effort, swap.y1);
    gg_match3_solver_destroy(solver);
}

START_TEST(every_bot_takes_a_win_and_avoids_a_loss) {
    for (int32_t effort = 1; effort <= MOST_EFFORT; effort++)
        require_choice(goals[_i], effort);
}
END_TEST

START_TEST(greed_takes_the_larger_gain) {
    require_choice(gains[_i], 1);
}
END_TEST

/* Each level has one move, and not all of its swaps win. */
static const char *const puzzles[] = {
    "goal_fired: stripe+stripe 1/board:/A-B|~~~/~~~~~/~~~*~/~~~~~",
    "goal_jelly: yes/specials: tap/board:/~~~~~/~~~~A-/~~~~~/~~~~*/jelly:/...../11111/...../.....",
    "goal_jelly: yes/squares: yes/board:/AA~~~/A~A~~/~~~~~/BB~B~/jelly:/1..../...../...../.....",
    "goal_crates: "
    "yes/board:/A>A~A~_./~~~~~__/~~~~~__/BB~B~__/crate:/......1/......./......./.......",
    /* The belt takes the ingredient to the exit, once it has fallen onto the belt. */
    "goal_ingredients: 1/belt: 0,0 4,2/board:/AA~A~/@~~~~/~~~~~/BB~B~/"
    "gravity:/^^^^^/^^^^^/^^^^^/^^^^^/exits:/...../...../....+/.....",
};

START_TEST(every_bot_solves_a_puzzle_of_one_move) {
    char text[300];
    snprintf(text, sizeof text, "move_limit: 1/%s", puzzles[_i]);
    gg_match3 *game = level(text);
    require(swap_count(game) > 1, "there is no choice");
    for (int32_t effort = 1; effort <= MOST_EFFORT; effort++)
        require(playtest(game, effort, 5, 1).wins == 5, "effort %d fails", effort);
}
END_TEST

/* Falling leads nowhere here, so the ingredient has to be swapped across to the exit's column. */
START_TEST(a_delivery_is_steered_sideways) {
    gg_match3 *game = level("colors: 4/move_limit: 30/goal_ingredients: 1/"
                            "pieces:/. ingredient . . . . ./. . . . . . ./. . . . . . ./"
                            ". . . . . . ./. . . . . . ./. . . . . . ./"
                            "exits:/......./......./......./......./......./.....+.");
    uint32_t by_luck = playtest(game, 0, 40, 1).wins;
    uint32_t by_skill = playtest(game, MOST_EFFORT, 40, 1).wins;
    require(by_luck < 5 && by_skill > 30, "%u wins by luck, and %u by skill", by_luck, by_skill);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_bot_takes_a_win_and_avoids_a_loss, 0, COUNT(goals));
    tcase_add_loop_test(tests, greed_takes_the_larger_gain, 0, COUNT(gains));
    tcase_add_loop_test(tests, every_bot_solves_a_puzzle_of_one_move, 0, COUNT(puzzles));
    tcase_add_test(tests, a_delivery_is_steered_sideways);
}
