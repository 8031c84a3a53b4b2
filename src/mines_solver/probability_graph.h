/* All the ways to fill a component, as the paths through a graph. Each box is a layer of edges, one
 * for each number of mines that it may take. A clue is part done while only some of its boxes are
 * filled. Ways that leave those clues needing the same mines meet in one node, so the cost grows
 * only with the frontier's length. */
#ifndef GGI_MINES_SOLVER_PROBABILITY_GRAPH_H
#define GGI_MINES_SOLVER_PROBABILITY_GRAPH_H

#include "probability_frontier.h"
#include "tally.h"

typedef struct ggi_mines_node {
    uint64_t key;          /* the mines that each part-done clue still asks, in its own bits */
    ggi_mines_series ways; /* that lead here; the terms are set only when they are counted */
    bool viable;           /* some path goes on from here to the end */
} ggi_mines_node;

typedef struct ggi_mines_edge {
    uint32_t from;
    uint32_t to;
    uint8_t mines;
    uint8_t choices; /* of spots to put them on */
} ggi_mines_edge;

typedef struct ggi_mines_component {
    uint32_t start_clue;
    uint32_t clue_count;
    uint32_t box_count;
    uint32_t *order;      /* its boxes */
    uint32_t *first_edge; /* of each box in that order, and the end of the last */
    uint32_t first_node;  /* where all paths begin */
    uint32_t last_node;   /* and end */
} ggi_mines_component;

/* The graphs of all components. All zero is empty. */
typedef struct ggi_mines_graph {
    ggi_mines_node *nodes;
    ggi_mines_edge *edges;
    uint32_t *table; /* hashes keys to nodes; entries from earlier layers count as free */
    uint32_t node_count, node_capacity;
    uint32_t edge_count, edge_capacity;
    uint32_t table_size;
} ggi_mines_graph;

/* Adds the graph of a component whose boxes are in order, and marks those that every path leaves
 * empty or fills. GG_ERR_ARGUMENT if there is no path. */
gg_status ggi_mines_graph_add(ggi_mines_graph *graph, ggi_mines_work *work,
                              ggi_mines_frontier *frontier, ggi_mines_component *component);

#endif
