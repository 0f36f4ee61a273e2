/* The tools for single files and directories in a sandbox. */
#include "base/utf8.h"
#include "mcp/tools/text.h"
#include "mcp/tools/turn.h"

#include <string.h>

enum {
    DEFAULT_READ_SIZE = 32000,
    /* In base64 it stays under the megabyte at which one client refuses a result. */
    LARGEST_IMAGE = 700000,
    LISTED_ENTRIES = 500
};

static bool has_at(const e2b_file_content *file, size_t offset, const char *mark) {
    return file->size >= offset + strlen(mark) &&
           memcmp(file->data + offset, mark, strlen(mark)) == 0;
}

static const char *image_type(const e2b_file_content *file) {
    if (file->file_size < 0 || file->file_size > LARGEST_IMAGE) {
        return NULL;
    }
    return has_at(file, 0, "\x89PNG\r\n\x1A\n")                     ? "image/png"
           : has_at(file, 0, "\xFF\xD8\xFF")                        ? "image/jpeg"
           : has_at(file, 0, "GIF87a") || has_at(file, 0, "GIF89a") ? "image/gif"
           : has_at(file, 0, "RIFF") && has_at(file, 8, "WEBP")     ? "image/webp"
                                                                    : NULL;
}

static e2b_status read_range(mcp_work *work, uint64_t offset, uint64_t length) {
    const mcp_read_file_arguments *arguments = work->arguments;
    e2b_file_read_options options = {.user = arguments->user, .offset = offset, .length = length};
    return e2b_file_read_async(work->task.sandbox, arguments->path, &options,
                               MCP_THEN(&work->task, e2b_file_content));
}

static e2b_status give_image(mcp_work *work, const e2b_file_content *file) {
    e2b__buffer base64 = {0};
    e2b__base64_write(&base64, file->data, file->size);
    mcp_call_add_image(work->call, image_type(file), e2b__task_take(&work->task, &base64));
    mcp_read_file_result result = {.mime_type = image_type(file),
                                   .size = E2B_SOME(file->file_size)};
    return mcp_read_file_give(work, &result);
}

/* Text ends with a whole character, so that the next part is text too. */
static e2b_status give_content(mcp_work *work, const e2b_file_content *file, int64_t offset) {
    e2b_bytes content = {file->data, file->size};
    e2b_bytes whole = {file->data, mcp_whole_characters(content)};
    bool has_more = offset + (int64_t)file->size < file->file_size;
    if (has_more && whole.size > 0 && whole.size < content.size && e2b__json_takes_as_text(whole)) {
        content = whole;
    }
    mcp_read_file_result result = {
        .content = content,
        .size = mcp_count_if(file->file_size >= 0, (uint64_t)file->file_size),
        .next_offset = mcp_count_if(has_more, (uint64_t)offset + content.size)};
    return mcp_read_file_give(work, &result);
}

static uint64_t read_size(const mcp_work *work) {
    const mcp_read_file_arguments *arguments = work->arguments;
    uint64_t wanted =
        arguments->limit.present ? (uint64_t)arguments->limit.value : DEFAULT_READ_SIZE;
    uint64_t most = work->call->server->options->max_output;
    return wanted < most ? wanted : most;
}

static e2b_status read_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const mcp_read_file_arguments *arguments = work->arguments;
    const e2b_file_content *file = task->reply;
    bool may_be_image = arguments->offset.value == 0 && !arguments->limit.present;
    E2B__BEGIN(task);
    E2B__AWAIT(task, mcp_await_turn(work));
    E2B__AWAIT(task, read_range(work, (uint64_t)arguments->offset.value, read_size(work)));
    if (may_be_image && image_type(file) && (int64_t)file->size < file->file_size) {
        E2B__AWAIT(task, read_range(work, 0, LARGEST_IMAGE));
    }
    E2B__TRY(may_be_image && image_type(file) ? give_image(work, file)
                                              : give_content(work, file, arguments->offset.value));
    E2B__END(task);
}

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

static e2b_bytes bytes_of(e2b__task *task, const char *text) {
    char *bytes = e2b__arena_alloc(task->arena, strlen(text));
    task->out_of_memory = task->out_of_memory || !bytes;
    return (e2b_bytes){bytes, bytes ? e2b__text_to_bytes(bytes, text) : 0};
}

static e2b_status start_edit(mcp_work *work) {
    const mcp_edit_file_arguments *arguments = work->arguments;
    e2b__task *task = &work->task;
    e2b_edit edit = {bytes_of(task, arguments->old), bytes_of(task, arguments->new_),
                     arguments->all.value};
    e2b_file_change_options options = {.user = arguments->user};
    return task->out_of_memory ? E2B__FAIL_MEMORY(&task->error)
                               : e2b_file_edit_async(task->sandbox, arguments->path, &edit, 1,
                                                     &options, MCP_THEN(task, e2b_file_change));
}

static const char *advice_on_edit(const e2b_error *error) {
    if (strcmp(error->code, E2B_EDIT_NO_MATCH) == 0) {
        return "Read the file, and copy the text exactly, spaces and line ends too.";
    }
    if (strcmp(error->code, E2B_EDIT_MANY_MATCHES) == 0) {
        return "Add the lines around the one that you mean to old, or set all.";
    }
    return error->kind == E2B_ERROR_LIMIT
               ? "Change it with exec, or ask the user to raise --max-reply-size."
               : NULL;
}

static e2b_status edit_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const e2b_file_change *change = task->reply;
    E2B__BEGIN(task);
    E2B__AWAIT(task, mcp_await_turn(work));
    E2B__ATTEMPT(task, start_edit(work));
    work->call->advice = advice_on_edit(&task->error);
    E2B__TRY(task->error.kind);
    mcp_edit_file_result result = {.replaced = E2B_SOME((int64_t)change->replaced)};
    E2B__TRY(mcp_edit_file_give(work, &result));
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
        result.note = "List less deeply, or use exec with find for the rest.";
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

const mcp_handler mcp_read_file_handler = {.step = read_step, .traits = MCP_WAKES_SANDBOX};
const mcp_handler mcp_write_file_handler = {.step = write_step,
                                            .traits = MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX};
const mcp_handler mcp_edit_file_handler = {.step = edit_step,
                                           .traits = MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX};
const mcp_handler mcp_list_files_handler = {.step = list_step, .traits = MCP_WAKES_SANDBOX};
