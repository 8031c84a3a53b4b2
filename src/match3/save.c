/* Match-3's part of a save. docs/save-formats.md has the layout. */
#include "../core/save.h"

#include "game.h"
#include "judge.h"
#include "level.h"

enum { CELL_LENGTH = 7, NO_CELL = 0xFFFF };

static size_t body_length(size_t cells, uint32_t version) {
    (void)version;
    size_t counters = 5 * 8 + (GGI_MATCH3_MAX_COLORS + 1) * 4;
    size_t cascade = 4 * 2 + 2;
    return 2 * cells * CELL_LENGTH + counters + cascade;
}

static void write_grid(const gg_match3 *game, ggi_match3_grid grid, ggi_writer *writer) {
    for (size_t i = 0; i < ggi_cell_count(&game->core); i++) {
        gg_match3_cell cell = ggi_match3_cell_at(&grid, ggi_match3_spot_of(game, i));
        const uint8_t bytes[CELL_LENGTH] = {cell.color, cell.kind,  cell.terrain, cell.jelly,
                                            cell.lock,  cell.crate, cell.tag};
        ggi_put_bytes(writer, bytes, sizeof bytes);
    }
}

static void write_spot(const gg_match3 *game, int spot, ggi_writer *writer) {
    ggi_put_uint(writer, spot == GGI_MATCH3_NOWHERE ? NO_CELL : ggi_match3_cell_of(game, spot), 2);
}

static void write_body(const ggi_game *core, uint32_t version, ggi_writer *writer) {
    (void)version;
    const gg_match3 *game = (const gg_match3 *)core;
    const ggi_match3_position *position = &game->position;
    write_grid(game, ggi_match3_start_board(game), writer);
    write_grid(game, ggi_match3_board(game), writer);
    ggi_put_uint(writer, (uint64_t)position->score, 8);
    ggi_put_uint(writer, (uint64_t)position->moves_made, 8);
    ggi_put_uint(writer, (uint64_t)position->moves_left, 8);
    ggi_put_uint(writer, (uint64_t)position->time_granted, 8);
    ggi_put_uint(writer, (uint64_t)game->time_spent, 8);
    for (size_t i = 0; i < GGI_MATCH3_MAX_COLORS; i++)
        ggi_put_uint(writer, (uint64_t)position->colors_left[i], 4);
    ggi_put_uint(writer, (uint64_t)position->ingredients_left, 4);
    ggi_put_uint(writer, position->steps, 2);
    write_spot(game, position->swapped[0], writer);
    write_spot(game, position->swapped[1], writer);
    write_spot(game, position->second_blast_spot, writer);
    ggi_put_byte(writer, position->second_blast_kind);
    ggi_put_byte(writer, position->phase);
}

static const char *read_grid(gg_match3 *game, ggi_match3_grid grid, bool is_dealt,
                             ggi_reader *reader) {
    for (size_t i = 0; i < ggi_cell_count(&game->core); i++) {
        uint8_t bytes[CELL_LENGTH];
        ggi_take_bytes(reader, bytes, sizeof bytes);
        gg_match3_cell cell = {.color = bytes[0],
                               .kind = bytes[1],
                               .terrain = bytes[2],
                               .jelly = bytes[3],
                               .lock = bytes[4],
                               .crate = bytes[5],
                               .tag = bytes[6]};
        const char *fault = ggi_match3_cell_fault(&game->rules, cell);
        if (fault)
            return fault;
        if (is_dealt && ggi_match3_is_undealt(cell))
            return "a tile has no colour";
        ggi_match3_put_cell(&grid, ggi_match3_spot_of(game, i), cell);
    }
    return NULL;
}

static const char *read_counters(gg_match3 *game, ggi_reader *reader) {
    ggi_match3_position *position = &game->position;
    position->score = (int64_t)ggi_take_uint(reader, 8);
    position->moves_made = (int64_t)ggi_take_uint(reader, 8);
    position->moves_left = (int64_t)ggi_take_uint(reader, 8);
    position->time_granted = (int64_t)ggi_take_uint(reader, 8);
    game->time_spent = (int64_t)ggi_take_uint(reader, 8);
    if (position->score < 0 || position->moves_made < 0 || game->time_spent < 0)
        return "its score, count of moves or clock is negative";
    if (game->rules.move_limit ? position->moves_left < 0 : position->moves_left != -1)
        return "its moves left do not fit its move limit";
    if (game->rules.time_limit_ms ? position->time_granted < game->rules.time_limit_ms
                                  : position->time_granted || game->time_spent)
        return "its clock does not fit its time limit";
    return NULL;
}

