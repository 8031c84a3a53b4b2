#include "finale.h"

#include "queue.h"
#include "specials.h"
#include "things.h"

/* A round takes this many moves, or a quarter of those left if that is more. */
enum { MOVES_IN_A_ROUND = 5 };

static bool is_loose_special(const ggi_match3_grid *board, int spot) {
    return ggi_match3_is_special(board->kind[spot]) && !board->lock[spot];
}

static bool any_cell(const gg_match3 *game, bool (*test)(const ggi_match3_grid *board, int spot)) {
    ggi_match3_grid board = ggi_match3_board(game);
    for (int spot = 0; spot < board.spots; spot++)
        if (test(&board, spot))
            return true;
    return false;
}

bool ggi_match3_has_specials_to_fire(const gg_match3 *game) {
    return game->position.ending_steps < GGI_MATCH3_STEPS_FOR_SPECIALS &&
           any_cell(game, is_loose_special);
}

bool ggi_match3_has_moves_to_fire(const gg_match3 *game) {
    return game->position.moves_left > 0 &&
           game->position.ending_steps < GGI_MATCH3_MAX_ENDING_STEPS &&
           any_cell(game, ggi_match3_is_plain_and_loose);
}

static void turn_moves_into_stripes(ggi_match3_sweep *sweep) {
    gg_match3 *game = sweep->game;
    int16_t *plain = ggi_match3_sweep_room_of(game).cells;
    int64_t *moves_left = &game->position.moves_left;
    int64_t moves = *moves_left / 4 > MOVES_IN_A_ROUND ? *moves_left / 4 : MOVES_IN_A_ROUND;
    int count = 0;
    for (int spot = 0; spot < sweep->board.spots; spot++)
        if (ggi_match3_is_plain_and_loose(&sweep->board, spot))
            plain[count++] = (int16_t)spot;
    for (; moves && count && *moves_left; moves--, --*moves_left) {
        int chosen = ggi_match3_pick(game, count);
        int spot = plain[chosen];
        plain[chosen] = plain[--count];
        ggi_match3_transform(sweep, spot, ggi_match3_draw_kind(game, GGI_MATCH3_THING_STRIPE),
                             sweep->board.color[spot]);
        ggi_match3_queue_special(sweep, spot, 0);
    }
}

void ggi_match3_begin_last_round(ggi_match3_sweep *sweep) {
    if (!ggi_match3_has_specials_to_fire(sweep->game)) {
        uint32_t groups = sweep->cue.group;
        sweep->cue.group = 0;
        turn_moves_into_stripes(sweep);
        sweep->cue.group = groups;
        return;
    }
    for (int spot = 0; spot < sweep->board.spots; spot++)
        if (is_loose_special(&sweep->board, spot))
            ggi_match3_queue_special(sweep, spot, 0);
}
