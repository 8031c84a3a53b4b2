#include "hint_fast_check.h"

/* This also bounds the depth of the search. */
enum { MOST_FLIPS = 64 };

/* The mines that the witness has around a number, beyond those it shows. */
static int surplus(const ggi_mines_board *board, uint32_t number) {
    ggi_mines_neighbors supposed;
    ggi_mines_neighbors_with(board, number, GGI_MINES_SUPPOSED, &supposed);
    return (int)supposed.count - ggi_mines_missing_mines(board->readings[number]);
}

static uint32_t push(ggi_mines_witness *witness, uint32_t cell, uint32_t top) {
    witness->suspects[++witness->suspect_count] = (ggi_mines_suspect){cell, top};
    return witness->suspect_count;
}

static bool mend_witness(ggi_mines_witness *witness, ggi_mines_board *board, uint32_t top);

static bool try_flip(ggi_mines_witness *witness, ggi_mines_board *board, uint32_t cell,
                     uint32_t top) {
    ggi_mines_neighbors numbers;
    ggi_mines_neighbors_with(board, cell, GGI_MINES_OPEN, &numbers);
    for (uint32_t i = 0; i < numbers.count; i++)
        top = push(witness, numbers.cells[i], top);
    board->flags[cell] ^= GGI_MINES_SUPPOSED | GGI_MINES_VISITED;
    bool mended = mend_witness(witness, board, top);
    board->flags[cell] ^= mended ? GGI_MINES_VISITED : GGI_MINES_SUPPOSED | GGI_MINES_VISITED;
    return mended;
}

/* Finds a number that the witness does not fit, flips a cell beside it, and goes on from there. */
static bool mend_witness(ggi_mines_witness *witness, ggi_mines_board *board, uint32_t top) {
    int excess = 0;
    while (top && !(excess = surplus(board, witness->suspects[top].cell)))
        top = witness->suspects[top].below;
    if (!top)
        return true;
    ggi_mines_neighbors cells;
    ggi_mines_neighbors_with(board, witness->suspects[top].cell, GGI_MINES_UNKNOWN, &cells);
    unsigned wanted = excess > 0 ? GGI_MINES_SUPPOSED : 0;
    for (uint32_t i = 0; i < cells.count && witness->flips_left; i++) {
        if ((board->flags[cells.cells[i]] & (GGI_MINES_SUPPOSED | GGI_MINES_VISITED)) != wanted)
            continue;
        witness->flips_left--;
        if (try_flip(witness, board, cells.cells[i], witness->suspects[top].below))
            return true;
    }
    return false;
}

static bool mend_changes(ggi_mines_witness *witness, ggi_mines_board *board) {
    uint32_t top = 0;
    witness->suspect_count = 0;
    witness->flips_left = MOST_FLIPS;
    if (board->changed_count >= GGI_MINES_MOST_SUSPECTS - MOST_FLIPS * GGI_MINES_MAX_NEIGHBORS)
        return false;
    for (uint32_t i = 0; i < board->changed_count; i++)
        if (ggi_mines_is_clue(board->readings[board->changed[i]]))
            top = push(witness, board->changed[i], top);
    return mend_witness(witness, board, top);
}

/* Whether the interior can take the mines that are left. */
static bool fits_total(const ggi_mines_board *board) {
    int32_t supposed = 0;
    int32_t interior = 0;
    for (uint32_t cell = 0; cell < board->cell_count; cell++) {
        supposed += (board->flags[cell] & GGI_MINES_SUPPOSED) != 0;
        interior += board->flags[cell] == GGI_MINES_UNKNOWN;
    }
    return supposed <= board->mines_left && board->mines_left <= supposed + interior;
}

bool ggi_mines_witness_update(ggi_mines_witness *witness, ggi_mines_board *board) {
    witness->fits_numbers =
        (witness->fits_numbers || board->restarted) && mend_changes(witness, board);
    return witness->fits_numbers && fits_total(board);
}

/* Follows the first path through the component. */
static void fill_component(ggi_mines_count *count, const ggi_mines_component *component) {
    uint32_t node = component->first_node;
    for (uint32_t i = 0; i < component->box_count; i++) {
        const ggi_mines_edge *edge = &count->graph.edges[component->first_edge[i]];
        while (edge->from != node || !count->graph.nodes[edge->to].viable)
            edge++;
        count->frontier.boxes[component->order[i]].supposed = edge->mines;
        node = edge->to;
    }
}

void ggi_mines_witness_renew(ggi_mines_witness *witness, ggi_mines_board *board,
                             ggi_mines_count *count) {
    for (uint32_t i = 0; i < count->component_count; i++)
        fill_component(count, &count->components[i]);
    for (uint32_t spot = 0; spot < count->puzzle->spot_count; spot++) {
        uint32_t index = count->frontier.spots[spot].box;
        ggi_mines_box *box = &count->frontier.boxes[index];
        uint8_t *flags = &board->flags[count->puzzle->cells[spot]];
        *flags &= (uint8_t)~GGI_MINES_SUPPOSED;
        if (index == GGI_MINES_MINED_BOX || box->supposed)
            *flags |= GGI_MINES_SUPPOSED;
        if (box->supposed)
            box->supposed--;
    }
    witness->fits_numbers = true;
}
