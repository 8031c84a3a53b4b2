/* Counting what play does towards the goals. */
#ifndef GGI_MATCH3_TALLY_H
#define GGI_MATCH3_TALLY_H

#include "goals.h"
#include "view.h"

typedef struct ggi_match3_deed {
    uint8_t type;             /* GGI_MATCH3_BREAKS and so on */
    uint8_t subject, partner; /* as in ggi_match3_aim */
    uint8_t amount;
    bool is_of_tile; /* it is the tile on the spot that counts, and not a layer */
} ggi_match3_deed;

/* Firing a special; or with a partner, swapping the two as a combo. */
static inline ggi_match3_deed ggi_match3_firing_of(uint8_t kind, uint8_t partner_kind) {
    uint8_t first = ggi_match3_family(kind);
    uint8_t second = ggi_match3_family(partner_kind);
    bool is_in_order = !second || first <= second;
    return (ggi_match3_deed){.type = GGI_MATCH3_FIRES,
                             .subject = is_in_order ? first : second,
                             .partner = is_in_order ? second : first,
                             .amount = 1};
}

void ggi_match3_tally_for_goals(gg_match3 *game, ggi_match3_cue cue, int spot,
                                ggi_match3_deed deed);

/* Call before the tile or the layer goes. */
static inline void ggi_match3_tally(gg_match3 *game, ggi_match3_cue cue, int spot,
                                    ggi_match3_deed deed) {
    const ggi_match3_summary *summary = &game->level.summary;
    if ((game->core.animated ? summary->deeds : summary->counted_deeds) >> deed.type & 1)
        ggi_match3_tally_for_goals(game, cue, spot, deed);
}

#endif
