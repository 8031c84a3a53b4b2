#include "store.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* These return 0, or the errno of what failed. */
static int write_and_close(FILE *file, const void *bytes, size_t length) {
    bool written =
        fwrite(bytes, 1, length, file) == length && fflush(file) == 0 && fsync(fileno(file)) == 0;
    int fault = written ? 0 : errno;
    return fclose(file) != 0 && written ? errno : fault;
}

/* The bytes go to a new file beside the old one, which takes its name only once it is whole. */
static int replace_file(const char *path, const void *bytes, size_t length) {
    char target[PATH_MAX];
    char draft[PATH_MAX];
    if (realpath(path, target))
        path = target; /* so that a symbolic link stays one */
    if (snprintf(draft, sizeof draft, "%s.%ld.part", path, (long)getpid()) >= (int)sizeof draft)
        return ENAMETOOLONG;
    FILE *file = fopen(draft, "wb");
    if (!file)
        return errno;
    int fault = write_and_close(file, bytes, length);
    if (!fault && rename(draft, path) != 0)
        fault = errno;
    if (fault)
        remove(draft);
    return fault;
}

bool store_network(const gg_2048_network *network, const char *path) {
    size_t length;
    gg_2048_network_save(network, NULL, 0, &length);
    void *bytes = malloc(length);
    bool saved = bytes && gg_2048_network_save(network, bytes, length, &length) == GG_OK;
    int fault = saved ? replace_file(path, bytes, length) : ENOMEM;
    free(bytes);
    if (fault)
        fprintf(stderr, "%s: cannot save the network: %s\n", path, strerror(fault));
    return !fault;
}
