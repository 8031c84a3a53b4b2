/* An allocator that counts. */
#ifndef BENCH_LEDGER_H
#define BENCH_LEDGER_H

#include <gridgames/core.h>

typedef struct ledger {
    size_t allocations;
    size_t bytes;
    size_t peak_bytes;
} ledger;

/* A host that allocates through `memory`, and is otherwise the default. */
gg_host ledger_host(ledger *memory);

#endif
