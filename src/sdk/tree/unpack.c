#include "sdk/tree/unpack.h"

#include "base/fail.h"
#include "base/posix.h"
#include "base/utf8.h"
#include "sdk/tree/git_names.h"
#include "sdk/tree/pack.h"

#include <archive.h>
#include <archive_entry.h>

#include <string.h>

#define REFUSE(error, ...) \
    E2B__FAIL(error, E2B_ERROR_MALFORMED, "the archive from the sandbox " __VA_ARGS__)

enum {
    MOST_NAMED = 10,
    EXECUTION = S_IXUSR | S_IXGRP | S_IXOTH
};

void e2b__unpacker_start(e2b__unpacker *unpacker, const e2b__unpack_plan *plan, int source) {
    unpacker->plan = plan;
    unpacker->source = source;
    unpacker->compared = -1;
    unpacker->destination = E2B__DESTINATION_INIT;
    unpacker->destination.trusts_first_name = true;
}

static e2b_status report_damage(e2b__unpacker *self, e2b_error *error) {
    return REFUSE(error, "is damaged: %s", e2b__archive_reason(self->archive));
}

static e2b_status look_above(e2b__unpacker *self, e2b_error *error) {
    E2B__TRY(e2b__local_resolve(self->plan->target.parent, &self->path, NULL, error));
    e2b__buffer_truncate(&self->path, e2b__path_through_git(self->path.data));
    self->is_inside_git = access(self->path.data, F_OK) == 0;
    return E2B_OK;
}

