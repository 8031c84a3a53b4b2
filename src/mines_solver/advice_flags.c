#include "advice_flags.h"

/* The flags that are not trusted yet. */
typedef struct unproved_flags {
    uint32_t *cells;
    uint32_t count;
} unproved_flags;

/* Most flags are on forced mines. This loop has no branch, so that the compiler can vectorise it.
 * It returns how many other flags there are. */
static uint32_t trust_forced_mines(ggi_mines_board *board, const gg_mines_cell *view) {
    uint8_t *restrict flags = board->flags;
    uint32_t others = 0;
    for (uint32_t cell = 0, end = board->cell_count; cell < end; cell++) {
        bool has_flag = ggi_mines_has_flag(view[cell]);
        bool is_forced = flags[cell] & GGI_MINES_FORCED;
        flags[cell] |= (has_flag & is_forced) ? GGI_MINES_EVIDENT : 0;
        others += has_flag & !is_forced;
    }
    return others;
}

/* The list borrows the room of the proof, which is not made until later. */
static unproved_flags list_unproved(const ggi_mines_lesson *lesson, uint32_t count) {
    const uint8_t *flags = lesson->solver->board.flags;
    unproved_flags unproved = {lesson->solver->proof, 0};
    for (uint32_t cell = 0; unproved.count < count; cell++) {
        unproved.cells[unproved.count] = cell;
        unproved.count +=
            ggi_mines_has_flag(lesson->view[cell]) & !(flags[cell] & GGI_MINES_EVIDENT);
    }
    return unproved;
}

/* Returns whether that reason proved any more flags. */
static bool trust_by(ggi_mines_lesson *lesson, int32_t reason, unproved_flags *unproved) {
    uint32_t before = unproved->count;
    unproved->count = 0;
    for (uint32_t i = 0; i < before; i++) {
        uint32_t cell = unproved->cells[i];
        ggi_mines_answer answer;
        if (ggi_mines_lesson_decide(lesson, cell, reason, &answer) && answer.is_mine)
            lesson->solver->board.flags[cell] |= GGI_MINES_EVIDENT;
        else
            unproved->cells[unproved->count++] = cell;
    }
    return unproved->count < before;
}

/* Each flag that is proved may help to prove another. Half of the searches are kept for later. */
static void trust_by_pairs(ggi_mines_lesson *lesson, unproved_flags *unproved) {
    uint64_t kept = lesson->pair_searches_left / 2;
    bool has_progressed = true;
    while (has_progressed && lesson->pair_searches_left > kept)
        has_progressed = trust_by(lesson, GG_MINES_REASON_TWO_NUMBERS, unproved);
}

/* A flag that only the total proves lets the numbers prove more than they did in the count. */
static gg_status trust_by_count(ggi_mines_lesson *lesson, unproved_flags *unproved) {
    gg_status status = ggi_mines_lesson_count(lesson);
    if (status != GG_OK)
        return status;
    trust_by(lesson, GG_MINES_REASON_GROUP, unproved);
    if (trust_by(lesson, GG_MINES_REASON_MINE_TOTAL, unproved))
        return ggi_mines_lesson_recount(lesson);
    return GG_OK;
}

gg_status ggi_mines_trust_flags(ggi_mines_lesson *lesson, bool *some_are_unproved) {
    ggi_mines_board *board = &lesson->solver->board;
    board->trusts_flags = true;
    uint32_t unforced = trust_forced_mines(board, lesson->view);
    unproved_flags unproved = list_unproved(lesson, unforced);
    trust_by_pairs(lesson, &unproved);
    gg_status status = unproved.count ? trust_by_count(lesson, &unproved) : GG_OK;
    *some_are_unproved = unproved.count > 0;
    bool are_too_many = (int32_t)(unforced - unproved.count) > board->mines_left;
    return are_too_many ? GG_ERR_ARGUMENT : status;
}
