/* What sources and effects might bring about. An effect is known by its form and its traits. */
#include "blast.h"
#include "check_outlook.h"
#include "effects.h"

/* The things of a draw, as a cell holds them. It notes the colours that they name. */
static ggi_match3_thing_set things_drawn(ggi_match3_outlook *outlook, ggi_match3_draw_list list) {
    ggi_match3_thing_set things = 0;
    for (int i = 0; i < ggi_match3_choice_count(list); i++) {
        int thing = ggi_match3_choices(outlook->game, list)[i].thing;
        if (thing > GGI_MATCH3_THING_COLOR && thing < GGI_MATCH3_THING_PLAIN) {
            unsigned color = 1u << (thing - GGI_MATCH3_THING_COLOR);
            outlook->has_grown |= !(outlook->new_colors & color);
            outlook->new_colors |= color;
            outlook->colors |= color;
            thing = GGI_MATCH3_THING_PLAIN;
        }
        if (thing == GGI_MATCH3_THING_ROW_STRIPE || thing == GGI_MATCH3_THING_COLUMN_STRIPE)
            thing = GGI_MATCH3_THING_STRIPE;
        things |= ggi_match3_only(thing);
    }
    return things;
}

/* The cells of a piece on the spot. A large one is always where it started. */
static ggi_match3_area area_of_piece(const ggi_match3_outlook *outlook, int spot, int piece) {
    const gg_match3 *game = outlook->game;
    if (ggi_match3_is_large(ggi_match3_piece_of(game, piece)))
        spot = ggi_match3_corner_of(game, &outlook->start, spot, GG_MATCH3_SLOT_BLOCK);
    return ggi_match3_area_of(game, spot, piece);
}

void ggi_match3_foresee_going(ggi_match3_outlook *outlook, int spot, int piece) {
    ggi_match3_area own = area_of_piece(outlook, spot, piece);
    bool is_hurt = ggi_match3_is_among(outlook->cells[spot].hurt, piece);
    for (int y = own.top; y <= own.bottom; y++) {
        for (int x = own.left; x <= own.right; x++) {
            ggi_match3_prospect *cell = &outlook->cells[ggi_match3_spot(outlook->game, x, y)];
            ggi_match3_allow(outlook, &cell->goes, ggi_match3_only(piece));
            if (is_hurt) {
                ggi_match3_allow(outlook, &cell->hurt, ggi_match3_only(piece));
                ggi_match3_allow(outlook, &cell->breaks, ggi_match3_only(piece));
            }
        }
    }
}

static void foresee_placing(ggi_match3_outlook *outlook, int spot, int piece,
                            ggi_match3_effect effect) {
    const gg_match3 *game = outlook->game;
    ggi_match3_thing_set things = things_drawn(outlook, effect.operand);
    bool is_in_own_cell = ggi_match3_effect_type_of(effect.type)->form == GGI_MATCH3_FORM_THING;
    outlook->places_tiles |= (things & outlook->sorts.in_slot[GG_MATCH3_SLOT_TILE]) != 0;
    if (is_in_own_cell)
        ggi_match3_foresee_going(outlook, spot, piece);
    else if (effect.times)
        ggi_match3_allow(outlook, &outlook->offered, things);
    ggi_match3_area area = ggi_match3_widen(game, area_of_piece(outlook, spot, piece),
                                            !is_in_own_cell, !is_in_own_cell);
    for (int y = area.top; y <= area.bottom; y++) {
        for (int x = area.left; x <= area.right; x++) {
            ggi_match3_prospect *cell = &outlook->cells[ggi_match3_spot(game, x, y)];
            ggi_match3_allow(outlook, is_in_own_cell ? &cell->born : &cell->offered, things);
        }
    }
}

