#include "codec/json_model.h"

#include "base/fail.h"
#include "base/hand_over.h"
#include "codec/validate.h"

#include <string.h>

e2b_status e2b__model_from_json(const e2b__schema *schema, const char *json, size_t size,
                                void *model, e2b_error *error) {
    if (!json || !model) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE,
                         "the text and the place for the value are needed");
    }
    void *value = e2b__owner_new(schema->size);
    e2b_status status = value ? e2b__succeed(error) : E2B__FAIL_MEMORY(error);
    if (value) {
        e2b__decoder decoder = {e2b__owner_arena(value), E2B__DIALECT_WIRE, E2B__DEFAULT_JSON_DEPTH,
                                error};
        e2b__value_init(schema, value);
        status = e2b__json_decode_text(&decoder, schema, (e2b_bytes){json, size}, value);
    }
    if (status != E2B_OK) {
        e2b_free(value);
        value = NULL;
    }
    memcpy(model, &value, sizeof value);
    return status;
}

e2b_status e2b__model_to_json(const e2b__schema *schema, const void *model, char **json,
                              e2b_error *error) {
    if (!model || !json) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE,
                         "the value and the place for the text are needed");
    }
    *json = NULL;
    if (!schema->is_result) {
        E2B__TRY(e2b__validate(schema, model, E2B__DEFAULT_JSON_DEPTH, NULL, error));
    }
    e2b__buffer text = {0};
    e2b__json_encode(&text, E2B__DIALECT_WIRE, schema, model);
    return e2b__hand_over(E2B_OK, &text, json, error);
}
