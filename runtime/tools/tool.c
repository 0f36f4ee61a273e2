#include "tools/tool.h"

#include "base/fail.h"
#include "base/ring.h"
#include "call/pager.h"
#include "codec/json_model.h"
#include "codec/json_write.h"
#include "codec/validate.h"

#include <string.h>

enum {
    /* Hosts give up on a call after about a minute. */
    DEFAULT_WAIT_MS = 45000,
    /* However short the wait, a stream gets this long to show that it has begun. */
    FIRST_EVENT_MS = 10000
};

struct e2b__tool_run {
    const e2b__tool *tool;
    void *request;
    e2b__tool_limits limits;
    e2b_client *client;
    e2b_call *call;
    e2b__tool_done *done;
    void *context;

    /* Its operation is NULL unless pages are followed. */
    e2b__pager pager;

    /* For a stream. */
    int64_t wait_ms;
    e2b__timer wait_timer;
    bool wait_is_over;
    bool hung_up;
    e2b__buffer events;
    e2b__buffer
        latest; /* The newest event that did not fit: the last one tells how it all ended. */
    int64_t omitted;
};

const e2b__tool *e2b__tool_find(const char *name) {
    for (size_t i = 0; i < e2b__tool_count; i++) {
        if (strcmp(name, e2b__tools[i].name) == 0 ||
            strcmp(name, e2b__tools[i].operation->id) == 0) {
            return &e2b__tools[i];
        }
    }
    return NULL;
}

static e2b_status take_wait(e2b__tool_run *run, const e2b__decoder *decoder, cJSON *arguments) {
    cJSON *wait = cJSON_DetachItemFromObjectCaseSensitive(arguments, "waitMs");
    run->wait_ms = DEFAULT_WAIT_MS;
    bool valid = !wait || cJSON_IsNull(wait) ||
                 (e2b__json_decode(decoder, &e2b__int64_schema, wait, &run->wait_ms) == E2B_OK &&
                  run->wait_ms >= 0);
    cJSON_Delete(wait);
    return valid ? E2B_OK
                 : E2B__FAIL_AT(decoder->error, E2B_ERROR_INVALID_ARGUMENT,
                                &(e2b__path){.name = "waitMs"},
                                "must be a whole number of milliseconds, 0 or more");
}

static e2b_status check_needs(const e2b__schema *schema, const void *request, e2b_error *error) {
    for (size_t i = 0; i < schema->count; i++) {
        const e2b__field *field = &schema->fields[i];
        if ((field->flags & E2B__FIELD_TOOL_NEEDS) && !e2b__field_get(schema, field, request)) {
            return E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT,
                                &(e2b__path){.name = field->name}, "is required");
        }
    }
    return E2B_OK;
}

static e2b_status read_arguments(e2b__tool_run *run, cJSON *arguments, e2b_error *error) {
    const e2b__operation *operation = run->tool->operation;
    e2b__decoder decoder = {e2b__owner_arena(run), E2B__DIALECT_TOOL, run->limits.max_json_depth,
                            error};
    run->request = e2b__arena_array(decoder.arena, 1, operation->request->size);
    if (!run->request) {
        return E2B__FAIL_MEMORY(error);
    }
    /* Gemini CLI adds this to every tool. */
    cJSON_DeleteItemFromObjectCaseSensitive(arguments, "wait_for_previous");
    if (e2b__is_stream(&operation->receives)) {
        E2B__TRY(take_wait(run, &decoder, arguments));
    }
    if (arguments) {
        E2B__TRY(e2b__json_decode(&decoder, operation->request, arguments, run->request));
    }
    if (operation->receives.format == E2B__FORMAT_BYTES) {
        ((e2b_call_options *)run->request)->max_reply_size = run->limits.max_output;
    }
    E2B__TRY(e2b__validate(operation->request, run->request, decoder.max_depth, NULL, error));
    return check_needs(operation->request, run->request, error);
}

e2b_status e2b__tool_prepare(const e2b__tool *tool, cJSON *arguments, e2b__tool_limits limits,
                             e2b__tool_run **run, e2b_error *error) {
    *run = e2b__owner_new(sizeof **run);
    if (!*run) {
        return E2B__FAIL_MEMORY(error);
    }
    (*run)->tool = tool;
    (*run)->limits = limits;
    e2b_status status = read_arguments(*run, arguments, error);
    if (status != E2B_OK) {
        e2b__tool_free(*run);
        *run = NULL;
    }
    return status;
}

const void *e2b__tool_request(const e2b__tool_run *run) {
    return run->request;
}

static void *access_of(const e2b__tool_run *run) {
    return (char *)run->request + run->tool->operation->access_offset;
}

/* In a sandbox's or a volume's operation, its id is the request's first field. */
const char *e2b__tool_target(const e2b__tool_run *run) {
    const e2b__operation *operation = run->tool->operation;
    if (operation->host->kind == E2B__HOST_API) {
        return NULL;
    }
    return *(const char *const *)e2b__field_get(operation->request, &operation->request->fields[0],
                                                run->request);
}

void e2b__tool_set_sandbox(e2b__tool_run *run, const e2b_sandbox_access *sandbox) {
    const char *id = e2b__tool_target(run);
    e2b_sandbox_access *access = access_of(run);
    *access = *sandbox;
    access->id = id;
}

void e2b__tool_set_volume(e2b__tool_run *run, const e2b_volume_access *volume) {
    *(e2b_volume_access *)access_of(run) = *volume;
}

