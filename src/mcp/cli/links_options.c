#include "mcp/cli/links_options.h"

#include "base/fail.h"
#include "mcp/cli/options.h"

#include <string.h>

#define REJECT(error, ...) E2B__FAIL(error, E2B_ERROR_CONFIGURATION, __VA_ARGS__)

const char mcp_links_usage[] =
    "Usage: e2b-mcp links add NAME --file FILE [SETTING]...\n"
    "       e2b-mcp links set NAME --file FILE [SETTING]... [--new-key] [--new-token]\n"
    "       e2b-mcp links revoke NAME --file FILE\n"
    "       e2b-mcp links list --file FILE [--json]\n"
    "       e2b-mcp links rekey --file FILE\n"
    "\n"
    "add and --new-key read an E2B key from standard input, and rekey the new master key.\n"
    "add and --new-token print the link's bearer token, which is not shown again.\n"
    "\n"
    "Settings, of which set replaces those given, and clears those given as '':\n"
    "  --mode MODE           read, strict, cautious (the default) or open\n"
    "  --toolsets NAME,...   agent (the default), all, lifecycle, or groups such as volumes\n"
    "  --allow TOOL,...      approve these in advance\n"
    "  --deny TOOL,...       refuse these, and their equivalents\n"
    "  --rate N              requests a minute, or 0 for no limit (default: 600)\n"
    "  --subject ID          let this OAuth subject use it; repeat it for more\n"
    "  --group NAME          let this OAuth group use it; repeat it for more\n"
    "  --domain HOST         its own E2B_DOMAIN\n"
    "  --api-url URL         its own E2B_API_URL\n"
    "  --sandbox-url URL     its own E2B_SANDBOX_URL\n"
    "  --volume-url URL      its own E2B_VOLUME_API_URL\n"
    "\n"
    "The master key is 64 hex digits, in E2B_MCP_MASTER_KEY or in the file that\n"
    "E2B_MCP_MASTER_KEY_FILE names. `openssl rand -hex 32` makes one.\n";

static e2b_status add_items(e2b_string_list *list, const char *value, const char *separators,
                            e2b__arena *arena, e2b_error *error) {
    e2b__buffer items = {0};
    e2b__buffer_add(&items, list->items, list->count * sizeof *list->items);
    char *copy = e2b__arena_text(arena, value);
    char *rest = NULL;
    for (char *item = copy ? strtok_r(copy, separators, &rest) : NULL; item;
         item = strtok_r(NULL, separators, &rest)) {
        e2b__buffer_add(&items, &item, sizeof item);
    }
    list->count = items.size / sizeof *list->items;
    list->items = (const void *)e2b__arena_take(arena, &items);
    return copy && list->items ? E2B_OK : E2B__FAIL_MEMORY(error);
}

static e2b_status take_setting(mcp_links_options *options, const mcp_setting *setting,
                               const char *value, e2b_error *error) {
    options->has_settings = true;
    if (!value) {
        return REJECT(error, "%s needs a value", setting->flag);
    }
    if (setting->kind == MCP_SETTING_TEXT) {
        *mcp_link_text(&options->given, setting) = value;
        return E2B_OK;
    }
    return add_items(mcp_link_list(&options->given, setting), value,
                     setting->kind == MCP_SETTING_NAMES ? ", " : "", &options->arena, error);
}

static e2b_status take_rate(mcp_links_options *options, const char *value, e2b_error *error) {
    size_t rate = MCP_DEFAULT_RATE;
    if (!value || *value) {
        E2B__TRY(mcp_parse_count(value ? value : "", 0, INT32_MAX, &rate, error));
    }
    options->has_settings = true;
    options->given.rate = (int64_t)rate;
    return E2B_OK;
}

static e2b_status take_flag(mcp_links_options *options, char ***arguments, e2b_error *error) {
    const struct {
        const char *name;
        bool *is_set;
    } switches[] = {
        {"--new-key", &options->wants_new_key}, {"--new-token", &options->wants_new_token},
        {"--json", &options->wants_json},       {"--help", &options->wants_help},
        {"-h", &options->wants_help},
    };
    for (size_t i = 0; i < E2B__COUNT(switches); i++) {
        if (strcmp(**arguments, switches[i].name) == 0) {
            *switches[i].is_set = true;
            return E2B_OK;
        }
    }
    const char *value;
    for (const mcp_setting *setting = mcp_settings; setting->member; setting++) {
        if (setting->flag && mcp_take_flag(arguments, setting->flag, &value)) {
            return take_setting(options, setting, value, error);
        }
    }
    if (mcp_take_flag(arguments, "--rate", &value)) {
        return e2b__error_in("--rate", take_rate(options, value, error), error);
    }
    return mcp_take_flag(arguments, "--file", &options->path) ? E2B_OK
                                                              : mcp_reject_flag(**arguments, error);
}

e2b_status mcp_links_options_parse(mcp_links_options *options, char **arguments, e2b_error *error) {
    *options = (mcp_links_options){.given.rate = -1};
    for (; *arguments; arguments++) {
        if (**arguments == '-') {
            E2B__TRY(take_flag(options, &arguments, error));
        } else if (options->given.name) {
            return REJECT(error, "there are too many arguments; a key goes on standard input");
        } else {
            *(options->command ? &options->given.name : &options->command) = *arguments;
        }
    }
    return E2B_OK;
}

void mcp_links_options_apply(const mcp_links_options *options, mcp_link *link) {
    const mcp_link *given = &options->given;
    for (const mcp_setting *setting = mcp_settings; setting->member; setting++) {
        if (setting->kind == MCP_SETTING_TEXT) {
            const char *text = *mcp_link_text(given, setting);
            if (text) {
                *mcp_link_text(link, setting) = *text ? text : NULL;
            }
        } else if (mcp_link_list(given, setting)->items) {
            *mcp_link_list(link, setting) = *mcp_link_list(given, setting);
        }
    }
    link->rate = given->rate >= 0 ? given->rate : link->rate;
}
