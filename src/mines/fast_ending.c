#include "fast_ending.h"

#include "ending.h"
#include "view.h"

#include <string.h>

static void show_final_span(gg_mines *game, size_t span, uint32_t beat) {
    uint32_t first = (uint32_t)span * GGI_MINES_CELLS_PER_SPAN;
    uint32_t cells = ggi_mines_cell_count(&game->rules);
    for (uint32_t cell = first; cell < first + GGI_MINES_CELLS_PER_SPAN && cell < cells; cell++) {
        uint8_t kind = ggi_mines_final_kind(game, cell);
        if (kind != ggi_mines_kinds(game)[cell])
            ggi_mines_set_kind(game, cell, kind, beat);
    }
}

/* The position of the first byte from `start` on that is set, or `end` if there is none. */
static size_t next_index_entry(const uint8_t *bytes, size_t start, size_t end) {
    const uint8_t *found = memchr(bytes + start, 1, end - start);
    return found ? (size_t)(found - bytes) : end;
}

void ggi_mines_show_final_kinds(gg_mines *game, uint32_t beat) {
    size_t count = ggi_mines_group_count(ggi_cell_count(&game->core));
    const uint8_t *groups = ggi_mines_ending_index(game);
    const uint8_t *spans = groups + count;
    for (size_t group = 0; (group = next_index_entry(groups, group, count)) < count; group++) {
        size_t span = group * GGI_MINES_SPANS_PER_GROUP;
        size_t end = span + GGI_MINES_SPANS_PER_GROUP;
        for (; (span = next_index_entry(spans, span, end)) < end; span++)
            show_final_span(game, span, beat);
    }
}
