#include "sdk/sandbox/handle.h"

#include "base/fail.h"
#include "base/utf8.h"
#include "sdk/sandbox/marks.h"

#include <stdlib.h>

static const struct {
    const char *since;
    const char *what;
} FEATURES[] = {
    [E2B_FEATURE_ANY] = {"0.1.0", "using a sandbox"},
    [E2B_FEATURE_RECURSIVE_WATCH] = {"0.1.4", "a recursive watch"},
    [E2B_FEATURE_METRICS] = {"0.1.5", "reading metrics"},
    [E2B_FEATURE_NO_STDIN] = {"0.3.0", "a command with no input"},
    [E2B_FEATURE_DEFAULT_USER] = {"0.4.0", "a default user"},
    [E2B_FEATURE_CLOSE_STDIN] = {"0.5.2", "closing a command's input"},
    [E2B_FEATURE_RAW_UPLOAD] = {"0.5.7", "a raw upload"},
    [E2B_FEATURE_FILE_METADATA] = {"0.6.2", "file metadata"},
    [E2B_FEATURE_WATCH_ENTRIES] = {"0.6.3", "a watch with entries"},
    [E2B_FEATURE_WATCH_NETWORK_MOUNTS] = {"0.6.4", "watching a network mount"},
};

e2b_sandbox e2b__sandbox_from_reply(e2b_client *client, const e2b_api_sandbox *reply) {
    e2b_sandbox_access access = {reply->sandbox_id, reply->domain, reply->envd_access_token,
                                 reply->traffic_access_token};
    return (e2b_sandbox){
        .client = client, .access = access, .envd_version = reply->envd_version, .seed = ""};
}

e2b_sandbox e2b__sandbox_from_info(e2b_client *client, const e2b_api_sandbox_detail *info) {
    e2b_sandbox_access access = {info->sandbox_id, info->domain, info->envd_access_token, ""};
    const char *seed = e2b__marked_seed(info->metadata);
    return (e2b_sandbox){client,
                         access,
                         info->envd_version,
                         seed ? seed : "",
                         e2b__marked_idle_seconds(info->metadata),
                         NULL};
}

bool e2b__sandbox_copy(e2b_sandbox *copy, const e2b_sandbox *sandbox, e2b__arena *arena) {
    *copy = *sandbox;
    const char **texts[] = {&copy->access.id,           &copy->access.domain,
                            &copy->access.access_token, &copy->access.traffic_token,
                            &copy->envd_version,        &copy->seed};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        *texts[i] = e2b__arena_text(arena, *texts[i] ? *texts[i] : "");
        if (!*texts[i]) {
            return false;
        }
    }
    return !copy->mcp_token || (copy->mcp_token = e2b__arena_text(arena, copy->mcp_token));
}

/* `parts` is NULL if the caller's were. */
static e2b_status new_handle(e2b_client *client, const e2b_sandbox *parts, e2b_sandbox **sandbox,
                             e2b_error *error) {
    if (sandbox) {
        *sandbox = NULL;
    }
    if (!client || !parts || !sandbox) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE,
                         "the client, the sandbox or the place for its handle is NULL");
    }
    if (!e2b__text_is_set(parts->access.id)) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "the sandbox's id is missing");
    }
    e2b_sandbox *made = e2b__owner_new(sizeof *made);
    if (!made || !e2b__sandbox_copy(made, parts, e2b__owner_arena(made))) {
        e2b_free(made);
        return E2B__FAIL_MEMORY(error);
    }
    made->client = client;
    *sandbox = made;
    return e2b__succeed(error);
}

e2b_status e2b_sandbox_from_access(e2b_client *client, const e2b_sandbox_access *access,
                                   const char *envd_version, e2b_sandbox **sandbox,
                                   e2b_error *error) {
    return new_handle(
        client, access ? &(e2b_sandbox){.access = *access, .envd_version = envd_version} : NULL,
        sandbox, error);
}

e2b_status e2b_sandbox_copy_handle(const e2b_sandbox *sandbox, e2b_client *client,
                                   e2b_sandbox **copy, e2b_error *error) {
    return new_handle(client, sandbox, copy, error);
}

e2b_status e2b_fork_get_sandbox(const e2b_fork *item, e2b_sandbox **sandbox, e2b_error *error) {
    if (item && !item->sandbox && sandbox) {
        *sandbox = NULL;
        return E2B__FAIL(error, E2B_ERROR_SERVER, "the fork was not made: %s",
                         e2b__text_is_set(item->failure) ? item->failure : "no cause was given");
    }
    const e2b_sandbox *made = item ? item->sandbox : NULL;
    return new_handle(made ? made->client : NULL, made, sandbox, error);
}

static unsigned long next_number(const char **version) {
    char *end;
    unsigned long number = strtoul(*version, &end, 10);
    *version = end + (*end == '.');
    return number;
}

bool e2b__sandbox_has(const e2b_sandbox *sandbox, e2b_feature feature) {
    const char *have = sandbox->envd_version + (*sandbox->envd_version == 'v');
    const char *need = FEATURES[feature].since;
    /* A compatible host may name no version. It is then left to refuse what it lacks. */
    if (*have < '0' || *have > '9') {
        return true;
    }
    while (*need) {
        unsigned long ours = next_number(&have);
        unsigned long lowest = next_number(&need);
        if (ours != lowest) {
            return ours > lowest;
        }
    }
    return true;
}

e2b_status e2b_sandbox_require(const e2b_sandbox *sandbox, e2b_feature feature, e2b_error *error) {
    if (!sandbox || (size_t)feature >= sizeof FEATURES / sizeof *FEATURES) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE, "the sandbox is NULL, or the feature unknown");
    }
    if (e2b__sandbox_has(sandbox, feature)) {
        return e2b__succeed(error);
    }
    return E2B__FAIL(error, E2B_ERROR_UNSUPPORTED,
                     "%s is unsupported here: it needs envd %s, and this sandbox has %s",
                     FEATURES[feature].what, FEATURES[feature].since, sandbox->envd_version);
}

const char *e2b__sandbox_user(const e2b_sandbox *sandbox, const char *chosen) {
    if (e2b__text_is_set(chosen)) {
        return chosen;
    }
    return !sandbox || e2b__sandbox_has(sandbox, E2B_FEATURE_DEFAULT_USER) ? NULL : "user";
}

const char *e2b_sandbox_id(const e2b_sandbox *sandbox) {
    return sandbox->access.id;
}

const char *e2b_sandbox_envd_version(const e2b_sandbox *sandbox) {
    return sandbox->envd_version;
}

const e2b_sandbox_access *e2b_sandbox_get_access(const e2b_sandbox *sandbox) {
    return &sandbox->access;
}

e2b_client *e2b_sandbox_client(const e2b_sandbox *sandbox) {
    return sandbox->client;
}
