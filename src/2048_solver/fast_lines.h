/* The fast path for boards of up to 8 by 8, with any walls and tiles. A row or column is one word,
 * a byte a cell. There are too many for a table, but a search meets the same few again and again,
 * so the plain rules' answers about them are cached. It gives the plain path's values. */
#ifndef GGI_2048_SOLVER_FAST_LINES_H
#define GGI_2048_SOLVER_FAST_LINES_H

#include "search.h"

enum { GGI_2048_LONGEST_CACHED = 8, GGI_2048_LINE_HASH_BITS = 15, GGI_2048_LINE_QUESTIONS = 128 };

/* The rows of a board, or its columns. Questions about a line have numbers, and two questions have
 * the same number only if they have the same answer for every line. */
typedef struct ggi_2048_axis {
    bool is_rows;
    int count, length;
    int slide_question; /* what a line is after a slide to its start; one more is to its end */
    int tally_questions[GGI_2048_LONGEST_CACHED];
} ggi_2048_axis;

typedef struct ggi_2048_lines {
    uint8_t merge, cap_rank; /* of the rules that the answers hold for; a cap of 0 fits none */
    ggi_2048_axis axes[2];
    /* An answer is at its line's hash plus its question's number, so the line alone identifies it.
     */
    struct ggi_2048_answer {
        uint64_t line;
        uint64_t answer;
    } cache[(1 << GGI_2048_LINE_HASH_BITS) + GGI_2048_LINE_QUESTIONS];
} ggi_2048_lines;

static inline bool ggi_2048_has_short_lines(const ggi_2048_shape *shape) {
    return shape->width <= GGI_2048_LONGEST_CACHED && shape->height <= GGI_2048_LONGEST_CACHED;
}

/* Call this before each search. The cache is emptied if it has another `merge` or `cap_rank`. */
void ggi_2048_prepare_lines(ggi_2048_lines *lines, const ggi_2048_shape *shape);

/* It uses the search's `lines` and `prices`. */
extern const ggi_2048_path ggi_2048_lines_path;

#endif
