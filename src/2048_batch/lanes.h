/* A byte from each of several games, worked on at once and without branches.
 *
 * Where the including file defines GGI_LANE_COUNT, `lanes` is a GNU vector of that many bytes;
 * otherwise it is a 64-bit word. Both take the bitwise operators. A mask has 255 in the lanes where
 * it holds and 0 in the rest, and nothing may carry between lanes. `less` takes numbers below 128.
 * `words` is the same for 32-bit numbers: a vector as long as `lanes`, or a single one. */

#ifdef GGI_LANE_COUNT

typedef uint8_t lanes __attribute__((vector_size(GGI_LANE_COUNT)));
typedef uint32_t words __attribute__((vector_size(GGI_LANE_COUNT)));

static GGI_ALWAYS_INLINE lanes every(uint8_t number) {
    return (lanes){0} + number;
}

static GGI_ALWAYS_INLINE lanes equal(lanes left, lanes right) {
    return (lanes)(left == right);
}

static GGI_ALWAYS_INLINE lanes less(lanes left, lanes right) {
    typedef int8_t signed_lanes __attribute__((vector_size(GGI_LANE_COUNT)));
    return (lanes)((signed_lanes)left < (signed_lanes)right);
}

static GGI_ALWAYS_INLINE lanes plus_one_where(lanes mask, lanes numbers) {
    return numbers - mask;
}

static GGI_ALWAYS_INLINE words words_above(words left, uint32_t right) {
    return (words)(left > right);
}

#else

typedef uint64_t lanes;
typedef uint32_t words;

static GGI_ALWAYS_INLINE lanes every(uint8_t number) {
    return number * UINT64_C(0x0101010101010101);
}

static GGI_ALWAYS_INLINE lanes has_top_bit(lanes bytes) {
    return ((bytes & every(128)) >> 7) * 255;
}

static GGI_ALWAYS_INLINE lanes equal(lanes left, lanes right) {
    lanes difference = left ^ right;
    return ~has_top_bit(((difference & every(127)) + every(127)) | difference);
}

static GGI_ALWAYS_INLINE lanes less(lanes left, lanes right) {
    return has_top_bit(right + every(127) - left);
}

static GGI_ALWAYS_INLINE lanes plus_one_where(lanes mask, lanes numbers) {
    return numbers + (mask & every(1));
}

static GGI_ALWAYS_INLINE words words_above(words left, uint32_t right) {
    return left > right ? UINT32_MAX : 0;
}

#endif

static GGI_ALWAYS_INLINE lanes load(const uint8_t *bytes) {
    lanes loaded;
    memcpy(&loaded, bytes, sizeof loaded);
    return loaded;
}

static GGI_ALWAYS_INLINE void save(uint8_t *bytes, lanes saved) {
    memcpy(bytes, &saved, sizeof saved);
}

static GGI_ALWAYS_INLINE words load_words(const void *place) {
    words loaded;
    memcpy(&loaded, place, sizeof loaded);
    return loaded;
}

static GGI_ALWAYS_INLINE void save_words(void *place, words saved) {
    memcpy(place, &saved, sizeof saved);
}

static GGI_ALWAYS_INLINE lanes is_zero(lanes numbers) {
    return equal(numbers, every(0));
}

static GGI_ALWAYS_INLINE lanes choose(lanes mask, lanes where_set, lanes elsewhere) {
    return (where_set & mask) | (elsewhere & ~mask);
}

static GGI_ALWAYS_INLINE void exchange_where(lanes mask, uint8_t *first, uint8_t *second) {
    lanes one = load(first);
    lanes other = load(second);
    lanes difference = (one ^ other) & mask;
    save(first, one ^ difference);
    save(second, other ^ difference);
}
