#include "mcp/policy/policy.h"

#include "base/fail.h"

#include <stdlib.h>
#include <string.h>

static const char *const MODE_NAMES[] = {"read", "strict", "cautious", "open"};

#define EACH_TOOL(tool, policy)                         \
    for (mcp_tool * (tool) = (policy)->catalogue.tools; \
         (tool) < (policy)->catalogue.tools + (policy)->catalogue.count; (tool)++)

e2b_status mcp_policy_init(mcp_policy *policy, e2b_error *error) {
    *policy = (mcp_policy){.mode = MCP_MODE_CAUTIOUS};
    return mcp_catalogue_init(&policy->catalogue, error);
}

bool mcp_policy_update(mcp_policy *policy, const mcp_policy *newer) {
    bool differs = policy->mode != newer->mode || policy->has_agent != newer->has_agent;
    const mcp_tool *next = newer->catalogue.tools;
    EACH_TOOL(tool, policy) {
        differs = differs || tool->is_listed != next->is_listed ||
                  tool->is_allowed != next->is_allowed || tool->is_denied != next->is_denied;
        *tool = *next++;
    }
    policy->mode = newer->mode;
    policy->has_agent = newer->has_agent;
    return differs;
}

void mcp_policy_release(mcp_policy *policy) {
    mcp_catalogue_release(&policy->catalogue);
}

const char *mcp_mode_name(mcp_mode mode) {
    return MODE_NAMES[mode];
}

e2b_status mcp_policy_set_mode(mcp_policy *policy, const char *name, e2b_error *error) {
    for (size_t mode = 0; mode < E2B__COUNT(MODE_NAMES); mode++) {
        if (strcmp(name, MODE_NAMES[mode]) == 0) {
            policy->mode = (mcp_mode)mode;
            return E2B_OK;
        }
    }
    return E2B__FAIL(error, E2B_ERROR_CONFIGURATION,
                     "there is no mode \"%s\"; the modes are read, strict, cautious and open",
                     name);
}

static e2b_status unknown_toolset(const mcp_policy *policy, const char *name, e2b_error *error) {
    e2b__buffer names = {0};
    EACH_TOOL(tool, policy) {
        if (tool == policy->catalogue.tools || strcmp(tool->toolset, tool[-1].toolset) != 0) {
            e2b__buffer_format(&names, ", %s", tool->toolset);
        }
    }
    e2b_status status = E2B__FAIL(error, E2B_ERROR_CONFIGURATION,
                                  "there is no toolset \"%s\"; the toolsets are all%s", name,
                                  e2b__buffer_text(&names));
    e2b__buffer_release(&names);
    return status;
}

static e2b_status mark_toolset(mcp_policy *policy, const char *name, e2b_error *error) {
    bool is_all = strcmp(name, "all") == 0;
    bool found = false;
    EACH_TOOL(tool, policy) {
        if (is_all ? !tool->is_alias : strcmp(name, tool->toolset) == 0) {
            tool->is_listed = found = true;
        }
    }
    policy->has_toolsets = true;
    policy->has_agent = policy->has_agent || is_all || strcmp(name, MCP_AGENT_TOOLSET) == 0;
    return found ? E2B_OK : unknown_toolset(policy, name, error);
}

void mcp_policy_settle(mcp_policy *policy, bool has_roots) {
    if (!policy->has_toolsets) {
        mark_toolset(policy, MCP_AGENT_TOOLSET, NULL);
    }
    for (const char *const *id = mcp_also_listed; policy->has_agent && *id; id++) {
        mcp_catalogue_find(&policy->catalogue, *id)->is_listed = true;
    }
    EACH_TOOL(tool, policy) {
        tool->is_listed = tool->is_listed && (has_roots || !mcp_tool_uses_local_files(tool));
    }
}

static e2b_status find(const mcp_policy *policy, const char *name, mcp_tool **tool,
                       e2b_error *error) {
    *tool = mcp_catalogue_find(&policy->catalogue, name);
    return *tool
               ? E2B_OK
               : E2B__FAIL(error, E2B_ERROR_CONFIGURATION,
                           "there is no tool \"%s\"; names look like exec or sandboxes_kill", name);
}

