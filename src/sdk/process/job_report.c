#include "sdk/process/job_report.h"

#include "base/fail.h"
#include "codec/schema.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct record {
    e2b_bytes name;
    int64_t number;
    e2b_bytes bytes;
} record;

/* The pieces of one range of output, joined. */
typedef struct range {
    e2b__buffer bytes;
    uint64_t offset;
} range;

static e2b_status malformed(e2b_error *error) {
    return E2B__FAIL(error, E2B_ERROR_MALFORMED, "the job's records in the sandbox cannot be read");
}

static bool read_number(const char **text, char ending, int64_t *number) {
    char *end;
    errno = 0;
    *number = strtoll(*text, &end, 10);
    bool valid = errno == 0 && end != *text && *end == ending;
    *text = end + valid;
    return valid;
}

static bool next_record(e2b_bytes *text, record *next) {
    const char *end = text->data + text->size;
    next->name = (e2b_bytes){text->data, strcspn(text->data, " ")};
    const char *at = text->data + next->name.size;
    int64_t size;
    if (!read_number(&at, ' ', &next->number) || !read_number(&at, '\n', &size) || size < 0 ||
        size > end - at) {
        return false;
    }
    next->bytes = (e2b_bytes){at, (size_t)size};
    *text = (e2b_bytes){at + size, (size_t)(end - at - size)};
    return true;
}

static bool is_named(const record *item, const char *name) {
    return item->name.size == strlen(name) && memcmp(item->name.data, name, item->name.size) == 0;
}

static bool read_state(const record *item, e2b_job_info *info) {
    static const char *const names[] = {
        [E2B_JOB_RUNNING] = "running",     [E2B_JOB_EXITED] = "exited", [E2B_JOB_KILLED] = "killed",
        [E2B_JOB_TIMED_OUT] = "timed-out", [E2B_JOB_LOST] = "lost",
    };
    for (size_t state = 0; state < E2B__COUNT(names); state++) {
        if (is_named(item, names[state])) {
            info->state = (e2b_job_state)state;
            info->exit_code = (int32_t)item->number;
            return true;
        }
    }
    return false;
}

static bool is_file_name(e2b_bytes name) {
    return name.size > 0 && !memchr(name.data, '\0', name.size) &&
           !memchr(name.data, '/', name.size);
}

static e2b_status read_info(e2b__job_records *records, e2b_job_info *info, e2b_error *error) {
    record job, command, state;
    if (!next_record(&records->text, &job) || !next_record(&records->text, &command) ||
        !next_record(&records->text, &state) || !is_named(&job, "job") ||
        !is_file_name(job.bytes) || !read_state(&state, info)) {
        return malformed(error);
    }
    e2b__buffer id = {0};
    e2b__buffer_add(&id, job.bytes.data, job.bytes.size);
    if (records->user) {
        e2b__buffer_format(&id, "%c%s", E2B__JOB_USER_MARK, records->user);
    }
    info->started_at = job.number;
    info->id = e2b__arena_take(records->arena, &id);
    info->command = e2b__arena_copy(records->arena, command.bytes.data, command.bytes.size);
    return info->id && info->command ? E2B_OK : E2B__FAIL_MEMORY(error);
}

/* Takes the records named `name` that come next. */
static range read_range(e2b_bytes *text, const char *name) {
    range joined = {0};
    e2b_bytes rest = *text;
    for (record piece; next_record(&rest, &piece) && is_named(&piece, name); *text = rest) {
        joined.offset = joined.bytes.size > 0 ? joined.offset : (uint64_t)piece.number;
        e2b__buffer_add(&joined.bytes, piece.bytes.data, piece.bytes.size);
    }
    return joined;
}

/* `names` are those of the channel's total, data and tail. */
static e2b_status read_channel(e2b__job_records *records, const char *const names[3],
                               e2b_job_output *output, e2b_error *error) {
    record total;
    if (!next_record(&records->text, &total) || !is_named(&total, names[0]) || total.number < 0) {
        return malformed(error);
    }
    range head = read_range(&records->text, names[1]);
    range tail = read_range(&records->text, names[2]);
    output->total = (uint64_t)total.number;
    output->offset = head.bytes.size > 0 ? head.offset : output->offset;
    output->size = head.bytes.size;
    /* A tail that does not reach the end, because a segment went meanwhile, would mislead. */
    output->tail.size = tail.offset + tail.bytes.size == output->total ? tail.bytes.size : 0;
    e2b__buffer_truncate(&tail.bytes, output->tail.size);
    output->data = e2b__arena_take(records->arena, &head.bytes);
    output->tail.data = e2b__arena_take(records->arena, &tail.bytes);
    return output->data && output->tail.data ? E2B_OK : E2B__FAIL_MEMORY(error);
}

e2b_status e2b__job_parse_report(e2b__job_records records, e2b_job_report *report,
                                 e2b_error *error) {
    E2B__TRY(read_info(&records, &report->job, error));
    E2B__TRY(read_channel(&records, (const char *[]){"out-total", "out", "out-tail"}, &report->out,
                          error));
    E2B__TRY(read_channel(&records, (const char *[]){"err-total", "err", "err-tail"}, &report->err,
                          error));
    for (record more; records.text.size > 0;) {
        if (!next_record(&records.text, &more)) {
            return malformed(error);
        }
        report->has_gap |= is_named(&more, "gap");
        if (is_named(&more, "cwd") &&
            !(report->cwd = e2b__arena_copy(records.arena, more.bytes.data, more.bytes.size))) {
            return E2B__FAIL_MEMORY(error);
        }
    }
    return E2B_OK;
}

/* Names begin with the time. */
static int compare_ages(const void *left, const void *right) {
    return strcmp(((const e2b_job_info *)left)->id, ((const e2b_job_info *)right)->id);
}

e2b_status e2b__job_parse_list(e2b__job_records records, e2b_job_info_list *list,
                               e2b_error *error) {
    e2b__buffer items = {0};
    e2b_status status = E2B_OK;
    while (status == E2B_OK && records.text.size > 0) {
        e2b_job_info info = {0};
        status = read_info(&records, &info, error);
        e2b__buffer_add(&items, &info, sizeof info);
    }
    list->count = items.size / sizeof *list->items;
    if (status == E2B_OK && !items.failed && list->count > 1) {
        qsort(items.data, list->count, sizeof *list->items, compare_ages);
    }
    list->items = (const void *)e2b__arena_take(records.arena, &items);
    E2B__TRY(status);
    return list->items ? E2B_OK : E2B__FAIL_MEMORY(error);
}
