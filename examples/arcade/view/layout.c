#include "layout.h"

static const float HEXAGON_ROW = 0.866f;
static const float LARGEST_CELL = 150;

struct layout layout_fit(const struct canvas *canvas, const struct scene *scene, box room) {
    bool hexagonal = scene->setting.mines.topology == GG_MINES_HEX;
    vec2 cells = vector_to((point){scene->width, scene->height});
    if (hexagonal)
        cells = (vec2){cells.x + 0.5f, (cells.y - 1) * HEXAGON_ROW + 1};
    float margin = canvas_snap(canvas, fminf(room.w, room.h) / 56);
    room = grown(room, -margin);
    float cell = fminf(fminf(room.w / cells.x, room.h / cells.y), LARGEST_CELL);
    cell = fmaxf(floorf(cell * canvas->density), 1) / canvas->density;
    box area = box_around(center_of(room), cells.x * cell, cells.y * cell);
    /* A quarter of a pixel keeps every cell's centre clear of a tie in rounding. */
    area.x = canvas_snap(canvas, area.x) - 0.25f / canvas->density;
    area.y = canvas_snap(canvas, area.y) - 0.25f / canvas->density;
    float row = hexagonal ? canvas_snap(canvas, cell * HEXAGON_ROW) : cell;
    area.h = row * (float)(scene->height - 1) + cell;
    return (struct layout){area, {cell, row}, margin, hexagonal};
}

static float indent(const struct layout *layout, int row) {
    return layout->hexagonal && row % 2 != 0 ? 0.5f : 0;
}

vec2 layout_point(const struct layout *layout, vec2 position) {
    float column = position.x + indent(layout, (int)lroundf(position.y));
    return (vec2){layout->area.x + (column + 0.5f) * layout->pitch.x,
                  layout->area.y + position.y * layout->pitch.y + layout->pitch.x / 2};
}

/* Squares and hexagons alike hold the points that are nearest to their centre. */
point layout_pick(const struct layout *layout, vec2 at) {
    vec2 offset = minus(at, layout_point(layout, (vec2){0, 0}));
    point cells[2];
    float gaps[2];
    for (int i = 0; i < 2; i++) {
        cells[i].y = (int)floorf(offset.y / layout->pitch.y) + i;
        cells[i].x = (int)lroundf(offset.x / layout->pitch.x - indent(layout, cells[i].y));
        gaps[i] = distance(at, layout_point(layout, vector_to(cells[i])));
    }
    return cells[gaps[1] < gaps[0]];
}
