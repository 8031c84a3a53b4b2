#include "specials.h"

#include "score.h"

typedef struct area {
    int left, top, right, bottom;
} area;

static int clamp(int value, int length) {
    return value < 0 ? 0 : value >= length ? length - 1 : value;
}

/* Nothing stops a blast but the edge of the board. */
static area area_of(const gg_match3 *game, const ggi_match3_blast *blast) {
    bool is_bomb = blast->kind == GG_MATCH3_COLOR_BOMB;
    bool spans_row = is_bomb || blast->kind == GG_MATCH3_ROW_STRIPE;
    bool spans_column = is_bomb || blast->kind == GG_MATCH3_COLUMN_STRIPE;
    int across = spans_row ? GGI_MATCH3_MAX_SIDE : blast->reach;
    int down = spans_column ? GGI_MATCH3_MAX_SIDE : blast->reach;
    int x = ggi_match3_x(game, blast->spot);
    int y = ggi_match3_y(game, blast->spot);
    return (area){clamp(x - across, game->core.width), clamp(y - down, game->core.height),
                  clamp(x + across, game->core.width), clamp(y + down, game->core.height)};
}

void ggi_match3_blast_begin(ggi_match3_sweep *sweep, const ggi_match3_blast *blast) {
    gg_match3 *game = sweep->game;
    sweep->cue.group++;
    if (!game->core.animated)
        return;
    area reached = area_of(game, blast);
    int corner = ggi_match3_spot(game, reached.right, reached.bottom);
    gg_event event = ggi_match3_event(game, GG_EVENT_BLAST, sweep->cue, corner);
    event.from_x = (int16_t)reached.left;
    event.from_y = (int16_t)reached.top;
    event.kind = blast->kind;
    event.value = blast->color;
    event.tile = blast->tile;
    event.other = blast->other;
    ggi_emit(&game->core, event);
}

void ggi_match3_blast_finish(ggi_match3_sweep *sweep, const ggi_match3_blast *blast) {
    area reached = area_of(sweep->game, blast);
    for (int y = reached.top; y <= reached.bottom; y++) {
        for (int x = reached.left; x <= reached.right; x++) {
            int spot = y * sweep->board.stride + x;
            if (!blast->color || sweep->board.color[spot] == blast->color)
                ggi_match3_strike(sweep, spot);
        }
    }
    ggi_match3_score_group(sweep, blast->spot);
}

uint8_t ggi_match3_commonest_color(const ggi_match3_sweep *sweep) {
    int counts[GGI_MATCH3_MAX_COLORS + 1] = {0};
    for (int spot = 0; spot < sweep->board.spots; spot++)
        counts[sweep->board.color[spot]] += !ggi_match3_is_struck(sweep, spot);
    int commonest = 1;
    for (int color = 2; color <= GGI_MATCH3_MAX_COLORS; color++)
        if (counts[color] > counts[commonest])
            commonest = color;
    return (uint8_t)commonest;
}

/* A special's removal belongs to the group that struck it, and was paid for it. */
static void use_up(ggi_match3_sweep *sweep, int spot, int cause) {
    if (ggi_match3_survives_firing(sweep, spot)) {
        ggi_match3_transform(sweep, spot, GG_MATCH3_WRAPPED_ARMED);
        sweep->game->position.may_have_due_tiles = true;
        return;
    }
    ggi_match3_cue cue = sweep->cue;
    if (cause)
        cue.group = sweep->groups_before + (uint32_t)cause;
    else
        ggi_match3_credit(sweep, spot);
    ggi_match3_remove(sweep, spot, cue);
}

static void fire(ggi_match3_sweep *sweep, int spot, int cause) {
    uint8_t kind = sweep->board.kind[spot];
    ggi_match3_blast blast = {
        .kind = kind,
        .spot = spot,
        .reach = ggi_match3_is_stripe(kind) ? 0 : 1,
        .color = kind == GG_MATCH3_COLOR_BOMB ? ggi_match3_commonest_color(sweep) : 0,
        .tile = *ggi_match3_id(sweep->game, spot)};
    ggi_match3_blast_begin(sweep, &blast);
    use_up(sweep, spot, cause);
    ggi_match3_blast_finish(sweep, &blast);
}

void ggi_match3_fire_queue(ggi_match3_sweep *sweep) {
    while (sweep->fired < sweep->queued) {
        sweep->cue.beat = ggi_match3_next_beat(sweep->game);
        for (int link_end = sweep->queued; sweep->fired < link_end; sweep->fired++)
            fire(sweep, sweep->queue[sweep->fired], sweep->causes[sweep->fired]);
    }
}
