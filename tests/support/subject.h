/* What the tests need of a game beyond gg_game, so that a law is tested once for all three. */
#ifndef TESTS_SUPPORT_SUBJECT_H
#define TESTS_SUPPORT_SUBJECT_H

#include "dice.h"
#include "mirror.h"

#include <gridgames/gridgames.h>

/* A `void *` is the game by either of its names. */
typedef struct subject {
    const char *name;
    /* Makes a game under random rules, often on a random board, that fits a picture. The same
     * rolls give the same game. Only memory can fail, and then nothing is left allocated. */
    gg_status (*create)(dice *source, const gg_host *host, gg_game **game);
    /* Makes exactly one call of a random action or edit, mostly one that the rules accept. The
     * same rolls on the same position make the same call, headless or not. */
    gg_status (*act)(void *game, dice *source);
    /* Fills a picture from the getters. */
    void (*look)(const void *game, picture *view);
} subject;

extern const subject subject_2048;
extern const subject subject_mines;
extern const subject subject_match3;

/* As subject_match3.create, but never with more than release 1.0 has. */
gg_status create_plain_match3(dice *source, const gg_host *host, gg_game **game);

/* In the order of gg_game_kind. */
enum { SUBJECT_COUNT = 3 };
extern const subject *const subjects[SUBJECT_COUNT];

static inline const subject *subject_of(const gg_game *game) {
    return subjects[gg_game_kind(game) - GG_GAME_2048];
}

/* The subject's gg_X_from_text. */
gg_status game_from_text(const subject *api, const char *text, size_t length, uint64_t seed,
                         const gg_host *host, gg_game **game, gg_error *error);

/* Applies the last call's events to the view. Returns how that breaks the mirror law, or NULL. */
const char *follow_events(const void *game, picture *view);

#endif
