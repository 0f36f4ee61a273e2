#include "sdk/workspace/pull/apply.h"

#include "base/fail.h"
#include "base/local_file.h"
#include "base/posix.h"

void e2b__applier_start(e2b__applier *applier, e2b__pull_plan *plan) {
    applier->plan = plan;
    applier->folder = E2B__DESTINATION_INIT;
    applier->folder.enters_read_only = true;
}

static bool is_removing(const e2b__applier *self) {
    return self->visited <= self->plan->count;
}

/* A rename replaces a file or a link, but cannot put one in a directory's place, or the reverse. */
static bool needs_removal(const e2b__pull_change *change) {
    mode_t old = change->ours.mode;
    return old && (!change->outcome.mode || S_ISDIR(old) != S_ISDIR(change->outcome.mode));
}

/* Windows may refuse to replace a file that is open. */
static void let_go_of_old(e2b__applier *self) {
    e2b__local_close(&self->probe.file);
}

static e2b_status remove_old(e2b__applier *self, e2b_error *error) {
    e2b__pull_change *change = self->change;
    bool is_directory = S_ISDIR(change->ours.mode);
    e2b_status status = e2b__destination_remove(&self->folder, change->path, is_directory, error);
    if (status == E2B_ERROR_CONFLICT && is_directory) {
        change->action = change->outcome.mode ? E2B__PULL_CONFLICT : E2B__PULL_NOTHING;
        return e2b__succeed(error);
    }
    return status;
}

static e2b_status write_link(e2b__applier *self, e2b_error *error) {
    size_t size;
    E2B__TRY(e2b__span_read(&self->source, self->block, sizeof self->block - 1, &size, error));
    self->block[size] = '\0';
    let_go_of_old(self);
    return e2b__destination_add_link(&self->folder, self->change->path, self->block, error);
}

static e2b_status write_new(e2b__applier *self, e2b_error *error) {
    const e2b__pull_change *change = self->change;
    const struct stat *found = &self->probe.found;
    mode_t mode = change->outcome.mode;
    if (S_ISDIR(mode)) {
        E2B__TRY(e2b__destination_add_directory(&self->folder, change->path, mode, error));
        return e2b__destination_set_mode(&self->folder, change->path, mode | S_IRUSR | S_IXUSR,
                                         error);
    }
    bool keeps_contents = e2b__versions_match(&change->outcome, &change->ours);
    /* A hard link shares its mode with a file that may lie anywhere, so that one is copied. */
    if (keeps_contents && found->st_nlink == 1) {
        return e2b__destination_set_mode(&self->folder, change->path, mode, error);
    }
    self->source =
        keeps_contents ? (e2b__span){self->probe.file, 0, found->st_size} : change->content;
    return S_ISLNK(mode) ? write_link(self, error)
                         : e2b__destination_begin_file(&self->folder, change->path, error);
}

static e2b_status write_block(e2b__applier *self, e2b_error *error) {
    size_t size;
    E2B__TRY(e2b__span_read(&self->source, self->block, sizeof self->block, &size, error));
    if (size > 0) {
        return e2b__destination_write(&self->folder, self->block, size, error);
    }
    let_go_of_old(self);
    /* The owner stays where we may keep it, and the time is now, so that make sees the change. */
    const struct stat *found = &self->probe.found;
    if (found->st_mode && fchown(self->folder.file, found->st_uid, found->st_gid) != 0) {
        (void)!fchown(self->folder.file, (uid_t)-1, found->st_gid);
    }
    return e2b__destination_end_file(&self->folder, self->change->outcome.mode, NULL, error);
}

/* Where case does not count, a name that seemed to be here already may have been another's, which
 * has now been removed. */
static bool may_have_gone(const e2b__applier *self, const e2b__pull_change *change) {
    return !is_removing(self) && self->folder.has_changed && change->action == E2B__PULL_NOTHING &&
           !change->base.mode && change->ours.mode;
}

/* The contents are compared again, since a save need not move a file's times. From then on the
 * destination watches it, up to the moment of the change. */
static e2b_status act(e2b__applier *self, e2b_error *error) {
    const e2b__probe *probe = &self->probe;
    if (probe->folder.is_misnamed) {
        return E2B_ERROR_CONFLICT;
    }
    if (self->change->action == E2B__PULL_NOTHING) {
        if (probe->version.mode || probe->blocked_at > 0) {
            return E2B_OK;
        }
        self->change->ours = probe->version;
        self->change->outcome = self->change->theirs;
        self->change->action = E2B__PULL_APPLY;
    }
    bool is_cleared = !is_removing(self) && needs_removal(self->change);
    e2b__version wanted = is_cleared ? (e2b__version){0} : self->change->ours;
    if (probe->blocked_at > 0 || probe->version.mode != wanted.mode ||
        !e2b__versions_match(&probe->version, &wanted)) {
        return E2B_ERROR_CONFLICT;
    }
    self->folder.expected = S_ISDIR(wanted.mode) ? NULL : &probe->found;
    return is_removing(self) ? remove_old(self, error) : write_new(self, error);
}

static e2b_status take_change(e2b__applier *self, e2b_error *error) {
    size_t count = self->plan->count;
    self->is_finished = self->visited == 2 * count;
    if (self->is_finished) {
        return E2B_OK;
    }
    self->visited++;
    size_t index = is_removing(self) ? count - self->visited : self->visited - count - 1;
    e2b__pull_change *change = self->change = &self->plan->changes[index];
    bool is_due = is_removing(self) ? needs_removal(change) : change->outcome.mode != 0;
    if (!(is_due && change->action == E2B__PULL_APPLY) && !may_have_gone(self, change)) {
        return E2B_OK;
    }
    if (self->folder.base < 0) {
        E2B__TRY(e2b__destination_open(&self->folder, self->plan->top, true, error));
        E2B__TRY(e2b__probe_open(&self->probe, self->plan->top, error));
    }
    E2B__TRY(e2b__probe_begin(&self->probe, change->path, -1, error));
    return self->probe.is_busy ? E2B_OK : act(self, error);
}

static e2b_status advance(e2b__applier *self, e2b_error *error) {
    if (self->probe.is_busy) {
        E2B__TRY(e2b__probe_advance(&self->probe, error));
        return self->probe.is_busy ? E2B_OK : act(self, error);
    }
    return self->folder.file >= 0 ? write_block(self, error) : take_change(self, error);
}

e2b_status e2b__applier_advance(e2b__applier *applier, e2b_error *error) {
    e2b_status status = advance(applier, error);
    if (status != E2B_ERROR_CONFLICT) {
        return status;
    }
    e2b__destination_abandon(&applier->folder);
    applier->change->action = E2B__PULL_CONFLICT;
    applier->plan->causes |=
        applier->probe.folder.is_misnamed ? E2B__PULL_MISNAMED : E2B__PULL_OVERTAKEN;
    return e2b__succeed(error);
}

void e2b__applier_release(e2b__applier *applier) {
    if (applier->plan) {
        e2b__destination_release(&applier->folder);
    }
    e2b__probe_release(&applier->probe);
}
