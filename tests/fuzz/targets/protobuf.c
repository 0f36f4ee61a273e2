/* An RPC's id on a line, then a message of its request or its reply. Packing what was read, and
 * reading that, must give the same value. */
#include "fuzz.h"

#include "codec/protobuf.h"
#include "codec/validate.h"

/* NULL if it is refused. */
static const void *unpack(const e2b__payload *payload, e2b_bytes packed, e2b__arena *arena) {
    e2b_error error;
    void *value = fuzz_blank_value(payload->schema, arena);
    e2b_status status =
        e2b__protobuf_decode(payload->schema, payload->message, packed, arena, value, &error);
    if (status == E2B_OK && !payload->schema->is_result) {
        status = e2b__validate(payload->schema, value, E2B__DEFAULT_JSON_DEPTH, NULL, &error);
    }
    fuzz_check_error(status, &error);
    return status == E2B_OK ? value : NULL;
}

static void round_trip(const e2b__payload *payload, e2b_bytes input) {
    e2b__arena arena = {0};
    const void *value = unpack(payload, input, &arena);
    if (value) {
        e2b__buffer packed = {0};
        e2b__protobuf_encode(&packed, payload->schema, payload->message, value);
        const void *again =
            unpack(payload, (e2b_bytes){e2b__buffer_text(&packed), packed.size}, &arena);
        REQUIRE(again);
        fuzz_check_same(fuzz_json_of(payload->schema, value, E2B__DIALECT_WIRE, &arena),
                        fuzz_json_of(payload->schema, again, E2B__DIALECT_WIRE, &arena));
        e2b__buffer_release(&packed);
    }
    e2b__arena_release(&arena);
}

void fuzz(e2b_bytes input) {
    const e2b__operation *operation = fuzz_take_operation(&input);
    if (operation && e2b__is_rpc(operation)) {
        round_trip(&operation->sends, input);
        round_trip(&operation->receives, input);
    }
}
