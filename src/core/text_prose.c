#include "text_prose.h"

bool ggi_is_all_cells(const ggi_grid_format *board, ggi_span text) {
    int32_t width;
    return ggi_grid_measure_row(board, text, &width, NULL) == GG_OK;
}

/* Outside ASCII, the first byte of UTF-8 tells the scripts from the symbols and emoji. */
static bool is_of_a_script(ggi_span character) {
    uint8_t first = (uint8_t)*character.start;
    return ggi_is_letter(*character.start) || (first >= 0xC3 && first <= 0xED && first != 0xE2);
}

bool ggi_has_a_real_word(const ggi_grid_format *board, ggi_span line) {
    int letters = 0;
    bool has_other_letter = false;
    while (!ggi_span_is_empty(line)) {
        ggi_span character = ggi_take_character(&line);
        letters = is_of_a_script(character) ? letters + 1 : 0;
        has_other_letter = letters && (has_other_letter || !ggi_is_all_cells(board, character));
        if (letters >= 3 && has_other_letter)
            return true;
    }
    return false;
}

bool ggi_is_prose(const ggi_grid_format *board, ggi_span line) {
    ggi_span rest = line;
    ggi_take_word(&rest);
    return !ggi_span_is_empty(rest) && ggi_has_a_real_word(board, line);
}

bool ggi_ends_in_a_number(ggi_span words) {
    ggi_span word = words;
    while (!ggi_span_is_empty(words))
        word = ggi_take_word(&words);
    return !ggi_span_is_empty(word) && ggi_is_digit(word.end[-1]) &&
           ggi_span_count(word, "0123456789#.-/") == ggi_span_length(word);
}
