/* `e2b-mcp config`: the entry that makes a client start this very program, with these flags. It
 * refers to E2B_API_KEY in the client's own syntax, and never holds the key. */
#include "mcp/cli/commands.h"

#include "base/fail.h"
#include "codec/json_write.h"

#include <stdlib.h>
#include <string.h>

/* In an entry, these stand for the program and for its arguments. */
#define PROGRAM "\1"
#define ARGUMENTS "\2"

#define JSON_ENTRY(section, head, tail)                                 \
    "{\n"                                                               \
    "  \"" section "\": {\n"                                            \
    "    \"e2b-sandbox\": {\n" head "      \"command\": " PROGRAM ",\n" \
    "      \"args\": " ARGUMENTS ",\n" tail "    }\n"                   \
    "  }\n"                                                             \
    "}\n"
#define KEY_FROM(reference) "      \"env\": {\"E2B_API_KEY\": \"" reference "\"}\n"

static const struct {
    const char *name;
    const char *entry;
} CLIENTS[] = {
    {"claude-code", JSON_ENTRY("mcpServers", "", KEY_FROM("${E2B_API_KEY}"))},
    /* It expands no variables, and passes on none of its own. */
    {"claude-desktop", JSON_ENTRY("mcpServers", "", KEY_FROM("PASTE_YOUR_KEY_HERE"))},
    {"cursor", JSON_ENTRY("mcpServers", "", KEY_FROM("${env:E2B_API_KEY}"))},
    {"vscode",
     JSON_ENTRY("servers", "      \"type\": \"stdio\",\n", KEY_FROM("${env:E2B_API_KEY}"))},
    {"codex", "[mcp_servers.e2b-sandbox]\ncommand = " PROGRAM "\nargs = " ARGUMENTS
              "\nenv_vars = [\"E2B_API_KEY\"]\n"},
    {"gemini", JSON_ENTRY("mcpServers", "", KEY_FROM("$E2B_API_KEY"))},
    {"mcporter", JSON_ENTRY("mcpServers", "", KEY_FROM("${E2B_API_KEY}"))},
};

/* JSON's strings and arrays are TOML's too. */
static void write_placeholder(e2b_buffer *out, char placeholder, const mcp_options *options) {
    e2b_buffer value = {0};
    if (placeholder == PROGRAM[0]) {
        char *program = realpath("/proc/self/exe", NULL);
        e2b_json_string(&value, program ? program : "e2b-mcp");
        free(program);
    } else {
        e2b_json_open(&value, '[');
        for (size_t i = 0; i < options->flag_count; i++) {
            e2b_json_string(&value, options->flags[i]);
        }
        e2b_json_close(&value, ']');
    }
    e2b_buffer_add(out, value.data, value.size);
    out->failed = out->failed || value.failed;
    e2b_buffer_release(&value);
}

static const char *entry_for(const char *client) {
    client = strcmp(client, "gemini-cli") == 0 ? "gemini" : client;
    for (size_t i = 0; i < E2B_COUNT(CLIENTS); i++) {
        if (strcmp(client, CLIENTS[i].name) == 0) {
            return CLIENTS[i].entry;
        }
    }
    return NULL;
}

e2b_status mcp_command_config(const mcp_options *options, e2b_buffer *out, e2b_error *error) {
    const char *entry = entry_for(options->words[1]);
    if (!entry) {
        return E2B_FAIL(
            error, E2B_ERROR_CONFIGURATION,
            "config: the clients are claude-code, claude-desktop, cursor, vscode, codex, "
            "gemini and mcporter");
    }
    for (; *entry; entry++) {
        if (*entry == PROGRAM[0] || *entry == ARGUMENTS[0]) {
            write_placeholder(out, *entry, options);
        } else {
            e2b_buffer_add_char(out, *entry);
        }
    }
    return E2B_OK;
}
