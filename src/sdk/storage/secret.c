#include "base/hand_over.h"
#include "base/utf8.h"
#include "sdk/task/plain_call.h"

#include <e2b/secret.h>

#define FEATURE "secrets"

/* A call that names one secret. */
typedef struct naming {
    e2b__task task;
    e2b__plain_call call;
    e2b_error refusal;
} naming;

static e2b_status fetch_page(e2b__task *task) {
    e2b__plain_call call = {E2B__SEND(secrets_list, NULL), .optional_feature = FEATURE};
    return e2b__plain_call_to(task->call.client, call, e2b__child(task), &task->error);
}

static e2b_status naming_step(e2b__task *task) {
    naming *self = (naming *)task;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task,
                 e2b__plain_call_to(task->call.client, self->call, e2b__child(task), &task->error));
    if (task->error.kind == E2B_ERROR_NOT_FOUND || task->error.kind == E2B_ERROR_UNSUPPORTED) {
        /* If there is a list, it was the secret that was missing, and not the route. */
        self->refusal = task->error;
        E2B__ATTEMPT(task, fetch_page(task));
        task->error = task->error.kind == E2B_ERROR_UNSUPPORTED ? task->error : self->refusal;
    }
    E2B__TRY(task->error.kind);
    task->result = task->reply;
    task->reply = NULL;
    E2B__END(task);
}

static e2b_status call_named(e2b_client *client, e2b__plain_call call, e2b__listener listener,
                             e2b_error *error) {
    naming *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->call = call;
    return e2b__task_start(&self->task, naming_step, error);
}

static e2b_status create_secret(e2b_client *client, const char *name, const char *value,
                                const e2b_secret_options *options, e2b__listener listener,
                                e2b_error *error) {
    e2b_secrets_create_request request = {
        .body = {.name = name, .value = value, .metadata = E2B__OR_DEFAULTS(options).metadata}};
    e2b__plain_call call = {E2B__SEND(secrets_create, &request), E2B__GIVE(secrets_create, body),
                            .optional_feature = FEATURE};
    return e2b__plain_call_to(client, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_api_secret, e2b_secret_create,
                   (e2b_client * client, const char *name, const char *value,
                    const e2b_secret_options *options),
                   create_secret, (client, name, value, options))

static e2b_status update_secret(e2b_client *client, const char *secret, const char *value,
                                const e2b_secret_options *options, e2b__listener listener,
                                e2b_error *error) {
    e2b_secrets_update_request request = {
        .secret_id = secret,
        .body = {.value = value, .metadata = E2B__OR_DEFAULTS(options).metadata}};
    e2b__plain_call call = {E2B__SEND(secrets_update, &request), E2B__GIVE(secrets_update, body)};
    return call_named(client, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_api_secret, e2b_secret_update,
                   (e2b_client * client, const char *secret, const char *value,
                    const e2b_secret_options *options),
                   update_secret, (client, secret, value, options))

static e2b_status get_info(e2b_client *client, const char *secret, e2b__listener listener,
                           e2b_error *error) {
    e2b_secrets_get_request request = {.secret_id = secret};
    e2b__plain_call call = {E2B__SEND(secrets_get, &request), E2B__GIVE(secrets_get, body)};
    return call_named(client, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_api_secret, e2b_secret_get_info, (e2b_client * client, const char *secret),
                   get_info, (client, secret))

typedef struct existence {
    e2b__task task;
    const char *secret; /* The caller's, and only for the first step. */
} existence;

static e2b_status existence_step(e2b__task *task) {
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, get_info(task->call.client, ((existence *)task)->secret, e2b__child(task),
                                &task->error));
    if (task->error.kind != E2B_ERROR_NOT_FOUND) {
        E2B__TRY(task->error.kind);
        E2B__TRY(e2b__task_answer(task, true));
    }
    E2B__END(task);
}

static e2b_status check_existence(e2b_client *client, const char *secret, e2b__listener listener,
                                  e2b_error *error) {
    existence *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->secret = secret;
    return e2b__task_start(&self->task, existence_step, error);
}

E2B__EXPORT_ANSWERING(e2b_secret_exists, (e2b_client * client, const char *secret), check_existence,
                      (client, secret))

static e2b_status delete_secret(e2b_client *client, const char *secret, e2b__listener listener,
                                e2b_error *error) {
    e2b_secrets_delete_request request = {.secret_id = secret};
    e2b__plain_call call = {E2B__SEND(secrets_delete, &request), .removes = true};
    return call_named(client, call, listener, error);
}

E2B__EXPORT(e2b_secret_delete, (e2b_client * client, const char *secret), delete_secret,
            (client, secret))

static e2b_status list_secrets(e2b_client *client, e2b__listener listener, e2b_error *error) {
    e2b__plain_call call = {E2B__SEND(secrets_list, NULL), .optional_feature = FEATURE};
    return e2b__plain_call_pages(client, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_api_secret_list, e2b_secret_list, (e2b_client * client), list_secrets,
                   (client))

/* U+0080 to U+009F are control characters too. */
static bool fits_placeholder(const char *name) {
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        if (*at < ' ' || strchr("{}\x7F", *at) || (*at == 0xC2 && at[1] < 0xA0)) {
            return false;
        }
    }
    return *name && e2b__utf8_is_valid(name, strlen(name));
}

e2b_status e2b_secret_placeholder(const char *name, char **text, e2b_error *error) {
    e2b__buffer written = {0};
    e2b_status status = E2B_OK;
    if (name && fits_placeholder(name)) {
        e2b__buffer_format(&written, E2B_SECRET("%s"), name);
    } else {
        status = E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                           "a secret's name must be text with no braces or control characters");
    }
    return e2b__hand_over(status, &written, text, error);
}
