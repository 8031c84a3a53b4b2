/* A position with no layout, from text. It is read into a game that is never played, whose layout
 * holds only the numbers of the open cells. */
#include "../core/bytes.h"
#include "../core/sized.h"
#include "game.h"
#include "state.h"
#include "text.h"

/* A grid without a key is the first of its vocabulary, so here the view comes first. */
enum { POSITION_VIEW, POSITION_BOARD };

/* A text that does have a layout is read as a game is. */
static ggi_document in_a_games_order(const ggi_document *document) {
    ggi_document ordered = *document;
    ordered.grids[GGI_MINES_BOARD_GRID] = document->grids[POSITION_BOARD];
    ordered.grids[GGI_MINES_VIEW_GRID] = document->grids[POSITION_VIEW];
    return ordered;
}

static bool states_rule(const ggi_document *document, size_t offset) {
    size_t field = 0;
    while (ggi_mines_schema.fields[field].offset != offset)
        field++;
    return document->values[field].line != 0;
}

/* The beginner's mines are a fair default only on the beginner's board. */
static bool lacks_mine_total(const ggi_document *document, const gg_mines_rules *rules) {
    const gg_mines_rules *beginner = ggi_mines_schema.presets[0].rules;
    return !document->preset.line && !states_rule(document, offsetof(gg_mines_rules, mines)) &&
           (rules->width != beginner->width || rules->height != beginner->height);
}

/* A view may come from any program, so its first click need not have had room. A missing total must
 * not be reported as a wrong one. */
static void adjust_position_rules(const ggi_document *document, void *any_rules) {
    gg_mines_rules *rules = any_rules;
    ggi_document ordered = in_a_games_order(document);
    if (lacks_mine_total(document, rules))
        rules->mines = 0;
    ggi_mines_adjust_rules(&ordered, rules);
    if (ggi_mines_schema.find_conflict(rules, NULL))
        rules->first_click = GG_MINES_FIRST_ANY;
}

/* A rule that the text leaves unsaid follows from the view. */
static const char *take_kind(gg_mines *game, const ggi_document *document, uint8_t kind) {
    gg_mines_rules *rules = &game->rules;
    if (kind == GG_MINES_OPEN)
        return "without a board grid, an open cell needs its number";
    if (kind == GG_MINES_QUESTION && !rules->question_marks) {
        if (states_rule(document, offsetof(gg_mines_rules, question_marks)))
            return "question_marks is off";
        rules->question_marks = 1;
    }
    game->position.survived += kind == GG_MINES_SURVIVED;
    if (game->position.survived > rules->mines)
        return "more mines were survived than the board has";
    if (ggi_mines_lives_left(game) < 0) {
        if (states_rule(document, offsetof(gg_mines_rules, extra_lives)))
            return "more mines were survived than extra_lives allows";
        rules->extra_lives++;
    }
    return NULL;
}

static const char *take_cell(gg_mines *game, const ggi_document *document, int32_t x, int32_t y,
                             int64_t value) {
    size_t cell = ggi_cell_at(&game->core, x, y);
    if (value < GGI_MINES_TEXT_NUMBER) {
        ggi_mines_kinds(game)[cell] = (uint8_t)value;
        return take_kind(game, document, (uint8_t)value);
    }
    uint8_t number = (uint8_t)(value - GGI_MINES_TEXT_NUMBER);
    ggi_mines_neighbors around;
    ggi_mines_list_neighbors(&game->rules, x, y, &around);
    ggi_mines_kinds(game)[cell] = GG_MINES_OPEN;
    ggi_mines_layout(game)[cell] = number;
    return number > around.count ? "the cell does not have that many neighbours" : NULL;
}

static gg_status start_position(ggi_game *core, const ggi_document *document, gg_error *error) {
    gg_mines *game = (gg_mines *)core;
    const ggi_grid *grid = &document->grids[POSITION_VIEW];
    if (document->grids[POSITION_BOARD].height) {
        ggi_document ordered = in_a_games_order(document);
        return ggi_mines_start_from_text(core, &ordered, error);
    }
    if (lacks_mine_total(document, &game->rules))
        return GGI_FAIL_AT(error, ggi_document_place(document, "mines"),
                           "the text must say how many mines the board has, as in 'mines: 10'");
    ggi_grid_cursor cursor = ggi_grid_open(grid);
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            const char *fault = take_cell(game, document, x, y, ggi_grid_next(&cursor));
            if (fault)
                return GGI_FAIL_AT(error, cursor.cell, "the view cannot have '%.*s' here: %s",
                                   GGI_QUOTE(cursor.cell), fault);
        }
    }
    return GG_OK;
}

static gg_status read_position(const char *text, size_t length, gg_mines **game, gg_error *error) {
    const gg_host headless = {.size = sizeof headless, .flags = GG_HOST_HEADLESS};
    const ggi_grid_format grids[] = {[POSITION_VIEW] = ggi_mines_grids[GGI_MINES_VIEW_GRID],
                                     [POSITION_BOARD] = ggi_mines_grids[GGI_MINES_BOARD_GRID]};
    const ggi_text_codec codec = {
        .ops = &ggi_mines_ops,
        .vocabulary = {.schema = &ggi_mines_schema, .grids = grids, .grid_count = GGI_COUNT(grids)},
        .adjust_rules = adjust_position_rules,
        .start = start_position};
    return ggi_from_text(&codec, text, length, 0, &headless, game, error);
}

gg_status gg_mines_view_from_text(const char *text, size_t length, gg_mines_rules *rules,
                                  size_t size, gg_mines_cell *view, size_t capacity, size_t *count,
                                  gg_error *error) {
    if (!rules || !ggi_size_is_possible(size))
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "the rules are NULL, or their size is impossible");
    if (!ggi_output_is_valid(view, capacity, count))
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "the count is NULL, or a NULL view has a capacity");
    gg_mines *game;
    *count = 0;
    gg_status status = read_position(text, length, &game, error);
    if (status != GG_OK)
        return status;
    gg_mines_get_rules(game, rules, size);
    status = ggi_output_status(view, capacity, ggi_cell_count(&game->core), count);
    if (status != GG_OK)
        ggi_error_set(error, status, "the view has %zu cells, but there is room for %zu", *count,
                      capacity);
    else if (view)
        gg_mines_get_board(game, view, capacity);
    gg_mines_destroy(game);
    return status;
}
