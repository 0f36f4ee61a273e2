#include "cli/commands/api_help.h"

#include "cli/print.h"
#include "common/options/help.h"
#include "common/options/suggest.h"

#include <string.h>

enum {
    INDENT = 2
};

e2b_status cli_api_find(cli *self, const e2b__tool **tool) {
    opt_guess guess = {.typed = self->operands[0]};
    *tool = e2b__tool_find(guess.typed);
    for (size_t i = 0; !*tool && i < e2b__tool_count; i++) {
        opt_guess_consider(&guess, e2b__tools[i].operation->id);
    }
    return *tool ? E2B_OK : opt_guess_fail(&guess, "operation", &self->error);
}

static e2b_status read_definition(cli *self, const e2b__tool *tool, cJSON **definition) {
    return e2b__json_parse(tool->definition, strlen(tool->definition), E2B__DEFAULT_JSON_DEPTH,
                           definition, &self->error);
}

e2b_status cli_api_list(cli *self) {
    static const char *const risks[] = {[E2B__RISK_READ] = "read",
                                        [E2B__RISK_WRITE] = "write",
                                        [E2B__RISK_DESTRUCTIVE] = "destructive"};
    cli_table table = {.headers = "OPERATION|RISK|DOES"};
    for (const e2b__tool *tool = e2b__tools; tool < e2b__tools + e2b__tool_count; tool++) {
        cJSON *definition;
        E2B__TRY(read_definition(self, tool, &definition));
        CLI_ADD_ROW(self, &table, tool->operation->id, risks[tool->risk],
                    e2b__json_member_text(definition, "title"));
        cJSON_Delete(definition);
    }
    cli_print_table(self, &table);
    return E2B_OK;
}

static bool is_required(const cJSON *schema, const cJSON *argument) {
    const cJSON *name;
    cJSON_ArrayForEach(name, e2b__json_member(schema, "required")) {
        if (strcmp(name->valuestring, argument->string) == 0) {
            return true;
        }
    }
    return false;
}

static void print_choices(const cJSON *schema) {
    const char *before = " of ";
    const cJSON *choice;
    cJSON_ArrayForEach(choice, e2b__json_member(schema, "enum")) {
        printf("%s%s", before, choice->valuestring);
        before = "|";
    }
}

static void print_paragraph(cli *self, const char *text, size_t margin) {
    e2b__buffer lines = {0};
    opt_write_wrapped(&lines, text, margin);
    printf("%*s%s", (int)margin, "", cli_take(self, &lines));
}

static void print_arguments(cli *self, const cJSON *schema, size_t margin) {
    const cJSON *argument;
    cJSON_ArrayForEach(argument, e2b__json_member(schema, "properties")) {
        const char *description = e2b__json_member_text(argument, "description");
        const char *type = e2b__json_member_text(argument, "type");
        const cJSON *items = e2b__json_member(argument, "items");
        printf("%*s%s (%s", (int)margin, "", argument->string, type ? type : "any");
        print_choices(items ? items : argument);
        puts(is_required(schema, argument) ? ", required)" : ")");
        if (description) {
            print_paragraph(self, description, margin + INDENT + INDENT);
        }
        print_arguments(self, items ? items : argument, margin + INDENT);
    }
}

e2b_status cli_api_help(cli *self) {
    const e2b__tool *tool;
    cJSON *definition;
    E2B__TRY(cli_api_find(self, &tool));
    E2B__TRY(read_definition(self, tool, &definition));
    const e2b__operation *operation = tool->operation;
    const cJSON *schema = e2b__json_member(definition, "inputSchema");
    printf("Usage: %s %s %s[JSON | KEY=VALUE...]\n%s %s\n\n", self->path, operation->id,
           operation->paging.position ? "[--all] " : "", operation->method, operation->path);
    print_paragraph(self, e2b__json_member_text(definition, "description"), 0);
    if (cJSON_GetArraySize(e2b__json_member(schema, "properties")) > 0) {
        puts("\nArguments:");
        print_arguments(self, schema, INDENT);
    }
    cJSON_Delete(definition);
    return E2B_OK;
}

void cli_api_write_ids(e2b__buffer *out) {
    for (size_t i = 0; i < e2b__tool_count; i++) {
        e2b__buffer_format(out, "%s ", e2b__tools[i].operation->id);
    }
}
