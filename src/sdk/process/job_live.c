#include "sdk/process/job_live.h"

#include "base/utf8.h"
#include "sdk/task/slice.h"

#include <string.h>

enum {
    LONGEST_HEADER = 64,
    /* How much is searched between looks at the clock. */
    SEARCH_STEP = 128,
    /* Once the wait is over, a search that has had this long is given up. */
    LEAST_SEARCH_MS = 2000,
    /* A command and a directory, with room to spare. */
    LARGEST_SUMMARY = 1 << 20
};

static size_t smaller(size_t left, size_t right) {
    return left < right ? left : right;
}

static e2b_channel channel_of(const e2b__job_live *live) {
    return live->current == &live->channels[0] ? E2B_STDOUT : E2B_STDERR;
}

static void keep(e2b__live_channel *channel, const e2b_job_read_options *options, e2b_bytes bytes) {
    bool is_unbroken = channel->offset + channel->head.size == channel->position;
    size_t first = is_unbroken ? smaller(bytes.size, options->limit - channel->head.size) : 0;
    e2b__buffer_add(&channel->head, bytes.data, first);
    e2b__buffer_add(&channel->tail, bytes.data + first, bytes.size - first);
    if (channel->tail.size / 2 > options->tail) {
        e2b__buffer_consume(&channel->tail, channel->tail.size - options->tail);
    }
    channel->position += bytes.size;
}

static void obey(e2b__job_live *live, e2b_flow flow) {
    if (flow == E2B_PAUSE && live->task->listener.is_blocking) {
        e2b__error_set(&live->failure, E2B_ERROR_MISUSE, NULL,
                       "a blocking call cannot pause: use an _async function");
    } else if (flow == E2B_ABORT) {
        e2b__error_set(&live->failure, E2B_ERROR_CANCELLED, NULL, "on_output aborted the call");
    }
    live->is_paused = flow == E2B_PAUSE;
    live->is_stopped = flow == E2B_STOP;
}

/* Returns how many of the bytes it got through. */
static size_t search(e2b__live_channel *channel, e2b_bytes bytes) {
    bool is_old = channel->position < channel->new_from;
    bytes.size = smaller(bytes.size, SEARCH_STEP);
    if (is_old && channel->new_from - channel->position < bytes.size) {
        bytes.size = (size_t)(channel->new_from - channel->position);
    }
    e2b__until_feed(channel->until, bytes, is_old);
    return bytes.size;
}

static size_t take_output(e2b__job_live *live, e2b_bytes bytes) {
    const e2b_job_read_options *options = &live->options;
    bytes.size = smaller(bytes.size, live->remaining);
    if (live->is_searching) {
        bytes.size = search(live->current, bytes);
    }
    keep(live->current, options, bytes);
    live->remaining -= bytes.size;
    live->has_advanced = true;
    if (options->on_output) {
        obey(live, options->on_output(options->context, channel_of(live), bytes.data, bytes.size));
    }
    return bytes.size;
}

static void begin_output(e2b__job_live *live, const e2b__job_record *piece) {
    e2b__live_channel *channel = &live->channels[e2b__job_record_is(piece, "err")];
    if (piece->number < 0 || (uint64_t)piece->number < channel->position) {
        e2b__job_malformed(&live->failure);
        return;
    }
    uint64_t dropped = (uint64_t)piece->number - channel->position;
    live->current = channel;
    live->remaining = piece->bytes.size;
    if (dropped > 0) {
        channel->position += dropped;
        if (channel->head.size == 0) {
            channel->offset = channel->position;
            channel->dropped += dropped;
            e2b__buffer_truncate(&channel->lead, 0);
        }
        e2b__buffer_truncate(&channel->tail, 0);
        if (live->options.on_dropped) {
            live->options.on_dropped(live->options.context, channel_of(live), dropped);
        }
    }
}

/* The wait ends only here, so that the answer has all that was printed with the match. */
static void end_round(e2b__job_live *live) {
    for (size_t i = 0; live->is_searching && i < E2B__COUNT(live->channels); i++) {
        e2b__until *until = live->channels[i].until;
        live->has_matched = e2b__until_matches(until);
        live->is_searching = !live->has_matched;
        if (until->out_of_memory) {
            (void)E2B__FAIL_MEMORY(&live->failure);
        }
    }
    live->is_stopped = live->has_matched && live->is_running;
}

