#include "fixture.h"

#include <string.h>

static gg_match3 *current;
static char drawing[MAX_CELLS + 33];

static void expand(const char *text, char *expanded) {
    int x = 0;
    int y = 0;
    for (; *text; text++, expanded++) {
        *expanded = *text;
        if (*text == '~')
            *expanded = "CDEF"[(unsigned)(x + 2 * y) % 4];
        x += strchr("~ABCDEFGH?*@#_.", *text) != NULL;
        if (*text == ':')
            y = -1;
        if (*text == '\\')
            *expanded = '/';
        if (*text == '/') {
            *expanded = '\n';
            x = 0;
            y++;
        }
    }
    *expanded = '\0';
}

gg_match3 *hosted_level(const char *text, gg_host host) {
    char expanded[4096];
    gg_error error;
    expand(text, expanded);
    gg_match3_destroy(current);
    require(gg_match3_from_text(expanded, strlen(expanded), 1, &host, &current, &error) == GG_OK,
            "line %d: %s", error.line, error.message);
    return current;
}

static const gg_host undoing_host = {.size = sizeof(gg_host), .undo_limit = 8};

gg_match3 *level(const char *text) {
    return hosted_level(text, undoing_host);
}

gg_match3 *hosted_level_with(const char *text, const char *initials, gg_host host) {
    char whole[4096];
    char *next = whole + sprintf(whole, "%s/pieces:/", text);
    for (; *initials; initials++) {
        char key[] = {'p', 'i', 'e', 'c', 'e', ' ', *initials, '\0'};
        const char *name = strstr(text, key) ? strstr(text, key) + strlen("piece ") : NULL;
        next += sprintf(next, "%.*s ", name ? (int)strcspn(name, ":") : 1, name ? name : initials);
    }
    return hosted_level(whole, host);
}

gg_match3 *level_with(const char *text, const char *initials) {
    return hosted_level_with(text, initials, undoing_host);
}

gg_match3_rules rules_of(const gg_match3 *game) {
    gg_match3_rules rules;
    require_ok(gg_match3_get_rules(game, &rules, sizeof rules));
    return rules;
}

gg_match3_solver *solver_for(const gg_match3 *game) {
    gg_match3_rules rules = rules_of(game);
    gg_match3_solver *solver;
    require_ok(gg_match3_solver_create(&rules, NULL, &solver, NULL));
    return solver;
}

gg_match3_progress progress_of(const gg_match3 *game) {
    gg_match3_progress progress;
    require_ok(gg_match3_get_progress(game, &progress, sizeof progress));
    return progress;
}

gg_match3_cell cell_of(const gg_match3 *game, int32_t x, int32_t y) {
    gg_match3_cell cell;
    require_ok(gg_match3_get_cell(game, x, y, &cell));
    return cell;
}

size_t swap_count(const gg_match3 *game) {
    size_t count;
    require_ok(gg_match3_legal_swaps(game, NULL, 0, &count));
    return count;
}

size_t count_of(const gg_match3 *game, uint16_t type) {
    size_t count;
    const gg_event *events = gg_match3_events(game, &count);
    return count_events(events, count, type);
}

gg_event event_of(const gg_match3 *game, uint16_t type, size_t skip) {
    size_t count;
    const gg_event *events = gg_match3_events(game, &count);
    return *find_event(events, count, type, skip);
}

static const char *draw(const gg_match3 *game, uint16_t detail,
                        char (*draw_cell)(const gg_match3 *, gg_match3_cell, uint16_t)) {
    gg_match3_rules rules = rules_of(game);
    char *next = drawing;
    for (int32_t y = 0; y < rules.height; y++) {
        for (int32_t x = 0; x < rules.width; x++)
            *next++ = draw_cell(game, cell_of(game, x, y), detail);
        *next++ = y + 1 < rules.height ? '/' : '\0';
    }
    return drawing;
}

static char draw_layer(const gg_match3 *game, gg_match3_cell cell, uint16_t layer) {
    (void)game;
    const uint8_t values[GG_LAYER_TAG + 1] = {[GG_LAYER_CRATE] = cell.crate,
                                              [GG_LAYER_JELLY] = cell.jelly,
                                              [GG_LAYER_LOCK] = cell.lock,
                                              [GG_LAYER_TAG] = cell.tag};
    return ".123456789"[values[layer] % 10];
}

static char draw_letter(const gg_match3 *game, gg_match3_cell cell, uint16_t hides_new) {
    for (size_t i = 0; hides_new && i < count_of(game, GG_EVENT_SPAWN); i++)
        if (event_of(game, GG_EVENT_SPAWN, i).tile == cell.tile)
            return '+';
    if (cell.kind && !cell.color)
        return cell.kind == GG_MATCH3_INGREDIENT ? '@' : '*';
    if (cell.kind)
        return " ABCDEFGH"[cell.color];
    return "._#="[cell.crate ? 3 : cell.terrain];
}

static char draw_name(const gg_match3 *game, gg_match3_cell cell, uint16_t slot) {
    gg_match3_piece piece;
    int32_t number = slot == GG_MATCH3_SLOT_FLOOR   ? cell.floor
                     : slot == GG_MATCH3_SLOT_COVER ? cell.cover
                                                    : cell.piece;
    return (char)(gg_match3_get_piece(game, number, &piece, sizeof piece) == GG_OK ? piece.name[0]
                                                                                   : '.');
}

