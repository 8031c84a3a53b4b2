/* The budget and the scratch memory of one analysis. Each byte taken costs a step, so the budget
 * bounds memory as well as time.
 *
 * Work that takes longer than its memory pays for spends further steps. The STEPS_PER_ constants
 * are set so that a step takes about the same time everywhere; bench/mines_budget.c checks that. */
#ifndef GGI_MINES_SOLVER_WORK_H
#define GGI_MINES_SOLVER_WORK_H

#include "../core/host.h"

typedef struct ggi_mines_chunk ggi_mines_chunk;

/* A point in the scratch memory. Restoring an earlier point frees all that was taken since. */
typedef struct ggi_mines_scratch {
    ggi_mines_chunk *chunk;
    uint8_t *next;
    size_t room;
} ggi_mines_scratch;

typedef struct ggi_mines_work {
    gg_host host;
    ggi_mines_chunk *chunks; /* kept between analyses, so that steady use seldom allocates */
    ggi_mines_scratch scratch;
    uint64_t steps_left;
    uint64_t bytes_left; /* to take; freeing gives none back */
    bool out_of_memory;
} ggi_mines_work;

void ggi_mines_work_begin(ggi_mines_work *work, uint64_t steps, uint64_t bytes);
void ggi_mines_work_release(ggi_mines_work *work);

/* Returns false, and spends nothing, if fewer steps are left. */
static inline bool ggi_mines_spend(ggi_mines_work *work, uint64_t steps) {
    if (steps > work->steps_left)
        return false;
    work->steps_left -= steps;
    return true;
}

/* Why spending or taking failed. */
static inline gg_status ggi_mines_shortage(const ggi_mines_work *work) {
    return work->out_of_memory ? GG_ERR_MEMORY : GG_ERR_LIMIT;
}

/* Moves on to a chunk with room for that many bytes. */
bool ggi_mines_next_chunk(ggi_mines_work *work, uint64_t bytes);

/* Returns an uninitialised array, or NULL if budget or memory runs short. */
static inline void *ggi_mines_take(ggi_mines_work *work, uint64_t count, size_t size) {
    ggi_mines_scratch *scratch = &work->scratch;
    uint64_t bytes = (count * size + 7) & ~(uint64_t)7;
    if (bytes > work->bytes_left || !ggi_mines_spend(work, bytes) ||
        (bytes >= scratch->room && !ggi_mines_next_chunk(work, bytes)))
        return NULL;
    work->bytes_left -= bytes;
    void *array = scratch->next;
    scratch->next += bytes;
    scratch->room -= (size_t)bytes;
    return array;
}

void *ggi_mines_take_zeroed(ggi_mines_work *work, uint64_t count, size_t size);

/* Frees an array early, if it is a very large one. No point that will be restored may have been
 * saved since it was taken. */
void ggi_mines_give_back(ggi_mines_work *work, const void *array);

#endif
