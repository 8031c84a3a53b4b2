#include "hint_patterns.h"

#include <string.h>

enum { LONGEST_PATTERN = GGI_MINES_MAX_NEIGHBORS, MOST_PARTNERS = 24 };

/* The search for a reduced pair is free on an ordinary board, so that any budget finds one. */
enum { FREE_NUMBERS = 2048, STEPS_PER_NUMBER = 384 };

/* Two numbers that share cells. The helper needs so many mines on those that the other number is
 * satisfied, and the cells that only it has are safe. */
typedef struct number_pair {
    uint32_t satisfied;
    uint32_t helper;
} number_pair;

typedef struct pairs {
    uint32_t count;
    number_pair list[2 * MOST_PARTNERS];
} pairs;

/* What a number says of its covered neighbours, or of the unknown ones alone. */
typedef struct claim {
    int cells;
    int mines;
} claim;

static claim claim_of(ggi_mines_reading reading, unsigned kinds) {
    int set_aside = kinds & GGI_MINES_FORCED ? 0 : reading.forced;
    return (claim){reading.covered - set_aside, reading.number - set_aside};
}

static bool satisfies(claim helper, claim other, int overlap) {
    return (helper.mines - (helper.cells - overlap) >= other.mines) & (other.cells > overlap);
}

/* The numbers that share cells with this one, which is among them. */
static uint32_t list_partners(uint8_t *overlap, const ggi_mines_board *board, uint32_t number,
                              unsigned kinds, uint32_t *partners) {
    uint32_t count = 0;
    ggi_mines_neighbors cells;
    ggi_mines_neighbors_with(board, number, kinds, &cells);
    for (uint32_t i = 0; i < cells.count; i++) {
        ggi_mines_neighbors numbers;
        ggi_mines_neighbors_with(board, cells.cells[i], GGI_MINES_OPEN, &numbers);
        for (uint32_t j = 0; j < numbers.count; j++) {
            partners[count] = numbers.cells[j];
            count += overlap[numbers.cells[j]]++ == 0;
        }
    }
    return count;
}

static void find_pairs(ggi_mines_patterns *patterns, const ggi_mines_board *board, uint32_t number,
                       unsigned kinds, pairs *found) {
    uint32_t partners[MOST_PARTNERS + 2] = {0};
    uint32_t count = list_partners(patterns->overlap, board, number, kinds, partners);
    claim own = claim_of(board->readings[number], kinds);
    found->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        claim other = claim_of(board->readings[partners[i]], kinds);
        int overlap = patterns->overlap[partners[i]];
        patterns->overlap[partners[i]] = 0;
        if (satisfies(other, own, overlap))
            found->list[found->count++] = (number_pair){number, partners[i]};
        if (satisfies(own, other, overlap))
            found->list[found->count++] = (number_pair){partners[i], number};
    }
}

static void list_safe_cells(const ggi_mines_board *board, number_pair numbers, unsigned kinds,
                            ggi_mines_neighbors *safe) {
    ggi_mines_neighbors own;
    ggi_mines_neighbors shared;
    ggi_mines_neighbors_with(board, numbers.satisfied, kinds, &own);
    ggi_mines_neighbors_with(board, numbers.helper, kinds, &shared);
    safe->count = 0;
    for (uint32_t i = 0; i < own.count; i++)
        if (!ggi_mines_contains(&shared, own.cells[i]))
            safe->cells[safe->count++] = own.cells[i];
}

static void mark(ggi_mines_patterns *patterns, const ggi_mines_neighbors *safe, int length) {
    for (uint32_t i = 0; i < safe->count; i++) {
        uint8_t *known = &patterns->lengths[safe->cells[i]];
        *known = *known && *known < length ? *known : (uint8_t)length;
    }
}

