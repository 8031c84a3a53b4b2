/* Advice and its proofs, against a teacher who works everything out by brute force. */
#include "scene.h"

#include <math.h>

typedef struct cell_set {
    size_t count;
    uint32_t cells[MOST_BRUTE_CELLS];
} cell_set;

typedef struct lesson {
    gg_status status;
    gg_mines_advice advice;
    uint32_t cell;
    cell_set proof;
} lesson;

static void ask(gg_mines_solver *solver, const scene *board, uint32_t near, lesson *given) {
    int32_t width = board->rules.width;
    memset(given, 0, sizeof *given);
    given->status =
        gg_mines_solver_advise(solver, board->view, board->count, (int32_t)near % width,
                               (int32_t)near / width, &given->advice, sizeof given->advice);
    given->cell = (uint32_t)(given->advice.y * width + given->advice.x);
    if (given->status == GG_OK)
        given->status = gg_mines_solver_proof(solver, given->proof.cells, MOST_BRUTE_CELLS,
                                              &given->proof.count);
}

static void require_same(const lesson *a, const lesson *b) {
    require(a->status == b->status && a->cell == b->cell && a->advice.action == b->advice.action &&
                a->advice.reason == b->advice.reason &&
                a->advice.probability == b->advice.probability,
            "the advice differs");
    require_same_bytes(&a->proof, &b->proof, sizeof a->proof);
}

enum { OPEN = GG_MINES_ADVICE_OPEN, FLAG, UNFLAG };
enum { ONE = GG_MINES_REASON_ONE_NUMBER, TWO, GROUP, TOTAL, GUESS };

static const struct {
    const char *rows;
    int32_t mines;
    uint32_t near;
    int32_t action;
    uint32_t cell;
    int32_t reason;
    cell_set proof;
} examples[] = {
    {"23?1 ???? 2???", 3, 0, FLAG, 4, ONE, {1, {0}}},
    {"23?1 F??? 2???", 3, 4, FLAG, 5, ONE, {1, {0}}},
    {"23?1 FF?? 2???", 3, 5, OPEN, 9, ONE, {3, {8, 4, 5}}},
    {"0???0", 1, 0, OPEN, 1, ONE, {1, {0}}},
    {"0???0", 1, 4, OPEN, 3, ONE, {1, {4}}},
    {"F1??", 1, 0, OPEN, 3, TOTAL, {1, {1}}},
    {"1?1F??0", 2, 6, UNFLAG, 3, TWO, {2, {2, 0}}},
    {"S1??", 2, 0, OPEN, 2, ONE, {2, {1, 0}}},
    {"1F??", 1, 0, OPEN, 2, TOTAL, {1, {1}}},
    {"F1?", 1, 0, UNFLAG, 0, GUESS, {0}},
};

START_TEST(gives_the_example) {
    scene board = scene_from_rows(examples[_i].rows, examples[_i].mines);
    lesson given;
    ask(board.solver, &board, examples[_i].near, &given);
    require_ok(given.status);
    require_equal(given.advice.action, examples[_i].action);
    require_equal(given.cell, examples[_i].cell);
    require_equal(given.advice.reason, examples[_i].reason);
    require_same_bytes(&given.proof, &examples[_i].proof, sizeof given.proof);
    scene_free(&board);
}
END_TEST

typedef struct teacher {
    const scene *board;
    cell_set numbers;
    cell_set known; /* survived mines, and flags that can be proved right */
    double odds[MOST_BRUTE_CELLS];
    int32_t reasons[MOST_BRUTE_CELLS]; /* the simplest that decides each cell */
} teacher;

static void note_decided(teacher *self, const uint32_t *numbers, size_t count, int32_t reason) {
    cell_set facts = self->known;
    double odds[MOST_BRUTE_CELLS];
    memcpy(&facts.cells[facts.count], numbers, count * sizeof *numbers);
    require(brute_force(self->board, facts.cells, facts.count + count, reason == TOTAL, odds),
            "no layout fits");
    for (uint32_t cell = 0; cell < self->board->count; cell++)
        if ((odds[cell] == 0 || odds[cell] == 1) && reason < self->reasons[cell])
            self->reasons[cell] = reason;
}

