/* Rules that both players offer and that are no preset of the library, as level text. */
#ifndef EXAMPLES_COMMON_VARIANTS_H
#define EXAMPLES_COMMON_VARIANTS_H

enum { MOST_LIVES = 1 << 20 }; /* Of Minesweeper: the first, and every extra one. */

#define RULES_TRIPLES "merge: triples\nwidth: 6\nheight: 6\nbase: 3\ntarget: 729"
#define RULES_FIBONACCI "merge: fibonacci\nbase: 1\ntarget: 2584"
#define RULES_SEEKERS "preset: specials\nsquares: yes"
#define RULES_TAPS "preset: specials\nspecials: tap\nsquares: yes\ncolors: 5"

#endif
