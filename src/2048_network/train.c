/* Training: the network plays by its own appraisals, and learns from each stretch of play. */
#include "../2048/ladder.h"
#include "../core/sized.h"
#include "learn.h"

/* Few games reach the large tiles, where there is most to learn. So a lost game is taken up again
 * from the middle of its last episode, for as long as episodes are longer than this. */
enum { SHORTEST_RETRIED = 100 };

/* A stretch of play that ends in a loss. */
typedef struct played_episode {
    size_t length;
    uint64_t board;  /* as it stands */
    int64_t doubles; /* how many spawns were of the second rank */
} played_episode;

/* An afterstate always has an empty cell. */
static void spawn_packed(gg_2048_network *network, played_episode *episode) {
    uint64_t empties = ggi_2048_packed_empties(episode->board);
    uint32_t skipped = ggi_random_below(&network->random, (uint32_t)ggi_count_bits(empties));
    for (; skipped > 0; skipped--)
        empties &= empties - 1;
    bool is_double =
        ggi_random_below(&network->random, 100) < (uint32_t)network->rules.double_percent;
    episode->board |= (empties & (0 - empties)) << is_double;
    episode->doubles += is_double;
}

/* Fills the trainer's episode with the afterstates of the best looking moves. A new game starts
 * with two tiles whatever the rules say, since that makes no difference a few moves later. */
static played_episode play_episode(gg_2048_network *network) {
    played_episode episode = {.board = network->retry};
    if (!network->retry)
        spawn_packed(network, &episode);
    while (episode.length < GGI_2048_LONGEST_EPISODE) {
        uint64_t slid[4];
        int64_t values[4];
        spawn_packed(network, &episode);
        ggi_2048_network_try_moves(network, episode.board, slid, values);
        int32_t best = ggi_2048_best_direction(values);
        if (values[best] == GGI_2048_NO_MOVE)
            break;
        network->trainer->episode[episode.length++] = episode.board = slid[best];
    }
    return episode;
}

/* A tile has scored its whole value once for each rank that it climbed, except that the merge which
 * would have made a spawned double never took place. */
static int64_t score_of_game(const ggi_2048_shape *shape, const played_episode *game) {
    int64_t score = -game->doubles * ggi_2048_value(shape, 2);
    for (uint64_t board = game->board; board; board >>= 4) {
        uint8_t rank = board & 15;
        score += (rank - 1) * ggi_2048_value(shape, rank);
    }
    return score;
}

static void count_game(gg_2048_training *report, const ggi_2048_shape *shape,
                       const played_episode *game) {
    int64_t largest = ggi_2048_value(shape, ggi_2048_packed_highest(game->board));
    report->games++;
    report->mean_score +=
        ((double)score_of_game(shape, game) - report->mean_score) / (double)report->games;
    if (largest > report->largest_tile)
        report->largest_tile = largest;
}

static uint64_t sum_of_moves(uint64_t one, uint64_t other) {
    return one + other < one ? UINT64_MAX : one + other;
}

static void train_on_episode(gg_2048_network *network, gg_2048_training *report) {
    played_episode episode = play_episode(network);
    if (!network->retry)
        count_game(report, &network->shape, &episode);
    ggi_2048_learn_episode(network, episode.length);
    network->moves_played = sum_of_moves(network->moves_played, episode.length);
    network->retry =
        episode.length > SHORTEST_RETRIED ? network->trainer->episode[episode.length / 2] : 0;
}

gg_status gg_2048_network_train(gg_2048_network *network, uint64_t moves, gg_2048_training *report,
                                size_t size) {
    if (!network || (report && !ggi_size_is_possible(size)))
        return GG_ERR_ARGUMENT;
    if (moves && !ggi_2048_network_add_trainer(network))
        return GG_ERR_MEMORY;
    gg_2048_training result = {0};
    network->moves_asked = sum_of_moves(network->moves_asked, moves);
    while (network->moves_played < network->moves_asked)
        train_on_episode(network, &result);
    result.moves = network->moves_played;
    return report ? ggi_sized_write(report, size, &result, sizeof result) : GG_OK;
}
