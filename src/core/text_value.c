#include "text_value.h"

#include <string.h>

/* Starts a message, which the caller ends by saying what the value must be. */
static gg_status unreadable_value(const char *key, ggi_span value, gg_error *error) {
    gg_status status = GGI_FAIL_AT(error, value, "%s is '%.*s'", key, GGI_QUOTE(value));
    ggi_name_stray_character(error, value);
    ggi_error_append(error, "; it must be ");
    return status;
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
    gg_status status = unreadable_value(field->name, word, error);
    ggi_error_append(error, "one of");
    for (int64_t choice = 0; choice <= field->max; choice++)
        ggi_error_append(error, "%s %s", choice ? "," : "", field->choices[choice]);
    return status;
}

static gg_status read_number(const ggi_field *field, ggi_span word, int64_t *value,
                             gg_error *error) {
    if (!ggi_span_to_number(word, value)) {
        gg_status status = unreadable_value(field->name, word, error);
        ggi_error_append(error, "a whole number from %lld to %lld", (long long)field->min,
                         (long long)field->max);
        return status;
    }
    if (!ggi_field_admits(field, *value, error))
        return ggi_error_blame(error, word.line, word.column);
    return GG_OK;
}

static gg_status read_element(const ggi_field *field, ggi_span word, void *rules, size_t element,
                              gg_error *error) {
    int64_t value;
    gg_status status = (field->choices ? read_choice : read_number)(field, word, &value, error);
    if (status == GG_OK)
        ggi_field_set(field, rules, element, value);
    return status;
}

/* As in "A 20, C 15". Elements that are not named are 0. */
static gg_status read_labelled(const ggi_field *field, ggi_span text, void *rules,
                               gg_error *error) {
    uint32_t named = 0;
    gg_status status = GG_OK;
    memset((uint8_t *)rules + field->offset, 0, (size_t)field->width * field->count);
    while (status == GG_OK && !ggi_span_is_empty(text)) {
        ggi_span label = ggi_take_word(&text);
        size_t element = 0;
        while (element < field->count &&
               ggi_lower(field->labels[element]) != ggi_lower(*label.start))
            element++;
        if (element == field->count || ggi_span_length(label) > 1)
            return GGI_FAIL_AT(error, label,
                               "%s has '%.*s'; write a letter and a number, as in '%c 20'",
                               field->name, GGI_QUOTE(label), field->labels[0]);
        if (named >> element & 1)
            return GGI_FAIL_AT(error, label, "%s names %c twice", field->name, *label.start);
        named |= 1u << element;
        status = read_element(field, ggi_take_word(&text), rules, element, error);
    }
    return status;
}

static gg_status wrong_count(const ggi_field *field, ggi_span place, gg_error *error) {
    if (field->count > 1)
        return GGI_FAIL_AT(error, place, "%s takes %d values", field->name, field->count);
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

/* In a list, 1,000 would read as two numbers. Since 100,200 may well be two, it takes two of three
 * signs: a comma unlike the list's other separators, a zero after it, and a fall before it. */
static gg_status check_thousands(const ggi_field *field, ggi_span list, gg_error *error) {
    bool is_mixed = !is_parted_by_bare_commas(list);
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
        if (is_odd_gap + (*right.start == '0') + (number < 10 || number < previous) >= 2)
            return GGI_FAIL_AT(error, left,
                               "%s has '%.*s'; write a number with no space or comma in it",
                               field->name, GGI_QUOTE(left));
    }
    return GG_OK;
}

gg_status ggi_read_field(const ggi_field *field, ggi_span text, void *rules, gg_error *error) {
    if (ggi_span_is_empty(text))
        return GGI_FAIL_AT(error, text, "%s has no value; give one or remove the line",
                           field->name);
    if (field->labels)
        return read_labelled(field, text, rules, error);
    if (field->count > 1 && check_thousands(field, text, error) != GG_OK)
        return GG_ERR_FORMAT;
    for (size_t element = 0; element < field->count; element++) {
        if (ggi_span_is_empty(text))
            return wrong_count(field, text, error);
        gg_status status = read_element(field, ggi_take_word(&text), rules, element, error);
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
    gg_status status = unreadable_value("preset", text, error);
    ggi_error_append(error, "one of");
    for (size_t i = 0; i < schema->preset_count; i++)
        ggi_error_append(error, "%s %s", i ? "," : "", schema->presets[i].name);
    return status;
}
