/* The built-in generator, for a game in each of the `words`. A generator is four `words`. */

static GGI_ALWAYS_INLINE words rotated_left(words bits, int count) {
    return bits << count | bits >> (32 - count);
}

/* As ggi_random_next. */
static GGI_ALWAYS_INLINE words next_bits(words *state) {
    words result = rotated_left(state[0] + state[3], 7) + state[0];
    words first = state[0];
    words second = state[1];
    words third = state[2] ^ first;
    words fourth = state[3] ^ second;
    state[0] = first ^ fourth;
    state[1] = second ^ third;
    state[2] = third ^ second << 9;
    state[3] = rotated_left(fourth, 11);
    return result;
}

/* As ggi_random_below. Vector products keep only 32 bits, so it multiplies 16 bits at a time. */
static GGI_ALWAYS_INLINE words draw_below(words *state, words bound) {
    words bits = next_bits(state);
    return ((bits >> 16) * bound + ((bits & 0xFFFF) * bound >> 16)) >> 16;
}

/* The largest 32 random bits for which a draw below 100 is less than `percent`, which is not 0. */
static GGI_ALWAYS_INLINE uint32_t last_bits_under(int32_t percent) {
    return (uint32_t)((((uint64_t)percent << 32) - 1) / 100);
}
