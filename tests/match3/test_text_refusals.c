/* Mistakes and limits in the text of pieces, routes, goals and endings. A ` marks the place. */
#include "texts.h"

#define REST "\n. . .\n. . ."
#define ICE "piece ice: cover\n"
#define SLAB "piece slab: block size=2x1\n"

static const struct {
    const char *text, *cause;
} mistakes[] = {
    /* Keys and rules. */
    {"`peice ice: cover", "unknown key 'peice ice'; did you mean piece?"},
    {"`portals: 0,0 > 1,1", "did you mean portal?"},
    {"`exit:\n...", "did you mean exits?"},
    {"goal_fired: bomb 1\n`goal_fired: stripe 1", "is given twice; the first is on line 1"},
    {"`Exits\n. + ." REST "\nboard:\n? ? ?" REST, "the key Exits needs a colon"},
    {"specials: `taps", "one of no, yes, tap"},
    {"stars: 1 2 3 `4", "stars takes up to 3 values"},
    {"stars: `300 200", "rising"},
    {"stars: `10,000 25,000", "'10,000'; write a number with no space or comma"},
    {"stars: `12,500", "'12,500'"},
    {"stars: `100 000", "'100 000'"},
    {"Stars 100 `2OO\ncolors: 5", "stars is '2OO'"},
    {"layer_points: `ice 5", "one of jelly, ingredient, crate, lock and a number"},
    {"layer_points: jelly 5, `jelly 6", "names jelly twice"},
    {"layer_points: jelly`", "layer_points is missing"},
    {"deal_colors: `A", "at least two"},
    {"deal_colors: `ABD", "has 'ABD'; write one of A, B,"},
    {"deal_colors: `A G", "beyond the number of colors"},
    {"play_on: `yes", "needs a move_limit or a time_limit_ms"},
    /* Names, slots and properties. */
    {"`piece: cover", "needs a name before its colon"},
    {"piece `x: cover", "2 to 23 in all"},
    {"piece `2nd: cover", "a name is a letter, then"},
    {"piece `ice cream: cover", "'ice cream': a name is"},
    {"piece `abcdefghijklmnopqrstuvwx: cover", "2 to 23 in all"},
    {"piece `all: cover", "that name is taken"},
    {"piece `Crate: block", "that name is taken"},
    {"piece `seeker: tile", "that name is taken"},
    {ICE "piece `ICE: block", "that name is taken"},
    {"piece ice:`", "the slot is missing; it must be one of floor, tile, block, cover"},
    {"piece ice: `hurt=match", "the slot is 'hurt=match'"},
    {"piece ice: tile `coloured", "a property is 'coloured'; it must be one of size, count,"},
    {"piece ice: tile count `= 3", "no spaces in it"},
    {"piece ice: tile hurt=beside,`blast", "'blast': a property has no spaces in it, nor commas"},
    {"piece ice: tile points=1,`000", "'000': a property has no spaces in it, nor commas"},
    {"piece ice: tile broken=time:5 `000", "'000': a property has no spaces in it"},
    {"piece ice: tile count=2 `count=3", "count is given twice"},
    {"piece ice: tile count`", "count is missing; it must be a whole number from 1 to 255"},
    {"piece ice: tile count=`256", "count is 256; it must be from 1 to 255"},
    {"piece ice: tile every=`0", "from 1 to 65535"},
    {"piece ice: tile points=`-1", "from 0 to 2147483647"},
    {"piece ice: tile hurt=match+`fire", "one of match, beside, blast"},
    {"piece ice: tile hurt=blast+`blast", "names blast twice"},
    {"piece ice: tile only=`red", "the letter of one colour"},
    {"piece ice: tile `only=G", "no such colour"},
    {"piece ice: tile `heavy=no", "takes no value"},
    {"piece ice: block `colored", "only a tile can be"},
    {"piece ice: cover `swapped", "only a tile can be"},
    {"piece ice: block `spreads", "only a floor spreads"},
    {"piece ice: tile `size=2x2", "only a block has a size"},
    {"piece ice: block size=`2", "a width and a height"},
    {"piece ice: block size=2x`33", "the height is 33; it must be from 1 to 32"},
    /* Triggers and effects. */
    {"piece ice: tile `turn", "needs an effect"},
    {"piece ice: tile turn=`", "the effect is missing"},
    {"piece ice: tile turn=count `turn=lose", "join its effects with +"},
    {"piece ice: tile turn=count+`melt",
     "one of leave, put, hit, seek, moves, time, recolor, count, lose"},
    {"piece ice: tile turn=lose+lose+lose+lose+`lose", "at most 4 effects"},
    {"piece ice: tile turn=`recolor", "only a colored tile"},
    {"piece ice: tile turn=`count:2", "write count alone"},
    {"piece ice: tile turn=`put", "write put:X or put:X*N"},
    {"piece ice: tile turn=`leave:bomb*2", "write leave:X"},
    {"piece ice: tile turn=put:bomb*`0", "from 1 to 255"},
    {"piece ice: tile turn=put:A/`snow", "'snow'; it must be a piece that is built in or defined"},
    {"piece ice: tile turn=put:A/`", "is missing"},
    {"piece ice: tile turn=put:`G", "no such colour"},
    {"piece ice: tile turn=put:`bomb[2]", "only a piece has a count"},
    {"piece ice: tile turn=put:ice`[2", "in brackets"},
    {"piece ice: tile turn=put:A/A/A/A/A/A/A/A/A/A/A/A/`A", "at most 12 choices"},
    {"piece ice: tile turn=put:`slab\n" SLAB, "a block of several cells cannot be placed"},
    {"piece ice: tile turn=hit:`chest", "there is no piece 'chest'; define it with 'piece NAME: "
                                        "...', or use jelly ingredient crate lock ice"},
    {"piece ice: tile turn=`hit:3x2", "must be odd"},
    {"piece ice: tile turn=seek:`wrapped", "a whole number from 1 to 255"},
    {"piece ice: tile turn=`seek:1:plain", "only a special can be fired"},
    {"piece ice: tile turn=time:`5s", "time is '5s'"},
    {"piece ice: tile turn=moves:`10000001", "from 1 to 10000000"},
    /* The pieces grid. */
    {"pieces:\n. `ice ." REST, "there is no piece 'ice'"},
    {"pieces:\n`...\n...\n...", "the cells need separators"},
    {"pieces:\n. `2 ." REST, "cannot read '2' in the pieces grid"},
    {"pieces:\n.,lock,.\n.`,,.\n.,.,.", "a cell of the pieces grid is blank"},
    {"pieces:\n. . .\n`lock .\n. . .", "this row has 2 cells"},
    {"pieces:\n. crate[`0] ." REST, "the count is 0; it must be from 1 to 255"},
    {"pieces:\n. ingredient`[2] ." REST, "has no layers"},
    {"pieces:\n. lock+` ." REST, "the name of a piece is missing"},
    {ICE "pieces:\n. ice+`lock ." REST, "the cell has a cover already"},
    {ICE "pieces:\n. ice ." REST "\nlock:\n. `1 ." REST, "the cell has a cover already"},
    {"jelly:\n. 1 ." REST "\npieces:\n. `jelly ." REST, "the cell has a floor already"},
    {"pieces:\n. crate+`ingredient ." REST, "has a block or a tile piece already"},
    {"board:\n? A ?" REST "\npieces:\n. `crate ." REST, "must have ? or . there"},
    {"piece rock: tile\nboard:\n? A ?" REST "\npieces:\n. `rock ." REST,
     "not colored needs ? or ."},
    {"piece key: tile colored\nboard:\n? A- ?" REST "\npieces:\n. `key ." REST, "with no mark"},
    {"board:\n? _ ?" REST "\npieces:\n. `jelly ." REST, "a wall or a hole cannot hold"},
    {ICE "board:\n? . ?" REST "\npieces:\n. `ice ." REST, "needs a tile"},
    {SLAB "pieces:\n. . `slab" REST, "runs off the board"},
    {SLAB "pieces:\nslab `. ." REST, "must be named in each"},
    {SLAB "pieces:\nslab[2] `slab ." REST, "with the same count"},
    {SLAB "pieces:\nslab `slab+lock ." REST, "cannot be covered"},
    {SLAB "belt: 1,0 1,1\npieces:\nslab `slab ." REST, "cannot lie on a belt"},
    /* Sources. */
    {"`source: bomb", "named by one letter"},
    {"source `ab: bomb", "named by one letter"},
    {"source a: bomb\nsource `A: stripe", "another source has that letter"},
    {"source a:`", "an offer starts with what it gives"},
    {"source a: bomb every=1,`000", "'000': a number needs a condition, with no space or comma"},
    {"source a: bomb `5", "'5': a number needs a condition"},
    {"source a: `chance=5 bomb", "an offer starts with what it gives"},
    {"source a: bomb, `crate", "a source can only give tiles"},
    {"source a: bomb `odds=5", "one of chance, every, min, max"},
    {"source a: bomb chance=`101", "from 0 to 100"},
    {"source a: bomb chance=`0.5", "a whole number"},
    {"source a: bomb min=1 `min=2", "min is given twice"},
    {"source a: A A A A A A A A `A", "at most 8 offers"},
    {"source a: bomb\nsources:\na `b +" REST, "there is no source b"},
    /* Routes. */
    {"gravity:\nv `x v" REST, "v or . (down), ^, < or >"},
    {"exits:\n. `1 ." REST, "+ for an exit"},
    {"board:\n????\n????\n????\n`exits:\n. . ." REST, "has a width of 3"},
    {"portal: `8,0 > 1,1", "the column is 8; it must be from 0 to 7"},
    {"portal: 0,0 > 1,`-1", "the row is -1"},
    {"portal: 0,0 > 1`", "the row is missing"},
    {"portal: `1,0 > 1,0", "cell 1,0 cannot have a portal to itself"},
    {"portal: 0,0 `1,1", "needs > between its cells"},
    {"portal: 0,0 > 1,1, `2,2 > 3,3", "a line of its own"},
    {"portal: 0,0 > 1,1\nportal: `0,0 > 2,2", "cell 0,0 has a portal already"},
    {"portal: 0,7 > 3,3\nportal: `3,7 > 3,1\nportal: 5,7 > 3,4", "for ever in a loop"},
    {"gravity:\n. . .\n. `> <\n. . .", "loop through cell 1,1"},
    {"belt: `1,1", "at least two cells"},
    {"belt:`", "at least two cells"},
    {"belt: 1,1 2,1 3`", "the row is missing"},
    {"belt: 1,1 2,1 `1,1", "the last cell leads to the first"},
    {"belt: 1,1 2,1\nbelt: 3,1 `2,1", "cell 2,1 is on a belt already"},
    /* Goals. */
    {"goal_pieces:`", "goal_pieces has no value"},
    {"goal_pieces: `ice 5", "there is no piece 'ice'"},
    {"goal_pieces: crate `some", "from 0 to 2147483647, all or fill"},
    {"goal_pieces: crate 1,`000", "no space or comma"},
    {"goal_pieces: crate 5, `crate 6", "given twice"},
    {"goal_pieces: `crate fill", "only a floor can fill"},
    {ICE "goal_pieces: crate 1, `ice all", "asks for all of ice, but the board has none"},
    {"goal_layers: crate `all", "a whole number"},
    {"goal_fired: `row_stripe 1", "one of stripe, wrapped, bomb, seeker"},
    {"goal_fired: bomb+`bomb+bomb 1", "the other special of a combo"},
    {"goal_fired: bomb+stripe 1, `stripe+bomb 2", "given twice"},
    {"source a: bomb\ngoal_ingredients: `2", "or let a source offer them"},
};

