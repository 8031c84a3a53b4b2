/* The envelope of a save, and tile ids, seen through 2048. */
#include "../harness/harness.h"
#include "../support/saves.h"

#include <string.h>

/* Places in the save of a 2 by 2 game. */
enum { START = 56, RANKS = 60, SCORE = 64, REACHED = 80, GENERATOR = 81, ISSUED = 97, IDS = 105 };

static snapshot save;

static void save_a_game(void) {
    static const char text[] = "2 4\n. .\n";
    gg_2048 *game;
    require_ok(gg_2048_from_text(text, sizeof text, 1, NULL, &game, NULL));
    take_snapshot(game, &save);
    gg_2048_destroy(game);
}

static const struct {
    size_t place;
    size_t length;
    uint8_t byte;
    gg_status status;
    const char *message;
} faults[] = {
    {0, 1, 'X', GG_ERR_FORMAT, "not a gridgames save"},
    {4, 4, 'X', GG_ERR_FORMAT, "not a save of 2048: its game is 'XXXX'"},
    {SAVE_VERSION_AT, 1, 3, GG_ERR_VERSION, "format version 3; this gridgames reads up to 2"},
    {SAVE_VERSION_AT, 1, 0, GG_ERR_FORMAT, "version is 0"},
    {SAVE_RULES_AT, 4, 0xFF, GG_ERR_FORMAT, "width is -1"},
    {SAVE_RULES_AT, 1, 16, GG_ERR_FORMAT, "does not fit the size of its board"},
    {START, 1, 50, GG_ERR_FORMAT, "a tile is larger"},
    {RANKS, 1, 254, GG_ERR_FORMAT, "a tile is larger"},
    {SCORE, 8, 0xFF, GG_ERR_FORMAT, "negative"},
    {RANKS, 1, 11, GG_ERR_FORMAT, "its goal does not fit"},
    {REACHED, 1, 2, GG_ERR_FORMAT, "its goal does not fit"},
    {GENERATOR, 16, 0, GG_ERR_FORMAT, "its generator is all zero"},
    {ISSUED, 1, 1, GG_ERR_FORMAT, "tile ids do not fit"},
    {IDS, 1, 0, GG_ERR_FORMAT, "tile ids do not fit"},
    {IDS + 8, 1, 1, GG_ERR_FORMAT, "tile ids do not fit"},
    {IDS, 1, 2, GG_ERR_FORMAT, "two tiles share an id"},
};

START_TEST(a_load_checks_every_field) {
    save_a_game();
    memset(save.bytes + faults[_i].place, faults[_i].byte, faults[_i].length);
    seal_save(save.bytes, save.length);
    gg_2048 *game;
    gg_error error;
    require_equal(gg_2048_load(save.bytes, save.length, NULL, &game, &error), faults[_i].status);
    require(strstr(error.message, faults[_i].message), "the message is: %s", error.message);
}
END_TEST

START_TEST(tile_ids_wrap_past_zero_and_living_tiles) {
    save_a_game();
    memset(save.bytes + ISSUED, 0xFF, _i ? 8 : 4);
    seal_save(save.bytes, save.length);
    gg_2048 *game;
    require_ok(gg_2048_load(save.bytes, save.length, NULL, &game, NULL));
    require_ok(gg_2048_move(game, GG_DOWN));
    size_t count;
    const gg_event *events = gg_2048_events(game, &count);
    require_equal(find_event(events, count, GG_EVENT_SPAWN, 0)->tile, 3);
    gg_2048_destroy(game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_load_checks_every_field, 0, COUNT(faults));
    tcase_add_loop_test(tests, tile_ids_wrap_past_zero_and_living_tiles, 0, 2);
}
