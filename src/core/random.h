/* The built-in generator and the hash. Both are frozen: seeded games and saves depend on them.
 * xoshiro128++ is Blackman and Vigna's algorithm; splitmix64 is Steele, Lea and Flood's. */
#ifndef GGI_CORE_RANDOM_H
#define GGI_CORE_RANDOM_H

#include <stdint.h>

#define GGI_GOLDEN_GAMMA UINT64_C(0x9E3779B97F4A7C15)

typedef struct ggi_random {
    uint32_t word[4];
} ggi_random;

/* The output function of splitmix64: a bijection in which every bit affects every other. */
static inline uint64_t ggi_mix(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return bits ^ bits >> 31;
}

/* Folds one number into a hash, which starts at 0. */
static inline uint64_t ggi_hash(uint64_t hash, uint64_t value) {
    return ggi_mix((hash + GGI_GOLDEN_GAMMA) ^ value);
}

/* The first two outputs of splitmix64, low half first. They differ, so the state is never zero. */
static inline ggi_random ggi_random_from(uint64_t seed) {
    uint64_t first = ggi_mix(seed + GGI_GOLDEN_GAMMA);
    uint64_t second = ggi_mix(seed + 2 * GGI_GOLDEN_GAMMA);
    return (ggi_random){
        {(uint32_t)first, (uint32_t)(first >> 32), (uint32_t)second, (uint32_t)(second >> 32)}};
}

static inline uint32_t ggi_rotate_left(uint32_t bits, int count) {
    return bits << count | bits >> (32 - count);
}

static inline uint32_t ggi_random_next(ggi_random *random) {
    uint32_t *word = random->word;
    uint32_t result = ggi_rotate_left(word[0] + word[3], 7) + word[0];
    uint32_t shifted = word[1] << 9;
    word[2] ^= word[0];
    word[3] ^= word[1];
    word[1] ^= word[2];
    word[0] ^= word[3];
    word[2] ^= shifted;
    word[3] = ggi_rotate_left(word[3], 11);
    return result;
}

/* Scaled with no rejection, so that vector code can match it. The bias is under bound / 2^32. */
static inline uint32_t ggi_random_below(ggi_random *random, uint32_t bound) {
    return (uint32_t)((uint64_t)ggi_random_next(random) * bound >> 32);
}

#endif
