#include "layout.h"

static int stagger(const layout *plan, int row) {
    return plan->staggered && row % 2 != 0 ? plan->pitch.width / 2 : 0;
}

/* Scrolls no more than it takes to keep a margin around the focus. */
static int scroll(int first, int visible, int total, int focus) {
    int margin = smaller(2, visible / 4);
    first = clamp(first, focus + margin + 1 - visible, focus - margin);
    return clamp(first, 0, total - visible);
}

void layout_fit(layout *plan, const extent *pitches, extent board, extent room, point focus) {
    extent before = plan->visible;
    for (const extent *pitch = pitches; pitch->width; pitch++) {
        plan->pitch = *pitch;
        plan->visible.width = clamp((room.width - stagger(plan, 1)) / pitch->width, 1, board.width);
        plan->visible.height = clamp(room.height / pitch->height, 1, board.height);
        if (plan->visible.width == board.width && plan->visible.height == board.height)
            break;
    }
    if (plan->visible.width != before.width || plan->visible.height != before.height)
        plan->first =
            (point){focus.x - plan->visible.width / 2, focus.y - plan->visible.height / 2};
    plan->first.x = scroll(plan->first.x, plan->visible.width, board.width, focus.x);
    plan->first.y = scroll(plan->first.y, plan->visible.height, board.height, focus.y);
    plan->size.width = plan->visible.width * plan->pitch.width + stagger(plan, 1);
    plan->size.height = plan->visible.height * plan->pitch.height;
}

point layout_place(const layout *plan, point cell) {
    int x = (cell.x - plan->first.x) * plan->pitch.width + stagger(plan, cell.y);
    int y = (cell.y - plan->first.y) * plan->pitch.height;
    return (point){plan->corner.x + x, plan->corner.y + y};
}

bool layout_find(const layout *plan, point at, point *cell) {
    int y = at.y - plan->corner.y;
    if (y < 0 || y >= plan->size.height)
        return false;
    cell->y = plan->first.y + y / plan->pitch.height;
    int x = at.x - plan->corner.x - stagger(plan, cell->y);
    cell->x = plan->first.x + x / plan->pitch.width;
    return x >= 0 && x < plan->visible.width * plan->pitch.width;
}
