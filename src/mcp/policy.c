#include "mcp/policy.h"

#include "base/fail.h"

#include <stdlib.h>
#include <string.h>

enum {
    LISTED = 1 << 0,
    ALLOWED = 1 << 1,
    DENIED = 1 << 2
};

static const char *const MODE_NAMES[] = {"read", "strict", "cautious", "open"};

e2b_status mcp_policy_init(mcp_policy *policy, e2b_error *error) {
    *policy = (mcp_policy){.mode = MCP_MODE_CAUTIOUS, .marks = calloc(e2b_tool_count + 1, 1)};
    return policy->marks ? E2B_OK : E2B_FAIL_MEMORY(error);
}

void mcp_policy_release(mcp_policy *policy) {
    free(policy->marks);
    policy->marks = NULL;
}

e2b_status mcp_policy_set_mode(mcp_policy *policy, const char *name, e2b_error *error) {
    for (size_t mode = 0; mode < E2B_COUNT(MODE_NAMES); mode++) {
        if (strcmp(name, MODE_NAMES[mode]) == 0) {
            policy->mode = (mcp_mode)mode;
            return E2B_OK;
        }
    }
    return E2B_FAIL(error, E2B_ERROR_CONFIGURATION,
                    "there is no mode \"%s\"; the modes are read, strict, cautious and open", name);
}

static e2b_status unknown_toolset(const char *name, e2b_error *error) {
    e2b_buffer groups = {0};
    for (size_t i = 0; i < e2b_tool_count; i++) {
        if (i == 0 || strcmp(e2b_tools[i].group, e2b_tools[i - 1].group) != 0) {
            e2b_buffer_format(&groups, ", %s", e2b_tools[i].group);
        }
    }
    e2b_status status = E2B_FAIL(error, E2B_ERROR_CONFIGURATION,
                                 "there is no toolset \"%s\"; the toolsets are all%s", name,
                                 e2b_buffer_text(&groups));
    e2b_buffer_release(&groups);
    return status;
}

static e2b_status mark_toolset(mcp_policy *policy, const char *name, e2b_error *error) {
    bool found = false;
    for (size_t i = 0; i < e2b_tool_count; i++) {
        if (strcmp(name, "all") == 0 || strcmp(name, e2b_tools[i].group) == 0) {
            policy->marks[i] |= LISTED;
            found = true;
        }
    }
    policy->has_toolsets = true;
    return found ? E2B_OK : unknown_toolset(name, error);
}

static e2b_status mark_tool(mcp_policy *policy, const char *name, unsigned char mark,
                            e2b_error *error) {
    const e2b_tool *tool = e2b_tool_find(name);
    if (!tool) {
        return E2B_FAIL(error, E2B_ERROR_CONFIGURATION,
                        "there is no tool \"%s\"; names look like sandboxes_kill", name);
    }
    policy->marks[tool - e2b_tools] |= mark;
    return E2B_OK;
}

static e2b_status mark_each(mcp_policy *policy, const char *names, unsigned char mark,
                            e2b_error *error) {
    char *copy = strdup(names);
    e2b_status status = copy ? E2B_OK : E2B_FAIL_MEMORY(error);
    char *rest = NULL;
    const char *name = copy ? strtok_r(copy, ", ", &rest) : NULL;
    if (copy && !name) {
        status = E2B_FAIL(error, E2B_ERROR_CONFIGURATION, "the list is empty");
    }
    for (; name && status == E2B_OK; name = strtok_r(NULL, ", ", &rest)) {
        status = mark == LISTED ? mark_toolset(policy, name, error)
                                : mark_tool(policy, name, mark, error);
    }
    free(copy);
    return status;
}

e2b_status mcp_policy_add_toolsets(mcp_policy *policy, const char *names, e2b_error *error) {
    return mark_each(policy, names, LISTED, error);
}

e2b_status mcp_policy_allow(mcp_policy *policy, const char *names, e2b_error *error) {
    return mark_each(policy, names, ALLOWED, error);
}

e2b_status mcp_policy_deny(mcp_policy *policy, const char *names, e2b_error *error) {
    return mark_each(policy, names, DENIED, error);
}

bool mcp_policy_lists(const mcp_policy *policy, const e2b_tool *tool) {
    return !policy->has_toolsets || (policy->marks[tool - e2b_tools] & LISTED);
}

mcp_verdict mcp_mode_judge(mcp_mode mode, e2b_risk risk) {
    static const mcp_verdict verdicts[][E2B_RISK_DESTRUCTIVE + 1] = {
        [MCP_MODE_READ] = {MCP_RUNS, MCP_REFUSED, MCP_REFUSED},
        [MCP_MODE_STRICT] = {MCP_RUNS, MCP_ASKS, MCP_REFUSED},
        [MCP_MODE_CAUTIOUS] = {MCP_RUNS, MCP_RUNS, MCP_ASKS},
        [MCP_MODE_OPEN] = {MCP_RUNS, MCP_RUNS, MCP_RUNS},
    };
    return verdicts[mode][risk];
}

mcp_verdict mcp_policy_judge(const mcp_policy *policy, const e2b_tool *tool) {
    unsigned char marks = policy->marks[tool - e2b_tools];
    mcp_verdict verdict = mcp_mode_judge(policy->mode, tool->risk);
    if (marks & DENIED) {
        return MCP_DENIED;
    }
    return verdict == MCP_ASKS && (marks & ALLOWED) ? MCP_RUNS : verdict;
}

bool mcp_policy_may_wake(const mcp_policy *policy) {
    const e2b_tool *connect = e2b_tool_find("sandboxes.connect");
    return mcp_mode_judge(policy->mode, E2B_RISK_WRITE) == MCP_RUNS &&
           !(connect && mcp_policy_judge(policy, connect) == MCP_DENIED);
}

void mcp_policy_explain(const mcp_policy *policy, const e2b_tool *tool, e2b_buffer *out) {
    const char *risk = tool->risk == E2B_RISK_WRITE ? "a write" : "destructive";
    const char *mode = MODE_NAMES[policy->mode];
    e2b_buffer_format(out, "%s was not run. ", tool->name);
    switch (mcp_policy_judge(policy, tool)) {
    case MCP_DENIED:
        e2b_buffer_add_text(out, "The server was started with --deny for it. Do without it, or ask "
                                 "the user to change that.");
        break;
    case MCP_REFUSED:
        e2b_buffer_format(out,
                          "It is %s, which the server's mode (%s) refuses. Do without it, or ask "
                          "the user to start the server with another --mode.",
                          risk, mode);
        break;
    default:
        e2b_buffer_format(out,
                          "It is %s, so in the server's mode (%s) it needs approval. Ask the user "
                          "to start the server with --allow %s.",
                          risk, mode, tool->name);
    }
}
