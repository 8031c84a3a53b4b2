/* Titles, keys and grids as people type them and spreadsheets save them, in all three games. */
#include "../harness/harness.h"
#include "../support/subject.h"

#include <string.h>

#define NO_BREAK "\xC2\xA0"
#define LETTERS "BCAD\nAABA\nCDCB\n"
#define TILES "2 4 8\n. 2 .\n"

static void require_same_game(const subject *api, const char *text, size_t length,
                              const char *plain) {
    char written[2][1024];
    for (int i = 0; i < 2; i++) {
        gg_game *game;
        gg_error error;
        require(game_from_text(api, i ? plain : text, i ? SIZE_MAX : length, 1, NULL, &game,
                               &error) == GG_OK,
                "%s\nis refused at %d:%d: %s", text, error.line, error.column, error.message);
        size_t size;
        require_ok(gg_game_to_text(game, written[i], sizeof written[i], &size));
        gg_game_destroy(game);
    }
    require(strcmp(written[0], written[1]) == 0, "%s\nreads as\n%s", text, written[0]);
}

static void require_refused(const subject *api, const char *text, size_t length, int line,
                            int column, const char *cause) {
    gg_game *game;
    gg_error error;
    require(game_from_text(api, text, length, 1, NULL, &game, &error) == GG_ERR_FORMAT,
            "%s\nis read", text);
    require(error.line == line && error.column == column && strstr(error.message, cause),
            "%s\nis refused at %d:%d: %s", text, error.line, error.column, error.message);
}

static const struct {
    const subject *api;
    const char *text, *plain;
} readings[] = {
    /* Keys. */
    {&subject_match3, "Move limit,20,,\nboard:,,,\n" LETTERS, "move_limit: 20\n" LETTERS},
    {&subject_match3, "move-limit = 20\ngoal_score: 50", "move_limit: 20\ngoal_score: 50"},
    {&subject_match3, "Move Limit: 20\nGoal colors A 15, C 15",
     "move_limit: 20\ngoal_colors: A 15 C 15"},
    {&subject_match3, "Garden\nMove limit\t20\n" LETTERS "colors=5",
     "move_limit: 20\ncolors: 5\n" LETTERS},
    {&subject_match3, "Specials on\nby a friend\nboard:\n" LETTERS, "specials: yes\n" LETTERS},
    {&subject_2048, "target 64\nboard:\n" TILES, "target: 64\n" TILES},
    {&subject_mines, "Preset,expert\nFirst click;safe", "preset: expert\nfirst_click: safe"},
    /* The caller's own keys. */
    {&subject_2048, "title: A: b\nx_by: me\nx_by: you\ntitle: Again\n" TILES, TILES},
    {&subject_2048, "title:\n" TILES, TILES},
    {&subject_mines, "Title,Level 1: Moria\nx_par,30\nx_url = a:b\n*..", "*.."},
    {&subject_match3, LETTERS "x_zones:\nred red\nsea 2\nMove limit,9", "move_limit: 9\n" LETTERS},
    {&subject_match3, "x_map:\nABC\nBCA\nCAB\nboard:\n" LETTERS "X_Note: \"", LETTERS},
    /* Quotes. */
    {&subject_match3, "\"goal_colors: A 15, C 15\",,,", "goal_colors: A 15, C 15"},
    {&subject_match3, "\"goal_colors:\",\"A 15, C 15\",\"\"", "goal_colors: A 15, C 15"},
    {&subject_match3, "\"B\",\"C\",\"A\",\"D\"\n\"A,A,B,A\"\nC,\"D\",C,B,\"\"", LETTERS},
    {&subject_match3, "\"The \"\"big\"\" one, again\",,\n\"colors\",\"5\"\n" LETTERS,
     "colors: 5\n" LETTERS},
    {&subject_match3, "\"Two lines\nof title\",,\n\"// a, b\",,\n\"colors: 5 // c, d\",",
     "colors: 5"},
    {&subject_match3, "A 12\" pizza\ncolors: 5 // \"", "colors: 5"},
    {&subject_2048, "sep=;\r\n2;4;8\r\n.;2;.", TILES},
    {&subject_2048, "\"sep=,\"\nLevel 1: Start\n2,4,8\n.,2,.", TILES},
    {&subject_2048, "SEP=\t\n2\t4\t8\n.\t2\t.", TILES},
    /* Spacing. */
    {&subject_2048,
     NO_BREAK "2" NO_BREAK "4\xE2\x80\xAF"
              "8" NO_BREAK "\n" NO_BREAK "\n. 2 .",
     TILES},
    {&subject_match3, "move" NO_BREAK "limit" NO_BREAK ":" NO_BREAK "20", "move_limit: 20"},
    {&subject_2048, "2\t\t4\t\t8\n\t.\t2\t\t\t.", TILES},
    {&subject_2048, "2\t\t1024\t4\n1024\t2\t\t4", "2 1024 4\n1024 2 4"},
    {&subject_2048, "board:,,,\n,,,\n,2,4,8\n// gap,,,\n\n,.,2,.\n,,,\n", TILES},
    {&subject_2048, "height: 2\n2,4,8\n,,\n.,2,.", TILES},
    {&subject_mines, "*,.\n,\n.,.\nview:\n?,1\n?,?", "*.\n..\nview:\n?1\n??"},
    {&subject_match3, "tile_points: 5,100,200,150,900", "tile_points: 5 100 200 150 900"},
    {&subject_match3, "tile_points: 100, 200,300, 400 500", "tile_points: 100 200 300 400 500"},
    /* Minesweeper's other spellings. */
    {&subject_mines, "..X.\n.x..", "..*.\n.*.."},
    {&subject_mines, "1110\n1*10\n1121\n001*", "....\n.*..\n....\n...*"},
    {&subject_mines, "1X1\n111\ntopology: square", ".*.\n..."},
    {&subject_mines, "1*10\nview:\n1???", ".*..\nview:\n1???"},
    {&subject_mines, "topology: torus\n*101", "topology: torus\n*..."},
};

