/* A program that only plays 2048. With WITHOUT_GAME it is the same program without the library. */
#include <gridgames/2048.h>
#include <stdio.h>

int main(int argc, char **argv) {
    long long score = argc;
#ifndef WITHOUT_GAME
    gg_2048 *game;
    if (gg_2048_create(NULL, (uint64_t)argc, NULL, &game, NULL) != GG_OK)
        return 1;
    size_t events = 0;
    for (int32_t turn = 0; gg_2048_state(game) == GG_STATE_PLAYING; turn++)
        if (gg_2048_move(game, turn % 4) == GG_OK)
            gg_2048_events(game, &events);
    score = gg_2048_score(game);
    gg_2048_destroy(game);
#endif
    printf("%s: %lld\n", argv[0], score);
    return 0;
}
