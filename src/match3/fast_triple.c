#include "fast_triple.h"

#include "fast_fall.h"
#include "score.h"
#include "tally.h"

#include <string.h>

/* Where the board's one line starts, if it has one line and that is three long. */
static int find_lone_triple(const gg_match3 *game) {
    const ggi_match3_masks *masks = ggi_match3_masks_of(game);
    int start = 0;
    int words_with_lines = 0;
    uint64_t further_starts = 0;
    for (int word = 0; word < game->shape.words; word++) {
        uint64_t across = masks[word].lines[GGI_MATCH3_ACROSS];
        uint64_t down = masks[word].lines[GGI_MATCH3_DOWN];
        uint64_t starts = across | down;
        int is_here = starts != 0;
        start += -is_here & (word * 64 + ggi_lowest_bit(starts | ggi_match3_bit(63)));
        words_with_lines += is_here;
        further_starts |= (starts & (starts - 1)) | (across & down);
    }
    return words_with_lines == 1 && !further_starts ? start : GGI_MATCH3_NOWHERE;
}

/* Plain tiles on no jelly, with no obstacle in their columns or those beside them. */
static bool is_simple(const gg_match3 *game, const ggi_match3_grid *board, int start, int step) {
    uint64_t nearby = (uint64_t)(step == 1 ? 0x1F : 0x7) << ggi_match3_x(game, start) >> 1;
    int extras = 0;
    for (int i = 0; i < 3; i++)
        extras |=
            (board->kind[start + i * step] ^ GG_MATCH3_PLAIN) | board->jelly[start + i * step];
    return !extras && !(game->position.obstructed & nearby);
}

/* Lowers the tiles above a line across by one row, or those above a line down by three. */
static GGI_ALWAYS_INLINE void close_up(gg_match3 *game, int start, int width, int height) {
    ggi_match3_grid board = ggi_match3_board(game);
    int drop = height * board.stride;
    int spot = start - board.stride;
    for (; spot >= 0; spot -= board.stride) {
        memcpy(board.color + spot + drop, board.color + spot, (size_t)width);
        memcpy(board.kind + spot + drop, board.kind + spot, (size_t)width);
    }
    for (int i = 0; i < 3; i++) {
        int gap = spot + drop + (width == 3 ? i : -i * board.stride);
        board.color[gap] = ggi_match3_draw_any_color(game);
        board.kind[gap] = GG_MATCH3_PLAIN;
    }
}

bool ggi_match3_step_lone_triple(gg_match3 *game) {
    ggi_match3_position *position = &game->position;
    if (!ggi_match3_takes_fast_paths(game) || game->core.animated || position->falling ||
        position->may_be_armed || ggi_match3_has_deliveries(game) || position->second_blast_kind)
        return false;
    ggi_match3_grid board = ggi_match3_board(game);
    int start = find_lone_triple(game);
    int step = position->match_shapes == 1 << GGI_MATCH3_ACROSS ? 1 : board.stride;
    if (start == GGI_MATCH3_NOWHERE || !is_simple(game, &board, start, step))
        return false;
    ggi_match3_tally(game, (ggi_match3_cue){0}, start,
                     (ggi_match3_deed){.type = GGI_MATCH3_CLEARS_COLOR,
                                       .subject = board.color[start],
                                       .amount = 3});
    position->score = ggi_add_saturating(position->score, 3 * ggi_match3_tile_price(game, 3));
    ggi_match3_note_change(position, start + 2 * step);
    if (step == 1)
        close_up(game, start, 3, 1);
    else
        close_up(game, start, 1, 3);
    return true;
}
