/* Tunes the 2048 solver's weights by self-play, and prints them for src/2048_solver/weights.c.
 *
 *     tune_2048 MERGE DEPTH FIRST_MOVE LAST_MOVE GENERATIONS GAMES SPREAD_PERCENT
 *
 * It is an evolution strategy that starts from the library's weights. Each generation tries
 * mirrored pairs of random changes for GAMES games each, and moves towards those that survive most
 * often. A strong player spends most of a game in no danger, which teaches nothing, so only the
 * stretch from FIRST_MOVE to LAST_MOVE is played. The board is fullest just before a new largest
 * tile: with pairs, 4096 comes at about move 1,900, and 8192 at about move 3,750. */
#include "../../src/2048_solver/solver.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PAIRS = 24, CANDIDATES = 2 * PAIRS, OPENINGS = 100, ZONES = GGI_2048_ZONES };
enum { GENES = 3 * GGI_2048_FEATURES + ZONES * ZONES + 4 };

/* Weights on scales where a step of 1 is a large change to any of them. */
typedef struct genome {
    double genes[GENES];
} genome;

typedef struct candidate {
    genome genome;
    int survivals;
} candidate;

typedef struct arena {
    gg_2048_rules rules;
    int32_t depth, first_move, last_move, generations, games;
    double spread;
    ggi_random random;
    gg_2048_solver *solver;
    gg_2048 *game;
    gg_2048 *openings[OPENINGS];
} arena;

static genome encode(const ggi_2048_weights *weights) {
    genome result;
    double *gene = result.genes;
    for (int feature = 0; feature < GGI_2048_FEATURES; feature++) {
        *gene++ = log(weights->features[feature].in_line[GGI_2048_EDGE_LINE]);
        *gene++ = log(weights->features[feature].in_line[GGI_2048_INNER_LINE]);
        *gene++ = weights->features[feature].power_percent / 100.0;
    }
    for (int y = 0; y < ZONES; y++)
        for (int x = 0; x < ZONES; x++)
            *gene++ = 2 * log(weights->straying[y][x]);
    *gene++ = weights->straying_power_percent / 100.0;
    *gene++ = log(weights->crowding);
    *gene++ = weights->crowding_percent / 10.0;
    *gene = log(weights->loss);
    return result;
}

static int32_t within(double value, double low, double high) {
    return (int32_t)lround(fmin(fmax(value, low), high));
}

static ggi_2048_weights decode(const genome *source) {
    ggi_2048_weights weights;
    const double *gene = source->genes;
    for (int feature = 0; feature < GGI_2048_FEATURES; feature++) {
        weights.features[feature].in_line[GGI_2048_EDGE_LINE] = within(exp(*gene++), 1, 1e5);
        weights.features[feature].in_line[GGI_2048_INNER_LINE] = within(exp(*gene++), 1, 1e5);
        weights.features[feature].power_percent = within(*gene++ * 100, -90, 700);
    }
    for (int zone = 0; zone < ZONES * ZONES; zone++)
        weights.straying[zone / ZONES][zone % ZONES] = within(exp(*gene++ / 2), 1, 1e5);
    weights.straying_power_percent = within(*gene++ * 100, -90, 700);
    weights.crowding = within(exp(*gene++), 1, 1e7);
    weights.crowding_percent = within(*gene++ * 10, 0, 99);
    weights.loss = within(exp(*gene), 1, 1e6);
    return weights;
}

static void print_weights(const ggi_2048_weights *weights) {
    static const char *const names[GGI_2048_FEATURES] = {"CLUTTER",  "BULK", "BURIAL", "ROUGHNESS",
                                                         "DISORDER", "PAIR", "STAIR"};
    printf("    .features = {");
    for (int feature = 0; feature < GGI_2048_FEATURES; feature++) {
        const ggi_2048_weight *weight = &weights->features[feature];
        printf("%s[GGI_2048_%s] = {{%d, %d}, %d}", feature ? ",\n                 " : "",
               names[feature], weight->in_line[GGI_2048_EDGE_LINE],
               weight->in_line[GGI_2048_INNER_LINE], weight->power_percent);
    }
    printf("},\n    .straying = {");
    for (int y = 0; y < ZONES; y++) {
        const int32_t *row = weights->straying[y];
        printf("%s{%d, %d, %d, %d}", y ? ",\n                 " : "", row[0], row[1], row[2],
               row[3]);
    }
    printf("},\n    .straying_power_percent = %d,\n", weights->straying_power_percent);
    printf("    .crowding = %d,\n    .crowding_percent = %d,\n    .loss = %d};\n",
           weights->crowding, weights->crowding_percent, weights->loss);
}

static double uniform(arena *self) {
    return (ggi_random_next(&self->random) + 0.5) / 4294967296.0;
}

/* Box and Muller's method. */
static double normal(arena *self) {
    double radius = sqrt(-2 * log(uniform(self)));
    return radius * cos(2 * acos(-1) * uniform(self));
}

static bool survives(arena *self, gg_2048 *game, int32_t moves) {
    gg_2048_reseed(game, ggi_random_next(&self->random));
    for (int32_t move = 0; move < moves; move++) {
        int32_t direction;
        if (gg_2048_solver_hint(self->solver, game, self->depth, &direction) != GG_OK)
            return false;
        gg_2048_move(game, direction);
    }
    return true;
}

