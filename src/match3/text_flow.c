#include "text_flow.h"

#include "../core/text_write.h"
#include "chart.h"
#include "describe.h"
#include "text_links.h"
#include "text_sources.h"

#include <string.h>

static const char gravity_marks[] = {
    [GG_UP] = '^', [GG_RIGHT] = '>', [GG_DOWN] = 'v', [GG_LEFT] = '<'};

size_t ggi_match3_read_gravity_cell(ggi_span word, int64_t *value) {
    const char *mark = memchr(gravity_marks, ggi_lower(*word.start), sizeof gravity_marks);
    *value = mark ? mark - gravity_marks : GG_DOWN;
    return mark || ggi_match3_marks_nothing(*word.start);
}

/* The value is the mark itself, or 0. */
size_t ggi_match3_read_source_cell(ggi_span word, int64_t *value) {
    char mark = *word.start;
    *value = mark == '+' || ggi_is_letter(mark) ? mark : 0;
    return *value || ggi_match3_marks_nothing(mark);
}

size_t ggi_match3_read_exit_cell(ggi_span word, int64_t *value) {
    *value = *word.start == '+';
    return *value || ggi_match3_marks_nothing(*word.start);
}

/* A grid in which everything falls down says nothing, and leaves the level as it is. */
static void read_gravity_grid(gg_match3 *game, const ggi_grid *grid) {
    ggi_grid_cursor cursor = ggi_grid_open(grid);
    for (size_t cell = 0; grid->height && cell < ggi_cell_count(&game->core); cell++) {
        uint8_t gravity = (uint8_t)ggi_grid_next(&cursor);
        if (gravity == GG_DOWN)
            continue;
        ggi_match3_make_described(game);
        GGI_MATCH3_EDIT_ROUTE(game, ggi_match3_spot_of(game, cell), gravity, gravity);
    }
}

static void read_exits_grid(gg_match3 *game, const ggi_grid *grid) {
    ggi_grid_cursor cursor = ggi_grid_open(grid);
    for (size_t cell = 0; cell < ggi_cell_count(&game->core); cell++)
        GGI_MATCH3_EDIT_ROUTE(game, ggi_match3_spot_of(game, cell), is_exit,
                              (uint8_t)ggi_grid_next(&cursor));
}

static gg_status read_sources_grid(gg_match3 *game, const ggi_grid *grid, gg_error *error) {
    ggi_grid_cursor cursor = ggi_grid_open(grid);
    for (size_t cell = 0; cell < ggi_cell_count(&game->core); cell++) {
        char mark = (char)ggi_grid_next(&cursor);
        uint8_t source =
            mark == '+' ? GGI_MATCH3_PLAIN_SOURCE : ggi_match3_source_lettered(game, mark);
        if (mark && !source)
            return GGI_FAIL_AT(error, cursor.cell,
                               "there is no source %c; define it with 'source %c: ...', or write + "
                               "for plain tiles",
                               mark, mark);
        GGI_MATCH3_EDIT_ROUTE(game, ggi_match3_spot_of(game, cell), source, source);
    }
    return GG_OK;
}

gg_status ggi_match3_read_flow_grids(gg_match3 *game, const ggi_document *document,
                                     gg_error *error) {
    const ggi_grid *sources = &document->grids[GGI_MATCH3_SOURCES_GRID];
    const ggi_grid *exits = &document->grids[GGI_MATCH3_EXITS_GRID];
    game->level.lists_sources = sources->height > 0;
    game->level.lists_exits = exits->height > 0;
    if (sources->height || exits->height)
        ggi_match3_make_described(game);
    read_gravity_grid(game, &document->grids[GGI_MATCH3_GRAVITY_GRID]);
    if (exits->height)
        read_exits_grid(game, exits);
    return sources->height ? read_sources_grid(game, sources, error) : GG_OK;
}

/* A portal on the loop is the likeliest mistake. Without one, gravity alone has made the loop. */
static ggi_span place_of_loop(const gg_match3 *game, const ggi_document *document, int first) {
    int spot = first;
    do {
        if (ggi_match3_route_at(game, spot).portal != GGI_MATCH3_NOWHERE)
            return ggi_match3_place_of_portal(game, document, spot);
        spot = ggi_match3_downstream_of(game, spot);
    } while (spot != first);
    return ggi_grid_cell(&document->grids[GGI_MATCH3_GRAVITY_GRID],
                         ggi_match3_cell_of(game, first));
}

gg_status ggi_match3_check_for_a_loop(gg_match3 *game, const ggi_document *document,
                                      gg_error *error) {
    ggi_match3_chart_flow(game, ggi_match3_start_board(game).terrain);
    int spot = ggi_match3_flow_of(game).head->closed_loop;
    if (spot == GGI_MATCH3_NOWHERE)
        return GG_OK;
    ggi_span place = place_of_loop(game, document, spot);
    return GGI_FAIL_AT(error, place,
                       "tiles would fall for ever in a loop through cell %d,%d; open the loop, or "
                       "put a source on it in a sources grid",
                       ggi_match3_x(game, spot), ggi_match3_y(game, spot));
}

static ggi_match3_route route_of_cell(const ggi_game *core, size_t cell) {
    const gg_match3 *game = (const gg_match3 *)core;
    return ggi_match3_route_at(game, ggi_match3_spot_of(game, cell));
}

static void write_gravity_cell(const ggi_game *core, size_t cell, ggi_writer *writer) {
    uint8_t gravity = route_of_cell(core, cell).gravity;
    ggi_put_byte(writer, (uint8_t)(gravity == GG_DOWN ? '.' : gravity_marks[gravity]));
}

static void write_source_cell(const ggi_game *core, size_t cell, ggi_writer *writer) {
    const ggi_match3_source *sources = ggi_match3_definitions_of((const gg_match3 *)core)->sources;
    uint8_t source = route_of_cell(core, cell).source;
    if (source >= GGI_MATCH3_FIRST_SOURCE)
        ggi_put_byte(writer, (uint8_t)sources[source - GGI_MATCH3_FIRST_SOURCE].letter);
    else
        ggi_put_byte(writer, source ? '+' : '.');
}

static void write_exit_cell(const ggi_game *core, size_t cell, ggi_writer *writer) {
    ggi_put_byte(writer, route_of_cell(core, cell).is_exit ? '+' : '.');
}

/* A grid of no sources or exits is written too, since leaving it out would bring the defaults. */
void ggi_match3_write_flow_grids(const gg_match3 *game, ggi_writer *writer) {
    ggi_write_layer(&game->core, "gravity", write_gravity_cell, writer);
    if (game->level.lists_sources)
        ggi_write_grid(&game->core, "sources", write_source_cell, writer);
    if (game->level.lists_exits)
        ggi_write_grid(&game->core, "exits", write_exit_cell, writer);
}
