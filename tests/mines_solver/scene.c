#include "scene.h"

#include <stdlib.h>
#include <string.h>

scene scene_new(int32_t width, int32_t height, int32_t mines, int32_t topology) {
    scene board = {.rules = {.size = sizeof board.rules,
                             .width = width,
                             .height = height,
                             .topology = topology},
                   .count = (uint32_t)(width * height)};
    const gg_host headless = {.size = sizeof headless, .flags = GG_HOST_HEADLESS};
    require_ok(gg_mines_create(&board.rules, 0, &headless, &board.game, NULL));
    board.rules.mines = mines;
    require_ok(gg_mines_solver_create(&board.rules, NULL, &board.solver, NULL));
    board.view = calloc(board.count, sizeof *board.view);
    board.layout = calloc(board.count, sizeof *board.layout);
    board.odds = calloc(board.count, sizeof *board.odds);
    return board;
}

scene scene_from_rows(const char *rows, int32_t mines) {
    size_t width = strcspn(rows, " ");
    size_t height = (strlen(rows) + 1) / (width + 1);
    scene board = scene_new((int32_t)width, (int32_t)height, mines, GG_MINES_SQUARE);
    for (uint32_t cell = 0; cell < board.count; cell++) {
        char letter = rows[cell + cell / width];
        if (letter == 'F' || letter == 'S')
            board.view[cell].kind = letter == 'F' ? GG_MINES_FLAG : GG_MINES_SURVIVED;
        else if (letter != '?')
            scene_show(&board, cell, letter - '0');
    }
    return board;
}

scene scene_at_random(dice *source, int32_t most_cells) {
    int32_t width = roll(source, 1, 7);
    int32_t height = roll(source, 1, most_cells / width);
    int32_t most_mines = one_in(source, 4) ? width * height - 1 : width * height / 3;
    int32_t mines = roll(source, 0, most_mines);
    scene board = scene_new(width, height, mines, roll(source, GG_MINES_SQUARE, GG_MINES_HEX));
    scene_deal(&board, source);
    scene_open_share(&board, source, roll(source, 5, 60));
    return board;
}

void scene_use_heap(scene *board, heap *memory) {
    gg_host host = heap_host(memory);
    gg_mines_solver_destroy(board->solver);
    require_ok(gg_mines_solver_create(&board->rules, &host, &board->solver, NULL));
}

void scene_free(scene *board) {
    gg_mines_solver_destroy(board->solver);
    gg_mines_destroy(board->game);
    free(board->view);
    free(board->layout);
    free(board->odds);
}

size_t scene_neighbors(const scene *board, uint32_t cell, uint32_t around[8]) {
    size_t count;
    require_ok(gg_mines_neighbors(board->game, (int32_t)cell % board->rules.width,
                                  (int32_t)cell / board->rules.width, around, 8, &count));
    return count;
}

void scene_deal(scene *board, dice *source) {
    int32_t left = board->rules.mines;
    for (uint32_t cell = 0; cell < board->count; cell++) {
        board->view[cell] = (gg_mines_cell){0};
        board->layout[cell] = roll(source, 1, (int32_t)(board->count - cell)) <= left;
        left -= board->layout[cell];
    }
}

void scene_show(scene *board, uint32_t cell, int number) {
    board->view[cell] = (gg_mines_cell){.kind = GG_MINES_OPEN, .adjacent = (uint8_t)number};
}

void scene_open(scene *board, uint32_t cell) {
    require(!board->layout[cell], "cell %u is a mine", cell);
    uint32_t around[8];
    int number = 0;
    for (size_t i = scene_neighbors(board, cell, around); i-- > 0;)
        number += board->layout[around[i]];
    scene_show(board, cell, number);
}

void scene_open_share(scene *board, dice *source, int32_t percent) {
    for (uint32_t cell = 0; cell < board->count; cell++)
        if (!board->layout[cell] && roll(source, 1, 100) <= percent)
            scene_open(board, cell);
}

void scene_survive_share(scene *board, dice *source, int32_t percent) {
    for (uint32_t cell = 0; cell < board->count; cell++)
        if (board->layout[cell] && roll(source, 1, 100) <= percent)
            board->view[cell].kind = GG_MINES_SURVIVED;
}

static size_t list_kind(const scene *board, uint8_t kind, uint32_t *cells) {
    size_t count = 0;
    for (uint32_t cell = 0; cell < board->count; cell++)
        if (board->view[cell].kind == kind)
            cells[count++] = cell;
    return count;
}

size_t scene_numbers(const scene *board, uint32_t *numbers) {
    return list_kind(board, GG_MINES_OPEN, numbers);
}

size_t scene_survived(const scene *board, uint32_t *mines) {
    return list_kind(board, GG_MINES_SURVIVED, mines);
}

gg_status scene_solve(scene *board) {
    return gg_mines_solver_probabilities(board->solver, board->view, board->count, board->odds);
}

gg_status scene_hint(scene *board, gg_mines_hint *hint) {
    return gg_mines_solver_hint(board->solver, board->view, board->count, hint, sizeof *hint);
}

uint32_t scene_cell_of(const scene *board, const gg_mines_hint *hint) {
    require(hint->x >= 0 && hint->x < board->rules.width && hint->y >= 0 &&
                hint->y < board->rules.height,
            "the hint is off the board");
    return (uint32_t)(hint->y * board->rules.width + hint->x);
}
