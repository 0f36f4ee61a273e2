#include "mcp/cli/headless.h"

#include "codec/json_write.h"
#include "mcp/log.h"

static bool has_mode(const mcp_options *options) {
    return opt_find(&options->line, "--mode") != NULL;
}

static bool has_questions(const mcp_policy *policy) {
    return policy->mode == MCP_MODE_STRICT || policy->mode == MCP_MODE_CAUTIOUS;
}

/* A task tool's risk can rise with its sandbox, so any of them may come to ask. */
static bool needs_allowing(const mcp_policy *policy, const mcp_tool *tool) {
    if (!tool->is_listed || tool->is_denied || tool->is_allowed) {
        return false;
    }
    if (tool->generated) {
        return mcp_policy_judge(policy, tool, tool->risk, false) == MCP_ASKS;
    }
    bool could_kill = mcp_tool_is(tool, "set_timeout") && mcp_policy_denies_killing(policy);
    return !could_kill && (tool->risk > E2B__RISK_READ || tool->task->handler->traits != 0);
}

static void write_allowances(e2b__buffer *out, const mcp_policy *policy) {
    e2b__buffer names = {0};
    for (size_t i = 0; i < policy->catalogue.count; i++) {
        const mcp_tool *tool = &policy->catalogue.tools[i];
        if (needs_allowing(policy, tool)) {
            e2b__buffer_format(&names, "%s%s", names.size > 0 ? "," : "", tool->name);
        }
    }
    if (names.size > 0) {
        e2b__json_string(out, "--allow");
        e2b__json_string(out, names.data);
    }
    out->failed = out->failed || names.failed;
    e2b__buffer_release(&names);
}

void mcp_headless_write_arguments(e2b__buffer *out, const mcp_options *options) {
    if (!has_mode(options)) {
        e2b__json_string(out, "--mode");
        e2b__json_string(out, "open");
    } else if (has_questions(&options->policy)) {
        write_allowances(out, &options->policy);
    }
}

static void explain_server(const mcp_options *options) {
    mcp_mode mode = has_mode(options) ? options->policy.mode : MCP_MODE_OPEN;
    const char *local = options->root_count > 0 ? ", and replace or delete files under --root" : "";
    if (mode == MCP_MODE_OPEN) {
        mcp_log("With --mode open the server asks for no approval. The agent can change or kill "
                "any of the team's sandboxes, start them past --max-sandboxes, delete templates, "
                "volumes and secrets%s. To give away less, add --deny, or --mode cautious or "
                "strict.",
                local);
    } else if (mode == MCP_MODE_CAUTIOUS) {
        mcp_log("With --allow the listed tools need no approval. The agent can change or kill any "
                "of the team's sandboxes and start them past --max-sandboxes%s.",
                local);
    } else if (mode == MCP_MODE_STRICT) {
        mcp_log("With --allow the listed tools need no approval. The agent can start, change and "
                "kill its own sandboxes, which are billed. What is destructive stays refused.");
    }
    if (mode != MCP_MODE_OPEN && has_questions(&options->policy)) {
        mcp_log("A change through api_call is refused unless --allow names its operation.");
    }
}

void mcp_headless_explain(const mcp_client *client, const mcp_options *options) {
    if (client->trust) {
        mcp_log("With this entry, %s calls the server's tools without asking anyone.",
                client->name);
    } else if (client->trust_advice) {
        mcp_log("No entry can stop %s asking before each call. For that, %s", client->name,
                client->trust_advice);
    }
    if (options->hosted_url) {
        mcp_log("The agent can then do all that the server runs unasked. A call that needs "
                "approval is refused, unless whoever hosts it sets --allow or --mode open.");
    } else {
        explain_server(options);
    }
}
