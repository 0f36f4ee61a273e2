/* `sandbox logs`. It reads the older route, as the official tool does: scripts expect the fields of
 * its raw lines, which the newer one turns into strings. */
#include "cli/commands/commands.h"

#include <poll.h>
#include <string.h>
#include <strings.h>

#define LEVELS "debug|info|warn|error"

enum {
    FOLLOW_INTERVAL_MS = 400,
    LEVEL_INFO = 1
};

typedef struct log_view {
    int lowest_level;
    char **levels;
    char **loggers; /* NULL for all. */
    bool wants_json;
} log_view;

e2b_status cli_keep_following(cli *self, const char *id, bool *goes_on) {
    (void)fflush(stdout);
    poll(NULL, 0, FOLLOW_INTERVAL_MS);
    e2b_sandboxes_get_result *reply;
    e2b_status status = e2b_sandboxes_get(
        self->client, &(e2b_sandboxes_get_request){.sandbox_id = id}, &reply, &self->error);
    *goes_on = reply && reply->body.state == E2B_API_SANDBOX_STATE_RUNNING;
    e2b_free(reply);
    return status == E2B_ERROR_NOT_FOUND ? E2B_OK : status;
}

static bool is_internal(const char *name) {
    static const char *const names[] = {"traceID", "instanceID", "source_type", "teamID",
                                        "source",  "service",    "envID",       "sandboxID"};
    for (size_t i = 0; i < E2B_COUNT(names); i++) {
        if (strcmp(name, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

static int level_of(const log_view *view, const cJSON *fields) {
    const char *name = e2b_json_member_text(fields, "level");
    for (int level = 0; name && view->levels[level]; level++) {
        if (strcasecmp(name, view->levels[level]) == 0) {
            return level;
        }
    }
    return LEVEL_INFO;
}

/* The official tool drops "Svc" from it, in its output and in what --loggers matches. */
static void write_logger(e2b_buffer *out, const cJSON *fields) {
    const char *name = e2b_json_member_text(fields, "logger");
    for (const char *found; name && (found = strstr(name, "Svc")); name = found + strlen("Svc")) {
        e2b_buffer_add(out, name, (size_t)(found - name));
    }
    e2b_buffer_add_text(out, name ? name : "");
}

static bool is_wanted(const log_view *view, const char *logger) {
    for (char **prefix = view->loggers; prefix && *prefix; prefix++) {
        if (strncmp(logger, *prefix, strlen(*prefix)) == 0) {
            return true;
        }
    }
    return !view->loggers;
}

static void write_fields(e2b_buffer *out, const cJSON *fields, const char *logger, bool is_whole) {
    const cJSON *field;
    cJSON_ArrayForEach(field, fields) {
        bool is_shown_apart =
            strcmp(field->string, "level") == 0 || strcmp(field->string, "timestamp") == 0;
        if (!is_internal(field->string) && strcmp(field->string, "logger") != 0 &&
            (is_whole || !is_shown_apart)) {
            e2b_json_key(out, field->string);
            e2b_json_tree(out, field);
        }
    }
    e2b_json_put_string(out, "logger", logger);
}

static e2b_status print_entry(cli *self, const log_view *view, const e2b_api_sandbox_log *entry,
                              const cJSON *fields, const char *logger) {
    static const char *const styles[] = {CLI_DIM, CLI_GREEN, CLI_YELLOW, CLI_RED};
    static const char *const labels[] = {"DEBUG", "INFO ", "WARN ", "ERROR"};
    e2b_buffer json = {0};
    e2b_json_open(&json, '{');
    if (view->wants_json && !e2b_json_member(fields, "timestamp")) {
        cli_put_time(&json, "timestamp", entry->timestamp);
    } else if (!view->wants_json) {
        char time[CLI_TIME_SIZE];
        cli_local_time(time, entry->timestamp);
        printf("%s ", time);
        cli_print_styled(stdout, styles[level_of(view, fields)], labels[level_of(view, fields)]);
        putchar(' ');
    }
    if (!fields) {
        e2b_json_put_string(&json, "message", entry->line);
    }
    write_fields(&json, fields, logger, view->wants_json);
    e2b_json_close(&json, '}');
    return cli_print_json(self, &json, false);
}

static e2b_status show(cli *self, const log_view *view, const e2b_api_sandbox_log *entry) {
    cJSON *parsed;
    e2b_json_parse(entry->line, strlen(entry->line), E2B_DEFAULT_JSON_DEPTH, &parsed, NULL);
    const cJSON *fields = cJSON_IsObject(parsed) ? parsed : NULL;
    e2b_buffer logger = {0};
    write_logger(&logger, fields);
    e2b_status status = E2B_OK;
    if (level_of(view, fields) >= view->lowest_level && is_wanted(view, e2b_buffer_text(&logger))) {
        status = print_entry(self, view, entry, fields, e2b_buffer_text(&logger));
    }
    e2b_buffer_release(&logger);
    cJSON_Delete(parsed);
    return status;
}

/* It moves the request past what it has shown. */
static e2b_status show_next(cli *self, const log_view *view,
                            e2b_sandboxes_get_logs_v1_request *request) {
    e2b_sandboxes_get_logs_v1_result *reply;
    e2b_status status = e2b_sandboxes_get_logs_v1(self->client, request, &reply, &self->error);
    for (size_t i = 0; status == E2B_OK && i < reply->body.logs.count; i++) {
        const e2b_api_sandbox_log *entry = &reply->body.logs.items[i];
        status = show(self, view, entry);
        E2B_SET(request->start,
                entry->timestamp.seconds * 1000 + entry->timestamp.nanoseconds / 1000000 + 1);
    }
    e2b_free(reply);
    return status;
}

e2b_status cli_sandbox_logs(cli *self) {
    const char *loggers = cli_value(self, "--loggers");
    log_view view = {LEVEL_INFO, cli_split(self, LEVELS, "|"),
                     loggers ? cli_split(self, loggers, ",") : NULL, false};
    e2b_sandboxes_get_logs_v1_request request = {0};
    E2B_TRY(cli_choice(self, "--level", LEVELS, &view.lowest_level));
    E2B_TRY(cli_wants_json(self, &view.wants_json));
    E2B_TRY(cli_sandbox_id(self, self->operands[0], &request.sandbox_id));
    E2B_TRY(show_next(self, &view, &request));
    /* Once more after it has stopped, for its last lines. */
    for (bool goes_on = cli_value(self, "--follow"); goes_on;) {
        E2B_TRY(cli_keep_following(self, request.sandbox_id, &goes_on));
        E2B_TRY(show_next(self, &view, &request));
    }
    return E2B_OK;
}
