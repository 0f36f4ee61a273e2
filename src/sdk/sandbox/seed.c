#include "sdk/sandbox/seed.h"

#include "sdk/sandbox/marks.h"
#include "sdk/task/plain_call.h"
#include "sdk/task/undo.h"

#include <stdlib.h>
#include <time.h>

enum {
    RANDOM_DIGITS = 12,
    /* The fork of a younger one may be yet to start, or to be listed. */
    SETTLED_SECONDS = 3600,
    MOST_DELETIONS = 16
};

typedef struct sweep {
    e2b__task task;
    const char **settled;
    size_t count;
    size_t next;
} sweep;

e2b_status e2b__seed_name(e2b__task *task, const char **name) {
    const char *token;
    E2B__TRY(e2b__task_token(task, &token));
    *name = e2b__task_format(task, E2B__SEED_PREFIX "%lld-%.*s", (long long)time(NULL),
                             RANDOM_DIGITS, token);
    return E2B_OK;
}

e2b_status e2b__seed_delete(e2b_client *client, const char *name, e2b__listener listener,
                            e2b_error *error) {
    e2b_templates_delete_request request = {.options = E2B__UNDO_OPTIONS, .template_id = name};
    return e2b__plain_call_to(client, (e2b__plain_call){E2B__SEND(templates_delete, &request)},
                              listener, error);
}

/* An id is team/name:tag, where the team may be missing. */
static const char *name_in(e2b__task *task, const char *id) {
    const char *slash = strrchr(id, '/');
    const char *name = slash ? slash + 1 : id;
    return e2b__is_seed(name) ? e2b__task_format(task, "%.*s", (int)strcspn(name, ":"), name)
                              : NULL;
}

static e2b_status take_snapshots(sweep *self, const e2b_api_snapshot_info_list *snapshots) {
    self->settled = e2b__arena_array(self->task.arena, snapshots->count, sizeof *self->settled);
    for (size_t i = 0; self->settled && i < snapshots->count; i++) {
        const char *name = name_in(&self->task, snapshots->items[i].snapshot_id);
        long long drawn =
            e2b__is_seed(name) ? strtoll(name + strlen(E2B__SEED_PREFIX), NULL, 10) : 0;
        if (drawn > 0 && drawn < time(NULL) - SETTLED_SECONDS) {
            self->settled[self->count++] = name;
        }
    }
    return self->settled ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error);
}

static e2b_status list_marked(e2b__task *task) {
    e2b_sandboxes_list_request filter = {.metadata =
                                             E2B_STRING_MAP({E2B__KEY_FORMAT, E2B__MARKS_FORMAT})};
    return e2b__plain_call_pages(task->call.client,
                                 (e2b__plain_call){E2B__SEND(sandboxes_list, &filter)},
                                 e2b__child(task), &task->error);
}

/* A compatible host may not refuse to delete what is in use. */
static void spare_those_in_use(sweep *self, const e2b_api_listed_sandbox_list *sandboxes) {
    for (size_t i = 0; i < sandboxes->count; i++) {
        const char *seed = e2b__marked_seed(sandboxes->items[i].metadata);
        for (size_t each = 0; seed && each < self->count; each++) {
            if (strcmp(self->settled[each], seed) == 0) {
                self->settled[each] = self->settled[--self->count];
            }
        }
    }
}

static e2b_status sweep_step(e2b__task *task) {
    sweep *self = (sweep *)task;
    e2b_client *client = task->call.client;
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b__plain_call_pages(
                         client, (e2b__plain_call){E2B__SEND(sandboxes_list_snapshots, NULL)},
                         e2b__child(task), &task->error));
    E2B__TRY(take_snapshots(self, task->reply));
    if (self->count > 0) {
        E2B__AWAIT(task, list_marked(task));
        spare_those_in_use(self, task->reply);
    }
    for (; self->next < self->count && self->next < MOST_DELETIONS; self->next++) {
        E2B__ATTEMPT(task, e2b__seed_delete(client, self->settled[self->next], e2b__child(task),
                                            &task->error));
    }
    E2B__END(task);
}

e2b_status e2b__await_sweep(e2b__task *task) {
    sweep *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, task->call.client, e2b__child(task), &task->error));
    return e2b__task_start(&self->task, sweep_step, &task->error);
}
