#include "fall.h"

#include "fall_diagonal.h"
#include "fall_straight.h"

/* Only around obstacles, or along a level's own routes, can a tile end lower than the lowest that
 * was cleared. */
void ggi_match3_fall(gg_match3 *game) {
    ggi_match3_position *position = &game->position;
    if (position->obstructed || game->level.is_described)
        ggi_match3_note_any_change(game);
    while (position->stirred_lanes) {
        ggi_match3_fall_straight(game);
        if (position->gapped_lanes)
            ggi_match3_slide_diagonally(game);
    }
    position->falling = false;
}

void ggi_match3_recheck_falling(gg_match3 *game) {
    ggi_match3_position *position = &game->position;
    bool can_slide = ggi_match3_can_slide(game);
    position->falling = can_slide || (position->gapped_lanes && ggi_match3_can_fall_straight(game));
    position->stirred_lanes = position->falling ? position->gapped_lanes : 0;
}
