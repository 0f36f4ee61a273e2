/* What the fuzz targets share. A broken invariant aborts, as a crash would. */
#ifndef E2B_FUZZ_H
#define E2B_FUZZ_H

#include "call/operation.h"
#include "codec/json_model.h"

/* The key and token of every client here. No output may hold it. */
#define FUZZ_SECRET "e2b_f00df00df00df00df00df00df00df00df00df00d"

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))
_Noreturn void fuzz_fail(const char *file, int line, const char *condition);

/* Each target defines this. No NUL follows the input. */
void fuzz(e2b_bytes input);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Cuts the first line off the input, without its line break. */
e2b_bytes fuzz_take_line(e2b_bytes *input);
bool fuzz_equals(e2b_bytes bytes, const char *text);
/* Cuts off a line that is an operation's id, or gives NULL. */
const e2b__operation *fuzz_take_operation(e2b_bytes *input);

void *fuzz_blank_value(const e2b__schema *schema, e2b__arena *arena);
/* The value as JSON, which has been checked. */
e2b_bytes fuzz_json_of(const e2b__schema *schema, const void *value, e2b__dialect dialect,
                       e2b__arena *arena);

/* What <e2b/error.h> promises of every error. */
void fuzz_check_error(e2b_status status, const e2b_error *error);
void fuzz_check_json(e2b_bytes text);
void fuzz_check_same(e2b_bytes first, e2b_bytes second);

/* For a client that is never driven. Even so, its hosts are a loopback port that this process holds
 * and does not listen on. */
e2b_client_options fuzz_account(void);

/* reply.c: decodes an HTTP reply whole and in pieces, which must come to the same. */
void fuzz_reply(const e2b__operation *operation, e2b_bytes reply);

#endif
