#include "work.h"

#include <string.h>

/* An array that is larger than any shared chunk has a chunk to itself, which wastes no room and can
 * be freed alone. */
enum { SMALLEST_CHUNK = 16384, LARGEST_SHARED_CHUNK = 1 << 22 };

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

static void release_chunk(ggi_mines_work *work, ggi_mines_chunk **link) {
    ggi_mines_chunk *chunk = *link;
    *link = chunk->next;
    ggi_release(&work->host, chunk, sizeof *chunk + chunk->room);
}

void ggi_mines_work_release(ggi_mines_work *work) {
    while (work->chunks)
        release_chunk(work, &work->chunks);
}

static bool is_private_chunk(const ggi_mines_chunk *chunk) {
    return chunk->room > LARGEST_SHARED_CHUNK;
}

static bool chunk_suits(const ggi_mines_chunk *chunk, uint64_t bytes) {
    return chunk->room >= bytes && (!is_private_chunk(chunk) || bytes > chunk->room / 2);
}

/* A shared chunk is half as large as all the others together, so that there are few; but it is no
 * larger than the budget lets this call use. */
static ggi_mines_chunk *new_chunk(const ggi_mines_work *work, uint64_t bytes) {
    uint64_t room = SMALLEST_CHUNK;
    for (const ggi_mines_chunk *chunk = work->chunks; chunk; chunk = chunk->next)
        room += chunk->room / 2;
    if (room - SMALLEST_CHUNK > work->bytes_left)
        room = SMALLEST_CHUNK + work->bytes_left;
    room = room < LARGEST_SHARED_CHUNK ? room : LARGEST_SHARED_CHUNK;
    room = room > bytes ? room : bytes;
    ggi_mines_chunk *chunk =
        room < SIZE_MAX / 2 ? ggi_allocate(&work->host, sizeof *chunk + (size_t)room) : NULL;
    if (chunk)
        chunk->room = (size_t)room;
    return chunk;
}

/* Takes the first chunk that suits out of the list, or returns NULL. */
static ggi_mines_chunk *unlink_suitable(ggi_mines_chunk **link, uint64_t bytes) {
    while (*link && !chunk_suits(*link, bytes))
        link = &(*link)->next;
    ggi_mines_chunk *chunk = *link;
    if (chunk)
        *link = chunk->next;
    return chunk;
}

static void release_private_chunks(ggi_mines_work *work, ggi_mines_chunk **link) {
    while (*link) {
        if (is_private_chunk(*link))
            release_chunk(work, link);
        else
            link = &(*link)->next;
    }
}

/* The chunks after the current one are spare. Private ones that were made for another position go
 * before more memory is asked for. */
bool ggi_mines_next_chunk(ggi_mines_work *work, uint64_t bytes) {
    ggi_mines_chunk **spare = work->scratch.chunk ? &work->scratch.chunk->next : &work->chunks;
    ggi_mines_chunk *chunk = unlink_suitable(spare, bytes);
    if (!chunk) {
        release_private_chunks(work, spare);
        chunk = new_chunk(work, bytes);
    }
    if (!chunk) {
        work->out_of_memory = true;
        return false;
    }
    chunk->next = *spare;
    *spare = chunk;
    size_t room = is_private_chunk(chunk) ? (size_t)bytes : chunk->room;
    work->scratch = (ggi_mines_scratch){chunk, (uint8_t *)chunk->memory, room};
    return true;
}

void ggi_mines_give_back(ggi_mines_work *work, const void *array) {
    ggi_mines_chunk **link = &work->chunks;
    while (*link != work->scratch.chunk && (const void *)(*link)->memory != array)
        link = &(*link)->next;
    if (*link != work->scratch.chunk && is_private_chunk(*link))
        release_chunk(work, link);
}

void *ggi_mines_take_zeroed(ggi_mines_work *work, uint64_t count, size_t size) {
    void *array = ggi_mines_take(work, count, size);
    return array ? memset(array, 0, (size_t)count * size) : NULL;
}