START_TEST(a_text_reads_as_its_plain_twin) {
    require_same_game(readings[_i].api, readings[_i].text, SIZE_MAX, readings[_i].plain);
}
END_TEST

static const struct {
    const subject *api;
    const char *key, *board;
} levels[] = {{&subject_2048, "target: 64\n", TILES},
              {&subject_mines, "topology: hex\n", "*..\n..*\n"},
              {&subject_match3, "move_limit: 9\n", LETTERS}};

/* These may stand above a bare board too. */
static const char *const prose_titles[] = {"Portal panic",
                                           "Tag, you are it",
                                           "\"Tag, you are it\",,",
                                           "Level 1",
                                           "Level 1: Jelly garden",
                                           "World 2-3: The vault",
                                           "Mines of Moria",
                                           "Stars and stripes",
                                           "Piece of cake",
                                           "Target practice",
                                           "Title fight",
                                           "Board meeting",
                                           "Colors of 1999",
                                           "Miner 2049",
                                           "Color 5",
                                           "Jelly garden\nby a friend",
                                           "\xD0\xA1\xD0\xB0\xD0\xB4 1"};

static const char *const other_titles[] = {"2024",
                                           "Garden",
                                           "Jelly",
                                           "8x8",
                                           "1.2",
                                           "A B",
                                           "2024\n====",
                                           "2024\nEasy",
                                           "E = mc2",
                                           "=====\nHello\n=====",
                                           "ONE\nTWO\nSIX",
                                           "Level = 3",
                                           "Stage=2\nPar = 12",
                                           "Portal 2,000",
                                           "Belt 2 4",
                                           "Time trial,2",
                                           "Map,3",
                                           "Jelly,2",
                                           "Mines2",
                                           "Easy\n2024",
                                           "Bad\nEgg",
                                           "Title",
                                           "Mines",
                                           "\xF0\x9F\x8D\x8E"};

