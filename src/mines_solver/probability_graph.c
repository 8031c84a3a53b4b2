#include "probability_graph.h"

#include "../core/compiler.h"
#include "../core/random.h"

#include <string.h>

enum { MOST_NODES = 1 << 28 };

static const uint8_t binomials[9][9] = {{1},
                                        {1, 1},
                                        {1, 2, 1},
                                        {1, 3, 3, 1},
                                        {1, 4, 6, 4, 1},
                                        {1, 5, 10, 10, 5, 1},
                                        {1, 6, 15, 20, 15, 6, 1},
                                        {1, 7, 21, 35, 35, 21, 7, 1},
                                        {1, 8, 28, 56, 70, 56, 28, 8, 1}};

/* How one box changes a key. */
typedef struct layer {
    uint64_t opening;  /* what the clues that begin here ask */
    uint64_t per_mine; /* a one in the field of each of the box's clues */
    int size;
    uint32_t field_count;
    struct field {
        uint8_t shift;
        uint8_t mask;
        int8_t room; /* after this box */
    } fields[GGI_MINES_MAX_NEIGHBORS + 1];
} layer;

static uint64_t key_bits_of(const ggi_mines_demand *demand) {
    return ((UINT64_C(1) << demand->width) - 1) << demand->shift;
}

static bool claim_bits(ggi_mines_demand *demand, uint64_t *free_bits) {
    demand->width = (uint8_t)(1 + (demand->mines >= 2) + (demand->mines >= 4));
    uint64_t fits =
        *free_bits & *free_bits >> (demand->width / 2) & *free_bits >> (demand->width - 1);
    if (!fits)
        return false;
    demand->shift = (uint8_t)ggi_lowest_bit(fits);
    *free_bits &= ~key_bits_of(demand);
    return true;
}

/* A finished clue asks 0 in every key, so its bits are free for the next layer as they stand. */
static bool plan_layer(layer *plan, ggi_mines_frontier *frontier, const ggi_mines_box *box,
                       uint64_t *free_bits) {
    uint64_t finished = 0;
    plan->opening = 0;
    plan->per_mine = 0;
    plan->size = box->size;
    plan->field_count = box->spot->clue_count;
    for (uint32_t i = 0; i < plan->field_count; i++) {
        ggi_mines_demand *demand = &frontier->demands[box->spot->clues[i]];
        if (!demand->width) {
            if (!claim_bits(demand, free_bits))
                return false;
            plan->opening += (uint64_t)demand->mines << demand->shift;
        }
        demand->room = (int8_t)(demand->room - box->size);
        plan->per_mine += UINT64_C(1) << demand->shift;
        plan->fields[i] =
            (struct field){demand->shift, (uint8_t)((1 << demand->width) - 1), demand->room};
        finished |= demand->room ? 0 : key_bits_of(demand);
    }
    *free_bits |= finished;
    return true;
}

static void *regrow(ggi_mines_work *work, const void *array, uint32_t count, uint32_t capacity,
                    size_t size) {
    void *grown = capacity <= MOST_NODES ? ggi_mines_take(work, capacity, size) : NULL;
    if (grown && count) {
        memcpy(grown, array, count * size);
        ggi_mines_give_back(work, array);
    }
    return grown;
}

static bool grow(ggi_mines_graph *graph, ggi_mines_work *work, uint32_t extra, uint32_t boxes) {
    if (graph->node_capacity - graph->node_count < extra) {
        uint32_t capacity = 2 * (graph->node_count + extra + boxes);
        void *nodes = regrow(work, graph->nodes, graph->node_count, capacity, sizeof *graph->nodes);
        if (!nodes)
            return false;
        graph->nodes = nodes;
        graph->node_capacity = capacity;
    }
    if (graph->edge_capacity - graph->edge_count < extra) {
        uint32_t capacity = 2 * (graph->edge_count + extra + 2 * boxes);
        void *edges = regrow(work, graph->edges, graph->edge_count, capacity, sizeof *graph->edges);
        if (!edges)
            return false;
        graph->edges = edges;
        graph->edge_capacity = capacity;
    }
    if (graph->table_size < 2 * extra) {
        uint32_t size = 128;
        while (size < 2 * extra)
            size *= 2;
        uint32_t *table = ggi_mines_take_zeroed(work, size, sizeof *table);
        if (!table)
            return false;
        graph->table = table;
        graph->table_size = size;
    }
    return true;
}