/* Takes what is said of where a channel begins. False if the record is of another kind. */
static bool take_beginning(e2b__job_live *live, e2b__job_record item) {
    if (item.name.size < 4 || item.name.data[3] != '-' || item.number < 0) {
        return false;
    }
    e2b__live_channel *channel = &live->channels[*item.name.data == 'e'];
    uint64_t number = (uint64_t)item.number;
    item.name = (e2b_bytes){item.name.data + 4, item.name.size - 4};
    if (channel->head.size > 0) {
        return true; /* An earlier attempt has been told. */
    }
    if (e2b__job_record_is(&item, "from") && number > channel->position) {
        channel->position = channel->offset = number;
    } else if (e2b__job_record_is(&item, "new")) {
        channel->new_from = number;
    } else if (e2b__job_record_is(&item, "lead") && number >= channel->lead_end &&
               number + item.bytes.size <= channel->position &&
               channel->lead.size < LARGEST_SUMMARY) {
        channel->lead_end = number + item.bytes.size;
        e2b__buffer_add(&channel->lead, item.bytes.data, item.bytes.size);
        if (live->is_searching) {
            e2b__until_feed(channel->until, item.bytes, true);
        }
    }
    return true;
}

static void use_terminal(e2b__job_live *live) {
    e2b_job_read_options *options = &live->options;
    options->limit =
        options->limit > options->terminal_limit ? options->limit : options->terminal_limit;
    options->tail =
        options->tail > options->terminal_limit ? options->tail : options->terminal_limit;
    if (live->is_searching) {
        e2b__until_use_terminal(live->channels[0].until);
    }
}

/* `whole` is the record as it came. */
static void take_record(e2b__job_live *live, const e2b__job_record *item, e2b_bytes whole) {
    if (e2b__job_record_is(item, "round")) {
        end_round(live);
        return;
    }
    if (take_beginning(live, *item)) {
        return;
    }
    if (e2b__job_record_is(item, "job")) {
        e2b__buffer_truncate(&live->summary, 0);
        live->has_job = true;
        live->is_running = false;
    }
    if (e2b__job_record_is(item, "command") && item->number == E2B__JOB_ON_TERMINAL) {
        use_terminal(live);
    }
    live->is_running |= e2b__job_record_is(item, "running");
    live->is_quiet |= e2b__job_record_is(item, "quiet");
    e2b__buffer_add(&live->summary, whole.data, whole.size);
}

/* How many bytes it took, which is none if it needs more. */
static size_t take_next(e2b__job_live *live, e2b_bytes text) {
    if (live->remaining > 0) {
        return take_output(live, text);
    }
    if (text.size < LONGEST_HEADER && !memchr(text.data, '\n', text.size)) {
        return 0;
    }
    e2b_bytes rest = text;
    e2b__job_record item;
    if (!e2b__job_parse_header(&rest, &item)) {
        e2b__job_malformed(&live->failure);
        return 0;
    }
    size_t header = text.size - rest.size;
    if (e2b__job_record_is(&item, "out") || e2b__job_record_is(&item, "err")) {
        begin_output(live, &item);
        return header;
    }
    if (item.bytes.size > LARGEST_SUMMARY || live->summary.size > LARGEST_SUMMARY) {
        e2b__job_malformed(&live->failure);
    } else if (item.bytes.size <= rest.size) {
        take_record(live, &item, (e2b_bytes){text.data, header + item.bytes.size});
        return header + item.bytes.size;
    }
    return 0;
}

static bool may_go_on(const e2b__job_live *live) {
    return !e2b__job_live_has_hung_up(live) && !live->is_paused && !live->task->is_cancelled;
}

static void wake_at(e2b__job_live *live, e2b__instant due) {
    e2b__timer_set(e2b__client_timers(live->task->call.client), &live->timer, due);
}

/* The stream is paused meanwhile, so that the client's other calls get their turn. */
static e2b_flow put_search_off(e2b__job_live *live) {
    bool has_had_its_time = ++live->slices > LEAST_SEARCH_MS / E2B__SLICE_MS;
    if (has_had_its_time && e2b__now() > live->wait_until) {
        end_round(live);
        live->is_searching = false;
    }
    wake_at(live, e2b__now());
    return E2B_PAUSE;
}

/* Returns what the script's stream should do. */
static e2b_flow take_pending(e2b__job_live *live) {
    e2b__buffer *pending = &live->pending;
    e2b__instant slice_end = e2b__after(e2b__now(), E2B__SLICE_MS);
    size_t taken = 0;
    if (pending->failed) {
        (void)E2B__FAIL_MEMORY(&live->failure);
    }
    for (size_t size = 1; size > 0 && taken < pending->size && may_go_on(live); taken += size) {
        if (live->is_searching && taken > 0 && e2b__now() > slice_end) {
            e2b__buffer_consume(pending, taken);
            return put_search_off(live);
        }
        e2b_bytes rest = {e2b__buffer_text(pending) + taken, pending->size - taken};
        size = take_next(live, rest);
    }
    e2b__buffer_consume(pending, taken);
    return e2b__job_live_has_hung_up(live) ? E2B_STOP : live->is_paused ? E2B_PAUSE : E2B_CONTINUE;
}

