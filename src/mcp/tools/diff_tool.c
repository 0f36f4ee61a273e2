/* diff. Each file's part is shown whole or not at all, so that a huge one hides no other, and what
 * is shown still applies. */
#include "base/utf8.h"
#include "mcp/tools/text.h"
#include "mcp/tools/turn.h"

#include "base/posix.h"

#include <string.h>

/* In characters of JSON. With the notes, they come to less than 12,000. */
enum {
    ROOM = 10500,
    ROOM_FOR_FILES = 4000,
    LONGEST_NAME = 100,
    COST_OF_FILE = sizeof "{\"path\":\"\",\"status\":\"deleted\"},",
    MOST_FETCHED = 1024 * 1024
};

static const mcp_changed_file_status STATUSES[] = {
    [E2B_WORKSPACE_ADDED] = MCP_CHANGED_FILE_STATUS_ADDED,
    [E2B_WORKSPACE_CHANGED] = MCP_CHANGED_FILE_STATUS_CHANGED,
    [E2B_WORKSPACE_DELETED] = MCP_CHANGED_FILE_STATUS_DELETED};

/* At worst, once it is escaped. */
static size_t cost_of(e2b_bytes text) {
    size_t cost = 0;
    for (size_t i = 0; i < text.size && cost <= ROOM;) {
        unsigned char byte = (unsigned char)text.data[i];
        size_t size = e2b__utf8_sequence(text.data + i, text.size - i);
        bool has_short_escape = byte != 0 && strchr("\n\r\t\"\\", byte);
        cost += has_short_escape ? 2 : size == 0 || byte < ' ' ? sizeof "\\u0000" - 1 : size;
        i += size > 0 ? size : 1;
    }
    return cost;
}

static size_t list_files(mcp_work *work, e2b_workspace_change_list changes,
                         mcp_diff_result *result) {
    size_t most = changes.count < ROOM_FOR_FILES ? changes.count : ROOM_FOR_FILES;
    mcp_changed_file *files = mcp_array(work, most, sizeof *files);
    size_t spent = 0;
    size_t count = 0;
    for (; files && count < most; count++) {
        const char *path = changes.items[count].path;
        size_t cost = COST_OF_FILE + cost_of((e2b_bytes){path, strlen(path)});
        if (spent + cost > ROOM_FOR_FILES) {
            break;
        }
        spent += cost;
        files[count] = (mcp_changed_file){path, STATUSES[changes.items[count].status]};
    }
    result->files.items = files;
    result->files.count = count;
    if (count < changes.count) {
        mcp_call_add_note(work->call, e2b__task_format(&work->task, "files shows %zu of %zu.",
                                                       count, changes.count));
    }
    return spent;
}

/* No line of a file can pass for a heading, since each has a character in front. */
static e2b_bytes first_part(e2b_bytes text) {
    static const char heading[] = "\ndiff --git ";
    const char *next = memmem(text.data, text.size, heading, strlen(heading));
    return (e2b_bytes){text.data, next ? (size_t)(next + 1 - text.data) : text.size};
}

static e2b_bytes first_lines(e2b_bytes text, size_t room) {
    size_t size = 0;
    for (const char *end; (end = memchr(text.data + size, '\n', text.size - size));) {
        e2b_bytes line = {text.data + size, (size_t)(end + 1 - text.data) - size};
        size_t cost = cost_of(line);
        if (cost > room) {
            break;
        }
        room -= cost;
        size += line.size;
    }
    return (e2b_bytes){text.data, size};
}

static const char *fit_text(mcp_work *work, const e2b_workspace_diff_result *diff, size_t room) {
    e2b__buffer shown = {0};
    bool is_short = diff->is_cut;
    for (e2b_bytes rest = diff->text; rest.size > 0;) {
        e2b_bytes part = first_part(rest);
        size_t cost = cost_of(part);
        rest = (e2b_bytes){rest.data + part.size, rest.size - part.size};
        if (cost <= room && !(diff->is_cut && rest.size == 0)) {
            e2b__text_from_bytes(&shown, part.data, part.size);
            room -= cost;
        } else {
            is_short = true;
        }
    }
    if (is_short && shown.size == 0) {
        e2b_bytes lines = first_lines(diff->text, room);
        e2b__text_from_bytes(&shown, lines.data, lines.size);
        mcp_call_add_note(work->call, "text is only the start of the first file's diff. For all of "
                                      "that file, use read_file.");
    }
    if (is_short && diff->files.count > 1) {
        mcp_call_add_note(work->call, "Not every file's diff fits. To see the others, pass a "
                                      "directory or a file inside as path.");
    }
    return e2b__task_take(&work->task, &shown);
}

static void note_unreadable(mcp_work *work, e2b_string_list paths) {
    if (paths.count > 0) {
        mcp_call_add_note(
            work->call,
            e2b__task_format(&work->task,
                             "%zu could not be read, such as %s. To see those, set user to root, "
                             "with an absolute path.",
                             paths.count, mcp_bounded(&work->task, paths.items[0], LONGEST_NAME)));
    }
}

static e2b_status give(mcp_work *work, const e2b_workspace_diff_result *diff) {
    mcp_diff_result result = {0};
    size_t spent = list_files(work, diff->files, &result);
    result.text = fit_text(work, diff, ROOM - spent);
    note_unreadable(work, diff->unreadable);
    return mcp_diff_give(work, &result);
}

static e2b_status fetch(mcp_work *work) {
    const mcp_diff_arguments *arguments = work->arguments;
    e2b_workspace_diff_options options = {arguments->user, MOST_FETCHED, .omit_binary = true};
    return e2b_workspace_diff_async(work->task.sandbox, arguments->path, &options,
                                    MCP_THEN(&work->task, e2b_workspace_diff_result));
}

static e2b_status step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, mcp_await_turn(work));
    E2B__ATTEMPT(task, fetch(work));
    if (task->error.kind == E2B_ERROR_NOT_FOUND &&
        strstr(task->error.message, "not in a workspace")) {
        work->call->advice = "Use upload first, or for a repository that is there, exec git diff.";
    } else if (task->error.kind == E2B_ERROR_PERMISSION &&
               strstr(task->error.message, "in the sandbox")) {
        work->call->advice = "Set user as it was for the upload, or to root with an absolute path.";
    }
    E2B__TRY(task->error.kind);
    E2B__TRY(give(work, task->reply));
    E2B__END(task);
}

const mcp_handler mcp_diff_handler = {.step = step, .traits = MCP_WAKES_SANDBOX};
