#include "twins.h"

#include <stdlib.h>

static void require_same_games(const twins *both) {
    require_ok(gg_2048_batch_observe(both->batch, both->ranks, both->legal));
    for (size_t i = 0; i < both->count; i++) {
        const uint8_t *ranks = ggi_2048_ranks(&both->games[i]->position);
        require(memcmp(both->ranks + i * both->cells, ranks, both->cells) == 0,
                "game %zu of %zu has another board", i, both->count);
        require_equal(both->legal[i], gg_2048_legal_mask(both->games[i]));
    }
}

/* The batch's afterstates are those of gg_2048_slide on a copy of each game. */
static void require_same_afterstates(const twins *both) {
    size_t count = 4 * both->count;
    require(count > 0, "there are no games");
    uint8_t *ranks = malloc(count * both->cells);
    uint32_t *gained = malloc(count * sizeof *gained);
    gg_2048 *trial;
    require_ok(gg_2048_clone(both->games[0], NULL, &trial));
    require_ok(gg_2048_batch_afterstates(both->batch, ranks, NULL));
    require_ok(gg_2048_batch_afterstates(both->batch, NULL, gained));
    for (size_t i = 0; i < count; i++) {
        require_ok(gg_2048_copy(trial, both->games[i / 4]));
        gg_2048_slide(trial, (int32_t)(i % 4));
        int64_t points = gg_2048_score(trial) - gg_2048_score(both->games[i / 4]);
        require_same_bytes(ranks + i * both->cells, ggi_2048_ranks(&trial->position), both->cells);
        require_equal(gained[i], points > UINT32_MAX ? UINT32_MAX : points);
    }
    gg_2048_destroy(trial);
    free(ranks);
    free(gained);
}

twins open_twins(const ggi_2048_engine *engine, const gg_2048_rules *rules, size_t count,
                 uint64_t first_seed) {
    size_t cells = (size_t)rules->width * (size_t)rules->height;
    twins both = {.count = count,
                  .cells = cells,
                  .directions = malloc(count),
                  .ranks = malloc(count * cells),
                  .legal = malloc(count),
                  .gained = malloc(count * sizeof(uint32_t))};
    uint64_t seeds[MOST_GAMES];
    gg_host headless = {.size = sizeof headless, .flags = GG_HOST_HEADLESS};
    for (size_t i = 0; i < count; i++) {
        seeds[i] = ggi_mix(first_seed + i);
        require_ok(gg_2048_create(rules, seeds[i], &headless, &both.games[i], NULL));
    }
    require_ok(ggi_2048_batch_create(engine, rules, seeds, count, NULL, &both.batch, NULL));
    require(!engine || both.batch->engine == engine, "the batch runs another engine");
    require_same_games(&both);
    return both;
}

void close_twins(twins *both) {
    gg_2048_batch_destroy(both->batch);
    for (size_t i = 0; i < both->count; i++)
        gg_2048_destroy(both->games[i]);
    free(both->directions);
    free(both->ranks);
    free(both->legal);
    free(both->gained);
}

uint32_t step_twins(twins *both, dice *source) {
    uint32_t *gained = one_in(source, 8) ? NULL : both->gained;
    uint32_t most = 0;
    if (one_in(source, 8))
        require_same_afterstates(both);
    for (size_t i = 0; i < both->count; i++)
        both->directions[i] = (uint8_t)roll(source, GG_UP, GG_LEFT);
    require_ok(gg_2048_batch_step(both->batch, both->directions, gained));
    for (size_t i = 0; i < both->count; i++) {
        int64_t before = gg_2048_score(both->games[i]);
        gg_2048_move(both->games[i], both->directions[i]);
        int64_t points = gg_2048_score(both->games[i]) - before;
        if (gained) {
            require_equal(gained[i], points > UINT32_MAX ? UINT32_MAX : points);
            most = gained[i] > most ? gained[i] : most;
        }
    }
    require_same_games(both);
    return most;
}

/* Finished games stay for a while, and now and then a live one is restarted. */
static void restart_some(twins *both, dice *source) {
    uint32_t indices[MOST_GAMES];
    uint64_t seeds[MOST_GAMES];
    size_t count = 0;
    for (size_t i = both->count; i-- > 0;) {
        if (!one_in(source, both->legal[i] ? 500 : 5))
            continue;
        indices[count] = (uint32_t)i;
        seeds[count] = ggi_mix(source->seed);
        require_ok(gg_2048_restart(both->games[i], seeds[count++]));
    }
    require_ok(gg_2048_batch_restart(both->batch, indices, seeds, count));
    require_same_games(both);
}

void play_twins(const ggi_2048_engine *engine, const gg_2048_rules *rules, size_t count, int steps,
                dice *source) {
    twins both = open_twins(engine, rules, count, source->seed);
    for (int step = 0; step < steps; step++) {
        step_twins(&both, source);
        restart_some(&both, source);
    }
    close_twins(&both);
}

gg_2048_rules classic_rules(void) {
    gg_2048_rules rules;
    require_ok(gg_2048_rules_init(&rules, sizeof rules, GG_2048_PRESET_CLASSIC));
    return rules;
}

gg_2048_rules roll_rules(dice *source, int32_t width, int32_t height) {
    static const int32_t percents[] = {0, 1, 10, 25, 50, 99, 100};
    gg_2048_rules rules = {.size = sizeof rules, .width = width, .height = height};
    rules.merge =
        one_in(source, 2) ? 0 : roll(source, GG_2048_MERGE_TRIPLES, GG_2048_MERGE_FIBONACCI);
    rules.base = roll(source, 1, 255);
    rules.double_percent = percents[roll(source, 0, COUNT(percents) - 1)];
    rules.start_tiles = roll(source, 0, one_in(source, 2) ? 3 : width * height);
    rules.stop_at_target = roll(source, 0, 1);
    rules.target = one_in(source, 4) ? 0 : roll(source, 1, 64 * rules.base);
    rules.merge_cap = one_in(source, 2) ? 0 : roll(source, 1, 32 * rules.base);
    return rules;
}

void plant_game(twins *both, size_t index) {
    require_ok(gg_2048_batch_set_game(both->batch, index, both->games[index]));
}

void plant_tiles(twins *both, int32_t low_rank, dice *source) {
    const ggi_2048_shape *shape = &both->batch->rules.shape;
    for (size_t i = 0; i < both->count; i++) {
        gg_2048_cell cells[GGI_2048_MAX_CELLS];
        for (size_t cell = 0; cell < both->cells; cell++)
            cells[cell].value = ggi_2048_value(shape, (uint8_t)(low_rank + roll(source, 0, 1)));
        require_ok(gg_2048_set_board(both->games[i], cells, both->cells));
        plant_game(both, i);
    }
}
