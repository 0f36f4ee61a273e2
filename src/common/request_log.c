#include "common/request_log.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static void print_event(void *prefix, const e2b_log_event *event) {
    (void)fprintf(stderr, "%s: %s\n", (const char *)prefix, event->text);
}

void request_log_set_up(e2b_client_options *options, const char *prefix) {
    const char *value = getenv("E2B_LOG");
    if (value && *value && strcmp(value, "0") != 0 && strcasecmp(value, "false") != 0) {
        options->on_log = print_event;
        options->log_context = (void *)prefix;
    }
}
