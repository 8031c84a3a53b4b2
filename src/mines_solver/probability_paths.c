#include "probability_paths.h"

/* The charge covers both walks along an edge: forwards now, and backwards for the odds. */
enum { STEPS_PER_TERM = 4 };

static bool take_terms(ggi_mines_graph *graph, ggi_mines_work *work,
                       const ggi_mines_component *component) {
    ggi_mines_node *first = &graph->nodes[component->first_node];
    ggi_mines_node *last = &graph->nodes[component->last_node];
    uint64_t count = 0;
    for (const ggi_mines_node *node = first; node <= last; node++)
        count += node->viable ? 2 * ggi_mines_term_count(&node->ways) : 0;
    ggi_mines_tally *terms = ggi_mines_take_zeroed(work, count, sizeof *terms);
    if (!terms)
        return false;
    for (ggi_mines_node *node = first; node <= last; node++) {
        node->ways.terms = terms;
        terms += node->viable ? 2 * ggi_mines_term_count(&node->ways) : 0;
    }
    return true;
}

bool ggi_mines_count_paths(ggi_mines_graph *graph, ggi_mines_work *work,
                           const ggi_mines_component *component) {
    if (!take_terms(graph, work, component))
        return false;
    graph->nodes[component->first_node].ways.terms[0].digits = 1;
    uint64_t terms = 0;
    for (uint32_t i = component->first_edge[0]; i < component->first_edge[component->box_count];
         i++) {
        ggi_mines_edge edge = graph->edges[i];
        if (!graph->nodes[edge.to].viable)
            continue;
        ggi_mines_series from = graph->nodes[edge.from].ways;
        ggi_mines_tally *to = ggi_mines_term(&graph->nodes[edge.to].ways, from.low + edge.mines);
        uint32_t count = ggi_mines_term_count(&from);
        for (uint32_t j = 0; j < count; j++)
            ggi_mines_add(&to[j], ggi_mines_times(from.terms[j], edge.choices));
        terms += count;
    }
    return ggi_mines_spend(work, STEPS_PER_TERM * terms);
}

/* Carries the completions back along an edge, and returns the layouts that pass through it. */
static ggi_mines_tally walk_back(ggi_mines_graph *graph, ggi_mines_edge edge) {
    ggi_mines_series ways = graph->nodes[edge.from].ways;
    ggi_mines_series before = ggi_mines_completions(&ways);
    ggi_mines_series after = ggi_mines_completions(&graph->nodes[edge.to].ways);
    const ggi_mines_tally *ahead = ggi_mines_term(&after, ways.low + edge.mines);
    ggi_mines_tally through = {0};
    for (uint32_t i = 0, count = ggi_mines_term_count(&ways); i < count; i++) {
        ggi_mines_tally completions = ggi_mines_times(ahead[i], edge.choices);
        ggi_mines_add(&before.terms[i], completions);
        ggi_mines_add(&through, ggi_mines_product(ways.terms[i], completions));
    }
    return through;
}

void ggi_mines_find_component_odds(ggi_mines_graph *graph, ggi_mines_frontier *frontier,
                                   const ggi_mines_component *component) {
    for (uint32_t i = component->box_count; i-- > 0;) {
        ggi_mines_box *box = &frontier->boxes[component->order[i]];
        ggi_mines_tally mined = {0};
        ggi_mines_tally clear = {0};
        for (uint32_t j = component->first_edge[i]; j < component->first_edge[i + 1]; j++) {
            ggi_mines_edge edge = graph->edges[j];
            if (graph->nodes[edge.to].viable)
                ggi_mines_apportion(walk_back(graph, edge), edge.mines, box->size, &mined, &clear);
        }
        box->odds = ggi_mines_odds(mined, clear);
    }
}
