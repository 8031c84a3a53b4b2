/* Safe hints and their proofs. */
#include "scene.h"

#include <string.h>

typedef struct advice {
    gg_status status;
    gg_mines_hint hint;
    size_t length;
    uint32_t proof[MOST_BRUTE_CELLS];
} advice;

static void ask(gg_mines_solver *solver, const scene *board, advice *given) {
    memset(given, 0, sizeof *given);
    given->status =
        gg_mines_solver_hint(solver, board->view, board->count, &given->hint, sizeof given->hint);
    if (given->status == GG_OK)
        given->status =
            gg_mines_solver_proof(solver, given->proof, MOST_BRUTE_CELLS, &given->length);
}

static void require_same(const advice *a, const advice *b) {
    require(a->status == b->status && a->hint.x == b->hint.x && a->hint.y == b->hint.y &&
                a->hint.reason == b->hint.reason && a->hint.probability == b->hint.probability &&
                a->length == b->length && !memcmp(a->proof, b->proof, sizeof a->proof),
            "the advice differs");
}

static const struct {
    const char *rows;
    int32_t mines;
    uint32_t cell;
    int32_t reason;
    uint32_t length;
    uint32_t proof[3];
} lessons[] = {
    {"??0", 1, 1, GG_MINES_REASON_ONE_NUMBER, 1, {2}},
    {"1?1??", 2, 3, GG_MINES_REASON_TWO_NUMBERS, 2, {2, 0}},
    {"???? 11??", 2, 2, GG_MINES_REASON_TWO_NUMBERS, 2, {5, 4}},
    {"1?1?1??0", 2, 6, GG_MINES_REASON_ONE_NUMBER, 1, {7}},
    {"121 ???", 2, 4, GG_MINES_REASON_GROUP, 3, {0, 1, 2}},
    {"?1??", 1, 3, GG_MINES_REASON_MINE_TOTAL, 1, {1}},
    {"??", 0, 0, GG_MINES_REASON_MINE_TOTAL, 0, {0}},
    {"?1?", 1, 0, GG_MINES_REASON_GUESS, 0, {0}},
};

START_TEST(teaches_the_lesson) {
    scene board = scene_from_rows(lessons[_i].rows, lessons[_i].mines);
    advice given;
    ask(board.solver, &board, &given);
    require_ok(given.status);
    require_equal(scene_cell_of(&board, &given.hint), lessons[_i].cell);
    require_equal(given.hint.reason, lessons[_i].reason);
    require(given.hint.probability == (lessons[_i].reason == GG_MINES_REASON_GUESS ? 0.5 : 0),
            "the odds are %g", given.hint.probability);
    require_equal(given.length, lessons[_i].length);
    require_same_bytes(given.proof, lessons[_i].proof, sizeof lessons[_i].proof);
    scene_free(&board);
}
END_TEST

static bool proves_any(const scene *board, const uint32_t *numbers, size_t count, bool with_total) {
    double odds[MOST_BRUTE_CELLS];
    brute_force(board, numbers, count, with_total, odds);
    for (uint32_t cell = 0; cell < board->count; cell++)
        if (!scene_is_open(board, cell) && odds[cell] == 0)
            return true;
    return false;
}

static int32_t simplest_reason(const scene *board) {
    uint32_t numbers[MOST_BRUTE_CELLS];
    size_t count = scene_numbers(board, numbers);
    for (size_t i = 0; i < count; i++)
        if (proves_any(board, &numbers[i], 1, false))
            return GG_MINES_REASON_ONE_NUMBER;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            if (proves_any(board, (uint32_t[]){numbers[i], numbers[j]}, 2, false))
                return GG_MINES_REASON_TWO_NUMBERS;
    if (proves_any(board, numbers, count, false))
        return GG_MINES_REASON_GROUP;
    return proves_any(board, numbers, count, true) ? GG_MINES_REASON_MINE_TOTAL
                                                   : GG_MINES_REASON_GUESS;
}

