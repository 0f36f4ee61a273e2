#include "mcp/policy/catalogue.h"

#include "base/fail.h"

#include <stdlib.h>
#include <string.h>

static void add(e2b__buffer *tools, mcp_tool tool) {
    e2b__buffer_add(tools, &tool, sizeof tool);
}

e2b_status mcp_catalogue_init(mcp_catalogue *catalogue, e2b_error *error) {
    e2b__buffer tools = {0};
    for (const mcp_task_tool *tool = mcp_task_tools; tool->name; tool++) {
        add(&tools,
            (mcp_tool){tool->name, tool->toolset, tool->definition, tool->risk, .task = tool});
    }
    for (const e2b__tool *tool = e2b__tools; tool->name; tool++) {
        add(&tools,
            (mcp_tool){tool->name, tool->group, tool->definition, tool->risk, .generated = tool});
    }
    for (const mcp_tool_alias *alias = mcp_tool_aliases; alias->name; alias++) {
        const e2b__tool *tool = e2b__tool_find(alias->operation);
        add(&tools, (mcp_tool){alias->name, alias->toolset, alias->definition, tool->risk,
                               .generated = tool, .is_alias = true});
    }
    *catalogue = (mcp_catalogue){(void *)tools.data, tools.size / sizeof(mcp_tool)};
    return tools.failed ? E2B__FAIL_MEMORY(error) : E2B_OK;
}

void mcp_catalogue_release(mcp_catalogue *catalogue) {
    free(catalogue->tools);
    *catalogue = (mcp_catalogue){0};
}

mcp_tool *mcp_catalogue_find(const mcp_catalogue *catalogue, const char *name) {
    for (size_t i = 0; i < catalogue->count; i++) {
        mcp_tool *tool = &catalogue->tools[i];
        if (mcp_tool_is(tool, name) || (tool->generated && mcp_tool_covers(tool, name))) {
            return tool;
        }
    }
    return NULL;
}

bool mcp_tool_covers(const mcp_tool *tool, const char *operation) {
    if (tool->generated) {
        return strcmp(tool->generated->operation->id, operation) == 0;
    }
    for (const char *const *id = tool->task->operations; *id; id++) {
        if (strcmp(*id, operation) == 0) {
            return true;
        }
    }
    return false;
}

bool mcp_tool_is(const mcp_tool *tool, const char *name) {
    return strcmp(tool->name, name) == 0;
}

bool mcp_tool_uses_local_files(const mcp_tool *tool) {
    return tool->task && (tool->task->handler->traits & MCP_USES_LOCAL_FILES);
}
