/* Working out the table of flow. */
#ifndef GGI_MATCH3_CHART_H
#define GGI_MATCH3_CHART_H

#include "flow.h"

/* Makes the flow that of this terrain, which is a plane. It costs little if it is so already. The
 * routes must not change after the first call. It uses the scratch space. */
void ggi_match3_chart_flow(gg_match3 *game, const uint8_t *terrain);

/* The open cell that a tile would fall to if no loop were cut, or GGI_MATCH3_NOWHERE. */
int ggi_match3_downstream_of(const gg_match3 *game, int spot);

#endif
