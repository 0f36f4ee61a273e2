#include "codec/json_model.h"

#include "base/utf8.h"
#include "codec/json_write.h"

#include <math.h>
#include <string.h>

enum {
    /* Escaped, a control character takes six bytes, but this many do no harm. */
    FEW_CONTROLS = 32000
};

typedef struct encoder {
    e2b__buffer *out;
    bool for_tool;
    bool protobuf;
    bool bytes_as_text;
} encoder;

static void encode_value(encoder to, const e2b__schema *schema, const void *value);

void e2b__scalar_write(e2b__buffer *out, const e2b__schema *schema, const void *value) {
    const e2b__enum_value *known = schema->kind == E2B__KIND_ENUM
                                       ? e2b__enum_by_number(schema, *(const int32_t *)value)
                                       : NULL;
    switch (schema->kind) {
    case E2B__KIND_BOOL:
        e2b__buffer_add_text(out, *(const bool *)value ? "true" : "false");
        break;
    case E2B__KIND_DOUBLE:
        e2b__double_write(out, *(const double *)value);
        break;
    case E2B__KIND_STRING:
        e2b__buffer_add_text(out, *(const char *const *)value);
        break;
    case E2B__KIND_TIME:
        e2b__time_write(out, *(const e2b_time *)value);
        break;
    case E2B__KIND_DURATION:
        e2b__duration_write(out, *(const e2b_duration *)value);
        break;
    default:
        if (known) {
            e2b__buffer_add_text(out, known->name);
        } else {
            e2b__integer_write(out, e2b__integer_get(schema->kind, value));
        }
    }
}

static bool needs_quotes(encoder to, const e2b__schema *schema, const void *value) {
    switch (schema->kind) {
    case E2B__KIND_TIME:
    case E2B__KIND_DURATION:
        return true;
    case E2B__KIND_INT64:
    case E2B__KIND_UINT64:
        return to.protobuf && !to.for_tool;
    default:
        return schema->kind == E2B__KIND_DOUBLE && !isfinite(*(const double *)value);
    }
}

static void encode_scalar(encoder to, const e2b__schema *schema, const void *value) {
    const char *quote = needs_quotes(to, schema, value) ? "\"" : "";
    e2b__json_raw(to.out, quote);
    e2b__scalar_write(to.out, schema, value);
    e2b__buffer_add_text(to.out, quote);
}

static void encode_enum(encoder to, const e2b__schema *schema, int32_t number, const char *text) {
    const e2b__enum_value *known = e2b__enum_by_number(schema, number);
    if (number == 0 && text) {
        e2b__json_string(to.out, text);
    } else if (known) {
        e2b__json_string(to.out, known->name);
    } else {
        e2b__json_int(to.out, number);
    }
}

static void encode_bytes(encoder to, const e2b_bytes *bytes) {
    if (to.bytes_as_text) {
        e2b__json_string_sized(to.out, bytes->data, bytes->size);
        return;
    }
    e2b__json_open(to.out, '"');
    e2b__base64_write(to.out, bytes->data, bytes->size);
    e2b__json_close(to.out, '"');
}

/* Printed anew, since a line break in the caller's text would split a message. */
static void encode_free_form(encoder to, e2b_json json) {
    cJSON *tree;
    e2b__budget endless = e2b__budget_of(SIZE_MAX);
    if (e2b__json_parse_within(&endless, (e2b_bytes){json, strlen(json)}, E2B__HIGHEST_JSON_DEPTH,
                               &tree, NULL) != E2B_OK) {
        to.out->failed = true;
        return;
    }
    e2b__json_tree(to.out, tree);
    cJSON_Delete(tree);
}

static void encode_items(encoder to, const e2b__schema *schema, const void *value) {
    e2b__items list = e2b__items_get(value);
    for (size_t i = 0; i < list.count; i++) {
        const void *item = e2b__item_at(schema, list, i);
        if (schema->kind == E2B__KIND_MAP) {
            const e2b__field *field = &schema->item->fields[1];
            e2b__json_key(to.out, e2b__entry_key(item));
            encode_value(to, field->schema, (const char *)item + field->offset);
        } else {
            encode_value(to, schema->item, item);
        }
    }
}

bool e2b__json_takes_as_text(e2b_bytes bytes) {
    size_t controls = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        unsigned char byte = (unsigned char)bytes.data[i];
        if (byte == '\0') {
            return false;
        }
        controls += byte < ' ' && byte != '\n' && byte != '\r' && byte != '\t';
    }
    return (controls <= FEW_CONTROLS || controls <= bytes.size / 8) &&
           e2b__utf8_is_valid(bytes.data, bytes.size);
}

