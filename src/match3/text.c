/* Match-3's levels in text: what they can name, and the order in which their parts are read and
 * written. docs/levels.md describes them. */
#include "../core/text_read.h"
#include "../core/text_value.h"
#include "../core/text_write.h"
#include "describe.h"
#include "flow.h"
#include "game.h"
#include "text_board.h"
#include "text_flow.h"
#include "text_goals.h"
#include "text_layers.h"
#include "text_links.h"
#include "text_pieces.h"
#include "text_sources.h"

#include <string.h>

static const char board_cells[] = "A to H, or ? to deal, maybe with - or | (striped), + (wrapped) "
                                  "or > (seeker) after it; * (colour bomb), @ (ingredient), "
                                  "# (wall), _ (hole) or . (empty)";
static const char layer_cells[] = ". for none, a digit, or up to 255 in brackets, as in [12]";

static const ggi_grid_format level_grids[GGI_MATCH3_GRIDS] = {
    [GGI_MATCH3_BOARD_GRID] = {.key = "board",
                               .cells = board_cells,
                               .read_cell = ggi_match3_read_board_cell},
    [GGI_MATCH3_CRATE_GRID] = {.key = "crate",
                               .cells = layer_cells,
                               .read_cell = ggi_match3_read_layer_cell},
    [GGI_MATCH3_JELLY_GRID] = {.key = "jelly",
                               .cells = layer_cells,
                               .read_cell = ggi_match3_read_layer_cell},
    [GGI_MATCH3_LOCK_GRID] = {.key = "lock",
                              .cells = layer_cells,
                              .read_cell = ggi_match3_read_layer_cell},
    [GGI_MATCH3_TAG_GRID] = {.key = "tag",
                             .cells = layer_cells,
                             .read_cell = ggi_match3_read_layer_cell},
    [GGI_MATCH3_PIECES_GRID] =
        {.key = "pieces",
         .cells =
             ". for none, NAME, NAME[COUNT], or several joined by +; and the cells need separators",
         .read_cell = ggi_match3_read_pieces_cell,
         .has_names = true},
    [GGI_MATCH3_GRAVITY_GRID] = {.key = "gravity",
                                 .cells = "v or . (down), ^, < or >",
                                 .read_cell = ggi_match3_read_gravity_cell},
    [GGI_MATCH3_SOURCES_GRID] = {.key = "sources",
                                 .cells =
                                     ". for none, + for plain tiles, or the letter of a source",
                                 .read_cell = ggi_match3_read_source_cell},
    [GGI_MATCH3_EXITS_GRID] = {.key = "exits",
                               .cells = ". for none, or + for an exit",
                               .read_cell = ggi_match3_read_exit_cell}};

static const ggi_extra_key level_keys[GGI_MATCH3_EXTRA_KEYS] = {
    [GGI_MATCH3_PIECE_KEY] = {.name = "piece", .may_repeat = true, .has_label = true},
    [GGI_MATCH3_SOURCE_KEY] = {.name = "source", .may_repeat = true, .has_label = true},
    [GGI_MATCH3_PORTAL_KEY] = {.name = "portal", .may_repeat = true},
    [GGI_MATCH3_BELT_KEY] = {.name = "belt", .may_repeat = true},
    [GGI_MATCH3_GOAL_PIECES_KEY] = {.name = "goal_pieces", .lists_amounts = true},
    [GGI_MATCH3_GOAL_LAYERS_KEY] = {.name = "goal_layers", .lists_amounts = true},
    [GGI_MATCH3_GOAL_FIRED_KEY] = {.name = "goal_fired", .lists_amounts = true},
    [GGI_MATCH3_WALLED_OFF_KEY] = {.name = "walled_off"}};

_Static_assert(GGI_COUNT(level_grids) <= GGI_MAX_GRIDS && GGI_COUNT(level_keys) <= GGI_MAX_EXTRAS,
               "a document must hold every grid and key");

/* Unless a key says how many colours there are, there are enough for the letters on the board. */
static void fit_colors_to_board(const ggi_document *document, void *any_rules) {
    gg_match3_rules *rules = any_rules;
    int32_t highest = ggi_match3_highest_color(&document->grids[GGI_MATCH3_BOARD_GRID]);
    if (!document->values[GGI_MATCH3_FIELD_COLORS].line && highest > rules->colors)
        rules->colors = highest;
}

static gg_status read_walled_off(const ggi_document *document, int32_t *is_on, gg_error *error) {
    const ggi_field field = {.name = level_keys[GGI_MATCH3_WALLED_OFF_KEY].name,
                             .width = sizeof *is_on,
                             .count = 1,
                             .max = 1,
                             .choices = ggi_no_yes};
    ggi_span value = document->extras[GGI_MATCH3_WALLED_OFF_KEY].value;
    *is_on = 0;
    return value.line ? ggi_read_field(&field, value, is_on, error) : GG_OK;
}

