#include "view.h"

#include "spawn.h"

#include <string.h>

void ggi_2048_take_picture(const gg_2048 *game, const ggi_2048_position *position,
                           ggi_2048_picture *picture) {
    size_t cells = ggi_cell_count(&game->core);
    const ggi_tiles *tiles =
        (const void *)((const uint8_t *)position + ggi_2048_tiles_offset(cells));
    *picture = (ggi_2048_picture){.head = *position};
    memcpy(picture->ranks, ggi_2048_ranks(position), cells);
    memcpy(picture->ids, tiles->ids, cells * sizeof *tiles->ids);
}

static void show_2048_tile(gg_2048 *game, uint16_t type, uint32_t beat, size_t cell, size_t from) {
    gg_event event = ggi_event_between(&game->core, type, beat, from, cell);
    event.tile = ggi_tiles_of(&game->core)->ids[cell];
    event.value = ggi_2048_value(&game->shape, ggi_2048_ranks(&game->position)[cell]);
    ggi_emit(&game->core, event);
}

static void show_tile_motion(gg_2048 *game, uint32_t beat, uint32_t id, size_t from, size_t to) {
    gg_event event = ggi_event_between(&game->core, GG_EVENT_MOVE, beat, from, to);
    event.tile = id;
    ggi_emit(&game->core, event);
}

/* Moves `ids` along the trace, and returns the score that the view then shows. */
static int64_t show_traced_slide(gg_2048 *game, const ggi_2048_trace *trace, uint32_t *ids,
                                 int64_t score) {
    for (size_t i = 0; i < trace->count; i++) {
        ggi_2048_motion motion = trace->motions[i];
        show_tile_motion(game, 0, ids[motion.from], motion.from, motion.to);
    }
    for (size_t i = 0; i < trace->count; i++) {
        ggi_2048_motion motion = trace->motions[i];
        uint32_t id = ids[motion.from];
        ids[motion.from] = 0;
        if (!motion.merged) {
            ids[motion.to] = id;
            continue;
        }
        gg_event merge = ggi_event_at(&game->core, GG_EVENT_MERGE, 1, motion.to);
        merge.tile = ids[motion.to];
        merge.other = id;
        merge.value = ggi_2048_value(&game->shape, motion.merged);
        ggi_emit(&game->core, merge);
        /* A triple scores once, when its last tile has merged. */
        if (i + 1 < trace->count && trace->motions[i + 1].to == motion.to)
            continue;
        gg_event points = ggi_event_at(&game->core, GG_EVENT_SCORE, 1, motion.to);
        points.value = ggi_add_saturating(score, merge.value) - score;
        score += points.value;
        ggi_emit(&game->core, points);
    }
    return score;
}

/* The one goal, number 0, has 1 left until a tile meets the target. */
static void show_2048_outcome(gg_2048 *game, uint32_t beat, const ggi_2048_position *shown) {
    const ggi_2048_position *position = &game->position;
    ggi_emit_goal(&game->core, beat, 0, !shown->target_reached, !position->target_reached);
    ggi_emit_state(&game->core, beat, ggi_2048_state(game, shown), ggi_2048_state(game, position));
}

void ggi_2048_show_move(gg_2048 *game, const ggi_2048_position *before, const ggi_2048_trace *trace,
                        size_t spawned) {
    uint32_t *ids = ggi_tiles_of(&game->core)->ids;
    uint32_t beat = show_traced_slide(game, trace, ids, before->score) > before->score ? 2 : 1;
    if (spawned != GGI_2048_NO_SPAWN) {
        ids[spawned] = ggi_tiles_issue(&game->core);
        show_2048_tile(game, GG_EVENT_SPAWN, beat, spawned, spawned);
    }
    show_2048_outcome(game, beat, before);
}

static void show_removals_and_walls(gg_2048 *game, uint32_t beat, const ggi_2048_picture *shown) {
    ggi_game *core = &game->core;
    for (size_t cell = 0; cell < ggi_cell_count(core); cell++) {
        uint32_t id = shown->ids[cell];
        if (id && ggi_tiles_find(ggi_tiles_of(core)->ids, ggi_cell_count(core), id, cell) < 0) {
            gg_event removal = ggi_event_at(core, GG_EVENT_REMOVE, beat, cell);
            removal.tile = id;
            ggi_emit(core, removal);
        }
        ggi_emit_layer(core, beat, cell, GG_LAYER_WALL, shown->ranks[cell] == GGI_2048_WALL_RANK,
                       ggi_2048_ranks(&game->position)[cell] == GGI_2048_WALL_RANK);
    }
}

