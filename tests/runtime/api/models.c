/* Requests and results as a user writes and reads them. */
#include "harness.h"

#include <e2b/types/api.h>

#include <string.h>

typedef e2b_api_new_sandbox_v2_params new_sandbox;

/* `expected` is the JSON, or else the error's message. */
static void check_sent(new_sandbox body, const char *expected) {
    char *json;
    e2b_error error;
    e2b_api_new_sandbox_v2_params_to_json(&body, &json, &error);
    CHECK_TEXT(json ? json : error.message, expected);
    e2b_free(json);
}

TEST(zero_and_false_are_sent_only_when_given) {
    check_sent((new_sandbox){.template_id = "t"}, "{\"templateID\":\"t\"}");
    new_sandbox body = {.template_id = "t", .allow_internet_access = E2B_SOME(false)};
    E2B_SET(body.auto_pause, false);
    body.timeout.value = 600;
    check_sent(body, "{\"templateID\":\"t\",\"timeout\":600,\"autoPause\":false,"
                     "\"allow_internet_access\":false}");
}

TEST(null_and_empty_are_not_absent) {
    check_sent((new_sandbox){.template_id = "t",
                             .network = &(e2b_api_sandbox_network_config_params){0},
                             .metadata = E2B_EMPTY,
                             .env_vars = E2B_STRING_MAP({"A", ""}),
                             .mcp_is_null = true,
                             .volume_mounts = E2B_EMPTY},
               "{\"templateID\":\"t\",\"network\":{},\"metadata\":{},\"envVars\":{\"A\":\"\"},"
               "\"mcp\":null,\"volumeMounts\":[]}");
}

TEST(free_form_json_is_checked_and_put_on_one_line) {
    check_sent((new_sandbox){.template_id = "t", .mcp = "{\n\"a\": 1.10}"},
               "{\"templateID\":\"t\",\"mcp\":{\"a\":1.10}}");
    check_sent((new_sandbox){.template_id = "t", .mcp = "[]"}, "mcp must be a JSON object");
}

TEST(a_mistake_is_named_by_its_path) {
    check_sent((new_sandbox){0}, "templateID is required");
    check_sent((new_sandbox){.template_id = "\xFF"}, "templateID must be valid UTF-8");
    check_sent((new_sandbox){.template_id = "t", .metadata = {NULL, 1}},
               "metadata has a count but no items");
    check_sent((new_sandbox){.template_id = "t", .metadata = E2B_STRING_MAP({"k", NULL})},
               "metadata.k must not be NULL");
    check_sent(
        (new_sandbox){.template_id = "t", .metadata = E2B_STRING_MAP({"k", "1"}, {"k", "2"})},
        "metadata must not repeat a key");
    check_sent((new_sandbox){.template_id = "t", .mcp = "{}", .mcp_is_null = true},
               "mcp cannot be null and have a value");
    check_sent((new_sandbox){.template_id = "t",
                             .volume_mounts = E2B_LIST(e2b_api_sandbox_volume_mount_params,
                                                       {.name = "a", .path = "/a"}, {.name = "b"})},
               "volumeMounts[1].path is required");
}

TEST(a_result_can_be_read_whatever_was_missing) {
    static const char text[] = "{\"domain\":null,\"cpuCount\":0,\"state\":\"dozing\"}";
    e2b_api_sandbox_detail *sandbox;
    REQUIRE(e2b_api_sandbox_detail_from_json(text, strlen(text), &sandbox, NULL) == E2B_OK);
    CHECK(sandbox->has_cpu_count && !sandbox->has_memory_mb);
    CHECK(sandbox->domain_is_null && !sandbox->has_domain && !sandbox->has_alias);
    CHECK_TEXT(sandbox->domain, "");
    CHECK_TEXT(sandbox->network.egress_proxy.address, "");
    CHECK(sandbox->state == E2B_API_SANDBOX_STATE_UNSPECIFIED);
    CHECK_TEXT(sandbox->state_text, "dozing");
    e2b_free(sandbox);
}
