/* The tools that write a file and list a directory in a sandbox. */
#include "mcp/tools/turn.h"

enum {
    LISTED_ENTRIES = 500
};

static e2b_status write_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const mcp_write_file_arguments *arguments = work->arguments;
    const e2b_file_change *change = task->reply;
    e2b_file_change_options options = {.user = arguments->user};
    E2B__BEGIN(task);
    E2B__AWAIT(task, mcp_await_turn(work));
    E2B__AWAIT(task, e2b_file_replace_async(task->sandbox, arguments->path, arguments->content.data,
                                            arguments->content.size, &options,
                                            MCP_THEN(task, e2b_file_change)));
    mcp_write_file_result result = {.path = change->path, .size = E2B_SOME((int64_t)change->size)};
    E2B__TRY(mcp_write_file_give(work, &result));
    E2B__END(task);
}

static mcp_listed_file listed_file(const e2b_filesystem_entry_info *entry) {
    bool is_file = entry->type == E2B_FILESYSTEM_FILE_TYPE_FILE;
    bool is_directory = entry->type == E2B_FILESYSTEM_FILE_TYPE_DIRECTORY;
    return (mcp_listed_file){
        .name = entry->name,
        .path = entry->path,
        .type = is_file        ? MCP_LISTED_FILE_TYPE_FILE
                : is_directory ? MCP_LISTED_FILE_TYPE_DIRECTORY
                               : MCP_LISTED_FILE_TYPE_OTHER,
        .symlink_target = entry->has_symlink_target ? entry->symlink_target : NULL,
        .size = mcp_count_if(is_file && !entry->has_symlink_target, (uint64_t)entry->size)};
}

static e2b_status give_entries(mcp_work *work, const e2b_filesystem_entry_info_list *entries) {
    size_t count = entries->count < LISTED_ENTRIES ? entries->count : LISTED_ENTRIES;
    mcp_listed_file *items = mcp_array(work, count, sizeof *items);
    for (size_t i = 0; items && i < count; i++) {
        items[i] = listed_file(&entries->items[i]);
    }
    mcp_list_files_result result = {.items = {items, count}};
    if (entries->count > count) {
        E2B_SET(result.omitted, (int64_t)(entries->count - count));
        result.note = "List less deeply, or use search_files for the rest.";
    }
    return mcp_list_files_give(work, &result);
}

static e2b_status list_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const mcp_list_files_arguments *arguments = work->arguments;
    e2b_file_options options = {.user = arguments->user, .depth = (uint32_t)arguments->depth.value};
    E2B__BEGIN(task);
    E2B__AWAIT(task, mcp_await_turn(work));
    E2B__AWAIT(task, e2b_file_list_async(task->sandbox, arguments->path, &options,
                                         MCP_THEN(task, e2b_filesystem_entry_info_list)));
    E2B__TRY(give_entries(work, task->reply));
    E2B__END(task);
}

const mcp_handler mcp_write_file_handler = {.step = write_step,
                                            .traits = MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX};
const mcp_handler mcp_list_files_handler = {.step = list_step, .traits = MCP_WAKES_SANDBOX};
