/* Opening the 2048 network that `examples/run train` has written. */
#ifndef EXAMPLES_COMMON_NETWORK_FILE_H
#define EXAMPLES_COMMON_NETWORK_FILE_H

#include <gridgames/2048_network.h>

/* Returns a network to destroy; or NULL, after printing "path: cause" to stderr. */
gg_2048_network *network_file_load(const char *path);

#endif
