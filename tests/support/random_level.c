#include "random_level.h"

#include <stdarg.h>
#include <stdio.h>

enum { MOST_PIECES = 8, LONGEST_SIDE = 8, FLOOR = 0, TILE, BLOCK, COVER };

/* The level's own pieces are named p0, p1 and so on. Only the last can be a large block. */
typedef struct draft {
    dice *source;
    int32_t width, height, colors, pieces;
    int32_t slots[MOST_PIECES];
    bool has_large_block;
    char board[LONGEST_SIDE * LONGEST_SIDE]; /* the first character of each cell */
    char text[1 << 13];
    size_t length;
} draft;

#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 2, 3)))
#endif
static void
say(draft *level, const char *format, ...) {
    va_list values;
    va_start(values, format);
    level->length += (size_t)vsnprintf(level->text + level->length,
                                       sizeof level->text - level->length, format, values);
    va_end(values);
}

static void say_sometimes(draft *level, int32_t odds, const char *words) {
    if (one_in(level->source, odds))
        say(level, "%s", words);
}

static void say_number_sometimes(draft *level, int32_t odds, const char *words, int32_t most) {
    if (one_in(level->source, odds))
        say(level, "%s%d", words, (int)roll(level->source, 1, most));
}

#define SAY_ONE_OF(level, words)                                                                   \
    say(level, "%s",                                                                               \
        (words)[roll((level)->source, 0, (int32_t)(sizeof(words) / sizeof *(words)) - 1)])

static const char *const specials[] = {"stripe",  "row_stripe", "column_stripe",
                                       "wrapped", "bomb",       "seeker"};

/* A piece of one cell in that slot, or in any for -1; or -1 if the one that was rolled is not. */
static int32_t roll_piece(draft *level, int32_t slot) {
    int32_t piece = roll(level->source, 0, level->pieces - 1);
    bool is_large = level->has_large_block && piece == level->pieces - 1;
    return !is_large && (slot < 0 || level->slots[piece] == slot) ? piece : -1;
}

static void say_things(draft *level, bool only_tiles) {
    static const char *const tiles[] = {"plain", "A", "C", "ingredient"};
    static const char *const others[] = {"jelly", "crate[2]", "lock"};
    for (int32_t left = roll(level->source, 1, 3); left > 0; left--) {
        int32_t piece = roll_piece(level, only_tiles ? TILE : -1);
        int32_t choice = roll(level->source, 0, 5);
        if (piece >= 0 && choice > 1)
            say(level, choice == 2 ? "p%d[2]" : "p%d", (int)piece);
        else if (choice % 2)
            SAY_ONE_OF(level, specials);
        else if (only_tiles || one_in(level->source, 2))
            SAY_ONE_OF(level, tiles);
        else
            SAY_ONE_OF(level, others);
        say(level, "%s", left > 1 ? "/" : "");
    }
}

static void say_effect(draft *level, bool is_colored) {
    static const char *const fixed[] = {"hit:3x3",   "hit:1x5", "hit:all", "hit:crate",
                                        "hit:jelly", "seek:2",  "moves:1", "time:300",
                                        "count",     "count",   "count",   "lose"};
    int32_t choice = roll(level->source, 0, 9);
    if (choice < 4) {
        say(level, choice < 2 ? "leave:" : "put:");
        say_things(level, false);
        if (choice == 2)
            say(level, "*%d", (int)roll(level->source, 1, 4));
    } else if (choice == 4) {
        say(level, "hit:p%d", (int)roll(level->source, 0, level->pieces - 1));
    } else if (choice == 5) {
        say(level, "seek:1:");
        SAY_ONE_OF(level, specials);
    } else if (choice == 6 && is_colored) {
        say(level, "recolor");
    } else {
        SAY_ONE_OF(level, fixed);
    }
}

static void say_triggers(draft *level, int32_t slot, bool is_colored) {
    static const char *const triggers[] = {"broken", "turn", "unhurt", "zero", "swapped"};
    for (int trigger = 0; trigger < (slot == TILE ? 5 : 4); trigger++) {
        if (!one_in(level->source, trigger ? 5 : 2))
            continue;
        say(level, " %s=", triggers[trigger]);
        say_effect(level, is_colored);
        if (one_in(level->source, 3)) {
            say(level, "+");
            say_effect(level, is_colored);
        }
    }
}

