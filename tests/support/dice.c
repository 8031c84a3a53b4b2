#include "dice.h"

uint32_t dice_below(void *user, uint32_t bound) {
    dice *source = user;
    if (source->byte_count == 0) {
        uint64_t bits = source->seed += 0x9E3779B97F4A7C15u;
        bits = (bits ^ bits >> 32) * 0xD6E8FEB86659FD93u;
        bits = (bits ^ bits >> 32) * 0xD6E8FEB86659FD93u;
        return (uint32_t)((bits >> 32) * bound >> 32);
    }
    uint32_t bits = 0;
    for (uint32_t range = bound - 1; range && source->byte_count; range >>= 8) {
        bits = bits << 8 | *source->bytes++;
        source->byte_count--;
    }
    return bits % bound;
}

int32_t roll(dice *source, int32_t low, int32_t high) {
    return low + (int32_t)dice_below(source, (uint32_t)(high - low) + 1);
}

bool one_in(dice *source, int32_t odds) {
    return roll(source, 1, odds) == odds;
}

static uint32_t scripted_below(void *user, uint32_t bound) {
    script *lines = user;
    size_t draw = lines->draws++;
    if (draw < sizeof lines->bounds / sizeof *lines->bounds)
        lines->bounds[draw] = bound;
    return draw < lines->answer_count ? lines->answers[draw] : 0;
}

gg_host scripted_host(script *lines) {
    return (gg_host){.size = sizeof(gg_host), .random_below = scripted_below, .random_user = lines};
}
