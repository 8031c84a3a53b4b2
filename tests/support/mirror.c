#include "mirror.h"

#include <gridgames/core.h>
#include <stdio.h>
#include <string.h>

static _Thread_local char message[200];

typedef struct sprite {
    uint32_t tile;
    uint16_t kind;
    int16_t x, y;
    int64_t value;
    uint8_t piece, count;
} sprite;

/* The tile as a SPAWN or CHANGE describes it. */
static sprite sprite_of(const gg_event *event) {
    return (sprite){event->tile,
                    event->kind,
                    event->x,
                    event->y,
                    event->value,
                    (uint8_t)event->piece,
                    event->piece ? (uint8_t)event->other : 0};
}

/* While a list plays, tiles may share a cell or wait above the board, so they leave the grid. */
typedef struct stage {
    picture *view;
    size_t count;
    sprite sprites[2 * PICTURE_CELLS];
} stage;

static size_t cell_count(const picture *view) {
    return (size_t)view->width * (size_t)view->height;
}

void picture_reset(picture *view, int32_t width, int32_t height) {
    view->width = width;
    view->height = height;
    view->state = GG_STATE_PLAYING;
    view->score = 0;
    for (size_t counter = 0; counter < PICTURE_COUNTERS; counter++)
        view->counters[counter] = -1;
    memset(view->goals, 0, sizeof view->goals);
    for (size_t goal = 0; goal < PICTURE_GOALS; goal++)
        view->goals_left[goal] = 1;
    memset(view->cells, 0, cell_count(view) * sizeof *view->cells);
}

static picture_cell *cell_at(picture *view, int x, int y) {
    bool on_board = x >= 0 && x < view->width && y >= 0 && y < view->height;
    return on_board ? &view->cells[y * view->width + x] : NULL;
}

static sprite *find_sprite(stage *scene, uint32_t tile) {
    for (size_t i = 0; i < scene->count; i++)
        if (scene->sprites[i].tile == tile)
            return &scene->sprites[i];
    return NULL;
}

static const char *spawn(stage *scene, const gg_event *event) {
    if (event->tile == 0 || find_sprite(scene, event->tile))
        return "spawns with an id that is 0 or in use";
    if (scene->count == sizeof scene->sprites / sizeof *scene->sprites)
        return "spawns more tiles than any board holds";
    scene->sprites[scene->count++] = sprite_of(event);
    return NULL;
}

static const char *merge(stage *scene, sprite *tile, const gg_event *event) {
    sprite *other = find_sprite(scene, event->other);
    if (!other || other == tile || other->x != tile->x || other->y != tile->y)
        return "merges a tile that has not moved there";
    tile->value = event->value;
    *other = scene->sprites[--scene->count];
    return NULL;
}

static const char *apply_to_tile(stage *scene, const gg_event *event) {
    sprite *tile = find_sprite(scene, event->tile);
    if (!tile)
        return "names an unknown tile";
    if (tile->x != event->from_x || tile->y != event->from_y)
        return "starts where its tile is not";
    if (event->type == GG_EVENT_MERGE)
        return merge(scene, tile, event);
    if (event->type == GG_EVENT_REMOVE)
        *tile = scene->sprites[--scene->count];
    else if (event->type == GG_EVENT_CHANGE)
        *tile = sprite_of(event);
    else
        *tile = (sprite){tile->tile,  tile->kind,  event->x,   event->y,
                         tile->value, tile->piece, tile->count};
    return NULL;
}

static const char *apply_to_cell(stage *scene, const gg_event *event) {
    picture_cell *cell = cell_at(scene->view, event->x, event->y);
    if (!cell)
        return "is off the board";
    switch (event->type) {
    case GG_EVENT_LAYER:
        if (event->kind >= PICTURE_LAYERS)
            return "names an unknown layer";
        cell->layers[event->kind] = (uint8_t)event->value;
        cell->layer_pieces[event->kind] = event->value ? (uint8_t)event->piece : 0;
        return NULL;
    case GG_EVENT_REVEAL:
    case GG_EVENT_MARK:
        cell->kind = event->kind;
        cell->value = event->value;
        return NULL;
    case GG_EVENT_SCORE:
        scene->view->score += event->value;
        return NULL;
    case GG_EVENT_MATCH:
    case GG_EVENT_BLAST:
    case GG_EVENT_SHUFFLE:
    case GG_EVENT_SEEK:
    case GG_EVENT_TRIGGER:
    case GG_EVENT_FINALE:
        return NULL;
    default:
        return "has an unknown type";
    }
}

static const char *check_collection(stage *scene, const gg_event *event) {
    if (event->other >= PICTURE_GOALS || event->value < 1)
        return "collects nothing, or for an unknown goal";
    const sprite *tile = find_sprite(scene, event->tile);
    return !event->tile || (tile && tile->x == event->x && tile->y == event->y)
               ? NULL
               : "collects a tile that is not there";
}