/* Where the text says what ggi_match3_level_fault blames. */
static ggi_span place_of_culprit(const gg_match3 *game, const ggi_document *document,
                                 const ggi_match3_census *census, const ggi_span *goal_places,
                                 const char *culprit) {
    if (census->block_fault)
        return ggi_grid_cell(
            &document->grids[GGI_MATCH3_PIECES_GRID],
            ggi_cell_at(&game->core, census->block_fault_x, census->block_fault_y));
    bool is_own_goal = strcmp(culprit, level_keys[GGI_MATCH3_GOAL_PIECES_KEY].name) == 0;
    for (int i = 0; is_own_goal && i < game->level.goal_count; i++)
        if (ggi_match3_goal_lacks_pieces(game, census, game->level.goals[i]))
            return goal_places[i];
    return ggi_document_place(document, culprit);
}

static gg_status check_position(gg_match3 *game, const ggi_document *document,
                                const ggi_span *goal_places, gg_error *error) {
    int32_t is_walled_off;
    gg_status status = read_walled_off(document, &is_walled_off, error);
    if (status != GG_OK)
        return status;
    ggi_match3_grid start = ggi_match3_start_board(game);
    ggi_match3_census census = ggi_match3_census_of(game, &start);
    /* The key waives what edits of the terrain can bring about: no room for a line, and a loop. */
    if (is_walled_off)
        census.open[0] = UINT32_MAX;
    const char *culprit = ggi_match3_level_fault(game, &census, error);
    if (!culprit)
        return is_walled_off ? GG_OK : ggi_match3_check_for_a_loop(game, document, error);
    ggi_span place = place_of_culprit(game, document, &census, goal_places, culprit);
    return ggi_error_blame(error, place.line, place.column);
}

/* Each part may name those before it, wherever they stand in the text. */
static gg_status start_level(ggi_game *core, const ggi_document *document, gg_error *error) {
    static gg_status (*const readers[])(gg_match3 *, const ggi_document *, gg_error *) = {
        ggi_match3_read_pieces,     ggi_match3_read_sources, ggi_match3_read_links,
        ggi_match3_read_flow_grids, ggi_match3_read_board,   ggi_match3_read_layers};
    gg_match3 *game = (gg_match3 *)core;
    ggi_span goal_places[GGI_MATCH3_MAX_GOALS] = {0};
    gg_status status = GG_OK;
    for (size_t i = 0; status == GG_OK && i < GGI_COUNT(readers); i++)
        status = readers[i](game, document, error);
    if (status == GG_OK)
        status = ggi_match3_read_goals(game, document, goal_places, error);
    if (status != GG_OK)
        return status;
    ggi_match3_summarize(game);
    status = check_position(game, document, goal_places, error);
    if (status == GG_OK)
        ggi_game_deal(core);
    return status;
}

gg_status gg_match3_from_text(const char *text, size_t length, uint64_t seed, const gg_host *host,
                              gg_match3 **game, gg_error *error) {
    static const ggi_text_codec codec = {.ops = &ggi_match3_ops,
                                         .vocabulary = {.schema = &ggi_match3_schema,
                                                        .grids = level_grids,
                                                        .grid_count = GGI_COUNT(level_grids),
                                                        .extras = level_keys,
                                                        .extra_count = GGI_COUNT(level_keys)},
                                         .adjust_rules = fit_colors_to_board,
                                         .start = start_level};
    return ggi_from_text(&codec, text, length, seed, host, game, error);
}

static ggi_match3_census census_in_play(const gg_match3 *game) {
    ggi_match3_grid board = ggi_match3_board(game);
    return ggi_match3_census_of(game, &board);
}

static void write_level(const ggi_game *core, ggi_writer *writer) {
    const gg_match3 *game = (const gg_match3 *)core;
    ggi_match3_census census = census_in_play(game);
    ggi_match3_write_goals(game, &census, writer);
    if (!ggi_match3_has_room_for_a_line(&census) ||
        ggi_match3_flow_of(game).head->closed_loop != GGI_MATCH3_NOWHERE)
        ggi_put_text(writer, "walled_off: yes\n");
    ggi_match3_write_pieces(game, writer);
    ggi_match3_write_sources(game, writer);
    ggi_match3_write_links(game, writer);
    ggi_match3_write_board(game, writer);
    ggi_match3_write_layers(game, writer);
    ggi_match3_write_flow_grids(game, writer);
}

/* A game in progress may have used up what a goal needs, and its text must still read back. */
gg_status gg_match3_to_text(const gg_match3 *game, char *buffer, size_t capacity, size_t *length) {
    if (!game)
        return GG_ERR_ARGUMENT;
    ggi_match3_census census = census_in_play(game);
    gg_match3_rules rules = ggi_match3_trimmed_rules(game, &census);
    return ggi_to_text(&game->core, &rules, write_level, buffer, capacity, length);
}
