#include "effects.h"

#include "../core/compiler.h"
#include "blast.h"
#include "outcome.h"
#include "score.h"
#include "seek.h"
#include "strike.h"
#include "tally.h"
#include "things.h"

static void run_leave(ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                      ggi_match3_effect effect) {
    ggi_match3_leave(sweep, actor, effect.operand);
}

static bool can_leave(const ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                      ggi_match3_effect effect) {
    return ggi_match3_can_leave(sweep, actor, effect.operand);
}

static void run_put(ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                    ggi_match3_effect effect) {
    ggi_match3_put(sweep, actor, effect.operand, effect.times);
}

static bool can_put(const ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                    ggi_match3_effect effect) {
    return ggi_match3_can_put(sweep, actor, effect.operand, effect.times);
}

static void hit_each(ggi_match3_sweep *sweep, int piece) {
    const gg_match3 *game = sweep->game;
    int slot = ggi_match3_piece_of(game, piece)->slot;
    if (ggi_match3_is_among(game->level.summary.spreading, piece))
        return;
    ggi_match3_take_aim(sweep, ggi_match3_blast_hit(), 0);
    for (int spot = 0; spot < sweep->board.spots; spot++)
        if (ggi_match3_piece_at(&sweep->board, spot, slot) == piece &&
            ggi_match3_corner_of(game, &sweep->board, spot, slot) == spot)
            ggi_match3_hurt_by_name(sweep, spot, slot);
}

static void run_hit(ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                    ggi_match3_effect effect) {
    if (effect.times) {
        hit_each(sweep, effect.times);
        ggi_match3_score_group(sweep, actor->spot);
        return;
    }
    ggi_match3_area own = ggi_match3_area_of(sweep->game, actor->spot, actor->piece);
    ggi_match3_blast blast = {.spot = actor->spot,
                              .area = ggi_match3_widen(sweep->game, own,
                                                       ggi_match3_effect_width(effect) / 2,
                                                       ggi_match3_effect_height(effect) / 2)};
    ggi_match3_detonate(sweep, &blast);
}

static void run_seek(ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                     ggi_match3_effect effect) {
    gg_match3 *game = sweep->game;
    for (int i = 0; i < effect.times; i++) {
        uint8_t carried = GG_MATCH3_EMPTY;
        if (effect.operand)
            carried = ggi_match3_draw_kind(game, ggi_match3_choose(game, effect.operand).thing);
        if (!ggi_match3_seek(sweep, actor->spot, carried))
            return;
        if (carried)
            ggi_match3_tally(game, sweep->cue, actor->spot,
                             ggi_match3_firing_of(carried, GG_MATCH3_EMPTY));
    }
}

static void run_moves(ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                      ggi_match3_effect effect) {
    (void)actor;
    ggi_match3_extend_limits(sweep->game, ggi_match3_effect_number(effect), 0);
}

static void run_time(ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                     ggi_match3_effect effect) {
    (void)actor;
    ggi_match3_extend_limits(sweep->game, 0, ggi_match3_effect_number(effect));
}

static void run_recolor(ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                        ggi_match3_effect effect) {
    (void)effect;
    gg_match3 *game = sweep->game;
    if (!ggi_match3_is_still_there(sweep, actor))
        return;
    const ggi_match3_summary *summary = &game->level.summary;
    uint8_t others[GGI_MATCH3_MAX_COLORS] = {0};
    int count = 0;
    for (int i = 0; i < summary->palette_size; i++)
        if (summary->palette[i] != ggi_match3_color_at(&sweep->board, actor->spot))
            others[count++] = summary->palette[i];
    ggi_match3_tile tile = ggi_match3_tile_at(&sweep->board, actor->spot);
    tile.color = others[ggi_match3_pick(game, count)];
    ggi_match3_change_tile(game, sweep->cue, actor->spot, tile);
}

