/* Text, read as each of the games. */
#include "exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (size_t i = 0; i < SUBJECT_COUNT; i++) {
        heap memory;
        gg_host host = capped_host(&memory);
        gg_game *game;
        gg_error error;
        gg_status status =
            game_from_text(subjects[i], (const char *)data, size, 1, &host, &game, &error);
        insist(status != GG_ERR_FORMAT || (error.line > 0 && error.column > 0),
               "a fault has a place");
        exercise(status, game, &error, &memory);
    }
    return 0;
}
