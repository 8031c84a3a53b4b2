/* The state of an opened replay. */
#ifndef GGI_REPLAY_STATE_H
#define GGI_REPLAY_STATE_H

#include "format.h"

enum { GGI_REPLAY_INDEX_STRIDE = 16, GGI_REPLAY_CHECKPOINTS = 32 };

/* A game that has played some of the steps. */
typedef struct ggi_playhead {
    ggi_game *game;
    size_t step;   /* the next one */
    size_t offset; /* of that step in the file */
} ggi_playhead;

struct gg_replay {
    gg_host host; /* with the record's undo limit, and no generator */
    ggi_buffer file;
    size_t start_length;
    size_t step_count;
    ggi_buffer index;   /* the offset, as a uint32_t, of one step in GGI_REPLAY_INDEX_STRIDE */
    ggi_buffer scratch; /* for the actions or the layout of a step */
    ggi_playhead head;  /* its game is the one that is lent */
    /* The rest is made by seeks, as they need it. */
    ggi_game *spare; /* a seek plays here, so that it can fail and leave the head alone */
    ggi_playhead checkpoints[GGI_REPLAY_CHECKPOINTS]; /* snapshots, evenly spaced; or no game */
    size_t checkpoint_bytes;
};

static inline ggi_reader ggi_replay_reader(const gg_replay *replay, size_t offset) {
    return (ggi_reader){replay->file.data, replay->file.size, offset};
}

#endif