static void say_piece(draft *level, int32_t piece) {
    static const char *const slots[] = {"floor", "tile", "block", "cover"};
    static const char *const hurts[] = {"",
                                        " hurt=match",
                                        " hurt=beside",
                                        " hurt=blast",
                                        " hurt=match+blast",
                                        " hurt=beside+blast",
                                        " hurt=match+beside+blast"};
    int32_t slot = level->slots[piece];
    bool is_colored = slot == TILE && one_in(level->source, 2);
    say(level, "piece p%d: %s%s", (int)piece, slots[slot], is_colored ? " colored" : "");
    SAY_ONE_OF(level, hurts);
    say_sometimes(level, 6, " only=A");
    say_sometimes(level, 5, " stops_blast");
    say_sometimes(level, 4, slot == TILE ? " delivered" : slot == FLOOR ? " spreads" : "");
    say_sometimes(level, 6, slot == TILE ? " heavy" : "");
    say_number_sometimes(level, 2, " count=", 4);
    say_number_sometimes(level, 2, " points=", 50);
    say_number_sometimes(level, 4, " every=", 3);
    if (level->has_large_block && piece == level->pieces - 1)
        say(level, " size=2x2");
    say_triggers(level, slot, is_colored);
    say(level, "\n");
}

static void say_rules(draft *level) {
    static const char *const modes[] = {"no", "yes", "yes", "yes", "tap"};
    say(level, "preset: specials\ncolors: %d\nspecials: ", (int)level->colors);
    SAY_ONE_OF(level, modes);
    say(level, "\nmove_limit: %d", (int)roll(level->source, 3, 30));
    say_number_sometimes(level, 4, "\ntime_limit_ms: ", 4000);
    say_sometimes(level, 4, "\nscoring: by_step");
    say_sometimes(level, 4, "\nsquares: yes");
    say_sometimes(level, 4, "\nplay_on: yes");
    say_sometimes(level, 2, "\nfinale: yes");
    say_sometimes(level, 2, "\nstars: 500 2000 9000");
    say_sometimes(level, 3, "\nlayer_points: jelly 10, ingredient 70, crate 3, lock 1");
    say_sometimes(level, 6, "\ndeal_colors: A B D E");
    say(level, "\n");
}

static void say_goals(draft *level) {
    static const char *const fired[] = {"stripe 2", "wrapped 1, seeker 1", "stripe+wrapped 1"};
    say_number_sometimes(level, 3, "goal_score: ", 9000);
    say_number_sometimes(level, 4, "\ngoal_colors: B ", 30);
    say_number_sometimes(level, 6, "\ngoal_ingredients: ", 2);
    say_number_sometimes(level, 4, "\ngoal_layers: p0 ", 4);
    if (one_in(level->source, 6)) {
        say(level, "\ngoal_fired: ");
        SAY_ONE_OF(level, fired);
    }
    int32_t piece = roll(level->source, 0, level->pieces - 1);
    int32_t choice = roll(level->source, 0, 3);
    if (choice)
        say(level, "\ngoal_pieces: p%d %s", (int)piece,
            choice == 1                                   ? "3"
            : choice == 2 || level->slots[piece] != FLOOR ? "all"
                                                          : "fill");
    say(level, "\n");
}

static void say_cell(draft *level, int32_t cell) {
    say(level, " %d,%d", (int)(cell % level->width), (int)(cell / level->width));
}

/* A belt's cells are evenly spaced, so that none comes twice. */
static void say_links(draft *level) {
    int32_t cells = level->width * level->height;
    for (int32_t left = roll(level->source, -2, 3); left > 0; left--) {
        say(level, "portal:");
        say_cell(level, roll(level->source, 0, cells - 1));
        say(level, " >");
        say_cell(level, roll(level->source, 0, cells - 1));
        say(level, "\n");
    }
    if (!one_in(level->source, 3))
        return;
    int32_t stride = roll(level->source, 1, 3);
    int32_t cell = roll(level->source, 2 * level->width, cells - 4);
    say(level, "belt:");
    for (int32_t left = roll(level->source, 2, 8); left > 0 && cell < cells; left--, cell += stride)
        say_cell(level, cell);
    say(level, "\n");
}

static void say_offers(draft *level, char letter) {
    say(level, "source %c:", letter);
    for (int32_t left = roll(level->source, 1, 2); left > 0; left--) {
        say(level, " ");
        say_things(level, true);
        say_number_sometimes(level, 2, " every=", 3);
        say_number_sometimes(level, 3, " min=", 2);
        say_number_sometimes(level, 2, " chance=", 20);
        say(level, " max=%d", (int)roll(level->source, 2, 6));
    }
    say(level, "\n");
}

