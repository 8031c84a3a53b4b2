/* An allocator that counts, fails on demand, and aborts if a block comes back with another size. */
#ifndef TESTS_SUPPORT_HEAP_H
#define TESTS_SUPPORT_HEAP_H

#include <gridgames/core.h>
#include <stdbool.h>

typedef struct heap {
    size_t fail_at;    /* the request that fails, counted from 1; or 0 */
    bool keep_failing; /* so does every later one */
    size_t byte_limit; /* requests fail rather than take live_bytes past this; or 0 */
    size_t requests;
    size_t failures;
    size_t live_bytes;
    size_t peak_bytes;
} heap;

/* A host that allocates from the heap. New blocks are filled with garbage. */
gg_host heap_host(heap *memory);

#endif