static void foresee_striking(ggi_match3_outlook *outlook, int spot, int piece,
                             ggi_match3_effect effect) {
    const gg_match3 *game = outlook->game;
    ggi_match3_form form = ggi_match3_effect_type_of(effect.type)->form;
    if (form != GGI_MATCH3_FORM_TARGET) {
        outlook->blasts_anywhere = true;
        if (form == GGI_MATCH3_FORM_TIMES_SPECIAL)
            outlook->carried |= things_drawn(outlook, effect.operand);
    } else if (effect.times) {
        outlook->hit_by_name |= ggi_match3_only(effect.times);
    } else {
        ggi_match3_area area = ggi_match3_widen(game, area_of_piece(outlook, spot, piece),
                                                ggi_match3_effect_width(effect) / 2,
                                                ggi_match3_effect_height(effect) / 2);
        for (int y = area.top; y <= area.bottom; y++)
            for (int x = area.left; x <= area.right; x++)
                ggi_match3_allow_hit(outlook, ggi_match3_spot(game, x, y), GG_MATCH3_HURT_BY_BLAST);
    }
}

void ggi_match3_foresee_trigger(ggi_match3_outlook *outlook, int spot, int piece, int trigger) {
    const ggi_match3_piece *row = ggi_match3_piece_of(outlook->game, piece);
    for (int i = 0; i < ggi_match3_effect_count(row, trigger); i++) {
        ggi_match3_effect effect = row->effects[trigger][i];
        unsigned traits = ggi_match3_effect_type_of(effect.type)->traits;
        if (traits & GGI_MATCH3_PLACES)
            foresee_placing(outlook, spot, piece, effect);
        if (traits & GGI_MATCH3_STRIKES)
            foresee_striking(outlook, spot, piece, effect);
        if (traits & GGI_MATCH3_COUNTS_DOWN && trigger != GG_MATCH3_TRIGGER_ZERO) {
            ggi_match3_foresee_going(outlook, spot, piece);
            ggi_match3_foresee_trigger(outlook, spot, piece, GG_MATCH3_TRIGGER_ZERO);
        }
    }
}

static ggi_match3_thing_set things_given(ggi_match3_outlook *outlook, int spot) {
    const gg_match3 *game = outlook->game;
    ggi_match3_thing_set things =
        ggi_match3_only(GGI_MATCH3_THING_PLAIN) | ggi_match3_only(GGI_MATCH3_THING_FRESH);
    int source = ggi_match3_source_at(game, spot) - GGI_MATCH3_FIRST_SOURCE;
    for (int i = 0; source >= 0 && i < GGI_MATCH3_MAX_OFFERS; i++)
        things |=
            things_drawn(outlook, ggi_match3_definitions_of(game)->sources[source].offers[i].tiles);
    return things;
}

/* A piece that might be here might act here. */
static void foresee_acts(ggi_match3_outlook *outlook, int spot) {
    const ggi_match3_summary *summary = &outlook->game->level.summary;
    ggi_match3_prospect *cell = &outlook->cells[spot];
    ggi_match3_piece_set fresh =
        cell->held & (summary->acting | summary->fired_by_swap) & ~cell->acted;
    ggi_match3_allow(outlook, &cell->acted, fresh);
    for (; fresh; fresh &= fresh - 1)
        for (int trigger = GG_MATCH3_TRIGGER_SWAPPED; trigger <= GG_MATCH3_TRIGGER_UNHURT;
             trigger++)
            ggi_match3_foresee_trigger(outlook, spot, ggi_lowest_bit(fresh), trigger);
}

void ggi_match3_foresee_arrivals(ggi_match3_outlook *outlook, int spot) {
    const gg_match3 *game = outlook->game;
    ggi_match3_prospect *cell = &outlook->cells[spot];
    ggi_match3_thing_set plain = ggi_match3_only(GGI_MATCH3_THING_PLAIN);
    if (!ggi_match3_fixture_at(outlook, spot)) {
        if (ggi_match3_flow_of(game).roles[spot] & GGI_MATCH3_IS_SOURCE)
            ggi_match3_allow(outlook, &cell->born, things_given(outlook, spot));
        if (cell->held & plain && ggi_match3_route_at(game, spot).belt == GGI_MATCH3_NOWHERE)
            ggi_match3_allow(outlook, &cell->born, cell->offered | outlook->offered);
    }
    /* A coloured piece that counts down turns plain, and so may a wrapped tile. */
    ggi_match3_allow(outlook, &cell->held,
                     cell->born | (cell->held & outlook->sorts.colored ? plain : 0));
    ggi_match3_allow(outlook, &outlook->held, cell->held);
    ggi_match3_allow(outlook, &outlook->born, cell->born);
    foresee_acts(outlook, spot);
}
