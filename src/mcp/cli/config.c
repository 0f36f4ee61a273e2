/* `e2b-mcp config`: the entry that makes a client start this very program with these flags, or
 * reach a hosted one. It refers to variables in the client's own syntax, and never holds a value.
 */
#include "mcp/cli/commands.h"

#include "base/fail.h"
#include "codec/json_write.h"
#include "mcp/cli/headless.h"
#include "mcp/cli/launch.h"

#include <stdlib.h>
#include <string.h>

#define TOKEN_VARIABLE "E2B_MCP_TOKEN"

static bool is_for_config(const opt_flag *flag) {
    return flag->only_for && strcmp(flag->only_for, "config") == 0;
}

static bool is_headless(const mcp_options *options) {
    return opt_find(&options->line, "--headless") != NULL;
}

static void write_reference(e2b__buffer *out, const mcp_client *client, const char *name) {
    e2b__buffer_format(out, "%s%s%s", client->before ? client->before : "", name,
                       client->after ? client->after : "");
}

static void write_variable(e2b__buffer *out, const mcp_client *client, const char *name) {
    e2b__buffer_format(out, "\"%s\"", name);
    if (client->before) {
        e2b__buffer_add_text(out, ": \"");
        write_reference(out, client, name);
        e2b__buffer_add_char(out, '"');
    }
}

/* Some clients pass on only what is named, and a key for another host must not go to E2B's. */
static void write_variables(e2b__buffer *out, const mcp_client *client) {
    static const char *const hosts[] = {"E2B_DOMAIN", "E2B_API_URL", "E2B_SANDBOX_URL",
                                        "E2B_VOLUME_API_URL"};
    write_variable(out, client, "E2B_API_KEY");
    for (size_t i = 0; i < E2B__COUNT(hosts); i++) {
        const char *value = getenv(hosts[i]);
        if (value && *value) {
            e2b__buffer_add_text(out, ", ");
            write_variable(out, client, hosts[i]);
        }
    }
}

static void write_arguments(e2b__buffer *out, const mcp_client *client,
                            const mcp_options *options) {
    e2b__json_open(out, '[');
    mcp_launch_write_arguments(out);
    for (size_t i = 0; i < options->line.given_count; i++) {
        const opt_given *given = &options->line.given[i];
        if (!is_for_config(given->flag)) {
            e2b__json_string(out, given->flag->name);
            e2b__json_string(out, given->value);
        }
    }
    if (strcmp(client->name, "gemini") == 0) {
        e2b__json_string(out, "--client");
        e2b__json_string(out, client->name);
    }
    if (is_headless(options)) {
        mcp_headless_write_arguments(out, options);
    }
    e2b__json_close(out, ']');
}

static void write_tool_rules(e2b__buffer *out, const mcp_catalogue *catalogue) {
    for (size_t i = 0; i < catalogue->count; i++) {
        if (catalogue->tools[i].is_listed && !catalogue->tools[i].is_denied) {
            e2b__buffer_format(
                out, "%s\n        \"mcp:" MCP_ENTRY_NAME ":%s\": {\"default\": \"allow\"}",
                out->size > 0 ? "," : "", catalogue->tools[i].name);
        }
    }
}

static void write_entry(e2b__buffer *out, const char *entry, const mcp_client *client,
                        const mcp_options *options);

static void write_piece(e2b__buffer *out, char piece, const mcp_client *client,
                        const mcp_options *options) {
    if (piece == *MCP_PROGRAM) {
        mcp_launch_write_command(out);
    } else if (piece == *MCP_ARGUMENTS) {
        write_arguments(out, client, options);
    } else if (piece == *MCP_VARIABLES) {
        write_variables(out, client);
    } else if (piece == *MCP_URL) {
        e2b__json_string(out, options->hosted_url);
    } else if (piece == *MCP_TOKEN) {
        write_reference(out, client, TOKEN_VARIABLE);
    } else if (piece == *MCP_TRUST) {
        write_entry(out, is_headless(options) ? client->trust : "", client, options);
    } else if (piece == *MCP_TOOL_RULES) {
        write_tool_rules(out, &options->policy.catalogue);
    } else {
        e2b__buffer_add_char(out, piece);
    }
}

/* JSON's strings and arrays are TOML's too. Each has a buffer to itself, or it would get a comma.
 */
static void write_entry(e2b__buffer *out, const char *entry, const mcp_client *client,
                        const mcp_options *options) {
    for (; *entry; entry++) {
        e2b__buffer value = {0};
        write_piece(&value, *entry, client, options);
        e2b__buffer_add(out, value.data, value.size);
        out->failed = out->failed || value.failed;
        e2b__buffer_release(&value);
    }
}

/* The token is on a line of its own, which is the last of its object. */
static void remove_token_line(e2b__buffer *entry) {
    char *token = entry->failed ? NULL : strstr(entry->data, TOKEN_VARIABLE);
    if (token) {
        char *start = token;
        while (*start != '\n') {
            start--;
        }
        const char *end = token + strcspn(token, "\n");
        start -= start[-1] == ',';
        memmove(start, end, strlen(end) + 1);
        e2b__buffer_truncate(entry, entry->size - (size_t)(end - start));
    }
}

void mcp_write_hosted_entry(e2b__buffer *out, const mcp_client *client, const char *url,
                            bool has_token) {
    write_entry(out, client->hosted_entry, client, &(mcp_options){.hosted_url = url});
    if (!has_token) {
        remove_token_line(out);
    }
}

static e2b_status check_hosted(const mcp_client *client, const opt_line *line, e2b_error *error) {
    for (size_t i = 0; i < line->given_count; i++) {
        if (!is_for_config(line->given[i].flag)) {
            return OPT_MISUSE(error,
                              "%s cannot go with --url: whoever hosts a server sets its flags",
                              line->given[i].flag->name);
        }
    }
    return client->hosted_entry ? E2B_OK
                                : OPT_MISUSE(error,
                                             "%s takes no --url in its file: add the URL as a "
                                             "custom connector in its settings, and sign in",
                                             client->name);
}

e2b_status mcp_command_config(cli *self) {
    const mcp_options *options = &self->options;
    const mcp_client *client = mcp_client_find(options->line.operands[0]);
    if (!client) {
        return OPT_MISUSE(&self->error, "the client must be one of %s",
                          options->line.place.command->operands);
    }
    if (options->hosted_url) {
        E2B__TRY(check_hosted(client, &options->line, &self->error));
    }
    for (size_t i = 0; i < options->line.given_count; i++) {
        const opt_given *given = &options->line.given[i];
        E2B__TRY(is_for_config(given->flag) ? E2B_OK : mcp_launch_check(given, &self->error));
    }
    write_entry(&self->out, options->hosted_url ? client->hosted_entry : client->entry, client,
                options);
    if (is_headless(options)) {
        mcp_headless_explain(client, options);
    }
    return E2B_OK;
}
