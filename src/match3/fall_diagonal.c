#include "fall_diagonal.h"

#include "change.h"
#include "gaps.h"
#include "scratch.h"
#include "slides.h"

static int giver_of_slide(const ggi_match3_grid *board, int gap, unsigned slides) {
    return gap - ggi_match3_slide_step(board->stride, ggi_lowest_bit(slides));
}

/* Those of the slides whose tiles are free to come. */
static uint8_t usable_slides(const gg_match3 *game, const ggi_match3_grid *board, int gap,
                             unsigned slides) {
    unsigned usable = 0;
    for (; slides; slides &= slides - 1)
        if (ggi_match3_is_free_to_fall(game, board, giver_of_slide(board, gap, slides)))
            usable |= slides & (0 - slides);
    return (uint8_t)usable;
}

/* Where tiles fall down, the gaps choose from left to right. That order turns with the flow. */
static int turn_to_choose(const gg_match3 *game, int gap, unsigned slides) {
    int onward = (ggi_lowest_bit(slides) + 3) % 4;
    return ggi_match3_dx(onward) * ggi_match3_x(game, gap) +
           ggi_match3_dy(onward) * ggi_match3_y(game, gap);
}

static void insert_gap(gg_match3 *game, int count, int gap, uint8_t slides) {
    ggi_match3_fall_room room = ggi_match3_fall_room_of(game);
    int turn = turn_to_choose(game, gap, slides);
    int place = count;
    for (; place > 0 &&
           turn_to_choose(game, room.gaps[place - 1], room.slides[room.gaps[place - 1]]) > turn;
         place--)
        room.gaps[place] = room.gaps[place - 1];
    room.gaps[place] = (int16_t)gap;
    room.slides[gap] = slides;
}

/* Lists the gaps that a tile can slide into, in the order in which they choose, and returns how
 * many. Of the lanes, those that have a gap stay marked. */
static int list_gaps(gg_match3 *game, uint32_t lanes) {
    ggi_match3_grid board = ggi_match3_board(game);
    ggi_match3_flow flow = ggi_match3_flow_of(game);
    uint32_t gapped = 0;
    int count = 0;
    for (; lanes; lanes &= lanes - 1) {
        int lane = ggi_lowest_bit(lanes);
        int end = flow.head->lane_start[lane + 1];
        ggi_match3_count_work(game, end - flow.head->lane_start[lane]);
        for (int node = flow.head->lane_start[lane]; node < end; node++) {
            int gap = flow.nodes[node].spot;
            if (gap < 0 || !ggi_match3_is_gap(&board, gap))
                continue;
            gapped |= UINT32_C(1) << lane;
            uint8_t slides = usable_slides(game, &board, gap, flow.slides[gap]);
            if (slides)
                insert_gap(game, count++, gap, slides);
        }
    }
    game->position.gapped_lanes = gapped;
    return count;
}

void ggi_match3_slide_diagonally(gg_match3 *game) {
    ggi_match3_grid board = ggi_match3_board(game);
    ggi_match3_fall_room room = ggi_match3_fall_room_of(game);
    uint32_t beat = ggi_match3_next_beat(game);
    int count = list_gaps(game, game->position.gapped_lanes);
    for (int i = 0; i < count; i++) {
        int gap = room.gaps[i];
        unsigned slides = usable_slides(game, &board, gap, room.slides[gap]);
        if (!slides)
            continue;
        int giver = giver_of_slide(&board, gap, slides);
        ggi_match3_exchange_tiles(game, &board, giver, gap);
        ggi_match3_stir(game, giver);
        ggi_match3_stir(game, gap);
        if (game->core.animated)
            ggi_match3_show_move(game, (ggi_match3_motion){GG_EVENT_MOVE, GG_MOTION_FALL, beat},
                                 *ggi_match3_id(game, gap), giver, gap);
    }
}

bool ggi_match3_can_slide(gg_match3 *game) {
    return list_gaps(game, ggi_match3_all_lanes(game)) > 0;
}
