/* Match-3's part of a save. docs/save-formats.md has the layout. Format 2 is format 1 with the
 * level's description before it, the pieces of each cell, and more state after it. */
#include "../core/save.h"

#include "cells.h"
#include "game.h"
#include "goals.h"
#include "judge.h"
#include "save_level.h"
#include "survey.h"

#include <string.h>

enum { FIRST_CELL_LENGTH = 7, CELL_LENGTH = 11, FIRST_GOAL_SLOTS = GGI_MATCH3_MAX_COLORS + 1 };

static size_t saved_cell_length(uint32_t version) {
    return version == 1 ? FIRST_CELL_LENGTH : CELL_LENGTH;
}

static int saved_goal_slots(uint32_t version) {
    return version == 1 ? FIRST_GOAL_SLOTS : GGI_MATCH3_MAX_GOALS;
}

static size_t match3_body_length(size_t cells, uint32_t version) {
    size_t counters = 5 * sizeof(int64_t) + (size_t)saved_goal_slots(version) * sizeof(int32_t);
    size_t cascade = 4 * sizeof(uint16_t) + 2;
    size_t stages = 4 + sizeof(uint16_t) + sizeof(ggi_match3_piece_set) +
                    (GGI_MATCH3_THINGS - 1) * sizeof(uint16_t) + cells;
    return 2 * cells * saved_cell_length(version) + counters + cascade +
           (version == 1 ? 0 : GGI_MATCH3_SHORTEST_LEVEL + stages);
}

static size_t match3_extra_length(const ggi_game *core, uint32_t version) {
    ggi_writer counter = {0};
    ggi_match3_write_level((const gg_match3 *)core, &counter);
    return version == 1 ? 0 : counter.length - GGI_MATCH3_SHORTEST_LEVEL;
}

static bool holds_a_seeker(ggi_match3_grid grid) {
    return memchr(grid.kind, GG_MATCH3_SEEKER, (size_t)grid.spots) != NULL;
}

static uint32_t match3_version_needed(const ggi_game *core) {
    const gg_match3 *game = (const gg_match3 *)core;
    bool is_new = game->level.is_described || ggi_match3_has_taps(&game->rules) ||
                  game->position.verdict || holds_a_seeker(ggi_match3_board(game)) ||
                  holds_a_seeker(ggi_match3_start_board(game));
    return is_new ? 2 : 1;
}

/* The goal whose count a slot holds, or GGI_MATCH3_NOWHERE. Format 1 has a slot for each colour,
 * and one for ingredients. */
static int goal_in_slot(const gg_match3 *game, uint32_t version, int slot) {
    for (int goal = 0; goal < game->level.goal_count; goal++) {
        ggi_match3_aim aim = game->level.goals[goal];
        int first_slot = aim.kind == GG_MATCH3_GOAL_COLOR ? aim.subject - 1 : GGI_MATCH3_MAX_COLORS;
        if (ggi_match3_counts_down(aim.kind) && slot == (version == 1 ? first_slot : goal))
            return goal;
    }
    return GGI_MATCH3_NOWHERE;
}

static void write_saved_grid(const gg_match3 *game, ggi_match3_grid grid, uint32_t version,
                             ggi_writer *writer) {
    for (size_t i = 0; i < ggi_cell_count(&game->core); i++) {
        gg_match3_cell cell = ggi_match3_cell_at(&grid, ggi_match3_spot_of(game, i));
        const uint8_t bytes[CELL_LENGTH] = {cell.color, cell.kind,  cell.terrain, cell.jelly,
                                            cell.lock,  cell.crate, cell.tag,     cell.floor,
                                            cell.piece, cell.cover, cell.count};
        ggi_put_bytes(writer, bytes, saved_cell_length(version));
    }
}

static void write_progress(const gg_match3 *game, uint32_t version, ggi_writer *writer) {
    const ggi_match3_position *position = &game->position;
    const int64_t counters[] = {position->score, position->moves_made, position->moves_left,
                                position->time_granted, game->time_spent};
    for (size_t i = 0; i < GGI_COUNT(counters); i++)
        ggi_put_uint(writer, (uint64_t)counters[i], 8);
    for (int slot = 0; slot < saved_goal_slots(version); slot++) {
        int goal = goal_in_slot(game, version, slot);
        ggi_put_uint(writer, goal == GGI_MATCH3_NOWHERE ? 0 : (uint64_t)position->goals_left[goal],
                     4);
    }
}

static void write_cascade(const gg_match3 *game, ggi_writer *writer) {
    const ggi_match3_position *position = &game->position;
    ggi_put_uint(writer, position->steps, 2);
    ggi_match3_write_spot(game, position->swapped[0], writer);
    ggi_match3_write_spot(game, position->swapped[1], writer);
    ggi_match3_write_spot(game, position->second_blast_spot, writer);
    ggi_put_byte(writer, position->second_blast_kind);
    ggi_put_byte(writer, position->phase);
}

