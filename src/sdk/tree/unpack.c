#include "sdk/tree/unpack.h"

#include "base/fail.h"
#include "sdk/tree/pack.h"

#include <archive.h>
#include <archive_entry.h>

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define REFUSE(error, ...) \
    E2B__FAIL(error, E2B_ERROR_MALFORMED, "the archive from the sandbox " __VA_ARGS__)

void e2b__unpacker_start(e2b__unpacker *unpacker, const e2b__unpack_plan *plan, int source) {
    unpacker->plan = plan;
    unpacker->source = source;
    unpacker->destination = E2B__DESTINATION_INIT;
}

static e2b_status report_damage(e2b__unpacker *self, e2b_error *error) {
    return REFUSE(error, "is damaged: %s", e2b__archive_reason(self->archive));
}

static e2b_status begin_pass(e2b__unpacker *self, e2b_error *error) {
    E2B__TRY(e2b__destination_open(&self->destination, self->plan->target.parent, self->is_writing,
                                   error));
    if (lseek(self->source, 0, SEEK_SET) != 0) {
        return E2B__FAIL_ERRNO(error, "read the archive");
    }
    self->archive = archive_read_new();
    if (!self->archive) {
        return E2B__FAIL_MEMORY(error);
    }
    bool is_open =
        archive_read_support_format_tar(self->archive) == ARCHIVE_OK &&
        archive_read_set_options(self->archive, "read_concatenated_archives") == ARCHIVE_OK &&
        archive_read_open_fd(self->archive, self->source, E2B__BLOCK_SIZE) == ARCHIVE_OK;
    return is_open ? E2B_OK : report_damage(self, error);
}

static e2b_status end_pass(e2b__unpacker *self) {
    archive_read_free(self->archive);
    self->archive = NULL;
    self->is_written = self->is_writing;
    self->is_writing = true;
    return E2B_OK;
}

static e2b_status locate(e2b__unpacker *self, mode_t mode, e2b_error *error) {
    const char *given = archive_entry_pathname(self->header);
    e2b__buffer_truncate(&self->name, 0);
    if (!given || *given == '/' || !e2b__path_clean(&self->name, given)) {
        return REFUSE(error, "has a name outside its top: %s", given ? given : "");
    }
    /* We ask for copies in their place, and one could tie our files to any other. */
    if (archive_entry_hardlink(self->header)) {
        return REFUSE(error, "has a hard link: %s", given);
    }
    if (self->plan->is_one_file) {
        e2b__buffer_truncate(&self->name, 0);
    }
    bool is_top = self->name.size == 0;
    if (is_top && !(self->plan->is_one_file ? S_ISREG(mode) : S_ISDIR(mode))) {
        return REFUSE(error, "holds another kind of file than was asked for: %s", given);
    }
    e2b__buffer_truncate(&self->path, 0);
    e2b__buffer_format(&self->path, "%s%s%s", self->plan->target.name, is_top ? "" : "/",
                       e2b__buffer_text(&self->name));
    return self->name.failed || self->path.failed ? E2B__FAIL_MEMORY(error) : E2B_OK;
}

static bool is_hidden(const e2b__unpacker *self) {
    const char *top = self->plan->target.name;
    return (*top == '.' && strcmp(top, ".") != 0 && strcmp(top, "..") != 0) ||
           strstr(self->path.data, "/.");
}

static e2b_status check_place(e2b__unpacker *self, mode_t mode, e2b_error *error) {
    const char *path = self->path.data;
    mode_t found;
    E2B__TRY(e2b__destination_look(&self->destination, path, &found, error));
    if (found && S_ISDIR(found) != S_ISDIR(mode)) {
        return E2B__FAIL(error, E2B_ERROR_CONFLICT, "%s is a directory %s", path,
                         S_ISDIR(mode) ? "in the sandbox, but a file or a link here"
                                       : "here, but not in the sandbox");
    }
    if (found && !S_ISDIR(found) && self->plan->keep_existing) {
        return E2B__FAIL(error, E2B_ERROR_CONFLICT, "%s would be replaced", path);
    }
    if (!found && self->plan->refuse_hidden && is_hidden(self)) {
        return E2B__FAIL(error, E2B_ERROR_CONFLICT, "%s is hidden, and would be created", path);
    }
    return E2B_OK;
}

static e2b_status write_entry(e2b__unpacker *self, mode_t mode, e2b_error *error) {
    const char *path = self->path.data;
    if (S_ISDIR(mode)) {
        return e2b__destination_add_directory(&self->destination, path, mode, error);
    }
    self->totals.files++;
    if (S_ISREG(mode)) {
        return e2b__destination_begin_file(&self->destination, path, error);
    }
    const char *target = archive_entry_symlink(self->header);
    return target ? e2b__destination_add_link(&self->destination, path, target, error)
                  : REFUSE(error, "has a link with no target: %s", path);
}

static e2b_status take_entry(e2b__unpacker *self, e2b_error *error) {
    int outcome = archive_read_next_header(self->archive, &self->header);
    if (outcome != ARCHIVE_OK) {
        return outcome == ARCHIVE_EOF ? end_pass(self) : report_damage(self, error);
    }
    mode_t mode = archive_entry_mode(self->header);
    E2B__TRY(locate(self, mode, error));
    if (!(S_ISREG(mode) || S_ISDIR(mode) || S_ISLNK(mode)) ||
        e2b__ignore_matches(&self->plan->ignore, e2b__buffer_text(&self->name))) {
        return E2B_OK;
    }
    E2B__TRY(check_place(self, mode, error));
    return self->is_writing ? write_entry(self, mode, error) : E2B_OK;
}

static e2b_status take_block(e2b__unpacker *self, e2b_error *error) {
    la_ssize_t count = archive_read_data(self->archive, self->block, sizeof self->block);
    if (count < 0) {
        return report_damage(self, error);
    }
    self->totals.bytes += (uint64_t)count;
    return count > 0
               ? e2b__destination_write(&self->destination, self->block, (size_t)count, error)
               : e2b__destination_end_file(&self->destination, archive_entry_mode(self->header),
                                           archive_entry_mtime(self->header), error);
}

e2b_status e2b__unpacker_advance(e2b__unpacker *unpacker, e2b_error *error) {
    if (unpacker->is_written) {
        return e2b__destination_finish_one(&unpacker->destination, &unpacker->is_finished, error);
    }
    if (!unpacker->archive) {
        return begin_pass(unpacker, error);
    }
    return unpacker->destination.file >= 0 ? take_block(unpacker, error)
                                           : take_entry(unpacker, error);
}

void e2b__unpacker_release(e2b__unpacker *unpacker) {
    if (unpacker->archive) {
        archive_read_free(unpacker->archive);
    }
    if (unpacker->plan) {
        e2b__destination_release(&unpacker->destination);
    }
    e2b__buffer_release(&unpacker->name);
    e2b__buffer_release(&unpacker->path);
}
