/* The contents of a save. Core writes the envelope, rules, generator and tile ids; a game
 * writes its start position and its position. docs/save-formats.md has the layout.
 *
 * A game is saved in the oldest format that can hold it, so one that uses nothing new still opens
 * in an older release. */
#ifndef GGI_CORE_SAVE_H
#define GGI_CORE_SAVE_H

#include "bytes.h"
#include "game.h"

typedef struct ggi_save_codec {
    const ggi_ops *ops;
    char game_code[4]; /* tells the games' saves apart; no NUL */
    uint32_t version;  /* the newest format; every earlier one is read and written too */
    /* The oldest format that can hold the game's state, whatever its rules need. NULL means 1. */
    uint32_t (*version_needed)(const ggi_game *game);
    /* The exact length of what `write` writes, which a load checks before it allocates. */
    size_t (*length)(size_t cells, uint32_t version);
    /* What `write` writes beyond that, in a format whose length varies. May be NULL. */
    size_t (*extra_length)(const ggi_game *game, uint32_t version);
    void (*write)(const ggi_game *game, uint32_t version, ggi_writer *writer);
    /* Fills a prepared game, and checks every field: whatever loads must play on. It runs as if
     * headless. Returns what is wrong, to follow "the save is damaged: ", or NULL. */
    const char *(*read)(ggi_game *game, uint32_t version, ggi_reader *reader);
} ggi_save_codec;

/* The built-in generator, as every format holds it. Taking it returns what is wrong, or NULL. */
void ggi_put_generator(ggi_writer *writer, const ggi_random *random);
const char *ggi_take_generator(ggi_reader *reader, ggi_random *random);

/* gg_X_save and gg_X_load. */
gg_status ggi_save(const ggi_save_codec *codec, const ggi_game *game, void *buffer, size_t capacity,
                   size_t *length);
gg_status ggi_load(const ggi_save_codec *codec, const void *data, size_t length,
                   const gg_host *host, void *out, gg_error *error);

#endif
