#include "fast_fall.h"

#include "refill.h"

void ggi_match3_drop_clear_column(gg_match3 *game, int foot) {
    ggi_match3_grid board = ggi_match3_board(game);
    int gap = foot;
    for (int spot = gap; spot >= 0; spot -= board.stride) {
        uint8_t kind = board.kind[spot];
        board.color[gap] = board.color[spot];
        board.kind[gap] = kind;
        gap -= board.stride & -(kind != GG_MATCH3_EMPTY);
    }
    for (; gap >= 0; gap -= board.stride) {
        board.color[gap] = ggi_match3_draw_refill(game);
        board.kind[gap] = GG_MATCH3_PLAIN;
    }
}
