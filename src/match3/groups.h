/* Lines and squares, and the groups that they form where they share a cell. */
#ifndef GGI_MATCH3_GROUPS_H
#define GGI_MATCH3_GROUPS_H

#include "sweep.h"

typedef struct ggi_match3_line {
    int start, axis, length;
} ggi_match3_line;

typedef struct ggi_match3_group {
    int16_t *spots;
    int count;
    ggi_match3_line longest; /* with no line, its first cell */
    bool is_crossed, has_square;
} ggi_match3_group;

/* Takes the group of the line or square that starts on the spot out of the masks, and lists its
 * cells in `spots`. */
ggi_match3_group ggi_match3_gather_group(ggi_match3_sweep *sweep, int start, int16_t *spots);

/* A GG_MATCH3_SHAPE_ constant. */
static inline uint16_t ggi_match3_shape_of(const ggi_match3_group *group) {
    if (group->longest.length >= 5)
        return GG_MATCH3_SHAPE_FIVE;
    if (group->is_crossed)
        return GG_MATCH3_SHAPE_CROSS;
    if (group->longest.length == 4)
        return GG_MATCH3_SHAPE_FOUR;
    return group->has_square ? GG_MATCH3_SHAPE_SQUARE : GG_MATCH3_SHAPE_THREE;
}

/* Where a group shows; or where its special appears, which may be GGI_MATCH3_NOWHERE. */
int ggi_match3_center_of(const ggi_match3_sweep *sweep, const ggi_match3_group *group,
                         bool for_special);

#endif
