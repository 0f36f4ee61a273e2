/* Reading and writing files. */
#include "sdk/files/file.h"

#include "base/utf8.h"
#include "sdk/task/plain_call.h"

#include <inttypes.h>
#include <string.h>

enum {
    HTTP_PARTIAL_CONTENT = 206,
    HTTP_PAST_THE_END = 416,
    HTTP_SERVER_ERROR = 500
};

typedef struct reading {
    e2b__task task;
    const char *path;
    e2b_file_read_options options;
    int64_t received;
    /* envd can read a file whose size is not its length only whole, and compressed. */
    bool is_sizeless;
} reading;

static bool has_sink(const reading *self) {
    return self->options.sink.write || self->options.sink.fd.present;
}

static bool can_read_whole(const reading *self) {
    return !has_sink(self) || (self->options.offset == 0 && self->options.length == 0);
}

static bool is_kernels(const char *path) {
    return strncmp(path, "/proc/", strlen("/proc/")) == 0 ||
           strncmp(path, "/sys/", strlen("/sys/")) == 0;
}

static const char *range_of(reading *self) {
    uint64_t offset = self->options.offset;
    uint64_t length = self->options.length;
    if (length > 0 && length < INT64_MAX - offset) {
        return e2b__task_format(&self->task, "bytes=%" PRIu64 "-%" PRIu64, offset,
                                offset + length - 1);
    }
    return offset > 0 ? e2b__task_format(&self->task, "bytes=%" PRIu64 "-", offset) : NULL;
}

static void on_progress(void *context, int64_t done, int64_t total) {
    reading *self = context;
    const e2b_call_options *call = &self->options.call;
    self->received = done;
    if (call->on_progress) {
        call->on_progress(call->progress_context, done, total);
    }
}

static e2b_status download(reading *self) {
    e2b__task *task = &self->task;
    if (!e2b__text_is_set(self->path) || self->options.offset >= INT64_MAX) {
        return E2B__FAIL(&task->error, E2B_ERROR_INVALID_ARGUMENT,
                         "a read needs a path, and an offset below 2^63");
    }
    self->is_sizeless |= is_kernels(self->path) && can_read_whole(self);
    e2b_files_download_request request = {
        .options = self->options.call,
        .sandbox = task->sandbox->access,
        .path = self->path,
        .username = e2b__sandbox_user(task->sandbox, self->options.user),
        .range = self->is_sizeless ? NULL : range_of(self),
        .sink = self->options.sink,
    };
    request.options.compress |= self->is_sizeless;
    request.options.on_progress = on_progress;
    request.options.progress_context = self;
    return E2B__CALL(task, files_download, &request);
}

static int64_t size_after_slash(const char *content_range) {
    const char *slash = strchr(content_range, '/');
    e2b__integer integer;
    int64_t size;
    bool known = slash && e2b__integer_parse(slash + 1, &integer) &&
                 e2b__integer_set(E2B__KIND_INT64, &size, integer);
    return known ? size : -1;
}

/* A server may answer a range with the whole file. envd does so for an empty one. */
static e2b_status cut_to_range(reading *self, e2b_files_download_result *reply,
                               e2b_file_content *content) {
    const e2b_file_read_options *options = &self->options;
    size_t start = options->offset < content->size ? (size_t)options->offset : content->size;
    size_t size = content->size - start;
    content->file_size = (int64_t)content->size;
    content->size = options->length > 0 && options->length < size ? (size_t)options->length : size;
    if (content->size < reply->body.size) {
        content->data =
            e2b__arena_copy(e2b__owner_arena(reply), content->data + start, content->size);
    }
    return content->data ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error);
}

/* What a sink has had cannot be cut. */
static e2b_status check_sunk_range(reading *self) {
    const e2b_file_read_options *options = &self->options;
    uint64_t received = (uint64_t)self->received;
    if (received > 0 &&
        (options->offset > 0 || (options->length > 0 && received > options->length))) {
        return E2B__FAIL(&self->task.error, E2B_ERROR_UNSUPPORTED,
                         "ranges are unsupported on this host: the sink has had the whole file");
    }
    return E2B_OK;
}