static void write_stages(const gg_match3 *game, ggi_writer *writer) {
    const ggi_match3_position *position = &game->position;
    const uint8_t bytes[] = {position->stage, position->has_stepped, position->is_doomed,
                             position->verdict};
    ggi_put_bytes(writer, bytes, sizeof bytes);
    ggi_put_uint(writer, position->ending_steps, 2);
    ggi_put_uint(writer, position->hurt, 8);
    for (int thing = 1; thing < GGI_MATCH3_THINGS; thing++)
        ggi_put_uint(writer, position->moves_since_given[thing], 2);
    for (size_t cell = 0; cell < ggi_cell_count(&game->core); cell++)
        ggi_put_byte(writer, ggi_match3_arrivals(game)[ggi_match3_spot_of(game, cell)]);
}

static void write_match3_body(const ggi_game *core, uint32_t version, ggi_writer *writer) {
    const gg_match3 *game = (const gg_match3 *)core;
    if (version > 1)
        ggi_match3_write_level(game, writer);
    write_saved_grid(game, ggi_match3_start_board(game), version, writer);
    write_saved_grid(game, ggi_match3_board(game), version, writer);
    write_progress(game, version, writer);
    write_cascade(game, writer);
    if (version > 1)
        write_stages(game, writer);
}

static gg_match3_cell read_saved_cell(uint32_t version, ggi_reader *reader) {
    uint8_t bytes[CELL_LENGTH] = {0};
    ggi_take_bytes(reader, bytes, saved_cell_length(version));
    return (gg_match3_cell){.color = bytes[0],
                            .kind = bytes[1],
                            .terrain = bytes[2],
                            .jelly = bytes[3],
                            .lock = bytes[4],
                            .crate = bytes[5],
                            .tag = bytes[6],
                            .reserved = {bytes[7], bytes[8], bytes[9], bytes[10]}};
}

