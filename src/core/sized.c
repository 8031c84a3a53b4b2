#include "sized.h"

#include "status.h"

#include <string.h>

static void copy_resized(void *target, size_t target_size, const void *source, size_t source_size) {
    uint32_t size = (uint32_t)target_size;
    memset(target, 0, target_size);
    memcpy(target, source, source_size < target_size ? source_size : target_size);
    memcpy(target, &size, sizeof size);
}

gg_status ggi_sized_read(void *ours, size_t our_size, const void *theirs, const char *name,
                         gg_error *error) {
    uint32_t their_size;
    memcpy(&their_size, theirs, sizeof their_size);
    if (!ggi_size_is_possible(their_size))
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "%s.size is %lld; set it to the struct's sizeof",
                        name, (long long)their_size);
    for (size_t i = our_size; i < their_size; i++)
        if (((const uint8_t *)theirs)[i])
            return GGI_FAIL(error, GG_ERR_VERSION,
                            "%s sets a field of a newer gridgames, past the %zu bytes known here",
                            name, our_size);
    copy_resized(ours, our_size, theirs, their_size);
    return GG_OK;
}

gg_status ggi_sized_write(void *theirs, size_t their_size, const void *ours, size_t our_size) {
    if (!theirs || !ggi_size_is_possible(their_size))
        return GG_ERR_ARGUMENT;
    copy_resized(theirs, their_size, ours, our_size);
    return GG_OK;
}
