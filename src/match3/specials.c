#include "specials.h"

#include "blast.h"
#include "seek.h"
#include "strike.h"
#include "tally.h"

void ggi_match3_transform(ggi_match3_sweep *sweep, int spot, uint8_t kind, uint8_t color) {
    bool has_color = ggi_match3_has_color(&sweep->game->rules, kind);
    ggi_match3_change_tile(sweep->game, sweep->cue, spot,
                           (ggi_match3_tile){.color = has_color ? color : 0, .kind = kind});
}

void ggi_match3_count_firing(ggi_match3_sweep *sweep, int spot) {
    ggi_match3_deed firing = ggi_match3_firing_of(sweep->board.kind[spot], GG_MATCH3_EMPTY);
    firing.is_of_tile = true;
    if (sweep->board.kind[spot] != GG_MATCH3_WRAPPED_ARMED)
        ggi_match3_tally(sweep->game, sweep->cue, spot, firing);
}

/* A special that was struck has been counted, and it goes with the group that struck it. */
static void use_up(ggi_match3_sweep *sweep, int spot) {
    uint16_t cause = ggi_match3_sweep_room_of(sweep->game).causes[spot];
    if (ggi_match3_survives_firing(sweep, spot)) {
        if (!cause)
            ggi_match3_hit_floor(sweep, spot);
        ggi_match3_transform(sweep, spot, GG_MATCH3_WRAPPED_ARMED, sweep->board.color[spot]);
        sweep->game->position.may_be_armed = true;
        return;
    }
    ggi_match3_cue cue = sweep->cue;
    if (cause)
        cue.group = sweep->groups_before + cause;
    else
        ggi_match3_credit(sweep, spot);
    ggi_match3_remove_tile(sweep->game, &sweep->board, cue, spot);
}

void ggi_match3_fire_special(ggi_match3_sweep *sweep, int spot) {
    ggi_match3_blast blast = ggi_match3_blast_of(sweep, sweep->board.kind[spot], spot);
    blast.tile = *ggi_match3_id(sweep->game, spot);
    ggi_match3_blast_begin(sweep, &blast);
    ggi_match3_count_firing(sweep, spot);
    use_up(sweep, spot);
    ggi_match3_blast_finish(sweep, &blast);
    if (blast.kind == GG_MATCH3_SEEKER)
        ggi_match3_seek(sweep, spot, GG_MATCH3_EMPTY);
}
