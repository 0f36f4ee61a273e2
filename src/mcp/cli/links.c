/* `e2b-mcp links`. All input is read and checked before the file is locked. */
#include "mcp/cli/commands.h"

#include "base/fail.h"
#include "codec/json_write.h"
#include "mcp/cli/secret_input.h"
#include "mcp/hosting/links/file.h"

#include <inttypes.h>
#include <string.h>

typedef struct amendment {
    mcp_options *options;
    const char *path;
    const char *name;   /* The link's, or NULL if the command takes none. */
    const char *secret; /* From standard input, or NULL. */
    e2b__buffer *out;
} amendment;

static amendment amendment_of(cli *self) {
    const opt_line *line = &self->options.line;
    return (amendment){&self->options, opt_value(line, "--file"), line->operands[0], NULL,
                       &self->out};
}

/* The items from every use of the setting's flag. */
static e2b_status read_list(mcp_options *options, const mcp_setting *setting, e2b_string_list *list,
                            e2b_error *error) {
    const char *separators = setting->kind == MCP_SETTING_NAMES ? ", " : "";
    e2b__buffer items = {0};
    for (const opt_given *given = NULL; (given = opt_next(&options->line, setting->flag, given));) {
        char *copy = e2b__arena_text(&options->arena, given->value);
        char *rest = NULL;
        items.failed = items.failed || !copy;
        for (char *item = copy ? strtok_r(copy, separators, &rest) : NULL; item;
             item = strtok_r(NULL, separators, &rest)) {
            e2b__buffer_add(&items, &item, sizeof item);
        }
    }
    list->count = items.size / sizeof *list->items;
    list->items = (const void *)e2b__arena_take(&options->arena, &items);
    return list->items ? E2B_OK : E2B__FAIL_MEMORY(error);
}

/* Gives a link its name and the settings that were given, which it borrows. */
static e2b_status apply_settings(const amendment *self, mcp_link *link, e2b_error *error) {
    const opt_line *line = &self->options->line;
    link->name = self->name;
    link->rate = opt_find(line, "--rate") ? self->options->link_rate : link->rate;
    const opt_given *most = opt_find(line, "--max-sandboxes");
    if (most) {
        int32_t count = 0;
        E2B__TRY(*most->value ? opt_number(most, &count, error) : E2B_OK);
        link->max_sandboxes = (e2b_optional_int64){.value = count, .present = *most->value};
    }
    for (const mcp_setting *setting = mcp_settings; setting->member; setting++) {
        const char *text = setting->flag ? opt_value(line, setting->flag) : NULL;
        if (text && setting->kind == MCP_SETTING_TEXT) {
            *mcp_link_text(link, setting) = *text ? text : NULL;
        } else if (text) {
            E2B__TRY(read_list(self->options, setting, mcp_link_list(link, setting), error));
        }
    }
    return E2B_OK;
}

static e2b_status check_settings(const amendment *self, e2b_error *error) {
    mcp_link sample = {0};
    E2B__TRY(apply_settings(self, &sample, error));
    return mcp_link_check(&sample, error);
}

static e2b_status read_secret(amendment *self, const char *name, e2b_error *error) {
    return mcp_read_secret(name, &self->options->arena, &self->secret, error);
}

static e2b_status find(const amendment *self, const e2b__ring *links, mcp_link **link,
                       e2b_error *error) {
    *link = mcp_links_find(links, self->name);
    return *link ? E2B_OK
                 : E2B__FAIL(error, E2B_ERROR_NOT_FOUND, "%s has no link named %s", self->path,
                             self->name);
}

static e2b_status change(const amendment *self, mcp_link *link, e2b_error *error) {
    E2B__TRY(apply_settings(self, link, error));
    E2B__TRY(mcp_link_check(link, error));
    link->key = self->secret ? self->secret : link->key;
    if (opt_find(&self->options->line, "--new-token") || !link->token_hash) {
        E2B__TRY(mcp_link_issue_token(link, self->out, error));
        e2b__buffer_add_char(self->out, '\n');
    }
    return E2B_OK;
}

static e2b_status add_link(void *context, e2b__ring *links, mcp_master_key *key, e2b_error *error) {
    (void)key;
    const amendment *self = context;
    if (mcp_links_find(links, self->name)) {
        return E2B__FAIL(error, E2B_ERROR_CONFLICT,
                         "%s has a link named %s; `links set` changes it", self->path, self->name);
    }
    size_t count = 0;
    E2B__FOR_EACH(mcp_link, other, links, node) {
        count++;
    }
    if (count >= MCP_MOST_LINKS) {
        return E2B__FAIL(error, E2B_ERROR_LIMIT, "a file holds %d links at most", MCP_MOST_LINKS);
    }
    mcp_link *link = e2b__owner_new(sizeof *link);
    if (!link) {
        return E2B__FAIL_MEMORY(error);
    }
    e2b__ring_append(links, &link->node);
    link->rate = MCP_DEFAULT_RATE;
    return change(self, link, error);
}

static e2b_status set_link(void *context, e2b__ring *links, mcp_master_key *key, e2b_error *error) {
    (void)key;
    mcp_link *link;
    E2B__TRY(find(context, links, &link, error));
    return change(context, link, error);
}

static e2b_status drop_link(void *context, e2b__ring *links, mcp_master_key *key,
                            e2b_error *error) {
    (void)key;
    mcp_link *link;
    const char *person = opt_value(&((const amendment *)context)->options->line, "--person");
    E2B__TRY(find(context, links, &link, error));
    if (person) {
        return mcp_link_invite(link, person, NULL, error);
    }
    e2b__ring_remove(&link->node);
    e2b_free(link);
    return E2B_OK;
}

