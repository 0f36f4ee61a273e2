#include "codec/json_model.h"

#include "base/ascii.h"
#include "base/fail.h"
#include "base/utf8.h"
#include "codec/json_write.h"

#include <string.h>

/* What changes on the way down through a value. */
typedef struct place {
    const e2b__decoder *decoder;
    e2b__budget *budget;
    const e2b__path *path;
    bool protobuf;      /* Numbers may be strings, and enums numbers. */
    bool bytes_as_text; /* And not as base64. */
    int depth;
} place;

static e2b_status decode_value(place at, const e2b__schema *schema, const cJSON *node, void *value);

static bool for_tool(place at) {
    return at.decoder->dialect == E2B__DIALECT_TOOL;
}

static e2b_status failure_kind(place at) {
    return for_tool(at) ? E2B_ERROR_INVALID_ARGUMENT : E2B_ERROR_MALFORMED;
}

#define REJECT(at, ...) E2B__FAIL_AT((at).decoder->error, failure_kind(at), (at).path, __VA_ARGS__)

static place inside(place at, const e2b__path *path) {
    at.path = path;
    at.depth++;
    return at;
}

static e2b_status wrong_type(place at, const char *expected, const cJSON *node) {
    return REJECT(at, "%smust be %s, not %s", at.path ? "" : "the value ", expected,
                  e2b__json_type_name(node));
}

static e2b_status reject_with_names(place at, const char *problem, const e2b__schema *schema) {
    e2b__buffer names = {0};
    e2b__schema_list_names(&names, schema);
    e2b_status status = REJECT(at, "%s: %s", problem, names.size > 0 ? names.data : "(none)");
    e2b__buffer_release(&names);
    return status;
}

static e2b_status store_text(place at, const char *text, void *value) {
    *(const char **)value = e2b__arena_text(at.decoder->arena, text);
    return *(const char **)value ? E2B_OK : E2B__FAIL_MEMORY(at.decoder->error);
}

/* The text of a number, or NULL. */
static const char *number_text(place at, const cJSON *node) {
    return cJSON_IsRaw(node) || (at.protobuf && cJSON_IsString(node)) ? node->valuestring : NULL;
}

static e2b_status decode_integer(place at, e2b__kind kind, const cJSON *node, void *value) {
    const char *text = number_text(at, node);
    e2b__integer integer;
    if (!text) {
        return wrong_type(at, "an integer", node);
    }
    if (e2b__integer_parse(text, &integer) && e2b__integer_set(kind, value, integer)) {
        return E2B_OK;
    }
    bool is_unsigned = kind == E2B__KIND_UINT32 || kind == E2B__KIND_UINT64;
    return REJECT(at, "must be a whole number that fits in %s %d bits",
                  is_unsigned ? "unsigned" : "signed",
                  kind == E2B__KIND_INT64 || kind == E2B__KIND_UINT64 ? 64 : 32);
}

static e2b_status decode_double(place at, const cJSON *node, void *value) {
    const char *text = number_text(at, node);
    if (!text) {
        return wrong_type(at, "a number", node);
    }
    return e2b__double_parse(text, value) ? E2B_OK : REJECT(at, "must be a finite number");
}

static e2b_status decode_bool(place at, const cJSON *node, void *value) {
    *(bool *)value = cJSON_IsTrue(node);
    return cJSON_IsBool(node) ? E2B_OK : wrong_type(at, "true or false", node);
}

static e2b_status decode_string(place at, const cJSON *node, void *value) {
    if (cJSON_IsString(node) || (for_tool(at) && cJSON_IsRaw(node))) {
        return store_text(at, node->valuestring, value);
    }
    if (for_tool(at) && cJSON_IsBool(node)) {
        return store_text(at, cJSON_IsTrue(node) ? "true" : "false", value);
    }
    return wrong_type(at, "a string", node);
}

static e2b_status decode_bytes(place at, const cJSON *node, e2b_bytes *value) {
    if (!cJSON_IsString(node)) {
        return wrong_type(at, "a string", node);
    }
    /* Either form only shrinks. */
    char *data = e2b__arena_alloc(at.decoder->arena, strlen(node->valuestring) + 1);
    if (!data) {
        return E2B__FAIL_MEMORY(at.decoder->error);
    }
    if (at.bytes_as_text) {
        value->size = e2b__text_to_bytes(data, node->valuestring);
    } else if (!e2b__base64_parse(node->valuestring, data, &value->size)) {
        return REJECT(at, "must be base64");
    }
    data[value->size] = '\0';
    value->data = data;
    return E2B_OK;
}