static void study(teacher *self, const scene *board) {
    const uint32_t *numbers = self->numbers.cells;
    self->board = board;
    self->numbers.count = scene_numbers(board, self->numbers.cells);
    self->known.count = scene_survived(board, self->known.cells);
    require(scene_true_odds(board, self->odds), "no layout fits");
    for (uint32_t cell = 0; cell < board->count; cell++) {
        self->reasons[cell] = GUESS;
        if (board->view[cell].kind == GG_MINES_FLAG && self->odds[cell] == 1)
            self->known.cells[self->known.count++] = cell;
    }
    for (size_t i = 0; i < self->numbers.count; i++) {
        note_decided(self, &numbers[i], 1, ONE);
        for (size_t j = 0; j < i; j++)
            note_decided(self, (uint32_t[]){numbers[i], numbers[j]}, 2, TWO);
    }
    note_decided(self, numbers, self->numbers.count, GROUP);
    note_decided(self, numbers, self->numbers.count, TOTAL);
}

static double distance(const gg_mines_rules *rules, uint32_t a, uint32_t b) {
    int32_t a_row = (int32_t)a / rules->width;
    int32_t b_row = (int32_t)b / rules->width;
    double across = fabs((double)((int32_t)a % rules->width - (int32_t)b % rules->width));
    double down = fabs((double)(a_row - b_row));
    if (rules->topology == GG_MINES_TORUS)
        return hypot(fmin(across, rules->width - across), fmin(down, rules->height - down));
    if (rules->topology == GG_MINES_SQUARE)
        return hypot(across, down);
    across = (int32_t)a % rules->width - (int32_t)b % rules->width + (a_row % 2 - b_row % 2) / 2.0;
    return hypot(across, down * sqrt(3) / 2);
}

/* The decided cell that should be advised, or the count of cells if there is none. */
static uint32_t best_cell(const teacher *self, uint32_t near) {
    const scene *board = self->board;
    uint32_t best = board->count;
    double least = INFINITY;
    for (uint32_t cell = 0; cell < board->count; cell++) {
        bool is_wrong_flag = board->view[cell].kind == GG_MINES_FLAG && self->odds[cell] == 0;
        bool is_plain = board->view[cell].kind == GG_MINES_COVERED && self->reasons[cell] < GUESS;
        double rank =
            10000 * is_plain + 1000 * self->reasons[cell] + distance(&board->rules, cell, near);
        if ((is_wrong_flag || is_plain) && rank < least - 1e-6) {
            least = rank;
            best = cell;
        }
    }
    return best;
}

static bool proves(const scene *board, const lesson *given, const cell_set *proof) {
    double odds[MOST_BRUTE_CELLS];
    brute_force(board, proof->cells, proof->count, given->advice.reason == TOTAL, odds);
    return odds[given->cell] == given->advice.probability;
}

static void require_tight_proof(const teacher *self, const lesson *given) {
    const scene *board = self->board;
    size_t numbers = 0;
    require(proves(board, given, &given->proof), "the proof does not hold");
    for (size_t i = 0; i < given->proof.count; i++) {
        uint32_t cell = given->proof.cells[i];
        if (scene_is_open(board, cell))
            require_equal(i, numbers++);
        else
            require(board->view[cell].kind != GG_MINES_COVERED && self->odds[cell] == 1,
                    "cell %u is no known mine", cell);
        cell_set fewer = given->proof;
        fewer.cells[i] = fewer.cells[--fewer.count];
        require(!proves(board, given, &fewer), "cell %u is spare", cell);
    }
    if (given->advice.reason <= GROUP)
        require_equal(numbers < GROUP ? numbers : GROUP, given->advice.reason);
}

static void require_teachers_advice(const scene *board, uint32_t near, const lesson *given) {
    static teacher self;
    study(&self, board);
    uint32_t cell = given->cell;
    bool has_flag = board->view[cell].kind == GG_MINES_FLAG;
    require_equal(given->advice.action, has_flag ? UNFLAG : self.odds[cell] == 1 ? FLAG : OPEN);
    require_equal(given->advice.reason, self.reasons[cell]);
    require_equal(best_cell(&self, near), given->advice.reason == GUESS ? board->count : cell);
    require(fabs(given->advice.probability - self.odds[cell]) < 1e-12, "the odds are wrong");
    if (given->advice.reason == GUESS)
        require_equal(given->proof.count, 0);
    else
        require_tight_proof(&self, given);
}

