#include "text_key.h"

#include "text_prose.h"
#include "text_value.h"

#include <string.h>

/* The name of a known key, or NULL past the last of its kind. */
static const char *key_name(const ggi_vocabulary *vocabulary, ggi_key_kind kind, size_t index) {
    const ggi_schema *schema = vocabulary->schema;
    switch (kind) {
    case GGI_KEY_PRESET:
        return index == 0 ? "preset" : NULL;
    case GGI_KEY_FIELD:
        return index < schema->field_count ? schema->fields[index].name : NULL;
    case GGI_KEY_GRID:
        return index < vocabulary->grid_count ? vocabulary->grids[index].key : NULL;
    case GGI_KEY_EXTRA:
        return index < vocabulary->extra_count ? vocabulary->extras[index] : NULL;
    default:
        return index == 0 ? "title" : NULL;
    }
}

/* Takes as much of the name as the text starts with, and returns the rest of the name. Its words
 * may be joined by _, - or spaces. */
static const char *take_spelling(ggi_span *text, const char *name) {
    for (; *name && !ggi_span_is_empty(*text); name++) {
        if (ggi_lower(*text->start) == *name || (*name == '_' && *text->start == '-'))
            ggi_take(text, 1);
        else if (*name != '_' || ggi_span_is_empty(ggi_take_spaces(text)))
            break;
    }
    return name;
}

static bool spells(ggi_span text, const char *name) {
    return !*take_spelling(&text, name) && ggi_span_is_empty(text);
}

/* Whether the text is the name with one letter added, left out, changed, or swapped with the next.
 */
static bool misspells(ggi_span text, const char *name) {
    name = take_spelling(&text, name);
    for (size_t typed = 0; typed <= 2 && typed <= ggi_span_length(text); typed++) {
        ggi_span rest = {.start = text.start + typed, .end = text.end};
        for (size_t meant = 0; meant <= 2 && meant <= strlen(name); meant++) {
            bool is_swap = typed == 2 && meant == 2 && ggi_lower(text.start[0]) == name[1] &&
                           ggi_lower(text.start[1]) == name[0];
            if ((is_swap || (typed < 2 && meant < 2)) && spells(rest, name + meant))
                return true;
        }
    }
    return false;
}

/* Parts a line at the end of its key's name. False if a word goes on there. */
static bool split_key(ggi_span line, const char *name_end, ggi_key *key) {
    key->name = ggi_take(&line, (size_t)(name_end - line.start));
    ggi_take_separators(&line);
    key->has_colon = ggi_span_starts_with(line, ':');
    if (key->has_colon || ggi_span_starts_with(line, '=')) {
        ggi_take(&line, 1);
        ggi_take_separators(&line);
    }
    key->value = line;
    return ggi_span_is_empty(line) || line.start > name_end;
}

static ggi_span joint_of(const ggi_key *key) {
    return (ggi_span){.start = key->name.end, .end = key->value.start};
}

/* Finds the known name that the line starts with, whatever follows it. */
static bool find_known_name(const ggi_vocabulary *vocabulary, ggi_span line, ggi_key *key) {
    for (key->kind = GGI_KEY_PRESET; key->kind <= GGI_KEY_CALLERS; key->kind++) {
        const char *name;
        for (key->index = 0; (name = key_name(vocabulary, key->kind, key->index)); key->index++) {
            ggi_span rest = line;
            if (!*take_spelling(&rest, name) && split_key(line, rest.start, key))
                return true;
        }
    }
    return false;
}

static bool has_valid_value(const ggi_schema *schema, const ggi_key *key) {
    ggi_any_rules scratch;
    if (key->kind == GGI_KEY_PRESET)
        return ggi_read_preset(schema, key->value, &scratch, NULL) == GG_OK;
    return ggi_read_field(&schema->fields[key->index], key->value, &scratch, NULL) == GG_OK;
}

/* A bad value that no title would have. The line counts as a key, so that it is refused. */
static bool was_meant_as_a_rule(const ggi_vocabulary *vocabulary, const ggi_key *key) {
    if (ggi_span_count(key->name, "_") || ggi_span_count(joint_of(key), "="))
        return true;
    if (ggi_span_is_empty(key->value) || ggi_is_prose(vocabulary->grids, key->value))
        return false;
    ggi_span rest = key->value;
    ggi_span word = ggi_take_word(&rest);
    bool has_number = ggi_span_count(ggi_span_length(word) > 1 ? word : key->value, "0123456789");
    return has_number || !ggi_span_count(joint_of(key), " ");
}