static void review_number(ggi_mines_patterns *patterns, const ggi_mines_board *board,
                          uint32_t number) {
    ggi_mines_reading reading = board->readings[number];
    ggi_mines_neighbors safe;
    if (ggi_mines_is_clue(reading) && ggi_mines_missing_mines(reading) == 0) {
        ggi_mines_neighbors_with(board, number, GGI_MINES_UNKNOWN, &safe);
        mark(patterns, &safe, 1 + reading.number);
    }
    if (reading.number <= 0)
        return;
    pairs found;
    find_pairs(patterns, board, number, GGI_MINES_COVERED, &found);
    for (uint32_t i = 0; i < found.count; i++) {
        list_safe_cells(board, found.list[i], GGI_MINES_COVERED, &safe);
        mark(patterns, &safe, 2);
    }
}

void ggi_mines_patterns_update(ggi_mines_patterns *patterns, const ggi_mines_board *board) {
    if (board->restarted)
        memset(patterns->lengths, 0, board->cell_count);
    for (uint32_t i = 0; i < board->changed_count; i++) {
        patterns->lengths[board->changed[i]] = 0;
        review_number(patterns, board, board->changed[i]);
    }
}

int ggi_mines_shortest_pattern(const ggi_mines_patterns *patterns, const ggi_mines_board *board,
                               uint32_t *cell) {
    for (int length = 1; length <= LONGEST_PATTERN; length++) {
        const uint8_t *first = memchr(patterns->lengths, length, board->cell_count);
        if (first) {
            *cell = (uint32_t)(first - patterns->lengths);
            return length;
        }
    }
    return 0;
}

static bool find_pair_for(ggi_mines_patterns *patterns, const ggi_mines_board *board,
                          uint32_t number, ggi_mines_pattern *pattern) {
    pairs found;
    find_pairs(patterns, board, number, GGI_MINES_COVERED, &found);
    for (uint32_t i = 0; i < found.count; i++) {
        ggi_mines_neighbors safe;
        list_safe_cells(board, found.list[i], GGI_MINES_COVERED, &safe);
        if (ggi_mines_contains(&safe, pattern->cell)) {
            pattern->numbers =
                (ggi_mines_neighbors){2, {found.list[i].satisfied, found.list[i].helper}};
            return true;
        }
    }
    return false;
}

ggi_mines_pattern ggi_mines_explain_pattern(ggi_mines_patterns *patterns,
                                            const ggi_mines_board *board, uint32_t cell) {
    ggi_mines_pattern pattern = {.cell = cell};
    ggi_mines_neighbors numbers;
    ggi_mines_neighbors_with(board, cell, GGI_MINES_OPEN, &numbers);
    int length = patterns->lengths[cell];
    for (uint32_t i = 0; i < numbers.count && !pattern.numbers.count; i++) {
        ggi_mines_reading reading = board->readings[numbers.cells[i]];
        if (length == 2)
            find_pair_for(patterns, board, numbers.cells[i], &pattern);
        else if (ggi_mines_missing_mines(reading) == 0 && 1 + reading.number == length)
            pattern.numbers = (ggi_mines_neighbors){1, {numbers.cells[i]}};
    }
    return pattern;
}

/* Of all such pairs, the one that leans on the fewest forced mines. */
bool ggi_mines_find_reduced_pair(ggi_mines_patterns *patterns, ggi_mines_work *work,
                                 const ggi_mines_board *board, ggi_mines_pattern *found) {
    int fewest = INT8_MAX;
    uint32_t searched = 0;
    for (uint32_t number = 0; number < board->cell_count; number++) {
        if (!ggi_mines_is_clue(board->readings[number]))
            continue;
        if (++searched > FREE_NUMBERS && !ggi_mines_spend(work, STEPS_PER_NUMBER))
            break;
        pairs reduced;
        find_pairs(patterns, board, number, GGI_MINES_UNKNOWN, &reduced);
        for (uint32_t i = 0; i < reduced.count; i++) {
            number_pair numbers = reduced.list[i];
            int forced =
                board->readings[numbers.satisfied].forced + board->readings[numbers.helper].forced;
            if (forced >= fewest)
                continue;
            ggi_mines_neighbors safe;
            list_safe_cells(board, numbers, GGI_MINES_UNKNOWN, &safe);
            *found = (ggi_mines_pattern){safe.cells[0], {2, {numbers.satisfied, numbers.helper}}};
            fewest = forced;
        }
    }
    return fewest < INT8_MAX;
}