static void require_title(const char *title, bool may_head_a_bare_board) {
    for (int i = 0; i < COUNT(levels); i++) {
        char text[256];
        char plain[256];
        snprintf(text, sizeof text, "%s\n%s", title, levels[i].key);
        require_same_game(levels[i].api, text, SIZE_MAX, levels[i].key);
        snprintf(text, sizeof text, "%s\nboard:\n%s", title, levels[i].board);
        require_same_game(levels[i].api, text, SIZE_MAX, levels[i].board);
        if (!may_head_a_bare_board)
            continue;
        snprintf(text, sizeof text, "%s\n%s", title, levels[i].board);
        require_same_game(levels[i].api, text, SIZE_MAX, levels[i].board);
        snprintf(text, sizeof text, "%s\n%s%s", title, levels[i].board, levels[i].key);
        snprintf(plain, sizeof plain, "%s%s", levels[i].key, levels[i].board);
        require_same_game(levels[i].api, text, SIZE_MAX, plain);
    }
}

START_TEST(prose_is_a_title_above_anything) {
    require_title(prose_titles[_i], true);
}
END_TEST

START_TEST(other_lines_are_a_title_above_a_key) {
    require_title(other_titles[_i], false);
}
END_TEST

static const struct {
    const subject *api;
    const char *text;
    int line, column;
    const char *cause;
} refusals[] = {
    /* A board with a mistake is no title. */
    {&subject_match3, "B C A D\nA A B O\nC D C B\nmove_limit: 20", 2, 7, "cannot read 'O'"},
    {&subject_match3, "R G B Y\nG B Y R\nB Y R G\nmove_limit: 20", 1, 1, "cannot read 'R'"},
    {&subject_match3, "RGBY\nGBYR\nBYRG\nmove_limit: 20", 1, 1, "cannot read 'RGBY'"},
    {&subject_match3, "_ ? ? ? _\n? ? X ? ?\n_ ? ? ? _\njelly:\n.....\n..1..\n.....", 2, 5,
     "read 'X'"},
    {&subject_match3, "My level\nBCAD\nAOBA\nCDOB\nMove limit,20", 3, 2, "cannot read 'OBA'"},
    {&subject_match3, "BCAD\nAAOBA\nCDCB\nmove_limit: 20", 2, 3, "cannot read 'OBA'"},
    {&subject_match3, "A B C\nB C A\nmove_limit: 20", 1, 1, "height is 2"},
    {&subject_2048, "2 - - 4\n- 8 - -\n- - 2 -\ntarget: 256", 1, 3, "cannot read '-'"},
    {&subject_2048, "2 4 wall 8\n2 4 8 16\n4 2 4 2", 1, 5, "cannot read 'wall'"},
    {&subject_2048, "2 4 wall 8\n2 4 8 16\ntarget: 64", 1, 5, "cannot read 'wall'"},
    {&subject_2048, "about 2,4,8\n2,4,8\n4,2,4", 1, 1, "cannot read 'about'"},
    {&subject_2048, "16 O 32\n64 16 -\ntarget: 64", 1, 4, "cannot read 'O'"},
    {&subject_mines, ".O..\n*.%.\ntopology: hex", 1, 2, "cannot read 'O..'"},
    {&subject_2048, "16 32\n16 3z\ntarget: 64", 2, 4, "cannot read '3z'"},
    {&subject_mines, "..M.\n.M..\ntopology: hex", 1, 3, "cannot read 'M.'"},
    {&subject_mines, "1110\n1*10\n1111\n001*", 3, 3, "has '1', but its mines make that cell a 2"},
    {&subject_mines, "0100\n0001\ntopology: hex", 1, 2, "make that cell a 0"},
    {&subject_mines, "-*--\n--*-\n----\ntopology: hex", 1, 1, "cannot read '-*--'"},
    {&subject_match3, "RERBC\nRDARR\nRRBAR\nmove_limit: 20", 1, 1, "cannot read 'RERBC'"},
    {&subject_match3, "E_?DDBZ\n???ECZ?\n??BZD_B\nmove_limit: 20", 1, 7, "cannot read 'Z'"},
    {&subject_2048, "wall,2,4,wall\n2,4,8,2\n4,2,4,8", 1, 1, "cannot read 'wall'"},
    {&subject_match3, "hole ? hole\n? ? ?\nhole ? hole\ncolors: 5", 1, 2, "cannot read 'ole'"},
    {&subject_2048, "2.0,0.0,4.0\n0.0,2.0,0.0\n8.0,0.0,2.0\ntarget: 64", 1, 1, "cannot read '2.0'"},
    {&subject_2048, "[2, 0, 0, 4],\n[4, 2, 0, 0],\n[0, 0, 0, 0]\ntarget: 64", 1, 1, "read '[2'"},
    {&subject_2048, "Just a title", 1, 1, "only a title"},
    {&subject_2048, "Title fight", 1, 1, "only a title"},
    /* Blanks. */
    {&subject_2048, ",2,4,8\n16,2,4,\n,4,8,2\n2,4,8,", 1, 1,
     "is blank; a cell is a tile's number, . or 0"},
    {&subject_2048, ";2;4;\n;;4;8", 2, 2, "is blank"},
    {&subject_match3, ",,?,?,?,?\n,?,?,?,?,\n?,?,?,?,,", 1, 2, "_ (hole) or . (empty)"},
    {&subject_2048, "\t2\t4\t8\n16\t2\t4\t", 1, 1, "is blank"},
    {&subject_2048, "\"2\",\"\",\"4\"\n2,4,8", 1, 3, "is blank"},
    {&subject_2048, "2,4,8\n2,4,", 2, 4, "is blank"},
    {&subject_2048, "2\t4\t8\n2\t\t8", 2, 2, "is blank"},
    {&subject_match3, "A\t\tC\nB\tC\tA\nC\tA\tB", 1, 2, "is blank"},
    {&subject_2048, "2\t\t4\t8\n4\t2\t\t2", 1, 2, "is blank"},
    {&subject_2048, "2\t\t4\t\n\t4\t\t2", 2, 1, "is blank"},
    {&subject_2048, "2,4,8,16\n,,,\n4,2,4,2\n8,4,2,4", 2, 1, "a row of the board grid is blank"},
    {&subject_2048, "height: 3\n2;4\n;\n4;2", 3, 1, "a row of the board grid is blank"},
    {&subject_2048, "2\t4\t8\n\t\t\n4\t2\t4", 2, 1, "a row of the board grid is blank"},
    /* Keys and values. */
    {&subject_match3, "move_limt: 20", 1, 1, "unknown key 'move_limt'"},
    {&subject_match3, "Move limt,20\nboard:\n" LETTERS, 1, 1, "unknown key 'Move limt'"},
    {&subject_match3, "moves = 20\ngoal_score: 50", 1, 1, "unknown key 'moves'"},
    {&subject_match3, "Max movs = 20\ngoal_score: 50", 1, 1, "unknown key 'Max movs'"},
    {&subject_match3, "num_turns = 20\ngoal_score: 50", 1, 1, "unknown key 'num_turns'"},
    {&subject_match3, "turns = 20\ngoal_score = 50", 1, 1, "unknown key 'turns'"},
    {&subject_match3, "turns = 20\n" LETTERS, 1, 1, "unknown key 'turns'"},
    {&subject_match3, "Portal 0,1 > 2\ncolors: 5", 1, 15, "the row is missing"},
    {&subject_match3, "Moves,20\nboard:\n" LETTERS, 1, 1, "unknown key 'Moves'"},
    {&subject_match3, "Time limit;60000\ncolors: 5", 1, 1, "unknown key 'Time limit'"},
    {&subject_match3, "move_limit|20\ncolors: 5", 1, 11, "move_limit is '|20'"},
    {&subject_2048, "target\xEF\xBC\x9A 64\nbase: 2", 1, 7, "(U+FF1A)"},
    {&subject_2048, "Traget,64\nbase: 2", 1, 1, "unknown key 'Traget'"},
    {&subject_match3, "Level1: Garden\ncolors: 5", 1, 1, "unknown key 'Level1'"},
    {&subject_match3, "My level\nLevel 1: Garden\ncolors: 5", 2, 1, "unknown key 'Level 1'"},
    {&subject_match3, "Move limit,2O\nboard:\n" LETTERS, 1, 12, "move_limit is '2O'"},
    {&subject_match3, "move_limit twenty\ncolors: 5", 1, 12, "move_limit is 'twenty'"},
    {&subject_match3, "colors = many\nmove_limit: 5", 1, 10, "colors is 'many'"},
    {&subject_match3, "Move limit,20\nmove_limit: 30", 2, 1, "is given twice"},
    {&subject_match3, "Jelly\n1..\n...\n...\ncolors: 5", 1, 1, "the key Jelly needs a colon"},
    {&subject_match3, "tile_points: 100 200 500 1,000", 1, 26,
     "'1,000'; write a number with no space"},
    {&subject_match3, "tile_points: 100, 200, 500, 1,500", 1, 29, "'1,500'"},
    {&subject_match3, "tile_points: 100,200,500,1,000", 1, 26, "'1,000'"},
    {&subject_match3, "tile_points:,100,200,500,\"2,500\"", 1, 27, "'2,500'"},
    {&subject_match3, "tile_points: 100 200 500 1" NO_BREAK "000", 1, 26, "no space or comma"},
    /* Quotes and stray characters. */
    {&subject_2048, "2,\"4,8\n2,4,8", 1, 3, "is not closed"},
    {&subject_2048, "2,\"4\"\"\",8\n2,4,8", 1, 5, "cannot hold a quote"},
    {&subject_2048, "2\"4\",8\n2,4,8", 1, 2, "cannot hold a quote"},
    {&subject_2048, "2,\"4,8\"\n2,4,8", 1, 4, "cannot read '4,8'"},
    {&subject_match3, "sep=|\nboard:\nA|B|C\nB|C|A\nC|A|B", 1, 5, "'|' cannot separate cells"},
    {&subject_2048, "2" NO_BREAK "\xE2\x80\x93\n2 2", 1, 3, "'\\xE2\\x80\\x93' (U+2013)"},
    {&subject_match3,
     "ABC\nA\xF0\x9F\x8D\x8E"
     "C\nCAB",
     2, 2, "'\\xF0\\x9F\\x8D\\x8E' (U+1F34E)"},
    {&subject_2048, "target: 64\xE2\x80\x8B", 1, 9, "(U+200B)"},
};

