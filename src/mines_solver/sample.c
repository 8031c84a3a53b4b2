#include "sample.h"

#include "../core/random.h"

/* A choice among options that come one at a time, each with its number of layouts. */
typedef struct lottery {
    ggi_random *random;
    ggi_mines_tally layouts; /* of the options so far */
} lottery;

static double random_fraction(ggi_random *random) {
    double high = ggi_random_next(random);
    double low = ggi_random_next(random) >> 11;
    return high * 0x1p-32 + low * 0x1p-53;
}

/* Whether this option replaces the one chosen so far. */
static bool wins_lottery(lottery *draw, ggi_mines_tally layouts) {
    if (ggi_mines_is_zero(layouts))
        return false;
    ggi_mines_add(&draw->layouts, layouts);
    return random_fraction(draw->random) < ggi_mines_ratio(layouts, draw->layouts);
}

static ggi_mines_tally ways_with(const ggi_mines_series *series, int32_t mines) {
    bool is_in_range = mines >= series->low && mines <= series->high;
    return is_in_range ? *ggi_mines_term(series, mines) : (ggi_mines_tally){0};
}

static int32_t draw_frontier_mines(const ggi_mines_part *root, ggi_random *random) {
    lottery draw = {.random = random};
    int32_t chosen = 0;
    for (int32_t mines = root->ways.low; mines <= root->ways.high; mines++)
        if (wins_lottery(&draw, ggi_mines_product(ways_with(&root->ways, mines),
                                                  ways_with(&root->completions, mines))))
            chosen = mines;
    return chosen;
}

/* How many of those mines go to the first of two parts. */
static int32_t draw_share(const ggi_mines_part pair[2], int32_t mines, ggi_random *random) {
    lottery draw = {.random = random};
    int32_t chosen = 0;
    for (int32_t share = pair[0].ways.low; share <= pair[0].ways.high; share++)
        if (wins_lottery(&draw, ggi_mines_product(ways_with(&pair[0].ways, share),
                                                  ways_with(&pair[1].ways, mines - share))))
            chosen = share;
    return chosen;
}

/* Sets the mines of every part in the total's tree, and returns those of the whole frontier. */
static int32_t draw_parts(const ggi_mines_total *total, int32_t *mines, ggi_random *random) {
    uint32_t root = 2 * total->part_count - 2;
    mines[root] = draw_frontier_mines(&total->parts[root], random);
    for (uint32_t i = total->part_count - 1; i-- > 0;) {
        int32_t joint = mines[total->part_count + i];
        mines[2 * i] = draw_share(&total->parts[2 * i], joint, random);
        mines[2 * i + 1] = joint - mines[2 * i];
    }
    return mines[root];
}

/* Walks back along a path with that many mines, and notes them in the boxes. */
static void draw_path(ggi_mines_count *count, const ggi_mines_component *component, int32_t mines,
                      ggi_random *random) {
    const ggi_mines_graph *graph = &count->graph;
    uint32_t node = component->last_node;
    for (uint32_t i = component->box_count; i-- > 0;) {
        lottery draw = {.random = random};
        ggi_mines_edge chosen = {0};
        for (uint32_t j = component->first_edge[i]; j < component->first_edge[i + 1]; j++) {
            ggi_mines_edge edge = graph->edges[j];
            if (edge.to != node)
                continue;
            ggi_mines_tally ways = ways_with(&graph->nodes[edge.from].ways, mines - edge.mines);
            if (wins_lottery(&draw, ggi_mines_times(ways, edge.choices)))
                chosen = edge;
        }
        count->frontier.boxes[component->order[i]].supposed = chosen.mines;
        mines -= chosen.mines;
        node = chosen.from;
    }
}

/* The components whose mines may vary are the parts from the second on, in order. */
static void draw_boxes(ggi_mines_count *count, const int32_t *part_mines, ggi_random *random) {
    uint32_t part = 1;
    for (uint32_t i = 0; i < count->component_count; i++) {
        const ggi_mines_component *component = &count->components[i];
        const ggi_mines_series *ways = &count->graph.nodes[component->last_node].ways;
        int32_t mines = ways->low < ways->high ? part_mines[part++] : ways->low;
        draw_path(count, component, mines, random);
    }
}

/* Each spot takes its chance of its box's mines, and leaves the box smaller. */
static bool draw_spot(ggi_mines_count *count, uint32_t spot, ggi_random *random) {
    ggi_mines_box *box = &count->frontier.boxes[count->frontier.spots[spot].box];
    if (box->safe || box->mined)
        return box->mined;
    bool is_mine = ggi_random_below(random, box->size--) < box->supposed;
    box->supposed = (uint8_t)(box->supposed - is_mine);
    return is_mine;
}

static void draw_cells(ggi_mines_count *count, const ggi_mines_board *board,
                       uint32_t interior_mines, ggi_random *random, uint8_t *is_mine) {
    uint32_t interior = (uint32_t)count->total.interior;
    for (uint32_t cell = 0; cell < board->cell_count; cell++) {
        if (!(board->flags[cell] & GGI_MINES_UNKNOWN)) {
            is_mine[cell] = !(board->flags[cell] & GGI_MINES_OPEN);
        } else if (ggi_mines_is_spot(count->puzzle, cell)) {
            is_mine[cell] = draw_spot(count, count->puzzle->spot_of[cell], random);
        } else {
            is_mine[cell] = ggi_random_below(random, interior--) < interior_mines;
            interior_mines -= is_mine[cell];
        }
    }
}

static gg_status count_wished_layouts(gg_mines_solver *solver, uint32_t cell, int32_t wish,
                                      ggi_mines_count *count) {
    unsigned flags = solver->board.flags[cell];
    int32_t ruled_out = flags & GGI_MINES_OPEN ? GG_MINES_WISH_MINE : GG_MINES_WISH_SAFE;
    if (ggi_mines_is_contradicted(&solver->board) ||
        (!(flags & GGI_MINES_UNKNOWN) && wish == ruled_out))
        return GG_REJECTED;
    if (!ggi_mines_puzzle_read(&solver->puzzle, &solver->work, &solver->board))
        return ggi_mines_shortage(&solver->work);
    if (flags & GGI_MINES_UNKNOWN && wish != GG_MINES_WISH_ANY)
        ggi_mines_puzzle_suppose(&solver->puzzle, cell, wish == GG_MINES_WISH_MINE);
    gg_status status = ggi_mines_count_layouts(count, &solver->work, &solver->puzzle);
    return status == GG_ERR_ARGUMENT ? GG_REJECTED : status;
}

/* The seed is hashed, so that a caller may pass the one that laid the game's mines. */
gg_status ggi_mines_sample(gg_mines_solver *solver, uint32_t cell, int32_t wish, uint64_t seed,
                           uint8_t *is_mine) {
    ggi_mines_count count = {0};
    gg_status status = count_wished_layouts(solver, cell, wish, &count);
    if (status != GG_OK)
        return status;
    int32_t *part_mines =
        ggi_mines_take(&solver->work, 2 * count.total.part_count, sizeof *part_mines);
    if (!part_mines)
        return ggi_mines_shortage(&solver->work);
    ggi_random random = ggi_random_from(ggi_hash(0, seed));
    int32_t frontier_mines = draw_parts(&count.total, part_mines, &random);
    draw_boxes(&count, part_mines, &random);
    draw_cells(&count, &solver->board, (uint32_t)(count.total.mines - frontier_mines), &random,
               is_mine);
    return GG_OK;
}
