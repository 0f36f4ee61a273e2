/* Giving a call up, and saying why. */
#include "call/call.h"

#include "base/fail.h"

#include <inttypes.h>

void e2b_call_cancel(e2b_call *call) {
    if (call) {
        call->methods->cancel(call);
    }
}

void e2b_call_resume(e2b_call *call) {
    if (call) {
        call->methods->resume(call);
    }
}

void e2b__call_explain_cancel(const e2b_call *call, e2b_error *error) {
    if (call->stop == E2B__STOP_OUT_OF_TIME) {
        e2b__error_set(error, E2B_ERROR_TIMEOUT, NULL,
                       "the call did not finish within %" PRId64 " ms", call->limit_ms);
    } else if (call->stop == E2B__STOP_LOOP_FAILED) {
        e2b__error_set(error, E2B_ERROR_SYSTEM, NULL,
                       "cannot wait for events: the client's descriptor has been closed");
    } else {
        e2b__error_set(error, E2B_ERROR_CANCELLED, NULL, "the call was %s",
                       call->stop == E2B__STOP_INTERRUPTED ? "interrupted" : "cancelled");
    }
}
