/* For S_ISVTX. */
#define _XOPEN_SOURCE 700 /* NOLINT(*-reserved-identifier,cert-dcl*) */

#include "sdk/workspace/pull/probe.h"

#include "base/fail.h"
#include "base/local_file.h"

e2b_status e2b__probe_open(e2b__probe *probe, const char *top, e2b_error *error) {
    probe->is_open = true;
    probe->file = -1;
    probe->folder = E2B__DESTINATION_INIT;
    return e2b__destination_open(&probe->folder, top, false, error);
}

static e2b_status hash_link(e2b__probe *self, e2b_error *error) {
    E2B__TRY(e2b__destination_read_link(&self->folder, &self->target, error));
    return e2b__base_hash("blob", (e2b_bytes){self->target.data, self->target.size},
                          self->version.id.text, error);
}

static e2b_status begin_file(e2b__probe *self, int copy, e2b_error *error) {
    E2B__TRY(e2b__destination_open_found(&self->folder, &self->file, error));
    self->is_busy = true;
    e2b__blob_read_begin(&self->reader, (e2b__span){self->file, 0, self->found.st_size}, copy);
    return E2B_OK;
}

e2b_status e2b__probe_begin(e2b__probe *probe, const char *path, int copy, e2b_error *error) {
    e2b__local_close(&probe->file);
    probe->is_busy = false;
    e2b_status status = e2b__destination_look(&probe->folder, path, &probe->found, error);
    mode_t mode = probe->found.st_mode;
    probe->version = (e2b__version){.mode = mode & ~(S_ISUID | S_ISGID | S_ISVTX)};
    bool is_blocked = status == E2B_ERROR_CONFLICT && !probe->folder.is_misnamed;
    probe->blocked_at = is_blocked ? strlen(probe->folder.path.data) : 0;
    if (status != E2B_OK) {
        return status == E2B_ERROR_CONFLICT ? e2b__succeed(error) : status;
    }
    return S_ISREG(mode)   ? begin_file(probe, copy, error)
           : S_ISLNK(mode) ? hash_link(probe, error)
                           : E2B_OK;
}

e2b_status e2b__probe_advance(e2b__probe *probe, e2b_error *error) {
    E2B__TRY(e2b__error_in(probe->folder.path.data, e2b__blob_read(&probe->reader, error), error));
    probe->is_busy = probe->reader.is_busy;
    probe->version.id = probe->reader.id;
    return E2B_OK;
}

void e2b__probe_release(e2b__probe *probe) {
    if (probe->is_open) {
        e2b__local_close(&probe->file);
        e2b__destination_release(&probe->folder);
    }
    e2b__hasher_release(&probe->reader.hasher);
    e2b__buffer_release(&probe->target);
}
