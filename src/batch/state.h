/* The handle of a batch of any game. */
#ifndef GGI_BATCH_STATE_H
#define GGI_BATCH_STATE_H

#include "adapter.h"

/* The members' targets, the members and the written levels follow it in the same block. */
struct gg_batch {
    const ggi_batch_adapter *adapter;
    gg_game *level; /* a headless clone, which also holds the host */
    gg_batch_shape shape;
    size_t count;
    size_t size; /* of the block */
    ggi_batch_member *members;
    size_t written_length;  /* of the level, as the adapter writes it */
    uint8_t *written_level; /* with as much room again after it, for a game to compare */
};

#endif