static e2b_status decode_time(place at, const cJSON *node, void *value) {
    if (cJSON_IsString(node) && e2b__time_parse(node->valuestring, value)) {
        return E2B_OK;
    }
    return REJECT(at, "must be an RFC 3339 time, such as 2026-01-31T12:00:00Z");
}

static e2b_status decode_duration(place at, const cJSON *node, void *value) {
    if (cJSON_IsString(node) && e2b__duration_parse(node->valuestring, value)) {
        return E2B_OK;
    }
    return REJECT(at, "must be seconds followed by s, such as 1.5s");
}

static e2b_status decode_free_form(place at, e2b__kind kind, const cJSON *node, void *value) {
    if (kind == E2B__KIND_JSON_OBJECT && !cJSON_IsObject(node)) {
        return wrong_type(at, "an object", node);
    }
    e2b__buffer json = {0};
    e2b__json_tree(&json, node);
    *(e2b_json *)value = e2b__arena_take(at.decoder->arena, &json);
    return *(e2b_json *)value ? E2B_OK : E2B__FAIL_MEMORY(at.decoder->error);
}

/* Only a result has a place for the `text` of a value that we do not know. */
static e2b_status decode_enum(place at, const e2b__schema *schema, const cJSON *node,
                              int32_t *value, const char **text) {
    const e2b__enum_value *known = NULL;
    if (cJSON_IsString(node)) {
        known = e2b__enum_by_name(schema, node->valuestring);
        *value = known ? known->number : 0;
    } else if (at.protobuf && cJSON_IsRaw(node)) {
        E2B__TRY(decode_integer(at, E2B__KIND_INT32, node, value));
        known = e2b__enum_by_number(schema, *value);
    } else {
        return wrong_type(at, "a string", node);
    }
    if (!text) {
        return known ? E2B_OK : reject_with_names(at, "must be one of", schema);
    }
    *text = known ? known->name : NULL;
    return known ? E2B_OK : store_text(at, node->valuestring, text);
}

static e2b_status decode_entry(place at, const e2b__schema *entry_schema, const cJSON *member,
                               void *entry) {
    const e2b__field *value = &entry_schema->fields[1];
    E2B__TRY(store_text(at, member->string, entry));
    return decode_value(at, value->schema, member, (char *)entry + value->offset);
}

static e2b_status decode_items(place at, const e2b__schema *schema, const cJSON *node,
                               void *value) {
    bool is_map = schema->kind == E2B__KIND_MAP;
    if (is_map ? !cJSON_IsObject(node) : !cJSON_IsArray(node)) {
        return wrong_type(at, is_map ? "an object" : "an array", node);
    }
    at.bytes_as_text = false; /* No `encoding` can stand beside an item. */
    const e2b__schema *item_schema = schema->item;
    size_t count = (size_t)cJSON_GetArraySize(node);
    E2B__TRY(e2b__budget_spend(at.budget, count, item_schema->size, at.decoder->error));
    char *items = e2b__arena_array(at.decoder->arena, count, item_schema->size);
    if (!items) {
        return E2B__FAIL_MEMORY(at.decoder->error);
    }
    e2b__kind value_kind = is_map ? item_schema->fields[1].schema->kind : item_schema->kind;
    bool skip_nulls = value_kind != E2B__KIND_JSON && (is_map || !for_tool(at));
    e2b__items list = {items, 0};
    e2b__path path = {.parent = at.path};
    for (const cJSON *child = node->child; child; child = child->next, path.index++) {
        if (!skip_nulls || !cJSON_IsNull(child)) {
            void *item = items + list.count++ * item_schema->size;
            path.name = child->string;
            e2b__value_init(item_schema, item);
            E2B__TRY((is_map ? decode_entry : decode_value)(inside(at, &path), item_schema, child,
                                                            item));
        }
    }
    memcpy(value, &list, sizeof list);
    return E2B_OK;
}

static e2b_status decode_field(place at, const e2b__schema *owner, const e2b__field *field,
                               const cJSON *node, void *object) {
    void *value = e2b__field_put(owner, field, object, at.decoder->arena);
    if (!value) {
        return E2B__FAIL_MEMORY(at.decoder->error);
    }
    if (field->text_offset == 0) {
        return decode_value(at, field->schema, node, value);
    }
    const char *text = "";
    E2B__TRY(decode_enum(at, field->schema, node, value, &text));
    e2b__field_set_text(field, object, text);
    return E2B_OK;
}

