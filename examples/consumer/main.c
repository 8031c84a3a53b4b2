/* The program of a separate project. The point is its CMakeLists.txt. */
#include <gridgames/gridgames.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    /* A shared library may be newer than the headers were. Within a major version that is safe. */
    printf("Built for gridgames %d, running with gridgames %" PRIu32 "\n", GG_VERSION_MAJOR,
           gg_version() >> 16);

    static const char board[] = "2 2 4 4\n"
                                ". . . .\n";
    gg_2048 *game;
    gg_error error;
    if (gg_2048_from_text(board, sizeof board, 1, NULL, &game, &error) != GG_OK) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    gg_2048_move(game, GG_RIGHT);
    printf("Sliding 2 2 4 4 to the right scores %" PRId64 "\n", gg_2048_score(game));
    gg_2048_destroy(game);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