static char draw_mark(const gg_match3 *game, gg_match3_cell cell, uint16_t unused) {
    (void)game;
    (void)unused;
    return "..-|+!*.>"[cell.kind];
}

const char *marks(const gg_match3 *game) {
    return draw(game, 0, draw_mark);
}

static char draw_count(const gg_match3 *game, gg_match3_cell cell, uint16_t unused) {
    (void)game;
    (void)unused;
    int held = cell.crate ? cell.crate : cell.count;
    return ".123456789"[(cell.lock ? cell.lock : held ? held : cell.jelly) % 10];
}

const char *counts(const gg_match3 *game) {
    return draw(game, 0, draw_count);
}

const char *names(const gg_match3 *game, uint16_t slot) {
    return draw(game, slot, draw_name);
}

gg_match3 *reloaded(const gg_match3 *game) {
    static char save[1 << 16];
    size_t length;
    gg_match3 *loaded;
    gg_error error;
    require_ok(gg_match3_save(game, save, sizeof save, &length));
    require(gg_match3_load(save, length, NULL, &loaded, &error) == GG_OK, "%s", error.message);
    return loaded;
}

void pass_move(gg_match3 *game) {
    require_ok(gg_match3_spend(game));
    gg_match3_settle(game);
}

const char *layers(const gg_match3 *game, uint16_t layer) {
    return draw(game, layer, draw_layer);
}

const char *letters(const gg_match3 *game) {
    return draw(game, false, draw_letter);
}

const char *survivors(const gg_match3 *game) {
    return draw(game, true, draw_letter);
}

const char *removals(const gg_match3 *game) {
    layers(game, GG_LAYER_WALL); /* all dots */
    for (size_t i = 0; i < count_of(game, GG_EVENT_REMOVE); i++) {
        gg_event removal = event_of(game, GG_EVENT_REMOVE, i);
        char *place = &drawing[removal.y * (rules_of(game).width + 1) + removal.x];
        require(*place == '.', "two tiles were removed at (%d, %d)", removal.x, removal.y);
        *place = 'x';
    }
    return drawing;
}

void hit(gg_match3 *game, int32_t x, int32_t y) {
    require_ok(gg_match3_hit(game, x, y));
}

void swap_and_step(gg_match3 *game, int32_t x1, int32_t y1, int32_t x2, int32_t y2) {
    require_ok(gg_match3_swap(game, x1, y1, x2, y2));
    require_ok(gg_match3_step(game));
}

void swap_at_random(gg_match3 *game, dice *source) {
    gg_match3_pair swaps[3 * MAX_CELLS];
    size_t count;
    require_ok(gg_match3_legal_swaps(game, swaps, COUNT(swaps), &count));
    require(count > 0, "there is no legal swap");
    gg_match3_pair swap = swaps[roll(source, 0, (int32_t)count - 1)];
    require_ok(gg_match3_swap(game, swap.x1, swap.y1, swap.x2, swap.y2));
}

static bool three_alike(const gg_match3_cell *cell, int32_t step) {
    return cell->color && cell[step].color == cell->color && cell[2 * step].color == cell->color;
}

bool has_line(const gg_match3_cell *cells, int32_t width, int32_t height) {
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            if ((x + 2 < width && three_alike(&cells[y * width + x], 1)) ||
                (y + 2 < height && three_alike(&cells[y * width + x], width)))
                return true;
    return false;
}

static bool is_special(gg_match3_cell cell) {
    return cell.kind != GG_MATCH3_PLAIN && cell.kind != GG_MATCH3_INGREDIENT;
}

bool is_legal_swap(gg_match3_cell *cells, int32_t width, int32_t height, gg_match3_pair swap) {
    gg_match3_cell *first = &cells[swap.y1 * width + swap.x1];
    gg_match3_cell *second = &cells[swap.y2 * width + swap.x2];
    const gg_match3_cell before[] = {*first, *second};
    if (!first->kind || !second->kind || first->lock || second->lock)
        return false;
    if ((is_special(*first) && is_special(*second)) ||
        (first->kind == GG_MATCH3_COLOR_BOMB && second->color) ||
        (second->kind == GG_MATCH3_COLOR_BOMB && first->color))
        return true;
    *first = before[1];
    *second = before[0];
    bool makes_line = has_line(cells, width, height);
    *first = before[0];
    *second = before[1];
    return makes_line;
}

void require_playable(const gg_match3 *game) {
    gg_match3_cell cells[MAX_CELLS];
    gg_match3_rules rules = rules_of(game);
    gg_match3_pair swaps[2 * MAX_CELLS];
    size_t count;
    require_equal(gg_match3_state(game), GG_STATE_PLAYING);
    require_ok(gg_match3_get_board(game, cells, MAX_CELLS));
    require_ok(gg_match3_legal_swaps(game, swaps, COUNT(swaps), &count));
    require(!has_line(cells, rules.width, rules.height), "%s has a line", letters(game));
    require(count && is_legal_swap(cells, rules.width, rules.height, swaps[0]),
            "%s has no legal swap", letters(game));
}
