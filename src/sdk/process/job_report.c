#include "sdk/process/job_report.h"

#include "base/fail.h"
#include "codec/schema.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef e2b__job_record record;

/* The pieces of one range of output, joined. */
typedef struct range {
    e2b__buffer bytes;
    uint64_t offset;
} range;

e2b_status e2b__job_malformed(e2b_error *error) {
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

bool e2b__job_parse_header(e2b_bytes *text, e2b__job_record *next) {
    next->name = (e2b_bytes){text->data, strcspn(text->data, " ")};
    const char *at = text->data + next->name.size;
    int64_t size;
    if (!read_number(&at, ' ', &next->number) || !read_number(&at, '\n', &size) || size < 0 ||
        (uint64_t)size > SIZE_MAX) {
        return false;
    }
    next->bytes = (e2b_bytes){at, (size_t)size};
    *text = (e2b_bytes){at, text->size - (size_t)(at - text->data)};
    return true;
}

static bool next_record(e2b_bytes *text, record *next) {
    e2b_bytes rest = *text;
    if (!e2b__job_parse_header(&rest, next) || next->bytes.size > rest.size) {
        return false;
    }
    *text = (e2b_bytes){rest.data + next->bytes.size, rest.size - next->bytes.size};
    return true;
}

static bool read_state(const record *item, e2b_job_info *info) {
    static const char *const names[] = {
        [E2B_JOB_RUNNING] = "running",     [E2B_JOB_EXITED] = "exited", [E2B_JOB_KILLED] = "killed",
        [E2B_JOB_TIMED_OUT] = "timed-out", [E2B_JOB_LOST] = "lost",
    };
    for (size_t state = 0; state < E2B__COUNT(names); state++) {
        if (e2b__job_record_is(item, names[state])) {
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
        !next_record(&records->text, &state) || !e2b__job_record_is(&job, "job") ||
        !is_file_name(job.bytes) || !read_state(&state, info)) {
        return e2b__job_malformed(error);
    }
    e2b__buffer id = {0};
    e2b__buffer_add(&id, job.bytes.data, job.bytes.size);
    if (records->user) {
        e2b__buffer_format(&id, "%c%s", E2B__JOB_USER_MARK, records->user);
    }
    info->started_at = job.number;
    info->is_interactive = command.number != E2B__JOB_PLAIN;
    info->has_terminal = command.number == E2B__JOB_ON_TERMINAL;
    info->id = e2b__arena_take(records->arena, &id);
    info->command = e2b__arena_copy(records->arena, command.bytes.data, command.bytes.size);
    return info->id && info->command ? E2B_OK : E2B__FAIL_MEMORY(error);
}

/* Takes the records named `name` that come next. */
static range read_range(e2b_bytes *text, const char *name) {
    range joined = {0};
    e2b_bytes rest = *text;
    for (record piece; next_record(&rest, &piece) && e2b__job_record_is(&piece, name);
         *text = rest) {
        joined.offset = joined.bytes.size > 0 ? joined.offset : (uint64_t)piece.number;
        e2b__buffer_add(&joined.bytes, piece.bytes.data, piece.bytes.size);
    }
    return joined;
}

/* `names` are those of the channel's total, lead, data and tail. */
static e2b_status read_channel(e2b__job_records *records, const char *const names[4],
                               e2b_job_output *output, e2b_error *error) {
    record total;
    if (!next_record(&records->text, &total) || !e2b__job_record_is(&total, names[0]) ||
        total.number < 0) {
        return e2b__job_malformed(error);
    }
    range lead = read_range(&records->text, names[1]);
    range head = read_range(&records->text, names[2]);
    range tail = read_range(&records->text, names[3]);
    uint64_t asked = output->offset;
    output->total = (uint64_t)total.number;
    output->offset = head.bytes.size > 0 ? head.offset : output->offset;
    output->size = head.bytes.size;
    output->dropped = output->offset > asked ? output->offset - asked : 0;
    bool is_adjacent = head.bytes.size == 0 || lead.offset + lead.bytes.size == head.offset;
    output->lead.size = is_adjacent ? lead.bytes.size : 0;
    output->lead.data = e2b__arena_take(records->arena, &lead.bytes);
    /* A tail that does not reach the end, because a segment went meanwhile, would mislead. */
    output->tail.size = tail.offset + tail.bytes.size == output->total ? tail.bytes.size : 0;
    e2b__buffer_truncate(&tail.bytes, output->tail.size);
    output->data = e2b__arena_take(records->arena, &head.bytes);
    output->tail.data = e2b__arena_take(records->arena, &tail.bytes);
    return output->data && output->tail.data && output->lead.data ? E2B_OK
                                                                  : E2B__FAIL_MEMORY(error);
}

/* An exchange begins where the sandbox says. */
static void begin_at(e2b_job_output *output, uint64_t from) {
    output->offset = output->size > 0 ? output->offset : from;
    output->dropped = output->offset > from ? output->offset - from : 0;
}

static e2b_status read_remarks(e2b__job_records records, e2b_job_report *report, e2b_error *error) {
    for (record more; records.text.size > 0;) {
        if (!next_record(&records.text, &more)) {
            return e2b__job_malformed(error);
        }
        report->has_gap |= e2b__job_record_is(&more, "gap");
        if (e2b__job_record_is(&more, "out-from") || e2b__job_record_is(&more, "err-from")) {
            begin_at(*more.name.data == 'o' ? &report->out : &report->err, (uint64_t)more.number);
        }
        if (e2b__job_record_is(&more, "cwd") &&
            !(report->cwd = e2b__arena_copy(records.arena, more.bytes.data, more.bytes.size))) {
            return E2B__FAIL_MEMORY(error);
        }
    }
    return E2B_OK;
}

e2b_status e2b__job_parse_report(e2b__job_records records, e2b_job_report *report,
                                 e2b_error *error) {
    E2B__TRY(read_info(&records, &report->job, error));
    E2B__TRY(read_channel(&records, (const char *[]){"out-total", "out-lead", "out", "out-tail"},
                          &report->out, error));
    E2B__TRY(read_channel(&records, (const char *[]){"err-total", "err-lead", "err", "err-tail"},
                          &report->err, error));
    return read_remarks(records, report, error);
}

e2b_status e2b__job_parse_summary(e2b__job_records records, e2b_job_report *report,
                                  e2b_error *error) {
    E2B__TRY(read_info(&records, &report->job, error));
    return read_remarks(records, report, error);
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
