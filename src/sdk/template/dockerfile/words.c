#include "sdk/template/dockerfile/words.h"

#include "base/shell_word.h"
#include "codec/json_parse.h"

#include <string.h>

#define BLANKS " \t"
#define NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"

enum {
    DEEPEST_DEFAULT = 32,
    /* A few lines of ENV A=$A$A would otherwise fill any memory. */
    MOST_EXPANDED_BYTES = 16 * 1024 * 1024
};

typedef struct expansion {
    e2b__dockerfile *file;
    bool expands;
    /* Its quotes and escapes are gone already, but for those inside ${...}. */
    bool is_unquoted;
    bool has_literal_dollar;
    int depth;
    e2b__buffer out;
} expansion;

const char *e2b__dockerfile_word(e2b__dockerfile *file, const char **text) {
    const char *start = *text + strspn(*text, BLANKS);
    const char *end = start;
    for (int quote = 0; *end && (quote || !strchr(BLANKS, *end)); end++) {
        if (*end == file->escape && quote != '\'' && end[1]) {
            end++;
        } else if (quote ? *end == quote : *end == '"' || *end == '\'') {
            quote = quote ? 0 : (unsigned char)*end;
        }
    }
    *text = end + strspn(end, BLANKS);
    return end > start ? e2b__dockerfile_copy(file, start, (size_t)(end - start)) : NULL;
}

bool e2b__dockerfile_json(e2b__dockerfile *file, const char *text, e2b_string_list *words) {
    cJSON *array = NULL;
    e2b_status status =
        *text == '[' ? e2b__json_parse(text, strlen(text), 1, &array, NULL) : E2B_ERROR_MALFORMED;
    file->out_of_memory = file->out_of_memory || status == E2B_ERROR_NO_MEMORY;
    bool is_list = status == E2B_OK;
    e2b__buffer items = {0};
    const cJSON *item;
    cJSON_ArrayForEach(item, array) {
        is_list = is_list && cJSON_IsString(item);
        if (is_list) {
            const char *word =
                e2b__dockerfile_copy(file, item->valuestring, strlen(item->valuestring));
            e2b__buffer_add(&items, &word, sizeof word);
        }
    }
    cJSON_Delete(array);
    size_t count = items.size / sizeof *words->items;
    words->items = (const void *)e2b__dockerfile_keep(file, &items);
    words->count = is_list && !file->out_of_memory ? count : 0;
    return is_list;
}

const char *e2b__dockerfile_join(e2b__dockerfile *file, e2b_string_list words) {
    e2b__buffer line = {0};
    for (size_t i = 0; i < words.count; i++) {
        e2b__buffer_add_text(&line, i > 0 ? " " : "");
        e2b__shell_word_write(&line, words.items[i]);
    }
    return e2b__dockerfile_keep(file, &line);
}

const char *e2b__dockerfile_variable(const e2b__dockerfile *file, const char *name, size_t size) {
    for (const e2b__variable *known = file->variables; known; known = known->earlier) {
        if (strncmp(known->name, name, size) == 0 && !known->name[size]) {
            return known->value;
        }
    }
    return NULL;
}

static e2b_status add_text(expansion *self, const char *text, const char *end);

static e2b_status add_value(expansion *self, const char *value) {
    self->file->expanded_size += strlen(value);
    if (self->file->expanded_size > MOST_EXPANDED_BYTES) {
        return E2B__FAIL(self->file->error, E2B_ERROR_LIMIT,
                         "its variables expand to more than the limit of %d bytes",
                         MOST_EXPANDED_BYTES);
    }
    e2b__buffer_add_text(&self->out, value);
    return E2B_OK;
}

static const char *closing_brace(const char *text, const char *end) {
    for (size_t open = 0; text < end; text++) {
        open += *text == '{';
        if (*text == '}' && --open == 0) {
            return text;
        }
    }
    return NULL;
}

/* For ${NAME}, ${NAME:-default} and ${NAME:+alternative}, with or without the colon. */
static e2b_status add_braced(expansion *self, const char *dollar, const char *brace) {
    const char *name = dollar + strlen("${");
    const char *modifier = name + strspn(name, NAME_CHARACTERS);
    const char *value = e2b__dockerfile_variable(self->file, name, (size_t)(modifier - name));
    const char *sign = modifier + (*modifier == ':');
    if (!self->expands || !((modifier == brace && value) || *sign == '-' || *sign == '+')) {
        e2b__buffer_add(&self->out, dollar, (size_t)(brace + 1 - dollar));
        return E2B_OK;
    }
    bool is_set = value && (*value || *modifier != ':');
    if (*sign == '+' ? !is_set : is_set) {
        return add_value(self, is_set ? value : "");
    }
    if (++self->depth > DEEPEST_DEFAULT) {
        return E2B__BAD_SYNTAX(self->file, "${...} is nested too deeply");
    }
    E2B__TRY(add_text(self, sign + 1, brace));
    self->depth--;
    return E2B_OK;
}

