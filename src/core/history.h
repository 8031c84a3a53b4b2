/* A journal of changed bytes, which gives every game rollback, undo and redo.
 *
 * A record holds the bytes that a range of the game had before a change. Exchanging the two takes
 * the change back, and exchanging them again makes it anew. */
#ifndef GGI_CORE_HISTORY_H
#define GGI_CORE_HISTORY_H

#include "host.h"

/* The journal is forgotten records, then the undo steps, the redo steps and the pending action. */
typedef struct ggi_history {
    ggi_buffer journal;
    size_t oldest;  /* where the undo steps start */
    size_t cursor;  /* where the redo steps start */
    size_t pending; /* where the action in progress starts */
    uint32_t undo_count;
    uint32_t redo_count;
    /* The steps that were last recorded or taken before ggi_history_outdate. They are the furthest
     * from the cursor on each side. */
    uint32_t outdated_undos, outdated_redos;
} ggi_history;

/* The records of one step. */
typedef struct ggi_step {
    uint8_t *start;
    uint8_t *end;
} ggi_step;

/* A range of the game that undo or redo has just changed. */
typedef struct ggi_change {
    size_t offset; /* from the start of the handle */
    size_t size;
    /* What the range held before. It is aligned to 8 bytes if every range that the game records is
     * a multiple of 8 long. */
    const void *replaced;
} ggi_change;

/* Adds a range of `base` to the pending action. */
bool ggi_history_record(ggi_history *history, const gg_host *host, const uint8_t *base,
                        size_t offset, size_t size);

/* Each of these four ends the pending action. A join adds it to the last undo step, but for its
 * first `repeats` records, whose ranges that step has recorded already. */
void ggi_history_roll_back(ggi_history *history, uint8_t *base);
void ggi_history_push(ggi_history *history, uint32_t limit);
void ggi_history_join(ggi_history *history, int repeats);
void ggi_history_clear(ggi_history *history);

/* Forgets the undone steps. */
void ggi_history_drop_redo(ggi_history *history);

/* The bytes that the undo and redo steps take. */
static inline size_t ggi_history_size(const ggi_history *history) {
    return history->pending - history->oldest;
}

/* Copies the undo and redo steps. On false the target has none. */
bool ggi_history_copy(ggi_history *target, const ggi_history *source, const gg_host *host);

/* Marks every step as outdated, until it is next undone or redone. */
void ggi_history_outdate(ggi_history *history);

static inline bool ggi_history_next_is_outdated(const ggi_history *history, bool undoing) {
    return undoing ? history->undo_count == history->outdated_undos
                   : history->redo_count == history->outdated_redos;
}

/* There must be a step to take. Each returns it. */
ggi_step ggi_history_undo(ggi_history *history, uint8_t *base);
ggi_step ggi_history_redo(ggi_history *history, uint8_t *base);

/* Takes the step's next change, in the order they were recorded. False at its end. */
bool ggi_step_next(ggi_step *step, ggi_change *change);

#endif
