#include "boards.h"

#include <string.h>

static gg_host with_undo(const gg_host *host) {
    gg_host undoing = host ? *host : (gg_host){.size = sizeof undoing};
    undoing.undo_limit = 100;
    return undoing;
}

gg_mines *game_from(const char *text, const gg_host *host) {
    char lines[2048];
    require(snprintf(lines, sizeof lines, "%s", text) < (int)sizeof lines, "the text is too long");
    for (char *bar = lines; (bar = strchr(bar, '|'));)
        *bar = '\n';
    gg_host undoing = with_undo(host);
    gg_mines *game;
    gg_error error;
    require(gg_mines_from_text(lines, sizeof lines, 1, &undoing, &game, &error) == GG_OK, "%s",
            error.message);
    return game;
}

gg_mines *game_under(gg_mines_rules rules, uint64_t seed, const gg_host *host) {
    gg_host undoing = with_undo(host);
    gg_mines *game;
    gg_error error;
    require(gg_mines_create(&rules, seed, &undoing, &game, &error) == GG_OK, "%s", error.message);
    return game;
}

gg_mines_rules rules_of(int32_t width, int32_t height, int32_t mines, int32_t topology,
                        int32_t first_click) {
    return (gg_mines_rules){.size = sizeof(gg_mines_rules),
                            .width = width,
                            .height = height,
                            .mines = mines,
                            .topology = topology,
                            .first_click = first_click};
}

static void require_letters(const gg_mines *game, const char *letters, const char *expected) {
    gg_mines_rules rules;
    require_ok(gg_mines_get_rules(game, &rules, sizeof rules));
    char actual[2 * PICTURE_CELLS] = "";
    size_t length = 0;
    for (int32_t cell = 0; cell < rules.width * rules.height; cell++) {
        if (cell && cell % rules.width == 0)
            actual[length++] = '|';
        actual[length++] = letters[cell];
    }
    ck_assert_str_eq(actual, expected);
}

void require_view(const gg_mines *game, const char *expected) {
    gg_mines_cell cells[PICTURE_CELLS] = {0};
    char letters[PICTURE_CELLS];
    require_ok(gg_mines_get_board(game, cells, PICTURE_CELLS));
    for (size_t i = 0; i < PICTURE_CELLS; i++) {
        require(cells[i].kind == GG_MINES_OPEN || !cells[i].adjacent, "cell %zu leaks", i);
        letters[i] = (char)("?FQ0*XWS"[cells[i].kind] + cells[i].adjacent);
    }
    require_letters(game, letters, expected);
}

void require_layout(const gg_mines *game, const char *expected) {
    uint8_t is_mine[PICTURE_CELLS] = {0};
    char letters[PICTURE_CELLS];
    require_ok(gg_mines_get_layout(game, is_mine, PICTURE_CELLS));
    for (size_t i = 0; i < PICTURE_CELLS; i++)
        letters[i] = ".*"[is_mine[i]];
    require_letters(game, letters, expected);
}

gg_mines_stats stats_of(const gg_mines *game) {
    gg_mines_stats stats;
    require_ok(gg_mines_get_stats(game, &stats, sizeof stats));
    return stats;
}

size_t neighbors_of(const gg_mines *game, uint32_t cell, uint32_t cells[8]) {
    gg_mines_rules rules;
    size_t count;
    require_ok(gg_mines_get_rules(game, &rules, sizeof rules));
    require_ok(gg_mines_neighbors(game, (int32_t)cell % rules.width, (int32_t)cell / rules.width,
                                  cells, 8, &count));
    return count;
}
