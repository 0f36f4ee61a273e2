/* Settings, and the URLs that follow from them. Nothing here makes a connection. */
#include "call/url.h"
#include "tools/tool.h"
#include "written.h"

#include <e2b/bindings.h>

#include <stdlib.h>

/* Leaves only this one of our variables set, or none. */
static void set_only(const char *name, const char *value) {
    static const char *const all[] = {"E2B_API_KEY",      "E2B_DOMAIN",         "E2B_API_URL",
                                      "E2B_SANDBOX_URL",  "E2B_VOLUME_API_URL", "E2B_DEBUG",
                                      "E2B_HTTP_VERSION", "E2B_RPC_CODEC"};
    for (size_t i = 0; i < COUNT(all); i++) {
        unsetenv(all[i]);
    }
    REQUIRE(!name || setenv(name, value, 1) == 0);
}

/* `expected` is the URL, or else the error's message. */
static void check_url(const e2b_client_options *options, const char *id, const void *request,
                      const char *expected) {
    e2b__arena arena = {0};
    e2b__buffer url = {0};
    e2b__settings settings;
    e2b_error error;
    bool works =
        e2b__settings_load(&settings, options, &arena, &error) == E2B_OK &&
        e2b__url_write(&url, &settings, e2b__tool_find(id)->operation, request, &error) == E2B_OK;
    CHECK_TEXT(works ? url.data : error.message, expected);
    e2b__buffer_release(&url);
    e2b__arena_release(&arena);
}

typedef struct host_case {
    const char *variable;
    const char *value;
    const char *own_domain; /* The sandbox's or the volume's. */
    const char *api;
    const char *envd;
    const char *interpreter;
    const char *volume;
} host_case;

static void check_hosts(const host_case *expected) {
    static const e2b_client_options none;
    static const e2b_api_health_request health;
    e2b_sandbox_access sandbox = {.id = "ibox", .domain = expected->own_domain};
    e2b_volume_content_stat_request file = {
        .volume.domain = expected->own_domain, .volume_id = "v", .path = "a"};
    const struct {
        const char *id;
        const void *request;
        const char *base;
        const char *path;
    } calls[] = {
        {"api.health", &health, expected->api, "/health"},
        {"envd.health", &(e2b_envd_health_request){.sandbox = sandbox}, expected->envd, "/health"},
        {"interpreter.health", &(e2b_interpreter_health_request){.sandbox = sandbox},
         expected->interpreter, "/health"},
        {"volumeContent.stat", &file, expected->volume, "/volumecontent/v/path?path=a"},
    };
    set_only(expected->variable, expected->value);
    for (size_t i = 0; i < COUNT(calls); i++) {
        e2b__buffer url = {0};
        e2b__buffer_format(&url, "%s%s", calls[i].base, calls[i].path);
        check_url(&none, calls[i].id, calls[i].request, url.data);
        e2b__buffer_release(&url);
    }
}

#define API "https://api.e2b.app"
#define SHARED "https://sandbox.e2b.app"

