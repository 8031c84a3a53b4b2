/* What two swapped specials do, or a colour bomb and a coloured tile. */
#ifndef GGI_MATCH3_COMBOS_H
#define GGI_MATCH3_COMBOS_H

#include "sweep.h"

/* Two swapped tiles that fire together. */
typedef struct ggi_match3_combo {
    int lead, partner;    /* the lead is the stronger: a bomb, a seeker, a wrapped tile, a stripe */
    uint8_t partner_kind; /* as it was at the start of the step */
    uint8_t color;        /* the partner's */
    uint32_t partner_id;
} ggi_match3_combo;

/* Keeps the swapped specials from the matches of this step, which come before the combo fires. */
ggi_match3_combo ggi_match3_reserve_combo(ggi_match3_sweep *sweep);
void ggi_match3_fire_combo(ggi_match3_sweep *sweep, const ggi_match3_combo *combo);

/* The second blast of a combo of the step before. */
void ggi_match3_fire_second_blast(ggi_match3_sweep *sweep);

#endif