static e2b_status mark_allowed(mcp_policy *policy, const char *name, e2b_error *error) {
    mcp_tool *named;
    E2B__TRY(find(policy, name, &named, error));
    if (mcp_tool_is(named, "api_call")) {
        return E2B__FAIL(error, E2B_ERROR_CONFIGURATION,
                         "api_call cannot be allowed, since it reaches everything: name the "
                         "operations behind it");
    }
    named->is_allowed = true;
    EACH_TOOL(tool, policy) {
        tool->is_allowed =
            tool->is_allowed || (!named->is_alias && named->generated && tool->generated &&
                                 mcp_tool_covers(tool, named->generated->operation->id));
    }
    return E2B_OK;
}

static void deny_operation(mcp_policy *policy, const char *operation) {
    EACH_TOOL(tool, policy) {
        tool->is_denied = tool->is_denied || mcp_tool_covers(tool, operation);
    }
}

/* A task tool ties together the operations that do its job, such as both versions of a route. */
static e2b_status mark_denied(mcp_policy *policy, const char *name, e2b_error *error) {
    mcp_tool *named;
    E2B__TRY(find(policy, name, &named, error));
    const char *operation = named->generated ? named->generated->operation->id : NULL;
    named->is_denied = true;
    if (operation) {
        deny_operation(policy, operation);
    }
    EACH_TOOL(tool, policy) {
        bool is_tie =
            tool->task && (tool == named || (operation && mcp_tool_covers(tool, operation)));
        for (size_t i = 0; is_tie && tool->task->operations[i]; i++) {
            deny_operation(policy, tool->task->operations[i]);
        }
    }
    return E2B_OK;
}

static e2b_status mark_each(mcp_policy *policy, const char *names, mcp_policy_setter *mark,
                            e2b_error *error) {
    char *copy = strdup(names);
    if (!copy) {
        return E2B__FAIL_MEMORY(error);
    }
    char *rest = NULL;
    const char *name = strtok_r(copy, ", ", &rest);
    e2b_status status =
        name ? E2B_OK : E2B__FAIL(error, E2B_ERROR_CONFIGURATION, "the list is empty");
    for (; name && status == E2B_OK; name = strtok_r(NULL, ", ", &rest)) {
        status = mark(policy, name, error);
    }
    free(copy);
    return status;
}

e2b_status mcp_policy_add_toolsets(mcp_policy *policy, const char *names, e2b_error *error) {
    return mark_each(policy, names, mark_toolset, error);
}

e2b_status mcp_policy_allow(mcp_policy *policy, const char *names, e2b_error *error) {
    return mark_each(policy, names, mark_allowed, error);
}

e2b_status mcp_policy_deny(mcp_policy *policy, const char *names, e2b_error *error) {
    return mark_each(policy, names, mark_denied, error);
}

bool mcp_policy_offers(const mcp_policy *policy, const mcp_tool *tool) {
    return tool->is_listed || (policy->has_agent && tool->generated && !tool->is_alias);
}

mcp_verdict mcp_policy_judge(const mcp_policy *policy, const mcp_tool *tool, e2b__risk risk,
                             bool is_via_api_call) {
    static const mcp_verdict verdicts[][E2B__RISK_DESTRUCTIVE + 1] = {
        [MCP_MODE_READ] = {MCP_RUNS, MCP_REFUSED, MCP_REFUSED},
        [MCP_MODE_STRICT] = {MCP_RUNS, MCP_ASKS, MCP_REFUSED},
        [MCP_MODE_CAUTIOUS] = {MCP_RUNS, MCP_RUNS, MCP_ASKS},
        [MCP_MODE_OPEN] = {MCP_RUNS, MCP_RUNS, MCP_RUNS},
    };
    if (tool->is_denied) {
        return MCP_DENIED;
    }
    bool is_unseen_write =
        is_via_api_call && risk == E2B__RISK_WRITE && policy->mode == MCP_MODE_CAUTIOUS;
    mcp_verdict verdict = is_unseen_write ? MCP_ASKS : verdicts[policy->mode][risk];
    return verdict == MCP_ASKS && tool->is_allowed ? MCP_RUNS : verdict;
}

bool mcp_policy_denies(const mcp_policy *policy, const char *name) {
    const mcp_tool *tool = mcp_catalogue_find(&policy->catalogue, name);
    return tool && tool->is_denied;
}

bool mcp_policy_denies_waking(const mcp_policy *policy) {
    return mcp_policy_denies(policy, "sandboxes.connect");
}

bool mcp_policy_denies_killing(const mcp_policy *policy) {
    return mcp_policy_denies(policy, "sandboxes.kill");
}
