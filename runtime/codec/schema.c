#include "codec/schema.h"

#include "base/utf8.h"

#include <string.h>

const e2b__schema e2b__bool_schema = {.kind = E2B__KIND_BOOL, .size = sizeof(bool)};
const e2b__schema e2b__int32_schema = {.kind = E2B__KIND_INT32, .size = sizeof(int32_t)};
const e2b__schema e2b__int64_schema = {.kind = E2B__KIND_INT64, .size = sizeof(int64_t)};
const e2b__schema e2b__uint32_schema = {.kind = E2B__KIND_UINT32, .size = sizeof(uint32_t)};
const e2b__schema e2b__uint64_schema = {.kind = E2B__KIND_UINT64, .size = sizeof(uint64_t)};
const e2b__schema e2b__double_schema = {.kind = E2B__KIND_DOUBLE, .size = sizeof(double)};
const e2b__schema e2b__string_schema = {.kind = E2B__KIND_STRING, .size = sizeof(const char *)};
const e2b__schema e2b__bytes_schema = {.kind = E2B__KIND_BYTES, .size = sizeof(e2b_bytes)};
const e2b__schema e2b__time_schema = {.kind = E2B__KIND_TIME, .size = sizeof(e2b_time)};
const e2b__schema e2b__duration_schema = {.kind = E2B__KIND_DURATION, .size = sizeof(e2b_duration)};
const e2b__schema e2b__json_schema = {.kind = E2B__KIND_JSON, .size = sizeof(e2b_json)};
const e2b__schema e2b__json_object_schema = {.kind = E2B__KIND_JSON_OBJECT,
                                             .size = sizeof(e2b_json)};

static bool flag_at(const void *object, uint32_t offset) {
    return offset > 0 && ((const bool *)object)[offset];
}

static void set_flag(void *object, uint32_t offset, bool value) {
    if (offset > 0) {
        ((bool *)object)[offset] = value;
    }
}

/* Through memcpy, since the member's own type is a pointer to some generated struct. */
static const void *load_pointer(const void *member) {
    const void *pointer;
    memcpy(&pointer, member, sizeof pointer);
    return pointer;
}

static bool is_present(const e2b__schema *owner, const e2b__field *field, const void *object) {
    const void *member = (const char *)object + field->offset;
    if (field->flags & E2B__FIELD_POINTER) {
        return load_pointer(member) != NULL;
    }
    if (flag_at(object, field->has_offset) || (owner->is_result && field->has_offset == 0)) {
        return true;
    }
    /* A request's value counts even without its flag, so that setting only `.value` works. */
    return !owner->is_result && !e2b__value_is_zero(field->schema, member);
}

const void *e2b__field_get(const e2b__schema *owner, const e2b__field *field, const void *object) {
    const void *member = (const char *)object + field->offset;
    if (!is_present(owner, field, object)) {
        return NULL;
    }
    return field->flags & E2B__FIELD_POINTER ? load_pointer(member) : member;
}

bool e2b__field_is_null(const e2b__field *field, const void *object) {
    return flag_at(object, field->null_offset);
}

const char *e2b__field_text(const e2b__field *field, const void *object) {
    return field->text_offset > 0 ? load_pointer((const char *)object + field->text_offset) : NULL;
}

void e2b__field_set_null(const e2b__field *field, void *object) {
    set_flag(object, field->null_offset, true);
}

void e2b__field_set_text(const e2b__field *field, void *object, const char *text) {
    if (field->text_offset > 0) {
        memcpy((char *)object + field->text_offset, &text, sizeof text);
    }
}

static void init_result_field(const e2b__field *field, void *object) {
    bool implicit = field->flags & E2B__FIELD_IMPLICIT;
    if (!(field->flags & E2B__FIELD_POINTER)) {
        e2b__value_init(field->schema, (char *)object + field->offset);
    }
    if (field->text_offset > 0) {
        const e2b__enum_value *zero = implicit ? e2b__enum_by_number(field->schema, 0) : NULL;
        e2b__field_set_text(field, object, zero ? zero->name : "");
    }
    set_flag(object, field->has_offset, implicit);
}

void e2b__value_init(const e2b__schema *schema, void *value) {
    switch (schema->kind) {
    case E2B__KIND_STRING:
        *(const char **)value = "";
        break;
    case E2B__KIND_JSON:
    case E2B__KIND_JSON_OBJECT:
        *(e2b_json *)value = "null";
        break;
    case E2B__KIND_BYTES:
        ((e2b_bytes *)value)->data = "";
        break;
    case E2B__KIND_OBJECT:
    case E2B__KIND_UNION:
        if (schema->is_result && schema->discriminator) {
            *(const char **)value = "";
        }
        for (size_t i = 0; schema->is_result && i < schema->count; i++) {
            init_result_field(&schema->fields[i], value);
        }
        break;
    default:
        break;
    }
}

void e2b__field_clear(const e2b__schema *owner, const e2b__field *field, void *object) {
    bool is_pointer = field->flags & E2B__FIELD_POINTER;
    memset((char *)object + field->offset, 0, is_pointer ? sizeof(void *) : field->schema->size);
    set_flag(object, field->has_offset, false);
    set_flag(object, field->null_offset, false);
    if (owner->is_result) {
        init_result_field(field, object);
    }
}

