/* A server checks a game of any kind from its replay. It trusts nothing in the file: neither the
 * start, nor the draws, nor the ticks. It reads each step's actions, checks their types, and
 * applies them to a game of its own, with a seed of its own.
 *
 * That shows that the result can be reached from the seed. It cannot show that the player had no
 * help, or did not try the seed out first.
 */
#include <gridgames/replay.h>

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* The first two bound what one request can cost the server. */
enum { MAX_BYTES = 1 << 16, MAX_STEPS = 10000, FASTEST_MOVE_MS = 50, NETWORK_DELAY_MS = 3000 };

/* Every type of action is below 64, so a set of them is one number. */
#define TYPE(name) (UINT64_C(1) << GG_ACTION_##name)
static const uint64_t moves =
    TYPE(MOVE) | TYPE(REVEAL) | TYPE(FLAG) | TYPE(CHORD) | TYPE(FLAG_CHORD) | TYPE(SWAP);
static const uint64_t waiting = TYPE(STEP) | TYPE(SETTLE) | TYPE(TICK);

typedef struct submission {
    size_t length;
    uint8_t replay[MAX_BYTES];
    int64_t elapsed_ms; /* by the server's clock, since it gave out the seed */
} submission;

typedef struct tally {
    int64_t moves, claimed_ms;
} tally;

/* There is room for one action, so a step that is a list of them is refused too. */
static const char *play_steps(gg_game *referee, const gg_replay *replay, tally *played) {
    if (gg_replay_length(replay) > MAX_STEPS)
        return "too many steps";
    for (size_t step = 0; step < gg_replay_length(replay); step++) {
        gg_action action;
        size_t count;
        if (gg_replay_get_actions(replay, step, &action, 1, &count) != GG_OK ||
            !((moves | waiting) >> action.type & 1))
            return "an action that players may not use";
        if (gg_game_apply(referee, &action, 1) != GG_OK)
            return "an impossible move";
        played->moves += (int64_t)(moves >> action.type & 1);
        played->claimed_ms += action.type == GG_ACTION_TICK ? action.value : 0;
    }
    return gg_game_state(referee) >= GG_STATE_WON ? NULL : "the game has not ended";
}

/* A client that claims less time than has passed would gain on a timed level. */
static const char *check_time(tally played, int64_t elapsed_ms) {
    if (played.moves * FASTEST_MOVE_MS > elapsed_ms)
        return "an impossible pace";
    if (played.claimed_ms > elapsed_ms || played.claimed_ms < elapsed_ms - NETWORK_DELAY_MS)
        return "its clock differs from the server's";
    return NULL;
}

/* Returns why the submission is refused, or NULL with the result in `referee`. */
static const char *judge(gg_game *referee, uint64_t seed, const submission *entry) {
    gg_host headless = {.size = sizeof headless, .flags = GG_HOST_HEADLESS};
    gg_replay *replay;
    if (gg_game_restart(referee, seed) != GG_OK)
        return "the server is busy";
    if (gg_replay_open(entry->replay, entry->length, &headless, &replay, NULL) != GG_OK)
        return "the file does not open";
    tally played = {0};
    const char *fault = play_steps(referee, replay, &played);
    gg_replay_destroy(replay);
    return fault ? fault : check_time(played, entry->elapsed_ms);
}

typedef struct client {
    const char *name;
    int64_t thinks_ms;   /* before each move */
    int64_t reports_ms;  /* what it tells the game instead */
    gg_action trick;     /* after its first move */
    uint64_t other_seed; /* added to the server's */
} client;

/* The client needs no code for any one game: it takes turns among the legal actions. */
static bool play_on_client(const gg_game *level, uint64_t seed, const client *player,
                           submission *entry) {
    gg_host host = {.size = sizeof host, .undo_limit = 10};
    gg_game *game;
    gg_action legal[256];
    gg_action tick = {.type = GG_ACTION_TICK, .value = player->reports_ms};
    size_t count;
    bool ok = gg_game_clone(level, &host, &game) == GG_OK &&
              gg_game_restart(game, seed + player->other_seed) == GG_OK &&
              gg_game_record(game) == GG_OK;
    entry->elapsed_ms = 100;
    for (size_t turn = 0; ok && gg_game_state(game) < GG_STATE_WON; turn++) {
        if (gg_game_state(game) == GG_STATE_PLAYING) {
            entry->elapsed_ms += player->thinks_ms;
            gg_game_apply(game, &tick, 1);
        }
        ok = gg_game_legal_actions(game, legal, 256, &count) == GG_OK &&
             gg_game_apply(game, &legal[turn % count], 1) == GG_OK;
        if (turn == 0 && player->trick.type)
            gg_game_apply(game, &player->trick, 1);
    }
    ok = ok && gg_game_save_replay(game, entry->replay, MAX_BYTES, &entry->length) == GG_OK;
    gg_game_destroy(game);
    return ok;
}

static bool show_verdict(const char *title, gg_game *referee, const client *player) {
    static submission entry;
    uint64_t seed = 20481; /* the server picks it, or players would shop for a lucky one */
    if (!play_on_client(referee, seed, player, &entry))
        return false;
    const char *fault = judge(referee, seed, &entry);
    printf("%-12s %-15s ", title, player->name);
    if (fault)
        printf("refused: %s\n", fault);
    else
        printf("accepted: %s, with %" PRId64 " points in %" PRId64 " ms\n",
               gg_game_state(referee) == GG_STATE_WON ? "won" : "not won", gg_game_score(referee),
               entry.elapsed_ms);
    return true;
}

int main(void) {
    /* A headless game keeps no events or tile ids. It plays the same, and faster. One handle serves
     * request after request; give each thread its own. */
    gg_host host = {.size = sizeof host, .flags = GG_HOST_HEADLESS};
    static const char level[] = "preset: classic\nmove_limit: 20\n";
    gg_2048 *tiles = NULL;
    gg_mines *mines = NULL;
    gg_match3 *match3 = NULL;
    const client honest = {"honest", .thinks_ms = 700, .reports_ms = 700};
    const client cheats[] = {
        {"with undo", 700, 700, .trick = {.type = GG_ACTION_UNDO}},
        {"with an edit", 700, 700, .trick = {.type = GG_ACTION_SET_CELL}},
        {"its own seed", 700, 700, .other_seed = 1},
        {"a fast bot", .thinks_ms = 5, .reports_ms = 5},
        {"a slow clock", .thinks_ms = 9000, .reports_ms = 700},
    };
    bool ok = gg_2048_create(NULL, 0, &host, &tiles, NULL) == GG_OK &&
              gg_mines_create(NULL, 0, &host, &mines, NULL) == GG_OK &&
              gg_match3_from_text(level, sizeof level, 0, &host, &match3, NULL) == GG_OK &&
              show_verdict("2048", gg_2048_game(tiles), &honest) &&
              show_verdict("Minesweeper", gg_mines_game(mines), &honest) &&
              show_verdict("Match-3", gg_match3_game(match3), &honest);
    for (size_t i = 0; ok && i < sizeof cheats / sizeof *cheats; i++)
        ok = show_verdict("Match-3", gg_match3_game(match3), &cheats[i]);
    gg_2048_destroy(tiles);
    gg_mines_destroy(mines);
    gg_match3_destroy(match3);
    return ok && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
