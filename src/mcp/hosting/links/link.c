#include "mcp/hosting/links/link.h"

#include "base/address.h"
#include "base/fail.h"
#include "base/random.h"
#include "base/utf8.h"
#include "mcp/secret.h"

#include <string.h>

#define REJECT(error, ...) E2B__FAIL(error, E2B_ERROR_CONFIGURATION, __VA_ARGS__)
#define ALPHANUMERIC "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

enum {
    LONGEST_NAME = 63
};

const mcp_setting mcp_settings[] = {
    {"name", NULL, MCP_SETTING_TEXT, offsetof(mcp_link, name)},
    {"mode", "--mode", MCP_SETTING_TEXT, offsetof(mcp_link, mode)},
    {"toolsets", "--toolsets", MCP_SETTING_NAMES, offsetof(mcp_link, toolsets)},
    {"allow", "--allow", MCP_SETTING_NAMES, offsetof(mcp_link, allow)},
    {"deny", "--deny", MCP_SETTING_NAMES, offsetof(mcp_link, deny)},
    {"subjects", "--subject", MCP_SETTING_TEXTS, offsetof(mcp_link, subjects)},
    {"groups", "--group", MCP_SETTING_TEXTS, offsetof(mcp_link, groups)},
    {"domain", "--domain", MCP_SETTING_TEXT, offsetof(mcp_link, domain)},
    {"apiUrl", "--api-url", MCP_SETTING_TEXT, offsetof(mcp_link, api_url)},
    {"sandboxUrl", "--sandbox-url", MCP_SETTING_TEXT, offsetof(mcp_link, sandbox_url)},
    {"volumeUrl", "--volume-url", MCP_SETTING_TEXT, offsetof(mcp_link, volume_url)},
    {"owners", "--owner", MCP_SETTING_TEXTS, offsetof(mcp_link, owners)},
    {"excluded", "--exclude", MCP_SETTING_TEXTS, offsetof(mcp_link, excluded)},
    {"invitations", NULL, MCP_SETTING_TEXTS, offsetof(mcp_link, invitations)},
    {"maxMode", "--max-mode", MCP_SETTING_TEXT, offsetof(mcp_link, max_mode)},
    {"maxToolsets", "--max-toolsets", MCP_SETTING_NAMES, offsetof(mcp_link, max_toolsets)},
    {"labels", "--labels", MCP_SETTING_TEXT, offsetof(mcp_link, labels)},
    {"sees", "--sees", MCP_SETTING_TEXT, offsetof(mcp_link, sees)},
    {0},
};

e2b_string_list mcp_link_values(const mcp_link *link, const mcp_setting *setting) {
    const char **text = mcp_link_text(link, setting);
    return setting->kind == MCP_SETTING_TEXT ? (e2b_string_list){text, *text ? 1 : 0}
                                             : *mcp_link_list(link, setting);
}

bool mcp_list_has(e2b_string_list list, const char *text) {
    for (size_t i = 0; i < list.count; i++) {
        if (strcmp(list.items[i], text) == 0) {
            return true;
        }
    }
    return false;
}

/* It goes unescaped into URLs, metrics and sandboxes' metadata. */
bool mcp_is_link_name(const char *text) {
    size_t size = strspn(text, ALPHANUMERIC "._-");
    return strspn(text, ALPHANUMERIC) > 0 && size <= LONGEST_NAME && !text[size];
}

static e2b_status apply(mcp_policy *policy, mcp_policy_setter *set, e2b_string_list values,
                        const char *flag, e2b_error *error) {
    for (size_t i = 0; i < values.count; i++) {
        E2B__TRY(e2b__error_in(flag, set(policy, values.items[i], error), error));
    }
    return E2B_OK;
}

e2b_status mcp_link_policy(const mcp_link *link, mcp_policy *policy, e2b_error *error) {
    e2b_string_list mode = {&link->mode, link->mode ? 1 : 0};
    E2B__TRY(mcp_policy_init(policy, error));
    /* A cap below the default mode is the default. */
    if (link->max_mode && mcp_policy_set_mode(policy, link->max_mode, NULL) == E2B_OK &&
        policy->mode > MCP_MODE_CAUTIOUS) {
        policy->mode = MCP_MODE_CAUTIOUS;
    }
    E2B__TRY(apply(policy, mcp_policy_set_mode, mode, "--mode", error));
    E2B__TRY(apply(policy, mcp_policy_add_toolsets, link->toolsets, "--toolsets", error));
    E2B__TRY(apply(policy, mcp_policy_allow, link->allow, "--allow", error));
    E2B__TRY(apply(policy, mcp_policy_deny, link->deny, "--deny", error));
    mcp_policy_settle(policy, false);
    return E2B_OK;
}

static bool is_one_line(const char *text) {
    for (const char *at = text; *at; at++) {
        if ((unsigned char)*at < ' ' || *at == '\x7F') {
            return false;
        }
    }
    return *text && e2b__utf8_is_valid(text, strlen(text));
}

