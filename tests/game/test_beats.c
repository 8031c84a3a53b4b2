/* Telling a view what sort of beat comes next. */
#include "../harness/harness.h"

/* Requires the kinds of the beats of the last call, up to GG_BEAT_NONE. */
static void require_beats(const gg_game *game, const int32_t *kinds) {
    size_t count;
    const gg_event *events = gg_game_events(game, &count);
    do {
        size_t length;
        require_equal(gg_beat_kind(events, count, &length), *kinds);
        events += length;
        count -= length;
    } while (*kinds++ != GG_BEAT_NONE);
}

START_TEST(a_move_of_2048_slides_merges_and_spawns) {
    gg_2048 *game;
    gg_host host = {sizeof host, .undo_limit = 1};
    require_ok(gg_2048_from_text("2 2\n. .", SIZE_MAX, 1, &host, &game, NULL));
    require_beats(gg_2048_game(game), (int32_t[]){GG_BEAT_RESET, GG_BEAT_SPAWN, 0});
    require_ok(gg_2048_move(game, GG_LEFT));
    require_beats(gg_2048_game(game), (int32_t[]){GG_BEAT_SLIDE, GG_BEAT_MERGE, GG_BEAT_SPAWN, 0});
    require_ok(gg_2048_undo(game));
    require_beats(gg_2048_game(game), (int32_t[]){GG_BEAT_CLEAR, GG_BEAT_SLIDE, 0});
    gg_2048_destroy(game);
}
END_TEST

START_TEST(minesweeper_marks_and_reveals) {
    gg_mines *game;
    require_ok(gg_mines_from_text("*..\n...", SIZE_MAX, 1, NULL, &game, NULL));
    const gg_action list[] = {{.type = GG_ACTION_FLAG}, {GG_ACTION_REVEAL, .x = 2}};
    require_ok(gg_game_apply(gg_mines_game(game), list, 2));
    require_beats(gg_mines_game(game),
                  (int32_t[]){GG_BEAT_CHANGE, GG_BEAT_REVEAL, GG_BEAT_REVEAL, 0});
    gg_mines_destroy(game);
}
END_TEST

START_TEST(match3_swaps_clears_and_falls) {
    gg_match3 *game;
    const char *text = "C D E C\nE C D F\nA A B A";
    require_ok(gg_match3_from_text(text, SIZE_MAX, 1, NULL, &game, NULL));
    require_equal(gg_match3_swap(game, 0, 0, 0, 1), GG_REJECTED);
    require_beats(gg_match3_game(game), (int32_t[]){GG_BEAT_SWAP, GG_BEAT_SWAP_BACK, 0});
    require_ok(gg_match3_swap(game, 2, 2, 3, 2));
    size_t count;
    size_t length;
    const gg_event *events = gg_match3_events(game, &count);
    require_equal(gg_beat_kind(events, count, NULL), GG_BEAT_SWAP);
    require_ok(gg_match3_step(game));
    events = gg_match3_events(game, &count);
    require_equal(gg_beat_kind(events, count, &length), GG_BEAT_CLEAR);
    require_equal(gg_beat_kind(events + length, count - length, NULL), GG_BEAT_FALL);
    gg_match3_destroy(game);
}
END_TEST

START_TEST(a_beat_is_named_for_its_most_striking_event) {
    const gg_event events[] = {{GG_EVENT_SCORE, .beat = 0},
                               {999, .beat = 0},
                               {GG_EVENT_REMOVE, .beat = 1},
                               {GG_EVENT_BLAST, .beat = 1},
                               {GG_EVENT_LAYER, .beat = 1},
                               {GG_EVENT_SPAWN, .kind = GG_MATCH3_PLAIN, .beat = 2, .from_y = -1},
                               {GG_EVENT_JUMP, .kind = GG_MOTION_BELT, .beat = 5},
                               {GG_EVENT_MOVE, .kind = GG_MOTION_SWAP_BACK, .beat = 6},
                               {GG_EVENT_MOVE, .kind = 999, .beat = 7}};
    const int32_t kinds[] = {GG_BEAT_STATUS, GG_BEAT_BLAST,     GG_BEAT_FALL,
                             GG_BEAT_BELT,   GG_BEAT_SWAP_BACK, GG_BEAT_SLIDE};
    size_t at = 0;
    size_t length;
    for (int beat = 0; beat < COUNT(kinds); beat++, at += length)
        require_equal(gg_beat_kind(events + at, (size_t)COUNT(events) - at, &length), kinds[beat]);
    require_equal(at, COUNT(events));
    require_equal(gg_beat_kind(events + 2, 1, NULL), GG_BEAT_CLEAR);
    require_equal(gg_beat_kind(NULL, 3, &length), GG_BEAT_NONE);
    require_equal(length, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_move_of_2048_slides_merges_and_spawns);
    tcase_add_test(tests, minesweeper_marks_and_reveals);
    tcase_add_test(tests, match3_swaps_clears_and_falls);
    tcase_add_test(tests, a_beat_is_named_for_its_most_striking_event);
}