/* Protobuf's JSON may spell exitCode as exit_code. */
static bool is_snake_case_of(const char *name, const char *camel) {
    for (; *camel; camel++, name++) {
        char lower = e2b__ascii_lower(*camel);
        if ((lower != *camel && *name++ != '_') || *name != lower) {
            return false;
        }
    }
    return !*name;
}

/* A field with the struct that it is in, which is not the outermost one if that has a flattened
 * body. */
typedef struct slot {
    const e2b__schema *owner;
    const e2b__field *field;
    void *object;
} slot;

static slot find_slot(place at, const e2b__schema *schema, void *object, const char *name) {
    for (size_t i = 0; i < schema->count; i++) {
        const e2b__field *field = &schema->fields[i];
        if (field->flags & E2B__FIELD_FLATTEN) {
            slot found = find_slot(at, field->schema, (char *)object + field->offset, name);
            if (found.field) {
                return found;
            }
        } else if ((*name == *field->name && strcmp(name, field->name) == 0) ||
                   (schema->is_protobuf && is_snake_case_of(name, field->name))) {
            return (slot){
                schema, for_tool(at) && (field->flags & E2B__FIELD_NO_TOOL) ? NULL : field, object};
        }
    }
    return (slot){0};
}

static e2b_status check_argument(place at, slot target, const cJSON *parent, const cJSON *member) {
    for (const cJSON *earlier = parent->child; earlier != member; earlier = earlier->next) {
        if (strcmp(earlier->string, member->string) == 0) {
            return REJECT(at, "is given twice");
        }
    }
    for (size_t i = 0; target.field->oneof > 0 && i < target.owner->count; i++) {
        const e2b__field *rival = &target.owner->fields[i];
        if (rival->oneof == target.field->oneof && !cJSON_IsNull(member) &&
            e2b__field_get(target.owner, rival, target.object)) {
            return REJECT(at, "cannot be given together with %s", rival->name);
        }
    }
    return E2B_OK;
}

static e2b_status decode_member(place at, slot target, const cJSON *parent, const cJSON *member) {
    at.protobuf = target.owner->is_protobuf;
    if (for_tool(at)) {
        E2B__TRY(check_argument(at, target, parent, member));
    }
    if (!cJSON_IsNull(member)) {
        return decode_field(at, target.owner, target.field, member, target.object);
    }
    e2b__field_clear(target.owner, target.field, target.object);
    if (!for_tool(at)) {
        e2b__field_set_null(target.field, target.object);
    }
    return E2B_OK;
}

static e2b_status read_encoding(place *at, const cJSON *object) {
    const cJSON *encoding = e2b__json_member(object, "encoding");
    const char *name = encoding && !cJSON_IsNull(encoding) ? encoding->valuestring : "utf8";
    at->bytes_as_text = name && strcmp(name, "utf8") == 0;
    if (at->bytes_as_text || (name && strcmp(name, "base64") == 0)) {
        return E2B_OK;
    }
    e2b__path path = {.parent = at->path, .name = "encoding"};
    return REJECT(inside(*at, &path), "must be one of: utf8, base64");
}

/* `tag` is a member that has been dealt with already, or NULL. */
static e2b_status decode_object(place at, const e2b__schema *schema, const cJSON *node, void *value,
                                const cJSON *tag) {
    if (!cJSON_IsObject(node)) {
        return wrong_type(at, "an object", node);
    }
    if (for_tool(at) && e2b__schema_has_bytes(schema)) {
        E2B__TRY(read_encoding(&at, node));
        tag = e2b__json_member(node, "encoding");
    }
    for (const cJSON *member = node->child; member; member = member->next) {
        e2b__path path = {.parent = at.path, .name = member->string};
        slot target = find_slot(at, schema, value, member->string);
        if (target.field) {
            E2B__TRY(decode_member(inside(at, &path), target, node, member));
        } else if (for_tool(at) && member != tag && !cJSON_IsNull(member)) {
            return reject_with_names(inside(at, &path), "is not known; expected one of", schema);
        }
    }
    return E2B_OK;
}

static e2b_status decode_union(place at, const e2b__schema *schema, const cJSON *node,
                               void *value) {
    if (!cJSON_IsObject(node)) {
        return wrong_type(at, "an object", node);
    }
    e2b__path path = {.parent = at.path, .name = schema->discriminator};
    const cJSON *tag = e2b__json_member(node, schema->discriminator);
    const char *name = cJSON_GetStringValue(tag);
    const e2b__field *variant = name ? find_slot(at, schema, value, name).field : NULL;
    if (name && schema->is_result) {
        E2B__TRY(store_text(at, name, value)); /* A result begins with its tag, known or not. */
    } else if (!variant) {
        return reject_with_names(inside(at, &path), "must be one of", schema);
    }
    if (!variant) {
        return E2B_OK;
    }
    void *object = e2b__field_put(schema, variant, value, at.decoder->arena);
    return object ? decode_object(at, variant->schema, node, object, tag)
                  : E2B__FAIL_MEMORY(at.decoder->error);
}

