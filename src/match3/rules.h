/* The rules of match-3. */
#ifndef GGI_MATCH3_RULES_H
#define GGI_MATCH3_RULES_H

#include "../core/fields.h"

#include <gridgames/match3.h>

enum {
    GGI_MATCH3_MAX_SIDE = 32,
    GGI_MATCH3_MAX_COLORS = 8,
    GGI_MATCH3_MAX_STEPS = 256 /* of one cascade */
};

/* Its place in the schema. */
enum { GGI_MATCH3_FIELD_COLORS = GGI_FIELD_HEIGHT + 1 };

extern const ggi_schema ggi_match3_schema;

static inline char ggi_match3_letter(int color) {
    return (char)('A' + color - 1);
}

#endif
