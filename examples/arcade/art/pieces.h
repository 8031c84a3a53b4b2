/* The art of match-3's pieces, which is chosen by their names. */
#ifndef ARCADE_PIECES_H
#define ARCADE_PIECES_H

#include "../../common/setting.h"
#include "art.h"

struct piece_art {
    painter *art;
    int variant;
    rgb color;     /* of its sparks, and of a large block's slab */
    bool is_plain; /* its name has no art, so it needs its letter */
    bool is_twin;  /* so does a piece that has the art of an earlier one */
};

struct piece_art art_for_piece(const struct setting *setting, int piece, int count);

/* The variant of each painter below is the colour. */

/* piece_blocks.c */
painter paint_slab, paint_frosting, paint_chocolate, paint_stone, paint_moss, paint_box;
painter paint_fountain, paint_mixer, paint_popcorn, paint_cake, paint_mailbox;

/* piece_tiles.c */
painter paint_token, paint_swirl, paint_anvil, paint_rocket, paint_mystery, paint_chameleon;
painter paint_clock, paint_bonus, paint_fuse, paint_key;

/* piece_layers.c: floors and covers */
painter paint_pad, paint_grass, paint_jam;
painter paint_pane, paint_ice, paint_marmalade, paint_cage, paint_chest;

#endif
