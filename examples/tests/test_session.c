/* What the terminal player and the arcade share, with neither of them. */
#include "../common/gestures.h"
#include "../common/hint.h"
#include "../common/notes.h"
#include "../common/words.h"
#include "harness/harness.h"

static struct session play;
static const struct scene *const scene = &play.animator.scene;

static void start(struct deal deal) {
    gg_error error;
    deal.length = strlen(deal.text);
    session_close(&play);
    play = (struct session){0};
    require(session_open(&play, &deal, &error), "%s", error.message);
    session_finish(&play);
}

static bool act(enum verb verb, int x, int y) {
    bool has_changed = session_act(&play, (struct gesture){verb, .cell = {x, y}});
    session_finish(&play);
    return has_changed;
}

static int kind_at(int x, int y) {
    return scene_cell(scene, (point){x, y})->kind;
}

static int role_at(int x, int y) {
    return play.hint.roles[scene_index(scene, (point){x, y})];
}

static void require_words(phrase words, const char *expected) {
    require(strcmp(words.text, expected) == 0, "'%s' is not '%s'", words.text, expected);
}

/* Two cells are covered: the mine, and a safe one at (0, 2). */
static const char CORNER[] =
    "board:\n. . . .\n. * . .\n. . . .\n. . . .\n\nview:\n1 1 1 0\n1 ? 1 0\n? 1 1 0\n0 0 0 0\n";

START_TEST(advice_is_worded_and_proved) {
    start((struct deal){GG_GAME_MINES, .text = CORNER});
    require(hint_find(&play, (point){0, 0}), "there is no hint");
    require_words(play.message, "Flag this mine: the marked 1 has only just enough covered cells.");
    require_equal(role_at(1, 1), ROLE_FLAG);
    require(hint_find(&play, (point){0, 3}), "there is no hint");
    require_words(play.message, "This cell is safe: the marked 0 already has all its mines.");
    require_equal(role_at(0, 2), ROLE_TARGET);
    require(role_at(0, 3) == ROLE_PROOF || role_at(1, 3) == ROLE_PROOF, "no 0 is marked");
    act(MARK, 0, 2);
    require(hint_find(&play, (point){0, 0}), "there is no hint");
    require(strstr(play.message.text, "This flag is wrong: "), "%s", play.message.text);
    act(OBEY_HINT, 0, 0);
    require_equal(kind_at(0, 2), GG_MINES_COVERED);
}
END_TEST

START_TEST(marking_a_number_flags_its_mines) {
    start((struct deal){GG_GAME_MINES, .text = CORNER});
    require(!act(MARK, 0, 1), "a 1 with two covered cells was obeyed");
    require(act(MARK, 2, 1), "the flag chord was refused");
    require_equal(kind_at(1, 1), GG_MINES_FLAG);
    require_equal(scene_mines_left(scene), 0);
}
END_TEST

START_TEST(wasted_clicks_count_against_efficiency) {
    start((struct deal){GG_GAME_MINES, .text = ". * .\n"});
    act(PICK, 0, 0);
    act(PICK, 0, 0);
    act(PICK, 0, 0);
    session_update(&play, 4);
    act(PICK, 2, 0);
    require_words(play.skill,
                  "3BV 2 of 2   3BV/s 0.50   ZiNi 2   Clicks 4 (2 wasted)   Efficiency 50%");
    act(UNDO, 0, 0);
    require_words(play.skill, "");
}
END_TEST

START_TEST(a_life_is_spent_before_the_game_is_lost) {
    start((struct deal){GG_GAME_MINES, .text = "extra_lives: 1\nboard:\n* . *\n"});
    act(PICK, 0, 0);
    require_words(play.message, "That was a mine. It cost you a life.");
    require_equal(scene->counters[GG_COUNTER_LIVES_LEFT], 0);
    require_equal(scene_mines_left(scene), 1);
    act(PICK, 2, 0);
    require_words(words_for_end(scene), "Boom! You lost.");
}
END_TEST

START_TEST(a_fair_game_is_won_by_advice) {
    int guesses = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        start((struct deal){GG_GAME_MINES, "width: 9\nheight: 9\nmines: 22", .seed = seed,
                            .is_fair = true});
        while (hint_find(&play, (point){0, 0})) {
            guesses += strstr(play.message.text, "You must guess") != NULL;
            require(act(OBEY_HINT, 0, 0), "the advice was refused");
        }
        require_equal(scene->state, GG_STATE_WON);
    }
    require(guesses >= 8, "there were only %d guesses", guesses);
}
END_TEST

/* The far corner is safe in most of these deals, until it is clicked. */
START_TEST(a_fair_game_punishes_a_needless_guess) {
    start((struct deal){GG_GAME_MINES, "preset: expert\nfirst_click: no_guess",
                        .seed = (uint64_t)_i, .is_fair = true});
    act(PICK, 0, 0);
    act(PICK, 29, 15);
    require_equal(kind_at(29, 15), GG_MINES_EXPLODED);
    require_words(play.message, "That was a needless guess: another cell was certainly safe.");
}
END_TEST

