/* How a network's weights change: temporal-difference learning, TD(lambda), with a rate for each
 * weight that follows its temporal coherence, as Beal and Smith proposed. */
#ifndef GGI_2048_NETWORK_LEARN_H
#define GGI_2048_NETWORK_LEARN_H

#include "network.h"

/* Learns from the first `length` afterstates of the trainer's episode. The last ended the game. */
void ggi_2048_learn_episode(gg_2048_network *network, size_t length);

#endif
