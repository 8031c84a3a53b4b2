#include "guess_tosses.h"

/* A toss that needs more mines than this to hide it is hardly ever sure to arise. */
enum { MOST_SCREENS = 2 };

/* Mines in the even places and none in the odd ones, or the other way round. */
typedef struct trade {
    ggi_mines_neighbors cells;
    ggi_mines_neighbors screens; /* doubtful cells that would tell, unless they are mines too */
} trade;

/* How much the trade changes the number at a cell. */
static int change_at(const ggi_mines_board *board, const trade *swap, uint32_t cell) {
    ggi_mines_neighbors around;
    ggi_mines_gather(board, cell, GGI_MINES_UNKNOWN, &around);
    int change = 0;
    for (uint32_t i = 0; i < swap->cells.count; i++)
        change += ggi_mines_lists(&around, swap->cells.cells[i]) ? (i % 2 ? -1 : 1) : 0;
    return change;
}

/* Fails if an open cell tells the two ways apart, or too many doubtful ones could. */
static bool find_screens(const ggi_mines_dilemma *dilemma, trade *swap) {
    for (uint32_t i = 0; i < swap->cells.count; i++) {
        ggi_mines_neighbors around;
        ggi_mines_gather(dilemma->board, swap->cells.cells[i], GGI_MINES_OPEN | GGI_MINES_UNKNOWN,
                         &around);
        for (uint32_t j = 0; j < around.count; j++) {
            uint32_t cell = around.cells[j];
            if (dilemma->odds[cell] == 1 || ggi_mines_lists(&swap->cells, cell) ||
                ggi_mines_lists(&swap->screens, cell) || !change_at(dilemma->board, swap, cell))
                continue;
            if (dilemma->odds[cell] == 0 || swap->screens.count == MOST_SCREENS)
                return false;
            swap->screens.cells[swap->screens.count++] = cell;
        }
    }
    return true;
}

/* The chance of either one way round. */
static double chance_of(ggi_mines_dilemma *dilemma, const trade *swap) {
    ggi_mines_scratch start = dilemma->work->scratch;
    ggi_mines_puzzle supposed = dilemma->puzzle;
    for (uint32_t i = 0; i < swap->cells.count; i++)
        ggi_mines_puzzle_suppose(&supposed, swap->cells.cells[i], i % 2);
    for (uint32_t i = 0; i < swap->screens.count; i++)
        ggi_mines_puzzle_suppose(&supposed, swap->screens.cells[i], true);
    ggi_mines_count count;
    double chance;
    ggi_mines_what_if(dilemma, &supposed, &count, &chance);
    dilemma->work->scratch = start;
    return chance;
}

static bool is_unavoidable(ggi_mines_dilemma *dilemma, trade swap, uint32_t *best) {
    for (uint32_t i = 0; i < swap.cells.count; i++)
        if (!ggi_mines_is_doubtful(dilemma, swap.cells.cells[i]))
            return false;
    if (!find_screens(dilemma, &swap))
        return false;
    double chance = chance_of(dilemma, &swap);
    for (uint32_t i = 0; i < swap.cells.count; i++) {
        if (chance >= dilemma->odds[swap.cells.cells[i]] * (1 - GGI_MINES_ROUNDING)) {
            *best = swap.cells.cells[i];
            return true;
        }
    }
    return false;
}

/* Tries the pairs and the square that begin at this cell. */
static bool find_toss_at(ggi_mines_dilemma *dilemma, uint32_t cell, uint32_t *best) {
    ggi_mines_neighbors around;
    ggi_mines_gather_doubtful(dilemma, cell, &around);
    for (uint32_t i = 0; i < around.count; i++)
        if (around.cells[i] > cell && dilemma->odds[around.cells[i]] == dilemma->odds[cell] &&
            is_unavoidable(dilemma, (trade){.cells = {2, {cell, around.cells[i]}}}, best))
            return true;
    uint32_t below = cell + (uint32_t)dilemma->board->rules.width;
    return below > cell + 1 && ggi_mines_lists(&around, below + 1) &&
           is_unavoidable(dilemma, (trade){.cells = {4, {cell, cell + 1, below + 1, below}}}, best);
}

bool ggi_mines_find_toss(ggi_mines_dilemma *dilemma, uint32_t *best) {
    for (uint32_t spot = 0; spot < dilemma->puzzle.spot_count; spot++)
        if (find_toss_at(dilemma, dilemma->puzzle.cells[spot], best))
            return true;
    return false;
}
