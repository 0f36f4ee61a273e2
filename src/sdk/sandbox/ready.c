#include "sdk/sandbox/ready.h"

#include "codec/scalar_text.h"
#include "sdk/sandbox/known.h"
#include "sdk/sandbox/marks.h"
#include "sdk/sandbox/routes.h"
#include "sdk/sandbox/touch.h"

#include <time.h>

#define EVENT(name) "sandbox.lifecycle." name

enum {
    /* A deadline that falls short by less may be the clocks' doing, and not the plan's. */
    CLOCK_SLACK_SECONDS = 30
};

typedef struct readying {
    e2b__task task;
    e2b_lookup_options options;
    e2b_lookup_result *found;
    e2b__buffer note;
    /* When it last started or woke, in Unix seconds. */
    int64_t started_at;
    bool is_lengthened;
} readying;

static void release(e2b__task *task) {
    e2b__buffer_release(&((readying *)task)->note);
}

static e2b__buffer *next_sentence(readying *self) {
    e2b__buffer_add_text(&self->note, self->note.size > 0 ? " " : "");
    return &self->note;
}

static void write_time(e2b__buffer *out, e2b_time time) {
    e2b__time_write(out, (e2b_time){time.seconds, 0});
}

/* Rounded down, so that connecting for this long moves no deadline. */
static int32_t seconds_left(const e2b_api_sandbox_detail *info) {
    int64_t left = info->end_at.seconds - time(NULL) - 1;
    left = left < 1 ? 1 : left > INT32_MAX ? INT32_MAX : left;
    return info->state == E2B_API_SANDBOX_STATE_PAUSED ? 0 : (int32_t)left;
}

static void note_duplicates(readying *self, const char *label, const e2b__holders *holders) {
    e2b__buffer *out = next_sentence(self);
    e2b__buffer_format(out, "The label %s names the oldest sandbox that has it, %s, and not", label,
                       holders->items[0].info->sandbox_id);
    for (size_t i = 1; i < holders->count && i < E2B__RECORDED_HOLDERS; i++) {
        e2b__buffer_format(out, "%s %s", i > 1 ? " or" : "", holders->items[i].info->sandbox_id);
    }
    e2b__buffer_add_text(out, ". Use or kill a fork or a duplicate by its id.");
}

/* A sandbox that does not pause by itself shows as paused all the same, if it was ever saved. */
static bool may_have_gone_back(const e2b_api_sandbox_detail *info) {
    return info->state == E2B_API_SANDBOX_STATE_PAUSED &&
           info->lifecycle.on_timeout == E2B_API_SANDBOX_ON_TIMEOUT_KILL;
}

static e2b_status request_events(readying *self) {
    static const char *const types[] = {EVENT("killed"), EVENT("paused"), EVENT("checkpointed")};
    e2b_events_list_by_sandbox_request request = {.sandbox_id = self->found->info->sandbox_id,
                                                  .types = {types, E2B__COUNT(types)}};
    return E2B__CALL(&self->task, events_list_by_sandbox, &request);
}

/* The events are its ends and its savings, newest first. A host may have none to give. */
static void note_going_back(readying *self, const e2b_events_list_by_sandbox_result *reply) {
    e2b_api_sandbox_event_list events = reply ? reply->body : (e2b_api_sandbox_event_list){0};
    size_t kills = 0;
    while (kills < events.count && strcmp(events.items[kills].type, EVENT("killed")) == 0) {
        kills++;
    }
    if (events.count > 0 && strcmp(events.items[0].type, EVENT("paused")) == 0) {
        return;
    }
    e2b__buffer *out = next_sentence(self);
    e2b__buffer_add_text(out, events.count > 0
                                  ? "The sandbox's time ran out and it was killed, so"
                                  : "If the sandbox's time ran out, it was killed and");
    e2b__buffer_add_text(out, " a wake goes back to its last pause, snapshot or fork");
    if (kills < events.count) {
        e2b__buffer_add_text(out, ", at ");
        write_time(out, events.items[kills].timestamp);
    }
    e2b__buffer_add_text(out, ". What changed after that is lost.");
}

static bool is_short_of_time(const readying *self) {
    return self->found->seconds_left > 0 && self->found->seconds_left < self->options.min_seconds;
}

/* Connecting is the one way to wake it, and the one way to its traffic token. */
static bool must_connect(const readying *self) {
    return self->found->seconds_left == 0 ? self->options.wake
                                          : self->options.traffic_token && self->found->is_private;
}

static e2b_status connect_for(readying *self, int32_t seconds) {
    e2b_sandboxes_connect_request request = {.sandbox_id = self->found->info->sandbox_id,
                                             .body.timeout = E2B_SOME(seconds)};
    return e2b__await_connect(&self->task, &request);
}

static e2b_status wake_or_get_token(readying *self) {
    e2b_lookup_result *found = self->found;
    if (found->seconds_left == 0) {
        found->seconds_left = e2b__marked_lifetime(found->info->metadata);
        self->started_at = time(NULL);
    }
    return connect_for(self, found->seconds_left);
}

static void take_tokens(e2b__task *task) {
    const e2b_sandboxes_connect_result *reply = e2b__task_keep_reply(task, task->result);
    e2b_sandbox connected = e2b__sandbox_from_reply(task->call.client, &reply->body);
    e2b_sandbox *sandbox = &((e2b__finding *)task->result)->sandbox;
    sandbox->access = connected.access;
    sandbox->envd_version = connected.envd_version;
}

/* A wake gives it its whole time anyway. */
static bool counts_as_use(const readying *self) {
    return self->options.wake && self->found->keep_alive && self->found->seconds_left > 0;
}

