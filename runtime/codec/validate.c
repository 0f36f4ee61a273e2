#include "codec/validate.h"

#include "base/fail.h"
#include "base/utf8.h"
#include "codec/match.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct check {
    const e2b__path *path;
    const e2b__rules *rules;
    bool is_secret;
    int depth_left;
    e2b__secrets *secrets;
    e2b_error *error;
} check;

#define REJECT(at, ...) E2B__FAIL_AT((at).error, E2B_ERROR_INVALID_ARGUMENT, (at).path, __VA_ARGS__)

static const e2b__rules NO_RULES = {.unique = false};

static e2b_status check_value(check at, const e2b__schema *schema, const void *value);

static check inside(check at, const e2b__path *path, const e2b__rules *rules) {
    at.path = path;
    at.rules = rules ? rules : &NO_RULES;
    return at;
}

static e2b_status reject_bound(check at, const char *relation, double bound) {
    e2b__buffer text = {0};
    e2b__double_write(&text, bound);
    e2b_status status = REJECT(at, "must be %s %s", relation, e2b__buffer_text(&text));
    e2b__buffer_release(&text);
    return status;
}

static e2b_status check_number(check at, double number) {
    const e2b__rules *rules = at.rules;
    double lowest = rules->minimum.value;
    double highest = rules->maximum.value;
    if (!isfinite(number)) {
        return REJECT(at, "must be a finite number");
    }
    if (rules->minimum.present && (rules->exclusive_minimum ? number <= lowest : number < lowest)) {
        return reject_bound(at, rules->exclusive_minimum ? "above" : "at least", lowest);
    }
    if (rules->maximum.present &&
        (rules->exclusive_maximum ? number >= highest : number > highest)) {
        return reject_bound(at, rules->exclusive_maximum ? "below" : "at most", highest);
    }
    return E2B_OK;
}

static e2b_status check_integer(check at, e2b__integer integer) {
    double magnitude = (double)integer.magnitude;
    return check_number(at, integer.negative ? -magnitude : magnitude);
}

static e2b_status check_length(check at, size_t length, const char *unit) {
    if (length == 0 && at.rules->min_length > 0) {
        return REJECT(at, "must not be empty");
    }
    if (length < at.rules->min_length) {
        return REJECT(at, "must have at least %zu %s", at.rules->min_length, unit);
    }
    if (at.rules->max_length.present && length > at.rules->max_length.value) {
        return REJECT(at, "must have at most %" PRIu64 " %s", at.rules->max_length.value, unit);
    }
    return E2B_OK;
}

static e2b_status check_pattern(check at, const char *text) {
    bool is_found;
    if (!e2b__match(at.rules->pattern, text, &is_found)) {
        return E2B__FAIL_MEMORY(at.error);
    }
    return is_found ? E2B_OK : REJECT(at, "must match the pattern %s", at.rules->pattern);
}

static e2b_status check_string(check at, const char *text) {
    size_t length;
    if (!text) {
        return REJECT(at, "must not be NULL");
    }
    if (!e2b__text_length(text, &length)) {
        return REJECT(at, "must be valid UTF-8");
    }
    if (at.is_secret && at.secrets) {
        e2b__secrets_add(at.secrets, text);
    }
    E2B__TRY(check_length(at, length, "characters"));
    return at.rules->pattern ? check_pattern(at, text) : E2B_OK;
}

void e2b__add_json_secrets(e2b__secrets *secrets, const cJSON *tree) {
    if (cJSON_IsString(tree)) {
        e2b__secrets_add(secrets, tree->valuestring);
    }
    for (const cJSON *child = tree->child; child; child = child->next) {
        e2b__add_json_secrets(secrets, child);
    }
}

