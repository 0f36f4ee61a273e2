#include "sdk/template/dockerfile/steps.h"

#include "sdk/template/dockerfile/heredocs.h"
#include "sdk/template/dockerfile/words.h"
#include "sdk/tree/wildcard.h"

#include <stdlib.h>
#include <string.h>

/* Flags that E2B has nothing for. */
static const char *const RUN_FLAGS[] = {"--mount", "--network", "--security", "--device", NULL};
static const char *const COPY_FLAGS[] = {"--link",     "--exclude",      "--parents", "--unpack",
                                         "--checksum", "--keep-git-dir", NULL};

/* Cuts NAME=VALUE in two. With no = the value is NULL. */
static e2b_string_entry split_pair(e2b__dockerfile *file, const char *word) {
    size_t size = strcspn(word, "=");
    return (e2b_string_entry){e2b__dockerfile_copy(file, word, size),
                              word[size] ? word + size + 1 : NULL};
}

static bool take_flag(e2b__dockerfile *file, const char **rest, e2b_string_entry *flag) {
    const char *word = strncmp(*rest, "--", 2) == 0 ? e2b__dockerfile_word(file, rest) : NULL;
    if (word) {
        *flag = split_pair(file, word);
    }
    return word;
}

static e2b_status drop_flag(e2b__dockerfile *file, const char *name, const char *const *known) {
    for (; *known; known++) {
        if (strcmp(name, *known) == 0) {
            e2b__dockerfile_warn(file, name, "is left out, since E2B has nothing like it");
            return E2B_OK;
        }
    }
    return E2B__BAD_SYNTAX(file, "the flag %s is unknown, or lacks its value", name);
}

e2b_status e2b__dockerfile_take_run(e2b__dockerfile *file, const e2b__instruction *instruction) {
    const char *line = instruction->rest;
    for (e2b_string_entry flag; take_flag(file, &line, &flag);) {
        E2B__TRY(drop_flag(file, flag.key, RUN_FLAGS));
    }
    e2b_string_list words;
    if (e2b__dockerfile_json(file, line, &words)) {
        line = e2b__dockerfile_join(file, words);
    } else if (instruction->heredocs) {
        line = e2b__heredoc_run(file, line, instruction->heredocs);
    }
    e2b__dockerfile_add_step(file, (e2b_template_step){.run = line});
    return *line ? E2B_OK : E2B__BAD_SYNTAX(file, "RUN needs a command");
}

static e2b_status take_copy_flag(e2b__dockerfile *file, e2b_string_entry flag,
                                 e2b_template_step *copy) {
    if (strcmp(flag.key, "--from") == 0) {
        return E2B__CANNOT_BUILD(file,
                                 "--from is unsupported: E2B builds one stage, and copies only "
                                 "from the build's directory");
    }
    if (flag.value && strcmp(flag.key, "--chown") == 0) {
        return e2b__dockerfile_expand(file, flag.value, &copy->user);
    }
    if (!flag.value || strcmp(flag.key, "--chmod") != 0) {
        return drop_flag(file, flag.key, COPY_FLAGS);
    }
    const char *mode;
    E2B__TRY(e2b__dockerfile_expand(file, flag.value, &mode));
    if (!*mode || mode[strspn(mode, "01234567")] || strlen(mode) > strlen("7777")) {
        return E2B__CANNOT_BUILD(file, "--chmod=%s is unsupported: give a mode such as 755", mode);
    }
    E2B_SET(copy->mode, (uint32_t)strtoul(mode, NULL, 8));
    return E2B_OK;
}

static bool is_archive(const char *path) {
    const char *ending = strrchr(path, '.');
    return strstr(path, ".tar.") ||
           (ending && (strcmp(ending, ".tar") == 0 || strcmp(ending, ".tgz") == 0));
}

static e2b_status add_copy(e2b__dockerfile *file, const e2b__instruction *instruction,
                           const char *raw, e2b_template_step copy) {
    E2B__TRY(e2b__dockerfile_expand(file, raw, &copy.copy));
    if (strstr(copy.copy, "://") || strncmp(copy.copy, "git@", strlen("git@")) == 0) {
        return E2B__CANNOT_BUILD(file, "a URL as a source is unsupported: fetch it with RUN");
    }
    /* To Docker, the build's directory is the root. */
    copy.copy += strspn(copy.copy, "/");
    copy.copy = *copy.copy ? copy.copy : ".";
    e2b__buffer clean = {0};
    bool is_inside = e2b__path_clean(&clean, copy.copy);
    e2b__buffer_release(&clean);
    if (!is_inside) {
        return E2B__BAD_SYNTAX(file, "%s is outside the build's directory", copy.copy);
    }
    if (strcmp(instruction->keyword, "ADD") == 0 && is_archive(copy.copy)) {
        e2b__dockerfile_warn(file, copy.copy, "is copied as it is, and not unpacked");
    }
    e2b__dockerfile_add_step(file, copy);
    return E2B_OK;
}

