#include "hand.h"

ggi_match3_hand ggi_match3_take_hand(gg_match3 *game,
                                     bool (*holds)(const gg_match3 *game,
                                                   const ggi_match3_grid *board, int spot)) {
    ggi_match3_hand_room room = ggi_match3_hand_room_of(game);
    ggi_match3_hand hand = {.game = game,
                            .board = ggi_match3_board(game),
                            .spots = room.spots,
                            .is_held = room.is_held,
                            .colors = game->level.summary.palette,
                            .color_count = game->level.summary.palette_size};
    for (int spot = 0; spot < hand.board.spots; spot++) {
        hand.is_held[spot] = holds(game, &hand.board, spot);
        if (hand.is_held[spot])
            hand.spots[hand.count++] = (int16_t)spot;
    }
    ggi_match3_note_any_change(game);
    return hand;
}
