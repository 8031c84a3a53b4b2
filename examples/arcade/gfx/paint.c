#include "paint.h"

static float height_at(const struct shape *shape, vec2 at, float bevel) {
    return fminf(-shape_distance(shape, at), bevel);
}

/* The slope is taken across a whole pixel, which smooths the creases between facets too. */
static rgb lit(rgb color, const struct shape *shape, vec2 at, float bevel, float pixel) {
    vec2 step = times((vec2){0.5f, 0.85f}, pixel * 0.6f);
    float rise = height_at(shape, plus(at, step), bevel) - height_at(shape, minus(at, step), bevel);
    float light = rise / (pixel * 1.2f);
    return light > 0 ? lighter(color, light * 0.5f) : darker(color, light * -0.36f);
}

static uint32_t over(uint32_t pixel, rgb color, float coverage) {
    float added = opacity_of(color) * coverage;
    float alpha = added + (1 - added) * (float)channel(pixel, 24) / 255;
    if (alpha <= 0)
        return pixel;
    return (mix(pixel, color, added / alpha) & WHITE) | (uint32_t)lroundf(alpha * 255) << 24;
}

void paint(struct sheet *sheet, struct shape shape, struct ink ink) {
    float pixel = 2 / (float)sheet->size;
    for (int y = 0; y < sheet->size; y++) {
        float down = ((float)y + 0.5f) * pixel - 1;
        for (int x = 0; x < sheet->size; x++) {
            vec2 at = {((float)x + 0.5f) * pixel - 1, down};
            float outside = shape_distance(&shape, at);
            float coverage = ease_in_out(0.5f - outside / (1.4f * pixel + ink.blur));
            if (coverage <= 0)
                continue;
            if (ink.within)
                coverage *= clamp01(0.5f - shape_distance(ink.within, at) / pixel);
            bool slanted = ink.bevel > 0 && -outside < ink.bevel + pixel;
            rgb color = slanted ? lit(ink.color, &shape, at, ink.bevel, pixel) : ink.color;
            uint32_t *target = &sheet->pixels[y * sheet->size + x];
            *target = over(*target, color, coverage);
        }
    }
}

void paint_flat(struct sheet *sheet, struct shape shape, rgb color) {
    paint_soft(sheet, shape, color, 0);
}

void paint_soft(struct sheet *sheet, struct shape shape, rgb color, float blur) {
    paint(sheet, shape, (struct ink){.color = color, .blur = blur});
}

void paint_solid(struct sheet *sheet, struct shape shape, rgb color, float bevel) {
    paint_flat(sheet, shifted(swollen(shape, 0.035f), 0, 0.025f), darker(color, 0.75f));
    paint(sheet, shape, (struct ink){.color = lighter(color, 0.04f), .bevel = bevel});
}
