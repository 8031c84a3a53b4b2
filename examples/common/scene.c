#include "scene.h"

#include "geometry.h"

#include <stdlib.h>

/* The clock starts late, so that a moment of 0 is long past. */
static const double START_OF_TIME = 1000;
static const double DEAL_SECONDS = 0.25;
static const double LINGER_SECONDS = 0.2;

static void reset(struct scene *scene, int width, int height) {
    *scene = (struct scene){
        .setting = scene->setting,
        .now = START_OF_TIME,
        .dealt_at = START_OF_TIME,
        .width = width,
        .height = height,
        .cells = renew(scene->cells, (size_t)width * (size_t)height, sizeof(struct cell)),
        .cells_of_kind = {[GG_MINES_COVERED] = width * height},
        .tiles = scene->tiles,
        .state = GG_STATE_PLAYING};
    for (int counter = 0; counter < COUNTER_COUNT; counter++)
        scene->counters[counter] = -1;
    /* 2048 tells of its goal only once that is reached. */
    if (scene->setting.rules_2048.target)
        scene->goals[scene->goal_count++] = (struct goal){.left = 1, .target = 1};
}

static void dress(struct tile *tile, const gg_event *event) {
    bool is_ingredient = event->kind == GG_MATCH3_INGREDIENT && !event->piece;
    tile->kind = event->kind;
    tile->value = event->value;
    tile->piece = is_ingredient ? GG_MATCH3_PIECE_INGREDIENT : (int)event->piece;
    tile->count = (int)event->other;
}

static struct tile *spawn(struct scene *scene, const gg_event *event) {
    scene->tiles = resize(scene->tiles, (size_t)scene->tile_count + 1, sizeof(struct tile));
    struct tile *tile = &scene->tiles[scene->tile_count++];
    *tile = (struct tile){.id = event->tile, .cell = {event->x, event->y}};
    dress(tile, event);
    return tile;
}

/* The tile that merges is hidden beneath the other by now, so it goes at once. */
static void change_tile(struct scene *scene, struct tile *tile, const gg_event *event) {
    struct tile *other =
        event->type == GG_EVENT_MERGE ? scene_find_tile(scene, event->other) : NULL;
    if (other) {
        other->is_gone = true;
        tile->value = event->value;
        tile->changed_at = scene->now;
    } else if (event->type == GG_EVENT_CHANGE) {
        dress(tile, event);
        tile->changed_at = scene->now;
    } else if (event->type == GG_EVENT_REMOVE) {
        tile->is_gone = true;
        tile->removed_at = scene->now;
    } else if (event->type == GG_EVENT_MOVE || event->type == GG_EVENT_JUMP) {
        tile->cell = (point){event->x, event->y};
    }
}

static point find_part(const struct scene *scene, point at, int piece) {
    const gg_match3_piece *shape = &scene->setting.pieces[piece];
    for (int y = larger(at.y - shape->height + 1, 0); y <= at.y; y++)
        for (int x = larger(at.x - shape->width + 1, 0); x <= at.x; x++) {
            const struct cell *cell = scene_cell(scene, (point){x, y});
            if (is_corner(cell) && cell->pieces[GG_LAYER_CRATE] == piece)
                return (point){at.x - x, at.y - y};
        }
    return (point){0, 0};
}

/* The cells of large blocks belong together in reading order. */
static void group_blocks(struct scene *scene) {
    for (int i = 0; i < scene_cell_count(scene); i++) {
        struct cell *cell = &scene->cells[i];
        cell->part = find_part(scene, scene_point(scene, i), cell->pieces[GG_LAYER_CRATE]);
    }
}

int piece_of_layer(const gg_event *event) {
    static const int built_in[LAYER_COUNT] = {[GG_LAYER_CRATE] = GG_MATCH3_PIECE_CRATE,
                                              [GG_LAYER_JELLY] = GG_MATCH3_PIECE_JELLY,
                                              [GG_LAYER_LOCK] = GG_MATCH3_PIECE_LOCK};
    return event->piece ? (int)event->piece : built_in[event->kind];
}

static void set_layer(struct scene *scene, struct cell *cell, const gg_event *event) {
    uint8_t piece = (uint8_t)piece_of_layer(event);
    bool is_carried = event->from_x != event->x || event->from_y != event->y;
    cell->was_hurt = !is_carried && event->value < cell->layers[event->kind];
    if (is_carried) {
        cell->carried_from = (point){event->from_x, event->from_y};
        cell->carried_at = scene->now;
    } else if (scene->now > scene->dealt_at) {
        cell->changed_at = scene->now;
    }
    cell->layers[event->kind] = (uint8_t)event->value;
    cell->pieces[event->kind] = event->value ? piece : 0;
    if (is_large(&scene->setting.pieces[piece]) || !is_corner(cell))
        group_blocks(scene);
}

static void show_cell(struct scene *scene, struct cell *cell, const gg_event *event) {
    scene->cells_of_kind[cell->kind]--;
    scene->cells_of_kind[event->kind]++;
    cell->previous_kind = cell->kind;
    cell->kind = (uint8_t)event->kind;
    cell->adjacent = (uint8_t)event->value;
    cell->changed_at = scene->now;
}

