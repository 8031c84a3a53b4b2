/* What a view knows of any game: the picture that events have built, and when each part changed. */
#ifndef EXAMPLES_COMMON_SCENE_H
#define EXAMPLES_COMMON_SCENE_H

#include "setting.h"

enum {
    MAX_GOALS = 16,
    LAYER_COUNT = GG_LAYER_TAG + 1,
    COUNTER_COUNT = GG_COUNTER_LIVES_LEFT + 1,
    CELL_KIND_COUNT = GG_MINES_SURVIVED + 1
};

enum motion_curve { MOTION_SLIDE, MOTION_REBOUND, MOTION_FALL };

struct motion {
    enum motion_curve curve;
    point from;
    bool jumps;  /* It does not cross the cells between. */
    bool enters; /* It is new, and out of sight until it reaches `gate`. */
    point gate;
    double started_at;
    float seconds;
    float start_speed; /* Of a fall, in cells a second. */
};

/* Here and in a cell, the built-in pieces have their numbers too. */
struct tile {
    uint32_t id;
    bool is_gone; /* It has been removed, and is shrinking away. */
    int kind, piece, count;
    int64_t value;
    point cell; /* Where it is, or is heading. */
    struct motion motion;
    double spawned_at, changed_at, removed_at;
};

struct cell {
    uint8_t kind, previous_kind, adjacent; /* As in gg_mines_cell. */
    uint8_t layers[LAYER_COUNT], pieces[LAYER_COUNT];
    bool was_hurt;      /* Its last change took a layer. */
    point part;         /* How far it is from the top left of its block. */
    point carried_from; /* Where a belt last brought its block or cover from. */
    double changed_at, carried_at;
};

struct goal {
    int kind, piece;
    int subject, partner; /* A colour, or the specials to fire. */
    int64_t left, target;
    double changed_at;
};

struct scene {
    struct setting setting;
    double now; /* In seconds, as every moment here is. */
    int width, height;
    struct cell *cells;
    int cells_of_kind[CELL_KIND_COUNT];
    struct tile *tiles;
    int tile_count;

    int32_t state;
    bool in_finale;
    int last_trigger; /* The piece that is to blame if this move loses, or 0. */
    int64_t score;
    int64_t gain;                    /* The points since the player last acted. */
    int64_t counters[COUNTER_COUNT]; /* -1 for one that the game lacks. */
    struct goal goals[MAX_GOALS];
    int goal_count;
    double dealt_at, state_changed_at, score_changed_at, counter_changed_at[COUNTER_COUNT];
};

/* Makes the event's change at once. Returns the tile that it concerns, or NULL; that pointer holds
 * until the scene next changes. */
struct tile *scene_apply(struct scene *scene, const gg_event *event);

/* Lets time pass, and forgets the tiles that have shrunk away. */
void scene_advance(struct scene *scene, float seconds);
void scene_release(struct scene *scene);

int scene_cell_count(const struct scene *scene);
bool scene_contains(const struct scene *scene, point cell);
int scene_index(const struct scene *scene, point cell);
point scene_point(const struct scene *scene, int index);
point scene_middle(const struct scene *scene);
const struct cell *scene_cell(const struct scene *scene, point cell);
struct tile *scene_find_tile(const struct scene *scene, uint32_t id);
const struct tile *scene_tile_at(const struct scene *scene, point cell);

/* The number of the piece that a LAYER event concerns; 0 for a wall, a hole or a tag. */
int piece_of_layer(const gg_event *event);

/* False only for the further cells of a large block. */
bool is_corner(const struct cell *cell);

bool scene_has_ended(const struct scene *scene);

/* The number on Minesweeper's counter. */
int scene_mines_left(const struct scene *scene);

/* The moment at which a cell appears. A new board comes in a wave from the top left. */
double scene_dealt_at(const struct scene *scene, point cell);

/* How far along is something that began at `moment` and takes `seconds`: 1 when it is done. */
float scene_progress(const struct scene *scene, double moment, float seconds);

#endif
