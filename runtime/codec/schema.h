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
#define E2B_TABLE_VERSION 1

#define E2B_COUNT(array) (sizeof(array) / sizeof((array)[0]))

typedef enum e2b_kind {
    E2B_KIND_BOOL,
    E2B_KIND_INT32,
    E2B_KIND_INT64,
    E2B_KIND_UINT32,
    E2B_KIND_UINT64,
    E2B_KIND_DOUBLE,
    E2B_KIND_STRING,
    E2B_KIND_BYTES,
    E2B_KIND_TIME,
    E2B_KIND_JSON,
    E2B_KIND_JSON_OBJECT,
    E2B_KIND_ENUM,
    E2B_KIND_OBJECT,
    E2B_KIND_UNION, /* An object with one field for each variant, named by its tag. */
    E2B_KIND_LIST,
    E2B_KIND_MAP /* A list of objects whose two fields are the key and the value. */
} e2b_kind;

enum {
    E2B_FIELD_REQUIRED = 1 << 0,
    E2B_FIELD_POINTER = 1 << 1,   /* The member points to the object. */
    E2B_FIELD_IMPLICIT = 1 << 2,  /* Always has a value; protobuf leaves a zero off the wire. */
    E2B_FIELD_SECRET = 1 << 3,    /* Kept out of tool results and errors. */
    E2B_FIELD_FLATTEN = 1 << 4,   /* In JSON, its members are its parent's. */
    E2B_FIELD_NO_TOOL = 1 << 5,   /* Not an argument of the operation's tool. */
    E2B_FIELD_TOOL_NEEDS = 1 << 6 /* Required of the tool, which lacks the alternative. */
};

/* What a request's value must satisfy. */
typedef struct e2b_rules {
    e2b_optional_double minimum;
    e2b_optional_double maximum;
    bool exclusive_minimum;
    bool exclusive_maximum;
    /* In characters for a string, and in items for a list or map. */
    size_t min_length;
    e2b_optional_uint64 max_length;
    const char *pattern; /* POSIX extended. */
    bool unique;
    const struct e2b_rules *items;
} e2b_rules;

typedef struct e2b_field {
    const char *name;
    const struct e2b_schema *schema;
    uint32_t offset;
    /* Where the members beside it are, or 0 for those that it lacks. */
    uint32_t has_offset;
    uint32_t null_offset;
    uint32_t text_offset;
    uint8_t flags;
    uint8_t oneof; /* Fields that share a number other than 0 exclude each other. */
    const e2b_rules *rules;
} e2b_field;

typedef struct e2b_enum_value {
    const char *name;
    int32_t number;
} e2b_enum_value;

typedef struct e2b_schema {
    e2b_kind kind;
    bool is_result;
    bool is_protobuf; /* Follows protobuf's JSON mapping. */
    size_t size;
    size_t count; /* Of `fields` or `values`. */
    const e2b_field *fields;
    const e2b_enum_value *values;
    const struct e2b_schema *item;
    const char *discriminator; /* In a result, the struct's first member holds its value. */
} e2b_schema;

/* The layout of every list and map. */
typedef struct e2b_items {
    const void *items;
    size_t count;
} e2b_items;

extern const e2b_schema e2b_bool_schema, e2b_int32_schema, e2b_int64_schema, e2b_uint32_schema,
    e2b_uint64_schema, e2b_double_schema, e2b_string_schema, e2b_bytes_schema, e2b_time_schema,
    e2b_json_schema, e2b_json_object_schema;

/* The field's value, or NULL if it is absent. */
const void *e2b_field_get(const e2b_schema *owner, const e2b_field *field, const void *object);
bool e2b_field_is_null(const e2b_field *field, const void *object);
/* The text beside an enum in a result, or NULL. */
const char *e2b_field_text(const e2b_field *field, const void *object);

/* Marks the field present, drops its rivals in a oneof, and returns its blank value to fill in.
 * NULL if memory runs out. */
void *e2b_field_put(const e2b_schema *owner, const e2b_field *field, void *object,
                    e2b_arena *arena);
void e2b_field_clear(const e2b_schema *owner, const e2b_field *field, void *object);
void e2b_field_set_null(const e2b_field *field, void *object);
void e2b_field_set_text(const e2b_field *field, void *object, const char *text);

/* Makes zeroed memory a blank value: in a result, texts become "" and not NULL. */
void e2b_value_init(const e2b_schema *schema, void *value);
bool e2b_value_is_zero(const e2b_schema *schema, const void *value);

e2b_items e2b_items_get(const void *list);
const void *e2b_item_at(const e2b_schema *list_schema, e2b_items list, size_t index);
/* The key of a map's entry, which is its first member. */
const char *e2b_entry_key(const void *entry);

e2b_integer e2b_integer_get(e2b_kind kind, const void *value);
/* False if the kind cannot hold it. */
bool e2b_integer_set(e2b_kind kind, void *value, e2b_integer integer);

/* NULL if there is no such value. */
const e2b_enum_value *e2b_enum_by_name(const e2b_schema *schema, const char *name);
const e2b_enum_value *e2b_enum_by_number(const e2b_schema *schema, int32_t number);

/* Whether an object has bytes among its own fields. */
bool e2b_schema_has_bytes(const e2b_schema *schema);
/* Whether protobuf would leave the value off the wire, were its field implicit. */
bool e2b_value_is_default(const e2b_schema *schema, const void *value);

/* Adds the names of an enum's values or an object's fields, with commas between. */
void e2b_schema_list_names(e2b_buffer *out, const e2b_schema *schema);

#endif
