/* `api`: any generated operation, with the arguments and results of its MCP tool. */
#include "cli/commands/commands.h"

#include "call/client.h"
#include "cli/suggest.h"
#include "tools/tool.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_OUTPUT = 64 << 20
};

typedef struct outcome {
    cli *cli;
    bool is_known;
    e2b_buffer json;
} outcome;

static e2b_status find_tool(cli *self, const e2b_tool **tool) {
    cli_guess guess = {.typed = self->operands[0]};
    *tool = e2b_tool_find(guess.typed);
    for (size_t i = 0; !*tool && i < e2b_tool_count; i++) {
        cli_guess_consider(self, &guess, e2b_tools[i].operation->id);
    }
    return *tool ? E2B_OK
                 : CLI_MISUSE(self, "there is no operation %s%s", guess.typed,
                              cli_guess_text(self, &guess));
}

static e2b_status parse(cli *self, const char *json, cJSON **tree) {
    return e2b_json_parse(json, strlen(json), E2B_DEFAULT_JSON_DEPTH, tree, &self->error);
}

static e2b_status list_operations(cli *self) {
    static const char *const risks[] = {"read", "write", "destructive"};
    const char **cells = cli_array(self, e2b_tool_count, 3 * sizeof *cells);
    for (size_t i = 0; i < e2b_tool_count; i++) {
        cJSON *definition;
        E2B_TRY(parse(self, e2b_tools[i].definition, &definition));
        cells[3 * i] = e2b_tools[i].operation->id;
        cells[3 * i + 1] = risks[e2b_tools[i].risk];
        cells[3 * i + 2] = cli_format(self, "%s", e2b_json_member_text(definition, "title"));
        cJSON_Delete(definition);
    }
    cli_print_table(self, "OPERATION|RISK|DOES", cells, e2b_tool_count);
    return E2B_OK;
}

static void print_arguments(const cJSON *schema, int depth) {
    const cJSON *argument, *word;
    cJSON_ArrayForEach(argument, e2b_json_member(schema, "properties")) {
        const char *description = e2b_json_member_text(argument, "description");
        const cJSON *items = e2b_json_member(argument, "items");
        printf("%*s%s (%s", 2 * depth, "", argument->string,
               e2b_json_member_text(argument, "type"));
        cJSON_ArrayForEach(word, e2b_json_member(items ? items : argument, "enum")) {
            printf("%c%s", word->prev->next ? '|' : ' ', word->valuestring);
        }
        cJSON_ArrayForEach(word, e2b_json_member(schema, "required")) {
            (void)fputs(strcmp(word->valuestring, argument->string) == 0 ? ", required" : "",
                        stdout);
        }
        printf(") %s\n", description ? description : "");
        print_arguments(items ? items : argument, depth + 1);
    }
}

e2b_status cli_api_help(cli *self) {
    const e2b_tool *tool;
    cJSON *definition;
    E2B_TRY(find_tool(self, &tool));
    E2B_TRY(parse(self, tool->definition, &definition));
    printf("Usage: %s %s [JSON | KEY=VALUE...]\n%s %s\n\n%s\n\nArguments:\n", self->path,
           tool->operation->id, tool->operation->method, tool->operation->path,
           e2b_json_member_text(definition, "description"));
    print_arguments(e2b_json_member(definition, "inputSchema"), 1);
    cJSON_Delete(definition);
    return E2B_OK;
}

/* A value stays a string, which the tool reads as whatever it wants there. */
static e2b_status read_arguments(cli *self, cJSON **arguments) {
    const char *const *words = self->operands + 1;
    if (words[0] && !words[1] && words[0][strspn(words[0], " \t\r\n")] == '{') {
        return parse(self, words[0], arguments);
    }
    e2b_buffer json = {0};
    e2b_json_open(&json, '{');
    for (; *words && strchr(*words, '='); words++) {
        int size = (int)strcspn(*words, "=");
        e2b_json_put_string(&json, cli_format(self, "%.*s", size, *words), *words + size + 1);
    }
    e2b_json_close(&json, '}');
    const char *text = cli_take(self, &json);
    return *words ? CLI_MISUSE(self, "give one JSON object, or KEY=VALUE pairs")
                  : parse(self, text, arguments);
}

static e2b_status set_argument(cli *self, cJSON *arguments, const char *name, const char *value) {
    cJSON_DeleteItemFromObjectCaseSensitive(arguments, name);
    return cJSON_AddStringToObject(arguments, name, value) ? E2B_OK : E2B_FAIL_MEMORY(&self->error);
}

