#include "rules.h"

#include "../core/status.h"

static const char *const scorings[] = {
    [GG_MATCH3_BY_STEP] = "by_step", [GG_MATCH3_BY_GROUP] = "by_group"};

static const ggi_field fields[] = {
    {GGI_FIELD(gg_match3_rules, width), .min = 3, .max = GGI_MATCH3_MAX_SIDE},
    {GGI_FIELD(gg_match3_rules, height), .min = 3, .max = GGI_MATCH3_MAX_SIDE},
    {GGI_FIELD(gg_match3_rules, colors), .min = 3, .max = GGI_MATCH3_MAX_COLORS},
    {GGI_FIELD(gg_match3_rules, specials), .max = 1, .choices = ggi_no_yes},
    {GGI_FIELD(gg_match3_rules, move_limit), .max = INT32_MAX},
    {GGI_FIELD(gg_match3_rules, time_limit_ms), .max = INT32_MAX},
    {GGI_FIELD(gg_match3_rules, scoring), .max = GG_MATCH3_BY_GROUP, .choices = scorings},
    {GGI_ARRAY_FIELD(gg_match3_rules, tile_points), .max = 1000000},
    {GGI_FIELD(gg_match3_rules, cascade_percent), .max = 1000},
    {GGI_FIELD(gg_match3_rules, goal_score), .max = INT64_MAX},
    {GGI_FIELD(gg_match3_rules, goal_jelly), .max = 1, .choices = ggi_no_yes},
    {GGI_FIELD(gg_match3_rules, goal_crates), .max = 1, .choices = ggi_no_yes},
    {GGI_FIELD(gg_match3_rules, goal_ingredients), .max = INT32_MAX},
    {GGI_ARRAY_FIELD(gg_match3_rules, goal_colors), .max = INT32_MAX, .labels = "ABCDEFGH"},
};

GGI_ASSERT_RULES_FIT(gg_match3_rules, fields);

static const gg_match3_rules classic = {.size = sizeof classic,
                                        .width = 8,
                                        .height = 8,
                                        .colors = 6,
                                        .tile_points = {100, 100, 100, 100, 100}};

static const gg_match3_rules timed = {.size = sizeof timed,
                                      .width = 7,
                                      .height = 7,
                                      .colors = 5,
                                      .time_limit_ms = 45000,
                                      .tile_points = {10, 15, 20, 20, 25}};

static const gg_match3_rules specials = {.size = sizeof specials,
                                         .width = 9,
                                         .height = 9,
                                         .colors = 6,
                                         .specials = 1,
                                         .scoring = GG_MATCH3_BY_GROUP,
                                         .tile_points = {20, 30, 40, 50, 60},
                                         .cascade_percent = 100};

static const ggi_preset presets[] = {[GG_MATCH3_PRESET_CLASSIC] = {"classic", &classic},
                                     [GG_MATCH3_PRESET_TIMED] = {"timed", &timed},
                                     [GG_MATCH3_PRESET_SPECIALS] = {"specials", &specials}};

static const char *find_conflict(const void *any_rules, gg_error *error) {
    const gg_match3_rules *rules = any_rules;
    for (int color = rules->colors + 1; color <= GGI_MATCH3_MAX_COLORS; color++) {
        if (rules->goal_colors[color - 1] == 0)
            continue;
        ggi_error_set(error, GG_ERR_ARGUMENT,
                      "goal_colors asks for %c, but with %d colors the tiles are A to %c",
                      ggi_match3_letter(color), (int)rules->colors,
                      ggi_match3_letter(rules->colors));
        return "goal_colors";
    }
    return NULL;
}

const ggi_schema ggi_match3_schema = {.game_name = "match-3",
                                      .rules_size = sizeof(gg_match3_rules),
                                      .fields = fields,
                                      .field_count = GGI_COUNT(fields),
                                      .presets = presets,
                                      .preset_count = GGI_COUNT(presets),
                                      .find_conflict = find_conflict};

gg_status gg_match3_rules_init(gg_match3_rules *rules, size_t size, int32_t preset) {
    return ggi_rules_init(&ggi_match3_schema, rules, size, preset);
}
