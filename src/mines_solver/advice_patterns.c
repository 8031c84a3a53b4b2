#include "advice_patterns.h"

/* What a number says of its neighbours that are neither open nor known to be mines. */
typedef struct statement {
    uint32_t number;
    int mines;
    ggi_mines_neighbors cells;
} statement;

static void read_statement(const ggi_mines_board *board, uint32_t number, statement *said) {
    said->number = number;
    said->mines = ggi_mines_read_number(board, number, GGI_MINES_EVIDENT, &said->cells);
}

bool ggi_mines_decide_by_one_number(const ggi_mines_board *board, uint32_t cell,
                                    ggi_mines_answer *answer) {
    ggi_mines_neighbors numbers;
    ggi_mines_neighbors_with(board, cell, GGI_MINES_OPEN, &numbers);
    for (uint32_t i = 0; i < numbers.count; i++) {
        statement said;
        read_statement(board, numbers.cells[i], &said);
        if (said.mines == 0 || said.mines == (int)said.cells.count) {
            answer->is_mine = said.mines > 0;
            answer->numbers = (ggi_mines_neighbors){1, {said.number}};
            return true;
        }
    }
    return false;
}

/* The other number bounds the mines on the cells that the two share. That may leave the first no
 * mines for the cells that it has alone, or need them all. */
static bool decide_unshared_cells(const statement *own, const statement *other,
                                  ggi_mines_answer *answer) {
    int shared = 0;
    for (uint32_t i = 0; i < other->cells.count; i++)
        shared += ggi_mines_contains(&own->cells, other->cells.cells[i]);
    int most_shared_mines = other->mines;
    int fewest_shared_mines = other->mines - ((int)other->cells.count - shared);
    bool are_mines = own->mines - most_shared_mines >= (int)own->cells.count - shared;
    if (!are_mines && own->mines > fewest_shared_mines)
        return false;
    answer->is_mine = are_mines;
    answer->numbers = (ggi_mines_neighbors){2, {own->number, other->number}};
    return true;
}

/* Tries each number that shares a cell with this one, and is not among those beside the cell. */
static bool decide_with_partner(const ggi_mines_board *board, const statement *own,
                                const ggi_mines_neighbors *beside_cell, ggi_mines_answer *answer) {
    ggi_mines_neighbors previous = {0};
    for (uint32_t i = 0; i < own->cells.count; i++) {
        ggi_mines_neighbors partners;
        ggi_mines_neighbors_with(board, own->cells.cells[i], GGI_MINES_OPEN, &partners);
        for (uint32_t j = 0; j < partners.count; j++) {
            uint32_t partner = partners.cells[j];
            if (ggi_mines_contains(beside_cell, partner) || ggi_mines_contains(&previous, partner))
                continue;
            statement other;
            read_statement(board, partner, &other);
            if (decide_unshared_cells(own, &other, answer))
                return true;
        }
        previous = partners;
    }
    return false;
}

bool ggi_mines_decide_by_two_numbers(const ggi_mines_board *board, uint32_t cell,
                                     ggi_mines_answer *answer) {
    ggi_mines_neighbors numbers;
    ggi_mines_neighbors_with(board, cell, GGI_MINES_OPEN, &numbers);
    for (uint32_t i = 0; i < numbers.count; i++) {
        statement own;
        read_statement(board, numbers.cells[i], &own);
        if (decide_with_partner(board, &own, &numbers, answer))
            return true;
    }
    return false;
}