/* A wrong guess is survived, so that every game is won. */
static void follow(scene *board, const lesson *given) {
    uint8_t *kind = &board->view[given->cell].kind;
    bool is_mine = board->layout[given->cell];
    require_equal(*kind, given->advice.action == UNFLAG ? GG_MINES_FLAG : GG_MINES_COVERED);
    require(given->advice.reason == GUESS || is_mine == (given->advice.action == FLAG),
            "the advice is wrong");
    if (given->advice.action != OPEN)
        *kind = given->advice.action == FLAG ? GG_MINES_FLAG : GG_MINES_COVERED;
    else if (is_mine)
        *kind = GG_MINES_SURVIVED;
    else
        scene_open(board, given->cell);
}

static void flag_carelessly(scene *board, dice *source, int32_t wrong_percent) {
    for (uint32_t cell = 0; cell < board->count; cell++)
        if (board->view[cell].kind == GG_MINES_COVERED &&
            roll(source, 1, 100) <= (board->layout[cell] ? 50 : wrong_percent))
            board->view[cell].kind = GG_MINES_FLAG;
}

static void require_won(const scene *board, const lesson *given) {
    cell_set numbers;
    require_equal(given->status, GG_REJECTED);
    require_equal(scene_numbers(board, numbers.cells), (int32_t)board->count - board->rules.mines);
}

START_TEST(says_what_the_teacher_says) {
    dice source = {.seed = 8};
    int seen[UNFLAG + 1][GUESS + 1] = {0};
    for (int round = 0; round < 3000; round++) {
        scene board = scene_at_random(&source, 28);
        flag_carelessly(&board, &source, round % 2 * 15);
        uint32_t near = (uint32_t)roll(&source, 0, (int32_t)board.count - 1);
        lesson given;
        for (ask(board.solver, &board, near, &given); given.status == GG_OK;
             ask(board.solver, &board, near, &given)) {
            require_teachers_advice(&board, near, &given);
            seen[given.advice.action][given.advice.reason]++;
            follow(&board, &given);
            near = given.cell;
        }
        require_won(&board, &given);
        scene_free(&board);
    }
    for (int action = OPEN; action <= UNFLAG; action++)
        for (int reason = ONE; reason <= (action == FLAG ? TOTAL : GUESS); reason++)
            require(seen[action][reason] >= 10, "action %d for reason %d came up %d times", action,
                    reason, seen[action][reason]);
}
END_TEST

static gg_mines_solver *solver_with_budget(const scene *board, uint64_t budget) {
    gg_mines_solver *solver;
    require_ok(gg_mines_solver_create(&board->rules, NULL, &solver, NULL));
    require_ok(gg_mines_solver_set_budget(solver, budget));
    return solver;
}

static void require_same_hint(scene *board, gg_mines_solver *fresh) {
    gg_mines_hint ours;
    gg_mines_hint theirs;
    gg_status status = scene_hint(board, &ours);
    require_equal(gg_mines_solver_hint(fresh, board->view, board->count, &theirs, sizeof theirs),
                  status);
    require(status != GG_OK ||
                (ours.x == theirs.x && ours.y == theirs.y && ours.reason == theirs.reason),
            "the hint differs");
}

START_TEST(any_budget_gives_sound_advice_that_forgets_the_past) {
    static const uint64_t budgets[] = {0, 1, 3000, 10000, 30000, 100000};
    dice source = {.seed = 9};
    scene board = scene_new(30, 16, 99, _i);
    for (int round = 0; round < 2 * COUNT(budgets); round++) {
        require_ok(gg_mines_solver_set_budget(board.solver, budgets[round / 2]));
        scene_deal(&board, &source);
        flag_carelessly(&board, &source, round % 2 * 3);
        lesson given = {0};
        for (uint32_t turn = 0; given.status == GG_OK; turn++) {
            require(turn < 2 * board.count, "the advice goes round in a circle");
            gg_mines_solver *fresh = solver_with_budget(&board, budgets[round / 2]);
            lesson expected;
            if (one_in(&source, 4))
                require_same_hint(&board, fresh);
            ask(fresh, &board, given.cell, &expected);
            gg_mines_solver_destroy(fresh);
            ask(board.solver, &board, given.cell, &given);
            require_same(&given, &expected);
            if (given.status == GG_OK && given.advice.reason <= GROUP)
                require(proves(&board, &given, &given.proof), "the proof does not hold");
            if (given.status == GG_OK)
                follow(&board, &given);
        }
        require_won(&board, &given);
    }
    scene_free(&board);
}
END_TEST