static void set_goal(struct scene *scene, const gg_event *event) {
    struct goal *goal = &scene->goals[event->other];
    *goal = (struct goal){.kind = event->kind,
                          .piece = (int)event->piece,
                          .subject = event->x,
                          .partner = event->y,
                          .left = event->value,
                          .target = event->value > goal->target ? event->value : goal->target,
                          .changed_at = scene->now};
    scene->goal_count = larger(scene->goal_count, (int)event->other + 1);
}

static void set_state(struct scene *scene, int32_t state) {
    scene->state = state;
    scene->state_changed_at = scene->now;
    scene->in_finale = scene->in_finale && state == GG_STATE_RESOLVING;
    if (!scene_has_ended(scene))
        scene->last_trigger = 0;
}

static void update_figures(struct scene *scene, const gg_event *event) {
    if (event->type == GG_EVENT_SCORE) {
        scene->score += event->value;
        scene->gain += event->value;
        scene->score_changed_at = scene->now;
    } else if (event->type == GG_EVENT_GOAL && event->other < MAX_GOALS) {
        set_goal(scene, event);
    } else if (event->type == GG_EVENT_COUNTER && event->kind < COUNTER_COUNT) {
        scene->counters[event->kind] = event->value;
        scene->counter_changed_at[event->kind] = scene->now;
    } else if (event->type == GG_EVENT_STATE) {
        set_state(scene, (int32_t)event->value);
    } else if (event->type == GG_EVENT_FINALE) {
        scene->in_finale = true;
    } else if (event->type == GG_EVENT_TRIGGER && event->kind == GG_MATCH3_TRIGGER_ZERO) {
        scene->last_trigger = (int)event->piece;
    }
}

/* Types that are not named here are only effects, or come from a later release. */
struct tile *scene_apply(struct scene *scene, const gg_event *event) {
    struct tile *tile = scene_find_tile(scene, event->tile);
    int index = scene_index(scene, (point){event->x, event->y});
    if (event->type == GG_EVENT_SPAWN)
        return spawn(scene, event);
    if (tile)
        change_tile(scene, tile, event);
    else if (event->type == GG_EVENT_RESET)
        reset(scene, event->x, event->y);
    else if (event->type == GG_EVENT_LAYER && event->kind < LAYER_COUNT)
        set_layer(scene, &scene->cells[index], event);
    else if (event->type == GG_EVENT_REVEAL || event->type == GG_EVENT_MARK)
        show_cell(scene, &scene->cells[index], event);
    update_figures(scene, event);
    return tile;
}

void scene_advance(struct scene *scene, float seconds) {
    int kept = 0;
    scene->now += seconds;
    for (int i = 0; i < scene->tile_count; i++)
        if (!scene->tiles[i].is_gone || scene->now < scene->tiles[i].removed_at + LINGER_SECONDS)
            scene->tiles[kept++] = scene->tiles[i];
    scene->tile_count = kept;
}

void scene_release(struct scene *scene) {
    setting_release(&scene->setting);
    free(scene->cells);
    free(scene->tiles);
}

int scene_cell_count(const struct scene *scene) {
    return scene->width * scene->height;
}

bool scene_contains(const struct scene *scene, point cell) {
    return cell.x >= 0 && cell.x < scene->width && cell.y >= 0 && cell.y < scene->height;
}

int scene_index(const struct scene *scene, point cell) {
    return cell.y * scene->width + cell.x;
}

point scene_point(const struct scene *scene, int index) {
    return (point){index % scene->width, index / scene->width};
}

point scene_middle(const struct scene *scene) {
    return (point){scene->width / 2, scene->height / 2};
}

const struct cell *scene_cell(const struct scene *scene, point cell) {
    return &scene->cells[scene_index(scene, cell)];
}

struct tile *scene_find_tile(const struct scene *scene, uint32_t id) {
    for (int i = 0; id && i < scene->tile_count; i++)
        if (scene->tiles[i].id == id && !scene->tiles[i].is_gone)
            return &scene->tiles[i];
    return NULL;
}

const struct tile *scene_tile_at(const struct scene *scene, point cell) {
    for (int i = 0; i < scene->tile_count; i++)
        if (!scene->tiles[i].is_gone && same_point(scene->tiles[i].cell, cell))
            return &scene->tiles[i];
    return NULL;
}

bool is_corner(const struct cell *cell) {
    return same_point(cell->part, (point){0, 0});
}

bool scene_has_ended(const struct scene *scene) {
    return scene->state != GG_STATE_PLAYING && scene->state != GG_STATE_RESOLVING;
}

int scene_mines_left(const struct scene *scene) {
    const int *cells = scene->cells_of_kind;
    return scene->setting.mines.mines - cells[GG_MINES_FLAG] - cells[GG_MINES_WRONG_FLAG] -
           cells[GG_MINES_SURVIVED];
}

double scene_dealt_at(const struct scene *scene, point cell) {
    return scene->dealt_at + DEAL_SECONDS * (cell.x + cell.y) / (scene->width + scene->height);
}

float scene_progress(const struct scene *scene, double moment, float seconds) {
    return seconds > 0 ? clamp01((float)(scene->now - moment) / seconds) : 1;
}
