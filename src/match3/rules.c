#include "rules.h"

#include "../core/compiler.h"
#include "../core/status.h"

static const char *const scorings[] = {
    [GG_MATCH3_BY_STEP] = "by_step", [GG_MATCH3_BY_GROUP] = "by_group"};

static const char *const specials_modes[] = {[GG_MATCH3_SPECIALS_OFF] = "no",
                                             [GG_MATCH3_SPECIALS_ON] = "yes",
                                             [GG_MATCH3_SPECIALS_TAP] = "tap"};

static const char *const color_letters[GGI_MATCH3_MAX_COLORS + 1] = {"A", "B", "C", "D",
                                                                     "E", "F", "G", "H"};

static const char *const built_in_names[] = {"jelly", "ingredient", "crate", "lock", NULL};

static const ggi_field fields[] = {
    {GGI_FIELD(gg_match3_rules, width), .min = 3, .max = GGI_MATCH3_MAX_SIDE},
    {GGI_FIELD(gg_match3_rules, height), .min = 3, .max = GGI_MATCH3_MAX_SIDE},
    {GGI_FIELD(gg_match3_rules, colors), .min = 3, .max = GGI_MATCH3_MAX_COLORS},
    {GGI_FIELD(gg_match3_rules, specials), .max = GG_MATCH3_SPECIALS_TAP,
     .choices = specials_modes},
    {GGI_FIELD(gg_match3_rules, move_limit), .max = INT32_MAX},
    {GGI_FIELD(gg_match3_rules, time_limit_ms), .max = INT32_MAX},
    {GGI_FIELD(gg_match3_rules, scoring), .max = GG_MATCH3_BY_GROUP, .choices = scorings},
    {GGI_ARRAY_FIELD(gg_match3_rules, tile_points), .max = 1000000},
    {GGI_FIELD(gg_match3_rules, cascade_percent), .max = 1000},
    {GGI_FIELD(gg_match3_rules, goal_score), .max = INT64_MAX},
    {GGI_FIELD(gg_match3_rules, goal_jelly), .max = 1, .choices = ggi_no_yes},
    {GGI_FIELD(gg_match3_rules, goal_crates), .max = 1, .choices = ggi_no_yes},
    {GGI_FIELD(gg_match3_rules, goal_ingredients), .max = INT32_MAX},
    {GGI_ARRAY_FIELD(gg_match3_rules, goal_colors), .max = INT32_MAX, .labels = color_letters},
    {GGI_ARRAY_FIELD(gg_match3_rules, stars), .max = INT64_MAX, .is_open_ended = true, .since = 2},
    {GGI_ARRAY_FIELD(gg_match3_rules, layer_points), .max = INT32_MAX, .labels = built_in_names,
     .since = 2},
    {GGI_FIELD(gg_match3_rules, deal_colors), .max = (1 << GGI_MATCH3_MAX_COLORS) - 1,
     .labels = color_letters, .since = 2},
    {GGI_FIELD(gg_match3_rules, squares), .max = 1, .choices = ggi_no_yes, .since = 2},
    {GGI_FIELD(gg_match3_rules, play_on), .max = 1, .choices = ggi_no_yes, .since = 2},
    {GGI_FIELD(gg_match3_rules, finale), .max = 1, .choices = ggi_no_yes, .since = 2},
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

static bool stars_rise(const int64_t *stars) {
    for (int i = 1; i < 3; i++)
        if (stars[i] && (!stars[i - 1] || stars[i] < stars[i - 1]))
            return false;
    return true;
}

static const char *blame_rule(const char *name, const char *cause, gg_error *error) {
    ggi_error_set(error, GG_ERR_ARGUMENT, "%s %s", name, cause);
    return name;
}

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
    if (rules->deal_colors >> rules->colors)
        return blame_rule("deal_colors", "names a colour beyond the number of colors", error);
    if (ggi_count_bits((uint64_t)rules->deal_colors) == 1)
        return blame_rule("deal_colors", "needs at least two colours", error);
    if (!stars_rise(rules->stars))
        return blame_rule("stars", "must be up to three rising scores above 0", error);
    if (rules->play_on && !rules->move_limit && !rules->time_limit_ms)
        return blame_rule("play_on", "needs a move_limit or a time_limit_ms", error);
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
