/* Keeps the textures of recent sprites and strings. */
#ifndef ARCADE_CACHE_H
#define ARCADE_CACHE_H

#include <SDL.h>

enum { CACHE_SLOTS = 1024 };

struct cache {
    uint64_t keys[CACHE_SLOTS];
    uint64_t last_used[CACHE_SLOTS];
    SDL_Texture *textures[CACHE_SLOTS];
    uint64_t uses;
};

/* Folds bytes into a key, which starts as any number. */
uint64_t cache_key(uint64_t key, const void *bytes, size_t size);

/* The place of that key's texture. If it holds NULL, the caller makes the texture and stores it. */
SDL_Texture **cache_slot(struct cache *cache, uint64_t key);

void cache_clear(struct cache *cache);

#endif