static const char *apply(stage *scene, const gg_event *event) {
    switch (event->type) {
    case GG_EVENT_RESET:
        if (event->x * event->y > PICTURE_CELLS)
            return "is too large for a picture";
        picture_reset(scene->view, event->x, event->y);
        scene->count = 0;
        return NULL;
    case GG_EVENT_SPAWN:
        return spawn(scene, event);
    case GG_EVENT_MOVE:
    case GG_EVENT_JUMP:
    case GG_EVENT_MERGE:
    case GG_EVENT_CHANGE:
    case GG_EVENT_REMOVE:
        return apply_to_tile(scene, event);
    case GG_EVENT_GOAL:
        if (event->other >= PICTURE_GOALS)
            return "names an unknown goal";
        scene->view->goals_left[event->other] = event->value;
        scene->view->goals[event->other] =
            (picture_goal){event->kind, (int32_t)event->piece, event->x, event->y};
        return NULL;
    case GG_EVENT_COUNTER:
        if (event->kind >= PICTURE_COUNTERS)
            return "names an unknown counter";
        scene->view->counters[event->kind] = event->value;
        return NULL;
    case GG_EVENT_COLLECT:
        return check_collection(scene, event);
    case GG_EVENT_STATE:
        scene->view->state = (int32_t)event->value;
        return NULL;
    default:
        return apply_to_cell(scene, event);
    }
}

static void lift_tiles(stage *scene) {
    scene->count = 0;
    for (int y = 0; y < scene->view->height; y++) {
        for (int x = 0; x < scene->view->width; x++) {
            picture_cell *cell = cell_at(scene->view, x, y);
            if (!cell->tile)
                continue;
            scene->sprites[scene->count++] =
                (sprite){cell->tile,  cell->kind,  (int16_t)x, (int16_t)y,
                         cell->value, cell->piece, cell->count};
            cell->value = cell->tile = cell->kind = cell->piece = cell->count = 0;
        }
    }
}

static const char *land_tiles(stage *scene) {
    for (size_t i = 0; i < scene->count; i++) {
        const sprite *tile = &scene->sprites[i];
        picture_cell *cell = cell_at(scene->view, tile->x, tile->y);
        if (!cell || cell->tile)
            return "a tile ends off the board or on another";
        cell->tile = tile->tile;
        cell->kind = tile->kind;
        cell->value = tile->value;
        cell->piece = tile->piece;
        cell->count = tile->count;
    }
    return NULL;
}

const char *picture_apply(picture *view, const gg_event *events, size_t count) {
    static _Thread_local stage scene;
    scene.view = view;
    lift_tiles(&scene);
    for (size_t i = 0; i < count; i++) {
        const gg_event *event = &events[i];
        const char *fault = apply(&scene, event);
        if (i > 0 && event->beat < events[i - 1].beat)
            fault = "has an earlier beat than the one before";
        if (fault) {
            snprintf(message, sizeof message, "event %zu, of type %d at (%d, %d), %s", i,
                     event->type, event->x, event->y, fault);
            return message;
        }
    }
    return land_tiles(&scene);
}

static const char *compare_cells(const picture_cell *actual, const picture_cell *expected,
                                 bool with_ids) {
    if (actual->value != expected->value || actual->kind != expected->kind)
        return "value or kind";
    if (actual->piece != expected->piece || actual->count != expected->count ||
        memcmp(actual->layer_pieces, expected->layer_pieces, sizeof actual->layer_pieces) != 0)
        return "pieces";
    if (memcmp(actual->layers, expected->layers, sizeof actual->layers) != 0)
        return "layers";
    return with_ids && actual->tile != expected->tile ? "tile id" : NULL;
}

const char *picture_compare(const picture *actual, const picture *expected, bool with_ids) {
    if (actual->width != expected->width || actual->height != expected->height)
        return "the sizes differ";
    for (size_t i = 0; i < cell_count(actual); i++) {
        const char *part = compare_cells(&actual->cells[i], &expected->cells[i], with_ids);
        if (part) {
            snprintf(message, sizeof message, "cell %zu differs in its %s", i, part);
            return message;
        }
    }
    if (actual->score != expected->score)
        return "the scores differ";
    if (memcmp(actual->counters, expected->counters, sizeof actual->counters) != 0)
        return "the counters differ";
    if (memcmp(actual->goals_left, expected->goals_left, sizeof actual->goals_left) != 0 ||
        memcmp(actual->goals, expected->goals, sizeof actual->goals) != 0)
        return "the goals differ";
    return actual->state != expected->state ? "the states differ" : NULL;
}
