/* What a view knows of a game: the picture that events have built, and when each part changed. */
#ifndef ARCADE_SCENE_H
#define ARCADE_SCENE_H

#include "../gfx/geometry.h"

#include <gridgames/core.h>
#include <gridgames/event.h>

enum {
    MAX_SIDE = 64,
    MAX_CELLS = MAX_SIDE * MAX_SIDE,
    MAX_TILES = 3 * 32 * 32, /* the largest match-3 board, with tiles leaving and arriving */
    MAX_GOALS = 16,
    LAYER_COUNT = GG_LAYER_TAG + 1
};

typedef struct spot {
    int x, y;
} spot;

enum motion_curve { MOTION_SLIDE, MOTION_REBOUND, MOTION_FALL };

struct motion {
    enum motion_curve curve;
    vec2 from;
    double started_at;
    float seconds;
    float start_speed; /* of a fall, in cells a second */
};

struct tile {
    uint32_t id; /* 0 once removed, while it shrinks away */
    int kind;
    int64_t value;
    spot cell; /* where it is, or is heading */
    struct motion motion;
    double spawned_at, changed_at, removed_at;
};

struct cell {
    int kind, previous_kind;
    int64_t value;
    int layers[LAYER_COUNT];
    double dealt_at, changed_at;
};

struct scene {
    double now; /* in seconds, as every moment here is */
    int width, height;
    int32_t state;
    int64_t score;
    int64_t goals_left[MAX_GOALS];
    double state_changed_at, score_changed_at, goal_changed_at[MAX_GOALS];
    int tile_count;
    struct tile tiles[MAX_TILES];
    struct cell cells[MAX_CELLS];
};

static inline vec2 spot_center(spot cell) {
    return (vec2){(float)cell.x, (float)cell.y};
}

static inline bool same_spot(spot a, spot b) {
    return a.x == b.x && a.y == b.y;
}

spot spot_beside(spot cell, int direction);

/* Empties the scene, and has its cells appear in a wave from the top left. */
void scene_reset(struct scene *scene, int width, int height);
/* Lets time pass, and forgets the tiles that have shrunk away. */
void scene_advance(struct scene *scene, float seconds);

bool scene_contains(const struct scene *scene, spot cell);
bool scene_has_ended(const struct scene *scene);
int scene_index(const struct scene *scene, spot cell);
spot scene_spot(const struct scene *scene, int index);
spot scene_middle(const struct scene *scene);
int scene_count(const struct scene *scene, int cell_kind);
struct tile *scene_find_tile(struct scene *scene, uint32_t id);
const struct tile *scene_tile_at(const struct scene *scene, spot cell);

/* How far along is something that began at `moment` and takes `seconds`: 1 when it is done. */
float scene_progress(const struct scene *scene, double moment, float seconds);

#endif