/* The piece goes before its trigger `zero` fires, so that the trigger can leave another there. */
static void run_count(ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                      ggi_match3_effect effect) {
    (void)effect;
    gg_match3 *game = sweep->game;
    if (!ggi_match3_is_still_there(sweep, actor))
        return;
    const ggi_match3_piece *piece = ggi_match3_piece_of(game, actor->piece);
    int count = ggi_match3_layers_at(&sweep->board, actor->spot, piece->slot) - 1;
    ggi_match3_tile plain = {.color = ggi_match3_color_at(&sweep->board, actor->spot),
                             .kind = GG_MATCH3_PLAIN};
    if (count == 0 && piece->properties & GG_MATCH3_COLORED)
        ggi_match3_change_tile(game, sweep->cue, actor->spot, plain);
    else
        ggi_match3_set_count(game, sweep->cue, actor->spot, piece->slot, count);
    if (count == 0 && ggi_match3_has_trigger(piece, GG_MATCH3_TRIGGER_ZERO))
        ggi_match3_fire_trigger(sweep, actor, GG_MATCH3_TRIGGER_ZERO);
}

static void run_lose(ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                     ggi_match3_effect effect) {
    (void)actor;
    (void)effect;
    sweep->game->position.is_doomed = true;
}

/* Saves hold the number of a row, so only ever append. */
static const ggi_match3_effect_type effect_types[] = {
    {"leave", GGI_MATCH3_FORM_THING, GGI_MATCH3_PLACES, run_leave, can_leave},
    {"put", GGI_MATCH3_FORM_THING_TIMES, GGI_MATCH3_PLACES, run_put, can_put},
    {"hit", GGI_MATCH3_FORM_TARGET, GGI_MATCH3_STRIKES, run_hit, NULL},
    {"seek", GGI_MATCH3_FORM_TIMES_SPECIAL, GGI_MATCH3_STRIKES, run_seek, NULL},
    {"moves", GGI_MATCH3_FORM_NUMBER, GGI_MATCH3_EXTENDS, run_moves, NULL},
    {"time", GGI_MATCH3_FORM_NUMBER, GGI_MATCH3_EXTENDS, run_time, NULL},
    {"recolor", GGI_MATCH3_FORM_BARE, GGI_MATCH3_NEEDS_COLOR, run_recolor, NULL},
    {"count", GGI_MATCH3_FORM_BARE, GGI_MATCH3_COUNTS_DOWN, run_count, NULL},
    {"lose", GGI_MATCH3_FORM_BARE, GGI_MATCH3_LOSES, run_lose, NULL}};

const ggi_match3_effect_type *ggi_match3_effect_type_of(int type) {
    return type >= 1 && type <= (int)GGI_COUNT(effect_types) ? &effect_types[type - 1] : NULL;
}

int ggi_match3_effect_count(const ggi_match3_piece *piece, int trigger) {
    int count = 0;
    while (count < GGI_MATCH3_MAX_EFFECTS && piece->effects[trigger][count].type)
        count++;
    return count;
}

unsigned ggi_match3_traits_of(const ggi_match3_piece *piece, int trigger) {
    unsigned traits = 0;
    for (int i = 0; i < ggi_match3_effect_count(piece, trigger); i++)
        traits |= effect_types[piece->effects[trigger][i].type - 1].traits;
    return traits;
}

void ggi_match3_fire_trigger(ggi_match3_sweep *sweep, const ggi_match3_actor *actor, int trigger) {
    gg_match3 *game = sweep->game;
    const ggi_match3_piece *piece = ggi_match3_piece_of(game, actor->piece);
    sweep->cue.group++;
    game->core.work += ggi_cell_count(&game->core);
    ggi_match3_count_work(game, game->shape.spots / 4);
    if (game->core.animated)
        ggi_match3_show_trigger(game, sweep->cue, actor->spot, actor->piece, trigger);
    for (int i = 0; i < ggi_match3_effect_count(piece, trigger); i++) {
        ggi_match3_effect effect = piece->effects[trigger][i];
        effect_types[effect.type - 1].run(sweep, actor, effect);
    }
}

bool ggi_match3_trigger_can_act(const ggi_match3_sweep *sweep, const ggi_match3_actor *actor,
                                int trigger) {
    const ggi_match3_piece *piece = ggi_match3_piece_of(sweep->game, actor->piece);
    for (int i = 0; i < ggi_match3_effect_count(piece, trigger); i++) {
        ggi_match3_effect effect = piece->effects[trigger][i];
        const ggi_match3_effect_type *type = &effect_types[effect.type - 1];
        if (!type->can_act || type->can_act(sweep, actor, effect))
            return true;
    }
    return false;
}
