/* `sandbox list` and `sandbox info`. Their JSON has the official tool's names, not the API's. */
#include "cli/commands/commands.h"

#include "codec/copy.h"
#include "common/loop/streams.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define HEADERS \
    "SANDBOX ID|TEMPLATE ID|ALIAS|STARTED AT|END AT|STATE|VCPUS|RAM MIB|ENVD VERSION|METADATA"

enum {
    COLUMNS = 10
};

e2b_status cli_sandbox_filter(cli *self, e2b_sandboxes_list_request *filter) {
    const char *given = cli_value(self, "--state");
    char **names = cli_split(self, given ? given : "running", ", ");
    e2b_api_sandbox_state *states = cli_array(self, given ? strlen(given) : 1, sizeof *states);
    *filter = (e2b_sandboxes_list_request){.state.items = states};
    for (; *names; names++) {
        const e2b__enum_value *state = e2b__enum_by_name(&e2b__api_sandbox_state_schema, *names);
        if (!state) {
            return CLI_MISUSE(self,
                              "--state must be running, paused, or both with a comma between");
        }
        states[filter->state.count++] = state->number;
    }
    if (filter->state.count == 0) {
        return CLI_MISUSE(self, "--state must not be empty");
    }
    return cli_pairs(self, "--metadata", true, &filter->metadata);
}

/* What follows a number in that range, or NULL. */
static const char *read_part(const char *text, long lowest, long highest, int *part) {
    char *rest;
    text += strspn(text, " ");
    long number = strtol(text, &rest, 10);
    bool fits = isdigit((unsigned char)*text) && number >= lowest && number <= highest;
    *part = fits ? (int)number : 0;
    return fits ? rest : NULL;
}

/* As our tables print it, or with a T. The seconds may be left out. Windows has no strptime. */
static bool parse_local_time(const char *text, e2b_time *time) {
    struct tm parts = {.tm_isdst = -1};
    const struct {
        const char *marks; /* One of them comes before it. */
        long lowest, highest;
        int *part;
    } later[] = {{"-", 1, 12, &parts.tm_mon},
                 {"-", 1, 31, &parts.tm_mday},
                 {" T", 0, 23, &parts.tm_hour},
                 {":", 0, 59, &parts.tm_min},
                 {":", 0, 61, &parts.tm_sec}};
    size_t count = 0;
    text = read_part(text, 0, 9999, &parts.tm_year);
    for (; text && *text && count < E2B__COUNT(later) && strchr(later[count].marks, *text);
         count++) {
        text = read_part(text + 1, later[count].lowest, later[count].highest, later[count].part);
    }
    if (!text || *text || count + 1 < E2B__COUNT(later)) {
        return false;
    }
    int day = parts.tm_mday;
    parts.tm_year -= 1900;
    parts.tm_mon--;
    *time = (e2b_time){mktime(&parts), 0};
    return parts.tm_mday == day;
}

/* As in JavaScript, a date alone is in UTC, and a time with no zone is local. */
static e2b_status read_start(cli *self, e2b_optional_time *start) {
    const char *text = cli_value(self, "--started-after");
    start->present = text != NULL;
    if (!text || e2b__time_parse(text, &start->value) ||
        e2b__time_parse(cli_format(self, "%sT00:00:00Z", text), &start->value) ||
        parse_local_time(text, &start->value)) {
        return E2B_OK;
    }
    return CLI_MISUSE(
        self, "--started-after must be a date or time such as 2026-01-31T12:00:00Z, not \"%s\"",
        text);
}

/* `has_more` is whether the limit cut the list. */
static e2b_status fetch(cli *self, e2b_sandboxes_list_request request, size_t limit,
                        e2b__buffer *items, bool *has_more) {
    size_t count = 0;
    e2b_sandboxes_list_result *page = NULL;
    do {
        E2B__TRY(e2b_sandboxes_list_next_page(self->client, &request, &page, &self->error));
        e2b_api_listed_sandbox_list kept = page->body;
        kept.count = kept.count < limit - count ? kept.count : limit - count;
        *has_more = kept.count < page->body.count || *page->next_token;
        /* The next turn frees the page. */
        items->failed |= e2b__value_copy(&e2b__api_listed_sandbox_list_schema, &kept, &kept,
                                         e2b__owner_arena(self), NULL) != E2B_OK;
        e2b__buffer_add(items, kept.items, kept.count * sizeof *kept.items);
        count += kept.count;
    } while (*has_more && count < limit);
    e2b_free(page);
    return E2B_OK;
}

