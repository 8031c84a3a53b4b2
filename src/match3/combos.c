#include "combos.h"

#include "blast.h"
#include "seek.h"
#include "specials.h"
#include "strike.h"
#include "tally.h"

static const uint8_t strengths[GGI_MATCH3_KINDS] = {
    [GG_MATCH3_ROW_STRIPE] = 1,    [GG_MATCH3_COLUMN_STRIPE] = 1, [GG_MATCH3_WRAPPED] = 2,
    [GG_MATCH3_WRAPPED_ARMED] = 3, [GG_MATCH3_SEEKER] = 4,        [GG_MATCH3_COLOR_BOMB] = 5};

ggi_match3_combo ggi_match3_reserve_combo(ggi_match3_sweep *sweep) {
    const int16_t *swapped = sweep->game->position.swapped;
    const uint8_t *kind = sweep->board.kind;
    bool second_leads = strengths[kind[swapped[1]]] >= strengths[kind[swapped[0]]];
    int lead = swapped[second_leads];
    int partner = swapped[!second_leads];
    sweep->marks[lead] |= GGI_MATCH3_STRUCK;
    if (kind[partner] != GG_MATCH3_PLAIN)
        sweep->marks[partner] |= GGI_MATCH3_STRUCK;
    return (ggi_match3_combo){.lead = lead,
                              .partner = partner,
                              .partner_kind = kind[partner],
                              .color = sweep->board.color[partner],
                              .partner_id = *ggi_match3_id(sweep->game, partner)};
}

/* The blast of one special, in the name of both tiles. */
static ggi_match3_blast combo_blast(const ggi_match3_sweep *sweep, const ggi_match3_combo *combo,
                                    uint8_t kind, int spot) {
    ggi_match3_blast blast = ggi_match3_blast_of(sweep, kind, spot);
    blast.tile = *ggi_match3_id(sweep->game, combo->lead);
    blast.other = combo->partner_id;
    blast.spreading = (uint8_t)ggi_match3_spreading_at(sweep, sweep->game->position.swapped[0]);
    return blast;
}

static void spend_special(ggi_match3_sweep *sweep, int spot) {
    ggi_match3_count_firing(sweep, spot);
    ggi_match3_credit(sweep, spot);
    ggi_match3_remove_tile(sweep->game, &sweep->board, sweep->cue, spot);
}

static void fire_spending_both(ggi_match3_sweep *sweep, const ggi_match3_combo *combo,
                               const ggi_match3_blast *blast) {
    ggi_match3_blast_begin(sweep, blast);
    spend_special(sweep, combo->lead);
    if (combo->partner_kind != GG_MATCH3_PLAIN)
        spend_special(sweep, combo->partner);
    ggi_match3_blast_finish(sweep, blast);
}

/* The lines of one arm of a cross are one blast, unless a piece may stop some of them short. */
static int list_arm(const ggi_match3_sweep *sweep, const ggi_match3_combo *combo, uint8_t kind,
                    int reach, ggi_match3_blast *blasts) {
    const gg_match3 *game = sweep->game;
    int center = game->position.swapped[1];
    bool is_row = kind == GG_MATCH3_ROW_STRIPE;
    if (!ggi_match3_may_stop_blasts(sweep)) {
        blasts[0] = combo_blast(sweep, combo, kind, center);
        blasts[0].area =
            ggi_match3_widen(game, blasts[0].area, is_row ? 0 : reach, is_row ? reach : 0);
        return 1;
    }
    int count = 0;
    for (int offset = -reach; offset <= reach; offset++) {
        int spot = center + offset * (is_row ? sweep->board.stride : 1);
        if (ggi_match3_is_cell(game, spot))
            blasts[count++] = combo_blast(sweep, combo, kind, spot);
    }
    return count;
}

/* The rows, then the columns, all in one beat. The tiles go with the last blast, so that none names
 * a tile that a view has dropped. */
static void fire_cross(ggi_match3_sweep *sweep, const ggi_match3_combo *combo, int reach) {
    ggi_match3_blast blasts[6];
    int count = list_arm(sweep, combo, GG_MATCH3_ROW_STRIPE, reach, blasts);
    count += list_arm(sweep, combo, GG_MATCH3_COLUMN_STRIPE, reach, blasts + count);
    for (int i = 0; i < count - 1; i++)
        ggi_match3_detonate(sweep, &blasts[i]);
    fire_spending_both(sweep, combo, &blasts[count - 1]);
}

static void leave_second_blast(ggi_match3_sweep *sweep, uint8_t kind, int spot) {
    sweep->game->position.second_blast_kind = kind;
    sweep->game->position.second_blast_spot = (int16_t)spot;
}

static bool turns_into(const ggi_match3_sweep *sweep, int spot, uint8_t color, uint8_t family) {
    const ggi_match3_grid *board = &sweep->board;
    return board->color[spot] == color && !board->lock[spot] &&
           !ggi_match3_is_struck(sweep, spot) &&
           (ggi_match3_is_plain_and_loose(board, spot) ||
            ggi_match3_family(board->kind[spot]) == family);
}

