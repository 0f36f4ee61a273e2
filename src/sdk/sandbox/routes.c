#include "sdk/sandbox/routes.h"

#include "base/ascii.h"
#include "call/client.h"
#include "call/warm_up.h"

#include <string.h>

enum {
    /* What the newer routes assume. The older ones give 15 seconds, or demand a number. */
    DEFAULT_SECONDS = 300
};

static const struct {
    const e2b__operation *newer;
    const e2b__operation *older;
} ROUTES[] = {
    [E2B__ROUTE_CREATE] = {&e2b__sandboxes_create_operation, &e2b__sandboxes_create_v1_operation},
    [E2B__ROUTE_CONNECT] = {&e2b__sandboxes_connect_operation,
                            &e2b__sandboxes_connect_v1_operation},
};

static const e2b__field *field_named(const e2b__schema *schema, const char *name) {
    for (size_t i = 0; i < schema->count; i++) {
        if (strcmp(schema->fields[i].name, name) == 0) {
            return &schema->fields[i];
        }
    }
    return NULL;
}

static bool is_empty_text(const e2b__field *field, const void *value) {
    return field->schema->kind == E2B__KIND_STRING && e2b__value_is_default(field->schema, value);
}

/* Gives each field that is set in `source` to its namesake in `target`, which borrows the value. */
static e2b_status convert(e2b__task *task, const e2b__schema *from, const void *source,
                          const e2b__schema *to, void *target) {
    for (size_t i = 0; i < from->count; i++) {
        const e2b__field *field = &from->fields[i];
        const e2b__field *twin = field_named(to, field->name);
        const void *value = e2b__field_get(from, field, source);
        if (twin && e2b__field_is_null(field, source)) {
            e2b__field_set_null(twin, target);
        }
        if (!value || (!twin && is_empty_text(field, value))) {
            continue;
        }
        bool nests = twin && field->schema->kind == E2B__KIND_OBJECT &&
                     twin->schema->kind == E2B__KIND_OBJECT;
        if (!twin || (twin->schema != field->schema && !nests)) {
            return E2B__FAIL_AT(&task->error, E2B_ERROR_UNSUPPORTED,
                                &(e2b__path){.name = field->name},
                                "is unsupported on this host, whose older route cannot carry it");
        }
        void *place = e2b__field_put(to, twin, target, task->arena);
        E2B__TRY(place ? E2B_OK : E2B__FAIL_MEMORY(&task->error));
        if (twin->schema == field->schema) {
            memcpy(place, value, field->schema->size);
        } else {
            E2B__TRY(convert(task, field->schema, value, twin->schema, place));
        }
    }
    return E2B_OK;
}

/* For a scalar, if the body has such a field and it is not set. */
static void set_default(const e2b__payload *sends, void *request, const char *name,
                        const void *value) {
    void *body = (char *)request + sends->offset;
    const e2b__field *field = field_named(sends->schema, name);
    if (field && !e2b__field_get(sends->schema, field, body)) {
        memcpy(e2b__field_put(sends->schema, field, body, NULL), value, field->schema->size);
    }
}

static e2b_status take_older(e2b__routing *self, e2b__task *task) {
    const e2b__operation *older = ROUTES[self->route].older;
    void *request = e2b__arena_array(task->arena, 1, older->request->size);
    E2B__TRY(request ? E2B_OK : E2B__FAIL_MEMORY(&task->error));
    memcpy(request, self->newer_request, sizeof(e2b_call_options));
    E2B__TRY(convert(task, ROUTES[self->route].newer->request, self->newer_request, older->request,
                     request));
    set_default(&older->sends, request, "timeout", &(int32_t){DEFAULT_SECONDS});
    /* Without it, a host of that age lets anyone who knows the id into the sandbox. */
    set_default(&older->sends, request, "secure", &(bool){true});
    self->operation = older;
    self->request = request;
    return E2B_OK;
}

