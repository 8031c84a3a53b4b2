/* Reading the table of pieces as a player would. No piece is known by its name, and an effect only
 * by its form and its traits. */
#ifndef GGI_MATCH3_SOLVER_PRICES_H
#define GGI_MATCH3_SOLVER_PRICES_H

#include "appraiser.h"

void ggi_match3_set_prices(ggi_match3_prices *prices, const gg_match3 *game);

#endif
