/* `sandbox logs`. It reads the older route, as the official tool does: scripts expect the fields of
 * its raw lines, which the newer one turns into strings. */
#include "cli/commands/commands.h"

#include "base/utf8.h"
#include "cli/commands/follow.h"

#include <string.h>
#include <strings.h>

enum {
    LINES_PER_PAGE = 1000,
    LEVEL_INFO = 1
};

typedef struct log_view {
    int lowest_level;
    char **levels;
    char **loggers; /* NULL for all. */
    bool wants_json;
    e2b_sandboxes_get_logs_v1_request request;
    e2b_time shown_until;
} log_view;

static bool is_internal(const char *name) {
    static const char *const names[] = {"traceID", "instanceID", "source_type", "teamID",
                                        "source",  "service",    "envID",       "sandboxID"};
    for (size_t i = 0; i < E2B__COUNT(names); i++) {
        if (strcmp(name, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

static int level_of(const log_view *view, const cJSON *fields) {
    const char *name = e2b__json_member_text(fields, "level");
    for (int level = 0; name && view->levels[level]; level++) {
        if (strcasecmp(name, view->levels[level]) == 0) {
            return level;
        }
    }
    return LEVEL_INFO;
}

/* The official tool drops "Svc" from it, in its output and in what --loggers matches. */
static void write_logger(e2b__buffer *out, const cJSON *fields) {
    const char *name = e2b__json_member_text(fields, "logger");
    for (const char *found; name && (found = strstr(name, "Svc")); name = found + strlen("Svc")) {
        e2b__buffer_add(out, name, (size_t)(found - name));
    }
    e2b__buffer_add_text(out, name ? name : "");
}

static bool is_wanted(const log_view *view, const char *logger) {
    for (char **prefix = view->loggers; prefix && *prefix; prefix++) {
        if (strncmp(logger, *prefix, strlen(*prefix)) == 0) {
            return true;
        }
    }
    return !view->loggers;
}

static e2b_status print_json(cli *self, const e2b_api_sandbox_log *entry, const cJSON *fields,
                             const char *logger) {
    e2b__buffer json = {0};
    const cJSON *field;
    e2b__json_open(&json, '{');
    if (!e2b__json_member(fields, "timestamp")) {
        cli_put_time(&json, "timestamp", entry->timestamp);
    }
    if (!fields) {
        e2b__json_put_string(&json, "message", entry->line);
    }
    cJSON_ArrayForEach(field, fields) {
        if (!is_internal(field->string) && strcmp(field->string, "logger") != 0) {
            e2b__json_key(&json, field->string);
            e2b__json_tree(&json, field);
        }
    }
    e2b__json_put_string(&json, "logger", logger);
    e2b__json_close(&json, '}');
    return cli_print_json(self, &json, false);
}

static bool is_shown_apart(const cJSON *field) {
    const char *name = field->string;
    return strcmp(name, "timestamp") == 0 || strcmp(name, "level") == 0 ||
           strcmp(name, "logger") == 0 || (strcmp(name, "message") == 0 && cJSON_IsString(field));
}

static void print_details(const cJSON *fields) {
    const cJSON *field;
    cJSON_ArrayForEach(field, fields) {
        if (!is_internal(field->string) && !is_shown_apart(field)) {
            e2b__buffer value = {0};
            e2b__json_tree(&value, field);
            putchar(' ');
            cli_print_styled(stdout, CLI_DIM, field->string);
            putchar('=');
            cli_print_safely(stdout, e2b__buffer_text(&value));
            e2b__buffer_release(&value);
        }
    }
}

static void print_line(int level, const e2b_api_sandbox_log *entry, const cJSON *fields,
                       const char *logger) {
    static const char *const styles[] = {CLI_DIM, CLI_GREEN, CLI_YELLOW, CLI_RED};
    static const char *const labels[] = {"DEBUG ", "INFO  ", "WARN  ", "ERROR "};
    const char *message = fields ? e2b__json_member_text(fields, "message") : entry->line;
    char time[CLI_TIME_SIZE];
    cli_local_time(time, entry->timestamp);
    printf("%s ", time);
    cli_print_styled(stdout, styles[level], labels[level]);
    cli_print_safely(stdout, logger);
    (void)fputs(*logger ? ": " : "", stdout);
    cli_print_safely(stdout, message ? message : "");
    print_details(fields);
    putchar('\n');
}

static e2b_status show(cli *self, const log_view *view, const e2b_api_sandbox_log *entry) {
    cJSON *parsed;
    e2b__json_parse(entry->line, strlen(entry->line), E2B__DEFAULT_JSON_DEPTH, &parsed, NULL);
    const cJSON *fields = cJSON_IsObject(parsed) ? parsed : NULL;
    e2b__buffer logger = {0};
    write_logger(&logger, fields);
    int level = level_of(view, fields);
    e2b_status status = logger.failed ? E2B__FAIL_MEMORY(&self->error) : E2B_OK;
    if (status == E2B_OK && level >= view->lowest_level &&
        is_wanted(view, e2b__buffer_text(&logger))) {
        if (view->wants_json) {
            status = print_json(self, entry, fields, e2b__buffer_text(&logger));
        } else {
            print_line(level, entry, fields, e2b__buffer_text(&logger));
        }
    }
    e2b__buffer_release(&logger);
    cJSON_Delete(parsed);
    return status;
}

static bool is_after(e2b_time time, e2b_time other) {
    return time.seconds != other.seconds ? time.seconds > other.seconds
                                         : time.nanoseconds > other.nanoseconds;
}

/* A page starts at a whole millisecond, so it is asked for from the last line's own, and repeats
 * are dropped. Only a full page of repeats is stepped over. */
static e2b_status show_page(cli *self, log_view *view, e2b_api_sandbox_log_list entries,
                            bool *has_more) {
    e2b_time before = view->shown_until;
    int64_t start = view->request.start.value;
    for (size_t i = 0; i < entries.count; i++) {
        e2b_time time = entries.items[i].timestamp;
        if (is_after(time, before)) {
            E2B__TRY(show(self, view, &entries.items[i]));
            view->shown_until = is_after(time, view->shown_until) ? time : view->shown_until;
        }
    }
    bool is_full = entries.count >= LINES_PER_PAGE;
    bool is_stuck = is_full && !is_after(view->shown_until, before);
    int64_t next = cli_time_ms(view->shown_until) + is_stuck;
    *has_more = is_full && (!is_stuck || next > start);
    if (next > start) {
        E2B_SET(view->request.start, next);
    }
    return E2B_OK;
}

static e2b_status show_next(cli *self, void *context, bool *has_any) {
    log_view *view = context;
    for (bool has_more = true; has_more;) {
        e2b_sandboxes_get_logs_v1_result *reply;
        E2B__TRY(e2b_sandboxes_get_logs_v1(self->client, &view->request, &reply, &self->error));
        e2b_status status = show_page(self, view, reply->body.logs, &has_more);
        e2b_free(reply);
        E2B__TRY(status);
    }
    *has_any = view->request.start.present;
    return E2B_OK;
}

e2b_status cli_sandbox_logs(cli *self) {
    const char *loggers = cli_value(self, "--loggers");
    log_view view = {.lowest_level = LEVEL_INFO,
                     .levels = cli_split(self, CLI_LOG_LEVELS, "|"),
                     .loggers = e2b__text_is_set(loggers) ? cli_split(self, loggers, ",") : NULL,
                     .request.limit = E2B_SOME(LINES_PER_PAGE)};
    E2B__TRY(cli_choice(self, "--level", &view.lowest_level));
    E2B__TRY(cli_wants_json(self, &view.wants_json));
    E2B__TRY(cli_sandbox_id(self, self->operands[0], &view.request.sandbox_id));
    return cli_follow(self, view.request.sandbox_id, show_next, &view);
}
