/* The worked list of docs/events.md. */
#include "boards.h"

#include <string.h>

static void require_events(const gg_2048 *game, const gg_event *expected, size_t expected_count) {
    size_t count;
    const gg_event *events = gg_2048_events(game, &count);
    require_equal(count, expected_count);
    for (size_t i = 0; i < count; i++)
        require(memcmp(&events[i], &expected[i], sizeof *events) == 0, "event %zu differs", i);
}

/* type, kind, beat, tile, other, x, y, from_x, from_y, value, group, reserved */
static const gg_event forwards[] = {
    {GG_EVENT_MOVE, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, {0}},
    {GG_EVENT_MOVE, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, {0}},
    {GG_EVENT_MERGE, 0, 1, 1, 2, 0, 0, 0, 0, 4, 0, {0}},
    {GG_EVENT_SCORE, 0, 1, 0, 0, 0, 0, 0, 0, 4, 0, {0}},
    {GG_EVENT_SPAWN, 0, 2, 3, 0, 2, 1, 2, 1, 2, 0, {0}},
};

static const gg_event backwards[] = {
    {GG_EVENT_REMOVE, 0, 0, 3, 0, 2, 1, 2, 1, 0, 0, {0}},
    {GG_EVENT_MOVE, 0, 1, 1, 0, 1, 0, 0, 0, 0, 0, {0}},
    {GG_EVENT_CHANGE, 0, 1, 1, 0, 1, 0, 1, 0, 2, 0, {0}},
    {GG_EVENT_SPAWN, 0, 1, 2, 0, 3, 0, 0, 0, 2, 0, {0}},
    {GG_EVENT_SCORE, 0, 1, 0, 0, 2, 1, 2, 1, -4, 0, {0}},
};

START_TEST(a_move_its_undo_and_its_redo_are_animated) {
    script lines = {.answers = (uint32_t[]){5, 50}, .answer_count = 2};
    gg_host host = scripted_host(&lines);
    gg_2048 *game = game_from(". 2 . 2 / . . . .", &host);
    require_ok(gg_2048_move(game, GG_LEFT));
    require_events(game, forwards, COUNT(forwards));
    require_ok(gg_2048_undo(game));
    require_events(game, backwards, COUNT(backwards));
    require_ok(gg_2048_redo(game));
    require_events(game, forwards, COUNT(forwards));
    require_equal(lines.draws, 2);
    require_equal(gg_2048_redo(game), GG_REJECTED);
    require_events(game, forwards, 0);
    gg_2048_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_move_its_undo_and_its_redo_are_animated);
}
