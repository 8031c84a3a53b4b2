/* Structs that start with their size, so that callers built against other releases keep working. */
#ifndef GGI_CORE_SIZED_H
#define GGI_CORE_SIZED_H

#include <gridgames/core.h>
#include <stdbool.h>

/* Whether some release of a struct could have this size. The ceiling turns an uninitialised size
 * into an error, not a read or write far past the struct. */
static inline bool ggi_size_is_possible(size_t size) {
    return size >= sizeof(uint32_t) && size <= 4096 && size % sizeof(uint32_t) == 0;
}

/* Copies the caller's struct, called `name` in errors, into ours. What it lacks becomes zero. */
gg_status ggi_sized_read(void *ours, size_t our_size, const void *theirs, const char *name,
                         gg_error *error);

/* Copies ours into the caller's, zeroes what is left of it, and sets its size. */
gg_status ggi_sized_write(void *theirs, size_t their_size, const void *ours, size_t our_size);

#endif
