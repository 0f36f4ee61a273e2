#include "mcp/cli/secret_input.h"

#include "base/fail.h"
#include "base/saved_text.h"
#include "common/loop/ending.h"
#include "common/loop/hidden_input.h"

#include <string.h>

static e2b_status ask(const char *name, e2b__buffer *answer, e2b_error *error) {
    e2b__buffer prompt = {0};
    e2b__buffer_format(&prompt, "Paste %s: ", name);
    ending_catch(ENDING_ANY_SECOND);
    e2b_status status = hidden_input_read(e2b__buffer_text(&prompt), answer, error);
    e2b__buffer_release(&prompt);
    ending_finish();
    return status;
}

/* NULL unless there is one word, with nothing but blanks and line ends around it. */
static char *only_word(char *text) {
    static const char blanks[] = " \t\n";
    char *word = text + strspn(text, blanks);
    char *end = word;
    while (*end > ' ' && *end <= '~') {
        end++;
    }
    if (end == word || end[strspn(end, blanks)]) {
        return NULL;
    }
    *end = '\0';
    return word;
}

e2b_status mcp_read_secret(const char *name, e2b__arena *arena, const char **secret,
                           e2b_error *error) {
    e2b__buffer saved = {0};
    char *text = NULL;
    e2b_status status = ask(name, &saved, error);
    if (status != E2B_OK) {
        e2b__buffer_release(&saved);
        return status;
    }
    status = e2b__saved_text_decode((e2b_bytes){e2b__buffer_text(&saved), saved.size}, arena, &text,
                                    error);
    e2b__buffer_release(&saved);
    E2B__TRY(status == E2B_ERROR_INVALID_ARGUMENT ? E2B_OK : status);
    *secret = status == E2B_OK ? only_word(text) : NULL;
    return *secret ? E2B_OK
                   : E2B__FAIL(error, E2B_ERROR_CONFIGURATION,
                               "standard input must hold %s, and nothing else", name);
}
