#include "match.h"

#include "../core/compiler.h"
#include "score.h"

#include <limits.h>

typedef struct line {
    int start, axis, length;
} line;

/* Lines that share a cell. */
typedef struct group {
    int16_t *spots;
    int count;
    line longest;
    bool crossed;
} group;

/* Moves the line that starts there from the masks into the group. */
static void take_line(ggi_match3_sweep *sweep, group *found, int start, int axis) {
    ggi_match3_masks *masks = ggi_match3_masks_of(sweep->game);
    const uint8_t *color = sweep->board.color;
    int step = ggi_match3_step_along(&sweep->board, axis);
    int length = 0;
    for (int spot = start; color[spot] == color[start]; spot += step, length++) {
        masks[spot >> 6].lines[axis] &= ~ggi_match3_bit(spot);
        if (sweep->marks[spot] & GGI_MATCH3_GROUPED) {
            sweep->marks[spot] |= GGI_MATCH3_CROSSING;
            found->crossed = true;
        } else {
            sweep->marks[spot] |= GGI_MATCH3_GROUPED;
            found->spots[found->count++] = (int16_t)spot;
        }
    }
    if (length > found->longest.length)
        found->longest = (line){start, axis, length};
}

static void take_lines_through(ggi_match3_sweep *sweep, group *found, int spot) {
    const ggi_match3_masks *masks = ggi_match3_masks_of(sweep->game);
    const uint8_t *color = sweep->board.color;
    for (int axis = 0; axis < GGI_MATCH3_AXES; axis++) {
        int step = ggi_match3_step_along(&sweep->board, axis);
        int start = spot;
        while (color[start - step] == color[spot])
            start -= step;
        if (masks[start >> 6].lines[axis] & ggi_match3_bit(start))
            take_line(sweep, found, start, axis);
    }
}

static group gather_group(ggi_match3_sweep *sweep, int start, int axis) {
    group found = {.spots = ggi_match3_sweep_room_of(sweep->game).group};
    take_line(sweep, &found, start, axis);
    bool lines_may_cross = sweep->game->position.line_axes != 1 << axis;
    for (int i = 0; lines_may_cross && i < found.count; i++)
        take_lines_through(sweep, &found, found.spots[i]);
    return found;
}

static uint16_t shape_of(const group *found) {
    if (found->longest.length >= 5)
        return GG_MATCH3_SHAPE_FIVE;
    if (found->crossed)
        return GG_MATCH3_SHAPE_CROSS;
    return found->longest.length == 4 ? GG_MATCH3_SHAPE_FOUR : GG_MATCH3_SHAPE_THREE;
}

static uint8_t special_made_by(const group *found) {
    switch (shape_of(found)) {
    case GG_MATCH3_SHAPE_FIVE:
        return GG_MATCH3_COLOR_BOMB;
    case GG_MATCH3_SHAPE_CROSS:
        return GG_MATCH3_WRAPPED;
    case GG_MATCH3_SHAPE_FOUR:
        return found->longest.axis == GGI_MATCH3_ACROSS ? GG_MATCH3_COLUMN_STRIPE
                                                        : GG_MATCH3_ROW_STRIPE;
    default:
        return GG_MATCH3_EMPTY;
    }
}

static int distance(int from, int to) {
    return from < to ? to - from : from - to;
}

/* Lower is better: the swapped cell, a crossing, the middle of the longest line, then near it. */
static int rank_as_center(const ggi_match3_sweep *sweep, const group *found, int spot) {
    const gg_match3 *game = sweep->game;
    if (spot == game->position.swapped[0] || spot == game->position.swapped[1])
        return 0;
    if (sweep->marks[spot] & GGI_MATCH3_CROSSING)
        return 1;
    line longest = found->longest;
    int step = ggi_match3_step_along(&sweep->board, longest.axis);
    int middle = longest.start + (longest.length - 1) / 2 * step;
    return 2 + distance(ggi_match3_x(game, spot), ggi_match3_x(game, middle)) +
           distance(ggi_match3_y(game, spot), ggi_match3_y(game, middle));
}

/* Where a group shows, or where its special appears: that takes a plain tile with no lock. */
static int find_center(const ggi_match3_sweep *sweep, const group *found, bool for_special) {
    int center = GGI_MATCH3_NOWHERE;
    int best = INT_MAX;
    for (int i = 0; i < found->count; i++) {
        int spot = found->spots[i];
        if (for_special && (sweep->board.kind[spot] != GG_MATCH3_PLAIN || sweep->board.lock[spot]))
            continue;
        int rank = rank_as_center(sweep, found, spot);
        if (rank < best || (rank == best && spot < center)) {
            best = rank;
            center = spot;
        }
    }
    return center;
}

/* Marked as struck, the new special is immune for the rest of the step. */
static void make_special(ggi_match3_sweep *sweep, const group *found) {
    uint8_t kind = special_made_by(found);
    int spot = kind ? find_center(sweep, found, true) : GGI_MATCH3_NOWHERE;
    if (spot == GGI_MATCH3_NOWHERE)
        return;
    sweep->marks[spot] |= GGI_MATCH3_STRUCK;
    ggi_match3_credit(sweep, spot);
    ggi_match3_transform(sweep, spot, kind);
}

static void strike_crates_beside(ggi_match3_sweep *sweep, int spot) {
    int stride = sweep->board.stride;
    const int neighbors[] = {spot - stride, spot - 1, spot + 1, spot + stride};
    for (size_t i = 0; i < GGI_COUNT(neighbors); i++)
        if (sweep->board.crate[neighbors[i]])
            ggi_match3_strike(sweep, neighbors[i]);
}

static int show_match(ggi_match3_sweep *sweep, const group *found) {
    int center = find_center(sweep, found, false);
    gg_event match = ggi_match3_event(sweep->game, GG_EVENT_MATCH, sweep->cue, center);
    match.kind = shape_of(found);
    match.value = found->count;
    ggi_emit(&sweep->game->core, match);
    return center;
}

static void clear_group(ggi_match3_sweep *sweep, const group *found) {
    const gg_match3 *game = sweep->game;
    sweep->cue.group++;
    int shown_at = game->core.animated ? show_match(sweep, found) : GGI_MATCH3_NOWHERE;
    if (game->rules.specials)
        make_special(sweep, found);
    for (int i = 0; i < found->count; i++)
        ggi_match3_strike(sweep, found->spots[i]);
    for (int i = 0; game->position.crates_left && i < found->count; i++)
        strike_crates_beside(sweep, found->spots[i]);
    ggi_match3_score_group(sweep, shown_at);
}

/* Groups share no cell, so clearing one leaves the lines of the others as they were. */
void ggi_match3_clear_matches(ggi_match3_sweep *sweep) {
    const ggi_match3_masks *masks = ggi_match3_masks_of(sweep->game);
    for (int word = 0; word < sweep->game->shape.words; word++) {
        const uint64_t *lines = masks[word].lines;
        while (lines[GGI_MATCH3_ACROSS] | lines[GGI_MATCH3_DOWN]) {
            int bit = ggi_lowest_bit(lines[GGI_MATCH3_ACROSS] | lines[GGI_MATCH3_DOWN]);
            int axis = lines[GGI_MATCH3_ACROSS] >> bit & 1 ? GGI_MATCH3_ACROSS : GGI_MATCH3_DOWN;
            group found = gather_group(sweep, word * 64 + bit, axis);
            clear_group(sweep, &found);
        }
    }
}
