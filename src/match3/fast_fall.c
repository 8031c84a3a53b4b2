#include "fast_fall.h"

#include "scratch.h"

void ggi_match3_drop_clear_column(gg_match3 *game, int x) {
    ggi_match3_grid board = ggi_match3_board(game);
    int lowest_row = ggi_match3_y(game, game->position.changed_end - 1);
    int gap = ggi_match3_spot(game, x, lowest_row);
    ggi_match3_count_work(game, lowest_row + 1);
    for (int spot = gap; spot >= 0; spot -= board.stride) {
        uint8_t kind = board.kind[spot];
        board.color[gap] = board.color[spot];
        board.kind[gap] = kind;
        gap -= board.stride & -(kind != GG_MATCH3_EMPTY);
    }
    for (; gap >= 0; gap -= board.stride) {
        board.color[gap] = ggi_match3_draw_any_color(game);
        board.kind[gap] = GG_MATCH3_PLAIN;
    }
}
