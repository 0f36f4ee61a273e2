#include "sdk/task/forward.h"

#include <e2b/secret.h>

#include <string.h>

#define FEATURE "secrets"

/* A call that names one secret. */
typedef struct naming {
    e2b__task task;
    e2b__forward call;
    e2b_error refusal;
} naming;

typedef struct listing {
    e2b__task task;
    const char *next_token;
    e2b__buffer items;
} listing;

static e2b_status fetch_page(e2b__task *task, const char *token) {
    e2b_secrets_list_request request = {.next_token = token};
    e2b__forward call = {E2B__SEND(secrets_list, &request), .size = sizeof(e2b_secrets_list_result),
                         .optional_feature = FEATURE};
    return e2b__forward_to(task->call.client, call, e2b__child(task), &task->error);
}

static e2b_status naming_step(e2b__task *task) {
    naming *self = (naming *)task;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task,
                 e2b__forward_to(task->call.client, self->call, e2b__child(task), &task->error));
    if (task->error.kind == E2B_ERROR_NOT_FOUND || task->error.kind == E2B_ERROR_UNSUPPORTED) {
        /* If there is a list, it was the secret that was missing, and not the route. */
        self->refusal = task->error;
        E2B__ATTEMPT(task, fetch_page(task, NULL));
        task->error = task->error.kind == E2B_ERROR_UNSUPPORTED ? task->error : self->refusal;
    }
    E2B__TRY(task->error.kind);
    task->result = task->reply;
    task->reply = NULL;
    E2B__END(task);
}

static e2b_status forward_named(e2b_client *client, e2b__forward call, e2b__listener listener,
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
    e2b__forward call = {E2B__SEND(secrets_create, &request), E2B__GIVE(secrets_create, body),
                         .optional_feature = FEATURE};
    return e2b__forward_to(client, call, listener, error);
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
    e2b__forward call = {E2B__SEND(secrets_update, &request), E2B__GIVE(secrets_update, body)};
    return forward_named(client, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_api_secret, e2b_secret_update,
                   (e2b_client * client, const char *secret, const char *value,
                    const e2b_secret_options *options),
                   update_secret, (client, secret, value, options))

static e2b_status get_info(e2b_client *client, const char *secret, e2b__listener listener,
                           e2b_error *error) {
    e2b_secrets_get_request request = {.secret_id = secret};
    e2b__forward call = {E2B__SEND(secrets_get, &request), E2B__GIVE(secrets_get, body)};
    return forward_named(client, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_api_secret, e2b_secret_get_info, (e2b_client * client, const char *secret),
                   get_info, (client, secret))

static e2b_status delete_secret(e2b_client *client, const char *secret, e2b__listener listener,
                                e2b_error *error) {
    e2b_secrets_delete_request request = {.secret_id = secret};
    e2b__forward call = {E2B__SEND(secrets_delete, &request)};
    return forward_named(client, call, listener, error);
}

E2B__EXPORT(e2b_secret_delete, (e2b_client * client, const char *secret), delete_secret,
            (client, secret))

static void release_listing(e2b__task *task) {
    e2b__buffer_release(&((listing *)task)->items);
}

/* The result takes the page over, since the items point into it. */
static e2b_status take_page(listing *self) {
    e2b_secrets_list_result *page = self->task.reply;
    e2b_api_secret_list *all = self->task.result;
    if (self->next_token && strcmp(self->next_token, page->next_token) == 0) {
        return E2B__FAIL(&self->task.error, E2B_ERROR_MALFORMED,
                         "malformed reply: a page names itself as the next one");
    }
    self->next_token = *page->next_token ? page->next_token : NULL;
    self->task.reply = NULL;
    e2b__owner_adopt(all, page);
    e2b__buffer_add(&self->items, page->body.items, page->body.count * sizeof *all->items);
    all->count += page->body.count;
    return E2B_OK;
}

static e2b_status listing_step(e2b__task *task) {
    listing *self = (listing *)task;
    E2B__BEGIN(task);
    E2B__TRY(e2b__task_give(task, &(e2b_api_secret_list){0}, sizeof(e2b_api_secret_list)));
    do {
        E2B__AWAIT(task, fetch_page(task, self->next_token));
        E2B__TRY(take_page(self));
    } while (self->next_token);
    e2b_api_secret_list *all = task->result;
    all->items = (const void *)e2b__arena_take(e2b__owner_arena(all), &self->items);
    E2B__TRY(all->items ? E2B_OK : E2B__FAIL_MEMORY(&task->error));
    E2B__END(task);
}

static e2b_status list_secrets(e2b_client *client, e2b__listener listener, e2b_error *error) {
    listing *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->task.release = release_listing;
    return e2b__task_start(&self->task, listing_step, error);
}

E2B__EXPORT_GIVING(e2b_api_secret_list, e2b_secret_list, (e2b_client * client), list_secrets,
                   (client))
