/* The helpers return NULL or false when memory runs out. */
#include "codec/protobuf.h"

#include "base/utf8.h"
#include "codec/protobuf_struct.h"

#include <string.h>

static e2b__pb_message *build_message(e2b__arena *arena, const e2b__schema *schema,
                                      const ProtobufCMessageDescriptor *descriptor,
                                      const void *object);

static e2b__pb_message *new_message(e2b__arena *arena,
                                    const ProtobufCMessageDescriptor *descriptor) {
    e2b__pb_message *message = e2b__arena_array(arena, 1, descriptor->sizeof_message);
    if (message) {
        message->base.descriptor = descriptor;
    }
    return message;
}

static e2b__pb_message *build_time(e2b__arena *arena, const ProtobufCMessageDescriptor *descriptor,
                                   int64_t seconds, int32_t nanoseconds) {
    e2b__pb_message *message = new_message(arena, descriptor);
    if (message) {
        memcpy(&message->slots[0].value, &seconds, sizeof seconds);
        memcpy(&message->slots[1].value, &nanoseconds, sizeof nanoseconds);
        message->slots[0].quantifier.has = seconds != 0;
        message->slots[1].quantifier.has = nanoseconds != 0;
    }
    return message;
}

static bool build_string(e2b__arena *arena, const char *text, ProtobufCBinaryData *binary) {
    char *bytes = e2b__arena_alloc(arena, strlen(text));
    if (bytes) {
        *binary = (ProtobufCBinaryData){e2b__text_to_bytes(bytes, text), (uint8_t *)bytes};
    }
    return bytes;
}

static bool build_free_form(e2b__arena *arena, e2b__kind kind, e2b_json json,
                            ProtobufCBinaryData *binary) {
    e2b__buffer encoded = {0};
    e2b__pb_struct_encode(&encoded, json, kind == E2B__KIND_JSON_OBJECT);
    binary->len = encoded.size;
    binary->data = (uint8_t *)e2b__arena_take(arena, &encoded);
    return binary->data;
}

static bool build_value(e2b__arena *arena, const e2b__schema *schema,
                        const ProtobufCFieldDescriptor *field, const void *ours, void *theirs) {
    if (e2b__pb_is_wrapper(schema, field)) {
        e2b__pb_message *wrapper = *(void **)theirs = new_message(arena, field->descriptor);
        if (!wrapper) {
            return false;
        }
        wrapper->slots[0].quantifier.has = !e2b__value_is_default(schema, ours);
        field = &wrapper->base.descriptor->fields[0];
        theirs = &wrapper->slots[0].value;
    }
    switch (schema->kind) {
    case E2B__KIND_STRING:
        return build_string(arena, *(const char *const *)ours, theirs);
    case E2B__KIND_TIME: {
        const e2b_time *time = ours;
        return (*(void **)theirs =
                    build_time(arena, field->descriptor, time->seconds, time->nanoseconds));
    }
    case E2B__KIND_DURATION: {
        const e2b_duration *span = ours;
        return (*(void **)theirs =
                    build_time(arena, field->descriptor, span->seconds, span->nanoseconds));
    }
    case E2B__KIND_JSON:
    case E2B__KIND_JSON_OBJECT:
        return build_free_form(arena, schema->kind, *(const e2b_json *)ours, theirs);
    case E2B__KIND_OBJECT:
        return (*(void **)theirs = build_message(arena, schema, field->descriptor, ours));
    case E2B__KIND_BYTES:
        /* Packing only reads it. */
        *(ProtobufCBinaryData *)theirs = (ProtobufCBinaryData){
            ((const e2b_bytes *)ours)->size,
            (uint8_t *)(((const e2b_bytes *)ours)->data ? ((const e2b_bytes *)ours)->data : "")};
        return true;
    case E2B__KIND_BOOL:
        *(protobuf_c_boolean *)theirs = *(const bool *)ours;
        return true;
    default:
        if (field->type == PROTOBUF_C_TYPE_FLOAT) {
            *(float *)theirs = (float)*(const double *)ours;
        } else {
            memcpy(theirs, ours, schema->size);
        }
        return true;
    }
}

static bool build_items(e2b__arena *arena, const e2b__schema *schema,
                        const ProtobufCFieldDescriptor *field, e2b__items list,
                        e2b__pb_slot *slot) {
    size_t size = e2b__pb_value_size(field);
    char *items = e2b__arena_array(arena, list.count, size);
    for (size_t i = 0; items && i < list.count; i++) {
        if (!build_value(arena, schema->item, field, e2b__item_at(schema, list, i),
                         items + i * size)) {
            return false;
        }
    }
    slot->value.pointer = items;
    slot->quantifier.count = list.count;
    return items;
}

static bool build_field(e2b__arena *arena, const e2b__schema *schema,
                        const ProtobufCFieldDescriptor *field, const void *ours,
                        e2b__pb_slot *slot) {
    if (schema->item) {
        return build_items(arena, schema, field, e2b__items_get(ours), slot);
    }
    if (field->flags & PROTOBUF_C_FIELD_FLAG_ONEOF) {
        slot->quantifier.oneof_case = field->id;
    } else {
        slot->quantifier.has = true;
    }
    return build_value(arena, schema, field, ours, &slot->value);
}

static e2b__pb_message *build_message(e2b__arena *arena, const e2b__schema *schema,
                                      const ProtobufCMessageDescriptor *descriptor,
                                      const void *object) {
    e2b__pb_message *message = new_message(arena, descriptor);
    for (size_t i = 0; message && i < schema->count; i++) {
        const e2b__field *ours = &schema->fields[i];
        const ProtobufCFieldDescriptor *theirs = &descriptor->fields[i];
        const void *value = e2b__field_get(schema, ours, object);
        if (!value ||
            ((ours->flags & E2B__FIELD_IMPLICIT) && e2b__value_is_default(ours->schema, value))) {
            continue;
        }
        if (!build_field(arena, ours->schema, theirs, value,
                         (void *)((char *)message + theirs->offset))) {
            return NULL;
        }
    }
    return message;
}

void e2b__protobuf_encode(e2b__buffer *out, const e2b__schema *schema,
                          const ProtobufCMessageDescriptor *message, const void *value) {
    e2b__arena scratch = {0};
    const e2b__pb_message *built = build_message(&scratch, schema, message, value);
    char *space =
        built ? e2b__buffer_extend(out, protobuf_c_message_get_packed_size(&built->base)) : NULL;
    if (space) {
        protobuf_c_message_pack(&built->base, (uint8_t *)space);
    } else {
        out->failed = true;
    }
    e2b__arena_release(&scratch);
}
