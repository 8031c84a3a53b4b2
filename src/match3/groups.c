#include "groups.h"

#include "effects.h"

#include <limits.h>

/* Returns false if the cell was in the group already. */
static bool join_group(ggi_match3_sweep *sweep, ggi_match3_group *group, int spot) {
    if (sweep->marks[spot] & GGI_MATCH3_GROUPED)
        return false;
    sweep->marks[spot] |= GGI_MATCH3_GROUPED;
    group->spots[group->count++] = (int16_t)spot;
    return true;
}

/* Moves the line that starts there from the masks into the group. */
static void take_line(ggi_match3_sweep *sweep, ggi_match3_group *group, int start, int axis) {
    ggi_match3_masks *masks = ggi_match3_masks_of(sweep->game);
    const uint8_t *color = sweep->board.color;
    int step = ggi_match3_step_along(&sweep->board, axis);
    int length = 0;
    for (int spot = start; color[spot] == color[start]; spot += step, length++) {
        masks[spot >> 6].lines[axis] &= ~ggi_match3_bit(spot);
        if (!join_group(sweep, group, spot) &&
            ggi_match3_pair_along(color + spot, ggi_match3_step_along(&sweep->board, !axis),
                                  color[spot])) {
            sweep->marks[spot] |= GGI_MATCH3_CROSSING;
            group->is_crossed = true;
        }
    }
    if (length > group->longest.length)
        group->longest = (ggi_match3_line){start, axis, length};
}

static void take_lines_through(ggi_match3_sweep *sweep, ggi_match3_group *group, int spot) {
    const ggi_match3_masks *masks = ggi_match3_masks_of(sweep->game);
    const uint8_t *color = sweep->board.color;
    for (int axis = 0; axis < GGI_MATCH3_AXES; axis++) {
        int step = ggi_match3_step_along(&sweep->board, axis);
        int start = spot;
        while (color[start - step] == color[spot])
            start -= step;
        if (masks[start >> 6].lines[axis] & ggi_match3_bit(start))
            take_line(sweep, group, start, axis);
    }
}

static void take_squares_through(ggi_match3_sweep *sweep, ggi_match3_group *group, int spot) {
    ggi_match3_masks *masks = ggi_match3_masks_of(sweep->game);
    const int offsets[4] = {0, 1, sweep->board.stride, sweep->board.stride + 1};
    for (int i = 0; i < 4; i++) {
        int corner = spot - offsets[i];
        if (corner < 0 || !(masks[corner >> 6].squares & ggi_match3_bit(corner)))
            continue;
        masks[corner >> 6].squares &= ~ggi_match3_bit(corner);
        group->has_square = true;
        for (int cell = 0; cell < 4; cell++)
            join_group(sweep, group, corner + offsets[cell]);
    }
}

ggi_match3_group ggi_match3_gather_group(ggi_match3_sweep *sweep, int start, int16_t *spots) {
    const uint64_t *lines = ggi_match3_masks_of(sweep->game)[start >> 6].lines;
    unsigned shapes = sweep->game->position.match_shapes;
    int axis =
        lines[GGI_MATCH3_ACROSS] & ggi_match3_bit(start) ? GGI_MATCH3_ACROSS : GGI_MATCH3_DOWN;
    ggi_match3_group group = {.longest = {start, GGI_MATCH3_ACROSS, 1}};
    group.spots = spots;
    if (lines[axis] & ggi_match3_bit(start))
        take_line(sweep, &group, start, axis);
    else
        join_group(sweep, &group, start);
    /* Lines along one axis cannot share a cell. */
    for (int i = 0; shapes != 1u << axis && i < group.count; i++) {
        take_lines_through(sweep, &group, spots[i]);
        if (shapes & GGI_MATCH3_SQUARE_BIT)
            take_squares_through(sweep, &group, spots[i]);
    }
    return group;
}

/* Lower is better: the swapped cell, a crossing, the middle of the longest line, then near it. */
static int rank_as_center(const ggi_match3_sweep *sweep, const ggi_match3_group *group, int spot) {
    const gg_match3 *game = sweep->game;
    if (spot == game->position.swapped[0] || spot == game->position.swapped[1])
        return 0;
    if (sweep->marks[spot] & GGI_MATCH3_CROSSING)
        return 1;
    ggi_match3_line longest = group->longest;
    int middle = longest.start +
                 (longest.length - 1) / 2 * ggi_match3_step_along(&sweep->board, longest.axis);
    int across = ggi_match3_x(game, spot) - ggi_match3_x(game, middle);
    int down = ggi_match3_y(game, spot) - ggi_match3_y(game, middle);
    return 2 + (across < 0 ? -across : across) + (down < 0 ? -down : down);
}

/* A piece that puts something on the board as it goes keeps its cell for that. */
static bool can_become_special(const ggi_match3_sweep *sweep, int spot) {
    int number = sweep->board.names[spot].piece;
    if (!number || sweep->board.lock[spot])
        return ggi_match3_is_plain_and_loose(&sweep->board, spot);
    const ggi_match3_piece *piece = ggi_match3_piece_of(sweep->game, number);
    return !((ggi_match3_traits_of(piece, GG_MATCH3_TRIGGER_BROKEN) |
              ggi_match3_traits_of(piece, GG_MATCH3_TRIGGER_SWAPPED)) &
             GGI_MATCH3_PLACES);
}

int ggi_match3_center_of(const ggi_match3_sweep *sweep, const ggi_match3_group *group,
                         bool for_special) {
    int center = GGI_MATCH3_NOWHERE;
    int best = INT_MAX;
    for (int i = 0; i < group->count; i++) {
        int spot = group->spots[i];
        if (for_special && !can_become_special(sweep, spot))
            continue;
        int rank = rank_as_center(sweep, group, spot);
        if (rank < best || (rank == best && spot < center)) {
            best = rank;
            center = spot;
        }
    }
    return center;
}
