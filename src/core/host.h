/* The caller's host, and all allocation through it. */
#ifndef GGI_CORE_HOST_H
#define GGI_CORE_HOST_H

#include <gridgames/core.h>
#include <stdbool.h>

/* Checks the caller's host, which may be NULL, and copies it with the allocator filled in. */
gg_status ggi_host_read(gg_host *host, const gg_host *given, gg_error *error);

static inline void *ggi_allocate(const gg_host *host, size_t size) {
    return host->allocate(host->allocator_user, size);
}

/* The host may live inside the block. */
static inline void ggi_release(const gg_host *host, void *block, size_t size) {
    if (block)
        host->release(host->allocator_user, block, size);
}

/* A number in [0, bound) from the caller's generator, whatever that answers. */
uint32_t ggi_host_draw(const gg_host *host, uint32_t bound);

/* Rounds a size up so that any of the library's types can follow it. */
static inline size_t ggi_aligned(size_t size) {
    return (size + 7) & ~(size_t)7;
}

/* Bytes that grow and never shrink, so that steady play allocates nothing. All zero is empty. */
typedef struct ggi_buffer {
    uint8_t *data;
    size_t size;
    size_t capacity;
} ggi_buffer;

bool ggi_buffer_grow(ggi_buffer *buffer, const gg_host *host, size_t extra);
void ggi_buffer_release(ggi_buffer *buffer, const gg_host *host);

/* Makes room for `extra` bytes after `size`. On failure the buffer is as it was. */
static inline bool ggi_buffer_reserve(ggi_buffer *buffer, const gg_host *host, size_t extra) {
    return buffer->capacity - buffer->size >= extra || ggi_buffer_grow(buffer, host, extra);
}

#endif