START_TEST(a_text_that_would_be_misread_is_refused_with_place_and_cause) {
    require_refused(refusals[_i].api, refusals[_i].text, SIZE_MAX, refusals[_i].line,
                    refusals[_i].column, refusals[_i].cause);
}
END_TEST

/* The units lie in the machine's byte order, which the first of them announces. */
START_TEST(utf16_has_the_same_spaces_and_stray_characters) {
    static const uint16_t spaced[] = {0xFEFF, '2', 0xA0, '4', '\n', '4', 0x202F, '2'};
    static const uint16_t stray[] = {0xFEFF, '2', 0xA0, 0xD83C, 0xDF4E, '\n', '4', ' ', '2'};
    require_same_game(&subject_2048, (const char *)spaced, sizeof spaced, "2 4\n4 2");
    require_refused(&subject_2048, (const char *)stray, sizeof stray, 1, 3, "(U+1F34E)");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_text_reads_as_its_plain_twin, 0, COUNT(readings));
    tcase_add_loop_test(tests, prose_is_a_title_above_anything, 0, COUNT(prose_titles));
    tcase_add_loop_test(tests, other_lines_are_a_title_above_a_key, 0, COUNT(other_titles));
    tcase_add_loop_test(tests, a_text_that_would_be_misread_is_refused_with_place_and_cause, 0,
                        COUNT(refusals));
    tcase_add_test(tests, utf16_has_the_same_spaces_and_stray_characters);
}