void e2b__tool_follow_pages(e2b__tool_run *run) {
    run->pager = (e2b__pager){.operation = run->tool->operation, .request = run->request};
}

bool e2b__tool_has_more(const e2b__tool_run *run) {
    return run->pager.has_more;
}

static void hang_up(e2b__tool_run *run) {
    run->hung_up = true;
    e2b_call_cancel(run->call);
}

static bool has_events(const e2b__tool_run *run) {
    return run->events.size > 0 || run->latest.size > 0;
}

static void on_wait_timer(e2b__timer *timer) {
    e2b__tool_run *run = E2B__CONTAINER_OF(timer, e2b__tool_run, wait_timer);
    if (has_events(run) || run->wait_is_over || run->wait_ms >= FIRST_EVENT_MS) {
        hang_up(run);
        return;
    }
    run->wait_is_over = true;
    e2b__timer_set(e2b__client_timers(run->client), timer,
                   e2b__after(e2b__now(), FIRST_EVENT_MS - run->wait_ms));
}

static e2b_flow on_event(void *context, const void *event) {
    e2b__tool_run *run = context;
    bool is_full = run->latest.size > 0;
    run->omitted += is_full;
    e2b__buffer_truncate(&run->latest, 0);
    e2b__json_encode(&run->latest, E2B__DIALECT_TOOL, run->tool->operation->receives.schema, event);
    if (!is_full && run->events.size + run->latest.size <= run->limits.max_output) {
        e2b__json_raw(&run->events, e2b__buffer_text(&run->latest));
        e2b__buffer_truncate(&run->latest, 0);
    }
    if (run->wait_is_over) {
        hang_up(run);
    }
    return E2B_CONTINUE;
}

static void write_events(const e2b__tool_run *run, bool finished, e2b__buffer *out) {
    bool keeps_latest = run->latest.size > 0 && run->latest.size <= run->limits.max_output;
    int64_t omitted = run->omitted + (run->latest.size > 0 && !keeps_latest);
    e2b__json_open(out, '{');
    e2b__json_put_open(out, "events", '[');
    e2b__buffer_add(out, run->events.data, run->events.size);
    if (keeps_latest) {
        e2b__json_raw(out, run->latest.data);
    }
    e2b__json_close(out, ']');
    e2b__json_put_bool(out, "finished", finished);
    if (omitted > 0) {
        e2b__json_put_int(out, "omittedEvents", omitted);
    }
    e2b__json_close(out, '}');
    out->failed = out->failed || run->events.failed || run->latest.failed;
}

static void write_result(const e2b__operation *operation, const void *result, e2b__buffer *out) {
    const e2b__schema *body = operation->receives.schema;
    bool has_nothing = !body || (body->kind == E2B__KIND_OBJECT && body->count == 0);
    if (has_nothing && operation->result->count <= (body ? 1 : 0)) {
        e2b__json_raw(out, "{\"ok\":true}");
    } else {
        e2b__json_encode(out, E2B__DIALECT_TOOL, operation->result, result);
    }
}

static void on_done(void *context, void *result, const e2b_error *outcome) {
    e2b__tool_run *run = context;
    const e2b__operation *operation = run->tool->operation;
    e2b_error error = *outcome;
    e2b__buffer json = {0};
    run->call = NULL;
    e2b__timer_set(e2b__client_timers(run->client), &run->wait_timer, E2B__NEVER);
    if (run->hung_up && error.kind == E2B_ERROR_CANCELLED) {
        /* Unless the server has answered, nothing shows that the work ever began. */
        error.kind = error.http_status / 100 == 2 ? E2B_OK : E2B_ERROR_TIMEOUT;
        e2b__error_prefix(&error, "no reply came within waitMs");
    }
    if (e2b__is_stream(&operation->receives) && (error.kind == E2B_OK || has_events(run))) {
        write_events(run, result != NULL, &json);
    } else if (result &&
               (!run->pager.operation || e2b__pager_turn(&run->pager, result, &error) == E2B_OK)) {
        write_result(operation, result, &json);
    }
    e2b_free(result);
    if (json.failed) {
        e2b__buffer_release(&json);
        e2b__error_set(&error, E2B_ERROR_NO_MEMORY, NULL, "out of memory for the result");
    }
    run->done(run->context, json.data, &error);
    e2b__buffer_release(&json);
}

e2b_status e2b__tool_start(e2b__tool_run *run, e2b_client *client, e2b__tool_done *done,
                           void *context, e2b_call **call, e2b_error *error) {
    const e2b__operation *operation = run->tool->operation;
    e2b__observer observer = {.done = on_done, .event = on_event, .context = run};
    run->client = client;
    run->done = done;
    run->context = context;
    E2B__TRY(e2b__invoke_observed(client, operation, run->request, &observer, &run->call, error));
    *call = run->call;
    if (e2b__is_stream(&operation->receives)) {
        run->wait_timer.fire = on_wait_timer;
        e2b__timer_set(e2b__client_timers(client), &run->wait_timer,
                       e2b__after(e2b__now(), run->wait_ms));
    }
    return E2B_OK;
}

void e2b__tool_free(e2b__tool_run *run) {
    if (run) {
        e2b__buffer_release(&run->events);
        e2b__buffer_release(&run->latest);
        e2b__buffer_release(&run->pager.cursors);
        e2b_free(run);
    }
}