static e2b_status give_content(reading *self) {
    e2b_files_download_result *reply = self->task.reply;
    e2b_file_content content = {reply->body.data, reply->body.size,
                                size_after_slash(reply->content_range)};
    if (reply->status != HTTP_PARTIAL_CONTENT) {
        E2B__TRY(has_sink(self) ? check_sunk_range(self) : cut_to_range(self, reply, &content));
    }
    return e2b__task_give(&self->task, &content, sizeof content);
}

static e2b_status read_step(e2b__task *task) {
    reading *self = (reading *)task;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, download(self));
    /* A link, such as /etc/mtab, may lead to such a file. */
    if (task->error.http_status == HTTP_SERVER_ERROR && !self->is_sizeless &&
        can_read_whole(self)) {
        self->is_sizeless = true;
        E2B__ATTEMPT(task, download(self));
    }
    if (task->error.http_status == HTTP_PAST_THE_END) {
        return e2b__task_give(task, &(e2b_file_content){"", 0, -1}, sizeof(e2b_file_content));
    }
    E2B__TRY(task->error.kind);
    E2B__TRY(give_content(self));
    E2B__END(task);
}

e2b_status e2b__file_get(const e2b_sandbox *sandbox, const char *path,
                         const e2b_file_read_options *options, e2b__listener listener,
                         e2b_error *error) {
    reading *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->path = e2b__task_text(&self->task, path);
    self->options = E2B__OR_DEFAULTS(options);
    self->options.user = e2b__task_text(&self->task, self->options.user);
    self->options.call.headers = e2b__task_map(&self->task, self->options.call.headers);
    return e2b__task_start(&self->task, read_step, error);
}

E2B__EXPORT_GIVING(e2b_file_content, e2b_file_read,
                   (const e2b_sandbox *sandbox, const char *path,
                    const e2b_file_read_options *options),
                   e2b__file_get, (sandbox, path, options))

e2b_status e2b__file_put(const e2b_sandbox *sandbox, const e2b_part *files, size_t count,
                         const e2b_file_write_options *options, e2b__listener listener,
                         e2b_error *error) {
    e2b_file_write_options chosen = E2B__OR_DEFAULTS(options);
    if (!files || count == 0 || !e2b__text_is_set(files[0].filename)) {
        e2b__listener_clear(listener);
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "a write needs a file with a path");
    }
    e2b_files_upload_request request = {.options = chosen.call,
                                        .path = count == 1 ? files[0].filename : NULL,
                                        .username = e2b__sandbox_user(sandbox, chosen.user),
                                        .metadata = chosen.metadata};
    /* Beside `path`, a part's own name is not used, and not every path could be one. */
    e2b_part only = {"file", files[0].content};
    bool takes_raw = sandbox && e2b__sandbox_has(sandbox, E2B_FEATURE_RAW_UPLOAD);
    request.options.compress_upload &= takes_raw;
    if (count == 1 && takes_raw) {
        request.body = only.content;
    } else {
        request.parts = (e2b_part_list){count == 1 ? &only : files, count};
    }
    e2b__plain_call call = {E2B__SEND(files_upload, &request), E2B__GIVE(files_upload, body),
                            .needs = chosen.metadata.count > 0 ? E2B_FEATURE_FILE_METADATA
                                                               : E2B_FEATURE_ANY};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_envd_entry_info_list, e2b_file_write_parts,
                   (const e2b_sandbox *sandbox, const e2b_part *files, size_t count,
                    const e2b_file_write_options *options),
                   e2b__file_put, (sandbox, files, count, options))

static e2b_status write_bytes(const e2b_sandbox *sandbox, const char *path, const void *data,
                              size_t size, const e2b_file_write_options *options,
                              e2b__listener listener, e2b_error *error) {
    e2b_part file = {path, {.bytes = {data, size}}};
    return e2b__file_put(sandbox, &file, 1, options, listener, error);
}

E2B__EXPORT(e2b_file_write,
            (const e2b_sandbox *sandbox, const char *path, const void *data, size_t size,
             const e2b_file_write_options *options),
            write_bytes, (sandbox, path, data, size, options))
