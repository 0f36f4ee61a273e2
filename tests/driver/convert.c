/* The order that passes a body through its C struct, from either codec to both. */
#include "driver.h"

#include "base/fail.h"
#include "codec/protobuf.h"
#include "codec/validate.h"

static e2b_status read_input(const e2b_payload *payload, const cJSON *order, e2b_arena *scratch,
                             void **value, e2b_error *error) {
    const cJSON *proto = e2b_json_member(order, "proto");
    void *input;
    E2B_TRY(driver_read(&e2b_bytes_schema, proto ? proto : e2b_json_member(order, "json"), scratch,
                        &input, error));
    E2B_TRY(driver_read(payload->schema, NULL, scratch, value, error));
    e2b_bytes encoded = *(e2b_bytes *)input;
    e2b_decoder decoder = {scratch, E2B_DIALECT_WIRE, E2B_DEFAULT_JSON_DEPTH, error};
    return proto && payload->message
               ? e2b_protobuf_decode(payload->schema, payload->message, encoded, scratch, *value,
                                     error)
               : e2b_json_decode_text(&decoder, payload->schema, encoded, *value);
}

e2b_status driver_convert(const e2b_operation *operation, const cJSON *order, e2b_arena *scratch,
                          e2b_buffer *answer, e2b_error *error) {
    bool is_request = cJSON_IsTrue(e2b_json_member(order, "is_request"));
    const e2b_payload *payload = is_request ? &operation->sends : &operation->receives;
    if (!payload->schema) {
        return E2B_FAIL(error, E2B_ERROR_MISUSE, "the operation has no such body");
    }
    void *value;
    E2B_TRY(read_input(payload, order, scratch, &value, error));
    if (is_request) {
        E2B_TRY(e2b_validate(payload->schema, value, E2B_DEFAULT_JSON_DEPTH, NULL, error));
    }
    e2b_json_key(answer, "json");
    e2b_json_encode(answer, E2B_DIALECT_WIRE, payload->schema, value);
    if (payload->message) {
        e2b_buffer packed = {0};
        e2b_protobuf_encode(&packed, payload->schema, payload->message, value);
        e2b_json_key(answer, "proto");
        e2b_json_encode(answer, E2B_DIALECT_WIRE, &e2b_bytes_schema,
                        &(e2b_bytes){packed.data, packed.size});
        e2b_buffer_release(&packed);
    }
    return E2B_OK;
}
