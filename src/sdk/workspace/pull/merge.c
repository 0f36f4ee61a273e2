#include "sdk/workspace/pull/merge.h"

#include "base/local_file.h"
#include "base/posix.h"
#include "sdk/task/slice.h"
#include "sdk/workspace/choice/scratch.h"
#include "sdk/workspace/pull/probe.h"

enum {
    /* Their ids have to fit in one argument of a script. */
    MOST_AT_ONCE = 2000
};

/* The versions, which git reads from files of these names. */
enum {
    OURS,
    BASE,
    THEIRS,
    VERSIONS
};
static const char *const NAMES[] = {"ours", "base", "theirs"};

typedef struct merging {
    e2b__task task;
    e2b__pull_remote *remote;
    e2b__incoming *fetched;
    e2b__pull_plan *plan;
    /* The batch in hand is what is to be merged from `index` up to `end`. */
    size_t index, end;
    e2b__incoming bases;
    e2b__buffer lines;

    e2b__pull_change *change;
    e2b__scratch scratch;
    int version; /* The next to be written out. */
    int copy;
    bool is_through;
    e2b__probe probe;
    e2b__blob_reader reader;
} merging;

static void release(e2b__task *task) {
    merging *self = (merging *)task;
    for (size_t i = 0; self->scratch.path && i < VERSIONS; i++) {
        unlinkat(self->scratch.fd, NAMES[i], 0);
    }
    e2b__scratch_close(&self->scratch);
    e2b__local_close(&self->copy);
    e2b__incoming_release(&self->bases);
    e2b__buffer_release(&self->lines);
    e2b__probe_release(&self->probe);
    e2b__hasher_release(&self->reader.hasher);
}

static e2b_status prepare(merging *self) {
    E2B__TRY(e2b__scratch_open(&self->scratch, &self->task, ""));
    return e2b__probe_open(&self->probe, self->plan->top, &self->task.error);
}

/* Lists the bases of the next batch in `lines`. False if nothing is left. */
static bool choose_batch(merging *self) {
    e2b__buffer_truncate(&self->lines, 0);
    size_t count = 0;
    for (; self->end < self->plan->count && count < MOST_AT_ONCE; self->end++) {
        const e2b__pull_change *change = &self->plan->changes[self->end];
        if (change->action == E2B__PULL_MERGE) {
            e2b__buffer_format(&self->lines, "%s\n", change->base.id.text);
            count++;
        }
    }
    return count > 0;
}

static e2b_status fetch_bases(merging *self) {
    e2b__incoming_release(&self->bases);
    self->bases =
        (e2b__incoming){self->task.arena, self->fetched->limit, .part = E2B__INCOMING_BLOBS};
    const char *ids = e2b__task_take(&self->task, &self->lines);
    return e2b__pull_run(&self->task, self->remote, e2b__guest_pull_merge,
                         E2B__ARGUMENTS(self->remote->place.path, "bases", ids), &self->bases);
}

static e2b_status note_merges(merging *self) {
    const char *merges = e2b__task_take(&self->task, &self->lines);
    return e2b__pull_run(
        &self->task, self->remote, e2b__guest_pull_merge,
        E2B__ARGUMENTS(self->remote->place.path, "note", self->fetched->token, merges), NULL);
}

/* False if the batch has no more. */
static bool take_change(merging *self) {
    while (self->index < self->end) {
        self->change = &self->plan->changes[self->index++];
        if (self->change->action == E2B__PULL_MERGE) {
            self->version = OURS;
            self->is_through = false;
            return true;
        }
    }
    return false;
}

static e2b_status give_up(merging *self, unsigned cause) {
    self->change->action = E2B__PULL_CONFLICT;
    self->plan->causes |= cause;
    self->is_through = true;
    return e2b__succeed(&self->task.error);
}

static e2b_status begin_copy(merging *self, int version) {
    e2b_error *error = &self->task.error;
    const e2b__pull_change *change = self->change;
    e2b__local_close(&self->copy);
    self->copy = openat(self->scratch.fd, NAMES[version], O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC,
                        S_IRUSR | S_IWUSR);
    if (self->copy < 0) {
        return E2B__FAIL_ERRNO(error, "make a temporary file (see TMPDIR)");
    }
    if (version == OURS) {
        E2B__TRY(e2b__probe_begin(&self->probe, change->path, self->copy, error));
        return self->probe.found.st_size > E2B__LARGEST_MERGED_FILE
                   ? give_up(self, E2B__PULL_TOO_LARGE)
                   : E2B_OK;
    }
    const e2b__span *span =
        version == BASE ? e2b__incoming_find(&self->bases, &change->base.id) : &change->content;
    if (!span || span->size > E2B__LARGEST_MERGED_FILE) {
        return give_up(self, span ? E2B__PULL_TOO_LARGE : 0);
    }
    e2b__blob_read_begin(&self->reader, *span, self->copy);
    return E2B_OK;
}