static bool read_goal(ggi_reader *reader, int32_t target, int32_t *left) {
    uint64_t saved = ggi_take_uint(reader, 4);
    *left = (int32_t)(saved & INT32_MAX);
    return saved <= (uint64_t)target;
}

static const char *read_goals(gg_match3 *game, ggi_reader *reader) {
    bool fit = true;
    for (size_t i = 0; i < GGI_MATCH3_MAX_COLORS; i++)
        fit &= read_goal(reader, game->rules.goal_colors[i], &game->position.colors_left[i]);
    fit &= read_goal(reader, game->rules.goal_ingredients, &game->position.ingredients_left);
    return fit ? NULL : "more is left of a goal than it asks for";
}

static bool read_spot(const gg_match3 *game, ggi_reader *reader, int16_t *spot) {
    size_t cell = (size_t)ggi_take_uint(reader, 2);
    bool on_board = cell < ggi_cell_count(&game->core);
    *spot = (int16_t)(on_board ? ggi_match3_spot_of(game, cell) : GGI_MATCH3_NOWHERE);
    return on_board || cell == NO_CELL;
}

static bool swap_is_possible(const gg_match3 *game, const int16_t *swapped) {
    if (swapped[0] == GGI_MATCH3_NOWHERE || swapped[1] == GGI_MATCH3_NOWHERE)
        return swapped[0] == swapped[1];
    return game->position.steps == 0 && ggi_match3_are_neighbors(game, swapped[0], swapped[1]);
}

static bool second_blast_is_possible(const ggi_match3_position *position) {
    if (position->second_blast_spot == GGI_MATCH3_NOWHERE)
        return position->second_blast_kind == GG_MATCH3_EMPTY;
    return position->second_blast_kind == GG_MATCH3_WRAPPED_ARMED ||
           position->second_blast_kind == GG_MATCH3_COLOR_BOMB;
}

static const char *read_cascade(gg_match3 *game, ggi_reader *reader) {
    ggi_match3_position *position = &game->position;
    position->steps = (uint16_t)ggi_take_uint(reader, 2);
    if (!read_spot(game, reader, &position->swapped[0]) ||
        !read_spot(game, reader, &position->swapped[1]) ||
        !read_spot(game, reader, &position->second_blast_spot))
        return "its cascade names a cell off the board";
    position->second_blast_kind = ggi_take_byte(reader);
    if (position->steps > GGI_MATCH3_MAX_STEPS || !swap_is_possible(game, position->swapped) ||
        !second_blast_is_possible(position))
        return "its cascade is impossible";
    return NULL;
}

/* Only that a dead board was found stuck does not follow from the rest of the save. */
static const char *read_phase(gg_match3 *game, ggi_reader *reader) {
    ggi_match3_position *position = &game->position;
    ggi_match3_position saved = *position;
    saved.phase = ggi_take_byte(reader);
    ggi_match3_survey(game);
    ggi_match3_judge(game);
    if (position->phase == GGI_MATCH3_DEAD && saved.phase == GGI_MATCH3_STUCK)
        position->phase = GGI_MATCH3_STUCK;
    bool fits = position->phase == saved.phase && position->steps == saved.steps &&
                position->swapped[0] == saved.swapped[0];
    return fits ? NULL : "its state does not fit its board";
}

static const char *read_body(ggi_game *core, uint32_t version, ggi_reader *reader) {
    (void)version;
    gg_match3 *game = (gg_match3 *)core;
    const char *fault = read_grid(game, ggi_match3_start_board(game), false, reader);
    if (!fault)
        fault = read_grid(game, ggi_match3_board(game), true, reader);
    if (!fault)
        fault = read_counters(game, reader);
    if (!fault)
        fault = read_goals(game, reader);
    if (!fault)
        fault = read_cascade(game, reader);
    return fault ? fault : read_phase(game, reader);
}

static const ggi_save_codec codec = {.ops = &ggi_match3_ops,
                                     .game_code = {'M', 'A', 'T', '3'},
                                     .version = 1,
                                     .length = body_length,
                                     .write = write_body,
                                     .read = read_body};

gg_status gg_match3_save(const gg_match3 *game, void *buffer, size_t capacity, size_t *length) {
    return ggi_save(&codec, (const ggi_game *)game, buffer, capacity, length);
}

gg_status gg_match3_load(const void *data, size_t length, const gg_host *host, gg_match3 **game,
                         gg_error *error) {
    return ggi_load(&codec, data, length, host, game, error);
}
