#include "effects.h"

#include "../../common/beat.h"
#include "../art/pieces.h"
#include "skin.h"

static const float JOLT_SECONDS = 0.28f;

/* From 0 to 1. Decoration has dice of its own, so that a scripted run is repeatable. */
static float roll(struct effects *effects) {
    effects->dice = effects->dice * 1664525 + 1013904223;
    return (float)(effects->dice >> 8) / (1 << 24);
}

/* The effect's `started_at` is its delay. */
static void add(struct effects *effects, struct effect effect) {
    effect.started_at += effects->now;
    if (effects->count < MAX_EFFECTS)
        effects->list[effects->count++] = effect;
}

void effects_update(struct effects *effects, double now) {
    int kept = 0;
    for (int i = 0; i < effects->count; i++)
        if (now < effects->list[i].started_at + effects->list[i].life)
            effects->list[kept++] = effects->list[i];
    effects->count = kept;
    effects->now = now;
}

bool effects_are_over(const struct effects *effects) {
    return effects->count == 0 && effects->now >= effects->jolted_at + JOLT_SECONDS;
}

vec2 effects_offset(const struct effects *effects) {
    float done = clamp01((float)(effects->now - effects->jolted_at) / JOLT_SECONDS);
    return times(effects->jolt, (1 - done) * sinf(done * 1.5f * TURN));
}

void effects_jolt(struct effects *effects, vec2 push) {
    effects->jolt = push;
    effects->jolted_at = effects->now;
}

/* Throws `count` copies of a spark all around, at about `speed`. */
static void scatter(struct effects *effects, struct effect spark, int count, float speed) {
    vec2 middle = spark.at;
    float first = roll(effects);
    for (int i = 0; i < count; i++) {
        spark.reach = polar(speed * (0.6f + 0.7f * roll(effects)), first + (float)i / (float)count);
        spark.at = plus(middle, times(spark.reach, 0.11f));
        spark.reach.y -= speed / 3;
        add(effects, spark);
    }
}

static struct effect spark_at(vec2 at, rgb color, float delay) {
    return (struct effect){EFFECT_SPARK,        at,          .size = 0.34f, .color = color,
                           .started_at = delay, .life = 0.5f};
}

static void ring(struct effects *effects, vec2 at, float size, rgb color) {
    add(effects, (struct effect){EFFECT_RING, at, .size = size, .color = color, .life = 0.35f});
}

static void explode(struct effects *effects, vec2 at, float size, rgb color) {
    add(effects, (struct effect){EFFECT_FLASH, at, .size = 1.2f * size,
                                 .color = lighter(color, 0.4f), .life = 0.35f});
    ring(effects, at, 1.3f * size, WHITE);
    scatter(effects, spark_at(at, lighter(color, 0.3f), 0), 12, 2.2f * size);
}

static void glitter(struct effects *effects, vec2 at, rgb color) {
    struct effect spark = spark_at(at, lighter(color, 0.55f), 0);
    spark.size = 0.2f;
    spark.life = 0.35f;
    scatter(effects, spark, 7, 2.6f);
}

/* A beam goes along every row, or every column, of the blast. */
static void shoot(struct effects *effects, const gg_event *event, vec2 origin, rgb color) {
    bool across = event->x - event->from_x > event->y - event->from_y;
    int lanes = 1 + (across ? event->y - event->from_y : event->x - event->from_x);
    for (int lane = 0; lane < lanes; lane++) {
        vec2 at = across ? (vec2){origin.x, (float)(event->from_y + lane)}
                         : (vec2){(float)(event->from_x + lane), origin.y};
        vec2 first = across ? (vec2){event->from_x, at.y} : (vec2){at.x, event->from_y};
        vec2 last = across ? (vec2){event->x, at.y} : (vec2){at.x, event->y};
        add(effects, (struct effect){EFFECT_BEAM, at, minus(last, at), minus(first, at),
                                     .color = color, .life = 0.4f});
    }
}

static void blast(struct effects *effects, const gg_event *event, vec2 origin, rgb color) {
    effects->scattered = event->kind == GG_MATCH3_COLOR_BOMB;
    if (event->kind == GG_MATCH3_ROW_STRIPE || event->kind == GG_MATCH3_COLUMN_STRIPE) {
        shoot(effects, event, origin, color);
        return;
    }
    float span = fmaxf((float)(event->x - event->from_x), (float)(event->y - event->from_y)) + 1;
    explode(effects, origin, effects->scattered ? 3 : span, color);
}

/* A tile that goes without a cause has been delivered, or is taken back by an undo. */
static void shatter(struct effects *effects, const struct animator *animator, const gg_event *event,
                    const struct tile *tile, rgb color) {
    vec2 at = vector_to(tile->cell);
    float delay = (float)(tile->removed_at - effects->now);
    if (effects->scattered && event->group && event->group == animator->blast_group)
        add(effects,
            (struct effect){EFFECT_COMET, animator->blast_origin, minus(at, animator->blast_origin),
                            .color = color, .life = delay + 0.2f});
    if (animator->scene.setting.pieces[tile->piece].properties & GG_MATCH3_DELIVERED)
        explode(effects, at, 1.6f, GOLD);
    else if (event->group)
        scatter(effects, spark_at(at, lighter(color, 0.35f), delay), 4, 3);
}

