/* Generated structs to and from binary protobuf, by way of protobuf-c.
 *
 * protobuf-c's messages stay private and all have one layout: its header, then a slot for each
 * field. Their generated descriptors list the fields in the order of our own tables. Strings are
 * declared as bytes, so that a NUL survives, and every single field as optional, so that we decide
 * what is sent. */
#ifndef E2B_CODEC_PROTOBUF_H
#define E2B_CODEC_PROTOBUF_H

#include "base/budget.h"
#include "codec/schema.h"

#include <protobuf-c/protobuf-c.h>

typedef struct e2b__pb_slot {
    union {
        ProtobufCBinaryData bytes;
        void *pointer;
        uint64_t bits;
    } value;
    union {
        protobuf_c_boolean has;
        uint32_t oneof_case;
        size_t count;
    } quantifier;
} e2b__pb_slot;

typedef struct e2b__pb_message {
    ProtobufCMessage base;
    e2b__pb_slot slots[];
} e2b__pb_message;

/* For descriptors. The members of a oneof share a slot. */
#define E2B__PB_SIZE(slot_count) (sizeof(e2b__pb_message) + (slot_count) * sizeof(e2b__pb_slot))
#define E2B__PB_SLOT(index)                                                                  \
    .offset = offsetof(e2b__pb_message, slots) + (index) * sizeof(e2b__pb_slot),             \
    .quantifier_offset = offsetof(e2b__pb_message, slots) + (index) * sizeof(e2b__pb_slot) + \
                         offsetof(e2b__pb_slot, quantifier)

/* Fills a blank value (see e2b__value_init) from memory in `arena`. */
e2b_status e2b__protobuf_decode(const e2b__schema *schema,
                                const ProtobufCMessageDescriptor *message, e2b_bytes encoded,
                                e2b__arena *arena, void *value, e2b_error *error);
/* The same for a message that is not our own. */
e2b_status e2b__protobuf_decode_within(e2b__budget *budget, const e2b__schema *schema,
                                       const ProtobufCMessageDescriptor *message, e2b_bytes encoded,
                                       e2b__arena *arena, void *value, e2b_error *error);

/* A request must have passed e2b__validate. */
void e2b__protobuf_encode(e2b__buffer *out, const e2b__schema *schema,
                          const ProtobufCMessageDescriptor *message, const void *value);

/* Whether the field is a message such as StringValue, which stands for its only field. */
static inline bool e2b__pb_is_wrapper(const e2b__schema *schema,
                                      const ProtobufCFieldDescriptor *field) {
    return field->type == PROTOBUF_C_TYPE_MESSAGE && schema->kind != E2B__KIND_OBJECT &&
           schema->kind != E2B__KIND_TIME && schema->kind != E2B__KIND_DURATION;
}

/* How much room protobuf-c gives one value of a field. */
size_t e2b__pb_value_size(const ProtobufCFieldDescriptor *field);

#endif
