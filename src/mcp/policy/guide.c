#include "mcp/policy/guide.h"

typedef struct advice {
    const char *tool;
    const char *text;
} advice;

/* Claude Code keeps 2,048 characters of the whole. */
static const advice ADVICE[] = {
    {"create_sandbox",
     "Start with create_sandbox and a label, and pass that label to the other tools. Give it a "
     "cwd, such as /home/user/app, and commands and relative paths start there."},
    {"upload",
     "To work on the user's project, upload its folder. What git ignores stays behind, the "
     "repository works in the sandbox, and a second upload sends only differences."},
    {"search_files",
     "Find code with search_files, by pattern or by glob, and read around a match with read_file's "
     "startLine and lineCount. Both cost far less than a listing or a whole file."},
    {"edit_file",
     "Put all of a change in one edit_file call, as edits. Its answer shows the result, so there "
     "is no need to read the files again."},
    {"exec",
     "exec runs a command as a job, and job_output follows a long one. Never sleep or poll: give "
     "until a pattern to wait for, or give host a waitMs to wait for a port."},
    {"job_input",
     "For a REPL, a debugger or a prompt, exec with interactive or tty, and then use one job_input "
     "for each exchange."},
    {"pull",
     "When the work is done, look at diff, and bring it home with pull, which merges with the "
     "user's own edits. Pull before you upload again, since an upload overwrites changes made in "
     "the sandbox. download is only for what git ignores, such as a build's output."},
    {"run_code", "For Python with charts, use the template code-interpreter-v1 and run_code."},
    {"desktop_action",
     "For a graphical desktop, use the template desktop and screenshot. Each desktop_action shows "
     "the screen that follows."},
    {"pause",
     "A sandbox is billed while it runs: pause keeps it at no charge, any later use wakes it, and "
     "kill ends it, with all that was not brought home."},
    {"api_call", "api_search and api_call reach the rest of E2B."},
};

static const char OPENING[] =
    "Tools for E2B's cloud sandboxes: isolated Linux machines for running "
    "code. The server holds all keys and tokens; you need none.";

static const char WITHOUT_TASK_TOOLS[] =
    " A sandbox is billed while it runs, and is killed with its files when its timeout passes, "
    "unless it is paused.";

void mcp_write_guide(const mcp_policy *policy, e2b__buffer *out) {
    e2b__buffer_format(out, "%s%s\n", OPENING, policy->has_agent ? "" : WITHOUT_TASK_TOOLS);
    for (size_t i = 0; i < E2B__COUNT(ADVICE); i++) {
        const mcp_tool *tool = mcp_catalogue_find(&policy->catalogue, ADVICE[i].tool);
        if (tool && tool->is_listed && !tool->is_denied) {
            e2b__buffer_format(out, "- %s\n", ADVICE[i].text);
        }
    }
}
