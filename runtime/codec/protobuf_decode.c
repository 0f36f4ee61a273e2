#include "codec/protobuf.h"

#include "base/fail.h"
#include "base/utf8.h"
#include "codec/protobuf_struct.h"

#include <string.h>

typedef struct reader {
    e2b__arena *arena;
    e2b__budget *budget;
    size_t text_left; /* Strings and bytes are no larger than they came, and cost no budget. */
    bool out_of_memory;
    e2b_error *error;
} reader;

static e2b_status read_message(reader *from, const e2b__path *path, const e2b__schema *schema,
                               const e2b__pb_message *message, void *object);

size_t e2b__pb_value_size(const ProtobufCFieldDescriptor *field) {
    switch (field->type) {
    case PROTOBUF_C_TYPE_BYTES:
        return sizeof(ProtobufCBinaryData);
    case PROTOBUF_C_TYPE_MESSAGE:
        return sizeof(ProtobufCMessage *);
    case PROTOBUF_C_TYPE_INT64:
    case PROTOBUF_C_TYPE_SINT64:
    case PROTOBUF_C_TYPE_UINT64:
    case PROTOBUF_C_TYPE_FIXED64:
    case PROTOBUF_C_TYPE_SFIXED64:
    case PROTOBUF_C_TYPE_DOUBLE:
        return sizeof(uint64_t);
    default:
        return sizeof(uint32_t);
    }
}

/* With a NUL behind each allocation, strings and bytes are used where protobuf-c put them. */
static void *allocate(void *context, size_t size) {
    reader *from = context;
    size_t spared = size < from->text_left ? size : from->text_left;
    from->text_left -= spared;
    if (e2b__budget_spend(from->budget, 1, size - spared + sizeof(max_align_t), from->error) !=
        E2B_OK) {
        return NULL;
    }
    char *memory = size < SIZE_MAX ? e2b__arena_alloc(from->arena, size + 1) : NULL;
    if (memory) {
        memory[size] = '\0';
    }
    from->out_of_memory = from->out_of_memory || !memory;
    return memory;
}

static void leave_to_arena(void *context, void *memory) {
    (void)context;
    (void)memory;
}

static e2b_bytes bytes_of(const ProtobufCBinaryData *binary) {
    return (e2b_bytes){binary->len > 0 ? (const char *)binary->data : "", binary->len};
}

static e2b_status keep_text(reader *from, e2b__buffer *text, const char **value) {
    *value = e2b__arena_take(from->arena, text);
    return *value ? E2B_OK : E2B__FAIL_MEMORY(from->error);
}

static e2b_status read_string(reader *from, const e2b__path *path, e2b_bytes bytes,
                              const char **value) {
    if (!e2b__utf8_is_valid(bytes.data, bytes.size)) {
        return E2B__FAIL_AT(from->error, E2B_ERROR_MALFORMED, path, "must be valid UTF-8");
    }
    *value = bytes.data;
    if (!memchr(bytes.data, '\0', bytes.size)) {
        return E2B_OK;
    }
    e2b__buffer text = {0};
    e2b__text_from_bytes(&text, bytes.data, bytes.size);
    return keep_text(from, &text, value);
}

static e2b_status read_time(reader *from, const e2b__path *path, const e2b__pb_message *message,
                            e2b_time *time) {
    memcpy(&time->seconds, &message->slots[0].value, sizeof time->seconds);
    memcpy(&time->nanoseconds, &message->slots[1].value, sizeof time->nanoseconds);
    return e2b__time_is_valid(*time) ? E2B_OK
                                     : E2B__FAIL_AT(from->error, E2B_ERROR_MALFORMED, path,
                                                    "must be a time in the years 1 to 9999");
}

static e2b_status read_duration(reader *from, const e2b__path *path, const e2b__pb_message *message,
                                e2b_duration *span) {
    memcpy(&span->seconds, &message->slots[0].value, sizeof span->seconds);
    memcpy(&span->nanoseconds, &message->slots[1].value, sizeof span->nanoseconds);
    return e2b__duration_is_valid(*span)
               ? E2B_OK
               : E2B__FAIL_AT(from->error, E2B_ERROR_MALFORMED, path,
                              "must be a duration of at most 10,000 years, with one sign");
}

static e2b_status read_free_form(reader *from, const e2b__path *path, e2b__kind kind,
                                 e2b_bytes encoded, e2b_json *value) {
    e2b__buffer json = {0};
    if (e2b__pb_struct_decode(&json, encoded, kind == E2B__KIND_JSON_OBJECT)) {
        return keep_text(from, &json, value);
    }
    e2b__buffer_release(&json);
    return E2B__FAIL_AT(from->error, E2B_ERROR_MALFORMED, path,
                        "must be a value that JSON can hold, and not nested too deeply");
}

