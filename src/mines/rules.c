#include "rules.h"

#include "../core/status.h"
#include "topology.h"

static const char *const topologies[] = {"square", "torus", "hex"};
static const char *const first_clicks[] = {"any", "safe", "opening", "no_guess"};

static const ggi_field mines_fields[] = {
    {GGI_FIELD(gg_mines_rules, width), .min = 1, .max = GGI_MINES_MAX_SIDE},
    {GGI_FIELD(gg_mines_rules, height), .min = 1, .max = GGI_MINES_MAX_SIDE},
    {GGI_FIELD(gg_mines_rules, mines), .max = GGI_MINES_MAX_CELLS - 1},
    {GGI_FIELD(gg_mines_rules, topology), .max = GG_MINES_HEX, .choices = topologies},
    {GGI_FIELD(gg_mines_rules, first_click), .max = GG_MINES_FIRST_NO_GUESS,
     .choices = first_clicks},
    {GGI_FIELD(gg_mines_rules, question_marks), .max = 1, .choices = ggi_no_yes},
    {GGI_FIELD(gg_mines_rules, extra_lives), .max = GGI_MINES_MAX_CELLS - 1, .since = 2},
};

GGI_ASSERT_RULES_FIT(gg_mines_rules, mines_fields);

static const gg_mines_rules beginner_rules = {.size = sizeof beginner_rules,
                                              .width = 9,
                                              .height = 9,
                                              .mines = 10,
                                              .first_click = GG_MINES_FIRST_OPENING};

static const gg_mines_rules intermediate_rules = {.size = sizeof intermediate_rules,
                                                  .width = 16,
                                                  .height = 16,
                                                  .mines = 40,
                                                  .first_click = GG_MINES_FIRST_OPENING};

static const gg_mines_rules expert_rules = {.size = sizeof expert_rules,
                                            .width = 30,
                                            .height = 16,
                                            .mines = 99,
                                            .first_click = GG_MINES_FIRST_OPENING};

static const ggi_preset mines_presets[] = {
    [GG_MINES_PRESET_BEGINNER] = {"beginner", &beginner_rules},
    [GG_MINES_PRESET_INTERMEDIATE] = {"intermediate", &intermediate_rules},
    [GG_MINES_PRESET_EXPERT] = {"expert", &expert_rules}};

/* The rules must hold wherever the first click lands. */
static const char *find_mines_conflict(const void *any_rules, gg_error *error) {
    const gg_mines_rules *rules = any_rules;
    bool opens = rules->first_click >= GG_MINES_FIRST_OPENING;
    int kept_clear = 1 + (opens ? (int)ggi_mines_most_neighbors(rules) : 0);
    int room = (int)ggi_mines_cell_count(rules) - kept_clear;
    if (rules->mines <= room)
        return NULL;
    ggi_error_set(error, GG_ERR_ARGUMENT, "mines is %d; a %d by %d board has room for %d, as ",
                  (int)rules->mines, (int)rules->width, (int)rules->height, room);
    if (kept_clear > 1)
        ggi_error_append(error, "first_click %s keeps an opening of up to %d cells clear",
                         first_clicks[rules->first_click], kept_clear);
    else
        ggi_error_append(error, "one cell must be safe");
    return "mines";
}

const ggi_schema ggi_mines_schema = {.game_name = "Minesweeper",
                                     .rules_size = sizeof(gg_mines_rules),
                                     .fields = mines_fields,
                                     .field_count = GGI_COUNT(mines_fields),
                                     .presets = mines_presets,
                                     .preset_count = GGI_COUNT(mines_presets),
                                     .find_conflict = find_mines_conflict};

gg_status gg_mines_rules_init(gg_mines_rules *rules, size_t size, int32_t preset) {
    return ggi_rules_init(&ggi_mines_schema, rules, size, preset);
}
