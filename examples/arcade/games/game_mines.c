#include "../art/art.h"
#include "hint_mines.h"

#include <gridgames/mines_solver.h>

static gg_status open_game(struct table *table, const char *text, uint64_t seed,
                           const gg_host *host, gg_error *error) {
    gg_mines *game = NULL;
    gg_mines_solver *solver = NULL;
    gg_mines_rules rules;
    gg_status status = gg_mines_from_text(text, SDL_strlen(text), seed, host, &game, error);
    if (status != GG_OK)
        return status;
    table->handle = game;
    gg_mines_get_rules(game, &rules, sizeof rules);
    table->hexagonal = rules.topology == GG_MINES_HEX;
    if (rules.width > MAX_SIDE || rules.height > MAX_SIDE) {
        SDL_snprintf(error->message, sizeof error->message,
                     "the board is %d by %d, and the arcade shows at most %d by %d", rules.width,
                     rules.height, MAX_SIDE, MAX_SIDE);
        return error->status = GG_ERR_LIMIT;
    }
    status = gg_mines_solver_create(&rules, NULL, &solver, error);
    table->solver = solver;
    return status;
}

static void close_game(struct table *table) {
    gg_mines_solver_destroy(table->solver);
    gg_mines_destroy(table->handle);
}

static const gg_event *events(const struct table *table, size_t *count) {
    return gg_mines_events(table->handle, count);
}

static int kind_at(const struct table *table, spot at) {
    gg_mines_cell cell = {0};
    gg_mines_get_cell(table->handle, at.x, at.y, &cell);
    return cell.kind;
}

/* It goes by the picture, so a double click cannot chord a number that was never seen. */
static gg_status tap(struct table *table, spot at) {
    const struct scene *scene = &table->animator.scene;
    if (scene->cells[scene_index(scene, at)].kind == GG_MINES_OPEN)
        return table_show(table, gg_mines_chord(table->handle, at.x, at.y));
    gg_status status = table_show(table, gg_mines_reveal(table->handle, at.x, at.y));
    if (status == GG_ERR_LIMIT)
        table_say(table, "Found no board that needs no guess from there. Try another cell.");
    return status;
}

static gg_status mark(struct table *table, spot at) {
    return table_show(table, gg_mines_flag(table->handle, at.x, at.y));
}

/* Flags the mines of the proof, and opens the cell even if the player had flagged it. */
static gg_status obey_hint(struct table *table, spot at) {
    const struct scene *scene = &table->animator.scene;
    for (int i = 0; i < scene->width * scene->height; i++)
        if (table->hint.roles[i] == ROLE_MINE &&
            kind_at(table, scene_spot(scene, i)) == GG_MINES_COVERED)
            mark(table, scene_spot(scene, i));
    if (kind_at(table, at) == GG_MINES_FLAG)
        mark(table, at);
    return tap(table, at);
}

static gg_status act(struct table *table, struct action action) {
    switch (action.verb) {
    case TAP:
        return tap(table, action.cell);
    case MARK:
        return mark(table, action.cell);
    case OBEY_HINT:
        return obey_hint(table, action.cell);
    case UNDO:
        return table_show(table, gg_mines_undo(table->handle));
    case REDO:
        return table_show(table, gg_mines_redo(table->handle));
    case RESTART:
        return table_show(table, gg_mines_restart(table->handle, action.seed));
    default:
        return GG_REJECTED;
    }
}

static void describe(const struct table *table, struct status *status) {
    const struct scene *scene = &table->animator.scene;
    gg_mines_rules rules = {0};
    gg_mines_get_rules(table->handle, &rules, sizeof rules);
    int safe = rules.width * rules.height - rules.mines;
    int left = safe - scene_count(scene, GG_MINES_OPEN);
    status->figures[0] = (struct figure){"MINES", .value = gg_mines_remaining(table->handle)};
    status->figures[1] = (struct figure){"SECONDS", .value = (int64_t)table->seconds};
    status->goals[status->goal_count++] = (struct goal){
        "Safe cells", paint_cover, COVER | (table->hexagonal ? HEXAGONAL : 0), left, safe, true};
    status->can_undo = gg_mines_undo_count(table->handle) > 0;
    status->can_redo = gg_mines_redo_count(table->handle) > 0;
    status->loss = "Boom!";
}

const struct game GAME_MINES = {
    .name = "mines",
    .title = "Minesweeper",
    .help = "Click or Space opens a cell, or those around a number. Right click or F flags.",
    .accent = SKY,
    .skin = &SKIN_MINES,
    .has_cursor = true,
    .open = open_game,
    .close = close_game,
    .events = events,
    .act = act,
    .hint = hint_mines,
    .describe = describe,
};
