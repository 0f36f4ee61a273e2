/* The order that passes a body through its C struct, from either codec to both. */
#include "driver.h"

#include "base/fail.h"
#include "codec/protobuf.h"
#include "codec/validate.h"

static e2b_status read_input(const e2b__payload *payload, const cJSON *order, e2b__arena *scratch,
                             void **value, e2b_error *error) {
    const cJSON *proto = e2b__json_member(order, "proto");
    void *input;
    E2B__TRY(driver_read(&e2b__bytes_schema, proto ? proto : e2b__json_member(order, "json"),
                         scratch, &input, error));
    E2B__TRY(driver_read(payload->schema, NULL, scratch, value, error));
    e2b_bytes encoded = *(e2b_bytes *)input;
    e2b__decoder decoder = {scratch, E2B__DIALECT_WIRE, E2B__DEFAULT_JSON_DEPTH, error};
    return proto && payload->message
               ? e2b__protobuf_decode(payload->schema, payload->message, encoded, scratch, *value,
                                      error)
               : e2b__json_decode_text(&decoder, payload->schema, encoded, *value);
}

e2b_status driver_convert(const e2b__operation *operation, const cJSON *order, e2b__arena *scratch,
                          e2b__buffer *answer, e2b_error *error) {
    bool is_request = cJSON_IsTrue(e2b__json_member(order, "is_request"));
    const e2b__payload *payload = is_request ? &operation->sends : &operation->receives;
    if (!payload->schema) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE, "the operation has no such body");
    }
    void *value;
    E2B__TRY(read_input(payload, order, scratch, &value, error));
    if (is_request) {
        E2B__TRY(e2b__validate(payload->schema, value, E2B__DEFAULT_JSON_DEPTH, NULL, error));
    }
    e2b__json_key(answer, "json");
    e2b__json_encode(answer, E2B__DIALECT_WIRE, payload->schema, value);
    if (payload->message) {
        e2b__buffer packed = {0};
        e2b__protobuf_encode(&packed, payload->schema, payload->message, value);
        e2b__json_key(answer, "proto");
        e2b__json_encode(answer, E2B__DIALECT_WIRE, &e2b__bytes_schema,
                         &(e2b_bytes){packed.data, packed.size});
        e2b__buffer_release(&packed);
    }
    return E2B_OK;
}
