#include "networks.h"

#include <stdlib.h>

gg_2048_network *trained_network(const char *rules_text, uint64_t seed, uint64_t moves) {
    gg_2048 *game = game_from(rules_text, NULL);
    gg_2048_rules rules;
    gg_2048_network *network;
    require_ok(gg_2048_get_rules(game, &rules, sizeof rules));
    require_ok(gg_2048_network_create(&rules, seed, NULL, &network, NULL));
    require_ok(gg_2048_network_train(network, moves, NULL, 0));
    gg_2048_destroy(game);
    return network;
}

network_file save_network(const gg_2048_network *network) {
    network_file file;
    require_ok(gg_2048_network_save(network, NULL, 0, &file.length));
    file.bytes = malloc(file.length);
    require_ok(gg_2048_network_save(network, file.bytes, file.length, &file.length));
    return file;
}

gg_2048_network *reload_network(gg_2048_network *network) {
    network_file file = save_network(network);
    gg_2048_network_destroy(network);
    gg_error error;
    require(gg_2048_network_load(file.bytes, file.length, NULL, &network, &error) == GG_OK, "%s",
            error.message);
    free(file.bytes);
    return network;
}

bool are_same_network(const gg_2048_network *one, const gg_2048_network *other) {
    network_file first = save_network(one);
    network_file second = save_network(other);
    bool same = first.length == second.length && !memcmp(first.bytes, second.bytes, first.length);
    free(second.bytes);
    free(first.bytes);
    return same;
}
