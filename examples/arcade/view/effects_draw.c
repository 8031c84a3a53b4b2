#include "../art/art.h"
#include "../gfx/text.h"
#include "board.h"

static const float SPARK_GRAVITY = 9;

/* One effect at one moment, in the canvas's units. */
struct shot {
    struct canvas *canvas;
    const struct effect *effect;
    vec2 at, reach;
    box board;
    float cell;
    float age, progress;
};

static void draw_spark(struct shot shot) {
    vec2 at = plus(shot.at, times(shot.reach, shot.age * (1 - shot.progress / 3)));
    at.y += SPARK_GRAVITY * shot.cell * shot.age * shot.age / 2;
    struct pose pose = pose_tinted(pose_at(at, shot.effect->size * shot.cell), shot.effect->color);
    draw_sprite(shot.canvas, paint_icon, ICON_SPARKLE,
                pose_scaled(pose, 1 - shot.progress * shot.progress));
}

static void draw_comet(struct shot shot) {
    enum { BEADS = 14 };
    float head = clamp01(shot.progress * 1.8f);
    float tail = ease_in_out(shot.progress * 1.5f - 0.5f);
    for (int bead = 1; bead <= BEADS; bead++) {
        float share = (float)bead / (float)BEADS;
        vec2 at = plus(shot.at, times(shot.reach, tail + (head - tail) * share));
        struct pose pose = pose_scaled(pose_at(at, shot.cell * 0.3f), 0.25f + 0.75f * share);
        draw_sprite(shot.canvas, paint_icon, ICON_DISC,
                    pose_tinted(pose, lighter(shot.effect->color, 0.3f + 0.7f * share)));
    }
}

static void draw_beam(struct shot shot) {
    float length = shot.cell * ease_out(shot.progress * 1.8f);
    vec2 span = times(minus(shot.effect->reach, shot.effect->back), length);
    vec2 start = plus(shot.at, times(shot.effect->back, length));
    box core = {start.x, start.y, span.x, span.y};
    float radius = 0.36f * shot.cell * (1 - shot.progress * shot.progress);
    draw_box(shot.canvas, grown(core, radius), radius, lighter(shot.effect->color, 0.25f));
    draw_box(shot.canvas, grown(core, radius * 0.55f), radius, WHITE);
}

static void draw_wave(struct shot shot) {
    bool flash = shot.effect->kind == EFFECT_FLASH;
    struct pose pose = pose_at(shot.at, 3 * shot.cell);
    pose = pose_scaled(pose, shot.effect->size / 3 * (0.3f + 0.7f * ease_out(shot.progress)));
    pose.tint = fade(shot.effect->color, 1 - shot.progress * shot.progress);
    pose.glows = flash;
    draw_sprite(shot.canvas, paint_icon, flash ? ICON_GLOW : ICON_RING, pose);
}

/* It rises as it flies, while a sight closes on its target. */
static void draw_flight(struct shot shot) {
    float lift = bump(shot.progress);
    vec2 at = plus(shot.at, times(shot.reach, ease_in_out(shot.progress)));
    at.y -= 0.9f * shot.cell * lift;
    draw_sprite(shot.canvas, paint_icon, ICON_SIGHT,
                pose_scaled(pose_at(plus(shot.at, shot.reach), shot.cell),
                            1.7f - 0.7f * ease_out(shot.progress)));
    struct pose pose = pose_scaled(pose_at(at, 1.4f * shot.cell), 0.7f + 0.3f * lift);
    draw_sprite(shot.canvas, paint_icon, ICON_GLOW,
                pose_tinted(pose_scaled(pose, 1.4f), fade(NIGHT, 0.8f)));
    draw_sprite(shot.canvas, paint_gem, (int)shot.effect->value, pose);
}

static void draw_points(struct shot shot) {
    char text[32];
    float size = fmaxf(shot.board.w, shot.board.h) / 15;
    float scale = overshoot(shot.progress * 4) * ease_out((1 - shot.progress) * 5);
    shot.at.y -= shot.cell * (0.25f + 0.4f * ease_out(shot.progress));
    shot.at.y = fmaxf(shot.at.y, shot.board.y + size / 4);
    SDL_snprintf(text, sizeof text, "+%" SDL_PRIs64, shot.effect->value);
    draw_text(shot.canvas, text, shot.at,
              (struct lettering){size, shot.effect->color, .swell = scale - 1, .outlined = true});
}

static void draw_banner(struct shot shot) {
    float size = fmaxf(shot.board.w, shot.board.h) / 9;
    float left = shot.effect->life - shot.age;
    float scale = overshoot(shot.age / 0.25f) * ease_out(left / 0.2f);
    box ribbon = box_around(center_of(shot.board), 5.9f * size * scale, 1.8f * size * scale);
    draw_box(shot.canvas, grown(ribbon, size * scale / 14), size * 0.47f, shot.effect->color);
    draw_box(shot.canvas, ribbon, size * 0.4f, NIGHT);
    draw_text(shot.canvas, shot.effect->words, center_of(ribbon),
              (struct lettering){size, shot.effect->color, .swell = scale - 1});
}

/* Kinds are drawn in the order of their enum, which puts words on top. */
void draw_effects(struct canvas *canvas, const struct effects *effects,
                  const struct layout *layout) {
    static void (*const DRAW[])(struct shot) = {
        [EFFECT_SPARK] = draw_spark,   [EFFECT_COMET] = draw_comet,  [EFFECT_BEAM] = draw_beam,
        [EFFECT_RING] = draw_wave,     [EFFECT_FLASH] = draw_wave,   [EFFECT_FLIGHT] = draw_flight,
        [EFFECT_POINTS] = draw_points, [EFFECT_BANNER] = draw_banner};
    float cell = layout->pitch.x;
    for (int kind = 0; kind < COUNT(DRAW); kind++) {
        for (int i = 0; i < effects->count; i++) {
            const struct effect *effect = &effects->list[i];
            float age = (float)(effects->now - effect->started_at);
            if ((int)effect->kind == kind && age >= 0)
                DRAW[kind]((struct shot){canvas, effect, layout_point(layout, effect->at),
                                         times(effect->reach, cell), layout->area, cell, age,
                                         age / effect->life});
        }
    }
}
