#include "judge.h"

#include "slide.h"

uint8_t ggi_2048_highest_rank(const uint8_t *ranks, size_t cells) {
    uint8_t highest = 0;
    for (size_t cell = 0; cell < cells; cell++) {
        uint8_t rank = ranks[cell] == GGI_2048_WALL_RANK ? 0 : ranks[cell];
        highest = rank > highest ? rank : highest;
    }
    return highest;
}

void ggi_2048_judge(gg_2048 *game) {
    ggi_2048_position *position = &game->position;
    const uint8_t *ranks = ggi_2048_ranks(position);
    if (ggi_2048_highest_rank(ranks, ggi_cell_count(&game->core)) >= game->shape.target_rank)
        position->target_reached = true;
    bool stopped = position->target_reached && game->rules.stop_at_target;
    position->legal = stopped ? 0 : ggi_2048_movable(&game->shape, ranks);
}
