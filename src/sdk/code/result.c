/* Reading the result of a run. */
#include <e2b/code.h>

#include "base/fail.h"
#include "base/hand_over.h"
#include "codec/json_model.h"
#include "codec/json_write.h"
#include "tables.h"

const char *e2b_code_result_text(const e2b_code_result *result) {
    for (size_t i = 0; result && i < result->result_count; i++) {
        if (result->results[i].is_main_result) {
            return result->results[i].has_text ? result->results[i].text : NULL;
        }
    }
    return NULL;
}

static void put_log(e2b__buffer *out, const char *name, const e2b_output *output) {
    e2b__json_put_open(out, name, '[');
    if (output->size > 0) {
        e2b__json_string_sized(out, output->data, output->size);
    }
    e2b__json_close(out, ']');
}

static void write_result(e2b__buffer *out, const e2b_code_result *result) {
    e2b__json_open(out, '{');
    e2b__json_put_open(out, "results", '[');
    for (size_t i = 0; i < result->result_count; i++) {
        e2b__json_encode(out, E2B__DIALECT_WIRE, &e2b__interpreter_result_schema,
                         &result->results[i]);
    }
    e2b__json_close(out, ']');
    e2b__json_put_open(out, "logs", '{');
    put_log(out, "stdout", &result->out);
    put_log(out, "stderr", &result->err);
    e2b__json_close(out, '}');
    if (result->has_error) {
        e2b__json_key(out, "error");
        e2b__json_encode(out, E2B__DIALECT_WIRE, &e2b__interpreter_execution_error_schema,
                         &result->error);
    }
    e2b__json_close(out, '}');
}

e2b_status e2b_code_result_to_json(const e2b_code_result *result, char **json, e2b_error *error) {
    e2b__buffer text = {0};
    if (result) {
        write_result(&text, result);
    }
    return e2b__hand_over(result ? E2B_OK
                                 : E2B__FAIL(error, E2B_ERROR_MISUSE, "the result is NULL"),
                          &text, json, error);
}
