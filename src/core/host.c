#include "host.h"

#include "sized.h"
#include "status.h"

#include <stdlib.h>
#include <string.h>

static void *default_allocate(void *user, size_t size) {
    (void)user;
    return malloc(size);
}

static void default_release(void *user, void *block, size_t size) {
    (void)user;
    (void)size;
    free(block);
}

static bool ends_inside_a_pointer(size_t size) {
    return size > offsetof(gg_host, allocate) && size < sizeof(gg_host) && size % sizeof(void *);
}

static gg_status read_given(gg_host *host, const gg_host *given, gg_error *error) {
    gg_status status = ggi_sized_read(host, sizeof *host, given, "host", error);
    if (status != GG_OK)
        return status;
    if (ends_inside_a_pointer(given->size))
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "host.size ends inside a field; set it to sizeof");
    if (host->flags & ~(uint32_t)GG_HOST_HEADLESS || host->reserved)
        return GGI_FAIL(error, GG_ERR_VERSION,
                        "host sets a flag or field of a newer gridgames; only GG_HOST_HEADLESS is "
                        "known here, and reserved must be 0");
    if (!host->allocate != !host->release)
        return GGI_FAIL(error, GG_ERR_ARGUMENT,
                        "host gives one of allocate and release; give both or neither");
    return GG_OK;
}

gg_status ggi_host_read(gg_host *host, const gg_host *given, gg_error *error) {
    *host = (gg_host){.size = sizeof *host};
    gg_status status = given ? read_given(host, given, error) : GG_OK;
    if (!host->allocate) {
        host->allocate = default_allocate;
        host->release = default_release;
    }
    return status;
}

uint32_t ggi_host_draw(const gg_host *host, uint32_t bound) {
    return host->random_below(host->random_user, bound) % bound;
}

bool ggi_buffer_grow(ggi_buffer *buffer, const gg_host *host, size_t extra) {
    if (extra > SIZE_MAX / 4 || buffer->capacity > SIZE_MAX / 4)
        return false;
    size_t needed = buffer->size + extra;
    size_t capacity = needed > 2 * buffer->capacity ? needed : 2 * buffer->capacity;
    uint8_t *data = ggi_allocate(host, capacity);
    if (!data)
        return false;
    if (buffer->size)
        memcpy(data, buffer->data, buffer->size);
    ggi_release(host, buffer->data, buffer->capacity);
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

void ggi_buffer_release(ggi_buffer *buffer, const gg_host *host) {
    ggi_release(host, buffer->data, buffer->capacity);
    *buffer = (ggi_buffer){0};
}
