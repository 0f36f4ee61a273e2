/* An operation's id on a line, then JSON for its request's model and its reply's. What is written
 * from a model must read back as the same. */
#include "fuzz.h"

#include "codec/validate.h"

/* NULL if it is refused. */
static const void *read_model(const e2b__schema *schema, e2b_bytes text, e2b__arena *arena) {
    e2b_error error;
    e2b__decoder decoder = {arena, E2B__DIALECT_WIRE, E2B__DEFAULT_JSON_DEPTH, &error};
    void *value = fuzz_blank_value(schema, arena);
    e2b_status status = e2b__json_decode_text(&decoder, schema, text, value);
    if (status == E2B_OK && !schema->is_result) {
        status = e2b__validate(schema, value, E2B__DEFAULT_JSON_DEPTH, NULL, &error);
    }
    fuzz_check_error(status, &error);
    return status == E2B_OK ? value : NULL;
}

static void round_trip(const e2b__schema *schema, e2b_bytes text) {
    e2b__arena arena = {0};
    const void *value = schema ? read_model(schema, text, &arena) : NULL;
    if (value) {
        e2b_bytes written = fuzz_json_of(schema, value, E2B__DIALECT_WIRE, &arena);
        const void *again = read_model(schema, written, &arena);
        REQUIRE(again);
        fuzz_check_same(written, fuzz_json_of(schema, again, E2B__DIALECT_WIRE, &arena));
        fuzz_json_of(schema, value, E2B__DIALECT_TOOL, &arena);
    }
    e2b__arena_release(&arena);
}

void fuzz(e2b_bytes input) {
    const e2b__operation *operation = fuzz_take_operation(&input);
    round_trip(operation ? operation->sends.schema : &e2b__json_schema, input);
    round_trip(operation ? operation->receives.schema : NULL, input);
}
