/* What the user is told about the choice. */
#include "sdk/workspace/choice/choice.h"

#include "base/local_file.h"
#include "base/posix.h"
#include "base/utf8.h"

#include <inttypes.h>

enum {
    LONGEST_SENTENCE = 1024,
    /* After this, no more is said of single files and repositories. */
    LONG_NOTE = 2048
};

E2B__PRINTF(2, 0)
static void add_sentence(e2b__choice *choice, const char *format, va_list arguments) {
    e2b__buffer text = {0};
    char printable[LONGEST_SENTENCE];
    e2b__buffer_vformat(&text, format, arguments);
    e2b__copy_printable(printable, sizeof printable, e2b__buffer_text(&text));
    e2b__buffer_format(&choice->note, "%s%s", choice->note.size > 0 ? " " : "", printable);
    choice->note.failed |= text.failed;
    e2b__buffer_release(&text);
}

E2B__PRINTF(2, 3) static void say(e2b__choice *choice, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_sentence(choice, format, arguments);
    va_end(arguments);
}

void e2b__choice_note(e2b__choice *choice, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (choice->note.size < LONG_NOTE) {
        add_sentence(choice, format, arguments);
    }
    va_end(arguments);
}

static const char *flaw_in(const e2b__buffer *text) {
    const char *data = e2b__buffer_text(text);
    if (memchr(data, '\0', text->size)) {
        return "is UTF-16, or holds NUL bytes";
    }
    const char *carriage_return = strchr(data, '\r');
    return carriage_return && carriage_return[1] && !strchr(data, '\n')
               ? "ends its lines with CR alone"
               : NULL;
}

e2b_status e2b__choice_check_ignore_file(e2b__choice *choice, const char *path, e2b_error *error) {
    struct stat found;
    if (fstatat(choice->top, path, &found, AT_SYMLINK_NOFOLLOW) != 0) {
        return E2B_OK;
    }
    e2b__buffer text = {0};
    e2b_status status =
        S_ISREG(found.st_mode) ? e2b__local_read(choice->top, path, &text, error) : E2B_OK;
    const char *flaw = S_ISLNK(found.st_mode) ? "is a symbolic link" : flaw_in(&text);
    e2b__buffer_release(&text);
    if (flaw) {
        e2b__choice_note(choice,
                         "%s %s, so git misses its rules, and files that it names may have been "
                         "sent. Make it a plain UTF-8 file.",
                         path, flaw);
    }
    return status;
}

static void explain_nothing(e2b__choice *choice, const char *outer_rule) {
    if (outer_rule) {
        say(choice,
            "No file was sent, since the repository around this folder ignores all of it (%s). "
            "To send it anyway, pass `ignore`.",
            outer_rule);
    } else if (choice->selection->ignored > 0) {
        say(choice, "No file was sent, since all are left out by %s%s%s.",
            choice->replaces_git_rules ? "`ignore`" : "git's ignore rules",
            choice->patterns.latest && !choice->replaces_git_rules ? " or .dockerignore" : "",
            choice->exclude.size > 0 ? " or `exclude`" : "");
    } else {
        say(choice, "No file was sent, since the folder holds none.");
    }
}

static void explain_lack_of_git(e2b__choice *choice) {
    bool has_repository = choice->scopes->prefix || choice->scopes->next;
    if (has_repository) {
        say(choice, "%s, so no history was sent%s.", choice->lacks_git,
            choice->has_asked_sandbox
                ? ", and tracked files that an ignore rule names could not be "
                  "told from ignored ones, and were left out"
                : "");
    } else if (choice->has_asked_sandbox) {
        say(choice, "%s, so the sandbox's git chose the files.", choice->lacks_git);
    }
}

void e2b__choice_sum_up(e2b__choice *choice, const char *outer_rule) {
    if (choice->file_count == 0) {
        explain_nothing(choice, outer_rule);
    }
    if (choice->lacks_git) {
        explain_lack_of_git(choice);
    } else if (choice->file_count > 0 && e2b__text_is_set(choice->scopes->prefix)) {
        say(choice, "This folder is only a part of a repository, whose history was not sent.");
    }
    if (choice->let_through > 0) {
        say(choice,
            "`ignore` replaces git's rules, and let through %" PRIu64
            " %s that git ignores, such as %s. Use `exclude` to add to git's rules.",
            choice->let_through, choice->let_through == 1 ? "file" : "files",
            choice->first_let_through);
    }
    for (const e2b__scope *scope = choice->scopes; scope; scope = scope->next) {
        if (scope->withheld && scope->sends_history) {
            say(choice,
                "%s was left out, but it is tracked, so its contents are still in the history that "
                "was sent. To prevent that, leave out .git too.",
                scope->withheld);
            break;
        }
    }
}
