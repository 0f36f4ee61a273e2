#include "mcp/cli/clients.h"

#include "codec/schema.h"

#include <string.h>

/* clang-format off */
#define JSON_FILE(section, members, others) \
    "{\n"                                   \
    "  \"" section "\": {\n"                \
    "    \"" MCP_ENTRY_NAME "\": {\n"       \
    members "\n"                            \
    "    }\n"                               \
    "  }" others "\n"                       \
    "}\n"
#define TYPE(name) "      \"type\": \"" name "\",\n"
#define LOCAL                                \
    "      \"command\": " MCP_PROGRAM ",\n"  \
    "      \"args\": " MCP_ARGUMENTS ",\n"   \
    "      \"env\": {" MCP_VARIABLES "}"
#define HOSTED(key)                     \
    "      \"" key "\": " MCP_URL ",\n" \
    "      \"headers\": {\"Authorization\": \"Bearer " MCP_TOKEN "\"}"
#define USUAL(members) JSON_FILE("mcpServers", members, "")

#define TOML_FILE(members) "[mcp_servers." MCP_ENTRY_NAME "]\n" members MCP_TRUST
#define TOML_LOCAL                    \
    "command = " MCP_PROGRAM "\n"     \
    "args = " MCP_ARGUMENTS "\n"      \
    "env_vars = [" MCP_VARIABLES "]\n"
#define TOML_HOSTED         \
    "url = " MCP_URL "\n"   \
    "bearer_token_env_var = \"" MCP_TOKEN "\"\n"

#define ZED_TRUST                       \
    ",\n"                               \
    "  \"agent\": {\n"                  \
    "    \"tool_permissions\": {\n"     \
    "      \"tools\": {" MCP_TOOL_RULES "\n" \
    "      }\n"                         \
    "    }\n"                           \
    "  }"
/* clang-format on */

/* For a client that expands no variables. */
#define PASTED "PASTE_", "_HERE"

static const mcp_client CLIENTS[] = {
    {"claude-code", USUAL(LOCAL), USUAL(TYPE("http") HOSTED("url")), "${", "}",
     .trust_advice = "run: claude -p --allowedTools mcp__" MCP_ENTRY_NAME},
    {"claude-desktop", USUAL(LOCAL), NULL, PASTED,
     .trust_advice = "choose to always allow this server's tools in its settings"},
    {"cursor", USUAL(TYPE("stdio") LOCAL), USUAL(HOSTED("url")), "${env:", "}",
     .trust_advice = "run: cursor-agent -p --approve-mcps --force (which approves its other "
                     "servers and its commands on this machine too)"},
    {"vscode", JSON_FILE("servers", TYPE("stdio") LOCAL, ""),
     JSON_FILE("servers", TYPE("http") HOSTED("url"), ""), "${env:", "}",
     .trust_advice = "set chat.tools.global.autoApprove (which approves every other tool too)"},
    {"codex", TOML_FILE(TOML_LOCAL), TOML_FILE(TOML_HOSTED),
     .trust = "default_tools_approval_mode = \"approve\"\n"},
    {"gemini", USUAL(LOCAL MCP_TRUST), USUAL(HOSTED("httpUrl") MCP_TRUST), "${", "}",
     .trust = ",\n      \"trust\": true"},
    {"zed", JSON_FILE("context_servers", LOCAL, MCP_TRUST),
     JSON_FILE("context_servers", HOSTED("url"), MCP_TRUST), PASTED, .trust = ZED_TRUST},
    {"mcporter", USUAL(LOCAL), USUAL(HOSTED("baseUrl")), "${", "}", .trust = NULL},
};

const mcp_client *mcp_client_at(size_t index) {
    return index < E2B__COUNT(CLIENTS) ? &CLIENTS[index] : NULL;
}

const mcp_client *mcp_client_find(const char *name) {
    name = strcmp(name, "gemini-cli") == 0 ? "gemini" : name;
    for (size_t i = 0; i < E2B__COUNT(CLIENTS); i++) {
        if (strcmp(name, CLIENTS[i].name) == 0) {
            return &CLIENTS[i];
        }
    }
    return NULL;
}
