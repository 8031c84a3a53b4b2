/* 3BV, openings and islands. The game is const and may be shared between threads, so regions are
 * counted in one sweep that remembers a few rows, not flooded on a copy of the board. */
#include "../core/sized.h"
#include "fast_neighbors.h"
#include "state.h"

/* A cell's earlier neighbours are less than two rows behind it, or on a torus in the top row. So
 * the nodes are a ring for the latest cells, and then the top row. */
enum { RING = 2 * GGI_MINES_MAX_SIDE, NODES = RING + GGI_MINES_MAX_SIDE };

typedef enum region_role {
    NO_ROLE, /* a mine, or a number that an opening reveals */
    OPENING,
    ISLAND,
    ROLES
} region_role;

/* A cell in a union-find forest. */
typedef struct region_node {
    uint16_t parent : 12;
    uint16_t role : 2;
    uint16_t solved : 1; /* at a root, whether the whole region is solved */
} region_node;

typedef struct role_tally {
    int32_t cells, solved_cells;
    int32_t regions, solved_regions;
} role_tally;

typedef struct sweep {
    const gg_mines *game;
    role_tally roles[ROLES];
    region_node nodes[NODES];
} sweep;

static uint32_t node_of(const sweep *board, uint32_t cell) {
    return cell < (uint32_t)board->game->rules.width ? RING + cell : cell % RING;
}

static uint32_t find_root(region_node *nodes, uint32_t at) {
    while (nodes[at].parent != at) {
        nodes[at].parent = nodes[nodes[at].parent].parent;
        at = nodes[at].parent;
    }
    return at;
}

/* Roots are the latest cell or in the top row, so no node outlives its parent in the ring. */
static void join(sweep *board, uint32_t latest, uint32_t earlier) {
    region_node *nodes = board->nodes;
    uint32_t ours = find_root(nodes, latest);
    uint32_t theirs = find_root(nodes, earlier);
    if (ours == theirs)
        return;
    role_tally *counts = &board->roles[nodes[ours].role];
    counts->regions--;
    counts->solved_regions -= nodes[ours].solved || nodes[theirs].solved;
    region_node *root = &nodes[theirs >= RING ? theirs : ours];
    region_node *child = &nodes[theirs >= RING ? ours : theirs];
    root->solved = root->solved && child->solved;
    child->parent = root->parent;
}

/* A 0 is solved when its neighbours are open too: a flag may have stopped the flood. */
static region_node classify(const gg_mines *game, uint32_t cell,
                            const ggi_mines_neighbors *around) {
    const uint8_t *layout = ggi_mines_layout(game);
    const uint8_t *kinds = ggi_mines_kinds(game);
    bool is_open = kinds[cell] == GG_MINES_OPEN;
    bool borders_opening = false;
    bool is_surrounded = true;
    for (uint32_t i = 0; i < around->count; i++) {
        borders_opening |= layout[around->cells[i]] == 0;
        is_surrounded &= kinds[around->cells[i]] == GG_MINES_OPEN;
    }
    if (layout[cell] == 0)
        return (region_node){.role = OPENING, .solved = is_open && is_surrounded};
    if (borders_opening || ggi_mines_is_mine(game, cell))
        return (region_node){.role = NO_ROLE};
    return (region_node){.role = ISLAND, .solved = is_open};
}

static void add_cell(sweep *board, uint32_t cell) {
    ggi_mines_neighbors around;
    ggi_mines_find_neighbors(&board->game->rules, cell, &around);
    uint32_t at = node_of(board, cell);
    region_node added = classify(board->game, cell, &around);
    added.parent = at & 0xFFF;
    board->nodes[at] = added;
    if (added.role == NO_ROLE)
        return;
    role_tally *counts = &board->roles[added.role];
    counts->cells++;
    counts->regions++;
    counts->solved_cells += added.solved;
    counts->solved_regions += added.solved;
    for (uint32_t i = 0; i < around.count && around.cells[i] < cell; i++) {
        uint32_t earlier = node_of(board, around.cells[i]);
        if (board->nodes[earlier].role == added.role)
            join(board, at, earlier);
    }
}

gg_status gg_mines_get_stats(const gg_mines *game, gg_mines_stats *stats, size_t size) {
    if (!game || !stats || !ggi_size_is_possible(size))
        return GG_ERR_ARGUMENT;
    if (!game->position.is_laid)
        return GG_REJECTED;
    sweep board = {.game = game};
    for (uint32_t cell = 0; cell < ggi_mines_cell_count(&game->rules); cell++)
        add_cell(&board, cell);
    const role_tally *openings = &board.roles[OPENING];
    const role_tally *islands = &board.roles[ISLAND];
    gg_mines_stats ours = {.bbbv = openings->regions + islands->cells,
                           .bbbv_solved = openings->solved_regions + islands->solved_cells,
                           .openings = openings->regions,
                           .openings_solved = openings->solved_regions,
                           .islands = islands->regions,
                           .reveal_clicks = game->position.reveal_clicks,
                           .flag_clicks = game->position.flag_clicks,
                           .chord_clicks = game->position.chord_clicks};
    return ggi_sized_write(stats, size, &ours, sizeof ours);
}
