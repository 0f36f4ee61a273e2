/* Which failures are worth another attempt, which are safe for one, and when. */
#include "call/exchange.h"

#include "base/random.h"

#include <string.h>

enum {
    FIRST_BACKOFF_MS = 100,
    LONGEST_BACKOFF_MS = 10000,
    /* With no deadline, a server still cannot make us wait longer than this. */
    LONGEST_WAIT_MS = 60000
};

/* The proxy says this of any broken round trip. An interpreter may well be absent, but envd, the
 * one service that needs no traffic token, always listens. */
static bool is_port_really_closed(const e2b__exchange *call, e2b_status kind) {
    return kind == E2B_ERROR_PORT_CLOSED && call->operation->host->takes_traffic_token;
}

static bool is_refusal(const e2b__exchange *call, e2b_status kind) {
    switch (kind) {
    case E2B_ERROR_INVALID_ARGUMENT:
    case E2B_ERROR_AUTHENTICATION:
    case E2B_ERROR_PERMISSION:
    case E2B_ERROR_NOT_FOUND:
    case E2B_ERROR_CONFLICT:
    case E2B_ERROR_RATE_LIMITED:
    case E2B_ERROR_UNSUPPORTED:
    case E2B_ERROR_SANDBOX_NOT_RUNNING:
        return true;
    default:
        return is_port_really_closed(call, kind);
    }
}

bool e2b__retry_outcome_unknown(const e2b__exchange *call, const e2b_error *error) {
    const e2b__reply *reply = &call->reply;
    if (!call->transfer.sent) {
        return false;
    }
    /* Part of a stream, in either direction, has been acted on whatever comes after. */
    if (reply->status == 0 || reply->delivered || e2b__is_stream(&call->operation->sends) ||
        strcmp(error->error_code, "idempotency_outcome_unknown") == 0 ||
        strcmp(error->error_code, "idempotency_in_progress") == 0) {
        return true;
    }
    /* A gateway's 503 may come after the work was done. E2B's own comes in place of it. */
    bool turned_away =
        reply->status == 503 && (reply->is_e2b_error || reply->retry_after_ms.present);
    return !turned_away && !is_refusal(call, error->kind) && !reply->should_retry.value &&
           reply->status / 100 != 3;
}

static bool is_passing(const e2b__exchange *call, const e2b_error *error) {
    int32_t status = call->reply.status;
    if (error->kind == E2B_ERROR_NETWORK || error->kind == E2B_ERROR_INCOMPLETE) {
        return !call->transfer.hopeless;
    }
    return error->kind != E2B_ERROR_SANDBOX_NOT_RUNNING &&
           !is_port_really_closed(call, error->kind) &&
           (status == 429 || status == 502 || status == 503 || status == 504);
}

static bool should_retry(const e2b__exchange *call, const e2b_error *error) {
    if (call->reply.delivered || call->retries >= call->base.client->settings.max_retries) {
        return false;
    }
    if (call->reply.should_retry.present && !e2b__reply_is_success(&call->reply)) {
        return call->reply.should_retry.value;
    }
    return is_passing(call, error) && ((call->operation->flags & E2B__OPERATION_RESENDABLE) ||
                                       !e2b__retry_outcome_unknown(call, error));
}

static int64_t wait_ms(const e2b__exchange *call) {
    if (call->reply.retry_after_ms.present) {
        /* Never sooner than asked, but not all clients in the same instant. */
        return call->reply.retry_after_ms.value + e2b__random_up_to(FIRST_BACKOFF_MS);
    }
    uint32_t backoff = FIRST_BACKOFF_MS;
    for (int32_t i = 0; i < call->retries && backoff < LONGEST_BACKOFF_MS; i++) {
        backoff = backoff * 2 < LONGEST_BACKOFF_MS ? backoff * 2 : LONGEST_BACKOFF_MS;
    }
    return backoff / 2 + e2b__random_up_to(backoff / 2);
}

e2b__instant e2b__retry_time(const e2b__exchange *call, const e2b_error *error) {
    if (!should_retry(call, error)) {
        return E2B__NEVER;
    }
    e2b__instant now = e2b__now();
    e2b__instant due = e2b__after(now, wait_ms(call));
    e2b__instant latest =
        call->deadline != E2B__NEVER ? call->deadline : e2b__after(now, LONGEST_WAIT_MS);
    return due < latest ? due : E2B__NEVER;
}
