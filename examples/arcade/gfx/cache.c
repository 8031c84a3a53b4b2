#include "cache.h"

/* FNV-1a. Among a few hundred keys of 64 bits, a collision is not worth guarding against. */
uint64_t cache_key(uint64_t key, const void *bytes, size_t size) {
    const uint64_t prime = UINT64_C(0x100000001b3);
    key = (key ^ UINT64_C(0xcbf29ce484222325)) * prime;
    for (size_t i = 0; i < size; i++)
        key = (key ^ ((const uint8_t *)bytes)[i]) * prime;
    return key;
}

static void evict(struct cache *cache, int slot) {
    if (cache->textures[slot])
        SDL_DestroyTexture(cache->textures[slot]);
    cache->textures[slot] = NULL;
}

static int stalest_slot(const struct cache *cache) {
    int stalest = 0;
    for (int slot = 1; slot < CACHE_SLOTS; slot++)
        if (cache->last_used[slot] < cache->last_used[stalest])
            stalest = slot;
    return stalest;
}

SDL_Texture **cache_slot(struct cache *cache, uint64_t key) {
    int slot = 0;
    while (slot < CACHE_SLOTS && cache->keys[slot] != key)
        slot++;
    if (slot == CACHE_SLOTS) {
        slot = stalest_slot(cache);
        evict(cache, slot);
        cache->keys[slot] = key;
    }
    cache->last_used[slot] = ++cache->uses;
    return &cache->textures[slot];
}

void cache_clear(struct cache *cache) {
    for (int slot = 0; slot < CACHE_SLOTS; slot++)
        evict(cache, slot);
}