TEST(each_variable_moves_the_hosts_that_it_should) {
    static const host_case cases[] = {
        {NULL, NULL, NULL, API, SHARED, SHARED, API},
        {"E2B_DOMAIN", "", "", API, SHARED, SHARED, API},
        {"E2B_DEBUG", "1", NULL, API, SHARED, SHARED, API},
        {"E2B_DEBUG", "TRUE", "own.test", "http://localhost:3000", "http://localhost:49983",
         "http://localhost:49999", "http://localhost:8080"},
        {"E2B_DOMAIN", "e2b.dev", NULL, "https://api.e2b.dev", "https://sandbox.e2b.dev",
         "https://sandbox.e2b.dev", "https://api.e2b.dev"},
        {"E2B_DOMAIN", "my.test:8", NULL, "https://api.my.test:8", "https://49983-ibox.my.test:8",
         "https://49999-ibox.my.test:8", "https://api.my.test:8"},
        {NULL, NULL, "own.test", API, "https://49983-ibox.own.test", "https://49999-ibox.own.test",
         "https://api.own.test"},
        {"E2B_API_URL", "http://a.test/v//", NULL, "http://a.test/v", SHARED, SHARED,
         "http://a.test/v"},
        {"E2B_SANDBOX_URL", "http://[::1]:8", "e2b.app", API, "http://[::1]:8", "http://[::1]:8",
         API},
        {"E2B_VOLUME_API_URL", "http://v.test", NULL, API, SHARED, SHARED, "http://v.test"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        check_hosts(&cases[i]);
    }
}

static void check_api(e2b_client_options options, const char *expected) {
    check_url(&options, "api.health", &(e2b_api_health_request){0}, expected);
}

TEST(an_option_beats_its_variable_and_a_url_beats_debug) {
    set_only("E2B_API_URL", "http://variable.test");
    check_api((e2b_client_options){.api_url = "http://option.test"}, "http://option.test/health");
    check_api((e2b_client_options){.api_url = "", .domain = "my.test", .debug = E2B_SOME(true)},
              "http://variable.test/health");
    set_only("E2B_DEBUG", "true");
    check_api((e2b_client_options){.debug = E2B_SOME(false)}, API "/health");
}

TEST(a_bad_setting_is_named_but_not_quoted) {
    static const char *const urls[] = {"a.test",          "ftp://a.test",   "http://",
                                       "http:///a",       "http://a b",     "http://u:p@a.test",
                                       "http://a.test?q", "http://a.test:x"};
    set_only(NULL, NULL);
    for (size_t i = 0; i < COUNT(urls); i++) {
        check_api((e2b_client_options){.sandbox_url = urls[i]},
                  "E2B_SANDBOX_URL must be an http:// or https:// URL with no user name or query");
    }
    check_api((e2b_client_options){.domain = "https://my.test"},
              "E2B_DOMAIN must be a host name such as e2b.app, with no scheme");
    check_api((e2b_client_options){.http_version = "3"}, "E2B_HTTP_VERSION must be 2 or 1.1");
    check_api((e2b_client_options){.rpc_codec = "xml"}, "E2B_RPC_CODEC must be proto or json");
    check_api((e2b_client_options){.api_headers = E2B_STRING_MAP({"A", "1\r\nB: 2"})},
              "api_headers[0] is not a valid HTTP header");
}

static void check_list(e2b_sandboxes_list_request request, const char *expected) {
    set_only(NULL, NULL);
    check_url(&(e2b_client_options){0}, "sandboxes.list", &request, expected);
}

/* The first vector is what E2B's own SDK sends. */
TEST(the_metadata_filter_is_escaped_three_times) {
    check_list((e2b_sandboxes_list_request){.metadata = E2B_STRING_MAP({"a b", "x=y&z+%é"})}, API
               "/v2/sandboxes?metadata=a%252520b%3Dx%25253Dy%252526z%25252B%252525%2525C3%2525A9");
    check_list((e2b_sandboxes_list_request){.metadata = E2B_STRING_MAP({"a", "1"}, {"b", ""})},
               API "/v2/sandboxes?metadata=a%3D1%26b%3D");
    check_list((e2b_sandboxes_list_request){.metadata = E2B_EMPTY}, API "/v2/sandboxes");
}

TEST(lists_times_and_numbers_go_in_the_query) {
    check_list((e2b_sandboxes_list_request){.state = E2B_LIST(e2b_api_sandbox_state,
                                                              E2B_API_SANDBOX_STATE_RUNNING,
                                                              E2B_API_SANDBOX_STATE_PAUSED),
                                            .started_after = E2B_SOME({0, 0}),
                                            .limit = E2B_SOME(5)},
               API
               "/v2/sandboxes?state=running,paused&startedAfter=1970-01-01T00%3A00%3A00Z&limit=5");
}
