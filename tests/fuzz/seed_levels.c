/* seed_levels save|text FOLDER: writes games of match-3 from the whole vocabulary, for a fuzzer to
 * start from. Each is stopped after a different number of calls, so some are in mid-cascade. */
#include "../support/random_level.h"
#include "exercise.h"

#include <stdio.h>
#include <string.h>

enum { LEVELS = 100, MOST_CALLS = 40 };

static void describe_game(uint64_t seed, bool as_text, snapshot *seed_file) {
    dice source = {.seed = seed};
    gg_match3 *game;
    insist(create_random_level(&source, NULL, &game) == GG_OK, "a level is made");
    for (int32_t calls = roll(&source, 0, MOST_CALLS); calls > 0; calls--)
        subject_match3.act(game, &source);
    if (as_text) {
        gg_status status = gg_match3_to_text(game, (char *)seed_file->bytes,
                                             sizeof seed_file->bytes, &seed_file->length);
        insist(status == GG_OK, "to_text works");
        seed_file->length--; /* a NUL would hide whatever the fuzzer appends */
    } else {
        take_snapshot(game, seed_file);
    }
    gg_match3_destroy(game);
}

int main(int argc, char **argv) {
    static snapshot seed_file;
    insist(argc == 3, "it is given save or text, and a folder");
    for (int level = 0; level < LEVELS; level++) {
        char path[4096];
        snprintf(path, sizeof path, "%s/level-%d", argv[2], level);
        describe_game((uint64_t)level, strcmp(argv[1], "text") == 0, &seed_file);
        FILE *file = fopen(path, "wb");
        insist(file != NULL, "the folder takes a file");
        size_t written = fwrite(seed_file.bytes, 1, seed_file.length, file);
        insist(fclose(file) == 0 && written == seed_file.length, "the file is written");
    }
    return 0;
}
