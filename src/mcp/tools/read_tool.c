/* read_file, by bytes and by lines. */
#include "base/excerpt.h"
#include "base/saved_text.h"
#include "base/utf8.h"
#include "mcp/tools/text.h"
#include "mcp/tools/turn.h"

#include <inttypes.h>
#include <string.h>

enum {
    DEFAULT_READ_SIZE = 32000,
    LONGEST_CHARACTER = 4,
    /* So many bytes before a place tell a character that is cut there from binary data. */
    MARGIN = 32
};

static bool has_at(const e2b_file_content *file, size_t offset, const char *mark) {
    return file->size >= offset + strlen(mark) &&
           memcmp(file->data + offset, mark, strlen(mark)) == 0;
}

/* NULL unless it is a picture, and fits in a result. */
static const char *image_type(const mcp_work *work, const e2b_file_content *file) {
    if (file->file_size < 0 || (uint64_t)file->file_size > mcp_largest_image(work->call)) {
        return NULL;
    }
    return has_at(file, 0, "\x89PNG\r\n\x1A\n")                     ? "image/png"
           : has_at(file, 0, "\xFF\xD8\xFF")                        ? "image/jpeg"
           : has_at(file, 0, "GIF87a") || has_at(file, 0, "GIF89a") ? "image/gif"
           : has_at(file, 0, "RIFF") && has_at(file, 8, "WEBP")     ? "image/webp"
                                                                    : NULL;
}

static e2b_status read_range(mcp_work *work, uint64_t offset, uint64_t length) {
    const mcp_read_file_arguments *arguments = work->arguments;
    e2b_file_read_options options = {.user = arguments->user, .offset = offset, .length = length};
    return e2b_file_read_async(work->task.sandbox, arguments->path, &options,
                               MCP_THEN(&work->task, e2b_file_content));
}

static e2b_status give_image(mcp_work *work, const e2b_file_content *file) {
    mcp_add_image(work, image_type(work, file), (e2b_bytes){file->data, file->size});
    mcp_read_file_result result = {.mime_type = image_type(work, file),
                                   .size = E2B_SOME(file->file_size)};
    return mcp_read_file_give(work, &result);
}

static uint64_t read_size(const mcp_work *work) {
    const mcp_read_file_arguments *arguments = work->arguments;
    uint64_t wanted =
        arguments->limit.present ? (uint64_t)arguments->limit.value : DEFAULT_READ_SIZE;
    uint64_t most = work->call->server->options->max_output;
    return wanted < most ? wanted : most;
}

/* A smaller page might hold no whole character, so its bytes are given as they are. */
static uint64_t margin_of(const mcp_work *work) {
    uint64_t offset = (uint64_t)((const mcp_read_file_arguments *)work->arguments)->offset.value;
    return read_size(work) < LONGEST_CHARACTER ? 0 : offset < MARGIN ? offset : MARGIN;
}

/* How many bytes of an unfinished character come before `at`, if what leads up to it is text. */
static size_t unfinished_before(const e2b_file_content *file, size_t at) {
    size_t size = at < MARGIN ? at : MARGIN;
    e2b_bytes before = mcp_skip_remains((e2b_bytes){file->data + at - size, size});
    e2b_bytes whole = {before.data, mcp_whole_characters(before)};
    return e2b__json_takes_as_text(whole) ? before.size - whole.size : 0;
}

/* A page ends before a character that it would cut. So only an offset that someone chose can lie
 * inside one, and to skip the rest of that loses nothing between pages. */
static e2b_bytes choose_page(const e2b_file_content *file, size_t margin, bool has_more) {
    e2b_bytes page = {file->data + margin, file->size - margin};
    size_t unfinished = has_more ? unfinished_before(file, file->size) : 0;
    page.size -= unfinished < page.size ? unfinished : 0;
    size_t begun = unfinished_before(file, margin);
    size_t size = begun > 0 ? e2b__utf8_sequence(page.data - begun, page.size + begun) : 0;
    e2b_bytes rest =
        size > 0 ? (e2b_bytes){page.data + size - begun, page.size - (size - begun)} : page;
    return e2b__json_takes_as_text(rest) ? rest : page;
}

