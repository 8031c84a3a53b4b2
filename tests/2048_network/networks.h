/* Networks for tests, and their saves. */
#ifndef TESTS_2048_NETWORK_NETWORKS_H
#define TESTS_2048_NETWORK_NETWORKS_H

#include "../2048/boards.h"

/* A network for the rules in that text, trained for that many moves. */
gg_2048_network *trained_network(const char *rules_text, uint64_t seed, uint64_t moves);

/* The bytes are to be freed. */
typedef struct network_file {
    uint8_t *bytes;
    size_t length;
} network_file;

network_file save_network(const gg_2048_network *network);

/* Saves and loads a network, and destroys the original. */
gg_2048_network *reload_network(gg_2048_network *network);

/* A save holds everything but the host, so equal saves are equal networks. */
bool are_same_network(const gg_2048_network *one, const gg_2048_network *other);

#endif
