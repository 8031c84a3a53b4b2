/* The kinds of tile, and what each can do. Nothing else relies on the order of their numbers. */
#ifndef GGI_MATCH3_KINDS_H
#define GGI_MATCH3_KINDS_H

#include "rules.h"

enum { GGI_MATCH3_KINDS = GG_MATCH3_SEEKER + 1 };

/* Sets of kinds, with a bit for each. */
enum {
    GGI_MATCH3_STRIPES = 1 << GG_MATCH3_ROW_STRIPE | 1 << GG_MATCH3_COLUMN_STRIPE,
    GGI_MATCH3_WRAPPED_TILES = 1 << GG_MATCH3_WRAPPED | 1 << GG_MATCH3_WRAPPED_ARMED,
    GGI_MATCH3_COLORED_SPECIALS =
        GGI_MATCH3_STRIPES | GGI_MATCH3_WRAPPED_TILES | 1 << GG_MATCH3_SEEKER,
    GGI_MATCH3_SPECIALS = GGI_MATCH3_COLORED_SPECIALS | 1 << GG_MATCH3_COLOR_BOMB
};

static inline bool ggi_match3_kind_is_in(unsigned kinds, uint8_t kind) {
    return kinds >> kind & 1;
}

static inline bool ggi_match3_is_stripe(uint8_t kind) {
    return ggi_match3_kind_is_in(GGI_MATCH3_STRIPES, kind);
}

static inline bool ggi_match3_is_special(uint8_t kind) {
    return ggi_match3_kind_is_in(GGI_MATCH3_SPECIALS, kind);
}

static inline bool ggi_match3_has_color(const gg_match3_rules *rules, uint8_t kind) {
    return kind == GG_MATCH3_PLAIN || (!ggi_match3_has_taps(rules) &&
                                       ggi_match3_kind_is_in(GGI_MATCH3_COLORED_SPECIALS, kind));
}

/* The kind that stands for both stripes, or for both states of a wrapped tile. */
static inline uint8_t ggi_match3_family(uint8_t kind) {
    if (ggi_match3_is_stripe(kind))
        return GG_MATCH3_ROW_STRIPE;
    return kind == GG_MATCH3_WRAPPED_ARMED ? GG_MATCH3_WRAPPED : kind;
}

/* Whether swapping these two tiles fires them together, line or no line. */
static inline bool ggi_match3_is_combo(uint8_t first, uint8_t second) {
    return (ggi_match3_is_special(first) && ggi_match3_is_special(second)) ||
           (first == GG_MATCH3_COLOR_BOMB && second == GG_MATCH3_PLAIN) ||
           (first == GG_MATCH3_PLAIN && second == GG_MATCH3_COLOR_BOMB);
}

#endif