static int compare(const e2b_api_listed_sandbox *left, const e2b_api_listed_sandbox *right,
                   int direction) {
    int64_t apart = cli_time_ms(left->started_at) - cli_time_ms(right->started_at);
    int order = (apart > 0) - (apart < 0);
    return order != 0 ? order * direction : strcmp(left->sandbox_id, right->sandbox_id);
}

static int oldest_first(const void *left, const void *right) {
    return compare(left, right, 1);
}

static int newest_first(const void *left, const void *right) {
    return compare(left, right, -1);
}

static void put_value(e2b__buffer *out, const char *name, const e2b__schema *schema,
                      const void *value) {
    e2b__json_key(out, name);
    e2b__json_encode(out, E2B__DIALECT_TOOL, schema, value);
}

static void put_common(e2b__buffer *out, const e2b_api_listed_sandbox *sandbox) {
    e2b__json_put_string(out, "sandboxId", sandbox->sandbox_id);
    e2b__json_put_string(out, "templateId", sandbox->template_id);
    if (*sandbox->alias) {
        e2b__json_put_string(out, "name", sandbox->alias);
    }
    put_value(out, "metadata", &e2b__string_map_schema, &sandbox->metadata);
    cli_put_time(out, "startedAt", sandbox->started_at);
    cli_put_time(out, "endAt", sandbox->end_at);
    e2b__json_put_string(out, "state", sandbox->state_text);
    e2b__json_put_int(out, "cpuCount", sandbox->cpu_count);
    e2b__json_put_int(out, "memoryMB", sandbox->memory_mb);
    e2b__json_put_string(out, "envdVersion", sandbox->envd_version);
    put_value(out, "volumeMounts", &e2b__api_sandbox_volume_mount_list_schema,
              &sandbox->volume_mounts);
}

static const char *json_text(cli *self, const e2b__schema *schema, const void *value) {
    e2b__buffer json = {0};
    e2b__json_encode(&json, E2B__DIALECT_TOOL, schema, value);
    return cli_take(self, &json);
}

static void fill_row(cli *self, const char **cells, const e2b_api_listed_sandbox *sandbox) {
    char *state = cli_format(self, "%s", sandbox->state_text);
    *state = (char)toupper((unsigned char)*state);
    const char *const row[COLUMNS] = {
        sandbox->sandbox_id,
        sandbox->template_id,
        sandbox->alias,
        cli_time_text(self, sandbox->started_at),
        cli_time_text(self, sandbox->end_at),
        state,
        cli_format(self, "%d", (int)sandbox->cpu_count),
        cli_format(self, "%d", (int)sandbox->memory_mb),
        sandbox->envd_version,
        json_text(self, &e2b__string_map_schema, &sandbox->metadata),
    };
    memcpy(cells, row, sizeof row);
}

/* A terminal has little room for the metadata, so there the labels get a column of their own. */
static void print_table(cli *self, const e2b_api_listed_sandbox *sandboxes, size_t count) {
    bool shows_labels = false;
    for (size_t i = 0; i < count; i++) {
        shows_labels = shows_labels || e2b_label_get(sandboxes[i].metadata, NULL);
    }
    shows_labels = shows_labels && stream_is_terminal(STREAM_OUTPUT);
    cli_table table = {
        .headers = shows_labels ? HEADERS "|LABEL" : HEADERS,
        .if_empty = "No sandboxes match.",
        .spare = "ENVD VERSION|TEMPLATE ID|VCPUS|RAM MIB|STARTED AT|METADATA|ALIAS|END AT"};
    for (size_t i = 0; i < count; i++) {
        const char *label = e2b_label_get(sandboxes[i].metadata, NULL);
        const char *cells[] = {[COLUMNS] = label ? label : ""};
        fill_row(self, cells, &sandboxes[i]);
        cli_add_row(self, &table, cells, COLUMNS + shows_labels);
    }
    cli_print_table(self, &table);
}

static e2b_status print_list(cli *self, const e2b_api_listed_sandbox *sandboxes, size_t count,
                             bool wants_json) {
    if (wants_json) {
        e2b__buffer json = {0};
        e2b__json_open(&json, '[');
        for (size_t i = 0; i < count; i++) {
            e2b__json_open(&json, '{');
            put_common(&json, &sandboxes[i]);
            e2b__json_close(&json, '}');
        }
        e2b__json_close(&json, ']');
        return cli_print_json(self, &json, true);
    }
    print_table(self, sandboxes, count);
    return E2B_OK;
}