static bool proves(const scene *board, const advice *given, const uint32_t *numbers, size_t count) {
    double odds[MOST_BRUTE_CELLS];
    brute_force(board, numbers, count, given->hint.reason == GG_MINES_REASON_MINE_TOTAL, odds);
    return odds[scene_cell_of(board, &given->hint)] == 0;
}

static void require_proof(const scene *board, const advice *given) {
    require(!scene_is_open(board, scene_cell_of(board, &given->hint)), "the cell is open");
    for (size_t i = 0; i < given->length; i++)
        require(scene_is_open(board, given->proof[i]), "the proof lists a covered cell");
    require(given->hint.probability == 0 && !given->hint.estimated, "a safe cell has odds");
    require(proves(board, given, given->proof, given->length), "the proof does not hold");
}

static void require_no_spare_number(const scene *board, const advice *given) {
    for (size_t i = 0; i < given->length; i++) {
        uint32_t fewer[MOST_BRUTE_CELLS];
        memcpy(fewer, given->proof, sizeof fewer);
        memmove(&fewer[i], &fewer[i + 1], (given->length - i - 1) * sizeof *fewer);
        require(!proves(board, given, fewer, given->length - 1), "number %zu is spare", i);
    }
}

/* Opens the hinted cell, or if that is a mine the first safe one, so that every game is won. */
static void play_on(scene *board, const gg_mines_hint *hint) {
    uint32_t cell = scene_cell_of(board, hint);
    if (hint->reason == GG_MINES_REASON_GUESS && board->layout[cell])
        for (cell = 0; board->layout[cell] || scene_is_open(board, cell);)
            cell++;
    scene_open(board, cell);
}

static void require_won(const scene *board, const advice *given) {
    uint32_t numbers[MOST_BRUTE_CELLS];
    require_equal(given->status, GG_REJECTED);
    require_equal(scene_numbers(board, numbers), (int32_t)board->count - board->rules.mines);
}

START_TEST(gives_the_simplest_reason_and_a_tight_proof) {
    dice source = {.seed = 4};
    int seen[GG_MINES_REASON_GUESS + 1] = {0};
    for (int round = 0; round < 2500; round++) {
        scene board = scene_at_random(&source, 28);
        advice given;
        for (ask(board.solver, &board, &given); given.status == GG_OK;
             ask(board.solver, &board, &given)) {
            require_equal(given.hint.reason, simplest_reason(&board));
            seen[given.hint.reason]++;
            if (given.hint.reason != GG_MINES_REASON_GUESS)
                require_proof(&board, &given);
            require_no_spare_number(&board, &given);
            play_on(&board, &given.hint);
        }
        require_won(&board, &given);
        scene_free(&board);
    }
    for (int reason = GG_MINES_REASON_ONE_NUMBER; reason <= GG_MINES_REASON_GUESS; reason++)
        require(seen[reason] > 200, "reason %d came up %d times", reason, seen[reason]);
}
END_TEST

/* Brute force cannot weigh the total here, but the numbers of a group it can. */
static void require_honest(scene *board, const advice *given) {
    uint32_t cell = scene_cell_of(board, &given->hint);
    if (given->hint.reason <= GG_MINES_REASON_GROUP)
        require_proof(board, given);
    if (given->hint.reason != GG_MINES_REASON_GUESS)
        return;
    require_equal(given->length, 0);
    require(given->hint.probability > 0 && given->hint.probability < 1, "a guess is certain");
    if (given->hint.estimated)
        return;
    require_ok(scene_solve(board));
    require(given->hint.probability == board->odds[cell], "the guess has other odds");
    for (cell = 0; cell < board->count; cell++)
        require(scene_is_open(board, cell) || board->odds[cell] > 0, "cell %u was safe", cell);
}

