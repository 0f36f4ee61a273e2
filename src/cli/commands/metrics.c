/* `sandbox metrics`: a line for each sample, or on a terminal a sparkline for each resource. */
#include "cli/commands/commands.h"

#include "cli/commands/follow.h"
#include "cli/terminal.h"

#include <string.h>
#include <time.h>

enum {
    RESOURCES = 3,
    LONGEST_LINE = 120,
    /* The name and the figures, beside the line. */
    LABEL_WIDTH = 32,
    MIB = 1 << 20,
    CLOCK_SLACK_SECONDS = 600
};

typedef struct metrics_view {
    e2b_sandboxes_get_metrics_request request;
    bool wants_json;
    bool draws;
    bool has_drawn;
    /* The latest shares in use, from 0 to 1, oldest first. */
    double history[LONGEST_LINE][RESOURCES];
    size_t count;
    e2b_api_sandbox_metric latest;
} metrics_view;

static e2b_status print_json(cli *self, const e2b_api_sandbox_metric *sample) {
    e2b__buffer json = {0};
    e2b__json_open(&json, '{');
    cli_put_time(&json, "timestamp", sample->timestamp);
    e2b__json_key(&json, "cpuUsedPct");
    e2b__double_write(&json, sample->cpu_used_pct);
    e2b__json_put_int(&json, "cpuCount", sample->cpu_count);
    e2b__json_put_int(&json, "memUsed", sample->mem_used);
    e2b__json_put_int(&json, "memTotal", sample->mem_total);
    e2b__json_put_int(&json, "memCache", sample->mem_cache);
    e2b__json_put_int(&json, "diskUsed", sample->disk_used);
    e2b__json_put_int(&json, "diskTotal", sample->disk_total);
    e2b__json_close(&json, '}');
    return cli_print_json(self, &json, false);
}

static const char *const NAMES[RESOURCES] = {"CPU", "Memory", "Disk"};

static void print_figures(const e2b_api_sandbox_metric *sample, size_t resource) {
    if (resource == 0) {
        printf("%.1f%% of %d cores", sample->cpu_used_pct, (int)sample->cpu_count);
    } else {
        printf("%.0f / %.0f MiB",
               (double)(resource == 1 ? sample->mem_used : sample->disk_used) / MIB,
               (double)(resource == 1 ? sample->mem_total : sample->disk_total) / MIB);
    }
}

static void print_line(const e2b_api_sandbox_metric *sample) {
    char time[CLI_TIME_SIZE];
    cli_local_time(time, sample->timestamp);
    (void)fputs(time, stdout);
    for (size_t resource = 0; resource < RESOURCES; resource++) {
        printf("   %s: ", NAMES[resource]);
        print_figures(sample, resource);
    }
    putchar('\n');
}

static double share(double used, double total) {
    return total <= 0 || used <= 0 ? 0 : used < total ? used / total : 1;
}

static void remember(metrics_view *view, const e2b_api_sandbox_metric *sample) {
    if (view->count == LONGEST_LINE) {
        memmove(view->history[0], view->history[1], --view->count * sizeof view->history[0]);
    }
    double *shares = view->history[view->count++];
    shares[0] = share(sample->cpu_used_pct, 100);
    shares[1] = share((double)sample->mem_used, (double)sample->mem_total);
    shares[2] = share((double)sample->disk_used, (double)sample->disk_total);
    view->latest = *sample;
}

/* Over the last drawing, if there was one. */
static void draw(metrics_view *view) {
    static const char *const bars[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    size_t levels = E2B__COUNT(bars);
    size_t columns = cli_window_size().columns;
    size_t room = columns == 0            ? 80 - LABEL_WIDTH
                  : columns > LABEL_WIDTH ? columns - LABEL_WIDTH
                                          : 1;
    if (view->has_drawn) {
        printf("\x1B[%dA\x1B[J", RESOURCES);
    }
    view->has_drawn = true;
    for (size_t resource = 0; resource < RESOURCES; resource++) {
        printf("%-7s", NAMES[resource]);
        for (size_t i = view->count > room ? view->count - room : 0; i < view->count; i++) {
            size_t height = (size_t)(view->history[i][resource] * (double)levels);
            (void)fputs(bars[height < levels ? height : levels - 1], stdout);
        }
        putchar(' ');
        print_figures(&view->latest, resource);
        putchar('\n');
    }
}

/* It moves the request past what it has shown. */
static e2b_status show_next(cli *self, void *context, bool *has_any) {
    metrics_view *view = context;
    e2b_sandboxes_get_metrics_request *request = &view->request;
    e2b_sandboxes_get_metrics_result *reply;
    int64_t start = request->start.value;
    /* With no end, E2B ends at its newest sample, and refuses a start that is after it. */
    if (request->start.present) {
        int64_t now = time(NULL);
        E2B_SET(request->end, (start > now ? start : now) + CLOCK_SLACK_SECONDS);
    }
    e2b_status status = e2b_sandboxes_get_metrics(self->client, request, &reply, &self->error);
    for (size_t i = 0; status == E2B_OK && i < reply->body.count; i++) {
        const e2b_api_sandbox_metric *sample = &reply->body.items[i];
        if (sample->timestamp.seconds < start) {
            continue;
        }
        E2B_SET(request->start, sample->timestamp.seconds + 1);
        if (view->wants_json) {
            status = print_json(self, sample);
        } else if (view->draws) {
            remember(view, sample);
        } else {
            print_line(sample);
        }
    }
    if (view->draws && request->start.value != start) {
        draw(view);
    }
    *has_any = request->start.present;
    e2b_free(reply);
    return status;
}

e2b_status cli_sandbox_metrics(cli *self) {
    metrics_view view = {0};
    E2B__TRY(cli_wants_json(self, &view.wants_json));
    view.draws = !view.wants_json && cli_can_draw(stdout);
    E2B__TRY(cli_sandbox_id(self, self->operands[0], &view.request.sandbox_id));
    E2B__TRY(cli_follow(self, view.request.sandbox_id, show_next, &view));
    if (!view.request.start.present) {
        cli_say("There are no samples yet.");
    }
    return E2B_OK;
}
