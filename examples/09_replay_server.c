/* A server checks a submitted score by replaying the game. The same rules, seed and moves give the
 * same game on every platform and in every release, so the moves are all the proof it needs.
 *
 * A replay shows that the score can be reached from that seed. It cannot show that the player had
 * no help, or did not try the seed out first.
 */
#include <gridgames/2048.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The limit bounds what one request can cost the server. */
enum { MAX_MOVES = 4096 };

typedef struct submission {
    int64_t score;
    size_t move_count;
    uint8_t moves[MAX_MOVES];
} submission;

/* The client plays with the seed that the server gave it, and records each accepted move. */
static gg_status play_on_client(uint64_t seed, submission *entry) {
    gg_2048 *game;
    gg_status status = gg_2048_create(NULL, seed, NULL, &game, NULL);
    entry->move_count = 0;
    for (int turn = 0; turn < MAX_MOVES && gg_2048_state(game) == GG_STATE_PLAYING; turn++)
        if (gg_2048_move(game, turn % 4) == GG_OK)
            entry->moves[entry->move_count++] = (uint8_t)(turn % 4);
    entry->score = gg_2048_score(game);
    gg_2048_destroy(game);
    return status;
}

/* Nothing in a submission is trusted. The library checks each move itself: a direction that does
 * not exist is an error, and a blocked move or one after the end is rejected. */
static const char *judge(gg_2048 *referee, uint64_t seed, const submission *entry) {
    if (entry->move_count > MAX_MOVES)
        return "refused: too many moves";
    if (gg_2048_restart(referee, seed) != GG_OK)
        return "try again later";
    for (size_t i = 0; i < entry->move_count; i++)
        if (gg_2048_move(referee, entry->moves[i]) != GG_OK)
            return "refused: an impossible move";
    if (gg_2048_score(referee) != entry->score)
        return "refused: the moves give another score";
    return "accepted";
}

int main(void) {
    /* The server picks the seed and remembers it, or players would shop for a lucky one. */
    uint64_t seed = 20481;
    static submission honest;
    static submission forged;
    if (play_on_client(seed, &honest) != GG_OK)
        return EXIT_FAILURE;
    printf("The client claims %" PRId64 " points in %zu moves.\n", honest.score, honest.move_count);

    /* A headless game keeps no events or tile ids. It plays the same, and faster. One handle serves
     * request after request; give each thread its own. */
    gg_host host = {.size = sizeof host, .flags = GG_HOST_HEADLESS};
    gg_2048 *referee;
    if (gg_2048_create(NULL, 0, &host, &referee, NULL) != GG_OK)
        return EXIT_FAILURE;

    printf("As played:            %s\n", judge(referee, seed, &honest));
    printf("For another seed:     %s\n", judge(referee, seed + 1, &honest));

    forged = honest;
    forged.score *= 10;
    printf("With a larger score:  %s\n", judge(referee, seed, &forged));

    forged = honest;
    memset(forged.moves, 200, 3);
    printf("With garbage moves:   %s\n", judge(referee, seed, &forged));

    gg_2048_destroy(referee);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
