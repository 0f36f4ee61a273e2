/* Streams of events from a sandbox, and of messages to it. */
#include "scene.h"

#include <string.h>

typedef struct listener {
    ending end;
    e2b_flow answer;
    e2b_call *to_cancel;
    e2b_client *to_free;
    int events;
    uint32_t pid;
    size_t size;
    char beginning[32];
    bool saw_end;
} listener;

static e2b_flow listen_to(void *context, const e2b_process_start_response *response) {
    listener *self = context;
    e2b_bytes out = response->event.data.stdout_;
    self->events++;
    self->pid = response->event.has_start ? response->event.start.pid : self->pid;
    self->saw_end = response->event.has_end;
    self->size += out.size;
    strncat(self->beginning, out.data, sizeof self->beginning - strlen(self->beginning) - 1);
    e2b_call_cancel(self->to_cancel);
    e2b_client_free(self->to_free);
    return self->answer;
}

static e2b_call *follow(const scene *test, const char *script, listener *self) {
    return start_script(test, script,
                        (e2b_process_start_request){.on_event = listen_to, .context = self});
}

static void check_ends_after_one_event(e2b_client *client, listener *self, e2b_status expected) {
    drive_until(client, &self->end.count, 1);
    CHECK_STATUS(self->end.error.kind, expected);
    CHECK(self->events == 1);
    CHECK(self->end.error.may_have_taken_effect == (expected != E2B_OK));
}

TEST(a_callback_can_stop_abort_or_cancel) {
    scene test = scene_open();
    listener stopping = {.answer = E2B_STOP};
    follow(&test, "seq 9999", &stopping);
    check_ends_after_one_event(test.client, &stopping, E2B_OK);

    listener aborting = {.answer = E2B_ABORT};
    follow(&test, "seq 9999", &aborting);
    check_ends_after_one_event(test.client, &aborting, E2B_ERROR_CANCELLED);

    listener cancelling = {0};
    cancelling.to_cancel = follow(&test, "seq 9999", &cancelling);
    check_ends_after_one_event(test.client, &cancelling, E2B_ERROR_CANCELLED);
    scene_close_at_rest(&test);
}

TEST(a_running_or_paused_stream_can_be_cancelled_from_outside) {
    scene test = scene_open();
    for (e2b_flow answer = E2B_CONTINUE; answer <= E2B_PAUSE; answer++) {
        listener self = {.answer = answer};
        e2b_call *call = follow(&test, answer == E2B_PAUSE ? "seq 99999" : "cat", &self);
        drive_until(test.client, &self.events, 1);
        drive_a_while(test.client);
        e2b_call_cancel(call);
        check_ends_after_one_event(test.client, &self, E2B_ERROR_CANCELLED);
    }
    scene_close_at_rest(&test);
}

TEST(the_client_can_be_freed_from_an_event) {
    scene test = scene_open();
    listener self = {.to_free = test.client};
    follow(&test, "seq 9999", &self);
    check_ends_after_one_event(test.client, &self, E2B_ERROR_CANCELLED);
    test.client = NULL;
    scene_close_at_rest(&test);
}

TEST(each_resume_gives_one_more_event_and_none_is_lost) {
    scene test = scene_open();
    listener self = {.answer = E2B_PAUSE};
    e2b_call *call = follow(&test, "seq 99999", &self);
    for (int expected = 1; !self.saw_end; expected++) {
        drive_until(test.client, &self.events, expected);
        drive_a_while(test.client);
        REQUIRE(self.events == expected && self.end.count == 0);
        e2b_call_resume(call);
    }
    drive_until(test.client, &self.end.count, 1);
    CHECK_TEXT(self.end.error.message, "");
    CHECK(self.size == 588888);
    scene_close_at_rest(&test);
}

TEST(a_blocking_call_cannot_pause) {
    scene test = scene_open();
    listener self = {.answer = E2B_PAUSE};
    e2b_process_start_request request = {.sandbox = scene_access(&test),
                                         .body.process = &(e2b_process_config_params){.cmd = "cat"},
                                         .on_event = listen_to,
                                         .context = &self};
    CHECK_STATUS(e2b_process_start(test.client, &request, NULL, NULL), E2B_ERROR_MISUSE);
    scene_close_at_rest(&test);
}

/* Sends a start message and then `input`, pausing whenever it has none. */
typedef struct typist {
    ending end;
    e2b_process_selector_params process;
    e2b_process_stream_input_request_start_event_params start;
    e2b_process_stream_input_request_data_event_params data;
    e2b_process_input_params input;
    const char *next;
    int pauses;
    bool is_finished;
} typist;

static e2b_flow type(void *context, e2b_process_stream_input_request_params *message) {
    typist *self = context;
    if (!self->start.process) {
        self->start.process = &self->process;
        message->start = &self->start;
    } else if (self->next) {
        self->input.stdin_ = (e2b_bytes){self->next, strlen(self->next)};
        self->data.input = &self->input;
        message->data = &self->data;
        self->next = NULL;
    } else {
        self->pauses++;
        return self->is_finished ? E2B_STOP : E2B_PAUSE;
    }
    return E2B_CONTINUE;
}

DEFINE_DONE(on_typed, e2b_process_stream_input_result)

TEST(a_client_stream_delivers_each_message_while_it_is_open) {
    scene test = scene_open();
    listener echo = {0};
    follow(&test, "read a; echo $a; read b; echo $b", &echo);
    drive_until(test.client, &echo.events, 1);

    typist self = {.process.pid = E2B_SOME(echo.pid), .next = "one\n"};
    e2b_process_stream_input_request request = {
        .sandbox = scene_access(&test), .next_message = type, .context = &self};
    e2b_call *call;
    REQUIRE(e2b_process_stream_input_async(test.client, &request, on_typed, &self, &call, NULL) ==
            E2B_OK);
    drive_until(test.client, &echo.events, 2);
    drive_until(test.client, &self.pauses, 1);
    CHECK_TEXT(echo.beginning, "one\n");

    self.next = "two\n";
    self.is_finished = true;
    e2b_call_resume(call);
    drive_until(test.client, &self.end.count, 1);
    drive_until(test.client, &echo.end.count, 1);
    CHECK_TEXT(self.end.error.message, "");
    CHECK_TEXT(echo.beginning, "one\ntwo\n");
    scene_close_at_rest(&test);
}
