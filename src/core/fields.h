/* One table of a game's rules drives their validation, their place in saves and their text. */
#ifndef GGI_CORE_FIELDS_H
#define GGI_CORE_FIELDS_H

#include <gridgames/core.h>
#include <stdbool.h>

/* An int32_t or int64_t member of a rules struct, or an array of them. */
typedef struct ggi_field {
    const char *name;
    uint8_t offset;
    uint8_t width; /* bytes of one element */
    uint8_t count; /* elements */
    /* The save format that introduced it, if that is later than the first. Such a field must mean
     * the old behaviour when it is 0, which is how an older save reads. */
    uint8_t since;
    bool is_open_ended; /* in text, an array may stop early, and the rest of it is 0 */
    int64_t min, max;
    const char *const *choices; /* in text, the words for the values 0 to max; or NULL */
    /* In text, a word for each element of a sparse array, or for each bit of a single number; or
     * NULL. A NULL ends the list. */
    const char *const *labels;
} ggi_field;

/* Start an initialiser: {GGI_FIELD(gg_X_rules, width), .min = 2, .max = 16}. */
#define GGI_FIELD(type, member)                                                                    \
    .name = #member, .offset = offsetof(type, member), .width = sizeof(((type *)0)->member),       \
    .count = 1
#define GGI_ARRAY_FIELD(type, member)                                                              \
    .name = #member, .offset = offsetof(type, member), .width = sizeof(((type *)0)->member[0]),    \
    .count = sizeof(((type *)0)->member) / sizeof(((type *)0)->member[0])

/* The choices of a switch. */
extern const char *const ggi_no_yes[2];

typedef struct ggi_preset {
    const char *name;
    const void *rules;
} ggi_preset;

/* Every table starts with these two. */
enum { GGI_FIELD_WIDTH, GGI_FIELD_HEIGHT, GGI_MAX_FIELDS = 32 };

typedef struct ggi_schema {
    const char *game_name;
    size_t rules_size;
    const ggi_field *fields; /* in the order of saves: only ever append */
    size_t field_count;
    const ggi_preset *presets;
    size_t preset_count;
    /* For fields that are each in range but do not fit together: sets the error, as
     * GG_ERR_ARGUMENT, and returns the name of the field to blame. Otherwise returns NULL. */
    const char *(*find_conflict)(const void *rules, gg_error *error);
} ggi_schema;

/* Room for any game's rules. Core reads and writes them only as bytes. */
typedef struct ggi_any_rules {
    int64_t words[32];
} ggi_any_rules;

/* Stands beside a game's table of fields, and checks that core has room for it. */
#define GGI_ASSERT_RULES_FIT(type, fields)                                                         \
    _Static_assert(sizeof(type) <= sizeof(ggi_any_rules) && sizeof(type) <= UINT8_MAX + 1 &&       \
                       sizeof(fields) / sizeof(ggi_field) <= GGI_MAX_FIELDS,                       \
                   "the rules have outgrown ggi_any_rules, ggi_field.offset or GGI_MAX_FIELDS")

int64_t ggi_field_get(const ggi_field *field, const void *rules, size_t element);
void ggi_field_set(const ggi_field *field, void *rules, size_t element, int64_t value);
bool ggi_field_is_zero(const ggi_field *field, const void *rules);
/* Whether the value is in range. If not, sets the error. */
bool ggi_field_admits(const ggi_field *field, int64_t value, gg_error *error);

/* gg_X_rules_init. */
gg_status ggi_rules_init(const ggi_schema *schema, void *rules, size_t size, int32_t preset);

/* Copies the caller's rules, or the first preset for NULL, and checks each field's range. */
gg_status ggi_rules_read_fields(const ggi_schema *schema, void *rules, const void *given,
                                gg_error *error);

/* The same, and checks that the fields fit together. */
gg_status ggi_rules_read(const ggi_schema *schema, void *rules, const void *given, gg_error *error);

#endif