/* The encoding in which a tool gives this object's bytes, or NULL if it has none. */
static const char *choose_encoding(const e2b__schema *schema, const void *object) {
    const char *encoding = NULL;
    for (size_t i = 0; i < schema->count; i++) {
        const e2b__field *field = &schema->fields[i];
        const e2b_bytes *bytes =
            field->schema->kind == E2B__KIND_BYTES ? e2b__field_get(schema, field, object) : NULL;
        if (bytes && !e2b__json_takes_as_text(*bytes)) {
            return "base64";
        }
        encoding = bytes ? "utf8" : encoding;
    }
    return encoding;
}

static bool is_left_out(encoder to, const e2b__field *field, const void *object,
                        const void *value) {
    if (to.for_tool) {
        return field->flags & E2B__FIELD_SECRET;
    }
    if (!value || !(field->flags & E2B__FIELD_IMPLICIT)) {
        return false;
    }
    const char *text = e2b__field_text(field, object);
    bool is_unknown_name = text && !e2b__enum_by_name(field->schema, text);
    return !is_unknown_name && e2b__value_is_default(field->schema, value);
}

static void encode_members(encoder to, const e2b__schema *schema, const void *object);

static void encode_field(encoder to, const e2b__field *field, const void *object,
                         const void *value) {
    if (field->flags & E2B__FIELD_FLATTEN) {
        (field->schema->kind == E2B__KIND_MAP ? encode_items : encode_members)(to, field->schema,
                                                                               value);
        return;
    }
    e2b__json_key(to.out, field->name);
    if (!value) {
        e2b__json_raw(to.out, "null");
    } else if (field->schema->kind == E2B__KIND_ENUM) {
        encode_enum(to, field->schema, *(const int32_t *)value, e2b__field_text(field, object));
    } else {
        encode_value(to, field->schema, value);
    }
}

static void encode_members(encoder to, const e2b__schema *schema, const void *object) {
    const char *encoding = to.for_tool ? choose_encoding(schema, object) : NULL;
    to.protobuf = schema->is_protobuf;
    to.bytes_as_text = encoding && strcmp(encoding, "utf8") == 0;
    for (size_t i = 0; i < schema->count; i++) {
        const e2b__field *field = &schema->fields[i];
        const void *value = e2b__field_get(schema, field, object);
        if ((value || e2b__field_is_null(field, object)) &&
            !is_left_out(to, field, object, value)) {
            encode_field(to, field, object, value);
        }
    }
    if (encoding) {
        e2b__json_put_string(to.out, "encoding", encoding);
    }
}

static void encode_variant(encoder to, const e2b__schema *schema, const void *object) {
    for (size_t i = 0; i < schema->count; i++) {
        const e2b__field *variant = &schema->fields[i];
        const void *value = e2b__field_get(schema, variant, object);
        if (value) {
            e2b__json_put_string(to.out, schema->discriminator, variant->name);
            encode_members(to, variant->schema, value);
            return;
        }
    }
    if (schema->is_result) {
        e2b__json_put_string(to.out, schema->discriminator, *(const char *const *)object);
    }
}

static void encode_container(encoder to, const e2b__schema *schema, const void *value) {
    e2b__json_open(to.out, schema->kind == E2B__KIND_LIST ? '[' : '{');
    if (schema->kind == E2B__KIND_OBJECT) {
        encode_members(to, schema, value);
    } else if (schema->kind == E2B__KIND_UNION) {
        encode_variant(to, schema, value);
    } else {
        to.bytes_as_text = false; /* No `encoding` can stand beside an item. */
        encode_items(to, schema, value);
    }
    e2b__json_close(to.out, schema->kind == E2B__KIND_LIST ? ']' : '}');
}

static void encode_value(encoder to, const e2b__schema *schema, const void *value) {
    switch (schema->kind) {
    case E2B__KIND_STRING:
        e2b__json_string(to.out, *(const char *const *)value);
        break;
    case E2B__KIND_BYTES:
        encode_bytes(to, value);
        break;
    case E2B__KIND_JSON:
    case E2B__KIND_JSON_OBJECT:
        encode_free_form(to, *(const e2b_json *)value);
        break;
    case E2B__KIND_ENUM:
        encode_enum(to, schema, *(const int32_t *)value, NULL);
        break;
    case E2B__KIND_OBJECT:
    case E2B__KIND_UNION:
    case E2B__KIND_LIST:
    case E2B__KIND_MAP:
        encode_container(to, schema, value);
        break;
    default:
        encode_scalar(to, schema, value);
    }
}

void e2b__json_encode(e2b__buffer *out, e2b__dialect dialect, const e2b__schema *schema,
                      const void *value) {
    encode_value((encoder){.out = out, .for_tool = dialect == E2B__DIALECT_TOOL}, schema, value);
}
