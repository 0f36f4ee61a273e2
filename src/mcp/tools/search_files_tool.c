/* search_files, whose rows are as grep's. */
#include "base/excerpt.h"
#include "base/utf8.h"
#include "mcp/tools/text.h"
#include "mcp/tools/turn.h"

#include <inttypes.h>
#include <string.h>

enum {
    DEFAULT_MATCHES = 100,
    DEFAULT_PATHS = 500,
    /* Whoever sets a limit wants that many, even if some clients cut so long a result. */
    ROOM_WITH_LIMIT = 32000
};

static size_t room_of(const mcp_work *work) {
    const mcp_search_files_arguments *arguments = work->arguments;
    size_t wanted = arguments->limit.present ? ROOM_WITH_LIMIT : MCP_PAGE_ROOM;
    size_t most = work->call->server->options->max_output;
    return wanted < most ? wanted : most;
}

static e2b_status start_search(mcp_work *work) {
    const mcp_search_files_arguments *arguments = work->arguments;
    int64_t limit = arguments->limit.present               ? arguments->limit.value
                    : e2b__text_is_set(arguments->pattern) ? DEFAULT_MATCHES
                                                           : DEFAULT_PATHS;
    /* Long lines are shown shorter than they come, so more is fetched than there is room for. */
    e2b_file_search_options options = {.user = arguments->user,
                                       .path = arguments->path,
                                       .pattern = arguments->pattern,
                                       .glob = arguments->glob,
                                       .ignore_case = arguments->ignore_case.value,
                                       .context_lines = (uint32_t)arguments->context.value,
                                       .limit = limit < ROOM_WITH_LIMIT ? (uint32_t)limit
                                                                        : ROOM_WITH_LIMIT,
                                       .max_size = 2 * room_of(work)};
    return e2b_file_search_async(work->task.sandbox, &options,
                                 MCP_THEN(&work->task, e2b_file_search_result));
}

/* Every tool takes a path from the sandbox's cwd, which is shorter. */
static const char *without_cwd(const char *cwd, const char *path) {
    size_t size = cwd ? strlen(cwd) : 0;
    size -= size > 0 && cwd[size - 1] == '/';
    bool is_under = size > 0 && strncmp(path, cwd, size) == 0 && path[size] == '/';
    return is_under && !strchr("/~", path[size + 1]) ? path + size + 1 : path;
}

static void add_path(e2b__buffer *text, const char *path) {
    bool is_plain = *path != '"' && e2b__utf8_is_valid(path, strlen(path));
    for (const char *at = path; *at; at++) {
        is_plain = is_plain && (unsigned char)*at >= ' ';
    }
    if (is_plain) {
        e2b__buffer_add_text(text, path);
    } else {
        mcp_write_name(text, path);
    }
}

static void add_row(e2b__buffer *text, const char *cwd, const e2b_file_search_row *row) {
    add_path(text, without_cwd(cwd, row->path));
    if (row->line > 0) {
        char joint = row->column > 0 ? ':' : '-';
        size_t focus = row->column > row->skipped ? (size_t)(row->column - row->skipped - 1) : 0;
        e2b_bytes line = row->text;
        e2b__buffer_format(text, "%c%" PRIu64 "%c%s", joint, row->line, joint,
                           row->skipped > 0 ? E2B__EXCERPT_MARK : "");
        line.size = row->is_cut ? mcp_whole_characters(line) : line.size;
        line = row->skipped > 0 ? mcp_skip_remains(line) : line;
        if (e2b__excerpt_add_line(text, line, focus) && row->is_cut) {
            e2b__buffer_add_text(text, E2B__EXCERPT_MARK);
        }
    }
    e2b__buffer_add_char(text, '\n');
}

static bool follows(const e2b_file_search_row *row, const e2b_file_search_row *before) {
    return row->line == before->line + 1 && strcmp(row->path, before->path) == 0;
}

/* Each of these is valid, so it would pass for a search that rightly found nothing. */
static const char *note_on_habits(const mcp_search_files_arguments *arguments) {
    const char *pattern = arguments->pattern ? arguments->pattern : "";
    const char *glob = arguments->glob ? arguments->glob : "";
    if (strstr(pattern, "\\|") || strstr(pattern, "\\<") || strstr(pattern, "\\>")) {
        return "In PCRE, \\|, \\< and \\> are those characters themselves. For a choice write a|b, "
               "and for a word's edge \\b.";
    }
    return strpbrk(glob, ", ") && !strchr(glob, '{') ? "glob is one glob. For several, write {a,b}."
                                                     : NULL;
}

static e2b_status give_rows(mcp_work *work, const e2b_file_search_result *found) {
    const mcp_search_files_arguments *arguments = work->arguments;
    e2b__buffer text = {0};
    size_t cost = 0;
    uint64_t count = 0;
    for (size_t i = 0; i < found->count && !text.failed; i++) {
        const e2b_file_search_row *row = &found->items[i];
        size_t before = text.size;
        if (i > 0 && row->line > 0 && arguments->context.value > 0 && !follows(row, row - 1)) {
            e2b__buffer_add_text(&text, "--\n");
        }
        add_row(&text, work->found->cwd, row);
        cost +=
            e2b__excerpt_cost((e2b_bytes){e2b__buffer_text(&text) + before, text.size - before});
        if (cost > room_of(work)) {
            e2b__buffer_truncate(&text, before);
            break;
        }
        count += row->line == 0 || row->column > 0;
    }
    mcp_search_files_result result = {.count = E2B_SOME((int64_t)count),
                                      .text = e2b__task_take(&work->task, &text)};
    if (found->total > count) {
        E2B_SET(result.omitted, (int64_t)(found->total - count));
        result.note = "For the rest, narrow it with path or glob, or set a higher limit.";
    } else if (count == 0) {
        result.note = note_on_habits(arguments);
    }
    return mcp_search_files_give(work, &result);
}

static e2b_status step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, mcp_await_turn(work));
    E2B__ATTEMPT(task, start_search(work));
    if (task->error.kind == E2B_ERROR_TIMEOUT) {
        work->call->advice = "Search less, with path or glob, or make the pattern simpler.";
    }
    E2B__TRY(task->error.kind);
    E2B__TRY(give_rows(work, task->reply));
    E2B__END(task);
}

const mcp_handler mcp_search_files_handler = {.step = step, .traits = MCP_WAKES_SANDBOX};
