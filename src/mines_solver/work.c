#include "work.h"

#include <string.h>

enum { SMALLEST_CHUNK = 16384 };

struct ggi_mines_chunk {
    ggi_mines_chunk *next;
    size_t room;
    uint64_t memory[];
};

void ggi_mines_work_begin(ggi_mines_work *work, uint64_t steps, uint64_t bytes) {
    work->scratch = (ggi_mines_scratch){0};
    work->steps_left = steps;
    work->bytes_left = bytes;
    work->out_of_memory = false;
}

void ggi_mines_work_release(ggi_mines_work *work) {
    while (work->chunks) {
        ggi_mines_chunk *chunk = work->chunks;
        work->chunks = chunk->next;
        ggi_release(&work->host, chunk, sizeof *chunk + chunk->room);
    }
}

/* A new chunk is at least half as large as all the others together, so that there are few; but it
 * is no larger than the budget lets this call use. */
static ggi_mines_chunk *new_chunk(const ggi_mines_work *work, uint64_t bytes) {
    uint64_t room = SMALLEST_CHUNK;
    for (const ggi_mines_chunk *chunk = work->chunks; chunk; chunk = chunk->next)
        room += chunk->room / 2;
    if (room - SMALLEST_CHUNK > work->bytes_left)
        room = SMALLEST_CHUNK + work->bytes_left;
    room = room > bytes ? room : bytes;
    ggi_mines_chunk *chunk =
        room < SIZE_MAX / 2 ? ggi_allocate(&work->host, sizeof *chunk + (size_t)room) : NULL;
    if (chunk) {
        chunk->next = NULL;
        chunk->room = (size_t)room;
    }
    return chunk;
}

bool ggi_mines_next_chunk(ggi_mines_work *work, uint64_t bytes) {
    ggi_mines_chunk **link = work->scratch.chunk ? &work->scratch.chunk->next : &work->chunks;
    while (*link && (*link)->room < bytes)
        link = &(*link)->next;
    if (!*link)
        *link = new_chunk(work, bytes);
    if (!*link) {
        work->out_of_memory = true;
        return false;
    }
    work->scratch = (ggi_mines_scratch){*link, (uint8_t *)(*link)->memory, (*link)->room};
    return true;
}

void *ggi_mines_take_zeroed(ggi_mines_work *work, uint64_t count, size_t size) {
    void *array = ggi_mines_take(work, count, size);
    return array ? memset(array, 0, (size_t)count * size) : NULL;
}