static e2b_status decode_as_given(place at, const e2b__schema *schema, const cJSON *node,
                                  void *value) {
    switch (schema->kind) {
    case E2B__KIND_BOOL:
        return decode_bool(at, node, value);
    case E2B__KIND_DOUBLE:
        return decode_double(at, node, value);
    case E2B__KIND_STRING:
        return decode_string(at, node, value);
    case E2B__KIND_BYTES:
        return decode_bytes(at, node, value);
    case E2B__KIND_TIME:
        return decode_time(at, node, value);
    case E2B__KIND_DURATION:
        return decode_duration(at, node, value);
    case E2B__KIND_JSON:
    case E2B__KIND_JSON_OBJECT:
        return decode_free_form(at, schema->kind, node, value);
    case E2B__KIND_ENUM:
        return decode_enum(at, schema, node, value, NULL);
    case E2B__KIND_OBJECT:
        return decode_object(at, schema, node, value, NULL);
    case E2B__KIND_UNION:
        return decode_union(at, schema, node, value);
    case E2B__KIND_LIST:
    case E2B__KIND_MAP:
        return decode_items(at, schema, node, value);
    default:
        return decode_integer(at, schema->kind, node, value);
    }
}

static bool is_written_as_string(e2b__kind kind) {
    return kind == E2B__KIND_STRING || kind == E2B__KIND_BYTES || kind == E2B__KIND_TIME ||
           kind == E2B__KIND_DURATION || kind == E2B__KIND_ENUM;
}

/* Some clients send numbers, objects and arrays as JSON inside a string. `*inner` stays NULL if it
 * is not JSON. */
static e2b_status parse_inside(place at, const char *text, cJSON **inner) {
    e2b_status status =
        e2b__json_parse_within(at.budget, (e2b_bytes){text, strlen(text)},
                               at.decoder->max_depth - at.depth, inner, at.decoder->error);
    return status == E2B_ERROR_NO_MEMORY || at.budget->is_spent ? status
                                                                : e2b__succeed(at.decoder->error);
}

static e2b_status decode_value(place at, const e2b__schema *schema, const cJSON *node,
                               void *value) {
    cJSON *inner = NULL;
    if (for_tool(at) && cJSON_IsString(node) && !is_written_as_string(schema->kind)) {
        E2B__TRY(parse_inside(at, node->valuestring, &inner));
    }
    e2b_status status = decode_as_given(at, schema, inner ? inner : node, value);
    cJSON_Delete(inner);
    return status;
}

static e2b_status decode_whole(place at, const e2b__schema *schema, const cJSON *node,
                               void *value) {
    /* Go writes an empty list or map as null. */
    if (cJSON_IsNull(node) && (schema->kind == E2B__KIND_LIST || schema->kind == E2B__KIND_MAP)) {
        return E2B_OK;
    }
    return decode_value(at, schema, node, value);
}

static e2b__budget usual_budget(const e2b__decoder *decoder) {
    return e2b__budget_of(decoder->dialect == E2B__DIALECT_TOOL ? E2B__MOST_ARGUMENT_VALUES
                                                                : E2B__DEFAULT_JSON_VALUES);
}

e2b_status e2b__json_decode(const e2b__decoder *decoder, const e2b__schema *schema,
                            const cJSON *node, void *value) {
    e2b__budget budget = usual_budget(decoder);
    return decode_whole((place){.decoder = decoder, .budget = &budget}, schema, node, value);
}

e2b_status e2b__json_decode_within(e2b__budget *budget, const e2b__decoder *decoder,
                                   const e2b__schema *schema, e2b_bytes text, void *value) {
    cJSON *tree;
    E2B__TRY(e2b__json_parse_within(budget, text, decoder->max_depth, &tree, decoder->error));
    e2b_status status =
        decode_whole((place){.decoder = decoder, .budget = budget}, schema, tree, value);
    cJSON_Delete(tree);
    return status;
}

e2b_status e2b__json_decode_text(const e2b__decoder *decoder, const e2b__schema *schema,
                                 e2b_bytes text, void *value) {
    e2b__budget budget = usual_budget(decoder);
    return e2b__json_decode_within(&budget, decoder, schema, text, value);
}
