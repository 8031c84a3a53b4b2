#include "network_file.h"

#include "level_file.h"

#include <stdlib.h>

gg_2048_network *network_file_load(const char *path) {
    const file_limit limit = {32 << 20, "the file is too large; a network has at most 32 MiB"};
    size_t length;
    char *bytes = whole_file_read(path, limit, &length);
    gg_2048_network *network = NULL;
    gg_error error;
    if (bytes && gg_2048_network_load(bytes, length, NULL, &network, &error) != GG_OK)
        level_file_report(path, &error);
    free(bytes);
    return network;
}
