/* ZiNi, against another program's answers and against its definition. */
#include "scene.h"

#include <stdlib.h>

static int32_t zini_of(const scene *board, int32_t method) {
    int32_t clicks;
    require_ok(gg_mines_solver_zini(board->solver, board->layout, board->count, method, &clicks));
    return clicks;
}

START_TEST(the_vectors_match) {
    FILE *file = open_vectors("mines-zini.txt");
    int boards = 0;
    for (char *line; (line = next_vector(file)); boards++) {
        int32_t numbers[4];
        for (int i = 0; i < COUNT(numbers); i++)
            numbers[i] = (int32_t)strtol(line, &line, 10);
        scene board = scene_new(numbers[0], numbers[1], 0, GG_MINES_SQUARE);
        for (uint32_t cell = 0; cell < board.count; cell++)
            board.layout[cell] = line[1 + cell] == '*';
        require_equal(zini_of(&board, GG_MINES_ZINI_GREEDY), numbers[2]);
        require_equal(zini_of(&board, GG_MINES_ZINI_HUMAN), numbers[3]);
        scene_free(&board);
    }
    require(boards >= 50, "only %d boards were read", boards);
}
END_TEST

/* The definition, played on a real game. What a reveal would solve is what it adds to the 3BV. */
typedef struct player {
    const scene *board;
    gg_mines *game;
    gg_mines *trial;
} player;

static uint8_t kind_at(const player *self, const gg_mines *game, uint32_t cell) {
    gg_mines_cell seen;
    int32_t width = self->board->rules.width;
    require_ok(gg_mines_get_cell(game, (int32_t)cell % width, (int32_t)cell / width, &seen));
    return seen.kind;
}

static gg_mines_stats stats_now(const gg_mines *game) {
    gg_mines_stats stats;
    require_ok(gg_mines_get_stats(game, &stats, sizeof stats));
    return stats;
}

static void click(const player *self, gg_mines *game, uint32_t cell) {
    int32_t width = self->board->rules.width;
    if (kind_at(self, game, cell) == GG_MINES_COVERED)
        require_ok((self->board->layout[cell] ? gg_mines_flag : gg_mines_reveal)(
            game, (int32_t)cell % width, (int32_t)cell / width));
}

/* Returns the clicks that it takes, without counting on the game to accept the chord. */
static int open_flag_and_chord(const player *self, gg_mines *game, uint32_t cell) {
    uint32_t around[8];
    size_t count = scene_neighbors(self->board, cell, around);
    int clicks = 1 + (kind_at(self, game, cell) == GG_MINES_COVERED);
    for (size_t i = 0; i < count; i++)
        clicks += self->board->layout[around[i]] && kind_at(self, game, around[i]) != GG_MINES_FLAG;
    click(self, game, cell);
    for (size_t i = 0; i < count; i++)
        click(self, game, around[i]);
    return clicks;
}

static int32_t solved_by_trial(const player *self) {
    return stats_now(self->trial).bbbv_solved - stats_now(self->game).bbbv_solved;
}

static bool is_zero_cell(const scene *board, uint32_t cell) {
    uint32_t around[8];
    bool has_mine = board->layout[cell];
    for (size_t i = scene_neighbors(board, cell, around); i-- > 0;)
        has_mine |= board->layout[around[i]];
    return !has_mine;
}

static int take_turn(const player *self, bool is_human) {
    const scene *board = self->board;
    uint32_t best = 0;
    uint32_t first_unit = board->count;
    int highest = -1;
    for (uint32_t place = 0; place < board->count; place++) {
        uint32_t height = (uint32_t)board->rules.height;
        uint32_t cell = place % height * (uint32_t)board->rules.width + place / height;
        if (board->layout[cell])
            continue;
        require_ok(gg_mines_copy(self->trial, self->game));
        click(self, self->trial, cell);
        if (first_unit == board->count && solved_by_trial(self))
            first_unit = cell;
        if (is_human && kind_at(self, self->game, cell) != GG_MINES_OPEN)
            continue;
        require_ok(gg_mines_copy(self->trial, self->game));
        int cost = open_flag_and_chord(self, self->trial, cell);
        if (solved_by_trial(self) - cost > highest) {
            highest = solved_by_trial(self) - cost;
            best = cell;
        }
    }
    if (highest >= 0)
        return open_flag_and_chord(self, self->game, best);
    click(self, self->game, first_unit);
    return 1;
}

static int32_t plain_zini(const scene *board, bool is_human) {
    player self = {.board = board, .game = board->game};
    int32_t clicks = 0;
    require_ok(gg_mines_set_layout(self.game, board->layout, board->count));
    require_ok(gg_mines_clone(self.game, NULL, &self.trial));
    for (uint32_t cell = 0; is_human && cell < board->count; cell++) {
        if (is_zero_cell(board, cell) && kind_at(&self, self.game, cell) == GG_MINES_COVERED) {
            click(&self, self.game, cell);
            clicks++;
        }
    }
    while (gg_mines_state(self.game) == GG_STATE_PLAYING)
        clicks += take_turn(&self, is_human);
    gg_mines_destroy(self.trial);
    return clicks;
}

START_TEST(follows_the_definition_on_every_topology) {
    dice source = {.seed = 14};
    for (int round = 0; round < 600; round++) {
        scene board = scene_at_random(&source, 64);
        require_equal(zini_of(&board, GG_MINES_ZINI_GREEDY), plain_zini(&board, false));
        require_equal(zini_of(&board, GG_MINES_ZINI_HUMAN), plain_zini(&board, true));
        scene_free(&board);
    }
}
END_TEST

START_TEST(needs_memory_but_no_budget) {
    scene board = scene_new(3, 1, 0, GG_MINES_SQUARE);
    heap memory = {.fail_at = 2};
    int32_t clicks = -1;
    scene_use_heap(&board, &memory);
    require_ok(gg_mines_solver_set_budget(board.solver, 1));
    require_equal(gg_mines_solver_zini(board.solver, board.layout, 3, 0, &clicks), GG_ERR_MEMORY);
    require_equal(gg_mines_solver_zini(board.solver, board.layout, 2, 0, &clicks), GG_ERR_ARGUMENT);
    require_equal(gg_mines_solver_zini(board.solver, board.layout, 3, 2, &clicks), GG_ERR_ARGUMENT);
    require_equal(gg_mines_solver_zini(board.solver, NULL, 3, 0, &clicks), GG_ERR_ARGUMENT);
    require_equal(clicks, -1);
    require_equal(zini_of(&board, GG_MINES_ZINI_GREEDY), 1);
    memset(board.layout, 0xFF, 3);
    require_equal(zini_of(&board, GG_MINES_ZINI_GREEDY), 0);
    scene_free(&board);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_vectors_match);
    tcase_add_test(tests, follows_the_definition_on_every_topology);
    tcase_add_test(tests, needs_memory_but_no_budget);
}
