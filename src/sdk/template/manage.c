/* Templates that have been built, and their tags. Each of these is one call to the API. */
#include "sdk/task/plain_call.h"

#include <e2b/template.h>

/* Another team's name is refused, and so exists. */
static void review_lookup(e2b__task *task) {
    e2b_status kind = task->error.kind;
    if (kind == E2B_OK || kind == E2B_ERROR_PERMISSION || kind == E2B_ERROR_NOT_FOUND) {
        e2b__succeed(&task->error);
        e2b__task_answer(task, kind != E2B_ERROR_NOT_FOUND);
    }
}

static e2b_status look_up(e2b_client *client, const char *name, e2b__listener listener,
                          e2b_error *error) {
    e2b_templates_get_by_alias_request request = {.alias = name};
    e2b__plain_call call = {E2B__SEND(templates_get_by_alias, &request), .review = review_lookup};
    return e2b__plain_call_to(client, call, listener, error);
}

E2B__EXPORT_ANSWERING(e2b_template_exists, (e2b_client * client, const char *name), look_up,
                      (client, name))

static e2b_status delete_template(e2b_client *client, const char *name, e2b__listener listener,
                                  e2b_error *error) {
    e2b_templates_delete_request request = {.template_id = name};
    e2b__plain_call call = {E2B__SEND(templates_delete, &request)};
    return e2b__plain_call_to(client, call, listener, error);
}

E2B__EXPORT(e2b_template_delete, (e2b_client * client, const char *name), delete_template,
            (client, name))

static e2b_status add_tags(e2b_client *client, const char *target, e2b_string_list tags,
                           e2b__listener listener, e2b_error *error) {
    e2b_tags_assign_request request = {.body = {.target = target, .tags = tags}};
    e2b__plain_call call = {E2B__SEND(tags_assign, &request)};
    return e2b__plain_call_to(client, call, listener, error);
}

E2B__EXPORT(e2b_template_add_tags, (e2b_client * client, const char *target, e2b_string_list tags),
            add_tags, (client, target, tags))

static e2b_status remove_tags(e2b_client *client, const char *name, e2b_string_list tags,
                              e2b__listener listener, e2b_error *error) {
    e2b_tags_delete_request request = {.body = {.name = name, .tags = tags}};
    e2b__plain_call call = {E2B__SEND(tags_delete, &request)};
    return e2b__plain_call_to(client, call, listener, error);
}

E2B__EXPORT(e2b_template_remove_tags, (e2b_client * client, const char *name, e2b_string_list tags),
            remove_tags, (client, name, tags))

static e2b_status list_tags(e2b_client *client, const char *name, e2b__listener listener,
                            e2b_error *error) {
    e2b_tags_list_request request = {.template_id = name};
    e2b__plain_call call = {E2B__SEND(tags_list, &request), E2B__GIVE(tags_list, body)};
    return e2b__plain_call_to(client, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_api_template_tag_list, e2b_template_list_tags,
                   (e2b_client * client, const char *name), list_tags, (client, name))
