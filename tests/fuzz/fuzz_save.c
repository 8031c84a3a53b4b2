/* Saves, with their length and CRC repaired so that the checks of the fields are reached. */
#include "exercise.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *sealed = copy_of_input(data, size);
    seal_save(sealed, size);
    heap memory;
    gg_host host = capped_host(&memory);
    gg_game *game;
    gg_error error;
    gg_status status = gg_game_load(sealed, size, &host, &game, &error);
    exercise(status, game, &error, &memory);
    free(sealed);
    return 0;
}