/* The scene's own solver keeps the default budget. */
START_TEST(any_budget_gives_honest_advice_that_forgets_the_past) {
    dice source = {.seed = 5};
    scene board = scene_new(30, 16, 99, _i);
    gg_mines_solver *seasoned;
    require_ok(gg_mines_solver_create(&board.rules, NULL, &seasoned, NULL));
    static const uint64_t budgets[] = {0, 1, 3000, 10000, 30000, 100000, 0, 0};
    for (int round = 0; round < 2 * COUNT(budgets); round++) {
        scene_deal(&board, &source);
        advice given = {0};
        while (given.status == GG_OK) {
            gg_mines_solver *fresh;
            advice expected;
            require_ok(gg_mines_solver_create(&board.rules, NULL, &fresh, NULL));
            require_ok(gg_mines_solver_set_budget(fresh, budgets[round / 2]));
            require_ok(gg_mines_solver_set_budget(seasoned, budgets[round / 2]));
            ask(fresh, &board, &expected);
            gg_mines_solver_destroy(fresh);
            if (one_in(&source, 8))
                gg_mines_solver_probabilities(seasoned, board.view, board.count, board.odds);
            ask(seasoned, &board, &given);
            require_same(&given, &expected);
            if (given.status == GG_OK) {
                require_honest(&board, &given);
                play_on(&board, &given.hint);
            }
        }
        require_won(&board, &given);
    }
    gg_mines_solver_destroy(seasoned);
    scene_free(&board);
}
END_TEST

/* A count needs working memory, so a hint that takes none has checked the view by the fast path. */
START_TEST(an_easy_hint_skips_the_count) {
    scene board = scene_from_rows("1?1?1??0", 2);
    heap memory = {0};
    gg_mines_hint hint;
    scene_use_heap(&board, &memory);
    size_t requests = memory.requests;
    require_ok(scene_hint(&board, &hint));
    require_equal(memory.requests, requests);
    require_ok(scene_solve(&board));
    ck_assert_uint_gt(memory.requests, requests);
    scene_free(&board);
}
END_TEST

/* The flag is wrong, so the chord sets off the mine, but it opens the lower row too. */
START_TEST(a_fatal_chord_leaves_its_numbers_in_the_view) {
    static const uint8_t is_mine[3 * 2] = {0, 0, 1};
    scene board = scene_new(3, 2, 1, GG_MINES_SQUARE);
    const gg_host with_undo = {.size = sizeof with_undo, .undo_limit = 1};
    gg_mines_destroy(board.game);
    require_ok(gg_mines_create(&board.rules, 0, &with_undo, &board.game, NULL));
    require_ok(gg_mines_set_layout(board.game, is_mine, board.count));
    require_ok(gg_mines_reveal(board.game, 1, 0));
    require_ok(gg_mines_flag(board.game, 0, 0));
    require_ok(gg_mines_chord(board.game, 1, 0));
    require_equal(gg_mines_state(board.game), GG_STATE_LOST);
    require_ok(gg_mines_get_board(board.game, board.view, board.count));
    require_ok(scene_solve(&board));
    ck_assert_double_eq(board.odds[2], 1);
    require_ok(gg_mines_undo(board.game));
    require_ok(gg_mines_get_board(board.game, board.view, board.count));
    require_ok(scene_solve(&board));
    ck_assert_double_eq_tol(board.odds[2], 0.2, 1e-12);
    scene_free(&board);
}
END_TEST

/* Only a count can tell most of these lies, and an easy safe cell must not hide them. */
START_TEST(notices_a_false_number_in_mid_game) {
    dice source = {.seed = 6};
    scene board = scene_new(16, 16, 50, _i);
    int refused = 0;
    for (int round = 0; round < 300; round++) {
        scene_deal(&board, &source);
        gg_mines_hint hint;
        gg_status status;
        while ((status = scene_hint(&board, &hint)) == GG_OK) {
            require_ok(scene_solve(&board));
            uint32_t cell = scene_cell_of(&board, &hint);
            if (board.layout[cell] || one_in(&source, 30))
                scene_show(&board, cell, roll(&source, 1, 3));
            else
                scene_open(&board, cell);
        }
        require_equal(scene_solve(&board), status == GG_REJECTED ? GG_OK : GG_ERR_ARGUMENT);
        refused += status == GG_ERR_ARGUMENT;
    }
    ck_assert_int_gt(refused, 200);
    scene_free(&board);
}
END_TEST

