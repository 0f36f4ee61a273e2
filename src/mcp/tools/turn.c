#include "mcp/tools/turn.h"

#include "base/bytes.h"
#include "base/posix.h"

#include <string.h>

enum {
    POLL_MS = 2,
    MOST_COMPARISONS = 1000
};

typedef struct file_use {
    const mcp_handler *handler;
    size_t path_offset;
    bool writes;
    bool is_of_tree;
} file_use;

typedef struct turn_wait {
    e2b__task task;
    const mcp_call *call;
} turn_wait;

#define TOOL(name) &mcp_##name##_handler, offsetof(mcp_##name##_arguments, path)

static const file_use USES[] = {
    {TOOL(read_file), .writes = false},
    {TOOL(write_file), .writes = true},
    {TOOL(edit_file), .writes = true},
    {TOOL(list_files), .is_of_tree = true},
    {TOOL(diff), .is_of_tree = true},
    {TOOL(search_files), .is_of_tree = true},
    {TOOL(download), .is_of_tree = true},
    {TOOL(upload), .writes = true, .is_of_tree = true},
    {TOOL(pull), .writes = true, .is_of_tree = true},
};

static const file_use *use_of(const mcp_call *call) {
    for (size_t i = 0; call->tool->task && call->arguments && i < E2B__COUNT(USES); i++) {
        if (USES[i].handler == call->tool->task->handler) {
            return &USES[i];
        }
    }
    return NULL;
}

static const mcp_edit_file_arguments *edits_of(const mcp_call *call, const file_use *use) {
    const mcp_edit_file_arguments *arguments = call->arguments;
    return use->handler == &mcp_edit_file_handler && arguments->edits.count > 0 ? arguments : NULL;
}

static size_t count_paths(const mcp_call *call, const file_use *use) {
    return edits_of(call, use) ? edits_of(call, use)->edits.count : 1;
}

static const char *path_of(const mcp_call *call, const file_use *use, size_t index) {
    const char *path = edits_of(call, use) ? edits_of(call, use)->edits.items[index].path : NULL;
    if (!path) {
        memcpy(&path, (const char *)call->arguments + use->path_offset, sizeof path);
    }
    return path ? path : "";
}

static e2b_bytes last_name(const char *path) {
    e2b_bytes name = {"", 0};
    while (*(path += strspn(path, "/"))) {
        name = (e2b_bytes){path, strcspn(path, "/")};
        path += name.size;
    }
    return name;
}

/* Only the sandbox knows where a path leads, but all its spellings have its last name in them. */
static bool may_cover(const char *path, bool is_tree, const char *other) {
    e2b_bytes name = last_name(path);
    if (!is_tree) {
        return e2b__bytes_equal(name, last_name(other));
    }
    bool may_hold_home = strspn(name.data, ".~") >= name.size || (*path == '/' && *other != '/');
    return may_hold_home || memmem(other, strlen(other), name.data, name.size);
}

static bool may_share_file(const mcp_call *earlier, const mcp_call *later) {
    const file_use *first = use_of(earlier);
    const file_use *second = use_of(later);
    if (!first || !second || !(first->writes || second->writes)) {
        return false;
    }
    size_t first_count = count_paths(earlier, first);
    size_t second_count = count_paths(later, second);
    /* To wait in vain is harmless, and cheaper than so many comparisons at each look. */
    bool may_meet = first_count * second_count > MOST_COMPARISONS;
    for (size_t i = 0; !may_meet && i < first_count * second_count; i++) {
        const char *one = path_of(earlier, first, i / second_count);
        const char *other = path_of(later, second, i % second_count);
        may_meet =
            may_cover(one, first->is_of_tree, other) || may_cover(other, second->is_of_tree, one);
    }
    return may_meet;
}

static bool uses_screen(const mcp_call *call) {
    return mcp_tool_is(call->tool, "screenshot") || mcp_tool_is(call->tool, "desktop_action");
}

static bool must_precede(const mcp_call *earlier, const mcp_call *later) {
    /* A person may take minutes to answer, or never. */
    if (earlier->asker || earlier->waits_for_person ||
        (earlier->target && strcmp(earlier->target, later->target) != 0)) {
        return false;
    }
    return uses_screen(later) ? uses_screen(earlier) : may_share_file(earlier, later);
}

static bool must_wait(const mcp_call *call) {
    E2B__FOR_EACH(mcp_call, other, &call->server->calls, server_node) {
        if (other == call || must_precede(other, call)) {
            return other != call;
        }
    }
    return false;
}

static e2b_status step(e2b__task *task) {
    E2B__BEGIN(task);
    while (must_wait(((turn_wait *)task)->call)) {
        E2B__AWAIT(task, e2b__task_sleep(task, POLL_MS));
    }
    E2B__END(task);
}

e2b_status mcp_await_turn(mcp_work *work) {
    e2b__task *task = &work->task;
    turn_wait *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, task->call.client, e2b__child(task), &task->error));
    self->call = work->call;
    return e2b__task_start(&self->task, step, &task->error);
}
