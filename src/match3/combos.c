#include "combos.h"

#include "judge.h"
#include "specials.h"

static int strength(uint8_t kind) {
    return ggi_match3_is_stripe(kind) ? GG_MATCH3_ROW_STRIPE : kind;
}

ggi_match3_combo ggi_match3_reserve_combo(ggi_match3_sweep *sweep) {
    const int16_t *swapped = sweep->game->position.swapped;
    const uint8_t *kind = sweep->board.kind;
    bool second_leads = strength(kind[swapped[1]]) >= strength(kind[swapped[0]]);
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

static void spend(ggi_match3_sweep *sweep, int spot) {
    ggi_match3_credit(sweep, spot);
    ggi_match3_remove(sweep, spot, sweep->cue);
}

static void fire_spending_both(ggi_match3_sweep *sweep, const ggi_match3_combo *combo,
                               const ggi_match3_blast *blast) {
    ggi_match3_blast_begin(sweep, blast);
    spend(sweep, combo->lead);
    if (combo->partner_kind != GG_MATCH3_PLAIN)
        spend(sweep, combo->partner);
    ggi_match3_blast_finish(sweep, blast);
}

/* The rows, then the columns, as two blasts in one beat. The tiles go with the second, so that
 * neither names a tile that a view has dropped. */
static void fire_cross(ggi_match3_sweep *sweep, const ggi_match3_combo *combo,
                       ggi_match3_blast blast, int reach) {
    blast.reach = reach;
    blast.kind = GG_MATCH3_ROW_STRIPE;
    ggi_match3_blast_begin(sweep, &blast);
    ggi_match3_blast_finish(sweep, &blast);
    blast.kind = GG_MATCH3_COLUMN_STRIPE;
    fire_spending_both(sweep, combo, &blast);
}

static void leave_second_blast(ggi_match3_sweep *sweep, uint8_t kind, int spot) {
    sweep->game->position.second_blast_kind = kind;
    sweep->game->position.second_blast_spot = (int16_t)spot;
}

/* The swapped stripe is one of its colour like any other. A wrapped tile stays wrapped. */
static void fire_stripes(ggi_match3_sweep *sweep, const ggi_match3_combo *combo,
                         const ggi_match3_blast *blast) {
    const ggi_match3_grid *board = &sweep->board;
    ggi_match3_blast_begin(sweep, blast);
    spend(sweep, combo->lead);
    sweep->marks[combo->partner] = 0;
    uint8_t next = GG_MATCH3_ROW_STRIPE;
    for (int spot = 0; spot < board->spots; spot++) {
        if (board->color[spot] != combo->color || board->kind[spot] > GG_MATCH3_COLUMN_STRIPE ||
            board->lock[spot] || ggi_match3_is_struck(sweep, spot))
            continue;
        ggi_match3_transform(sweep, spot, next);
        next = next == GG_MATCH3_ROW_STRIPE ? GG_MATCH3_COLUMN_STRIPE : GG_MATCH3_ROW_STRIPE;
    }
    ggi_match3_blast_finish(sweep, blast);
}

static void fire_bomb(ggi_match3_sweep *sweep, const ggi_match3_combo *combo,
                      ggi_match3_blast blast) {
    blast.kind = GG_MATCH3_COLOR_BOMB;
    blast.color = combo->color;
    if (ggi_match3_is_stripe(combo->partner_kind)) {
        fire_stripes(sweep, combo, &blast);
        return;
    }
    if (combo->partner_kind == GG_MATCH3_COLOR_BOMB)
        sweep->spares_nothing = true;
    else if (combo->partner_kind != GG_MATCH3_PLAIN)
        leave_second_blast(sweep, GG_MATCH3_COLOR_BOMB, blast.spot);
    fire_spending_both(sweep, combo, &blast);
}

void ggi_match3_fire_combo(ggi_match3_sweep *sweep, const ggi_match3_combo *combo) {
    uint8_t lead_kind = sweep->board.kind[combo->lead];
    ggi_match3_blast blast = {.spot = sweep->game->position.swapped[1],
                              .tile = *ggi_match3_id(sweep->game, combo->lead),
                              .other = combo->partner_id};
    sweep->cue.beat = ggi_match3_next_beat(sweep->game);
    if (lead_kind == GG_MATCH3_COLOR_BOMB) {
        fire_bomb(sweep, combo, blast);
    } else if (ggi_match3_is_stripe(combo->partner_kind)) {
        fire_cross(sweep, combo, blast, ggi_match3_is_stripe(lead_kind) ? 0 : 1);
    } else {
        blast.kind = GG_MATCH3_WRAPPED;
        blast.reach = 2;
        fire_spending_both(sweep, combo, &blast);
        leave_second_blast(sweep, GG_MATCH3_WRAPPED_ARMED, blast.spot);
    }
}

void ggi_match3_fire_second_blast(ggi_match3_sweep *sweep) {
    ggi_match3_position *position = &sweep->game->position;
    ggi_match3_blast blast = {
        .kind = position->second_blast_kind, .spot = position->second_blast_spot, .reach = 2};
    if (blast.kind == GG_MATCH3_COLOR_BOMB)
        blast.color = ggi_match3_commonest_color(sweep);
    ggi_match3_forget_second_blast(position);
    sweep->cue.beat = ggi_match3_next_beat(sweep->game);
    ggi_match3_blast_begin(sweep, &blast);
    ggi_match3_blast_finish(sweep, &blast);
}
