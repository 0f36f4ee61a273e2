/* The tools for single files and directories in a sandbox. */
#include "base/utf8.h"
#include "mcp/tools/text.h"
#include "mcp/tools/work.h"

#include <string.h>

enum {
    DEFAULT_READ_SIZE = 32000,
    /* In base64 it stays under the megabyte at which one client refuses a result. */
    LARGEST_IMAGE = 700000,
    LISTED_ENTRIES = 500
};

typedef struct edit {
    e2b_string_map metadata;
    int64_t replaced;
} edit;

MCP_DEFINE_WAKE(wake_with_content, e2b_file_content)
MCP_DEFINE_WAKE(wake_with_info, e2b_filesystem_entry_info)
MCP_DEFINE_WAKE(wake_with_entries, e2b_filesystem_entry_info_list)
MCP_DEFINE_WAKE(wake_with_written, e2b_envd_entry_info_list)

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

static e2b_status read_range(mcp_work *work, const char *path, uint64_t offset, uint64_t length) {
    e2b_file_read_options options = {.offset = offset, .length = length};
    return e2b_file_read_async(work->task.sandbox, path, &options,
                               MCP_THEN(&work->task, wake_with_content));
}

static void write_image(mcp_work *work, const e2b_file_content *file) {
    e2b__buffer *out = &work->call->result;
    e2b__buffer base64 = {0};
    e2b__base64_write(&base64, file->data, file->size);
    mcp_call_add_image(work->call, image_type(file), e2b__task_take(&work->task, &base64));
    e2b__json_open(out, '{');
    e2b__json_put_string(out, "mimeType", image_type(file));
    e2b__json_put_int(out, "size", file->file_size);
    e2b__json_close(out, '}');
}

static void write_content(e2b__buffer *out, const e2b_file_content *file, int64_t offset) {
    bool has_more = offset + (int64_t)file->size < file->file_size;
    size_t whole =
        has_more ? mcp_whole_characters((e2b_bytes){file->data, file->size}) : file->size;
    bool is_text =
        (whole > 0 || file->size == 0) && e2b__json_takes_as_text((e2b_bytes){file->data, whole});
    size_t size = is_text ? whole : file->size;
    e2b__json_open(out, '{');
    e2b__json_key(out, "content");
    if (is_text) {
        e2b__json_string_sized(out, file->data, size);
    } else {
        e2b__json_encode(out, E2B__DIALECT_WIRE, &e2b__bytes_schema,
                         &(e2b_bytes){file->data, size});
    }
    e2b__json_put_string(out, "encoding", is_text ? "utf8" : "base64");
    if (file->file_size >= 0) {
        e2b__json_put_int(out, "size", file->file_size);
    }
    if (has_more) {
        e2b__json_put_int(out, "nextOffset", offset + (int64_t)size);
    }
    e2b__json_close(out, '}');
}

static uint64_t read_size(const mcp_work *work) {
    const e2b_tool_read_file_params *arguments = work->arguments;
    uint64_t wanted =
        arguments->limit.present ? (uint64_t)arguments->limit.value : DEFAULT_READ_SIZE;
    uint64_t most = work->call->server->options->max_output;
    return wanted < most ? wanted : most;
}

static e2b_status read_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const e2b_tool_read_file_params *arguments = work->arguments;
    const e2b_file_content *file = task->reply;
    bool may_be_image = arguments->offset.value == 0 && !arguments->limit.present;
    E2B__BEGIN(task);
    E2B__AWAIT(task, read_range(work, arguments->path, (uint64_t)arguments->offset.value,
                                read_size(work)));
    if (may_be_image && image_type(file) && (int64_t)file->size < file->file_size) {
        E2B__AWAIT(task, read_range(work, arguments->path, 0, LARGEST_IMAGE));
    }
    if (may_be_image && image_type(file)) {
        write_image(work, file);
    } else {
        write_content(&work->call->result, file, arguments->offset.value);
    }
    E2B__END(task);
}

static e2b_status write_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const e2b_tool_write_file_params *arguments = work->arguments;
    const e2b_envd_entry_info_list *written = task->reply;
    e2b_part file = {arguments->path, {.bytes = arguments->content}};
    e2b__buffer *out = &work->call->result;
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b_file_write_parts_async(task->sandbox, &file, 1, NULL,
                                                MCP_THEN(task, wake_with_written)));
    e2b__json_open(out, '{');
    e2b__json_put_string(out, "path",
                         written->count > 0 ? written->items[0].path : arguments->path);
    e2b__json_put_int(out, "size", (int64_t)arguments->content.size);
    e2b__json_close(out, '}');
    E2B__END(task);
}

static e2b_bytes bytes_of(e2b__task *task, const char *text) {
    char *bytes = e2b__arena_alloc(task->arena, strlen(text));
    task->out_of_memory = task->out_of_memory || !bytes;
    return (e2b_bytes){bytes, bytes ? e2b__text_to_bytes(bytes, text) : 0};
}

/* Returns how often `old` was there. */
static int64_t replace_all(e2b__buffer *out, e2b_bytes text, e2b_bytes old, e2b_bytes replacement,
                           size_t largest) {
    int64_t count = 0;
    for (const char *found; (found = memmem(text.data, text.size, old.data, old.size)); count++) {
        size_t before = (size_t)(found - text.data);
        if (out->size <= largest) {
            e2b__buffer_add(out, text.data, before);
            e2b__buffer_add(out, replacement.data, replacement.size);
        }
        text = (e2b_bytes){found + old.size, text.size - before - old.size};
    }
    e2b__buffer_add(out, text.data, text.size);
    return count;
}

