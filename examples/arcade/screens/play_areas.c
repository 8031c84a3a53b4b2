#include "play_areas.h"

#include "panel.h"

static const float MARGIN = 24;
static const float GAP = 10;
static const float TITLES_HEIGHT = 76;
static const float BUTTON_HEIGHT = 46;

static struct play_areas with_titles_in(box column) {
    return (struct play_areas){.game_title = {column.x + 2, column.y, column.w, 32},
                               .mode_title = {column.x + 3, column.y + 42, column.w, 20}};
}

static box button_after(box button, float width) {
    return (box){button.x + button.w + GAP, button.y, width, button.h};
}

/* Everything but the board is in a sidebar, with three rows of buttons at its foot. */
static struct play_areas wide_areas(const struct canvas *canvas) {
    box side = {MARGIN, canvas->page.y + MARGIN, 236, canvas->page.h - 2 * MARGIN};
    float pitch = BUTTON_HEIGHT + 8;
    float top = side.y + side.h - BUTTON_HEIGHT - 2 * pitch;
    float half = (side.w - GAP) / 2;
    float left = side.w + 2 * MARGIN;
    struct play_areas areas = with_titles_in(side);
    areas.panel = (box){side.x, side.y + TITLES_HEIGHT, side.w, top - 12 - side.y - TITLES_HEIGHT};
    areas.stage = (box){left, 18, canvas->area.w - left - MARGIN,
                        canvas->area.h - 24 - STRIP_GAP - STRIP_HEIGHT};
    areas.hint = (box){side.x, top, 148, BUTTON_HEIGHT};
    areas.restart = button_after(areas.hint, side.w - GAP - areas.hint.w);
    areas.undo = (box){side.x, top + pitch, half, BUTTON_HEIGHT};
    areas.redo = button_after(areas.undo, half);
    areas.save = (box){side.x, top + 2 * pitch, half, BUTTON_HEIGHT};
    areas.back = button_after(areas.save, half);
    return areas;
}

/* The board has the window's whole width, between the panel and one row of buttons. */
static struct play_areas tall_areas(const struct canvas *canvas, const struct table *table) {
    box column = {canvas->page.x + MARGIN, MARGIN, canvas->page.w - 2 * MARGIN,
                  canvas->area.h - 2 * MARGIN};
    const float small = 78;
    struct play_areas areas = with_titles_in(column);
    areas.panel = (box){column.x, column.y + TITLES_HEIGHT, column.w, panel_height_above(table)};
    areas.hint = (box){column.x, column.y + column.h - BUTTON_HEIGHT,
                       column.w - 5 * (small + GAP) - 10, BUTTON_HEIGHT};
    areas.undo = button_after(areas.hint, small);
    areas.redo = button_after(areas.undo, small);
    areas.restart = button_after(areas.redo, small);
    areas.save = button_after(areas.restart, small);
    areas.back = button_after(areas.save, small + 10);
    float top = areas.panel.y + areas.panel.h + GAP;
    float bottom = areas.hint.y - GAP - STRIP_HEIGHT - STRIP_GAP;
    areas.stage = (box){MARGIN, top, canvas->area.w - 2 * MARGIN, bottom - top};
    return areas;
}

struct play_areas play_areas_of(const struct canvas *canvas, const struct table *table) {
    return canvas->is_tall ? tall_areas(canvas, table) : wide_areas(canvas);
}
