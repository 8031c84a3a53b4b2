/* The yardstick for match-3: a plain array, 9x9, 6 colours, no specials, no events.
 * A swap lists the legal swaps, picks one uniformly and cascades to rest. */
#include "harness.h"

#include <string.h>

enum { SIDE = 9, COLORS = 6, PAD = 2, STRIDE = SIDE + 2 * PAD, CELLS = STRIDE * STRIDE };
#define AT(x, y) (((y) + PAD) * STRIDE + (x) + PAD)

static uint8_t board[CELLS]; /* 0 on the border and in empty cells */
static uint64_t generator = 1;

static uint32_t below(uint32_t bound) {
    return bench_below(&generator, bound);
}

static int in_run(int i, int step) {
    uint8_t color = board[i];
    int before = board[i - step] == color, after = board[i + step] == color;
    return (before && (after || board[i - 2 * step] == color)) ||
           (after && board[i + 2 * step] == color);
}

static int matched(int i) {
    return in_run(i, 1) || in_run(i, STRIDE);
}

static void exchange(int a, int b) {
    uint8_t held = board[a];
    board[a] = board[b];
    board[b] = held;
}

static int makes_match(int a, int b) {
    exchange(a, b);
    int yes = matched(a) || matched(b);
    exchange(a, b);
    return yes;
}

static int cascade_step(void) {
    uint8_t gone[CELLS] = {0};
    int count = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            count += gone[AT(x, y)] = (uint8_t)matched(AT(x, y));
    for (int x = 0; count && x < SIDE; x++) {
        int to = SIDE - 1;
        for (int y = SIDE - 1; y >= 0; y--)
            if (!gone[AT(x, y)])
                board[AT(x, to--)] = board[AT(x, y)];
        for (; to >= 0; to--)
            board[AT(x, to)] = (uint8_t)(1 + below(COLORS));
    }
    return count;
}

static void deal(void) {
    memset(board, 0, sizeof board);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            do
                board[AT(x, y)] = (uint8_t)(1 + below(COLORS));
            while (matched(AT(x, y)));
}

static double play_swaps(void *state) {
    (void)state;
    if (!board[AT(0, 0)])
        deal();
    double swaps = 0;
    for (int turn = 0; turn < 1000; turn++) {
        int legal[2 * SIDE * SIDE][2];
        uint32_t count = 0;
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++) {
                int a = AT(x, y);
                if (x + 1 < SIDE && makes_match(a, a + 1))
                    legal[count][0] = a, legal[count++][1] = a + 1;
                if (y + 1 < SIDE && makes_match(a, a + STRIDE))
                    legal[count][0] = a, legal[count++][1] = a + STRIDE;
            }
        if (!count) {
            deal();
            continue;
        }
        const int *pick = legal[below(count)];
        exchange(pick[0], pick[1]);
        while (cascade_step()) {
        }
        swaps++;
    }
    return swaps;
}

const bench_task bench_yardstick_match3 = {play_swaps, NULL};
