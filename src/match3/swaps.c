/* Listing the legal swaps that ggi_match3_judge has found. */
#include "../core/bytes.h"
#include "outcome.h"

#include <string.h>

static size_t count_swaps(const gg_match3 *game) {
    const ggi_match3_masks *masks = ggi_match3_masks_of(game);
    int count = 0;
    for (int word = 0; word < game->shape.words; word++)
        count += ggi_count_bits(masks[word].swaps[GGI_MATCH3_ACROSS]) +
                 ggi_count_bits(masks[word].swaps[GGI_MATCH3_DOWN]) +
                 ggi_count_bits(masks[word].taps);
    return (size_t)count;
}

/* A pair as one number. Sums and multiples work field by field, in either byte order. */
static uint64_t packed(int16_t x1, int16_t y1, int16_t x2, int16_t y2) {
    gg_match3_pair pair = {x1, y1, x2, y2};
    uint64_t bits;
    memcpy(&bits, &pair, sizeof bits);
    return bits;
}

/* Lists a cell's one or two swaps without a branch: a lone swap is written over the first entry. */
static gg_match3_pair *list_cell(gg_match3_pair *swaps, uint64_t cell, bool both, bool down) {
    uint64_t first = cell + packed(0, 0, 1, 0);
    uint64_t last = first + down * (packed(0, 0, 0, 1) - packed(0, 0, 1, 0));
    memcpy(swaps, &first, sizeof first);
    memcpy(swaps + both, &last, sizeof last);
    return swaps + both + 1;
}

/* In reading order of the first cell; the swap across comes before the swap down. */
static size_t list_swaps(const gg_match3 *game, gg_match3_pair *swaps) {
    const ggi_match3_masks *masks = ggi_match3_masks_of(game);
    ggi_match3_shape shape = game->shape;
    uint64_t per_spot = packed(1, 0, 1, 0);
    uint64_t per_row = packed(0, 1, 0, 1) - (uint64_t)shape.stride * per_spot;
    gg_match3_pair *next = swaps;
    for (int word = 0; word < shape.words; word++) {
        uint64_t across = masks[word].swaps[GGI_MATCH3_ACROSS];
        uint64_t down = masks[word].swaps[GGI_MATCH3_DOWN];
        for (uint64_t either = across | down; either; either &= either - 1) {
            int bit = ggi_lowest_bit(either);
            uint32_t spot = (uint32_t)(word * 64 + bit);
            uint64_t cell = spot * per_spot + (spot * shape.row_divisor >> 16) * per_row;
            next = list_cell(next, cell, (across & down) >> bit & 1, down >> bit & 1);
        }
    }
    return (size_t)(next - swaps);
}

/* The same, with a cell's tap after its swaps. */
static size_t list_swaps_and_taps(const gg_match3 *game, gg_match3_pair *swaps) {
    size_t count = 0;
    for (int spot = 0; spot < game->shape.spots; spot++) {
        const ggi_match3_masks *masks = &ggi_match3_masks_of(game)[spot >> 6];
        int16_t x = (int16_t)ggi_match3_x(game, spot);
        int16_t y = (int16_t)ggi_match3_y(game, spot);
        if (masks->swaps[GGI_MATCH3_ACROSS] & ggi_match3_bit(spot))
            swaps[count++] = (gg_match3_pair){x, y, (int16_t)(x + 1), y};
        if (masks->swaps[GGI_MATCH3_DOWN] & ggi_match3_bit(spot))
            swaps[count++] = (gg_match3_pair){x, y, x, (int16_t)(y + 1)};
        if (masks->taps & ggi_match3_bit(spot))
            swaps[count++] = (gg_match3_pair){x, y, x, y};
    }
    return count;
}

gg_status gg_match3_legal_swaps(const gg_match3 *game, gg_match3_pair *swaps, size_t capacity,
                                size_t *count) {
    if (!game || !ggi_output_is_valid(swaps, capacity, count))
        return GG_ERR_ARGUMENT;
    if (!ggi_match3_is_playing(game))
        return ggi_output_status(swaps, capacity, 0, count);
    bool has_taps = ggi_match3_has_taps(&game->rules);
    bool may_be_short = capacity < (has_taps ? 3 : 2) * ggi_cell_count(&game->core);
    if (may_be_short && count_swaps(game) > capacity)
        return ggi_output_status(swaps, capacity, count_swaps(game), count);
    *count = !swaps ? 0 : has_taps ? list_swaps_and_taps(game, swaps) : list_swaps(game, swaps);
    return GG_OK;
}
