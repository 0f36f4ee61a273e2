/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/types/common.h>

#include "../tables.h"
#include "codec/protobuf.h"

static const e2b__field e2b__string_entry_fields[] = {
    {.name = "key", .schema = &e2b__string_schema, .offset = offsetof(e2b_string_entry, key)},
    {.name = "value", .schema = &e2b__string_schema, .offset = offsetof(e2b_string_entry, value)},
};

const e2b__schema e2b__string_entry_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_string_entry),
    .fields = e2b__string_entry_fields,
    .count = 2,
};

const e2b__schema e2b__string_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__string_schema,
    .size = sizeof(e2b_string_list),
};

const e2b__schema e2b__string_map_schema = {
    .kind = E2B__KIND_MAP,
    .item = &e2b__string_entry_schema,
    .size = sizeof(e2b_string_map),
};

const e2b__schema e2b__uint32_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__uint32_schema,
    .size = sizeof(e2b_uint32_list),
};

static const ProtobufCFieldDescriptor e2b__time_message_fields[] = {
    {.name = "seconds", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_INT64,
     E2B__PB_SLOT(0)},
    {.name = "nanos", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_INT32,
     E2B__PB_SLOT(1)},
};

const ProtobufCMessageDescriptor e2b__time_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "google.protobuf.Timestamp",
    .sizeof_message = E2B__PB_SIZE(2),
    .n_fields = 2,
    .fields = e2b__time_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 2}},
};
