#include "sdk/template/upload.h"

#include "base/posix.h"
#include "sdk/task/slice.h"
#include "sdk/tree/pack.h"
#include "sdk/tree/spool.h"

typedef struct sending {
    e2b__task task;
    const e2b__template_files *files;
    const char *template_id;
    bool even_if_present;
    e2b__spool spool;
    e2b__packer packer;
} sending;

/* The store is no part of E2B's interface, so its one operation is described here. */
typedef struct store_put_request {
    e2b_call_options options;
    const char *url;
    e2b_source body;
} store_put_request;

static const e2b__operation store_put_operation = {
    .id = "store.put",
    .method = "PUT",
    .host = &(const e2b__host){.kind = E2B__HOST_FOREIGN},
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE,
    .request = &(const e2b__schema){.kind = E2B__KIND_OBJECT, .size = sizeof(store_put_request)},
    .result =
        &(const e2b__schema){.kind = E2B__KIND_OBJECT, .is_result = true, .size = sizeof(int32_t)},
    .access_offset = offsetof(store_put_request, url),
    .sends = {.format = E2B__FORMAT_BYTES, .offset = offsetof(store_put_request, body)},
};

static void release(e2b__task *task) {
    sending *self = (sending *)task;
    e2b__packer_release(&self->packer);
    e2b__spool_close(&self->spool);
}

static const e2b_api_template_build_file_upload *target_of(const sending *self) {
    return &((const e2b_templates_get_build_upload_link_result *)self->task.reply)->body;
}

static e2b_status ask_for_target(sending *self) {
    e2b_templates_get_build_upload_link_request request = {.template_id = self->template_id,
                                                           .hash = self->files->hash};
    return E2B__CALL(&self->task, templates_get_build_upload_link, &request);
}

static e2b_status pack_piece(e2b__task *task) {
    sending *self = (sending *)task;
    e2b__buffer *output = &self->packer.output;
    E2B__TRY(e2b__packer_advance(&self->packer, &task->error));
    E2B__TRY(e2b__spool_write(&self->spool, output->data, output->size, &task->error));
    e2b__buffer_truncate(output, 0);
    return E2B_OK;
}

static e2b_status put_archive(sending *self) {
    e2b__task *task = &self->task;
    const e2b_api_template_build_file_upload *target = target_of(self);
    if (lseek(self->spool.fd, 0, SEEK_SET) != 0) {
        return E2B__FAIL_ERRNO(&task->error, "read the archive");
    }
    e2b_string_entry *headers =
        e2b__arena_array(task->arena, target->headers.count + 1, sizeof *headers);
    if (!headers) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    /* The signature covers the content type, so there is none unless the target comes with one. */
    headers[0] = (e2b_string_entry){"Content-Type", NULL};
    for (size_t i = 0; i < target->headers.count; i++) {
        headers[i + 1] = target->headers.items[i];
    }
    store_put_request request = {.options.headers = {headers, target->headers.count + 1},
                                 .url = target->url,
                                 .body.fd = E2B_SOME(self->spool.fd)};
    return e2b__task_call(task, &store_put_operation, &request);
}

static e2b_status step(e2b__task *task) {
    sending *self = (sending *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, ask_for_target(self));
    if (!*target_of(self)->url || (target_of(self)->present && !self->even_if_present)) {
        return E2B_OK;
    }
    E2B__TRY(e2b__spool_open(&self->spool, task));
    E2B__TRY(e2b__packer_start(&self->packer, &self->files->manifest, true, &task->error));
    E2B__AWAIT_SLICES(task, pack_piece, &self->packer.is_finished);
    E2B__AWAIT(task, put_archive(self));
    E2B__END(task);
}

e2b_status e2b__template_files_send(e2b__task *parent, const e2b__template_files *files,
                                    const char *template_id, bool even_if_present) {
    sending *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, parent->call.client, e2b__child(parent),
                           &parent->error));
    self->task.release = release;
    self->files = files;
    self->template_id = template_id;
    self->even_if_present = even_if_present;
    return e2b__task_start(&self->task, step, &parent->error);
}
