#include "blast.h"

#include "score.h"
#include "strike.h"

ggi_match3_area ggi_match3_area_of(const gg_match3 *game, int spot, int piece) {
    int x = ggi_match3_x(game, spot);
    int y = ggi_match3_y(game, spot);
    if (!piece)
        return (ggi_match3_area){x, y, x, y};
    const ggi_match3_piece *row = ggi_match3_piece_of(game, piece);
    return (ggi_match3_area){x, y, x + row->width - 1, y + row->height - 1};
}

static int clamp_to_side(int value, int length) {
    return value < 0 ? 0 : value >= length ? length - 1 : value;
}

ggi_match3_area ggi_match3_widen(const gg_match3 *game, ggi_match3_area area, int across,
                                 int down) {
    return (ggi_match3_area){clamp_to_side(area.left - across, game->core.width),
                             clamp_to_side(area.top - down, game->core.height),
                             clamp_to_side(area.right + across, game->core.width),
                             clamp_to_side(area.bottom + down, game->core.height)};
}

/* How many cells a stripe's blast goes in one direction, of the `room` that the board has. */
static int reach_of_stripe(const ggi_match3_sweep *sweep, int spot, int step, int room) {
    ggi_match3_piece_set stoppers = sweep->game->level.summary.blast_stoppers;
    if (!ggi_match3_may_stop_blasts(sweep))
        return room;
    for (int reach = 1; reach < room; reach++)
        if (ggi_match3_pieces_at(&sweep->board, spot + reach * step) & stoppers ||
            sweep->marks[spot + reach * step] & GGI_MATCH3_STOPS_STILL)
            return reach;
    return room;
}

static ggi_match3_area area_of_special(const ggi_match3_sweep *sweep, uint8_t kind, int spot) {
    const gg_match3 *game = sweep->game;
    ggi_match3_area area = ggi_match3_area_of(game, spot, 0);
    int stride = sweep->board.stride;
    int wrapped_reach = ggi_match3_has_taps(&game->rules) ? 2 : 1;
    switch (kind) {
    case GG_MATCH3_ROW_STRIPE:
        area.left -= reach_of_stripe(sweep, spot, -1, area.left);
        area.right += reach_of_stripe(sweep, spot, 1, game->core.width - 1 - area.right);
        return area;
    case GG_MATCH3_COLUMN_STRIPE:
        area.top -= reach_of_stripe(sweep, spot, -stride, area.top);
        area.bottom += reach_of_stripe(sweep, spot, stride, game->core.height - 1 - area.bottom);
        return area;
    case GG_MATCH3_WRAPPED:
    case GG_MATCH3_WRAPPED_ARMED:
        return ggi_match3_widen(game, area, wrapped_reach, wrapped_reach);
    case GG_MATCH3_COLOR_BOMB:
        return ggi_match3_widen(game, area, GGI_MATCH3_MAX_SIDE, GGI_MATCH3_MAX_SIDE);
    default:
        return area;
    }
}

ggi_match3_blast ggi_match3_blast_of(const ggi_match3_sweep *sweep, uint8_t kind, int spot) {
    return (ggi_match3_blast){
        .kind = kind,
        .spot = spot,
        .area = area_of_special(sweep, kind, spot),
        .color = kind == GG_MATCH3_COLOR_BOMB ? ggi_match3_commonest_color(sweep) : 0};
}

static bool blast_reaches(const ggi_match3_sweep *sweep, const ggi_match3_blast *blast, int spot) {
    return !blast->color || ggi_match3_color_at(&sweep->board, spot) == blast->color;
}

/* The floor that the blast spreads: its own cell's, or else the first that it reaches. */
static int floor_spread_by(const ggi_match3_sweep *sweep, const ggi_match3_blast *blast) {
    int floor = blast->spreading ? blast->spreading : ggi_match3_spreading_at(sweep, blast->spot);
    for (int y = blast->area.top; y <= blast->area.bottom; y++) {
        for (int x = blast->area.left; !floor && x <= blast->area.right; x++) {
            int spot = y * sweep->board.stride + x;
            floor = blast_reaches(sweep, blast, spot) ? ggi_match3_spreading_at(sweep, spot) : 0;
        }
    }
    return floor;
}

static void show_blast(const ggi_match3_sweep *sweep, const ggi_match3_blast *blast) {
    gg_match3 *game = sweep->game;
    gg_event event = ggi_match3_event(game, GG_EVENT_BLAST, sweep->cue,
                                      ggi_match3_spot(game, blast->area.right, blast->area.bottom));
    event.from_x = (int16_t)blast->area.left;
    event.from_y = (int16_t)blast->area.top;
    event.kind = blast->kind;
    event.value = blast->color;
    event.tile = blast->tile;
    event.other = blast->other;
    ggi_emit(&game->core, event);
}

void ggi_match3_blast_begin(ggi_match3_sweep *sweep, const ggi_match3_blast *blast) {
    sweep->cue.group++;
    ggi_match3_take_aim(sweep, ggi_match3_blast_hit(),
                        ggi_match3_may_spread(sweep->game) ? floor_spread_by(sweep, blast) : 0);
    if (sweep->game->core.animated)
        show_blast(sweep, blast);
}

void ggi_match3_blast_finish(ggi_match3_sweep *sweep, const ggi_match3_blast *blast) {
    for (int y = blast->area.top; y <= blast->area.bottom; y++) {
        for (int x = blast->area.left; x <= blast->area.right; x++) {
            int spot = y * sweep->board.stride + x;
            if (blast_reaches(sweep, blast, spot))
                ggi_match3_strike(sweep, spot);
        }
    }
    ggi_match3_score_group(sweep, blast->spot);
}

void ggi_match3_detonate(ggi_match3_sweep *sweep, const ggi_match3_blast *blast) {
    ggi_match3_blast_begin(sweep, blast);
    ggi_match3_blast_finish(sweep, blast);
}

uint8_t ggi_match3_commonest_color(const ggi_match3_sweep *sweep) {
    int counts[GGI_MATCH3_MAX_COLORS + 1] = {0};
    for (int spot = 0; spot < sweep->board.spots; spot++)
        if (sweep->board.color[spot] < GGI_MATCH3_UNMATCHABLE)
            counts[sweep->board.color[spot]] += !ggi_match3_is_struck(sweep, spot);
    int commonest = 1;
    for (int color = 2; color <= GGI_MATCH3_MAX_COLORS; color++)
        if (counts[color] > counts[commonest])
            commonest = color;
    return (uint8_t)commonest;
}