static e2b_status add_variable(expansion *self, const char **text, const char *end) {
    const char *dollar = *text;
    if (dollar[1] == '{') {
        const char *brace = closing_brace(dollar + 1, end);
        if (!brace && self->is_unquoted) {
            *text = end;
            e2b__buffer_add(&self->out, dollar, (size_t)(end - dollar));
            return E2B_OK;
        }
        if (!brace) {
            return E2B__BAD_SYNTAX(self->file, "a ${ is not closed");
        }
        *text = brace + 1;
        return add_braced(self, dollar, brace);
    }
    size_t size = strspn(dollar + 1, NAME_CHARACTERS);
    const char *value =
        self->expands ? e2b__dockerfile_variable(self->file, dollar + 1, size) : NULL;
    *text += 1 + size;
    if (!value) {
        e2b__buffer_add(&self->out, dollar, 1 + size);
    }
    return value ? add_value(self, value) : E2B_OK;
}

/* If what was added since `start` ends in $NAME, makes that ${NAME}. */
static void close_name(e2b__buffer *out, size_t start) {
    size_t name = out->size;
    while (name > start && strchr(NAME_CHARACTERS, out->data[name - 1])) {
        name--;
    }
    size_t size = out->size - name;
    if (size > 0 && name > start && out->data[name - 1] == '$' && e2b__buffer_extend(out, 2)) {
        memmove(out->data + name + 1, out->data + name, size);
        out->data[name] = '{';
        out->data[name + 1 + size] = '}';
    }
}

/* A variable that is left for later must not run into the text after it. */
static e2b_status add_variable_apart(expansion *self, const char **text, const char *end) {
    size_t start = self->out.size;
    E2B__TRY(add_variable(self, text, end));
    const char *next = *text + strspn(*text, "\"'");
    if (next < end && (strchr(NAME_CHARACTERS "$", *next) || *next == self->file->escape)) {
        close_name(&self->out, start);
    }
    return E2B_OK;
}

/* Inside double quotes, only a few characters can be escaped. */
static bool is_escape(const expansion *self, const char *text, int quote) {
    char escape = self->file->escape;
    return *text == escape && quote != '\'' &&
           (!quote || text[1] == '"' || text[1] == '$' || text[1] == escape);
}

static e2b_status add_text(expansion *self, const char *text, const char *end) {
    int quote = 0;
    while (text < end) {
        if (*text == '$' && quote != '\'') {
            E2B__TRY(add_variable_apart(self, &text, end));
        } else if (self->is_unquoted && self->depth == 0) {
            e2b__buffer_add_char(&self->out, *text++);
        } else if (quote ? *text == quote : *text == '"' || *text == '\'') {
            quote = quote ? 0 : (unsigned char)*text;
            text++;
        } else {
            text += text + 1 < end && is_escape(self, text, quote);
            self->has_literal_dollar = self->has_literal_dollar || *text == '$';
            e2b__buffer_add_char(&self->out, *text++);
        }
    }
    return quote ? E2B__BAD_SYNTAX(self->file, "a %c is not closed", quote) : E2B_OK;
}

static e2b_status convert(expansion *self, const char *raw, const char **word) {
    e2b_status status = add_text(self, raw, raw + strlen(raw));
    *word = e2b__dockerfile_keep(self->file, &self->out);
    return status;
}

e2b_status e2b__dockerfile_unquote(e2b__dockerfile *file, const char *raw, const char **word,
                                   bool *has_literal_dollar) {
    expansion self = {.file = file};
    E2B__TRY(convert(&self, raw, word));
    if (has_literal_dollar) {
        *has_literal_dollar = self.has_literal_dollar;
    }
    return E2B_OK;
}

e2b_status e2b__dockerfile_expand(e2b__dockerfile *file, const char *raw, const char **word) {
    return convert(&(expansion){.file = file, .expands = true}, raw, word);
}

e2b_status e2b__dockerfile_substitute(e2b__dockerfile *file, const char *text, const char **word) {
    return convert(&(expansion){.file = file, .expands = true, .is_unquoted = true}, text, word);
}