START_TEST(a_mistake_is_refused_with_place_and_cause) {
    require_refused_at_mark(mistakes[_i].text, mistakes[_i].cause);
}
END_TEST

static char text[1 << 16];

#define append(...) snprintf(text + strlen(text), sizeof text - strlen(text), __VA_ARGS__)

/* The text so far is at a limit, and reads back. With the addition it is past it. */
static void require_limit(const char *addition, const char *cause) {
    require_text_reads_back(read_level(text));
    append("%s", addition);
    require_refused_at_mark(text, cause);
    text[0] = '\0';
}

START_TEST(a_level_has_32_pieces) {
    for (int i = 5; i <= 32; i++)
        append("piece with_the_longest_name%02d: tile broken=leave:with_the_longest_name32\n", i);
    require_limit("piece `more: tile", "at most 32 pieces");
}
END_TEST

START_TEST(a_level_has_16_sources_of_8_offers) {
    for (int i = 0; i < 16; i++)
        append("source %c: A B C D E F bomb stripe\n", 'a' + i);
    require_limit("source `z: bomb", "at most 16 sources");
}
END_TEST

START_TEST(a_level_has_16_goals_with_those_of_its_rules) {
    append("goal_colors: A 1 B 1 C 1 D 1 E 1 F 1\ngoal_pieces: jelly 1 crate 1 lock 1\n"
           "goal_layers: jelly 1 crate 1 lock 1\ngoal_fired: stripe 1 wrapped 1 bomb 1 seeker 1");
    require_limit(" `bomb+bomb 1", "at most 16 goals");
}
END_TEST

