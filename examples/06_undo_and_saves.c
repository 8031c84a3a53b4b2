/* Undo, redo and saves. They work alike in all three games. */
#include <gridgames/2048.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* The hash stands for the whole position, so equal hashes show that two games agree. */
static void report(const char *moment, const gg_2048 *game) {
    printf("%-22s score %3" PRId64 ", hash %016" PRIx64 ", %" PRIu32 " to undo, %" PRIu32
           " to redo\n",
           moment, gg_2048_score(game), gg_2048_hash(game), gg_2048_undo_count(game),
           gg_2048_redo_count(game));
}

/* Makes the first legal move, `count` times. */
static void play(gg_2048 *game, int count) {
    for (int move = 0; move < count; move++) {
        int32_t direction = GG_UP;
        while (direction < GG_LEFT && !(gg_2048_legal_mask(game) >> direction & 1))
            direction++;
        gg_2048_move(game, direction);
    }
}

static void try_undo(gg_2048 *game) {
    play(game, 20);
    report("After 20 moves:", game);
    gg_2048_undo(game); /* It leaves events too, so a view can animate the way back. */
    report("Undone:", game);
    gg_2048_redo(game);
    report("Redone:", game);

    /* Undo rewinds the built-in generator, so a player cannot fish for a better tile. */
    gg_2048_undo(game);
    play(game, 1);
    report("Undone and replayed:", game);
}

/* Ask for the length with no buffer, then call again. The bytes are the same on every platform, and
 * where to keep them is up to you: a file, a database, a network packet. */
static unsigned char *save(const gg_2048 *game, size_t *length) {
    gg_2048_save(game, NULL, 0, length);
    unsigned char *bytes = malloc(*length);
    if (bytes)
        gg_2048_save(game, bytes, *length, length);
    return bytes;
}

/* A save holds the rules, the position and the generator, but neither the host nor the history. */
static void try_load(const unsigned char *bytes, size_t length, const gg_host *host) {
    gg_2048 *loaded;
    gg_error error;
    if (gg_2048_load(bytes, length, host, &loaded, &error) != GG_OK) {
        printf("Refused: %s\n", error.message);
        return;
    }
    report("Loaded:", loaded);
    play(loaded, 5);
    report("Loaded, 5 moves on:", loaded);
    gg_2048_destroy(loaded);
}

int main(void) {
    /* Undo is off until the host says how many actions to remember. */
    gg_host host = {.size = sizeof host, .undo_limit = 8};
    gg_2048 *game;
    if (gg_2048_create(NULL, 42, &host, &game, NULL) != GG_OK)
        return EXIT_FAILURE;
    try_undo(game);

    size_t length;
    unsigned char *bytes = save(game, &length);
    play(game, 5);
    report("Saved, 5 moves on:", game);
    gg_2048_destroy(game);
    if (!bytes)
        return EXIT_FAILURE;

    try_load(bytes, length, &host);
    bytes[length / 2] ^= 1; /* The loader trusts nothing, so a damaged save does no harm. */
    try_load(bytes, length, &host);

    free(bytes);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
