/* Sandboxes with an MCP gateway. */
#include "scene.h"

#define SERVERS "{\"exa\": {\"apiKey\": \"it's $HOME `id`\"}}"

static scene open_gateway(void) {
    return scene_open_with(NULL, &(e2b_sandbox_options){.mcp = SERVERS});
}

static void check_none_is_left(scene *test) {
    drive_until_idle(test->client);
    mock_let_lists_catch_up();
    CHECK(mock_count_requests("sandboxes.kill") == 1 && count_sandboxes(test) == 1);
}

static void check_accepted(scene *test, const char *token, const char *answer) {
    char line[512];
    snprintf(line, sizeof line,
             "curl -s -o /dev/null -w '%%{http_code}' -H 'Authorization: Bearer %s' "
             "localhost:%d/mcp | grep -qx 401 && echo no || echo yes",
             token, E2B_MCP_PORT);
    CHECK_PRINTS(test, line, answer);
}

TEST(the_gateway_starts_and_any_process_can_have_its_token) {
    scene test = open_gateway();
    char *token, *again, *url;
    SUCCEEDS(&test, e2b_sandbox_get_mcp_token(test.sandbox, &token, &test.error));
    SUCCEEDS(&test, e2b_sandbox_mcp_url(test.sandbox, &url, &test.error));
    CHECK(mock_count_requests("*") == 0);
    CHECK_HAS(url, "://50005-");
    CHECK_TEXT(strrchr(url, '/'), "/mcp");
    check_accepted(&test, token, "yes\n");
    check_accepted(&test, "wrong", "no\n");

    scene other = scene_join(&test);
    SUCCEEDS(&other, e2b_sandbox_get_mcp_token(other.sandbox, &again, &other.error));
    CHECK_TEXT(again, token);
    SUCCEEDS(&test, e2b_file_write(test.sandbox, "/etc/mcp-gateway/.token", "a\r\nb: c", 7,
                                   &(e2b_file_write_options){.user = "root"}, &test.error));
    FAILS(&other, e2b_sandbox_get_mcp_token(other.sandbox, NULL, &other.error), E2B_ERROR_MALFORMED,
          "does not hold a token");
    e2b_free(token), e2b_free(again), e2b_free(url);
    scene_leave(&other);
    scene_close(&test);
}

TEST(a_gateway_that_fails_or_is_missing_leaves_no_sandbox) {
    scene test = open_gateway();
    e2b_sandbox *made;
    FAILS(&test,
          e2b_sandbox_create(test.client, &(e2b_sandbox_options){.mcp = "{\"nonesuch\": {}}"},
                             &made, &test.error),
          E2B_ERROR_SERVER, "nonesuch");
    CHECK(!made && !test.error.may_have_taken_effect);
    check_none_is_left(&test);
    mock_forget_requests();
    FAILS(&test,
          e2b_sandbox_create(test.client,
                             &(e2b_sandbox_options){.template_id = "base", .mcp = SERVERS}, &made,
                             &test.error),
          E2B_ERROR_UNSUPPORTED, "use mcp-gateway");
    check_none_is_left(&test);
    scene_close(&test);
}

/* A gateway that prints its token, its settings, and then as many dots as they ask for. */
#define TELLTALE                                                                              \
    "mkdir -p ~/bin && cd && echo 'PATH=~/bin:$PATH' >.bash_profile && cat >bin/mcp-gateway " \
    "<<'END' && chmod +x bin/mcp-gateway\n"                                                   \
    "#!/bin/bash\n"                                                                           \
    "echo \"token $GATEWAY_ACCESS_TOKEN in $2\"\n"                                            \
    "head -c \"${2//[^0-9]}\" /dev/zero | tr '\\0' .\n"                                       \
    "echo ' the end'; exit 3\n"                                                               \
    "END"