e2b_status e2b__routing_begin(e2b__routing *self, e2b__task *task, e2b__route route,
                              const void *request, const char *subject) {
    *self = (e2b__routing){.operation = ROUTES[route].newer, .route = route};
    self->request = self->newer_request = e2b__task_request(task, self->operation, request);
    self->subject = e2b__task_text(task, subject ? subject : "");
    if (!self->request || !self->subject) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    /* Whoever creates or connects is about to use the sandbox. */
    e2b__warm_up(task->call.client, &e2b__envd_health_operation);
    /* What only the newer route can carry is still offered to it, since hosts get upgraded. */
    bool is_absent = task->call.client->absent_routes & 1U << route;
    if (is_absent && take_older(self, task) == E2B_ERROR_NO_MEMORY) {
        return E2B_ERROR_NO_MEMORY;
    }
    return e2b__succeed(&task->error);
}

static bool has_word(const char *text, const char *word) {
    size_t size = strlen(word);
    for (const char *at = text; size > 0 && (at = strstr(at, word)); at++) {
        if ((at == text || !e2b__ascii_is_alphanumeric(at[-1])) &&
            !e2b__ascii_is_alphanumeric(at[size])) {
            return true;
        }
    }
    return false;
}

/* Hosts word a missing route in many ways, some of which repeat the path. So a 404 may be the
 * route's unless it names what was asked for. A wrong guess costs a second 404, and no more. */
static bool may_lack_route(const e2b__routing *self, const e2b_error *error) {
    bool names_subject =
        has_word(error->message, self->subject) && !strstr(error->message, "/sandboxes");
    return error->http_status == 405 || (error->http_status == 404 && !names_subject);
}

bool e2b__routing_falls_back(e2b__routing *self, e2b__task *task) {
    bool may_repeat = self->operation->flags & E2B__OPERATION_RESENDABLE;
    if (task->error.kind == E2B_OK || self->operation != ROUTES[self->route].newer ||
        !may_lack_route(self, &task->error) || e2b__task_has_lost_caller(task) ||
        (task->error.may_have_taken_effect && !may_repeat)) {
        return false;
    }
    self->refusal = task->error;
    bool falls_back = take_older(self, task) == E2B_OK;
    task->error.may_have_taken_effect = self->refusal.may_have_taken_effect;
    return falls_back;
}

const e2b_api_sandbox *e2b__routing_end(e2b__routing *self, e2b__task *task) {
    bool is_older = self->operation == ROUTES[self->route].older;
    if (task->error.kind != E2B_OK) {
        bool may_have_taken_effect =
            task->error.may_have_taken_effect || self->refusal.may_have_taken_effect;
        /* With neither route known to be there, the first answer is the one to believe. */
        if (is_older && self->refusal.http_status == 404 && may_lack_route(self, &task->error)) {
            task->error = self->refusal;
        }
        task->error.may_have_taken_effect = may_have_taken_effect;
        return NULL;
    }
    unsigned *absent = &task->call.client->absent_routes;
    *absent = is_older ? *absent | 1U << self->route : *absent & ~(1U << self->route);
    return (const void *)((const char *)task->reply + self->operation->receives.offset);
}

typedef struct connection {
    e2b__task task;
    /* The caller's, and only for the first step. */
    const e2b_sandboxes_connect_request *request;
    e2b__routing routing;
} connection;

static e2b_status give_connection(e2b__task *task, const e2b_api_sandbox *sandbox) {
    if (!sandbox) {
        return task->error.kind;
    }
    e2b_sandboxes_connect_result result = {*(const int32_t *)task->reply, *sandbox};
    return e2b__task_give(task, &result, sizeof result);
}

static e2b_status connect_step(e2b__task *task) {
    connection *self = (connection *)task;
    e2b__routing *routing = &self->routing;
    E2B__BEGIN(task);
    E2B__TRY(e2b__routing_begin(routing, task, E2B__ROUTE_CONNECT, self->request,
                                self->request->sandbox_id));
    do {
        E2B__ATTEMPT(task, e2b__task_call(task, routing->operation, routing->request));
    } while (e2b__routing_falls_back(routing, task));
    E2B__TRY(give_connection(task, e2b__routing_end(routing, task)));
    E2B__END(task);
}

e2b_status e2b__await_connect(e2b__task *task, const e2b_sandboxes_connect_request *request) {
    connection *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, task->call.client, e2b__child(task), &task->error));
    self->request = request;
    return e2b__task_start(&self->task, connect_step, &task->error);
}
