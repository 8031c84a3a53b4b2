/* Exact search where the layouts are few, then 50/50s that cannot be avoided, then a look ahead. */
#include "guess.h"

#include "../core/compiler.h"
#include "endgame.h"
#include "guess_ahead.h"
#include "guess_fifty_fifty.h"

enum { MOST_LAYOUTS = 2000, SEARCH_STEPS = 1 << 24 };

/* From this density on, the best opening lies one cell further in. */
enum { DENSE_PERCENT = 18 };

/* Among equally safe cells it takes the one with the fewest covered neighbours, which is the
 * likeliest to show 0. */
static uint32_t safest_cell(const ggi_mines_guess_position *stuck) {
    const ggi_mines_board *board = stuck->board;
    uint32_t best = 0;
    double least = 2;
    for (uint32_t cell = 0; cell < board->cell_count; cell++) {
        double odds = stuck->odds[cell];
        if (odds > 0 && (odds < least || (odds == least && board->readings[cell].covered <
                                                               board->readings[best].covered))) {
            least = odds;
            best = cell;
        }
    }
    return best;
}

/* The search has an allowance of its own, so that a hard one leaves steps to look ahead with. */
static bool search_region(ggi_mines_guess_position *stuck, ggi_mines_region *region, double layouts,
                          uint32_t *best) {
    ggi_mines_work *work = stuck->work;
    if (layouts > (double)MOST_LAYOUTS + 0.5)
        return false;
    region->layout_count = (uint32_t)(layouts + 0.5);
    ggi_mines_scratch start = work->scratch;
    uint64_t allowance = work->steps_left / 2 < SEARCH_STEPS ? work->steps_left / 2 : SEARCH_STEPS;
    uint64_t withheld = work->steps_left - allowance;
    work->steps_left -= withheld;
    bool solved = ggi_mines_solve_region(stuck, region, best);
    work->steps_left += withheld;
    work->scratch = start;
    return solved;
}

static bool search_board(ggi_mines_guess_position *stuck, uint32_t *best) {
    static const ggi_mines_total one_layout = {.layouts = {1, 0}};
    const ggi_mines_puzzle *puzzle = &stuck->puzzle;
    if (puzzle->unknown > GGI_MINES_MAX_REGION)
        return false;
    ggi_mines_region region = {.mines = puzzle->mines};
    for (uint32_t spot = 0; spot < puzzle->spot_count; spot++)
        region.cells[region.size++] = puzzle->cells[spot];
    for (uint32_t cell = 0; region.size < (uint32_t)puzzle->unknown; cell++)
        if (ggi_mines_is_doubtful(stuck, cell) && !ggi_mines_is_spot(puzzle, cell))
            region.cells[region.size++] = cell;
    double layouts = ggi_mines_layout_ratio(&stuck->count.total, &one_layout);
    return search_region(stuck, &region, layouts, best);
}

/* Collects the doubtful cells that are linked to the first by being neighbours or sharing a number.
 * Fails if they are too many, or reach the interior. */
static bool enclose(const ggi_mines_guess_position *stuck, const ggi_mines_component *component,
                    ggi_mines_region *region) {
    const ggi_mines_frontier *frontier = &stuck->count.frontier;
    for (uint32_t i = 0; i < component->box_count; i++) {
        const ggi_mines_box *box = &frontier->boxes[component->order[i]];
        const ggi_mines_neighbors *spots = &stuck->puzzle.clues[box->spot->clues[0]].spots;
        if (region->size + box->size > GGI_MINES_MAX_REGION)
            return false;
        for (uint32_t j = 0; j < spots->count; j++)
            if (frontier->spots[spots->cells[j]].box == component->order[i])
                region->cells[region->size++] = stuck->puzzle.cells[spots->cells[j]];
    }
    for (uint32_t i = 0; i < region->size; i++) {
        ggi_mines_neighbors around;
        ggi_mines_doubtful_neighbors(stuck, region->cells[i], &around);
        if (ggi_count_bits(ggi_mines_neighbors_in_region(stuck, region, region->cells[i])) <
            (int)around.count)
            return false;
    }
    return true;
}

/* A walled-off component with a fixed number of mines will never learn anything from outside. */
static bool search_pockets(ggi_mines_guess_position *stuck, uint32_t *best) {
    const ggi_mines_count *count = &stuck->count;
    for (uint32_t i = 0; i < count->component_count; i++) {
        const ggi_mines_series *ways = &count->graph.nodes[count->components[i].last_node].ways;
        ggi_mines_region region = {.mines = ways->low};
        if (ways->low == ways->high && enclose(stuck, &count->components[i], &region) &&
            search_region(stuck, &region, ways->terms[0].digits, best))
            return true;
    }
    return false;
}

/* How far from the edge to open, along a side of that length. These won the most games in trials.
 */
static int32_t opening_inset(int32_t length, bool is_dense) {
    if (length <= 4)
        return length / 4;
    if (length <= 7)
        return (length - 1) / 2;
    return is_dense ? 3 : 2;
}

/* Where the rules promise an opening, it is larger a little way in than in the corner. */
static bool choose_opening(const ggi_mines_board *board, uint32_t *best) {
    const gg_mines_rules *rules = &board->rules;
    if (rules->first_click < GG_MINES_FIRST_OPENING || board->unknown < (int32_t)board->cell_count)
        return false;
    bool is_dense = 100 * rules->mines >= DENSE_PERCENT * board->unknown;
    int32_t x = opening_inset(rules->width, is_dense);
    int32_t y = opening_inset(rules->height, is_dense);
    *best = (uint32_t)(y * rules->width + x);
    return true;
}

uint32_t ggi_mines_guess(ggi_mines_work *work, const ggi_mines_board *board,
                         const ggi_mines_puzzle *puzzle, const double *odds) {
    ggi_mines_guess_position stuck = {.work = work, .board = board, .odds = odds};
    uint32_t best = safest_cell(&stuck);
    if (ggi_mines_guess_position_init(&stuck, puzzle) && !search_board(&stuck, &best) &&
        !search_pockets(&stuck, &best) && !choose_opening(board, &best) &&
        !ggi_mines_find_fifty_fifty(&stuck, &best))
        ggi_mines_look_ahead(&stuck, &best);
    return best;
}
