/* The benchmark's jobs, done with libe2b. peer/sdk.mjs does the same with the official SDK. */
#include "orders.h"

#include <e2b/e2b.h>

#include <fcntl.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    DIGEST_STRIDE = 4093
};

typedef struct bench {
    e2b_client *client;
    e2b_sandbox *sandbox;
    e2b_error error;
    uint64_t started;
    uint64_t succeeded;
} bench;

/* As in digest.py. */
typedef struct digest {
    uint64_t size;
    uint32_t hash;
} digest;

static void check(const bench *self, e2b_status status) {
    if (status != E2B_OK) {
        die(self->error.message);
    }
}

static e2b_flow digest_bytes(void *context, const char *data, size_t size) {
    digest *sum = context;
    size_t first = (DIGEST_STRIDE - sum->size % DIGEST_STRIDE) % DIGEST_STRIDE;
    for (size_t at = first; at < size; at += DIGEST_STRIDE) {
        sum->hash = sum->hash * 31 + (unsigned char)data[at];
    }
    sum->size += size;
    return E2B_CONTINUE;
}

static e2b_flow digest_output(void *context, e2b_channel channel, const char *data, size_t size) {
    return channel == E2B_STDOUT ? digest_bytes(context, data, size) : E2B_ABORT;
}

static uint64_t connect_to(void *context, const char *id) {
    bench *self = context;
    check(self, e2b_sandbox_connect(self->client, id, NULL, &self->sandbox, &self->error));
    return 1;
}

static uint64_t stat_files(void *context, const char *count) {
    bench *self = context;
    uint64_t total = 0;
    for (uint64_t left = count_in(count); left > 0; left--) {
        e2b_filesystem_entry_info *info;
        check(self, e2b_file_get_info(self->sandbox, "notes.txt", NULL, &info, &self->error));
        total += (uint64_t)info->size;
        e2b_free(info);
    }
    return total;
}

static uint64_t run(void *context, const char *command) {
    bench *self = context;
    digest sum = {0};
    e2b_command_options options = {.on_output = digest_output, .context = &sum};
    check(self, e2b_command_run(self->sandbox, command, &options, NULL, &self->error));
    return sum.size + sum.hash;
}

/* Answers with the size of the command's output. */
static uint64_t create_and_run(void *context, const char *command) {
    bench *self = context;
    digest sum = {0};
    e2b_command_options options = {.on_output = digest_output, .context = &sum};
    check(self, e2b_sandbox_create(self->client, NULL, &self->sandbox, &self->error));
    check(self, e2b_command_run(self->sandbox, command, &options, NULL, &self->error));
    return sum.size;
}

static uint64_t download(void *context, const char *path) {
    bench *self = context;
    digest sum = {0};
    e2b_file_read_options options = {.sink = {.write = digest_bytes, .context = &sum}};
    check(self, e2b_file_read(self->sandbox, path, &options, NULL, &self->error));
    return sum.size + sum.hash;
}

/* The copy of a file or folder has its name, in the home. */
static const char *remote_for(const char *local) {
    return strrchr(local, '/') + 1;
}

static uint64_t upload(void *context, const char *path) {
    bench *self = context;
    int fd = open(path, O_RDONLY);
    e2b_part file = {remote_for(path), {.fd = E2B_SOME(fd)}};
    check(self, e2b_file_write_parts(self->sandbox, &file, 1, NULL, NULL, &self->error));
    close(fd);
    return 1;
}

static uint64_t list(void *context, const char *page_size) {
    bench *self = context;
    e2b_sandboxes_list_request filter = {.limit = E2B_SOME((int32_t)count_in(page_size))};
    e2b_api_listed_sandbox_list *sandboxes;
    check(self, e2b_sandbox_list(self->client, &filter, &sandboxes, &self->error));
    uint64_t total = 0;
    for (size_t i = 0; i < sandboxes->count; i++) {
        total += (uint64_t)sandboxes->items[i].memory_mb;
    }
    e2b_free(sandboxes);
    return total;
}

static void note_start(void *context, uint32_t pid) {
    ((bench *)context)->started += pid > 0;
}

static void note_end(void *context, e2b_command_result *result, const e2b_error *error) {
    if (!result) {
        die(error->message);
    }
    ((bench *)context)->succeeded += result->exit_code == 0 && !result->has_gap;
    e2b_free(result);
}

static uint64_t hold(void *context, const char *count) {
    bench *self = context;
    uint64_t wanted = count_in(count);
    e2b_command_options options = {.on_start = note_start, .context = self};
    for (uint64_t i = 0; i < wanted; i++) {
        check(self, e2b_command_run_async(self->sandbox, "bench-hold", &options, note_end, self,
                                          NULL, &self->error));
    }
    while (self->started < wanted) {
        check(self, e2b_client_process(self->client, -1, &self->error));
    }
    return self->started;
}

static uint64_t finish(void *context, const char *unused) {
    (void)unused;
    bench *self = context;
    while (e2b_client_pending(self->client) > 0) {
        check(self, e2b_client_process(self->client, -1, &self->error));
    }
    return self->succeeded;
}

static uint64_t kill_commands(void *context, const char *count) {
    bench *self = context;
    const uint32_t pid = 1234;
    uint64_t killed = 0;
    for (uint64_t wanted = count_in(count); killed < wanted; killed++) {
        check(self, e2b_command_kill(self->sandbox, pid, &self->error));
    }
    return killed;
}

static uint64_t push(void *context, const char *local) {
    bench *self = context;
    e2b_workspace_push_result *result;
    check(self,
          e2b_workspace_push(self->sandbox, local, remote_for(local), NULL, &result, &self->error));
    uint64_t files = result->files;
    e2b_free(result);
    return files;
}

static uint64_t pull(void *context, const char *local) {
    bench *self = context;
    e2b_workspace_pull_result *result;
    check(self,
          e2b_workspace_pull(self->sandbox, remote_for(local), local, NULL, &result, &self->error));
    uint64_t files = result->applied.count;
    e2b_free(result);
    return files;
}

static void note_push(void *context, e2b_workspace_push_result *result, const e2b_error *error) {
    (void)context;
    if (!result) {
        die(error->message);
    }
    e2b_free(result);
}

static uint64_t microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}

/* Answers with the microseconds that the slowest of the calls beside it took. */
static uint64_t push_beside_calls(void *context, const char *local) {
    bench *self = context;
    uint64_t slowest = 0;
    check(self, e2b_workspace_push_async(self->sandbox, local, remote_for(local), NULL, note_push,
                                         NULL, NULL, &self->error));
    while (e2b_client_pending(self->client) > 0) {
        uint64_t began = microseconds();
        check(self, e2b_file_get_info(self->sandbox, "/", NULL, NULL, &self->error));
        uint64_t taken = microseconds() - began;
        slowest = taken > slowest ? taken : slowest;
    }
    return slowest;
}

int main(void) {
    static const order orders[] = {
        {"connect", connect_to},
        {"stat", stat_files},
        {"run", run},
        {"create-and-run", create_and_run},
        {"download", download},
        {"upload", upload},
        {"list", list},
        {"hold", hold},
        {"finish", finish},
        {"kill", kill_commands},
        {"push", push},
        {"pull", pull},
        {"push-beside-calls", push_beside_calls},
        {0},
    };
    bench self = {0};
    check(&self, e2b_client_new(NULL, &self.client, &self.error));
    follow_orders(orders, &self);
    e2b_free(self.sandbox);
    e2b_client_free(self.client);
    return 0;
}
