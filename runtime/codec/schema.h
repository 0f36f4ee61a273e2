/* The tables that describe generated structs, and access to a struct through its table.
 *
 * A struct has one of two layouts. In a request ("params"), zero and NULL mean absent, numbers are
 * optionals, and nested objects are pointers. In a result, every value is plain and readable, with
 * a `has_` flag beside it. Every codec works on both. */
#ifndef E2B_CODEC_SCHEMA_H
#define E2B_CODEC_SCHEMA_H

#include "base/arena.h"
#include "codec/scalar_text.h"

/* Generated code checks this, so that it cannot be built against a runtime that reads it wrongly.
 */
#define E2B__TABLE_VERSION 1

#define E2B__COUNT(array) (sizeof(array) / sizeof((array)[0]))

typedef enum e2b__kind {
    E2B__KIND_BOOL,
    E2B__KIND_INT32,
    E2B__KIND_INT64,
    E2B__KIND_UINT32,
    E2B__KIND_UINT64,
    E2B__KIND_DOUBLE,
    E2B__KIND_STRING,
    E2B__KIND_BYTES,
    E2B__KIND_TIME,
    E2B__KIND_DURATION,
    E2B__KIND_JSON,
    E2B__KIND_JSON_OBJECT,
    E2B__KIND_ENUM,
    E2B__KIND_OBJECT,
    E2B__KIND_UNION, /* An object with one field for each variant, named by its tag. */
    E2B__KIND_LIST,
    E2B__KIND_MAP /* A list of objects whose two fields are the key and the value. */
} e2b__kind;

enum {
    E2B__FIELD_REQUIRED = 1 << 0,
    E2B__FIELD_POINTER = 1 << 1,   /* The member points to the object. */
    E2B__FIELD_IMPLICIT = 1 << 2,  /* Always has a value; protobuf leaves a zero off the wire. */
    E2B__FIELD_SECRET = 1 << 3,    /* Kept out of tool results and errors. */
    E2B__FIELD_FLATTEN = 1 << 4,   /* In JSON, its members are its parent's. */
    E2B__FIELD_NO_TOOL = 1 << 5,   /* Not an argument of the operation's tool. */
    E2B__FIELD_TOOL_NEEDS = 1 << 6 /* Required of the tool, which lacks the alternative. */
};

/* What a request's value must satisfy. */
typedef struct e2b__rules {
    e2b_optional_double minimum;
    e2b_optional_double maximum;
    bool exclusive_minimum;
    bool exclusive_maximum;
    /* In characters for a string, and in items for a list or map. */
    size_t min_length;
    e2b_optional_uint64 max_length;
    const char *pattern; /* POSIX extended. */
    bool unique;
    const struct e2b__rules *items;
} e2b__rules;

typedef struct e2b__field {
    const char *name;
    const struct e2b__schema *schema;
    uint32_t offset;
    /* Where the members beside it are, or 0 for those that it lacks. */
    uint32_t has_offset;
    uint32_t null_offset;
    uint32_t text_offset;
    uint8_t flags;
    uint8_t oneof; /* Fields that share a number other than 0 exclude each other. */
    const e2b__rules *rules;
} e2b__field;

typedef struct e2b__enum_value {
    const char *name;
    int32_t number;
} e2b__enum_value;

typedef struct e2b__schema {
    e2b__kind kind;
    bool is_result;
    bool is_protobuf; /* Follows protobuf's JSON mapping. */
    size_t size;
    size_t count; /* Of `fields` or `values`. */
    const e2b__field *fields;
    const e2b__enum_value *values;
    const struct e2b__schema *item;
    const char *discriminator; /* In a result, the struct's first member holds its value. */
} e2b__schema;

/* The layout of every list and map. */
typedef struct e2b__items {
    const void *items;
    size_t count;
} e2b__items;

extern const e2b__schema e2b__bool_schema, e2b__int32_schema, e2b__int64_schema, e2b__uint32_schema,
    e2b__uint64_schema, e2b__double_schema, e2b__string_schema, e2b__bytes_schema, e2b__time_schema,
    e2b__duration_schema, e2b__json_schema, e2b__json_object_schema;

/* The field's value, or NULL if it is absent. */
const void *e2b__field_get(const e2b__schema *owner, const e2b__field *field, const void *object);
bool e2b__field_is_null(const e2b__field *field, const void *object);
/* The text beside an enum in a result, or NULL. */
const char *e2b__field_text(const e2b__field *field, const void *object);

/* Marks the field present, drops its rivals in a oneof, and returns its blank value to fill in.
 * NULL if memory runs out. */
void *e2b__field_put(const e2b__schema *owner, const e2b__field *field, void *object,
                     e2b__arena *arena);
void e2b__field_clear(const e2b__schema *owner, const e2b__field *field, void *object);
void e2b__field_set_null(const e2b__field *field, void *object);
void e2b__field_set_text(const e2b__field *field, void *object, const char *text);

/* Makes zeroed memory a blank value: in a result, texts become "" and not NULL. */
void e2b__value_init(const e2b__schema *schema, void *value);
bool e2b__value_is_zero(const e2b__schema *schema, const void *value);

e2b__items e2b__items_get(const void *list);
const void *e2b__item_at(const e2b__schema *list_schema, e2b__items list, size_t index);
/* The key of a map's entry, which is its first member. */
const char *e2b__entry_key(const void *entry);

e2b__integer e2b__integer_get(e2b__kind kind, const void *value);
/* False if the kind cannot hold it. */
bool e2b__integer_set(e2b__kind kind, void *value, e2b__integer integer);

/* NULL if there is no such value. */
const e2b__enum_value *e2b__enum_by_name(const e2b__schema *schema, const char *name);
const e2b__enum_value *e2b__enum_by_number(const e2b__schema *schema, int32_t number);

/* Whether an object has bytes among its own fields. */
bool e2b__schema_has_bytes(const e2b__schema *schema);
/* Whether protobuf would leave the value off the wire, were its field implicit. */
bool e2b__value_is_default(const e2b__schema *schema, const void *value);

/* Adds the names of an enum's values or an object's fields, with commas between. */
void e2b__schema_list_names(e2b__buffer *out, const e2b__schema *schema);

#endif
