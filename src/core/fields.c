#include "fields.h"

#include "sized.h"
#include "status.h"

#include <string.h>

const char *const ggi_no_yes[2] = {"no", "yes"};

int64_t ggi_field_get(const ggi_field *field, const void *rules, size_t element) {
    const uint8_t *place = (const uint8_t *)rules + field->offset + element * field->width;
    int32_t narrow;
    int64_t wide;
    if (field->width == sizeof narrow) {
        memcpy(&narrow, place, sizeof narrow);
        return narrow;
    }
    memcpy(&wide, place, sizeof wide);
    return wide;
}

void ggi_field_set(const ggi_field *field, void *rules, size_t element, int64_t value) {
    uint8_t *place = (uint8_t *)rules + field->offset + element * field->width;
    int32_t narrow = (int32_t)value;
    if (field->width == sizeof narrow)
        memcpy(place, &narrow, sizeof narrow);
    else
        memcpy(place, &value, sizeof value);
}

bool ggi_field_is_zero(const ggi_field *field, const void *rules) {
    for (size_t element = 0; element < field->count; element++)
        if (ggi_field_get(field, rules, element))
            return false;
    return true;
}

bool ggi_field_admits(const ggi_field *field, int64_t value, gg_error *error) {
    if (value >= field->min && value <= field->max)
        return true;
    ggi_error_set(error, GG_ERR_ARGUMENT, "%s is %lld; it must be from %lld to %lld", field->name,
                  (long long)value, (long long)field->min, (long long)field->max);
    return false;
}

gg_status ggi_rules_init(const ggi_schema *schema, void *rules, size_t size, int32_t preset) {
    if (preset < 0 || (size_t)preset >= schema->preset_count)
        return GG_ERR_ARGUMENT;
    return ggi_sized_write(rules, size, schema->presets[preset].rules, schema->rules_size);
}

static bool fields_are_in_range(const ggi_schema *schema, const void *rules, gg_error *error) {
    for (size_t i = 0; i < schema->field_count; i++) {
        const ggi_field *field = &schema->fields[i];
        for (size_t element = 0; element < field->count; element++)
            if (!ggi_field_admits(field, ggi_field_get(field, rules, element), error))
                return false;
    }
    return true;
}

/* Whatever the table does not cover is reserved for later releases. */
static bool sets_reserved_bytes(const ggi_schema *schema, const void *rules) {
    uint8_t rest[sizeof(ggi_any_rules)];
    memcpy(rest, rules, schema->rules_size);
    for (size_t i = 0; i < schema->field_count; i++) {
        const ggi_field *field = &schema->fields[i];
        memset(rest + field->offset, 0, (size_t)field->width * field->count);
    }
    for (size_t i = sizeof(uint32_t); i < schema->rules_size; i++)
        if (rest[i])
            return true;
    return false;
}

gg_status ggi_rules_read_fields(const ggi_schema *schema, void *rules, const void *given,
                                gg_error *error) {
    const void *source = given ? given : schema->presets[0].rules;
    gg_status status = ggi_sized_read(rules, schema->rules_size, source, "rules", error);
    if (status != GG_OK)
        return status;
    if (sets_reserved_bytes(schema, rules))
        return GGI_FAIL(error, GG_ERR_VERSION,
                        "rules sets a field of a newer gridgames; reserved must be 0");
    return fields_are_in_range(schema, rules, error) ? GG_OK : GG_ERR_ARGUMENT;
}

gg_status ggi_rules_read(const ggi_schema *schema, void *rules, const void *given,
                         gg_error *error) {
    gg_status status = ggi_rules_read_fields(schema, rules, given, error);
    if (status == GG_OK && schema->find_conflict(rules, error))
        return GG_ERR_ARGUMENT;
    return status;
}