START_TEST(a_level_that_fixes_its_mines_is_not_called_fair) {
    start((struct deal){GG_GAME_MINES, CORNER, .is_fair = true});
    require(!play.deal.is_fair && strstr(play.message.text, "fixes its mines"), "%s",
            play.message.text);
}
END_TEST

/* Its only swap is of (2, 0) and (2, 1). */
#define ONE_SWAP "colors: 8\nboard:\nA A B C\nC D A E\nE F G H\n"

START_TEST(a_hint_marks_what_its_swap_would_hit) {
    start((struct deal){GG_GAME_MATCH3, .text = ONE_SWAP});
    require(hint_find(&play, (point){0, 0}), "there is no hint");
    const uint8_t roles[12] = {ROLE_STRUCK, ROLE_STRUCK, ROLE_TARGET, [6] = ROLE_TARGET};
    require_same_bytes(play.hint.roles, roles, sizeof roles);
}
END_TEST

START_TEST(a_special_fires_at_a_tap_or_a_second_pick) {
    start((struct deal){GG_GAME_MATCH3,
                        .text = "specials: tap\nmove_limit: 5\nboard:\nA B ?-\nB C A\nC A B\n"});
    require(!act(TAP, 0, 0) && !act(TAP, 0, 0), "a plain tile fired");
    require(act(TAP, 2, 0) && act(UNDO, 0, 0), "a tap did nothing");
    require(!act(PICK, 2, 0) && act(PICK, 2, 0), "the second pick did not fire it");
    require_equal(scene->counters[GG_COUNTER_MOVES_LEFT], 4);
}
END_TEST

START_TEST(a_loss_names_the_piece_that_went_off) {
    start((struct deal){GG_GAME_MATCH3,
                        .text = "piece old_fuse: tile colored turn=count zero=lose\n" ONE_SWAP
                                "pieces:\n. . . .\n. . . .\n. . . old_fuse\n"});
    require_words(words_for_cell(scene, (point){3, 2}),
                  "Old fuse: match it by its colour; it goes off at 0.");
    act(PICK, 2, 0);
    act(PICK, 2, 1);
    require_words(words_for_end(scene), "Game over: the old fuse went off.");
}
END_TEST

START_TEST(large_blocks_that_touch_stay_apart) {
    start((struct deal){GG_GAME_MATCH3, .text = "piece ck: block size=2x2\npieces:\n. . . .\n. . . "
                                                ".\n. . . .\nck ck ck ck\nck ck ck ck\n"});
    for (int i = 0; i < 8; i++)
        require(
            same_point(scene_cell(scene, (point){i % 4, 3 + i / 4})->part, (point){i % 2, i / 4}),
            "cell %d", i);
}
END_TEST

START_TEST(tiles_climb_the_ladder_of_their_merge_rule) {
    static const struct {
        const char *rules;
        int64_t fifth;
    } ladders[] = {
        {"base: 2", 32}, {"merge: triples\nbase: 3", 243}, {"merge: fibonacci\nbase: 1", 8}};
    start((struct deal){GG_GAME_2048, .text = ladders[_i].rules});
    require_equal(setting_rung(&scene->setting, ladders[_i].fifth), 5);
}
END_TEST

static const struct {
    const char *text, *title, *tip;
} notes[] = {
    {"Garden\n\nx_tip: Go left: then right\ncolors: 5", "Garden", "Go left: then right"},
    {"\xef\xbb\xbf"
     "colors: 5\r\ntitle: Level 1: Go\r\n// A sentence.\r\n",
     "Level 1: Go", "A sentence."},
    {"colors: 5\n// half a\n// sentence.", "", ""},
    {"ABC\nBCA\nCAB", "", ""},
    {"", "", ""},
};

START_TEST(a_level_has_a_title_and_a_tip) {
    require_words(level_title(notes[_i].text), notes[_i].title);
    require_words(level_tip(notes[_i].text), notes[_i].tip);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, advice_is_worded_and_proved);
    tcase_add_test(tests, marking_a_number_flags_its_mines);
    tcase_add_test(tests, wasted_clicks_count_against_efficiency);
    tcase_add_test(tests, a_life_is_spent_before_the_game_is_lost);
    tcase_add_test(tests, a_fair_game_is_won_by_advice);
    tcase_add_loop_test(tests, a_fair_game_punishes_a_needless_guess, 0, 4);
    tcase_add_test(tests, a_level_that_fixes_its_mines_is_not_called_fair);
    tcase_add_test(tests, a_hint_marks_what_its_swap_would_hit);
    tcase_add_test(tests, a_special_fires_at_a_tap_or_a_second_pick);
    tcase_add_test(tests, a_loss_names_the_piece_that_went_off);
    tcase_add_test(tests, large_blocks_that_touch_stay_apart);
    tcase_add_loop_test(tests, tiles_climb_the_ladder_of_their_merge_rule, 0, 3);
    tcase_add_loop_test(tests, a_level_has_a_title_and_a_tip, 0, COUNT(notes));
}
