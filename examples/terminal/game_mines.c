/* Minesweeper: keys and clicks to actions, hints with their proof, the odds and the clock. */
#include "../common/frame_budget.h"
#include "game.h"
#include "input.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct session_mines {
    session base;
    gg_mines *game;
    gg_mines_solver *solver;
    gg_mines_rules rules;
    size_t cell_count;
    gg_mines_cell *view;
    double *odds;
    bool wants_odds, odds_are_stale;
    bool has_begun; /* A cell has been opened, which starts the clock. */
    int64_t elapsed_ms;
} session_mines;

static const preset presets[] = {
    {"beginner", "preset: beginner"},
    {"intermediate", "preset: intermediate"},
    {"expert", "preset: expert"},
};

static const char *const help[] = {
    "Open every cell that hides no mine. A number counts the mines",
    "beside it; the edges of a torus wrap, and a hex cell has six sides.",
    "",
    "arrows              move the cursor",
    "space, left click   open; on a number, open around its flags",
    "f, right click      flag",
    "o                   odds of a mine in percent: ok none, !! certain",
    "t                   next topology: square, torus, hex",
    "g                   boards that need no guessing, on or off",
    "",
    "F  flag    X  wrong flag    *  mine    @  the mine that blew up",
    "[1] or >1  the cursor, which a hint moves to the cell to open",
    "(1) or +1  a number that proves the hint",
    NULL,
};

/* Staggered rows need an even width, and the odds need room for two digits and a gap. */
static void choose_pitches(session_mines *self) {
    static const extent square[] = {{4, 2}, {3, 1}, {2, 1}, {0, 0}};
    static const extent square_with_odds[] = {{4, 2}, {3, 1}, {0, 0}};
    static const extent hex[] = {{4, 2}, {4, 1}, {2, 1}, {0, 0}};
    static const extent hex_with_odds[] = {{4, 2}, {4, 1}, {0, 0}};
    layout *plan = &self->base.plan;
    plan->staggered = self->rules.topology == GG_MINES_HEX;
    if (self->wants_odds)
        plan->pitches = plan->staggered ? hex_with_odds : square_with_odds;
    else
        plan->pitches = plan->staggered ? hex : square;
}

static session_mines *own(const session *play) {
    return (session_mines *)play;
}

static bool is_mbf(const char *path) {
    const char *suffix = path ? strrchr(path, '.') : NULL;
    return suffix && (strcmp(suffix, ".mbf") == 0 || strcmp(suffix, ".MBF") == 0);
}

static gg_status open_game(session *play, const char *text, size_t length, gg_error *error) {
    session_mines *self = own(play);
    gg_status status =
        is_mbf(play->choice.path)
            ? gg_mines_from_mbf(text, length, &play->host, &self->game, error)
            : gg_mines_from_text(text, length, play->choice.seed, &play->host, &self->game, error);
    if (status != GG_OK)
        return status;
    gg_mines_get_rules(self->game, &self->rules, sizeof self->rules);
    self->cell_count = (size_t)self->rules.width * (size_t)self->rules.height;
    self->view = renew(NULL, self->cell_count, sizeof *self->view);
    self->odds = renew(NULL, self->cell_count, sizeof *self->odds);
    choose_pitches(self);
    return gg_mines_solver_create(&self->rules, NULL, &self->solver, error);
}

static void close_game(session *play) {
    session_mines *self = own(play);
    gg_mines_solver_destroy(self->solver);
    gg_mines_destroy(self->game);
    free(self->view);
    free(self->odds);
}

static const gg_event *events(const session *play, size_t *count) {
    return gg_mines_events(own(play)->game, count);
}

static gg_status undo(session *play) {
    own(play)->odds_are_stale = true;
    return gg_mines_undo(own(play)->game);
}

static gg_status redo(session *play) {
    own(play)->odds_are_stale = true;
    return gg_mines_redo(own(play)->game);
}

static uint8_t kind_at_cursor(const session *play) {
    gg_mines_cell cell = {0};
    gg_mines_get_cell(own(play)->game, play->cursor.x, play->cursor.y, &cell);
    return cell.kind;
}

static bool open_cell(session *play) {
    session_mines *self = own(play);
    point at = play->cursor;
    gg_status status = kind_at_cursor(play) == GG_MINES_OPEN
                           ? gg_mines_chord(self->game, at.x, at.y)
                           : gg_mines_reveal(self->game, at.x, at.y);
    bool opened = session_acted(play, status);
    if (status == GG_ERR_LIMIT)
        session_say(play, "No board without a guess was found from this cell. Try fewer mines.");
    self->has_begun |= opened;
    self->odds_are_stale |= opened;
    return opened;
}

static bool flag_cell(session *play) {
    return session_acted(play, gg_mines_flag(own(play)->game, play->cursor.x, play->cursor.y));
}

static void press(session *play, int key) {
    session_mines *self = own(play);
    if (input_direction(key) >= 0) {
        session_move_cursor(play, input_direction(key));
    } else if (key == ' ') {
        open_cell(play);
    } else if (key == 'f') {
        flag_cell(play);
    } else if (key == 'o') {
        self->wants_odds = !self->wants_odds;
        self->odds_are_stale = true;
        choose_pitches(self);
    }
}

static void click(session *play, int button, point cell) {
    if (button == MOUSE_RELEASE)
        return;
    play->cursor = cell;
    if (button == MOUSE_RIGHT)
        flag_cell(play);
    else if (button == MOUSE_LEFT || kind_at_cursor(play) == GG_MINES_OPEN)
        open_cell(play);
}

