/* Lists the layouts of a region, cell by cell. */
#include "../core/compiler.h"
#include "endgame.h"

enum { STEPS_PER_CHOICE = 16 };

/* A number beside a cell: the mines that it asks of the region, and where. */
typedef struct limit {
    uint64_t cells;
    int mines;
} limit;

typedef struct limits {
    uint32_t count;
    limit list[GGI_MINES_MAX_NEIGHBORS];
} limits;

typedef struct listing {
    ggi_mines_work *work;
    const ggi_mines_region *region;
    limits *beside; /* by cell of the region */
    uint64_t *layouts;
    uint32_t count;
} listing;

uint64_t ggi_mines_neighbors_in_region(const ggi_mines_guess_position *stuck,
                                       const ggi_mines_region *region, uint32_t cell) {
    ggi_mines_neighbors around;
    ggi_mines_doubtful_neighbors(stuck, cell, &around);
    uint64_t near = 0;
    for (uint32_t i = 0; i < region->size; i++)
        near |= (uint64_t)ggi_mines_contains(&around, region->cells[i]) << i;
    return near;
}

static void find_limits(const ggi_mines_guess_position *stuck, const ggi_mines_region *region,
                        uint32_t cell, limits *found) {
    ggi_mines_neighbors numbers;
    ggi_mines_neighbors_with(stuck->board, cell, GGI_MINES_OPEN, &numbers);
    found->count = numbers.count;
    for (uint32_t i = 0; i < numbers.count; i++) {
        ggi_mines_reading reading = stuck->board->readings[numbers.cells[i]];
        uint64_t cells = ggi_mines_neighbors_in_region(stuck, region, numbers.cells[i]);
        int certain_mines = reading.covered - ggi_count_bits(cells);
        found->list[i] = (limit){cells, reading.number - certain_mines};
    }
}

static bool is_within(const limits *beside, uint64_t layout, uint32_t last_decided) {
    for (uint32_t i = 0; i < beside->count; i++) {
        int missing = beside->list[i].mines - ggi_count_bits(layout & beside->list[i].cells);
        if (missing < 0 || missing > ggi_count_bits(beside->list[i].cells >> last_decided >> 1))
            return false;
    }
    return true;
}

/* Returns false to stop: when all are found, or the budget has run out. */
static bool extend(listing *list, uint64_t layout, uint32_t next, int32_t mines) {
    if (mines < 0 || mines > (int32_t)(list->region->size - next))
        return true;
    if (next == list->region->size) {
        list->layouts[list->count++] = layout;
        return list->count < list->region->layout_count;
    }
    if (!ggi_mines_spend(list->work, STEPS_PER_CHOICE))
        return false;
    for (int32_t mine = 0; mine <= 1; mine++) {
        uint64_t longer = layout | (uint64_t)mine << next;
        if (is_within(&list->beside[next], longer, next) &&
            !extend(list, longer, next + 1, mines - mine))
            return false;
    }
    return true;
}

uint64_t *ggi_mines_list_layouts(ggi_mines_guess_position *stuck, const ggi_mines_region *region) {
    listing list = {.work = stuck->work, .region = region};
    list.beside = ggi_mines_take(list.work, region->size, sizeof *list.beside);
    list.layouts = ggi_mines_take(list.work, region->layout_count, sizeof *list.layouts);
    if (!list.beside || !list.layouts)
        return NULL;
    for (uint32_t i = 0; i < region->size; i++)
        find_limits(stuck, region, region->cells[i], &list.beside[i]);
    extend(&list, 0, 0, region->mines);
    return list.count == region->layout_count ? list.layouts : NULL;
}