static const char *note_on_bytes(mcp_work *work, e2b_bytes page, size_t skipped) {
    const mcp_read_file_arguments *arguments = work->arguments;
    if (skipped > 0) {
        return e2b__task_format(&work->task,
                                "The offset was inside a character, so this starts at %" PRId64 ".",
                                arguments->offset.value + (int64_t)skipped);
    }
    if (e2b__json_takes_as_text(page)) {
        return arguments->limit.present || e2b__excerpt_cost(page) <= MCP_PAGE_ROOM
                   ? NULL
                   : "Some clients cut a result this long. startLine gives pages that fit.";
    }
    if (arguments->offset.value == 0 && e2b__has_utf16_bom(page)) {
        return "It is base64 because the file is UTF-16. For text, exec iconv -f UTF-16 -t UTF-8.";
    }
    return memchr(page.data, '\0', page.size) || e2b__utf8_is_valid(page.data, page.size)
               ? "It is base64 because it is binary, with NULs or many control bytes."
               : "It is base64 because it is not UTF-8. If it is text, as in Latin-1, use "
                 "startLine.";
}

static e2b_status give_content(mcp_work *work, const e2b_file_content *file) {
    const mcp_read_file_arguments *arguments = work->arguments;
    uint64_t first = (uint64_t)arguments->offset.value - margin_of(work);
    size_t margin = margin_of(work) < file->size ? (size_t)margin_of(work) : file->size;
    bool has_more = (int64_t)(first + file->size) < file->file_size;
    e2b_bytes page = choose_page(file, margin, has_more);
    size_t start = (size_t)(page.data - file->data);
    mcp_read_file_result result = {
        .content = page,
        .size = mcp_count_if(file->file_size >= 0, (uint64_t)file->file_size),
        .next_offset = mcp_count_if(has_more, first + start + page.size),
        .note = note_on_bytes(work, page, start - margin)};
    return mcp_read_file_give(work, &result);
}

static size_t page_room(const mcp_work *work) {
    size_t most = work->call->server->options->max_output;
    return most < MCP_PAGE_ROOM ? most : MCP_PAGE_ROOM;
}

static e2b_status read_lines(mcp_work *work) {
    const mcp_read_file_arguments *arguments = work->arguments;
    e2b_file_lines_options options = {.user = arguments->user,
                                      .start_line = (uint64_t)arguments->start_line.value,
                                      .line_count = (uint64_t)arguments->line_count.value,
                                      .max_size = page_room(work) + LONGEST_CHARACTER};
    return e2b_file_read_lines_async(work->task.sandbox, arguments->path, &options,
                                     MCP_THEN(&work->task, e2b_file_lines));
}

static const char *advice_on_lines(const e2b_error *error) {
    if (strcmp(error->code, E2B_TEXT_NOT_UTF8) == 0) {
        return strstr(error->message, "but UTF-16")
                   ? "Convert it with exec: iconv -f UTF-16 -t UTF-8. Or read its bytes, without "
                     "startLine and lineCount."
                   : "Read it without startLine and lineCount, which gives its bytes or an image.";
    }
    return error->kind == E2B_ERROR_TIMEOUT ? "Read it by offset, without startLine and lineCount."
                                            : NULL;
}

/* What about a line, as it is shown, would mislead. NULL if nothing does. */
static const char *oddity_of(e2b_bytes text) {
    if (!e2b__utf8_is_valid(text.data, text.size)) {
        return "bytes that are not UTF-8, as in Latin-1. They are shown as \xEF\xBF\xBD; a read "
               "without startLine and lineCount gives them as base64";
    }
    if (memchr(text.data, '\0', text.size)) {
        return "NUL bytes, which are shown as \xEF\xBF\xBD";
    }
    return memchr(text.data, '\r', text.size) ? "a CR with no LF, which does not end a line" : NULL;
}

