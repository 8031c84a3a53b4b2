#include "probability_order.h"

#include <limits.h>

/* Each clue that is part done takes at least one bit of a 64-bit key in the graph. */
enum { MOST_PART_DONE = 64 };

/* With more than a few clues part done, each is weighed before the next one is chosen. */
enum { FEW_PART_DONE = 3, STEPS_PER_WEIGHED_CLUE = 96 };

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

/* With a `change` of -1 this pretends to place the rest of a clue's boxes, and returns how many
 * more clues would be part done. A `change` of 1 takes that back. */
static int pretend_to_finish(ggi_mines_frontier *frontier, const ggi_mines_demand *demand,
                             int change) {
    int growth = 0;
    for (uint32_t i = 0; i < demand->box_count; i++) {
        const ggi_mines_box *box = &frontier->boxes[demand->boxes[i]];
        for (uint32_t j = 0; !box->ordered && j < box->spot->clue_count; j++) {
            ggi_mines_demand *other = &frontier->demands[box->spot->clues[j]];
            growth += other->boxes_to_order == other->box_count;
            other->boxes_to_order = (uint8_t)(other->boxes_to_order + change);
            growth -= other->boxes_to_order == 0;
        }
    }
    return growth;
}

static void drop_finished_clues(lineup *line) {
    uint32_t *queue = line->frontier->queue;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < line->part_done; i++) {
        queue[kept] = queue[i];
        kept += line->frontier->demands[queue[i]].boxes_to_order > 0;
    }
    line->part_done = kept;
}

/* The clue to finish next, if any is left: the one that leaves the fewest part done, and then the
 * one nearest to its end. With few to choose from, the first test is not worth its time. */
static const ggi_mines_demand *next_clue(lineup *line) {
    drop_finished_clues(line);
    const ggi_mines_demand *best = NULL;
    int least = INT_MAX;
    for (uint32_t i = 0; i < line->part_done; i++) {
        const ggi_mines_demand *demand = &line->frontier->demands[line->frontier->queue[i]];
        int cost = demand->boxes_to_order;
        if (line->part_done > FEW_PART_DONE) {
            cost += GGI_MINES_MAX_NEIGHBORS * pretend_to_finish(line->frontier, demand, -1);
            pretend_to_finish(line->frontier, demand, 1);
        }
        if (cost < least) {
            least = cost;
            best = demand;
        }
    }
    return best;
}

uint32_t ggi_mines_order_boxes(ggi_mines_frontier *frontier, ggi_mines_work *work, uint32_t start,
                               uint32_t *order) {
    lineup line = {.frontier = frontier};
    line.order = order;
    for (const ggi_mines_demand *demand = &frontier->demands[start]; demand;
         demand = next_clue(&line)) {
        uint32_t weighed = line.part_done > FEW_PART_DONE ? line.part_done : 0;
        if (line.part_done > MOST_PART_DONE ||
            !ggi_mines_spend(work, (uint64_t)STEPS_PER_WEIGHED_CLUE * weighed))
            return 0;
        finish_clue(&line, demand);
    }
    return line.ordered;
}
