#include "../art/art.h"
#include "checks.h"

#include <gridgames/match3.h>

static uint64_t digest(const struct robot *robot, const SDL_Surface *shot, box area) {
    float density = robot->app->canvas.density;
    SDL_Rect rect = {(int)lroundf(area.x * density), (int)lroundf(area.y * density),
                     (int)(area.w * density), (int)(area.h * density)};
    REQUIRE(rect.x >= 0 && rect.x + rect.w <= shot->w && rect.y >= 0 && rect.y + rect.h <= shot->h);
    uint64_t key = 0;
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        const uint32_t *row = (const uint32_t *)shot->pixels + y * (shot->pitch / 4);
        for (int x = rect.x; x < rect.x + rect.w; x++)
            key = key * 1000003 + (row[x] & WHITE);
    }
    return key;
}

uint64_t board_digest(const struct robot *robot, const struct table *table) {
    SDL_Surface *shot = robot_screenshot(robot);
    uint64_t key = digest(robot, shot, table->layout.area);
    SDL_FreeSurface(shot);
    return key;
}

void check_skipped_frame(const struct robot *robot) {
    static SDL_Surface *last;
    SDL_Surface *shot = robot_screenshot(robot);
    if (!robot->frame_was_needed)
        REQUIRE(last && last->w == shot->w && last->h == shot->h &&
                SDL_memcmp(last->pixels, shot->pixels, (size_t)shot->pitch * (size_t)shot->h) == 0);
    SDL_FreeSurface(last);
    last = shot;
}

static bool has_large_block(const struct scene *scene, point at) {
    return is_large(&scene->setting.pieces[scene_cell(scene, at)->pieces[GG_LAYER_CRATE]]);
}

static uint64_t contents(const struct scene *scene, point at) {
    static const struct tile none = {.kind = -1};
    const struct cell *cell = scene_cell(scene, at);
    const struct tile *tile = scene_tile_at(scene, at) ? scene_tile_at(scene, at) : &none;
    int64_t parts[] = {cell->kind,  cell->adjacent, tile->kind,
                       tile->value, tile->piece,    tile->count};
    uint64_t key = cache_key(cache_key(0, parts, sizeof parts), cell->pieces, sizeof cell->pieces);
    return cache_key(key, cell->layers, GG_LAYER_TAG);
}

/* A square that reaches the jelly around a large tile, but not the tray's rim in a hole or the next
 * hexagon. Its side is a whole and even number of pixels. */
static box middle_of(const struct robot *robot, const struct table *table, int index) {
    const struct scene *scene = scene_of(table);
    const struct layout *layout = &table->layout;
    bool is_tight = layout->hexagonal || scene->cells[index].layers[GG_LAYER_HOLE];
    float side = 2 * canvas_snap(&robot->app->canvas, layout->pitch.x * (is_tight ? 0.3f : 0.43f));
    return box_around(layout_point(layout, vector_to(scene_point(scene, index))), side, side);
}

void check_pixels(struct robot *robot) {
    const struct table *table = robot_table(robot);
    const struct scene *scene = scene_of(table);
    uint64_t held[MAX_CELLS];
    uint64_t seen[MAX_CELLS];
    robot_point(robot, (vec2){0, 0});
    robot_wait_for_rest(robot);
    robot_wait(robot, 0.4f);
    while (table->effects.count > 0)
        robot_frame(robot);
    SDL_Surface *shot = robot_screenshot(robot);
    for (int i = 0; i < scene_cell_count(scene); i++) {
        point at = scene_point(scene, i);
        held[i] = contents(scene, at);
        seen[i] = digest(robot, shot, middle_of(robot, table, i));
        for (int j = 0; j < i; j++) {
            point other = scene_point(scene, j);
            bool same_ground =
                (at.x + at.y + other.x + other.y) % 2 == 0 && !scene->setting.has_signs;
            if (!has_large_block(scene, at) || !has_large_block(scene, other))
                REQUIRE(held[i] == held[j] ? seen[i] == seen[j] || !same_ground
                                           : seen[i] != seen[j]);
        }
    }
    SDL_FreeSurface(shot);
}

float jelly_in_sight(const struct robot *robot, point cell) {
    const struct layout *layout = &robot_table(robot)->layout;
    float density = robot->app->canvas.density;
    vec2 middle = times(layout_point(layout, vector_to(cell)), density);
    int side = (int)(layout->pitch.x * density);
    int pink = 0;
    SDL_Surface *shot = robot_screenshot(robot);
    for (int i = 0; i < side * side; i++) {
        point at = {(int)middle.x - side / 2 + i % side, (int)middle.y - side / 2 + i / side};
        rgb pixel = ((const uint32_t *)shot->pixels)[at.y * (shot->pitch / 4) + at.x];
        pink += channel(pixel, 16) > channel(pixel, 8) + 30 &&
                channel(pixel, 0) > channel(pixel, 8) + 15;
    }
    SDL_FreeSurface(shot);
    return (float)pink / (float)(side * side);
}

void check_outlines(void) {
    enum { SIZE = 32, COLORS = 8 };
    uint32_t pixels[COLORS][SIZE * SIZE] = {{0}};
    for (int a = 0; a < COLORS; a++) {
        paint_gem(&(struct sheet){pixels[a], SIZE}, gem_variant(GG_MATCH3_PLAIN, a + 1));
        for (int b = 0; b < a; b++) {
            int different = 0;
            for (int i = 0; i < SIZE * SIZE; i++)
                different += pixels[a][i] >> 31 != pixels[b][i] >> 31;
            REQUIRE(different > SIZE * SIZE / 40);
        }
    }
}
