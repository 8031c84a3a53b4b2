#include "scan.h"

static bool starts_line(const ggi_match3_grid *grid, int spot, int step) {
    uint8_t color = grid->color[spot];
    return color && ggi_match3_pair_beyond(grid->color + spot, step, color);
}

/* Whether the tile makes a line by moving one step: with two tiles ahead, or across its path. */
static bool lands_in_line(const ggi_match3_grid *grid, int from, int step) {
    uint8_t color = grid->color[from];
    const uint8_t *landing = grid->color + from + step;
    int sideways = step == 1 || step == -1 ? grid->stride : 1;
    return color && (ggi_match3_pair_beyond(landing, step, color) ||
                     ggi_match3_pair_along(landing, sideways, color));
}

static bool can_swap(const ggi_match3_grid *grid, int spot, int step) {
    int next = spot + step;
    return ggi_match3_is_loose(grid, spot) && ggi_match3_is_loose(grid, next) &&
           (lands_in_line(grid, spot, step) || lands_in_line(grid, next, -step) ||
            ggi_match3_is_combo(grid->kind[spot], grid->kind[next]));
}

/* Tests 64 spots along both axes. */
static unsigned scan_word(const ggi_match3_grid *grid, int first, uint64_t *found,
                          bool (*test)(const ggi_match3_grid *grid, int spot, int step)) {
    unsigned axes = 0;
    for (int axis = 0; axis < GGI_MATCH3_AXES; axis++) {
        found[axis] = 0;
        for (int spot = first; spot < first + 64 && spot < grid->spots; spot++)
            if (test(grid, spot, ggi_match3_step_along(grid, axis)))
                found[axis] |= ggi_match3_bit(spot);
        axes |= (unsigned)(found[axis] != 0) << axis;
    }
    return axes;
}

unsigned ggi_match3_scan_lines_plainly(const ggi_match3_grid *grid, ggi_match3_masks *masks) {
    unsigned axes = 0;
    for (int first = 0; first < grid->spots; first += 64)
        axes |= scan_word(grid, first, masks[first / 64].lines, starts_line);
    return axes;
}

bool ggi_match3_scan_swaps_plainly(const ggi_match3_grid *grid, ggi_match3_masks *masks) {
    unsigned axes = 0;
    for (int first = 0; first < grid->spots; first += 64)
        axes |= scan_word(grid, first, masks[first / 64].swaps, can_swap);
    return axes != 0;
}
