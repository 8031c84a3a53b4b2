#include "text_links.h"

#include "../core/text_value.h"
#include "describe.h"

/* The arrow of a portal needs no spaces around it. */
static gg_status take_coordinate(const char *name, ggi_span *text, int32_t side,
                                 int64_t *coordinate, gg_error *error) {
    ggi_span rest = *text;
    ggi_span word = ggi_take_bare_word(&rest);
    ggi_span number = ggi_take(text, ggi_span_length(ggi_take_until(&word, ">")));
    ggi_take_separators(text);
    gg_status status = ggi_read_number(name, number, 0, side - 1, coordinate, error);
    if (status != GG_OK)
        ggi_error_append(error, ", in a cell written as X,Y");
    return status;
}

static gg_status take_spot(const gg_match3 *game, ggi_span *text, int *spot, gg_error *error) {
    int64_t x;
    int64_t y;
    if (take_coordinate("the column", text, game->core.width, &x, error) != GG_OK ||
        take_coordinate("the row", text, game->core.height, &y, error) != GG_OK)
        return GG_ERR_FORMAT;
    *spot = ggi_match3_spot(game, (int)x, (int)y);
    return GG_OK;
}

static gg_status refuse_linked_cell(const gg_match3 *game, ggi_span place, int spot,
                                    const char *cause, gg_error *error) {
    return GGI_FAIL_AT(error, place, "cell %d,%d %s", ggi_match3_x(game, spot),
                       ggi_match3_y(game, spot), cause);
}

static gg_status read_portal(gg_match3 *game, ggi_span value, gg_error *error) {
    ggi_span text = value;
    int from;
    int to;
    if (take_spot(game, &text, &from, error) != GG_OK)
        return GG_ERR_FORMAT;
    if (!ggi_take_mark(&text, '>'))
        return GGI_FAIL_AT(error, text,
                           "a portal needs > between its cells, as in 'portal: 0,4 > 4,2'");
    ggi_take_separators(&text);
    if (take_spot(game, &text, &to, error) != GG_OK)
        return GG_ERR_FORMAT;
    if (!ggi_span_is_empty(text))
        return GGI_FAIL_AT(error, text,
                           "a portal has two cells; give each portal a line of its own");
    if (from == to)
        return refuse_linked_cell(game, value, from, "cannot have a portal to itself", error);
    if (ggi_match3_route_at(game, from).portal != GGI_MATCH3_NOWHERE)
        return refuse_linked_cell(game, value, from,
                                  "has a portal already; only one can lead from a cell", error);
    GGI_MATCH3_EDIT_ROUTE(game, from, portal, (int16_t)to);
    return GG_OK;
}

/* Each cell joins as the last, and so leads to the first until another follows it. */
static gg_status read_belt(gg_match3 *game, ggi_span value, gg_error *error) {
    int first = GGI_MATCH3_NOWHERE;
    int last = GGI_MATCH3_NOWHERE;
    for (ggi_span text = value; !ggi_span_is_empty(text);) {
        ggi_span place = text;
        int spot;
        if (take_spot(game, &text, &spot, error) != GG_OK)
            return GG_ERR_FORMAT;
        if (ggi_match3_route_at(game, spot).belt != GGI_MATCH3_NOWHERE)
            return refuse_linked_cell(
                game, place, spot,
                spot == first ? "is on this belt twice; the last cell leads to the first by itself"
                              : "is on a belt already; a cell can be on only one, and once",
                error);
        if (first == GGI_MATCH3_NOWHERE)
            first = last = spot;
        GGI_MATCH3_EDIT_ROUTE(game, last, belt, (int16_t)spot);
        GGI_MATCH3_EDIT_ROUTE(game, spot, belt, (int16_t)first);
        last = spot;
    }
    if (first == last)
        return GGI_FAIL_AT(error, value, "a belt needs at least two cells, as in 'belt: 1,2 2,2'");
    return GG_OK;
}

gg_status ggi_match3_read_links(gg_match3 *game, const ggi_document *document, gg_error *error) {
    ggi_extra portals = document->extras[GGI_MATCH3_PORTAL_KEY];
    ggi_extra belts = document->extras[GGI_MATCH3_BELT_KEY];
    if (portals.count || belts.count)
        ggi_match3_make_described(game);
    gg_status status = GG_OK;
    ggi_key key;
    while (status == GG_OK &&
           ggi_document_next_extra(document, GGI_MATCH3_PORTAL_KEY, &portals, &key))
        status = read_portal(game, key.value, error);
    while (status == GG_OK && ggi_document_next_extra(document, GGI_MATCH3_BELT_KEY, &belts, &key))
        status = read_belt(game, key.value, error);
    return status;
}

ggi_span ggi_match3_place_of_portal(const gg_match3 *game, const ggi_document *document, int spot) {
    ggi_extra portals = document->extras[GGI_MATCH3_PORTAL_KEY];
    ggi_key key = {0};
    int from = GGI_MATCH3_NOWHERE;
    while (from != spot &&
           ggi_document_next_extra(document, GGI_MATCH3_PORTAL_KEY, &portals, &key)) {
        ggi_span text = key.value;
        take_spot(game, &text, &from, NULL);
    }
    return key.value;
}

static void write_spot(const gg_match3 *game, const char *before, int spot, ggi_writer *writer) {
    ggi_put_labelled(writer, before, ggi_match3_x(game, spot));
    ggi_put_labelled(writer, ",", ggi_match3_y(game, spot));
}

static bool is_first_of_its_belt(const gg_match3 *game, int spot) {
    int next = ggi_match3_route_at(game, spot).belt;
    while (next > spot)
        next = ggi_match3_route_at(game, next).belt;
    return next == spot;
}

/* A belt is a ring, and is written from its first cell in reading order. */
static void write_belt(const gg_match3 *game, int first, ggi_writer *writer) {
    write_spot(game, "belt: ", first, writer);
    for (int spot = ggi_match3_route_at(game, first).belt; spot != first;
         spot = ggi_match3_route_at(game, spot).belt)
        write_spot(game, " ", spot, writer);
    ggi_put_byte(writer, '\n');
}

void ggi_match3_write_links(const gg_match3 *game, ggi_writer *writer) {
    if (!game->level.is_described)
        return;
    for (int spot = 0; spot < game->shape.spots; spot++) {
        if (ggi_match3_route_at(game, spot).portal == GGI_MATCH3_NOWHERE)
            continue;
        write_spot(game, "portal: ", spot, writer);
        write_spot(game, " > ", ggi_match3_route_at(game, spot).portal, writer);
        ggi_put_byte(writer, '\n');
    }
    for (int spot = 0; spot < game->shape.spots; spot++)
        if (is_first_of_its_belt(game, spot))
            write_belt(game, spot, writer);
}
