#include "rules.h"

#include "../core/status.h"

static const char *const merge_names[] = {"pairs", "triples", "fibonacci"};

static const ggi_field fields_of_2048[] = {
    {GGI_FIELD(gg_2048_rules, width), .min = 2, .max = GGI_2048_MAX_SIDE},
    {GGI_FIELD(gg_2048_rules, height), .min = 2, .max = GGI_2048_MAX_SIDE},
    {GGI_FIELD(gg_2048_rules, base), .min = 1, .max = 255},
    {GGI_FIELD(gg_2048_rules, double_percent), .max = 100},
    {GGI_FIELD(gg_2048_rules, start_tiles), .max = GGI_2048_MAX_CELLS},
    {GGI_FIELD(gg_2048_rules, target), .max = INT64_MAX},
    {GGI_FIELD(gg_2048_rules, stop_at_target), .max = 1, .choices = ggi_no_yes},
    {GGI_FIELD(gg_2048_rules, merge_cap), .max = INT64_MAX},
    {GGI_FIELD(gg_2048_rules, merge), .since = 2, .max = GG_2048_MERGE_FIBONACCI,
     .choices = merge_names},
};

GGI_ASSERT_RULES_FIT(gg_2048_rules, fields_of_2048);

static const gg_2048_rules classic_2048 = {.size = sizeof classic_2048,
                                           .width = 4,
                                           .height = 4,
                                           .base = 2,
                                           .double_percent = 10,
                                           .start_tiles = 2,
                                           .target = 2048};

static const ggi_preset presets_of_2048[] = {[GG_2048_PRESET_CLASSIC] = {"classic", &classic_2048}};

static const char *find_2048_conflict(const void *any_rules, gg_error *error) {
    const gg_2048_rules *rules = any_rules;
    if (rules->start_tiles <= rules->width * rules->height)
        return NULL;
    ggi_error_set(error, GG_ERR_ARGUMENT, "start_tiles is %d; the board has room for %d",
                  (int)rules->start_tiles, (int)(rules->width * rules->height));
    return "start_tiles";
}

const ggi_schema ggi_2048_schema = {.game_name = "2048",
                                    .rules_size = sizeof(gg_2048_rules),
                                    .fields = fields_of_2048,
                                    .field_count = GGI_COUNT(fields_of_2048),
                                    .presets = presets_of_2048,
                                    .preset_count = GGI_COUNT(presets_of_2048),
                                    .find_conflict = find_2048_conflict};

gg_status gg_2048_rules_init(gg_2048_rules *rules, size_t size, int32_t preset) {
    return ggi_rules_init(&ggi_2048_schema, rules, size, preset);
}
