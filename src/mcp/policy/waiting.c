#include "mcp/policy/waiting.h"

#include "base/utf8.h"
#include "mcp/secret.h"
#include "mcp/state/record.h"

#include <time.h>

enum {
    WATCH_INTERVAL_MS = 200
};

typedef struct waiter {
    e2b__task task;
    e2b__ring node; /* In the server's ring until it ends. */
    const mcp_question *question;
    mcp_table questions;
    mcp_table answers;
    const char *key;
    e2b__instant deadline; /* Of the call. */
    e2b__instant expiry;   /* Of the question. */
    const char *reason_to_stop;
    bool is_stopped;
} waiter;

/* One for a server, so that the store's load does not grow with the calls that wait. */
typedef struct watcher {
    e2b__task task;
    mcp_server *server;
    mcp_table answers;
} watcher;

static mcp_table table_of(e2b__task *task, const mcp_server *server, const char *kind) {
    return (mcp_table){server->store, e2b__task_format(task, "%s/%s", kind, server->identity),
                       MCP_MOST_QUESTIONS};
}

mcp_table mcp_questions_of(e2b__task *task, const mcp_server *server) {
    return table_of(task, server, "questions");
}

mcp_table mcp_answers_of(e2b__task *task, const mcp_server *server) {
    return table_of(task, server, "answers");
}

static void wake_answered(mcp_server *server, const mcp_store_reply *answers) {
    for (size_t i = 0; i < answers->count; i++) {
        E2B__FOR_EACH(waiter, each, &server->waiters, node) {
            if (strcmp(each->key, answers->entries[i].key) == 0) {
                e2b__task_wake(&each->task);
            }
        }
    }
}

static e2b_status watch_step(e2b__task *task) {
    watcher *self = (watcher *)task;
    E2B__BEGIN(task);
    self->answers = mcp_answers_of(task, self->server);
    while (!e2b__ring_is_empty(&self->server->waiters)) {
        E2B__AWAIT(task, e2b__task_sleep(task, WATCH_INTERVAL_MS));
        E2B__ATTEMPT(task, mcp_store_list(task, self->answers, MCP_MOST_QUESTIONS));
        if (task->error.kind == E2B_OK) {
            wake_answered(self->server, mcp_stored(task));
        }
    }
    E2B__END(task);
}

static void on_watch_ended(void *server, const e2b_error *error) {
    (void)error;
    ((mcp_server *)server)->is_watched = false;
}

static e2b_status see_that_it_is_watched(mcp_server *server, e2b_error *error) {
    if (server->is_watched) {
        return E2B_OK;
    }
    watcher *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, server->client,
                           E2B__ASYNC(e2b__notify_done, on_watch_ended, server, NULL), error));
    self->server = server;
    E2B__TRY(e2b__task_start(&self->task, watch_step, error));
    server->is_watched = true;
    return E2B_OK;
}

/* The E2B key ties an answer to one account, and keeps short secrets from being guessed. */
static const char *key_for(e2b__task *task, const mcp_question *question) {
    const char *api_key = question->call->server->account.api_key;
    e2b__buffer subject = {0};
    e2b__json_string(&subject, api_key ? api_key : "");
    mcp_question_write_subject(&subject, question);
    task->out_of_memory = task->out_of_memory || subject.failed;
    const char *key = mcp_hash(task, e2b__buffer_text(&subject));
    e2b__buffer_release(&subject);
    return key;
}

static e2b_status put_question(waiter *self) {
    e2b__task *task = &self->task;
    int64_t seconds = (int64_t)self->question->call->server->options->approval_seconds;
    e2b__buffer record = {0};
    e2b__json_open(&record, '{');
    e2b__json_put_string(&record, "id", mcp_random(task));
    e2b__json_put_int(&record, "expiresAt", time(NULL) + seconds);
    mcp_question_write_record(&record, self->question);
    e2b__json_close(&record, '}');
    e2b_status status = record.failed ? E2B__FAIL_MEMORY(&task->error)
                                      : mcp_store_swap(task, self->questions, self->key, NULL,
                                                       record.data, seconds * 1000);
    e2b__buffer_release(&record);
    return status;
}

