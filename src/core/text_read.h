/* From text to a game. */
#ifndef GGI_CORE_TEXT_READ_H
#define GGI_CORE_TEXT_READ_H

#include "game.h"
#include "text_document.h"

typedef struct ggi_text_codec {
    const ggi_ops *ops;
    ggi_vocabulary vocabulary;
    /* Sets the rules that follow from the grids, before they are checked together. May be NULL. */
    void (*adjust_rules)(const ggi_document *document, void *rules);
    /* Gives a prepared game its start position and calls ggi_game_deal, or refuses the text with
     * GGI_FAIL_AT. Any grid may be absent. */
    gg_status (*start)(ggi_game *game, const ggi_document *document, gg_error *error);
} ggi_text_codec;

/* gg_X_from_text. */
gg_status ggi_from_text(const ggi_text_codec *codec, const char *text, size_t length, uint64_t seed,
                        const gg_host *host, void *out, gg_error *error);

#endif
