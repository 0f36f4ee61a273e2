#include "cli/secret_value.h"

#include "base/saved_text.h"
#include "base/utf8.h"
#include "cli/print.h"
#include "common/loop/hidden_input.h"
#include "common/loop/streams.h"

#define REFUSE(self, ...) E2B__FAIL(&(self)->error, E2B_ERROR_INVALID_ARGUMENT, __VA_ARGS__)

static void drop_line_end(e2b__buffer *text) {
    size_t size = text->size;
    if (size > 0 && text->data[size - 1] == '\n') {
        e2b__buffer_truncate(text, size - (size > 1 && text->data[size - 2] == '\r' ? 2 : 1));
    }
}

static e2b_status take_value(cli *self, e2b__buffer *text, const char **value) {
    bool is_exact = cli_value(self, "--keep-newline");
    if (!is_exact) {
        drop_line_end(text);
    }
    const char *start = e2b__buffer_text(text);
    if (strlen(start) != text->size || !e2b__utf8_is_valid(start, text->size)) {
        return REFUSE(self, "the value must be UTF-8 text with no NUL");
    }
    *value = cli_take(self, text);
    /* Some editors add one, and nobody could see it in a value that cannot be read back. */
    if (!is_exact) {
        *value = e2b__without_bom((e2b_bytes){*value, strlen(*value)}).data;
    }
    return **value ? E2B_OK : REFUSE(self, "the value on standard input is empty");
}

e2b_status cli_read_secret_value(cli *self, const char **value) {
    e2b__buffer text;
    if (stream_is_terminal(STREAM_INPUT)) {
        cli_warn_ignored(self, "--keep-newline", "Enter only ends a value that is typed");
    }
    e2b_status status = hidden_input_read("Value (it is not shown): ", &text, &self->error);
    status = status == E2B_OK ? take_value(self, &text, value) : status;
    e2b__buffer_release(&text);
    return status;
}
