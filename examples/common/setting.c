#include "setting.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MATCH3_CELLS = 32 * 32 };

struct survey {
    int width, count;
    gg_match3_cell cells[MOST_MATCH3_CELLS];
    gg_match3_route routes[MOST_MATCH3_CELLS];
};

static bool is_top_of_column(const struct survey *board, int index) {
    do
        index -= board->width;
    while (index >= 0 && board->cells[index].terrain == GG_MATCH3_HOLE);
    return index < 0;
}

static bool has_usual_sources(const struct survey *board) {
    for (int i = 0; i < board->count; i++)
        if (board->cells[i].terrain == GG_MATCH3_OPEN &&
            (board->routes[i].source != 0) != is_top_of_column(board, i))
            return false;
    return true;
}

static bool has_deliveries(const struct setting *setting, const struct survey *board) {
    bool found = setting->match3.goal_ingredients > 0;
    for (int piece = FIRST_OWN_PIECE; piece <= setting->piece_count; piece++)
        found = found || setting->pieces[piece].properties & GG_MATCH3_DELIVERED;
    for (int i = 0; i < board->count; i++)
        found = found || (board->cells[i].kind == GG_MATCH3_INGREDIENT && !board->cells[i].piece);
    return found;
}

/* Portals that lead to one cell share a number. */
static void trace_portals(struct passage *passages, const struct survey *board) {
    int portals = 0;
    for (int i = 0; i < board->count; i++) {
        gg_match3_route route = board->routes[i];
        if (route.portal_x < 0)
            continue;
        struct passage *end = &passages[route.portal_y * board->width + route.portal_x];
        end->portal_to = end->portal_to ? end->portal_to : ++portals;
        passages[i].portal_from = end->portal_to;
    }
}

/* Where a belt jumps, it is drawn as running on the way that it came. */
static void trace_belts(struct passage *passages, const struct survey *board) {
    for (int i = 0; i < board->count; i++) {
        point here = {i % board->width, i / board->width};
        point next = {board->routes[i].belt_x, board->routes[i].belt_y};
        passages[i].belt = next.x < 0 ? NO_BELT : direction_towards(here, next);
        passages[i].belt_arrives = passages[i].belt;
        passages[i].belt_jumps = next.x >= 0 && !same_point(neighbor(here, passages[i].belt), next);
    }
    for (int i = 0; i < board->count; i++) {
        if (passages[i].belt == NO_BELT || passages[i].belt_jumps)
            continue;
        int next = board->routes[i].belt_y * board->width + board->routes[i].belt_x;
        passages[next].belt_arrives = passages[i].belt;
        if (passages[next].belt_jumps)
            passages[next].belt = passages[i].belt;
    }
}

static void read_passages(struct setting *setting, const struct survey *board) {
    bool signs_sources = !has_usual_sources(board);
    bool signs_exits = has_deliveries(setting, board);
    setting->passages = renew(setting->passages, (size_t)board->count, sizeof(struct passage));
    for (int i = 0; i < board->count; i++) {
        gg_match3_route route = board->routes[i];
        setting->passages[i].gravity = GG_DOWN;
        if (board->cells[i].terrain != GG_MATCH3_OPEN)
            continue;
        bool is_special = route.source && route.source != '+';
        setting->passages[i] =
            (struct passage){.gravity = route.gravity,
                             .is_source = route.source != 0,
                             .shows_source = is_special || (route.source && signs_sources),
                             .is_special_source = is_special,
                             .shows_exit = route.is_exit && signs_exits};
        setting->gravity_varies = setting->gravity_varies || route.gravity != GG_DOWN;
    }
    trace_portals(setting->passages, board);
    trace_belts(setting->passages, board);
    for (int i = 0; i < board->count; i++)
        setting->has_signs = setting->has_signs || needs_sign(&setting->passages[i]);
}

/* The first letter of its name that is free, or else of the alphabet. X stands for a crate. */
static char choose_letter(const struct setting *setting, int piece) {
    phrase choices = {""};
    phrase_add(&choices, "%sabcdefghijklmnopqrstuvwyz", setting->pieces[piece].name);
    for (const char *choice = choices.text; *choice; choice++) {
        int letter = toupper(*choice);
        if (isupper(letter) && letter != 'X' && !memchr(setting->letters, letter, (size_t)piece))
            return (char)letter;
    }
    return "%?/"[piece % 3];
}

static void read_match3(struct setting *setting, const gg_match3 *game) {
    struct survey board;
    gg_match3_get_rules(game, &setting->match3, sizeof setting->match3);
    setting->piece_count = smaller(gg_match3_piece_count(game), MAX_PIECES);
    for (int piece = 1; piece <= setting->piece_count; piece++)
        gg_match3_get_piece(game, piece, &setting->pieces[piece], sizeof(gg_match3_piece));
    for (int piece = FIRST_OWN_PIECE; piece <= setting->piece_count; piece++)
        setting->letters[piece] = choose_letter(setting, piece);
    board.width = setting->match3.width;
    board.count = board.width * setting->match3.height;
    gg_match3_get_board(game, board.cells, (size_t)board.count);
    gg_match3_get_routes(game, board.routes, (size_t)board.count);
    read_passages(setting, &board);
}

void setting_read(struct setting *setting, const gg_game *game) {
    setting->kind = gg_game_kind(game);
    if (setting->kind == GG_GAME_2048)
        gg_2048_get_rules(gg_game_as_2048(game), &setting->rules_2048, sizeof setting->rules_2048);
    else if (setting->kind == GG_GAME_MINES)
        gg_mines_get_rules(gg_game_as_mines(game), &setting->mines, sizeof setting->mines);
    else
        read_match3(setting, gg_game_as_match3(game));
}

void setting_release(struct setting *setting) {
    free(setting->passages);
}

bool needs_sign(const struct passage *passage) {
    return passage->shows_source || passage->shows_exit || passage->portal_from ||
           passage->portal_to || passage->belt != NO_BELT || passage->gravity != GG_DOWN;
}

bool is_large(const gg_match3_piece *piece) {
    return piece->width * piece->height > 1;
}

bool counts_down(const gg_match3_piece *piece) {
    return piece->triggers >> GG_MATCH3_TRIGGER_ZERO & 1;
}

int setting_rung(const struct setting *setting, int64_t value) {
    int32_t merge = setting->rules_2048.merge;
    uint64_t below = (uint64_t)setting->rules_2048.base;
    int rung = 1;
    for (uint64_t step = below; step < (uint64_t)value; rung++) {
        uint64_t gain = merge == GG_2048_MERGE_FIBONACCI ? below
                        : merge == GG_2048_MERGE_TRIPLES ? 2 * step
                                                         : step;
        below = step;
        step += gain;
    }
    return rung;
}