e2b_status cli_sandbox_list(cli *self) {
    static const e2b_api_order_direction orders[] = {E2B_API_ORDER_DIRECTION_ASC,
                                                     E2B_API_ORDER_DIRECTION_DESC};
    e2b_sandboxes_list_request request;
    int order = -1;
    size_t limit;
    bool wants_json, has_more = false;
    E2B__TRY(cli_sandbox_filter(self, &request));
    E2B__TRY(read_start(self, &request.started_after));
    E2B__TRY(cli_choice(self, "--order", &order));
    E2B__TRY(cli_limit(self, &limit));
    E2B__TRY(cli_wants_json(self, &wants_json));
    E2B__TRY(cli_need_client(self));
    request.template_ = cli_value(self, "--template");
    request.order = order >= 0 ? orders[order] : 0;
    e2b__buffer items = {0};
    e2b_status status = fetch(self, request, limit, &items, &has_more);
    size_t count = items.size / sizeof(e2b_api_listed_sandbox);
    e2b_api_listed_sandbox *sandboxes = (void *)cli_take(self, &items);
    E2B__TRY(status);
    qsort(sandboxes, count, sizeof *sandboxes,
          request.order == E2B_API_ORDER_DIRECTION_DESC ? newest_first : oldest_first);
    E2B__TRY(print_list(self, sandboxes, count, wants_json));
    if (has_more) {
        cli_say("There are more than these %zu; --limit 0 shows all.", count);
    }
    return E2B_OK;
}

static e2b_api_listed_sandbox as_listed(const e2b_api_sandbox_detail *info) {
    return (e2b_api_listed_sandbox){.sandbox_id = info->sandbox_id,
                                    .template_id = info->template_id,
                                    .alias = info->alias,
                                    .metadata = info->metadata,
                                    .started_at = info->started_at,
                                    .end_at = info->end_at,
                                    .state_text = info->state_text,
                                    .cpu_count = info->cpu_count,
                                    .memory_mb = info->memory_mb,
                                    .envd_version = info->envd_version,
                                    .volume_mounts = info->volume_mounts};
}

static e2b_status print_info_json(cli *self, const e2b_api_sandbox_detail *info) {
    e2b_api_listed_sandbox common = as_listed(info);
    e2b__buffer json = {0};
    e2b__json_open(&json, '{');
    put_common(&json, &common);
    if (info->has_allow_internet_access) {
        e2b__json_put_bool(&json, "allowInternetAccess", info->allow_internet_access);
    }
    if (info->has_network) {
        put_value(&json, "network", &e2b__api_sandbox_network_config_schema, &info->network);
    }
    if (info->has_lifecycle) {
        put_value(&json, "lifecycle", &e2b__api_sandbox_lifecycle_schema, &info->lifecycle);
    }
    if (*info->domain) {
        e2b__json_put_string(&json, "sandboxDomain", info->domain);
    }
    e2b__json_close(&json, '}');
    return cli_print_json(self, &json, true);
}

static void print_info(cli *self, const e2b_api_sandbox_detail *info) {
    char **titles =
        cli_split(self,
                  "Sandbox ID|Template ID|Alias|Started at|End at|State|vCPUs|RAM MiB|"
                  "Envd version|Metadata|Internet access|Lifecycle|Network|Sandbox domain",
                  "|");
    const char *values[] = {
        [COLUMNS] = !info->has_allow_internet_access ? ""
                    : info->allow_internet_access    ? "true"
                                                     : "false",
        info->has_lifecycle ? json_text(self, &e2b__api_sandbox_lifecycle_schema, &info->lifecycle)
                            : "",
        info->has_network ? json_text(self, &e2b__api_sandbox_network_config_schema, &info->network)
                          : "",
        info->domain,
    };
    e2b_api_listed_sandbox common = as_listed(info);
    fill_row(self, values, &common);
    for (size_t i = 0; i < E2B__COUNT(values); i++) {
        if (*values[i]) {
            cli_print_styled(stdout, CLI_BOLD, titles[i]);
            (void)fputs(": ", stdout);
            cli_print_line(values[i]);
        }
    }
}

e2b_status cli_sandbox_info(cli *self) {
    bool wants_json;
    e2b_sandboxes_get_request request = {0};
    e2b_sandboxes_get_result *reply;
    E2B__TRY(cli_wants_json(self, &wants_json));
    E2B__TRY(cli_sandbox_id(self, self->operands[0], &request.sandbox_id));
    if (e2b_sandboxes_get(self->client, &request, &reply, &self->error) != E2B_OK) {
        return cli_explain_missing(self, request.sandbox_id);
    }
    cli_keep(self, reply);
    if (wants_json) {
        return print_info_json(self, &reply->body);
    }
    print_info(self, &reply->body);
    return E2B_OK;
}
