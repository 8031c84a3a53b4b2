#include "board.h"

#include <string.h>

/* What a cell shows is its number, or one of these. */
enum { SHOWS_COVER = -1, SHOWS_SURVIVED_MINE = -2, SHOWS_NONSENSE = GGI_MINES_MAX_NEIGHBORS + 1 };

static void cover_all_cells(ggi_mines_board *board) {
    memset(board->shown, SHOWS_COVER, board->cell_count);
    memset(board->flags, GGI_MINES_UNKNOWN, board->cell_count);
    for (uint32_t cell = 0; cell < board->cell_count; cell++) {
        uint8_t shape = board->readings[cell].shape;
        board->readings[cell] =
            (ggi_mines_reading){shape, -1, (int8_t)board->shapes[shape].count, 0};
    }
    board->changed_count = 0;
    board->restarted = true;
    board->contradicted = false;
    board->unknown = (int32_t)board->cell_count;
    board->mines_left = board->rules.mines;
}

static uint8_t shape_at(const gg_mines_rules *rules, int32_t x, int32_t y) {
    int column = x == 0 ? 0 : x == rules->width - 1 ? 1 : 2;
    int row = y == 0 ? 0 : y == rules->height - 1 ? 1 : 2 + y % 2;
    return (uint8_t)(3 * row + column);
}

void ggi_mines_board_init(ggi_mines_board *board) {
    const gg_mines_rules *rules = &board->rules;
    board->cell_count = ggi_mines_cell_count(rules);
    memset(board->shapes, 0, sizeof board->shapes);
    uint32_t cell = 0;
    for (int32_t y = 0; y < rules->height; y++) {
        for (int32_t x = 0; x < rules->width; x++, cell++) {
            board->readings[cell].shape = shape_at(rules, x, y);
            ggi_mines_neighbors *shape = &board->shapes[board->readings[cell].shape];
            if (shape->count)
                continue;
            ggi_mines_list_neighbors(rules, x, y, shape);
            for (uint32_t i = 0; i < shape->count; i++)
                shape->cells[i] -= cell;
        }
    }
    cover_all_cells(board);
}

static void list_as_changed(ggi_mines_board *board, uint32_t cell) {
    board->changed[board->changed_count] = cell;
    board->changed_count += !(board->flags[cell] & GGI_MINES_CHANGED);
    board->flags[cell] |= GGI_MINES_CHANGED;
}

static void note_changed_number(ggi_mines_board *board, uint32_t cell) {
    ggi_mines_reading reading = board->readings[cell];
    board->contradicted |= (reading.number > reading.covered) | (reading.number < reading.forced);
    list_as_changed(board, cell);
}

static void force_mine(ggi_mines_board *board, uint32_t cell) {
    ggi_mines_neighbors around;
    board->flags[cell] = GGI_MINES_FORCED;
    board->unknown--;
    board->mines_left--;
    const ggi_mines_neighbors *shape = &board->shapes[board->readings[cell].shape];
    for (uint32_t i = 0, end = shape->count; i < end; i++)
        board->readings[cell + shape->cells[i]].forced++;
    ggi_mines_neighbors_with(board, cell, GGI_MINES_OPEN, &around);
    for (uint32_t i = 0; i < around.count; i++)
        note_changed_number(board, around.cells[i]);
}

static void force_mines_around(ggi_mines_board *board, uint32_t cell) {
    ggi_mines_reading reading = board->readings[cell];
    note_changed_number(board, cell);
    if ((reading.number != reading.covered) | (reading.covered <= reading.forced))
        return;
    ggi_mines_neighbors mines;
    ggi_mines_neighbors_with(board, cell, GGI_MINES_UNKNOWN, &mines);
    for (uint32_t i = 0; i < mines.count; i++)
        force_mine(board, mines.cells[i]);
}

