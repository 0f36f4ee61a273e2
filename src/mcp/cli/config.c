/* `e2b-mcp config`: the entry that makes a client start this very program, with these flags. It
 * refers to variables in the client's own syntax, and never holds a value. */
#include "mcp/cli/commands.h"

#include "base/fail.h"
#include "codec/json_write.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

/* In an entry, these stand for the program, its arguments and its variables. */
#define PROGRAM "\1"
#define ARGUMENTS "\2"
#define VARIABLES "\3"

#define JSON_ENTRY(section, head)                                       \
    "{\n"                                                               \
    "  \"" section "\": {\n"                                            \
    "    \"e2b-sandbox\": {\n" head "      \"command\": " PROGRAM ",\n" \
    "      \"args\": " ARGUMENTS ",\n"                                  \
    "      \"env\": {" VARIABLES "}\n"                                  \
    "    }\n"                                                           \
    "  }\n"                                                             \
    "}\n"
#define STDIO "      \"type\": \"stdio\",\n"
#define TOML_ENTRY                \
    "[mcp_servers.e2b-sandbox]\n" \
    "command = " PROGRAM "\n"     \
    "args = " ARGUMENTS "\n"      \
    "env_vars = [" VARIABLES "]\n"

typedef struct client {
    const char *name;
    const char *entry;
    /* What goes around a variable's name to refer to it, or NULL if the name is enough. */
    const char *before;
    const char *after;
} client;

static const client CLIENTS[] = {
    {"claude-code", JSON_ENTRY("mcpServers", ""), "${", "}"},
    /* It expands no variables, and passes on none of its own. */
    {"claude-desktop", JSON_ENTRY("mcpServers", ""), "PASTE_", "_HERE"},
    {"cursor", JSON_ENTRY("mcpServers", STDIO), "${env:", "}"},
    {"vscode", JSON_ENTRY("servers", STDIO), "${env:", "}"},
    {"codex", TOML_ENTRY, NULL, NULL},
    {"gemini", JSON_ENTRY("mcpServers", ""), "${", "}"},
    {"mcporter", JSON_ENTRY("mcpServers", ""), "${", "}"},
};

static void write_variable(e2b__buffer *out, const client *reader, const char *name) {
    e2b__buffer_format(out, "\"%s\"", name);
    if (reader->before) {
        e2b__buffer_format(out, ": \"%s%s%s\"", reader->before, name, reader->after);
    }
}

/* Some clients pass on only what is named, and a key for another host must not go to E2B's. */
static void write_variables(e2b__buffer *out, const client *reader) {
    static const char *const hosts[] = {"E2B_DOMAIN", "E2B_API_URL", "E2B_SANDBOX_URL",
                                        "E2B_VOLUME_API_URL"};
    write_variable(out, reader, "E2B_API_KEY");
    for (size_t i = 0; i < E2B__COUNT(hosts); i++) {
        const char *value = getenv(hosts[i]);
        if (value && *value) {
            e2b__buffer_add_text(out, ", ");
            write_variable(out, reader, hosts[i]);
        }
    }
}

static void write_program(e2b__buffer *out) {
    char path[PATH_MAX];
    size_t size = sizeof path;
    /* A path that fills the buffer may have been cut short. */
    bool is_known = uv_exepath(path, &size) == 0 && size < sizeof path - 1;
    e2b__json_string(out, is_known ? path : "e2b-mcp");
}

static void write_arguments(e2b__buffer *out, const mcp_options *options) {
    e2b__json_open(out, '[');
    for (size_t i = 0; i < options->line.given_count; i++) {
        e2b__json_string(out, options->line.given[i].flag->name);
        e2b__json_string(out, options->line.given[i].value);
    }
    e2b__json_close(out, ']');
}

/* JSON's strings and arrays are TOML's too. Each has a buffer to itself, or it would get a comma.
 */
static void write_piece(e2b__buffer *out, char piece, const client *reader,
                        const mcp_options *options) {
    e2b__buffer value = {0};
    if (piece == PROGRAM[0]) {
        write_program(&value);
    } else if (piece == ARGUMENTS[0]) {
        write_arguments(&value, options);
    } else if (piece == VARIABLES[0]) {
        write_variables(&value, reader);
    } else {
        e2b__buffer_add_char(out, piece);
    }
    e2b__buffer_add(out, value.data, value.size);
    out->failed = out->failed || value.failed;
    e2b__buffer_release(&value);
}

static const client *find_client(const char *name) {
    name = strcmp(name, "gemini-cli") == 0 ? "gemini" : name;
    for (size_t i = 0; i < E2B__COUNT(CLIENTS); i++) {
        if (strcmp(name, CLIENTS[i].name) == 0) {
            return &CLIENTS[i];
        }
    }
    return NULL;
}

e2b_status mcp_command_config(cli *self) {
    const opt_line *line = &self->options.line;
    const client *reader = find_client(line->operands[0]);
    if (!reader) {
        return OPT_MISUSE(&self->error, "the client must be one of %s",
                          line->place.command->operands);
    }
    for (const char *piece = reader->entry; *piece; piece++) {
        write_piece(&self->out, *piece, reader, &self->options);
    }
    return E2B_OK;
}