static e2b_status check_texts(const mcp_link *link, e2b_error *error) {
    for (const mcp_setting *setting = mcp_settings; setting->member; setting++) {
        e2b_string_list texts = mcp_link_values(link, setting);
        for (size_t i = 0; setting->flag && i < texts.count; i++) {
            if (!is_one_line(texts.items[i])) {
                return REJECT(error, "%s must be UTF-8 with no control characters", setting->flag);
            }
        }
    }
    return E2B_OK;
}

static e2b_status check_url(const char *url, const char *flag, e2b_error *error) {
    return url ? e2b__base_url_check(url, flag, error) : E2B_OK;
}

static e2b_status check_choice(const char *value, const char *flag, const char *usual,
                               const char *other, e2b_error *error) {
    return !value || strcmp(value, usual) == 0 || strcmp(value, other) == 0
               ? E2B_OK
               : REJECT(error, "%s must be %s or %s", flag, usual, other);
}

/* It uses up the link's own policy. */
static e2b_status check_caps(const mcp_link *link, mcp_policy *policy, e2b_error *error) {
    mcp_mode mode = policy->mode;
    e2b_string_list cap = {&link->max_mode, link->max_mode ? 1 : 0};
    E2B__TRY(apply(policy, mcp_policy_add_toolsets, link->max_toolsets, "--max-toolsets", error));
    E2B__TRY(apply(policy, mcp_policy_set_mode, cap, "--max-mode", error));
    return link->mode && mode > policy->mode
               ? REJECT(error, "the mode %s is above the link's --max-mode, %s", link->mode,
                        link->max_mode)
               : E2B_OK;
}

e2b_status mcp_link_check(const mcp_link *link, e2b_error *error) {
    if (!link->name || !mcp_is_link_name(link->name)) {
        return REJECT(error,
                      "a link's name is at most %d letters, digits, dots, hyphens and underscores, "
                      "and begins with a letter or digit",
                      LONGEST_NAME);
    }
    E2B__TRY(check_texts(link, error));
    if (link->domain && !e2b__is_domain(link->domain)) {
        return REJECT(error, "--domain must be a host name such as e2b.app, with no scheme");
    }
    E2B__TRY(check_url(link->api_url, "--api-url", error));
    E2B__TRY(check_url(link->sandbox_url, "--sandbox-url", error));
    E2B__TRY(check_url(link->volume_url, "--volume-url", error));
    E2B__TRY(check_choice(link->labels, "--labels", "shared", "personal", error));
    E2B__TRY(check_choice(link->sees, "--sees", "all", "own", error));
    mcp_policy policy;
    e2b_status status = mcp_link_policy(link, &policy, error);
    status = status == E2B_OK ? check_caps(link, &policy, error) : status;
    mcp_policy_release(&policy);
    return status;
}

e2b_status mcp_link_issue_token(mcp_link *link, e2b__buffer *token, e2b_error *error) {
    e2b__buffer_add_text(token, MCP_TOKEN_PREFIX);
    E2B__TRY(e2b__random_token(token, error));
    E2B__TRY(e2b__random_token(token, error));
    e2b__buffer hash = {0};
    mcp_hash_write(&hash, token->data);
    link->token_hash = e2b__arena_take(e2b__owner_arena(link), &hash);
    return link->token_hash ? E2B_OK : E2B__FAIL_MEMORY(error);
}

static e2b_status make_invitation(mcp_link *link, const char *person, e2b__buffer *secret,
                                  const char **invitation, e2b_error *error) {
    e2b__buffer_add_text(secret, MCP_INVITATION_PREFIX);
    E2B__TRY(e2b__random_token(secret, error));
    E2B__TRY(e2b__random_token(secret, error));
    e2b__buffer text = {0};
    e2b__buffer_format(&text, "%s:", person);
    mcp_hash_write(&text, secret->data);
    *invitation = e2b__arena_take(e2b__owner_arena(link), &text);
    return *invitation ? E2B_OK : E2B__FAIL_MEMORY(error);
}

e2b_status mcp_link_invite(mcp_link *link, const char *person, e2b__buffer *secret,
                           e2b_error *error) {
    e2b_string_list old = link->invitations;
    const char **kept = e2b__arena_array(e2b__owner_arena(link), old.count + 1, sizeof *kept);
    if (!kept) {
        return E2B__FAIL_MEMORY(error);
    }
    size_t count = 0;
    for (size_t i = 0, size = strlen(person); i < old.count; i++) {
        if (strncmp(old.items[i], person, size) != 0 || old.items[i][size] != ':') {
            kept[count++] = old.items[i];
        }
    }
    if (secret) {
        E2B__TRY(make_invitation(link, person, secret, &kept[count++], error));
    } else if (count == old.count) {
        return E2B__FAIL(error, E2B_ERROR_NOT_FOUND, "%s has not invited %s", link->name, person);
    }
    link->invitations = (e2b_string_list){kept, count};
    return E2B_OK;
}

mcp_link *mcp_links_find(const e2b__ring *links, const char *name) {
    E2B__FOR_EACH(mcp_link, link, links, node) {
        if (strcmp(link->name, name) == 0) {
            return link;
        }
    }
    return NULL;
}

void mcp_links_release(e2b__ring *links) {
    E2B__FOR_EACH(mcp_link, link, links, node) {
        e2b_free(link);
    }
    e2b__ring_init(links);
}
