/* e2b-mcp: E2B's sandboxes as MCP tools. */
#include "base/fail.h"
#include "mcp/cli/commands.h"
#include "mcp/http/http.h"
#include "mcp/stdio_transport.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    EXIT_USAGE = 2
};

static e2b_status run_command(const mcp_options *options, e2b_buffer *out, e2b_error *error) {
    static const struct {
        const char *name;
        const char *operands;
        size_t fewest_words;
        size_t most_words;
        mcp_command_fn *run;
    } commands[] = {
        {"call", "a tool's name, and its arguments as JSON", 2, 3, mcp_command_call},
        {"config", "a client's name", 2, 2, mcp_command_config},
        {"skill", "only options", 1, 1, mcp_command_skill},
    };
    for (size_t i = 0; i < E2B_COUNT(commands); i++) {
        if (strcmp(options->words[0], commands[i].name) != 0) {
            continue;
        }
        if (options->word_count < commands[i].fewest_words ||
            options->word_count > commands[i].most_words || options->http_address) {
            return E2B_FAIL(error, E2B_ERROR_CONFIGURATION, "%s takes %s, and no --http",
                            commands[i].name, commands[i].operands);
        }
        return commands[i].run(options, out, error);
    }
    /* The word is not repeated: a misplaced key must not reach a log. */
    return E2B_FAIL(error, E2B_ERROR_CONFIGURATION, "the commands are call, config and skill");
}

static e2b_status run(const mcp_options *options, e2b_buffer *out, e2b_error *error) {
    if (options->wants_help || options->wants_version) {
        e2b_buffer_add_text(out, options->wants_help ? mcp_usage : "e2b-mcp " E2B_VERSION "\n");
        return E2B_OK;
    }
    if (options->word_count > 0) {
        return run_command(options, out, error);
    }
    (void)signal(SIGPIPE, SIG_IGN);
    return (options->http_address ? mcp_serve_http : mcp_serve_stdio)(options, error);
}

static e2b_status print(const e2b_buffer *out, e2b_error *error) {
    return fputs(e2b_buffer_text(out), stdout) >= 0 && fflush(stdout) == 0
               ? E2B_OK
               : E2B_FAIL_ERRNO(error, "write to standard output");
}

static int report(e2b_status status, const e2b_buffer *out, const e2b_error *error) {
    if (status == E2B_OK) {
        return EXIT_SUCCESS;
    }
    if (!*error->message) {
        (void)fputs(e2b_buffer_text(out), stderr);
        return EXIT_FAILURE;
    }
    bool is_usage = status == E2B_ERROR_CONFIGURATION;
    (void)fprintf(stderr, "e2b-mcp: %s\n%s", error->message,
                  is_usage ? "See e2b-mcp --help.\n" : "");
    return is_usage ? EXIT_USAGE : EXIT_FAILURE;
}

int main(int argc, char **argv) {
    mcp_options options;
    e2b_buffer out = {0};
    e2b_error error;
    e2b_status status = mcp_options_parse(&options, argv + (argc > 0), &error);
    if (status == E2B_OK) {
        status = run(&options, &out, &error);
    }
    if (out.failed) {
        status = E2B_FAIL_MEMORY(&error);
    } else if (status == E2B_OK) {
        status = print(&out, &error);
    }
    int exit_status = report(status, &out, &error);
    e2b_buffer_release(&out);
    mcp_options_release(&options);
    return exit_status;
}
