/* `api`: any generated operation, with the arguments and results of its MCP tool. */
#include "cli/commands/commands.h"

#include "base/utf8.h"
#include "cli/commands/api_help.h"

#include <string.h>

enum {
    MAX_OUTPUT = 64 << 20
};

typedef struct outcome {
    cli *cli;
    bool is_known;
    e2b__buffer json;
} outcome;

static e2b_status parse(cli *self, const char *json, cJSON **tree) {
    return e2b__json_parse(json, strlen(json), E2B__DEFAULT_JSON_DEPTH, tree, &self->error);
}

static e2b_status check_pair(cli *self, const char *word) {
    if (!strchr(word, '=')) {
        return CLI_MISUSE(self, "give one JSON object, or KEY=VALUE pairs");
    }
    return e2b__utf8_is_valid(word, strlen(word))
               ? E2B_OK
               : CLI_MISUSE(self, "%.*s is not UTF-8; bytes go in base64, with encoding=base64",
                            (int)strcspn(word, "="), word);
}

/* A value stays a string, which the tool reads as whatever it wants there. */
static e2b_status read_arguments(cli *self, cJSON **arguments) {
    const char *const *words = self->operands + 1;
    if (words[0] && !words[1] && words[0][strspn(words[0], " \t\r\n")] == '{') {
        return parse(self, words[0], arguments);
    }
    for (const char *const *word = words; *word; word++) {
        E2B__TRY(check_pair(self, *word));
    }
    e2b__buffer json = {0};
    e2b__json_open(&json, '{');
    for (; *words; words++) {
        int size = (int)strcspn(*words, "=");
        e2b__json_put_string(&json, cli_format(self, "%.*s", size, *words), *words + size + 1);
    }
    e2b__json_close(&json, '}');
    return parse(self, cli_take(self, &json), arguments);
}

static e2b_status resolve_label(cli *self, cJSON *name) {
    const char *id;
    if (!cJSON_IsString(name)) {
        return E2B_OK;
    }
    E2B__TRY(cli_sandbox_id(self, cli_format(self, "%s", name->valuestring), &id));
    return cJSON_SetValuestring(name, id) ? E2B_OK : E2B__FAIL_MEMORY(&self->error);
}

/* A list is still a string if it came as KEY=VALUE. One that is not JSON is the tool's to refuse.
 */
static cJSON *list_argument(cli *self, cJSON *arguments, const char *name) {
    const char *text = e2b__json_member_text(arguments, name);
    cJSON *list;
    if (text && parse(self, text, &list) == E2B_OK &&
        !cJSON_ReplaceItemInObjectCaseSensitive(arguments, name, list)) {
        cJSON_Delete(list);
    }
    return e2b__json_member(arguments, name);
}

static e2b_status resolve_labels(cli *self, cJSON *arguments) {
    const cJSON *several = list_argument(self, arguments, "sandbox_ids");
    cJSON *name;
    cJSON_ArrayForEach(name, several) {
        E2B__TRY(resolve_label(self, name));
    }
    return resolve_label(self, e2b__json_member(arguments, "sandboxID"));
}

/* Only connecting gives the traffic token, and only the interpreter needs it. */
static e2b_status supply_access(cli *self, const e2b__host *host, e2b__tool_run *run) {
    if (host->kind == E2B__HOST_SANDBOX) {
        const e2b_sandbox *sandbox;
        E2B__TRY((host->takes_traffic_token ? cli_connect : cli_find)(self, e2b__tool_target(run),
                                                                      &sandbox));
        e2b__tool_set_sandbox(run, e2b_sandbox_get_access(sandbox));
    } else if (host->kind == E2B__HOST_VOLUME) {
        e2b_volumes_get_result *volume;
        E2B__TRY(e2b_volumes_get(self->client,
                                 &(e2b_volumes_get_request){.volume_id = e2b__tool_target(run)},
                                 &volume, &self->error));
        cli_keep(self, volume);
        e2b__tool_set_volume(run, &(e2b_volume_access){volume->body.domain, volume->body.token});
    }
    return E2B_OK;
}

static void on_done(void *context, const char *json, const e2b_error *error) {
    outcome *noted = context;
    noted->is_known = true;
    noted->cli->error = *error;
    e2b__buffer_add_text(&noted->json, json ? json : "");
}

/* A stream that broke may still have its events so far. */
static e2b_status print_reply(cli *self, e2b__tool_run *run, bool is_indented) {
    e2b_call *call;
    outcome noted = {.cli = self};
    E2B__TRY(e2b__tool_start(run, self->client, on_done, &noted, &call, &self->error));
    e2b__call_wait(call, &noted.is_known);
    e2b_status status = self->error.kind;
    if (noted.json.size > 0 || noted.json.failed) {
        E2B__TRY(cli_print_json(self, &noted.json, is_indented));
    }
    e2b__buffer_release(&noted.json);
    return status;
}

static e2b_status print_replies(cli *self, const e2b__tool *tool, e2b__tool_run *run) {
    E2B__TRY(supply_access(self, tool->operation->host, run));
    if (!cli_value(self, "--all")) {
        return print_reply(self, run, true);
    }
    e2b__tool_follow_pages(run);
    do {
        E2B__TRY(print_reply(self, run, false));
        E2B__TRY(cli_flush(self));
    } while (e2b__tool_has_more(run));
    return E2B_OK;
}

static e2b_status run(cli *self, const e2b__tool *tool, cJSON *arguments) {
    e2b__tool_run *prepared;
    E2B__TRY(cli_need_client(self));
    E2B__TRY(resolve_labels(self, arguments));
    E2B__TRY(e2b__tool_prepare(tool, arguments,
                               (e2b__tool_limits){MAX_OUTPUT, E2B__DEFAULT_JSON_DEPTH}, &prepared,
                               &self->error));
    e2b_status status = print_replies(self, tool, prepared);
    e2b__tool_free(prepared);
    return status;
}

e2b_status cli_api(cli *self) {
    if (self->operand_count == 0) {
        return cli_api_list(self);
    }
    const e2b__tool *tool;
    cJSON *arguments;
    E2B__TRY(cli_api_find(self, &tool));
    if (cli_value(self, "--all") && !tool->operation->paging.position) {
        return CLI_MISUSE(self, "--all is for an operation with pages, and %s has none",
                          tool->operation->id);
    }
    E2B__TRY(read_arguments(self, &arguments));
    e2b_status status = run(self, tool, arguments);
    cJSON_Delete(arguments);
    return status;
}
