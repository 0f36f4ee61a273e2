#include "mcp/cli/secret_input.h"

#include "base/fail.h"
#include "base/local_file.h"
#include "base/saved_text.h"

#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

static e2b_status ask(const char *name, struct termios usual, e2b__buffer *line, e2b_error *error) {
    struct termios hidden = usual;
    hidden.c_lflag = (hidden.c_lflag & ~(tcflag_t)ECHO) | ECHONL;
    if (tcsetattr(STDIN_FILENO, TCSANOW, &hidden) != 0) {
        return E2B__FAIL_ERRNO(error, "turn off the terminal's echo");
    }
    (void)fprintf(stderr, "Paste %s: ", name);
    for (int next; (next = getchar()) != EOF && next != '\n';) {
        e2b__buffer_add_char(line, (char)next);
    }
    (void)tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    return line->failed ? E2B__FAIL_MEMORY(error) : E2B_OK;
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
    struct termios terminal;
    char *text = NULL;
    e2b_status status = tcgetattr(STDIN_FILENO, &terminal) == 0
                            ? ask(name, terminal, &saved, error)
                            : e2b__local_read_all(STDIN_FILENO, "standard input", &saved, error);
    if (status == E2B_OK) {
        status = e2b__saved_text_decode((e2b_bytes){e2b__buffer_text(&saved), saved.size}, arena,
                                        &text, error);
    }
    e2b__buffer_release(&saved);
    E2B__TRY(status == E2B_ERROR_INVALID_ARGUMENT ? E2B_OK : status);
    *secret = status == E2B_OK ? only_word(text) : NULL;
    return *secret ? E2B_OK
                   : E2B__FAIL(error, E2B_ERROR_CONFIGURATION,
                               "standard input must hold %s, and nothing else", name);
}
