#include "guess_fifty_fifty.h"

/* A trade that is hidden only if more cells than this are mines is hardly ever a sure 50/50. */
enum { MOST_SCREENS = 2 };

/* Two layouts of the same cells: mines on those at even places in the list, or on those at odd. */
typedef struct trade {
    ggi_mines_neighbors cells;
    ggi_mines_neighbors screens; /* doubtful cells that would tell, unless they are mines too */
} trade;

/* How much the trade changes the number at a cell. */
static int change_at(const ggi_mines_board *board, const trade *swap, uint32_t cell) {
    ggi_mines_neighbors around;
    ggi_mines_neighbors_with(board, cell, GGI_MINES_UNKNOWN, &around);
    int change = 0;
    for (uint32_t i = 0; i < swap->cells.count; i++)
        change += ggi_mines_contains(&around, swap->cells.cells[i]) ? (i % 2 ? -1 : 1) : 0;
    return change;
}

/* Fails if an open cell tells the two ways apart, or too many doubtful ones could. */
static bool find_screens(const ggi_mines_guess_position *stuck, trade *swap) {
    for (uint32_t i = 0; i < swap->cells.count; i++) {
        ggi_mines_neighbors around;
        ggi_mines_neighbors_with(stuck->board, swap->cells.cells[i],
                                 GGI_MINES_OPEN | GGI_MINES_UNKNOWN, &around);
        for (uint32_t j = 0; j < around.count; j++) {
            uint32_t cell = around.cells[j];
            if (stuck->odds[cell] == 1 || ggi_mines_contains(&swap->cells, cell) ||
                ggi_mines_contains(&swap->screens, cell) || !change_at(stuck->board, swap, cell))
                continue;
            if (stuck->odds[cell] == 0 || swap->screens.count == MOST_SCREENS)
                return false;
            swap->screens.cells[swap->screens.count++] = cell;
        }
    }
    return true;
}

/* The chance of one of the two layouts, with every screen a mine. The other is just as likely. */
static double chance_of(ggi_mines_guess_position *stuck, const trade *swap) {
    ggi_mines_scratch start = stuck->work->scratch;
    ggi_mines_puzzle supposed = stuck->puzzle;
    for (uint32_t i = 0; i < swap->cells.count; i++)
        ggi_mines_puzzle_suppose(&supposed, swap->cells.cells[i], i % 2);
    for (uint32_t i = 0; i < swap->screens.count; i++)
        ggi_mines_puzzle_suppose(&supposed, swap->screens.cells[i], true);
    ggi_mines_count count;
    double chance;
    ggi_mines_what_if(stuck, &supposed, &count, &chance);
    stuck->work->scratch = start;
    return chance;
}

static bool is_unavoidable(ggi_mines_guess_position *stuck, trade swap, uint32_t *best) {
    for (uint32_t i = 0; i < swap.cells.count; i++)
        if (!ggi_mines_is_doubtful(stuck, swap.cells.cells[i]))
            return false;
    if (!find_screens(stuck, &swap))
        return false;
    double chance = chance_of(stuck, &swap);
    for (uint32_t i = 0; i < swap.cells.count; i++) {
        if (chance >= stuck->odds[swap.cells.cells[i]] * (1 - GGI_MINES_ROUNDING)) {
            *best = swap.cells.cells[i];
            return true;
        }
    }
    return false;
}

/* Tries the pairs and the square that begin at this cell. */
static bool find_fifty_fifty_at(ggi_mines_guess_position *stuck, uint32_t cell, uint32_t *best) {
    ggi_mines_neighbors around;
    ggi_mines_doubtful_neighbors(stuck, cell, &around);
    for (uint32_t i = 0; i < around.count; i++)
        if (around.cells[i] > cell && stuck->odds[around.cells[i]] == stuck->odds[cell] &&
            is_unavoidable(stuck, (trade){.cells = {2, {cell, around.cells[i]}}}, best))
            return true;
    uint32_t below = cell + (uint32_t)stuck->board->rules.width;
    return below > cell + 1 && ggi_mines_contains(&around, below + 1) &&
           is_unavoidable(stuck, (trade){.cells = {4, {cell, cell + 1, below + 1, below}}}, best);
}

bool ggi_mines_find_fifty_fifty(ggi_mines_guess_position *stuck, uint32_t *best) {
    for (uint32_t spot = 0; spot < stuck->puzzle.spot_count; spot++)
        if (find_fifty_fifty_at(stuck, stuck->puzzle.cells[spot], best))
            return true;
    return false;
}
