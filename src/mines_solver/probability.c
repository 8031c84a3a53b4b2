#include "probability.h"

#include "probability_boxes.h"
#include "probability_order.h"
#include "probability_paths.h"

/* Components of up to so many clues go first, before a large one can use up the budget. */
enum { FEW_CLUES = 40 };

static bool find_components(ggi_mines_count *count, ggi_mines_work *work) {
    ggi_mines_frontier *frontier = &count->frontier;
    count->components = ggi_mines_take(work, count->puzzle->clue_count, sizeof *count->components);
    if (!count->components)
        return false;
    for (uint32_t clue = 0; clue < count->puzzle->clue_count; clue++) {
        if (frontier->demands[clue].reached)
            continue;
        uint32_t clues = ggi_mines_reach_component(frontier, clue);
        count->components[count->component_count++] =
            (ggi_mines_component){.start_clue = frontier->queue[clues - 1], .clue_count = clues};
    }
    return true;
}

/* The component's lists are cut from the front of `lists`. */
static gg_status count_component(ggi_mines_count *count, ggi_mines_work *work,
                                 ggi_mines_component *component, uint32_t **lists) {
    component->order = *lists;
    component->box_count =
        ggi_mines_order_boxes(&count->frontier, work, component->start_clue, *lists);
    if (!component->box_count)
        return GG_ERR_LIMIT;
    component->first_edge = component->order + component->box_count;
    *lists = component->first_edge + component->box_count + 1;
    return ggi_mines_graph_add(&count->graph, work, &count->frontier, component);
}

gg_status ggi_mines_count_components(ggi_mines_count *count, ggi_mines_work *work,
                                     const ggi_mines_puzzle *puzzle) {
    *count = (ggi_mines_count){.puzzle = puzzle};
    gg_status status = ggi_mines_fill_boxes(&count->frontier, work, puzzle);
    if (status != GG_OK)
        return status;
    uint32_t *lists = ggi_mines_take(work, 3 * count->frontier.box_count, sizeof *lists);
    if (!lists || !find_components(count, work))
        return ggi_mines_shortage(work);
    for (int large = 0; large <= 1; large++) {
        for (uint32_t i = 0; i < count->component_count; i++) {
            if ((count->components[i].clue_count > FEW_CLUES) != large)
                continue;
            gg_status found = count_component(count, work, &count->components[i], &lists);
            if (found != GG_OK && found != GG_ERR_LIMIT)
                return found;
            status = found == GG_OK ? status : found;
        }
    }
    return status;
}

/* The decided spots are the first part, and components whose mine count is fixed join them: the
 * total has no say in their odds. */
static void add_part(ggi_mines_total *total, const ggi_mines_series *ways) {
    ggi_mines_series completions = ggi_mines_completions(ways);
    if (ways->low < ways->high) {
        total->parts[total->part_count++] = (ggi_mines_part){*ways, completions};
        return;
    }
    ggi_mines_tally *fixed = total->parts[0].ways.terms;
    *fixed = ggi_mines_product(*fixed, ways->terms[0]);
    completions.terms[0].digits = 1;
    total->mines -= ways->low;
}

gg_status ggi_mines_count_total(ggi_mines_count *count, ggi_mines_work *work) {
    const ggi_mines_puzzle *puzzle = count->puzzle;
    ggi_mines_total *total = &count->total;
    *total = (ggi_mines_total){.part_count = 1,
                               .interior = puzzle->unknown - (int32_t)puzzle->spot_count,
                               .mines = puzzle->mines - (int32_t)count->frontier.mined_spots};
    total->parts = ggi_mines_take(work, 2 * count->component_count + 1, sizeof *total->parts);
    ggi_mines_series fixed = {.terms = ggi_mines_take_zeroed(work, 2, sizeof *fixed.terms)};
    if (!total->parts || !fixed.terms)
        return ggi_mines_shortage(work);
    fixed.terms[0].digits = 1;
    total->parts[0] = (ggi_mines_part){fixed, ggi_mines_completions(&fixed)};
    for (uint32_t i = 0; i < count->component_count; i++) {
        if (!ggi_mines_count_paths(&count->graph, work, &count->components[i]))
            return ggi_mines_shortage(work);
        add_part(total, &count->graph.nodes[count->components[i].last_node].ways);
    }
    return ggi_mines_combine(total, work);
}

void ggi_mines_find_box_odds(ggi_mines_count *count) {
    for (uint32_t i = 0; i < count->component_count; i++)
        ggi_mines_find_component_odds(&count->graph, &count->frontier, &count->components[i]);
}

gg_status ggi_mines_count_layouts(ggi_mines_count *count, ggi_mines_work *work,
                                  const ggi_mines_puzzle *puzzle) {
    gg_status status = ggi_mines_count_components(count, work, puzzle);
    return status == GG_OK ? ggi_mines_count_total(count, work) : status;
}

void ggi_mines_write_odds(const ggi_mines_count *count, const ggi_mines_board *board,
                          double *odds) {
    enum { SURVIVED_MINE = 0 };
    const double by_flag[] = {[SURVIVED_MINE] = 1,
                              [GGI_MINES_OPEN] = 0,
                              [GGI_MINES_FORCED] = 1,
                              [GGI_MINES_UNKNOWN] = count->total.interior_odds};
    for (uint32_t cell = 0; cell < board->cell_count; cell++)
        odds[cell] = by_flag[board->flags[cell] & (GGI_MINES_OPEN | GGI_MINES_COVERED)];
    for (uint32_t spot = 0; spot < count->puzzle->spot_count; spot++)
        odds[count->puzzle->cells[spot]] = ggi_mines_box_of(count, spot)->odds;
}
