#include "pieces.h"

#include <ctype.h>
#include <string.h>

enum {
    FLOOR = GG_MATCH3_SLOT_FLOOR,
    TILE = GG_MATCH3_SLOT_TILE,
    BLOCK = GG_MATCH3_SLOT_BLOCK,
    OVER = GG_MATCH3_SLOT_COVER
};

static const struct known_piece {
    const char *names[3];
    painter *art;
    int slot;
    rgb color;
} KNOWN[] = {{{"frosting", "icing"}, paint_frosting, BLOCK, 0xf6e7ff},
             {{"chocolate"}, paint_chocolate, BLOCK, 0x7b4222},
             {{"stone", "rock"}, paint_stone, BLOCK, 0x9a9aa8},
             {{"moss", "bush"}, paint_moss, BLOCK, 0x4c9a3c},
             {{"box"}, paint_box, BLOCK, 0xd9a866},
             {{"fountain"}, paint_fountain, BLOCK, 0x7b4222},
             {{"mixer"}, paint_mixer, BLOCK, 0x35b8c8},
             {{"popcorn"}, paint_popcorn, BLOCK, 0xffe9a8},
             {{"cake"}, paint_cake, BLOCK, 0xff9cc8},
             {{"mailbox"}, paint_mailbox, BLOCK, 0x3f7be0},
             {{"swirl", "liquorice", "licorice"}, paint_swirl, TILE, 0x8f88a8},
             {{"anvil"}, paint_anvil, TILE, 0x7f8aa6},
             {{"rocket"}, paint_rocket, TILE, 0xff4f5e},
             {{"mystery", "gift"}, paint_mystery, TILE, 0x7a3cf0},
             {{"chameleon"}, paint_chameleon, TILE, WHITE},
             {{"clock"}, paint_clock, TILE, SKY},
             {{"bonus"}, paint_bonus, TILE, MINT},
             {{"fuse", "timebomb"}, paint_fuse, TILE, 0xff8624},
             {{"key"}, paint_key, TILE, GOLD},
             {{"grass"}, paint_grass, FLOOR, 0x3f9a3a},
             {{"jam"}, paint_jam, FLOOR, 0xb3123f},
             {{"ice"}, paint_ice, OVER, 0xb8ecff},
             {{"marmalade", "jam", "honey"}, paint_marmalade, OVER, 0xff9a1f},
             {{"cage"}, paint_cage, OVER, 0xd8a63c},
             {{"chest"}, paint_chest, OVER, 0xa8642c}};

/* Whether `word` is one of the name's, so that "box" is found in red_box and box2 but not inbox. */
static bool has_word(const char *name, const char *word) {
    size_t length = strlen(word);
    for (const char *at = name; *at; at++) {
        size_t same = 0;
        while (same < length && tolower(at[same]) == word[same])
            same++;
        if (same == length && !isalpha(at[same]) && (at == name || !isalpha(at[-1])))
            return true;
    }
    return false;
}

static const struct known_piece *recognize(const gg_match3_piece *piece) {
    for (const struct known_piece *known = KNOWN; known < KNOWN + COUNT(KNOWN); known++)
        for (int i = 0; known->slot == piece->slot && i < COUNT(known->names); i++)
            if (known->names[i] && has_word(piece->name, known->names[i]))
                return known;
    return NULL;
}

static struct piece_art built_in_art(int piece, int count) {
    int layers = smaller(count, DRAWN_LAYERS);
    if (piece == GG_MATCH3_PIECE_INGREDIENT)
        return (struct piece_art){paint_gem, gem_variant(GG_MATCH3_INGREDIENT, 0), .color = GOLD};
    if (piece == GG_MATCH3_PIECE_JELLY)
        return (struct piece_art){paint_jelly, layers, .color = JELLY};
    return piece == GG_MATCH3_PIECE_CRATE ? (struct piece_art){paint_crate, layers, .color = WOOD}
                                          : (struct piece_art){paint_lock, layers, .color = STEEL};
}

struct piece_art art_for_piece(const struct setting *setting, int piece, int count) {
    static painter *const PLAIN[] = {
        [FLOOR] = paint_pad, [TILE] = paint_token, [BLOCK] = paint_slab, [OVER] = paint_pane};
    static const rgb PLAIN_COLORS[] = {0x2fa8a0, 0xc46a8e, 0x8fa83c, 0x6f7fe0,
                                       0xc98a4a, 0x4f9ad0, 0xa070c8};
    if (piece < FIRST_OWN_PIECE)
        return built_in_art(piece, count);
    const gg_match3_piece *own = &setting->pieces[piece];
    const struct known_piece *known = recognize(own);
    rgb color = known ? known->color : PLAIN_COLORS[piece % COUNT(PLAIN_COLORS)];
    if (own->only_color)
        color = gem_color(own->only_color);
    struct piece_art chosen = {known ? known->art : PLAIN[own->slot], (int)color, color,
                               .is_plain = !known};
    for (int earlier = FIRST_OWN_PIECE; known && earlier < piece; earlier++)
        chosen.is_twin = chosen.is_twin || (recognize(&setting->pieces[earlier]) == known &&
                                            setting->pieces[earlier].only_color == own->only_color);
    return chosen;
}
