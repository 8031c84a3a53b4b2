/* The rules of match-3. */
#ifndef GGI_MATCH3_RULES_H
#define GGI_MATCH3_RULES_H

#include "../core/fields.h"

#include <gridgames/match3.h>

enum {
    GGI_MATCH3_MAX_SIDE = 32,
    GGI_MATCH3_MAX_COLORS = 8,
    GGI_MATCH3_MAX_STEPS = 256, /* of one cascade */
    /* Specials can make more for ever, so a finale starts no round after this many steps. */
    GGI_MATCH3_STEPS_FOR_SPECIALS = 256,
    GGI_MATCH3_MAX_ENDING_STEPS = 512
};

/* Its place in the schema. */
enum { GGI_MATCH3_FIELD_COLORS = GGI_FIELD_HEIGHT + 1 };

extern const ggi_schema ggi_match3_schema;

static inline bool ggi_match3_has_taps(const gg_match3_rules *rules) {
    return rules->specials == GG_MATCH3_SPECIALS_TAP;
}

/* How many stars a score earns. */
static inline int32_t ggi_match3_stars_for(const gg_match3_rules *rules, int64_t score) {
    int32_t stars = 0;
    while (stars < 3 && rules->stars[stars] && score >= rules->stars[stars])
        stars++;
    return stars;
}

static inline char ggi_match3_letter(int color) {
    return (char)('A' + color - 1);
}

/* The colour of a letter in either case, or 0. */
static inline int ggi_match3_color_of(char letter) {
    int color = letter - (letter >= 'a' ? 'a' : 'A') + 1;
    return color >= 1 && color <= GGI_MATCH3_MAX_COLORS ? color : 0;
}

#endif
