/* What a failing reply means. Its body may be E2B's JSON, Connect's, a gateway's page, or empty. */
#include "call/reply.h"

#include "base/fail.h"
#include "codec/json_parse.h"

#include <string.h>

typedef struct complaint {
    const char *message;
    const char *code;
    const char *error_code;
} complaint;

static e2b_status kind_of_status(int32_t status) {
    switch (status) {
    case 401:
    case 407:
        return E2B_ERROR_AUTHENTICATION;
    case 403:
        return E2B_ERROR_PERMISSION;
    case 404:
    case 410:
        return E2B_ERROR_NOT_FOUND;
    case 405:
    case 415:
    case 501:
        return E2B_ERROR_UNSUPPORTED;
    case 408:
    case 504:
        return E2B_ERROR_TIMEOUT;
    case 409:
        return E2B_ERROR_CONFLICT;
    case 429:
        return E2B_ERROR_RATE_LIMITED;
    case 502:
    case 503:
        return E2B_ERROR_UNAVAILABLE;
    case 507:
        return E2B_ERROR_NO_SPACE;
    default:
        return status / 100 == 4 ? E2B_ERROR_INVALID_ARGUMENT : E2B_ERROR_SERVER;
    }
}

static e2b_status kind_of_code(const char *code, e2b_status otherwise) {
    static const struct {
        const char *code;
        e2b_status kind;
    } kinds[] = {
        {"aborted", E2B_ERROR_CONFLICT},
        {"already_exists", E2B_ERROR_CONFLICT},
        {"canceled", E2B_ERROR_TIMEOUT},
        {"deadline_exceeded", E2B_ERROR_TIMEOUT},
        {"failed_precondition", E2B_ERROR_INVALID_ARGUMENT},
        {"invalid_argument", E2B_ERROR_INVALID_ARGUMENT},
        {"not_found", E2B_ERROR_NOT_FOUND},
        {"out_of_range", E2B_ERROR_INVALID_ARGUMENT},
        {"permission_denied", E2B_ERROR_PERMISSION},
        {"resource_exhausted", E2B_ERROR_RATE_LIMITED},
        {"unauthenticated", E2B_ERROR_AUTHENTICATION},
        {"unavailable", E2B_ERROR_UNAVAILABLE},
        {"unimplemented", E2B_ERROR_UNSUPPORTED},
    };
    for (size_t i = 0; code && i < E2B__COUNT(kinds); i++) {
        if (strcmp(code, kinds[i].code) == 0) {
            return kinds[i].kind;
        }
    }
    return otherwise;
}

static e2b_status classify(const e2b__reply *reply, complaint said) {
    const e2b__operation *operation = reply->plan.operation;
    e2b_status kind = kind_of_code(said.code, kind_of_status(reply->status));
    /* The proxy in front of sandboxes tells these two apart by its words alone. */
    if (kind == E2B_ERROR_UNAVAILABLE && operation->host->kind == E2B__HOST_SANDBOX) {
        return strstr(said.message, "was not found")      ? E2B_ERROR_SANDBOX_NOT_RUNNING
               : strstr(said.message, "port is not open") ? E2B_ERROR_PORT_CLOSED
                                                          : kind;
    }
    /* With no Connect code, it is the method that is missing and not a file or a process. */
    if (kind == E2B_ERROR_NOT_FOUND && e2b__is_rpc(operation) && !said.code) {
        return E2B_ERROR_UNSUPPORTED;
    }
    return kind;
}

static void copy_redacted(const e2b__reply *reply, char *target, size_t capacity,
                          const char *text) {
    e2b__buffer safe = {0};
    e2b__secrets_redact(reply->plan.secrets, text ? text : "", capacity, &safe);
    while (safe.size > 0 && (unsigned char)safe.data[safe.size - 1] <= ' ') {
        e2b__buffer_truncate(&safe, safe.size - 1);
    }
    e2b__copy_printable(target, capacity, e2b__buffer_text(&safe));
    e2b__buffer_release(&safe);
}

static const char *stand_in_message(int32_t status) {
    return status / 100 == 3 ? "the server sent a redirect, and those are not followed"
                             : "the server gave no reason";
}

static e2b_status report(const e2b__reply *reply, complaint said, e2b_error *error) {
    char message[sizeof error->message - sizeof error->code - sizeof " (HTTP 500)"];
    copy_redacted(reply, message, sizeof message, said.message);
    const char *text =
        *message && reply->status / 100 != 3 ? message : stand_in_message(reply->status);
    e2b_status kind = classify(reply, said);
    char code[sizeof error->code];
    copy_redacted(reply, code, sizeof code, said.code);
    if (*code) {
        e2b__error_set(error, kind, NULL, "%s (%s)", text, code);
    } else {
        e2b__error_set(error, kind, NULL, "%s (HTTP %d)", text, (int)reply->status);
    }
    memcpy(error->code, code, sizeof code);
    copy_redacted(reply, error->error_code, sizeof error->error_code, said.error_code);
    return kind;
}

static complaint complaint_in(const cJSON *object) {
    const char *message = e2b__json_member_text(object, "message");
    return (complaint){message ? message : "", e2b__json_member_text(object, "code"),
                       e2b__json_member_text(object, "error_code")};
}

e2b_status e2b__reply_explain(e2b__reply *reply, e2b_error *error) {
    const char *body = e2b__buffer_text(&reply->body);
    cJSON *tree;
    e2b__json_parse(body, reply->body.size, reply->plan.max_depth, &tree, NULL);
    complaint said = complaint_in(tree);
    reply->is_e2b_error = *said.message && cJSON_IsRaw(e2b__json_member(tree, "code"));
    if (!*said.message && !said.code) {
        said.message = cJSON_IsString(tree) ? tree->valuestring : body + strspn(body, " \t\r\n");
    }
    e2b_status status = report(reply, said, error);
    cJSON_Delete(tree);
    return status;
}

e2b_status e2b__reply_explain_end(e2b__reply *reply, e2b_bytes frame, e2b_error *error) {
    cJSON *tree;
    e2b_status status =
        e2b__json_parse(frame.data, frame.size, reply->plan.max_depth, &tree, error);
    const cJSON *failure = e2b__json_member(tree, "error");
    if (status == E2B_ERROR_MALFORMED || (status == E2B_OK && !cJSON_IsObject(tree))) {
        status = E2B__FAIL(error, E2B_ERROR_MALFORMED,
                           "malformed reply: the closing frame is not a JSON object");
    } else if (failure && !cJSON_IsNull(failure)) {
        complaint said = complaint_in(failure);
        said.code = said.code ? said.code : "unknown";
        status = report(reply, said, error);
    }
    cJSON_Delete(tree);
    return status;
}
