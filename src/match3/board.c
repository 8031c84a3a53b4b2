/* Reading and editing a match-3 board. */
#include "../core/game.h"
#include "../core/sized.h"
#include "judge.h"
#include "level.h"
#include "view.h"

int32_t gg_match3_state(const gg_match3 *game) {
    return game ? ggi_match3_state(game, &game->position) : GG_STATE_INVALID;
}

int64_t gg_match3_score(const gg_match3 *game) {
    return game ? game->position.score : 0;
}

gg_status gg_match3_get_progress(const gg_match3 *game, gg_match3_progress *progress, size_t size) {
    if (!game)
        return GG_ERR_ARGUMENT;
    const ggi_match3_position *position = &game->position;
    gg_match3_progress ours = {.moves_made = position->moves_made,
                               .moves_left = position->moves_left,
                               .time_left_ms = ggi_match3_time_left(game, position)};
    ours.goal_count = ggi_match3_list_goals(game, ours.goals);
    return ggi_sized_write(progress, size, &ours, sizeof ours);
}

static gg_match3_cell cell_at(const gg_match3 *game, int spot) {
    ggi_match3_grid board = ggi_match3_board(game);
    gg_match3_cell cell = ggi_match3_cell_at(&board, spot);
    cell.tile = *ggi_match3_id(game, spot);
    return cell;
}

gg_status gg_match3_get_board(const gg_match3 *game, gg_match3_cell *cells, size_t count) {
    gg_status status = ggi_check_board_output((const ggi_game *)game, cells, count);
    for (int y = 0; status == GG_OK && y < game->core.height; y++)
        for (int x = 0; x < game->core.width; x++)
            *cells++ = cell_at(game, ggi_match3_spot(game, x, y));
    return status;
}

gg_status gg_match3_get_cell(const gg_match3 *game, int32_t x, int32_t y, gg_match3_cell *cell) {
    if (!game || !cell || !ggi_on_board(&game->core, x, y))
        return GG_ERR_ARGUMENT;
    *cell = cell_at(game, ggi_match3_spot(game, x, y));
    return GG_OK;
}

static uint64_t pack(gg_match3_cell cell) {
    const uint8_t bytes[] = {cell.color, cell.kind,  cell.terrain, cell.jelly,
                             cell.lock,  cell.crate, cell.tag};
    uint64_t packed = 0;
    for (size_t i = 0; i < sizeof bytes; i++)
        packed |= (uint64_t)bytes[i] << 8 * i;
    return packed;
}

static int64_t cell_or_none(const gg_match3 *game, int spot) {
    return spot == GGI_MATCH3_NOWHERE ? -1 : (int64_t)ggi_match3_cell_of(game, spot);
}

static uint64_t hash_all(uint64_t hash, const int64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        hash = ggi_hash(hash, (uint64_t)values[i]);
    return hash;
}

uint64_t gg_match3_hash(const gg_match3 *game) {
    if (!game)
        return 0;
    const ggi_match3_position *position = &game->position;
    uint64_t hash = ggi_hash_board_size(&game->core);
    for (size_t cell = 0; cell < ggi_cell_count(&game->core); cell++)
        hash = ggi_hash(hash, pack(cell_at(game, ggi_match3_spot_of(game, cell))));
    const int64_t counters[] = {position->score,
                                position->moves_made,
                                position->moves_left,
                                ggi_match3_time_left(game, position),
                                position->steps,
                                cell_or_none(game, position->swapped[0]),
                                cell_or_none(game, position->swapped[1]),
                                position->second_blast_kind,
                                cell_or_none(game, position->second_blast_spot),
                                ggi_match3_state(game, position)};
    int64_t goals_left[GGI_MATCH3_MAX_GOALS];
    uint32_t goals = ggi_match3_goals_left(game, position, goals_left);
    return hash_all(hash_all(hash, counters, sizeof counters / sizeof *counters), goals_left,
                    goals);
}

/* Brings a caller's cell into the form that a board holds. False if it is impossible. */
static bool admit(const gg_match3 *game, gg_match3_cell *cell, bool deals) {
    if (cell->color > game->rules.colors || ggi_match3_is_undealt(*cell))
        return false;
    bool is_dealt = deals && cell->terrain == GG_MATCH3_OPEN && !cell->crate;
    if (cell->kind == GG_MATCH3_EMPTY && (cell->color || is_dealt))
        cell->kind = GG_MATCH3_PLAIN;
    if (!ggi_match3_has_color(cell->kind))
        cell->color = 0;
    return !ggi_match3_cell_fault(&game->rules, *cell);
}

static bool can_work(const gg_match3 *game, const gg_match3_cell *cells) {
    ggi_match3_census census = {0};
    for (int y = 0; y < game->core.height; y++) {
        for (int x = 0; x < game->core.width; x++) {
            gg_match3_cell cell = *cells++;
            if (!admit(game, &cell, true))
                return false;
            ggi_match3_census_add(&census, x, y, cell);
        }
    }
    return !ggi_match3_level_fault(&game->rules, &census, NULL);
}

gg_status gg_match3_set_board(gg_match3 *game, const gg_match3_cell *cells, size_t count) {
    if (!game || !cells || count != ggi_cell_count(&game->core) || !can_work(game, cells))
        return ggi_refuse((ggi_game *)game, GG_ERR_ARGUMENT);
    gg_status status = ggi_new_game_begin(&game->core);
    if (status != GG_OK)
        return status;
    ggi_match3_grid start = ggi_match3_start_board(game);
    for (size_t i = 0; i < count; i++) {
        gg_match3_cell cell = cells[i];
        admit(game, &cell, true);
        ggi_match3_put_cell(&start, ggi_match3_spot_of(game, i), cell);
    }
    return ggi_new_game_finish(&game->core);
}

static void edit(gg_match3 *game, int spot, gg_match3_cell cell) {
    ggi_match3_grid board = ggi_match3_board(game);
    ggi_match3_position before = game->position;
    gg_match3_cell replaced = cell_at(game, spot);
    ggi_match3_put_cell(&board, spot, cell);
    ggi_match3_survey(game);
    ggi_match3_judge(game);
    if (!game->core.animated)
        return;
    ggi_match3_show_edit(game, spot, replaced);
    ggi_match3_show_outcome(game, &before);
}

gg_status gg_match3_set_cell(gg_match3 *game, int32_t x, int32_t y, const gg_match3_cell *cell) {
    if (ggi_is_recording(game))
        return ggi_recorded_cell(game, x, y, cell);
    if (!game || !cell || !ggi_on_board(&game->core, x, y))
        return ggi_refuse((ggi_game *)game, GG_ERR_ARGUMENT);
    gg_match3_cell admitted = *cell;
    if (!admit(game, &admitted, false))
        return ggi_refuse(&game->core, GG_ERR_ARGUMENT);
    if (ggi_match3_has_ended(game))
        return ggi_refuse(&game->core, GG_REJECTED);
    if (!ggi_match3_begin(game))
        return GG_ERR_MEMORY;
    edit(game, ggi_match3_spot(game, x, y), admitted);
    return ggi_commit_joined(&game->core);
}
