/* Which cells a swap would strike. */
#include "step.h"

/* The copy has a generator of its own, so the game's next draws stay unseen. */
static gg_status make_trial_copy(const gg_match3 *game, gg_match3 **copy) {
    gg_host host = game->core.host;
    host.flags |= GG_HOST_HEADLESS;
    host.undo_limit = 0;
    gg_status status = gg_match3_clone(game, &host, copy);
    return status == GG_OK ? gg_match3_reseed(*copy, 0) : status;
}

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
        status = make_trial_copy(game, &copy);
    if (status == GG_OK)
        status = gg_match3_swap(copy, x1, y1, x2, y2);
    if (status == GG_OK)
        list_struck_cells(copy, struck);
    gg_match3_destroy(copy);
    return status;
}