void *e2b__field_put(const e2b__schema *owner, const e2b__field *field, void *object,
                     e2b__arena *arena) {
    for (size_t i = 0; field->oneof > 0 && i < owner->count; i++) {
        const e2b__field *rival = &owner->fields[i];
        if (rival->oneof == field->oneof && is_present(owner, rival, object)) {
            e2b__field_clear(owner, rival, object);
        }
    }
    if (flag_at(object, field->has_offset) || flag_at(object, field->null_offset)) {
        e2b__field_clear(owner, field, object);
    }
    set_flag(object, field->has_offset, true);
    void *member = (char *)object + field->offset;
    if (!(field->flags & E2B__FIELD_POINTER)) {
        return member;
    }
    void *target = e2b__arena_array(arena, 1, field->schema->size);
    if (target) {
        e2b__value_init(field->schema, target);
        memcpy(member, &target, sizeof target);
    }
    return target;
}

bool e2b__value_is_zero(const e2b__schema *schema, const void *value) {
    switch (schema->kind) {
    case E2B__KIND_BOOL:
        return !*(const bool *)value;
    case E2B__KIND_DOUBLE:
        return *(const double *)value == 0;
    case E2B__KIND_TIME:
        return ((const e2b_time *)value)->seconds == 0 &&
               ((const e2b_time *)value)->nanoseconds == 0;
    case E2B__KIND_DURATION:
        return ((const e2b_duration *)value)->seconds == 0 &&
               ((const e2b_duration *)value)->nanoseconds == 0;
    case E2B__KIND_STRING:
    case E2B__KIND_JSON:
    case E2B__KIND_JSON_OBJECT:
        return !load_pointer(value);
    case E2B__KIND_BYTES:
    case E2B__KIND_LIST:
    case E2B__KIND_MAP:
        return !e2b__items_get(value).items && e2b__items_get(value).count == 0;
    case E2B__KIND_OBJECT:
    case E2B__KIND_UNION:
        return false;
    default:
        return e2b__integer_get(schema->kind, value).magnitude == 0;
    }
}

bool e2b__value_is_default(const e2b__schema *schema, const void *value) {
    switch (schema->kind) {
    case E2B__KIND_STRING:
        return !e2b__text_is_set(load_pointer(value));
    case E2B__KIND_BYTES:
    case E2B__KIND_LIST:
    case E2B__KIND_MAP:
        return e2b__items_get(value).count == 0;
    default:
        return e2b__value_is_zero(schema, value);
    }
}

bool e2b__schema_has_bytes(const e2b__schema *schema) {
    for (size_t i = 0; schema->fields && i < schema->count; i++) {
        const e2b__field *field = &schema->fields[i];
        if (field->schema->kind == E2B__KIND_BYTES ||
            ((field->flags & E2B__FIELD_FLATTEN) && e2b__schema_has_bytes(field->schema))) {
            return true;
        }
    }
    return false;
}

e2b__items e2b__items_get(const void *list) {
    e2b__items items;
    memcpy(&items, list, sizeof items);
    return items;
}

const void *e2b__item_at(const e2b__schema *list_schema, e2b__items list, size_t index) {
    return (const char *)list.items + index * list_schema->item->size;
}

const char *e2b__entry_key(const void *entry) {
    return load_pointer(entry);
}

e2b__integer e2b__integer_get(e2b__kind kind, const void *value) {
    switch (kind) {
    case E2B__KIND_INT64:
        return e2b__integer_from(*(const int64_t *)value);
    case E2B__KIND_UINT32:
        return (e2b__integer){*(const uint32_t *)value, false};
    case E2B__KIND_UINT64:
        return (e2b__integer){*(const uint64_t *)value, false};
    default:
        return e2b__integer_from(*(const int32_t *)value);
    }
}

bool e2b__integer_set(e2b__kind kind, void *value, e2b__integer integer) {
    uint64_t bits = integer.negative ? 0 - integer.magnitude : integer.magnitude;
    switch (kind) {
    case E2B__KIND_INT64:
        *(int64_t *)value = (int64_t)bits;
        return integer.magnitude <= (uint64_t)INT64_MAX + integer.negative;
    case E2B__KIND_UINT32:
        *(uint32_t *)value = (uint32_t)bits;
        return !integer.negative && integer.magnitude <= UINT32_MAX;
    case E2B__KIND_UINT64:
        *(uint64_t *)value = bits;
        return !integer.negative;
    default:
        *(int32_t *)value = (int32_t)bits;
        return integer.magnitude <= (uint64_t)INT32_MAX + integer.negative;
    }
}

const e2b__enum_value *e2b__enum_by_name(const e2b__schema *schema, const char *name) {
    for (size_t i = 0; i < schema->count; i++) {
        if (strcmp(schema->values[i].name, name) == 0) {
            return &schema->values[i];
        }
    }
    return NULL;
}

const e2b__enum_value *e2b__enum_by_number(const e2b__schema *schema, int32_t number) {
    for (size_t i = 0; i < schema->count; i++) {
        if (schema->values[i].number == number) {
            return &schema->values[i];
        }
    }
    return NULL;
}

void e2b__schema_list_names(e2b__buffer *out, const e2b__schema *schema) {
    for (size_t i = 0; i < schema->count; i++) {
        const e2b__field *field = schema->fields ? &schema->fields[i] : NULL;
        if (field && (field->flags & E2B__FIELD_FLATTEN)) {
            e2b__schema_list_names(out, field->schema);
        } else if (!field || !(field->flags & E2B__FIELD_NO_TOOL)) {
            e2b__buffer_add_text(out, out->size > 0 ? ", " : "");
            e2b__buffer_add_text(out, field ? field->name : schema->values[i].name);
        }
    }
}