static void take_answer(waiter *self, const char *text) {
    mcp_call *call = self->question->call;
    const cJSON *answer = mcp_record_read(call, text);
    call->answer =
        e2b__text_equals(mcp_record_text(answer, "decision"), "approve") ? MCP_YES : MCP_NO;
    call->approver = mcp_record_text(answer, "by");
    call->reason_for_no = mcp_record_text(answer, "reason");
}

/* It wakes in time to see its question expire, too. */
static e2b_status sleep_until_due(waiter *self) {
    const cJSON *earlier = mcp_record_read(self->task.reply, mcp_stored(&self->task)->value);
    int64_t seconds = earlier ? mcp_record_int(earlier, "expiresAt") - time(NULL)
                              : (int64_t)self->question->call->server->options->approval_seconds;
    self->expiry = e2b__after(e2b__now(), seconds > 0 ? seconds * 1000 : 0);
    return e2b__task_sleep(
        &self->task, e2b__ms_until(self->expiry < self->deadline ? self->expiry : self->deadline));
}

/* False if there is no answer yet. */
static bool settle(waiter *self, const char *answer) {
    mcp_call *call = self->question->call;
    if (self->reason_to_stop || (!answer && e2b__now() >= self->expiry)) {
        call->answer = MCP_NO;
        call->reason_for_no = self->reason_to_stop ? self->reason_to_stop
                                                   : "nobody answered before the question expired";
    } else if (answer) {
        take_answer(self, answer);
    }
    return call->answer != MCP_UNANSWERED;
}

static e2b_status wait_step(e2b__task *task) {
    waiter *self = (waiter *)task;
    mcp_call *call = self->question->call;
    E2B__BEGIN(task);
    E2B__TRY(see_that_it_is_watched(call->server, &task->error));
    for (;;) {
        if (self->is_stopped && !self->reason_to_stop) {
            return E2B_OK;
        }
        E2B__AWAIT(task, mcp_store_take(task, self->answers, self->key));
        if (settle(self, mcp_stored(task)->value)) {
            break;
        }
        E2B__AWAIT(task, put_question(self));
        if (mcp_stored(task)->full_for_ms > 0) {
            return E2B__FAIL(&task->error, E2B_ERROR_RATE_LIMITED,
                             "%d calls are waiting for approval already", MCP_MOST_QUESTIONS);
        }
        if (e2b__now() >= self->deadline && !self->reason_to_stop) {
            return E2B_OK;
        }
        E2B__AWAIT(task, sleep_until_due(self));
    }
    /* A twin of this call may have put the question back as it was being answered. */
    E2B__ATTEMPT(task, mcp_store_take(task, self->questions, self->key));
    E2B__END(task);
}

static void release(e2b__task *task) {
    e2b__ring_remove(&((waiter *)task)->node);
}

e2b_status mcp_await_person(e2b__task *task, const mcp_question *question) {
    mcp_call *call = question->call;
    waiter *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, task->call.client, e2b__child(task), &task->error));
    self->question = question;
    self->questions = mcp_questions_of(&self->task, call->server);
    self->answers = mcp_answers_of(&self->task, call->server);
    self->key = key_for(&self->task, question);
    self->deadline = e2b__after(call->began, (int64_t)call->server->options->max_wait_ms);
    self->expiry = E2B__NEVER;
    self->task.release = release;
    call->answer = MCP_UNANSWERED;
    e2b__ring_append(&call->server->waiters, &self->node);
    return e2b__task_start(&self->task, wait_step, &task->error);
}

void mcp_stop_waiting(mcp_server *server, const char *reason) {
    E2B__FOR_EACH(waiter, each, &server->waiters, node) {
        each->reason_to_stop = reason ? reason : each->reason_to_stop;
        each->is_stopped = true;
        each->deadline = 0;
        e2b__task_wake(&each->task);
    }
}