static e2b_status write_versions(e2b__task *task) {
    merging *self = (merging *)task;
    if (self->version == OURS) {
        return begin_copy(self, self->version++);
    }
    if (self->probe.is_busy) {
        return e2b__probe_advance(&self->probe, &task->error);
    }
    if (self->reader.is_busy) {
        return e2b__blob_read(&self->reader, &task->error);
    }
    if (!e2b__versions_match(&self->probe.version, &self->change->ours)) {
        return give_up(self, E2B__PULL_OVERTAKEN);
    }
    self->is_through = self->version == VERSIONS;
    return self->is_through ? E2B_OK : begin_copy(self, self->version++);
}

/* Away from the user's repository and configuration, so that neither has a say. */
static e2b_status run_git(merging *self) {
    e2b__git git = {
        self->scratch.path,
        E2B__ARGUMENTS("merge-file", "-q", "-p", NAMES[OURS], NAMES[BASE], NAMES[THEIRS]),
        self->scratch.variables, .output_file = self->fetched->contents.fd,
        .project = self->plan->top};
    return e2b__git_run(&self->task, &git);
}

/* git counts the conflicts in its exit code, up to 127, and gives 255 for a binary file. */
static e2b_status judge_git(merging *self) {
    enum {
        MOST_COUNTED = 127,
        EXIT_BINARY = 255
    };
    e2b__task *task = &self->task;
    e2b__incoming *fetched = self->fetched;
    if (task->error.kind != E2B_OK) {
        return task->error.kind == E2B_ERROR_UNSUPPORTED ? give_up(self, E2B__PULL_NO_GIT)
                                                         : task->error.kind;
    }
    int code = ((const e2b__git_result *)task->reply)->exit_code;
    off_t end = lseek(fetched->contents.fd, 0, SEEK_END);
    if (end < 0) {
        return E2B__FAIL_ERRNO(&task->error, "read a temporary file");
    }
    e2b__span merged = {fetched->contents.fd, fetched->stored, end - fetched->stored};
    fetched->stored = end;
    if (code != 0) {
        return (code > 0 && code <= MOST_COUNTED) || code == EXIT_BINARY
                   ? give_up(self, 0)
                   : e2b__git_failed(task->reply, &task->error);
    }
    self->change->content = merged;
    self->is_through = false;
    e2b__blob_read_begin(&self->reader, merged, -1);
    return E2B_OK;
}

static e2b_status hash_merged(e2b__task *task) {
    merging *self = (merging *)task;
    E2B__TRY(e2b__blob_read(&self->reader, &task->error));
    self->is_through = !self->reader.is_busy;
    if (self->is_through) {
        e2b__pull_settle(self->change, self->reader.id);
        e2b__buffer_format(&self->lines, "%zu %s\n", self->index - 1, self->reader.id.text);
    }
    return E2B_OK;
}

static e2b_status step(e2b__task *task) {
    merging *self = (merging *)task;
    E2B__BEGIN(task);
    while (choose_batch(self)) {
        E2B__TRY(self->scratch.path ? E2B_OK : prepare(self));
        E2B__AWAIT(task, fetch_bases(self));
        while (take_change(self)) {
            E2B__AWAIT_SLICES(task, write_versions, &self->is_through);
            if (self->change->action == E2B__PULL_MERGE) {
                E2B__ATTEMPT(task, run_git(self));
                E2B__TRY(judge_git(self));
            }
            E2B__AWAIT_SLICES(task, hash_merged, &self->is_through);
        }
        if (self->lines.size > 0 || self->lines.failed) {
            E2B__AWAIT(task, note_merges(self));
        }
    }
    E2B__END(task);
}

e2b_status e2b__pull_merge(e2b__task *parent, e2b__pull_remote *remote, e2b__incoming *fetched,
                           e2b__pull_plan *plan) {
    merging *self;
    E2B__TRY(
        e2b__task_new_in(&self, sizeof *self, parent->sandbox, e2b__child(parent), &parent->error));
    self->task.release = release;
    self->remote = remote;
    self->fetched = fetched;
    self->plan = plan;
    self->copy = -1;
    return e2b__task_start(&self->task, step, &parent->error);
}