/* A bomb turns a colour into its partner's family, stripes of both kinds by turns. They keep the
 * colour under any rules, since the blast then strikes it. A coloured partner is one of them. */
static void fire_conversion(ggi_match3_sweep *sweep, const ggi_match3_combo *combo,
                            const ggi_match3_blast *blast) {
    uint8_t family = ggi_match3_family(combo->partner_kind);
    ggi_match3_blast_begin(sweep, blast);
    spend_special(sweep, combo->lead);
    if (combo->color)
        sweep->marks[combo->partner] = 0;
    else
        spend_special(sweep, combo->partner);
    ggi_match3_tile next = {.color = blast->color, .kind = family};
    for (int spot = 0; spot < sweep->board.spots; spot++) {
        if (!turns_into(sweep, spot, blast->color, family))
            continue;
        ggi_match3_change_tile(sweep->game, sweep->cue, spot, next);
        if (ggi_match3_is_stripe(family))
            next.kind =
                next.kind == GG_MATCH3_ROW_STRIPE ? GG_MATCH3_COLUMN_STRIPE : GG_MATCH3_ROW_STRIPE;
    }
    ggi_match3_blast_finish(sweep, blast);
}

/* With a partner that has no colour, a bomb keeps the commonest; with another bomb it takes all. */
static void fire_bomb(ggi_match3_sweep *sweep, const ggi_match3_combo *combo,
                      ggi_match3_blast blast) {
    uint8_t family = ggi_match3_family(combo->partner_kind);
    if (combo->color || family == GG_MATCH3_COLOR_BOMB)
        blast.color = combo->color;
    if (family == GG_MATCH3_ROW_STRIPE || family == GG_MATCH3_SEEKER) {
        fire_conversion(sweep, combo, &blast);
        return;
    }
    if (family == GG_MATCH3_COLOR_BOMB)
        sweep->spares_nothing = true;
    else if (family == GG_MATCH3_WRAPPED)
        leave_second_blast(sweep, GG_MATCH3_COLOR_BOMB, blast.spot);
    fire_spending_both(sweep, combo, &blast);
}

static void fire_seekers(ggi_match3_sweep *sweep, const ggi_match3_combo *combo,
                         ggi_match3_blast blast) {
    bool is_pair = combo->partner_kind == GG_MATCH3_SEEKER;
    uint8_t carried =
        combo->partner_kind == GG_MATCH3_WRAPPED_ARMED ? GG_MATCH3_WRAPPED : combo->partner_kind;
    fire_spending_both(sweep, combo, &blast);
    for (int i = 0; i < (is_pair ? 3 : 1); i++)
        ggi_match3_seek(sweep, blast.spot, is_pair ? GG_MATCH3_EMPTY : carried);
}

/* Two wrapped tiles reach twice as far as one. */
static void double_reach(const gg_match3 *game, ggi_match3_blast *blast) {
    int reach = ggi_match3_has_taps(&game->rules) ? 2 : 1;
    blast->area = ggi_match3_widen(game, blast->area, reach, reach);
}

static void fire_wrapped_pair(ggi_match3_sweep *sweep, const ggi_match3_combo *combo,
                              ggi_match3_blast blast) {
    double_reach(sweep->game, &blast);
    fire_spending_both(sweep, combo, &blast);
    if (!ggi_match3_has_taps(&sweep->game->rules))
        leave_second_blast(sweep, GG_MATCH3_WRAPPED_ARMED, blast.spot);
}

void ggi_match3_fire_combo(ggi_match3_sweep *sweep, const ggi_match3_combo *combo) {
    gg_match3 *game = sweep->game;
    uint8_t lead = ggi_match3_family(sweep->board.kind[combo->lead]);
    ggi_match3_blast blast = combo_blast(sweep, combo, lead, game->position.swapped[1]);
    sweep->cue.beat = ggi_match3_next_beat(game);
    if (combo->partner_kind != GG_MATCH3_PLAIN)
        ggi_match3_tally(game, (ggi_match3_cue){sweep->cue.beat, 0}, blast.spot,
                         ggi_match3_firing_of(lead, combo->partner_kind));
    if (lead == GG_MATCH3_COLOR_BOMB)
        fire_bomb(sweep, combo, blast);
    else if (lead == GG_MATCH3_SEEKER)
        fire_seekers(sweep, combo, blast);
    else if (ggi_match3_is_stripe(combo->partner_kind))
        fire_cross(sweep, combo, lead == GG_MATCH3_WRAPPED);
    else
        fire_wrapped_pair(sweep, combo, blast);
}

void ggi_match3_fire_second_blast(ggi_match3_sweep *sweep) {
    ggi_match3_position *position = &sweep->game->position;
    ggi_match3_blast blast =
        ggi_match3_blast_of(sweep, position->second_blast_kind, position->second_blast_spot);
    if (blast.kind == GG_MATCH3_WRAPPED_ARMED)
        double_reach(sweep->game, &blast);
    ggi_match3_forget_second_blast(position);
    sweep->cue.beat = ggi_match3_next_beat(sweep->game);
    ggi_match3_detonate(sweep, &blast);
}