/* The secret is in the fragment, which no server or proxy is sent. */
static e2b_status invite(void *context, e2b__ring *links, mcp_master_key *key, e2b_error *error) {
    (void)key;
    const amendment *self = context;
    const char *person = opt_value(&self->options->line, "--person");
    const char *origin = self->options->public_url;
    mcp_link *link;
    E2B__TRY(find(self, links, &link, error));
    e2b__buffer secret = {0};
    e2b_status status = mcp_link_invite(link, person ? person : MCP_FIRST_PERSON, &secret, error);
    e2b__buffer_format(self->out, "%s/sign-in#%s\n", origin ? origin : "http://127.0.0.1:9090",
                       e2b__buffer_text(&secret));
    e2b__buffer_release(&secret);
    return status;
}

e2b_status mcp_command_links_invite(cli *self) {
    amendment work = amendment_of(self);
    const char *person = opt_value(&self->options.line, "--person");
    if (person && !mcp_is_link_name(person)) {
        return OPT_MISUSE(
            &self->error,
            "--person takes a name of letters, digits, dots, hyphens and underscores");
    }
    return mcp_links_change(work.path, invite, &work, &self->error);
}

static e2b_status swap_key(void *context, e2b__ring *links, mcp_master_key *key, e2b_error *error) {
    (void)links;
    const char *digits = ((const amendment *)context)->secret;
    return mcp_master_key_parse(key, (e2b_bytes){digits, strlen(digits)}, "standard input", error);
}

e2b_status mcp_command_links_add(cli *self) {
    amendment work = amendment_of(self);
    E2B__TRY(check_settings(&work, &self->error));
    if (opt_find(&self->options.line, "--no-key")) {
        work.secret = "";
    } else {
        E2B__TRY(read_secret(&work, "the E2B key", &self->error));
    }
    E2B__TRY(mcp_links_create(work.path, &self->error));
    return mcp_links_change(work.path, add_link, &work, &self->error);
}

static bool asks_for_change(const opt_line *line) {
    for (size_t i = 0; i < line->given_count; i++) {
        if (strcmp(line->given[i].flag->name, "--file") != 0) {
            return true;
        }
    }
    return false;
}

e2b_status mcp_command_links_set(cli *self) {
    const opt_line *line = &self->options.line;
    amendment work = amendment_of(self);
    E2B__TRY(check_settings(&work, &self->error));
    if (!asks_for_change(line)) {
        return OPT_MISUSE(&self->error, "set needs a setting, --new-key or --new-token");
    }
    if (opt_find(line, "--new-key")) {
        E2B__TRY(read_secret(&work, "the E2B key", &self->error));
    }
    return mcp_links_change(work.path, set_link, &work, &self->error);
}

e2b_status mcp_command_links_revoke(cli *self) {
    amendment work = amendment_of(self);
    E2B__TRY(check_settings(&work, &self->error));
    return mcp_links_change(work.path, drop_link, &work, &self->error);
}

e2b_status mcp_command_links_rekey(cli *self) {
    amendment work = amendment_of(self);
    E2B__TRY(read_secret(&work, "the new master key", &self->error));
    return mcp_links_change(work.path, swap_key, &work, &self->error);
}

static void write_line(e2b__buffer *out, const mcp_link *link) {
    e2b__buffer_add_text(out, link->name);
    for (const mcp_setting *setting = mcp_settings; setting->member; setting++) {
        e2b_string_list values = mcp_link_values(link, setting);
        for (size_t i = 0; setting->flag && i < values.count; i++) {
            if (i > 0 && setting->kind == MCP_SETTING_NAMES) {
                e2b__buffer_format(out, ",%s", values.items[i]);
            } else {
                e2b__buffer_format(out, "  %s %s", setting->flag, values.items[i]);
            }
        }
    }
    if (link->max_sandboxes.present) {
        e2b__buffer_format(out, "  --max-sandboxes %" PRId64, link->max_sandboxes.value);
    }
    e2b__buffer_format(out, "  --rate %" PRId64 "%s", link->rate, *link->key ? "" : "  --no-key");
    for (size_t i = 0; i < link->invitations.count; i++) {
        e2b__buffer_format(out, "%s%s", i == 0 ? "  invited: " : ", ", link->invitations.items[i]);
    }
    e2b__buffer_add_char(out, '\n');
}

/* It shows the mode that is in force, and of each invitation only the name. */
static void prepare_to_show(mcp_link *link) {
    mcp_policy policy;
    if (mcp_link_policy(link, &policy, NULL) == E2B_OK) {
        link->mode = mcp_mode_name(policy.mode);
    }
    mcp_policy_release(&policy);
    for (size_t i = 0; i < link->invitations.count; i++) {
        char *invitation = (char *)link->invitations.items[i];
        invitation[strcspn(invitation, ":")] = '\0';
    }
}

e2b_status mcp_command_links_list(cli *self) {
    const opt_line *line = &self->options.line;
    e2b__ring links;
    e2b__ring_init(&links);
    E2B__TRY(mcp_links_load(&links, opt_value(line, "--file"), &self->error));
    bool is_json = opt_find(line, "--json");
    e2b__buffer_add_text(&self->out, is_json ? "[" : "");
    E2B__FOR_EACH(mcp_link, link, &links, node) {
        prepare_to_show(link);
        if (is_json) {
            e2b__json_open(&self->out, '{');
            mcp_link_write_settings(&self->out, link);
            e2b__json_close(&self->out, '}');
        } else {
            write_line(&self->out, link);
        }
    }
    e2b__buffer_add_text(&self->out, is_json ? "]\n" : "");
    mcp_links_release(&links);
    return E2B_OK;
}
