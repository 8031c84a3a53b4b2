#include "plain.h"

#include "../2048/judge.h"
#include "../2048/slide.h"

#include <string.h>

static void try_moves_plainly(ggi_2048_search *search, const ggi_2048_board *board,
                              ggi_2048_board slid[4], int64_t values[4]) {
    const ggi_2048_shape *shape = &search->shape;
    for (int32_t direction = GG_UP; direction <= GG_LEFT; direction++) {
        uint8_t *ranks = slid[direction].ranks;
        ggi_2048_trace trace;
        memcpy(ranks, board->ranks, (size_t)shape->width * shape->height);
        ggi_2048_slide(shape, ranks, direction, &trace);
        values[direction] =
            trace.count ? ggi_2048_appraise(search->prices, shape, ranks) : GGI_2048_NO_MOVE;
    }
}

/* The time grows with the cells and with the lines, and a wall takes half as long as another cell.
 */
static uint64_t plain_position_cost(const ggi_2048_search *search) {
    const ggi_2048_shape *shape = &search->shape;
    uint64_t thirds = 2 * ((uint64_t)shape->width + shape->height);
    for (int cell = 0; cell < shape->width * shape->height; cell++)
        thirds += search->ranks[cell] == GGI_2048_WALL_RANK ? 1 : 2;
    return thirds / 3;
}

const ggi_2048_path ggi_2048_plain_path = {.try_moves = try_moves_plainly,
                                           .stakes = ggi_2048_plain_stakes,
                                           .position_cost = plain_position_cost};

/* Appraisals fall as tiles grow, so the value of a loss is set relative to the present board. */
ggi_2048_stakes ggi_2048_plain_stakes(const ggi_2048_search *search) {
    size_t cells = (size_t)search->shape.width * search->shape.height;
    int64_t value = ggi_2048_appraise(search->prices, &search->shape, search->ranks);
    int64_t cost = search->prices->loss[ggi_2048_highest_rank(search->ranks, cells)] +
                   search->prices->crowding[0];
    return (ggi_2048_stakes){value - cost, value - cost + cost / 4, cost / 16};
}