START_TEST(the_proof_follows_the_rules_for_buffers) {
    scene board = scene_from_rows("1?1??", 2);
    gg_mines_hint hint;
    uint32_t proof[2] = {9, 9};
    size_t count;
    require_equal(gg_mines_solver_proof(board.solver, proof, 2, &count), GG_REJECTED);
    require_ok(scene_hint(&board, &hint));
    require_ok(gg_mines_solver_proof(board.solver, NULL, 0, &count));
    require_equal(count, 2);
    require_equal(gg_mines_solver_proof(board.solver, proof, 1, &count), GG_ERR_BUFFER);
    require(count == 2 && proof[1] == 9, "a short buffer gets the length alone");
    require_ok(scene_solve(&board));
    require_equal(gg_mines_solver_proof(board.solver, proof, 2, &count), GG_REJECTED);
    scene_free(&board);
}
END_TEST

START_TEST(fills_a_shorter_or_longer_hint) {
    scene board = scene_from_rows("??0", 1);
    gg_mines_hint hints[2];
    memset(hints, 0xFF, sizeof hints);
    require_ok(gg_mines_solver_hint(board.solver, board.view, 3, hints, 8));
    require(hints[0].size == 8 && hints[0].x == 1 && hints[0].y == -1, "a short hint is wrong");
    require_ok(gg_mines_solver_hint(board.solver, board.view, 3, hints, sizeof hints));
    require(hints[0].size == sizeof hints && hints[1].reserved == 0, "a long hint is wrong");
    scene_free(&board);
}
END_TEST

/* Plays a game with a solver on that heap, asking again after each failure. */
static void play_on_heap(scene *board, heap *memory, gg_mines_solver *solver) {
    dice source = {.seed = 7};
    scene_deal(board, &source);
    scene_open_share(board, &source, 15);
    advice expected;
    for (ask(board->solver, board, &expected); expected.status == GG_OK;
         ask(board->solver, board, &expected)) {
        advice given;
        size_t failures = memory->failures;
        ask(solver, board, &given);
        if (memory->failures > failures) {
            require_equal(given.status, GG_ERR_MEMORY);
            memory->fail_at = 0;
            ask(solver, board, &given);
        }
        require_same(&given, &expected);
        play_on(board, &given.hint);
    }
}

START_TEST(survives_every_failed_allocation_and_then_needs_none) {
    scene board = scene_new(30, 16, 130, GG_MINES_SQUARE);
    size_t fail_at = 1;
    for (bool failed = true; failed; fail_at++) {
        heap memory = {.fail_at = fail_at, .keep_failing = _i};
        gg_host host = heap_host(&memory);
        gg_mines_solver *solver;
        gg_status status = gg_mines_solver_create(&board.rules, &host, &solver, NULL);
        require_equal(status, fail_at == 1 ? GG_ERR_MEMORY : GG_OK);
        if (solver)
            play_on_heap(&board, &memory, solver);
        failed = memory.failures > 0;
        size_t requests = memory.requests;
        if (!failed)
            play_on_heap(&board, &memory, solver);
        require_equal(memory.requests, requests);
        gg_mines_solver_destroy(solver);
        require_equal(memory.live_bytes, 0);
    }
    ck_assert_uint_gt(fail_at, 4);
    scene_free(&board);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, teaches_the_lesson, 0, COUNT(lessons));
    tcase_add_test(tests, gives_the_simplest_reason_and_a_tight_proof);
    tcase_add_test(tests, an_easy_hint_skips_the_count);
    tcase_add_test(tests, a_fatal_chord_leaves_its_numbers_in_the_view);
    tcase_add_loop_test(tests, any_budget_gives_honest_advice_that_forgets_the_past, 0,
                        GG_MINES_HEX + 1);
    tcase_add_loop_test(tests, notices_a_false_number_in_mid_game, 0, GG_MINES_HEX + 1);
    tcase_add_test(tests, the_proof_follows_the_rules_for_buffers);
    tcase_add_test(tests, fills_a_shorter_or_longer_hint);
    tcase_add_loop_test(tests, survives_every_failed_allocation_and_then_needs_none, 0, 2);
}