static void fail_with_dots(scene *test, int count, const char *words) {
    char servers[256];
    snprintf(servers, sizeof servers,
             "{\"exa\": {\"dots\": %d, \"keys\": [\"a \\\"long\\\" key, whose end is hidden\"]}}",
             count);
    e2b_sandbox_options options = {.template_id = "telltale", .mcp = servers};
    FAILS(test, e2b_sandbox_create(test->client, &options, NULL, &test->error), E2B_ERROR_SERVER,
          words);
    CHECK(!strstr(test->error.message, "hidden"));
}

TEST(a_gateway_that_fails_gives_away_no_setting) {
    scene test = scene_open();
    e2b_template definition = {.steps =
                                   E2B_LIST(e2b_template_step, {.run = TELLTALE, .user = "root"})};
    SUCCEEDS(&test,
             e2b_template_build(test.client, "telltale", &definition, NULL, NULL, &test.error));
    fail_with_dots(&test, 1, "\"keys\": [\"[redacted]\"]}} . the end");
    /* The last 500 bytes begin within the key. */
    fail_with_dots(&test, 470, ". the end");
    fail_with_dots(&test, 100000, "exit status 3: token [redacted] in {\"exa\"");

    mock_fault(JSON({
        "operation" : "sandboxes.create*",
        "action" : "reply",
        "status" : 400,
        "body" : {"code" : 400, "message" : "exa refuses hunter2"}
    }));
    e2b_sandbox_options options = {.mcp = "{\"exa\": {\"apiKey\": \"hunter2\"}}"};
    FAILS(&test, e2b_sandbox_create(test.client, &options, NULL, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "exa refuses [redacted]");
    scene_close(&test);
}

static e2b_call *reach_the_start(e2b_client *client, transcript *seen) {
    e2b_call *call;
    mock_forget_requests();
    mock_await_streams("process.start", 0);
    mock_fault(JSON({"operation" : "process.start", "action" : "stall"}));
    REQUIRE(e2b_sandbox_create_async(client, &(e2b_sandbox_options){.mcp = SERVERS}, keep_sandbox,
                                     seen, &call, NULL) == E2B_OK);
    drive_until_sent(client, "process.start", 1);
    return call;
}

TEST(giving_up_while_it_starts_leaves_no_sandbox) {
    scene test = scene_open();
    FAILS(&test, e2b_sandbox_get_mcp_token(test.sandbox, NULL, &test.error), E2B_ERROR_NOT_FOUND,
          "no MCP gateway");
    transcript seen = {0};
    e2b_call_cancel(reach_the_start(test.client, &seen));
    check_none_is_left(&test);
    CHECK(seen.end.error.kind == E2B_ERROR_CANCELLED && !seen.result);

    scene other = scene_join(&test);
    seen = (transcript){0};
    reach_the_start(other.client, &seen);
    e2b_free(other.sandbox);
    e2b_client_free(other.client);
    check_none_is_left(&test);
    scene_close(&test);
}

TEST(a_repeat_with_a_key_keeps_the_gateway_that_runs) {
    scene test = {0};
    e2b_sandbox *repeat;
    char *token, *again;
    e2b_sandboxes_create_request request = {.idempotency_key = "gateway", .body.mcp = SERVERS};
    SUCCEEDS(&test, e2b_client_new(NULL, &test.client, &test.error));
    SUCCEEDS(&test, e2b_sandbox_create_with(test.client, &request, &test.sandbox, &test.error));
    SUCCEEDS(&test, e2b_sandbox_get_mcp_token(test.sandbox, &token, &test.error));
    SUCCEEDS(&test, e2b_sandbox_create_with(test.client, &request, &repeat, &test.error));
    SUCCEEDS(&test, e2b_sandbox_get_mcp_token(repeat, &again, &test.error));
    CHECK_TEXT(e2b_sandbox_id(repeat), e2b_sandbox_id(test.sandbox));
    CHECK_TEXT(again, token);
    check_accepted(&test, again, "yes\n");
    e2b_free(token), e2b_free(again), e2b_free(repeat);
    scene_close(&test);
}
