/* Files of the 2048 network, with their length and CRC repaired so that the checks of the fields
 * are reached. Whatever loads must train, give hints where a solver takes it, and save what loads.
 */
#include "exercise.h"

#include <stdlib.h>

static void insist_gives_hints(const gg_2048_network *network) {
    static gg_2048_solver *solver; /* kept, since it is slow to make */
    insist(solver || gg_2048_solver_create(NULL, NULL, &solver, NULL) == GG_OK, "a solver");
    if (gg_2048_solver_set_network(solver, network) != GG_OK)
        return;
    gg_2048 *game;
    int32_t direction;
    insist(gg_2048_create(NULL, 1, NULL, &game, NULL) == GG_OK, "a game");
    for (int move = 0; move < 20 && gg_2048_solver_hint(solver, game, 1, &direction) == GG_OK;
         move++)
        insist(gg_2048_move(game, direction) == GG_OK, "a hint is legal");
    gg_2048_destroy(game);
    gg_2048_solver_set_network(solver, NULL);
}

static void insist_loads_again(const gg_2048_network *network) {
    static uint8_t file[32 << 20];
    size_t length;
    gg_2048_network *twin;
    insist(gg_2048_network_save(network, file, sizeof file, &length) == GG_OK, "it saves");
    insist(gg_2048_network_load(file, length, NULL, &twin, NULL) == GG_OK, "its save loads");
    gg_2048_network_destroy(twin);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *sealed = copy_of_input(data, size);
    seal_save(sealed, size);
    heap memory = {0};
    gg_host host = heap_host(&memory);
    gg_2048_network *network;
    gg_error error;
    if (gg_2048_network_load(sealed, size, &host, &network, &error) == GG_OK) {
        insist(gg_2048_network_train(network, 200, NULL, 0) == GG_OK, "it trains");
        insist_gives_hints(network);
        /* A save reads all four million weights, which would leave little time for other inputs. */
        if (size % 16 == 0)
            insist_loads_again(network);
        gg_2048_network_destroy(network);
    } else {
        insist(!network && error.message[0], "a refusal explains itself");
    }
    insist(memory.live_bytes == 0, "nothing stays allocated");
    free(sealed);
    return 0;
}