/* A seeker that carries a special is drawn as that special. */
static void fly(struct effects *effects, const gg_event *event) {
    vec2 start = {event->from_x, event->from_y};
    add(effects,
        (struct effect){EFFECT_FLIGHT, start, minus((vec2){event->x, event->y}, start),
                        .value = gem_variant(event->kind ? event->kind : GG_MATCH3_SEEKER, 0),
                        .life = FLIGHT_SECONDS});
}

static void chip(struct effects *effects, const struct scene *scene, const gg_event *event) {
    point cell = {event->x, event->y};
    if (scene_cell(scene, cell)->was_hurt && piece_of_layer(event))
        scatter(effects,
                spark_at(vector_to(cell),
                         art_for_piece(&scene->setting, piece_of_layer(event), 1).color, 0),
                5, 3.5f);
}

static void announce(struct effects *effects, const char *words, float seconds) {
    add(effects, (struct effect){EFFECT_BANNER, .color = GOLD, .words = words, .life = seconds});
}

static void celebrate(struct effects *effects, const struct scene *scene, const char *words) {
    vec2 corner = vector_to((point){scene->width - 1, scene->height - 1});
    float unit = (corner.x + corner.y + 2) / 18;
    for (int burst = 0; burst < 6; burst++) {
        float across = 0.1f + 0.8f * roll(effects);
        float down = 0.1f + 0.6f * roll(effects);
        struct effect spark = spark_at((vec2){corner.x * across, corner.y * down},
                                       lighter(gem_color(burst + 1), 0.45f), 0.12f * (float)burst);
        spark.size = 0.55f * unit;
        spark.life = 0.9f;
        scatter(effects, spark, 16, 4 * unit);
    }
    announce(effects, words, 1.6f);
}

/* Points that are scored close together at once would hide each other, so they add up. */
static void pop_up(struct effects *effects, vec2 at, int64_t points, const struct scene *scene) {
    float side = fmaxf((float)scene->width, (float)scene->height);
    for (int i = 0; i < effects->count; i++) {
        struct effect *other = &effects->list[i];
        vec2 gap = minus(other->at, at);
        if (other->kind == EFFECT_POINTS && effects->now - other->started_at < 0.3f &&
            fabsf(gap.x) < side / 5 && fabsf(gap.y) < side / 12) {
            other->value += points;
            return;
        }
    }
    add(effects,
        (struct effect){EFFECT_POINTS, at, .color = WHITE, .value = points, .life = 0.75f});
}

static void react_to_progress(struct effects *effects, const struct scene *scene,
                              const gg_event *event) {
    if (event->type == GG_EVENT_SCORE && event->value > 0)
        pop_up(effects, (vec2){event->x, event->y}, event->value, scene);
    else if (event->type == GG_EVENT_COLLECT && event->other < MAX_GOALS &&
             scene->goals[event->other].left > 0)
        add(effects, (struct effect){EFFECT_TRIBUTE,
                                     {event->x, event->y},
                                     .value = event->other,
                                     .started_at = 0.12f * roll(effects),
                                     .life = 0.5f});
    else if (event->type == GG_EVENT_FINALE)
        celebrate(effects, scene, "Finale!");
    else if (event->type == GG_EVENT_SHUFFLE)
        announce(effects, "Shuffle!", 0.7f);
    else if (event->type == GG_EVENT_STATE && event->value == GG_STATE_WON)
        celebrate(effects, scene, "You win!");
    else if (event->type == GG_EVENT_GOAL && event->value == 0 &&
             scene->state == GG_STATE_PLAYING && scene->setting.kind == GG_GAME_2048)
        celebrate(effects, scene, "Well done!"); /* it plays on past its goal */
}

void effects_react(struct effects *effects, const struct animator *animator, const gg_event *event,
                   const struct tile *tile) {
    const struct scene *scene = &animator->scene;
    vec2 at = {event->x, event->y};
    rgb color = tile ? skin_of(scene)->tile_color(scene, tile) : GOLD;
    effects->now = scene->now;
    if (event->type == GG_EVENT_RESET) {
        effects->count = 0;
        effects->jolted_at = 0;
    } else if (event->type == GG_EVENT_MERGE) {
        glitter(effects, at, color);
    } else if (event->type == GG_EVENT_REMOVE && tile) {
        shatter(effects, animator, event, tile, color);
    } else if (event->type == GG_EVENT_BLAST) {
        blast(effects, event, animator->blast_origin, color);
    } else if (event->type == GG_EVENT_LAYER) {
        chip(effects, scene, event);
    } else if (event->type == GG_EVENT_SEEK) {
        fly(effects, event);
    } else if (event->type == GG_EVENT_TRIGGER && event->kind == GG_MATCH3_TRIGGER_ZERO) {
        explode(effects, at, 4, ROSE);
    } else if (event->type == GG_EVENT_TRIGGER) {
        ring(effects, at, 1.7f, art_for_piece(&scene->setting, (int)event->piece, 1).color);
    } else if (event->type == GG_EVENT_MATCH && event->kind != GG_MATCH3_SHAPE_THREE) {
        ring(effects, at, 2.6f, WHITE);
    } else if (event->type == GG_EVENT_REVEAL &&
               (event->kind == GG_MINES_EXPLODED || event->kind == GG_MINES_SURVIVED)) {
        explode(effects, at, 4, 0xff8624);
        effects_jolt(effects, (vec2){0.25f, 0.1f});
    } else {
        react_to_progress(effects, scene, event);
    }
}
