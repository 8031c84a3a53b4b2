#include "ledger.h"

#include <stdlib.h>

static void *allocate(void *user, size_t size) {
    ledger *memory = user;
    memory->allocations++;
    memory->bytes += size;
    if (memory->bytes > memory->peak_bytes)
        memory->peak_bytes = memory->bytes;
    return malloc(size);
}

static void release(void *user, void *block, size_t size) {
    ((ledger *)user)->bytes -= size;
    free(block);
}

gg_host ledger_host(ledger *memory) {
    return (gg_host){.size = sizeof(gg_host),
                     .allocate = allocate,
                     .release = release,
                     .allocator_user = memory};
}
