/* The page on which a person watches a desktop. */
#include "base/hand_over.h"
#include "base/random.h"
#include "base/utf8.h"
#include "sdk/desktop/run.h"
#include "sdk/task/export.h"

extern const char e2b__guest_desktop_stream[];

enum {
    USUAL_PORT = 6080,
    USUAL_VNC_PORT = 5900,
    /* VNC reads no further. */
    KEY_LENGTH = 8
};

static const char KEY_ALPHABET[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

static e2b_status read_stream(e2b__task *task, e2b_bytes printed) {
    int32_t numbers[3];
    const char *key = printed.data;
    char *origin;
    E2B__TRY(e2b__desktop_read_numbers(&key, numbers, E2B__COUNT(numbers), &task->error));
    E2B__TRY(e2b_sandbox_url(task->sandbox, numbers[0], &origin, &task->error));
    e2b__arena *arena = e2b__owner_arena(task->reply);
    e2b_desktop_stream stream = {
        .page_url = e2b__arena_text(arena, e2b__task_format(task, "%s/vnc.html", origin)),
        .key = e2b__arena_copy(arena, key, strspn(key, KEY_ALPHABET)),
        .needs_key = numbers[2] != 0,
        .port = numbers[0],
        .vnc_port = numbers[1]};
    e2b_free(origin);
    return stream.page_url && stream.key ? e2b__task_give(task, &stream, sizeof stream)
                                         : E2B__FAIL_MEMORY(&task->error);
}

static e2b_status add_new_key(e2b__desktop_run *run) {
    uint32_t bits[KEY_LENGTH];
    char key[KEY_LENGTH + 1] = "";
    E2B__TRY(e2b__random_bytes(bits, sizeof bits, &run->task.error));
    for (size_t i = 0; i < KEY_LENGTH; i++) {
        key[i] = KEY_ALPHABET[bits[i] % strlen(KEY_ALPHABET)];
    }
    e2b__desktop_add(run, e2b__task_text(&run->task, key));
    return E2B_OK;
}

static e2b_status prepare_start(e2b__desktop_run *run, const void *input) {
    e2b_desktop_stream_options options =
        E2B__OR_DEFAULTS((const e2b_desktop_stream_options *)input);
    int32_t port = options.port ? options.port : USUAL_PORT;
    int32_t vnc_port = options.vnc_port ? options.vnc_port : USUAL_VNC_PORT;
    if (port < 1 || port > UINT16_MAX || vnc_port < 1 || vnc_port > UINT16_MAX ||
        port == vnc_port) {
        return E2B__FAIL(&run->task.error, E2B_ERROR_INVALID_ARGUMENT,
                         "port and vnc_port must be from 1 to 65535, and differ");
    }
    run->script = e2b__guest_desktop_stream;
    run->read = read_stream;
    e2b__desktop_add(run, "start");
    e2b__desktop_add_number(run, port);
    e2b__desktop_add_number(run, vnc_port);
    e2b__desktop_add_number(run, options.window);
    return options.no_key ? E2B_OK : add_new_key(run);
}

static e2b_status prepare_get(e2b__desktop_run *run, const void *unused) {
    (void)unused;
    run->script = e2b__guest_desktop_stream;
    run->read = read_stream;
    run->only_looks = true;
    e2b__desktop_add(run, "get");
    return E2B_OK;
}

static e2b_status prepare_stop(e2b__desktop_run *run, const void *unused) {
    (void)unused;
    run->script = e2b__guest_desktop_stream;
    e2b__desktop_add(run, "stop");
    return E2B_OK;
}

E2B__EXPORT_GIVING(e2b_desktop_stream, e2b_desktop_start_stream,
                   (const e2b_sandbox *sandbox, const e2b_desktop_stream_options *options),
                   e2b__desktop_start_run, (sandbox, prepare_start, options))

E2B__EXPORT_GIVING(e2b_desktop_stream, e2b_desktop_get_stream, (const e2b_sandbox *sandbox),
                   e2b__desktop_start_run, (sandbox, prepare_get, NULL))

E2B__EXPORT(e2b_desktop_stop_stream, (const e2b_sandbox *sandbox), e2b__desktop_start_run,
            (sandbox, prepare_stop, NULL))

static e2b_status write_url(e2b__buffer *out, const e2b_desktop_stream *stream,
                            e2b_desktop_stream_url_options options, e2b_error *error) {
    static const char *const resizes[] = {[E2B_DESKTOP_RESIZE_SCALE] = "scale",
                                          [E2B_DESKTOP_RESIZE_OFF] = "off",
                                          [E2B_DESKTOP_RESIZE_REMOTE] = "remote"};
    if (!stream || !e2b__text_is_set(stream->page_url) ||
        (unsigned)options.resize >= E2B__COUNT(resizes)) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "the stream must have a page_url, and resize be an e2b_desktop_resize");
    }
    e2b__buffer_format(out, "%s?%s%sresize=%s", stream->page_url,
                       options.no_auto_connect ? "" : "autoconnect=true&",
                       options.view_only ? "view_only=true&" : "", resizes[options.resize]);
    if (!options.omit_key && e2b__text_is_set(stream->key)) {
        e2b__buffer_add_text(out, "#password=");
        for (const char *at = stream->key; *at; at++) {
            e2b__buffer_format(out, strchr(KEY_ALPHABET, *at) ? "%c" : "%%%02X",
                               (unsigned char)*at);
        }
    }
    return E2B_OK;
}

e2b_status e2b_desktop_stream_url(const e2b_desktop_stream *stream,
                                  const e2b_desktop_stream_url_options *options, char **url,
                                  e2b_error *error) {
    e2b__buffer text = {0};
    return e2b__hand_over(write_url(&text, stream, E2B__OR_DEFAULTS(options), error), &text, url,
                          error);
}
