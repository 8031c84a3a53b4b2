#include "subject.h"

/* What `act` chooses from. */
typedef struct table {
    gg_mines_rules rules;
    int32_t cell_count;
    gg_mines_cell cells[PICTURE_CELLS];
    uint8_t is_mine[PICTURE_CELLS]; /* all zero before the mines are laid */
} table;

/* A no-guess board is wide and sparse enough that its first reveal succeeds. */
static gg_mines_rules random_rules(dice *source) {
    gg_mines_rules rules;
    gg_mines_rules_init(&rules, sizeof rules, roll(source, 0, GG_MINES_PRESET_EXPERT));
    rules.topology = roll(source, GG_MINES_SQUARE, GG_MINES_HEX);
    rules.first_click = roll(source, GG_MINES_FIRST_ANY, GG_MINES_FIRST_NO_GUESS);
    rules.question_marks = one_in(source, 2);
    rules.extra_lives = one_in(source, 3) ? roll(source, 1, 3) : 0;
    if (one_in(source, 5))
        return rules;
    bool is_no_guess = rules.first_click == GG_MINES_FIRST_NO_GUESS;
    int32_t longest = one_in(source, 6) ? 32 : 8;
    rules.width = roll(source, is_no_guess ? 5 : 1, longest);
    rules.height = roll(source, is_no_guess ? 5 : 1, longest);
    int32_t room = rules.width * rules.height - (rules.first_click <= GG_MINES_FIRST_SAFE ? 1 : 9);
    if (is_no_guess || !one_in(source, 4))
        room /= one_in(source, 4) ? 100 : 4;
    rules.mines = room > 0 ? roll(source, 0, room) : 0;
    return rules;
}

static gg_status set_random_layout(gg_mines *game, const gg_mines_rules *rules, dice *source) {
    uint8_t is_mine[PICTURE_CELLS];
    int32_t count = rules->width * rules->height;
    for (int32_t i = 0; i < count; i++)
        is_mine[i] = one_in(source, 6);
    is_mine[roll(source, 0, count - 1)] = 0;
    return gg_mines_set_layout(game, is_mine, (size_t)count);
}

static gg_status create(dice *source, const gg_host *host, gg_game **game) {
    gg_mines_rules rules = random_rules(source);
    gg_mines *made;
    gg_status status = gg_mines_create(&rules, (uint64_t)roll(source, 0, 9999), host, &made, NULL);
    if (status == GG_OK && one_in(source, 5))
        status = set_random_layout(made, &rules, source);
    if (status != GG_OK)
        gg_mines_destroy(made);
    *game = status == GG_OK ? gg_mines_game(made) : NULL;
    return status;
}

/* The first such cell from `start` on, or else `start`. */
static int32_t find_cell(const table *board, int32_t start, uint8_t kind, bool is_mine) {
    for (int32_t i = 0; i < board->cell_count; i++) {
        int32_t cell = (start + i) % board->cell_count;
        if (board->cells[cell].kind == kind && board->is_mine[cell] == is_mine)
            return cell;
    }
    return start;
}

/* Whether the player cannot tell what the cell holds: it is covered, and no number is beside it. */
static bool is_out_of_sight(const gg_mines *game, const table *board, int32_t cell) {
    uint32_t around[8];
    size_t count = 0;
    bool is_hidden = board->cells[cell].kind <= GG_MINES_QUESTION;
    gg_mines_neighbors(game, cell % board->rules.width, cell / board->rules.width, around, 8,
                       &count);
    for (size_t i = 0; i < count; i++)
        is_hidden &= board->cells[around[i]].kind != GG_MINES_OPEN;
    return is_hidden;
}

/* Passes what each cell that is out of sight holds on to the next such cell. */
static gg_status move_hidden_mines(gg_mines *game, table *board) {
    uint8_t *first = NULL;
    for (int32_t cell = 0; cell < board->cell_count; cell++) {
        if (!is_out_of_sight(game, board, cell))
            continue;
        first = first ? first : &board->is_mine[cell];
        uint8_t held = board->is_mine[cell];
        board->is_mine[cell] = *first;
        *first = held;
    }
    return gg_mines_move_mines(game, board->is_mine, (size_t)board->cell_count);
}

/* Most actions peek at the layout, or hardly any game would last or be won. */
static gg_status act(void *game, dice *source) {
    table board = {0};
    gg_mines_get_rules(game, &board.rules, sizeof board.rules);
    gg_mines_get_board(game, board.cells, PICTURE_CELLS);
    gg_mines_get_layout(game, board.is_mine, PICTURE_CELLS);
    board.cell_count = board.rules.width * board.rules.height;
    int32_t cell = roll(source, 0, board.cell_count - 1);
    int32_t choice = roll(source, 0, 22);
    if (choice == 22)
        return move_hidden_mines(game, &board);
    if (choice < 7)
        cell = find_cell(&board, cell, choice ? GG_MINES_COVERED : GG_MINES_QUESTION, false);
    else if ((choice >= 8 && choice < 12) || (choice == 7 && gg_mines_lives_left(game)))
        cell = find_cell(&board, cell, GG_MINES_COVERED, true);
    else if (choice == 12 || choice == 13)
        cell = find_cell(&board, cell, GG_MINES_FLAG, false);
    else if (choice >= 16)
        cell = find_cell(&board, cell, GG_MINES_OPEN, false);
    int32_t x = cell % board.rules.width;
    int32_t y = cell / board.rules.width;
    if (choice < 8)
        return gg_mines_reveal(game, x, y);
    if (choice < 16)
        return gg_mines_flag(game, x, y);
    return choice < 20 ? gg_mines_chord(game, x, y) : gg_mines_flag_chord(game, x, y);
}

static void look(const void *game, picture *view) {
    gg_mines_rules rules;
    gg_mines_cell cells[PICTURE_CELLS];
    gg_mines_get_rules(game, &rules, sizeof rules);
    gg_mines_get_board(game, cells, PICTURE_CELLS);
    picture_reset(view, rules.width, rules.height);
    view->state = gg_mines_state(game);
    view->counters[GG_COUNTER_LIVES_LEFT] = rules.extra_lives ? gg_mines_lives_left(game) : -1;
    for (int32_t i = 0; i < rules.width * rules.height; i++) {
        view->cells[i].kind = cells[i].kind;
        view->cells[i].value = cells[i].adjacent;
    }
}

const subject subject_mines = {"mines", create, act, look};
