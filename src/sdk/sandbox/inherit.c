#include "sdk/sandbox/inherit.h"

#include "sdk/sandbox/marks.h"

static bool is_mark(const char *key) {
    return strncmp(key, E2B__KEY_PREFIX, strlen(E2B__KEY_PREFIX)) == 0;
}

/* E2B gives each sandbox its own. */
static bool is_identity(const char *name) {
    static const char *const names[] = {"E2B_SANDBOX", "E2B_SANDBOX_ID", "E2B_TEMPLATE_ID",
                                        "E2B_EVENTS_ADDRESS"};
    for (size_t i = 0; i < E2B__COUNT(names); i++) {
        if (strcmp(name, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

static e2b_string_map merged(e2b__task *task, e2b_string_map own, e2b_string_map parents,
                             bool (*stays_behind)(const char *key)) {
    /* Left for the request's own check to refuse. */
    if (!own.items && own.count > 0) {
        return own;
    }
    e2b__buffer entries = {0};
    for (size_t i = 0; i < parents.count; i++) {
        if (!stays_behind(parents.items[i].key)) {
            e2b__buffer_add(&entries, &parents.items[i], sizeof *parents.items);
        }
    }
    size_t count = entries.size / sizeof *parents.items;
    const void *items = e2b__task_take(task, &entries);
    return task->out_of_memory || count == 0
               ? own
               : e2b__task_overlay(task, (e2b_string_map){items, count}, own);
}

void e2b__inherit_variables(e2b__task *task, e2b_sandbox_options *options,
                            e2b_string_map variables) {
    options->env_vars = merged(task, options->env_vars, variables, is_identity);
}

static e2b_status inherit_volumes(e2b__task *task, e2b_sandbox_options *options,
                                  e2b_api_sandbox_volume_mount_list mounts) {
    e2b_api_sandbox_volume_mount_params *items =
        e2b__arena_array(task->arena, mounts.count, sizeof *items);
    for (size_t i = 0; items && i < mounts.count; i++) {
        items[i].name = mounts.items[i].name;
        items[i].path = mounts.items[i].path;
    }
    options->volume_mounts = (e2b_api_sandbox_volume_mount_params_list){items, mounts.count};
    return items ? E2B_OK : E2B__FAIL_MEMORY(&task->error);
}

static bool only_denies_all_traffic(const e2b_api_sandbox_network_config_params *network) {
    return network->deny_out.count == 1 &&
           strcmp(network->deny_out.items[0], E2B_ALL_TRAFFIC) == 0 &&
           network->allow_out.count == 0;
}

/* Through JSON, so that a setting which the spec gains is inherited too. */
static e2b_status inherit_network(e2b__task *task, e2b_sandbox_options *options,
                                  const e2b_api_sandbox_network_config *parents) {
    char *json;
    e2b_api_sandbox_network_config_params *network;
    E2B__TRY(e2b_api_sandbox_network_config_to_json(parents, &json, &task->error));
    e2b__owner_adopt(task, json);
    E2B__TRY(e2b_api_sandbox_network_config_params_from_json(json, strlen(json), &network,
                                                             &task->error));
    e2b__owner_adopt(task, network);
    e2b_optional_bool internet = options->allow_internet_access;
    /* An allowance would outweigh the denial that was asked for. */
    if (internet.present && !internet.value) {
        network->allow_out = (e2b_string_list){0};
    } else if (internet.value && only_denies_all_traffic(network)) {
        network->deny_out = (e2b_string_list){0};
    }
    options->network = network;
    return E2B_OK;
}

e2b_status e2b__inherit_settings(e2b__task *task, e2b_sandbox_options *options,
                                 const e2b_api_sandbox_detail *parent) {
    options->metadata = merged(task, options->metadata, parent->metadata, is_mark);
    if (!options->volume_mounts.items && parent->volume_mounts.count > 0) {
        E2B__TRY(inherit_volumes(task, options, parent->volume_mounts));
    }
    if (!options->network && parent->has_network) {
        E2B__TRY(inherit_network(task, options, &parent->network));
    }
    bool is_chosen = options->allow_internet_access.present || options->allow_internet_access.value;
    if (!is_chosen && parent->has_allow_internet_access && !parent->allow_internet_access_is_null) {
        E2B_SET(options->allow_internet_access, parent->allow_internet_access);
    }
    return E2B_OK;
}
