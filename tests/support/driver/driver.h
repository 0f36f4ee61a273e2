/* A program through which Python tests reach the C bindings: a JSON order on each line of its
 * input, and a JSON answer on each line of its output. tests/support/driver.py describes the
 * orders. With arguments, it makes one call of the SDK instead: see sdk/verbs.h. */
#ifndef E2B_TESTS_DRIVER_H
#define E2B_TESTS_DRIVER_H

#include "codec/json_model.h"
#include "codec/json_write.h"
#include "tools/tool.h"

/* Each writes members of the answer. `scratch` is released after the order. */
typedef e2b_status driver_order_fn(const e2b__operation *operation, const cJSON *order,
                                   e2b__arena *scratch, e2b__buffer *answer, e2b_error *error);
driver_order_fn driver_call, driver_convert, driver_replay;

/* Makes the client that later calls use, or with NULL only frees the old one. */
e2b_status driver_set_client(const cJSON *options, e2b_error *error);

/* Reads `node`, which may be NULL, into a new value. */
e2b_status driver_read(const e2b__schema *schema, const cJSON *node, e2b__arena *scratch,
                       void **value, e2b_error *error);
/* Writes "status" and "result", which has the body's members and the response headers. */
void driver_write_result(e2b__buffer *answer, const e2b__operation *operation, const void *result);
void driver_write_error(e2b__buffer *answer, const e2b_error *error);
int64_t driver_number(const cJSON *object, const char *name);

#endif
