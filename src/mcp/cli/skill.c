/* `e2b-mcp skill`: an Agent Skill that teaches the listed tools through `e2b-mcp call`. */
#include "mcp/cli/commands.h"

#include "base/fail.h"
#include "base/shell_word.h"
#include "codec/json_parse.h"
#include "mcp/policy/guide.h"

#include <string.h>

static const char FRONT_MATTER[] =
    "---\n"
    "name: e2b-sandbox\n"
    "description: Run commands and code in E2B cloud sandboxes, which are isolated Linux machines. "
    "Use it to build, test, debug and mend a project away from this machine and bring only the "
    "changes back, to analyse data in Python, or to serve something at a public URL.\n"
    "license: Apache-2.0\n"
    "compatibility: Needs e2b-mcp on PATH, an E2B key in E2B_API_KEY, and network access to E2B.\n"
    "metadata: {\"openclaw\": {\"requires\": {\"bins\": [\"e2b-mcp\"], \"env\": "
    "[\"E2B_API_KEY\"]}, \"primaryEnv\": \"E2B_API_KEY\"}}\n"
    "---\n"
    "\n"
    "# E2B sandboxes\n"
    "\n"
    "Run each tool from a shell, with its arguments as one JSON object:\n"
    "\n"
    "```sh\n"
    "e2b-mcp";

static const char RULES[] =
    " call TOOL '{\"name\": \"value\"}'\n"
    "```\n"
    "\n"
    "With `-` in place of the JSON, it is read from standard input, which saves quoting. The "
    "result is one line of JSON, in which `jq -r .text` shows any lines of code unescaped, and any "
    "images follow it, one on a line, in base64. A failure "
    "exits with 1 and says what to do next. If it says that a call needs approval, ask the user: "
    "never change the flags yourself.\n"
    "\n";

static bool is_required(const cJSON *schema, const char *name) {
    const cJSON *required;
    cJSON_ArrayForEach(required, e2b__json_member(schema, "required")) {
        if (strcmp(required->valuestring, name) == 0) {
            return true;
        }
    }
    return false;
}

static void write_type(e2b__buffer *out, const cJSON *schema) {
    const cJSON *choices = e2b__json_member(schema, "enum");
    const cJSON *items = e2b__json_member(schema, "items");
    const char *type = e2b__json_member_text(schema, "type");
    e2b__buffer_add_text(out, choices ? "one of" : type ? type : "any");
    for (const cJSON *choice = choices ? choices->child : NULL; choice; choice = choice->next) {
        e2b__buffer_format(out, " `%s`", choice->valuestring);
    }
    if (items) {
        e2b__buffer_add_text(out, ", each ");
        write_type(out, items);
    }
}

/* The members of an object, or of an array's objects, as a list at this depth. */
static void write_arguments(e2b__buffer *out, const cJSON *schema, int depth) {
    const cJSON *items = e2b__json_member(schema, "items");
    const cJSON *argument;
    schema = items ? items : schema;
    cJSON_ArrayForEach(argument, e2b__json_member(schema, "properties")) {
        const char *description = e2b__json_member_text(argument, "description");
        e2b__buffer_format(out, "%*s- `%s` (%s", 2 * depth, "", argument->string,
                           is_required(schema, argument->string) ? "required, " : "");
        write_type(out, argument);
        e2b__buffer_format(out, ")%s%s\n", description ? " " : "", description ? description : "");
        write_arguments(out, argument, depth + 1);
    }
}

static e2b_status write_tool(e2b__buffer *out, const mcp_tool *tool, e2b_error *error) {
    cJSON *definition;
    E2B__TRY(e2b__json_parse(tool->definition, strlen(tool->definition), E2B__HIGHEST_JSON_DEPTH,
                             &definition, error));
    e2b__buffer_format(out, "\n## %s\n\n%s\n\n", tool->name,
                       e2b__json_member_text(definition, "description"));
    write_arguments(out, e2b__json_member(definition, "inputSchema"), 0);
    cJSON_Delete(definition);
    return E2B_OK;
}

e2b_status mcp_command_skill(cli *self) {
    const opt_line *line = &self->options.line;
    const mcp_catalogue *catalogue = &self->options.policy.catalogue;
    e2b__buffer *out = &self->out;
    e2b__buffer_add_text(out, FRONT_MATTER);
    for (size_t i = 0; i < line->given_count; i++) {
        e2b__buffer_format(out, " %s ", line->given[i].flag->name);
        e2b__shell_word_write(out, line->given[i].value);
    }
    e2b__buffer_add_text(out, RULES);
    mcp_write_guide(&self->options.policy, out);
    for (size_t i = 0; i < catalogue->count; i++) {
        if (catalogue->tools[i].is_listed && !catalogue->tools[i].is_denied) {
            E2B__TRY(write_tool(out, &catalogue->tools[i], &self->error));
        }
    }
    return E2B_OK;
}
