/* read_text GAME: reads standard input as that game's text, and prints it back or says why not. */
#include <gridgames/gridgames.h>
#include <stdio.h>
#include <string.h>

static char text[1 << 20];

int main(int argc, char **argv) {
    size_t length = fread(text, 1, sizeof text, stdin);
    const char *name = argc > 1 ? argv[1] : "";
    gg_error error = {GG_ERR_ARGUMENT, 0, 0, "name a game: 2048, mines or match3"};
    gg_2048 *game_2048 = NULL;
    gg_mines *mines = NULL;
    gg_match3 *match3 = NULL;
    if (strcmp(name, "2048") == 0 && !gg_2048_from_text(text, length, 1, NULL, &game_2048, &error))
        gg_2048_to_text(game_2048, text, sizeof text, &length);
    if (strcmp(name, "mines") == 0 && !gg_mines_from_text(text, length, 1, NULL, &mines, &error))
        gg_mines_to_text(mines, text, sizeof text, &length);
    if (strcmp(name, "match3") == 0 && !gg_match3_from_text(text, length, 1, NULL, &match3, &error))
        gg_match3_to_text(match3, text, sizeof text, &length);
    gg_2048_destroy(game_2048);
    gg_mines_destroy(mines);
    gg_match3_destroy(match3);
    if (error.status != GG_OK) {
        fprintf(stderr, "%d:%d: %s\n", (int)error.line, (int)error.column, error.message);
        return 1;
    }
    fputs(text, stdout);
    return 0;
}
