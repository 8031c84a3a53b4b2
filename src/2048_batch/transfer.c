/* Copying one game into or out of a batch of 2048. */
#include "../2048/judge.h"
#include "../core/game.h"
#include "../core/seeds.h"
#include "state.h"

#include <string.h>

/* Where the block keeps one word of a game's generator. Which byte of its word a game has is
 * counted from the least significant, in either byte order. */
static uint32_t *generator_word(ggi_2048_block *block, size_t game, int word) {
    const uint32_t places = 0x03020100;
    uint8_t place = ((const uint8_t *)&places)[game % GGI_2048_WORD_GAMES];
    return &block->random[place][word][game / GGI_2048_WORD_GAMES];
}

void ggi_2048_batch_store(gg_2048_batch *batch, size_t index, const gg_2048 *source) {
    ggi_2048_block *block = ggi_2048_block_of(batch, index);
    size_t game = index % GGI_2048_BLOCK_GAMES;
    for (size_t cell = 0, cells = ggi_cell_count(&source->core); cell < cells; cell++)
        block->ranks[cell][game] = ggi_2048_ranks(&source->position)[cell];
    for (int word = 0; word < 4; word++)
        *generator_word(block, game, word) = source->core.random.word[word];
    block->legal[game] = (uint8_t)source->position.legal;
}

gg_status gg_2048_batch_set_game(gg_2048_batch *batch, size_t index, const gg_2048 *source) {
    if (!batch || index >= batch->count || !source ||
        !ggi_have_same_rules(&source->core, &batch->scratch->core) ||
        memchr(ggi_2048_ranks(&source->position), GGI_2048_WALL_RANK,
               ggi_cell_count(&source->core)))
        return GG_ERR_ARGUMENT;
    ggi_2048_batch_store(batch, index, source);
    return GG_OK;
}

/* Gives a game with the batch's rules the position and the generator of game `index`. */
static void fetch_from_block(const gg_2048_batch *batch, size_t index, gg_2048 *target) {
    ggi_2048_block *block = ggi_2048_block_of(batch, index);
    size_t game = index % GGI_2048_BLOCK_GAMES;
    ggi_2048_position *position = &target->position;
    memset(position, 0, sizeof *position);
    for (size_t cell = 0; cell < ggi_cell_count(&target->core); cell++)
        ggi_2048_ranks(position)[cell] = block->ranks[cell][game];
    for (int word = 0; word < 4; word++)
        target->core.random.word[word] = *generator_word(block, game, word);
    ggi_2048_judge(target);
    /* A game that could move but has ended has stopped at a target tile, which an edit removed. */
    if (position->legal && !block->legal[game]) {
        position->target_reached = true;
        position->legal = 0;
    }
}

/* The game is put together on the stack, because threads may share a const batch. */
gg_status gg_2048_batch_get_game(const gg_2048_batch *batch, size_t index, gg_2048 *target) {
    if (!batch || index >= batch->count)
        return ggi_refuse((ggi_game *)target, GG_ERR_ARGUMENT);
    struct {
        gg_2048 game;
        uint64_t rest[GGI_2048_MAX_CELLS]; /* for each cell, two ranks and a tile id */
    } copy;
    memcpy(&copy, batch->scratch, batch->scratch->core.extent.state_end);
    fetch_from_block(batch, index, &copy.game);
    return gg_2048_copy(target, &copy.game);
}
