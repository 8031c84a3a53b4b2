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

static gg_event fall_in_column(uint16_t type, uint32_t beat, uint32_t id, int x, int from_y,
                               int y) {
    return (gg_event){.type = type,
                      .kind = type == GG_EVENT_MOVE ? GG_MOTION_FALL : GG_MATCH3_PLAIN,
                      .beat = beat,
                      .tile = id,
                      .x = (int16_t)x,
                      .y = (int16_t)y,
                      .from_x = (int16_t)x,
                      .from_y = (int16_t)from_y};
}

void ggi_match3_drop_clear_column_in_view(gg_match3 *game, int x, uint32_t beat) {
    ggi_match3_grid board = ggi_match3_board(game);
    uint8_t *color = board.color + x;
    uint8_t *kind = board.kind + x;
    uint32_t *ids = ggi_tiles_of(&game->core)->ids + x;
    int stride = board.stride;
    int width = stride - 1;
    int gap = ggi_match3_y(game, game->position.changed_end - 1);
    while (gap >= 0 && kind[gap * stride])
        gap--;
    for (int y = gap - 1; y >= 0; y--) {
        if (!kind[y * stride])
            continue;
        color[gap * stride] = color[y * stride];
        kind[gap * stride] = kind[y * stride];
        ids[gap * width] = ids[y * width];
        ggi_emit(&game->core, fall_in_column(GG_EVENT_MOVE, beat, ids[y * width], x, y, gap--));
    }
    for (int from_y = -1; gap >= 0; gap--, from_y--) {
        ids[gap * width] = ggi_tiles_issue(&game->core);
        gg_event spawn = fall_in_column(GG_EVENT_SPAWN, beat, ids[gap * width], x, from_y, gap);
        spawn.value = color[gap * stride] = ggi_match3_draw_any_color(game);
        kind[gap * stride] = GG_MATCH3_PLAIN;
        ggi_emit(&game->core, spawn);
    }
}
