#include "verbs.h"

#include <string.h>

e2b_status use_stream(e2b_client *client, char **arguments, e2b_error *error) {
    e2b_sandbox *sandbox;
    e2b_desktop_stream *stream = NULL;
    if (e2b_sandbox_find(client, arguments[0], &sandbox, error) != E2B_OK) {
        return error->kind;
    }
    if (!arguments[1]) {
        e2b_desktop_get_stream(sandbox, &stream, error);
    } else if (strcmp(arguments[1], "--stop") == 0) {
        e2b_desktop_stop_stream(sandbox, error);
    } else {
        e2b_desktop_start_stream(sandbox, NULL, &stream, error);
    }
    if (stream) {
        print_record("stream", (e2b_string_list)E2B_STRINGS(stream->page_url, stream->key));
        print_number("needs_key", stream->needs_key);
    }
    e2b_free(stream);
    e2b_free(sandbox);
    return error->kind;
}
