/* Games of Minesweeper as text, with | between lines, since ?? and a slash is a trigraph. */
#ifndef TESTS_MINES_BOARDS_H
#define TESTS_MINES_BOARDS_H

#include "../harness/harness.h"

/* Each gives a game with undo. A NULL host gives the built-in generator. */
gg_mines *game_from(const char *text, const gg_host *host);
gg_mines *game_under(gg_mines_rules rules, uint64_t seed, const gg_host *host);

gg_mines_rules rules_of(int32_t width, int32_t height, int32_t mines, int32_t topology,
                        int32_t first_click);

/* Requires a view such as "01?|0F?", in the letters of the view grid. */
void require_view(const gg_mines *game, const char *expected);

/* Requires a layout such as "..*|*..". */
void require_layout(const gg_mines *game, const char *expected);

gg_mines_stats stats_of(const gg_mines *game);

/* Fills `cells` with the neighbours of a row-major index, and returns their number. */
size_t neighbors_of(const gg_mines *game, uint32_t cell, uint32_t cells[8]);

#endif
