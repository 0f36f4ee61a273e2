/* What the orders have in common. */
#include "driver.h"

#include "base/fail.h"

e2b_status driver_read(const e2b__schema *schema, const cJSON *node, e2b__arena *scratch,
                       void **value, e2b_error *error) {
    *value = e2b__arena_array(scratch, 1, schema->size);
    if (!*value) {
        return E2B__FAIL_MEMORY(error);
    }
    e2b__value_init(schema, *value);
    e2b__decoder decoder = {scratch, E2B__DIALECT_WIRE, E2B__HIGHEST_JSON_DEPTH, error};
    return node ? e2b__json_decode(&decoder, schema, node, *value) : E2B_OK;
}

void driver_write_result(e2b__buffer *answer, const e2b__operation *operation, const void *result) {
    e2b__json_put_int(answer, "status", *(const int32_t *)result);
    e2b__json_key(answer, "result");
    e2b__json_encode(answer, E2B__DIALECT_WIRE, operation->result, result);
}

void driver_write_error(e2b__buffer *answer, const e2b_error *error) {
    e2b__json_put_open(answer, "error", '{');
    e2b__json_put_string(answer, "kind", e2b_status_name(error->kind));
    e2b__json_put_int(answer, "http_status", error->http_status);
    e2b__json_put_int(answer, "retry_after_ms", error->retry_after_ms);
    e2b__json_put_bool(answer, "may_have_taken_effect", error->may_have_taken_effect);
    e2b__json_put_string(answer, "code", error->code);
    e2b__json_put_string(answer, "error_code", error->error_code);
    e2b__json_put_string(answer, "field", error->field);
    e2b__json_put_string(answer, "message", error->message);
    e2b__json_close(answer, '}');
}

int64_t driver_number(const cJSON *object, const char *name) {
    int64_t number;
    return e2b__json_as_int64(e2b__json_member(object, name), &number) ? number : 0;
}
