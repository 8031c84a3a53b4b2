#include "probability_boxes.h"

#include "probability_logic.h"

/* The memory that a clue takes pays for its time while the puzzle fits the processor's caches. Each
 * clue beyond that costs more. */
enum { CACHED_CLUES = 512, STEPS_PER_UNCACHED_CLUE = 512 };

static void link_spots(ggi_mines_frontier *frontier, const ggi_mines_puzzle *puzzle) {
    for (uint32_t spot = 0; spot < puzzle->spot_count; spot++) {
        frontier->spots[spot].box = GGI_MINES_NO_BOX;
        frontier->spots[spot].clue_count = 0;
    }
    for (uint32_t index = 0; index < puzzle->clue_count; index++) {
        const ggi_mines_clue *clue = &puzzle->clues[index];
        frontier->demands[index] =
            (ggi_mines_demand){.mines = (int8_t)clue->mines, .room = (int8_t)clue->spots.count};
        for (uint32_t i = 0, end = clue->spots.count; i < end; i++) {
            ggi_mines_spot *spot = &frontier->spots[clue->spots.cells[i]];
            spot->clues[spot->clue_count++] = index;
        }
    }
}

static bool are_alike(const ggi_mines_spot *a, const ggi_mines_spot *b) {
    if (a->clue_count != b->clue_count)
        return false;
    for (uint32_t i = 0; i < a->clue_count; i++)
        if (a->clues[i] != b->clues[i])
            return false;
    return true;
}

static uint32_t box_for(ggi_mines_frontier *frontier, const ggi_mines_spot *spot) {
    const ggi_mines_demand *first = &frontier->demands[spot->clues[0]];
    for (uint32_t i = first->box_count; i-- > 0;)
        if (are_alike(spot, frontier->boxes[first->boxes[i]].spot))
            return first->boxes[i];
    uint32_t box = frontier->box_count++;
    frontier->boxes[box] = (ggi_mines_box){.spot = spot};
    for (uint32_t i = 0; i < spot->clue_count; i++) {
        ggi_mines_demand *demand = &frontier->demands[spot->clues[i]];
        demand->boxes[demand->box_count++] = box;
        demand->boxes_to_order++;
    }
    return box;
}

gg_status ggi_mines_fill_boxes(ggi_mines_frontier *frontier, ggi_mines_work *work,
                               const ggi_mines_puzzle *puzzle) {
    *frontier = (ggi_mines_frontier){.box_count = GGI_MINES_FIRST_BOX};
    uint64_t uncached = puzzle->clue_count > CACHED_CLUES ? puzzle->clue_count - CACHED_CLUES : 0;
    if (!ggi_mines_spend(work, STEPS_PER_UNCACHED_CLUE * uncached))
        return GG_ERR_LIMIT;
    frontier->spots = ggi_mines_take(work, puzzle->spot_count, sizeof *frontier->spots);
    frontier->demands = ggi_mines_take(work, puzzle->clue_count, sizeof *frontier->demands);
    frontier->queue = ggi_mines_take(work, puzzle->clue_count, sizeof *frontier->queue);
    frontier->boxes =
        ggi_mines_take(work, GGI_MINES_FIRST_BOX + puzzle->spot_count, sizeof *frontier->boxes);
    if (!frontier->spots || !frontier->demands || !frontier->queue || !frontier->boxes)
        return ggi_mines_shortage(work);
    frontier->boxes[GGI_MINES_SAFE_BOX] = (ggi_mines_box){.odds = 0, .safe = true};
    frontier->boxes[GGI_MINES_MINED_BOX] = (ggi_mines_box){.odds = 1, .mined = true};
    link_spots(frontier, puzzle);
    if (!ggi_mines_decide_spots(frontier, work, puzzle))
        return GG_ERR_ARGUMENT;
    for (uint32_t index = 0; index < puzzle->spot_count; index++) {
        ggi_mines_spot *spot = &frontier->spots[index];
        if (spot->box == GGI_MINES_NO_BOX) {
            spot->box = box_for(frontier, spot);
            frontier->boxes[spot->box].size++;
        }
    }
    return GG_OK;
}