static e2b_status check_free_form(check at, e2b__kind kind, e2b_json json) {
    cJSON *tree;
    e2b_error cause;
    if (!json) {
        return REJECT(at, "must not be NULL");
    }
    e2b__budget endless = e2b__budget_of(SIZE_MAX);
    e2b_status status = e2b__json_parse_within(&endless, (e2b_bytes){json, strlen(json)},
                                               at.depth_left, &tree, &cause);
    bool fits = kind == E2B__KIND_JSON || cJSON_IsObject(tree);
    if (status == E2B_OK && at.is_secret && at.secrets) {
        e2b__add_json_secrets(at.secrets, tree);
    }
    cJSON_Delete(tree);
    if (status == E2B_ERROR_NO_MEMORY) {
        return E2B__FAIL_MEMORY(at.error);
    }
    if (status != E2B_OK) {
        return REJECT(at, "cannot be read: %s", cause.message);
    }
    return fits ? E2B_OK : REJECT(at, "must be a JSON object");
}

static e2b_status reject_with_names(check at, const char *problem, const e2b__schema *schema) {
    e2b__buffer names = {0};
    e2b__schema_list_names(&names, schema);
    e2b_status status = REJECT(at, "%s: %s", problem, e2b__buffer_text(&names));
    e2b__buffer_release(&names);
    return status;
}

/* An item to compare with others: by its text, or else by its bytes. */
typedef struct sort_key {
    const void *data;
    size_t size;
} sort_key;

static int compare_keys(const void *left_key, const void *right_key) {
    const sort_key *left = left_key;
    const sort_key *right = right_key;
    if (left->size != right->size) {
        return left->size < right->size ? -1 : 1;
    }
    return memcmp(left->data, right->data, left->size);
}

static e2b_status check_distinct(check at, const e2b__schema *schema, e2b__items list) {
    bool by_text = schema->kind == E2B__KIND_MAP || schema->item->kind == E2B__KIND_STRING;
    sort_key *keys = calloc(list.count, sizeof *keys);
    if (!keys) {
        return E2B__FAIL_MEMORY(at.error);
    }
    for (size_t i = 0; i < list.count; i++) {
        const void *item = e2b__item_at(schema, list, i);
        const char *text = by_text ? e2b__entry_key(item) : NULL;
        keys[i] = text ? (sort_key){text, strlen(text)} : (sort_key){item, schema->item->size};
    }
    qsort(keys, list.count, sizeof *keys, compare_keys);
    bool repeats = false;
    for (size_t i = 1; i < list.count && !repeats; i++) {
        repeats = compare_keys(&keys[i - 1], &keys[i]) == 0;
    }
    free(keys);
    return repeats ? REJECT(at, "must not repeat %s",
                            schema->kind == E2B__KIND_MAP ? "a key" : "an item")
                   : E2B_OK;
}

static e2b_status check_item(check at, const e2b__schema *schema, const void *item, size_t index) {
    e2b__path path = {.parent = at.path, .index = index};
    if (schema->kind == E2B__KIND_LIST) {
        return check_value(inside(at, &path, at.rules->items), schema->item, item);
    }
    size_t length;
    const e2b__field *value = &schema->item->fields[1];
    if (!e2b__entry_key(item) || !e2b__text_length(e2b__entry_key(item), &length)) {
        return REJECT(inside(at, &path, NULL), "needs a key that is valid UTF-8");
    }
    path.name = e2b__entry_key(item);
    return check_value(inside(at, &path, at.rules->items), value->schema,
                       (const char *)item + value->offset);
}

static e2b_status check_items(check at, const e2b__schema *schema, e2b__items list) {
    if (!list.items && list.count > 0) {
        return REJECT(at, "has a count but no items");
    }
    E2B__TRY(check_length(at, list.count, "items"));
    for (size_t i = 0; i < list.count; i++) {
        E2B__TRY(check_item(at, schema, e2b__item_at(schema, list, i), i));
    }
    bool distinct = schema->kind == E2B__KIND_MAP || at.rules->unique;
    return distinct && list.count > 1 ? check_distinct(at, schema, list) : E2B_OK;
}

