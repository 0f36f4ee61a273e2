/* e2b-mcp: E2B's sandboxes as MCP tools. */
#include "mcp/options.h"
#include "mcp/stdio_transport.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    EXIT_USAGE = 2
};

static int print(const char *text) {
    return fputs(text, stdout) >= 0 && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run(const mcp_options *options) {
    if (options->wants_help || options->wants_version) {
        return print(options->wants_help ? mcp_usage : "e2b-mcp " E2B_VERSION "\n");
    }
    (void)signal(SIGPIPE, SIG_IGN);
    e2b_error error;
    if (mcp_serve_stdio(options, &error) != E2B_OK) {
        (void)fprintf(stderr, "e2b-mcp: %s\n", error.message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
    mcp_options options;
    e2b_error error;
    int status = EXIT_USAGE;
    if (mcp_options_parse(&options, argv + (argc > 0), &error) == E2B_OK) {
        status = run(&options);
    } else {
        (void)fprintf(stderr, "e2b-mcp: %s\nSee e2b-mcp --help.\n", error.message);
    }
    mcp_options_release(&options);
    return status;
}
