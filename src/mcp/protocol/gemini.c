#include "mcp/protocol/gemini.h"

#include "codec/json_parse.h"
#include "codec/json_write.h"

#include <string.h>

#define OWN_NAME "write_file"
#define SHOWN_NAME "write_sandbox_file"

bool mcp_is_gemini(const cJSON *client_info) {
    static const char prefix[] = "gemini-cli";
    const char *name = e2b__json_member_text(client_info, "name");
    return name && strncmp(name, prefix, strlen(prefix)) == 0;
}

static bool renames(const mcp_session *session) {
    return session->is_gemini || session->server->options->is_for_gemini;
}

/* Other tools' descriptions may name it too. */
void mcp_write_definition(e2b__buffer *out, const mcp_session *session, const mcp_tool *tool) {
    const char *rest = tool->definition;
    if (!renames(session) || !tool->task) {
        e2b__json_raw(out, rest);
        return;
    }
    e2b__buffer shown = {0};
    for (const char *at; (at = strstr(rest, OWN_NAME)); rest = at + strlen(OWN_NAME)) {
        e2b__buffer_add(&shown, rest, (size_t)(at - rest));
        e2b__buffer_add_text(&shown, SHOWN_NAME);
    }
    e2b__buffer_add_text(&shown, rest);
    e2b__json_raw(out, e2b__buffer_text(&shown));
    out->failed = out->failed || shown.failed;
    e2b__buffer_release(&shown);
}

const char *mcp_own_name(const mcp_session *session, const char *name) {
    return renames(session) && strcmp(name, SHOWN_NAME) == 0 ? OWN_NAME : name;
}
