#include "sdk/tree/pack.h"

#include "base/c_locale.h"
#include "base/fail.h"
#include "base/posix.h"

#include <archive.h>
#include <archive_entry.h>

/* In any locale but C, libarchive on Windows takes names through a code page. */
int e2b__archive_read_header(struct archive *archive, struct archive_entry **header) {
    if (!E2B__IS_WINDOWS) {
        return archive_read_next_header(archive, header);
    }
    e2b__locale previous = e2b__c_locale_enter();
    if (!previous) {
        return ARCHIVE_FATAL;
    }
    int outcome = archive_read_next_header(archive, header);
    e2b__c_locale_leave(previous);
    return outcome;
}

static int write_in_c_locale(struct archive *archive, struct archive_entry *header) {
    e2b__locale previous = e2b__c_locale_enter();
    if (!previous) {
        return ARCHIVE_FATAL;
    }
    int outcome = archive_write_header(archive, header);
    e2b__c_locale_leave(previous);
    return outcome;
}

const char *e2b__archive_reason(struct archive *archive) {
    const char *reason = archive_error_string(archive);
    return reason ? reason : "libarchive gave no reason";
}

static la_ssize_t take_output(struct archive *archive, void *context, const void *data,
                              size_t size) {
    (void)archive;
    e2b__packer *packer = context;
    /* Freeing an archive pads the file in hand to its full size, unless writing fails. */
    if (packer->is_finished) {
        return -1;
    }
    e2b__buffer_add(&packer->output, data, size);
    return packer->output.failed ? -1 : (la_ssize_t)size;
}

static e2b_status check(e2b__packer *packer, bool has_worked, e2b_error *error) {
    if (packer->output.failed) {
        return E2B__FAIL_MEMORY(error);
    }
    return has_worked ? E2B_OK
                      : E2B__FAIL(error, E2B_ERROR_SYSTEM, "cannot make the archive: %s",
                                  e2b__archive_reason(packer->archive));
}

e2b_status e2b__packer_start(e2b__packer *packer, const e2b__manifest *manifest, bool compress,
                             e2b_error *error) {
    e2b__manifest_reader_start(&packer->reader, manifest);
    packer->is_finished = false;
    packer->content_size = 0;
    packer->header = archive_entry_new();
    struct archive *archive = packer->archive = archive_write_new();
    if (!archive || !packer->header) {
        return E2B__FAIL_MEMORY(error);
    }
    /* GNU's format keeps a name's bytes as they are. */
    bool is_open = archive_write_set_format_gnutar(archive) == ARCHIVE_OK &&
                   (!compress || archive_write_add_filter_gzip(archive) == ARCHIVE_OK) &&
                   archive_write_set_bytes_per_block(archive, 0) == ARCHIVE_OK &&
                   archive_write_open(archive, packer, NULL, take_output, NULL) == ARCHIVE_OK;
    return check(packer, is_open, error);
}

static bool write_header(e2b__packer *packer, const e2b__manifest_entry *entry) {
    struct archive_entry *header = archive_entry_clear(packer->header);
    archive_entry_copy_pathname(header, entry->name);
    archive_entry_copy_symlink(header, entry->link_target);
    archive_entry_set_mode(header, entry->mode);
    archive_entry_set_mtime(header, entry->modified, 0);
    archive_entry_set_size(header, S_ISREG(entry->mode) ? entry->size : 0);
    return (E2B__IS_WINDOWS ? write_in_c_locale : archive_write_header)(packer->archive, header) ==
           ARCHIVE_OK;
}

e2b_status e2b__packer_advance(e2b__packer *packer, e2b_error *error) {
    e2b__manifest_piece piece;
    E2B__TRY(e2b__manifest_read(&packer->reader, &piece, error));
    E2B__TRY(packer->on_piece ? packer->on_piece(packer->context, &piece, error) : E2B_OK);
    if (piece.entry) {
        return check(packer, write_header(packer, piece.entry), error);
    }
    if (piece.contents.size > 0) {
        la_ssize_t count =
            archive_write_data(packer->archive, piece.contents.data, piece.contents.size);
        packer->content_size += (int64_t)piece.contents.size;
        return check(packer, count == (la_ssize_t)piece.contents.size, error);
    }
    bool is_closed = archive_write_close(packer->archive) == ARCHIVE_OK;
    packer->is_finished = true;
    return check(packer, is_closed, error);
}

void e2b__packer_release(e2b__packer *packer) {
    packer->is_finished = true;
    if (packer->archive) {
        archive_write_free(packer->archive);
    }
    if (packer->header) {
        archive_entry_free(packer->header);
    }
    packer->archive = NULL;
    packer->header = NULL;
    e2b__manifest_reader_release(&packer->reader);
    e2b__buffer_release(&packer->output);
}