/* Whether a known name with no colon after it is a key, rather than the first word of a title. */
static bool stands_without_colon(const ggi_vocabulary *vocabulary, const ggi_key *key) {
    switch (key->kind) {
    case GGI_KEY_PRESET:
    case GGI_KEY_FIELD:
        return has_valid_value(vocabulary->schema, key) || was_meant_as_a_rule(vocabulary, key);
    case GGI_KEY_GRID:
        return ggi_span_is_empty(key->value);
    case GGI_KEY_EXTRA:
        return ggi_span_count(key->name, "_") > 0;
    default:
        return !ggi_span_is_empty(key->value);
    }
}

static bool starts_as_callers(ggi_span line) {
    return ggi_span_length(line) >= 2 && ggi_lower(line.start[0]) == 'x' && line.start[1] == '_';
}

/* A row with a slip may start with X_ too, so without a colon the name needs more, and a value. */
static bool find_callers_key(ggi_span line, const char *colon, ggi_key *key) {
    if (!starts_as_callers(line))
        return false;
    ggi_span rest = line;
    ggi_span name = ggi_take_name(&rest);
    key->kind = GGI_KEY_CALLERS;
    return split_key(line, colon ? colon : name.end, key) &&
           (colon || (ggi_span_length(name) > 2 && !ggi_span_is_empty(key->value)));
}

/* As in "moves = 20" and "Move limt,20", which would otherwise pass as titles. */
static bool find_mistaken_key(const ggi_schema *schema, ggi_span line, ggi_key *key) {
    const char *digits = line.end;
    while (digits > line.start && ggi_is_digit(digits[-1]))
        digits--;
    if (digits == line.end || !ggi_is_letter(*line.start))
        return false;
    const char *name_end = digits;
    while (!ggi_is_letter(name_end[-1]))
        name_end--;
    if (!split_key(line, name_end, key) || key->value.start != digits)
        return false;
    if (ggi_span_count(joint_of(key), "="))
        return ggi_span_length(key->name) > 2;
    /* "Color 5" is a fair title, and a short name is one letter away from many everyday words. */
    if (!ggi_span_count(line, "_-,;\t") && !ggi_span_count(key->name, " "))
        return false;
    for (size_t i = 0; i < schema->field_count; i++)
        if (strlen(schema->fields[i].name) > 5 && misspells(key->name, schema->fields[i].name))
            return true;
    return false;
}

ggi_key ggi_key_of(const ggi_vocabulary *vocabulary, ggi_span line) {
    const char *colon = memchr(line.start, ':', ggi_span_length(line));
    ggi_key key = {0};
    if (find_known_name(vocabulary, line, &key)) {
        bool colon_is_in_value = key.kind == GGI_KEY_CALLERS || ggi_span_count(joint_of(&key), "=");
        if (key.has_colon ||
            ((!colon || colon_is_in_value) && stands_without_colon(vocabulary, &key)))
            return key;
    }
    if (find_callers_key(line, colon, &key))
        return key;
    key.kind = GGI_KEY_UNKNOWN;
    if (colon) {
        split_key(line, colon, &key);
        key.name = ggi_trimmed(key.name);
    } else if (!find_mistaken_key(vocabulary->schema, line, &key)) {
        return (ggi_key){.kind = GGI_KEY_NONE};
    }
    return key;
}

gg_status ggi_refuse_key(const ggi_vocabulary *vocabulary, ggi_span name, gg_error *error) {
    gg_status status = GGI_FAIL_AT(error, name, "unknown key '%.*s'", GGI_QUOTE(name));
    ggi_name_stray_character(error, name);
    ggi_error_append(error, "; use");
    for (ggi_key_kind kind = GGI_KEY_PRESET; kind <= GGI_KEY_CALLERS; kind++)
        for (size_t i = 0; key_name(vocabulary, kind, i); i++)
            ggi_error_append(error, " %s", key_name(vocabulary, kind, i));
    return status;
}