START_TEST(the_draws_of_a_level_have_200_choices) {
    for (int draw = 0; draw < 20; draw++) {
        append(draw % 4 ? "+put:" : "\npiece p%d: tile turn=put:", draw);
        append("crate[%d]/A/A/A/A/A/A/A/A/A", draw + 1);
    }
    require_limit("\nsource a: `bomb", "at most 200 choices in all");
}
END_TEST

START_TEST(every_cell_of_the_largest_board_has_a_portal_and_a_belt) {
    append("width: 32\nheight: 32\nwalled_off: yes\nbelt:");
    for (int cell = 0; cell < MAX_CELLS; cell++)
        append(" %d,%d", cell % 32, cell / 32);
    for (int cell = 0; cell < MAX_CELLS; cell++)
        append("\nportal: %d,%d > %d,%d", cell % 32, cell / 32, (cell + 1) % 32, cell / 32);
    require_limit("\nportal: `31,31 > 0,0", "has a portal already");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_mistake_is_refused_with_place_and_cause, 0, COUNT(mistakes));
    tcase_add_test(tests, a_level_has_32_pieces);
    tcase_add_test(tests, a_level_has_16_sources_of_8_offers);
    tcase_add_test(tests, a_level_has_16_goals_with_those_of_its_rules);
    tcase_add_test(tests, the_draws_of_a_level_have_200_choices);
    tcase_add_test(tests, every_cell_of_the_largest_board_has_a_portal_and_a_belt);
}
