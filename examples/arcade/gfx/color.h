/* Colours, and the arcade's palette. */
#ifndef ARCADE_COLOR_H
#define ARCADE_COLOR_H

#include "../../common/geometry.h"

#include <stdint.h>

/* 0xRRGGBB. The top byte is transparency, so that a plain literal is opaque. */
typedef uint32_t rgb;

enum {
    WHITE = 0xffffff,
    BLACK = 0x000000,
    NIGHT = 0x100d28,
    BACKDROP = 0x1b1740,
    PANEL = 0x29245a,
    BUTTON = 0x4a4299,
    MUTED = 0xa59fdc,
    GOLD = 0xffc93c,
    MINT = 0x3ddc97,
    SKY = 0x4cc3ff,
    ROSE = 0xff5c8a
};

static inline uint8_t channel(rgb color, int shift) {
    return (uint8_t)(color >> shift);
}

static inline float opacity_of(rgb color) {
    return 1 - (float)channel(color, 24) / 255;
}

static inline rgb fade(rgb color, float opacity) {
    float transparency = 1 - opacity_of(color) * clamp01(opacity);
    return (color & WHITE) | (rgb)lroundf(transparency * 255) << 24;
}

static inline rgb mix(rgb from, rgb to, float share) {
    rgb mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float start = channel(from, shift);
        float end = channel(to, shift);
        mixed |= (rgb)lroundf(start + (end - start) * clamp01(share)) << shift;
    }
    return mixed;
}

static inline rgb lighter(rgb color, float share) {
    return mix(color, color | WHITE, share);
}

/* Shadows lean towards the backdrop's blue, which keeps them from looking muddy. */
static inline rgb darker(rgb color, float share) {
    return mix(color, (color & ~(rgb)WHITE) | NIGHT, share);
}

#endif
