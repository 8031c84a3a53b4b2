#include "probability_order.h"

/* Each takes at least one bit of a key. */
enum { MOST_PART_DONE = 64 };

uint32_t ggi_mines_reach_component(ggi_mines_frontier *frontier, uint32_t clue) {
    uint32_t queued = 0;
    frontier->demands[clue].reached = true;
    frontier->queue[queued++] = clue;
    for (uint32_t next = 0; next < queued; next++) {
        const ggi_mines_demand *demand = &frontier->demands[frontier->queue[next]];
        for (uint32_t i = 0; i < demand->box_count; i++) {
            const ggi_mines_spot *spot = frontier->boxes[demand->boxes[i]].spot;
            for (uint32_t j = 0; j < spot->clue_count; j++) {
                if (!frontier->demands[spot->clues[j]].reached) {
                    frontier->demands[spot->clues[j]].reached = true;
                    frontier->queue[queued++] = spot->clues[j];
                }
            }
        }
    }
    return queued;
}

/* The clues that are part done stand in the queue, the oldest first. */
typedef struct lineup {
    ggi_mines_frontier *frontier;
    uint32_t *order;
    uint32_t ordered;
    uint32_t part_done;
} lineup;

static void place_box(lineup *line, uint32_t index) {
    ggi_mines_box *box = &line->frontier->boxes[index];
    box->ordered = true;
    line->order[line->ordered++] = index;
    for (uint32_t i = 0; i < box->spot->clue_count; i++) {
        ggi_mines_demand *demand = &line->frontier->demands[box->spot->clues[i]];
        if (demand->boxes_to_order-- == demand->box_count)
            line->frontier->queue[line->part_done++] = box->spot->clues[i];
    }
}

static void finish_clue(lineup *line, const ggi_mines_demand *demand) {
    for (uint32_t i = 0; i < demand->box_count; i++)
        if (!line->frontier->boxes[demand->boxes[i]].ordered)
            place_box(line, demand->boxes[i]);
}

/* Drops the finished clues, and returns the one nearest to its end, if any is left. */
static const ggi_mines_demand *next_clue(lineup *line) {
    uint32_t *queue = line->frontier->queue;
    const ggi_mines_demand *best = NULL;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < line->part_done; i++) {
        const ggi_mines_demand *demand = &line->frontier->demands[queue[i]];
        if (!demand->boxes_to_order)
            continue;
        queue[kept++] = queue[i];
        if (!best || demand->boxes_to_order < best->boxes_to_order)
            best = demand;
    }
    line->part_done = kept;
    return best;
}

uint32_t ggi_mines_order_boxes(ggi_mines_frontier *frontier, uint32_t start, uint32_t *order) {
    lineup line = {.frontier = frontier};
    line.order = order;
    for (const ggi_mines_demand *demand = &frontier->demands[start]; demand;
         demand = next_clue(&line)) {
        if (line.part_done > MOST_PART_DONE)
            return 0;
        finish_clue(&line, demand);
    }
    return line.ordered;
}
