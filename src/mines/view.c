#include "view.h"

#include <string.h>

void ggi_mines_show_cell(gg_mines *game, uint32_t beat, size_t cell) {
    gg_mines_cell seen = ggi_mines_cell(game, cell);
    uint16_t type = seen.kind <= GG_MINES_QUESTION ? GG_EVENT_MARK : GG_EVENT_REVEAL;
    gg_event event = ggi_event_at(&game->core, type, beat, cell);
    event.kind = seen.kind;
    event.value = seen.adjacent;
    ggi_emit(&game->core, event);
}

void ggi_mines_show_lives(gg_mines *game, uint32_t beat) {
    ggi_emit(&game->core, (gg_event){.type = GG_EVENT_COUNTER,
                                     .kind = GG_COUNTER_LIVES_LEFT,
                                     .beat = beat,
                                     .value = ggi_mines_lives_left(game)});
}

void ggi_mines_describe(ggi_game *core) {
    gg_mines *game = (gg_mines *)core;
    const uint8_t *kinds = ggi_mines_kinds(game);
    size_t cells = ggi_cell_count(core);
    for (size_t cell = 0; cell < cells; cell++)
        if (kinds[cell] != GG_MINES_COVERED)
            ggi_mines_show_cell(game, 0, cell);
    if (game->rules.extra_lives)
        ggi_mines_show_lives(game, 0);
    ggi_emit_state(core, 0, GG_STATE_PLAYING, game->position.state);
}

static bool changes_a_kind(const gg_mines *game, ggi_change change, size_t *cell) {
    *cell = change.offset - (size_t)(ggi_mines_kinds(game) - (const uint8_t *)game);
    return change.size > 0 && *cell < ggi_cell_count(&game->core);
}

/* A list of actions may change a cell's kind several times, but only the last is shown. This notes
 * in the scratch space which record that is, counting from 0. */
static const uint32_t *find_last_changes(gg_mines *game, ggi_step step) {
    uint32_t *last = ggi_mines_queue(game);
    ggi_change change;
    size_t cell;
    for (uint32_t record = 0; ggi_step_next(&step, &change); record++)
        if (changes_a_kind(game, change, &cell))
            last[cell] = record;
    return last;
}

void ggi_mines_retrace(ggi_game *core, ggi_step step, bool undoing) {
    (void)undoing;
    gg_mines *game = (gg_mines *)core;
    ggi_mines_position shown;
    memcpy(&shown, ggi_step_replaced(step), sizeof shown);
    uint32_t beat = 0;
    const uint32_t *last = find_last_changes(game, step);
    ggi_change change;
    size_t cell;
    for (uint32_t record = 0; ggi_step_next(&step, &change); record++) {
        beat += change.size == 0;
        if (changes_a_kind(game, change, &cell) && last[cell] == record)
            ggi_mines_show_cell(game, beat, cell);
    }
    if (shown.survived != game->position.survived)
        ggi_mines_show_lives(game, beat);
    ggi_emit_state(core, beat, shown.state, game->position.state);
}
