#include "mcp/tools/job_text.h"

#include "mcp/tools/text.h"

#include <string.h>

enum {
    /* Fewer bytes might hold no whole character, and paging would get nowhere. */
    SHORTEST_CUT = 4,
    /* How far to look back for what bears on the next bytes. */
    NEARBY = 512
};

static e2b_bytes joined(e2b__task *task, e2b_bytes first, e2b_bytes second) {
    e2b__buffer text = {0};
    e2b__buffer_add(&text, first.data, first.size);
    e2b__buffer_add(&text, second.data, second.size);
    e2b_bytes both = {.size = text.size};
    both.data = e2b__task_take(task, &text);
    both.size = task->out_of_memory ? 0 : both.size;
    return both;
}

static e2b_bytes last(e2b_bytes bytes, size_t size) {
    return size < bytes.size ? (e2b_bytes){bytes.data + bytes.size - size, size} : bytes;
}

static mcp_job_text plain_text(e2b__task *task, e2b_job_output output, bool is_running) {
    e2b_bytes head = {output.data, output.size};
    e2b_bytes tail = mcp_skip_remains(output.tail);
    /* The call before this one held back a character that was not whole. */
    e2b_bytes begun = last(output.lead, output.lead.size - mcp_whole_characters(output.lead));
    bool reaches_end = output.offset + output.size >= output.total;
    head = begun.size > 0 ? joined(task, begun, head) : head;
    if (is_running || !reaches_end) {
        head.size = mcp_whole_characters(head);
    }
    tail.size = is_running ? mcp_whole_characters(tail) : tail.size;
    uint64_t next = output.offset - begun.size + head.size;
    uint64_t omitted = reaches_end ? 0 : output.total - next - tail.size;
    return (mcp_job_text){mcp_abridged(task, head, omitted, tail), omitted, next};
}

static e2b_bytes render(e2b__task *task, e2b_bytes lead, e2b_bytes output) {
    char *text;
    if (e2b_terminal_render(lead, output, &text, NULL) != E2B_OK) {
        task->out_of_memory = true;
        return (e2b_bytes){"", 0};
    }
    e2b__owner_adopt(task, text);
    return (e2b_bytes){text, strlen(text)};
}

/* How many bytes to try next, given that these showed as too many. */
static size_t shrink(size_t size, size_t shown, size_t budget) {
    size_t guess = (size_t)((uint64_t)size * budget / shown), most = size - size / 4;
    guess = guess < most ? guess : most;
    return guess > SHORTEST_CUT ? guess : SHORTEST_CUT;
}

/* Cuts `output` down to what it shows. */
static e2b_bytes render_head(e2b__task *task, e2b_bytes lead, e2b_bytes *output, size_t budget) {
    e2b_bytes shown = render(task, lead, *output);
    while (shown.size > budget && output->size > SHORTEST_CUT) {
        output->size = shrink(output->size, shown.size, budget);
        shown = render(task, lead, *output);
    }
    return shown;
}

/* The same from the other end. What it cuts off is the lead of the rest. */
static e2b_bytes render_tail(e2b__task *task, e2b_bytes *output, size_t budget) {
    e2b_bytes whole = *output;
    *output = last(whole, whole.size > NEARBY ? whole.size - NEARBY : whole.size);
    for (;;) {
        e2b_bytes lead = last((e2b_bytes){whole.data, whole.size - output->size}, NEARBY);
        e2b_bytes shown = render(task, lead, *output);
        if (shown.size <= budget || output->size <= SHORTEST_CUT) {
            return shown;
        }
        *output = last(whole, shrink(output->size, shown.size, budget));
    }
}

/* The budget is for what is shown, so that a progress bar does not use it up. */
static mcp_job_text terminal_text(e2b__task *task, e2b_job_output output, mcp_job_budget budget) {
    e2b_bytes head = {output.data, output.size}, tail = output.tail;
    bool reaches_end = output.offset + output.size >= output.total;
    if (reaches_end) {
        e2b_bytes shown = render(task, output.lead, head);
        if (shown.size <= budget.head + budget.tail) {
            return (mcp_job_text){shown.data, 0, output.offset + output.size};
        }
    }
    e2b_bytes first = render_head(task, output.lead, &head, budget.head);
    if (reaches_end) {
        tail = (e2b_bytes){output.data + head.size, output.size - head.size};
    }
    e2b_bytes final = render_tail(task, &tail, budget.tail);
    uint64_t next = output.offset + head.size, omitted = output.total - next - tail.size;
    return (mcp_job_text){mcp_abridged(task, first, omitted, final), omitted, next};
}

mcp_job_text mcp_job_text_of(e2b__task *task, const e2b_job_info *job, e2b_job_output output,
                             mcp_job_budget budget) {
    /* With nothing between them, the head and the tail are one text, and a character may span both.
     */
    if (output.tail.size > 0 && output.offset + output.size + output.tail.size == output.total) {
        e2b_bytes both = joined(task, (e2b_bytes){output.data, output.size}, output.tail);
        output.data = both.data;
        output.size = both.size;
        output.tail.size = 0;
    }
    return job->has_terminal ? terminal_text(task, output, budget)
                             : plain_text(task, output, job->state == E2B_JOB_RUNNING);
}
