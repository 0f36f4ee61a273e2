/* e2b-mcp: E2B's sandboxes as MCP tools. */
#include "base/fail.h"
#include "mcp/cli/commands.h"
#include "mcp/log.h"
#include "mcp/transport/http.h"
#include "mcp/transport/stdio.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    EXIT_USAGE = 2
};

static e2b_status run_command(const mcp_options *options, e2b__buffer *out, e2b_error *error) {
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
    for (size_t i = 0; i < E2B__COUNT(commands); i++) {
        if (strcmp(options->words[0], commands[i].name) != 0) {
            continue;
        }
        if (options->word_count < commands[i].fewest_words ||
            options->word_count > commands[i].most_words || options->http_address) {
            return E2B__FAIL(error, E2B_ERROR_CONFIGURATION, "%s takes %s, and no --http",
                             commands[i].name, commands[i].operands);
        }
        return commands[i].run(options, out, error);
    }
    /* The word is not repeated: a misplaced key must not reach a log. */
    return E2B__FAIL(error, E2B_ERROR_CONFIGURATION,
                     "the commands are call, config and skill, and links, which comes first");
}

static e2b_status run(const mcp_options *options, e2b__buffer *out, e2b_error *error) {
    if (options->wants_help || options->wants_version) {
        e2b__buffer_add_text(out, options->wants_help ? mcp_usage : "e2b-mcp " E2B_VERSION "\n");
        return E2B_OK;
    }
    if (options->word_count > 0) {
        return run_command(options, out, error);
    }
    (void)signal(SIGPIPE, SIG_IGN);
    return (options->http_address ? mcp_serve_http : mcp_serve_stdio)(options, error);
}

static e2b_status print(const e2b__buffer *out, e2b_error *error) {
    return out->size == 0 || (fputs(out->data, stdout) >= 0 && fflush(stdout) == 0)
               ? E2B_OK
               : E2B__FAIL_ERRNO(error, "write to standard output");
}

static int report(e2b_status status, const char *help, const e2b__buffer *out,
                  const e2b_error *error) {
    if (status == E2B_OK) {
        return EXIT_SUCCESS;
    }
    if (!*error->message) {
        (void)fputs(e2b__buffer_text(out), stderr);
        return EXIT_FAILURE;
    }
    mcp_log("%s", error->message);
    if (status != E2B_ERROR_CONFIGURATION) {
        return EXIT_FAILURE;
    }
    (void)fprintf(stderr, "See e2b-mcp %s.\n", help);
    return EXIT_USAGE;
}

int main(int argc, char **argv) {
    mcp_options options = {0};
    e2b__buffer out = {0};
    e2b_error error;
    bool is_links = argc > 1 && strcmp(argv[1], "links") == 0;
    e2b_status status = is_links ? mcp_command_links(argv + 2, &out, &error)
                                 : mcp_options_parse(&options, argv + (argc > 0), &error);
    if (status == E2B_OK && !is_links) {
        status = run(&options, &out, &error);
    }
    if (out.failed) {
        status = E2B__FAIL_MEMORY(&error);
    } else if (status == E2B_OK) {
        status = print(&out, &error);
    }
    int exit_status = report(status, is_links ? "links --help" : "--help", &out, &error);
    e2b__buffer_release(&out);
    mcp_options_release(&options);
    return exit_status;
}
