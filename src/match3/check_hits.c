/* Which matches and blasts might come to a cell, and what they might hurt. This is hurts.c and
 * strike.c, for sets of things. */
#include "check_outlook.h"

static unsigned properties_of(const ggi_match3_outlook *outlook, int piece) {
    return ggi_match3_piece_of(outlook->game, piece)->properties;
}

static bool might_hold_a_color(const ggi_match3_outlook *outlook, int spot) {
    if (!ggi_match3_is_open(outlook->game, spot) ||
        !(outlook->cells[spot].held & outlook->sorts.colored))
        return false;
    int fixture = ggi_match3_fixture_at(outlook, spot);
    return !fixture ||
           (outlook->start.kind[spot] && properties_of(outlook, fixture) & GG_MATCH3_HURT_BY_MATCH);
}

/* The longest line that might pass through the spot, as far as a line's length matters. */
static int longest_line(const ggi_match3_outlook *outlook, int spot, int step) {
    int length = 1;
    for (int next = spot + step; length < 5 && might_hold_a_color(outlook, next); next += step)
        length++;
    for (int next = spot - step; length < 5 && might_hold_a_color(outlook, next); next -= step)
        length++;
    return length;
}

static bool might_be_in_a_square(const ggi_match3_outlook *outlook, int spot) {
    for (int corner = 0; outlook->game->rules.squares && corner < 4; corner++) {
        int across = corner & 1 ? 1 : -1;
        int down = corner & 2 ? outlook->start.stride : -outlook->start.stride;
        if (might_hold_a_color(outlook, spot + across) &&
            might_hold_a_color(outlook, spot + down) &&
            might_hold_a_color(outlook, spot + across + down))
            return true;
    }
    return false;
}

static ggi_match3_thing_set thing_if(bool condition, int thing) {
    return condition ? ggi_match3_only(thing) : 0;
}

static void foresee_matches(ggi_match3_outlook *outlook, int spot) {
    if (!might_hold_a_color(outlook, spot))
        return;
    int across = longest_line(outlook, spot, 1);
    int down = longest_line(outlook, spot, outlook->start.stride);
    int longest = across > down ? across : down;
    bool is_in_square = might_be_in_a_square(outlook, spot);
    if (longest < 3 && !is_in_square)
        return;
    ggi_match3_allow_hit(outlook, spot, GG_MATCH3_HURT_BY_MATCH);
    for (int direction = 0; direction < 4; direction++) {
        int neighbor = spot + ggi_match3_step_towards(outlook->start.stride, direction);
        if (ggi_match3_is_open(outlook->game, neighbor))
            ggi_match3_allow_hit(outlook, neighbor, GG_MATCH3_HURT_BESIDE);
    }
    if (!outlook->game->rules.specials)
        return;
    ggi_match3_allow(outlook, &outlook->made,
                     thing_if(longest >= 4, GGI_MATCH3_THING_STRIPE) |
                         thing_if(across >= 3 && down >= 3, GGI_MATCH3_THING_WRAPPED) |
                         thing_if(longest >= 5, GGI_MATCH3_THING_BOMB) |
                         thing_if(is_in_square, GGI_MATCH3_THING_SEEKER));
    if (!ggi_match3_fixture_at(outlook, spot))
        ggi_match3_allow(outlook, &outlook->cells[spot].held, outlook->made);
}

/* Those of the causes that the piece admits: no match has a colour that the level lacks. */
static unsigned admitted(const ggi_match3_outlook *outlook, int piece, unsigned causes) {
    int color = ggi_match3_piece_of(outlook->game, piece)->only_color;
    return !color || outlook->colors >> color & 1 ? causes : causes & GG_MATCH3_HURT_BY_BLAST;
}

/* Those of the tiles and blocks that the causes hurt. */
static ggi_match3_thing_set contents_hurt(const ggi_match3_outlook *outlook,
                                          ggi_match3_thing_set contents, unsigned causes) {
    const ggi_match3_sorts *sorts = &outlook->sorts;
    ggi_match3_thing_set hurt = 0;
    if (causes & ~(unsigned)GG_MATCH3_HURT_BESIDE)
        hurt = contents & (sorts->colored | sorts->specials);
    for (; contents && ggi_lowest_bit(contents) <= GGI_MATCH3_MAX_PIECES;
         contents &= contents - 1) {
        int piece = ggi_lowest_bit(contents);
        hurt |= thing_if(properties_of(outlook, piece) & admitted(outlook, piece, causes), piece);
    }
    return hurt;
}

