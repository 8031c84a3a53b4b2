#include "boards.h"

#include <string.h>

gg_2048 *game_from(const char *text, const gg_host *host) {
    char lines[1024];
    snprintf(lines, sizeof lines, "%s", text);
    for (char *slash = strchr(lines, '/'); slash; slash = strchr(slash, '/'))
        *slash = '\n';
    gg_host with_undo = host ? *host : (gg_host){.size = sizeof(gg_host)};
    with_undo.undo_limit = 8;
    gg_2048 *game;
    gg_error error;
    gg_status status = gg_2048_from_text(lines, sizeof lines, 1, &with_undo, &game, &error);
    require(status == GG_OK, "%s", error.message);
    return game;
}

void require_board(const gg_2048 *game, const char *expected) {
    gg_2048_rules rules;
    require_ok(gg_2048_get_rules(game, &rules, sizeof rules));
    char actual[8192];
    char *end = actual;
    for (int32_t i = 0; i < rules.width * rules.height; i++) {
        gg_2048_cell cell;
        require_ok(gg_2048_get_cell(game, i % rules.width, i / rules.width, &cell));
        if (i > 0)
            end += sprintf(end, i % rules.width ? " " : " / ");
        if (cell.value > 0)
            end += sprintf(end, "%lld", (long long)cell.value);
        else
            end += sprintf(end, cell.value ? "#" : ".");
    }
    ck_assert_str_eq(actual, expected);
}

gg_2048_rules classic_rules(void) {
    gg_2048_rules rules;
    require_ok(gg_2048_rules_init(&rules, sizeof rules, GG_2048_PRESET_CLASSIC));
    return rules;
}

bool move_at_random(gg_2048 *game, dice *source) {
    uint32_t legal = gg_2048_legal_mask(game);
    if (!legal)
        return false;
    int32_t direction;
    do
        direction = roll(source, GG_UP, GG_LEFT);
    while (!(legal >> direction & 1));
    require_ok(gg_2048_move(game, direction));
    return true;
}
