/* An RPC's id on a line, then its HTTP reply: a message, frames or an error. */
#include "fuzz.h"

void fuzz(e2b_bytes input) {
    const e2b__operation *operation = fuzz_take_operation(&input);
    if (operation && e2b__is_rpc(operation)) {
        fuzz_reply(operation, input);
    }
}
