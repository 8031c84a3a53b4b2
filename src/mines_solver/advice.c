#include "advice.h"

#include "advice_flags.h"
#include "analysis.h"

/* A search for the cell nearest to (x, y) that one reason decides. */
typedef struct nearest_search {
    ggi_mines_lesson *lesson;
    int32_t x;
    int32_t y;
    bool seeks_wrong_flag; /* or else a cell without a flag */
    int32_t reason;
    int32_t least; /* the squared distance of the answer so far */
} nearest_search;

static int32_t gap_between(int32_t a, int32_t b, int32_t length, const gg_mines_rules *rules) {
    int32_t gap = a > b ? a - b : b - a;
    return rules->topology == GG_MINES_TORUS && length - gap < gap ? length - gap : gap;
}

/* Distances are squared, and measured between the cells' centres in halves of a cell's width. Rows
 * of hexagons lie closer together than rows of squares. */
static int32_t distance_across_rows(const gg_mines_rules *rules, int32_t rows) {
    return (rules->topology == GG_MINES_HEX ? 3 : 4) * rows * rows;
}

static int32_t distance_along_row(const nearest_search *search, const gg_mines_rules *rules,
                                  int32_t x, int32_t y) {
    int32_t shift = rules->topology == GG_MINES_HEX ? y % 2 - search->y % 2 : 0;
    int32_t halves = gap_between(2 * x + shift, 2 * search->x, 2 * rules->width, rules);
    return halves * halves;
}

/* Only the total can decide a cell that has no number beside it. */
static bool is_candidate(const nearest_search *search, const ggi_mines_board *board,
                         uint32_t cell) {
    unsigned flags = board->flags[cell];
    unsigned in_reach = search->reason == GG_MINES_REASON_MINE_TOTAL
                            ? GGI_MINES_COVERED
                            : GGI_MINES_FORCED | GGI_MINES_TOUCHED;
    return (flags & (GGI_MINES_OPEN | GGI_MINES_EVIDENT)) == 0 && flags & in_reach &&
           ggi_mines_has_flag(search->lesson->view[cell]) == search->seeks_wrong_flag;
}

/* Of cells that are equally near, the first in row-major order wins. */
static void search_row(nearest_search *search, int32_t y) {
    gg_mines_solver *solver = search->lesson->solver;
    const gg_mines_rules *rules = &solver->board.rules;
    int32_t across = distance_across_rows(rules, gap_between(y, search->y, rules->height, rules));
    for (int32_t x = 0; x < rules->width; x++) {
        uint32_t cell = (uint32_t)(y * rules->width + x);
        if (!is_candidate(search, &solver->board, cell))
            continue;
        int32_t distance = across + distance_along_row(search, rules, x, y);
        bool is_nearer =
            distance < search->least || (distance == search->least && cell < solver->answer.cell);
        ggi_mines_answer answer;
        if (is_nearer && ggi_mines_lesson_decide(search->lesson, cell, search->reason, &answer) &&
            !(search->seeks_wrong_flag && answer.is_mine)) {
            solver->answer = answer;
            search->least = distance;
        }
    }
}

/* Goes outwards a row at a time, until no row can hold a nearer cell. */
static bool find_nearest(nearest_search *search) {
    const gg_mines_rules *rules = &search->lesson->solver->board.rules;
    int32_t height = rules->height;
    bool wraps = rules->topology == GG_MINES_TORUS;
    int32_t rows_above = wraps ? (height - 1) / 2 : search->y;
    int32_t rows_below = height - 1 - rows_above;
    search->least = INT32_MAX;
    search_row(search, search->y);
    for (int32_t rows = 1; rows < height && distance_across_rows(rules, rows) <= search->least;
         rows++) {
        if (rows <= rows_above)
            search_row(search, (search->y - rows + height) % height);
        if (rows <= rows_below)
            search_row(search, (search->y + rows) % height);
    }
    return search->least < INT32_MAX;
}

/* Sets the answer, or gives GG_REJECTED if no reason decides any such cell. */
static gg_status find_simplest(nearest_search *search) {
    for (search->reason = GG_MINES_REASON_ONE_NUMBER; search->reason < GG_MINES_REASON_GUESS;
         search->reason++) {
        gg_status status = GG_OK;
        if (search->reason == GG_MINES_REASON_GROUP)
            status = ggi_mines_lesson_count(search->lesson);
        if (status != GG_OK || find_nearest(search))
            return status;
    }
    return GG_REJECTED;
}

static gg_status choose_answer(ggi_mines_lesson *lesson, int32_t near_x, int32_t near_y) {
    nearest_search search = {.lesson = lesson, .x = near_x, .y = near_y};
    gg_status status = ggi_mines_trust_flags(lesson, &search.seeks_wrong_flag);
    if (status != GG_OK)
        return status;
    status = search.seeks_wrong_flag ? find_simplest(&search) : GG_REJECTED;
    search.seeks_wrong_flag = false;
    if (status == GG_REJECTED)
        status = find_simplest(&search);
    if (status == GG_REJECTED)
        status = ggi_mines_answer_with_guess(lesson->solver, lesson->odds);
    return status;
}

gg_status ggi_mines_advise(gg_mines_solver *solver, const gg_mines_cell *view, int32_t near_x,
                           int32_t near_y, int32_t *action) {
    ggi_mines_lesson lesson = ggi_mines_lesson_begin(solver, view);
    gg_status status = ggi_mines_take_in_changes(solver) ? GG_OK : ggi_mines_lesson_count(&lesson);
    if (status != GG_OK)
        return status;
    if (ggi_mines_nothing_is_left_to_open(&solver->board))
        return GG_REJECTED;
    status = choose_answer(&lesson, near_x, near_y);
    if (ggi_mines_has_flag(view[solver->answer.cell]))
        *action = GG_MINES_ADVICE_UNFLAG;
    else
        *action = solver->answer.is_mine ? GG_MINES_ADVICE_FLAG : GG_MINES_ADVICE_OPEN;
    return status;
}
