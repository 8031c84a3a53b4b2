/* The start of an outlook, and how things might move. */
#include "check_outlook.h"

#include "belts.h"
#include "slides.h"

#include <string.h>

int ggi_match3_thing_of_special(uint8_t kind) {
    switch (ggi_match3_family(kind)) {
    case GG_MATCH3_ROW_STRIPE:
        return GGI_MATCH3_THING_STRIPE;
    case GG_MATCH3_WRAPPED:
        return GGI_MATCH3_THING_WRAPPED;
    case GG_MATCH3_COLOR_BOMB:
        return GGI_MATCH3_THING_BOMB;
    default:
        return GGI_MATCH3_THING_SEEKER;
    }
}

static ggi_match3_sorts sort_things(const gg_match3 *game) {
    ggi_match3_sorts sorts = {.colored = ggi_match3_only(GGI_MATCH3_THING_PLAIN)};
    for (int thing = GGI_MATCH3_THING_STRIPE; thing < GGI_MATCH3_THINGS; thing++)
        sorts.specials |= ggi_match3_only(thing);
    sorts.in_slot[GG_MATCH3_SLOT_TILE] = sorts.colored | sorts.specials;
    if (!ggi_match3_has_taps(&game->rules))
        sorts.colored |= sorts.specials & ~ggi_match3_only(GGI_MATCH3_THING_BOMB);
    for (int number = 1; number <= game->level.piece_count; number++) {
        const ggi_match3_piece *piece = ggi_match3_piece_of(game, number);
        sorts.in_slot[piece->slot] |= ggi_match3_only(number);
        if (piece->properties & GG_MATCH3_COLORED)
            sorts.colored |= ggi_match3_only(number);
    }
    sorts.swappable = sorts.in_slot[GG_MATCH3_SLOT_TILE] & ~game->level.summary.heavy;
    sorts.shuffled = sorts.swappable & ~game->level.summary.delivered;
    return sorts;
}

static ggi_match3_thing_set things_at_start(const ggi_match3_grid *start, int spot) {
    ggi_match3_thing_set things = ggi_match3_pieces_at(start, spot);
    if (ggi_match3_is_special(start->kind[spot]))
        return things | ggi_match3_only(ggi_match3_thing_of_special(start->kind[spot]));
    if (start->kind[spot] == GG_MATCH3_PLAIN && !start->names[spot].piece)
        return things | ggi_match3_only(GGI_MATCH3_THING_PLAIN);
    return things;
}

int ggi_match3_fixture_at(const ggi_match3_outlook *outlook, int spot) {
    const ggi_match3_grid *start = &outlook->start;
    if ((!start->lock[spot] && !start->crate[spot]) || ggi_match3_is_carried(outlook->game, spot))
        return 0;
    for (int slot = GG_MATCH3_SLOT_COVER; slot >= GG_MATCH3_SLOT_BLOCK; slot--) {
        int piece = ggi_match3_piece_at(start, spot, slot);
        if (piece && !ggi_match3_is_among(outlook->cells[spot].goes, piece))
            return piece;
    }
    return 0;
}

/* The things might move from one cell to another, and so meet the end that they might meet there.
 */
static void allow_move(ggi_match3_outlook *outlook, int from, int to, ggi_match3_thing_set things) {
    ggi_match3_prospect *here = &outlook->cells[from];
    ggi_match3_prospect *there = &outlook->cells[to];
    things &= here->held;
    ggi_match3_allow(outlook, &there->held, things);
    ggi_match3_allow(outlook, &here->breaks, there->breaks & things);
    ggi_match3_allow(outlook, &here->goes, there->goes & things);
}

static bool lets_tiles_pass(const ggi_match3_outlook *outlook, int spot) {
    return ggi_match3_is_open(outlook->game, spot) && !ggi_match3_fixture_at(outlook, spot);
}

static void foresee_falls(ggi_match3_outlook *outlook, int spot) {
    ggi_match3_flow flow = ggi_match3_flow_of(outlook->game);
    ggi_match3_thing_set tiles =
        outlook->sorts.in_slot[GG_MATCH3_SLOT_TILE] | ggi_match3_only(GGI_MATCH3_THING_FRESH);
    if (lets_tiles_pass(outlook, flow.next[spot]))
        allow_move(outlook, spot, flow.next[spot], tiles);
    for (unsigned slides = flow.slides[spot]; slides; slides &= slides - 1) {
        int giver = spot - ggi_match3_slide_step(outlook->start.stride, ggi_lowest_bit(slides));
        if (lets_tiles_pass(outlook, giver))
            allow_move(outlook, giver, spot, tiles);
    }
}

static void foresee_swaps_and_shuffles(ggi_match3_outlook *outlook, int spot) {
    const ggi_match3_sorts *sorts = &outlook->sorts;
    for (int direction = 0; direction < 4; direction++) {
        int other = spot + ggi_match3_step_towards(outlook->start.stride, direction);
        if (lets_tiles_pass(outlook, other) && outlook->cells[other].held & sorts->swappable)
            allow_move(outlook, spot, other, sorts->swappable);
    }
    if (outlook->cells[spot].held & sorts->shuffled) {
        allow_move(outlook, spot, outlook->start.spots, sorts->shuffled);
        allow_move(outlook, outlook->start.spots, spot, sorts->shuffled);
    }
}

static void foresee_cell(ggi_match3_outlook *outlook, int spot) {
    if (!ggi_match3_is_open(outlook->game, spot))
        return;
    ggi_match3_foresee_arrivals(outlook, spot);
    ggi_match3_foresee_hits(outlook, spot);
    if (ggi_match3_is_carried(outlook->game, spot))
        allow_move(outlook, spot, ggi_match3_next_on_belt(outlook->game, spot),
                   ~outlook->sorts.in_slot[GG_MATCH3_SLOT_FLOOR]);
    if (lets_tiles_pass(outlook, spot)) {
        foresee_falls(outlook, spot);
        foresee_swaps_and_shuffles(outlook, spot);
    }
}

/* A cascade that is cut short deals every colour, if the level's two cannot end it. */
static unsigned colors_dealt(const gg_match3 *game) {
    const ggi_match3_summary *summary = &game->level.summary;
    unsigned colors = 0;
    for (int i = 0; i < summary->palette_size; i++)
        colors |= 1u << summary->palette[i];
    return summary->palette_size > 2 ? colors : ~0u;
}

ggi_match3_outlook ggi_match3_foresee(const gg_match3 *game, ggi_match3_prospect *cells) {
    ggi_match3_outlook outlook = {.game = game,
                                  .start = ggi_match3_start_board(game),
                                  .sorts = sort_things(game),
                                  .cells = memset(cells, 0, ggi_match3_prospects_size(game)),
                                  .colors = colors_dealt(game)};
    for (int spot = 0; spot < outlook.start.spots; spot++) {
        cells[spot].held = things_at_start(&outlook.start, spot);
        outlook.colors |= 1u << ggi_match3_color_at(&outlook.start, spot);
    }
    /* Going both ways carries news across the board in fewer rounds. */
    do {
        outlook.has_grown = false;
        for (int spot = 0; spot < outlook.start.spots; spot++)
            foresee_cell(&outlook, spot);
        for (int spot = outlook.start.spots - 1; spot >= 0; spot--)
            foresee_cell(&outlook, spot);
    } while (outlook.has_grown);
    return outlook;
}