static e2b_status begin_pass(e2b__unpacker *self, e2b_error *error) {
    if (self->plan->spare_git && !self->is_writing) {
        E2B__TRY(look_above(self, error));
    }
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

static e2b_status end_pass(e2b__unpacker *self, e2b_error *error) {
    archive_read_free(self->archive);
    self->archive = NULL;
    self->is_written = self->is_writing || self->is_inside_git ||
                       self->totals.withheld_changes.count + self->totals.withheld_hidden.count > 0;
    self->is_writing = true;
    if (self->skipped.size == 0) {
        return E2B_OK;
    }
    self->totals.skipped.count = self->skipped.size / sizeof(const char *);
    self->totals.skipped.items = (const void *)e2b__arena_take(self->plan->arena, &self->skipped);
    return self->totals.skipped.items ? E2B_OK : E2B__FAIL_MEMORY(error);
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
    return self->plan->is_hidden ||
           (*top == '.' && strcmp(top, ".") != 0 && strcmp(top, "..") != 0) ||
           strstr(self->path.data, "/.");
}

/* The second pass goes by the first, since a .git that it has made itself is to be filled. */
static e2b_status find_repository(e2b__unpacker *self, bool *is_found, e2b_error *error) {
    size_t size = e2b__path_through_git(self->path.data);
    e2b__buffer *known = &self->repositories;
    *is_found = self->is_inside_git;
    for (size_t at = 0; !*is_found && at < known->size; at += strlen(known->data + at) + 1) {
        *is_found =
            strlen(known->data + at) == size && !memcmp(known->data + at, self->path.data, size);
    }
    if (*is_found || size == 0 || self->is_writing) {
        return E2B_OK;
    }
    size_t start = known->size;
    e2b__buffer_add(known, self->path.data, size);
    e2b__buffer_add_char(known, '\0');
    if (known->failed) {
        return E2B__FAIL_MEMORY(error);
    }
    E2B__TRY(e2b__destination_look(&self->destination, known->data + start, &self->found, error));
    *is_found = self->found.st_mode != 0;
    e2b__buffer_truncate(known, *is_found ? known->size : start);
    return E2B_OK;
}

static e2b_status withhold(e2b__unpacker *self, e2b_tree_withheld *withheld, e2b_error *error) {
    e2b__arena *arena = self->plan->arena;
    e2b_string_list *first = &withheld->first;
    if (withheld->count++ >= MOST_NAMED) {
        return E2B_OK;
    }
    const char **names = first->items ? (const char **)first->items
                                      : e2b__arena_array(arena, MOST_NAMED, sizeof *names);
    first->items = names;
    return names && (names[first->count++] = e2b__arena_text(arena, self->path.data))
               ? E2B_OK
               : E2B__FAIL_MEMORY(error);
}

static mode_t final_mode(const e2b__unpacker *self) {
    mode_t sent = archive_entry_mode(self->header);
    mode_t kept = self->found.st_mode;
    if (!self->plan->keep_modes || !S_ISREG(kept)) {
        return sent;
    }
    /* Each right to read lies two bits above the right to execute. */
    return self->plan->is_one_file ? kept : (kept & ~EXECUTION) | (sent & EXECUTION & kept >> 2);
}

/* Finds out whether the entry needs approval, or begins to. */
static e2b_status survey(e2b__unpacker *self, mode_t mode, e2b_error *error) {
    mode_t found = self->found.st_mode;
    if (!found || S_ISDIR(found)) {
        return !found && is_hidden(self) ? withhold(self, &self->totals.withheld_hidden, error)
                                         : E2B_OK;
    }
    if (S_ISREG(found) && S_ISREG(mode) && ((found ^ final_mode(self)) & E2B__PERMISSIONS) == 0 &&
        self->found.st_size == archive_entry_size(self->header) &&
        e2b__destination_open_found(&self->destination, &self->compared, NULL) == E2B_OK) {
        return E2B_OK;
    }
    if (S_ISLNK(found) && S_ISLNK(mode)) {
        E2B__TRY(e2b__destination_read_link(&self->destination, &self->name, error));
        if (e2b__text_equals(self->name.data, archive_entry_symlink(self->header))) {
            return E2B_OK;
        }
    }
    return withhold(self, &self->totals.withheld_changes, error);
}

static e2b_status compare_block(e2b__unpacker *self, e2b_error *error) {
    la_ssize_t count = archive_read_data(self->archive, self->block, sizeof self->block);
    if (count < 0) {
        return report_damage(self, error);
    }
    bool is_same = read(self->compared, self->local_block, (size_t)count) == count &&
                   memcmp(self->block, self->local_block, (size_t)count) == 0;
    if (count == 0 || !is_same) {
        e2b__local_close(&self->compared);
    }
    return is_same ? E2B_OK : withhold(self, &self->totals.withheld_changes, error);
}

static e2b_status check_place(e2b__unpacker *self, mode_t mode, e2b_error *error) {
    const char *path = self->path.data;
    E2B__TRY(e2b__destination_look(&self->destination, path, &self->found, error));
    mode_t found = self->found.st_mode;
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
    /* It was the same a moment ago, and what the user has saved since is not to be lost. */
    if (self->plan->needs_approval && self->found.st_mode) {
        self->totals.bytes += (uint64_t)archive_entry_size(self->header);
        return E2B_OK;
    }
    if (S_ISREG(mode)) {
        return e2b__destination_begin_file(&self->destination, path, error);
    }
    const char *target = archive_entry_symlink(self->header);
    return target ? e2b__destination_add_link(&self->destination, path, target, error)
                  : REFUSE(error, "has a link with no target: %s", path);
}

/* Only the second pass can tell for sure, since two of the archive's own names may clash. */
static e2b_status skip(e2b__unpacker *self, e2b_error *error) {
    if (!self->is_writing) {
        return e2b__succeed(error);
    }
    const char *path = e2b__arena_text(self->plan->arena, self->path.data);
    e2b__buffer_add(&self->skipped, (const void *)&path, sizeof path);
    return path && !self->skipped.failed ? e2b__succeed(error) : E2B__FAIL_MEMORY(error);
}

static e2b_status place_entry(e2b__unpacker *self, mode_t mode, e2b_error *error) {
    bool is_spared = false;
    E2B__TRY(self->plan->spare_git ? find_repository(self, &is_spared, error) : E2B_OK);
    if (is_spared) {
        self->totals.spared += !self->is_writing;
        return E2B_OK;
    }
    E2B__TRY(check_place(self, mode, error));
    if (self->is_writing) {
        return write_entry(self, mode, error);
    }
    return self->plan->needs_approval ? survey(self, mode, error) : E2B_OK;
}

static e2b_status take_entry(e2b__unpacker *self, e2b_error *error) {
    int outcome = e2b__archive_read_header(self->archive, &self->header);
    if (outcome != ARCHIVE_OK) {
        return outcome == ARCHIVE_EOF ? end_pass(self, error) : report_damage(self, error);
    }
    mode_t mode = archive_entry_mode(self->header);
    E2B__TRY(locate(self, mode, error));
    if (!(S_ISREG(mode) || S_ISDIR(mode) || S_ISLNK(mode)) ||
        e2b__ignore_matches(&self->plan->ignore, e2b__buffer_text(&self->name))) {
        return E2B_OK;
    }
    e2b_status status = place_entry(self, mode, error);
    return status == E2B_ERROR_CONFLICT && self->destination.is_misnamed ? skip(self, error)
                                                                         : status;
}

static e2b_status take_block(e2b__unpacker *self, e2b_error *error) {
    la_ssize_t count = archive_read_data(self->archive, self->block, sizeof self->block);
    if (count < 0) {
        return report_damage(self, error);
    }
    self->totals.bytes += (uint64_t)count;
    return count > 0
               ? e2b__destination_write(&self->destination, self->block, (size_t)count, error)
               : e2b__destination_end_file(&self->destination, final_mode(self),
                                           &(time_t){archive_entry_mtime(self->header)}, error);
}

e2b_status e2b__unpacker_advance(e2b__unpacker *unpacker, e2b_error *error) {
    if (unpacker->is_written) {
        return e2b__destination_finish_one(&unpacker->destination, &unpacker->is_finished, error);
    }
    if (!unpacker->archive) {
        return begin_pass(unpacker, error);
    }
    if (unpacker->compared >= 0) {
        return compare_block(unpacker, error);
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
        e2b__local_close(&unpacker->compared);
    }
    e2b__buffer_release(&unpacker->repositories);
    e2b__buffer_release(&unpacker->skipped);
    e2b__buffer_release(&unpacker->name);
    e2b__buffer_release(&unpacker->path);
}