/* False if it does not fit. The first line of a page is cut to fit. */
static bool add_line(mcp_work *work, e2b__buffer *text, const e2b_file_line *line, size_t *room,
                     const char **note) {
    size_t before = text->size;
    e2b__buffer_format(text, "%" PRIu64 "\t", line->number);
    size_t frame = text->size - before + strlen("t\\n");
    size_t cost = frame + e2b__excerpt_cost(line->text);
    if (cost > *room && before > 0) {
        e2b__buffer_truncate(text, before);
        return false;
    }
    size_t left = *room > frame + LONGEST_CHARACTER ? *room - frame : LONGEST_CHARACTER;
    e2b_bytes shown = {line->text.data, e2b__excerpt_add(text, line->text, left)};
    if (line->is_cut || shown.size < line->text.size) {
        e2b__buffer_format(
            text, " [... line cut: for the rest, read with offset %" PRIu64 " and no startLine]",
            line->offset + shown.size);
    }
    e2b__buffer_add_char(text, '\n');
    *room -= cost < *room ? cost : *room;
    if (!*note && oddity_of(shown)) {
        *note = e2b__task_format(&work->task, "Line %" PRIu64 " has %s.", line->number,
                                 oddity_of(shown));
    }
    return true;
}

static e2b_status give_lines(mcp_work *work, const e2b_file_lines *lines) {
    e2b__buffer text = {0};
    size_t room = page_room(work);
    size_t count = 0;
    const char *note = NULL;
    while (count < lines->count && add_line(work, &text, &lines->items[count], &room, &note)) {
        count++;
    }
    if (count == 0) {
        note = lines->total_lines == 0 ? "The file is empty." : "startLine is past the end.";
    }
    uint64_t next = count < lines->count ? lines->items[count].number : lines->next_line;
    mcp_read_file_result result = {.total_lines = E2B_SOME((int64_t)lines->total_lines),
                                   .next_line = mcp_count_if(next > 0, next),
                                   .note = note,
                                   .text = e2b__task_take(&work->task, &text)};
    return mcp_read_file_give(work, &result);
}

static bool is_by_lines(const mcp_read_file_arguments *arguments) {
    return arguments->start_line.present || arguments->line_count.present;
}

static e2b_status step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const mcp_read_file_arguments *arguments = work->arguments;
    const e2b_file_content *file = task->reply;
    bool may_be_image = arguments->offset.value == 0 && !arguments->limit.present;
    E2B__BEGIN(task);
    E2B__AWAIT(task, mcp_await_turn(work));
    if (is_by_lines(arguments)) {
        E2B__ATTEMPT(task, read_lines(work));
        work->call->advice = advice_on_lines(&task->error);
        E2B__TRY(task->error.kind);
        return give_lines(work, task->reply);
    }
    E2B__AWAIT(task, read_range(work, (uint64_t)arguments->offset.value - margin_of(work),
                                margin_of(work) + read_size(work)));
    if (may_be_image && image_type(work, file) && (int64_t)file->size < file->file_size) {
        E2B__AWAIT(task, read_range(work, 0, mcp_largest_image(work->call)));
    }
    E2B__TRY(may_be_image && image_type(work, file) ? give_image(work, file)
                                                    : give_content(work, file));
    E2B__END(task);
}

/* Some clients fill in each default, which asks for nothing. */
static e2b_status check(mcp_call *call, e2b_error *error) {
    const mcp_read_file_arguments *arguments = call->arguments;
    bool has_limit = arguments->limit.present && arguments->limit.value != DEFAULT_READ_SIZE;
    if (is_by_lines(arguments) && (arguments->offset.value > 0 || has_limit)) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "offset and limit count bytes, and cannot go with startLine or lineCount");
    }
    return E2B_OK;
}

const mcp_handler mcp_read_file_handler = {
    .step = step, .traits = MCP_WAKES_SANDBOX, .check = check};
