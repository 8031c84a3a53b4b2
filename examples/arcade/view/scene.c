#include "scene.h"

#include <string.h>

/* The clock starts late, so that a moment of 0 is long past. */
static const double START_OF_TIME = 1000;
static const double DEAL_SECONDS = 0.25;
static const double LINGER_SECONDS = 0.3;

spot spot_beside(spot cell, int direction) {
    return (spot){cell.x + (direction == GG_RIGHT) - (direction == GG_LEFT),
                  cell.y + (direction == GG_DOWN) - (direction == GG_UP)};
}

void scene_reset(struct scene *scene, int width, int height) {
    memset(scene, 0, sizeof *scene);
    scene->now = START_OF_TIME;
    scene->width = width;
    scene->height = height;
    scene->state = GG_STATE_PLAYING;
    for (int goal = 0; goal < MAX_GOALS; goal++)
        scene->goals_left[goal] = 1;
    for (int i = 0; i < width * height; i++) {
        spot cell = scene_spot(scene, i);
        scene->cells[i].dealt_at = scene->now + DEAL_SECONDS * (cell.x + cell.y) / (width + height);
    }
}

void scene_advance(struct scene *scene, float seconds) {
    int kept = 0;
    scene->now += seconds;
    for (int i = 0; i < scene->tile_count; i++)
        if (scene->tiles[i].id || scene->now < scene->tiles[i].removed_at + LINGER_SECONDS)
            scene->tiles[kept++] = scene->tiles[i];
    scene->tile_count = kept;
}

bool scene_contains(const struct scene *scene, spot cell) {
    return cell.x >= 0 && cell.x < scene->width && cell.y >= 0 && cell.y < scene->height;
}

bool scene_has_ended(const struct scene *scene) {
    return scene->state != GG_STATE_PLAYING && scene->state != GG_STATE_RESOLVING;
}

int scene_index(const struct scene *scene, spot cell) {
    return cell.y * scene->width + cell.x;
}

spot scene_spot(const struct scene *scene, int index) {
    return (spot){index % scene->width, index / scene->width};
}

spot scene_middle(const struct scene *scene) {
    return (spot){scene->width / 2, scene->height / 2};
}

int scene_count(const struct scene *scene, int cell_kind) {
    int count = 0;
    for (int i = 0; i < scene->width * scene->height; i++)
        count += scene->cells[i].kind == cell_kind;
    return count;
}

struct tile *scene_find_tile(struct scene *scene, uint32_t id) {
    for (int i = 0; id && i < scene->tile_count; i++)
        if (scene->tiles[i].id == id)
            return &scene->tiles[i];
    return NULL;
}

const struct tile *scene_tile_at(const struct scene *scene, spot cell) {
    for (int i = 0; i < scene->tile_count; i++)
        if (scene->tiles[i].id && same_spot(scene->tiles[i].cell, cell))
            return &scene->tiles[i];
    return NULL;
}

float scene_progress(const struct scene *scene, double moment, float seconds) {
    return seconds > 0 ? clamp01((float)(scene->now - moment) / seconds) : 1;
}
