#include "scene.h"

enum { UNDECIDED = -1 };

typedef struct trial {
    const scene *board;
    const uint32_t *numbers;
    size_t number_count;
    bool with_total;
    int mines[MOST_BRUTE_CELLS]; /* 0, 1 or UNDECIDED */
    double mined[MOST_BRUTE_CELLS];
    double layouts;
} trial;

static double choose(int cells, int mines) {
    double ways = mines >= 0 && mines <= cells;
    for (int i = 0; i < mines && ways > 0; i++)
        ways = ways * (cells - i) / (i + 1);
    return ways;
}

/* The cells that no number names may be mined in any way. */
static void count_layouts(trial *state) {
    int free_cells = 0;
    int left = state->board->rules.mines;
    for (uint32_t cell = 0; cell < state->board->count; cell++) {
        free_cells += state->mines[cell] == UNDECIDED;
        left -= state->mines[cell] == 1;
    }
    double layouts = state->with_total ? choose(free_cells, left) : 2;
    double each_free = state->with_total ? choose(free_cells - 1, left - 1) : 1;
    state->layouts += layouts;
    for (uint32_t cell = 0; cell < state->board->count; cell++)
        state->mined[cell] +=
            state->mines[cell] == UNDECIDED ? each_free : layouts * state->mines[cell];
}

static void satisfy(trial *state, size_t next) {
    if (next == state->number_count) {
        count_layouts(state);
        return;
    }
    if (!scene_is_open(state->board, state->numbers[next])) {
        satisfy(state, next + 1);
        return;
    }
    uint32_t around[8];
    int missing = state->board->view[state->numbers[next]].adjacent;
    int *undecided = NULL;
    for (size_t i = scene_neighbors(state->board, state->numbers[next], around); i-- > 0;) {
        missing -= state->mines[around[i]] == 1;
        undecided = state->mines[around[i]] == UNDECIDED ? &state->mines[around[i]] : undecided;
    }
    if (!undecided) {
        if (missing == 0)
            satisfy(state, next + 1);
        return;
    }
    for (*undecided = missing > 0; *undecided != UNDECIDED; --*undecided)
        satisfy(state, next);
}

bool brute_force(const scene *board, const uint32_t *numbers, size_t number_count, bool with_total,
                 double *odds) {
    require(board->count <= MOST_BRUTE_CELLS, "the board is too large for brute force");
    trial state = {board, numbers, number_count, with_total, {0}, {0}, 0};
    for (uint32_t cell = 0; cell < board->count; cell++)
        state.mines[cell] = scene_is_open(board, cell) ? 0 : UNDECIDED;
    for (size_t i = 0; i < number_count; i++)
        state.mines[numbers[i]] = !scene_is_open(board, numbers[i]);
    satisfy(&state, 0);
    for (uint32_t cell = 0; cell < board->count; cell++)
        odds[cell] = state.layouts > 0 ? state.mined[cell] / state.layouts : 0;
    return state.layouts > 0;
}

bool scene_true_odds(const scene *board, double *odds) {
    uint32_t shown[MOST_BRUTE_CELLS];
    size_t count = scene_numbers(board, shown);
    count += scene_survived(board, shown + count);
    return brute_force(board, shown, count, true, odds);
}
