#include "text_value.h"

#include <string.h>

gg_status ggi_refuse_value(const char *name, ggi_span value, gg_error *error) {
    gg_status status = ggi_span_is_empty(value)
                           ? GGI_FAIL_AT(error, value, "%s is missing", name)
                           : GGI_FAIL_AT(error, value, "%s is '%.*s'", name, GGI_QUOTE(value));
    ggi_name_stray_character(error, value);
    ggi_error_append(error, "; it must be ");
    return status;
}

gg_status ggi_refuse_no_value(const char *key, ggi_span place, gg_error *error) {
    return GGI_FAIL_AT(error, place, "%s has no value; give one or remove the line", key);
}

gg_status ggi_read_number(const char *name, ggi_span word, int64_t min, int64_t max,
                          int64_t *number, gg_error *error) {
    if (!ggi_span_to_number(word, number)) {
        ggi_refuse_value(name, word, error);
        ggi_error_append(error, "a whole number from %lld to %lld", (long long)min, (long long)max);
        return GG_ERR_FORMAT;
    }
    if (!ggi_field_admits(&(ggi_field){.name = name, .min = min, .max = max}, *number, error))
        return ggi_error_blame(error, word.line, word.column);
    return GG_OK;
}

int ggi_find_word(const char *const *words, ggi_span word) {
    for (int i = 0; words[i]; i++)
        if (ggi_span_is(word, words[i]))
            return i;
    return -1;
}

static void list_words(const char *const *words, size_t most, gg_error *error) {
    ggi_error_append(error, "one of");
    for (size_t i = 0; i < most && words[i]; i++)
        ggi_error_append(error, "%s %s", i ? "," : "", words[i]);
}

gg_status ggi_read_word(const char *name, ggi_span word, const char *const *words, int *index,
                        gg_error *error) {
    *index = ggi_find_word(words, word);
    if (*index >= 0)
        return GG_OK;
    ggi_refuse_value(name, word, error);
    list_words(words, SIZE_MAX, error);
    return GG_ERR_FORMAT;
}