static e2b_status resolve_label(cli *self, cJSON *arguments) {
    const char *name = e2b_json_member_text(arguments, "sandboxID");
    const char *id;
    if (!name) {
        return E2B_OK;
    }
    E2B_TRY(cli_sandbox_id(self, cli_format(self, "%s", name), &id));
    return set_argument(self, arguments, "sandboxID", id);
}

/* Only connecting gives the traffic token, and only the interpreter needs it. */
static e2b_status supply_access(cli *self, const e2b_host *host, e2b_tool_run *run) {
    if (host->kind == E2B_HOST_SANDBOX) {
        e2b_sandbox *sandbox;
        E2B_TRY((host->takes_traffic_token ? cli_connect : cli_find)(self, e2b_tool_target(run),
                                                                     &sandbox));
        e2b_tool_set_sandbox(run, e2b_sandbox_get_access(sandbox));
    } else if (host->kind == E2B_HOST_VOLUME) {
        e2b_volumes_get_result *volume;
        E2B_TRY(e2b_volumes_get(self->client,
                                &(e2b_volumes_get_request){.volume_id = e2b_tool_target(run)},
                                &volume, &self->error));
        cli_keep(self, volume);
        e2b_tool_set_volume(run, &(e2b_volume_access){volume->body.domain, volume->body.token});
    }
    return E2B_OK;
}

static void on_done(void *context, const char *json, const e2b_error *error) {
    outcome *noted = context;
    noted->is_known = true;
    noted->cli->error = *error;
    e2b_buffer_add_text(&noted->json, json ? json : "");
}

/* A stream that broke may leave `json` with its events so far. */
static e2b_status run_once(cli *self, const e2b_tool *tool, cJSON *arguments, e2b_buffer *json) {
    e2b_tool_run *run;
    e2b_call *call;
    outcome noted = {.cli = self};
    E2B_TRY(e2b_tool_prepare(tool, arguments, (e2b_tool_limits){MAX_OUTPUT, E2B_DEFAULT_JSON_DEPTH},
                             &run, &self->error));
    if (supply_access(self, tool->operation->host, run) == E2B_OK &&
        e2b_tool_start(run, self->client, on_done, &noted, &call, &self->error) == E2B_OK) {
        e2b_call_wait(call, &noted.is_known);
    }
    e2b_tool_free(run);
    *json = noted.json;
    return self->error.kind;
}

/* Points the arguments at the page after this one. Tools name a cursor nextToken or nextCursor. */
static e2b_status turn_page(cli *self, const e2b_field *position, cJSON *arguments,
                            const cJSON *page, bool *has_more) {
    const cJSON *given = e2b_json_member(arguments, position->name);
    const char *current = given && given->valuestring ? given->valuestring : "";
    const char *next =
        e2b_json_member_text(page, e2b_json_member(page, "nextToken") ? "nextToken" : "nextCursor");
    int count = cJSON_GetArraySize(e2b_json_member(page, "items"));
    if (position->schema->kind != E2B_KIND_STRING && count > 0) {
        next = cli_format(self, "%lld", strtoll(current, NULL, 10) + count);
    }
    *has_more = next && *next && strcmp(next, current) != 0;
    return *has_more ? set_argument(self, arguments, position->name, next) : E2B_OK;
}

static e2b_status run_pages(cli *self, const e2b_tool *tool, cJSON *arguments) {
    bool follows = cli_value(self, "--all");
    e2b_status status = E2B_OK;
    for (bool has_more = true; status == E2B_OK && has_more;) {
        e2b_buffer json = {0};
        cJSON *page = NULL;
        has_more = false;
        status = run_once(self, tool, arguments, &json);
        if (status == E2B_OK && follows &&
            (status = parse(self, e2b_buffer_text(&json), &page)) == E2B_OK) {
            status = turn_page(self, tool->operation->paging.position, arguments, page, &has_more);
        }
        cJSON_Delete(page);
        if ((json.size > 0 || json.failed) && cli_print_json(self, &json, !follows) != E2B_OK) {
            status = self->error.kind;
        }
    }
    return status;
}

e2b_status cli_api(cli *self) {
    if (self->operand_count == 0) {
        return list_operations(self);
    }
    const e2b_tool *tool;
    cJSON *arguments;
    E2B_TRY(find_tool(self, &tool));
    if (cli_value(self, "--all") && !tool->operation->paging.position) {
        return CLI_MISUSE(self, "--all is for an operation with pages, and %s has none",
                          tool->operation->id);
    }
    E2B_TRY(cli_need_client(self));
    E2B_TRY(read_arguments(self, &arguments));
    e2b_status status = resolve_label(self, arguments);
    if (status == E2B_OK) {
        status = run_pages(self, tool, arguments);
    }
    cJSON_Delete(arguments);
    return status;
}
