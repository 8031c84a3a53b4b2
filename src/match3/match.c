#include "match.h"

#include "groups.h"
#include "score.h"
#include "specials.h"
#include "strike.h"

static uint8_t special_made_by(const ggi_match3_group *group) {
    switch (ggi_match3_shape_of(group)) {
    case GG_MATCH3_SHAPE_FIVE:
        return GG_MATCH3_COLOR_BOMB;
    case GG_MATCH3_SHAPE_CROSS:
        return GG_MATCH3_WRAPPED;
    case GG_MATCH3_SHAPE_FOUR:
        return group->longest.axis == GGI_MATCH3_ACROSS ? GG_MATCH3_COLUMN_STRIPE
                                                        : GG_MATCH3_ROW_STRIPE;
    case GG_MATCH3_SHAPE_SQUARE:
        return GG_MATCH3_SEEKER;
    default:
        return GG_MATCH3_EMPTY;
    }
}

/* Marked as struck, the new special is immune for the rest of the step. */
static void make_special(ggi_match3_sweep *sweep, const ggi_match3_group *group) {
    uint8_t kind = special_made_by(group);
    int spot = kind ? ggi_match3_center_of(sweep, group, true) : GGI_MATCH3_NOWHERE;
    if (spot == GGI_MATCH3_NOWHERE)
        return;
    if (sweep->board.names[spot].piece) {
        ggi_match3_strike(sweep, spot);
    } else {
        sweep->marks[spot] |= GGI_MATCH3_STRUCK;
        ggi_match3_credit(sweep, spot);
    }
    ggi_match3_transform(sweep, spot, kind, sweep->hit.color);
}

static int show_match(ggi_match3_sweep *sweep, const ggi_match3_group *group) {
    int center = ggi_match3_center_of(sweep, group, false);
    gg_event match = ggi_match3_event(sweep->game, GG_EVENT_MATCH, sweep->cue, center);
    match.kind = ggi_match3_shape_of(group);
    match.value = group->count;
    ggi_emit(&sweep->game->core, match);
    return center;
}

static int floor_spread_by_group(const ggi_match3_sweep *sweep, const ggi_match3_group *group) {
    int floor = 0;
    for (int i = 0; !floor && i < group->count; i++)
        floor = ggi_match3_spreading_at(sweep, group->spots[i]);
    return floor;
}

/* A group that lies wholly under covers for other colours would match in every step for ever, so it
 * wears them down all the same. */
static void wear_stubborn_covers(ggi_match3_sweep *sweep, const ggi_match3_group *group) {
    for (int i = 0; i < group->count; i++)
        if (ggi_match3_is_struck(sweep, group->spots[i]))
            return;
    for (int i = 0; i < group->count; i++) {
        sweep->marks[group->spots[i]] |= GGI_MATCH3_STRUCK;
        ggi_match3_hurt(sweep, group->spots[i], GG_MATCH3_SLOT_COVER);
    }
}

static void clear_group(ggi_match3_sweep *sweep, const ggi_match3_group *group) {
    const gg_match3 *game = sweep->game;
    ggi_match3_hit hit = {GG_MATCH3_HURT_BY_MATCH, sweep->board.color[group->spots[0]]};
    ggi_match3_take_aim(sweep, hit,
                        ggi_match3_may_spread(game) ? floor_spread_by_group(sweep, group) : 0);
    int shown_at = game->core.animated ? show_match(sweep, group) : GGI_MATCH3_NOWHERE;
    if (game->rules.specials)
        make_special(sweep, group);
    for (int i = 0; i < group->count; i++)
        ggi_match3_strike(sweep, group->spots[i]);
    wear_stubborn_covers(sweep, group);
    ggi_match3_score_group(sweep, shown_at);
}

static void remember_group(const ggi_match3_sweep *sweep, const ggi_match3_group *group) {
    ggi_match3_sweep_room room = ggi_match3_sweep_room_of(sweep->game);
    for (int i = 0; i < group->count; i++) {
        room.matched_groups[group->spots[i]] = ggi_match3_cause_in_hand(sweep);
        room.lost_colors[group->spots[i]] = sweep->board.color[group->spots[i]];
    }
}

static void strike_neighbors(ggi_match3_sweep *sweep, int spot) {
    const ggi_match3_grid *board = &sweep->board;
    bool has_own_pieces = ggi_match3_defines_pieces(sweep->game);
    const int neighbors[] = {spot - board->stride, spot - 1, spot + 1, spot + board->stride};
    for (size_t i = 0; i < GGI_COUNT(neighbors); i++) {
        int neighbor = neighbors[i];
        if (!board->crate[neighbor] &&
            !(has_own_pieces &&
              (board->lock[neighbor] || (board->kind[neighbor] && board->names[neighbor].piece))))
            continue;
        ggi_match3_strike(sweep, neighbor);
        if (sweep->group_tiles || sweep->group_piece_points)
            ggi_match3_score_group(sweep, neighbor);
    }
}

/* This comes after every group is cleared, because it may break or uncover a tile of another. */
static void strike_beside_matches(ggi_match3_sweep *sweep, int matched) {
    ggi_match3_sweep_room room = ggi_match3_sweep_room_of(sweep->game);
    uint32_t groups = sweep->cue.group;
    for (int i = 0; i < matched; i++) {
        int spot = room.cells[i];
        sweep->cue.group = sweep->groups_before + room.matched_groups[spot];
        ggi_match3_take_aim(sweep, (ggi_match3_hit){GG_MATCH3_HURT_BESIDE, room.lost_colors[spot]},
                            0);
        strike_neighbors(sweep, spot);
    }
    sweep->cue.group = groups;
}

static uint64_t match_starts(const ggi_match3_masks *masks) {
    return masks->lines[GGI_MATCH3_ACROSS] | masks->lines[GGI_MATCH3_DOWN] | masks->squares;
}

/* Groups share no cell, so clearing one leaves the others as they were. */
void ggi_match3_clear_matches(ggi_match3_sweep *sweep) {
    gg_match3 *game = sweep->game;
    const ggi_match3_masks *masks = ggi_match3_masks_of(game);
    int16_t *cells = ggi_match3_sweep_room_of(game).cells;
    bool hurts_beside = game->position.present & game->level.summary.hurt_beside;
    int matched = 0;
    for (int word = 0; word < game->shape.words; word++) {
        while (match_starts(&masks[word])) {
            int start = word * 64 + ggi_lowest_bit(match_starts(&masks[word]));
            ggi_match3_group group = ggi_match3_gather_group(sweep, start, cells + matched);
            matched += group.count;
            sweep->cue.group++;
            if (hurts_beside)
                remember_group(sweep, &group);
            clear_group(sweep, &group);
        }
    }
    if (hurts_beside)
        strike_beside_matches(sweep, matched);
}
