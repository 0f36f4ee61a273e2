#include "driver.h"

#include "base/fail.h"
#include "sdk/verbs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const e2b__operation *find_operation(const char *id) {
    for (const e2b__operation *const *operation = e2b__operations; id && *operation; operation++) {
        if (strcmp((*operation)->id, id) == 0) {
            return *operation;
        }
    }
    return NULL;
}

static e2b_status obey(const cJSON *order, e2b__arena *scratch, e2b__buffer *answer,
                       e2b_error *error) {
    static const struct {
        const char *name;
        driver_order_fn *run;
    } orders[] = {{"call", driver_call}, {"convert", driver_convert}, {"replay", driver_replay}};
    if (e2b__json_member(order, "client")) {
        return driver_set_client(e2b__json_member(order, "client"), error);
    }
    for (size_t i = 0; i < E2B__COUNT(orders); i++) {
        const e2b__operation *operation =
            find_operation(e2b__json_member_text(order, orders[i].name));
        if (operation) {
            return orders[i].run(operation, order, scratch, answer, error);
        }
    }
    return E2B__FAIL(error, E2B_ERROR_MISUSE, "the driver knows no such order or operation");
}

static bool answer_line(const char *line, size_t size) {
    e2b__arena scratch = {0};
    e2b__buffer answer = {0};
    e2b_error error;
    cJSON *order;
    e2b__json_open(&answer, '{');
    if (e2b__json_parse(line, size, E2B__HIGHEST_JSON_DEPTH, &order, &error) != E2B_OK ||
        obey(order, &scratch, &answer, &error) != E2B_OK) {
        driver_write_error(&answer, &error);
    }
    e2b__json_close(&answer, '}');
    bool answered = !answer.failed && puts(answer.data) >= 0 && fflush(stdout) == 0;
    cJSON_Delete(order);
    e2b__buffer_release(&answer);
    e2b__arena_release(&scratch);
    return answered;
}

static int answer_lines(void) {
    char *line = NULL;
    size_t capacity = 0;
    bool working = true;
    for (ssize_t size; working && (size = getline(&line, &capacity, stdin)) > 0;) {
        working = answer_line(line, (size_t)size);
    }
    free(line);
    driver_set_client(NULL, NULL);
    return working ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv) {
    return argc > 1 ? run_verb(argv + 1) : answer_lines();
}