/* A cover that lists `match` can be worn down by any colour. */
static ggi_match3_piece_set covers_hurt(const ggi_match3_outlook *outlook,
                                        ggi_match3_piece_set covers, ggi_match3_thing_set contents,
                                        unsigned causes) {
    ggi_match3_piece_set hurt = 0;
    for (; covers; covers &= covers - 1) {
        int cover = ggi_lowest_bit(covers);
        unsigned listed =
            properties_of(outlook, cover) &
            (GG_MATCH3_HURT_BY_MATCH | GG_MATCH3_HURT_BESIDE | GG_MATCH3_HURT_BY_BLAST);
        unsigned felt = admitted(outlook, cover, causes) | (causes & GG_MATCH3_HURT_BY_MATCH);
        hurt |=
            thing_if(listed && (listed & felt || contents_hurt(outlook, contents, felt)), cover);
    }
    return hurt;
}

/* For a cell in which nothing shields the floor. */
static ggi_match3_piece_set floors_hurt(const ggi_match3_outlook *outlook,
                                        ggi_match3_piece_set floors, bool is_tile_cleared,
                                        unsigned causes) {
    ggi_match3_piece_set hurt = 0;
    for (; floors; floors &= floors - 1) {
        int floor = ggi_lowest_bit(floors);
        hurt |= thing_if(is_tile_cleared ||
                             properties_of(outlook, floor) & causes & GG_MATCH3_HURT_BY_BLAST,
                         floor);
    }
    return hurt;
}

/* A floor can be laid where none is, or where the first might go. */
static void foresee_spreading(ggi_match3_outlook *outlook, int spot) {
    ggi_match3_prospect *cell = &outlook->cells[spot];
    int floor = ggi_match3_piece_at(&outlook->start, spot, GG_MATCH3_SLOT_FLOOR);
    if (!floor || ggi_match3_is_among(cell->goes, floor))
        ggi_match3_allow(outlook, &cell->born,
                         outlook->held & outlook->game->level.summary.spreading);
}

/* What might be hurt in a cell, given the hits that might come to it. */
static ggi_match3_thing_set things_hurt(ggi_match3_outlook *outlook, int spot, unsigned causes) {
    const ggi_match3_summary *summary = &outlook->game->level.summary;
    const ggi_match3_thing_set *in_slot = outlook->sorts.in_slot;
    ggi_match3_thing_set held = outlook->cells[spot].held;
    ggi_match3_thing_set contents =
        held & (in_slot[GG_MATCH3_SLOT_TILE] | in_slot[GG_MATCH3_SLOT_BLOCK]);
    ggi_match3_thing_set hurt =
        (held & outlook->hit_by_name) |
        covers_hurt(outlook, held & in_slot[GG_MATCH3_SLOT_COVER], contents, causes);
    /* A cover breaks with what it holds. */
    if (contents & outlook->hit_by_name)
        hurt |= held & in_slot[GG_MATCH3_SLOT_COVER];
    int fixture = ggi_match3_fixture_at(outlook, spot);
    if (fixture && ggi_match3_is_among(in_slot[GG_MATCH3_SLOT_COVER], fixture))
        return hurt;
    hurt |= contents_hurt(outlook, contents, causes) | (contents & summary->fired_by_swap);
    if (fixture)
        return hurt;
    bool is_tile_cleared = hurt & in_slot[GG_MATCH3_SLOT_TILE];
    if (is_tile_cleared)
        foresee_spreading(outlook, spot);
    if (ggi_match3_flow_of(outlook->game).roles[spot] & GGI_MATCH3_IS_EXIT)
        hurt |= contents & summary->delivered;
    return hurt |
           floors_hurt(outlook, held & in_slot[GG_MATCH3_SLOT_FLOOR], is_tile_cleared, causes);
}

void ggi_match3_foresee_hits(ggi_match3_outlook *outlook, int spot) {
    const ggi_match3_sorts *sorts = &outlook->sorts;
    ggi_match3_prospect *cell = &outlook->cells[spot];
    foresee_matches(outlook, spot);
    /* Specials can be shuffled, and two of them may strike the whole board. */
    if (outlook->blasts_anywhere || outlook->held & sorts->specials)
        ggi_match3_allow_hit(outlook, spot, GG_MATCH3_HURT_BY_BLAST);
    ggi_match3_piece_set pieces = ggi_match3_only(GGI_MATCH3_MAX_PIECES + 1) - 1;
    ggi_match3_piece_set fresh = things_hurt(outlook, spot, cell->hits) & pieces &
                                 ~outlook->game->level.summary.spreading & ~cell->hurt;
    ggi_match3_allow(outlook, &cell->hurt, fresh);
    for (; fresh; fresh &= fresh - 1) {
        ggi_match3_foresee_going(outlook, spot, ggi_lowest_bit(fresh));
        ggi_match3_foresee_trigger(outlook, spot, ggi_lowest_bit(fresh), GG_MATCH3_TRIGGER_BROKEN);
    }
}