static e2b_status check_edit(mcp_work *work, const e2b__buffer *edited, size_t largest) {
    const e2b_tool_edit_file_params *arguments = work->arguments;
    int64_t count = ((const edit *)work->state)->replaced;
    e2b_error *error = &work->task.error;
    if (count == 0) {
        work->call->advice = "Read the file, and copy the text exactly, spaces and line ends too.";
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "old is not in the file, so nothing changed");
    }
    if (count > 1 && !arguments->all.value) {
        work->call->advice = "Add the lines around the one that you mean to old, or set all.";
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "old is in the file %lld times, so nothing changed", (long long)count);
    }
    if (edited->size > largest) {
        return E2B__FAIL(error, E2B_ERROR_LIMIT, "the file would grow past --max-reply-size");
    }
    return edited->failed ? E2B__FAIL_MEMORY(error) : E2B_OK;
}

static e2b_status write_edited(mcp_work *work, const e2b_file_content *file) {
    const e2b_tool_edit_file_params *arguments = work->arguments;
    e2b__task *task = &work->task;
    edit *self = work->state;
    size_t largest = e2b_client_get_options(task->call.client)->max_reply_size;
    e2b_bytes old = bytes_of(task, arguments->old);
    e2b_bytes replacement = bytes_of(task, arguments->new_);
    if (task->out_of_memory) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    e2b__buffer edited = {0};
    self->replaced =
        replace_all(&edited, (e2b_bytes){file->data, file->size}, old, replacement, largest);
    e2b_status status = check_edit(work, &edited, largest);
    if (status == E2B_OK) {
        e2b_file_write_options options = {.metadata = self->metadata};
        status = e2b_file_write_async(task->sandbox, arguments->path, edited.data, edited.size,
                                      &options, MCP_THEN(task, mcp_wake_plainly));
    }
    e2b__buffer_release(&edited);
    return status;
}

/* Models send edits side by side, and each must see the one before. A write drops the file's
 * metadata unless it is sent again. */
static e2b_status edit_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const char *path = ((const e2b_tool_edit_file_params *)work->arguments)->path;
    edit *self = work->state;
    e2b__buffer *out = &work->call->result;
    E2B__BEGIN(task);
    E2B__AWAIT(task,
               mcp_await_lock(task, work->call,
                              e2b__task_format(task, "edit %s", e2b_sandbox_id(task->sandbox))));
    E2B__AWAIT(task,
               e2b_file_get_info_async(task->sandbox, path, NULL, MCP_THEN(task, wake_with_info)));
    self->metadata =
        e2b__task_map(task, ((const e2b_filesystem_entry_info *)task->reply)->metadata);
    E2B__AWAIT(task, read_range(work, path, 0, 0));
    E2B__AWAIT(task, write_edited(work, task->reply));
    e2b__json_open(out, '{');
    e2b__json_put_int(out, "replaced", self->replaced);
    e2b__json_close(out, '}');
    E2B__END(task);
}

static void write_entry(e2b__buffer *out, const e2b_filesystem_entry_info *entry) {
    bool is_file = entry->type == E2B_FILESYSTEM_FILE_TYPE_FILE;
    e2b__json_open(out, '{');
    e2b__json_put_string(out, "name", entry->name);
    e2b__json_put_string(out, "path", entry->path);
    e2b__json_put_string(out, "type",
                         is_file                                             ? "file"
                         : entry->type == E2B_FILESYSTEM_FILE_TYPE_DIRECTORY ? "directory"
                                                                             : "other");
    if (entry->has_symlink_target) {
        e2b__json_put_string(out, "symlinkTarget", entry->symlink_target);
    } else if (is_file) {
        e2b__json_put_int(out, "size", entry->size);
    }
    e2b__json_close(out, '}');
}

static e2b_status list_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const e2b_tool_list_files_params *arguments = work->arguments;
    const e2b_filesystem_entry_info_list *entries = task->reply;
    e2b_file_options options = {.depth = (uint32_t)arguments->depth.value};
    e2b__buffer *out = &work->call->result;
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b_file_list_async(task->sandbox, arguments->path, &options,
                                         MCP_THEN(task, wake_with_entries)));
    e2b__json_open(out, '{');
    e2b__json_put_open(out, "items", '[');
    for (size_t i = 0; i < entries->count && i < LISTED_ENTRIES; i++) {
        write_entry(out, &entries->items[i]);
    }
    e2b__json_close(out, ']');
    if (entries->count > LISTED_ENTRIES) {
        e2b__json_put_int(out, "omitted", (int64_t)(entries->count - LISTED_ENTRIES));
        e2b__json_put_string(out, "note", "List less deeply, or use exec with find for the rest.");
    }
    e2b__json_close(out, '}');
    E2B__END(task);
}

const mcp_handler mcp_file_tools[] = {
    {"read_file", read_step, .traits = MCP_WAKES_SANDBOX},
    {"write_file", write_step, .traits = MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX},
    {"edit_file", edit_step, MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX, .state_size = sizeof(edit)},
    {"list_files", list_step, .traits = MCP_WAKES_SANDBOX},
    {0},
};