static bool find_switch(ggi_span word, int64_t *value) {
    static const char *const spellings[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    for (size_t i = 0; i < GGI_COUNT(spellings); i++) {
        *value = (int64_t)(i % 2);
        if (ggi_span_is(word, spellings[i]))
            return true;
    }
    return false;
}

static gg_status read_choice(const ggi_field *field, ggi_span word, int64_t *value,
                             gg_error *error) {
    if (strcmp(field->choices[0], ggi_no_yes[0]) == 0 && find_switch(word, value))
        return GG_OK;
    for (*value = 0; *value <= field->max; ++*value)
        if (ggi_span_is(word, field->choices[*value]))
            return GG_OK;
    gg_status status = ggi_refuse_value(field->name, word, error);
    list_words(field->choices, (size_t)field->max + 1, error);
    return status;
}

static gg_status read_element(const ggi_field *field, ggi_span word, void *rules, size_t element,
                              gg_error *error) {
    int64_t value;
    gg_status status =
        field->choices ? read_choice(field, word, &value, error)
                       : ggi_read_number(field->name, word, field->min, field->max, &value, error);
    if (status == GG_OK)
        ggi_field_set(field, rules, element, value);
    return status;
}

static gg_status unknown_label(const ggi_field *field, ggi_span label, gg_error *error) {
    gg_status status = GGI_FAIL_AT(error, label, "%s has '%.*s'", field->name, GGI_QUOTE(label));
    ggi_name_stray_character(error, label);
    ggi_error_append(error, "; write ");
    list_words(field->labels, SIZE_MAX, error);
    if (field->count > 1)
        ggi_error_append(error, " and a number, as in '%s 20'", field->labels[0]);
    return status;
}

/* As in "A 20, C 15", or for bits "A C". What is not named is 0. */
static gg_status read_labelled(const ggi_field *field, ggi_span text, void *rules,
                               gg_error *error) {
    uint32_t named = 0;
    gg_status status = GG_OK;
    memset((uint8_t *)rules + field->offset, 0, (size_t)field->width * field->count);
    while (status == GG_OK && !ggi_span_is_empty(text)) {
        ggi_span label = ggi_take_word(&text);
        int index = ggi_find_word(field->labels, label);
        if (index < 0)
            return unknown_label(field, label, error);
        if (named >> index & 1)
            return GGI_FAIL_AT(error, label, "%s names %.*s twice", field->name, GGI_QUOTE(label));
        named |= 1u << index;
        if (field->count > 1)
            status = read_element(field, ggi_take_word(&text), rules, (size_t)index, error);
        else
            ggi_field_set(field, rules, 0, named);
    }
    return status;
}

static gg_status wrong_count(const ggi_field *field, ggi_span place, gg_error *error) {
    if (field->count > 1)
        return GGI_FAIL_AT(error, place, "%s takes %s%d values", field->name,
                           field->is_open_ended ? "up to " : "", field->count);
    return GGI_FAIL_AT(error, place, "%s takes one value, with no space or comma in it",
                       field->name);
}

static bool is_bare_comma(ggi_span gap) {
    return ggi_span_length(gap) == 1 && *gap.start == ',';
}

static bool is_parted_by_bare_commas(ggi_span list) {
    for (ggi_take_bare_word(&list); !ggi_span_is_empty(list); ggi_take_bare_word(&list))
        if (!is_bare_comma(ggi_take_separators(&list)))
            return false;
    return true;
}

static size_t count_words(ggi_span list) {
    size_t count = 0;
    for (; !ggi_span_is_empty(list); count++)
        ggi_take_word(&list);
    return count;
}

/* In a list, 1,000 would read as two numbers. Since 100,200 may well be two, it takes two of three
 * signs: a comma unlike the list's other separators, a zero after it, and a fall before it. An
 * open-ended list has no fixed length to give the slip away, so there it takes less. */
static gg_status check_thousands(const ggi_field *field, ggi_span list, gg_error *error) {
    bool is_mixed = !is_parted_by_bare_commas(list);
    bool is_short = field->is_open_ended && count_words(list) < field->count;
    int64_t previous = 0;
    int64_t number;
    for (ggi_span left; ggi_span_to_number(left = ggi_take_bare_word(&list), &number);
         previous = number) {
        ggi_span gap = ggi_take_separators(&list);
        ggi_span rest = list;
        ggi_span right = ggi_take_bare_word(&rest);
        if (number > 999 || *left.start == '0' || ggi_span_length(right) != 3)
            continue;
        bool is_odd_gap = is_mixed && is_bare_comma(gap);
        left.end = right.end;
        bool has_zero = *right.start == '0';
        if (is_odd_gap + has_zero + (number < 10 || number < previous) >= 2 ||
            (field->is_open_ended && has_zero) || (is_short && is_bare_comma(gap) && number < 100))
            return GGI_FAIL_AT(error, left,
                               "%s has '%.*s'; write a number with no space or comma in it",
                               field->name, GGI_QUOTE(left));
    }
    return GG_OK;
}

gg_status ggi_read_field(const ggi_field *field, ggi_span text, void *rules, gg_error *error) {
    if (ggi_span_is_empty(text))
        return ggi_refuse_no_value(field->name, text, error);
    if (field->labels)
        return read_labelled(field, text, rules, error);
    if (field->count > 1 && check_thousands(field, text, error) != GG_OK)
        return GG_ERR_FORMAT;
    for (size_t element = 0; element < field->count; element++) {
        gg_status status = GG_OK;
        if (!ggi_span_is_empty(text))
            status = read_element(field, ggi_take_word(&text), rules, element, error);
        else if (field->is_open_ended)
            ggi_field_set(field, rules, element, 0);
        else
            status = wrong_count(field, text, error);
        if (status != GG_OK)
            return status;
    }
    return ggi_span_is_empty(text) ? GG_OK : wrong_count(field, text, error);
}

gg_status ggi_read_preset(const ggi_schema *schema, ggi_span text, void *rules, gg_error *error) {
    for (size_t i = 0; i < schema->preset_count; i++) {
        if (ggi_span_is(text, schema->presets[i].name)) {
            memcpy(rules, schema->presets[i].rules, schema->rules_size);
            return GG_OK;
        }
    }
    gg_status status = ggi_refuse_value("preset", text, error);
    ggi_error_append(error, "one of");
    for (size_t i = 0; i < schema->preset_count; i++)
        ggi_error_append(error, "%s %s", i ? "," : "", schema->presets[i].name);
    return status;
}