static e2b_status read_value(reader *from, const e2b__path *path, const e2b__schema *schema,
                             const ProtobufCFieldDescriptor *field, const void *theirs,
                             void *ours) {
    if (e2b__pb_is_wrapper(schema, field)) {
        const e2b__pb_message *wrapper = *(const e2b__pb_message *const *)theirs;
        field = &wrapper->base.descriptor->fields[0];
        theirs = &wrapper->slots[0].value;
    }
    switch (schema->kind) {
    case E2B__KIND_STRING:
        return read_string(from, path, bytes_of(theirs), ours);
    case E2B__KIND_TIME:
        return read_time(from, path, *(const e2b__pb_message *const *)theirs, ours);
    case E2B__KIND_DURATION:
        return read_duration(from, path, *(const e2b__pb_message *const *)theirs, ours);
    case E2B__KIND_JSON:
    case E2B__KIND_JSON_OBJECT:
        return read_free_form(from, path, schema->kind, bytes_of(theirs), ours);
    case E2B__KIND_OBJECT:
        return read_message(from, path, schema, *(const e2b__pb_message *const *)theirs, ours);
    case E2B__KIND_BYTES:
        *(e2b_bytes *)ours = bytes_of(theirs);
        return E2B_OK;
    case E2B__KIND_BOOL:
        *(bool *)ours = *(const protobuf_c_boolean *)theirs;
        return E2B_OK;
    default:
        if (field->type == PROTOBUF_C_TYPE_FLOAT) {
            *(double *)ours = *(const float *)theirs;
        } else {
            memcpy(ours, theirs, schema->size);
        }
        return E2B_OK;
    }
}

static e2b_status read_items(reader *from, const e2b__path *parent, const e2b__schema *schema,
                             const ProtobufCFieldDescriptor *field, const e2b__pb_slot *slot,
                             void *ours) {
    const e2b__schema *item_schema = schema->item;
    E2B__TRY(
        e2b__budget_spend(from->budget, slot->quantifier.count, item_schema->size, from->error));
    char *items = e2b__arena_array(from->arena, slot->quantifier.count, item_schema->size);
    if (!items) {
        return E2B__FAIL_MEMORY(from->error);
    }
    e2b__items list = {items, slot->quantifier.count};
    for (e2b__path path = {.parent = parent}; path.index < list.count; path.index++) {
        void *item = items + path.index * item_schema->size;
        const char *theirs =
            (const char *)slot->value.pointer + path.index * e2b__pb_value_size(field);
        e2b__value_init(item_schema, item);
        E2B__TRY(read_value(from, &path, item_schema, field, theirs, item));
    }
    memcpy(ours, &list, sizeof list);
    return E2B_OK;
}

static e2b_status name_enum(reader *from, const e2b__field *field, void *object, int32_t number) {
    const e2b__enum_value *known = e2b__enum_by_number(field->schema, number);
    const char *name = known ? known->name : NULL;
    if (!known) {
        e2b__buffer digits = {0};
        e2b__integer_write(&digits, e2b__integer_from(number));
        E2B__TRY(keep_text(from, &digits, &name));
    }
    e2b__field_set_text(field, object, name);
    return E2B_OK;
}

static bool is_set(const ProtobufCFieldDescriptor *field, const e2b__pb_slot *slot) {
    if (field->label == PROTOBUF_C_LABEL_REPEATED) {
        return slot->quantifier.count > 0;
    }
    if (field->flags & PROTOBUF_C_FIELD_FLAG_ONEOF) {
        return slot->quantifier.oneof_case == field->id;
    }
    return field->type == PROTOBUF_C_TYPE_MESSAGE ? slot->value.pointer != NULL
                                                  : slot->quantifier.has != 0;
}

static e2b_status read_message(reader *from, const e2b__path *path, const e2b__schema *schema,
                               const e2b__pb_message *message, void *object) {
    for (size_t i = 0; i < schema->count; i++) {
        const e2b__field *ours = &schema->fields[i];
        const ProtobufCFieldDescriptor *theirs = &message->base.descriptor->fields[i];
        const e2b__pb_slot *slot = (const void *)((const char *)message + theirs->offset);
        if (!is_set(theirs, slot)) {
            continue;
        }
        e2b__path inner = {.parent = path, .name = ours->name};
        void *value = e2b__field_put(schema, ours, object, from->arena);
        if (!value) {
            return E2B__FAIL_MEMORY(from->error);
        }
        E2B__TRY(ours->schema->item ? read_items(from, &inner, ours->schema, theirs, slot, value)
                                    : read_value(from, &inner, ours->schema, theirs, slot, value));
        if (ours->text_offset > 0) {
            E2B__TRY(name_enum(from, ours, object, *(int32_t *)value));
        }
    }
    return E2B_OK;
}

e2b_status e2b__protobuf_decode_within(e2b__budget *budget, const e2b__schema *schema,
                                       const ProtobufCMessageDescriptor *message, e2b_bytes encoded,
                                       e2b__arena *arena, void *value, e2b_error *error) {
    reader from = {.arena = arena, .budget = budget, .text_left = encoded.size, .error = error};
    ProtobufCAllocator allocator = {allocate, leave_to_arena, &from};
    const void *unpacked =
        protobuf_c_message_unpack(message, &allocator, encoded.size, (const uint8_t *)encoded.data);
    if (from.out_of_memory) {
        return E2B__FAIL_MEMORY(error);
    }
    if (budget->is_spent) {
        return E2B_ERROR_LIMIT;
    }
    if (!unpacked) {
        return E2B__FAIL(error, E2B_ERROR_MALFORMED, "invalid protobuf for %s", message->name);
    }
    return read_message(&from, NULL, schema, unpacked, value);
}

e2b_status e2b__protobuf_decode(const e2b__schema *schema,
                                const ProtobufCMessageDescriptor *message, e2b_bytes encoded,
                                e2b__arena *arena, void *value, e2b_error *error) {
    e2b__budget endless = e2b__budget_of(SIZE_MAX);
    return e2b__protobuf_decode_within(&endless, schema, message, encoded, arena, value, error);
}
