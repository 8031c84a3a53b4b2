/* The values of rules in text: numbers, named choices and lists. */
#ifndef GGI_CORE_TEXT_VALUE_H
#define GGI_CORE_TEXT_VALUE_H

#include "fields.h"
#include "text_scan.h"

/* Reads a word that is a number in that range. `name` is what an error calls it. */
gg_status ggi_read_number(const char *name, ggi_span word, int64_t min, int64_t max,
                          int64_t *number, gg_error *error);

/* The index of the word in a list that NULL ends, or -1. */
int ggi_find_word(const char *const *words, ggi_span word);

/* The same, but a word that is not listed is refused. */
gg_status ggi_read_word(const char *name, ggi_span word, const char *const *words, int *index,
                        gg_error *error);

/* Starts the refusal of a value, which the caller ends by saying what it must be. */
gg_status ggi_refuse_value(const char *name, ggi_span value, gg_error *error);

gg_status ggi_refuse_no_value(const char *key, ggi_span place, gg_error *error);

/* Reads all of `text`, which follows the field's key and colon, into the rules. */
gg_status ggi_read_field(const ggi_field *field, ggi_span text, void *rules, gg_error *error);

/* Replaces the rules with the preset that `text` names. */
gg_status ggi_read_preset(const ggi_schema *schema, ggi_span text, void *rules, gg_error *error);

#endif