static const char *read_saved_grid(gg_match3 *game, ggi_match3_grid grid, bool is_dealt,
                                   uint32_t version, ggi_reader *reader) {
    for (size_t i = 0; i < ggi_cell_count(&game->core); i++) {
        gg_match3_cell cell = read_saved_cell(version, reader);
        const char *fault = ggi_match3_cell_fault(game, cell);
        if (fault)
            return fault;
        if (is_dealt && ggi_match3_is_undealt(game, cell))
            return "a tile has no colour";
        ggi_match3_put_cell(&grid, ggi_match3_spot_of(game, i), cell);
    }
    return ggi_match3_defines_pieces(game) ? ggi_match3_census_of(game, &grid).block_fault : NULL;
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

static const char *read_goals_left(gg_match3 *game, uint32_t version, ggi_reader *reader) {
    for (int slot = 0; slot < saved_goal_slots(version); slot++) {
        int goal = goal_in_slot(game, version, slot);
        uint64_t left = ggi_take_uint(reader, 4);
        if (left > (goal == GGI_MATCH3_NOWHERE ? 0 : (uint64_t)game->level.goals[goal].target))
            return "more is left of a goal than it asks for";
        if (left)
            game->position.goals_left[goal] = (int32_t)left;
    }
    return NULL;
}

static bool swap_is_possible(const gg_match3 *game, const int16_t *swapped) {
    if (swapped[0] == GGI_MATCH3_NOWHERE || swapped[1] == GGI_MATCH3_NOWHERE)
        return swapped[0] == swapped[1];
    bool is_tap = swapped[0] == swapped[1] && ggi_match3_has_taps(&game->rules);
    return game->position.steps == 0 &&
           (is_tap || ggi_match3_are_neighbors(game, swapped[0], swapped[1]));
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
    if (!ggi_match3_read_spot(game, reader, &position->swapped[0]) ||
        !ggi_match3_read_spot(game, reader, &position->swapped[1]) ||
        !ggi_match3_read_spot(game, reader, &position->second_blast_spot))
        return "its cascade names a cell off the board";
    position->second_blast_kind = ggi_take_byte(reader);
    position->phase = ggi_take_byte(reader);
    if (position->steps > GGI_MATCH3_MAX_STEPS || !swap_is_possible(game, position->swapped) ||
        !second_blast_is_possible(position))
        return "its cascade is impossible";
    return NULL;
}

static bool stages_are_possible(const gg_match3 *game) {
    const ggi_match3_position *position = &game->position;
    const ggi_match3_summary *summary = &game->level.summary;
    const bool has_stage[] = {[GGI_MATCH3_NO_STAGE] = true,
                              [GGI_MATCH3_BELTS] = summary->has_belts,
                              [GGI_MATCH3_TURN_TRIGGERS] = summary->has_belts || summary->acting,
                              [GGI_MATCH3_FINALE] = game->rules.finale && !position->verdict};
    bool is_verdict = !position->verdict || position->verdict == GG_STATE_WON ||
                      position->verdict == GG_STATE_LOST || position->verdict == GG_STATE_OVER;
    return position->stage < GGI_COUNT(has_stage) && has_stage[position->stage] && is_verdict &&
           position->has_stepped <= 1 && position->is_doomed <= game->level.is_described &&
           !(position->hurt & ~summary->minding_hurts) &&
           position->ending_steps <= (game->rules.finale ? GGI_MATCH3_MAX_ENDING_STEPS : 0);
}

/* Only a piece that acts is noted as having arrived, and only until its move ends. */
static bool arrivals_are_possible(const gg_match3 *game, int spot, unsigned slots) {
    ggi_match3_grid board = ggi_match3_board(game);
    bool is_in_a_move =
        game->position.phase == GGI_MATCH3_CASCADING || game->position.phase == GGI_MATCH3_PAUSED;
    for (int slot = 0; is_in_a_move && slot < GGI_MATCH3_SLOTS; slot++)
        if (ggi_match3_is_among(game->level.summary.acting,
                                ggi_match3_piece_at(&board, spot, slot)))
            slots &= ~(1u << slot);
    return slots == 0;
}

static const char *read_stages(gg_match3 *game, ggi_reader *reader) {
    ggi_match3_position *position = &game->position;
    uint8_t *const bytes[] = {&position->stage, &position->has_stepped, &position->is_doomed,
                              &position->verdict};
    for (size_t i = 0; i < GGI_COUNT(bytes); i++)
        *bytes[i] = ggi_take_byte(reader);
    position->ending_steps = (uint16_t)ggi_take_uint(reader, 2);
    position->hurt = ggi_take_uint(reader, 8);
    bool fits = stages_are_possible(game);
    for (int thing = 1; thing < GGI_MATCH3_THINGS; thing++) {
        position->moves_since_given[thing] = (uint16_t)ggi_take_uint(reader, 2);
        fits &=
            position->moves_since_given[thing] < (game->level.source_count ? GGI_MATCH3_NEVER : 1);
    }
    for (size_t cell = 0; cell < ggi_cell_count(&game->core); cell++) {
        int spot = ggi_match3_spot_of(game, cell);
        ggi_match3_arrivals(game)[spot] = ggi_take_byte(reader);
        fits &= arrivals_are_possible(game, spot, ggi_match3_arrivals(game)[spot]);
    }
    return fits ? NULL : "the end of its move is impossible";
}

static bool is_same_move(const ggi_match3_position *one, const ggi_match3_position *other) {
    return one->phase == other->phase && one->steps == other->steps &&
           one->swapped[0] == other->swapped[0] &&
           one->second_blast_kind == other->second_blast_kind && one->stage == other->stage &&
           one->has_stepped == other->has_stepped && one->is_doomed == other->is_doomed &&
           one->verdict == other->verdict && one->hurt == other->hurt;
}

/* Judging the position again must change nothing. It is judged with the clock set back, since the
 * time may have run out after it was. Only that a dead board was found stuck does not follow. */
static const char *check_phase(gg_match3 *game) {
    ggi_match3_position *position = &game->position;
    ggi_match3_position saved = *position;
    int64_t time_spent = game->time_spent;
    game->time_spent = 0;
    ggi_match3_survey(game);
    ggi_match3_judge(game);
    game->time_spent = time_spent;
    if (position->phase == GGI_MATCH3_DEAD && saved.phase == GGI_MATCH3_STUCK)
        position->phase = GGI_MATCH3_STUCK;
    return is_same_move(position, &saved) ? NULL : "its state does not fit its board";
}

static const char *read_match3_body(ggi_game *core, uint32_t version, ggi_reader *reader) {
    gg_match3 *game = (gg_match3 *)core;
    const char *fault = version > 1 ? ggi_match3_read_level(game, reader) : NULL;
    if (!fault)
        fault = read_saved_grid(game, ggi_match3_start_board(game), false, version, reader);
    if (!fault)
        fault = read_saved_grid(game, ggi_match3_board(game), true, version, reader);
    if (!fault)
        fault = read_counters(game, reader);
    if (!fault)
        fault = read_goals_left(game, version, reader);
    if (!fault)
        fault = read_cascade(game, reader);
    if (!fault && version > 1)
        fault = read_stages(game, reader);
    if (!fault && version < match3_version_needed(core))
        fault = "it holds what its format cannot";
    return fault ? fault : check_phase(game);
}

static const ggi_save_codec match3_save_codec = {.ops = &ggi_match3_ops,
                                                 .game_code = {'M', 'A', 'T', '3'},
                                                 .version = 2,
                                                 .version_needed = match3_version_needed,
                                                 .length = match3_body_length,
                                                 .extra_length = match3_extra_length,
                                                 .write = write_match3_body,
                                                 .read = read_match3_body};

gg_status gg_match3_save(const gg_match3 *game, void *buffer, size_t capacity, size_t *length) {
    return ggi_save(&match3_save_codec, (const ggi_game *)game, buffer, capacity, length);
}

gg_status gg_match3_load(const void *data, size_t length, const gg_host *host, gg_match3 **game,
                         gg_error *error) {
    return ggi_load(&match3_save_codec, data, length, host, game, error);
}