/* To open a forced mine leaves the number that forced it too large, which is a contradiction. */
static void open_cell(ggi_mines_board *board, uint32_t cell, int number) {
    board->flags[cell] = GGI_MINES_OPEN;
    board->unknown--;
    const ggi_mines_neighbors *shape = &board->shapes[board->readings[cell].shape];
    for (uint32_t i = 0, end = shape->count; i < end; i++) {
        uint32_t neighbor = cell + shape->cells[i];
        board->readings[neighbor].covered--;
        board->flags[neighbor] |= GGI_MINES_TOUCHED;
        number -= board->shown[neighbor] == SHOWS_SURVIVED_MINE;
    }
    board->readings[cell].number = (int8_t)number;
    ggi_mines_neighbors around;
    ggi_mines_neighbors_with(board, cell, GGI_MINES_OPEN, &around);
    for (uint32_t i = 0; i < around.count; i++)
        force_mines_around(board, around.cells[i]);
    force_mines_around(board, cell);
}

/* The numbers beside it lose a mine and a covered cell alike, so this forces no further mine. */
static void set_aside_survived_mine(ggi_mines_board *board, uint32_t cell) {
    bool was_forced = board->flags[cell] & GGI_MINES_FORCED;
    board->flags[cell] = GGI_MINES_EVIDENT;
    list_as_changed(board, cell);
    board->unknown -= !was_forced;
    board->mines_left -= !was_forced;
    const ggi_mines_neighbors *shape = &board->shapes[board->readings[cell].shape];
    for (uint32_t i = 0; i < shape->count; i++) {
        uint32_t neighbor = cell + shape->cells[i];
        ggi_mines_reading *reading = &board->readings[neighbor];
        reading->covered--;
        reading->forced = (int8_t)(reading->forced - was_forced);
        if (board->flags[neighbor] & GGI_MINES_OPEN) {
            reading->number--;
            note_changed_number(board, neighbor);
        }
    }
}

static int shown_by(gg_mines_cell cell) {
    int other = cell.kind <= GG_MINES_WRONG_FLAG ? SHOWS_COVER
                : cell.kind == GG_MINES_SURVIVED ? SHOWS_SURVIVED_MINE
                                                 : SHOWS_NONSENSE;
    return cell.kind == GG_MINES_OPEN ? cell.adjacent : other;
}

static uint32_t next_difference(const ggi_mines_board *board, const gg_mines_cell *view,
                                uint32_t cell) {
    while (cell < board->cell_count && shown_by(view[cell]) == board->shown[cell])
        cell++;
    return cell;
}

static void stop_trusting_flags(ggi_mines_board *board) {
    uint8_t *flags = board->flags;
    for (uint32_t cell = 0, end = board->cell_count; cell < end; cell++)
        flags[cell] &= flags[cell] & GGI_MINES_COVERED ? (uint8_t)~GGI_MINES_EVIDENT : UINT8_MAX;
    board->trusts_flags = false;
}

bool ggi_mines_board_read(ggi_mines_board *board, const gg_mines_cell *view) {
    if (board->trusts_flags)
        stop_trusting_flags(board);
    uint32_t cell = 0;
    while ((cell = next_difference(board, view, cell)) < board->cell_count) {
        int shown = shown_by(view[cell]);
        if (shown >= SHOWS_NONSENSE)
            return false;
        if (board->shown[cell] != SHOWS_COVER) {
            cover_all_cells(board);
            cell = 0;
            continue;
        }
        board->shown[cell] = (int8_t)shown;
        if (shown == SHOWS_SURVIVED_MINE)
            set_aside_survived_mine(board, cell);
        else
            open_cell(board, cell, shown);
    }
    return true;
}

void ggi_mines_board_forget_changes(ggi_mines_board *board) {
    for (uint32_t i = 0; i < board->changed_count; i++)
        board->flags[board->changed[i]] &= (uint8_t)~GGI_MINES_CHANGED;
    board->changed_count = 0;
    board->restarted = false;
}
