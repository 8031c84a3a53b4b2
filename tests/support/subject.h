/* Any of the games behind one interface, so that a law is tested once for all three. */
#ifndef TESTS_SUPPORT_SUBJECT_H
#define TESTS_SUPPORT_SUBJECT_H

#include "dice.h"
#include "mirror.h"

#include <gridgames/gridgames.h>

typedef struct subject {
    const char *name;
    /* Makes a game under random rules, often on a random board, that fits a picture. The same
     * rolls give the same game. Only memory can fail, and then nothing is left allocated. */
    gg_status (*create)(dice *source, const gg_host *host, void **game);
    /* Makes exactly one call of a random action or edit, mostly one that the rules accept. The
     * same rolls on the same position make the same call, headless or not. */
    gg_status (*act)(void *game, dice *source);
    /* Fills a picture from the getters. */
    void (*look)(const void *game, picture *view);

    /* The functions that every game has. */
    gg_status (*clone)(const void *source, const gg_host *host, void **game);
    gg_status (*copy)(void *target, const void *source);
    void (*destroy)(void *game);
    gg_status (*restart)(void *game, uint64_t seed);
    gg_status (*reseed)(void *game, uint64_t seed);
    const gg_event *(*events)(const void *game, size_t *count);
    int32_t (*state)(const void *game);
    uint64_t (*hash)(const void *game);
    gg_status (*undo)(void *game);
    gg_status (*redo)(void *game);
    uint32_t (*undo_count)(const void *game);
    uint32_t (*redo_count)(const void *game);
    gg_status (*save)(const void *game, void *buffer, size_t capacity, size_t *length);
    gg_status (*load)(const void *data, size_t length, const gg_host *host, void **game,
                      gg_error *error);
    gg_status (*to_text)(const void *game, char *buffer, size_t capacity, size_t *length);
    gg_status (*from_text)(const char *text, size_t length, uint64_t seed, const gg_host *host,
                           void **game, gg_error *error);
} subject;

extern const subject subject_2048;
extern const subject subject_mines;
extern const subject subject_match3;

enum { SUBJECT_COUNT = 3 };
extern const subject *const subjects[SUBJECT_COUNT];

/* Applies the last call's events to the view. Returns how that breaks the mirror law, or NULL. */
const char *follow_events(const subject *api, const void *game, picture *view);

/* Defines subject_X from the file's own create, act and look. */
#define DEFINE_SUBJECT(X)                                                                          \
    static gg_status clone_game(const void *source, const gg_host *host, void **game) {            \
        gg_##X *made;                                                                              \
        gg_status status = gg_##X##_clone(source, host, &made);                                    \
        *game = made;                                                                              \
        return status;                                                                             \
    }                                                                                              \
    static gg_status copy(void *target, const void *source) {                                      \
        return gg_##X##_copy(target, source);                                                      \
    }                                                                                              \
    static void destroy(void *game) {                                                              \
        gg_##X##_destroy(game);                                                                    \
    }                                                                                              \
    static gg_status restart(void *game, uint64_t seed) {                                          \
        return gg_##X##_restart(game, seed);                                                       \
    }                                                                                              \
    static gg_status reseed(void *game, uint64_t seed) {                                           \
        return gg_##X##_reseed(game, seed);                                                        \
    }                                                                                              \
    static const gg_event *events(const void *game, size_t *count) {                               \
        return gg_##X##_events(game, count);                                                       \
    }                                                                                              \
    static int32_t state(const void *game) {                                                       \
        return gg_##X##_state(game);                                                               \
    }                                                                                              \
    static uint64_t hash(const void *game) {                                                       \
        return gg_##X##_hash(game);                                                                \
    }                                                                                              \
    static gg_status undo(void *game) {                                                            \
        return gg_##X##_undo(game);                                                                \
    }                                                                                              \
    static gg_status redo(void *game) {                                                            \
        return gg_##X##_redo(game);                                                                \
    }                                                                                              \
    static uint32_t undo_count(const void *game) {                                                 \
        return gg_##X##_undo_count(game);                                                          \
    }                                                                                              \
    static uint32_t redo_count(const void *game) {                                                 \
        return gg_##X##_redo_count(game);                                                          \
    }                                                                                              \
    static gg_status save(const void *game, void *buffer, size_t capacity, size_t *length) {       \
        return gg_##X##_save(game, buffer, capacity, length);                                      \
    }                                                                                              \
    static gg_status load(const void *data, size_t length, const gg_host *host, void **game,       \
                          gg_error *error) {                                                       \
        gg_##X *made;                                                                              \
        gg_status status = gg_##X##_load(data, length, host, &made, error);                        \
        *game = made;                                                                              \
        return status;                                                                             \
    }                                                                                              \
    static gg_status to_text(const void *game, char *buffer, size_t capacity, size_t *length) {    \
        return gg_##X##_to_text(game, buffer, capacity, length);                                   \
    }                                                                                              \
    static gg_status from_text(const char *text, size_t length, uint64_t seed,                     \
                               const gg_host *host, void **game, gg_error *error) {                \
        gg_##X *made;                                                                              \
        gg_status status = gg_##X##_from_text(text, length, seed, host, &made, error);             \
        *game = made;                                                                              \
        return status;                                                                             \
    }                                                                                              \
    const subject subject_##X = {                                                                  \
        #X,    create, act,  look, clone_game, copy,       destroy, restart, reseed,  events,      \
        state, hash,   undo, redo, undo_count, redo_count, save,    load,    to_text, from_text}

#endif
