#include "rules.h"

#include "../core/status.h"

static const ggi_field fields[] = {
    {GGI_FIELD(gg_2048_rules, width), .min = 2, .max = GGI_2048_MAX_SIDE},
    {GGI_FIELD(gg_2048_rules, height), .min = 2, .max = GGI_2048_MAX_SIDE},
    {GGI_FIELD(gg_2048_rules, base), .min = 1, .max = 255},
    {GGI_FIELD(gg_2048_rules, double_percent), .max = 100},
    {GGI_FIELD(gg_2048_rules, start_tiles), .max = GGI_2048_MAX_CELLS},
    {GGI_FIELD(gg_2048_rules, target), .max = INT64_MAX},
    {GGI_FIELD(gg_2048_rules, stop_at_target), .max = 1, .choices = ggi_no_yes},
    {GGI_FIELD(gg_2048_rules, merge_cap), .max = INT64_MAX},
};

GGI_ASSERT_RULES_FIT(gg_2048_rules, fields);

static const gg_2048_rules classic = {.size = sizeof classic,
                                      .width = 4,
                                      .height = 4,
                                      .base = 2,
                                      .double_percent = 10,
                                      .start_tiles = 2,
                                      .target = 2048};

static const ggi_preset presets[] = {[GG_2048_PRESET_CLASSIC] = {"classic", &classic}};

static const char *find_conflict(const void *any_rules, gg_error *error) {
    const gg_2048_rules *rules = any_rules;
    if (rules->start_tiles <= rules->width * rules->height)
        return NULL;
    ggi_error_set(error, GG_ERR_ARGUMENT, "start_tiles is %d; the board has room for %d",
                  (int)rules->start_tiles, (int)(rules->width * rules->height));
    return "start_tiles";
}

const ggi_schema ggi_2048_schema = {.game_name = "2048",
                                    .rules_size = sizeof(gg_2048_rules),
                                    .fields = fields,
                                    .field_count = GGI_COUNT(fields),
                                    .presets = presets,
                                    .preset_count = GGI_COUNT(presets),
                                    .find_conflict = find_conflict};

/* The lowest rank worth `value` or more; one past the highest if there is none. */
static uint8_t rank_reaching(int32_t base, int64_t value) {
    uint8_t rank = 1;
    while (rank <= GGI_2048_MAX_RANK && ggi_2048_value(base, rank) < value)
        rank++;
    return rank;
}

ggi_2048_shape ggi_2048_shape_of(const gg_2048_rules *rules) {
    uint8_t cap = rank_reaching(rules->base, rules->merge_cap ? rules->merge_cap : INT64_MAX);
    return (ggi_2048_shape){
        .width = (uint8_t)rules->width,
        .height = (uint8_t)rules->height,
        .base = (uint8_t)rules->base,
        .cap_rank = cap < GGI_2048_MAX_RANK ? cap : GGI_2048_MAX_RANK,
        .target_rank = rank_reaching(rules->base, rules->target ? rules->target : INT64_MAX)};
}

bool ggi_2048_find_rank(int32_t base, int64_t value, uint8_t *rank) {
    if (value <= 0) {
        *rank = value ? GGI_2048_WALL_RANK : 0;
        return value == 0 || value == GG_2048_WALL;
    }
    *rank = rank_reaching(base, value);
    return *rank <= GGI_2048_MAX_RANK && ggi_2048_value(base, *rank) == value;
}

gg_status gg_2048_rules_init(gg_2048_rules *rules, size_t size, int32_t preset) {
    return ggi_rules_init(&ggi_2048_schema, rules, size, preset);
}
