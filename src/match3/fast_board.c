#include "fast_board.h"

#include "view.h"

#if defined(__SSE2__)

#include <emmintrin.h>
#include <string.h>

_Static_assert(sizeof(gg_match3_cell) == 16 && offsetof(gg_match3_cell, color) == 4 &&
                   offsetof(gg_match3_cell, floor) == 11,
               "a cell is one vector");

static __m128i load_four(const void *bytes) {
    int32_t word;
    memcpy(&word, bytes, sizeof word);
    return _mm_cvtsi32_si128(word);
}

/* Makes each of the four words of four cells in a vector of its own, and then transposes them. */
static void copy_four_cells(const ggi_match3_grid *board, int spot, const uint32_t *ids,
                            gg_match3_cell *cells) {
    __m128i color =
        _mm_and_si128(load_four(board->color + spot), _mm_set1_epi8(GGI_MATCH3_UNMATCHABLE - 1));
    __m128i names = _mm_loadu_si128((const __m128i *)(board->names + spot));
    __m128i first = _mm_loadu_si128((const __m128i *)ids);
    __m128i second = _mm_unpacklo_epi16(
        _mm_unpacklo_epi8(color, load_four(board->kind + spot)),
        _mm_unpacklo_epi8(load_four(board->terrain + spot), load_four(board->jelly + spot)));
    __m128i third = _mm_or_si128(
        _mm_unpacklo_epi16(
            _mm_unpacklo_epi8(load_four(board->lock + spot), load_four(board->crate + spot)),
            _mm_unpacklo_epi8(load_four(board->tag + spot), _mm_setzero_si128())),
        _mm_slli_epi32(names, 24));
    __m128i fourth = _mm_srli_epi32(names, 8);
    __m128i low[2] = {_mm_unpacklo_epi32(first, second), _mm_unpacklo_epi32(third, fourth)};
    __m128i high[2] = {_mm_unpackhi_epi32(first, second), _mm_unpackhi_epi32(third, fourth)};
    _mm_storeu_si128((__m128i *)cells, _mm_unpacklo_epi64(low[0], low[1]));
    _mm_storeu_si128((__m128i *)(cells + 1), _mm_unpackhi_epi64(low[0], low[1]));
    _mm_storeu_si128((__m128i *)(cells + 2), _mm_unpacklo_epi64(high[0], high[1]));
    _mm_storeu_si128((__m128i *)(cells + 3), _mm_unpackhi_epi64(high[0], high[1]));
}

/* The last four cells of a row may overlap those before them. */
static bool copy_cells_by_fours(const gg_match3 *game, gg_match3_cell *cells) {
    ggi_match3_grid board = ggi_match3_board(game);
    const uint32_t *ids = ggi_tiles_of(&game->core)->ids;
    int width = game->core.width;
    for (int row = 0; width >= 4 && row < board.spots;
         row += board.stride, ids += width, cells += width) {
        for (int next = 0; next < width; next += 4) {
            int x = next < width - 4 ? next : width - 4;
            copy_four_cells(&board, row + x, ids + x, cells + x);
        }
    }
    return width >= 4;
}

#endif

void ggi_match3_copy_cells(const gg_match3 *game, gg_match3_cell *cells) {
#if defined(__SSE2__)
    if (copy_cells_by_fours(game, cells))
        return;
#endif
    ggi_match3_grid board = ggi_match3_board(game);
    const uint32_t *ids = ggi_tiles_of(&game->core)->ids;
    for (int row = 0; row < board.spots; row += board.stride) {
        for (int spot = row; spot < row + board.stride - 1; spot++, cells++) {
            *cells = ggi_match3_cell_at(&board, spot);
            cells->tile = *ids++;
        }
    }
}
