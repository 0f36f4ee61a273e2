#include "sdk/template/dockerfile/heredocs.h"

#include "base/shell_word.h"
#include "sdk/template/dockerfile/words.h"

#include <inttypes.h>
#include <string.h>

#define TARGET "\"$e2b_target\""

/* A name for the end that no line of the body can be taken for. */
static const char *terminator_for(e2b__dockerfile *file, const char *body) {
    e2b__buffer name = {0};
    e2b__buffer_add_text(&name, "E2B_HEREDOC");
    while (!name.failed && strstr(body, name.data)) {
        e2b__buffer_add_char(&name, '_');
    }
    return e2b__dockerfile_keep(file, &name);
}

/* Docker expands a heredoc's variables, but runs none of its commands. */
static const char *with_only_variables(e2b__dockerfile *file, const char *body) {
    e2b__buffer safe = {0};
    for (; *body; body++) {
        bool is_escaped = *body == '\\' && body[1];
        body += is_escaped;
        bool is_variable = *body == '$' && !is_escaped && body[1] != '(' && body[1] != '[';
        e2b__buffer_add_text(&safe, strchr("\\`$", *body) && !is_variable ? "\\" : "");
        e2b__buffer_add_char(&safe, *body);
    }
    return e2b__dockerfile_keep(file, &safe);
}

/* A line that writes the body to the target, and goes on with `then` if that works. */
static void add_writing(e2b__dockerfile *file, e2b__buffer *out, const char *body, bool expands,
                        const char *then) {
    const char *text = expands ? with_only_variables(file, body) : body;
    const char *end = terminator_for(file, text);
    const char *quote = expands ? "" : "'";
    e2b__buffer_format(out, "cat <<%s%s%s >" TARGET "%s\n%s%s", quote, end, quote, then, text, end);
}

const char *e2b__heredoc_run(e2b__dockerfile *file, const char *line,
                             const e2b__heredoc *heredocs) {
    const char *rest = line;
    e2b__dockerfile_word(file, &rest);
    bool is_script = !heredocs->next && strncmp(line, "<<", 2) == 0 &&
                     (!*rest || strcmp(rest, heredocs->name) == 0);
    e2b__buffer out = {0};
    if (!is_script) {
        e2b__buffer_add_text(&out, line);
        for (const e2b__heredoc *heredoc = heredocs; heredoc; heredoc = heredoc->next) {
            e2b__buffer_format(&out, "\n%s%s", heredoc->body, heredoc->name);
        }
    } else if (strncmp(heredocs->body, "#!", 2) == 0) {
        e2b__buffer_add_text(&out, "e2b_target=$(mktemp) && trap 'rm -f " TARGET "' EXIT && ");
        add_writing(file, &out, heredocs->body, false, " && chmod +x " TARGET " && " TARGET);
    } else {
        e2b__buffer_add_text(&out, heredocs->body);
    }
    return e2b__dockerfile_keep(file, &out);
}

static const char *owner_and_mode(e2b__dockerfile *file, const e2b_template_step *copy) {
    e2b__buffer out = {0};
    if (copy->user) {
        e2b__buffer_add_text(&out, " && chown -- ");
        e2b__shell_word_write(&out, copy->user);
        e2b__buffer_add_text(&out, " " TARGET);
    }
    if (copy->mode.present) {
        e2b__buffer_format(&out, " && chmod -- %" PRIo32 " " TARGET, copy->mode.value);
    }
    return e2b__dockerfile_keep(file, &out);
}

const char *e2b__heredoc_copy(e2b__dockerfile *file, const e2b__heredoc *heredoc,
                              const e2b_template_step *copy) {
    e2b__buffer out = {0};
    e2b__buffer_add_text(&out, "e2b_target=");
    e2b__shell_word_write(&out, copy->to);
    e2b__buffer_add_text(&out, "\nif [[ " TARGET " == */ || -d " TARGET " ]]; then e2b_target+=/");
    e2b__shell_word_write(&out, heredoc->name);
    e2b__buffer_add_text(&out, "; fi\nmkdir -p -- \"$(dirname -- " TARGET ")\" && ");
    add_writing(file, &out, heredoc->body, !heredoc->is_quoted, owner_and_mode(file, copy));
    return e2b__dockerfile_keep(file, &out);
}
