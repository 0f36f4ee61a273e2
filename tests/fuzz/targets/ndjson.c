/* The id of an operation that is no RPC on a line, then its HTTP reply. The seeds are mostly NDJSON
 * streams, with some errors and response headers. */
#include "fuzz.h"

void fuzz(e2b_bytes input) {
    const e2b__operation *operation = fuzz_take_operation(&input);
    if (operation && !e2b__is_rpc(operation)) {
        fuzz_reply(operation, input);
    }
}
