/* `e2b-mcp links`. All input is read and checked before the file is locked. */
#include "mcp/cli/commands.h"

#include "base/fail.h"
#include "base/utf8.h"
#include "codec/json_write.h"
#include "mcp/cli/links_options.h"
#include "mcp/cli/secret_input.h"
#include "mcp/hosting/links/store.h"

#include <inttypes.h>
#include <string.h>

#define REJECT(error, ...) E2B__FAIL(error, E2B_ERROR_CONFIGURATION, __VA_ARGS__)

typedef struct job {
    mcp_links_options options;
    const char *secret; /* From standard input, or NULL. */
    e2b__buffer *out;
} job;

static e2b_status find(const job *self, const e2b__ring *links, mcp_link **link, e2b_error *error) {
    *link = mcp_links_find(links, self->options.given.name);
    return *link ? E2B_OK
                 : E2B__FAIL(error, E2B_ERROR_NOT_FOUND, "%s has no link named %s",
                             self->options.path, self->options.given.name);
}

static e2b_status change(const job *self, mcp_link *link, e2b_error *error) {
    mcp_links_options_apply(&self->options, link);
    link->key = self->secret ? self->secret : link->key;
    if (self->options.wants_new_token || !link->token_hash) {
        E2B__TRY(mcp_link_issue_token(link, self->out, error));
        e2b__buffer_add_char(self->out, '\n');
    }
    return E2B_OK;
}

static e2b_status add_link(void *context, e2b__ring *links, mcp_master_key *key, e2b_error *error) {
    (void)key;
    const job *self = context;
    if (mcp_links_find(links, self->options.given.name)) {
        return E2B__FAIL(error, E2B_ERROR_CONFLICT,
                         "%s has a link named %s; `links set` changes it", self->options.path,
                         self->options.given.name);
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
    E2B__TRY(find(context, links, &link, error));
    e2b__ring_remove(&link->node);
    e2b_free(link);
    return E2B_OK;
}

static e2b_status swap_key(void *context, e2b__ring *links, mcp_master_key *key, e2b_error *error) {
    (void)links;
    const char *digits = ((const job *)context)->secret;
    return mcp_master_key_parse(key, (e2b_bytes){digits, strlen(digits)}, "standard input", error);
}

static e2b_status run_add(job *self, e2b_error *error) {
    E2B__TRY(mcp_read_secret("the E2B key", &self->options.arena, &self->secret, error));
    E2B__TRY(mcp_links_create(self->options.path, error));
    return mcp_links_change(self->options.path, add_link, self, error);
}

static e2b_status run_set(job *self, e2b_error *error) {
    mcp_links_options *options = &self->options;
    if (!options->has_settings && !options->wants_new_key && !options->wants_new_token) {
        return REJECT(error, "set needs a setting, --new-key or --new-token");
    }
    if (options->wants_new_key) {
        E2B__TRY(mcp_read_secret("the E2B key", &options->arena, &self->secret, error));
    }
    return mcp_links_change(options->path, set_link, self, error);
}

static e2b_status run_revoke(job *self, e2b_error *error) {
    return mcp_links_change(self->options.path, drop_link, self, error);
}

static e2b_status run_rekey(job *self, e2b_error *error) {
    E2B__TRY(mcp_read_secret("the new master key", &self->options.arena, &self->secret, error));
    return mcp_links_change(self->options.path, swap_key, self, error);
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
    e2b__buffer_format(out, "  --rate %" PRId64 "\n", link->rate);
}

static e2b_status run_list(job *self, e2b_error *error) {
    e2b__ring links;
    e2b__ring_init(&links);
    E2B__TRY(mcp_links_load(&links, self->options.path, error));
    bool is_json = self->options.wants_json;
    e2b__buffer_add_text(self->out, is_json ? "[" : "");
    E2B__FOR_EACH(mcp_link, link, &links, node) {
        link->mode = link->mode ? link->mode : mcp_mode_name(MCP_MODE_CAUTIOUS);
        if (is_json) {
            e2b__json_open(self->out, '{');
            mcp_link_write_settings(self->out, link);
            e2b__json_close(self->out, '}');
        } else {
            write_line(self->out, link);
        }
    }
    e2b__buffer_add_text(self->out, is_json ? "]\n" : "");
    mcp_links_release(&links);
    return E2B_OK;
}

typedef struct command {
    const char *name;
    e2b_status (*run)(job *self, e2b_error *error);
    bool takes_name;
    bool takes_settings;
} command;

static e2b_status check_options(const mcp_links_options *options, const command *chosen,
                                e2b_error *error) {
    if (!e2b__text_is_set(options->path) || chosen->takes_name != (options->given.name != NULL)) {
        return REJECT(error, "the form is: e2b-mcp links %s%s --file FILE", chosen->name,
                      chosen->takes_name ? " NAME" : "");
    }
    if ((options->has_settings && !chosen->takes_settings) ||
        (options->wants_json && chosen->run != run_list) ||
        ((options->wants_new_key || options->wants_new_token) && chosen->run != run_set)) {
        return REJECT(error, "%s does not take one of those options", chosen->name);
    }
    mcp_link sample = {0};
    mcp_links_options_apply(options, &sample);
    return chosen->takes_name ? mcp_link_check(&sample, error) : E2B_OK;
}

static e2b_status run(job *self, e2b_error *error) {
    static const command commands[] = {
        {"add", run_add, true, true},        {"set", run_set, true, true},
        {"revoke", run_revoke, true, false}, {"list", run_list, false, false},
        {"rekey", run_rekey, false, false},
    };
    if (self->options.wants_help) {
        e2b__buffer_add_text(self->out, mcp_links_usage);
        return E2B_OK;
    }
    for (size_t i = 0; self->options.command && i < E2B__COUNT(commands); i++) {
        if (strcmp(self->options.command, commands[i].name) == 0) {
            E2B__TRY(check_options(&self->options, &commands[i], error));
            return commands[i].run(self, error);
        }
    }
    return REJECT(error, "the commands of links are add, set, revoke, list and rekey");
}

e2b_status mcp_command_links(char **arguments, e2b__buffer *out, e2b_error *error) {
    job self = {.out = out};
    e2b_status status = mcp_links_options_parse(&self.options, arguments, error);
    if (status == E2B_OK) {
        status = run(&self, error);
    }
    e2b__arena_release(&self.options.arena);
    return status;
}