/* The node with that key in the layer that starts at `first`, made if need be. */
static uint32_t node_for(ggi_mines_graph *graph, uint64_t key, uint32_t first) {
    uint32_t mask = graph->table_size - 1;
    uint32_t slot = (uint32_t)((key ^ key >> 32) * GGI_GOLDEN_GAMMA >> 32) & mask;
    for (; graph->table[slot] >= first; slot = (slot + 1) & mask)
        if (graph->nodes[graph->table[slot]].key == key)
            return graph->table[slot];
    graph->nodes[graph->node_count] = (ggi_mines_node){key, {INT32_MAX, 0, NULL}, false};
    return graph->table[slot] = graph->node_count++;
}

static void add_edges(ggi_mines_graph *graph, const layer *plan, uint32_t from, uint32_t first) {
    ggi_mines_series reach = graph->nodes[from].ways;
    uint64_t key = graph->nodes[from].key + plan->opening;
    int fewest = 0;
    int most = plan->size;
    for (uint32_t i = 0; i < plan->field_count; i++) {
        int asked = (int)(key >> plan->fields[i].shift & plan->fields[i].mask);
        int overflow = asked - plan->fields[i].room;
        most = asked < most ? asked : most;
        fewest = overflow > fewest ? overflow : fewest;
    }
    for (int mines = fewest; mines <= most; mines++) {
        uint32_t to = node_for(graph, key - (uint64_t)mines * plan->per_mine, first);
        ggi_mines_series *ways = &graph->nodes[to].ways;
        ways->low = reach.low + mines < ways->low ? reach.low + mines : ways->low;
        ways->high = reach.high + mines > ways->high ? reach.high + mines : ways->high;
        graph->edges[graph->edge_count++] =
            (ggi_mines_edge){from, to, (uint8_t)mines, binomials[plan->size][mines]};
    }
}

static void mark_viable(ggi_mines_graph *graph, ggi_mines_frontier *frontier,
                        const ggi_mines_component *component) {
    graph->nodes[component->last_node].viable = true;
    for (uint32_t i = component->box_count; i-- > 0;) {
        ggi_mines_box *box = &frontier->boxes[component->order[i]];
        unsigned counts = 0; /* a bit for each number of mines that the box can hold */
        for (uint32_t j = component->first_edge[i]; j < component->first_edge[i + 1]; j++) {
            ggi_mines_edge edge = graph->edges[j];
            bool viable = graph->nodes[edge.to].viable;
            graph->nodes[edge.from].viable |= viable;
            counts |= (unsigned)viable << edge.mines;
        }
        box->safe = counts == 1;
        box->mined = counts == 1u << box->size;
    }
}

gg_status ggi_mines_graph_add(ggi_mines_graph *graph, ggi_mines_work *work,
                              ggi_mines_frontier *frontier, ggi_mines_component *component) {
    if (!grow(graph, work, 1, frontier->box_count))
        return ggi_mines_shortage(work);
    uint64_t free_bits = UINT64_MAX;
    uint32_t from = component->first_node = graph->node_count++;
    graph->nodes[from] = (ggi_mines_node){0};
    for (uint32_t i = 0; i < component->box_count; i++) {
        layer plan;
        uint32_t first = graph->node_count;
        if (!plan_layer(&plan, frontier, &frontier->boxes[component->order[i]], &free_bits))
            return GG_ERR_LIMIT;
        uint64_t extra = (uint64_t)(first - from) * (uint64_t)(plan.size + 1);
        if (extra > MOST_NODES || !grow(graph, work, (uint32_t)extra, 0))
            return ggi_mines_shortage(work);
        component->first_edge[i] = graph->edge_count;
        for (; from < first; from++)
            add_edges(graph, &plan, from, first);
        if (graph->node_count == first)
            return GG_ERR_ARGUMENT;
    }
    component->first_edge[component->box_count] = graph->edge_count;
    component->last_node = from;
    mark_viable(graph, frontier, component);
    return GG_OK;
}