static bool open_arena(arena *self) {
    const gg_host host = {.size = sizeof host, .flags = GG_HOST_HEADLESS};
    if (gg_2048_solver_create(&self->rules, NULL, &self->solver, NULL) != GG_OK ||
        gg_2048_create(&self->rules, 0, &host, &self->game, NULL) != GG_OK)
        return false;
    for (int i = 0; i < OPENINGS; i++) {
        do
            gg_2048_restart(self->game, ggi_random_next(&self->random));
        while (!survives(self, self->game, self->first_move));
        if (gg_2048_clone(self->game, NULL, &self->openings[i]) != GG_OK)
            return false;
    }
    return true;
}

static void close_arena(arena *self) {
    for (int i = 0; i < OPENINGS; i++)
        gg_2048_destroy(self->openings[i]);
    gg_2048_destroy(self->game);
    gg_2048_solver_destroy(self->solver);
}

static int count_survivals(arena *self, const genome *player, int generation) {
    ggi_2048_weights weights = decode(player);
    ggi_2048_solver_weigh(self->solver, &weights);
    int survivals = 0;
    for (int i = 0; i < self->games; i++) {
        gg_2048_copy(self->game, self->openings[(generation * self->games + i) % OPENINGS]);
        survivals += survives(self, self->game, self->last_move - self->first_move);
    }
    return survivals;
}

static int best_first(const void *one, const void *other) {
    return ((const candidate *)other)->survivals - ((const candidate *)one)->survivals;
}

/* The mean of the better half, in which the best count for most. */
static genome blend(candidate *candidates) {
    qsort(candidates, CANDIDATES, sizeof *candidates, best_first);
    genome mean = {{0}};
    double all_shares = PAIRS * (PAIRS + 1) / 2.0;
    for (int place = 0; place < PAIRS; place++)
        for (int i = 0; i < GENES; i++)
            mean.genes[i] += candidates[place].genome.genes[i] * (PAIRS - place) / all_shares;
    return mean;
}

static genome evolve(arena *self, const genome *parent, int generation) {
    candidate candidates[CANDIDATES];
    for (int pair = 0; pair < PAIRS; pair++) {
        for (int i = 0; i < GENES; i++) {
            double change = self->spread * normal(self);
            candidates[pair].genome.genes[i] = parent->genes[i] + change;
            candidates[PAIRS + pair].genome.genes[i] = parent->genes[i] - change;
        }
    }
    int survivals = 0;
    for (int i = 0; i < CANDIDATES; i++) {
        candidates[i].survivals = count_survivals(self, &candidates[i].genome, generation);
        survivals += candidates[i].survivals;
    }
    fprintf(stderr, "generation %d: %.1f%% survive\n", generation + 1,
            100.0 * survivals / (CANDIDATES * self->games));
    return blend(candidates);
}

/* Each generation is noisy, so the result is the mean of the last third of them. */
static genome tune(arena *self) {
    genome parent = encode(&ggi_2048_tuned_weights[self->rules.merge]);
    genome mean = {{0}};
    int averaged = (self->generations + 2) / 3;
    for (int generation = 0; generation < self->generations; generation++) {
        parent = evolve(self, &parent, generation);
        if (generation >= self->generations - averaged)
            for (int i = 0; i < GENES; i++)
                mean.genes[i] += parent.genes[i] / averaged;
    }
    return mean;
}

static bool read_number(const char *text, long low, long high, int32_t *number) {
    char *end;
    long value = strtol(text, &end, 10);
    *number = (int32_t)value;
    return end != text && !*end && value >= low && value <= high;
}

static bool read_merge_rule(const char *text, gg_2048_rules *rules) {
    static const char *const names[GGI_2048_MERGE_RULES] = {"pairs", "triples", "fibonacci"};
    gg_2048_rules_init(rules, sizeof *rules, GG_2048_PRESET_CLASSIC);
    while (rules->merge < GGI_2048_MERGE_RULES && strcmp(text, names[rules->merge]) != 0)
        rules->merge++;
    return rules->merge < GGI_2048_MERGE_RULES;
}

int main(int argc, char **argv) {
    arena self = {.random = ggi_random_from(2048)};
    int32_t spread_percent;
    if (argc != 8 || !read_merge_rule(argv[1], &self.rules) ||
        !read_number(argv[2], 0, 3, &self.depth) ||
        !read_number(argv[3], 0, 1000 + 3000L * self.depth, &self.first_move) ||
        !read_number(argv[4], self.first_move + 1, 100000, &self.last_move) ||
        !read_number(argv[5], 1, 10000, &self.generations) ||
        !read_number(argv[6], 1, 10000, &self.games) ||
        !read_number(argv[7], 1, 100, &spread_percent)) {
        fputs("usage: tune_2048 pairs|triples|fibonacci DEPTH FIRST_MOVE LAST_MOVE GENERATIONS "
              "GAMES SPREAD_PERCENT\n",
              stderr);
        return EXIT_FAILURE;
    }
    self.spread = spread_percent / 100.0;
    bool opened = open_arena(&self);
    if (opened) {
        genome best = tune(&self);
        ggi_2048_weights weights = decode(&best);
        print_weights(&weights);
    } else {
        fputs("tune_2048: out of memory\n", stderr);
    }
    close_arena(&self);
    return opened ? EXIT_SUCCESS : EXIT_FAILURE;
}
