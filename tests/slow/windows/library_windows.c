/* A user of the DLL, with no manifest, and so with a code page that is not UTF-8.
 *
 *     library upload|download|push|pull|list|stream SANDBOX FROM TO
 *
 * A copy is driven from a loop of its own, and prints what it has to tell, a line each. */
#include <e2b/e2b.h>

#include <winsock2.h>

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_SOCKETS = 64,
    LONGEST_WORD = 4096
};

static WSAPOLLFD sockets[MOST_SOCKETS];
static ULONG socket_count;
static e2b_error error;

static void check(e2b_status status, const e2b_error *cause) {
    if (status != E2B_OK) {
        fprintf(stderr, "%s: %s\n", e2b_status_name(status), cause->message);
        exit(1);
    }
}

static void on_watch(void *context, e2b_socket socket, unsigned events) {
    ULONG at = 0;
    while (at < socket_count && sockets[at].fd != (SOCKET)socket) {
        at++;
    }
    socket_count += at == socket_count;
    sockets[at] = (WSAPOLLFD){socket, (events & E2B_SOCKET_READABLE ? POLLIN : 0) |
                                          (events & E2B_SOCKET_WRITABLE ? POLLOUT : 0)};
    if (!events) {
        sockets[at] = sockets[--socket_count];
    }
}

static void print(const char *what, e2b_string_list names, const char *note) {
    for (size_t i = 0; i < names.count; i++) {
        printf("%s %s\n", what, names.items[i]);
    }
    if (note) {
        printf("note %s\n", note);
    }
}

static void on_copied(void *context, e2b_tree_totals *totals, const e2b_error *cause) {
    check(cause->kind, cause);
    print("skipped", totals->skipped, NULL);
    e2b_free(totals);
}

static void on_pushed(void *context, e2b_workspace_push_result *result, const e2b_error *cause) {
    check(cause->kind, cause);
    printf("sent %llu\n", (unsigned long long)result->files);
    print("", (e2b_string_list){0}, result->note);
    e2b_free(result);
}

static void on_pulled(void *context, e2b_workspace_pull_result *result, const e2b_error *cause) {
    check(cause->kind, cause);
    print("conflict", result->conflicts, result->note);
    e2b_free(result);
}

static void on_listed(void *context, e2b_workspace_entry_list *list, const e2b_error *cause) {
    check(cause->kind, cause);
    for (size_t i = 0; i < list->count; i++) {
        printf("%lld %s\n", (long long)list->items[i].size, list->items[i].path);
    }
    e2b_free(list);
}

static void on_written(void *context, e2b_envd_entry_info_list *list, const e2b_error *cause) {
    check(cause->kind, cause);
    e2b_free(list);
}

static void take_turn(e2b_client *client) {
    WSAPoll(sockets, socket_count, e2b_client_timeout(client));
    check(e2b_client_process(client, 0, &error), &error);
}

/* From a pipe that is silent at first, and back to a file. Both are in text mode. */
static void stream(e2b_client *client, e2b_sandbox *sandbox, const char *text, const char *name) {
    int ends[2];
    _pipe(ends, LONGEST_WORD, _O_TEXT);
    _setmode(ends[1], _O_BINARY);
    e2b_part part = {name, {.fd = E2B_SOME(ends[0])}};
    check(e2b_file_write_parts_async(sandbox, &part, 1, NULL, on_written, NULL, NULL, &error),
          &error);
    check(e2b_api_health(client, NULL, NULL, &error), &error);
    write(ends[1], text, strlen(text));
    close(ends[1]);
    while (e2b_client_pending(client) > 0) {
        take_turn(client);
    }
    e2b_file_read_options options = {.sink.fd = E2B_SOME(fileno(fopen(name, "wt")))};
    check(e2b_file_read(sandbox, name, &options, NULL, &error), &error);
}

static e2b_status start(const char *verb, e2b_sandbox *sandbox, const char *from, const char *to) {
    if (strcmp(verb, "upload") == 0) {
        return e2b_tree_upload_async(sandbox, from, to, NULL, on_copied, NULL, NULL, &error);
    }
    if (strcmp(verb, "download") == 0) {
        return e2b_tree_download_async(sandbox, from, to, NULL, on_copied, NULL, NULL, &error);
    }
    if (strcmp(verb, "list") == 0) {
        return e2b_workspace_list_async(sandbox, from, NULL, on_listed, NULL, NULL, &error);
    }
    if (strcmp(verb, "push") == 0) {
        return e2b_workspace_push_async(sandbox, from, to, NULL, on_pushed, NULL, NULL, &error);
    }
    return e2b_workspace_pull_async(sandbox, from, to, NULL, on_pulled, NULL, NULL, &error);
}

int wmain(int count, wchar_t **wide) {
    static char words[5][LONGEST_WORD];
    for (int i = 0; i < count && i < 5; i++) {
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, words[i], LONGEST_WORD, NULL, NULL);
    }
    _setmode(_fileno(stdout), _O_BINARY);
    e2b_client *client;
    e2b_sandbox *sandbox;
    check(e2b_client_new(NULL, &client, &error), &error);
    e2b_client_watch_sockets(client, on_watch, NULL);
    check(e2b_sandbox_connect(client, words[2], NULL, &sandbox, &error), &error);
    if (strcmp(words[1], "stream") == 0) {
        stream(client, sandbox, words[3], words[4]);
    } else {
        check(start(words[1], sandbox, words[3], words[4]), &error);
    }
    while (e2b_client_pending(client) > 0) {
        take_turn(client);
    }
    e2b_free(sandbox);
    e2b_client_free(client);
    return socket_count > 0 || GetACP() == CP_UTF8;
}
