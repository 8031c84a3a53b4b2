#include "packed.h"

#include "../2048/slide.h"

uint64_t ggi_2048_pack(const uint8_t *ranks, int cells) {
    uint64_t board = 0;
    for (int cell = 0; cell < cells; cell++)
        board |= (uint64_t)ranks[cell] << 4 * cell;
    return board;
}

void ggi_2048_unpack(uint64_t board, uint8_t *ranks, int cells) {
    for (int cell = 0; cell < cells; cell++)
        ranks[cell] = board >> 4 * cell & 15;
}

uint16_t ggi_2048_slide_packed_row(const ggi_2048_shape *shape, unsigned row) {
    ggi_2048_shape one_row = *shape;
    one_row.height = 1;
    if (one_row.cap_rank > GGI_2048_PACKED_MAX_RANK)
        one_row.cap_rank = GGI_2048_PACKED_MAX_RANK;
    uint8_t ranks[GGI_2048_PACKED_SIDE];
    ggi_2048_trace trace;
    ggi_2048_unpack(row, ranks, GGI_2048_PACKED_SIDE);
    ggi_2048_slide(&one_row, ranks, GG_LEFT, &trace);
    return (uint16_t)ggi_2048_pack(ranks, GGI_2048_PACKED_SIDE);
}

uint8_t ggi_2048_packed_highest(uint64_t board) {
    uint8_t highest = 0;
    for (; board; board >>= 4)
        highest = (board & 15) > highest ? board & 15 : highest;
    return highest;
}
