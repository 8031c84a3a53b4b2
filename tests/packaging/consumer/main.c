/* Valid as C99 and as C++11. It plays 2048 alone, so a static link should hold nothing else. */
#include <gridgames/gridgames.h>
#include <stdio.h>

int main(void) {
    gg_2048 *game;
    gg_2048_cell cells[16] = {{2, 0, 0}, {2, 0, 0}};
    if (gg_2048_create(NULL, 1, NULL, &game, NULL) != GG_OK)
        return 1;
    gg_2048_set_board(game, cells, 16);
    gg_2048_move(game, GG_LEFT);
    unsigned version = gg_version();
    printf("%u.%u.%u scores %d\n", version >> 16, version >> 8 & 255, version & 255,
           (int)gg_2048_score(game));
    gg_2048_destroy(game);
    return 0;
}
