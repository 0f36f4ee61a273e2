/* Which of a repository's settings travel: none that names a program or can hold a secret. */
#include "sdk/workspace/history/description.h"

typedef enum treatment {
    LEFT_OUT,
    AS_IT_IS,
    AS_ADDRESS
} treatment;

/* git prints sections and names in lower case. A section's final dot means any subsection. */
static const struct {
    const char *section;
    const char *name;
    treatment treatment;
} ALLOWED[] = {
    {"core", "autocrlf", AS_IT_IS},       {"core", "eol", AS_IT_IS},
    {"core", "filemode", AS_IT_IS},       {"core", "quotepath", AS_IT_IS},
    {"core", "sparsecheckout", AS_IT_IS}, {"core", "sparsecheckoutcone", AS_IT_IS},
    {"core", "symlinks", AS_IT_IS},       {"status", "showuntrackedfiles", AS_IT_IS},
    {"user", "email", AS_IT_IS},          {"user", "name", AS_IT_IS},
    {"branch.", "merge", AS_IT_IS},       {"branch.", "remote", AS_ADDRESS},
    {"remote.", "fetch", AS_IT_IS},       {"remote.", "partialclonefilter", AS_IT_IS},
    {"remote.", "promisor", AS_IT_IS},    {"remote.", "url", AS_ADDRESS},
    {"submodule", "active", AS_IT_IS},    {"submodule.", "active", AS_IT_IS},
    {"submodule.", "ignore", AS_IT_IS},   {"submodule.", "url", AS_ADDRESS},
};

static treatment treatment_of(const char *key) {
    const char *first = strchr(key, '.');
    const char *last = strrchr(key, '.');
    /* A fetch from an address can make that the name of a remote. */
    if (!first || strchr(key, ':')) {
        return LEFT_OUT;
    }
    e2b_bytes section = {key, (size_t)(first - key) + (first != last)};
    for (size_t i = 0; i < sizeof ALLOWED / sizeof *ALLOWED; i++) {
        if (e2b__field_is(section, ALLOWED[i].section) && strcmp(last + 1, ALLOWED[i].name) == 0) {
            return ALLOWED[i].treatment;
        }
    }
    return LEFT_OUT;
}

/* Adds it without user, password, query or fragment. False if it is not plain where those end, or
 * if it is for a helper, as "ext::COMMAND" is. */
static bool add_address(e2b__buffer *out, const char *address) {
    const char *colon = address + strcspn(address, ":/");
    if (*colon != ':') {
        e2b__buffer_add_text(out, address);
        return true;
    }
    const char *host = strncmp(colon, "://", strlen("://")) == 0 ? colon + strlen("://") : address;
    size_t authority = strcspn(host, "/?#");
    const char *at = strrchr(host, '@');
    bool is_at_later = at && at >= host + authority;
    if (colon[1] == ':' || (is_at_later && strcspn(host, ":@") < authority)) {
        return false;
    }
    e2b__buffer_add(out, address, (size_t)(host - address));
    host = at && !is_at_later ? at + 1 : host;
    e2b__buffer_add(out, host, strcspn(host, "?#"));
    return true;
}

static void add_setting(e2b__description *description, const char *key, const char *value) {
    treatment chosen = treatment_of(key);
    e2b__buffer address = {0};
    if (chosen == AS_IT_IS || (chosen == AS_ADDRESS && add_address(&address, value))) {
        e2b__description_add(
            description, "setting", e2b__field_of(key),
            e2b__field_of(chosen == AS_IT_IS ? value : e2b__buffer_text(&address)));
    }
    description->facts.failed |= address.failed;
    e2b__buffer_release(&address);
}

/* A record is "KEY\nVALUE", or a key alone for true. */
void e2b__description_add_settings(e2b__description *description, e2b_bytes listing) {
    e2b__buffer key = {0};
    while (listing.size > 0) {
        e2b_bytes rest = e2b__field_take(&listing, '\0');
        bool has_value = memchr(rest.data, '\n', rest.size);
        e2b_bytes name = e2b__field_take(&rest, '\n');
        const char *value = has_value ? rest.data : "true";
        e2b__buffer_truncate(&key, 0);
        /* An older git's way to say the same. */
        if (e2b__field_is(name, "extensions.partialclone")) {
            e2b__buffer_format(&key, "remote.%s.promisor", value);
            value = "true";
        } else {
            e2b__buffer_add(&key, name.data, name.size);
        }
        const char *last = strrchr(e2b__buffer_text(&key), '.');
        description->is_partial |=
            last && strcmp(last, ".promisor") == 0 && strcmp(value, "false") != 0;
        add_setting(description, e2b__buffer_text(&key), value);
    }
    description->facts.failed |= key.failed;
    e2b__buffer_release(&key);
}
