/* Which cells a swap would strike. */
#include "game.h"
#include "step.h"

static void list_struck_cells(gg_match3 *swapped, uint8_t *struck) {
    ggi_match3_sweep sweep;
    ggi_match3_sweep_begin(&sweep, swapped, 0);
    ggi_match3_clear(&sweep);
    for (size_t cell = 0; cell < ggi_cell_count(&swapped->core); cell++)
        struck[cell] = ggi_match3_is_struck(&sweep, ggi_match3_spot_of(swapped, cell));
}

gg_status gg_match3_preview_swap(const gg_match3 *game, int32_t x1, int32_t y1, int32_t x2,
                                 int32_t y2, uint8_t *struck, size_t count) {
    gg_match3 *copy = NULL;
    gg_status status = ggi_check_board_output((const ggi_game *)game, struck, count);
    if (status == GG_OK)
        status = ggi_match3_make_trial_copy(game, &copy);
    if (status == GG_OK)
        status = gg_match3_swap(copy, x1, y1, x2, y2);
    if (status == GG_OK)
        list_struck_cells(copy, struck);
    gg_match3_destroy(copy);
    return status;
}
