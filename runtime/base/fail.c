#include "base/fail.h"

#include "base/posix.h"
#include "base/utf8.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char ELLIPSIS[] = "...";

static bool is_control(const char *character) {
    unsigned char first = (unsigned char)character[0];
    return first < 0x20 || first == 0x7F || (first == 0xC2 && (unsigned char)character[1] < 0xA0);
}

void e2b__copy_printable(char *target, size_t capacity, const char *text) {
    size_t left = strlen(text);
    size_t room = left < capacity ? left : capacity - sizeof ELLIPSIS;
    size_t used = 0;
    while (left > 0) {
        size_t size = e2b__utf8_sequence(text, left);
        bool printable = size > 0 && !is_control(text);
        size = size > 0 ? size : 1;
        if (used + size > room) {
            memcpy(target + used, ELLIPSIS, sizeof ELLIPSIS);
            return;
        }
        memcpy(target + used, printable ? text : " ", printable ? size : 1);
        used += printable ? size : 1;
        text += size;
        left -= size;
    }
    target[used] = '\0';
}

static void format_path(char *text, size_t capacity, const e2b__path *path) {
    if (!path) {
        return;
    }
    format_path(text, capacity, path->parent);
    size_t used = strlen(text);
    if (path->name) {
        (void)snprintf(text + used, capacity - used, "%s%s", used > 0 ? "." : "", path->name);
    } else {
        (void)snprintf(text + used, capacity - used, "[%zu]", path->index);
    }
}

void e2b__error_set(e2b_error *error, e2b_status kind, const e2b__path *path, const char *format,
                    ...) {
    if (!error) {
        return;
    }
    /* Both are larger than their targets, so that a cut is noticed and marked. */
    char field[sizeof error->field + 1] = "";
    char message[sizeof error->message + 1];
    format_path(field, sizeof field, path);
    size_t used = (size_t)snprintf(message, sizeof message, "%s%s", field, path ? " " : "");
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message + used, sizeof message - used, format, arguments);
    va_end(arguments);

    *error = (e2b_error){.kind = kind};
    e2b__copy_printable(error->field, sizeof error->field, field);
    e2b__copy_printable(error->message, sizeof error->message, message);
}

void e2b__error_set_errno(e2b_error *error, const char *action) {
    char reason[128];
    bool known = strerror_r(errno, reason, sizeof reason) == 0;
    e2b__error_set(error, E2B_ERROR_SYSTEM, NULL, "cannot %s: %s", action,
                   known ? reason : "unknown error");
}

void e2b__error_prefix(e2b_error *error, const char *context) {
    if (error) {
        char message[sizeof error->message * 2];
        (void)snprintf(message, sizeof message, "%s: %s", context, error->message);
        e2b__copy_printable(error->message, sizeof error->message, message);
    }
}

void e2b__error_append(e2b_error *error, const char *remark) {
    char message[sizeof error->message];
    size_t size = strlen(remark) + 1;
    e2b__copy_printable(message, sizeof message - size, error->message);
    memcpy(stpcpy(error->message, message), remark, size);
}

void e2b__error_set_effect(e2b_error *error, bool may_have) {
    static const char remark[] = "; the request may have taken effect";
    char *said = strstr(error->message, remark);
    error->may_have_taken_effect = may_have;
    if (may_have && !said) {
        e2b__error_append(error, remark);
    } else if (!may_have && said) {
        memmove(said, said + strlen(remark), strlen(said) - strlen(remark) + 1);
    }
}

e2b_status e2b__succeed(e2b_error *error) {
    if (error) {
        *error = (e2b_error){0};
    }
    return E2B_OK;
}

const char *e2b_status_name(e2b_status status) {
    static const char *const names[] = {
        [E2B_OK] = "ok",
        [E2B_ERROR_INVALID_ARGUMENT] = "invalid_argument",
        [E2B_ERROR_CONFIGURATION] = "configuration",
        [E2B_ERROR_AUTHENTICATION] = "authentication",
        [E2B_ERROR_PERMISSION] = "permission",
        [E2B_ERROR_NOT_FOUND] = "not_found",
        [E2B_ERROR_CONFLICT] = "conflict",
        [E2B_ERROR_RATE_LIMITED] = "rate_limited",
        [E2B_ERROR_NO_SPACE] = "no_space",
        [E2B_ERROR_UNSUPPORTED] = "unsupported",
        [E2B_ERROR_UNAVAILABLE] = "unavailable",
        [E2B_ERROR_SERVER] = "server",
        [E2B_ERROR_SANDBOX_NOT_RUNNING] = "sandbox_not_running",
        [E2B_ERROR_PORT_CLOSED] = "port_closed",
        [E2B_ERROR_NETWORK] = "network",
        [E2B_ERROR_TIMEOUT] = "timeout",
        [E2B_ERROR_STALLED] = "stalled",
        [E2B_ERROR_INCOMPLETE] = "incomplete",
        [E2B_ERROR_MALFORMED] = "malformed",
        [E2B_ERROR_LIMIT] = "limit",
        [E2B_ERROR_CANCELLED] = "cancelled",
        [E2B_ERROR_NO_MEMORY] = "no_memory",
        [E2B_ERROR_SYSTEM] = "system",
        [E2B_ERROR_MISUSE] = "misuse",
    };
    return (size_t)status < sizeof names / sizeof *names ? names[status] : "unknown";
}