START_TEST(a_hint_uses_survived_mines_but_lists_only_numbers) {
    scene board = scene_from_rows("S1??", 2);
    gg_mines_hint hint;
    lesson given;
    ask(board.solver, &board, 0, &given);
    require_ok(scene_hint(&board, &hint));
    require(hint.x == 2 && hint.reason == ONE, "the hint ignores the survived mine");
    require_ok(gg_mines_solver_proof(board.solver, given.proof.cells, 4, &given.proof.count));
    require(given.proof.count == 1 && given.proof.cells[0] == 1, "the proof is not the number");
    scene_free(&board);
}
END_TEST

/* The second view is impossible, which this budget is too small to notice. */
START_TEST(a_hint_never_falls_on_a_survived_mine) {
    scene board = scene_from_rows("???? 11??", 3);
    gg_mines_hint hint;
    require_ok(gg_mines_solver_set_budget(board.solver, 1));
    require_ok(scene_hint(&board, &hint));
    uint32_t safe = scene_cell_of(&board, &hint);
    board.view[safe].kind = GG_MINES_SURVIVED;
    require_ok(scene_hint(&board, &hint));
    ck_assert_uint_ne(scene_cell_of(&board, &hint), safe);
    scene_free(&board);
}
END_TEST

START_TEST(refuses_bad_input_and_then_has_no_proof) {
    static const char *const impossible[] = {"0S?", "121 ?1?", "SS?"};
    lesson given;
    for (int i = 0; i < COUNT(impossible); i++) {
        scene board = scene_from_rows(impossible[i], 1);
        ask(board.solver, &board, 0, &given);
        require_equal(given.status, GG_ERR_ARGUMENT);
        scene_free(&board);
    }
    scene board = scene_from_rows("0??", 1);
    gg_mines_solver *solver = board.solver;
    size_t size = sizeof given.advice;
    require_ok(gg_mines_solver_advise(solver, board.view, 3, 0, 0, &given.advice, size));
    const gg_status refusals[] = {
        gg_mines_solver_advise(NULL, board.view, 3, 0, 0, &given.advice, size),
        gg_mines_solver_advise(solver, NULL, 3, 0, 0, &given.advice, size),
        gg_mines_solver_advise(solver, board.view, 2, 0, 0, &given.advice, size),
        gg_mines_solver_advise(solver, board.view, 3, 3, 0, &given.advice, size),
        gg_mines_solver_advise(solver, board.view, 3, 0, -1, &given.advice, size),
        gg_mines_solver_advise(solver, board.view, 3, 0, 0, NULL, size),
        gg_mines_solver_advise(solver, board.view, 3, 0, 0, &given.advice, 3)};
    for (int i = 0; i < COUNT(refusals); i++)
        require_equal(refusals[i], GG_ERR_ARGUMENT);
    require_equal(gg_mines_solver_proof(solver, NULL, 0, &given.proof.count), GG_REJECTED);
    scene_free(&board);
}
END_TEST

START_TEST(survives_every_failed_allocation) {
    scene board = scene_new(30, 16, 130, GG_MINES_SQUARE);
    dice source = {.seed = 10};
    scene_deal(&board, &source);
    scene_open_share(&board, &source, 15);
    flag_carelessly(&board, &source, 2);
    lesson expected;
    ask(board.solver, &board, 0, &expected);
    size_t failures = 0;
    for (bool failed = true; failed; failures += failed) {
        heap memory = {.fail_at = failures + 2};
        scene_use_heap(&board, &memory);
        lesson given;
        ask(board.solver, &board, 0, &given);
        failed = memory.failures > 0;
        require_equal(given.status, failed ? GG_ERR_MEMORY : GG_OK);
        ask(board.solver, &board, 0, &given);
        require_same(&given, &expected);
        gg_mines_solver_destroy(board.solver);
        board.solver = NULL;
        require_equal(memory.live_bytes, 0);
    }
    ck_assert_uint_gt(failures, 1);
    scene_free(&board);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, gives_the_example, 0, COUNT(examples));
    tcase_add_test(tests, says_what_the_teacher_says);
    tcase_add_loop_test(tests, any_budget_gives_sound_advice_that_forgets_the_past, 0,
                        GG_MINES_HEX + 1);
    tcase_add_test(tests, a_hint_uses_survived_mines_but_lists_only_numbers);
    tcase_add_test(tests, a_hint_never_falls_on_a_survived_mine);
    tcase_add_test(tests, refuses_bad_input_and_then_has_no_proof);
    tcase_add_test(tests, survives_every_failed_allocation);
}
