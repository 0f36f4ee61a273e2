/* A client's options, merged with the environment and the defaults, and checked. */
#ifndef E2B_HTTP_SETTINGS_H
#define E2B_HTTP_SETTINGS_H

#include "base/arena.h"

#include <e2b/client.h>

/* A text that is not set is NULL. URLs have no slash at the end. */
typedef struct e2b__settings {
    const char *api_key;
    const char *domain;
    const char *api_url;
    const char *sandbox_url;
    const char *volume_url;
    const char *proxy;
    const char *no_proxy;
    const char *ca_file;
    const char *ca_directory;
    const char *product; /* The caller's part of `user_agent`. */
    const char *user_agent;
    e2b_string_map api_headers;
    e2b_string_map variables;
    bool debug;
    bool http1;
    bool json_rpc;
    int64_t timeout_ms;
    int32_t max_retries;
    int32_t max_json_depth;
    size_t max_reply_size;
    e2b_log_fn *on_log;
    void *log_context;
    bool track_sandboxes;
} e2b__settings;

e2b_status e2b__settings_load(e2b__settings *settings, const e2b_client_options *options,
                              e2b__arena *arena, e2b_error *error);
/* The value of a variable that spec/bindings.yml names, or NULL. */
const char *e2b__settings_variable(const e2b__settings *settings, const char *name);
/* Its texts are borrowed. */
e2b_client_options e2b__settings_as_options(const e2b__settings *settings);

#endif