static void show_surviving_tiles(gg_2048 *game, uint32_t beat, const ggi_2048_picture *shown) {
    size_t cells = ggi_cell_count(&game->core);
    for (size_t cell = 0; cell < cells; cell++) {
        uint32_t id = ggi_tiles_of(&game->core)->ids[cell];
        int32_t from = id ? ggi_tiles_find(shown->ids, cells, id, cell) : -1;
        if (from >= 0 && (size_t)from != cell)
            show_tile_motion(game, beat, id, (size_t)from, cell);
        if (from >= 0 && shown->ranks[from] != ggi_2048_ranks(&game->position)[cell])
            show_2048_tile(game, GG_EVENT_CHANGE, beat, cell, cell);
    }
}

/* A tile that `undone` had merged away comes back out of the cell it had merged into. */
static void show_arriving_tiles(gg_2048 *game, uint32_t beat, const ggi_2048_picture *shown,
                                const ggi_2048_trace *undone) {
    size_t cells = ggi_cell_count(&game->core);
    for (size_t cell = 0; cell < cells; cell++) {
        uint32_t id = ggi_tiles_of(&game->core)->ids[cell];
        if (!id || ggi_tiles_find(shown->ids, cells, id, cell) >= 0)
            continue;
        size_t from = cell;
        for (size_t i = 0; undone && i < undone->count; i++)
            if (undone->motions[i].from == cell)
                from = undone->motions[i].to;
        show_2048_tile(game, GG_EVENT_SPAWN, beat, cell, from);
    }
}

static void show_2048_difference(gg_2048 *game, const ggi_2048_picture *shown,
                                 const ggi_2048_trace *undone) {
    show_removals_and_walls(game, ggi_next_beat(&game->core), shown);
    uint32_t beat = ggi_next_beat(&game->core);
    show_surviving_tiles(game, beat, shown);
    show_arriving_tiles(game, beat, shown, undone);
    ggi_emit_score(&game->core, beat, shown->head.score, game->position.score);
    show_2048_outcome(game, beat, &shown->head);
}

void ggi_2048_show_edit(gg_2048 *game, const ggi_2048_picture *shown) {
    show_2048_difference(game, shown, NULL);
}

/* A move emits at most a MOVE for each tile, a MERGE or a SCORE for each tile that merges, a
 * SPAWN, a GOAL and a STATE. Undoing it emits no more than that. */
static size_t most_2048_events(size_t cells) {
    return 2 * cells + 3;
}

void ggi_2048_describe(ggi_game *core) {
    ggi_reserve_events(core, most_2048_events(ggi_cell_count(core)));
    ggi_2048_picture empty_and_playing = {.head.legal = 1};
    ggi_2048_show_edit((gg_2048 *)core, &empty_and_playing);
}

/* Sliding the earlier position again tells which tile merged where. The difference then covers
 * the spawn, and any edits that joined the step. A list of several moves has no one slide. */
void ggi_2048_retrace(ggi_game *core, ggi_step step, bool undoing) {
    gg_2048 *game = (gg_2048 *)core;
    ggi_2048_picture shown;
    ggi_2048_trace trace;
    ggi_2048_take_picture(game, ggi_step_replaced(step), &shown);
    if (game->position.moves_made - shown.head.moves_made != (undoing ? -1 : 1)) {
        show_2048_difference(game, &shown, NULL);
    } else if (undoing) {
        uint8_t ranks[GGI_2048_MAX_CELLS];
        memcpy(ranks, ggi_2048_ranks(&game->position), ggi_cell_count(core));
        ggi_2048_slide(&game->shape, ranks, shown.head.last_direction, &trace);
        show_2048_difference(game, &shown, &trace);
    } else {
        ggi_2048_slide(&game->shape, shown.ranks, game->position.last_direction, &trace);
        shown.head.score = show_traced_slide(game, &trace, shown.ids, shown.head.score);
        show_2048_difference(game, &shown, NULL);
    }
}