static e2b_flow on_script_output(void *context, e2b_channel channel, const char *data,
                                 size_t size) {
    e2b__job_live *live = context;
    if (channel != E2B_STDOUT) {
        return E2B_CONTINUE;
    }
    e2b__buffer_add(&live->pending, data, size);
    return take_pending(live);
}

static void on_timer(e2b__timer *timer) {
    e2b__job_live *live = E2B__CONTAINER_OF(timer, e2b__job_live, timer);
    e2b_flow flow = take_pending(live);
    if (flow == E2B_STOP) {
        e2b_call_cancel(live->task->child);
    } else if (flow == E2B_CONTINUE) {
        e2b_call_resume(live->task->child);
    }
}

static e2b_status prepare_search(e2b__job_live *live, const char *text) {
    e2b__task *task = live->task;
    e2b__pattern *pattern = e2b__arena_array(task->arena, 1, sizeof *pattern);
    e2b__until *searches =
        e2b__arena_array(task->arena, E2B__COUNT(live->channels), sizeof *searches);
    if (!pattern || !searches) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    for (size_t i = 0; i < E2B__COUNT(live->channels); i++) {
        searches[i].search.pattern = pattern;
        live->channels[i].until = &searches[i];
    }
    live->is_searching = true;
    return e2b__error_in("until", e2b__pattern_compile(pattern, text, task->arena, &task->error),
                         &task->error);
}

e2b_status e2b__job_live_init(e2b__job_live *live, e2b__task *task,
                              const e2b_job_read_options *options) {
    *live = (e2b__job_live){.task = task, .options = *options, .timer.fire = on_timer};
    live->wait_until = e2b__after(e2b__now(), options->wait_ms);
    live->channels[0].position = live->channels[0].offset = options->out_offset;
    live->channels[1].position = live->channels[1].offset = options->err_offset;
    return e2b__text_is_set(options->until) ? prepare_search(live, options->until) : E2B_OK;
}

void e2b__job_live_listen(e2b__job_live *live, e2b_command_options *script) {
    script->on_output = on_script_output;
    script->context = live;
    script->may_pause = live->options.may_pause;
}

void e2b__job_live_end_attempt(e2b__job_live *live) {
    e2b__buffer_truncate(&live->pending, 0);
    wake_at(live, E2B__NEVER);
    live->remaining = 0;
    live->has_advanced = false;
}

void e2b__job_live_resume(e2b__job_live *live) {
    if (live->is_paused) {
        live->is_paused = false;
        wake_at(live, e2b__now());
    }
}

bool e2b__job_live_has_more(const e2b__job_live *live) {
    return live->is_running && !live->is_stopped && !live->is_quiet;
}

static bool give_channel(e2b__live_channel *channel, size_t tail, e2b__arena *arena,
                         e2b_job_output *output) {
    e2b__buffer_consume(&channel->tail, channel->tail.size - smaller(channel->tail.size, tail));
    output->offset = channel->offset;
    output->total = channel->position;
    output->size = channel->head.size;
    output->tail.size = channel->tail.size;
    output->data = e2b__arena_take(arena, &channel->head);
    output->tail.data = e2b__arena_take(arena, &channel->tail);
    output->dropped = channel->dropped;
    output->lead.size = channel->lead_end == channel->offset ? channel->lead.size : 0;
    output->lead.data = e2b__arena_take(arena, &channel->lead);
    return output->data && output->tail.data && output->lead.data;
}

e2b_status e2b__job_live_report(e2b__job_live *live, e2b__job_records records,
                                e2b_job_report *report, e2b_error *error) {
    size_t tail = live->options.tail;
    if (live->summary.failed ||
        !give_channel(&live->channels[0], tail, records.arena, &report->out) ||
        !give_channel(&live->channels[1], tail, records.arena, &report->err)) {
        return E2B__FAIL_MEMORY(error);
    }
    report->matched = live->has_matched;
    records.text = (e2b_bytes){e2b__buffer_text(&live->summary), live->summary.size};
    return e2b__job_parse_summary(records, report, error);
}

void e2b__job_live_release(e2b__job_live *live) {
    if (live->task) {
        wake_at(live, E2B__NEVER);
    }
    for (size_t i = 0; i < E2B__COUNT(live->channels); i++) {
        if (live->channels[i].until) {
            e2b__until_release(live->channels[i].until);
        }
        e2b__buffer_release(&live->channels[i].lead);
        e2b__buffer_release(&live->channels[i].head);
        e2b__buffer_release(&live->channels[i].tail);
    }
    e2b__buffer_release(&live->pending);
    e2b__buffer_release(&live->summary);
}
