/* The host: give a game your own random numbers and your own memory. Each handle has its own host,
 * and the library has no global state. */
#include <gridgames/2048.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* A generator returns a number below `bound`, like SDL_rand or arc4random_uniform. This one reads
 * from a script, as a test or a guided first level would. */
typedef struct script {
    const uint32_t *numbers;
    size_t count, next;
} script;

static uint32_t next_in_script(void *user, uint32_t bound) {
    script *lines = user;
    uint32_t number = lines->next < lines->count ? lines->numbers[lines->next++] : 0;
    printf("  asked for a number below %" PRIu32 ", gave %" PRIu32 "\n", bound, number);
    return number;
}

/* An allocator is told the size on release too, so counting needs no header on each block. */
typedef struct ledger {
    size_t bytes_in_use, limit;
} ledger;

static void *allocate(void *user, size_t size) {
    ledger *account = user;
    void *block = size <= account->limit - account->bytes_in_use ? malloc(size) : NULL;
    if (block)
        account->bytes_in_use += size;
    return block;
}

static void release(void *user, void *block, size_t size) {
    ledger *account = user;
    account->bytes_in_use -= size;
    free(block);
}

static void print_top_row(const gg_2048 *game) {
    printf("Top row:");
    for (int x = 0; x < 4; x++) {
        gg_2048_cell cell;
        gg_2048_get_cell(game, x, 0, &cell);
        printf(" %" PRId64, cell.value);
    }
    printf("\n");
}

int main(void) {
    /* A new tile takes two draws: which empty cell, then whether it is a 4 (below 10) or a 2. */
    static const uint32_t numbers[] = {0, 50, 0, 50, 2, 5};
    script lines = {numbers, sizeof numbers / sizeof numbers[0], 0};
    ledger account = {0, 0};

    /* Fields left at zero keep their defaults. The game copies this struct, but `lines` and
     * `account` must outlive the game. */
    gg_host host = {
        .size = sizeof host,
        .allocate = allocate,
        .release = release,
        .allocator_user = &account,
        .random_below = next_in_script,
        .random_user = &lines,
    };

    /* Running out of memory is an ordinary error: nothing aborts, and nothing is left half done. */
    gg_2048 *game;
    gg_status status = gg_2048_create(NULL, 0, &host, &game, NULL);
    printf("With no memory to spare: %s\n", gg_status_text(status));

    account.limit = 100000;
    printf("Dealing\n");
    if (gg_2048_create(NULL, 0, &host, &game, NULL) != GG_OK) /* Your generator ignores the seed. */
        return EXIT_FAILURE;
    print_top_row(game);

    printf("Moving up, which is blocked and so draws nothing\n");
    gg_2048_move(game, GG_UP);
    printf("Moving left\n");
    gg_2048_move(game, GG_LEFT);
    print_top_row(game);

    printf("Bytes in use while playing: %zu\n", account.bytes_in_use);
    gg_2048_destroy(game);
    printf("Bytes in use afterwards: %zu\n", account.bytes_in_use);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
