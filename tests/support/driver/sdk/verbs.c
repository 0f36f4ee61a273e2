#include "verbs.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void print_text(const char *text) {
    putchar('"');
    for (; text && *text; text++) {
        if ((unsigned char)*text < ' ' || *text == '"' || *text == '\\') {
            printf("\\u%04x", *text);
        } else {
            putchar(*text);
        }
    }
    putchar('"');
}

void print_record(const char *kind, e2b_string_list values) {
    putchar('[');
    print_text(kind);
    for (size_t i = 0; i < values.count; i++) {
        putchar(',');
        print_text(values.items[i]);
    }
    puts("]");
}

void print_number(const char *kind, int64_t number) {
    printf("[\"%s\",%" PRId64 "]\n", kind, number);
}

static e2b_status act(e2b_client *client, const char *verb, char **arguments, e2b_error *error) {
    if (strcmp(verb, "parse") == 0) {
        return print_dockerfile(arguments, error);
    }
    if (strcmp(verb, "select") == 0) {
        return select_files(client, arguments, error);
    }
    if (strcmp(verb, "pull") == 0) {
        return pull_workspace(client, arguments, error);
    }
    if (strcmp(verb, "push") == 0) {
        return push_keeping(client, arguments, error);
    }
    if (strcmp(verb, "diff") == 0) {
        return print_diff(client, arguments, error);
    }
    if (strcmp(verb, "stream") == 0) {
        return use_stream(client, arguments, error);
    }
    if (strcmp(verb, "definitions") == 0) {
        return print_definitions(client, arguments, error);
    }
    if (strcmp(verb, "packages") == 0) {
        return print_package_steps(client, arguments, error);
    }
    if (strcmp(verb, "build") == 0) {
        return build_dockerfile(client, arguments, error);
    }
    return copy_tree(client, strcmp(verb, "upload") == 0, arguments, error);
}

int run_verb(char **arguments) {
    e2b_client *client;
    e2b_error error;
    if (!arguments[1] || e2b_client_new(NULL, &client, &error) != E2B_OK) {
        return 2;
    }
    e2b_status status = act(client, arguments[0], arguments + 1, &error);
    print_number("pending", (int64_t)e2b_client_pending(client));
    print_number("may_have_taken_effect", error.may_have_taken_effect);
    print_record("status", (e2b_string_list)E2B_STRINGS(e2b_status_name(status)));
    print_record("message", (e2b_string_list)E2B_STRINGS(error.message));
    e2b_client_free(client);
    return 0;
}