static e2b_status check_field(check at, const e2b__schema *owner, const e2b__field *field,
                              const void *object) {
    const void *value = e2b__field_get(owner, field, object);
    bool is_null = e2b__field_is_null(field, object);
    if (!value) {
        return (field->flags & E2B__FIELD_REQUIRED) && !is_null ? REJECT(at, "is required")
                                                                : E2B_OK;
    }
    /* Protobuf sends an empty value as it does a missing one. */
    if ((field->flags & E2B__FIELD_REQUIRED) && (field->flags & E2B__FIELD_IMPLICIT) &&
        e2b__value_is_default(field->schema, value)) {
        return REJECT(at, "must not be empty");
    }
    if (is_null) {
        return REJECT(at, "cannot be null and have a value");
    }
    for (const e2b__field *rival = owner->fields; field->oneof > 0 && rival != field; rival++) {
        if (rival->oneof == field->oneof && e2b__field_get(owner, rival, object)) {
            return REJECT(at, "cannot be given together with %s", rival->name);
        }
    }
    at.is_secret = at.is_secret || (field->flags & E2B__FIELD_SECRET);
    return check_value(at, field->schema, value);
}

static e2b_status check_object(check at, const e2b__schema *schema, const void *object) {
    bool any_given = false;
    for (size_t i = 0; i < schema->count; i++) {
        const e2b__field *field = &schema->fields[i];
        e2b__path path = {.parent = at.path, .name = field->name};
        bool on_wire = schema->kind == E2B__KIND_OBJECT && !(field->flags & E2B__FIELD_FLATTEN);
        E2B__TRY(check_field(inside(at, on_wire ? &path : at.path, field->rules), schema, field,
                             object));
        any_given = any_given || e2b__field_get(schema, field, object);
    }
    return any_given || schema->kind == E2B__KIND_OBJECT
               ? E2B_OK
               : reject_with_names(at, "needs one of", schema);
}

static e2b_status check_container(check at, const e2b__schema *schema, const void *value) {
    if (at.depth_left-- == 0) {
        return E2B__FAIL_AT(at.error, E2B_ERROR_LIMIT, at.path,
                            "is nested deeper than the limit (max_json_depth)");
    }
    return schema->item ? check_items(at, schema, e2b__items_get(value))
                        : check_object(at, schema, value);
}

static e2b_status check_value(check at, const e2b__schema *schema, const void *value) {
    switch (schema->kind) {
    case E2B__KIND_BOOL:
        return E2B_OK;
    case E2B__KIND_DOUBLE:
        return check_number(at, *(const double *)value);
    case E2B__KIND_STRING:
        return check_string(at, *(const char *const *)value);
    case E2B__KIND_BYTES:
        return ((const e2b_bytes *)value)->data || ((const e2b_bytes *)value)->size == 0
                   ? E2B_OK
                   : REJECT(at, "has a size but no data");
    case E2B__KIND_TIME:
        return e2b__time_is_valid(*(const e2b_time *)value)
                   ? E2B_OK
                   : REJECT(at, "must be a time in the years 1 to 9999");
    case E2B__KIND_DURATION:
        return e2b__duration_is_valid(*(const e2b_duration *)value)
                   ? E2B_OK
                   : REJECT(at, "must be a duration of at most 10,000 years, with one sign");
    case E2B__KIND_JSON:
    case E2B__KIND_JSON_OBJECT:
        return check_free_form(at, schema->kind, *(const e2b_json *)value);
    case E2B__KIND_ENUM:
        return e2b__enum_by_number(schema, *(const int32_t *)value)
                   ? E2B_OK
                   : reject_with_names(at, "must be one of", schema);
    case E2B__KIND_OBJECT:
    case E2B__KIND_UNION:
    case E2B__KIND_LIST:
    case E2B__KIND_MAP:
        return check_container(at, schema, value);
    default:
        return check_integer(at, e2b__integer_get(schema->kind, value));
    }
}

e2b_status e2b__validate(const e2b__schema *schema, const void *value, int max_depth,
                         e2b__secrets *secrets, e2b_error *error) {
    check at = {.rules = &NO_RULES, .depth_left = max_depth, .secrets = secrets, .error = error};
    return check_value(at, schema, value);
}
