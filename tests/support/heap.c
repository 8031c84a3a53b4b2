#include "heap.h"

#include <stdlib.h>
#include <string.h>

typedef union header {
    size_t size;
    max_align_t alignment;
} header;

static bool must_fail(const heap *memory, size_t size) {
    if (memory->byte_limit && memory->live_bytes + size > memory->byte_limit)
        return true;
    return memory->fail_at && (memory->requests == memory->fail_at ||
                               (memory->keep_failing && memory->requests > memory->fail_at));
}

static void *allocate(void *user, size_t size) {
    heap *memory = user;
    memory->requests++;
    if (must_fail(memory, size)) {
        memory->failures++;
        return NULL;
    }
    header *block = malloc(sizeof *block + size);
    if (!block || size == 0)
        abort();
    block->size = size;
    memory->live_bytes += size;
    if (memory->live_bytes > memory->peak_bytes)
        memory->peak_bytes = memory->live_bytes;
    return memset(block + 1, 0xA5, size);
}

static void release(void *user, void *bytes, size_t size) {
    header *block = (header *)bytes - 1;
    if (block->size != size)
        abort();
    ((heap *)user)->live_bytes -= size;
    free(block);
}

gg_host heap_host(heap *memory) {
    return (gg_host){.size = sizeof(gg_host),
                     .allocate = allocate,
                     .release = release,
                     .allocator_user = memory};
}