/* Copies the board for the solver. Returns false if the game has ended. */
static bool look_at_board(session_mines *self) {
    gg_mines_get_board(self->game, self->view, self->cell_count);
    return gg_mines_state(self->game) == GG_STATE_PLAYING;
}

/* The solver sees only the board, and does not know that the mines are still to be laid. */
static bool is_first_click_safe(const session_mines *self) {
    gg_mines_stats stats;
    return gg_mines_get_stats(self->game, &stats, sizeof stats) == GG_REJECTED;
}

static bool move_to_hint(session_mines *self, gg_mines_hint *hint) {
    if (!look_at_board(self))
        return false;
    gg_mines_solver_set_budget(self->solver, FRAME_BUDGET_MINES);
    gg_status status =
        gg_mines_solver_hint(self->solver, self->view, self->cell_count, hint, sizeof *hint);
    if (status == GG_OK)
        self->base.cursor = (point){hint->x, hint->y};
    return session_check(&self->base, status);
}

static void mark_proof(session_mines *self) {
    uint32_t *indices = renew(NULL, self->cell_count, sizeof *indices);
    size_t count = 0;
    if (gg_mines_solver_proof(self->solver, indices, self->cell_count, &count) == GG_OK)
        for (size_t i = 0; i < count; i++)
            self->base.marks[indices[i]] = MARK_PROOF;
    free(indices);
}

static const char *explain(int32_t reason) {
    switch (reason) {
    case GG_MINES_REASON_ONE_NUMBER:
        return "by one number";
    case GG_MINES_REASON_TWO_NUMBERS:
        return "by two numbers together";
    case GG_MINES_REASON_MINE_TOTAL:
        return "by the total of mines";
    default:
        return "by a group of numbers together";
    }
}

static void show_hint(session *play) {
    session_mines *self = own(play);
    gg_mines_hint hint;
    if (!move_to_hint(self, &hint))
        return;
    session_mark(play, play->cursor, MARK_HINT);
    mark_proof(self);
    if (is_first_click_safe(self))
        session_say(play, "Hint: start here. The first click is always safe.");
    else if (hint.reason == GG_MINES_REASON_GUESS)
        phrase_add(&play->message, "Hint: you must guess. This is the best try, at %s%.1f%% risk.",
                   hint.estimated ? "about " : "", 100 * hint.probability);
    else
        phrase_add(&play->message, "Hint: this cell is safe, %s. The proof is marked.",
                   explain(hint.reason));
    if (kind_at_cursor(play) == GG_MINES_FLAG)
        phrase_add(&play->message, " Take its flag off first.");
}

static bool play_hint(session *play) {
    gg_mines_hint hint;
    if (!move_to_hint(own(play), &hint))
        return false;
    return kind_at_cursor(play) == GG_MINES_FLAG ? flag_cell(play) : open_cell(play);
}

static void refresh_odds(session_mines *self) {
    self->odds_are_stale = false;
    self->base.odds = NULL;
    if (!self->wants_odds || !look_at_board(self))
        return;
    /* Over budget there are no odds at all, so they get the default, which is larger. */
    gg_mines_solver_set_budget(self->solver, 0);
    gg_status status =
        gg_mines_solver_probabilities(self->solver, self->view, self->cell_count, self->odds);
    if (session_check(&self->base, status))
        self->base.odds = self->odds;
    else if (status == GG_ERR_LIMIT)
        session_say(&self->base, "The odds of this position take too long to count.");
}

static void update(session *play, uint32_t elapsed_ms) {
    session_mines *self = own(play);
    if (self->has_begun && gg_mines_state(self->game) == GG_STATE_PLAYING)
        self->elapsed_ms += elapsed_ms;
    if (self->odds_are_stale)
        refresh_odds(self);
}

static void describe_status(const session *play, phrase *words) {
    const session_mines *self = own(play);
    phrase_add(words, "Mines left %d   Time %.1f s", (int)gg_mines_remaining(self->game),
               (double)self->elapsed_ms / 1000);
    if (play->odds && is_first_click_safe(self))
        phrase_add(words, "   The first click is safe");
    else if (play->odds)
        phrase_add(words, "   Risk here %.1f%%",
                   100 * play->odds[scene_index(&play->stage, play->cursor)]);
}

static void describe_end(const session *play, phrase *words) {
    const session_mines *self = own(play);
    gg_mines_stats stats;
    phrase_add(words, play->stage.state == GG_STATE_WON ? "You won!" : "Boom! You lost.");
    if (gg_mines_get_stats(self->game, &stats, sizeof stats) != GG_OK)
        return;
    phrase_add(words, "   3BV %d of %d", (int)stats.bbbv_solved, (int)stats.bbbv);
    if (self->elapsed_ms > 0)
        phrase_add(words, "   3BV/s %.2f", 1000.0 * stats.bbbv_solved / (double)self->elapsed_ms);
    phrase_add(words, "   Clicks %" PRId64,
               stats.reveal_clicks + stats.flag_clicks + stats.chord_clicks);
}

const game_kind game_mines = {
    .name = "mines",
    .title = "Minesweeper",
    .keys = "space open  f flag  h hint  o odds  u undo  n new  g no-guess",
    .help = help,
    .presets = presets,
    .preset_count = COUNT(presets),
    .has_cursor = true,
    .autoplay_pause_ms = 100,
    .demo_work = 4 * 1024 * 1024,
    .look = &look_mines,
    .session_size = sizeof(session_mines),
    .open = open_game,
    .close = close_game,
    .events = events,
    .undo = undo,
    .redo = redo,
    .press = press,
    .click = click,
    .show_hint = show_hint,
    .play_hint = play_hint,
    .update = update,
    .describe_status = describe_status,
    .describe_end = describe_end,
};