static void note_use(e2b_lookup_result *found) {
    if (found->seconds_left < found->sandbox->idle_seconds) {
        found->seconds_left = found->sandbox->idle_seconds;
    }
}

static e2b_status take_all_there_is(readying *self) {
    e2b_sandboxes_set_timeout_request request = {.sandbox_id = self->found->info->sandbox_id,
                                                 .body.timeout =
                                                     E2B_SOME(self->options.min_seconds)};
    return E2B__CALL(&self->task, sandboxes_set_timeout, &request);
}

static void take_deadline(readying *self, const e2b_api_sandbox_detail *info) {
    self->found->seconds_left = seconds_left(info);
    if (info->state == E2B_API_SANDBOX_STATE_RUNNING &&
        self->found->seconds_left < self->options.min_seconds - CLOCK_SLACK_SECONDS) {
        bool pauses = info->lifecycle.on_timeout == E2B_API_SANDBOX_ON_TIMEOUT_PAUSE;
        e2b__buffer *out = next_sentence(self);
        e2b__buffer_format(out, "The plan's limit will %s the sandbox at ",
                           pauses ? "pause" : "kill");
        write_time(out, info->end_at);
        e2b__buffer_format(out, ", which is sooner than was asked for.%s",
                           pauses ? " Work in it goes on only once it is woken." : "");
    }
}

static e2b_status finish(readying *self) {
    e2b__known_store(self->found, e2b_label_get(self->found->info->metadata, NULL),
                     self->started_at);
    if (self->note.size > 0 || self->note.failed) {
        self->found->note = e2b__arena_take(e2b__owner_arena(self->found), &self->note);
        E2B__TRY(self->found->note ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error));
    }
    return E2B_OK;
}

/* Refreshing and connecting only ever lengthen a life, so calls may do it side by side. The first
 * wakes nothing, and the second gives more than an hour and waits out a snapshot. Setting the
 * timeout could shorten it, but not with a time past the plan's limit, which connecting refuses. */
static e2b_status step(e2b__task *task) {
    readying *self = (readying *)task;
    const e2b_api_sandbox_detail *info = self->found->info;
    E2B__BEGIN(task);
    if (may_have_gone_back(info)) {
        E2B__ATTEMPT(task, request_events(self));
        E2B__TRY(task->error.kind == E2B_ERROR_NO_MEMORY ? E2B_ERROR_NO_MEMORY : E2B_OK);
        note_going_back(self, task->error.kind == E2B_OK ? task->reply : NULL);
    }
    if (counts_as_use(self)) {
        E2B__AWAIT(task, e2b__sandbox_touch(self->found->sandbox, e2b__child(task), &task->error));
        note_use(self->found);
    }
    if (must_connect(self)) {
        E2B__AWAIT(task, wake_or_get_token(self));
        take_tokens(task);
    }
    if (!is_short_of_time(self)) {
        return finish(self);
    }
    if (self->is_lengthened) {
        take_deadline(self, info);
        return finish(self);
    }
    if (!self->options.wake && self->options.min_seconds <= E2B__LONGEST_REFRESH_SECONDS) {
        E2B__ATTEMPT(task, e2b__await_refresh(task, info->sandbox_id, self->options.min_seconds));
        self->is_lengthened = task->error.kind == E2B_OK || task->error.kind == E2B_ERROR_NOT_FOUND;
    }
    if (!self->is_lengthened) {
        E2B__ATTEMPT(task, connect_for(self, self->options.min_seconds));
        if (task->error.kind == E2B_ERROR_INVALID_ARGUMENT) {
            E2B__ATTEMPT(task, take_all_there_is(self));
        }
        E2B__TRY(task->error.kind);
    }
    E2B__AWAIT(task, e2b__await_info(task, info->sandbox_id));
    take_deadline(self, &((const e2b_sandboxes_get_result *)task->reply)->body);
    E2B__TRY(finish(self));
    E2B__END(task);
}

static void describe(e2b__finding *found, e2b_client *client, const e2b_api_sandbox_detail *info) {
    found->sandbox = e2b__sandbox_from_info(client, info);
    found->result = (e2b_lookup_result){
        .sandbox = &found->sandbox,
        .info = info,
        .seconds_left = seconds_left(info),
        .is_private = info->network.has_allow_public_traffic && !info->network.allow_public_traffic,
        .cwd = e2b_string_map_get(info->metadata, E2B__KEY_CWD),
        .keep_alive = found->sandbox.idle_seconds > 0,
        .parent = e2b_string_map_get(info->metadata, E2B__KEY_PARENT),
        .owner = e2b_string_map_get(info->metadata, E2B_OWNER_KEY),
        /* A host that does not say may well do it. */
        .wakes_on_traffic = info->lifecycle.auto_resume || !info->lifecycle.has_auto_resume};
}

e2b_status e2b__await_readiness(e2b__task *task, const e2b__search *search,
                                const e2b__holders *holders) {
    if (!*holders->items[0].info->sandbox_id) {
        return E2B__FAIL(&task->error, E2B_ERROR_MALFORMED, "malformed reply: it names no sandbox");
    }
    readying *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, task->call.client, e2b__child(task), &task->error));
    self->task.release = release;
    self->options = search->options;
    self->started_at = holders->items[0].info->started_at.seconds;
    self->is_lengthened =
        search->is_lengthened && holders->items[0].info->state == E2B_API_SANDBOX_STATE_RUNNING;
    self->found = self->task.result = e2b__owner_new(sizeof(e2b__finding));
    self->task.out_of_memory = !self->found;
    if (self->found) {
        e2b__task_keep_reply(task, self->found);
        describe(self->task.result, task->call.client, holders->items[0].info);
    }
    if (holders->count > 1) {
        note_duplicates(self, search->name, holders);
    }
    return e2b__task_start(&self->task, step, &task->error);
}
