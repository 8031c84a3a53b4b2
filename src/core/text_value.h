/* The values of rules in text: numbers, named choices and lists. */
#ifndef GGI_CORE_TEXT_VALUE_H
#define GGI_CORE_TEXT_VALUE_H

#include "fields.h"
#include "text_scan.h"

/* Reads all of `text`, which follows the field's key and colon, into the rules. */
gg_status ggi_read_field(const ggi_field *field, ggi_span text, void *rules, gg_error *error);

/* Replaces the rules with the preset that `text` names. */
gg_status ggi_read_preset(const ggi_schema *schema, ggi_span text, void *rules, gg_error *error);

#endif
