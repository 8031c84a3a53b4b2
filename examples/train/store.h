/* Saving a network without ever leaving a half-written file in its place. */
#ifndef TRAIN_STORE_H
#define TRAIN_STORE_H

#include <gridgames/2048_network.h>
#include <stdbool.h>

/* On failure it prints "path: cause" to stderr, and any file at `path` is as it was. */
bool store_network(const gg_2048_network *network, const char *path);

#endif