static e2b_string_list copy_words(e2b__dockerfile *file, const char *rest) {
    e2b_string_list words;
    if (e2b__dockerfile_json(file, rest, &words)) {
        return words;
    }
    e2b__buffer items = {0};
    for (const char *word; (word = e2b__dockerfile_word(file, &rest));) {
        e2b__buffer_add(&items, &word, sizeof word);
        if (strcmp(word, "<<") == 0 || strcmp(word, "<<-") == 0) {
            e2b__dockerfile_word(file, &rest); /* The heredoc's name. */
        }
    }
    size_t count = items.size / sizeof *words.items;
    words.items = (const void *)e2b__dockerfile_keep(file, &items);
    words.count = file->out_of_memory ? 0 : count;
    return words;
}

e2b_status e2b__dockerfile_take_copy(e2b__dockerfile *file, const e2b__instruction *instruction) {
    const char *rest = instruction->rest;
    e2b_template_step copy = {0};
    for (e2b_string_entry flag; take_flag(file, &rest, &flag);) {
        E2B__TRY(take_copy_flag(file, flag, &copy));
    }
    e2b_string_list words = copy_words(file, rest);
    if (words.count < 2) {
        return E2B__BAD_SYNTAX(file, "%s needs a source and a destination", instruction->keyword);
    }
    E2B__TRY(e2b__dockerfile_expand(file, words.items[words.count - 1], &copy.to));
    const e2b__heredoc *heredoc = instruction->heredocs;
    for (size_t i = 0; i + 1 < words.count; i++) {
        if (heredoc && strcmp(words.items[i], heredoc->marker) == 0) {
            const char *line = e2b__heredoc_copy(file, heredoc, &copy);
            e2b__dockerfile_add_step(file, (e2b_template_step){.run = line, .user = "root"});
            heredoc = heredoc->next;
        } else {
            E2B__TRY(add_copy(file, instruction, words.items[i], copy));
        }
    }
    return heredoc ? E2B__BAD_SYNTAX(file, "a heredoc cannot be the destination") : E2B_OK;
}

/* The step's value is expanded when it is built. The one worked out here is for later words. */
static e2b_status add_variable(e2b__dockerfile *file, e2b_string_entry raw, e2b__buffer *entries,
                               const e2b__variable **latest) {
    e2b__variable *variable = e2b__arena_array(file->arena, 1, sizeof *variable);
    if (!variable) {
        return E2B__FAIL_MEMORY(file->error);
    }
    E2B__TRY(e2b__dockerfile_expand(file, raw.key, &variable->name));
    if (!*variable->name) {
        return E2B__BAD_SYNTAX(file, "a variable has no name");
    }
    e2b_string_entry entry = {variable->name, NULL};
    bool has_literal_dollar = false;
    if (raw.value) {
        E2B__TRY(e2b__dockerfile_unquote(file, raw.value, &entry.value, &has_literal_dollar));
        E2B__TRY(e2b__dockerfile_expand(file, raw.value, &variable->value));
    } else {
        const char *known = e2b__dockerfile_variable(file, entry.key, strlen(entry.key));
        entry.value = variable->value = known ? known : "";
    }
    if (has_literal_dollar) {
        e2b__dockerfile_warn(file, entry.key, "has a quoted $, which E2B expands all the same");
    }
    variable->earlier = *latest;
    *latest = variable;
    e2b__buffer_add(entries, &entry, sizeof entry);
    return E2B_OK;
}

static e2b_status add_variables(e2b__dockerfile *file, const char *rest, bool needs_values,
                                e2b__buffer *entries) {
    /* As in Docker, a value sees only what was set before its instruction. */
    const e2b__variable *latest = file->variables;
    for (const char *word; (word = e2b__dockerfile_word(file, &rest));) {
        e2b_string_entry raw = split_pair(file, word);
        if (needs_values && !raw.value) {
            if (entries->size > 0 || !*rest) {
                return E2B__BAD_SYNTAX(file, "%s has no value: write NAME=VALUE", word);
            }
            raw.value = rest; /* The old form, ENV NAME all the rest. */
            rest = "";
        }
        E2B__TRY(add_variable(file, raw, entries, &latest));
    }
    file->variables = latest;
    return E2B_OK;
}

static e2b_status take_variables(e2b__dockerfile *file, const char *rest, bool needs_values) {
    e2b__buffer entries = {0};
    e2b_status status = add_variables(file, rest, needs_values, &entries);
    e2b_string_map envs = {.count = entries.size / sizeof *envs.items};
    envs.items = (const void *)e2b__dockerfile_keep(file, &entries);
    e2b__dockerfile_add_step(file, (e2b_template_step){.envs = envs});
    return status;
}

e2b_status e2b__dockerfile_take_env(e2b__dockerfile *file, const e2b__instruction *instruction) {
    return take_variables(file, instruction->rest, true);
}

e2b_status e2b__dockerfile_take_arg(e2b__dockerfile *file, const e2b__instruction *instruction) {
    return take_variables(file, instruction->rest, false);
}
