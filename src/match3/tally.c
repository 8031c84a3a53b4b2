#include "tally.h"

static void show_collection(gg_match3 *game, ggi_match3_cue cue, int spot, ggi_match3_deed deed,
                            int goal) {
    gg_event event = ggi_match3_event(game, GG_EVENT_COLLECT, cue, spot);
    event.tile = deed.is_of_tile ? *ggi_match3_id(game, spot) : 0;
    event.other = (uint32_t)goal;
    event.value = deed.amount;
    ggi_emit(&game->core, event);
}

void ggi_match3_tally_for_goals(gg_match3 *game, ggi_match3_cue cue, int spot,
                                ggi_match3_deed deed) {
    for (int goal = 0; goal < game->level.goal_count; goal++) {
        ggi_match3_aim aim = game->level.goals[goal];
        if (aim.subject != deed.subject || aim.partner != deed.partner ||
            ggi_match3_deed_counted_by(aim.kind) != deed.type)
            continue;
        ggi_match3_deed counted = deed;
        if (ggi_match3_counts_down(aim.kind)) {
            int32_t *left = &game->position.goals_left[goal];
            counted.amount = *left < deed.amount ? (uint8_t)*left : deed.amount;
            *left -= counted.amount;
        }
        if (game->core.animated && counted.amount)
            show_collection(game, cue, spot, counted, goal);
    }
}
