/* A tool's name on a line, then its arguments. A generated tool's request is built but never sent:
 * whatever the arguments, it must stay on its host and in its own lines. */
#include "fuzz.h"

#include "base/fail.h"
#include "call/exchange.h"
#include "codec/validate.h"
#include "mcp/tools/task_tool.h"

#include <string.h>

static void check_url(const char *url) {
    const char *host = fuzz_account().api_url;
    REQUIRE(strncmp(url, host, strlen(host)) == 0 && url[strlen(host)] == '/');
    const char *query = url + strcspn(url, "?");
    for (const char *at = url + strlen(host); *at; at++) {
        REQUIRE(*at > ' ' && *at < 0x7F && *at != '#');
        if (*at == '/' && at < query) {
            size_t size = strcspn(at + 1, "/?");
            REQUIRE(size > 2 || strspn(at + 1, ".") < size);
        }
    }
}

static void on_done(void *context, const char *json, const e2b_error *error) {
    REQUIRE(!json && error->kind == E2B_ERROR_CANCELLED);
    ++*(int *)context;
}

static e2b_status build_request(const e2b__tool *tool, e2b__tool_run *run, e2b_error *error) {
    if (tool->operation->host->kind == E2B__HOST_SANDBOX) {
        e2b__tool_set_sandbox(run, &(e2b_sandbox_access){.access_token = FUZZ_SECRET});
    } else if (tool->operation->host->kind == E2B__HOST_VOLUME) {
        e2b__tool_set_volume(run, &(e2b_volume_access){.token = FUZZ_SECRET});
    }
    e2b_client_options account = fuzz_account();
    e2b_client *client;
    REQUIRE(e2b_client_new(&account, &client, error) == E2B_OK);
    int endings = 0;
    e2b_call *call;
    e2b_status status = e2b__tool_start(run, client, on_done, &endings, &call, error);
    if (status == E2B_OK) {
        const e2b__transfer *transfer = &((const e2b__exchange *)call)->transfer;
        check_url(transfer->url);
        for (const struct curl_slist *line = transfer->headers.first; line; line = line->next) {
            REQUIRE(!strpbrk(line->data, "\r\n"));
        }
    }
    e2b_client_free(client);
    REQUIRE(endings == (status == E2B_OK));
    return status;
}

static e2b_status try_generated(const e2b__tool *tool, cJSON *arguments, e2b_error *error) {
    e2b__tool_run *run;
    E2B__TRY(e2b__tool_prepare(tool, arguments, (e2b__tool_limits){1000, E2B__DEFAULT_JSON_DEPTH},
                               &run, error));
    e2b_status status = build_request(tool, run, error);
    e2b__tool_free(run);
    return status;
}

static e2b_status try_task(const mcp_task_tool *tool, const cJSON *arguments, e2b_error *error) {
    e2b__arena arena = {0};
    e2b__decoder decoder = {&arena, E2B__DIALECT_TOOL, E2B__DEFAULT_JSON_DEPTH, error};
    void *value = fuzz_blank_value(tool->arguments, &arena);
    e2b_status status = e2b__json_decode(&decoder, tool->arguments, arguments, value);
    if (status == E2B_OK) {
        status = e2b__validate(tool->arguments, value, decoder.max_depth, NULL, error);
    }
    if (status == E2B_OK) {
        fuzz_json_of(tool->arguments, value, E2B__DIALECT_TOOL, &arena);
    }
    e2b__arena_release(&arena);
    return status;
}

static e2b_status try_tool(e2b_bytes name, cJSON *arguments, e2b_error *error) {
    for (size_t i = 0; i < e2b__tool_count; i++) {
        if (fuzz_equals(name, e2b__tools[i].operation->id)) {
            return try_generated(&e2b__tools[i], arguments, error);
        }
    }
    for (const mcp_task_tool *tool = mcp_task_tools; tool->name; tool++) {
        if (fuzz_equals(name, tool->name)) {
            return try_task(tool, arguments, error);
        }
    }
    return E2B_OK;
}

void fuzz(e2b_bytes input) {
    e2b_bytes name = fuzz_take_line(&input);
    cJSON *arguments;
    e2b_error error;
    e2b__json_parse(input.data, input.size, E2B__DEFAULT_JSON_DEPTH, &arguments, NULL);
    if (cJSON_IsObject(arguments)) {
        fuzz_check_error(try_tool(name, arguments, &error), &error);
    }
    cJSON_Delete(arguments);
}
