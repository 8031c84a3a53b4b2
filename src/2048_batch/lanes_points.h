/* The points of a move, from the ranks that its merges made in each lane. */

/* Whether every rank is below 16, so that the points of a whole move fit 32 bits. */
static GGI_ALWAYS_INLINE bool are_low_ranks(const lanes *made, int count) {
    lanes bits = every(0);
    for (int i = 0; i < count; i++)
        bits |= made[i];
    bits &= every(0xF0);
    uint64_t parts[sizeof bits / 8], any = 0;
    memcpy(parts, &bits, sizeof bits);
    for (size_t part = 0; part < GGI_COUNT(parts); part++)
        any |= parts[part];
    return !any;
}

/* Adds each game's points. A pair's value is a shift, which the wide vectors have. */
static GGI_NEVER_INLINE void add_points(const ggi_2048_batch_rules *rules, const lanes *made,
                                        int count, uint32_t *restrict points) {
    const uint8_t *ranks = (const uint8_t *)made;
    if (sizeof(lanes) >= 32 && rules->shape.merge == GG_2048_MERGE_PAIRS &&
        are_low_ranks(made, count)) {
        uint32_t bases[sizeof(lanes)] = {0};
        for (int i = 0; i < count; i++, ranks += sizeof(lanes))
            for (size_t lane = 0; lane < sizeof(lanes); lane++)
                bases[lane] += UINT32_C(1) << ranks[lane] >> 1;
        for (size_t lane = 0; lane < sizeof(lanes); lane++)
            points[lane] += bases[lane] * rules->shape.base;
        return;
    }
    for (int i = 0; i < count; i++, ranks += sizeof(lanes)) {
        for (size_t lane = 0; lane < sizeof(lanes); lane++) {
            uint32_t sum = points[lane] + rules->values[ranks[lane]];
            points[lane] = sum < points[lane] ? UINT32_MAX : sum;
        }
    }
}
