#include "scan.h"

#include "pieces.h"

static void set_bit_if(uint64_t *word, int spot, bool is_set) {
    *word = (spot % 64 ? *word : 0) | (is_set ? ggi_match3_bit(spot) : 0);
}

static unsigned scan_for_lines(const ggi_match3_grid *grid, ggi_match3_masks *masks) {
    unsigned axes = 0;
    for (int spot = 0; spot < grid->spots; spot++) {
        const uint8_t *color = grid->color + spot;
        for (int axis = 0; axis < GGI_MATCH3_AXES; axis++) {
            bool starts_line =
                ggi_match3_can_match(*color) &&
                ggi_match3_pair_beyond(color, ggi_match3_step_along(grid, axis), *color);
            set_bit_if(&masks[spot / 64].lines[axis], spot, starts_line);
            axes |= (unsigned)starts_line << axis;
        }
    }
    return axes;
}

static unsigned scan_for_squares(const ggi_match3_grid *grid, ggi_match3_masks *masks) {
    unsigned shapes = 0;
    for (int spot = 0; spot < grid->spots; spot++) {
        const uint8_t *color = grid->color + spot;
        bool is_corner = ggi_match3_can_match(*color) && color[1] == *color &&
                         color[grid->stride] == *color && color[grid->stride + 1] == *color;
        set_bit_if(&masks[spot / 64].squares, spot, is_corner);
        shapes |= is_corner ? GGI_MATCH3_SQUARE_BIT : 0;
    }
    return shapes;
}

unsigned ggi_match3_scan_matches_plainly(const ggi_match3_grid *grid, ggi_match3_masks *masks) {
    return scan_for_lines(grid, masks) | (grid->has_squares ? scan_for_squares(grid, masks) : 0);
}

/* Whether the tile matches by moving one step: with the tiles ahead, or across its path. */
static bool lands_in_match(const ggi_match3_grid *grid, int from, int step) {
    uint8_t color = grid->color[from];
    const uint8_t *landing = grid->color + from + step;
    int sideways = step == 1 || step == -1 ? grid->stride : 1;
    return color &&
           (ggi_match3_pair_beyond(landing, step, color) ||
            ggi_match3_pair_along(landing, sideways, color) ||
            (grid->has_squares && ggi_match3_corner_towards(landing, step, sideways, color)));
}

static bool swap_is_legal(const gg_match3 *game, const ggi_match3_grid *grid, int spot, int step) {
    int next = spot + step;
    return ggi_match3_is_swappable(game, grid, spot) && ggi_match3_is_swappable(game, grid, next) &&
           (lands_in_match(grid, spot, step) || lands_in_match(grid, next, -step) ||
            ggi_match3_is_combo(grid->kind[spot], grid->kind[next]) ||
            ggi_match3_fires_when_swapped(game, grid, spot) ||
            ggi_match3_fires_when_swapped(game, grid, next));
}

bool ggi_match3_scan_swaps_plainly(const gg_match3 *game, ggi_match3_masks *masks) {
    ggi_match3_grid grid = ggi_match3_board(game);
    bool any = false;
    for (int spot = 0; spot < grid.spots; spot++) {
        bool is_tap = ggi_match3_has_taps(&game->rules) && ggi_match3_is_special(grid.kind[spot]) &&
                      !grid.lock[spot];
        set_bit_if(&masks[spot / 64].taps, spot, is_tap);
        any |= is_tap;
        for (int axis = 0; axis < GGI_MATCH3_AXES; axis++) {
            bool is_legal = swap_is_legal(game, &grid, spot, ggi_match3_step_along(&grid, axis));
            set_bit_if(&masks[spot / 64].swaps[axis], spot, is_legal);
            any |= is_legal;
        }
    }
    return any;
}
