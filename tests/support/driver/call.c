/* Orders that call an operation. */
#include "driver.h"

#include "base/fail.h"

#include <dlfcn.h>
#include <string.h>

typedef e2b_status blocking_fn(e2b_client *, const void *, void *, e2b_error *);

typedef struct stream {
    const e2b__operation *operation;
    const cJSON *next_message;
    int64_t events_left; /* It never reaches 0 unless the order says when to stop. */
    e2b__arena *scratch;
    e2b__buffer *answer;
    void *result;
    e2b_error *error;
} stream;

static e2b_client *client;

e2b_status driver_set_client(const cJSON *options, e2b_error *error) {
    e2b_client_free(client);
    client = NULL;
    e2b_client_options settings = {
        .api_key = e2b__json_member_text(options, "api_key"),
        .domain = e2b__json_member_text(options, "domain"),
        .api_url = e2b__json_member_text(options, "api_url"),
        .sandbox_url = e2b__json_member_text(options, "sandbox_url"),
        .volume_url = e2b__json_member_text(options, "volume_url"),
        .http_version = e2b__json_member_text(options, "http_version"),
        .rpc_codec = e2b__json_member_text(options, "rpc_codec"),
        .proxy = e2b__json_member_text(options, "proxy"),
        .no_proxy = e2b__json_member_text(options, "no_proxy"),
        .ca_file = e2b__json_member_text(options, "ca_file"),
        .timeout_ms = driver_number(options, "timeout_ms"),
        .max_json_depth = (int32_t)driver_number(options, "max_json_depth"),
        .max_reply_size = (size_t)driver_number(options, "max_reply_size"),
    };
    if (e2b__json_member(options, "max_retries")) {
        E2B_SET(settings.max_retries, (int32_t)driver_number(options, "max_retries"));
    }
    return options ? e2b_client_new(&settings, &client, error) : E2B_OK;
}

static void set_access(const e2b__operation *operation, const cJSON *given, void *request) {
    void *access = (char *)request + operation->access_offset;
    const char *domain = e2b__json_member_text(given, "domain");
    const char *token = e2b__json_member_text(given, "token");
    if (operation->host->kind == E2B__HOST_VOLUME) {
        *(e2b_volume_access *)access = (e2b_volume_access){domain, token};
    } else if (operation->host->kind == E2B__HOST_SANDBOX) {
        e2b_sandbox_access *sandbox = access;
        *sandbox = (e2b_sandbox_access){sandbox->id, domain, token,
                                        e2b__json_member_text(given, "traffic_token")};
    }
}

static e2b_status set_parts(const cJSON *files, e2b_part_list *list, e2b__arena *scratch,
                            e2b_error *error) {
    e2b_part *part = e2b__arena_array(scratch, (size_t)cJSON_GetArraySize(files), sizeof *part);
    if (!part) {
        return E2B__FAIL_MEMORY(error);
    }
    *list = (e2b_part_list){part, (size_t)cJSON_GetArraySize(files)};
    for (const cJSON *file = files->child; file; file = file->next) {
        void *bytes;
        E2B__TRY(driver_read(&e2b__bytes_schema, file, scratch, &bytes, error));
        *part++ = (e2b_part){file->string, {.bytes = *(e2b_bytes *)bytes}};
    }
    return E2B_OK;
}

static e2b_status read_request(const e2b__operation *operation, const cJSON *order,
                               e2b__arena *scratch, void **request, e2b_error *error) {
    const cJSON *options = e2b__json_member(order, "options");
    const cJSON *parts = e2b__json_member(order, "parts");
    E2B__TRY(driver_read(operation->request, e2b__json_member(order, "request"), scratch, request,
                         error));
    *(e2b_call_options *)*request = (e2b_call_options){
        .timeout_ms = driver_number(options, "timeout_ms"),
        .idle_timeout_ms = driver_number(options, "idle_timeout_ms"),
        .compress = cJSON_IsTrue(e2b__json_member(options, "compress")),
    };
    set_access(operation, e2b__json_member(order, "access"), *request);
    return parts && operation->parts_offset > 0
               ? set_parts(parts, (void *)((char *)*request + operation->parts_offset), scratch,
                           error)
               : E2B_OK;
}

static e2b_flow on_event(void *context, const void *event) {
    stream *self = context;
    e2b__json_encode(self->answer, E2B__DIALECT_WIRE, self->operation->receives.schema, event);
    return --self->events_left == 0 ? E2B_STOP : E2B_CONTINUE;
}

static e2b_flow on_next_message(void *context, void *message) {
    stream *self = context;
    const cJSON *node = self->next_message;
    if (!node) {
        return E2B_STOP;
    }
    self->next_message = node->next;
    e2b__decoder decoder = {self->scratch, E2B__DIALECT_WIRE, E2B__HIGHEST_JSON_DEPTH, NULL};
    return e2b__json_decode(&decoder, self->operation->sends.schema, node, message) == E2B_OK
               ? E2B_CONTINUE
               : E2B_ABORT;
}

static void on_done(void *context, void *result, const e2b_error *error) {
    stream *self = context;
    self->result = result;
    *self->error = *error;
}

/* The tables do not say where a request keeps its typed callbacks, so streams are observed. */
static e2b_status run_stream(stream *self, const void *request) {
    e2b__observer observer = {
        .done = on_done, .event = on_event, .next_message = on_next_message, .context = self};
    E2B__TRY(e2b__invoke_observed(client, self->operation, request, &observer, NULL, self->error));
    e2b__json_put_open(self->answer, "events", '[');
    while (e2b_client_pending(client) > 0) {
        e2b_client_process(client, -1, NULL);
    }
    e2b__json_close(self->answer, ']');
    return self->error->kind;
}

static e2b_status find_export(const char *name, blocking_fn **function, e2b_error *error) {
    void *program = dlopen(NULL, RTLD_NOW);
    void *symbol = program && name ? dlsym(program, name) : NULL;
    memcpy(function, &symbol, sizeof symbol);
    if (program) {
        dlclose(program);
    }
    return symbol ? E2B_OK : E2B__FAIL(error, E2B_ERROR_MISUSE, "the function is not exported");
}

static e2b_status write_pages(const e2b__operation *operation, blocking_fn *next_page,
                              const void *request, e2b__buffer *answer, e2b_error *error) {
    void *page = NULL;
    e2b__json_put_open(answer, "pages", '[');
    while (next_page(client, request, &page, error) == E2B_OK && page) {
        e2b__json_encode(answer, E2B__DIALECT_WIRE, operation->result, page);
    }
    e2b__json_close(answer, ']');
    return error->kind;
}

e2b_status driver_call(const e2b__operation *operation, const cJSON *order, e2b__arena *scratch,
                       e2b__buffer *answer, e2b_error *error) {
    void *request;
    blocking_fn *function;
    E2B__TRY(read_request(operation, order, scratch, &request, error));
    E2B__TRY(find_export(e2b__json_member_text(order, "function"), &function, error));
    if (cJSON_IsTrue(e2b__json_member(order, "pages"))) {
        return write_pages(operation, function, request, answer, error);
    }
    const cJSON *messages = e2b__json_member(order, "messages");
    stream self = {operation,
                   messages ? messages->child : NULL,
                   driver_number(order, "stop_after"),
                   scratch,
                   answer,
                   .error = error};
    E2B__TRY(e2b__is_stream(&operation->sends) || e2b__is_stream(&operation->receives)
                 ? run_stream(&self, request)
                 : function(client, request, &self.result, error));
    driver_write_result(answer, operation, self.result);
    e2b_free(self.result);
    return E2B_OK;
}
