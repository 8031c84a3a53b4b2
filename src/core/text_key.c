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
        return index < vocabulary->extra_count ? vocabulary->extras[index].name : NULL;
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

/* Whether the text is the name but for a letter added, left out, changed or moved by one. */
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

/* As "moves" does one of "move_limit". A word as short as "cap" is close to too many to count. */
static bool misspells_a_word_of(ggi_span text, const char *name) {
    for (; *name; name += *name == '_') {
        char word[24] = {0};
        size_t length = 0;
        while (*name && *name != '_' && length + 1 < sizeof word)
            word[length++] = *name++;
        if (length > 3 && misspells(text, word))
            return true;
    }
    return false;
}

/* Takes the next word of a name, and tells whether a rule's name has it, or nearly. */
static bool take_word_of_a_rule(const ggi_schema *schema, ggi_span *name) {
    ggi_span word = ggi_take_until(name, " -_");
    ggi_take(name, !ggi_span_is_empty(*name));
    for (size_t i = 0; i < schema->field_count; i++)
        if (misspells_a_word_of(word, schema->fields[i].name))
            return true;
    return false;
}

static bool has_only_words_of_rules(const ggi_schema *schema, ggi_span name) {
    while (!ggi_span_is_empty(name))
        if (!take_word_of_a_rule(schema, &name))
            return false;
    return true;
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

/* As "|20" is in "move_limit|20", where a mark that is no separator stands for the colon. */
static bool is_a_mark_and_a_number(ggi_span text) {
    ggi_span rest = text;
    if (!ggi_span_is_empty(ggi_take_name(&rest)))
        return false;
    ggi_take_character(&rest);
    ggi_take_separators(&rest);
    return !ggi_span_is_empty(rest) && ggi_span_count(rest, "0123456789") == ggi_span_length(rest);
}

/* Finds the known name that the line starts with, whatever follows it. */
static bool find_known_name(const ggi_vocabulary *vocabulary, ggi_span line, ggi_key *key) {
    for (key->kind = GGI_KEY_PRESET; key->kind <= GGI_KEY_CALLERS; key->kind++) {
        const char *name;
        for (key->index = 0; (name = key_name(vocabulary, key->kind, key->index)); key->index++) {
            ggi_span rest = line;
            if (*take_spelling(&rest, name))
                continue;
            if (split_key(line, rest.start, key) ||
                (key->kind == GGI_KEY_FIELD && is_a_mark_and_a_number(rest)))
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

static ggi_span after_first_word(ggi_span text) {
    ggi_take_word(&text);
    return text;
}

static bool starts_with_two_numbers(ggi_span text) {
    return ggi_span_starts_with_a_digit(text) &&
           ggi_span_starts_with_a_digit(after_first_word(text));
}

/* Whether the name and the value are written as in a sentence, not as a program or a spreadsheet
 * has them. */
static bool reads_as_a_phrase(const ggi_key *key) {
    ggi_span joint = joint_of(key);
    return !ggi_span_count(key->name, "_") && !ggi_span_count(joint, "=") &&
           (ggi_span_count(joint, " ") || !ggi_span_count(joint, ",;\t"));
}

static bool has_compound_name(const ggi_key *key) {
    return ggi_span_count(key->name, " -") > 0;
}

/* Titles such as "Stars 2024" and "Finale 2" are older than the rules of those names. */
static bool is_a_rule(const ggi_vocabulary *vocabulary, const ggi_key *key) {
    bool is_valid = has_valid_value(vocabulary->schema, key);
    const ggi_field *field = &vocabulary->schema->fields[key->index];
    if (key->kind == GGI_KEY_PRESET || !field->since || !reads_as_a_phrase(key))
        return is_valid || was_meant_as_a_rule(vocabulary, key);
    return (field->count > 1 && starts_with_two_numbers(key->value)) ||
           (is_valid && (has_compound_name(key) || !ggi_span_starts_with_a_digit(key->value)));
}

/* As "0,4 > 4,2" does, even with a slip in it, and "2,000" does not. */
static bool lists_two_cells(ggi_span text) {
    size_t parts = ggi_span_count(text, ">");
    for (const char *at = text.start; at < text.end; at++)
        parts += ggi_is_digit(*at) && (at == text.start || !ggi_is_digit(at[-1]));
    return parts >= 4;
}

/* As "Portal 0,4 > 4,2" and "Goal pieces ice 5" are, and "Portal 2" is not. */
static bool is_an_extra(const ggi_extra_key *extra, const ggi_key *key) {
    if (ggi_span_count(key->name, "_") || ggi_span_count(joint_of(key), "="))
        return true;
    if (starts_with_two_numbers(key->value))
        return !reads_as_a_phrase(key) || lists_two_cells(key->value);
    return (has_compound_name(key) && !reads_as_a_phrase(key)) ||
           (extra->lists_amounts && ggi_span_starts_with_a_digit(after_first_word(key->value)));
}

/* Whether a known name with no colon after it is a key, rather than the first word of a title. */
static bool stands_without_colon(const ggi_vocabulary *vocabulary, const ggi_key *key) {
    switch (key->kind) {
    case GGI_KEY_PRESET:
    case GGI_KEY_FIELD:
        return is_a_rule(vocabulary, key);
    case GGI_KEY_GRID:
        return ggi_span_is_empty(key->value);
    case GGI_KEY_EXTRA:
        return is_an_extra(&vocabulary->extras[key->index], key);
    default:
        return !ggi_span_is_empty(key->value);
    }
}

/* Moves the label out of the value. False for a title: "Piece of cake", or "Piece 2: The cake". */
static bool split_label(ggi_key *key) {
    ggi_span rest = key->value;
    if (key->has_colon) {
        key->label = (ggi_span){key->name.end, key->name.end, key->name.line, key->name.column};
        return true;
    }
    ggi_span front = ggi_trimmed(ggi_take_until(&rest, ":="));
    key->has_colon = ggi_span_starts_with(rest, ':');
    if (key->has_colon && ggi_ends_in_a_number(front))
        return false;
    if (ggi_span_is_empty(rest) &&
        (reads_as_a_phrase(key) || ggi_span_is_empty(after_first_word(front))))
        return false;
    key->label = key->has_colon ? front : ggi_take_bare_word(&front);
    ggi_key tail;
    split_key(key->value, key->label.end, &tail);
    key->value = tail.value;
    return true;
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

/* As in "moves = 20", "Moves,20" and "Move limt 20", which would otherwise pass as titles. */
static bool find_mistaken_key(const ggi_vocabulary *vocabulary, ggi_span line, ggi_key *key) {
    const ggi_schema *schema = vocabulary->schema;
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
    if (!reads_as_a_phrase(key) && has_only_words_of_rules(schema, key->name))
        return !find_known_name(vocabulary, key->name, &(ggi_key){0});
    /* "Color 5" is a fair title, and a short name is one letter away from many everyday words. */
    if (!ggi_span_count(line, "_-,;\t") && !ggi_span_count(key->name, " "))
        return false;
    for (size_t i = 0; i < schema->field_count; i++) {
        const ggi_field *field = &schema->fields[i];
        if (strlen(field->name) > 5 && !(field->since && reads_as_a_phrase(key)) &&
            misspells(key->name, field->name))
            return true;
    }
    return false;
}

static bool find_known_key(const ggi_vocabulary *vocabulary, ggi_span line, bool has_any_colon,
                           ggi_key *key) {
    if (!find_known_name(vocabulary, line, key))
        return false;
    if (key->kind == GGI_KEY_EXTRA && vocabulary->extras[key->index].has_label)
        return split_label(key);
    bool colon_is_in_value = key->kind == GGI_KEY_CALLERS || ggi_span_count(joint_of(key), "=");
    return key->has_colon ||
           ((!has_any_colon || colon_is_in_value) && stands_without_colon(vocabulary, key));
}

ggi_key ggi_key_of(const ggi_vocabulary *vocabulary, ggi_span line) {
    const char *colon = memchr(line.start, ':', ggi_span_length(line));
    ggi_key key = {0};
    if (find_known_key(vocabulary, line, colon != NULL, &key))
        return key;
    if (find_callers_key(line, colon, &key))
        return key;
    key.kind = GGI_KEY_UNKNOWN;
    if (colon) {
        split_key(line, colon, &key);
        key.name = ggi_trimmed(key.name);
    } else if (!find_mistaken_key(vocabulary, line, &key)) {
        return (ggi_key){.kind = GGI_KEY_NONE};
    }
    return key;
}

/* The known key that the name misspells, or NULL. */
static const char *find_meant_key(const ggi_vocabulary *vocabulary, ggi_span name) {
    ggi_span rest = name;
    ggi_span first_word = ggi_take_word(&rest);
    for (ggi_key_kind kind = GGI_KEY_PRESET; kind <= GGI_KEY_CALLERS; kind++) {
        for (size_t i = 0; key_name(vocabulary, kind, i); i++) {
            bool has_label = kind == GGI_KEY_EXTRA && vocabulary->extras[i].has_label;
            if (misspells(has_label ? first_word : name, key_name(vocabulary, kind, i)))
                return key_name(vocabulary, kind, i);
        }
    }
    return NULL;
}

bool ggi_resembles_a_key(const ggi_vocabulary *vocabulary, ggi_span name) {
    bool resembles = ggi_span_count(name, "_") || find_meant_key(vocabulary, name);
    while (!resembles && !ggi_span_is_empty(name))
        resembles = take_word_of_a_rule(vocabulary->schema, &name);
    return resembles;
}

/* Lists the basic keys, or the rules that came later. False if the message ran out of room. */
static bool list_keys(const ggi_vocabulary *vocabulary, bool lists_later_rules, gg_error *error) {
    for (ggi_key_kind kind = GGI_KEY_PRESET; kind <= GGI_KEY_CALLERS; kind++) {
        const char *name;
        for (size_t i = 0; (name = key_name(vocabulary, kind, i)); i++) {
            if ((kind == GGI_KEY_FIELD && vocabulary->schema->fields[i].since) != lists_later_rules)
                continue;
            if (strlen(error->message) + strlen(name) + sizeof "  and others" >
                sizeof error->message)
                return false;
            ggi_error_append(error, " %s", name);
        }
    }
    return true;
}

gg_status ggi_refuse_key(const ggi_vocabulary *vocabulary, ggi_span name, gg_error *error) {
    gg_status status = GGI_FAIL_AT(error, name, "unknown key '%.*s'", GGI_QUOTE(name));
    ggi_name_stray_character(error, name);
    const char *meant = find_meant_key(vocabulary, name);
    if (meant) {
        ggi_error_append(error, "; did you mean %s?", meant);
        return status;
    }
    ggi_error_append(error, "; use");
    if (error && !(list_keys(vocabulary, false, error) && list_keys(vocabulary, true, error)))
        ggi_error_append(error, " and others");
    return status;
}