/* Each cell is one of `marks` at those odds, and else the mark of its row. */
static void say_grid(draft *level, const char *key, const char *rows, const char *marks,
                     int32_t odds) {
    say(level, "%s:\n", key);
    for (int32_t cell = 0; cell < level->width * level->height; cell++) {
        char mark = rows[cell < level->width                         ? 0
                         : cell < level->width * (level->height - 1) ? 1
                                                                     : 2];
        if (one_in(level->source, odds))
            mark = marks[roll(level->source, 0, 3)];
        say(level, "%c%s", mark, (cell + 1) % level->width ? "" : "\n");
    }
}

static void say_routes(draft *level) {
    static const char *const gravities[] = {"...", "^^^", ">>>", "<<<", "v>v"};
    say_links(level);
    if (one_in(level->source, 3))
        say_grid(level, "gravity", gravities[roll(level->source, 0, 4)], "v^<>", 12);
    if (one_in(level->source, 4))
        say_grid(level, "exits", "..+", "++..", 6);
    if (one_in(level->source, 3))
        return;
    say_offers(level, 'a');
    say_offers(level, 'b');
    say_grid(level, "sources", "a..", "+ab.", 6);
}

/* The large block is at the top left. */
static bool is_in_large_block(const draft *level, int32_t cell) {
    return level->has_large_block && cell % level->width < 2 && cell < 2 * level->width;
}

static void say_board(draft *level) {
    static const char *const cells[] = {"#", "_", ".", "@", "*", "?-", "?|", "?+", "?>", "A", "B"};
    say(level, "board:\n");
    for (int32_t cell = 0; cell < level->width * level->height; cell++) {
        const char *mark = "?";
        if (one_in(level->source, 5) && !is_in_large_block(level, cell))
            mark = cells[roll(level->source, 0, 10)];
        level->board[cell] = (char)(mark[1] ? '*' : mark[0]);
        say(level, "%s%s", mark, (cell + 1) % level->width ? " " : "\n");
    }
}

static void say_pieces_in_cell(draft *level, char mark) {
    static const char *const built_ins[] = {"jelly", "ingredient", "crate", "lock"};
    const char *joint = "";
    bool is_filled = false;
    for (int32_t slot = FLOOR; slot <= COVER && mark != '#' && mark != '_'; slot++) {
        int32_t piece = roll_piece(level, slot);
        bool fits =
            slot == FLOOR || (slot == COVER ? mark != '.' || is_filled : mark == '?' && !is_filled);
        if (!fits || !one_in(level->source, piece < 0 ? 40 : 2))
            continue;
        if (piece < 0)
            say(level, "%s%s", joint, built_ins[slot]);
        else
            say(level, "%sp%d", joint, (int)piece);
        joint = "+";
        is_filled |= slot != FLOOR;
    }
    say(level, "%s", *joint ? "" : ".");
}

static void say_pieces_grid(draft *level) {
    say(level, "pieces:\n");
    for (int32_t cell = 0; cell < level->width * level->height; cell++) {
        if (is_in_large_block(level, cell))
            say(level, "p%d", (int)level->pieces - 1);
        else
            say_pieces_in_cell(level, level->board[cell]);
        say(level, "%s", (cell + 1) % level->width ? " " : "\n");
    }
}

static void write_draft(draft *level) {
    level->length = 0;
    level->width = roll(level->source, 4, LONGEST_SIDE);
    level->height = roll(level->source, 4, LONGEST_SIDE);
    level->colors = roll(level->source, 5, 6);
    level->pieces = roll(level->source, 1, MOST_PIECES);
    level->has_large_block = one_in(level->source, 4);
    for (int32_t piece = 0; piece < level->pieces; piece++)
        level->slots[piece] = one_in(level->source, 4) ? TILE : roll(level->source, FLOOR, COVER);
    if (level->has_large_block)
        level->slots[level->pieces - 1] = BLOCK;
    say_rules(level);
    for (int32_t piece = 0; piece < level->pieces; piece++)
        say_piece(level, piece);
    say_goals(level);
    say_routes(level);
    say_board(level);
    say_pieces_grid(level);
}

/* A draft may be refused, for a loop in its flow or a goal that its board lacks the pieces for. */
gg_status create_random_level(dice *source, const gg_host *host, gg_match3 **game) {
    draft level = {.source = source};
    gg_status status;
    do {
        write_draft(&level);
        status = gg_match3_from_text(level.text, level.length, (uint64_t)roll(source, 0, 9999),
                                     host, game, NULL);
    } while (status == GG_ERR_FORMAT);
    return status;
}
