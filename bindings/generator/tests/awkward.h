/* Shapes that the public headers may come to have. The tests append this to gridgames.h. */
#include <gridgames/match3.h>

enum { GG_AWKWARD_BIT = 1 << 4, GG_AWKWARD_NEXT, GG_AWKWARD_BOTH = GG_AWKWARD_BIT | 0x3 };

typedef struct gg_padded {
    uint8_t first;
    double wide;
    int16_t three[3];
    size_t count;
    float last;
} gg_padded;

typedef struct gg_overlaid {
    uint8_t event;
    GG_EXTENSION union {
        uint8_t reserved[9];
        GG_EXTENSION struct {
            int8_t low;
            uint32_t high;
        };
    };
    gg_match3_pair pairs[GG_AWKWARD_NEXT];
    uint8_t tail;
} gg_overlaid;
