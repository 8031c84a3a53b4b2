/* Saves across releases, seen through a made-up game whose second release adds a rule and a
 * counter. */
#include "../../src/core/game.h"
#include "../../src/core/save.h"
#include "../harness/harness.h"
#include "../support/saves.h"

typedef struct toy_rules {
    uint32_t size;
    int32_t width, height;
    int32_t bonus;
} toy_rules;

typedef struct toy {
    ggi_game core;
    toy_rules rules;
    uint8_t score, streak;
} toy;

static const ggi_field fields[] = {{GGI_FIELD(toy_rules, width), .min = 1, .max = 9},
                                   {GGI_FIELD(toy_rules, height), .min = 1, .max = 9},
                                   {GGI_FIELD(toy_rules, bonus), .max = 9, .since = 2}};

/* The default of the new rule is not 0, so that a loader which falls back on it is caught. */
static const toy_rules default_rules = {sizeof default_rules, 2, 2, 5};
static const ggi_preset presets[] = {{"default", &default_rules}};

static const char *find_no_conflict(const void *rules, gg_error *error) {
    (void)rules;
    (void)error;
    return NULL;
}

static ggi_extent measure(int32_t width, int32_t height) {
    (void)width;
    (void)height;
    return (ggi_extent){.state_end = sizeof(toy), .block_end = sizeof(toy)};
}

static void deal(ggi_game *game) {
    ((toy *)game)->score = 7;
}

static uint32_t version_needed(const ggi_game *game) {
    return ((const toy *)game)->streak ? 2 : 1;
}

static size_t body_length(size_t cells, uint32_t version) {
    (void)cells;
    return version < 2 ? 1 : 2;
}

static void write_body(const ggi_game *game, uint32_t version, ggi_writer *writer) {
    ggi_put_byte(writer, ((const toy *)game)->score);
    if (version >= 2)
        ggi_put_byte(writer, ((const toy *)game)->streak);
}

static const char *read_body(ggi_game *game, uint32_t version, ggi_reader *reader) {
    ((toy *)game)->score = ggi_take_byte(reader);
    if (version >= 2)
        ((toy *)game)->streak = ggi_take_byte(reader);
    return NULL;
}

static const ggi_schema schema = {.game_name = "toy",
                                  .rules_size = sizeof(toy_rules),
                                  .fields = fields,
                                  .field_count = COUNT(fields),
                                  .presets = presets,
                                  .preset_count = COUNT(presets),
                                  .find_conflict = find_no_conflict};
static const ggi_ops ops = {.schema = &schema, .measure = measure, .deal = deal};
static const gg_host headless = {.size = sizeof headless, .flags = GG_HOST_HEADLESS};

static ggi_save_codec codec_of_release(uint32_t version) {
    return (ggi_save_codec){.ops = &ops,
                            .game_code = {'T', 'O', 'Y', ' '},
                            .version = version,
                            .version_needed = version_needed,
                            .length = body_length,
                            .write = write_body,
                            .read = read_body};
}

static const struct {
    uint8_t bonus, streak, version, length;
} games[] = {{0, 0, 1, 45}, {3, 0, 2, 50}, {0, 4, 2, 50}};

START_TEST(a_game_is_saved_in_the_oldest_format_that_holds_it) {
    static snapshot save;
    ggi_save_codec older = codec_of_release(1);
    ggi_save_codec newer = codec_of_release(2);
    toy_rules rules = {sizeof rules, 2, 2, games[_i].bonus};
    toy *game;
    require_ok(ggi_game_create(&ops, &rules, 1, &headless, &game, NULL));
    game->streak = games[_i].streak;
    require_ok(ggi_save(&newer, &game->core, save.bytes, sizeof save.bytes, &save.length));
    ggi_game_destroy(&game->core);
    require_equal(save.bytes[SAVE_VERSION_AT], games[_i].version);
    require_equal(save.length, games[_i].length);

    require_ok(ggi_load(&newer, save.bytes, save.length, &headless, &game, NULL));
    require_same_bytes(&game->rules, &rules, sizeof rules);
    require_equal(game->score, 7);
    require_equal(game->streak, games[_i].streak);
    ggi_game_destroy(&game->core);

    require_equal(ggi_load(&older, save.bytes, save.length, &headless, &game, NULL),
                  games[_i].version == 1 ? GG_OK : GG_ERR_VERSION);
    ggi_game_destroy((ggi_game *)game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_game_is_saved_in_the_oldest_format_that_holds_it, 0, COUNT(games));
}
